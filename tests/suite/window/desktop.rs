//! A screen of our own under Xvfb, and the real binary on it.

use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sparmino::config::{Action, Quality, Settings};
use sparmino::files::Document;
use sparmino::replay::{Library, Replay};
use sparmino::rules::Frames;

use crate::harness::{Process, json, sparmino, wait_for};

/// Software rendering takes every core, so one window runs at a time.
static SCREEN: Mutex<()> = Mutex::new(());

pub struct Desktop {
    pub game: Option<Process>,
    _server: Process,
    pub display: String,
    pub home: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::sized("1280x720")
    }

    pub fn sized(size: &str) -> Self {
        let turn = SCREEN.lock().unwrap_or_else(PoisonError::into_inner);
        let home = tempfile::tempdir().unwrap();
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24"), "-fbdir"])
            .arg(home.path())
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
        settings.save(&home.path().join("settings.ron")).unwrap();
        Self {
            game: None,
            _server: server,
            display: format!(":{}", number.trim()),
            home,
            _turn: turn,
        }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = sparmino(self.home.path());
        command.env("DISPLAY", &self.display).args(arguments);
        command
    }

    pub fn open(arguments: &[&str], place: &str) -> Self {
        let mut desktop = Self::new();
        desktop.start(&mut desktop.command(arguments), place);
        desktop
    }

    pub fn start(&mut self, game: &mut Command, place: &str) {
        self.game = Some(Process(game.stderr(Stdio::null()).spawn().unwrap()));
        self.reach(place);
        self.xdotool(&["search", "--name", "^Sparmino", "windowfocus", "--sync"]);
    }

    /// Starts another program on this screen, with the words of `line` as its name and arguments.
    pub fn run(&self, line: &str) -> Process {
        let (words, home) = (Vec::from_iter(line.split(' ')), self.home.path());
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(home).env_remove("WAYLAND_DISPLAY");
        command.env("DISPLAY", &self.display).env("XDG_RUNTIME_DIR", home);
        let started = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        Process(started.unwrap_or_else(|_| panic!("{} is needed; see .ci/packages", words[0])))
    }

    /// What such a program prints.
    pub fn ask(&self, line: &str) -> String {
        let mut program = self.run(line);
        std::io::read_to_string(program.0.stdout.take().unwrap()).unwrap()
    }

    pub fn xdotool(&self, arguments: &[&str]) -> bool {
        self.ask_xdotool(arguments).is_some()
    }

    /// What it prints, if it succeeds.
    pub fn ask_xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = Command::new("xdotool").env("DISPLAY", &self.display).args(arguments).output();
        let output = output.expect("xdotool is needed; .ci/packages installs it");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Changes whenever the main thread gives up its core by itself, as it does in every frame.
    pub fn heartbeat(&self) -> Option<String> {
        let status = format!("/proc/{}/status", self.game.as_ref()?.0.id());
        let status = std::fs::read_to_string(status).ok()?;
        status.lines().find(|line| line.starts_with("voluntary_ctxt_switches")).map(str::to_owned)
    }

    /// The left half of a row of the screen, `height` pixels from its bottom.
    pub fn pixels(&self, height: i64) -> Vec<u8> {
        let mut screen = std::fs::File::open(self.home.path().join("Xvfb_screen0")).unwrap();
        let mut row = vec![0; 640 * 4];
        screen
            .seek(SeekFrom::End(-height * 1280 * 4))
            .and_then(|_| screen.read_exact(&mut row))
            .unwrap();
        row
    }

    pub fn is_at(&self, place: &str) -> bool {
        self.xdotool(&["search", "--name", &format!("^Sparmino - {place}$")])
    }

    #[track_caller]
    pub fn reach(&self, place: &str) {
        wait_for(place, || self.is_at(place));
    }

    pub fn press(&self, keys: &[&str]) {
        assert!(self.xdotool(&[&["key", "--delay", "50"], keys].concat()));
    }

    /// Presses `key` again and again, slowly, until the game gets to `place`.
    #[track_caller]
    pub fn press_until(&self, key: &str, place: &str) {
        wait_for(place, || {
            self.is_at(place) || {
                self.xdotool(&["key", key, "sleep", "0.3"]);
                false
            }
        });
    }

    /// The one match that was saved, which `verify` must accept.
    pub fn saved(&self) -> Replay {
        let [path] = <[PathBuf; 1]>::try_from(self.files()).unwrap();
        assert_eq!(
            json(self.home.path(), &["verify", "--json", path.to_str().unwrap()])[0]["ok"],
            true
        );
        Replay::load(&path).unwrap()
    }

    pub fn files(&self) -> Vec<PathBuf> {
        Library { folder: self.home.path().join("replays") }.files()
    }
}
