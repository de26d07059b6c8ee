//! Whose turn it is, under each order of play.

use sparmino::rules::Frames;
use sparmino::sim::Key::{HardDrop, Hold, Left, TurnRight};
use sparmino::sim::{Command, Gravity, Order, Pace};

use super::scene::{Play, Scene};

fn scene(order: Order, pieces: [u8; 2]) -> Scene {
    let scene = Scene::new("toj").queue(&"I".repeat(20)).for_both();
    scene.setup(|setup| setup.pace = Pace { order, pieces, ..Pace::default() })
}

fn placed(play: &Play) -> [u32; 2] {
    [0, 1].map(|seat| play.seat(seat).stats().pieces)
}

/// The seats try a hard drop in this order, one a tick. A `-` marks each that was ignored.
fn drops(play: &mut Play, seats: &str) -> String {
    let try_drop = |seat| {
        let before = placed(play);
        play.tap_both(if seat == '0' { [&[HardDrop], &[]] } else { [&[], &[HardDrop]] });
        if placed(play) == before { '-' } else { seat }
    };
    seats.chars().map(try_drop).collect()
}

#[test]
fn at_free_pace_nobody_waits() {
    assert_eq!(drops(&mut scene(Order::Free, [1, 1]).start(), "1110000"), "1110000");
}

#[test]
fn a_follower_places_one_piece_after_each_of_the_leader_who_never_waits() {
    assert_eq!(drops(&mut scene(Order::Follow(0), [1, 1]).start(), "10110001111"), "-01-000111-");
    assert_eq!(drops(&mut scene(Order::Follow(1), [1, 1]).start(), "011000"), "-1100-");
}

#[test]
fn a_follower_can_place_several_for_one_or_one_for_several() {
    assert_eq!(drops(&mut scene(Order::Follow(0), [1, 3]).start(), "101111"), "-0111-");
    assert_eq!(drops(&mut scene(Order::Follow(0), [2, 1]).start(), "01011"), "0-01-");
}

#[test]
fn turns_alternate_strictly() {
    assert_eq!(drops(&mut scene(Order::Turns, [1, 1]).start(), "100110011"), "-0-1-0-1-");
    let mut play = scene(Order::Turns, [7, 7]).start();
    assert_eq!(drops(&mut play, "0001000001110111110"), "000-0000-111-1111-0");
}

#[test]
fn in_lockstep_neither_seat_gets_a_turn_ahead() {
    assert_eq!(drops(&mut scene(Order::Lockstep, [1, 1]).start(), "00111000"), "0-11-00-");
    assert_eq!(drops(&mut scene(Order::Lockstep, [2, 1]).start(), "110110"), "1-0--0");
}

#[test]
fn in_lockstep_a_turn_waits_for_the_longer_clear_delay() {
    let scene = Scene::new("guideline").rows(&["LLL....LLL"; 2]).queue("I");
    let mut play = scene.setup(|setup| setup.pace.order = Order::Lockstep).start();
    play.tap_both([&[HardDrop]; 2]);
    let frozen = |play: &Play| [0, 1].map(|seat| play.seat(seat).is_frozen());
    assert_eq!(play.changes(300, frozen), [4 * (7 + 35)]);
    assert_eq!(frozen(&play), [false; 2]);
}

#[test]
fn only_one_seat_may_be_playing() {
    assert_eq!(drops(&mut scene(Order::Only(0), [1, 1]).start(), "10010"), "-00-0");
    assert_eq!(drops(&mut scene(Order::Only(1), [1, 1]).start(), "01101"), "-11-1");
}

#[test]
fn a_waiting_seat_is_frozen() {
    let scene = scene(Order::Follow(1), [1, 1]);
    let mut play = scene.setup(|setup| setup.gravity = Some(Gravity::default())).start();
    let spawned = play.piece();
    play.tap(&[Left, TurnRight, Hold]).wait_until(999);
    assert_eq!((play.piece(), play.seat(0).hold()), (spawned, None));
    assert_eq!(play.tap_both([&[], &[HardDrop]]).changes(1300, Play::y), [1240]);
}

#[test]
fn the_interval_limits_a_seat_to_its_speed() {
    let scene = scene(Order::Free, [1, 1]);
    let mut play = scene.setup(|setup| setup.pace.interval = [30, 10].map(Frames::whole)).start();
    let mut ticks = [vec![], vec![]];
    for tick in 0..130 {
        let before = placed(&play);
        let after = placed(play.tap_both([&[HardDrop]; 2]));
        for seat in [0, 1] {
            ticks[seat].extend((after[seat] > before[seat]).then_some(tick));
        }
    }
    assert_eq!(ticks, [vec![0, 120], vec![0, 40, 80, 120]]);
}

#[test]
fn a_new_order_forgets_pieces_owed_but_a_new_interval_does_not() {
    let follow = Pace { order: Order::Follow(0), ..Pace::default() };
    let mut play = scene(Order::Free, [1, 1]).start();
    drops(&mut play, "000");
    assert_eq!(drops(play.send(&[Command::Pace(follow)]), "100"), "-00");
    let slower = Pace { interval: [Frames::whole(9), Frames::ZERO], ..follow };
    assert_eq!(drops(play.send(&[Command::Pace(slower)]), "111"), "11-");
}

#[test]
fn a_lone_seat_waits_for_nobody() {
    for order in [Order::Follow(1), Order::Turns, Order::Lockstep] {
        let mut play = scene(order, [1, 1]).setup(|setup| setup.seats[1] = None).start();
        assert_eq!(play.tap(&[HardDrop]).tap(&[HardDrop]).placed(), 2, "{order:?}");
    }
}
