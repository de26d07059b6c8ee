//! What the importer makes of keys, time and attacks.

use serde_json::json;
use sparmino::replay::{Index, Playback, Recorder};
use sparmino::rules::{Piece, Ruleset};
use sparmino::sim::{Command, Handling, Input, Key, Loss, Match};
use sparmino::tetrio::Imported;

use super::files::{Player, SEED, match_of_three, quad, ttrm};
use super::keeping::case;

fn ann() -> Player {
    Player::new("ann")
}

fn coming(game: &Match) -> String {
    let seat = game.seat(0).unwrap();
    seat.piece().map(|at| at.piece).into_iter().chain(seat.previews()).map(Piece::letter).collect()
}

fn at_tick(player: &Player, tick: u32) -> Playback<sparmino::replay::Replay> {
    let replay = Imported::from_text(&player.ttr()).unwrap().rounds.remove(0).unwrap();
    let mut playback = Playback::new(replay);
    playback.advance_to(tick, |_| {});
    playback
}

#[test]
fn the_pieces_follow_the_seed_and_no_szo_turns_the_first_bag() {
    let first = |player: Player| coming(at_tick(&player.at(9), 1).game());
    assert_eq!(first(ann()), "ILJOTS");
    // This seed's first bag is OZTLSIJ.
    let seeded = ann().option("seed", 1_366_895_827);
    assert_eq!([first(seeded.clone()), first(seeded.option("no_szo", true))], ["OZTLSI", "TLSIJO"]);
}

#[test]
fn a_held_key_repeats_to_the_tenth_of_a_frame() {
    let held_until = |player: Player, frame, subframe| {
        let held = player.down("moveLeft", 0.5).at(frame).up("moveLeft", subframe);
        held.at(20).taps("D").pieces(1).rows().concat()
    };
    assert_eq!(held_until(ann(), 10, 0.4), "..IIII....");
    assert_eq!(held_until(ann(), 10, 0.5), ".IIII.....");
    assert_eq!(held_until(ann(), 12, 0.5), "IIII......");
    assert_eq!(held_until(ann().handling("arr", 0), 10, 0.5), "IIII......");
    let by_room = ann().option("room_handling", true).option("room_handling_das", 12);
    assert_eq!(held_until(by_room, 10, 0.5), "..IIII....");
}

#[test]
fn repeats_are_neither_keys_nor_finesse_faults() {
    let game = ann().down("moveLeft", 0.0).at(20).up("moveLeft", 0.0).taps("D").pieces(1).played();
    let stats = game.seat(0).unwrap().stats();
    assert_eq!((stats.keys, stats.finesse_faults), (2, 0));
}

#[test]
fn a_hoisted_key_is_charged_already() {
    let hoisted = json!({ "key": "moveRight", "subframe": 0, "hoisted": true });
    let player = ann().handling("arr", 0).event("keydown", hoisted).at(1).taps("D").pieces(1);
    assert_eq!(player.rows(), ["......IIII"]);
}

#[test]
fn soft_drop_shows_the_piece_falling_as_it_did() {
    let row_at = |player: Player, frame: u32| {
        let playback = at_tick(&player.down("softDrop", 0.0).at(25), 4 * frame);
        playback.game().seat(0).unwrap().piece().unwrap().y
    };
    // Three tenths of a row a frame, from just above the bottom of row 21.
    assert_eq!([10, 20].map(|frame| row_at(ann(), frame)), [18, 15]);
    assert_eq!(row_at(ann().handling("sdf", 41), 1), 0);
}

#[test]
fn a_resting_piece_locks_by_itself_and_guards_against_a_late_hard_drop() {
    // At a row a frame it lands in frame 20, and has rested more than 30 frames in frame 51.
    let falling = || ann().option("g", 1);
    assert!(falling().at(50).rows().is_empty());
    assert_eq!(falling().at(53).pieces(1).rows(), ["...IIII..."]);
    let late = |player: Player, pieces| player.at(53).taps("D").pieces(pieces).rows().len();
    assert_eq!([late(falling(), 1), late(falling().handling("safelock", false), 2)], [1, 3]);
}

