//! The plain faults of stacking, which show on the board as soon as the piece is down.

use super::trace::Trace;
use super::{Case, IN_SIGHT, blame};
use crate::bot::Step;
use crate::coach::{Fault, Reason};
use crate::rules::{Piece, WIDTH};
use crate::words::msg;

/// A gap one wide takes an I from this depth on.
const SHAFT_DEPTH: u32 = 3;
/// A tower stands so many rows over the middling column.
const TOWER: u32 = 4;
/// The rows of steps by which one surface is plainly rougher than another.
const ROUGHER: u32 = 3;

/// Of each column after the first move.
fn heights(line: &Trace<'_>) -> [u32; WIDTH] {
    std::array::from_fn(|x| line.boards[1].column_height(x))
}

/// The columns that only an I fills, the deepest last.
fn shafts(heights: [u32; WIDTH]) -> Vec<usize> {
    let depth = |x: usize| {
        let walls = [x.wrapping_sub(1), x + 1].into_iter().filter_map(|x| heights.get(x));
        walls.fold(u32::MAX, |least, wall| least.min(wall.saturating_sub(heights[x])))
    };
    let mut shafts = Vec::from_iter((0..WIDTH).filter(|&x| depth(x) >= SHAFT_DEPTH));
    shafts.sort_by_key(|&x| depth(x));
    shafts
}

/// The steps between columns, but for those of the lowest, which is the well.
fn roughness(heights: [u32; WIDTH]) -> u32 {
    let mut heights = heights.to_vec();
    heights.remove((0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0));
    heights.windows(2).map(|two| two[0].abs_diff(two[1])).sum()
}

