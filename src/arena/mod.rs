//! Matches without a window: contests between bots, their statistics, and the tuner.

mod conduct;
mod contest;
mod parallel;
mod score;
pub mod specimens;
mod sweep;
mod table;
mod tuner;

pub use bevy_tasks::available_parallelism as all_cores;
pub use conduct::Conduct;
pub use contest::{Contest, GameReport, Report, SeatReport};
pub(crate) use parallel::{gather, in_order};
pub use score::{Finding, Score};
pub use sweep::Sweep;
pub use table::Table;
pub use tuner::Tuning;
