//! Finds the moves whose point lies past the previews: known openers, a build that really ended in
//! a perfect clear, a first T-spin or a T-spin triple, and a steady 4-wide.

use super::intent::excuse_of;
use super::opening::Ways;
use super::{Opening, Turn};
use crate::practice::Opener;
use crate::rules::{Board, Ruleset, WIDTH};
use crate::words::msg;

/// The pieces of a clear of eight rows.
const LONGEST_CLEAR: usize = 20;
/// Two bags.
const LONGEST_OPENER: usize = 14;
/// The most pieces that a T-spin triple's slot takes, and the columns and rows beside the T that are part of it.
const TRIPLE_PIECES: usize = 10;
const TRIPLE_REACH: (u8, i8) = (2, 4);
/// The finished rows from which a well four wide is a plan.
const LEAST_WIDE_ROWS: u32 = 6;
/// The cells that a combo needs in its well, and a piece's worth more.
const MOST_RESIDUE: u32 = 7;

/// Gives the openers among them.
pub(super) fn mark(
    turns: &mut [Turn],
    openers: &[Opener],
    rules: &Ruleset,
    has_chosen_queue: bool,
) -> Vec<Opening> {
    let (ways, mut openings) = (Ways::new(openers, rules), Vec::new());
    for start in 0..turns.len() {
        if turns[start].situation.matrix.board().is_empty() {
            openings.extend(ways.mark(&mut turns[start..], has_chosen_queue));
            mark_perfect_clear(&mut turns[start..]);
        }
    }
    (0..turns.len()).for_each(|last| mark_triple(&mut turns[..=last]));
    (0..turns.len()).for_each(|first| {
        turns[first].excuse = turns[first].excuse.or_else(|| excuse_of(&turns[first..]));
    });
    mark_first_spin(turns);
    (0..=WIDTH - 4).step_by(3).for_each(|left| mark_wide(turns, left));
    openings
}

fn name(turns: &mut [Turn], name: &str) {
    turns.iter_mut().for_each(|turn| _ = turn.book.get_or_insert_with(|| name.to_owned()));
}

fn mark_perfect_clear(turns: &mut [Turn]) {
    if let Some(last) = turns.iter().take(LONGEST_CLEAR).position(Turn::empties) {
        name(&mut turns[..=last], &msg!("opener-way-to-perfect-clear").english());
    }
}

/// An opener that the book lacks: from an empty board, the first clear is a T-spin of two lines
/// or more.
fn mark_first_spin(turns: &mut [Turn]) {
    if let Some(last) = turns.iter().take(LONGEST_OPENER).position(|turn| turn.lines() > 0)
        && turns[0].situation.matrix.board().is_empty()
        && turns[last].spin_lines() >= 2
    {
        name(&mut turns[..=last], &msg!("opener-way-to-spin").english());
    }
}

/// If the last of `turns` is a T-spin triple: that, and the pieces of its slot since the last clear.
fn mark_triple(turns: &mut [Turn]) {
    let Some((last, earlier)) = turns.split_last_mut() else { return };
    if last.spin_lines() != 3 {
        return;
    }
    let slot = last.played.location;
    let (floor, words) = (slot.bottom() - last.risen(), msg!("opener-way-to-triple").english());
    let builds = |turn: &&mut Turn| turn.lines() == 0;
    let is_of_slot = |turn: &&mut Turn| {
        turn.played.location.cells().into_iter().any(|(x, y)| {
            x.abs_diff(slot.x) <= TRIPLE_REACH.0
                && (floor..=floor + TRIPLE_REACH.1).contains(&(y - turn.risen()))
        })
    };
    let latest = earlier.iter_mut().rev().take(TRIPLE_PIECES).take_while(builds);
    for turn in latest.filter(is_of_slot).chain([last]) {
        turn.book.get_or_insert_with(|| words.clone());
    }
}

/// The columns of the wall, and those of the well that starts at column `left`.
fn parts(board: &Board, left: usize) -> (Vec<u64>, &[u64]) {
    let (before, rest) = board.columns.split_at(left);
    let (well, beyond) = rest.split_at(4);
    ([before, beyond].concat(), well)
}

/// The rows in which the wall is whole and the well is empty.
fn wide_rows(board: &Board, left: usize) -> u32 {
    let (wall, well) = parts(board, left);
    let whole = wall.iter().fold(u64::MAX, |rows, column| rows & column);
    well.iter().fold(whole, |rows, column| rows & !column).count_ones()
}

/// Whether the move clears nothing, leaves the wall without a new hole, and keeps the well free.
fn builds_wide(turn: &Turn, left: usize) -> bool {
    let (before, now) = (turn.situation.matrix.board(), turn.locked_board());
    let holes = |board: &Board| board.covered(0..left) + board.covered(left + 4..WIDTH);
    let own_rows = !turn.situation.position.stack.garbage_rows;
    let residue: u32 =
        parts(&now, left).1.iter().map(|cells| (cells & own_rows).count_ones()).sum();
    now.full_rows() == 0 && holes(&now) <= holes(before) && residue <= MOST_RESIDUE
}

fn mark_wide(turns: &mut [Turn], left: usize) {
    for build in turns.split_mut(|turn| !builds_wide(turn, left)) {
        if build.last().is_some_and(|last| wide_rows(&last.locked_board(), left) >= LEAST_WIDE_ROWS)
        {
            name(build, &msg!("opener-4-wide").english());
        }
    }
}
