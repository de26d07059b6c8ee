//! The keys that `find_path` gives do in a match what move generation promised.

use std::collections::BTreeSet;

use sparmino::rules::{
    Board, Chain, Clear, Location, Orientation, Piece, Placement, Ruleset, Spin, find_path,
    placements,
};
use sparmino::sim::Random;

use super::model::{filled_rows, movement_rules, ragged_rows};
use crate::chance::pick;
use crate::sim::scene::{DOUBLE_SLOT, MINI_SLOT, Scene, TRIPLE_SLOT};

/// Plays every placement of the piece, and gives the clears.
fn play_all(rules: &Ruleset, rows: &[String], piece: Piece, chain: Chain) -> Vec<Clear> {
    let board = Board::from_rows(rows);
    let scene = Scene::new("toj").rules(|own| *own = rules.clone());
    let mut play = scene
        .position(|start| start.chain = chain)
        .rows(rows)
        .queue(&piece.letter().to_string())
        .start();
    let start = play.game.snapshot();
    let check = |goal: Placement| {
        play.game.restore(&start);
        let lock = play.place(goal);
        assert_eq!(lock.placement.canonical(), goal, "on {rows:#?}");

        let lines = filled_rows(&board, goal.location.cells()) as u8;
        let cells = rows.concat().matches(|cell| cell != '.').count() + 4;
        let perfect = cells == 10 * usize::from(lines);
        let garbage_rows = if rows.concat().contains('G') { lines } else { 0 };
        let clear = Clear { lines, spin: goal.spin, perfect, garbage_rows };
        let attack = rules.attack.score(&mut chain.clone(), clear);
        assert_eq!((lock.clear, lock.attack), (clear, attack), "{goal:?} on {rows:#?}");
        assert_eq!(play.queued(1).iter().sum::<u32>(), attack.total());
        clear
    };
    placements(rules, &board, Location::spawn(piece)).into_iter().map(check).collect()
}

#[test]
fn every_placement_can_be_played_with_its_spin_and_attack() {
    let mut random = Random::new(3, 0);
    let mut kinds = BTreeSet::new();
    for (round, mut rules) in movement_rules().into_iter().cycle().take(78).enumerate() {
        rules.attack = pick(&mut random, Ruleset::presets()).attack;
        let chain = Chain { combo: random.below(6) as u16, back_to_back: random.below(7) as u16 };
        let rows = ragged_rows(&mut random, round % 39);
        let mut clears = Vec::new();
        for slot in [&MINI_SLOT[..], &DOUBLE_SLOT, &TRIPLE_SLOT] {
            let rows: Vec<_> = slot.iter().map(|&row| row.to_owned()).collect();
            clears.extend(play_all(&rules, &rows, Piece::T, chain));
        }
        for piece in Piece::ALL {
            clears.extend(play_all(&rules, &rows, piece, chain));
        }
        kinds.extend(clears.iter().map(|clear| (clear.spin, clear.lines > 0)));
    }
    assert_eq!(kinds.len(), 6, "each kind of spin should come up with and without a clear");
}

#[test]
fn there_is_no_path_into_a_sealed_cave_or_to_a_spin_in_the_open() {
    let rules = Ruleset::default();
    let board = Board::from_rows(&["#########.", "#....####.", "#....####."]);
    let path = |y, spin| {
        let location = Location { piece: Piece::T, orientation: Orientation::North, x: 2, y };
        let (from, goal) = (Location::spawn(Piece::T), Placement { location, spin });
        find_path(&rules.rotation_system(), rules.spins, &board, from, goal).map(|path| path.len())
    };
    assert_eq!(
        [path(3, Spin::None), path(3, Spin::Full), path(0, Spin::None)],
        [Some(2), None, None]
    );
}
