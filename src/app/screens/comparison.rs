//! A move beside the bot's line, with the whole position, as the review and the drills show it.

use crate::app::screen::prelude::*;
use crate::app::view::{Canvas, diagram, line_at, trays};
use crate::bot::Position;
use crate::coach::{Grade, Judge, Judgement, Plan, Situation, Verdict};
use crate::pilot::presses_in_words;
use crate::rules::{Placement, Ruleset, WIDTH};

const MOST_WIDTH: f32 = 800.0;
/// The height of what is written over and under a board.
const CAPTIONS: f32 = 84.0;
/// The opponent's column, as a share of each of the other two.
const OPPONENT_SHARE: f32 = 0.62;

pub fn grade_colour(grade: Grade) -> Color32 {
    [TEAL, TEXT, GOLD, Color32::from_rgb(255, 148, 54), RED][grade as usize]
}

/// A move's grade and the reason for it, on a line that is being written.
pub fn verdict(ui: &mut Ui, verdict: &Verdict) {
    let grade = verdict.grade();
    let name = if verdict.book.is_some() { "Book" } else { grade.name() };
    widgets::headline(ui, name.to_uppercase(), 20.0, grade_colour(grade));
    if let Some(book) = &verdict.book {
        ui.label(book);
    } else if let Some(reason) = &verdict.reason {
        ui.label(format!("This move {}.", reason.words));
    }
}

/// What a board does not show.
fn state_in_words(situation: &Situation) -> Vec<(String, Color32)> {
    let chain = situation.position.chain;
    let chained = match chain.back_to_back {
        0 => None,
        1 => Some("Back-to-back ready".to_owned()),
        run => Some(format!("Back-to-back ×{}", run - 1)),
    };
    let incoming = (situation.queued() > 0).then(|| format!("{} incoming", situation.queued()));
    let combo = (chain.combo > 1).then(|| format!("Combo {}", chain.combo - 1));
    let all = [(incoming, RED), (chained, GOLD), (combo, TEAL)];
    all.into_iter().filter_map(|(words, colour)| Some((words?, colour))).collect()
}

fn state(ui: &mut Ui, situation: &Situation) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (words, colour) in state_in_words(situation) {
        ui.label(RichText::new(words).size(13.5).color(colour));
    }
}

/// The garbage that waits, as a bar along the left wall.
fn meter(canvas: &mut Canvas<'_>, situation: &Situation, rows: usize) {
    let height = situation.queued().min(rows as u32) as f32;
    canvas.fill(canvas.rect(0.0, 0.0, 0.22, height), RED);
}

/// Draws the boards of one position alike.
pub struct Diagrams<'a> {
    display: &'a Display,
    rules: &'a Ruleset,
    situation: &'a Situation,
    cell: f32,
    pub rows: usize,
    step: usize,
}

impl<'a> Diagrams<'a> {
    /// The position before any move.
    pub fn bare(&self, ui: &mut Ui, title: &str) -> Canvas<'a> {
        section(ui, title);
        let mut canvas = diagram(ui, self.display, &self.situation.matrix, self.cell, self.rows);
        meter(&mut canvas, self.situation, self.rows);
        canvas
    }

    /// The played line, with the cells that its reason speaks of.
    pub fn played(&self, ui: &mut Ui, title: &str, judgement: &Judgement) {
        let reason = judgement.verdict.reason.as_ref();
        self.line(ui, title, &judgement.played, reason.map_or(&[], |reason| &reason.cells));
    }

    fn line(&self, ui: &mut Ui, title: &str, plan: &Plan, marks: &[(i8, i8)]) {
        section(ui, title);
        let (matrix, size) = (&self.situation.matrix, (self.cell, self.rows));
        let mut canvas = line_at(ui, self.display, matrix, plan, size, (self.step, 0.8));
        if self.step == 0 {
            meter(&mut canvas, self.situation, self.rows);
            for &(x, y) in marks {
                let cell = canvas.rect(x.into(), y.into(), 1.0, 1.0).shrink(0.16 * self.cell);
                canvas.outline(cell, 0.12, GOLD);
            }
        }
        drop(canvas);
        let Some(&placement) = plan.line.moves.get(self.step) else { return };
        let later =
            Position::new(plan.matrices(matrix)[self.step].stack(), placement.location.piece, &[]);
        let position = if self.step == 0 { &self.situation.position } else { &later };
        ui.label(RichText::new(presses_in_words(self.rules, position, placement)).size(13.5));
    }

    fn opponent(&self, ui: &mut Ui, opponent: &Situation) {
        const ROWS: usize = 22;
        section(ui, "Opponent");
        let cell = (ui.available_width() / (WIDTH + 1) as f32)
            .min(self.cell * self.rows as f32 / ROWS as f32 * 0.8);
        meter(&mut diagram(ui, self.display, &opponent.matrix, cell, ROWS), opponent, ROWS);
        state(ui, opponent);
    }
}

