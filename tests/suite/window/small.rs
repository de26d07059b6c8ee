//! Matches, reviews, replays and the sandbox on an upright phone, without a key or a right click.

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, Pos2, vec2};
use sparmino::coach::Review;
use sparmino::replay::{Note, NoteKind};
use sparmino::tetrio::Imported;

use super::Game;
use super::audit::UPRIGHT;
use super::coach::reviewed;
use crate::harness::{project, recorded_duel};
use crate::import::files::match_of_three;

const IMPORTED: &str = "ann vs bo (2–1): Winner: ann 2–1";

impl Game {
    pub fn upright() -> Self {
        Self::at_title().turned_upright()
    }

    pub fn turned_upright(mut self) -> Self {
        self.resize(UPRIGHT);
        self
    }

    #[track_caller]
    pub fn showing(mut self, text: &str) -> Self {
        self.until(text, |game| game.shows(text));
        self.settle();
        self
    }

    /// Presses at the first of `path`, and lets go at the last.
    fn stroke(&mut self, path: &[Pos2]) {
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        for (pos, pressed) in [(path[0], true), (path[path.len() - 1], false)] {
            self.ui.hover_at(pos);
            self.ui.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
            self.frame();
        }
        self.settle();
    }

    fn tick(&self) -> u32 {
        self.ui.state().on_stage().unwrap().0.tick()
    }

    fn until_still(&mut self) {
        self.until("the end of its work", |game| !game.ui.state().is_animating());
    }
}

/// With an imported match at the top, and one of a long title.
pub fn in_library() -> Game {
    let (game, mut replay) = (Game::at_title(), recorded_duel([1, 1], 0, 5));
    (replay.header.started, replay.header.favourite) = (0, true);
    replay.header.title = "A match of which there is far more to say than any row can hold".into();
    game.library().add(&[Ok(replay)]);
    game.library().add(&Imported::from_text(&match_of_three()).unwrap().rounds);
    game.after(&["Your matches"]).showing("2 saved")
}

pub fn in_viewer() -> Game {
    let mut game = in_library();
    game.model().settings_mut().display.panel = false;
    game.after(&["Watch"])
}

pub fn with_bests() -> Game {
    let game = Game::at_title();
    let logbook = project("tests/data/formats/practice-1.ron");
    std::fs::copy(logbook, game.home.path().join("practice.ron")).unwrap();
    game
}

/// At the first move that the review finds fault with, by its row.
pub fn at_a_move() -> Game {
    let (game, replay) = reviewed();
    let kept = Review::kept(&game.home.path().join("reviews"), &replay, 0).unwrap();
    let slip =
        kept.moves.iter().find(|it| it.verdict.reason.is_some() && it.verdict.book.is_none());
    let slip = slip.unwrap();
    let mut game = game.turned_upright();
    assert!(!game.shows("What about…"));
    game.click(&slip.verdict.headline());
    game.showing(&format!("PIECE {}", slip.piece)).showing("What about…")
}

#[test]
fn a_row_opens_its_page_which_leads_back_to_that_row() {
    let mut game = in_library().turned_upright();
    assert!(!game.shows("Rename"));
    game = game.after(&[IMPORTED, "Watch"]);
    assert_eq!(game.model().place(), "Replay");
    game = game.after(&["Back", "Back"]);
    game.until_still();
    assert!(game.ui.get_by_label(IMPORTED).is_focused());

    game = game.after(&[IMPORTED, "Delete"]).showing("1 saved");
    assert_eq!(game.library().files().len(), 1);
    game = game.after(&["Undo delete"]).showing("2 saved");
    assert_eq!(game.library().files().len(), 4);
    assert_eq!(game.after(&["Back"]).model().place(), "Title");
}

#[test]
fn a_move_has_a_page_of_its_own_which_leads_back_to_the_overview() {
    let mut game = at_a_move();
    assert!(game.shows("PLAYED") && !game.shows("accuracy over"));
    game.click("Back");
    assert!(game.model().place() == "Review" && game.shows("accuracy over"));
}

#[test]
fn a_replay_is_stepped_sought_and_read_by_taps() {
    let (mut game, mut replay) = (Game::upright(), recorded_duel([1, 1], 0, 40));
    let (length, text) = (replay.ticks(), "Holes now cost more".to_owned());
    replay.notes.push(Note { tick: length / 4, seat: 0, kind: NoteKind::Weights, text });
    game.drop_text(&replay.to_text());
    game.click("Pause");
    game.until_still();
    let start = game.tick();
    game = game.after(&["A tick on", "A tick on", "A tick back"]);
    assert_eq!(game.tick(), start + 1);
    let pieces =
        |game: &Game| game.ui.state().on_stage().unwrap().0.seat(0).unwrap().stats().pieces;
    let before = pieces(&game);
    game = game.after(&["A piece on", "A piece on"]);
    assert_eq!(pieces(&game), before + 2);

    let timeline = game.ui.get_by_label("Timeline").rect().shrink2(vec2(10.0, 0.0));
    game.stroke(&[timeline.center()]);
    assert!(game.tick().abs_diff(length / 2) <= 1 && !game.shows("Holes now cost more"));
    // A finger misses the flag by a few points.
    game.stroke(&[timeline.left_top() + vec2(timeline.width() / 4.0 - 6.0, 9.0)]);
    assert!(game.tick() == length / 4 && game.shows("Holes now cost more"));
}

#[test]
fn the_sandbox_has_an_eraser_and_shows_an_answer_on_a_page_of_its_own() {
    let mut game = Game::upright().after(&["Practice", "Sandbox"]);
    let board = game.ui.get_by_label("Board").rect();
    let cell = board.width() / 10.0;
    assert!(cell >= 24.0, "{cell}");
    let at = |x: f32| board.left_bottom() + vec2(x + 0.5, -0.5) * cell;
    game.stroke(&[at(0.0), at(8.0)]);
    game.click("Erase");
    game.stroke(&[at(9.0), at(6.0)]);
    game = game.after(&["Pieces", "I", "Solve"]).showing("1 of 1").after(&["Back", "PLAY"]);
    assert_eq!(game.seat(0).matrix().to_rows(), ["GGGGGG...."]);
}

#[test]
fn a_dialog_gives_the_focus_back_to_the_button_that_opened_it() {
    let mut game = in_library();
    game.ui.get_by_label("Sort").focus();
    game.settle();
    for (key, is_open) in [(egui::Key::Enter, true), (egui::Key::Escape, false)] {
        game.ui.key_press(key);
        game.settle();
        assert_eq!(game.shows("Ascending"), is_open);
    }
    assert!(game.ui.get_by_label("Sort").is_focused());
}

#[test]
fn a_screen_that_a_dialog_opened_leads_back_to_where_the_dialog_was() {
    let mut game = in_viewer().after(&["More…", "Review", "Back"]);
    assert!(game.model().place() == "Replay" && !game.shows("Face its attacks"));
}
