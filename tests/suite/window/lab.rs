//! The lab, through its real panels.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::bot::{Profile, Term};
use sparmino::files::Document;
use sparmino::players::{BotSpec, Player};
use sparmino::replay::NoteKind;
use sparmino::saved::Records;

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
    game.click("Downstack");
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
    game.until("the explanation", |game| game.shows("For the alternative") && game.shows("nodes"));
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
    game.scroll_to("TUNE");
    let start = game.ui.get_all_by_role(Role::Slider).last().unwrap().rect().left_center()
        + egui::vec2(1.0, 0.0);
    click_at(&mut game, start);
    game.click("TUNE");
    game.until("the end", |game| game.shows("Verdict") && !game.shows("Stop"));
    let notes = |game: &mut Game| game.model().session().unwrap().replay().notes.len();
    assert_eq!(notes(&mut game), 0);
    game.click("Use these weights");
    assert_eq!(notes(&mut game), 1);

    // Given up in the panel, they are kept all the same.
    for label in ["Weights", "Undo"] {
        game.click(label);
    }
    leave(&mut game);
    let [kept] = <[Profile; 1]>::try_from(profiles(game.home.path())).unwrap();
    assert!(game.shows(&kept.name) && kept.name.ends_with("tuned"));
    assert_ne!(kept.weights, crate::arena::ruined().weights);
}

fn leave(game: &mut Game) {
    game.tap("Escape");
    game.settle();
    game.click("Leave");
}

fn profiles(home: &std::path::Path) -> Vec<Profile> {
    let files = std::fs::read_dir(home.join("weights")).into_iter().flatten();
    files.filter_map(|file| Profile::load(&file.unwrap().path()).ok()).collect()
}

fn with_attack_raised() -> Game {
    let mut game = Game::playing(|_| {});
    game.click("Weights");
    raise(&mut game, Term::Attack);
    game
}

#[test]
fn edited_weights_are_kept_once_however_the_lab_is_left() {
    for clicks in [&[][..], &["STYLE, LEVEL AND SPEED", "Ren"], &["Profiles", "Save as new"]] {
        let mut game = with_attack_raised();
        for label in clicks {
            game.click(label);
            (0..20).for_each(|_| game.frame());
        }
        drop(game.ui);
        let attacks = profiles(game.home.path()).into_iter().map(|kept| kept.weights[Term::Attack]);
        assert_eq!(attacks.collect::<Vec<_>>(), [800], "{clicks:?}");
    }
    let mut untouched = Game::playing(|_| {});
    leave(&mut untouched);
    assert_eq!(profiles(untouched.home.path()), []);
}

#[test]
fn weights_that_cannot_be_kept_are_asked_about() {
    let mut game = with_attack_raised();
    std::fs::write(game.home.path().join("weights"), "in the way").unwrap();
    leave(&mut game);
    assert!(game.shows("Leave again"));
    game.click("Leave");
    assert_eq!(game.model().place(), "Title");
}

#[test]
fn a_profile_is_never_compared_with_itself() {
    let mut game = with_attack_raised();
    for label in ["Freeze", "Profiles", "Save as new", "Test", "My bot", "COMPARE"] {
        game.click(label);
    }
    assert!(game.shows("this very bot") && !game.shows("Verdict"));
    for label in ["T-spin", "COMPARE"] {
        game.click(label);
    }
    assert!(game.shows("Verdict"));
}

#[test]
fn a_profile_is_renamed_deleted_and_brought_back_and_its_seat_follows() {
    let mut game = with_attack_raised();
    for label in ["Freeze", "Profiles", "Save as new"] {
        game.click(label);
    }
    leave(&mut game);
    for label in ["Match setup", "My bot", "START"] {
        game.click(label);
    }
    for label in ["Profiles", "Freeze", "Rename"] {
        game.click(label);
    }
    game.ui.event(egui::Event::Text(" 2".to_owned()));
    game.frame();
    game.click("OK");
    let names =
        |game: &Game| Vec::from_iter(profiles(game.home.path()).into_iter().map(|at| at.name));
    let opponent = |game: &mut Game| game.model().session().unwrap().settings.seats[1].name();
    assert_eq!(names(&game), ["My bot 2"]);
    assert_eq!(opponent(&mut game), "my-bot-2 · level 1");

    game.click("Delete");
    assert_eq!((names(&game).len(), opponent(&mut game).as_str()), (0, "T-spin · level 1"));
    game.click("Undo delete");
    assert_eq!(names(&game), ["My bot 2"]);
    game.click("Delete");
    leave(&mut game);
    game.click("START");
    assert_eq!(opponent(&mut game), "T-spin · level 1");
}

/// The records after a round that is lost, with `change` made once the bot has `pieces` down.
fn records_after(pieces: u32, change: impl Fn(&mut Game)) -> Vec<String> {
    let mut game = Game::playing(|_| {});
    (0..pieces).for_each(|_| game.tap("Space"));
    game.until("the bot's answer", |game| game.seat(1).stats().pieces == pieces);
    game.click("Weights");
    change(&mut game);
    game.lose();
    game.closed::<Records>("records.ron").opponents.into_keys().collect()
}

#[test]
fn a_round_counts_only_against_a_bot_that_played_all_of_it() {
    let choose = |styles: &'static [&str]| {
        move |game: &mut Game| {
            game.click("STYLE, LEVEL AND SPEED");
            (0..20).for_each(|_| game.frame());
            styles.iter().for_each(|style| game.click(style));
        }
    };
    assert_eq!(records_after(1, choose(&[])), ["T-spin · level 1"]);
    assert_eq!(records_after(0, choose(&["Ren"])), ["Ren · level 1"]);
    assert_eq!(records_after(1, choose(&["Ren"])), [""; 0]);
    assert_eq!(records_after(1, choose(&["Ren", "T-spin"])), [""; 0]);
    // With edited weights it is not the bot of that name, however early they were edited.
    for pieces in [0, 1] {
        assert_eq!(records_after(pieces, |game| raise(game, Term::Attack)), [""; 0]);
    }
}

#[test]
fn the_record_against_a_profile_follows_it_and_its_comments_stay() {
    let mut game = Game::playing(|_| {});
    let weights = game.home.path().join("weights");
    std::fs::create_dir(&weights).unwrap();
    std::fs::write(weights.join("old.ron"), "// Mine\n(version: 1, name: \"Old\")").unwrap();
    let records = |opponents: [&str; 3]| {
        let mut records = Records::default();
        opponents.iter().for_each(|opponent| records.add(opponent, Some(true)));
        records
    };
    let before = records(["old · level 1", "old · 30 ms", "older · level 1"]);
    before.save(&game.home.path().join("records.ron")).unwrap();
    for label in ["Profiles", "Freeze", "Rename"] {
        game.click(label);
    }
    game.ui.event(egui::Event::Text(" hat".to_owned()));
    game.frame();
    for label in ["OK", "Delete", "Undo delete"] {
        game.click(label);
    }
    let text = std::fs::read_to_string(weights.join("old-hat.ron")).unwrap();
    let after = records(["old-hat · level 1", "old-hat · 30 ms", "older · level 1"]);
    assert_eq!(game.closed::<Records>("records.ron"), after);
    assert_eq!(text, "// Mine\n(version: 1, name: \"Old hat\")");
}
