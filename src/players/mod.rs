//! Who plays: a person or a bot as a seat names them, the ladder of bots, and a person's rating.

mod ladder;
mod player;
mod rating;

pub use ladder::{Rung, ladder};
pub use player::{BotSpec, Player};
pub use rating::Showing;
