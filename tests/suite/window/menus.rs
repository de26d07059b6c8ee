//! The title, the opponents' cards, the trial board, names and messages.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::config::Opening;
use sparmino::players::Player;

use super::Game;
use crate::harness::project;

#[test]
fn the_titles_bots_play_save_nothing_and_rest_when_left_alone() {
    let mut game = Game::at_title();
    game.until("five pieces each", |game| {
        let on_stage = game.ui.state().on_stage().unwrap().0;
        (0..2).all(|seat| on_stage.seat(seat).unwrap().stats().pieces >= 5)
    });
    game.ui.event(egui::Event::ModifiersChanged(egui::Modifiers::NONE));
    game.wait(61.0);
    assert!(!game.model().is_animating() && game.library().files().is_empty());
    game.ui.key_press(egui::Key::ArrowDown);
    game.frame();
    assert!(game.model().is_animating());
}

#[test]
fn a_card_picks_the_opponent_and_the_player_has_a_name() {
    let mut game = Game::launch(Opening::Title, |settings| settings.player_name = " Ann ".into());
    for label in ["Match setup", "4-wide", "START"] {
        game.click(label);
    }
    assert_eq!(
        game.model().session().unwrap().replay().header.players,
        ["Ann", "4-wide · level 1"]
    );
}

#[test]
fn match_setup_folds_its_fine_print_and_shows_nothing_that_does_not_apply() {
    let mut game = Game::at_title();
    game.click("Match setup");
    game.click("Match");
    assert!(game.shows("First to") && !game.shows("Same pieces"));
    game.click("More options");
    assert!(game.shows("Same pieces") && !game.shows("Cheese"));

    let mut alone =
        Game::launch(Opening::Title, |settings| settings.game.seats[1] = Player::Nobody);
    alone.click("Match setup");
    alone.click("Match");
    alone.click("More options");
    let for_two = ["Level", "First to", "Pace", "Same pieces", "Pieces a turn"];
    assert!(alone.shows("Cheese") && !for_two.iter().any(|label| alone.shows(label)));
}

#[test]
fn handling_is_tried_on_a_board_as_it_is_changed() {
    let mut game = Game::at_title();
    for label in ["Settings", "Handling", "TRY IT", "Instant"] {
        game.click(label);
    }
    game.set("ArrowDown", true);
    game.wait(0.1);
    let row = game.model().on_stage().unwrap().0.seat(0).unwrap().piece().unwrap().y;
    assert_eq!(row, 0);
    game.tap("Escape");
    assert!(!game.model().wants_keys() && game.model().place() == "Settings");
}

#[test]
fn a_screen_has_its_focus_again_when_one_comes_back_to_it() {
    let mut game = Game::at_title();
    for door in ["Online", "Practice", "Settings"] {
        game.click(door);
        game.ui.key_press(egui::Key::Escape);
        game.settle();
        assert!(game.ui.get_by_label(door).is_focused(), "{door}");
    }
}

#[test]
fn the_language_is_chosen_in_settings_and_keeps_the_focus() {
    let mut game = Game::at_title().after(&["Settings"]);
    game.ui.get_by_label("日本語").focus();
    game.settle();
    game.ui.key_press(egui::Key::Enter);
    game.settle();
    assert!(game.shows("操作感度") && game.ui.get_by_label("日本語").is_focused());
}

#[test]
fn a_finger_that_scrolls_over_a_slider_leaves_it_alone_and_one_that_slides_moves_it() {
    for (way, scrolls) in [(egui::vec2(2.0, -15.0), true), (egui::vec2(-15.0, 2.0), false)] {
        let mut game = Game::at_title().after(&["Settings"]);
        game.resize(super::audit::UPRIGHT);
        let slider = |game: &Game| game.ui.get_all_by_role(Role::Slider).next().unwrap().rect();
        let (from, volume) = (slider(&game).center(), game.model().settings_mut().sound.master);
        for step in 0..6u8 {
            let pos = from + way * f32::from(step);
            let phase = if step == 0 { egui::TouchPhase::Start } else { egui::TouchPhase::Move };
            let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(0));
            let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
            let events = &mut game.ui.input_mut().events;
            events.push(egui::Event::Touch { device_id, id, phase, pos, force: None });
            events.push(egui::Event::PointerMoved(pos));
            if step == 0 {
                events.push(egui::Event::PointerButton { pos, button, pressed: true, modifiers });
            }
            game.frame();
        }
        game.settle();
        assert_eq!(slider(&game).center().y < from.y - 40.0, scrolls);
        assert_eq!(game.model().settings_mut().sound.master == volume, scrolls);
    }
}

#[test]
fn errors_cover_no_button() {
    let sample = "Sample: T-spins";
    let drills = ["Practice", "Today"];
    for path in [&[][..], &["Your matches"], &["Your matches", sample], &drills] {
        let mut game = Game::at_title();
        path.iter().for_each(|label| game.click(label));
        game.open_file(&project("no-such-file.ron"));
        game.settle();
        let toast = game.ui.get_by_label_contains("no-such-file").rect();
        let lowest = game.ui.get_all_by_role(Role::Button).map(|button| button.rect().bottom());
        assert!(lowest.fold(0.0, f32::max) < toast.top(), "{path:?}");
    }
}
