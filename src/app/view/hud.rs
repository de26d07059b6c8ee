//! The words and numbers of one seat. They are painted over the stage, so nothing hides them.

use bevy_egui::egui::{Align2, Color32, vec2};

use super::beats::Words;
use super::layout::{Framing, HOLD_X, Layout, METER_X, NEXT_X, TOP, TRAY_WIDTH, WORDS_EDGE};
use super::{COUNT_TICKS, Canvas, Scene, callouts, is_alarming};
use crate::app::ui::theme::{self, GOLD, MUTED, RED, SEATS, TEXT, WELL};
use crate::sim::{Goal, Seat};
use crate::words::t;

/// Dark enough for white words.
const ALARM: Color32 = Color32::from_rgb(200, 24, 44);

/// After a pause each number shows for this long.
const RESUME_BEAT: f32 = 0.4;
/// With cells of fewer points, the figures go by their short names.
const ROOMY_CELL: f32 = 21.0;
/// A knock-out is named only once its cause has been seen.
const VERDICT_DELAY: f32 = 0.35;

pub struct Hud<'a> {
    pub scene: &'a Scene<'a>,
    pub words: &'a Words,
    /// Seconds since the match ended.
    pub ended: Option<f32>,
    pub index: usize,
    pub seat: Seat<'a>,
    pub layout: &'a Layout,
}

