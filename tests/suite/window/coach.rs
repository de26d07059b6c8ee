//! The review, and its marks in the viewer.

use std::sync::OnceLock;

use sparmino::app::egui;
use sparmino::coach::{Fault, Reason, Review, ReviewedMove};
use sparmino::replay::Replay;

use super::Game;
use crate::harness::recorded_duel;

/// With a badly played match of the user's in the library.
pub fn with_a_match() -> (Game, Replay) {
    let (game, mut replay) = (Game::at_title(), recorded_duel([0, 0], 2, 60));
    replay.header.humans = [true, false];
    std::fs::create_dir_all(game.library().folder).unwrap();
    std::fs::write(game.library().folder.join("match.ron"), replay.to_text()).unwrap();
    (game, replay)
}

pub fn reviewed() -> (Game, Replay) {
    static REVIEW: OnceLock<Review> = OnceLock::new();
    let (mut game, replay) = with_a_match();
    let review = REVIEW.get_or_init(|| crate::coach::review(&replay, 0));
    review.keep(&game.home.path().join("reviews"), &replay, 0).unwrap();
    game.click("Your matches");
    game.click("Review");
    game.until("the review", |game| game.ui.state().place() == "Review");
    game.until("its lines", |game| !game.ui.state().is_animating());
    (game, replay)
}

#[test]
fn a_move_of_ones_own_is_chosen_by_buttons_or_pointer_and_judged() {
    let (mut game, _) = reviewed();
    assert!(game.shows("This move") && game.shows("OPPONENT"));
    for label in ["What about…", "Hold", "Turn", "→", "Ask"] {
        game.click(label);
    }
    game.until("the answer", |game| game.shows("YOUR IDEA"));
    game.click("Back to the move played");
    assert!(game.shows("PLAYED") && !game.shows("YOUR IDEA"));
    game.click("What about…");
    game.click("Board");
    game.until("the answer", |game| game.shows("YOUR IDEA"));
}

#[test]
fn the_viewer_goes_from_mistake_to_mistake_of_a_kept_review() {
    let (mut game, replay) = reviewed();
    let folder = game.home.path().join("reviews");
    let mut kept = Review::kept(&folder, &replay, 0).unwrap();
    for ReviewedMove { piece, verdict, .. } in &mut kept.moves {
        let (words, is_mistake) = (format!("spoils piece {piece}"), matches!(piece, 7 | 21));
        (verdict.chance, verdict.chance_lost) = (0.5, if is_mistake { 0.1 } else { 0.03 });
        (verdict.book, verdict.reason) = (
            None,
            Some(Reason { fault: Fault::Holes, words, cells: Vec::new(), sentences: Vec::new() }),
        );
    }
    kept.keep(&folder, &replay, 0).unwrap();
    game.click("Back");
    game.click("Watch");
    game.click("Next mistake");
    for piece in [7, 21, 7] {
        game.until("the remark", |game| game.shows(&format!("spoils piece {piece}.")));
        game.ui.key_press(egui::Key::M);
    }
}
