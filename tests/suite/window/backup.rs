//! Back up and Restore, by their buttons.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::backup::Backup;
use sparmino::config::{Opening, Settings, Skin};
use sparmino::files::Document;
use sparmino::saved::Folders;

use super::Game;
use crate::backup::Home;
use crate::harness::project;

fn type_path(game: &mut Game, path: &std::path::Path) {
    game.click("🖊");
    game.ui.get_all_by_role(Role::TextInput).next().unwrap().focus();
    game.ui.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    game.frame();
    game.ui.event(egui::Event::Text(path.display().to_string()));
    game.frame();
    game.ui.key_press(egui::Key::Enter);
    game.settle();
}

#[test]
fn a_backup_is_restored_and_made_again_from_the_settings() {
    let (mut game, outside) = (Game::at_title(), tempfile::tempdir().unwrap());
    let given = outside.path().join("renamed");
    std::fs::write(&given, Home::lived_in().back_up()).unwrap();
    game.model().open_file(&given);
    game.until("the count", |game| game.shows("Replays: 2"));
    for label in ["DONE", "Settings", "Files", "Back up"] {
        game.click(label);
    }
    type_path(&mut game, outside.path());
    game.click("Back up here");
    game.until("the backup", |game| game.shows("Files: 11"));
    std::fs::remove_file(given).unwrap();
    let made = std::fs::read_dir(outside.path()).unwrap().next().unwrap().unwrap().path();
    for label in ["DONE", "Restore"] {
        game.click(label);
    }
    type_path(&mut game, &made);
    game.until("the answer", |game| game.shows("here already"));
    game.click("DONE");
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
    game.model().open_file(&zip);
    game.until("the warning", |game| game.shows("1 MB on replays is now off"));
    drop(game.ui);
    let settings = Settings::load(&game.home.path().join("settings.ron")).unwrap();
    assert_eq!(settings.replay_limit_mb, None);
}
