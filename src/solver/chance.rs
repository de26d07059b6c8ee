//! The share of the bag's orders that give a clear.

use serde::{Deserialize, Serialize};

use super::{Effort, MAX_ROWS, Solver, Stopped, Task, clear_sizes};
use crate::rules::{Board, PieceSet};

/// The usual height of a perfect clear.
const USUAL_ROWS: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    pub solved: u64,
    pub orders: u64,
}

impl Chance {
    pub fn share(self) -> f64 {
        self.solved as f64 / self.orders.max(1) as f64
    }
}

/// The ways in which the bag can deal the pieces that a clear needs beyond the known ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    pub rows: u32,
    pub unknown: usize,
    /// What is left of the present bag. Whole bags follow it.
    bag: PieceSet,
}

impl Orders {
    /// Two pieces past a whole bag.
    pub const MAX: u64 = 5040 * 42;

    /// The highest clear of up to four rows, or else the lowest that there can be.
    pub fn usual_rows(board: &Board) -> Option<u32> {
        let highest = clear_sizes(board, USUAL_ROWS).last();
        highest.or_else(|| clear_sizes(board, MAX_ROWS).next()).map(|(rows, _)| rows)
    }

    pub fn count(self) -> u64 {
        let mut bag = self.bag;
        let choices = (0..self.unknown).map(|_| {
            let left = bag.iter().count() as u64;
            bag = bag.iter().next().map_or(PieceSet::FULL, |piece| bag.after_dealing(piece));
            left
        });
        choices.fold(1, u64::saturating_mul)
    }
}

impl Solver {
    /// For clears of at most `rows` rows. Where there is hold, it takes one piece more.
    pub fn orders(&self, task: &Task, bag: PieceSet, rows: u32) -> Orders {
        let spare = usize::from(self.rules.hold);
        let wanted = clear_sizes(&task.board, rows).last().map_or(0, |(_, pieces)| pieces + spare);
        let known = task.queue.len() + usize::from(task.hold.is_some()) * spare;
        Orders { rows, unknown: wanted.saturating_sub(known), bag }
    }

    /// Tries each order as if it were all in sight, and reports the count so far after each.
    pub fn chance(
        &mut self,
        task: &Task,
        orders: Orders,
        effort: &mut Effort<'_>,
        mut progress: impl FnMut(Chance),
    ) -> Result<Chance, Stopped> {
        let mut chance = Chance::default();
        self.deal(&mut task.clone(), orders, effort, &mut |solved| {
            chance.solved += u64::from(solved);
            chance.orders += 1;
            progress(chance);
        })?;
        Ok(chance)
    }

    fn deal(
        &mut self,
        task: &mut Task,
        orders: Orders,
        effort: &mut Effort<'_>,
        count: &mut dyn FnMut(bool),
    ) -> Result<(), Stopped> {
        let Some(unknown) = orders.unknown.checked_sub(1) else {
            effort.spend()?;
            count(self.can_clear(task, orders.rows, effort)?);
            return Ok(());
        };
        for piece in orders.bag.iter() {
            task.queue.push(piece);
            let bag = orders.bag.after_dealing(piece);
            self.deal(task, Orders { unknown, bag, ..orders }, effort, count)?;
            task.queue.pop();
        }
        Ok(())
    }
}
