//! What the bot or the solver says of the sandbox's position.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::page;
use crate::app::screens::tiles::icon;
use crate::app::view::{diagram, numbered_moves, play_through};
use crate::coach::{Judge, Plan, Situation, fumen_of, fumen_of_lines};
use crate::pilot::presses_in_words;
use crate::platform::Outlet;
use crate::rules::{Board, PieceSet, Placement, Ruleset, WIDTH};
use crate::sim::{Matrix, StartPosition};
use crate::solver::{Chance, Effort, MAX_ROWS, Orders, Solver, Task};

const MAX_CLEARS: usize = 50;
const ORDERS_A_REPORT: u64 = 64;
/// A line left alone plays for this long, and then lets the window sleep.
const LOOP_SECONDS: f32 = 30.0;

#[derive(Default)]
struct Clears {
    found: Vec<Vec<Placement>>,
    /// Where the queue is too short: the orders of the rest, and the count so far.
    chance: Option<(Orders, Chance)>,
    is_complete: bool,
}

enum Work {
    Line(Box<Situation>, Background<Option<Plan>>),
    /// With the one on show.
    Clears(Background<Clears>, usize),
}

pub struct Answer {
    pub start: StartPosition,
    pub time: f32,
    work: Work,
}

#[derive(Serialize, Deserialize)]
enum SolverNews {
    Clear(Vec<Placement>),
    Chance(Orders, Chance),
    Complete,
}

impl Clears {
    fn hear(&mut self, news: SolverNews) {
        match news {
            SolverNews::Clear(clear) => self.found.push(clear),
            SolverNews::Chance(orders, so_far) => self.chance = Some((orders, so_far)),
            SolverNews::Complete => self.is_complete = true,
        }
    }
}

/// `None` if it was stopped.
fn search(rules: &Ruleset, task: &Task, outlet: &Outlet<SolverNews>) -> Option<()> {
    let (mut solver, mut found) = (Solver::new(rules), 0);
    let effort = &mut Effort::until(outlet.cancel);
    let report = |clear| {
        outlet.send(SolverNews::Clear(clear));
        found += 1;
        if found < MAX_CLEARS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    solver.each(task, MAX_ROWS, effort, report).ok()?;
    let orders =
        Orders::usual_rows(&task.board).map(|rows| solver.orders(task, PieceSet::FULL, rows));
    if let Some(orders) = orders.filter(|orders| orders.unknown > 0 && found == 0) {
        let count = |so_far: Chance| {
            if so_far.orders.is_multiple_of(ORDERS_A_REPORT) || so_far.orders == orders.count() {
                outlet.send(SolverNews::Chance(orders, so_far));
            }
        };
        count(Chance::default());
        if orders.count() <= Orders::MAX {
            solver.chance(task, orders, effort, count).ok()?;
        }
    }
    Some(())
}

fn solve((rules, task): (Ruleset, Task), outlet: &Outlet<SolverNews>) {
    if search(&rules, &task, outlet).is_some() {
        outlet.send(SolverNews::Complete);
    }
}

impl Answer {
    pub fn line(start: &StartPosition, rules: &Ruleset) -> Result<Self, &'static str> {
        let situation = Situation::at(start, rules).ok_or(t!("sandbox-needs-piece"))?;
        let question = (Judge::new(rules.clone()), situation.position.clone());
        let work = Background::ask(question, |(judge, position), outlet| {
            outlet.send(judge.best(&position))
        });
        Ok(Self { start: start.clone(), time: 0.0, work: Work::Line(Box::new(situation), work) })
    }

    pub fn clears(start: &StartPosition, rules: &Ruleset) -> Result<Self, String> {
        let task = Task::new(Board::from_rows(&start.rows), start.hold, &start.queue);
        if task.board.height() > MAX_ROWS {
            return Err(t!("sandbox-too-high", rows = MAX_ROWS));
        }
        let work = Background::start((rules.clone(), task), solve, Clears::hear);
        Ok(Self { start: start.clone(), time: 0.0, work: Work::Clears(work, 0) })
    }

    pub fn is_animating(&self) -> bool {
        self.time < LOOP_SECONDS
            || match &self.work {
                Work::Line(_, work) => work.is_running(),
                Work::Clears(work, _) => work.is_running(),
            }
    }

    pub fn title(&self) -> &'static str {
        match self.work {
            Work::Line(..) => t!("sandbox-line"),
            Work::Clears(..) => t!("sandbox-clears"),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, uses: &mut Uses) {
        match &mut self.work {
            Work::Line(situation, work) => match (work.is_running(), &*work.read()) {
                (_, Some(plan)) => line(ui, uses, situation, plan, self.time),
                (true, None) => widgets::progress(ui, None, t!("review-judging")),
                (false, None) => drop(ui.label(t!("review-no-way-out"))),
            },
            Work::Clears(work, shown) => {
                let (is_running, clears) = (work.is_running(), work.read());
                let state = |ui: &mut Ui| {
                    if is_running {
                        if clears.chance.is_none() {
                            widgets::progress(ui, None, t!("sandbox-searching"));
                        }
                        ui.button(t!("sandbox-stop")).clicked().then(|| work.cancel());
                    } else if clears.is_complete {
                        widgets::done(ui, t!("sandbox-searched"));
                    } else {
                        note(ui, t!("sandbox-stopped"));
                    }
                };
                if !clears.found.is_empty() {
                    return list(ui, uses, &self.start, &clears.found, shown, state);
                } else if let Some((orders, chance)) = clears.chance {
                    odds(ui, orders, chance);
                } else if clears.is_complete {
                    ui.label(t!("sandbox-no-clear"));
                }
                state(ui);
            }
        }
    }
}

