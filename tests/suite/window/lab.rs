//! The lab, through its real panels.

use egui_kittest::kittest::{NodeT, Queryable};
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::bot::{Dial, Dials, Person, Profile, Style, Term};
use sparmino::config::{BotSpeed, Opening, PaceMode};
use sparmino::files::Document;
use sparmino::players::{BotSpec, Player};
use sparmino::replay::NoteKind;
use sparmino::rules::{Rate, Ruleset};
use sparmino::saved::Records;

use super::Game;
use crate::harness::wait_for;

const SAVING: [&str; 3] = ["Dials", "Save…", "SAVE AS NEW"];

/// Clicks the right end of the slider of that name.
fn raise(game: &mut Game, name: &str) {
    let slider = game.ui.get_by_role_and_label(Role::Slider, name).rect();
    click_at(game, slider.right_center() - egui::vec2(1.0, 0.0));
}

fn most_attack() -> i32 {
    *Term::Attack.range().end()
}

fn bot_playing(style: Style) -> Game {
    Game::playing(|settings| settings.game.seats[1] = Player::Bot(BotSpec::new(style, 1)))
}

/// All the text of each label that holds `part`.
fn labels(game: &Game, part: &str) -> Vec<String> {
    let nodes = game.ui.query_all_by_label_contains(part).map(|node| node.accesskit_node());
    nodes.filter_map(|node| node.label().or(node.value())).collect()
}

fn meter(game: &Game, dial: Dial) -> f64 {
    let start = format!("{}: ", dial.measure_name());
    labels(game, &start)[0].strip_prefix(&start).unwrap().parse().unwrap()
}

/// A frozen lab with a dial turned and every meter read.
pub fn with_meters() -> Game {
    let mut game = Game::at_title().after(&["Bot lab", "Freeze"]);
    raise(&mut game, Dial::Quads.name());
    game.until("its strength", |game| game.shows("likely"));
    game
}

/// A frozen lab on a bot that was fitted to somebody.
pub fn with_a_person() -> Game {
    let game = Game::at_title().after(&["Bot lab", "Freeze"]);
    let mut dials = Dials::default();
    dials.set(Dial::Quads, 70);
    dials.set(Dial::Combos, -40);
    let (name, speed, rhythm) = ("Ann".to_owned(), Rate::whole(2), [1000; Person::BEATS]);
    let person = Some(Person { name, speed, rhythm, misdrops: 5, instinct: 0, dials });
    let profile = Profile { name: "Like Ann".into(), person, ..Style::Master.profile() };
    let weights = game.home.path().join("weights");
    std::fs::create_dir(&weights).unwrap();
    profile.save(&weights.join("ann.ron")).unwrap();
    game.after(&["Bots", "Like Ann", "Dials"])
}

fn click_at(game: &mut Game, point: egui::Pos2) {
    game.ui.hover_at(point);
    game.ui.drag_at(point);
    game.ui.drop_at(point);
    game.frame();
    game.frame();
}

#[test]
fn a_newcomer_makes_a_bot_sees_what_it_does_and_plays_against_it() {
    for (dial, name) in
        [(Dial::PerfectClears, "Perfect clears high"), (Dial::Caution, "Caution high")]
    {
        let mut game = Game::at_title().after(&["Bot lab", "Freeze"]);
        game.until("the style's own meters", |game| !game.ui.state().is_animating());
        let own = meter(&game, dial);
        raise(&mut game, dial.name());
        assert!(game.shows("T-spin edited · level 6"));
        game.until("its strength", |game| game.shows("% against T-spin") && game.shows("likely"));
        let now = meter(&game, dial);
        assert!(
            if dial.raises_measure() { now > own + 1.0 } else { now < own - 1.0 },
            "{own} {now}"
        );

        game.click("PLAY AGAINST IT");
        let [saved] = <[Profile; 1]>::try_from(profiles(game.home.path())).unwrap();
        assert_eq!((saved.name.as_str(), saved.dials[dial]), (name, 100));
        let seats = game.model().session().unwrap().settings.seats.clone();
        let [Player::Human, Player::Bot(faced)] = seats else { panic!("{seats:?}") };
        assert_eq!((faced.profile().unwrap(), faced.level.get()), (saved, 6));
    }
}

