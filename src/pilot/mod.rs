//! Seats a bot: shows it what a player could see, asks for a move, and presses the keys.

mod bot;
mod hands;
mod keys;
mod live;
mod mistakes;
mod partner;
mod presses;
mod sight;
mod thinking;

pub use bot::{Bot, Choice, Expense, SeatedBot};
pub use hands::Hands;
pub use keys::{holds_unseen, keys_for, keys_from_spawn};
pub use live::{Pilot, Tempo, spare_cores};
pub use mistakes::is_misdrop;
pub use presses::{Press, in_words, presses_for, presses_in_words};
pub(crate) use sight::incoming;
pub use sight::{Glance, position_of, side_of};
pub(crate) use thinking::Weighing;
pub use thinking::think;
