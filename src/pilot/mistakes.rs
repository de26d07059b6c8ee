//! The slips of the lowest levels, made to look like a beginner's.

use crate::bot::{Level, Position, Thought};
use crate::rules::Placement;
use crate::sim::Random;

/// Placements in a hundred that go wrong.
pub fn rate(level: Level) -> u32 {
    match level.get() {
        0 => 26,
        1 => 7,
        _ => 0,
    }
}

/// A slip in place of `meant`: one column off, turned the wrong way, or just a worse idea.
/// Only moves that survive are slips.
pub fn slip(
    random: &mut Random,
    position: &Position,
    thought: &Thought,
    meant: Placement,
) -> Option<Placement> {
    let meant = meant.location;
    let board = &position.stack.board;
    let kind = random.below(3);
    let slips = thought.ranking.iter().enumerate().filter(|&(rank, other)| {
        let other = other.location;
        let from_above = (1..6).all(|rows| board.fits(other.moved(0, rows)));
        let same_piece = other.piece == meant.piece;
        let fits_kind = match kind {
            0 => {
                same_piece
                    && other.orientation == meant.orientation
                    && other.x.abs_diff(meant.x) == 1
            }
            1 => same_piece && other.orientation != meant.orientation && other.x == meant.x,
            _ => (2..8).contains(&rank),
        };
        from_above && fits_kind
    });
    let slips: Vec<Placement> = slips.map(|(_, &placement)| placement).collect();
    slips.get(random.below(slips.len().max(1) as u32) as usize).copied()
}