#[test]
fn a_result_takes_the_panel_only_after_a_round_in_which_nobody_used_it() {
    let mut game = Game::at_title().after(&["Bot lab", "Bots", "Unlimited"]);
    let weights = game.home.path().join("weights");
    std::fs::create_dir(&weights).unwrap();
    Profile { name: "Ruined".into(), ..crate::arena::ruined() }
        .save(&weights.join("a.ron"))
        .unwrap();
    game = game.after(&["Why", "Bots", "Ruined"]);
    let mut rounds = std::collections::BTreeSet::new();
    wait_for("a result", || {
        rounds.insert(game.model().session().unwrap().game().setup().seed);
        game.wait(0.5);
        game.model().place() == "Result"
    });
    assert_eq!(rounds.len(), 2);
}

#[test]
fn a_click_within_one_frame_turns_a_dial() {
    let mut game = Game::at_title().after(&["Bot lab", "Freeze"]);
    let dial = |game: &Game| {
        let slider = game.ui.get_by_role_and_label(Role::Slider, Dial::Quads.name());
        (slider.rect(), slider.accesskit_node().numeric_value())
    };
    let pos = dial(&game).0.left_center() + egui::vec2(1.0, 0.0);
    game.ui.hover_at(pos);
    game.settle();
    let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
    let click =
        [true, false].map(|pressed| egui::Event::PointerButton { pos, button, pressed, modifiers });
    game.ui.input_mut().events.extend(click);
    game.settle();
    assert_eq!(dial(&game).1, Some(-100.0));
}

#[test]
fn a_visit_leaves_nothing_among_ones_matches() {
    let mut game = Game::at_title().after(&["Bot lab"]);
    wait_for("a few pieces", || {
        game.wait(0.5);
        game.seat(1).stats().pieces > 2
    });
    assert_eq!(std::fs::read_dir(game.library().folder).map_or(0, Iterator::count), 0);
}

#[test]
fn a_fitted_bot_shows_how_its_person_plays_and_keeps_that_when_saved() {
    let mut game = with_a_person();
    assert!(game.shows("How Ann plays") && game.shows("Quads +70") && game.shows("Combos -40"));
    assert_eq!(labels(&game, Dial::Caution.name()), [Dial::Caution.name()], "only its own dial");
    game.click("Why");
    until_explained(&mut game);
    assert!(!game.shows("tops out"), "its plans are short, but an empty board is safe");
    game.click("Dials");
    raise(&mut game, Dial::Aggression.name());
    let game = game.after(&SAVING);
    let saved =
        profiles(game.home.path()).into_iter().map(|it| (it.dials[Dial::Aggression], it.person));
    let mut saved = Vec::from_iter(saved.map(|(dial, person)| (dial, person.unwrap().name)));
    saved.sort();
    assert_eq!(saved, [(0, "Ann".to_owned()), (100, "Ann".to_owned())]);
}

#[test]
fn the_dial_of_all_spins_is_only_where_the_rules_have_them() {
    for (rules, has_them) in [("toj", false), ("tetrio", true)] {
        let rules = Ruleset::preset(rules).unwrap();
        let game = Game::playing(|settings| settings.game.rules = rules).after(&["Dials"]);
        let slider = game.ui.query_by_role_and_label(Role::Slider, Dial::AllSpins.name());
        assert_eq!(slider.is_some(), has_them);
    }
}

#[test]
fn reset_goes_to_the_styles_own_value() {
    let [master, plain] =
        [Style::Master, Style::TSpin].map(|it| it.profile().weights[Term::Attack]);
    assert_ne!(master, plain);
    let mut game = bot_playing(Style::Master).after(&["Dials", "Weights…"]);
    assert!(game.ui.query_by_label("Reset").is_none());
    raise(&mut game, "Attack");
    game.click("Reset");
    let last = game.model().session().unwrap().replay().notes.last().unwrap().text.clone();
    assert_eq!(last, format!("attack {} to {master}", most_attack()));
}

#[test]
fn each_page_names_the_bot_that_plays() {
    let mut game = Game::at_title().after(&["Bot lab", "Bots", "Ren"]);
    for page in ["Why", "Dials", "Weights…", "Back", "Test…", "Back", "Save…", "Bots"] {
        game.click(page);
        assert!(game.shows("Ren · level 6"), "{page}");
    }
    game.click("Ren · level 6");
    assert!(game.shows("T-spin · level 6") && !game.shows("Ren · level 6"));
}

