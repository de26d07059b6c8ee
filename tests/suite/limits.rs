//! Input past each stated limit, given to the real binary with 1 GB of address space.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use sparmino::replay::{Header, NoteKind, Recorder};
use sparmino::sim::{self, Handling, Input, Setup};

use crate::harness::{BINARY, assert_mentions};

fn capped(home: &Path, arguments: &str, input: impl Into<Stdio>) -> Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v 1000000 && exec \"$0\" {arguments}"), BINARY]);
    shell.current_dir(home).env("SPARMINO_HOME", home).stdin(input).output().unwrap()
}

#[track_caller]
fn assert_refused(home: &Path, arguments: &str, parts: &[&str]) {
    let output = capped(home, arguments, Stdio::null());
    assert_mentions(String::from_utf8_lossy(&output.stderr), parts);
    assert_eq!(output.status.code(), Some(1), "{arguments}");
}

#[test]
fn a_huge_or_endless_file_is_refused_by_every_command() {
    let home = tempfile::tempdir().unwrap();
    File::create(home.path().join("huge")).unwrap().set_len(4 << 30).unwrap();
    for file in ["huge", "/dev/zero"] {
        for command in [
            "config check ",
            "config show ",
            "verify ",
            "review ",
            "replay ",
            "play --config ",
            "tune ",
            "arena bot bot --rules ",
            "arena bot bot:weights=",
        ] {
            assert_refused(
                home.path(),
                &format!("{command}{file}"),
                &[file, "larger than the limit"],
            );
        }
    }
}

#[test]
fn deep_nesting_is_refused() {
    let home = tempfile::tempdir().unwrap();
    for (start, level, command) in [
        ("(x:", "[", "config check"),
        ("(x:", "(x:", "config show"),
        ("{\"handling\":", "[", "config show"),
        ("Header(x:", "[", "verify"),
    ] {
        fs::write(home.path().join("deep"), start.to_owned() + &level.repeat(300_000)).unwrap();
        assert_refused(home.path(), &format!("{command} deep"), &["deep, line 1", "nested deeper"]);
    }
}

#[test]
fn nesting_is_read_up_to_the_stated_limit() {
    for (start, level, close, end, limit) in [
        ("(sound: (), x:", "[", "]", ")", 24),
        ("(sound: (), x:", "(x:", ")", ")", 24),
        ("{\"handling\": {}, \"x\":", "[", "]", "}", 127),
    ] {
        let nested = |depth: usize| {
            let (opened, closed) = (level.repeat(depth - 1), close.repeat(depth - 1));
            crate::config::read(&format!("{start}{opened}1{closed}{end}"))
        };
        assert!(nested(limit).is_ok(), "{level}");
        assert_mentions(nested(limit + 1).unwrap_err(), &[&format!("the limit of {limit}")]);
    }
}

#[test]
fn a_misplaced_bracket_or_a_huge_number_is_not_called_too_deep() {
    for text in ["{\"handling\" [", "{[", "{\"handling\": [1 {}]}", "{\"handling\": [1e999]}"] {
        assert_mentions(crate::config::read(text).unwrap_err(), &["not valid JSON"]);
    }
}

#[test]
fn a_replay_that_is_too_long_in_any_way_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let header =
        Recorder::new(Header::new(Setup::default(), Default::default())).replay().to_text();
    let play = |until: u32, keys: usize| {
        format!("Play(until:{until},keys:(\"{}\",\"\"),check:\"0\")\n", "L".repeat(keys))
    };
    for (lines, limit) in [
        (play(12 * 3600 * 240 + 1, 0), "12 hours"),
        (play(1, 1 << 20), "1 MB"),
        ((1..=5).map(|tick| play(tick, 1_000_000)).collect(), "4000000 inputs"),
    ] {
        fs::write(home.path().join("long"), header.clone() + &lines).unwrap();
        assert_refused(home.path(), "verify long", &["long, line", limit]);
    }
}

#[test]
fn a_fumen_of_too_many_pages_is_refused() {
    // Each run is an unchanged field and 64 pages without a piece.
    let fumen = format!("v115@{}", format!("vh/{}", "AgH".repeat(64)).repeat(160));
    assert_refused(Path::new("."), &format!("suggest --queue T --fumen {fumen}"), &["pages"]);
}

#[test]
fn the_served_bot_skips_an_overlong_line_whole_and_refuses_an_overlong_queue() {
    let home = tempfile::tempdir().unwrap();
    let start = |pieces| serde_json::json!({ "type": "start", "hold": null, "queue": vec!["T"; pieces], "board": [] });
    let lines = [
        " ".repeat(2 << 20) + r#"{"type":"quit"}"#,
        start(10_001).to_string(),
        start(10_000).to_string(),
        r#"{"type":"new_piece","piece":"T"}"#.to_owned(),
        r#"{"type":"rules"}"#.to_owned(),
    ];
    fs::write(home.path().join("input"), lines.join("\n")).unwrap();
    let output =
        capped(home.path(), "tbp bot:level=1", File::open(home.path().join("input")).unwrap());
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(["limit of 1 MB", "limit of 10000"].map(|part| said.matches(part).count()), [1, 2]);
    assert_mentions(String::from_utf8_lossy(&output.stdout), &["ready"]);
}

#[test]
fn the_recorder_stops_short_of_what_the_reader_refuses() {
    let change = Input { seat: 0, command: sim::Command::Handling(Handling::TETRIO) };
    let note = "é".repeat(4000);
    // Too much for a file and for a line; then too many notes, which must not end the match.
    for (changes, notes, ends) in [(1000, 0, true), (10_000, 0, true), (0, 20, false)] {
        let mut recorder = Recorder::new(Header::new(Setup::default(), Default::default()));
        for _ in 0..240 {
            recorder.step(&vec![change; changes]);
            (0..notes).for_each(|_| recorder.note(0, NoteKind::Weights, &note));
        }
        assert_eq!(recorder.is_finished(), ends);
        recorder.finish();
        let text = recorder.replay().to_text();
        assert!(text.len() <= 32 << 20 && text.lines().all(|line| line.len() <= 1 << 20));
    }
}
