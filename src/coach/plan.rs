//! A line of the bot's, and what becomes of the board along it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Keying, Situation};
use crate::bot::{Brain, Explanation, Line, Position, Step, explain};
use crate::rules::{HEIGHT, Placement, Ruleset, Spin, WIDTH};
use crate::sim::Matrix;

/// A player can be asked to see so many pieces ahead.
pub(super) const IN_SIGHT: usize = 4;
/// In half lines of attack, what a live back-to-back chain is worth.
const CHAIN_WORTH: i64 = 3;
/// Fewer lines are as often taken on purpose.
const LEAST_CANCEL: u32 = 2;

/// Where row `y` falls to when the rows `cleared` go, unless it is one of them or off the board.
pub(super) fn row_after_clear(y: i8, cleared: u64) -> Option<i8> {
    let stays = (y as usize) < HEIGHT && cleared >> y & 1 == 0;
    stays.then(|| y - (cleared & ((1 << y) - 1)).count_ones() as i8)
}

/// A line, with what it comes to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub line: Line,
    pub explanation: Explanation,
}

impl Plan {
    pub fn new(rules: &Ruleset, position: &Position, brain: &Brain, line: Line) -> Self {
        Self { explanation: explain(rules, position, brain, &line), line }
    }

    pub fn first(&self) -> Placement {
        self.line.moves[0]
    }

    pub fn steps(&self) -> &[Step] {
        &self.explanation.steps
    }

    /// The sum of `figure` over the first `moves` moves.
    pub fn total(&self, moves: usize, figure: impl Fn(&Step) -> u32) -> u32 {
        self.steps().iter().take(moves).map(figure).sum()
    }

    /// Where row `y` is after `moves` moves, unless it has cleared.
    pub fn row_after(&self, y: i8, moves: usize) -> Option<i8> {
        self.steps().iter().take(moves).try_fold(y, |y, step| {
            row_after_clear(y, step.rows)?.checked_add(step.risen.try_into().ok()?)
        })
    }

    /// The cells of a later move, on the board as it is before the first.
    pub fn cells_now(&self, index: usize) -> Vec<(i8, i8)> {
        let now = |later| (0..HEIGHT as i8).find(|&y| self.row_after(y, index) == Some(later));
        let cells = self.line.moves[index].location.cells();
        cells.into_iter().filter_map(|(x, y)| Some((x, now(y)?))).collect()
    }

    /// Whether it has more cells covered than `matrix`, from its first move to its last.
    pub(super) fn leaves_a_hole(&self, matrix: &Matrix) -> bool {
        let covered = |matrix: &Matrix| matrix.board().covered(0..WIDTH);
        self.matrices(matrix)[1..].iter().all(|later| covered(later) > covered(matrix))
    }

    /// Whether one of its first `moves` moves is a clear that ends a back-to-back chain.
    pub(super) fn burns_within(&self, moves: usize) -> bool {
        self.steps().iter().take(moves).any(|it| it.clear.lines > 0 && !it.clear.is_difficult())
    }

    /// Whether its first move ends a chain that `other` keeps for as long as it is in sight.
    pub(super) fn breaks_chain(&self, other: &Self, situation: &Situation) -> bool {
        situation.position.chain.back_to_back > 0
            && self.burns_within(1)
            && !other.burns_within(IN_SIGHT)
    }

    /// Whether its first move leaves a cell of its own somewhere above `cell`.
    pub(super) fn lands_over(&self, (column, row): (i8, i8)) -> bool {
        let is_over = |&(x, y): &(i8, i8)| x == column && y > row && self.row_after(y, 1).is_some();
        self.cells_now(0).iter().any(is_over)
    }

    /// Whether its first move is the roof of a spin that it goes on to make.
    pub(super) fn roofs_a_spin(&self) -> bool {
        let roof = self.cells_now(0);
        let is_under = |&(x, y): &(i8, i8)| roof.iter().any(|cell| cell.0 == x && cell.1 > y);
        self.steps().iter().enumerate().skip(1).any(|(index, step)| {
            let is_spin = step.clear.lines > 0 && step.clear.spin == Spin::Full;
            is_spin && self.cells_now(index).iter().any(is_under)
        })
    }

    /// The matrix before each move, starting from `matrix`, and after the last.
    pub fn matrices(&self, matrix: &Matrix) -> Vec<Matrix> {
        let mut matrices = vec![matrix.clone()];
        let mut matrix = matrix.clone();
        for (placement, step) in self.line.moves.iter().zip(self.steps()) {
            matrix.place(placement.location);
            matrix.remove_rows(step.rows, placement.spin);
            for _ in 0..step.risen.min(HEIGHT as u32) {
                matrix.raise(None);
            }
            matrices.push(matrix.clone());
        }
        matrices
    }

    /// The position in which its move at `step` is made, as far as the keys depend on it.
    pub fn position_at(&self, step: usize, situation: &Situation) -> Position {
        let piece = self.line.moves[step].location.piece;
        match step {
            0 => situation.position.clone(),
            _ => Position::new(self.matrices(&situation.matrix)[step].stack(), piece, &[]),
        }
    }