#[test]
fn two_names_differ_however_short_they_are_cut() {
    for levels in [[6, 6], [6, 8]] {
        let mut game = Game::playing(|settings| {
            settings.game.seats = levels.map(|level| Player::Bot(BotSpec::new(Style::TSpin, level)))
        });
        game.resize(super::audit::UPRIGHT);
        let shapes = game.ui.output().shapes.iter();
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some(text.galley.rows.first()?.text()),
            _ => None,
        });
        let names = Vec::from_iter(texts.filter(|text| text.to_uppercase().starts_with("T-SPIN")));
        // Under the matrices, and over the statistics.
        let distinct = std::collections::BTreeSet::from_iter(&names);
        assert!(distinct.len() >= 4, "{names:?}");
    }
}

#[test]
fn a_slider_is_noted_saved_and_undone_and_the_match_verifies() {
    let mut game = Game::playing(|_| {});
    game.tap("Space");
    game = game.after(&["Dials", "Weights…"]);
    raise(&mut game, "Attack");
    assert!(game.shows("T-spin edited · level 1"));

    // The slider was just used, yet the keys still belong to the player.
    game.ui.key_press(egui::Key::ArrowLeft);
    game.tap("ArrowLeft Space");
    game.until("the bot's answer", |game| game.seat(1).stats().pieces == 2);

    game = game.after(&["Back", "Save…", "SAVE AS NEW"]);
    let saved = Profile::load(&game.home.path().join("weights/my-bot.ron")).unwrap();
    assert_eq!(saved.weights[Term::Attack], most_attack());
    game.click("Undo");
    let notes: Vec<_> = game
        .leave()
        .notes
        .into_iter()
        .filter(|note| note.kind == NoteKind::Weights)
        .map(|note| note.text)
        .collect();
    let (own, most) = (Style::TSpin.profile().weights[Term::Attack], most_attack());
    assert_eq!(notes, [format!("attack {own} to {most}"), format!("attack {most} to {own}")]);

    game.click("Match setup");
    assert!(game.shows("My bot"));
}

#[test]
fn an_edited_file_is_reloaded_and_the_comparison_calls_a_ruined_profile_worse() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.ron");
    Style::TSpin.profile().save(&file).unwrap();
    let mut game = Game::playing(|settings| {
        settings.game.seats[1] =
            Player::Bot(BotSpec { weights: Some(file.clone()), ..BotSpec::default() })
    });
    game = game.after(&["Dials", "Freeze"]);

    crate::arena::ruined().save(&file).unwrap();
    game.until("the reload", |game| game.shows("Reloaded"));

    // Undo goes back to the good weights, which are then measured against the ruined ones on disk.
    game = game.after(&["Undo", "Test…", "COMPARE"]);
    game.until("a verdict", |game| game.shows("Verdict: better") && game.shows("COMPARE"));

    std::fs::write(&file, "(version: 1, name: \"x\", weights: {\"hols\": 1})").unwrap();
    game.until("the error", |game| game.shows("unknown term `hols`"));
    game = game.after(&["Back", "Revert", "Test…"]);
    game.click("Downstack");
    game.click("COMPARE");
    game.until("a verdict", |game| game.shows("Verdict: worse") && game.shows("COMPARE"));

    game.click("Watch a game");
    game.until("the list", |game| game.shows("Game 2: lost"));
    (0..30).for_each(|_| game.frame());
    game.click("Game 1: lost");
    assert_eq!(game.model().place(), "Replay");
}

#[test]
fn a_comparison_s_verdict_stays_in_place_when_its_games_end() {
    let mut game = Game::at_title().after(&["Bot lab", "Freeze", "Test…"]);
    game.ui.get_by_label("COMPARE").click();
    let [running, ended] = ["Cancel", "COMPARE"].map(|button| {
        game.until(button, |game| game.shows(button) && game.shows("Verdict"));
        game.ui.get_by_label_contains("Verdict").rect().top()
    });
    assert!((running - ended).abs() < 0.5, "{running} {ended}");
}

/// Waits until Why is about the piece that the right bot has yet to place.
#[track_caller]
fn until_explained(game: &mut Game) {
    let piece = format!("Piece {} ", game.seat(1).stats().pieces + 1);
    game.until(&piece, |game| game.shows(&piece) && game.shows("For the alternative"));
}

