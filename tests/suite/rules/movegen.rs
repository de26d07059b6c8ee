//! Move generation against a plain flood fill.

use std::collections::BTreeSet;

use sparmino::rules::{Board, Location, Orientation, Piece, Spin, placements};
use sparmino::sim::Random;

use super::model::{flood_fill, movement_rules, ragged_rows, sorted};
use crate::chance::pick;

fn matches_the_flood_fill(
    heights: impl IntoIterator<Item = usize>,
    seed: u64,
    start: impl Fn(&mut Random, &Board, Piece) -> Location,
) {
    let mut random = Random::new(seed, 0);
    let mut spins = BTreeSet::new();
    for height in heights {
        for rules in movement_rules() {
            let rows = ragged_rows(&mut random, height);
            let board = Board::from_rows(&rows);
            assert_eq!(board.height() as usize, height);
            for piece in Piece::ALL {
                let from = start(&mut random, &board, piece);
                let listed = placements(&rules, &board, from);
                let found: BTreeSet<_> = listed
                    .iter()
                    .map(|found| (sorted(found.location.cells()), found.spin))
                    .collect();
                let expected = flood_fill(&rules, &board, from);
                assert!(
                    found == expected && listed.len() == found.len(),
                    "{from}, {:?}: missing {:?}, extra {:?}, {} twice, on {rows:#?}",
                    (rules.kicks, rules.half_turn, rules.spins),
                    expected.difference(&found).collect::<Vec<_>>(),
                    found.difference(&expected).collect::<Vec<_>>(),
                    listed.len() - found.len(),
                );
                spins.extend(listed.iter().map(|found| (piece, found.spin)));
            }
        }
    }
    for needed in [(Piece::T, Spin::Full), (Piece::T, Spin::Mini), (Piece::S, Spin::Mini)] {
        assert!(spins.contains(&needed), "no board allowed {needed:?}");
    }
}

#[test]
fn placements_from_the_spawn_match_a_flood_fill() {
    matches_the_flood_fill(0..=38, 1, |_, _, piece| Location::spawn(piece));
}

#[test]
fn no_kick_is_lost_on_the_tallest_stacks_that_16_rows_are_used_for() {
    matches_the_flood_fill([10, 12, 13].repeat(20), 3, |_, _, piece| Location::spawn(piece));
}

#[test]
fn placements_from_anywhere_match_a_flood_fill() {
    matches_the_flood_fill(0..=38, 2, |random, board, piece| {
        let mut anywhere = || Location {
            piece,
            orientation: pick(random, &Orientation::ALL),
            x: random.below(10) as i8,
            y: random.below((board.height() + 4).min(40)) as i8,
        };
        // The rare start that does not fit must give no placements.
        (0..20).map(|_| anywhere()).find(|&from| board.fits(from)).unwrap_or_else(anywhere)
    });
}
