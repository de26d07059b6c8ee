//! `sparmino train`, and the network's file.

use std::path::Path;

use sparmino::bot::{Profile, Style};
use sparmino::files::Document;

use crate::harness::{assert_mentions, complaint, project, run};

/// Trains briefly in `folder`, and gives what the command said.
fn train(home: &Path, folder: &str, flags: &str) -> String {
    let command = format!("train {folder} --games 1 --horizon 1 --nodes 100 {flags}");
    let output = run(home, &command.split(' ').collect::<Vec<_>>());
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{said}");
    said
}

#[test]
fn training_is_repeatable_and_resumes() {
    let home = tempfile::tempdir().unwrap();
    let network =
        |folder: &str| std::fs::read(home.path().join(folder).join("master.net")).unwrap();
    assert_mentions(train(home.path(), "a", "--fresh --rounds 1 --jobs 1"), &["round 1:"]);
    train(home.path(), "b", "--fresh --rounds 1 --jobs 2");
    assert!(network("a") == network("b") && network("a").len() < 2_000_000);
    assert_mentions(train(home.path(), "a", "--fresh --rounds 1"), &["round 2:"]);
    assert!(network("a") != network("b"));

    // What is learnt of the named terms goes into the network's linear part, which comes last.
    let linear = |folder| network(folder).into_iter().rev().take(80).collect::<Vec<_>>();
    assert_ne!(linear("a"), linear("b"));
    assert_eq!(Profile::load(&home.path().join("a/master.ron")).unwrap(), Style::Master.profile());
}

#[test]
fn each_version_of_a_network_opens_and_a_damaged_one_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let stored = std::fs::read(project("tests/data/formats/network-1.net")).unwrap();
    let put = |bytes: &[u8]| std::fs::write(home.path().join("master.net"), bytes).unwrap();
    put(&stored);
    assert_mentions(train(home.path(), ".", "--rounds 1"), &["round 31:"]);
    put(&std::fs::read(project("tests/data/formats/network-2.net")).unwrap());
    assert_mentions(train(home.path(), ".", "--rounds 1"), &["round 32:"]);
    put(&std::fs::read(project("tests/data/formats/network-3.net")).unwrap());
    assert_mentions(train(home.path(), ".", "--rounds 1"), &["round 1646:"]);

    let (mut newer, mut wild) = (stored.clone(), stored.clone());
    newer[12] = 4;
    wild[stored.len() - 3] = 0x7f;
    let faults: [(&[u8], _); 4] = [
        (b"(version: 1)", "no network"),
        (&stored[..1000], "bytes long"),
        (&newer, "version 4"),
        (&wild, "out of range"),
    ];
    for (bytes, cause) in faults {
        put(bytes);
        assert_mentions(complaint(home.path(), &["train", "."]), &["master.net", cause]);
    }
}

#[test]
fn the_chance_is_learnt_alike_from_games_just_played_kept_or_damaged() {
    let home = tempfile::tempdir().unwrap();
    let learn = |flags: &str| {
        let command = format!("train . --rounds 60 --chance {flags}");
        assert!(run(home.path(), &command.split(' ').collect::<Vec<_>>()).status.success());
        std::fs::read(home.path().join("chance.net")).unwrap()
    };
    let [few, played, kept] = ["2 --jobs 1", "4 --jobs 2", "4"].map(learn);
    std::fs::write(home.path().join("games/00000.games"), "rubbish").unwrap();
    assert!(few != played && played == kept && played == learn("4 --jobs 1"));
}
