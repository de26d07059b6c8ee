//! Shortcuts, and keys that are half of one.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::config::{Action, Opening, Settings};
use sparmino::players::Player;
use sparmino::rules::Orientation;

use super::Game;

fn rotate_with_control(settings: &mut Settings) {
    let keys = ["Z", "ControlLeft"].map(|name| name.parse().unwrap());
    settings.first_player.keys.assign(Action::TurnLeft, keys.to_vec());
}

/// Drops a piece, and presses Ctrl and the key at `place`. Gives the pieces that are left.
fn pieces_after_control(game: &mut Game, place: &str) -> u32 {
    game.tap("Space");
    game.set("ControlLeft", true);
    game.frame();
    game.tap(place);
    game.seat(0).stats().pieces
}

#[test]
fn a_shortcut_works_though_control_rotates() {
    let mut game = Game::playing(|settings| {
        settings.game.seats[1] = Player::Nobody;
        rotate_with_control(settings);
    });
    assert_eq!(pieces_after_control(&mut game, "Z"), 0);
    assert_eq!(game.seat(0).piece().unwrap().orientation, Orientation::North);
}

#[test]
fn a_shortcut_of_practice_swallows_no_key_in_a_real_match() {
    let mut game = Game::playing(|settings| {
        settings.first_player.keys.assign(Action::Hold, vec!["ControlLeft".parse().unwrap()]);
    });
    assert_eq!(pieces_after_control(&mut game, "Z"), 1);
    assert_eq!(game.seat(0).piece().unwrap().orientation, Orientation::West);
}

#[test]
fn a_control_key_with_an_action_is_marked_on_both_sides() {
    let mut game = Game::launch(Opening::Title, rotate_with_control);
    for label in ["Settings", "Controls"] {
        game.click(label);
    }
    assert!(game.shows("Ctrl also begins Ctrl+Z, undo") && game.shows("Ctrl is also rotate left"));
}

#[test]
fn shortcuts_go_by_the_letter_where_the_layout_has_it() {
    // AZERTY, QWERTZ, Dvorak and Russian.
    for (place, typed, undoes) in [
        ("KeyW", "Z", true),
        ("KeyZ", "W", false),
        ("KeyZ", "Y", false),
        ("Slash", "Z", true),
        ("KeyZ", ";", false),
        ("KeyZ", "Я", true),
    ] {
        let mut game = Game::playing(|settings| {
            settings.game.seats[1] = Player::Nobody;
            settings.key_labels.insert(place.to_owned(), typed.to_owned());
        });
        assert_eq!(pieces_after_control(&mut game, place) == 0, undoes, "{typed}");
    }
}

#[test]
fn a_key_that_is_bound_again_leaves_its_old_action() {
    let mut game = Game::launch(Opening::Title, |_| {});
    for label in ["Settings", "Controls"] {
        game.click(label);
    }
    // The first player's move left, and the second's.
    for key in ["ArrowLeft", "J"] {
        game.ui.get_all_by_label("Add").nth(1).unwrap().click();
        game.settle();
        game.tap(key);
        game.settle();
    }
    let saved = game.closed::<Settings>("settings.ron");
    let owners = |key: &str| {
        saved.controls().map(|own| Vec::from_iter(own.keys.actions_of(key.parse().unwrap())))
    };
    assert_eq!([owners("ArrowLeft"), owners("J")], [(); 2].map(|()| [vec![Action::Right], vec![]]));
}

#[test]
fn the_second_players_steering_comes_before_the_keys_that_both_share() {
    let mut game = Game::playing(|settings| {
        settings.game.seats[1] = Player::Human;
        settings.second_player.keys.assign(Action::HardDrop, vec!["H".parse().unwrap()]);
    });
    game.tap("H");
    assert_eq!(game.seat(1).stats().pieces, 1);
}

#[test]
fn a_duration_can_be_typed_as_people_write_it() {
    // The field in frames, and the one in milliseconds.
    for (field, typed, frames) in [
        (0, "6,5", 6.5),
        (0, "6.5", 6.5),
        (0, ",5", 0.5),
        (0, "７．５", 7.5),
        (0, "6,500", 6.5),
        (1, "125 ms", 7.5),
        (1, "125,0", 7.5),
        (1, "1,000", 20.0),
    ] {
        let mut game = Game::launch(Opening::Title, |_| {});
        game.click("Settings");
        game.click("Handling");
        game.ui.get_all_by_role(Role::SpinButton).nth(field).unwrap().focus();
        game.settle();
        game.ui.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
        for sign in typed.chars() {
            game.ui.event(egui::Event::Text(sign.into()));
            game.frame();
        }
        game.ui.key_press(egui::Key::Enter);
        game.settle();
        let das = game.closed::<Settings>("settings.ron").first_player.handling.das;
        assert_eq!(f64::from(das), frames, "{typed}");
    }
}
