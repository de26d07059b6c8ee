//! A move beside the bot's line, with the whole position, as the review and the drills show it.

use crate::app::screen::prelude::*;
use crate::app::view::{Canvas, diagram, line_at, trays};
use crate::bot::Position;
use crate::coach::{Grade, Judge, Judgement, Plan, Situation, Verdict};
use crate::pilot::presses_in_words;
use crate::rules::{Placement, Ruleset, WIDTH};

const MOST_WIDTH: f32 = 800.0;
/// The height of the title over a board, and of a line of keys under it.
const TITLE: f32 = 30.0;
const KEYS_LINE: f32 = 17.0;
/// The opponent's column, as a share of each of the other two.
const OPPONENT_SHARE: f32 = 0.62;
/// The share of a short window that has the words and buttons, beside the boards.
const SIDE_SHARE: f32 = 0.43;

pub fn grade_colour(grade: Grade) -> Color32 {
    [TEAL, TEXT, GOLD, Color32::from_rgb(255, 148, 54), RED][grade as usize]
}

pub fn grade_name(verdict: &Verdict) -> &'static str {
    if verdict.book.is_some() { t!("review-book") } else { verdict.grade().name() }
}

/// A move's grade and the reason for it, on a line that is being written.
pub fn verdict(ui: &mut Ui, verdict: &Verdict) {
    widgets::headline(ui, grade_name(verdict).to_uppercase(), 17.0, grade_colour(verdict.grade()));
    let words = verdict.book_name().unwrap_or_else(|| verdict.sentence());
    // An empty label would send what follows it back to the start of the line.
    if !words.is_empty() {
        ui.label(words);
    }
}

/// What a board does not show.
fn state(ui: &mut Ui, situation: &Situation) {
    let (chain, queued) = (situation.position.chain, situation.queued());
    let chained = match chain.back_to_back {
        0 => None,
        1 => Some(t!("review-chain-ready").to_owned()),
        run => Some(t!("review-chain", count = run - 1)),
    };
    let incoming = (queued > 0).then(|| t!("review-incoming", count = queued));
    let combo = (chain.combo > 1).then(|| t!("review-combo", count = chain.combo - 1));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (words, colour) in [(incoming, RED), (chained, GOLD), (combo, TEAL)] {
        words.into_iter().for_each(|words| widgets::small(ui, words, colour));
    }
}

/// The garbage that waits, as a bar along the left wall.
fn meter(canvas: &mut Canvas<'_>, situation: &Situation, rows: usize) {
    let height = situation.queued().min(rows as u32) as f32;
    canvas.fill(canvas.rect(0.0, 0.0, 0.22, height), RED);
}

fn caption(ui: &mut Ui, title: &str) {
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::cut(ui, RichText::new(title.to_uppercase()).font(theme::display(15.0)).color(TEAL));
}

/// Draws the boards of one position alike.
pub struct Diagrams<'a> {
    display: &'a Display,
    rules: &'a Ruleset,
    situation: &'a Situation,
    cell: f32,
    pub rows: usize,
    step: usize,
    /// The lines that there is room for under a board.
    key_lines: usize,
}

impl<'a> Diagrams<'a> {
    /// The position before any move.
    pub fn bare(&self, ui: &mut Ui, title: &str) -> Canvas<'a> {
        caption(ui, title);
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
        caption(ui, title);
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
        let keys = presses_in_words(self.rules, position, placement);
        let mut job = egui::text::LayoutJob::simple(
            keys.clone(),
            theme::body(12.5),
            TEXT,
            ui.available_width(),
        );
        (job.wrap.max_rows, job.halign) = (self.key_lines, Align::Center);
        let label = ui.add(egui::Label::new(job).show_tooltip_when_elided(false));
        widgets::tip(label, keys);
    }

    fn opponent(&self, ui: &mut Ui, opponent: &Situation) {
        const ROWS: usize = 22;
        caption(ui, t!("review-opponent"));
        let cell = (ui.available_width() / (WIDTH + 1) as f32)
            .min(self.cell * self.rows as f32 / ROWS as f32 * 0.8);
        meter(&mut diagram(ui, self.display, &opponent.matrix, cell, ROWS), opponent, ROWS);
        state(ui, opponent);
    }
}

fn stepper(ui: &mut Ui, step: &mut usize, moves: usize) {
    let back = widgets::pressed(ui, t!("review-step-back"), t!("review-step-back.help"));
    let on = widgets::pressed(ui, t!("review-step-on"), t!("review-step-on.help"));
    *step = step.saturating_sub((back | shortcut(ui, egui::Key::Comma)).into());
    *step = (*step + usize::from(on | shortcut(ui, egui::Key::Period))).min(moves);
}

pub struct Comparison<'a> {
    pub display: &'a Display,
    pub rules: &'a Ruleset,
    pub situation: &'a Situation,
    /// With the move of both lines that is on show. Without them, the one board has all the room.
    pub lines: Option<(&'a Judgement, &'a mut usize)>,
}

