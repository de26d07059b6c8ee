//! Who plays: a person or a bot as a seat names them, the ladder of bots, and a person's likeness.

pub(crate) mod ladder;
mod likeness;
mod player;

pub use ladder::ladder;
pub use likeness::Likeness;
pub use player::{BotSpec, Player};
