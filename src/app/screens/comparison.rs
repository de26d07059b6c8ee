//! A move beside the bot's line, with the whole position, as the review and the drills show it.

use std::ops::Range;

use crate::app::screen::prelude::*;
use crate::app::view::{Canvas, diagram, line_at, trays};
use crate::bot::{Incoming, Position};
use crate::coach::{Grade, Judge, Judgement, Keying, Plan, Situation, Verdict};
use crate::pilot::presses_in_words;
use crate::rules::{HEIGHT, Placement, Ruleset, VISIBLE_HEIGHT, WIDTH};

const MOST_WIDTH: f32 = 900.0;
/// The height of the title over a board, and of a line of keys under it.
const TITLE: f32 = 26.0;
const KEYS_LINE: f32 = 17.0;
/// The opponent's column, as a share of each of the other two.
const OPPONENT_SHARE: f32 = 0.62;
/// From this width on, as in a short window, all else goes beside the boards and leaves them the
/// whole height. It takes this share.
const WIDE: f32 = 680.0;
const SIDE_SHARE: f32 = 0.39;
/// Rather than have smaller cells, a board leaves out the lowest rows, which neither line touches.
const GOOD_CELL: f32 = 15.0;
const LARGEST_CELL: f32 = 28.0;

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

/// The queue as it would land. No attack overtakes an older one, and what is over the rules' cap
/// waits for the next piece.
fn waits(rules: &Ruleset, garbage: &[Incoming]) -> Vec<Incoming> {
    let cap = rules.garbage.cap.map_or(u32::MAX, u32::from).max(1);
    let (mut waits, mut wait, mut room) = (Vec::new(), 0, cap);
    for &Incoming { mut lines, pieces_away } in garbage {
        if pieces_away > wait {
            (wait, room) = (pieces_away, cap);
        }
        while lines > 0 {
            if room == 0 {
                (wait, room) = (wait.saturating_add(1), cap);
            }
            // Far past the top, the rest is one lump.
            let part = if waits.len() < HEIGHT { lines.min(room) } else { lines };
            waits.push(Incoming { lines: part, pieces_away: wait });
            (lines, room) = (lines - part, room.saturating_sub(part));
        }
    }
    waits
}

/// When the queued garbage lands: what is due now, and the rest.
pub fn garbage_clock(rules: &Ruleset, garbage: &[Incoming]) -> Vec<(String, Color32)> {
    let waits = waits(rules, garbage);
    let parts = waits.chunk_by(|a, b| (a.pieces_away == 0) == (b.pieces_away == 0));
    let words = |part: &[Incoming]| {
        let lines = part.iter().fold(0u32, |lines, attack| lines.saturating_add(attack.lines));
        let [first, last] = [0, part.len() - 1].map(|it| part[it].pieces_away.saturating_add(1));
        match first {
            1 => (t!("review-lands-now", lines = lines), RED),
            _ if first == last => (t!("review-lands-in", lines = lines, pieces = first), GOLD),
            _ => (t!("review-lands-between", lines = lines, first = first, last = last), GOLD),
        }
    };
    parts.map(words).collect()
}

/// What a board does not show, after what is said of its `garbage`.
fn state(ui: &mut Ui, situation: &Situation, garbage: Vec<(String, Color32)>) {
    let chain = situation.position.chain;
    let chained = match chain.back_to_back {
        0 => None,
        1 => Some(t!("review-chain-ready").to_owned()),
        run => Some(t!("review-chain", count = run - 1)),
    };
    let combo = (chain.combo > 1).then(|| (t!("review-combo", count = chain.combo - 1), TEAL));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (words, colour) in garbage.into_iter().chain(chained.map(|it| (it, TEXT))).chain(combo) {
        ui.add(egui::Label::new(RichText::new(words).size(13.0).color(colour)).extend());
    }
}

/// The garbage that waits, as a bar up the left wall from row `floor`: red where it is due, and
/// gold where it is not. So many `pieces` have been placed since, and so many lines are `gone`.
fn meter(canvas: &mut Canvas<'_>, waits: Vec<Incoming>, floor: usize, pieces: usize, gone: u32) {
    let mut top = floor as f32 - gone as f32;
    for Incoming { lines, pieces_away } in waits {
        let bottom = top.max(floor as f32);
        top += lines as f32;
        let colour = if pieces_away as usize <= pieces { RED } else { GOLD };
        if top > bottom {
            canvas.fill(canvas.rect(0.0, bottom + 0.1, 0.25, top - bottom - 0.1), colour);
        }
    }
}

