//! The viewer's timeline: attacks as bars, the left seat's above the line and the right's below.

use std::sync::Arc;

use super::comparison::grade_colour;
use super::rounds;
use crate::app::screen::prelude::*;
use crate::coach::{Grade, Review};
use crate::replay::{Index, NoteKind, Replay, clock};
use crate::rules::Spin;

const HEIGHT: f32 = 46.0;
/// A tap this near to a flag goes to its moment.
const FLAG_REACH: f32 = 14.0;

pub fn index_in_background(replay: &Arc<Replay>) -> Background<Index> {
    let replay = replay.clone();
    Background::nearby(move |progress| Index::build(&replay, progress.state, progress.cancel))
}

fn flag_of(kind: NoteKind) -> (&'static str, &'static str) {
    match kind {
        NoteKind::Weights => ("W", t!("timeline-weights")),
        NoteKind::Hint => ("H", t!("timeline-hint")),
        NoteKind::TakeOver => ("T", t!("timeline-take-over")),
        NoteKind::Forfeit => ("F", t!("timeline-forfeit")),
    }
}

/// A mistake's mark, pointing down (1) or up (−1) from `base`.
fn wedge(painter: &egui::Painter, base: egui::Pos2, way: f32, colour: Color32) {
    let corners =
        [vec2(-4.5, 0.0), vec2(4.5, 0.0), vec2(0.0, 8.0)].map(|corner| base + corner * way);
    painter.add(egui::Shape::convex_polygon(corners.into(), colour, Stroke::new(1.0, WELL)));
}

/// Names the marks that this replay's timeline can have.
pub fn legend(ui: &mut Ui, replay: &Replay, is_reviewed: bool) {
    ui.spacing_mut().item_spacing.x = 5.0;
    let mut entry = |mark: &str, colour, meaning: &str| {
        // One piece, so that a line never ends between a mark and its meaning.
        let words = widgets::fitted(ui.painter(), meaning, theme::body(12.5), 200.0);
        let (rect, _) = ui.allocate_exact_size(words.size() + vec2(22.0, 0.0), Sense::hover());
        let (painter, middle) = (ui.painter(), rect.left_center() + vec2(6.0, 0.0));
        match mark {
            "|" => _ = painter.vline(middle.x, rect.y_range(), Stroke::new(3.0, colour)),
            "^" => wedge(painter, middle + vec2(0.0, 4.0), -1.0, colour),
            "." => _ = painter.circle_filled(middle, 2.8, colour),
            _ => {
                _ = painter.text(middle, Align2::CENTER_CENTER, mark, theme::display(15.0), colour)
            }
        }
        painter.galley(rect.left_top() + vec2(16.0, 0.0), words, MUTED);
    };
    for (seat, name) in rounds::seats(&replay.header) {
        entry("|", SEATS[seat], &t!("timeline-attack", name = name));
    }
    entry(".", TEXT, t!("timeline-spin"));
    entry("×", RED, t!("timeline-knock-out"));
    for grade in [Grade::Mistake, Grade::Blunder].into_iter().filter(|_| is_reviewed) {
        entry("^", grade_colour(grade), &grade.name().to_lowercase());
    }
    for kind in [NoteKind::Weights, NoteKind::Hint, NoteKind::TakeOver, NoteKind::Forfeit] {
        if replay.notes.iter().any(|note| note.kind == kind) {
            entry(flag_of(kind).0, GOLD, flag_of(kind).1);
        }
    }
}

/// The tick that the user points at while clicking or dragging.
pub fn timeline(
    ui: &mut Ui,
    replay: &Replay,
    index: &Index,
    reviews: &[Option<Review>; 2],
    now: u32,
) -> Option<u32> {
    let (outer, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
    let (rect, length) = (outer.shrink2(vec2(10.0, 0.0)), replay.ticks().max(1));
    let x_of = |tick: u32| rect.left() + rect.width() * (tick.min(length) as f32 / length as f32);
    let tick_at = |x: f32| {
        (f64::from(((x - rect.left()) / rect.width()).clamp(0.0, 1.0)) * f64::from(length)) as u32
    };
    let (painter, middle) = (ui.painter(), rect.center().y);
    painter.rect_filled(outer, 5, WELL);
    painter.rect_filled(outer.with_max_x(x_of(now)), 5, RAISED.gamma_multiply(0.7));
    painter.hline(rect.x_range(), middle, Stroke::new(1.0, LINE));

    // In a long match many attacks share a spot, and one of them stands for all.
    let mut last_drawn = [f32::MIN; 2];
    for moment in index.moments.iter().filter(|moment| moment.lock.attack.total() > 0) {
        let x = x_of(moment.tick);
        if x - last_drawn[moment.seat] >= 2.0 {
            last_drawn[moment.seat] = x;
            let height = 3.0 + 2.0 * moment.lock.attack.total().min(8) as f32;
            let tip = pos2(x, middle + [-1.0, 1.0][moment.seat] * height);
            painter.line_segment([pos2(x, middle), tip], Stroke::new(2.0, SEATS[moment.seat]));
            if moment.lock.clear.spin != Spin::None {
                painter.circle_filled(tip, 2.8, TEXT);
            }
        }
    }
    for (review, (edge, way)) in reviews.iter().zip([(outer.top(), 1.0), (outer.bottom(), -1.0)]) {
        for (_, mistake) in review.iter().flat_map(|review| review.from_grade(Grade::Mistake)) {
            let colour = grade_colour(mistake.verdict.grade());
            wedge(painter, pos2(x_of(mistake.tick), edge), way, colour);
        }
    }
    let outcome = replay.summary.as_ref().and_then(|summary| summary.outcome);
    let losses = outcome.into_iter().flat_map(|outcome| outcome.losses);
    for (seat, _) in losses.enumerate().filter(|(_, loss)| loss.is_some()) {
        let at = pos2(rect.right(), middle + [-11.0, 11.0][seat]);
        painter.text(at, Align2::CENTER_CENTER, "×", theme::display(24.0), RED);
    }
    let mut flagged = None;
    for note in replay.notes.iter().step_by(replay.notes.len() / 300 + 1) {
        let (letter, _) = flag_of(note.kind);
        let flag =
            Rect::from_center_size(pos2(x_of(note.tick), outer.top() + 7.0), vec2(14.0, 14.0));
        painter.rect_filled(flag, 3, GOLD);
        painter.text(flag.center(), Align2::CENTER_CENTER, letter, theme::body(12.0), theme::NIGHT);
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        if pointer.is_some_and(|pointer| pointer.distance(flag.center()) < FLAG_REACH) {
            flagged = Some(note);
        }
    }
    painter.vline(x_of(now), outer.y_range(), Stroke::new(2.0, TEXT));
    widgets::name(&response, WidgetType::Other, t!("timeline"));
    let pointed = response.interact_pointer_pos().map(|pointer| tick_at(pointer.x));
    let pointed = flagged.filter(|_| response.clicked()).map(|note| note.tick).or(pointed);
    if let Some(pointer) = response.hover_pos() {
        let time = || clock(replay.header.setup.ticks_played(tick_at(pointer.x)));
        let tip = flagged.map_or_else(time, |note| note.shown());
        response.on_hover_text_at_pointer(tip);
    }
    pointed
}
