//! The real binary's commands, their output and their complaints.

use std::process::Stdio;

use crate::harness::{assert_mentions, complaint, json, project, recorded_duel, run, sparmino};

#[test]
fn perft_prints_the_count_first() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(run(home.path(), &["perft", "tio"]).stdout, b"5578\n");
}

#[test]
fn the_arena_reports_and_saves_games_that_verify() {
    let home = tempfile::tempdir().unwrap();
    let report = json(
        home.path(),
        &[
            "arena",
            "bot:level=5",
            "bot:level=0",
            "--games",
            "4",
            "--rules",
            "jstris",
            "--save",
            "games",
            "--json",
        ],
    );
    assert_eq!(
        (&report["games"], &report["score"], &report["seats"][0]["wins"]),
        (&4.into(), &1.0.into(), &4.into())
    );
    assert!(report["interval"][0].as_f64().unwrap() < 0.5, "four games prove nothing");
    let files = [1, 2, 3, 4].map(|game| format!("games/game-000{game}.ron"));
    let verified =
        json(home.path(), &["verify", "--json", &files[0], &files[1], &files[2], &files[3]]);
    let attack: u64 = (0..4)
        .map(|game| verified[game]["seats"][game % 2]["stats"]["attack"].as_u64().unwrap())
        .sum();
    assert_eq!(report["seats"][0]["attack"], attack);
}

#[test]
fn bad_input_gets_a_plain_message() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("junk.ron"), "\0\u{1b}[31m(((").unwrap();
    std::fs::write(home.path().join("huge.ini"), vec![b' '; 2 << 20]).unwrap();
    let cases: [(&[&str], &[&str]); 15] = [
        (&["--frobnicate"], &["--frobnicate"]),
        (&["verify", "missing.ron"], &["missing.ron", "cannot read"]),
        (&["replay", "junk.ron"], &["junk.ron", "not a Sparmino replay"]),
        (&["review", "junk.ron"], &["junk.ron"]),
        (&["perft", "IXO"], &["'X'", "place 2"]),
        (&["arena", "bot", "human"], &["must be bots"]),
        (&["arena", "bot:level=11", "bot"], &["0 to 10"]),
        (&["arena", "bot:style=fast", "bot"], &["fast", "downstack"]),
        (&["arena", "bot:weights=junk.ron", "bot"], &["junk.ron", "line 1"]),
        (&["arena", "bot", "bot", "--rules", "nes"], &["nes", "tetrio"]),
        (&["--config", "missing.ini"], &["missing.ini"]),
        (&["--p1", "none", "--p2", "none"], &["at least one seat"]),
        (&["config", "show", "huge.ini"], &["huge.ini", "limit of 1 MB"]),
        (&["suggest", "--fumen", "v115@vh!"], &["character"]),
        (&["play"], &[if cfg!(feature = "gui") { "no display" } else { "no window" }]),
    ];
    for (arguments, parts) in cases
        .into_iter()
        .filter(|(arguments, _)| cfg!(target_os = "linux") || arguments[0] != "play")
    {
        let said = complaint(home.path(), arguments);
        assert_mentions(&said, parts);
        assert!(!said.contains('\u{1b}'), "{said:?}");
    }
}