/// A stack that passes this many rows under the spawn has lost.
fn top_out_row(rules: &Ruleset) -> usize {
    let spawn = usize::from(rules.spawn_row);
    if rules.lock_out { spawn.min(VISIBLE_HEIGHT) } else { spawn }
}

/// On a board whose `rows` end below it, it says how much higher the line is. It has no name where
/// the next pieces of `situation` may lie under that.
fn top_out_line(canvas: &mut Canvas<'_>, rules: &Ruleset, situation: &Situation, rows: usize) {
    let row = top_out_row(rules);
    if row > rows {
        let words = t!("review-top-out.above", count = row - rows);
        return canvas.shout(
            vec2(9.8, rows as f32 - 16.0 / canvas.cell),
            Align2::RIGHT_TOP,
            &words,
            0.0,
            1.0,
            RED,
        );
    }
    let y = row as f32;
    for x in 0..WIDTH {
        canvas.fill(canvas.rect(x as f32 + 0.15, y - 0.1, 0.7, 1.5 / canvas.cell), RED);
    }
    let threat = situation.height_with_queue();
    if canvas.cell >= 13.0 && row + 2 <= rows && (threat as usize) < row.saturating_sub(3) {
        canvas.shout(vec2(9.8, y + 0.1), Align2::RIGHT_BOTTOM, t!("review-top-out"), 0.0, 1.0, RED);
    }
}

/// As a canvas has it, so that a board fills the room that it takes.
fn in_whole_pixels(ui: &Ui, cell: f32) -> f32 {
    (cell * ui.pixels_per_point()).floor() / ui.pixels_per_point() + 1e-3
}

fn caption(ui: &mut Ui, title: &str, colour: Color32) {
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::cut(ui, RichText::new(title.to_uppercase()).font(theme::display(15.0)).color(colour));
}

fn opponent(ui: &mut Ui, display: &Display, rules: &Ruleset, opponent: &Situation) {
    let (rows, area) = (top_out_row(rules) + 2, ui.available_rect_before_wrap());
    let is_flat = area.width() > 240.0;
    let height = area.height() - TITLE - if is_flat { 0.0 } else { 3.0 * KEYS_LINE };
    let cell = (height / rows as f32).min(area.width() / (WIDTH + 1) as f32).min(12.0);
    let cell = in_whole_pixels(ui, cell);
    let queued = opponent.queued();
    let incoming = (queued > 0).then(|| (t!("review-incoming", count = queued), RED));
    let board = |ui: &mut Ui| {
        let mut canvas = diagram(ui, display, &opponent.matrix, cell, rows);
        meter(&mut canvas, waits(rules, &opponent.position.garbage), 0, 0, 0);
        top_out_line(&mut canvas, rules, opponent, rows);
        drop(canvas);
        ui.vertical(|ui| state(ui, opponent, Vec::from_iter(incoming)));
    };
    caption(ui, t!("review-opponent"), TEAL);
    if is_flat { drop(ui.horizontal_top(board)) } else { board(ui) }
}

/// Draws the boards of one position alike.
pub struct Diagrams<'a> {
    display: &'a Display,
    rules: &'a Ruleset,
    situation: &'a Situation,
    cell: f32,
    /// Those from `floor` up to this one are shown.
    pub rows: usize,
    floor: usize,
    step: usize,
    /// The lines that there is room for under a board.
    key_lines: usize,
}

impl<'a> Diagrams<'a> {
    /// Has `draw` make a whole board, of which only the rows from the floor up take room.
    fn board(&self, ui: &mut Ui, draw: impl FnOnce(&mut Ui) -> Canvas<'a>) -> Canvas<'a> {
        let size = |rows: usize| vec2(WIDTH as f32, rows as f32) * self.cell;
        let (shown, _) = ui.allocate_exact_size(size(self.rows - self.floor), Sense::hover());
        let mut whole = child(ui, "board", Rect::from_min_size(shown.min, size(self.rows)));
        whole.shrink_clip_rect(shown.expand(1.0));
        let mut canvas = draw(&mut whole);
        top_out_line(&mut canvas, self.rules, self.situation, self.rows);
        if self.floor > 0 {
            let (corner, words) =
                (vec2(9.8, self.floor as f32), t!("review-rows-below", count = self.floor));
            canvas.shout(corner, Align2::RIGHT_BOTTOM, &words, 0.0, 1.0, TEXT);
        }
        canvas
    }

    /// The position before any move.
    pub fn bare(&self, ui: &mut Ui, title: &str) -> Canvas<'a> {
        caption(ui, title, TEAL);
        let Situation { matrix, position, .. } = self.situation;
        let mut canvas =
            self.board(ui, |ui| diagram(ui, self.display, matrix, self.cell, self.rows));
        meter(&mut canvas, waits(self.rules, &position.garbage), self.floor, 0, 0);
        canvas
    }