/// From the countdown on, through entry delays and at least one clear.
fn step_through(mut game: Game) {
    game = game.after(&["Why", "Freeze"]);
    until_explained(&mut game);
    while game.seat(1).stats().lines == 0 {
        let placed = game.seat(1).stats().pieces;
        let chosen = labels(&game, "(chosen)").remove(0);
        game.click("Step");
        wait_for("the step", || {
            game.wait(0.3);
            game.shows("Resume")
        });
        game.wait(1.0);
        assert_eq!(game.seat(1).stats().pieces, placed + 1);
        if placed == 0 {
            let rows = game.seat(1).matrix().to_rows().concat().to_uppercase();
            assert!(rows.contains(&chosen[..1]), "{chosen} {rows}");
        }
        until_explained(&mut game);
    }
    for row in ["Win chance", "Attack", "Height", "Holes", "Keeps"] {
        assert!(game.shows(row), "{row}");
    }
}

#[test]
fn freeze_and_step_show_the_move_to_come_under_every_preset() {
    for rules in Ruleset::presets() {
        let game = Game::launch(Opening::Title, |settings| settings.game.rules = rules.clone());
        step_through(game.after(&["Bot lab"]));
    }
}

#[test]
fn step_ends_at_the_bots_own_lock_at_any_pace() {
    for pace in [PaceMode::Turns, PaceMode::Free] {
        step_through(Game::launch(Opening::Match, |settings| {
            let game = &mut settings.game;
            game.seats = [4, 6].map(|level| Player::Bot(BotSpec::new(Style::TSpin, level)));
            (game.pace, game.bot_speed) = (pace, BotSpeed::Unlimited);
        }));
    }
}

#[test]
fn a_frozen_plan_follows_a_dial_between_two_pieces() {
    let rules = Ruleset::preset("guideline").unwrap();
    let game = Game::launch(Opening::Title, |settings| settings.game.rules = rules);
    let mut game = game.after(&["Bot lab", "Why", "Freeze"]);
    until_explained(&mut game);
    let before = labels(&game, "For the ");
    game.click("Dials");
    raise(&mut game, Dial::Combos.name());
    game.click("Why");
    until_explained(&mut game);
    assert!(game.seat(1).piece().is_none());
    assert_ne!(labels(&game, "For the "), before);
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
    for label in ["Dials", "Test…", "Freeze"] {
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
    for label in ["Back", "Undo"] {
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
    let mut game = Game::playing(|_| {}).after(&["Dials", "Weights…"]);
    raise(&mut game, "Attack");
    game.after(&["Back"])
}

#[test]
fn edited_weights_are_kept_once_however_the_lab_is_left() {
    for clicks in [&[][..], &["Bots", "Ren"], &SAVING] {
        let mut game = with_attack_raised();
        for label in clicks {
            game.click(label);
            (0..20).for_each(|_| game.frame());
        }
        drop(game.ui);
        let attacks = profiles(game.home.path()).into_iter().map(|kept| kept.weights[Term::Attack]);
        assert_eq!(attacks.collect::<Vec<_>>(), [most_attack()], "{clicks:?}");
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
    let mut game = with_attack_raised().after(&SAVING).after(&["Test…", "My bot", "COMPARE"]);
    assert!(game.shows("this very bot") && !game.shows("Verdict"));
    for label in ["T-spin", "COMPARE"] {
        game.click(label);
    }
    assert!(game.shows("Verdict"));
}

#[test]
fn a_profile_is_renamed_deleted_and_brought_back_and_its_seat_follows() {
    let mut game = with_attack_raised().after(&SAVING);
    leave(&mut game);
    for label in ["Match setup", "My bot", "START"] {
        game.click(label);
    }
    for label in ["Bots", "Freeze", "Rename"] {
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
    game.click("Dials");
    change(&mut game);
    game.lose();
    game.closed::<Records>("records.ron").opponents.into_keys().collect()
}

#[test]
fn a_round_counts_only_against_a_bot_that_played_all_of_it() {
    let choose = |styles: &'static [&str]| {
        move |game: &mut Game| {
            game.click("Bots");
            styles.iter().for_each(|style| game.click(style));
        }
    };
    assert_eq!(records_after(1, choose(&[])), ["T-spin · level 1"]);
    assert_eq!(records_after(0, choose(&["Ren"])), ["Ren · level 1"]);
    assert_eq!(records_after(1, choose(&["Ren"])), [""; 0]);
    assert_eq!(records_after(1, choose(&["Ren", "T-spin"])), [""; 0]);
    // With a dial turned it is not the bot of that name, however early that was.
    for pieces in [0, 1] {
        assert_eq!(records_after(pieces, |game| raise(game, Dial::Quads.name())), [""; 0]);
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
    for label in ["Bots", "Freeze", "Rename"] {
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
