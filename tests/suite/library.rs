//! The folder of saved matches.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sparmino::replay::{Entry, Header, Library, Recorder, Replay};
use sparmino::sim::Setup;
use sparmino::tetrio::Imported;

use crate::harness::{assert_mentions, recorded_duel};
use crate::import::files::{match_of_three, ttrm};
use crate::import::keeping::duel;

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

fn entries(library: &Library) -> Vec<Entry> {
    library.files().iter().map(|path| Entry::read(path).unwrap()).collect()
}

fn import(library: &Library, text: &str) -> Vec<PathBuf> {
    let added = library.add(&Imported::from_text(text).unwrap().rounds);
    added.into_iter().map(|round| round.unwrap().path).collect()
}

fn backdate(path: &Path, hours: u64) {
    let then = SystemTime::now() - Duration::from_secs(hours * 3600);
    std::fs::File::options().write(true).open(path).unwrap().set_modified(then).unwrap();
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
    let trashed = library.delete(&entries(&library)[..1]).unwrap();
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
    let live = [Entry::read(&live).unwrap()];
    assert_mentions(library.delete(&live).unwrap_err(), &["still being recorded"]);
}

#[test]
fn the_limit_spares_a_match_just_imported_however_long_ago_it_was_played() {
    let (_folder, library) = library(2);
    for (path, hours) in library.files().iter().zip([0, 50]) {
        Entry::edit(path, |header| header.started = 1_790_000_000).unwrap();
        backdate(path, hours);
    }
    let mut rounds = import(&library, &match_of_three());
    rounds.reverse();
    library.shrink_to(entries(&library).iter().map(|entry| entry.bytes).sum::<u64>() - 1);
    assert_eq!(library.trash().files(), [library.trash().folder.join("0.ron")]);
    library.shrink_to(0);
    assert_eq!(library.files(), rounds);
}

#[test]
fn what_the_limit_deletes_goes_whole_and_can_come_back_for_a_day() {
    let (_folder, library) = library(0);
    let of_two = |seed| ttrm(&[&duel(seed, ["ann", "bo"]), &duel(seed + 1, ["bo", "ann"])]);
    let matches = [10, 20, 30].map(|seed| import(&library, &of_two(seed)));
    Entry::edit(&matches[0][1], |header| header.favourite = true).unwrap();
    for (rounds, hours) in matches.iter().zip([90, 60, 30]) {
        rounds.iter().for_each(|path| backdate(path, hours));
    }
    let limit = entries(&library).iter().map(|entry| entry.bytes).sum::<u64>() - 1;
    let kept = || matches.each_ref().map(|all| all.iter().filter(|path| path.exists()).count());
    library.shrink_to(limit);
    library.empty_old_trash();
    assert_eq!(kept(), [2, 0, 2]);

    // Brought back, it is no longer the first to go.
    library.undelete(&entries(&library.trash())).unwrap();
    library.shrink_to(limit);
    assert_eq!(kept(), [2, 2, 0]);
    for (hours, left) in [(23, 2), (25, 0)] {
        library.trash().files().iter().for_each(|path| backdate(path, hours));
        library.shrink_to(limit);
        assert_eq!(library.trash().files().len(), left);
    }
}

#[test]
fn a_deleted_match_that_was_imported_again_does_not_come_back_twice() {
    let (_folder, library) = library(0);
    import(&library, &match_of_three());
    let trashed = library.delete(&entries(&library)).unwrap();
    import(&library, &match_of_three());
    library.undelete(&trashed).unwrap();
    assert_eq!(library.files().len(), 3);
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
