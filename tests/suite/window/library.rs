//! The list of saved matches.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::replay::{Entry, Export};
use sparmino::tetrio::Imported;

use super::Game;
use crate::harness::recorded_duel;
use crate::import::files::{match_of_three, ttrm};
use crate::import::keeping::duel;

impl Game {
    pub fn drop_text(&mut self, text: &str) {
        let file = self.home.path().join("dropped");
        std::fs::write(&file, text).unwrap();
        self.open_file(&file);
        self.settle();
    }

    fn entries(&self) -> Vec<Entry> {
        self.library().files().iter().rev().map(|path| Entry::read(path).unwrap()).collect()
    }
}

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
    game.click("Your matches");
    game.until("the whole list", |game| game.shows("5000 saved"));
    assert!(game.shows("match4999x") && !game.shows("match0x") && game.shows("broken.ron"));
    for label in ["Sort", "Date", "Ascending", "DONE"] {
        game.click(label);
    }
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
    game.click("Watch");
    assert_eq!(game.model().place(), "Replay");
}

#[test]
fn a_dropped_match_is_imported_watched_reviewed_and_taken_over() {
    let mut game = Game::at_title();
    let file = game.home.path().join("league.ttrm");
    std::fs::write(&file, match_of_three()).unwrap();
    game.open_file(&file);
    game.settle();
    assert_eq!(game.model().place(), "Report");
    game.click("bo");
    let is_bos =
        |path: &std::path::PathBuf| Entry::read(path).unwrap().header.humans == [false, true];
    assert_eq!(game.library().files().iter().filter(|path| is_bos(path)).count(), 3);

    game = game.after(&["Watch", "2"]);
    game.wait(2.0);
    game.click("Review");
    game.until("the review", |game| game.shows("accuracy over 2 pieces"));
    game.click("Back");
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
    game.library().add(&Imported::from_text(&match_of_three()).unwrap().rounds);
    sparmino::tetrio::claim(&game.library(), "bo", &[]).unwrap();
    game.click("Your matches");
    game.until("the list", |game| game.shows("1 saved"));
    assert!(game.shows("ann vs bo (2–1): Lost 1–2"));
    game.click("Favourite");
    assert_eq!(game.entries().iter().filter(|entry| entry.header.favourite).count(), 3);
    let export = Export::of(&game.entries()).unwrap().text;

    for (label, left) in [("Delete", 0), ("Undo delete", 3), ("Delete", 0)] {
        game.click(label);
        assert_eq!(game.library().files().len(), left);
    }
    for _ in 0..2 {
        game.drop_text(&export);
        assert_eq!(game.model().place(), "Report");
        game.click("Back");
        game.until("the list", |game| game.shows("1 saved"));
        assert_eq!(game.library().files().len(), 3);
    }
    assert!(game.shows("ann vs bo (2–1): Lost 1–2"));
}

#[test]
fn what_the_limit_deleted_is_brought_back_from_the_list_and_a_best_is_marked() {
    let mut game = Game::at_title();
    let mut replay = recorded_duel([1, 1], 0, 5);
    for (started, title, best) in [(0, "Sprint", true), (9, "Old one", false)] {
        (replay.header.started, replay.header.title, replay.header.best) =
            (started, title.into(), best);
        game.library().add(&[Ok(replay.clone())]);
    }
    game.library().shrink_to(0);
    game.click("Your matches");
    game.until("the best", |game| game.shows("Sprint: Personal best"));
    assert!(!game.shows("Old one"));
    game.click("Deleted");
    game.click("BRING BACK");
    game.click("ALL MATCHES");
    game.until("both", |game| game.shows("2 saved") && game.shows("Old one"));
}

#[test]
fn progress_asks_for_a_side_and_saying_one_leaves_other_matches_as_they_were() {
    let mut game = Game::at_title();
    game.drop_text(&ttrm(&[&duel(1, ["ann", "bo"])]));
    for label in ["Back", "Your matches", "Progress"] {
        game.click(label);
    }
    game.until("the question", |game| game.shows("1 imported round waits for a side"));
    assert!(!game.shows("NO MATCHES YET"));
    game.click("bo");
    // Twelve pieces in his own ten seconds, of a round of twenty.
    game.until("his speed", |game| game.shows("1.20"));

    let marks =
        |game: &Game| Vec::from_iter(game.entries().iter().map(|entry| entry.header.humans));
    game.drop_text(&ttrm(&[&duel(2, ["cy", "di"])]));
    game.click("cy");
    assert_eq!(marks(&game), [[false, true], [true, false]]);
    game = game.after(&["Watch", "More…", "I am not cy"]);
    assert_eq!(marks(&game), [[false, true], [false, false]]);
    assert!(game.shows("Which is you?"));
    for label in ["Back", "Back", "Back", "Back", "Back", "Settings", "Files", "I am not bo"] {
        game.click(label);
    }
    assert_eq!(marks(&game), [[false; 2]; 2]);
}

#[test]
fn choosing_the_tetrio_rules_offers_their_gravity() {
    let mut game = Game::at_title();
    game.click("Match setup");
    game.click("Match");
    assert!(!game.shows("Use its gravity"));
    game.click("TETR.IO");
    game.click("Use its gravity");
    game.click("START");
    let played = game.ui.state().session().unwrap().game();
    assert_eq!(played.setup().gravity.map(|gravity| f64::from(gravity.speed)), Some(1.2));
    assert_eq!(played.rules().gravity_grace, 120);
}

#[test]
#[should_panic(expected = "ran on the frame's thread")]
fn slow_work_within_a_frame_fails_any_test() {
    Game::at_title().quickly(|_| drop(sparmino::replay::Replay::from_text("")));
}

#[test]
fn an_errand_keeps_the_window_awake_and_ends_without_being_waited_for() {
    let mut game = Game::at_title();
    game.click("Match setup");
    game.wait(1.5);
    assert!(!game.model().is_animating());
    game.model().open_file(&crate::harness::project("replays/t-spin-duel.ron"));
    assert!(game.model().is_animating() && game.model().place() == "Match setup");
    crate::harness::wait_for("the replay", || {
        game.model().update(super::FRAME);
        game.model().place() == "Replay"
    });
}

#[test]
fn an_imported_match_gives_the_first_rating_once_its_side_is_known() {
    let rating = |game: Game| game.closed::<sparmino::saved::Records>("records.ron").rating;
    let file = ttrm(&[&duel(1, ["ann", "bo"])]);
    let (mut unknown, mut claimed) = (Game::at_title(), Game::at_title());
    let mut known = Game::at_title();
    known.model().settings_mut().set_tetrio_name("bo", true);
    [&mut unknown, &mut claimed, &mut known].into_iter().for_each(|game| game.drop_text(&file));
    unknown.click("Neither");
    assert!(!unknown.shows("Which is you?"));
    claimed.click("bo");
    let [unknown, claimed, known] = [unknown, claimed, known].map(rating);
    assert!(unknown.is_none() && claimed.is_some());
    assert_eq!(claimed.map(|it| it.points), known.map(|it| it.points));
}
