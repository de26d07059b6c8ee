//! The real binary in a real window, played by real key presses.

use nix::sys::signal::{SIGINT, SIGTERM};
use sparmino::bot::Style;
use sparmino::pilot::{keys_from_spawn, position_of};
use sparmino::replay::{NoteKind, Playback, Replay};
use sparmino::sim::{Command, EventKind, Key};

use super::desktop::Desktop;
use crate::harness::{NEVER, alone, assert_mentions, bot, project, wait_for};
use crate::stress;

#[test]
fn a_seeded_match_is_played_to_its_end_then_reviewed_and_drilled() {
    let desktop = Desktop::open(&["play", "--seed", "7", "--p2", "bot:level=2"], "Match");
    // Garbage only lifts a stack, so moves worked out on an undisturbed matrix stay good.
    let mut rehearsal = alone(&bot(Style::Downstack, 3), 7, None);
    while rehearsal.pieces() < 45 && !desktop.is_at("Result") {
        let position = position_of(rehearsal.game(), 0, 6).unwrap();
        rehearsal.step(&[], &NEVER);
        let keys = keys_from_spawn(
            &Default::default(),
            &position,
            rehearsal.choices[0].as_ref().unwrap().placement,
        )
        .unwrap();
        desktop.press(
            &keys
                .iter()
                .map(|&key| {
                    ["Left", "Right", "Down", "space", "x", "z", "a", "c", "f"][key as usize]
                })
                .collect::<Vec<_>>(),
        );
    }
    desktop.press_until("space", "Result");

    let replay = desktop.saved();
    let (mut playback, mut risen) = (Playback::new(&replay), 0);
    playback.advance_to(u32::MAX, |event| {
        risen += u32::from(event.seat == 0 && matches!(event.kind, EventKind::GarbageRose(_)))
    });
    assert!(playback.game().outcome().is_some() && risen > 0);
    assert!(playback.game().seat(1).unwrap().stats().pieces >= 30);

    // The result's Review button, once the ending has played.
    wait_for("the review", || {
        desktop.xdotool(&["mousemove", "640", "575", "sleep", "0.3", "click", "1"])
            && !desktop.is_at("Result")
    });
    desktop.reach("Review");
    desktop.press_until("Return", "Drill");
    desktop.press(&["space"]);
    desktop.reach("Drills");
    wait_for("the drills to be saved", || desktop.home.path().join("training.ron").exists());
}

#[test]
fn a_sample_replay_is_sought_and_taken_over() {
    let sample = project("replays/t-spin-duel.ron");
    let original = std::fs::read(&sample).unwrap();
    let desktop = Desktop::open(&["replay", sample.to_str().unwrap()], "Replay");
    desktop.xdotool(&[
        "sleep",
        "2",
        "mousemove",
        "400",
        "650",
        "sleep",
        "0.5",
        "click",
        "1",
        "sleep",
        "0.5",
    ]);
    desktop.press(&["Left"]);
    wait_for("the take-over", || {
        desktop.xdotool(&["key", "t", "sleep", "0.5"]) && !desktop.is_at("Replay")
    });
    desktop.reach("Match");
    desktop.press_until("space", "Result");

    let (replay, source) = (desktop.saved(), Replay::load(&sample).unwrap());
    let taken = replay.notes.iter().find(|note| note.kind == NoteKind::TakeOver).unwrap().tick;
    assert!(taken > source.ticks() / 4);
    assert_eq!(replay.inputs_between(0, taken), source.inputs_between(0, taken));
    assert!(replay.inputs_between(taken, u32::MAX).iter().any(|(_, input)| input.seat == 1));
    assert_eq!(std::fs::read(&sample).unwrap(), original);
}

#[test]
fn a_match_killed_midway_opens_as_unfinished() {
    let mut desktop = Desktop::open(&["--p1", "bot", "--p2", "bot:level=3"], "Match");
    wait_for("some play", || {
        desktop
            .files()
            .iter()
            .any(|path| Replay::load(path).is_ok_and(|replay| replay.ticks() > 1200))
    });
    desktop.game = None;
    let replay = desktop.saved();
    assert!(
        replay.summary.is_none() && replay.verify().unwrap().seat(0).unwrap().stats().pieces > 0
    );
}

#[test]
fn a_paused_match_left_alone_stops_drawing_until_a_key_wakes_it() {
    let desktop = Desktop::open(&["--p2", "none"], "Match");
    desktop.press(&["Escape"]);
    desktop.reach("Paused");
    wait_for("a second without a frame", || {
        let before = desktop.heartbeat().unwrap();
        std::thread::sleep(std::time::Duration::from_secs(1));
        desktop.heartbeat().unwrap() == before
    });
    desktop.press(&["Escape"]);
    desktop.reach("Match");
}

#[test]
fn a_missing_graphics_adapter_is_said_plainly() {
    let desktop = Desktop::new();
    let output = desktop
        .command(&[])
        .env("VK_ICD_FILENAMES", "/dev/null")
        .env("VK_DRIVER_FILES", "/dev/null")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_mentions(&said, &["no graphics adapter"]);
    assert!(output.status.code() == Some(1) && !said.contains("panicked"), "{said}");
}

#[test]
fn a_key_let_go_without_the_focus_is_not_stuck_and_sigterm_finishes_the_replay() {
    let mut desktop = Desktop::open(&["--p2", "none"], "Match");
    // Window 0 is none, so the game never hears the key come up.
    desktop.xdotool(&["keydown", "Left", "key", "space"]);
    wait_for("the piece", || !desktop.files().is_empty());
    desktop.xdotool(&["windowfocus", "0"]);
    desktop.reach("Paused");
    desktop.xdotool(&["keyup", "Left", "search", "--name", "^Sparmino", "windowfocus", "--sync"]);
    desktop.press(&["Escape"]);
    desktop.reach("Match");
    desktop.press(&["Escape"]);
    desktop.reach("Paused");

    let game = &mut desktop.game.as_mut().unwrap().0;
    stress::send(game, SIGTERM);
    assert!(game.wait().unwrap().success());
    let replay = desktop.saved();
    assert!(replay.summary.is_some());
    let of_left = replay.inputs.iter().map(|(_, input)| input.command).filter(|command| {
        matches!(command, Command::Press(Key::Left) | Command::Release(Key::Left))
    });
    assert_eq!(Vec::from_iter(of_left), [Command::Press(Key::Left), Command::Release(Key::Left)]);
}

#[test]
fn a_hung_bot_ends_with_the_window() {
    for signals in [&[SIGTERM][..], &[SIGINT, SIGTERM]] {
        let desktop = Desktop::new();
        stress::write_hung_bot(desktop.home.path());
        let game = desktop.command(&["--p1", "tbp:sh bot.sh", "--p2", "bot"]);
        assert!(stress::interrupt_with_hung_bot(game, desktop.home.path(), signals).is_some());
    }
}

#[test]
fn pictures_that_cannot_be_saved_fail_the_command_plainly() {
    let desktop = Desktop::new();
    let (home, arguments) = (desktop.home.path(), "replay --seconds 1 --frames film");
    let mut command = stress::after(stress::FULL_DISK, home, arguments);
    let output = command.env("DISPLAY", &desktop.display).env_remove("WAYLAND_DISPLAY").output();
    let output = output.unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_mentions(&said, &["00000.png: cannot write"]);
    assert!(output.status.code() == Some(1) && !said.contains("ERROR"), "{said}");
    assert_eq!(std::fs::read_dir(home.join("film")).unwrap().count(), 0);
}
