//! The list of saved matches.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::replay::Entry;

use super::Game;
use crate::harness::recorded_duel;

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
