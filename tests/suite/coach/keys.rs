//! The keys that the coach advises.

use sparmino::bot::{Searcher, Style};
use sparmino::coach::Situation;
use sparmino::pilot::{Press, presses_for, presses_in_words};
use sparmino::rules::{Location, Orientation, Piece, Placement, Ruleset};
use sparmino::sim::{Command, EventKind, Handling, Input, Lock, Match, StartPosition};

use super::{flat, situation};
use crate::harness::{NEVER, alone, bot};

/// Plays `presses` as a person would, holding a key for half a second.
fn follow(start: &StartPosition, rules: &Ruleset, presses: &[Press]) -> Lock {
    let mut game = Match::new(Situation::setup(start, rules, Handling::default()));
    let mut events = Vec::new();
    for &Press { key, held } in presses {
        events.extend_from_slice(game.step(&[Input { seat: 0, command: Command::Press(key) }]));
        let until = game.tick() + if held { 120 } else { 0 };
        while game.tick() < until {
            game.idle(until - game.tick());
        }
        game.step(&[Input { seat: 0, command: Command::Release(key) }]);
        while game.seat(0).unwrap().piece().is_none() && game.outcome().is_none() {
            game.idle(u32::MAX);
        }
    }
    let lock = |kind| if let EventKind::Locked(lock) = kind { Some(lock) } else { None };
    events.into_iter().find_map(|event| lock(event.kind)).unwrap()
}

#[test]
fn following_the_advised_keys_reaches_every_placement_with_no_finesse_fault() {
    let (mut table, mut followed) = (alone(&bot(Style::TSpin, 1), 5, None), 0);
    for (pieces, rules) in (0..60).step_by(3).zip(Ruleset::presets().iter().cycle()) {
        while table.pieces() < pieces {
            table.step(&[], &NEVER);
        }
        let start = Situation::in_match(table.game(), 0).unwrap().to_start();
        let position = Situation::at(&start, rules).unwrap().position;
        for goal in Searcher::new(rules.clone()).moves(&position, true) {
            let lock = follow(&start, rules, &presses_for(rules, &position, goal).unwrap());
            assert_eq!((lock.placement.canonical(), lock.finesse_faults), (goal, 0));
            followed += 1;
        }
    }
    println!("{followed} placements");
    assert!(followed > 500);
}

#[test]
fn keys_use_das_and_the_half_turn_where_there_is_one() {
    let position = situation(&[], "TO").position;
    let words = |rules, goal| presses_in_words(&Ruleset::preset(rules).unwrap(), &position, goal);
    assert_eq!(words("toj", flat(Piece::O, 8, 0)), "hold, DAS right, hard drop");
    assert_eq!(words("toj", flat(Piece::O, 1, 0)), "hold, DAS left, tap right, hard drop");
    let north = flat(Piece::T, 4, 1);
    let south = Placement {
        location: Location { orientation: Orientation::South, ..north.location },
        ..north
    };
    assert_eq!(words("toj", south), "rotate right ×2, hard drop");
    assert_eq!(words("tetrio", south), "rotate 180, hard drop");
}
