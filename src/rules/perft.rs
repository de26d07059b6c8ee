//! Counts the leaves of the placement tree, to check and time move generation.

use super::movegen::{Generator, Lists};
use super::{Board, Instructions, Location, Piece, Placement, Ruleset};

/// The ways to place `queue` in order on an empty matrix: SRS, no hold, full lines cleared,
/// placements told apart by their cells alone.
pub fn perft(queue: &[Piece], instructions: Instructions) -> u64 {
    let mut generator = Generator::new(&Ruleset::default(), instructions);
    generator.spins = None;
    let mut levels: Vec<Level> = queue.iter().map(|_| Level::default()).collect();
    leaves(&generator, &[Board::default()], queue, &mut levels)
}

#[derive(Default)]
struct Level {
    lists: Lists,
    children: Vec<Board>,
}

/// Boards are handed on in groups that fill the widest vectors and still fit the fastest cache.
const GROUP: usize = 128;

fn leaves(generator: &Generator, boards: &[Board], queue: &[Piece], levels: &mut [Level]) -> u64 {
    let ([piece, later @ ..], [level, deeper @ ..]) = (queue, levels) else {
        return boards.len() as u64;
    };
    if later.is_empty() {
        return generator.count(boards, Location::spawn(*piece));
    }
    generator.list(boards, Location::spawn(*piece), &mut level.lists);
    fearless_simd::dispatch!(generator.instructions.0, _simd => {
        let mut count = 0;
        for (index, board) in boards.iter().enumerate() {
            let clearing = board.clearing_rows(*piece);
            for &Placement { location, .. } in level.lists.of(index) {
                let child = level.children.push_mut(*board);
                child.place(location);
                if clearing[location.orientation as usize] >> location.y & 1 == 1 {
                    child.remove_rows(child.full_rows());
                }
                if level.children.len() == GROUP {
                    count += leaves(generator, &level.children, later, deeper);
                    level.children.clear();
                }
            }
        }
        count += leaves(generator, &level.children, later, deeper);
        level.children.clear();
        count
    })
}
