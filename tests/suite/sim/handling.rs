//! Key repeat, soft drop, buffered keys and the drop guard, to the tick. A frame is four ticks.

use sparmino::rules::{Frames, Orientation, Piece, Rate};
use sparmino::sim::Command::{self, Press, Release};
use sparmino::sim::Key::{
    self, FloorDrop, HardDrop, Hold, Left, Right, SoftDrop as Down, TurnRight,
};
use sparmino::sim::{Buffering, Gravity, Handling, SoftDrop};

use super::scene::{Play, Scene};

fn scene(handling: Handling) -> Scene {
    Scene::new("toj").queue("TTTT").handling(handling)
}

fn with_countdown(handling: Handling) -> Scene {
    scene(handling).setup(|setup| setup.countdown = Frames::whole(20))
}

/// Holds right from tick 0, and gives the ticks of the repeats.
fn repeats(handling: Handling) -> Vec<u32> {
    let mut play = scene(handling).start();
    assert_eq!(play.press(Right).x(), 5, "the press itself shifts at once");
    play.changes(200, Play::x)
}

#[test]
fn the_presets_repeat_after_their_das_at_their_arr() {
    assert_eq!(repeats(Handling::TETRIO), [40, 48, 56]);
    // 133, 143 and 153 ms, each at the first tick after it.
    assert_eq!(repeats(Handling::JSTRIS), [32, 35, 37]);
    assert_eq!(repeats(Handling::MISAMINO), [32]);
}

#[test]
fn das_and_arr_take_fractions_of_a_frame() {
    let timed = |das, arr| {
        let [das, arr] = [das, arr].map(Frames::from_thousandths);
        repeats(Handling { das, arr, ..Handling::TETRIO })
    };
    assert_eq!(timed(7250, 1500), [29, 35, 41]);
    assert_eq!(timed(2000, 125), [8, 9]);
}

#[test]
fn releasing_a_direction_stops_it() {
    let mut play = scene(Handling::TETRIO).start();
    assert_eq!(play.press(Right).wait_until(39).release(Right).wait_until(200).x(), 5);
}

#[test]
fn arr_zero_slides_again_after_a_rotation_a_hold_and_a_spawn() {
    let mut play = scene(Handling::MISAMINO).start();
    assert_eq!(play.press(Left).wait_until(32).x(), 1);
    assert_eq!(play.tap(&[TurnRight]).x(), 0);
    assert_eq!(play.tap(&[Hold]).x(), 1);
    // The second piece drops in the tick of its spawn, so it must have slid at once.
    assert_eq!(play.tap(&[HardDrop, HardDrop]).last_lock().placement.location.x, 1);
    assert_eq!(play.placed(), 2);
}

#[test]
fn the_charge_carries_to_the_next_piece() {
    let mut play = scene(Handling::TETRIO).start();
    play.press(Right).wait_until(30).tap(&[HardDrop]);
    assert_eq!(play.changes(200, Play::x), [40, 48, 56, 64]);
}

#[test]
fn the_charge_builds_during_the_countdown_and_delays() {
    let mut play = with_countdown(Handling::MISAMINO).start();
    assert_eq!(play.press(Left).wait_until(79).seat(0).piece(), None);
    assert_eq!(play.wait_until(80).x(), 1);

    let mut play = scene(Handling::MISAMINO).entry_delay(7).start();
    play.send(&[Press(HardDrop), Press(Left)]).wait_until(28);
    assert_eq!((play.x(), play.changes(100, Play::x)), (4, vec![32]));
}

#[test]
fn repeats_do_not_pile_up_while_there_is_no_piece() {
    let mut play = with_countdown(Handling::TETRIO).start();
    play.press(Right).wait_until(80);
    let shifts = play.changes(200, Play::x);
    assert_eq!(shifts, [0, 8, 16, 24].map(|later| shifts[0] + later));
    assert!(shifts[0] <= 88, "{shifts:?}");
}