fn stepper(ui: &mut Ui, step: &mut usize, moves: usize) {
    let back = widgets::pressed(ui, "◀ Step", "Comma");
    let on = widgets::pressed(ui, "Step ▶", "Full stop");
    *step = step.saturating_sub((back | shortcut(ui, egui::Key::Comma)).into());
    *step = (*step + usize::from(on | shortcut(ui, egui::Key::Period))).min(moves);
}

/// Fills the space left. `left` draws the board that the bot's line is set against, and `buttons`
/// adds to those that step both lines.
pub fn comparison(
    ui: &mut Ui,
    (display, rules): (&Display, &Ruleset),
    (situation, judgement): (&Situation, &Judgement),
    step: &mut usize,
    left: impl FnOnce(&mut Ui, &Diagrams<'_>),
    buttons: impl FnOnce(&mut Ui),
) {
    let space = ui.available_rect_before_wrap();
    let space = space.shrink2(vec2((space.width() - MOST_WIDTH).max(0.0) / 2.0, 0.0));
    let child = |ui: &mut Ui, area| ui.new_child(egui::UiBuilder::new().max_rect(area));
    let (top, rest) = space.split_top_bottom_at_y(space.top() + 54.0);
    let (middle, bottom) = rest.split_top_bottom_at_y(rest.bottom() - 28.0);
    child(ui, top).horizontal(|ui| {
        trays(ui, display, &situation.position);
        ui.vertical(|ui| state(ui, situation));
    });
    let lines = [&judgement.played, &judgement.best];
    child(ui, bottom).horizontal(|ui| {
        stepper(ui, step, lines[0].steps().len().max(lines[1].steps().len()));
        widgets::muted(ui, "through both lines");
        widgets::from_right(ui, buttons);
    });

    let matrices = lines.into_iter().flat_map(|plan| plan.matrices(&situation.matrix));
    let highest = matrices.map(|matrix| matrix.board().height()).max().unwrap_or(0);
    let rows = (highest as usize + 4).clamp(14, 24);
    let shares = if situation.opponent.is_some() { 2.0 + OPPONENT_SHARE } else { 2.0 };
    let width = middle.width() / shares;
    let cell =
        ((middle.height() - CAPTIONS) / rows as f32).min(width / (WIDTH + 1) as f32).max(4.0);
    let boards = Diagrams { display, rules, situation, cell, rows, step: *step };
    let (first, rest) = middle.split_left_right_at_x(middle.left() + width);
    let (second, third) = rest.split_left_right_at_x(rest.left() + width);
    child(ui, first).vertical_centered(|ui| left(ui, &boards));
    child(ui, second).vertical_centered(|ui| boards.line(ui, "Best", &judgement.best, &[]));
    if let Some(opponent) = &situation.opponent {
        child(ui, third).vertical_centered(|ui| boards.opponent(ui, opponent));
    }
}

pub fn judge_move(
    judge: Judge,
    situation: Situation,
    played: Placement,
) -> Background<Option<Judgement>> {
    Background::ask((judge, situation, played), |(judge, situation, played), outlet| {
        outlet.send(judge.judge(&situation, played));
    })
}