#[test]
fn what_config_shows_can_be_read_back() {
    let home = tempfile::tempdir().unwrap();
    let ini = project("tests/data/misamino.ini");
    std::fs::write(
        home.path().join("settings.ron"),
        run(home.path(), &["config", "show", ini.to_str().unwrap()]).stdout,
    )
    .unwrap();
    let own = json(home.path(), &["config", "show", "--json"]);
    assert_eq!(own, json(home.path(), &["config", "show", ini.to_str().unwrap(), "--json"]));
    assert_eq!(own["first_player"]["handling"]["das"], 6.0);
    assert_eq!(
        json(home.path(), &["config", "check", ini.to_str().unwrap(), "--json"])["warnings"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = tempfile::tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = sparmino(home.path())
        .args(["config", "show"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn tuning_stops_on_ctrl_c_and_goes_on_from_there() {
    let home = tempfile::tempdir().unwrap();
    let tune = |rounds: &str| {
        ["tune", "--nodes", "200", "--validate", "2", "--json", "--rounds", rounds]
            .map(str::to_owned)
    };
    let mut child =
        sparmino(home.path()).args(tune("100000")).stderr(Stdio::null()).spawn().unwrap();
    let rounds_done = || {
        use sparmino::files::Document;
        sparmino::arena::Tuning::load(&home.path().join("tuned.checkpoint.ron"))
            .map_or(0, |tuning| tuning.rounds_done)
    };
    crate::harness::wait_for("a round", || rounds_done() > 0);
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(child.id() as i32), nix::sys::signal::SIGINT)
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));

    let stopped_at = rounds_done();
    let output = sparmino(home.path()).args(tune(&(stopped_at + 1).to_string())).output().unwrap();
    assert_mentions(
        String::from_utf8_lossy(&output.stderr),
        &[&format!("resuming after round {stopped_at}")],
    );
    assert_eq!(rounds_done(), stopped_at + 1);
    assert_eq!(
        json(
            home.path(),
            &[
                "arena",
                "bot:weights=tuned.ron",
                "bot",
                "--games",
                "1",
                "--max-pieces",
                "5",
                "--json"
            ]
        )["games"],
        1
    );
}

#[test]
fn tuning_never_writes_over_a_file_that_it_did_not_leave() {
    let home = tempfile::tempdir().unwrap();
    let tune = |out| ["tune", "--rounds", "0", "--validate", "0", "--out", out];
    assert!(run(home.path(), &tune("a.ron")).status.success());
    for out in ["a.txt", "a.ron"] {
        std::fs::write(home.path().join(out), "mine").unwrap();
        assert_mentions(complaint(home.path(), &tune(out)), &[out, "exists already"]);
        assert_eq!(std::fs::read_to_string(home.path().join(out)).unwrap(), "mine");
    }
}

#[test]
fn help_speaks_of_the_command_in_hand() {
    let home = tempfile::tempdir().unwrap();
    let help = |command| String::from_utf8(run(home.path(), &[command, "--help"]).stdout).unwrap();
    assert_mentions(help("tune"), &["Terms to leave"]);
    assert!(!help("review").to_lowercase().contains("games"));
}

/// Every file under `folder`, with its bytes.
fn contents(folder: &std::path::Path) -> std::collections::BTreeMap<std::path::PathBuf, Vec<u8>> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match std::fs::read(&path) {
        Ok(bytes) => [(path, bytes)].into(),
        Err(_) => contents(&path),
    };
    paths.flat_map(read).collect()
}

#[test]
fn commands_that_only_read_change_no_file_and_review_names_the_broken_ones() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    std::fs::create_dir(home.join("openers")).unwrap();
    for file in ["settings", "records", "practice", "training", "openers/mine"] {
        std::fs::write(home.join(format!("{file}.ron")), "(version: 1,,)").unwrap();
    }
    std::fs::write(home.join("match.ron"), recorded_duel([0, 0], 2, 4).to_text()).unwrap();
    let before = contents(home);
    for (command, named) in [
        ("review match.ron", &["settings.ron, line 1", "mine.ron, line 1"][..]),
        ("review match.ron --summary --json", &["settings.ron, line 1", "mine.ron, line 1"]),
        ("verify match.ron", &[]),
        ("config show", &["settings.ron"]),
        ("config check", &["settings.ron"]),
        ("suggest --fumen v115@vhAAgH --queue TIO", &[]),
        ("solve --fumen v115@vhAAgH --queue TIO", &[]),
        ("arena bot:level=0 bot:level=0 --games 1 --max-pieces 3", &[]),
        ("replay no-such-file.ron", &["no-such-file.ron"]),
        ("play --mode mine", &["mine.ron, line 1"]),
    ] {
        let output = run(home, &Vec::from_iter(command.split(' ')));
        assert_mentions(String::from_utf8_lossy(&output.stderr), named);
        assert!(contents(home) == before, "{command}");
    }
}
