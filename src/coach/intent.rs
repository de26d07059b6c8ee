//! What the player's next moves show a move to have been for.

use super::{Excuse, Turn};
use crate::rules::Board;

/// The next T may be that many pieces away from its roof, and from a piece that fills its rows.
const LONGEST_WAIT: usize = 13;
const LONGEST_FILL: usize = 7;
/// A cell is given up only for a spin that is this near.
const LONGEST_DONATION: usize = 4;
/// A tuck that comes within so many pieces was in the previews.
const LONGEST_TUCK: usize = 5;
/// A cell that is open again so soon was never a hole.
const LONGEST_SKIM: usize = 2;

type Cell = (i8, i8);

/// For the first of `turns`.
pub(super) fn excuse_of(turns: &[Turn]) -> Option<Excuse> {
    let Turn { situation, played, .. } = &turns[0];
    let (board, own) = (situation.matrix.board(), played.location.cells());
    let below = |(x, top): Cell| (board.column_height(x as usize) as i8..top).map(move |y| (x, y));
    let covered = Vec::from_iter(own.into_iter().flat_map(below).filter(|it| !own.contains(it)));
    part_in_a_spin(turns, own.to_vec(), covered.clone())
        .or_else(|| is_skimmed(turns, covered.clone()).then_some(Excuse::Skim))
        .or_else(|| is_tucked_under(turns, covered).then_some(Excuse::Tuck))
}

fn carry(cells: &mut Vec<Cell>, [last, next]: &[Turn; 2]) {
    *cells = Vec::from_iter(cells.iter().filter_map(|&cell| last.carry(cell, next)));
}

/// Whether nothing lies over a cell once the full rows of `board` have cleared.
fn opens(board: &Board, (x, y): Cell) -> bool {
    (board.columns[x as usize] & !board.full_rows()) >> y >> 1 == 0
}

/// For a piece with the cells `own` that is the roof of a T-spin which follows, or fills its rows.
/// It is a donation if it has `covered` cells away from the slot that the spin does not open again.
fn part_in_a_spin(turns: &[Turn], mut own: Vec<Cell>, mut covered: Vec<Cell>) -> Option<Excuse> {
    let parts =
        turns.array_windows().zip(1..=LONGEST_WAIT).filter_map(|(two @ [_, next], away)| {
            carry(&mut own, two);
            carry(&mut covered, two);
            (next.spin_lines() > 0).then_some(())?;
            let (slot, board) = (next.played.location, next.locked_board());
            let is_roof = slot.cells().iter().any(|it| covered.contains(it));
            let fills = own.iter().any(|&(_, y)| board.full_rows() >> y & 1 == 1);
            let is_mended = |&cell: &Cell| cell.0.abs_diff(slot.x) <= 1 || opens(&board, cell);
            let is_part = is_roof || fills && next.spin_lines() >= 2 && away <= LONGEST_FILL;
            if is_part && covered.iter().all(is_mended) {
                return Some(Excuse::Spin);
            }
            (fills && !covered.is_empty() && away <= LONGEST_DONATION).then_some(Excuse::Donation)
        });
    parts.min_by_key(|&part| part != Excuse::Spin)
}

/// Whether there are `covered` cells, and the next pieces fill them all.
fn is_tucked_under(turns: &[Turn], mut covered: Vec<Cell>) -> bool {
    !covered.is_empty()
        && turns.array_windows().take(LONGEST_TUCK).any(|two @ [_, next]| {
            carry(&mut covered, two);
            covered.retain(|cell| !next.played.location.cells().contains(cell));
            covered.is_empty()
        })
}

/// Whether there are `covered` cells, and the next pieces clear all that lies over them.
fn is_skimmed(turns: &[Turn], mut covered: Vec<Cell>) -> bool {
    !covered.is_empty()
        && turns.array_windows().take(LONGEST_SKIM).any(|two @ [_, next]| {
            carry(&mut covered, two);
            let board = next.locked_board();
            covered.iter().all(|&cell| opens(&board, cell))
        })
}
