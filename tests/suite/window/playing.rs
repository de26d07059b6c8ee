//! From keys to the match, and from the match to the picture.

use sparmino::app::egui;
use sparmino::config::{Button, Opening, Quality, Settings};
use sparmino::players::Player;
use sparmino::replay::{Index, NoteKind, Replay};
use sparmino::rules::Frames;

use super::Game;
use crate::harness::{project, recorded_duel};

fn solo(settings: &mut Settings) {
    settings.game.seats[1] = Player::Nobody;
}

#[test]
fn keys_within_one_frame_act_in_the_order_pressed() {
    let mut game = Game::playing(solo);
    game.tap("Space ArrowLeft");
    assert!(
        game.seat(0).matrix().board().is_solid(5, 0)
            || game.seat(0).matrix().board().is_solid(5, 1)
    );
    assert_eq!((game.seat(0).stats().pieces, game.seat(0).piece().unwrap().x), (1, 3));
}

/// When each key goes down and up, in milliseconds. Holds reach a wall; taps are too short to repeat.
const SCRIPT: [(u32, &str, u32); 14] = [
    (2300, "ArrowLeft", 2950),
    (3000, "Space", 3020),
    (3010, "X", 3060),
    (3030, "ArrowRight", 3700),
    (3750, "Space", 3755),
    (3756, "ArrowLeft", 3800),
    (3805, "C", 3900),
    (3910, "Z", 3915),
    (3920, "Z", 3990),
    (4000, "Space", 4100),
    (4200, "ArrowDown", 4650),
    (4660, "ArrowRight", 4720),
    (5600, "ArrowRight", 5650),
    (5700, "Space", 5800),
];

fn scripted(frames_per_second: u32, change: fn(&mut Settings)) -> Replay {
    let mut game = Game::launch(Opening::Match, |settings| {
        solo(settings);
        change(settings);
    });
    let mut events: Vec<_> =
        SCRIPT.iter().flat_map(|&(down, key, up)| [(down, key, true), (up, key, false)]).collect();
    events.sort_unstable();
    let mut events = events.into_iter().peekable();
    for frame in 1..=6 * frames_per_second {
        while let Some((_, key, pressed)) =
            events.next_if(|event| event.0 * frames_per_second <= frame * 1000)
        {
            game.set(key, pressed);
        }
        game.model().update(1.0 / frames_per_second as f32);
        game.ui.step();
    }
    game.leave()
}

#[test]
fn one_key_script_locks_the_same_placements_at_any_frame_rate() {
    let [slow, usual, fast] = [30, 60, 144].map(|rate| {
        Index::of(&scripted(rate, |_| {}))
            .moments
            .iter()
            .map(|moment| moment.lock.placement)
            .collect::<Vec<_>>()
    });
    assert_eq!((usual.len(), &slow, &fast), (5, &usual, &usual));
}

#[test]
fn effects_on_or_off_give_the_same_checksums() {
    let full = scripted(60, |settings| settings.display.reduced_motion = false);
    assert_eq!(
        full.checkpoints,
        scripted(60, |settings| settings.display.quality = Quality::Low).checkpoints
    );
}

#[test]
fn a_key_press_reaches_the_stage_in_the_frame_that_receives_it() {
    let column = |presses: bool| {
        let mut game = Game::playing(|settings| {
            solo(settings);
            settings.display.panel = false;
        });
        game.set("ArrowLeft", presses);
        // Far less than a tick, as at a very high frame rate.
        game.model().update(1e-4);
        game.model().on_stage().unwrap().0.seat(0).unwrap().piece().unwrap().x
    };
    assert_eq!([column(false), column(true)], [4, 3]);
}

#[test]
fn losing_focus_pauses_and_leaves_no_key_stuck() {
    let mut game = Game::playing(solo);
    game.set("ArrowLeft", true);
    game.frame();
    game.model().lose_focus();
    game.wait(30.0);
    assert_eq!((game.model().place(), game.seat(0).stats().pieces), ("Paused", 0));
    game.tap("Escape");
    game.wait(2.0);
    assert_eq!((game.model().place(), game.seat(0).piece().unwrap().x), ("Match", 3));
}

#[test]
fn two_people_each_have_their_keys_and_gamepad() {
    let mut game = Game::playing(|settings| settings.game.seats[1] = Player::Human);
    game.tap("ArrowLeft L L");
    game.model().button(Button::named("PadDPadRight").unwrap(), Some(1), true);
    game.frame();
    assert_eq!([0, 1].map(|seat| game.seat(seat).piece().unwrap().x), [3, 7]);
}

#[test]
fn practice_has_undo_redo_garbage_and_hints() {
    let mut game = Game::playing(solo);
    let mut boards = vec![*game.seat(0).matrix().board()];
    for keys in ["Space", "F3 ArrowLeft Space", "Space"] {
        game.tap(keys);
        game.wait(0.6);
        boards.push(*game.seat(0).matrix().board());
    }
    assert_eq!(game.seat(0).matrix().stack().garbage_rows, 1);
    game.set("ControlLeft", true);
    for (key, pieces) in [("Z", 2), ("Z", 1), ("Z", 0), ("Z", 0), ("Y", 1), ("Y", 2)] {
        game.tap(key);
        assert_eq!(game.seat(0).matrix().board(), &boards[pieces]);
    }
    game.tap("H Space");
    game.tap("Y");
    assert_ne!(game.seat(0).stats().pieces, 4);
    let replay = game.leave();
    assert!(replay.notes.iter().any(|note| note.kind == NoteKind::Hint));
    assert_eq!(replay.verify().unwrap().seat(0).unwrap().stats().pieces, 3);
}

