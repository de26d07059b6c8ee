//! Every way for a match to end.

use sparmino::rules::Piece;
use sparmino::sim::Key::{HardDrop, Hold, Left};
use sparmino::sim::{Command, Event, EventKind, Loss, Outcome};

use super::scene::Scene;

fn seat_0_lost(loss: Loss) -> Option<Outcome> {
    Some(Outcome { losses: [Some(loss), None], winner: Some(1) })
}

fn tower(preset: &str, row: &str, height: usize) -> Scene {
    Scene::new(preset).rows(&vec![row; height])
}

#[test]
fn a_blocked_spawn_loses() {
    for (height, outcome) in [(18, None), (19, seat_0_lost(Loss::BlockOut))] {
        let mut play = tower("toj", "....L.....", height).queue("OT").start();
        assert_eq!(play.tap(&[HardDrop]).game.outcome(), outcome);
    }
}

#[test]
fn a_blocked_spawn_from_hold_loses() {
    let scene = tower("toj", "......L...", 21).queue("TT");
    let mut play = scene.position(|start| start.hold = Some(Piece::I)).start();
    assert_eq!(play.wait_until(5).game.outcome(), None);
    assert_eq!(play.tap(&[Hold]).game.outcome(), seat_0_lost(Loss::BlockOut));
}

#[test]
fn locking_wholly_above_row_19_loses_under_guideline_and_jstris() {
    for (preset, loses) in
        [("toj", false), ("guideline", true), ("jstris", true), ("tetrio", false)]
    {
        let outcome = |height| {
            let mut play = tower(preset, "LL........", height).queue("OO").start();
            play.tap(&[Left, Left, Left, Left, HardDrop]).game.outcome()
        };
        assert_eq!(outcome(19), None, "{preset}");
        assert_eq!(outcome(20), seat_0_lost(Loss::LockOut).filter(|_| loses), "{preset}");
    }
}

#[test]
fn garbage_that_pushes_the_stack_past_row_39_loses() {
    let lost = seat_0_lost(Loss::PushedOut);
    for (lines, outcome) in [(4, None), (5, lost), (u16::MAX, lost)] {
        let mut play = tower("toj", "L.........", 36).garbage(&[lines]).start();
        assert_eq!(play.tap(&[HardDrop]).game.outcome(), outcome, "{lines} lines");
    }
}

#[test]
fn unbuffered_garbage_that_pushes_the_piece_past_row_39_loses() {
    let mut play = Scene::new("toj").rules(|rules| rules.garbage.buffer = false).queue("T").start();
    assert_eq!(play.send(&[Command::Garbage(38)]).y(), 38);
    play.send(&[Command::Garbage(1)]);
    assert_eq!(play.game.outcome(), seat_0_lost(Loss::PushedOut));
}

#[test]
fn reaching_the_queue_limit_loses_if_there_is_one() {
    for (limit, outcome) in [(None, None), (Some(100), seat_0_lost(Loss::Flooded))] {
        let mut play = Scene::new("toj").rules(|rules| rules.garbage.queue_limit = limit).start();
        assert_eq!(play.send(&[Command::Garbage(99)]).game.outcome(), None);
        assert_eq!(play.send(&[Command::Garbage(1)]).game.outcome(), outcome);
    }
}

#[test]
fn two_top_outs_in_one_tick_are_a_draw() {
    let mut play = tower("toj", "....L.....", 20).queue("TT").for_both().start();
    play.tap_both([&[HardDrop], &[Left, HardDrop]]);
    assert_eq!(
        play.game.outcome(),
        Some(Outcome { losses: [Some(Loss::BlockOut); 2], winner: None })
    );
}

#[test]
fn a_forfeit_ends_the_match_for_good() {
    let mut play = Scene::new("toj").start();
    assert_eq!(play.send(&[Command::Forfeit]).game.outcome(), seat_0_lost(Loss::Forfeit));
    let checksum = play.game.checksum();
    play.tap_both([&[HardDrop]; 2]);
    assert_eq!(play.game.checksum(), checksum);
    assert_eq!(play.events, [Event { seat: 0, kind: EventKind::Lost(Loss::Forfeit) }]);
}

#[test]
fn a_lone_seat_loses_to_nobody() {
    let mut play = Scene::new("toj").setup(|setup| setup.seats[1] = None).start();
    let outcome = play.send(&[Command::Forfeit]).game.outcome();
    assert_eq!(outcome, Some(Outcome { losses: [Some(Loss::Forfeit), None], winner: None }));
}
