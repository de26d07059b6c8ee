//! A whole review at a glance: accuracy, grades, the graph, and the list of mistakes.

use egui_plot::{HLine, MarkerShape, Points, VLine};

use crate::app::screen::prelude::*;
use crate::app::screens::comparison::{grade_colour, grade_name};
use crate::coach::{Grade, Review, ReviewedMove, Verdict};

/// Book moves of one name are listed once, if they are at most so many pieces apart.
const ONE_BUILD: usize = 6;

pub struct Overview<'a> {
    pub review: &'a Review,
    /// A piece's number.
    pub picked: u32,
    pub has_opponent: bool,
    /// The graph's last point: how the match really ended, which no move may have shown.
    pub result: Option<[f64; 2]>,
}

impl Overview<'_> {
    pub fn figures(&self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let accuracy = format!("{:.1}%", self.review.accuracy().unwrap_or(0.0));
            widgets::headline(ui, accuracy, 38.0, TEAL);
            let pieces = t!("review-accuracy-over", count = self.review.moves.len());
            ui.add(egui::Label::new(RichText::new(pieces).color(MUTED)).wrap());
        });
        arrange::line(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 9.0;
            for grade in Grade::ALL {
                let words = format!("{} {}", grade.name(), self.review.count(grade));
                let words = RichText::new(words).size(13.0).color(grade_colour(grade));
                ui.add(egui::Label::new(words).extend());
            }
            let faults = self.review.from_grade(Grade::Inaccuracy);
            let slips = faults.filter(|(_, it)| it.verdict.is_misdrop()).count();
            if slips > 0 {
                let words = RichText::new(t!("review-slips", count = slips)).size(13.0);
                ui.add(egui::Label::new(words.color(theme::VIOLET)).extend());
            }
        });
    }

    fn point(&self, reviewed: &ReviewedMove) -> [f64; 2] {
        let verdict = &reviewed.verdict;
        let figure = if self.has_opponent { verdict.before * 100.0 } else { verdict.accuracy() };
        [reviewed.piece.into(), figure]
    }

    /// The piece that was clicked.
    pub fn graph(&self, ui: &mut Ui) -> Option<u32> {
        let (name, help) = match self.has_opponent {
            true => (t!("review-graph-chance"), t!("review-graph-chance.help")),
            false => (t!("review-graph-accuracy"), t!("review-graph-accuracy.help")),
        };
        let moves = &self.review.moves;
        note(ui, help);
        let height = (ui.ctx().viewport_rect().height() * 0.19).clamp(100.0, 170.0);
        let plotted = charts::score_plot("advantage", height).show(ui, |plot| {
            plot.hline(HLine::new("", 50.0).color(LINE));
            plot.vline(VLine::new("", self.picked).color(MUTED));
            let points = moves.iter().map(|reviewed| self.point(reviewed)).chain(self.result);
            plot.line(charts::line(name, TEAL, &points.collect::<Vec<_>>()));
            for (grade, shape) in [
                (Grade::Inaccuracy, MarkerShape::Circle),
                (Grade::Mistake, MarkerShape::Square),
                (Grade::Blunder, MarkerShape::Down),
            ] {
                let graded = moves.iter().filter(|reviewed| reviewed.verdict.grade() == grade);
                let points: Vec<_> = graded.map(|reviewed| self.point(reviewed)).collect();
                let radius = 1.0 + f32::from(grade as u8);

                let points = Points::new(grade.name(), points).shape(shape).radius(radius);
                plot.points(points.color(grade_colour(grade)));
            }
            plot.pointer_coordinate()
        });
        let pointer = plotted.inner.filter(|_| plotted.response.clicked())?;
        Some(pointer.x.round() as u32)
    }

    /// The same for the list, which keeps the picked move in view if it `follows`.
    pub fn list(&self, ui: &mut Ui, follows: bool) -> Option<u32> {
        let (mut clicked, moves) = (None, &self.review.moves);
        ui.spacing_mut().item_spacing.y = 3.0;
        let faulted = moves.iter().filter(|reviewed| reviewed.verdict.reason.is_some());
        let nearest = faulted.map(|it| it.piece).min_by_key(|piece| piece.abs_diff(self.picked));
        for (index, reviewed) in moves.iter().enumerate() {
            let Verdict { book, leaves, reason, .. } = &reviewed.verdict;
            let mut latest = moves[..index].iter().rev().take(ONE_BUILD);
            let opens_book = book.is_some() && latest.all(|it| it.verdict.book != *book);
            if reason.is_none() && leaves.is_none() && !opens_book {
                continue;
            }
            let row = row(ui, reviewed, reviewed.piece == self.picked);
            if row.clicked() {
                clicked = Some(reviewed.piece);
            } else if Some(reviewed.piece) == nearest && follows {
                row.scroll_to_me(Some(Align::Center));
            }
        }
        ui.add_space(10.0);
        clicked
    }
}

/// The piece's number, and its grade over the start of the reason.
fn row(ui: &mut Ui, reviewed: &ReviewedMove, selected: bool) -> Response {
    const WORDS_LEFT: f32 = 50.0;
    let (verdict, width) = (&reviewed.verdict, ui.available_width());
    let words = match &verdict.leaves {
        Some(departure) if verdict.reason.is_none() => departure.sentence(),
        _ => verdict.book_name().unwrap_or_else(|| verdict.headline()),
    };
    let text =
        ui.painter().layout(words.clone(), theme::body(13.0), TEXT, width - WORDS_LEFT - 8.0);
    ui.visuals_mut().selection.bg_fill = LINE;
    let button =
        egui::Button::new("").selected(selected).min_size(vec2(width, text.size().y + 27.0));
    let row = ui.add(if selected { button } else { button.fill(RAISED.gamma_multiply(0.45)) });
    widgets::name(&row, WidgetType::Button, words);
    let (painter, corner) = (ui.painter(), row.rect.left_top() + vec2(WORDS_LEFT, 4.0));
    let number = row.rect.left_center() + vec2(WORDS_LEFT / 2.0, 0.0);
    painter.text(number, Align2::CENTER_CENTER, reviewed.piece, theme::display(16.0), MUTED);
    let (grade, colour) = (grade_name(verdict), grade_colour(verdict.grade()));
    let graded = painter.text(corner, Align2::LEFT_TOP, grade, theme::display(14.0), colour);
    if verdict.is_misdrop() {
        let (after, font) = (graded.right_top() + vec2(8.0, 0.0), theme::display(14.0));
        painter.text(after, Align2::LEFT_TOP, t!("review-slip"), font, theme::VIOLET);
    }
    painter.galley(corner + vec2(0.0, 18.0), text, TEXT);
    row
}
