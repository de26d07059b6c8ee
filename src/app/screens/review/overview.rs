//! A whole review at a glance: accuracy, grades, the graph, and the list of mistakes.

use egui_plot::{HLine, MarkerShape, Points, VLine};

use crate::app::screen::prelude::*;
use crate::app::screens::comparison::grade_colour;
use crate::coach::{Grade, Review, ReviewedMove};

pub struct Overview<'a> {
    pub review: &'a Review,
    pub picked: usize,
    pub has_opponent: bool,
    /// The graph's last point: how the match really ended, which no move may have shown.
    pub result: Option<[f64; 2]>,
}

impl Overview<'_> {
    pub fn figures(&self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let accuracy = format!("{:.1}%", self.review.accuracy().unwrap_or(0.0));
            widgets::headline(ui, accuracy, 38.0, TEAL);
            let pieces = format!("accuracy over {} pieces", self.review.moves.len());
            widgets::muted(ui, pieces);
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(12.0, 0.0);
            for grade in Grade::ALL {
                let words = format!("{}\u{a0}{}", grade.name(), self.review.count(grade));
                ui.label(RichText::new(words).size(14.0).color(grade_colour(grade)));
            }
        });
    }

    fn point(&self, reviewed: &ReviewedMove) -> [f64; 2] {
        let verdict = &reviewed.verdict;
        let figure =
            if self.has_opponent { verdict.chance_left() * 100.0 } else { verdict.accuracy() };
        [reviewed.piece.into(), figure]
    }

    /// The move that was clicked.
    pub fn graph(&self, ui: &mut Ui) -> Option<usize> {
        let (name, moves) =
            (if self.has_opponent { "Win chance" } else { "Accuracy" }, &self.review.moves);
        note(ui, format!("{name} at each piece. Click to pick."));
        let plotted = charts::score_plot("advantage", 140.0).show(ui, |plot| {
            plot.hline(HLine::new("", 50.0).color(LINE));
            plot.vline(VLine::new("", moves[self.picked].piece).color(MUTED));
            let points = moves.iter().map(|reviewed| self.point(reviewed)).chain(self.result);
            plot.line(charts::line(name, TEAL, &points.collect::<Vec<_>>()));
            for (grade, shape) in
                [(Grade::Mistake, MarkerShape::Square), (Grade::Blunder, MarkerShape::Down)]
            {
                let graded = moves.iter().filter(|reviewed| reviewed.verdict.grade() == grade);
                let points: Vec<_> = graded.map(|reviewed| self.point(reviewed)).collect();
                let radius = 1.0 + f32::from(grade as u8);

                let points = Points::new(grade.name(), points).shape(shape).radius(radius);
                plot.points(points.color(grade_colour(grade)));
            }
            plot.pointer_coordinate()
        });
        let pointer = plotted.inner.filter(|_| plotted.response.clicked())?;
        Some(moves.partition_point(|reviewed| f64::from(reviewed.piece) < pointer.x - 0.5))
    }

    /// The same for the list, which keeps the picked move in view if it `follows`.
    pub fn list(&self, ui: &mut Ui, follows: bool) -> Option<usize> {
        let (mut clicked, moves) = (None, &self.review.moves);
        widgets::scroll(ui, "moments", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, reviewed) in moves.iter().enumerate() {
                let book = &reviewed.verdict.book;
                let opens_book =
                    book.is_some() && (index == 0 || moves[index - 1].verdict.book != *book);
                if reviewed.verdict.reason.is_none() && !opens_book {
                    continue;
                }
                let row = row(ui, reviewed, index == self.picked);
                if row.clicked() {
                    clicked = Some(index);
                } else if index == self.picked && follows {
                    row.scroll_to_me(Some(Align::Center));
                }
            }
            ui.add_space(10.0);
        });
        clicked
    }
}

/// The piece's number, its grade and the start of the reason, in columns.
fn row(ui: &mut Ui, reviewed: &ReviewedMove, selected: bool) -> Response {
    const REASON_LEFT: f32 = 122.0;
    let (verdict, width) = (&reviewed.verdict, ui.available_width());
    let (name, words) = match &verdict.book {
        Some(book) => ("Book", book.as_str()),
        None => (verdict.grade().name(), verdict.words().split(". ").next().unwrap_or_default()),
    };
    let text =
        ui.painter().layout(words.to_owned(), theme::body(13.0), TEXT, width - REASON_LEFT - 6.0);
    ui.visuals_mut().selection.bg_fill = LINE;
    let size = vec2(width, text.size().y + 10.0);
    let row = ui.add(egui::Button::selectable(selected, "").min_size(size));
    widgets::name(&row, WidgetType::Button, words);
    let (painter, at) = (ui.painter(), |x: f32| row.rect.left_center() + vec2(x, 0.0));
    painter.text(at(32.0), Align2::RIGHT_CENTER, reviewed.piece, theme::body(14.0), MUTED);
    let colour = grade_colour(verdict.grade());
    painter.text(at(42.0), Align2::LEFT_CENTER, name, theme::body(14.0), colour);
    painter.galley(at(REASON_LEFT) - vec2(0.0, text.size().y / 2.0), text, TEXT);
    row
}
