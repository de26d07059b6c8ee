//! The review's rounds and place, drills that are played out, Today, and the teaching match.

use egui_kittest::kittest::Queryable;
use sparmino::bot::Incoming;
use sparmino::coach::{Drill, Fault, Judge, Reason, Situation, Training, Verdict, today};
use sparmino::config::Opening;
use sparmino::files::Document;
use sparmino::replay::{Replay, SetScore};
use sparmino::rules::{Piece, Ruleset};
use sparmino::saved::Records;
use sparmino::sim::{SoftDrop, StartPosition};

use super::Game;
use super::coach::reviewed;
use crate::harness::recorded_duel;

fn situation(rows: &[&str], queue: &str) -> Situation {
    let rows = rows.iter().map(|&row| row.to_owned()).collect();
    let start =
        StartPosition { rows, queue: Piece::parse_queue(queue).unwrap(), ..Default::default() };
    Situation::at(&start, &Ruleset::default()).unwrap()
}

/// An O in the second and third column roofs a slot, which the T then spins into. Three lines wait
/// for two pieces. So many seconds of Today are spent.
pub fn at_a_drill_of_two_pieces(spent: u32) -> Game {
    at_a_drill_under(Ruleset::default(), spent)
}

fn at_a_drill_under(rules: Ruleset, spent: u32) -> Game {
    let game = Game::launch(Opening::Title, |settings| {
        settings.first_player.handling.soft_drop = SoftDrop::Instant
    });
    let own = situation(&["J.........", "J.........", "JJ...LLLLL", "JJJ.LLLLLL"], "OTSZSZ");
    let mut own = own.against(Some(situation(&["GGGG.GGGGG"; 6], "TSZLJI")));
    own.position.garbage = vec![Incoming { lines: 3, pieces_away: 1 }];
    let reason = Some(Reason::new(Fault::Spins, Vec::new(), Vec::new()));
    let verdict =
        Verdict { before: 0.5, chance: 0.5, chance_lost: 0.2, book: None, leaves: None, reason };
    let mut training = Training::default();
    training.add(Vec::from_iter(Drill::of(&Judge::new(rules), &own, &verdict)));
    training.spend(spent, today());
    training.save(&game.home.path().join("training.ron")).unwrap();
    game.after(&["Practice", "Today"])
}

pub fn after_a_missed_drill() -> Game {
    let mut game = at_a_drill_of_two_pieces(0);
    game.tap("ArrowLeft Space");
    game.showing("Not yet")
}

#[test]
fn a_drill_is_played_out_against_the_opponent_and_the_clock() {
    let mut game = at_a_drill_of_two_pieces(0);
    assert!(game.shows("3 lines land after 2 pieces") && game.shows("10 min left"));
    assert_eq!(game.model().on_stage().unwrap().0.seat(1).unwrap().matrix().board().height(), 6);
    game.tap("ArrowLeft ArrowLeft ArrowLeft Space");
    game = game.showing("NOW FIRE IT").showing("3 lines land after this piece");
    game.tap("ArrowLeft KeyX");
    game.set("ArrowDown", true);
    game.wait(0.1);
    game.set("ArrowDown", false);
    game.tap("KeyX Space");
    game = game.showing("Solved");
    assert!(game.shows("Played out in 2 pieces"));
    assert_eq!(game.closed::<Training>("training.ron").drills[0].due, today() + 1);
}

#[test]
fn garbage_over_the_cap_is_said_to_land_a_piece_later() {
    let mut rules = Ruleset::default();
    rules.garbage.cap = Some(2);
    assert!(at_a_drill_under(rules, 0).shows("3 lines land after 2 to 3 pieces"));
}

#[test]
fn a_missed_drill_gives_its_lesson_and_stays_due() {
    let game = after_a_missed_drill();
    assert!(game.shows(Fault::Spins.lesson()));
    assert!(game.closed::<Training>("training.ron").due(today()).all(|drill| drill.missed));
}

#[test]
fn today_ends_after_ten_minutes_unless_more_is_asked_for() {
    let mut game = at_a_drill_of_two_pieces(595);
    game.wait(6.0);
    assert!(game.shows("The last one"));
    game.tap("ArrowLeft Space");
    game = game.showing("Not yet").after(&["NEXT"]);
    assert!(game.shows("That was your ten minutes"));
    assert_eq!(game.after(&["KEEP GOING"]).model().place(), "Drill");
}

#[test]
fn today_finds_drills_in_matches_that_were_never_reviewed() {
    let (game, mut replay) = (Game::at_title(), recorded_duel([0, 2], 2, 40));
    replay.header.humans = [true, false];
    std::fs::create_dir_all(game.library().folder).unwrap();
    std::fs::write(game.library().folder.join("match.ron"), replay.to_text()).unwrap();
    let mut game = game.after(&["Practice", "Today"]);
    game.until("a drill", |game| game.ui.state().place() == "Drill");
    game.wait(30.0);
    let training = game.after(&["Back"]).closed::<Training>("training.ron");
    assert!((565..=570).contains(&training.seconds_left(today())));
}

