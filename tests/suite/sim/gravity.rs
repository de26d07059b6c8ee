//! Gravity and lock delay, to the tick. A second is 240 ticks, and the lock delay 120.

use sparmino::rules::{Frames, Rate};
use sparmino::sim::Gravity;
use sparmino::sim::Key::{self, FloorDrop, Left, Right, TurnLeft, TurnRight};

use super::scene::{Play, Scene};

fn scene(gravity: Gravity) -> Scene {
    Scene::new("toj").queue("TT").gravity(gravity)
}

/// Taps the keys in turn, one every `period` ticks, and gives the tick at which the piece locks.
fn locks_while_tapping(play: &mut Play, period: u32, keys: &[Key]) -> u32 {
    let (mut keys, start) = (keys.iter().cycle(), play.game.tick() - 1);
    while play.placed() == 0 {
        assert!(play.game.tick() < 10_000, "the piece never locks");
        let due = (play.game.tick() - start).is_multiple_of(period);
        play.tap(Vec::from_iter(due.then(|| *keys.next().unwrap())).as_slice());
    }
    play.game.tick()
}

#[test]
fn a_piece_falls_a_row_a_second_and_locks_thirty_frames_after_landing() {
    let mut play = scene(Gravity::default()).start();
    assert_eq!(play.changes(4800, Play::y), Vec::from_iter((1..=20).map(|row| row * 240)));
    assert_eq!(play.changes(5000, Play::placed), [4920]);
}

#[test]
fn gravity_starts_after_the_countdown() {
    let scene = scene(Gravity::default()).setup(|setup| setup.countdown = Frames::whole(25));
    assert_eq!(scene.start().wait_until(100).changes(600, Play::y), [340, 580]);
}

#[test]
fn fast_gravity_falls_several_rows_a_tick() {
    let mut play = scene(Gravity { speed: Rate::whole(20 * 60), ..Gravity::default() }).start();
    assert_eq!([1, 2, 4, 5].map(|tick| play.wait_until(tick).y()), [15, 10, 0, 0]);
}

#[test]
fn gravity_can_rise_with_time() {
    let mut play = scene(Gravity { increase: Rate::whole(60), ..Gravity::default() }).start();
    assert_eq!(play.changes(720, Play::y), [240, 360, 480, 560, 640, 720]);
}

#[test]
fn without_gravity_a_piece_neither_falls_nor_locks() {
    let mut play = Scene::new("toj").start();
    assert_eq!(play.wait_until(1000).y(), 20);
    assert_eq!(play.tap(&[FloorDrop]).wait_until(2000).placed(), 0);
}

#[test]
fn lock_delay_starts_on_touching_however_low_the_gravity() {
    for (frames, tick) in [(30, 120), (5, 20)] {
        let (speed, lock_delay) = (Rate::from_thousandths(1), Frames::whole(frames));
        let mut play = scene(Gravity { speed, lock_delay, ..Gravity::default() }).start();
        assert_eq!(play.tap(&[FloorDrop]).changes(300, Play::placed), [tick]);
    }
}

#[test]
fn moves_and_rotations_renew_the_lock_delay_fifteen_times() {
    for (piece, keys) in [("T", [Left, Right]), ("O", [TurnRight, TurnLeft])] {
        let mut play = scene(Gravity::default()).queue(piece).start();
        assert_eq!(locks_while_tapping(play.tap(&[FloorDrop]), 100, &keys), 15 * 100 + 120);
    }
    let mut play = scene(Gravity { renewals: 2, ..Gravity::default() }).start();
    assert_eq!(locks_while_tapping(play.tap(&[FloorDrop]), 100, &[Left, Right]), 2 * 100 + 120);
}

#[test]
fn a_move_that_fails_renews_nothing() {
    let mut play = scene(Gravity::default()).start();
    assert_eq!(locks_while_tapping(play.tap(&[Left, Left, Left, FloorDrop]), 50, &[Left]), 120);
}

#[test]
fn moves_in_the_air_spend_no_renewals() {
    let mut play = scene(Gravity::default()).start();
    play.tap(&[[Left, Right].repeat(10), vec![FloorDrop]].concat());
    assert_eq!(locks_while_tapping(&mut play, 100, &[Left, Right]), 15 * 100 + 120);
}

#[test]
fn a_new_lowest_row_refills_the_renewals() {
    let mut play = scene(Gravity::default()).rows(&["LLLL......"]).start();
    play.tap(&[vec![FloorDrop], [Left, Right].repeat(10), vec![Right, FloorDrop]].concat());
    assert_eq!(play.y(), 0);
    assert_eq!(locks_while_tapping(&mut play, 100, &[Right, Left]), 15 * 100 + 120);
}

#[test]
fn a_piece_kicked_up_and_down_locks_once_its_renewals_are_spent() {
    // Each round of three keys turns twice, so the fifteenth turn is the 22nd key.
    let mut play = scene(Gravity::default()).start();
    let tick = locks_while_tapping(play.tap(&[FloorDrop]), 10, &[TurnRight, TurnLeft, FloorDrop]);
    assert!((220 + 120..=220 + 120 + 60).contains(&tick), "{tick}");
}
