//! What many tests need: bots at a table, and the real binary.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};
use std::sync::atomic::AtomicBool;

use sparmino::arena::{Contest, Table};
use sparmino::bot::Style;
use sparmino::config::{Action, Controls};
use sparmino::pilot::{Bot, Hands};
use sparmino::players::BotSpec;
use sparmino::replay::Replay;
use sparmino::rules::Ruleset;
use sparmino::sim::{Handling, Match, SeatSetup, Setup, StartPosition};

pub static NEVER: AtomicBool = AtomicBool::new(false);

pub fn bot(style: Style, level: u8) -> Bot {
    Bot::own(&BotSpec::new(style, level), style.profile())
}

/// A T-spin bot that sees every preview but thinks little.
pub fn quick_bot(nodes: u64) -> Bot {
    Bot::own(
        &BotSpec { nodes: Some(nodes), ..BotSpec::new(Style::TSpin, 6) },
        Style::TSpin.profile(),
    )
}

pub fn alone(bot: &Bot, seed: u64, start: Option<StartPosition>) -> Table {
    let seats = [Some(SeatSetup { handling: Handling::BOT, start }), None];
    Table::new(Setup { seed, seats, ..Setup::default() }, [Some(bot), None])
}

pub fn duel(bots: [&Bot; 2], rules: &Ruleset, seed: u64) -> Table {
    let setup = Contest::new(bots.map(Clone::clone), rules.clone(), seed, 1).setup(0);
    Table::new(setup, bots.map(Some))
}

pub fn recorded_duel(levels: [u8; 2], seed: u64, pieces: u32) -> Replay {
    let [first, second] = levels.map(|level| bot(Style::TSpin, level));
    let mut table = duel([&first, &second], &Ruleset::default(), seed);
    table.play_out(pieces, &NEVER);
    table.recorder.replay().clone()
}

/// A file of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub const BINARY: &str = env!("CARGO_BIN_EXE_sparmino");

/// The real binary, with `home` for its files and as its working folder, and no display.
pub fn sparmino(home: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command
        .current_dir(home)
        .env("SPARMINO_HOME", home)
        .env("LANGUAGE", "en")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

/// It is killed when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn run(home: &Path, arguments: &[&str]) -> Output {
    sparmino(home).args(arguments).output().unwrap()
}

/// The JSON that a command prints when it succeeds.
pub fn json(home: &Path, arguments: &[&str]) -> serde_json::Value {
    let output = run(home, arguments);
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// What a command says when it fails, which it must do without a panic.
pub fn complaint(home: &Path, arguments: &[&str]) -> String {
    let output = run(home, arguments);
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && !said.contains("panicked"),
        "{arguments:?}: {:?} {said}",
        output.status
    );
    said
}

#[track_caller]
pub fn assert_mentions(text: impl ToString, parts: &[&str]) {
    let text = text.to_string();
    assert!(parts.iter().all(|part| text.contains(part)), "{text:?} lacks one of {parts:?}");
}

/// The names of the buttons that are bound to `action`, in the order of the alphabet.
pub fn bound(controls: &Controls, action: Action) -> String {
    let mut names: Vec<String> = controls.keys.of(action).iter().map(ToString::to_string).collect();
    names.sort();
    names.join(" ")
}

/// Waits for something that another thread or process does. The limit only ends a hung test.
#[track_caller]
pub fn wait_for(what: &str, mut happened: impl FnMut() -> bool) {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(90);
    while !happened() {
        assert!(std::time::Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

/// Waits for the pilots' searches, so that a result does not depend on the machine's speed.
pub fn wait_for_plans(hands: &mut Hands, game: &Match) {
    let is_thinking = |hands: &Hands, seat: usize| {
        hands.pilots[seat]
            .as_ref()
            .is_some_and(|pilot| pilot.plan().is_none() && pilot.forfeit.is_none())
            && game.seat(seat).unwrap().piece().is_some()
    };
    hands.think(game);
    while is_thinking(hands, 0) || is_thinking(hands, 1) {
        std::thread::yield_now();
        hands.think(game);
    }
}
