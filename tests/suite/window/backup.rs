//! Back up and Restore, by their buttons.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::backup::Backup;
use sparmino::config::{Opening, Settings, Skin};
use sparmino::files::Document;
use sparmino::saved::Folders;

use super::Game;
use crate::backup::Home;
use crate::harness::{project, wait_for};

/// The dialog grows with its report, and takes a few frames to find its place.
fn read_and_close(game: &mut Game, report: &str) {
    game.until(report, |game| game.shows(report));
    game.settle();
    game.click("DONE");
}

pub fn type_path(game: &mut Game, path: &std::path::Path) {
    game.click("🖊");
    game.ui.get_all_by_role(Role::TextInput).next().unwrap().focus();
    game.ui.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    game.frame();
    game.ui.event(egui::Event::Text(path.display().to_string()));
    game.frame();
    game.ui.key_press(egui::Key::Enter);
    game.settle();
}

pub fn restored() -> Game {
    let mut game = Game::at_title();
    let given = game.home.path().join("given.zip");
    std::fs::write(&given, Home::lived_in().back_up()).unwrap();
    game.open_file(&given);
    game.showing("Replays: 2")
}

#[test]
fn a_backup_is_restored_and_made_again_from_the_settings() {
    let (mut game, outside) = (Game::at_title(), tempfile::tempdir().unwrap());
    let given = outside.path().join("renamed");
    std::fs::write(&given, Home::lived_in().back_up()).unwrap();
    game.open_file(&given);
    read_and_close(&mut game, "Replays: 2");
    for label in ["Settings", "Files", "Back up"] {
        game.click(label);
    }
    type_path(&mut game, outside.path());
    // The button is off until some folder has been listed.
    wait_for("the dialog to close", || {
        game.click("Back up here");
        !game.shows("Back up here")
    });
    read_and_close(&mut game, "Files: 11");
    std::fs::remove_file(given).unwrap();
    let made = std::fs::read_dir(outside.path()).unwrap().next().unwrap().unwrap().path();
    game.click("Restore");
    type_path(&mut game, &made);
    read_and_close(&mut game, "here already");
    assert_eq!(game.model().place(), "Settings");
    drop(game.ui);
    let settings = Settings::load(&game.home.path().join("settings.ron")).unwrap();
    assert_eq!(settings.display.skin, Skin::Neon);
}

#[test]
fn the_limit_on_replays_deletes_nothing_that_was_restored() {
    let mut game = Game::launch(Opening::Title, |settings| settings.replay_limit_mb = Some(1));
    let other = tempfile::tempdir().unwrap();
    let (folders, zip) = (Folders::within(other.path()), other.path().join("given.zip"));
    let text = std::fs::read_to_string(project("replays/four-wide.ron")).unwrap();
    std::fs::create_dir(folders.replays()).unwrap();
    std::fs::write(folders.replays().join("long.ron"), text + &"//\n".repeat(400_000)).unwrap();
    std::fs::write(&zip, Backup::of(&folders).unwrap().zip).unwrap();
    game.open_file(&zip);
    read_and_close(&mut game, "1 MB on replays is now off");
    for label in ["Settings", "Files"] {
        game.click(label);
    }
    assert!(game.shows("Limit on replays") && game.ui.query_by_role(Role::Slider).is_none());
}
