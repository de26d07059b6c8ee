//! Play seats the player's equal, and Match setup shows the ladder.

use egui_kittest::kittest::Queryable;
use sparmino::config::{Opening, PaceMode, Settings};
use sparmino::files::Document;
use sparmino::players::{Player, Rung, ladder};
use sparmino::rules::TICKS_PER_SECOND;
use sparmino::saved::{Rating, Records};

use super::Game;

pub fn rated(points: u16, rounds: u32) -> Game {
    let game = Game::launch(Opening::Title, |settings| settings.game.adaptive = true);
    let mut records = Records::default();
    records.rate(Rating { points, deviation: 300, rounds, updated: 0 });
    records.save(&game.home.path().join("records.ron")).unwrap();
    game
}

/// A rated set of two rounds, with its result showing.
pub fn lost_set() -> Game {
    let mut game = rated(ladder()[4].rating, 1);
    game.model().settings_mut().game.first_to = 2;
    game.click("Play");
    game.top_out();
    game.wait(2.8);
    game.lose();
    game
}

#[test]
fn a_set_keeps_its_opponent_and_its_result_gives_the_whole_move() {
    let (game, rung) = (lost_set(), &ladder()[4]);
    assert!(game.shows("You won 0, lost 2"));
    let shown = game.ui.get_by_label_contains("Your rating").value().unwrap();
    let Rating { points, rounds, .. } = game.closed::<Records>("records.ron").rating.unwrap();
    assert_eq!((shown, rounds), (format!("Your rating: {points} (-{})", rung.rating - points), 3));
}

fn rung_met(game: &mut Game) -> Option<&'static Rung> {
    game.model().session().unwrap().settings.rated_rung()
}

#[test]
fn a_newcomer_meets_a_rung_at_its_own_speed() {
    let mut game = Game::playing(|settings| settings.game = Settings::for_newcomer().game);
    assert_eq!(rung_met(&mut game), Some(Rung::first_met()));
    game.until("five pieces", |game| game.seat(1).stats().pieces >= 5);
    let ticks = game.model().session().unwrap().game().ticks_played();
    let least = 4.0 / f64::from(Rung::first_met().speed);
    assert!(f64::from(ticks) / f64::from(TICKS_PER_SECOND) >= least, "{ticks}");
}

#[test]
fn the_result_says_how_the_rating_moved_and_who_is_next_and_that_one_comes() {
    let top = ladder().last().unwrap();
    let mut game = rated(top.rating, 1);
    game.click("Play");
    assert_eq!(rung_met(&mut game), Some(top));
    game.lose();
    let next = rung_met(&mut game).unwrap();
    assert!(next.rating < top.rating && game.shows(&format!("Next: {}", next.spec().name())));
    assert!(game.shows("Your rating") && game.shows("round 2 of 6"));
    game.click("NEXT MATCH");
    game.lose();
    // The second counts too, so the bot has its own style's weights.
    let records = game.closed::<Records>("records.ron");
    assert_eq!(records.against(&next.spec().name()).losses, 1);
    assert_eq!(records.rating.unwrap().rounds, 3);
}

#[test]
fn the_bot_at_your_own_pace_is_one_tap_away_and_is_not_rated() {
    let rung = &ladder()[6];
    let mut game = rated(rung.rating, 9);
    game.click("At your pace");
    let settings = game.model().session().unwrap().settings.clone();
    assert_eq!((&settings.seats[1], settings.pace), (&Player::Bot(rung.spec()), PaceMode::Mirror));
    game.lose();
    assert!(game.shows("REMATCH") && !game.shows("Your rating"));
    assert_eq!(game.closed::<Records>("records.ron").rating.unwrap().rounds, 9);
}

#[test]
fn the_ladder_steps_from_the_equal_and_a_style_keeps_its_rung() {
    let mut game = rated(ladder()[6].rating, 9);
    for label in ["Match setup", "Stronger", "Stronger", "Weaker"] {
        game.click(label);
    }
    let rung = &ladder()[7];
    assert!(game.shows(&format!("{:.2}", f64::from(rung.speed))) && game.shows("RUNG 8"));
    game.click("START");
    assert_eq!(rung_met(&mut game), Some(rung));
    game.lose();
    assert!(game.shows("Your rating") && !game.shows("Next:"));
    for label in ["Leave", "Ren", "Stronger", "START"] {
        game.click(label);
    }
    assert_eq!(game.model().session().unwrap().settings.seats[1].name(), "Ren · rung 9");
    assert_eq!(rung_met(&mut game), None);
}
