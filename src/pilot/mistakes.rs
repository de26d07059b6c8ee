//! The slips of the lowest levels, made to look like a beginner's, and a sparring partner's misdrops.

use crate::bot::{Level, Position, Thought};
use crate::rules::{Board, Location, Placement};
use crate::sim::Random;

/// Placements in a hundred that go wrong.
pub fn rate(level: Level) -> u32 {
    match level.get() {
        0 => 26,
        1 => 7,
        _ => 0,
    }
}

fn is_from_above(board: &Board, location: Location) -> bool {
    (1..6).all(|rows| board.fits(location.moved(0, rows)))
}

fn is_a_column_off(meant: Location, other: Location) -> bool {
    (other.piece, other.orientation) == (meant.piece, meant.orientation)
        && other.x.abs_diff(meant.x) == 1
}

fn is_turned_wrong(meant: Location, other: Location) -> bool {
    (other.piece, other.x) == (meant.piece, meant.x) && other.orientation != meant.orientation
}

/// A slip in place of `meant`: one column off, turned the wrong way, or just a worse idea.
/// Only moves that survive are slips.
pub fn slip(
    random: &mut Random,
    position: &Position,
    thought: &Thought,
    meant: Placement,
) -> Option<Placement> {
    let kind = random.below(3);
    let slips = thought.ranking.iter().enumerate().filter(|&(rank, other)| {
        let fits_kind = match kind {
            0 => is_a_column_off(meant.location, other.location),
            1 => is_turned_wrong(meant.location, other.location),
            _ => (2..8).contains(&rank),
        };
        is_from_above(&position.stack.board, other.location) && fits_kind
    });
    any_of(random, slips.map(|(_, &placement)| placement))
}

/// Whether `played` is one key away from `meant`, and covers more empty cells.
pub fn is_misdrop(board: &Board, meant: Placement, played: Placement) -> bool {
    let [meant, played] = [meant.location, played.location];
    let covered = |location| {
        let mut board = *board;
        board.place(location);
        board.remove_rows(board.full_rows());
        let gaps = |column: &u64| column.count_zeros() - column.leading_zeros();
        board.columns.iter().map(gaps).sum::<u32>()
    };
    (is_a_column_off(meant, played) || is_turned_wrong(meant, played))
        && is_from_above(board, played)
        && covered(played) > covered(meant)
}

/// One of the `legal` moves that would be a misdrop of `meant`.
pub fn misdrop(
    random: &mut Random,
    board: &Board,
    legal: Vec<Placement>,
    meant: Placement,
) -> Option<Placement> {
    any_of(random, legal.into_iter().filter(|&other| is_misdrop(board, meant, other)))
}

fn any_of(random: &mut Random, moves: impl Iterator<Item = Placement>) -> Option<Placement> {
    let moves: Vec<Placement> = moves.collect();
    moves.get(random.below(moves.len().max(1) as u32) as usize).copied()
}
