//! A first visit: its question, and the controls before the first match.

use sparmino::app::egui::Key;
use sparmino::config::{Action, Opening, PaceMode, Settings, Welcome};
use sparmino::rules::Frames;

use super::Game;
use crate::online::{host, invitation};

#[test]
fn a_newcomer_is_in_a_match_after_three_presses() {
    let mut game = Game::newcomer(Opening::Title);
    assert_eq!(game.model().place(), "Welcome");
    for place in ["Title", "Controls", "Ready"] {
        game.ui.key_press(Key::Enter);
        game.settle();
        assert_eq!(game.model().place(), place);
    }
    assert_eq!(game.closed::<Settings>("settings.ron").welcome, Welcome::Done);
}

#[test]
fn the_answer_sets_the_rules_handling_and_keys_of_the_match_that_was_asked_for() {
    for (answer, rules, das, hold) in [
        ("TETR.IO", "tetrio", Frames::whole(10), "C"),
        ("Jstris", "jstris", Frames::from_millis(133), "C"),
        ("Puyo Puyo Tetris", "guideline", Frames::whole(11), "C"),
        ("MisaMino", "toj", Frames::whole(8), "V"),
        ("Nowhere yet", "toj", Frames::whole(10), "C"),
    ] {
        let mut game = Game::newcomer(Opening::Match).after(&[answer, "START"]);
        assert_eq!(game.seat(0).handling().das, das, "{answer}");
        assert_eq!(game.model().settings_mut().key_for(Action::Hold), hold, "{answer}");
        let played = &game.model().session().unwrap().settings;
        assert_eq!(played.rules.name, rules);
        assert_eq!(played.pace == PaceMode::Mirror, answer == "MisaMino");
    }
}

#[test]
fn what_was_imported_before_the_answer_stays() {
    let mut game = Game::newcomer(Opening::Title);
    game.model().settings_mut().first_player.handling.das = Frames::whole(5);
    let saved = game.after(&["TETR.IO"]).closed::<Settings>("settings.ron");
    assert_eq!(saved.first_player.handling.das, Frames::whole(5));
    // The controls are still owed at the next visit.
    assert_eq!((saved.game.rules.name.as_str(), saved.welcome), ("tetrio", Welcome::Controls));
}

#[test]
fn the_controls_come_once_however_the_first_match_is_reached() {
    let ways: [(_, &[&str]); 5] = [
        (Opening::Title, &["Play"]),
        (Opening::Title, &["At your pace"]),
        (Opening::Title, &["Match setup", "START"]),
        (Opening::Match, &[]),
        (Opening::Practice("sprint".to_owned()), &[]),
    ];
    for (opening, labels) in ways {
        let mut game = Game::newcomer(opening).after(&["Nowhere yet"]).after(labels);
        game.wait(5.0);
        assert!(game.model().place() == "Controls" && game.shows("Hard drop"), "{labels:?}");
        game.click("START");
        assert_eq!(game.model().place(), "Ready", "{labels:?}");
        game.tap("Escape");
        game.settle();
        game.click("Leave");
        if game.model().place() != "Title" {
            game.click("Back");
        }
        game.click("Play");
        assert_eq!(game.model().place(), "Ready", "{labels:?}");
    }
}

#[test]
fn going_back_from_the_controls_leaves_no_match_behind() {
    let mut game = Game::newcomer(Opening::Title).after(&["Jstris", "Play", "Back"]);
    assert!(game.model().place() == "Title" && game.library().files().is_empty());
    game.click("Play");
    assert_eq!(game.model().place(), "Controls");
}

#[test]
fn a_rooms_link_leads_through_the_question_and_the_controls() {
    let host = host();
    let mut guest = Game::newcomer(Opening::Title);
    guest.model().enter_room(invitation(&host.own_link(), "Ann"));
    guest.settle();
    guest.click("TETR.IO");
    assert_eq!(guest.model().place(), "Controls");
    guest.click("START");
    guest.until("the room", |guest| guest.ui.state().place() == "Room");
}
