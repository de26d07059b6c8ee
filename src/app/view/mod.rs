//! Draws matches and positions. It only reads the simulation, and reacts to its events.

mod atlas;
mod callouts;
mod canvas;
mod effects;
mod logo;
mod marks;
mod particles;
mod plan;
mod seat;
mod stage;

pub use canvas::Canvas;
use canvas::piece_colour;
pub use logo::logo;
pub use plan::{diagram, hint, numbered_ghosts, pieces, play_through};
pub use stage::{Scene, Stage};

use crate::rules::Frames;
use crate::sim::Seat;

/// The countdown shows a number for this long.
pub const COUNT_TICKS: u32 = Frames::whole(50).ticks();

/// From 0 to 1, where 1 means that the stack and its queued garbage are about to reach the spawn.
pub fn danger(seat: &Seat<'_>) -> f32 {
    let threat = seat.matrix().board().height().saturating_add(seat.garbage().total());
    ((threat as f32 - 12.0) / 5.0).clamp(0.0, 1.0)
}
