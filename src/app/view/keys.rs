//! A recorded seat's keys, lit as they are pressed.

use bevy_egui::egui::{Align2, vec2};

use super::Canvas;
use super::layout::NEXT_X;
use crate::app::ui::theme::{self, MUTED, NIGHT, SEATS, WELL};
use crate::replay::Replay;
use crate::sim::{Command, Key, Match};

const CAPS: [&str; 8] = ["←", "→", "↓", "⏬", "↻", "↺", "180", "H"];
/// A tap that lasts less than a tick still lights its key for this long.
const GLOW_TICKS: u32 = 24;

pub fn keys_pressed(canvas: &mut Canvas<'_>, replay: &Replay, game: &Match, seat: usize) {
    let recent = replay.inputs_between(game.tick().saturating_sub(GLOW_TICKS), game.tick());
    for (index, (key, cap)) in Key::ALL.into_iter().zip(CAPS).enumerate() {
        let same =
            |pressed: Key| pressed == key || (pressed, key) == (Key::FloorDrop, Key::SoftDrop);
        let tapped = recent.iter().any(|(_, input)| {
            input.seat == seat && matches!(input.command, Command::Press(pressed) if same(pressed))
        });
        let lit = tapped || game.seat(seat).is_some_and(|seat| seat.is_down(key));
        let corner = vec2(NEXT_X + (index % 2) as f32 * 1.9, 3.3 - (index / 2) as f32 * 1.05);
        let rect = canvas.rect(corner.x, corner.y, 1.8, 0.95);
        canvas.painter().rect_filled(
            rect,
            3,
            if lit { SEATS[seat] } else { WELL.gamma_multiply(0.8) },
        );
        let ink = if lit { NIGHT } else { MUTED };
        canvas.text(corner + vec2(0.9, 0.47), Align2::CENTER_CENTER, cap, theme::body, 0.52, ink);
    }
}
