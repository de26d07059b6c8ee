//! What the bot or the solver says of the sandbox's position.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::page;
use crate::app::view::{diagram, numbered_moves, play_through};
use crate::coach::{Judge, Plan, Situation, fumen_of, fumen_of_lines};
use crate::pilot::presses_in_words;
use crate::platform::Outlet;
use crate::rules::{Board, PieceSet, Placement, Ruleset};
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
        let situation = Situation::at(start, rules)
            .ok_or("The bot needs a piece in the queue, with room to spawn.")?;
        let question = (Judge::new(rules.clone()), situation.position.clone());
        let work = Background::ask(question, |(judge, position), outlet| {
            outlet.send(judge.best(&position))
        });
        Ok(Self { start: start.clone(), time: 0.0, work: Work::Line(Box::new(situation), work) })
    }

    pub fn clears(start: &StartPosition, rules: &Ruleset) -> Result<Self, String> {
        let task = Task::new(Board::from_rows(&start.rows), start.hold, &start.queue);
        if task.board.height() > MAX_ROWS {
            return Err(format!("The solver takes boards of up to {MAX_ROWS} rows."));
        }
        let work = Background::start((rules.clone(), task), solve, Clears::hear);
        Ok(Self { start: start.clone(), time: 0.0, work: Work::Clears(work, 0) })
    }

    pub fn is_animating(&self) -> bool {
        self.time < LOOP_SECONDS || matches!(&self.work, Work::Clears(work, _) if work.is_running())
    }

    pub fn show(&mut self, ui: &mut Ui, uses: &mut Uses) {
        match &mut self.work {
            Work::Line(situation, work) => {
                let Some(plan) = &*work.read() else { return };
                let room = ui.available_size() - vec2(0.0, 60.0);
                ui.allocate_ui(room, |ui| line(ui, uses, situation, plan, self.time));
                if ui.button("Copy its line").clicked() {
                    page::copy_fumen(ui, uses.toasts, fumen_of(situation, Some(plan)));
                }
            }
            Work::Clears(work, shown) => {
                section(ui, "Perfect clears");
                let clears = work.read();
                if !clears.found.is_empty() {
                    list(ui, uses, &self.start, &clears.found, shown);
                } else if let Some((orders, chance)) = clears.chance {
                    odds(ui, orders, chance);
                } else if clears.is_complete {
                    ui.label("There is none with these pieces.");
                }
                if work.is_running() {
                    ui.horizontal(|ui| {
                        ui.spinner();
                        ui.button("Stop").clicked().then(|| work.cancel());
                    });
                } else if !clears.is_complete {
                    note(ui, "Stopped before the end.");
                }
            }
        }
    }
}

/// A plan in motion, with the keys of its first move.
fn line(ui: &mut Ui, uses: &Uses, situation: &Situation, plan: &Plan, time: f32) {
    section(ui, "The bot's line");
    let rows = (situation.matrix.board().height() as usize + 10).clamp(14, 23);
    let cell =
        ((ui.available_height() - 48.0) / rows as f32).min((ui.available_width() - 12.0) / 10.0);
    play_through(ui, &uses.settings.display, &situation.matrix, plan, cell.max(6.0), rows, time);
    let keys = presses_in_words(&uses.settings.game.rules, &situation.position, plan.first());
    ui.label(RichText::new(format!("Marked piece: {keys}")).size(13.5));
}

fn list(
    ui: &mut Ui,
    uses: &mut Uses,
    start: &StartPosition,
    found: &[Vec<Placement>],
    shown: &mut usize,
) {
    let (matrix, cell) = (Matrix::from_rows(&start.rows), (ui.available_width() / 10.0).floor());
    let mut canvas = diagram(ui, &uses.settings.display, &matrix, cell, MAX_ROWS as usize);
    numbered_moves(&mut canvas, *matrix.board(), &found[*shown]);
    drop(canvas);
    ui.horizontal(|ui| {
        for (label, step) in [("◀", found.len() - 1), ("▶", 1)] {
            if ui.button(label).clicked() {
                *shown = (*shown + step) % found.len();
            }
        }
        let more = if found.len() == MAX_CLEARS { " or more" } else { "" };
        ui.label(format!("{} of {}{more}", *shown + 1, found.len()));
    });
    if ui.button("Copy them as a fumen").clicked() {
        page::copy_fumen(ui, uses.toasts, fumen_of_lines(start, found));
    }
}

fn odds(ui: &mut Ui, orders: Orders, chance: Chance) {
    if orders.count() > Orders::MAX {
        ui.label(format!("A clear needs {} pieces more than the queue has: too many to try every order. Add some to the queue.", orders.unknown));
    } else if chance.orders < orders.count() {
        let words = format!("{} of {} orders tried", chance.orders, orders.count());
        widgets::progress(ui, chance.orders as f32 / orders.count() as f32, words);
    } else {
        widgets::title(ui, format!("{:.2}%", chance.share() * 100.0), 40.0);
        ui.label(format!(
            "With {} more pieces from a fresh bag, {} of {} orders clear within {} rows.",
            orders.unknown, chance.solved, chance.orders, orders.rows
        ));
    }
}
