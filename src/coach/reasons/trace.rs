//! What can be read off one line: its boards, holes and clears.

use std::collections::BTreeSet;

use super::{Cell, clear_name};
use crate::bot::Step;
use crate::coach::Plan;
use crate::rules::{Board, Piece};
use crate::sim::Matrix;
use crate::words::Message;

const SHALLOW: u32 = 2;

/// A line with its boards: one before each move, and one after the last.
pub(in crate::coach) struct Trace<'a> {
    pub plan: &'a Plan,
    pub boards: Vec<Board>,
}

impl<'a> Trace<'a> {
    pub fn new(plan: &'a Plan, matrix: &Matrix) -> Self {
        Self { plan, boards: plan.matrices(matrix).iter().map(|matrix| *matrix.board()).collect() }
    }

    pub fn first(&self) -> Step {
        self.plan.steps()[0]
    }

    pub fn last_board(&self) -> &Board {
        &self.boards[self.boards.len() - 1]
    }

    pub fn covers(&self, (x, y): Cell, moves: usize) -> bool {
        self.plan.row_after(y, moves).is_some_and(|y| self.boards[moves].is_covered((x, y)))
    }

    /// Whether the first move leaves no way into a covered cell from either side.
    pub fn is_sealed(&self, (x, y): Cell) -> bool {
        let board = &self.boards[1];
        let is_shut = |y: i8, step: i8| {
            let beside = (1..).map(|away| (x + step * away, y));
            beside.take_while(|&(x, y)| !board.is_solid(x, y)).all(|cell| board.is_covered(cell))
        };
        self.plan.row_after(y, 1).is_none_or(|y| is_shut(y, -1) && is_shut(y, 1))
    }

    /// Whether that is so for any cell that the first move covers.
    pub fn seals(&self) -> bool {
        self.newly_covered().into_iter().any(|cell| self.is_sealed(cell))
    }

    /// The pieces after the first that it takes until a cell of today's board is not covered.
    pub fn pieces_to_open(&self, cell: Cell) -> Option<usize> {
        (1..self.boards.len()).position(|moves| !self.covers(cell, moves))
    }

    /// Whether so little lies over `hole` before the first move that anyone would keep it open.
    pub fn is_shallow(&self, (x, y): Cell) -> bool {
        (self.boards[0].columns[x as usize] >> y).count_ones() <= SHALLOW
    }

    /// The pieces that `better` takes to open `hole`, if this line's first move lands over it and
    /// so takes more than `grace` pieces longer, unless it still digs that row as soon.
    pub fn buries(&self, hole: Cell, better: &Self, grace: usize) -> Option<usize> {
        let at_best = better.pieces_to_open(hole).filter(|_| self.plan.lands_over(hole))?;
        let is_slower = self.pieces_to_open(hole).is_none_or(|pieces| pieces > at_best + grace);
        let dug_after = |line: &Self| {
            (1..line.boards.len()).find(|&moves| line.plan.row_after(hole.1, moves).is_none())
        };
        let is_as_soon =
            dug_after(self).is_some_and(|own| dug_after(better).is_none_or(|it| own <= it));
        (is_slower && !is_as_soon).then_some(at_best)
    }

    /// The cells that the first move covers, and that no later piece slides or spins into.
    pub fn new_holes(&self) -> Vec<Cell> {
        let is_used = |cell: &Cell| {
            (1..self.plan.steps().len())
                .any(|index| self.covers(*cell, index) && self.plan.cells_now(index).contains(cell))
        };
        self.newly_covered().into_iter().filter(|cell| !is_used(cell)).collect()
    }

    /// Where a later piece goes on today's board, unless rows that clear first would cut it apart.
    pub fn slot_now(&self, index: usize) -> Vec<Cell> {
        let cells = self.plan.cells_now(index);
        let rows = BTreeSet::from_iter(cells.iter().map(|&(_, y)| y));
        let is_whole = rows.iter().skip(1).all(|y| rows.contains(&(y - 1)));
        if is_whole { cells } else { Vec::new() }
    }

    pub fn newly_covered(&self) -> Vec<Cell> {
        let below = |(x, top): Cell| (0..top).map(move |y| (x, y));
        let mut cells: Vec<_> = self.plan.cells_now(0).into_iter().flat_map(below).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| !self.covers(cell, 0) && self.covers(cell, 1));
        cells
    }

    /// Whether its first move covers a cell, and that of `other` none.
    pub fn alone_covers(&self, other: &Self) -> bool {
        !self.newly_covered().is_empty() && other.newly_covered().is_empty()
    }

    /// The first move that is of a kind, with its clear in words.
    pub fn find(&self, is_wanted: impl Fn(Piece, &Step) -> bool) -> Option<(usize, Message)> {
        let mut moves = self.plan.line.moves.iter().zip(self.plan.steps()).enumerate();
        moves.find_map(|(index, (placement, step))| {
            let piece = placement.location.piece;
            is_wanted(piece, step).then(|| (index, clear_name(piece, step.clear)))
        })
    }

    pub fn combo(&self) -> usize {
        self.plan.steps().iter().take_while(|step| step.clear.lines > 0).count()
    }

    pub fn longest_combo(&self) -> usize {
        let runs = self.plan.steps().split(|step| step.clear.lines == 0);
        runs.map(<[Step]>::len).fold(0, usize::max)
    }
}