#[test]
fn escape_on_the_result_goes_back_one_screen_only() {
    let mut game = Game::at_title();
    game.click("Match setup");
    game.click("START");
    game.lose();
    game.ui.input_mut().events.push(egui::Event::Key {
        key: egui::Key::Escape,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    });
    game.tap("Escape");
    assert_eq!(game.model().place(), "Match setup");
}

#[test]
fn when_the_folder_cannot_be_written_play_goes_on_and_the_match_can_be_saved_elsewhere() {
    use egui_kittest::kittest::Queryable;
    let mut game = Game::playing(solo);
    std::fs::write(game.home.path().join("replays"), "in the way").unwrap();
    game.tap("Space");
    game.tap("Space");
    assert!(game.shows("Play goes on"));
    game.tap("Escape");
    game.frame();
    let elsewhere = game.home.path().join("elsewhere");
    game.ui.get_by_role(egui::accesskit::Role::TextInput).focus();
    game.frame();
    game.ui.get_by_role(egui::accesskit::Role::TextInput).type_text(elsewhere.to_str().unwrap());
    game.frame();
    game.click("Save there");
    game.click("Leave");
    let saved = std::fs::read_dir(elsewhere).unwrap().next().unwrap().unwrap().path();
    assert_eq!(Replay::load(&saved).unwrap().verify().unwrap().seat(0).unwrap().stats().pieces, 2);
}

#[test]
fn a_dropped_ini_and_a_new_key_become_the_saved_settings() {
    let mut game = Game::at_title();
    game.open_file(&project("tests/data/misamino.ini"));
    // Its warnings take room from the menu.
    game.settle();
    for label in ["Settings", "Controls", "Add"] {
        game.click(label);
    }
    game.tap("V");
    assert!(game.shows("V is no longer hold"));
    game.wait(1.0);
    crate::harness::wait_for("the file", || game.home.path().join("settings.ron").exists());
    let saved = game.closed::<Settings>("settings.ron").first_player;
    assert_eq!(saved.handling.das, Frames::whole(6));
    assert!(saved.keys.of(sparmino::config::Action::Left).contains(&"V".parse().unwrap()));
}

#[test]
fn a_take_over_can_face_the_recorded_attacks_and_be_retried() {
    let replay = recorded_duel([3, 6], 1, 80);
    let index = Index::of(&replay);
    let attack =
        *index.arrivals.iter().find(|arrival| arrival.seat == 0 && arrival.pieces > 2).unwrap();
    let from = index
        .moments
        .iter()
        .filter(|moment| moment.seat == 0)
        .nth(attack.pieces as usize - 3)
        .unwrap()
        .tick;
    let mut game = Game::launch(
        Opening::Replay { replay: Box::new(replay.clone()), from, film: None },
        |_| {},
    );
    wait_for_take_over(&mut game);
    for _ in 0..2 {
        game.wait(1.5);
        let before = (game.seat(0).stats().clone(), game.seat(1).stats().pieces);
        assert_eq!(before.0.pieces, attack.pieces - 2);
        game.tap("Space");
        game.tap("Space");
        game.frame();
        assert_eq!(
            (game.seat(0).stats().received, game.seat(1).stats().pieces),
            (before.0.received + attack.lines, before.1)
        );
        // An undo takes the attack back too, and it comes again.
        for keys in ["Backspace", "Backspace", "Space", "Space", "ArrowLeft"] {
            game.tap(keys);
        }
        assert_eq!(
            (game.seat(0).stats().received, game.seat(1).stats().pieces),
            (before.0.received + attack.lines, before.1)
        );
        game.tap("F2");
    }
    let files = game.library().files();
    assert_eq!(files.len(), 2);
    let own = Replay::load(&files[0]).unwrap();
    assert!(own.verify().is_ok() && own.checkpoints[0] == replay.checkpoints[0]);
}

/// The viewer refuses until it has read the whole replay, and no time passes meanwhile.
fn wait_for_take_over(game: &mut Game) {
    crate::harness::wait_for("the take-over", || {
        game.ui.key_press(egui::Key::G);
        game.ui.step();
        game.model().session().is_some()
    });
}

#[test]
fn each_empty_page_offers_a_way_on() {
    for (page, button, place) in [
        (&["Practice", "Today"][..], "PLAY A MATCH", "Ready"),
        (&["Your matches"], "PLAY", "Ready"),
        (&["Your matches", "Progress"], "PLAY", "Ready"),
    ] {
        let mut game = Game::at_title().after(page);
        game.click(button);
        assert_eq!(game.model().place(), place);
    }
    let mut game = Game::at_title();
    for label in ["Practice", "Sandbox", "Try an example", "PLAY FROM HERE"] {
        game.click(label);
    }
    assert_eq!(game.seat(0).matrix().board().height(), 4);
}