#[test]
fn the_newest_direction_wins_and_releasing_it_returns_to_the_other() {
    for (cancel_charge, back_at) in [(false, 101), (true, 132)] {
        let mut play = scene(Handling { cancel_charge, ..Handling::MISAMINO }).start();
        assert_eq!(play.press(Left).wait_until(40).press(Right).x(), 2);
        assert_eq!(play.changes(100, Play::x), [72]);
        assert_eq!(play.x(), 8);
        play.release(Right);
        if cancel_charge {
            assert_eq!(play.wait_until(back_at - 1).x(), 8);
        }
        assert_eq!(play.wait_until(back_at).x(), 1);
    }
}

#[test]
fn das_cut_pauses_the_repeat_after_a_rotation_or_spawn() {
    for (key, paused_at) in [(TurnRight, 1), (HardDrop, 4), (Hold, 4)] {
        let mut play = scene(Handling { das_cut: Frames::whole(3), ..Handling::MISAMINO }).start();
        assert_eq!(play.press(Left).wait_until(50).tap(&[key]).x(), paused_at);
        assert_eq!(play.changes(200, Play::x), [62], "{key:?}");
    }
}

#[test]
fn a_partial_charge_goes_on_building_through_a_das_cut() {
    let mut play = scene(Handling { das_cut: Frames::whole(3), ..Handling::MISAMINO }).start();
    play.press(Left).wait_until(16).tap(&[TurnRight]);
    assert_eq!(play.changes(200, Play::x), [32]);
}

/// Holds soft drop from tick 0, and gives the ticks of the next three rows.
fn soft_drop_rows(scene: Scene) -> Vec<u32> {
    let mut play = scene.start();
    assert_eq!(play.press(Down).y(), 19, "the press itself drops a row");
    play.changes(130, Play::y).into_iter().take(3).collect()
}

#[test]
fn soft_drop_has_its_speed_with_gravity_on_or_off() {
    assert_eq!(soft_drop_rows(scene(Handling::MISAMINO)), [4, 8, 12]);
    assert_eq!(soft_drop_rows(scene(Handling::JSTRIS)), [2, 4, 6]);
    assert_eq!(soft_drop_rows(scene(Handling::TETRIO)), [40, 80, 120]);
    let doubled = Gravity { speed: Rate::whole(2), ..Gravity::default() };
    assert_eq!(soft_drop_rows(scene(Handling::TETRIO).gravity(doubled)), [20, 40, 60]);
}

#[test]
fn instant_soft_drop_reaches_the_floor_and_does_not_lock() {
    let mut play = scene(Handling { soft_drop: SoftDrop::Instant, ..Handling::MISAMINO }).start();
    assert_eq!(play.tap(&[Down]).y(), 0);
    assert_eq!(play.wait_until(500).placed(), 0);
}

#[test]
fn soft_drop_repeats_only_after_its_delay() {
    let soft_drop_delay = Frames::whole(3);
    let instant = Handling { soft_drop_delay, soft_drop: SoftDrop::Instant, ..Handling::MISAMINO };
    assert_eq!(soft_drop_rows(scene(instant)), [12]);
    let rows = soft_drop_rows(scene(Handling { soft_drop_delay, ..Handling::MISAMINO }));
    assert!((12..=16).contains(&rows[0]) && rows[1] == rows[0] + 4, "{rows:?}");
}

#[test]
fn soft_drop_can_act_before_sideways_movement() {
    for (soft_drop_first, landing) in [(false, (1, 2)), (true, (4, 0))] {
        let handling =
            Handling { soft_drop_first, soft_drop: SoftDrop::Instant, ..Handling::MISAMINO };
        let mut play = with_countdown(handling).rows(&["LLL......."; 2]).start();
        play.send(&[Press(Left), Press(Down)]).wait_until(80);
        assert_eq!((play.x(), play.y()), landing);
    }
}

