//! A seeded monkey at the real window, for half an hour.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::time::{Duration, Instant};

use sparmino::replay::Replay;
use sparmino::sim::Random;

use super::desktop::Desktop;
use crate::chance::pick;
use crate::harness::Process;
use crate::harness::wait_for;

const LENGTH: Duration = Duration::from_secs(30 * 60);
const PLAY_KEYS: &str = "Left Right Left Right Down space space space space x z a c Shift_L";
const MENU_KEYS: &str = "Down Down Down Up Left Right Right Tab Tab Tab Return Return";
const RARE_KEYS: &str = "Escape Escape Escape Escape F2 F3 F4 F5 F6 F10 F11 h t g s j l End Home \
    comma period minus equal BackSpace ctrl+z ctrl+y ctrl+v ctrl+a 7";

struct Monkey {
    desktop: Desktop,
    random: Random,
    window: String,
    size: [u32; 2],
}

impl Monkey {
    fn start_game(&mut self) {
        let home = self.desktop.home.path();
        let log = File::options().create(true).append(true).open(home.join("log")).unwrap();
        // With an empty PATH, what it types as an external bot's command starts nothing.
        let game = self.desktop.command(&[]).env("PATH", home.join("nothing")).stderr(log).spawn();
        self.desktop.game = Some(Process(game.unwrap()));
        self.desktop.reach(".*");
        self.window = self.desktop.ask_xdotool(&["search", "--name", "^Sparmino"]).unwrap();
        self.size = [1280, 720];
    }

    fn key(&mut self, keys: &'static str) -> &'static str {
        pick(&mut self.random, &keys.split_whitespace().collect::<Vec<_>>())
    }

    fn pointer(&mut self) -> String {
        let [x, y] = self.size.map(|side| self.random.below(side));
        format!("mousemove {x} {y} sleep 0.05")
    }

    /// The next thing to do, as xdotool's words.
    fn whim(&mut self, place: &str) -> String {
        let plays = matches!(place, "Match" | "Ready" | "Drill");
        match self.random.below(100) {
            // There it could type the address of a machine that is not ours.
            _ if place == "Online" => "key Escape".to_owned(),
            0 => {
                self.size = [360 + self.random.below(921), 360 + self.random.below(361)];
                format!("windowsize {} {} {}", self.window, self.size[0], self.size[1])
            }
            // Window 0 is none, so the key comes up while nothing has the focus.
            1 => format!("keydown {0} windowfocus 0 sleep 0.2 keyup {0}", self.key(PLAY_KEYS)),
            // Chance alone would seldom find its way out of a match, or far down the title menu.
            70.. if place == "Paused" => "key --delay 250 Down Down Down Down Return".to_owned(),
            85.. if place == "Result" => "key Escape".to_owned(),
            50.. if place == "Title" => format!("{} click 1", self.pointer()),
            2..10 => format!("key {}", self.key(RARE_KEYS)),
            10..14 => format!("{} mousedown 1 {} mouseup 1", self.pointer(), self.pointer()),
            14..17 => format!("{} click {}", self.pointer(), 3 + self.random.below(3)),
            17..35 => format!("{} click 1", self.pointer()),
            35..42 => format!("keydown {0} sleep 0.3 keyup {0}", self.key(PLAY_KEYS)),
            _ => format!("key {}", self.key(if plays { PLAY_KEYS } else { MENU_KEYS })),
        }
    }

    fn has_quit(&mut self) -> bool {
        let status = self.desktop.game.as_mut().unwrap().0.try_wait().unwrap();
        assert!(status.is_none_or(|status| status.success()), "{status:?}\n{}", self.log());
        status.is_some()
    }

    fn log(&self) -> String {
        fs::read_to_string(self.desktop.home.path().join("log")).unwrap()
    }
}

#[test]
#[ignore = "takes half an hour"]
fn half_an_hour_of_keys_clicks_resizes_and_lost_focus() {
    let seed = std::env::var("MONKEY_SEED").map_or(0, |seed| seed.parse().unwrap());
    let (desktop, random) = (Desktop::new(), Random::new(seed, 0));
    let mut monkey = Monkey { desktop, random, window: String::new(), size: [0; 2] };
    monkey.start_game();
    let (began, mut quits, mut actions) = (Instant::now(), 0, BTreeMap::<String, u32>::new());
    while began.elapsed() < LENGTH {
        let title =
            monkey.desktop.ask_xdotool(&["getwindowname", &monkey.window]).unwrap_or_default();
        let place = title.trim_start_matches("Sparmino - ");
        *actions.entry(place.to_owned()).or_default() += 1;
        let (before, whim) = (monkey.desktop.heartbeat(), monkey.whim(place));
        let words = format!("windowfocus {} {whim} sleep 0.04", monkey.window);
        monkey.desktop.xdotool(&words.split(' ').collect::<Vec<_>>());
        wait_for("a sign of life", || monkey.has_quit() || monkey.desktop.heartbeat() != before);
        if monkey.has_quit() {
            quits += 1;
            monkey.start_game();
        }
    }
    monkey.desktop.game = None;

    // A background thread can panic without ending the game.
    assert!(!monkey.log().contains("panicked"), "{}", monkey.log());
    assert!(!monkey.desktop.home.path().join("settings-damaged.ron").exists());
    let files = monkey.desktop.files();
    for file in &files {
        assert!(Replay::load(file).unwrap().verify().is_ok(), "{}", file.display());
    }
    let total: u32 = actions.values().sum();
    println!("{total} actions, {quits} clean quits, {} replays: {actions:?}", files.len());
    assert!(actions.len() >= 10 && !files.is_empty());
}