#[test]
fn gravity_rises_with_time_or_by_level() {
    let rising = ann().option("g", 0).option("gmargin", 100).option("gincrease", 600);
    assert!(rising.clone().at(100).rows().is_empty());
    assert_eq!(rising.at(140).pieces(1).rows(), ["...IIII..."]);
    let by_level = ann().option("levels", true).option("startinglevel", 20);
    assert_eq!(by_level.at(40).pieces(1).rows(), ["...IIII..."]);
}

#[test]
fn garbage_may_rise_20_frames_after_it_is_confirmed() {
    let height = |frame| {
        let told =
            ann().message("interaction", 1, 3, 0).at(10).message("interaction_confirm", 1, 3, 0);
        told.at(frame).taps("D").pieces(1).rows().len()
    };
    assert_eq!([height(29), height(30)], [1, 4]);
    assert_eq!(ann().message("interaction", 1, 3, 0).at(99).taps("D").pieces(1).rows().len(), 1);
}

#[test]
fn attacks_that_cross_in_flight_cancel() {
    let queued = |player: Player, heard| {
        player.attacked(2, 6, heard).played().seat(0).unwrap().garbage().total()
    };
    assert_eq!([queued(quad("ann"), 0), queued(quad("ann"), 1)], [2, 6]);
    assert_eq!(queued(quad("ann").option("passthrough", "limited"), 0), 6);
}

#[test]
fn a_cancelled_attack_draws_a_hole_only_since_may_2025() {
    let draws: Vec<u64> =
        std::iter::successors(Some(SEED), |state| Some(state * 16807 % 2_147_483_647))
            .map(|state| (state - 1) * 10 / 2_147_483_646)
            .take(9)
            .collect();
    let player = Player::new("ann").attacked(1, 4, 0).at(30).taps("HD").attacked(2, 4, 0);
    let player = player.taps("HCLLLLLD").attacked(3, 1, 0).at(90).taps("D").stats([3, 4, 4, 0, 4]);
    let hole = |date: &str| {
        let text = ttrm(&[std::slice::from_ref(&player)]).replace("2026-03-01", date);
        let game = Imported::from_text(&text).unwrap().rounds.remove(0).unwrap().verify().unwrap();
        game.seat(0).unwrap().matrix().to_rows().last().unwrap().find('.').unwrap() as u64
    };
    // The first attack takes a draw for its hole, three for its other rows, and two as it ends.
    assert_eq!([hole("2025-04-01"), hole("2026-03-01")], [draws[6], draws[8]]);
    assert_ne!(draws[6], draws[8]);
}

#[test]
fn a_game_without_garbage_counts_no_attack() {
    let game = quad("ann").option("hasgarbage", false).stats([2, 4, 0, 0, 4]).played();
    assert_eq!(
        game.outcome().map(|outcome| (outcome.losses, outcome.winner)),
        Some(([None; 2], None))
    );
}

#[test]
fn the_layout_of_version_18_plays_the_same() {
    let players = [quad("ann"), Player::new("bo").loses()];
    let replays = players.each_ref().map(Player::old_stream);
    let old = json!({ "ts": "2024-05-01T12:00:00.000Z", "data": [{ "replays": replays }] });
    let replay = Imported::from_text(&old.to_string()).unwrap().rounds.remove(0).unwrap();
    assert_eq!(replay.header.players, ["ann", "bo"]);
    assert_eq!(replay.verify().unwrap().seat(0).unwrap().matrix().to_rows(), quad("ann").rows());
}

#[test]
fn each_player_keeps_a_seat_and_the_file_decides_who_won() {
    let imported = Imported::from_text(&match_of_three()).unwrap();
    assert_eq!(
        (&imported.players[..], imported.score),
        (&["ann", "bo"].map(String::from)[..], [2, 1])
    );
    let rounds: Vec<_> = imported.rounds.into_iter().map(Result::unwrap).collect();
    let outcomes = rounds.iter().map(|round| round.verify().unwrap().outcome().unwrap());
    let outcomes: Vec<_> = outcomes.map(|outcome| (outcome.winner, outcome.losses[0])).collect();
    assert_eq!(outcomes, [(Some(0), None), (Some(1), Some(Loss::Forfeit)), (Some(0), None)]);
}

/// Each seat's name and pieces in the one round of a file, and the score.
fn pieces_in(text: &str) -> ([(String, u32); 2], [u16; 2]) {
    let mut imported = Imported::from_text(text).unwrap();
    let game = imported.rounds.remove(0).unwrap().verify().unwrap();
    let of =
        |seat: usize| (imported.players[seat].clone(), game.seat(seat).unwrap().stats().pieces);
    ([0, 1].map(of), imported.score)
}

