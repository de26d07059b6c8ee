//! The words that name a clear and count an attack.

use bevy_egui::egui::{Color32, vec2};

use super::Canvas;
use super::beats::{BIG_SPIKE, Count, LONG_CHAIN, Words};
use super::layout::{HOLD_X, TRAY_WIDTH};
use crate::app::ui::theme::{GOLD, SURGE, TEAL, TEXT, WELL};
use crate::rules::{Ruleset, Spin};
use crate::sim::{Lock, Seat};
use crate::words::t;

const CALLOUT_SECONDS: f32 = 1.8;
const COUNT_SECONDS: f32 = 1.2;
const SHIELD: Color32 = Color32::from_rgb(185, 200, 225);

/// The zoom of words that are `age` seconds old.
fn pop(canvas: &Canvas<'_>, age: f32) -> f32 {
    if canvas.display.reduced_motion { 1.0 } else { 1.0 + 0.2 * (-age * 14.0).exp() }
}

/// The opacity of words that last for `seconds`.
fn fading(age: f32, seconds: f32) -> f32 {
    ((seconds - age) / 0.4).clamp(0.0, 1.0)
}

/// Lines of text, each with its size, stacked up from `floor` and zoomed as one.
fn column(canvas: &mut Canvas<'_>, floor: f32, zoom: f32, lines: &[(&str, f32, Color32)]) {
    let mut y = floor;
    for &(text, size, colour) in lines {
        let height = canvas.font_size(size) / canvas.cell * 1.04 * zoom;
        canvas.aside(y + height / 2.0, text, size, zoom, colour);
        y += height;
    }
}

/// A dark ground beside the matrix, so that no light of the stage washes numbers out.
pub fn plate(canvas: &mut Canvas<'_>, floor: f32, height: f32, opacity: f32) {
    let area = canvas.rect(HOLD_X, floor, TRAY_WIDTH, height);
    canvas.fill(area, WELL.gamma_multiply(0.88 * opacity));
}

pub fn beside_matrix(canvas: &mut Canvas<'_>, words: &Words, seat: &Seat<'_>, rules: &Ruleset) {
    if let Some((lock, age)) = words.callout.filter(|&(_, age)| age < CALLOUT_SECONDS) {
        name_clear(canvas, &lock, age);
    }
    if let Count { lines: lines @ 1.., age: age @ ..COUNT_SECONDS } = words.blocked {
        let (fade, zoom) = (fading(age, COUNT_SECONDS), pop(canvas, age));
        let colour = SHIELD.gamma_multiply(fade);
        plate(canvas, 6.1, 2.1, fade);
        column(
            canvas,
            6.2,
            zoom,
            &[(t!("stage-blocked"), 0.62, colour), (&format!("−{lines}"), 1.15, colour)],
        );
    }
    // The count stays for as long as the chain does.
    if let bonuses @ 1.. = seat.chain().back_to_back.saturating_sub(1) {
        let size = if bonuses >= LONG_CHAIN { 0.95 } else { 0.75 };
        canvas.aside(12.4, &format!("B2B ×{bonuses}"), size, 1.0, GOLD);
        if rules.attack.would_surge(bonuses.into()) {
            column(canvas, 11.25, 1.0, &[(t!("stage-surge-ready"), 0.56, SURGE)]);
        }
    }
}

fn name_clear(canvas: &mut Canvas<'_>, lock: &Lock, age: f32) {
    let (fade, zoom) = (fading(age, CALLOUT_SECONDS), pop(canvas, age));
    let piece = lock.placement.location.piece;
    let [own, teal, white, surge] =
        [canvas.colour(Some(piece)).lerp_to_gamma(TEXT, 0.25), TEAL, TEXT, SURGE]
            .map(|colour| colour.gamma_multiply(fade));
    let (lines, spin) =
        (usize::from(lock.clear.lines).min(4), t!("stage-spin", piece = piece.letter()));
    let name =
        ["", t!("stage-single"), t!("stage-double"), t!("stage-triple"), t!("stage-quad")][lines];
    let size = if lock.clear.is_difficult() { 0.95 } else { 0.75 };
    let words = [
        (lines > 0).then_some((name, size, if lines == 4 { teal } else { white })),
        (lock.clear.spin != Spin::None).then_some((spin.as_str(), 0.95, own)),
        (lock.clear.spin == Spin::Mini).then_some((t!("stage-mini"), 0.6, own)),
    ];
    column(canvas, 13.2, zoom, &words.into_iter().flatten().collect::<Vec<_>>());
    if lock.attack.surge > 0 {
        column(
            canvas,
            11.8,
            zoom,
            &[(&t!("stage-surge-of", lines = lock.attack.surge), 0.8, surge)],
        );
    }
    if lock.chain.combo > 1 {
        let count = (lock.chain.combo - 1).to_string();
        column(canvas, 8.8, zoom, &[(t!("stage-combo"), 0.7, teal), (&count, 1.6, teal)]);
    }
}

pub fn over_matrix(canvas: &mut Canvas<'_>, words: &Words, seat: &Seat<'_>, index: usize) {
    let perfect = words.callout.filter(|&(lock, age)| lock.clear.perfect && age < COUNT_SECONDS);
    if let Some((_, age)) = perfect {
        let (gold, zoom) = (GOLD.gamma_multiply(fading(age, COUNT_SECONDS)), pop(canvas, age));
        for (way, word) in [(1.0, t!("stage-perfect")), (-1.0, t!("stage-perfect.below"))] {
            canvas.banner(vec2(5.0, 9.5 + way * 0.95 * zoom), word, 1.9, zoom, gold);
        }
    }
    let Count { lines: lines @ 1.., age: age @ ..COUNT_SECONDS } = words.spike else { return };
    let (fade, is_big) = (fading(age, COUNT_SECONDS), lines >= BIG_SPIKE);
    let drift = if canvas.display.reduced_motion { 0.0 } else { 0.5 * age };
    // The number keeps above the stack, and above the frame if it must, away from the alarm.
    let half = if is_big { 2.2 } else { 1.0 };
    let y = (seat.matrix().board().height() as f32 + 2.0 + half).max(15.0) + drift;
    let (place, shrink) =
        if y + half > 19.8 { (vec2([8.6, 1.4][index], 21.5), 0.55) } else { (vec2(5.0, y), 1.0) };
    let (text, zoom) = (format!("+{lines}"), pop(canvas, age) * shrink);
    let mut banner = |place, text: &str, size, zoom, colour: Color32| {
        canvas.banner(place, text, size, zoom, colour.gamma_multiply(fade));
    };
    if is_big {
        let surges = words.callout.is_some_and(|(lock, _)| lock.attack.surge > 0);
        let (word, colour) =
            if surges { (t!("stage-surge"), SURGE) } else { (t!("stage-spike"), GOLD) };
        banner(place + vec2(0.0, 0.4), &text, 4.0, zoom, Color32::WHITE);
        banner(place - vec2(0.0, 2.3 * zoom - 0.4), word, 1.3, zoom, colour);
    } else {
        // Lines that all went on defence are not gold.
        let is_spent = words.blocked.age < COUNT_SECONDS && words.blocked.lines >= lines;
        let gold = Color32::WHITE.lerp_to_gamma(GOLD, lines as f32 / BIG_SPIKE as f32);
        let colour = if is_spent { SHIELD } else { gold };
        banner(place, &text, 2.0, zoom.max(0.8) * (0.55 + 0.06 * lines as f32), colour);
    }
}
