//! What egui paints of matches and positions: diagrams, and the words and numbers over the stage.
//! It also decides what the stage shows and where, so that screens need no display.

mod beats;
mod callouts;
mod canvas;
mod hud;
mod keys;
pub mod layout;
mod logo;
mod plan;
mod scene;
mod scoreboard;
mod show;
pub mod skin;

pub use beats::{Beat, Feat, LONG_CHAIN};
pub use canvas::{Canvas, blocks, piece_colour};
pub use keys::keys_pressed;
pub use logo::logo;
pub use plan::{
    beside_hold, diagram, hint, line_at, numbered_ghosts, numbered_moves, outline, pieces,
    play_through, trays,
};
pub use scene::Scene;
pub use show::{Show, Spot, Sway};

use crate::rules::Frames;
use crate::sim::Seat;

/// The countdown shows a number for this long.
pub const COUNT_TICKS: u32 = Frames::whole(50).ticks();

/// From 0 to 1, where 1 means that the stack and its queued garbage are about to reach the spawn.
pub fn danger(seat: &Seat<'_>) -> f32 {
    let threat = seat.matrix().board().height().saturating_add(seat.garbage().total());
    ((threat as f32 - 12.0) / 5.0).clamp(0.0, 1.0)
}

/// Whether the danger is worth an alarm.
pub fn is_alarming(seat: &Seat<'_>) -> bool {
    !seat.is_done() && danger(seat) > 0.7
}
