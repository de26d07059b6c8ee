//! The real binary in a real window, played by real key presses.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sparmino::bot::Style;
use sparmino::config::{Action, Quality, Settings};
use sparmino::files::Document;
use sparmino::pilot::{keys_from_spawn, position_of};
use sparmino::replay::{Library, NoteKind, Playback, Replay};
use sparmino::rules::{Frames, Ruleset};
use sparmino::sim::EventKind;

use crate::harness::{NEVER, alone, assert_mentions, bot, json, project, sparmino, wait_for};

/// Software rendering takes every core, so one window runs at a time.
static SCREEN: Mutex<()> = Mutex::new(());

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    game: Option<Process>,
    _server: Process,
    display: String,
    home: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    fn new() -> Self {
        let turn = SCREEN.lock().unwrap_or_else(PoisonError::into_inner);
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("Xvfb is needed; .ci/packages installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();

        // A slow frame must not turn a tap into a hold.
        let mut settings = Settings::default();
        settings.display.quality = Quality::Low;
        (settings.first_player.handling.das, settings.first_player.handling.soft_drop_delay) =
            (Frames::MAX, Frames::MAX);
        settings.first_player.keys.assign(Action::FloorDrop, vec!["F".parse().unwrap()]);
        let home = tempfile::tempdir().unwrap();
        settings.save(&home.path().join("settings.ron")).unwrap();
        Self {
            game: None,
            _server: server,
            display: format!(":{}", number.trim()),
            home,
            _turn: turn,
        }
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = sparmino(self.home.path());
        command.env("DISPLAY", &self.display).args(arguments);
        command
    }

    fn open(arguments: &[&str], place: &str) -> Self {
        let mut desktop = Self::new();
        desktop.game =
            Some(Process(desktop.command(arguments).stderr(Stdio::null()).spawn().unwrap()));
        desktop.reach(place);
        desktop.xdotool(&["search", "--name", "^Sparmino", "windowfocus", "--sync"]);
        desktop
    }

    fn xdotool(&self, arguments: &[&str]) -> bool {
        let output = Command::new("xdotool").env("DISPLAY", &self.display).args(arguments).output();
        output.expect("xdotool is needed; .ci/packages installs it").status.success()
    }

    fn is_at(&self, place: &str) -> bool {
        self.xdotool(&["search", "--name", &format!("^Sparmino - {place}$")])
    }

    #[track_caller]
    fn reach(&self, place: &str) {
        wait_for(place, || self.is_at(place));
    }

    fn press(&self, keys: &[&str]) {
        assert!(self.xdotool(&[&["key", "--delay", "50"], keys].concat()));
    }

    /// Presses `key` again and again, slowly, until the game gets to `place`.
    #[track_caller]
    fn press_until(&self, key: &str, place: &str) {
        wait_for(place, || {
            self.is_at(place) || {
                self.xdotool(&["key", key, "sleep", "0.3"]);
                false
            }
        });
    }

    /// The one match that was saved, which `verify` must accept.
    fn saved(&self) -> Replay {
        let [path] = <[PathBuf; 1]>::try_from(self.files()).unwrap();
        assert_eq!(
            json(self.home.path(), &["verify", "--json", path.to_str().unwrap()])[0]["ok"],
            true
        );
        Replay::load(&path).unwrap()
    }

    fn files(&self) -> Vec<PathBuf> {
        Library { folder: self.home.path().join("replays") }.files()
    }
}

#[test]
fn a_seeded_match_is_played_to_its_end_then_reviewed_and_drilled() {
    let desktop = Desktop::open(&["play", "--seed", "7", "--p2", "bot:level=2"], "Match");
    // Garbage only lifts a stack, so moves worked out on an undisturbed matrix stay good.
    let mut rehearsal = alone(&bot(Style::Downstack, 3), 7, None);
    while rehearsal.pieces() < 45 && !desktop.is_at("Result") {
        let position = position_of(rehearsal.game(), 0, 6).unwrap();
        rehearsal.step(&[], &NEVER);
        let keys = keys_from_spawn(
            &Ruleset::default(),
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
        desktop.xdotool(&["mousemove", "450", "170", "sleep", "0.3", "click", "1"])
            && !desktop.is_at("Result")
    });
    desktop.reach("Review");
    desktop.press_until("Return", "Drill");
    desktop.press(&["space"]);
    desktop.reach("Drills");
    assert!(desktop.home.path().join("training.ron").exists());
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
