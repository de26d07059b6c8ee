//! The folder of saved matches.

use sparmino::replay::{Entry, Header, Library, Recorder, Replay};
use sparmino::sim::Setup;

use crate::harness::{assert_mentions, recorded_duel};

/// A library of matches that started at seconds 0, 1, 2 and so on, newest first.
fn library(count: i64) -> (tempfile::TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    let mut replay = recorded_duel([1, 1], 0, 40);
    for started in 0..count {
        replay.header.started = started;
        std::fs::write(folder.path().join(format!("{started}.ron")), replay.to_text()).unwrap();
    }
    let library = Library { folder: folder.path().to_owned() };
    (folder, library)
}

#[test]
fn an_entry_says_what_the_whole_file_does() {
    let (_folder, library) = library(1);
    let path = &library.files()[0];
    let (entry, replay) = (Entry::read(path).unwrap(), Replay::load(path).unwrap());
    assert!(entry.summary.is_some());
    assert_eq!((entry.header, entry.summary), (replay.header, replay.summary));
}

#[test]
fn a_title_is_text_and_never_a_path() {
    let (_folder, library) = library(1);
    let files = library.files();
    Entry::edit(&files[0], |header| header.title = "../\"日本\"\n".to_owned()).unwrap();
    assert_eq!(library.files(), files);
    let replay = Replay::load(&files[0]).unwrap();
    assert_eq!(replay.header.title, "../\"日本\"\n");
    assert!(replay.verify().is_ok());
}

#[test]
fn a_delete_can_be_undone() {
    let (_folder, library) = library(2);
    let files = library.files();
    let trashed = library.delete(&files[0]).unwrap();
    assert_eq!(library.files(), files[1..]);
    library.empty_old_trash();
    library.undelete(&trashed).unwrap();
    assert_eq!(library.files(), files);
}

#[test]
fn the_limit_removes_the_oldest_but_no_favourite_match_in_progress_or_stranger() {
    let (folder, library) = library(5);
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("notes.ron"), "mine").unwrap();
    let size = Entry::edit(&path("0.ron"), |header| header.favourite = true).unwrap().bytes;
    library.shrink_to(3 * size + 10);
    assert_eq!(library.files(), ["notes.ron", "4.ron", "3.ron", "0.ron"].map(path));

    let mut recorder = Recorder::new(Header::new(Setup::default(), Default::default()));
    let live = recorder.save_in(folder.path()).unwrap().to_owned();
    library.shrink_to(0);
    assert_eq!(library.files(), [path("notes.ron"), live.clone(), path("0.ron")]);
    assert!(Entry::read(&live).is_ok());
    assert_mentions(library.delete(&live).unwrap_err(), &["still being recorded"]);
}

#[test]
fn the_latest_match_is_told_by_its_start_and_not_its_name() {
    let (folder, library) = library(11);
    std::fs::write(folder.path().join("notes.ron"), "mine").unwrap();
    assert_eq!(library.latest(), Some(folder.path().join("10.ron")));
}

#[test]
fn the_latest_match_is_found_without_opening_those_of_other_days() {
    let folder = tempfile::tempdir().unwrap();
    let mut replay = recorded_duel([1, 1], 0, 2);
    // Only a reader that opened the first would take it. The second was played in another zone.
    for (name, started) in
        [("2025-03-01_12-00-00", 900), ("2026-01-05_20-00-00", 500), ("2026-01-06_01-00-00-2", 400)]
    {
        replay.header.started = started;
        std::fs::write(folder.path().join(format!("{name}.ron")), replay.to_text()).unwrap();
    }
    std::fs::write(folder.path().join("2026-02-01_00-00-00.ron"), "Header(,started:999,").unwrap();
    let library = Library { folder: folder.path().to_owned() };
    assert_eq!(library.latest(), Some(folder.path().join("2026-01-05_20-00-00.ron")));
}
