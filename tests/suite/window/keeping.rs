//! Nothing that a player has done is lost by going elsewhere.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::config::{Opening, Settings};
use sparmino::files::Document;
use sparmino::players::Player;
use sparmino::replay::Replay;
use sparmino::rules::Frames;
use sparmino::saved::{HeadToHead, Records};

use super::Game;
use crate::harness::{project, recorded_duel};

#[test]
fn a_restarted_or_closed_match_has_its_summary() {
    let mut game = Game::playing(|_| {});
    game.tap("Space");
    game.hold("F2");
    game.wait(2.6);
    game.tap("Space");
    let library = game.library();
    drop(game.ui);
    let finished = |path: &std::path::PathBuf| {
        let replay = Replay::load(path).unwrap();
        replay.verify().is_ok() && replay.summary.is_some()
    };
    assert_eq!(library.files().iter().map(finished).collect::<Vec<_>>(), [true, true]);
}

#[test]
fn a_game_with_no_piece_is_not_saved() {
    let mut forfeited = Game::playing(|settings| {
        settings.game.pace = sparmino::config::PaceMode::Free;
        settings.game.gravity = None;
        settings.game.seats[1] = Player::Foreign("./no-such-bot".to_owned());
    });
    forfeited.until("the forfeit", |game| game.ui.state().place() == "Result");
    assert!(forfeited.library().files().is_empty());

    let mut undone = Game::playing(|settings| settings.game.seats[1] = Player::Nobody);
    for key in ["Space", "Backspace", "F2"] {
        undone.tap(key);
    }
    assert!(undone.library().files().is_empty());
}

impl Game {
    /// One of the user's files, once the window has closed.
    pub(super) fn closed<T: Document + Default>(self, file: &str) -> T {
        drop(self.ui);
        let file = self.home.path().join(file);
        if file.exists() { T::load(&file).unwrap() } else { T::default() }
    }
}

fn saved_settings(game: Game) -> Settings {
    game.closed("settings.ron")
}

const OPPONENT: &str = "T-spin · level 1";

#[test]
fn play_goes_on_while_another_copy_writes_and_both_results_are_kept() {
    let mut game = Game::playing(|_| {});
    let turn = std::fs::File::create(game.home.path().join(".lock")).unwrap();
    turn.lock().unwrap();
    game.tap("F4");
    game.lose();
    game.click("REMATCH");
    game.lose();
    assert!(game.shows("You won 0, lost 2"));
    let mut theirs = Records::default();
    theirs.add(OPPONENT, Some(true));
    theirs.save(&game.home.path().join("records.ron")).unwrap();
    drop(turn);
    let tally = game.closed::<Records>("records.ron").against(OPPONENT);
    assert_eq!(tally, HeadToHead { wins: 1, losses: 2, draws: 0 });
}

#[test]
fn a_result_that_cannot_be_written_is_shown_and_written_once_it_can_be() {
    let mut game = Game::playing(|_| {});
    let file = game.home.path().join("records.ron");
    Records::default().save(&file).unwrap();
    let writable = std::fs::metadata(&file).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    std::fs::set_permissions(&file, read_only).unwrap();
    game.lose();
    game.until("the message", |game| game.shows("records.ron: cannot write"));
    std::fs::set_permissions(&file, writable).unwrap();
    assert_eq!(game.closed::<Records>("records.ron").against(OPPONENT).losses, 1);
}

#[test]
fn a_seat_comes_back_as_it_was() {
    let strong: Player = "bot:style=ren,level=9".parse().unwrap();
    let mut game = Game::launch(Opening::Title, |settings| {
        settings.game.seats = [strong.clone(), Player::Human];
    });
    for label in ["Match setup", "Person", "External bot", "Ren", "Match", "Turns"] {
        game.click(label);
    }
    assert_eq!(saved_settings(game).game.seats[0], strong);
}

#[test]
fn trying_a_preset_loses_no_handling() {
    let das = Frames::whole(5);
    let mut game =
        Game::launch(Opening::Title, |settings| settings.first_player.handling.das = das);
    for label in ["Settings", "Handling", "Jstris", "Yours", "Instant"] {
        game.click(label);
    }
    assert_eq!(saved_settings(game).first_player.handling.das, das);
}

#[test]
fn progress_says_how_many_short_rounds_it_leaves_out() {
    let mut game = Game::at_title();
    let folder = game.library().folder;
    std::fs::create_dir(&folder).unwrap();
    for pieces in [3, 9, 10] {
        let mut replay = recorded_duel([1, 1], 0, pieces);
        replay.header.humans[0] = true;
        std::fs::write(folder.join(format!("{pieces}.ron")), replay.to_text()).unwrap();
    }
    game.click("Your matches");
    game.click("Progress");
    game.until("the count", |game| {
        game.shows("1 played") && game.shows("2 rounds of under 10 pieces")
    });
}

/// Types `file` into the open chooser.
fn choose(game: &mut Game, file: &str) {
    game.click("🖊");
    let field = game.ui.get_all_by_role(Role::TextInput).next().unwrap();
    field.focus();
    game.ui.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    game.frame();
    game.ui.event(egui::Event::Text(project(file).display().to_string()));
    game.frame();
    game.ui.key_press(egui::Key::Enter);
    (0..4).for_each(|_| game.frame());
}

#[test]
fn what_can_be_dropped_can_be_chosen() {
    let mut game = Game::at_title();
    for label in ["Your matches", "Open a file…", "Cancel", "Open a file…"] {
        game.click(label);
    }
    choose(&mut game, "replays/four-wide.ron");
    assert_eq!(game.model().place(), "Replay");
    for _ in 0..2 {
        game.ui.key_press(egui::Key::Escape);
        (0..3).for_each(|_| game.frame());
    }
    for label in ["Settings", "Files", "Open a file…"] {
        game.click(label);
    }
    choose(&mut game, "tests/data/misamino.ini");
    assert_eq!(game.model().place(), "Settings");
    assert_eq!(saved_settings(game).first_player.handling.das, Frames::whole(6));
}
