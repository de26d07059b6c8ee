//! What the server lets a client do in a round, and what it does not.

use std::time::Duration;

use serde_json::json;
use sparmino::online::{Status, Terms};
use sparmino::replay::SetScore;
use sparmino::sim::{Key, Loss};

use super::audit::agreed_outcome;
use super::terms;
use super::world::World;
use crate::harness::assert_mentions;

/// Nobody tops out by waiting.
fn still() -> Terms {
    Terms { gravity: None, ..terms() }
}

/// Ann has forfeited for `cause`, as Bo and the watcher both have it.
#[track_caller]
fn assert_forfeit(world: &mut World, cause: &str) {
    world.run(1.0);
    let outcome = agreed_outcome(world.guests[1..].iter().map(|guest| &guest.rounds[0]));
    assert_eq!(outcome.losses, [Some(Loss::Forfeit), None]);
    assert_mentions(&world.guests[1].rounds[0].notes[0].text, &["Ann forfeits", cause]);
}

#[test]
fn a_stream_may_hold_only_keys_within_its_time() {
    for (until, keys, cause) in [
        (800, "*".to_owned(), "could not be read"),
        (800, "_".to_owned(), "other than a key"),
        (800, "+".to_owned(), "could not be read"),
        (800, "999H".to_owned(), "could not be read"),
        (100, String::new(), "backwards"),
        (3 * 240 + 241, String::new(), "ahead"),
        (u32::MAX, String::new(), "ahead"),
        (800, "Ll".repeat(801), "400 key changes"),
    ] {
        let mut world = World::playing(still());
        world.forge(0, &json!({ "keys": { "round": 1, "until": until, "keys": keys } }));
        assert_forfeit(&mut world, cause);
        assert_mentions(&world.guests[0].remarks[0], &[cause]);
        agreed_outcome(world.guests.iter().map(|guest| &guest.rounds[0]));
    }
}

#[test]
fn a_watcher_commands_nothing_and_nobody_changes_the_terms_of_a_round() {
    let mut world = World::playing(still());
    world.forge(2, &json!({ "keys": { "round": 1, "until": 800, "keys": "Dd", "last": true } }));
    world.forge(2, &json!("sit"));
    world.guests[0].client.propose(Terms { first_to: 9, ..still() });
    world.run(3.0);
    let bo = &world.guests[1];
    assert_eq!((bo.rounds.len(), bo.pieces(0), bo.pieces(1)), (0, 0, 0));
    assert_eq!((bo.client.terms().first_to, world.guests[2].client.seat), (1, None));
}

#[test]
fn garbage_cannot_be_put_off_beyond_the_allowance() {
    let mut world = World::playing(still());
    world.guests[0].filter = |text| (!text.starts_with("{\"cue\"")).then_some(text);
    world.guests[1].piece_time = Some(Duration::from_millis(300));
    while !world.guests[0].transcript.iter().any(|text| text.starts_with("<{\"cue\"")) {
        world.step();
    }
    world.run(15.8);
    assert!(world.guests[1].rounds.is_empty());
    assert_forfeit(&mut world, "15 seconds on end");
}

#[test]
fn lateness_adds_up_within_a_round() {
    let mut world = World::playing(still());
    // Each stall is late for all but its first second.
    for _ in 0..2 {
        world.stall(0, 10.0);
        world.run(11.0);
    }
    assert!(world.guests[1].rounds.is_empty());
    world.stall(0, 4.0);
    world.run(3.0);
    assert_forfeit(&mut world, "20 seconds in one round");
}

#[test]
fn a_dropped_player_has_fifteen_seconds() {
    let mut world = World::playing(still());
    world.cut(0, 14.8);
    world.run(14.0);
    assert!(world.guests[1].client.room.seats[0].as_ref().unwrap().is_away);
    world.run(6.0);
    assert_eq!(
        (&world.guests[0].client.status, world.guests[1].rounds.len()),
        (&Status::Present, 0)
    );

    let mut world = World::playing(still());
    world.cut(0, 60.0);
    world.run(5.0);
    world.guests[0].tap(Key::HardDrop);
    world.run(9.8);
    assert!(world.guests[1].rounds.is_empty());
    assert_forfeit(&mut world, "down for 15 seconds");
    // She has heard of no result, and keeps what she played.
    assert_mentions(world.guests[0].farewell(), &["connection was lost"]);
    let kept = world.guests[0].rounds[0].verify().unwrap();
    assert_eq!((kept.outcome(), kept.seat(0).unwrap().stats().pieces), (None, 1));
}

#[test]
fn who_is_away_as_a_round_ends_is_told_on_returning() {
    let mut world = World::playing(Terms { first_to: 2, ..still() });
    world.guests[0].give_up();
    world.run(0.02);
    world.cut(0, 10.0);
    world.cut(2, 10.0);
    world.run(9.0);
    assert_eq!(world.guests.iter().map(|guest| guest.rounds.len()).collect::<Vec<_>>(), [0, 1, 0]);
    world.run(2.0);
    assert_eq!(agreed_outcome(world.guests.iter().map(|guest| &guest.rounds[0])).winner, Some(1));
    for guest in &world.guests {
        assert_eq!(
            guest.client.round.as_ref().unwrap().score(),
            SetScore { round: 2, wins: [0, 1], first_to: 2 }
        );
    }
}

#[test]
fn a_board_that_differs_from_the_servers_is_noticed() {
    let mut world = World::playing(still());
    world.guests[2].filter = |text| Some(text.replace("Dd", "Ll"));
    world.guests[0].tap(Key::HardDrop);
    world.run(1.0);
    world.guests[0].give_up();
    world.until_rounds(1);
    assert_mentions(world.guests[2].farewell(), &["board for Ann differs"]);
}

#[test]
fn keys_cannot_be_saved_up_but_the_full_rate_outlasts_a_drop() {
    let mut world = World::playing(still());
    world.cut(0, 10.0);
    for _ in 0..1200 {
        [Key::Left, Key::Right].into_iter().for_each(|key| world.guests[0].tap(key));
        world.step();
    }
    world.run(45.0);
    assert!(world.guests[1].rounds.is_empty());
    world.forge(0, &json!({ "keys": { "round": 1, "until": 14_500, "keys": "Ll".repeat(1000) } }));
    assert_forfeit(&mut world, "400 key changes");
}

#[test]
fn who_leaves_a_round_keeps_it_as_a_loss() {
    for is_connected in [true, false] {
        let mut world = World::playing(still());
        if !is_connected {
            world.cut(0, 60.0);
        }
        world.guests[0].tap(Key::HardDrop);
        world.run(1.0);
        world.guests[0].client.leave();
        world.until_rounds(1);
        for guest in &world.guests {
            let outcome = agreed_outcome(&guest.rounds).losses;
            assert_eq!(outcome, [Some(Loss::Forfeit), None], "connected: {is_connected}");
        }
    }
}

#[test]
fn leaving_just_before_the_result_does_not_change_it() {
    for loser in 0..2 {
        let mut world = World::playing(still());
        world.guests[0].filter = |text| (!text.starts_with("{\"over\"")).then_some(text);
        world.guests[loser].give_up();
        world.run(1.0);
        world.guests[0].client.leave();
        world.until_rounds(1);
        for guest in &world.guests {
            assert_eq!(agreed_outcome(&guest.rounds).winner, Some(1 - loser));
        }
    }
}
