//! The Tetris Bot Protocol in both directions.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::harness::{self, BINARY, assert_mentions, run, sparmino, wait_for};

struct Frontend {
    child: Child,
    output: BufReader<ChildStdout>,
    _home: tempfile::TempDir,
}

impl Frontend {
    fn greeted() -> Self {
        Self::of(&[])
    }

    fn of(arguments: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut child = sparmino(home.path())
            .arg("tbp")
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut frontend =
            Self { output: BufReader::new(child.stdout.take().unwrap()), child, _home: home };
        assert_eq!(frontend.receive()["type"], "info");
        frontend.send(json!({ "type": "rules", "novelty": 1 }));
        assert_eq!(frontend.receive(), json!({ "type": "ready" }));
        frontend
    }

    fn send(&mut self, message: impl std::fmt::Display) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    fn receive(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    /// Starts on four rows that lack only their last column.
    fn start(&mut self, hold: Option<&str>, queue: &[&str]) {
        let board: Vec<Vec<_>> =
            (0..40).map(|y| (0..10).map(|x| (y < 4 && x < 9).then_some("G")).collect()).collect();
        self.send(json!({ "type": "start", "hold": hold, "queue": queue, "combo": 0, "back_to_back": false, "board": board }));
    }

    fn suggestion(&mut self) -> Value {
        self.send(json!({ "type": "suggest" }));
        self.receive()["moves"][0].clone()
    }
}

impl Drop for Frontend {
    fn drop(&mut self) {
        self.send(json!({ "type": "quit" }));
        assert!(self.child.wait().unwrap().success());
    }
}

fn placement(piece: &str, orientation: &str, x: i32, y: i32) -> Value {
    json!({ "location": { "type": piece, "orientation": orientation, "x": x, "y": y }, "spin": "none" })
}

#[test]
fn it_answers_right_after_start_with_any_length_of_queue() {
    let mut frontend = Frontend::greeted();
    for (hold, queue) in [(None, vec!["I"]), (Some("I"), vec!["S"; 40])] {
        frontend.start(hold, &queue);
        assert_eq!(frontend.suggestion(), placement("I", "east", 9, 2));
        frontend.send(json!({ "type": "stop" }));
    }
    frontend.start(None, &[]);
    assert_eq!(frontend.suggestion(), Value::Null);
    frontend.send(json!({ "type": "new_piece", "piece": "I" }));
    assert_eq!(frontend.suggestion(), placement("I", "east", 9, 2));
}

#[test]
fn it_follows_moves_that_it_did_not_suggest_and_infers_hold() {
    let mut frontend = Frontend::greeted();
    frontend.start(None, &["T", "I", "T"]);
    frontend.send(json!({ "type": "play", "move": placement("I", "west", 9, 1) }));
    let next = frontend.suggestion();
    assert_eq!(next["location"]["type"], "T");
    assert!(next["location"]["y"].as_i64().unwrap() <= 1, "the four rows are gone: {next}");
}

#[test]
fn it_outlives_rubbish_unknown_messages_and_impossible_moves() {
    let mut frontend = Frontend::greeted();
    frontend.start(None, &["O"]);
    frontend.send("not json");
    frontend.send(json!({ "type": "weather" }));
    assert_eq!(frontend.suggestion()["location"]["type"], "O");
    frontend.send(json!({ "type": "play", "move": placement("O", "north", 127, -128) }));
    assert_eq!(frontend.suggestion(), Value::Null);
    frontend.start(None, &["I"]);
    assert_eq!(frontend.suggestion(), placement("I", "east", 9, 2));
}

#[test]
fn our_own_bot_plays_whole_games_as_a_foreign_seat() {
    let home = tempfile::tempdir().unwrap();
    let seat = format!("tbp:'{BINARY}' tbp bot:level=6");
    let report = harness::json(
        home.path(),
        &["arena", &seat, "bot:level=1", "--games", "2", "--tbp-ms", "0", "--json"],
    );
    let foreign = &report["seats"][0];
    // Who wins depends on timing: the served bot starts to think before `new_piece` arrives.
    assert_eq!(foreign["forfeits"], 0);
    assert!(
        foreign["pieces"].as_u64().unwrap() >= 30 && foreign["attack"].as_u64().unwrap() >= 10,
        "{foreign}"
    );
}

/// Seats a shell script that greets properly and then does `on_suggest`. Gives what the arena
/// said, having checked that the script forfeited and that its process is gone.
fn forfeit_of(on_suggest: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let script = format!(
        r#"echo $$ > pid; echo '{{"type":"info","name":"mock"}}'
        while read -r line; do case $line in *rules*) echo '{{"type":"ready"}}';; *suggest*) {on_suggest};; esac; done
        exec sleep 600"#
    );
    std::fs::write(home.path().join("bot.sh"), script).unwrap();
    let output = run(
        home.path(),
        &[
            "arena",
            "tbp:sh bot.sh",
            "bot",
            "--games",
            "1",
            "--tbp-ms",
            "0",
            "--tbp-timeout",
            "2000",
            "--json",
        ],
    );
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&report["seats"][0]["forfeits"], &report["seats"][1]["wins"]),
        (&1.into(), &1.into())
    );
    let pid = nix::unistd::Pid::from_raw(
        std::fs::read_to_string(home.path().join("pid")).unwrap().trim().parse().unwrap(),
    );
    wait_for("the bot's end", || nix::sys::signal::kill(pid, None).is_err());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn each_kind_of_misbehaving_bot_forfeits_with_a_message() {
    let illegal = format!(
        "echo '{}'",
        json!({ "type": "suggestion", "moves": [placement("T", "north", 4, 9)] })
    );
    let cases = [
        ("exit 3", "it ended"),
        ("sleep 600", "did not answer"),
        ("echo segfault", "printed `segfault`"),
        ("yes | tr -d '\\n'", "longer than the limit"),
        (r#"yes '{"type":"chatter"}'"#, "did not answer"),
        (&illegal, "illegal move, T north at x=4 y=9"),
        (r#"echo '{"type":"suggestion","moves":[]}'"#, "no move"),
        (r#"echo '{"type":"error","reason":"unsupported_rules"}'"#, "unsupported_rules"),
    ];
    for (behaviour, message) in cases {
        assert_mentions(forfeit_of(behaviour), &["forfeits", message]);
    }
    let home = tempfile::tempdir().unwrap();
    let output = run(home.path(), &["arena", "tbp:./no-such-bot", "bot", "--games", "1"]);
    assert_mentions(String::from_utf8_lossy(&output.stderr), &["cannot start `./no-such-bot`"]);
}

#[test]
fn a_bot_with_no_move_yet_is_asked_again() {
    let second_time = r#"if [ -z "$asked" ]; then asked=1; echo '{"type":"suggestion","moves":[]}'; else echo asked-again; fi"#;
    assert_mentions(forfeit_of(second_time), &["asked-again"]);
}

/// A `start` on `rows`, given from the top down.
fn start_on(rows: &[&str], queue: &[&str]) -> Value {
    let row = |row: &&str| row.chars().map(|cell| (cell != '.').then_some("G")).collect::<Vec<_>>();
    let board: Vec<_> = rows.iter().rev().chain([&".........."; 40]).take(40).map(row).collect();
    json!({ "type": "start", "hold": null, "queue": queue, "board": board })
}

#[test]
fn spins_are_judged_by_the_guideline_unless_other_rules_are_named() {
    for (rules, spin) in [(&[][..], "mini"), (&["--rules", "toj"], "full")] {
        let mut frontend = Frontend::of(&[&["bot:level=6"], rules].concat());
        // The T's point has only one corner beside it, and there is a gap behind it.
        frontend.send(start_on(&["GG..GGGGGG", "G...GGGGGG", "GG.GGGGGG."], &["T"]));
        frontend.send(json!({ "type": "suggest" }));
        let (answer, single) = (frontend.receive(), placement("T", "north", 2, 1));
        let mut moves = answer["moves"].as_array().unwrap().iter();
        let found = moves.find(|found| found["location"] == single["location"]);
        assert_eq!(found.unwrap()["spin"], spin);
    }
}

#[test]
fn full_rows_are_solid_and_stay() {
    let (full, well) = ("GGGGGGGGGG", "GGGGGGGGG.");
    for floor in [[full, full, full], [full, well, full]] {
        let mut frontend = Frontend::of(&["bot:level=6"]);
        frontend.send(start_on(&[&[well; 4][..], &floor].concat(), &["I"]));
        frontend.send(json!({ "type": "suggest" }));
        let (answer, into_well) = (frontend.receive(), placement("I", "east", 9, 5));
        let moves = answer["moves"].as_array().unwrap();
        let rests_on_top = |found: &Value| found["location"]["y"].as_i64() >= Some(7);
        assert!(moves.contains(&into_well), "{answer}");
        assert!(moves.iter().all(|found| *found == into_well || rests_on_top(found)), "{answer}");

        frontend.send(json!({ "type": "play", "move": into_well }));
        frontend.send(json!({ "type": "new_piece", "piece": "O" }));
        assert_eq!(frontend.suggestion()["location"]["y"], 3);
    }
}

#[test]
fn a_foreign_bot_is_refused_at_the_start_where_hold_is_off() {
    let home = tempfile::tempdir().unwrap();
    let rules = std::fs::read_to_string(harness::project("assets/rulesets/toj.ron")).unwrap();
    std::fs::write(home.path().join("rules.ron"), rules.replace("hold: true", "hold: false"))
        .unwrap();
    for command in [&["arena", "bot", "tbp:true"], &["play", "--p2", "tbp:true"]] {
        let arguments = [&command[..], &["--rules", "rules.ron"]].concat();
        assert_mentions(harness::complaint(home.path(), &arguments), &["tbp:", "hold is off"]);
    }
}

#[test]
fn it_clears_at_once_when_told_of_garbage_that_would_kill_it() {
    let first_piece = |queued: u32| {
        let mut frontend = Frontend::greeted();
        // Only the I can clear, and eleven rows rising would block the spawn.
        let row = |y: usize| (0..10).map(|x| (y < 12 && x < 9).then_some("G")).collect::<Vec<_>>();
        let board: Vec<_> = (0..40).map(row).collect();
        frontend.send(json!({ "type": "start", "hold": "I", "queue": ["O", "S"], "board": board, "queued": queued }));
        frontend.send(json!({ "type": "suggest" }));
        let moves = frontend.receive()["moves"].as_array().unwrap().clone();
        moves
            .iter()
            .map(|one| one["location"]["x"] == 9 && one["location"]["type"] == "I")
            .collect::<Vec<_>>()
    };
    assert_eq!(first_piece(11), [true], "no other move survives");
    assert!(first_piece(0).len() > 1);
}

#[test]
fn every_bot_is_told_its_chain_and_one_that_lists_the_feature_each_change_of_queued_garbage() {
    use sparmino::bot::{Incoming, Position, Searcher};
    use sparmino::rules::{Piece, Ruleset, Stack};
    use sparmino::tbp::{ForeignBot, TimeLimits};

    let starts = |filter: &str| {
        let home = tempfile::tempdir().unwrap();
        let (script, log) = (home.path().join("bot.sh"), home.path().join("log"));
        let pipeline =
            format!("tee '{}' | '{BINARY}' tbp bot:nodes=500 | sed -u '{filter}'", log.display());
        std::fs::write(&script, pipeline).unwrap();
        let (rules, command) = (Ruleset::default(), format!("sh '{}'", script.display()));
        let limits =
            TimeLimits { patience: std::time::Duration::from_secs(90), ..TimeLimits::default() };
        let mut bot = ForeignBot::launch(&command, &rules, limits, &harness::NEVER).unwrap();
        let mut position = Position::new(Stack::default(), Piece::O, &[Piece::O; 3]);
        (position.hold, position.chain.back_to_back) = (Some(Piece::O), 7);
        for lines in [2, 2, 5] {
            position.garbage = vec![Incoming { lines, pieces_away: 9 }];
            let legal = Searcher::new(rules.clone()).moves(&position, true);
            position
                .stack
                .board
                .place(bot.suggest(&position, &legal, &harness::NEVER).unwrap().location);
        }
        let said = || std::fs::read_to_string(&log).unwrap();
        wait_for("the log", || said().matches("\"suggest\"").count() >= 3);
        let messages: Vec<Value> =
            said().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        messages
            .into_iter()
            .filter(|said| said["type"] == "start")
            .inspect(|start| assert_eq!(start["progress"]["back_to_back_chain"], 7))
            .map(|start| start["queued"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(starts(""), [2, 5]);
    assert_eq!(starts("s/queued_garbage/other/"), [Value::Null]);
}

/// Whether the bot survives 13 queued lines on 15 rows by clearing them, at once, with a double.
/// Garbage is not blocked here, so the double must cancel enough of them.
fn cancels_enough(progress: Value) -> bool {
    let home = tempfile::tempdir().unwrap();
    let rules = std::fs::read_to_string(harness::project("assets/rulesets/tetrio.ron")).unwrap();
    let file = home.path().join("rules.ron");
    let open = rules.replace("blocking: true", "blocking: false").replace("Some(8)", "None");
    std::fs::write(&file, open.replace("clutch: true", "clutch: false")).unwrap();
    let mut frontend = Frontend::of(&["bot:level=6", "--rules", file.to_str().unwrap()]);
    let rows = [&["GGGGGGGG.."; 2][..], &[".GGGGGGGGG"; 13]].concat();
    let mut start = start_on(&rows, &["O", "O"]);
    (start["hold"], start["queued"]) = (json!("O"), json!(13));
    (start["back_to_back"], start["progress"]) = (json!(true), progress);
    frontend.send(start);
    frontend.send(json!({ "type": "suggest" }));
    frontend.receive()["move_info"]["depth"] == 2
}

#[test]
fn a_fresh_start_keeps_the_surge_the_opening_and_margin_time() {
    // The spawn is free under 21 rows, so 5 of the 13 lines must go. A double sends 1.
    let late = |chain: u16| json!({ "back_to_back_chain": chain, "pieces_placed": 50 });
    assert!(!cancels_enough(late(1)));
    assert!(cancels_enough(late(5)), "a surge of 4");
    assert!(cancels_enough(json!({ "pieces_placed": 50, "seconds_played": 800 })), "times 5.96");
    let tripled = |pieces: u32| json!({ "pieces_placed": pieces, "seconds_played": 440 });
    assert_eq!([3, 50].map(|pieces| cancels_enough(tripled(pieces))), [true, false]);
}
