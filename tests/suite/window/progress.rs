//! Progress: its answers, their scope, and the ways from them to moves and drills.

use sparmino::coach::progress::{Digest, PlayedRound};
use sparmino::coach::{Cause, Fault, Flag, Reason, Review, ReviewedMove, Training, today};
use sparmino::files::Document;
use sparmino::replay::{Entry, Replay};

use super::Game;
use crate::coach::answers::death;
use crate::coach::review;
use crate::harness::recorded_duel;

const DAY: i64 = 24 * 3600;

fn opened(game: Game) -> Game {
    let mut game = game.after(&["Your matches", "Progress"]).showing("HOW DO I DIE?");
    game.until("the end of its work", |game| !game.ui.state().is_animating());
    game.settle();
    game
}

/// The user's one match, whose kept review has a blunder at piece 7 and a lesser one at 9.
fn with_two_blunders() -> Game {
    let (game, mut replay) = (Game::at_title(), recorded_duel([0, 0], 2, 12));
    saved(&game, &mut replay, 0);
    let mut kept = review(&replay, 0);
    for ReviewedMove { piece, verdict, .. } in &mut kept.moves {
        let (fault, lost) = match piece {
            7 => (Fault::Holes, 0.3),
            9 => (Fault::Spins, 0.2),
            _ => (Fault::Holes, 0.0),
        };
        (verdict.chance, verdict.chance_lost, verdict.book) = (0.5, lost, None);
        let words = format!("spoils piece {piece}");
        verdict.reason = Some(Reason { fault, words, cells: Vec::new(), sentences: Vec::new() });
    }
    kept.keep(&game.home.path().join("reviews"), &replay, 0).unwrap();
    game
}

pub fn of_one_round() -> Game {
    opened(with_two_blunders())
}

/// Saves a round of the user's on a day of 1970.
fn saved(game: &Game, replay: &mut Replay, day: i64) -> PlayedRound {
    (replay.header.humans, replay.header.started) = ([true, false], day * DAY + DAY / 2);
    let file = game.library().folder.join(format!("{day:03}.ron"));
    std::fs::create_dir_all(game.library().folder).unwrap();
    std::fs::write(&file, replay.to_text()).unwrap();
    PlayedRound::of(&Entry::read(&file).unwrap()).unwrap()
}

/// 120 judged rounds, a day apart: 30 lost to ann by greed, and then 90 to ten others by a spike.
pub fn of_a_season() -> Game {
    let (game, mut replay) = (Game::at_title(), recorded_duel([1, 1], 0, 12));
    let mut digest = Digest::of(&replay, 0, &Review::default(), None);
    (digest.accuracy, digest.flagged.pieces) = (Some(80.0), 12);
    let faults = [Fault::Misdrops, Fault::Spins, Fault::Holes, Fault::Timing, Fault::Digging];
    let flag = |(piece, fault)| Flag { piece, fault, chance_lost: f64::from(piece) / 100.0 };
    digest.flagged.flags.extend((3..).zip(faults).map(flag));
    for day in 0..120 {
        (replay.header.players[1], digest.death) = match day {
            ..30 => ("ann".to_owned(), death(Cause::Greed)),
            _ => (format!("rival {}", day % 10), death(Cause::Spike)),
        };
        digest.keep(&game.home.path().join("reviews"), &saved(&game, &mut replay, day)).unwrap();
    }
    opened(game)
}

#[test]
fn the_answers_follow_the_span_and_the_opponent_without_judging_again() {
    let mut game = of_a_season();
    assert!(game.shows("50 of your 50 losses") && game.shows("50 rounds judged"));
    assert!(game.shows("NO CLEAR CHANGE") && game.shows("against itself"));
    game = game.after(&["Which rounds", "All time", "SHOW 120 ROUNDS"]);
    game = game.showing("90 of your 120 losses");
    game = game.after(&["Which rounds", "ann", "SHOW 30 ROUNDS"]).showing("30 of your 30 losses");
    assert!(game.shows("GREED") && !game.shows("A spike"));
    game = game.after(&["Which rounds", "Last 7 days", "Back"]).showing("no round that fits");
    assert!(!game.home.path().join("reviews/reports").exists());
}

#[test]
fn a_way_of_losing_leads_to_its_rounds_and_their_reviews() {
    let mut game = of_a_season().after(&["A spike"]).showing("50 LOSSES");
    game = game.after(&["Piece 9"]).showing("PLAYED");
    assert!(game.shows("Piece 9"));
    game.after(&["Back"]).showing("50 LOSSES");
}

#[test]
fn rounds_are_judged_the_latest_first_and_a_broken_one_is_named() {
    let (game, mut replay) = (Game::at_title(), recorded_duel([0, 0], 2, 12));
    let rounds = [0, 1, 2].map(|day| saved(&game, &mut replay, day));
    let broken = std::fs::read_to_string(&rounds[1].path).unwrap().replacen("until:", "end:", 1);
    std::fs::write(&rounds[1].path, broken).unwrap();
    let mut game = game.after(&["Your matches", "Progress"]).showing("001.ron");
    let reviews = game.home.path().join("reviews");
    assert!(Digest::kept(&reviews, &rounds[2]).is_some());
    game = game.showing("2 rounds judged");
    assert!(game.shows("TOO EARLY TO SAY") && game.shows("too few rounds"));
    let accuracies = game.closed::<Training>("training.ron").accuracy;
    assert_eq!(Vec::from_iter(accuracies.into_keys()), [rounds[0].started, rounds[2].started]);
}

#[test]
fn a_habit_has_its_lesson_and_moves_that_open_their_review() {
    let mut game = of_one_round();
    assert!(game.shows("MAKING HOLES") && game.shows("every 3 of these moves throw away a round"));
    game = game.after(&[Fault::Spins.name()]).showing("This move spoils piece 9.");
    assert!(game.shows(Fault::Spins.lesson()) && !game.shows("spoils piece 7"));
    // The review would open on the worse move by itself.
    game = game.after(&["Piece 9"]).showing("PLAYED");
    assert!(game.shows("Piece 9") && game.model().place() == "Review");
}

#[test]
fn every_habit_leads_to_a_drill_even_beside_a_worse_mistake_or_before_it_is_due() {
    let drill = |game: Game| {
        let mut game = opened(game).after(&[Fault::Spins.name(), "DRILL THIS"]);
        game.until("the drill", |game| game.ui.state().place() == "Drill");
        game
    };
    let mut training = drill(with_two_blunders()).closed::<Training>("training.ron");
    let faults = Vec::from_iter(training.drills.iter().map(|drill| drill.fault));
    assert_eq!(faults, [Some(Fault::Spins)]);

    training.drills[0].due = today() + 3;
    let game = with_two_blunders();
    training.save(&game.home.path().join("training.ron")).unwrap();
    drill(game);
}

#[test]
fn the_least_habit_is_folded_away_and_the_drill_of_misdrops_is_a_race() {
    let mut game = of_a_season().after(&["Show 2 more", Fault::Misdrops.name(), "DRILL THIS"]);
    game.until("a race", |game| {
        let session = game.ui.state().session();
        session.is_some_and(|it| it.game().setup().course.is_some())
    });
}
