//! Rounds that make up a set, its result, and the keys that must not disturb either.

use sparmino::app::egui;
use sparmino::replay::Replay;
use sparmino::saved::Records;

use super::Game;

/// A set lost 0–2, with its result showing.
fn lost_set() -> Game {
    let mut game = Game::playing(|settings| settings.game.first_to = 2);
    game.top_out();
    assert_eq!(game.model().place(), "Round over");
    game.wait(2.8);
    assert_eq!(game.model().place(), "Ready");
    game.lose();
    game
}

#[test]
fn rounds_follow_by_themselves_and_count_towards_the_record_but_practice_does_not() {
    let game = lost_set();
    assert!(game.shows("DEFEAT") && game.shows("0 – 2") && game.shows("You won 0, lost 2"));
    let records = game.closed::<Records>("records.ron");
    assert_eq!(records.against("T-spin · level 1").losses, 2);

    let mut practice =
        Game::playing(|settings| (settings.game.practice, settings.game.first_to) = (true, 2));
    practice.lose();
    assert_eq!(practice.model().place(), "Result");
    assert_eq!(practice.closed::<Records>("records.ron"), Records::default());
}

#[test]
fn a_set_is_one_entry_of_the_library_and_a_rematch_is_another() {
    let mut game = lost_set();
    game.click("REMATCH");
    game.top_out();
    game.tap("Escape");
    game.frame();
    for label in ["Leave", "Your matches"] {
        game.click(label);
    }
    game.until("the list", |game| game.shows("2 saved"));
    assert!(game.shows("Lost 0–2") && game.shows("Unfinished 0–1"));
    let place = |path: &std::path::PathBuf| {
        let set = Replay::load(path).unwrap().header.set.unwrap();
        (set.round, set.wins)
    };
    let mut places: Vec<_> = game.library().files().iter().map(place).collect();
    places.sort_unstable();
    assert_eq!(places, [(1, [0, 0]), (1, [0, 0]), (2, [0, 1])]);
}

#[test]
fn the_result_keeps_the_boards_on_stage_and_waits_for_hands_to_be_still() {
    let mut game = Game::playing(|_| {});
    game.top_out();
    for _ in 0..30 {
        game.ui.key_press(egui::Key::Enter);
        game.tap("Space F2 Escape");
        game.wait(0.2);
    }
    assert_eq!(game.model().place(), "Result");
    assert!(game.model().on_stage().unwrap().0.outcome().is_some());
    game.wait(0.6);
    for (key, place) in [(egui::Key::Space, "Result"), (egui::Key::Enter, "Ready")] {
        for _ in 0..5 {
            game.ui.key_press(key);
            game.frame();
        }
        assert_eq!(game.model().place(), place);
    }
}

#[test]
fn a_round_that_counts_restarts_only_for_a_held_key() {
    let mut game = Game::playing(|_| {});
    game.tap("Space R F2");
    game.wait(1.0);
    assert_eq!(game.seat(0).stats().pieces, 1);
    game.hold("R");
    assert_eq!(game.seat(0).stats().pieces, 0);
}

#[test]
fn unpausing_counts_down_and_drops_no_piece_meanwhile() {
    let mut game = Game::playing(|_| {});
    let tick = |game: &mut Game| game.model().session().unwrap().game().tick();
    let paused_at = tick(&mut game);
    game.tap("Escape Escape Space");
    game.wait(1.0);
    assert_eq!((game.model().place(), tick(&mut game)), ("Ready", paused_at));
    game.wait(0.5);
    assert_eq!((game.model().place(), game.seat(0).stats().pieces), ("Match", 0));
}
