//! The list of saved matches.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::replay::Entry;
use sparmino::tetrio::{Imported, shelve};

use super::Game;
use crate::harness::recorded_duel;
use crate::import::files::match_of_three;

#[test]
fn five_thousand_matches_can_be_sorted_filtered_renamed_and_deleted() {
    let mut game = Game::at_title();
    let (folder, mut replay) = (game.library().folder, recorded_duel([1, 1], 0, 5));
    std::fs::create_dir(&folder).unwrap();
    for number in 0..5000 {
        (replay.header.started, replay.header.title) = (number * 60, format!("match{number}x"));
        std::fs::write(folder.join(format!("{number:04}.ron")), replay.to_text()).unwrap();
    }
    std::fs::write(folder.join("broken.ron"), "nonsense").unwrap();
    game.click("Replays");
    game.until("the whole list", |game| game.shows("5000 saved"));
    assert!(game.shows("match4999x") && !game.shows("match0x") && game.shows("broken.ron"));
    game.click("Date");
    assert!(game.shows("match0x") && !game.shows("match4999x"));

    game.ui.get_by_role(Role::TextInput).focus();
    game.frame();
    game.ui.get_by_role(Role::TextInput).type_text("MATCH77X");
    game.frame();
    game.frame();
    game.click("Favourite");
    game.click("Rename");
    game.ui.event(egui::Event::Text(" again".to_owned()));
    game.frame();
    game.click("Save title");
    let path = folder.join("0077.ron");
    let header = Entry::read(&path).unwrap().header;
    assert_eq!((header.title.as_str(), header.favourite), ("match77x again", true));

    game.click("Delete");
    assert!(!path.exists());
    game.click("Undo delete");
    game.click("WATCH");
    assert_eq!(game.model().place(), "Replay");
}

#[test]
fn a_player_in_a_replay_can_be_sparred_against() {
    let mut game = Game::at_title();
    let (file, mut replay) = (game.home.path().join("match.ron"), recorded_duel([4, 4], 1, 41));
    replay.header.players[1] = "Ann".to_owned();
    std::fs::write(&file, replay.to_text()).unwrap();
    game.model().open_file(&file);
    game.frame();
    game.click("Right");
    game.click("Spar against this player");
    game.until("the match", |game| game.ui.state().session().is_some());
    assert!(game.shows("Ann: 2.50 pieces a second"));
    game.until("the partner's own pace", |game| game.seat(1).stats().pieces > 2);
    let saved = game.leave();
    assert_eq!((saved.header.players[1].as_str(), saved.header.practice), ("Like Ann", false));
}

#[test]
fn a_dropped_match_is_imported_watched_reviewed_and_taken_over() {
    let mut game = Game::at_title();
    let file = game.home.path().join("league.ttrm");
    std::fs::write(&file, match_of_three()).unwrap();
    game.model().open_file(&file);
    game.frame();
    assert_eq!(game.model().place(), "Replay");
    game.click("bo");
    let is_bos =
        |path: &std::path::PathBuf| Entry::read(path).unwrap().header.humans == [false, true];
    assert_eq!(game.library().files().iter().filter(|path| is_bos(path)).count(), 3);

    game.click("2");
    game.wait(2.0);
    game.click("Review");
    game.until("the review", |game| game.shows("accuracy over 2 pieces"));
    game.click("◀ Back");
    game.until("the take-over", |game| {
        game.ui.query_all_by_label("Take over").for_each(|button| button.click());
        game.ui.state().session().is_some()
    });
    game.wait(1.5);
    let placed = game.seat(1).stats().pieces;
    game.tap("Space");
    game.until("the bot's answer", |game| game.seat(0).stats().pieces > 0);
    assert_eq!(game.seat(1).stats().pieces, placed + 1);
    let saved = game.leave();
    assert_eq!((saved.header.import, saved.header.practice), (None, true));
}

#[test]
fn an_imported_match_is_one_entry_that_is_marked_exported_and_deleted_whole() {
    let mut game = Game::at_title();
    shelve(&Imported::from_text(&match_of_three(), "bo").unwrap(), &game.library().folder);
    game.click("Replays");
    game.until("the list", |game| game.shows("1 saved"));
    assert!(game.shows("ann vs bo (2–1): Lost 1–2"));
    game.click("Favourite");
    let entries: Vec<_> =
        game.library().files().iter().map(|path| Entry::read(path).unwrap()).collect();
    assert_eq!(entries.iter().filter(|entry| entry.header.favourite).count(), 3);

    let copies = [0, 1].map(|_| entries[0].export(&game.home.path().join("out")).unwrap());
    assert_ne!(copies[0], copies[1]);
    assert_eq!(std::fs::read(&copies[1]).unwrap(), std::fs::read(&entries[0].path).unwrap());

    for (label, left) in [("Delete", 0), ("Undo delete", 3)] {
        game.click(label);
        assert_eq!(game.library().files().len(), left);
    }
}

#[test]
fn choosing_the_tetrio_rules_offers_their_gravity() {
    let mut game = Game::at_title();
    game.click("Match setup");
    assert!(!game.shows("Use its gravity"));
    game.click("TETR.IO");
    game.click("Use its gravity");
    game.click("START");
    let played = game.ui.state().session().unwrap().game();
    assert_eq!(played.setup().gravity.map(|gravity| f64::from(gravity.speed)), Some(1.2));
    assert_eq!(played.rules().extra.gravity_grace, 120);
}
