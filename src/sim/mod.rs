//! The match: ECS components, and systems in one ordered schedule on a fixed tick.
//!
//! Nothing here uses floats, clocks or hash order, so the same setup and commands always give
//! the same match.

mod checksum;
mod command;
mod components;
mod course;
mod event;
mod feed;
mod game;
mod handling;
mod matrix;
mod pace;
mod random;
mod rates;
mod resources;
mod seat;
mod setup;
mod stats;
mod systems;

pub use command::{Command, Input, Key};
pub use components::GarbageQueue;
pub use course::{Course, Goal, Supply};
pub use event::{Event, EventKind, Lock, Loss, Outcome};
pub use feed::{Cue, Feed};
pub use game::{Match, Snapshot};
pub use handling::{Buffering, Handling, SoftDrop};
pub use matrix::{Block, Matrix};
pub use pace::{Order, Pace};
pub(crate) use random::Purpose;
#[doc(hidden)]
pub use random::Random;
pub use seat::Seat;
pub use setup::{Gravity, SeatSetup, Setup, StartPosition};
pub use stats::Stats;

/// Raised whenever a change here or in `rules` would play a recorded match differently.
/// A new rule whose default is the old behaviour needs no new version.
pub const VERSION: u32 = 1;