#[test]
fn a_piece_that_locks_by_itself_in_the_last_frame_counts_if_the_file_counts_it() {
    let text = case("last-frame-lock");
    assert_eq!(pieces_in(&text), ([("bob".into(), 2), ("ann".into(), 13)], [1, 0]));
    // The same game, ended from outside as that frame began.
    let stopped = text.replace("\"piecesplaced\": 13", "\"piecesplaced\": 12");
    assert_eq!(pieces_in(&stopped.replace("topout", "forfeit")).0[1].1, 12);
}

#[test]
fn undo_and_redo_do_nothing_where_the_room_has_no_undo() {
    assert_eq!(
        pieces_in(&case("undo-key-ignored")),
        ([("ann".into(), 3), ("bob".into(), 2)], [1, 0])
    );
    let pressed = ann().taps("LD").down("undo", 0.1).up("undo", 0.2).down("redo", 0.3).taps("D");
    assert_eq!(pressed.pieces(2).rows(), ann().taps("LDD").pieces(2).rows());
    // Where there is one, only the round that uses it is lost.
    let allowed = ann().option("can_undo", true).taps("D").pieces(1);
    let text = ttrm(&[&[allowed.clone().down("undo", 0.0)], &[allowed]]);
    let rounds = Imported::from_text(&text).unwrap().rounds;
    assert_eq!(rounds.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn the_winner_may_play_on_after_the_loser_is_out() {
    let mut loser = Player::new("bo").taps(&"D".repeat(20)).pieces(13);
    loser.reason = "topout";
    let text = ttrm(&[&[ann().at(200).taps("D").pieces(1), loser]]);
    let game = Imported::from_text(&text).unwrap().rounds.remove(0).unwrap().verify().unwrap();
    assert_eq!(game.outcome().unwrap().losses, [None, Some(Loss::BlockOut)]);
    assert_eq!(game.seat(0).unwrap().stats().pieces, 1);
}

#[test]
fn the_leagues_options_and_a_rooms_are_the_two_presets() {
    let rules = |options: serde_json::Value| {
        let shared = json!({ "allow180": true, "gmargin": 7200, "garbagemargin": 10800, "garbageincrease": 0.008 });
        let all = shared.as_object().unwrap().iter().chain(options.as_object().unwrap());
        let player = all.fold(ann(), |player, (name, value)| player.option(name, value.clone()));
        player.played().rules().clone()
    };
    let league = json!({
        "openerphase": 14, "spinbonuses": "all-mini+", "b2bcharging": true, "b2bcharge_base": 3,
        "allclear_garbage": 5, "allclear_b2b": 1, "allclear_b2b_sends": true,
        "allclear_b2b_dupes": false, "garbagespecialbonus": true,
    });
    assert_eq!(Some(rules(league)), Ruleset::preset("tetrio"));
    assert_eq!(Some(rules(json!({ "b2bchaining": true }))), Ruleset::preset("tetrio-classic"));
}

#[test]
fn a_take_over_has_the_pieces_to_come_gravity_and_a_live_opponent() {
    let replay = Imported::from_text(&match_of_three()).unwrap().rounds.remove(0).unwrap();
    let mut playback = Playback::new(&replay);
    playback.seek(4 * 32, &Index::of(&replay).snapshots);
    let mut recorder = Recorder::new(replay.header.clone());
    recorder.resume_from(&replay, &playback.game().snapshot());
    recorder.rejoin(&[Input { seat: 0, command: Command::Handling(Handling::BOT) }]);
    let keys = [Key::Hold, Key::TurnRight].into_iter().chain([Key::Left; 5]).chain([Key::HardDrop]);
    recorder.step(&keys.flat_map(|key| Input::tap(0, key)).collect::<Vec<_>>());
    assert_eq!(coming(recorder.game()), "OTSZIT");
    assert_eq!(recorder.game().seat(1).unwrap().garbage().total(), 4);

    while !recorder.is_finished() {
        recorder.idle(u32::MAX);
    }
    let saved = sparmino::replay::Replay::from_text(&recorder.replay().to_text()).unwrap();
    assert_eq!(saved.verify().unwrap().outcome().unwrap().winner, Some(0));
}