#[test]
fn soft_drop_released_during_a_spawn_delay_leaves_the_next_piece_alone() {
    for (released, y) in [(true, 20), (false, 2)] {
        let mut play = scene(Handling::MISAMINO).entry_delay(7).start();
        play.press(Down).tap(&[HardDrop]).wait_until(10);
        play.send(Vec::from_iter(released.then_some(Release(Down))).as_slice());
        assert_eq!(play.wait_until(200).y(), y);
    }
}

/// Whether `key` acts on the next piece: if tapped in the delay, held since then, or held from before.
fn buffered(handling: Handling, key: Key, acted: impl Fn(&Play) -> bool) -> [bool; 3] {
    let drop = Press(HardDrop);
    let ways: [&[Command]; 3] =
        [&[drop, Press(key), Release(key)], &[drop, Press(key)], &[Press(key), drop]];
    ways.map(|commands| {
        let mut play = scene(handling).queue("OOTI").entry_delay(7).start();
        acted(play.send(commands).wait_until(28))
    })
}

const BUFFERING: [(Buffering, [bool; 3]); 3] = [
    (Buffering::Off, [false, false, false]),
    (Buffering::Hold, [false, true, true]),
    (Buffering::Tap, [true, true, false]),
];

#[test]
fn initial_rotation_is_off_by_holding_or_by_tapping() {
    for (initial_rotation, expected) in BUFFERING {
        let handling = Handling { initial_rotation, ..Handling::MISAMINO };
        let turned = |play: &Play| play.piece().orientation == Orientation::East;
        assert_eq!(buffered(handling, TurnRight, turned), expected, "{initial_rotation:?}");
    }
}

#[test]
fn initial_hold_is_off_by_holding_or_by_tapping() {
    for (initial_hold, expected) in BUFFERING {
        let handling = Handling { initial_hold, ..Handling::MISAMINO };
        let held = |play: &Play| !play.seat(0).can_hold();
        assert_eq!(buffered(handling, Hold, held), expected, "{initial_hold:?}");
    }
}

#[test]
fn tapped_keys_act_together_and_on_one_piece_only() {
    let mut play = with_countdown(Handling::TETRIO).queue("OTL").start();
    let first = play.tap(&[TurnRight, Hold]).wait_until(80).piece();
    assert_eq!((first.piece, first.orientation), (Piece::T, Orientation::East));
    let second = play.tap(&[HardDrop]).piece();
    assert_eq!((second.piece, second.orientation), (Piece::L, Orientation::North));
}

#[test]
fn hard_drop_is_ignored_for_seven_frames_after_a_piece_locked_by_itself() {
    for (tick, placed) in [(120, 1), (147, 1), (148, 2)] {
        let mut play = scene(Handling::TETRIO).gravity(Gravity::default()).start();
        assert_eq!(play.tap(&[FloorDrop]).wait_until(120).placed(), 1);
        assert_eq!(play.wait_until(tick).tap(&[HardDrop]).wait_until(200).placed(), placed);
    }
}

#[test]
fn hard_drop_is_never_ignored_after_a_hard_drop() {
    let mut play = scene(Handling::TETRIO).gravity(Gravity::default()).start();
    assert_eq!(play.tap(&[HardDrop]).tap(&[HardDrop, HardDrop]).placed(), 3);
}

#[test]
fn keys_within_one_tick_act_in_the_order_pressed() {
    for (keys, locked, next) in [([HardDrop, Left], 4, 3), ([Left, HardDrop], 3, 4)] {
        let mut play = scene(Handling::TETRIO).start();
        play.send(&keys.map(Press));
        assert_eq!((play.last_lock().placement.location.x, play.x()), (locked, next));
    }
}

#[test]
fn a_second_press_without_a_release_does_nothing() {
    assert_eq!(scene(Handling::TETRIO).start().press(HardDrop).press(HardDrop).placed(), 1);
}

#[test]
fn handling_can_change_during_a_match() {
    let mut play = scene(Handling::TETRIO).start();
    play.send(&[Command::Handling(Handling::MISAMINO), Press(Right)]);
    assert_eq!(play.changes(200, Play::x), [32]);
}
