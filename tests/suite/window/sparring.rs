//! From a replay to a partner that is kept.

use sparmino::config::PaceMode;
use sparmino::rules::Rate;
use sparmino::saved::Folders;

use super::Game;
use crate::harness::{project, recorded_duel};

fn open_duel(game: &mut Game, pieces: u32) {
    let mut replay = recorded_duel([4, 4], 1, pieces);
    replay.header.players[1] = "Ann".to_owned();
    let file = game.home.path().join("match.ron");
    std::fs::write(&file, replay.to_text()).unwrap();
    game.open_file(&file);
    game.frame();
}

fn spar(game: &mut Game, pieces: u32) {
    open_duel(game, pieces);
    for label in ["More…", "Ann", "Spar against this player"] {
        game.click(label);
    }
}

fn kept(game: &Game) -> usize {
    std::fs::read_dir(Folders::within(game.home.path()).weights()).map_or(0, Iterator::count)
}

/// In Match setup, with a stored fit as the opponent.
pub fn with_ann() -> Game {
    let game = Game::at_title();
    let folder = Folders::within(game.home.path()).weights();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::copy(project("tests/data/formats/weights-2-person.ron"), folder.join("like-ann.ron"))
        .unwrap();
    game.after(&["Match setup", "Like Ann"])
}

#[test]
fn a_player_in_a_replay_is_sparred_against_and_kept_once() {
    let mut game = Game::at_title();
    for _ in 0..2 {
        spar(&mut game, 41);
        game.until("the match", |game| game.ui.state().session().is_some());
        assert!(game.shows("Kept in Match setup as “Like Ann”"));
        game.until("the partner's own pace", |game| game.seat(1).stats().pieces > 2);
        let header = game.leave().header;
        assert_eq!((header.players[1].as_str(), header.practice), ("like-ann · level 4", false));
        assert_eq!(kept(&game), 1);
    }
}

#[test]
fn a_report_makes_a_bot_of_either_player() {
    let mut game = Game::at_title();
    open_duel(&mut game, 41);
    let mut game = game.after(&["More…", "Report", "Make a bot of Ann"]);
    game.until("the match", |game| game.ui.state().session().is_some());
    assert!(game.shows("Kept in Match setup as “Like Ann”") && kept(&game) == 1);
}

#[test]
fn a_round_that_is_too_short_says_so_and_keeps_nothing() {
    let mut game = Game::at_title();
    spar(&mut game, 12);
    game.until("the reason", |game| game.shows("more than 20 pieces"));
    assert_eq!((game.model().place(), kept(&game)), ("Replay", 0));
}

#[test]
fn match_setup_seats_a_kept_player_at_their_own_speed_and_leads_to_the_lab() {
    let mut game = with_ann();
    let settings = game.model().settings_mut().game.clone();
    let speed = settings.opposing_bot().unwrap().1.speed;
    assert_eq!((settings.pace, speed), (PaceMode::Free, Some(Rate::from_thousandths(1800))));
    assert!(game.shows("1.80 pieces a second") && game.shows("-60"));
    game.click("Compare in the lab");
    game.until("the lab", |game| game.shows("How Ann plays"));
}
