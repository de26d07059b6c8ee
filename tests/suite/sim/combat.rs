//! Sending attacks and countering them.

use sparmino::sim::Key::{HardDrop, Left, Right};
use sparmino::sim::{Command, EventKind};

use super::scene::{INTO_WELL, Scene};

/// Both seats' queues after seat 0 attacks with four lines.
fn queues_after_four_lines(scene: Scene, queued: &[u16]) -> [Vec<u32>; 2] {
    let mut play = scene.well(4).garbage(queued).start();
    play.tap(&INTO_WELL);
    [play.queued(0), play.queued(1)]
}

#[test]
fn an_attack_cancels_the_oldest_garbage_and_sends_the_rest() {
    let after = |queued| queues_after_four_lines(Scene::new("toj"), queued);
    assert_eq!(after(&[]), [vec![], vec![4]]);
    assert_eq!(after(&[1, 2]), [vec![], vec![1]]);
    assert!(after(&[4]).iter().all(Vec::is_empty));
    assert_eq!(after(&[3, 5, 2]), [vec![4, 2], vec![]]);
}

#[test]
fn without_countering_the_whole_attack_is_sent() {
    let scene = Scene::new("toj").rules(|rules| rules.garbage.cancel = false);
    assert_eq!(queues_after_four_lines(scene.clone(), &[3]), [vec![3], vec![4]]);

    let mut play = scene.well(4).for_both().start();
    play.tap_both([&INTO_WELL; 2]);
    assert_eq!([play.queued(0), play.queued(1)], [[4], [4]]);
}

#[test]
fn tetrio_cancels_double_for_fourteen_pieces() {
    assert_eq!(queues_after_four_lines(Scene::new("tetrio"), &[4]), [vec![], vec![2]]);
    for (before, left) in [(13, 2), (14, 6)] {
        let mut play = Scene::new("tetrio").well(4).queue(&("O".repeat(before) + "I")).start();
        for piece in 0..before {
            play.tap(&[[Left, Right][piece % 2]; 4]).tap(&[HardDrop]);
        }
        play.send(&[Command::Garbage(10)]).tap(&INTO_WELL);
        assert_eq!(play.queued(0), [left], "after {before} pieces");
    }
}

#[test]
fn attacks_in_the_same_tick_cancel_whichever_seat_is_which() {
    let scene = Scene::new("toj").well(3).for_both().well(4);
    for (scene, weaker) in [(scene.clone(), 1), (scene.swapped(), 0)] {
        // The extra keys put one seat's drop later within the tick.
        let slow = [[Left, Right], INTO_WELL].concat();
        for keys in [[&INTO_WELL[..], &slow], [&slow, &INTO_WELL]] {
            let mut play = scene.start();
            play.tap_both(keys);
            assert_eq!([play.queued(weaker), play.queued(1 - weaker)], [vec![2], vec![]]);
            assert_eq!([weaker, 1 - weaker].map(|seat| play.seat(seat).stats().sent), [0, 2]);
        }
    }
}

#[test]
fn a_perfect_clear_is_paid_with_garbage_queued() {
    // Under `guideline` the garbage that is left rises with the very same piece.
    for (preset, queued, risen) in [("toj", vec![6], 0), ("guideline", vec![], 2)] {
        let mut play = Scene::new(preset).rows(&["LLL....LLL"]).queue("I").garbage(&[12]).start();
        assert!(play.tap(&[HardDrop]).last_lock().clear.perfect);
        assert_eq!((play.queued(0), play.risen()), (queued, risen), "{preset}");
    }
}

#[test]
fn a_surge_arrives_as_separate_attacks() {
    let scene = Scene::new("tetrio").well(1).position(|start| start.chain.back_to_back = 7);
    assert_eq!(scene.start().tap(&INTO_WELL).queued(1), [2, 2, 2]);
}

#[test]
fn countering_and_sending_are_reported() {
    let mut play = Scene::new("toj").well(4).garbage(&[1]).start();
    let events: Vec<_> =
        play.tap(&INTO_WELL).events.iter().map(|event| (event.seat, event.kind)).collect();
    assert!(events.contains(&(0, EventKind::Cancelled(1))), "{events:?}");
    assert!(events.contains(&(1, EventKind::GarbageQueued(3))), "{events:?}");
}