impl Case<'_> {
    /// A plain clear that sends nothing, where the better move builds.
    pub(super) fn burn(&self) -> Option<Reason> {
        let is_idle = |_, step: &Step| {
            step.clear.lines > 0 && step.attack.total() == 0 && !step.clear.is_difficult()
        };
        let [own, best] = [&self.played, &self.best].map(|line| line.find(is_idle));
        let (_, name) = own.filter(|&(index, _)| index == 0)?;
        let builds = self.best.first().clear.lines == 0;
        (builds && best.is_none_or(|(index, _)| index >= IN_SIGHT)).then_some(())?;
        blame(Fault::Stacking, msg!("reason-burn").with("clear", name), Vec::new())
    }

    /// One such gap is the well.
    pub(super) fn shaft(&self) -> Option<Reason> {
        let [own, best] = [&self.played, &self.best].map(|line| shafts(heights(line)));
        (own.len() > best.len().max(1)).then_some(())?;
        let way_down = self.situation.garbage_hole().map(|(x, _)| x);
        let x = own.into_iter().find(|&x| !best.contains(&x) && way_down != Some(x as i8))?;
        let floor = self.played.boards[0].column_height(x) as i8;
        let cells = (0..SHAFT_DEPTH as i8).map(|y| (x as i8, floor + y)).collect();
        blame(Fault::Stacking, msg!("reason-shaft", column = x + 1), cells)
    }

    pub(super) fn tower(&self) -> Option<Reason> {
        let [mut own, best] = [&self.played, &self.best].map(heights);
        let cells = self.played.plan.cells_now(0).into_iter().map(|(x, _)| x as usize);
        let x = cells.max_by_key(|&x| own[x])?;
        let top = own[x];
        own.sort_unstable();
        let rows = top.saturating_sub(own[WIDTH / 2]);
        (rows >= TOWER && best.iter().all(|&height| height < top)).then_some(())?;
        blame(Fault::Stacking, msg!("reason-tower", column = x + 1, rows = rows), Vec::new())
    }

    /// A T or an I that is laid down like any piece, where the better move keeps it.
    pub(super) fn spent_piece(&self) -> Option<Reason> {
        let spent = self.played.plan.first().location.piece;
        let fault = match spent {
            Piece::T => Fault::Spins,
            Piece::I => Fault::Stacking,
            _ => return None,
        };
        let squanders = self.best.find(|piece, step| piece == spent && !step.clear.is_difficult());
        let keeps = self.best.plan.first().location.piece != spent && squanders.is_none();
        (keeps && self.played.first().clear.lines == 0).then_some(())?;
        blame(fault, msg!("reason-spent", piece = spent.letter()), Vec::new())
    }

    pub(super) fn jagged(&self) -> Option<Reason> {
        let [own, best] = [&self.played, &self.best].map(|line| roughness(heights(line)));
        (own >= best + ROUGHER).then_some(())?;
        blame(Fault::Stacking, msg!("reason-jagged"), Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::{Brain, Level, Searcher, Style};
    use crate::coach::{Plan, Situation};
    use crate::rules::Ruleset;
    use crate::sim::StartPosition;

    /// What `cause` says of the first of two moves beside the second. Each is a piece and two of its cells.
    fn said(
        cause: impl Fn(&Case<'_>) -> Option<Reason>,
        moves: [(Piece, [(i8, i8); 2]); 2],
    ) -> Option<String> {
        let rules = Ruleset::default();
        let rows = ["LL........", "LLLLLL....", "LLLLLLLLL.", "LLLLLLLLL."].map(String::from);
        let queue = vec![Piece::I, Piece::O, Piece::L];
        let start = StartPosition { rows: rows.into(), queue, ..StartPosition::default() };
        let situation = Situation::at(&start, &rules).unwrap();
        let brain = Brain { horizon: 1, ..Brain::new(Style::TSpin.profile(), Level::MAX) };
        let (mut searcher, position) = (Searcher::new(rules.clone()), &situation.position);
        let plans = moves.map(|(piece, cells)| {
            let first = searcher.moves(position, true).into_iter().find(|it| {
                it.location.piece == piece
                    && cells.iter().all(|at| it.location.cells().contains(at))
            });
            let line = searcher.think_after(position, &brain, first.unwrap()).lines.remove(0);
            Plan::new(&rules, position, &brain, line)
        });
        let shapes = [0, 0, 1].map(|at| plans[at].explanation.clone());
        let case = Case::new(&situation, plans.each_ref(), shapes, Default::default(), 0.5, None);
        cause(&case).map(|reason| reason.words)
    }

    #[test]
    fn a_fault_of_the_surface_is_said_of_the_move_that_has_it_and_not_of_the_other() {
        let flat = (Piece::I, [(2, 3), (5, 3)]);
        let check = |cause: &dyn Fn(&Case<'_>) -> Option<Reason>, bad, good, words: &str| {
            let said_of_bad = said(cause, [bad, good]).unwrap_or_default();
            assert!(said_of_bad.starts_with(words), "{words}: {said_of_bad}");
            assert_eq!(said(cause, [good, bad]), None, "{words}");
        };
        let on_top = (Piece::I, [(0, 4), (0, 7)]);
        check(&|case| case.tower(), on_top, flat, "builds a tower in column 1, 5 rows");
        check(&|case| case.jagged(), on_top, flat, "leaves a more jagged surface");
        check(&|case| case.burn(), (Piece::I, [(6, 2), (9, 2)]), flat, "burns a single");
        check(&|case| case.spent_piece(), flat, (Piece::O, [(6, 2), (7, 3)]), "lays the I down");
    }

    #[test]
    fn a_shaft_is_three_rows_below_both_neighbours_or_the_wall() {
        assert_eq!(shafts([0, 4, 4, 1, 4, 2, 4, 1, 3, 3]), [3, 0]);
    }

    #[test]
    fn the_well_makes_no_surface_rough() {
        assert_eq!(roughness([4, 4, 4, 0, 4, 4, 4, 4, 4, 4]), 0);
        assert_eq!(roughness([4, 6, 4, 0, 4, 4, 4, 4, 4, 5]), 5);
    }
}