impl Comparison<'_> {
    /// Fills the space left. `left` draws the board that the bot's line is set against, and `buttons`
    /// adds to those that step both lines. The `words` go above, or in a short window beside.
    pub fn show(
        mut self,
        ui: &mut Ui,
        words: impl FnOnce(&mut Ui),
        left: impl FnOnce(&mut Ui, &Diagrams<'_>),
        buttons: impl FnOnce(&mut Ui),
    ) {
        let space = ui.available_rect_before_wrap();
        let space = space.shrink2(vec2((space.width() - MOST_WIDTH).max(0.0) / 2.0, 0.0));
        let (is_short, is_narrow) = (arrange::is_short(ui), space.width() < 520.0);
        let (side, beside) = space.split_left_right_at_fraction(SIDE_SHARE);
        let column = &mut child(ui, "column", if is_short { side } else { space });

        let foot = egui::Panel::bottom("steps").resizable(false).show_separator_line(false);
        foot.frame(egui::Frame::NONE).show(column, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 8.0);
                if let Some((Judgement { played, best, .. }, step)) = &mut self.lines {
                    stepper(ui, step, played.steps().len().max(best.steps().len()));
                }
                buttons(ui);
            })
        });
        // Fixed heights keep the boards still from move to move.
        let rest = column.available_rect_before_wrap();
        let (for_words, for_trays) = match (is_short, is_narrow) {
            (true, _) => ((rest.height() - 74.0).max(20.0), 74.0),
            (false, true) => (88.0, 70.0),
            (false, false) => (66.0, 60.0),
        };
        let (top, rest) = rest.split_top_bottom_at_y(rest.top() + for_words);
        let (middle, below) = rest.split_top_bottom_at_y(rest.top() + for_trays);
        let scrolled = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scrolled.show(&mut child(ui, "words", top), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            words(ui)
        });
        let area = if is_short { beside.with_min_x(beside.left() + 8.0) } else { below };
        self.position(
            &mut child(ui, "trays", middle.shrink2(vec2(0.0, 2.0))),
            is_short || is_narrow,
        );
        self.boards(ui, area, left);
    }

    fn position(&self, ui: &mut Ui, is_stacked: bool) {
        ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
        ui.horizontal(|ui| {
            trays(ui, self.display, &self.situation.position);
            if !is_stacked {
                ui.vertical(|ui| state(ui, self.situation));
            }
        });
        if is_stacked {
            arrange::line(ui, |ui| state(ui, self.situation));
        }
    }

    fn boards(&self, ui: &mut Ui, area: Rect, left: impl FnOnce(&mut Ui, &Diagrams<'_>)) {
        let Self { display, rules, situation, .. } = *self;
        let (judgement, step) = self.lines.as_ref().map(|(lines, step)| (*lines, **step)).unzip();
        let plans = judgement.into_iter().flat_map(|lines| [&lines.played, &lines.best]);
        let heights = plans.flat_map(|plan| plan.matrices(&situation.matrix));
        let highest = heights.map(|matrix| matrix.board().height()).max();
        let highest = highest.unwrap_or(situation.matrix.board().height() + 1);
        let rows = (highest as usize + 4).clamp(if arrange::is_short(ui) { 10 } else { 14 }, 24);

        let opponent = situation.opponent.as_ref().filter(|_| area.width() >= 440.0);
        let shares = if judgement.is_some() { 2.0 } else { 1.0 };
        let width = area.width() / (shares + opponent.map_or(0.0, |_| OPPONENT_SHARE));
        let key_lines = if width < 200.0 { 3 } else { 2 };
        let under = judgement.map_or(theme::TAP + 10.0, |_| key_lines as f32 * KEYS_LINE);
        let by_height = (area.height() - TITLE - under) / rows as f32;
        let cell = by_height.min((width - 10.0) / WIDTH as f32).max(4.0);
        let step = step.unwrap_or(0);
        let boards = Diagrams { display, rules, situation, cell, rows, step, key_lines };

        let (first, mut rest) = area.split_left_right_at_x(area.left() + width);
        child(ui, "left", first).vertical_centered(|ui| left(ui, &boards));
        if let Some(Judgement { best, .. }) = judgement {
            let second;
            (second, rest) = rest.split_left_right_at_x(rest.left() + width);
            let best = |ui: &mut Ui| boards.line(ui, t!("review-best"), best, &[]);
            child(ui, "best", second).vertical_centered(best);
        }
        if let Some(opponent) = opponent {
            child(ui, "opponent", rest).vertical_centered(|ui| boards.opponent(ui, opponent));
        }
    }
}

fn child(ui: &mut Ui, id: &str, area: Rect) -> Ui {
    ui.new_child(egui::UiBuilder::new().id_salt(id).max_rect(area))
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