    /// The played line, with the cells that its reason speaks of.
    pub fn played(&self, ui: &mut Ui, title: &str, judgement: &Judgement) {
        let line = &judgement.played;
        let is_out = line.explanation.loses && self.step >= line.steps().len();
        caption(ui, if self.step == 0 || is_out { title } else { t!("review-plays-on") }, TEAL);
        let reason = judgement.verdict.reason.as_ref();
        self.line(ui, line, reason.map_or(&[], |reason| &reason.cells), None);
    }

    fn best(&self, ui: &mut Ui, plan: &Plan) {
        let keying = self.move_of(plan).and_then(|(at, goal)| Keying::of(self.rules, &at, goal));
        match keying {
            Some(_) => caption(ui, t!("review-best-hard"), GOLD),
            None => caption(ui, t!("review-best"), TEAL),
        }
        self.line(ui, plan, &[], keying);
    }

    /// The one that is on show.
    fn move_of(&self, plan: &Plan) -> Option<(Position, Placement)> {
        let &placement = plan.line.moves.get(self.step)?;
        Some((plan.position_at(self.step, self.situation), placement))
    }

    fn line(&self, ui: &mut Ui, plan: &Plan, marks: &[(i8, i8)], keying: Option<Keying>) {
        let (Situation { matrix, position, .. }, size) = (self.situation, (self.cell, self.rows));
        let mut canvas =
            self.board(ui, |ui| line_at(ui, self.display, matrix, plan, size, (self.step, 0.8)));
        let gone = plan.total(self.step, |step| step.cancelled + step.risen);
        meter(&mut canvas, waits(self.rules, &position.garbage), self.floor, self.step, gone);
        for &(x, y) in marks.iter().filter(|_| self.step == 0) {
            let cell = canvas.rect(x.into(), y.into(), 1.0, 1.0).shrink(0.16 * self.cell);
            canvas.outline(cell, 0.12, GOLD);
        }
        drop(canvas);
        let Some((position, placement)) = self.move_of(plan) else { return };
        let keys = presses_in_words(self.rules, &position, placement);
        let (font, width) = (theme::body(12.5), ui.available_width() - 14.0);
        let mut job = egui::text::LayoutJob::simple(keys.clone(), font, TEXT, width);
        (job.wrap.max_rows, job.halign) = (self.key_lines, Align::Center);
        let label = ui.add(egui::Label::new(job).show_tooltip_when_elided(false));
        widgets::tip(label, keying.map_or(keys.clone(), |it| format!("{}\n{keys}", it.note())));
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
    /// adds to those that step both lines. The `words` go above, or in a wide window beside.
    pub fn show(
        mut self,
        ui: &mut Ui,
        words: impl FnOnce(&mut Ui),
        left: impl FnOnce(&mut Ui, &Diagrams<'_>),
        buttons: impl FnOnce(&mut Ui),
    ) {
        let space = ui.available_rect_before_wrap();
        let space = space.shrink2(vec2((space.width() - MOST_WIDTH).max(0.0) / 2.0, 0.0));
        let is_wide = arrange::is_short(ui) || (space.width() >= WIDE && !arrange::is_upright(ui));
        let side_width = (SIDE_SHARE * space.width()).max(260.0);
        let (side, beside) = space.split_left_right_at_x(space.left() + side_width);
        let column = &mut child(ui, "column", if is_wide { side } else { space });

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
        let for_trays = if is_wide && !arrange::is_short(ui) { 104.0 } else { 88.0 };
        let for_words = match is_wide {
            true if arrange::is_short(ui) => (rest.height() - for_trays).max(20.0),
            true => (0.34 * rest.height()).max(150.0),
            false if space.width() < 520.0 => 100.0,
            false => 68.0,
        };
        let (top, rest) = rest.split_top_bottom_at_y(rest.top() + for_words);
        let (middle, below) = rest.split_top_bottom_at_y(rest.top() + for_trays);
        let scrolled = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scrolled.show(&mut child(ui, "words", top), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            words(ui)
        });
        let Self { display, rules, situation, .. } = self;
        let shares = if self.lines.is_some() { 2.0 } else { 1.0 };
        let (area, aside) = match situation.opponent {
            _ if is_wide => (beside.with_min_x(beside.left() + 8.0), below.shrink2(vec2(0.0, 4.0))),
            Some(_) if below.width() >= 440.0 => {
                below.split_left_right_at_fraction(shares / (shares + OPPONENT_SHARE))
            }
            _ => (below, Rect::ZERO),
        };
        let seen = situation.opponent.as_deref().filter(|_| aside.height() >= 120.0);
        seen.inspect(|it| opponent(&mut child(ui, "opponent", aside), display, rules, it));
        self.position(&mut child(ui, "trays", middle.shrink2(vec2(0.0, 2.0))), seen.is_none());
        self.boards(ui, area, left);
    }

    fn position(&self, ui: &mut Ui, tells_of_opponent: bool) {
        let Situation { position, opponent, .. } = self.situation;
        ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
        ui.horizontal(|ui| trays(ui, self.display, position));
        let mut said = garbage_clock(self.rules, &position.garbage);
        if tells_of_opponent && opponent.is_some() {
            said.push((t!("review-opponent-rows", rows = position.opponent_height), MUTED));
        }
        arrange::line(ui, |ui| state(ui, self.situation, said));
    }

    /// The rows that must be in sight at a `step` of the lines: from just under its moves and the
    /// cells of its reason to just over the stack, or to the top-out line if that is near.
    fn rows_in_play(&self, step: usize) -> Range<usize> {
        let (matrix, whole) = (&self.situation.matrix, top_out_row(self.rules) + 2);
        let judgement = self.lines.as_ref().map(|(judgement, _)| *judgement);
        let (mut low, mut high) = (usize::MAX, 0);
        for plan in judgement.into_iter().flat_map(|it| [&it.played, &it.best]) {
            let board = *plan.matrices(matrix)[step.min(plan.steps().len())].board();
            let moved = plan.line.moves.get(step).into_iter().flat_map(|it| it.location.cells());
            let reason = judgement.and_then(|it| it.verdict.reason.as_ref()).filter(|_| step == 0);
            let marks = reason.into_iter().flat_map(|reason| reason.cells.iter().copied());
            let top = (board.height() as usize).saturating_sub(1);
            for y in moved.chain(marks).map(|(_, y)| y.max(0) as usize).chain([top]) {
                (low, high) = (low.min(y), high.max(y + 1));
            }
        }
        if judgement.is_none() {
            (low, high) = (0, matrix.board().height() as usize + 4);
        }
        low.saturating_sub(2)..if high + 6 >= whole { whole.max(high + 1) } else { high + 2 }
    }

    fn boards(&self, ui: &mut Ui, area: Rect, left: impl FnOnce(&mut Ui, &Diagrams<'_>)) {
        let Self { display, rules, situation, .. } = *self;
        let (judgement, step) = self.lines.as_ref().map(|(lines, step)| (*lines, **step)).unzip();
        let width = area.width() / if judgement.is_some() { 2.0 } else { 1.0 };
        let key_lines = if width < 200.0 && area.height() > 400.0 { 3 } else { 2 };
        let under = judgement.map_or(theme::TAP + 10.0, |_| key_lines as f32 * KEYS_LINE);
        let height = (area.height() - TITLE - under).max(1.0);
        let widest = ((width - 10.0) / WIDTH as f32).clamp(4.0, LARGEST_CELL);

        // Every step shows as many rows, so that the cells keep their size.
        let (step, whole) = (step.unwrap_or(0), top_out_row(rules) + 2);
        let steps = judgement.map_or(0, |it| it.played.steps().len().max(it.best.steps().len()));
        let fitting = ((height / widest.min(GOOD_CELL)) as usize).clamp(10, whole);
        let span = (0..=steps).map(|step| self.rows_in_play(step).len()).fold(fitting, usize::max);
        let rows = self.rows_in_play(step).end.max(span);
        let (floor, cell) = (rows - span, (height / span as f32).clamp(4.0, widest));
        let cell = in_whole_pixels(ui, cell);
        let boards = Diagrams { display, rules, situation, cell, rows, floor, step, key_lines };

        let (first, second) = area.split_left_right_at_x(area.left() + width);
        child(ui, "left", first).vertical_centered(|ui| left(ui, &boards));
        if let Some(Judgement { best, .. }) = judgement {
            child(ui, "best", second).vertical_centered(|ui| boards.best(ui, best));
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