impl Hud<'_> {
    /// What moves with the matrix.
    pub fn on_matrix(&self, canvas: &mut Canvas<'_>) {
        self.meter_count(canvas);
        callouts::over_matrix(canvas, self.words, &self.seat, self.index);
    }

    /// Under the matrix, however small that is.
    fn name(&self, canvas: &mut Canvas<'_>) {
        let font = theme::display(canvas.font_size(0.8));
        let is_small = self.layout.small == Some(self.index);
        let middle = vec2(5.0, (-0.7 - 0.6 * font.size / canvas.cell).min(-1.25));
        let width = match (is_small, self.layout.is_tucked) {
            (true, true) => 13.0,
            (true, false) if self.layout.origins[0].y != self.layout.origins[1].y => 26.0,
            _ => 11.0,
        };
        let name = self.scene.name(self.index, canvas, &font, width);
        canvas.cut(middle, &name, font, width, SEATS[self.index]);
    }

    /// Over a tray, or in place of the name if the score is there.
    fn alarm(&self, canvas: &mut Canvas<'_>) {
        let (corner, width) = match self.layout.small {
            Some(_) => (vec2(0.0, -1.85), 10.0),
            None => (vec2([HOLD_X, NEXT_X][self.index], TOP + 0.25), TRAY_WIDTH),
        };
        canvas.fill(canvas.rect(corner.x, corner.y, width, 1.1), ALARM);
        canvas.banner(corner + vec2(width / 2.0, 0.55), t!("stage-danger"), 0.8, 1.0, TEXT);
    }

    pub fn around_matrix(&self, canvas: &mut Canvas<'_>) {
        let trimmings = self.layout.trimmings_of(self.index);
        let alarms = self.ended.is_none() && is_alarming(&self.seat) && trimmings > 0.0;
        if !alarms || self.layout.small.is_none() {
            self.name(canvas);
        }
        if self.ended.is_some() || self.layout.small != Some(self.index) {
            self.banner(canvas);
        }
        if trimmings <= 0.0 {
            return;
        }
        canvas.fade(trimmings);
        let rules = self.scene.game.rules();
        for (shown, x, title) in
            [(rules.hold, HOLD_X, t!("stage-hold")), (rules.previews > 0, NEXT_X, t!("stage-next"))]
        {
            if shown {
                canvas.text(
                    vec2(x + 0.3, TOP - 0.55),
                    Align2::LEFT_CENTER,
                    title,
                    theme::display,
                    0.6,
                    SEATS[self.index],
                );
            }
        }
        let has_begun = self.scene.game.tick() >= self.scene.game.setup().countdown.ticks();
        if has_begun && !self.layout.is_tucked && canvas.cell >= theme::LEAST_TEXT {
            self.figures(canvas);
        }
        if self.ended.is_none() {
            callouts::beside_matrix(canvas, self.words, &self.seat, rules);
        }
        if alarms {
            self.alarm(canvas);
        }
    }

    /// White on black whatever the danger, and no wider than the meter's own lane.
    fn meter_count(&self, canvas: &mut Canvas<'_>) {
        let lines @ 1.. = self.seat.garbage().total() else { return };
        let middle = vec2(METER_X - 0.08, (lines as f32).min(TOP) + 0.6);
        let chip = canvas.rect(middle.x - 0.56, middle.y - 0.47, 1.12, 0.94);
        let is_ready = self.seat.garbage().ready(self.scene.game.tick()) > 0;
        canvas.painter().rect_filled(chip, 3, Color32::BLACK);
        canvas.outline(chip, 0.06, if is_ready { TEXT } else { GOLD });
        let size = if lines < 100 { 0.85 } else { 0.55 };
        canvas.label(middle, &lines.to_string(), size, Color32::WHITE);
    }

    fn figures(&self, canvas: &mut Canvas<'_>) {
        let (stats, ticks) = (self.seat.stats(), self.scene.game.ticks_played_by(&self.seat));
        let names = match canvas.cell < ROOMY_CELL {
            true => ["PPS", "APM", t!("stage-attack.short")],
            false => [t!("stage-speed"), t!("stage-attack-rate"), t!("stage-attack")],
        };
        let figures = names.into_iter().zip([
            format!("{:.2}", stats.pieces_per_second(ticks)),
            format!("{:.1}", stats.attack_per_minute(ticks)),
            stats.attack.to_string(),
        ]);
        callouts::plate(canvas, 0.0, 5.95, 1.0);
        let mut numbers = Vec::new();
        for ((name, value), y) in figures.zip([4.55, 2.55, 0.55]) {
            canvas.text(
                vec2(WORDS_EDGE, y + 0.85),
                Align2::RIGHT_CENTER,
                name,
                theme::body,
                0.48,
                MUTED,
            );
            numbers.push((vec2(WORDS_EDGE, y), value));
        }
        canvas.numbers(&numbers, 0.9, TEXT);
    }

    /// A word across the matrix, with its size, its age and its colour.
    fn banner_word(&self) -> Option<(String, f32, f32, Color32)> {
        let (scene, index) = (self.scene, self.index);
        let (start, now) = (scene.game.setup().countdown.ticks(), scene.game.tick());
        let beat = |ticks: u32| ticks as f32 / COUNT_TICKS as f32;
        let ends_set = scene.set.is_none_or(|set| set.is_decided());
        if let Some((outcome, since)) = scene.game.outcome().zip(self.ended) {
            let goal = scene.game.setup().course.and_then(|course| course.goal);
            let (word, size, colour) = match outcome.winner {
                Some(winner) if winner == index && ends_set => (t!("stage-winner"), 2.3, GOLD),
                Some(winner) if winner == index => (t!("stage-round-won"), 1.45, SEATS[index]),
                None if outcome.losses.iter().all(Option::is_some) => (t!("stage-draw"), 2.2, TEXT),
                // Using up a puzzle's pieces is no success in itself.
                _ if matches!(goal, Some(Goal::Pieces(_))) => return None,
                _ if outcome.losses[index].is_none() => (t!("stage-finished"), 1.7, GOLD),
                _ => (t!("stage-knock-out"), 3.0, RED),
            };
            let wait = if outcome.losses.iter().any(Option::is_some) { VERDICT_DELAY } else { 0.0 };
            return (since >= wait).then(|| (word.to_owned(), size, since - wait, colour));
        }
        if let Some(seconds) = scene.resuming_in.filter(|_| scene.humans[index]) {
            let beats = seconds / RESUME_BEAT;
            return Some((
                (beats.ceil() as u32).clamp(1, 3).to_string(),
                5.0,
                beats.ceil() - beats,
                TEXT,
            ));
        }
        if now < start {
            let age = 1.0 - beat((start - now - 1) % COUNT_TICKS);
            return Some(((start - now).div_ceil(COUNT_TICKS).to_string(), 5.0, age, TEXT));
        }
        let age = beat(now - start);
        let fading = SEATS[index].gamma_multiply((2.0 - age / 0.3).clamp(0.0, 1.0));
        (start > 0 && age < 0.6).then(|| (t!("stage-go").to_owned(), 4.0, age, fading))
    }

    fn banner(&self, canvas: &mut Canvas<'_>) {
        let Some((word, size, age, colour)) = self.banner_word() else { return };
        let zoom =
            if canvas.display.reduced_motion { 1.0 } else { 1.0 + 0.3 * (-age * 10.0).exp() };
        let middle =
            if self.scene.framing == Framing::Whole && self.ended.is_none() { 14.5 } else { 12.0 };
        if self.ended.is_some() {
            canvas.fill(canvas.rect(0.0, middle - 1.7, 10.0, 3.4), WELL.gamma_multiply(0.86));
            for y in [middle - 1.7, middle + 1.62] {
                canvas.fill(canvas.rect(0.0, y, 10.0, 0.08), colour);
            }
        }
        canvas.banner(vec2(5.0, middle), &word, size, zoom, colour);
    }
}