/// At the first of two rounds.
pub fn reviewing_a_set() -> Game {
    let game = Game::at_title();
    std::fs::create_dir_all(game.library().folder).unwrap();
    for (round, pieces) in [(1, 12), (2, 9)] {
        let mut replay = recorded_duel([0, 0], round.into(), pieces);
        (replay.header.humans, replay.header.started) = ([true, false], 1000 + i64::from(round));
        replay.header.set = SetScore { round, ..SetScore::new(2) }.place(1);
        let path = game.library().folder.join(format!("round-{round}.ron"));
        std::fs::write(path, replay.to_text()).unwrap();
    }
    let game = game.after(&["Your matches", "Review"]);
    game.showing("Round 1 of 2").showing("accuracy over 12 pieces").showing("What about…")
}

fn piece_shown(game: &mut Game) -> String {
    game.until("the move", |game| {
        game.ui.state().place() == "Review" && !game.ui.state().is_animating()
    });
    game.ui.get_by_label_contains("Piece ").value().unwrap()
}

#[test]
fn a_review_turns_to_another_round_and_comes_back_to_its_place() {
    let mut game = reviewing_a_set();
    for _ in 0..12 {
        game.click("A piece on");
    }
    game.click("A piece back");
    assert_eq!(piece_shown(&mut game), "Piece 11");
    game = game.after(&["Next round"]).showing("Round 2 of 2").showing("accuracy over 9 pieces");
    game = game.after(&["Previous round"]).showing("accuracy over 12 pieces");
    assert_eq!(piece_shown(&mut game), "Piece 11");
    game = game.after(&["Back", "Review"]);
    assert_eq!(piece_shown(&mut game), "Piece 11");
}

#[test]
fn a_review_keeps_its_place_after_the_viewer_a_take_over_and_a_drill() {
    let mut game = reviewed().0.after(&["Next mistake"]);
    let place = piece_shown(&mut game);
    assert!(game.shows(" s (usually "));
    game = game.after(&["More…", "Open in replay", "Back"]);
    assert_eq!(piece_shown(&mut game), place);

    game = game.after(&["More…", "Take over"]);
    assert_eq!(format!("Piece {}", game.seat(0).stats().pieces + 1), place);
    game.tap("Escape");
    game.settle();
    game.click("Leave");
    assert_eq!(piece_shown(&mut game), place);

    game.click("RETRY MY MISTAKES");
    assert_eq!(game.model().place(), "Drill");
    game.click("Back");
    assert_eq!(piece_shown(&mut game), place);
}

/// By dropping each piece where it appears.
pub fn stopped_by_a_blunder() -> Game {
    let mut game = Game::launch(Opening::Title, |settings| settings.game.gravity = None)
        .after(&["Practice", "Teaching match"]);
    game.wait(2.6);
    let mut dropped = 0;
    crate::harness::wait_for("a blunder", || {
        // Drops that piled up while the clock waits for the judge would all fall in one tick.
        if game.seat(0).stats().pieces == dropped {
            game.tap("Space");
            dropped += 1;
        }
        game.frame();
        game.model().place() == "Stopped"
    });
    game.wait(0.6);
    game.settle();
    game
}

#[test]
fn a_blunder_stops_the_clock_and_its_piece_is_offered_again() {
    let mut game = stopped_by_a_blunder();
    let (tick, placed) =
        (game.model().session().unwrap().game().tick(), game.seat(0).stats().pieces);
    game.wait(2.0);
    assert_eq!(game.model().session().unwrap().game().tick(), tick);
    assert!(game.shows("% of your chance") && !game.shows("BEST"));
    game = game.after(&["Show the best move"]).showing("BEST").after(&["RETRY THE PIECE"]);
    let again = game.seat(0).stats().pieces;
    assert!(again < placed && game.model().place() == "Ready");

    // The same drop is the same blunder, which the player may also stand by.
    game.wait(1.3);
    game.tap("Space");
    game.until("the stop", |game| game.ui.state().place() == "Stopped");
    game.wait(0.6);
    game.click("Play on");
    assert_eq!(game.seat(0).stats().pieces, again + 1);
    while !game.model().session().unwrap().is_over() {
        game.tap("Space");
        if game.model().place() == "Stopped" {
            game.wait(0.6);
            game.click("Play on");
        }
    }
    for file in game.library().files() {
        let replay = Replay::load(&file).unwrap();
        assert!(replay.verify().is_ok() && replay.header.practice);
    }
    assert!(!game.library().files().is_empty());
    assert_eq!(game.closed::<Records>("records.ron"), Records::default());
}
