//! Each kick of SRS, SRS+ and the half turn, and the order in which they are tried.

use sparmino::rules::{Board, Location, Orientation, Piece, Ruleset, SpinRule, Turn};

use super::model::{Boxed, movement_rules, sorted};

/// A board that is solid but for these pieces.
fn carved(pieces: &[Boxed]) -> Board {
    let mut rows = [['#'; 10]; 20];
    for (x, y) in pieces.iter().flat_map(|piece| piece.cells()) {
        rows[19 - y as usize][x as usize] = '.';
    }
    Board::from_rows(&rows.map(String::from_iter))
}

fn check_turn(rules: &Ruleset, from: Location, turn: Turn) {
    let (rotations, start) = (rules.rotation_system(), Boxed::of(from));
    let tries: Vec<_> = start.tries(rules, turn).collect();
    // Room for any two tests checks their order; room anywhere else checks that none is extra.
    let pairs = tries.iter().flat_map(|&one| tries.iter().map(move |&other| [one, other]));
    let turned = Boxed { state: turn.applied_to(from.orientation) as usize, ..start };
    let nearby = (-2..=2).flat_map(|x| (-2..=2).map(move |y| [turned.moved((x, y)); 2]));
    for [one, other] in pairs.chain(nearby) {
        let board = carved(&[start, one, other]);
        let found = rotations.rotate(&board, from, turn);
        assert_eq!(
            found.map(|(to, test)| (test, to.orientation as usize, sorted(to.cells()))),
            start.turned(rules, &board, turn).map(|(test, to)| (
                test,
                to.state,
                sorted(to.cells())
            )),
            "{from}, {turn:?}, {:?}, {:?}",
            rules.kicks,
            rules.half_turn,
        );
    }
}

#[test]
fn every_turn_follows_its_kick_table() {
    for rules in movement_rules().iter().filter(|rules| rules.spins == SpinRule::Toj) {
        for piece in Piece::ALL {
            for orientation in Orientation::ALL {
                for turn in Turn::ALL {
                    check_turn(rules, Location { piece, orientation, x: 4, y: 10 }, turn);
                }
            }
        }
    }
}
