//! `sparmino solve`.

use std::ops::ControlFlow;
use std::time::Duration;

use clap::value_parser;
use indicatif::ProgressBar;
use serde_json::json;

use super::output::{
    CommandResult, Failure, interrupt_flag, progress_bar, remark, say, say_json, unless_interrupted,
};
use super::position::{FumenPosition, NO_PIECES};
use crate::coach::fumen_of_lines;
use crate::config::ruleset_named;
use crate::rules::{Board, Piece, PieceSet, Placement};
use crate::sim::StartPosition;
use crate::solver::{Effort, MAX_ROWS, Orders, Solver, Task};

/// At 15 pages each, they still fit in one fumen.
const MAX_LISTED: i64 = 600;
const MAX_QUEUE: usize = 100;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    position: FumenPosition,
    /// The piece in hold [default: the fumen's own]
    #[arg(long, value_name = "PIECE")]
    hold: Option<char>,
    /// The most rows to clear [default: 6; with --chance 4, or what the board needs]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_ROWS)))]
    rows: Option<u32>,
    /// The most solutions to list
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_LISTED))]
    limit: u32,
    /// Give the share of the bag's orders that solve, after the pieces of the queue
    #[arg(long)]
    chance: bool,
    /// What is left in the bag after the queue [default: a whole bag]
    #[arg(long, value_name = "PIECES", requires = "chance")]
    bag: Option<String>,
    #[arg(long, default_value = "toj", value_name = "NAME|FILE")]
    rules: String,
    #[arg(long)]
    json: bool,
}

impl Options {
    fn start(&self) -> Result<StartPosition, String> {
        let mut start = self.position.read()?;
        if let Some(letter) = self.hold {
            let unknown = format!("--hold: {letter:?} is not one of I O T L J S Z");
            start.hold = Some(Piece::from_letter(letter).ok_or(unknown)?);
        }
        let (height, pieces) = (Board::from_rows(&start.rows).height(), start.queue.len());
        if height > MAX_ROWS {
            Err(format!("the board is {height} rows high, past the limit of {MAX_ROWS}"))
        } else if pieces > MAX_QUEUE {
            Err(format!("--queue: {pieces} pieces are past the limit of {MAX_QUEUE}"))
        } else {
            Ok(start)
        }
    }

    fn bag(&self) -> Result<PieceSet, String> {
        let Some(letters) = &self.bag else { return Ok(PieceSet::FULL) };
        let pieces = Piece::parse_queue(letters).map_err(|cause| format!("--bag: {cause}"))?;
        let bag: PieceSet = pieces.iter().copied().collect();
        if pieces.is_empty() || bag.iter().count() != pieces.len() {
            return Err("--bag: a bag holds one to seven pieces, each of them once".to_owned());
        }
        Ok(bag)
    }
}

pub fn run(options: &Options) -> CommandResult {
    let mut solver = Solver::new(&ruleset_named(&options.rules)?);
    let start = options.start()?;
    let task = Task::new(Board::from_rows(&start.rows), start.hold, &start.queue);
    if options.chance {
        return chance(options, &mut solver, &task);
    }
    if task.queue.is_empty() && task.hold.is_none() {
        return Err(NO_PIECES.into());
    }
    let spinner = ProgressBar::new_spinner().with_message("searching; Ctrl-C stops");
    spinner.enable_steady_tick(Duration::from_millis(200));
    let (rows, mut solutions) = (options.rows.unwrap_or(MAX_ROWS), Vec::new());
    let searched = solver.each(&task, rows, &mut Effort::until(interrupt_flag()), |solution| {
        solutions.push(solution);
        spinner.set_message(format!("{} found; Ctrl-C stops", solutions.len()));
        if solutions.len() < options.limit as usize {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    spinner.finish_and_clear();
    let complete = searched.is_ok() && solutions.len() < options.limit as usize;
    report(options, &start, &solutions, complete)?;
    unless_interrupted()
}

fn report(
    options: &Options,
    start: &StartPosition,
    solutions: &[Vec<Placement>],
    complete: bool,
) -> CommandResult {
    let fumen = fumen_of_lines(start, solutions).ok();
    if options.json {
        return say_json(&json!({ "solutions": solutions, "complete": complete, "fumen": fumen }));
    }
    for (solution, number) in solutions.iter().zip(1..) {
        let steps: Vec<String> = solution.iter().map(|step| step.location.to_string()).collect();
        say!("{number}. {}", steps.join(", "))?;
    }
    if solutions.len() == options.limit as usize {
        remark("There may be more; --limit lists them.");
    }
    match fumen {
        Some(fumen) => say!("{fumen}"),
        None if complete => say!("No perfect clear"),
        None => Ok(()),
    }
}

fn chance(options: &Options, solver: &mut Solver, task: &Task) -> CommandResult {
    let rows = options.rows.or_else(|| Orders::usual_rows(&task.board)).unwrap_or(MAX_ROWS);
    let orders = solver.orders(task, options.bag()?, rows);
    if orders.count() > Orders::MAX {
        return Err(Failure::from(format!(
            "{} unknown pieces have {} orders, past the limit of {}; name more of them with --queue, or lower --rows",
            orders.unknown,
            orders.count(),
            Orders::MAX
        )));
    }
    let bar = progress_bar(orders.count());
    let chance = solver.chance(task, orders, &mut Effort::until(interrupt_flag()), |so_far| {
        bar.set_position(so_far.orders)
    });
    bar.finish_and_clear();
    let chance = chance.map_err(|_| Failure::Interrupted)?;
    if options.json {
        return say_json(
            &json!({ "chance": chance.share(), "solved": chance.solved, "orders": chance.orders, "rows": rows }),
        );
    }
    let percent = chance.share() * 100.0;
    say!("{} of {} orders clear within {rows} rows: {percent:.2}%", chance.solved, chance.orders)
}