/// A board of `rows`, and the `rest` below it, or beside it where the room is wider than high.
fn board_and(
    ui: &mut Ui,
    rows: usize,
    board: impl FnOnce(&mut Ui, f32),
    rest: impl FnOnce(&mut Ui),
) {
    let room = ui.available_size();
    let is_beside = room.x > room.y;
    let for_board = if is_beside { room * vec2(0.5, 1.0) } else { room - vec2(4.0, 110.0) };
    let cell = (for_board / vec2(WIDTH as f32, rows as f32)).min_elem().floor().clamp(4.0, 36.0);
    let layout = if is_beside { Layout::left_to_right } else { Layout::top_down };
    ui.with_layout(layout(Align::Min), |ui| {
        board(ui, cell);
        ui.vertical(|ui| widgets::scroll(ui, "rest", rest));
    });
}

/// A plan in motion, with the keys of its first move.
fn line(ui: &mut Ui, uses: &mut Uses, situation: &Situation, plan: &Plan, time: f32) {
    let rows = (situation.matrix.board().height() as usize + 10).clamp(14, 23);
    let Settings { display, game, .. } = uses.settings;
    let board =
        |ui: &mut Ui, cell| play_through(ui, display, &situation.matrix, plan, cell, rows, time);
    board_and(ui, rows, board, |ui| {
        let keys = presses_in_words(&game.rules, &situation.position, plan.first());
        ui.label(RichText::new(t!("sandbox-marked", keys = keys)).size(13.5));
        if ui.button(t!("sandbox-copy-line")).clicked() {
            page::copy_fumen(ui, uses.toasts, fumen_of(situation, Some(plan)));
        }
    });
}

fn list(
    ui: &mut Ui,
    uses: &mut Uses,
    start: &StartPosition,
    found: &[Vec<Placement>],
    shown: &mut usize,
    state: impl FnOnce(&mut Ui),
) {
    let (matrix, rows, moves) = (Matrix::from_rows(&start.rows), MAX_ROWS as usize, &found[*shown]);
    let board = |ui: &mut Ui, cell| {
        let mut canvas = diagram(ui, &uses.settings.display, &matrix, cell, rows);
        numbered_moves(&mut canvas, *matrix.board(), moves);
    };
    board_and(ui, rows, board, |ui| {
        let count = found.len();
        ui.horizontal(|ui| {
            let back = ("◀", t!("sandbox-clear-before"), count - 1);
            for (sign, name, step) in [back, ("▶", t!("sandbox-clear-after"), 1)] {
                if icon(ui, sign, name).clicked() {
                    *shown = (*shown + step) % count;
                }
            }
            let place = if count == MAX_CLEARS { "sandbox-nth-of-many" } else { "sandbox-nth" };
            widgets::cut(ui, t!(place, number = *shown + 1, count = count));
        });
        if ui.button(t!("sandbox-copy-clears")).clicked() {
            page::copy_fumen(ui, uses.toasts, fumen_of_lines(start, found));
        }
        state(ui);
    });
}

fn odds(ui: &mut Ui, orders: Orders, chance: Chance) {
    let (count, all) = (orders.unknown, orders.count());
    if all > Orders::MAX {
        ui.label(t!("sandbox-too-many-orders", count = count));
    } else if chance.orders < all {
        let words = t!("sandbox-orders-tried", tried = chance.orders, all = all);
        widgets::progress(ui, chance.orders as f32 / all as f32, words);
    } else {
        widgets::title(ui, format!("{:.2}%", chance.share() * 100.0), 40.0);
        let (solved, rows) = (chance.solved, orders.rows);
        ui.label(t!("sandbox-chance", count = count, solved = solved, all = all, rows = rows));
    }
}
