//! The lab, through its real panels.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::bot::{Profile, Term};
use sparmino::config::{BotSpec, Player};
use sparmino::files::Document;
use sparmino::replay::NoteKind;

use super::Game;

/// Clicks the right end of a weight's slider.
fn raise(game: &mut Game, term: Term) {
    let end = game.ui.get_by_role_and_label(Role::Slider, term.name()).rect().right_center()
        - egui::vec2(1.0, 0.0);
    click_at(game, end);
}

fn click_at(game: &mut Game, point: egui::Pos2) {
    game.ui.hover_at(point);
    game.ui.drag_at(point);
    game.ui.drop_at(point);
    game.frame();
    game.frame();
}

#[test]
fn a_slider_is_noted_saved_and_undone_and_the_match_verifies() {
    let mut game = Game::playing(|_| {});
    game.tap("Space");
    game.click("Weights");
    raise(&mut game, Term::Attack);
    assert!(game.shows("1 changed"));

    // The slider was just used, yet the keys still belong to the player.
    game.ui.key_press(egui::Key::ArrowLeft);
    game.tap("ArrowLeft Space");
    game.until("the bot's answer", |game| game.seat(1).stats().pieces == 2);

    game.click("Profiles");
    game.click("Save as new");
    assert_eq!(
        Profile::load(&game.home.path().join("weights/my-bot.ron")).unwrap().weights[Term::Attack],
        800
    );
    game.click("Weights");
    game.click("Undo");
    let notes: Vec<_> = game
        .leave()
        .notes
        .into_iter()
        .filter(|note| note.kind == NoteKind::Weights)
        .map(|note| note.text)
        .collect();
    let default = Term::Attack.default_weight();
    assert_eq!(notes, [format!("attack {default} to 800"), format!("attack 800 to {default}")]);

    game.click("Match setup");
    assert!(game.shows("My bot"));
}

#[test]
fn an_edited_file_is_reloaded_and_the_comparison_calls_a_ruined_profile_worse() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.ron");
    sparmino::bot::Style::TSpin.profile().save(&file).unwrap();
    let mut game = Game::playing(|settings| {
        settings.game.seats[1] =
            Player::Bot(BotSpec { weights: Some(file.clone()), ..BotSpec::default() })
    });
    game.click("Weights");
    game.click("Freeze");

    crate::arena::ruined().save(&file).unwrap();
    game.until("the reload", |game| game.shows("Reloaded"));
    std::fs::write(&file, "(version: 1, name: \"x\", weights: {\"hols\": 1})").unwrap();
    game.until("the error", |game| game.shows("unknown term `hols`"));

    // Undo goes back to the good weights, which are then measured against the ruined ones on disk.
    game.click("Undo");
    game.click("Test");
    game.click("COMPARE");
    game.until("a verdict", |game| game.shows("Verdict: better"));

    game.click("Weights");
    game.click("Revert all");
    game.click("Test");
    game.click("Another bot");
    game.ui.get_by_role(Role::TextInput).focus();
    game.frame();
    game.ui.get_by_role(Role::TextInput).type_text("bot:level=4");
    game.until("the last comparison's end", |game| game.shows("COMPARE"));
    game.click("COMPARE");
    game.until("a verdict", |game| game.shows("Verdict: worse"));

    game.click("Watch a game");
    game.until("the list", |game| game.shows("Game 2: lost"));
    (0..30).for_each(|_| game.frame());
    game.click("Game 1: lost");
    assert_eq!(game.model().place(), "Replay");
}

#[test]
fn a_frozen_match_steps_one_piece_and_explains_its_move() {
    let mut game = Game::at_title();
    game.click("Bot lab");
    game.wait(2.6);
    game.click("Why");
    game.click("Freeze");
    game.until("the explanation", |game| game.shows("DIFFERENCE") && game.shows("nodes"));
    let placed = game.seat(1).stats().pieces;
    game.click("Step");
    game.until("the step", |game| game.shows("Resume"));
    game.wait(5.0);
    assert_eq!(game.seat(1).stats().pieces, placed + 1);
}

#[test]
fn tuning_from_the_panel_offers_weights_and_applies_them_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.ron");
    // Its games are over quickly.
    crate::arena::ruined().save(&file).unwrap();
    let mut game = Game::playing(|settings| {
        settings.game.seats[1] =
            Player::Bot(BotSpec { weights: Some(file.clone()), ..BotSpec::default() })
    });
    for label in ["Test", "Freeze"] {
        game.click(label);
    }
    let start = game.ui.get_by_role(Role::Slider).rect().left_center() + egui::vec2(1.0, 0.0);
    click_at(&mut game, start);
    game.click("TUNE");
    game.until("the end", |game| game.shows("Verdict") && !game.shows("Stop"));
    let notes = |game: &mut Game| game.model().session().unwrap().replay().notes.len();
    assert_eq!(notes(&mut game), 0);
    game.click("Use these weights");
    assert_eq!(notes(&mut game), 1);
}