    /// Whether it takes only drops, ordinary T-spins and one tuck.
    pub(super) fn is_easy(&self, rules: &Ruleset, situation: &Situation) -> bool {
        let keying = |(step, &goal)| Keying::of(rules, &self.position_at(step, situation), goal);
        let hard = Vec::from_iter(self.line.moves.iter().enumerate().filter_map(keying));
        matches!(hard[..], [] | [Keying::Tuck])
    }

    /// What anyone who steps through it can count, in half lines. Height counts for less than attack
    /// and digging, because any plain clear brings it down. A surge is worth as much kept as sent.
    pub(super) fn balance(&self, situation: &Situation) -> i64 {
        self.balance_after(usize::MAX, situation)
    }

    /// The same for its first `moves` moves.
    pub(super) fn balance_after(&self, moves: usize, situation: &Situation) -> i64 {
        let moves = moves.min(self.steps().len());
        let height = self.matrices(&situation.matrix)[moves].board().height();
        let lines =
            self.total(moves, |it| it.attack.lines.saturating_add(it.clear.garbage_rows.into()));
        let last_clear = self.steps()[..moves].iter().rfind(|step| step.clear.lines > 0);
        let had_chain = situation.position.chain.back_to_back > 0;
        let has_chain = last_clear.map_or(had_chain, |it| it.clear.is_difficult());
        2 * i64::from(lines) + CHAIN_WORTH * i64::from(has_chain)
            - i64::from(height)
            - i64::from(self.total(moves, |step| step.risen))
    }

    /// The rows of garbage that it takes.
    fn risen(&self) -> u32 {
        self.total(usize::MAX, |step| step.risen)
    }

    /// Whether it makes the first move of `other` too, only later, and takes no less garbage for that.
    pub(super) fn only_reorders(&self, other: &Self) -> bool {
        let cells = |plan: &Self, index| BTreeSet::from_iter(plan.cells_now(index));
        self.risen() >= other.risen()
            && (1..self.steps().len()).any(|index| cells(self, index) == cells(other, 0))
    }

    /// Whether it cancels at once garbage that `other` lets rise at once, and takes that much less.
    pub(super) fn cancels_what_rises_on(&self, other: &Self) -> bool {
        let cancelled = self.total(1, |step| step.cancelled);
        let spared = cancelled.min(other.total(1, |step| step.risen));
        spared.min(other.risen().saturating_sub(self.risen())) >= LEAST_CANCEL
    }

    /// In its balance less the cells that it leaves covered.
    pub(super) fn keeps_up_with(&self, other: &Self, situation: &Situation) -> bool {
        let worth = |plan: &Self| {
            let last = plan.matrices(&situation.matrix).pop();
            plan.balance(situation) - i64::from(last.map_or(0, |it| it.board().covered(0..WIDTH)))
        };
        worth(self) >= worth(other)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::bot::{Level, Searcher, Style};
    use crate::rules::Orientation::{self, North, South};
    use crate::rules::{Location, Piece};
    use crate::sim::StartPosition;

    /// With the column and row of its centre. A T is spun in.
    pub type Move = (Piece, Orientation, i8, i8);

    pub fn plan_on(rows: &[&str], moves: &[Move]) -> (Situation, Plan) {
        let (rules, brain) = (Ruleset::default(), Brain::new(Style::TSpin.profile(), Level::MAX));
        let rows = rows.iter().map(|&row| row.to_owned()).collect();
        // One more, for the hold that is still empty.
        let queue = moves.iter().map(|it| it.0).chain([Piece::L]).collect();
        let start = StartPosition { rows, queue, ..StartPosition::default() };
        let situation = Situation::at(&start, &rules).unwrap();
        let position = &situation.position;
        let mut line = Searcher::new(rules.clone()).think(position, &brain).lines.remove(0);
        line.moves = Vec::from_iter(moves.iter().map(|&(piece, orientation, x, y)| {
            let spin = if piece == Piece::T { Spin::Full } else { Spin::None };
            Placement { location: Location { piece, orientation, x, y }, spin }
        }));
        let plan = Plan::new(&rules, position, &brain, line);
        (situation, plan)
    }

    /// The board has a slot that lacks its roof.
    fn plan(moves: &[Move]) -> Plan {
        plan_on(&["LL...LLLLL", "LLL.LLLLLL"], moves).1
    }

    const ROOF: Move = (Piece::O, North, 1, 2);
    const ASIDE: Move = (Piece::I, North, 7, 2);
    const SPIN: Move = (Piece::T, South, 3, 1);

    #[test]
    fn a_move_is_a_roof_only_over_a_spin_that_is_made() {
        assert!(plan(&[ROOF, ASIDE, SPIN]).roofs_a_spin());
        assert!(!plan(&[ASIDE, ROOF, SPIN]).roofs_a_spin());
        assert!(!plan(&[ROOF, ASIDE]).roofs_a_spin());
    }

    #[test]
    fn a_line_only_reorders_another_if_it_makes_that_first_move_later() {
        let played = plan(&[ROOF, ASIDE]);
        assert!(plan(&[ASIDE, ROOF]).only_reorders(&played));
        assert!(!plan(&[ASIDE, (Piece::O, North, 0, 2)]).only_reorders(&played));
    }
}
