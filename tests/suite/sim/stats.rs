//! Statistics and finesse.

use sparmino::sim::Key::{self, FloorDrop, HardDrop, Hold, Left, Right, TurnLeft, TurnRight};
use sparmino::sim::{Handling, Stats};

use super::scene::{DOUBLE, DOUBLE_SLOT, INTO_WELL, MINI, MINI_SLOT, Scene};

fn faults(scene: Scene, keys: &[Key]) -> u32 {
    scene.start().tap(keys).tap(&[HardDrop]).seat(0).stats().finesse_faults
}

fn empty(queue: &str) -> Scene {
    Scene::new("toj").queue(queue)
}

#[test]
fn a_run_of_clears_is_counted() {
    let mut play = Scene::new("toj").rows(&["GGGGG.GGGG"; 12]).queue("OIII").garbage(&[3]).start();
    play.tap(&[Hold]).tap(&INTO_WELL).tap(&INTO_WELL).tap(&INTO_WELL);
    // 4, then 4 with back-to-back, then that with a combo line and a perfect clear.
    let attack = 4 + 5 + (5 + 1 + 6);
    let expected = Stats {
        pieces: 3,
        keys: 7,
        holds: 1,
        lines: 12,
        garbage_cleared: 12,
        attack,
        sent: attack - 3,
        combo_attack: 1,
        longest_combo: 2,
        perfect_clears: 1,
        back_to_backs: 2,
        clears: [0, 0, 0, 3],
        ..Stats::default()
    };
    assert_eq!(play.seat(0).stats(), &expected);
    assert_eq!(play.seat(1).stats(), &Stats { received: attack - 3, ..Stats::default() });
    assert_eq!(play.tap(&[HardDrop]).seat(0).stats().longest_combo, 2);
}

#[test]
fn spins_and_minis_are_counted_by_lines() {
    for (rows, goal, spins, minis, attack) in [
        (&DOUBLE_SLOT[..], DOUBLE, [0, 0, 1, 0], [0; 5], 4),
        (&MINI_SLOT, MINI, [0; 4], [0, 1, 0, 0, 0], 1),
        (&[".LLLLLLLL."], MINI, [0; 4], [1, 0, 0, 0, 0], 0),
    ] {
        let mut play = empty("T").rows(rows).start();
        play.place(goal);
        let stats = play.seat(0).stats();
        assert_eq!((stats.spins, stats.minis, stats.spin_attack), (spins, minis, attack));
        assert_eq!(stats.clears, [0; 4]);
    }
}

#[test]
fn rates_follow_from_the_counts() {
    let stats = Stats { pieces: 60, attack: 15, garbage_cleared: 6, ..Stats::default() };
    let half_a_minute = 30 * 240;
    let close = |found: f64, expected: f64| assert!((found - expected).abs() < 1e-9, "{found}");
    close(stats.pieces_per_second(half_a_minute), 2.0);
    close(stats.attack_per_minute(half_a_minute), 30.0);
    close(stats.attack_per_piece(), 0.25);
    close(stats.versus_score(half_a_minute), 70.0);
    close(stats.pieces_per_second(0), 0.0);
}

#[test]
fn finesse_counts_presses_beyond_the_fewest() {
    assert_eq!(faults(empty("T"), &[Left, Left]), 0);
    assert_eq!(faults(empty("T"), &[Left, Right]), 2);
    assert_eq!(faults(empty("T"), &[TurnRight; 3]), 2);
    assert_eq!(faults(empty("T"), &[TurnLeft]), 0);
    assert_eq!(faults(empty("O"), &[TurnLeft]), 1);
}

#[test]
fn a_held_direction_is_one_press() {
    assert_eq!(faults(empty("T"), &[Left; 3]), 2);
    let mut play = empty("T").handling(Handling::TETRIO).start();
    let lock = play.press(Left).wait_until(100).tap(&[HardDrop]).last_lock();
    assert_eq!((lock.placement.location.x, lock.finesse_faults), (1, 0));
}

#[test]
fn a_half_turn_is_the_fewest_only_where_it_is_allowed() {
    let twice = |preset| faults(Scene::new(preset).queue("T"), &[TurnRight; 2]);
    assert_eq!(["toj", "jstris"].map(twice), [0, 1]);
}

#[test]
fn presses_before_a_hold_are_not_held_against_the_next_piece() {
    assert_eq!(faults(empty("TL"), &[Left, Right, Hold, Left]), 0);
}

#[test]
fn tucks_and_spins_are_no_finesse_faults() {
    let roofed = empty("I").rows(&["LLL.......", ".........."]);
    assert_eq!(faults(roofed, &[FloorDrop, Left, Left, Left]), 0);
    let slot = empty("T").rows(&DOUBLE_SLOT);
    assert_eq!(faults(slot, &[TurnRight, Left, Left, FloorDrop, TurnRight]), 0);
}
