//! The words beside a matrix that name a clear.

use bevy_egui::egui::{Align2, vec2};

use super::Canvas;
use crate::app::ui::theme::{self, GOLD, TEAL, TEXT};
use crate::rules::Spin;
use crate::sim::{Lock, Seat};

pub const SECONDS: f32 = 1.8;
/// The right edge of the words, clear of the garbage meter.
const EDGE: f32 = -1.3;

pub fn is_worth_naming(lock: &Lock) -> bool {
    lock.clear.lines > 0 || lock.clear.spin != Spin::None
}

pub fn draw(canvas: &mut Canvas<'_>, lock: &Lock, age: f32) {
    let fade = ((SECONDS - age) / 0.5).clamp(0.0, 1.0);
    let zoom = if canvas.display.reduced_motion { 1.0 } else { 1.0 + 0.35 * (-age * 14.0).exp() };
    let piece = lock.placement.location.piece;
    let colour = canvas.colour(Some(piece)).lerp_to_gamma(TEXT, 0.25);
    let mut say = |y: f32, text: &str, size: f32, colour: bevy_egui::egui::Color32| {
        canvas.shout(
            vec2(EDGE, y),
            Align2::RIGHT_CENTER,
            text,
            size,
            zoom,
            colour.gamma_multiply(fade),
        );
    };
    if lock.clear.spin == Spin::Mini {
        say(15.5, "MINI", 0.6, colour);
    }
    if lock.clear.spin != Spin::None {
        say(14.7, &format!("{}-SPIN", piece.letter()), 0.9, colour);
    }
    if let Some(name) = usize::from(lock.clear.lines)
        .checked_sub(1)
        .and_then(|index| ["SINGLE", "DOUBLE", "TRIPLE", "QUAD"].get(index))
    {
        say(13.7, name, 0.98, if lock.clear.lines == 4 { TEAL } else { TEXT });
    }
    if lock.chain.combo > 1 {
        say(10.7, &(lock.chain.combo - 1).to_string(), 1.7, TEAL);
        say(9.5, "COMBO", 0.7, TEAL);
    }
    if lock.clear.perfect {
        for (y, word) in [(12.2, "PERFECT"), (10.2, "CLEAR")] {
            canvas.shout(
                vec2(5.0, y),
                Align2::CENTER_CENTER,
                word,
                2.0,
                zoom,
                GOLD.gamma_multiply(fade),
            );
        }
    }
}

/// The back-to-back count, which stays for as long as the chain does.
pub fn draw_chain(canvas: &mut Canvas<'_>, seat: &Seat<'_>) {
    if let bonuses @ 1.. = seat.chain().back_to_back.saturating_sub(1) {
        canvas.text(
            vec2(EDGE, 12.5),
            Align2::RIGHT_CENTER,
            &format!("B2B ×{bonuses}"),
            theme::display,
            0.75,
            GOLD,
        );
    }
}
