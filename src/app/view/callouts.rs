//! The words beside a matrix that name a clear.

use bevy_egui::egui::{Align2, Color32, vec2};

use super::Canvas;
use crate::app::ui::theme::{self, GOLD, TEAL, TEXT};
use crate::rules::Spin;
use crate::sim::{Lock, Seat};

pub const SECONDS: f32 = 1.8;
/// The right edge of the words, clear of the garbage meter.
pub const EDGE: f32 = -1.5;

pub fn is_worth_naming(lock: &Lock) -> bool {
    lock.clear.lines > 0 || lock.clear.spin != Spin::None
}

/// The zoom of words that are `age` seconds old.
pub fn pop(canvas: &Canvas<'_>, age: f32) -> f32 {
    if canvas.display.reduced_motion { 1.0 } else { 1.0 + 0.2 * (-age * 14.0).exp() }
}

/// Lines of text, each with its size, stacked up from `floor` and zoomed as one.
fn column(canvas: &mut Canvas<'_>, floor: f32, zoom: f32, lines: &[(&str, f32, Color32)]) {
    let mut y = floor;
    for &(text, size, colour) in lines {
        let height = size * 1.04 * zoom;
        canvas.shout(vec2(EDGE, y + height / 2.0), Align2::RIGHT_CENTER, text, size, zoom, colour);
        y += height;
    }
}

pub fn draw(canvas: &mut Canvas<'_>, lock: &Lock, age: f32) {
    let (fade, zoom) = (((SECONDS - age) / 0.5).clamp(0.0, 1.0), pop(canvas, age));
    let piece = lock.placement.location.piece;
    let [own, teal, white, gold] =
        [canvas.colour(Some(piece)).lerp_to_gamma(TEXT, 0.25), TEAL, TEXT, GOLD]
            .map(|colour| colour.gamma_multiply(fade));
    let (lines, spin) = (usize::from(lock.clear.lines).min(4), format!("{}-SPIN", piece.letter()));
    let name = ["", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"][lines];
    let words = [
        (lines > 0).then_some((name, 0.9, if lines == 4 { teal } else { white })),
        (lock.clear.spin != Spin::None).then_some((spin.as_str(), 0.9, own)),
        (lock.clear.spin == Spin::Mini).then_some(("MINI", 0.6, own)),
    ];
    column(canvas, 13.2, zoom, &words.into_iter().flatten().collect::<Vec<_>>());
    if lock.chain.combo > 1 {
        let count = (lock.chain.combo - 1).to_string();
        column(canvas, 9.0, zoom, &[("COMBO", 0.7, teal), (&count, 1.6, teal)]);
    }
    if lock.clear.perfect {
        // It lies on the matrix, so it leaves before the rest.
        let gold = gold.gamma_multiply(((1.1 - age) / 0.4).clamp(0.0, 1.0));
        for (way, word) in [(1.0, "PERFECT"), (-1.0, "CLEAR")] {
            canvas.shout(
                vec2(5.0, 11.2 + way * 0.9 * zoom),
                Align2::CENTER_CENTER,
                word,
                1.75,
                zoom,
                gold,
            );
        }
    }
}

pub fn draw_cancel(canvas: &mut Canvas<'_>, lines: u32, age: f32, opacity: f32) {
    let (colour, zoom) = (TEXT.gamma_multiply(opacity), pop(canvas, age));
    column(canvas, 6.3, zoom, &[("BLOCKED", 0.62, colour), (&format!("−{lines}"), 1.15, colour)]);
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
