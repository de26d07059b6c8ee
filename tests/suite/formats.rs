//! What is promised to last: a stored file of each format version, and the fields of JSON output.
//!
//! The files in `tests/data/formats` are never changed. A new version adds a file.

use std::collections::BTreeSet;

use sparmino::arena::Tuning;
use sparmino::bot::{Profile, Term};
use sparmino::coach::Training;
use sparmino::config::{Records, Settings, Skin};
use sparmino::files::Document;
use sparmino::replay::Replay;
use sparmino::rules::{Frames, Ruleset};

use crate::harness::{json, project};

fn stored(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/data/formats/{name}.ron"))).unwrap()
}

/// Reads a stored file, which must come back line for line when saved. It may gain lines.
#[track_caller]
fn opened_whole<T: Document>(name: &str) -> T {
    let (text, mut warnings) = (stored(name), Vec::new());
    let document = T::from_ron_noting(&text, &mut warnings).unwrap();
    assert_eq!(warnings, []);
    let saved = document.to_ron();
    let mut saved = saved.lines();
    for line in text.lines() {
        assert!(saved.any(|saved| saved == line), "{name} loses `{line}`");
    }
    document
}

#[test]
fn version_1_of_every_document_opens_whole() {
    let settings: Settings = opened_whole("settings-1");
    assert_eq!(settings.first_player.handling.das, Frames::from_thousandths(7500));
    assert_eq!((settings.display.skin, settings.replay_limit_mb), (Skin::Neon, Some(300)));
    assert_eq!(opened_whole::<Ruleset>("ruleset-1").garbage.cap, Some(6));
    assert_eq!(opened_whole::<Profile>("weights-1").weights[Term::Attack], 321);
    assert_eq!(opened_whole::<Records>("records-1").against("Ren · level 7").draws, 1);
    assert_eq!(opened_whole::<Training>("training-1").drills.len(), 2);
    assert_eq!(opened_whole::<Tuning>("tuning-1").rounds_done, 2);
}

/// Their checksums were recorded by a release build. The stored matches have every kind of
/// command and note, random handling and starting positions, and each preset's rules or random ones.
#[test]
fn the_sample_and_stored_matches_play_as_recorded() {
    let samples = ["t-spin-duel", "four-wide"]
        .map(|name| std::fs::read_to_string(project(&format!("replays/{name}.ron"))).unwrap());
    let others = ["toj", "guideline", "jstris", "tetrio", "random"]
        .map(|rules| stored(&format!("replay-1-{rules}")));
    for text in samples.iter().chain(&others) {
        let replay = Replay::from_text(text).unwrap();
        assert!(replay.verify().unwrap().outcome().is_some(), "{}", replay.header.setup.rules.name);
        assert_eq!(&replay.to_text(), text);
    }
}

fn keys_within(value: &serde_json::Value, keys: &mut BTreeSet<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        keys.insert(key.clone());
        keys_within(inner, keys);
    }
    value.as_array().into_iter().flatten().for_each(|inner| keys_within(inner, keys));
}

#[test]
fn json_output_has_the_promised_fields() {
    let home = tempfile::tempdir().unwrap();
    let promises = [
        (
            "arena bot bot --games 1 --max-pieces 5 --save .",
            "games draws score interval elo verdict seats name wins forfeits pieces attack attack_per_piece cpu_ms_per_move nodes_per_move",
        ),
        ("verify game-0001.ron", "file ok finished ticks checksum winner seats name stats"),
        (
            "review game-0001.ron",
            "seat player accuracy grades moves piece tick grade win_chance chance_lost reason played best keys",
        ),
        (
            "suggest --fumen v115@vhAAgH --queue TIO",
            "move hold keys line attack score fumen location type orientation x y spin",
        ),
        ("config check", "file ok error warnings"),
    ];
    for (command, fields) in promises {
        let mut keys = BTreeSet::new();
        keys_within(
            &json(home.path(), &command.split(' ').chain(["--json"]).collect::<Vec<_>>()),
            &mut keys,
        );
        fields.split(' ').for_each(|field| assert!(keys.contains(field), "{command}: {field}"));
    }
}
