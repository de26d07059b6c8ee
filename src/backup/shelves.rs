//! The folders of a player's files. Restoring adds to them, and replaces no file's contents.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Restored;
use super::archive::Archive;
use crate::files::{
    Problem, decode, exists, file_stem_from, files_in, numbered, save_as_new, write_atomically,
};
use crate::platform::store;
use crate::replay::{Entry, Header, Replay, is_same_game};
use crate::saved::Folders;

/// The most files of one name that are told apart by a number.
const MAX_NAMESAKES: u32 = 1000;
const MAX_STEM_BYTES: usize = 200;

pub struct FileShelf {
    /// The folder's name in a zip.
    pub name: &'static str,
    /// What the player calls its files.
    kind: &'static str,
    extension: &'static str,
    folder: PathBuf,
}

impl FileShelf {
    pub fn all(folders: &Folders) -> [Self; 10] {
        let shelf = |name, kind, extension, folder| Self { name, kind, extension, folder };
        let corrections = |name: &'static str| {
            shelf(name, "language-corrections", "ftl", folders.languages().with_file_name(name))
        };
        [
            shelf("weights", "backup-profiles", "ron", folders.weights()),
            shelf("rulesets", "backup-rulesets", "ron", folders.rulesets()),
            shelf("openers", "backup-openers", "ron", folders.openers()),
            shelf("replays", "backup-replays", "ron", folders.replays()),
            shelf("reviews", "backup-reviews", "ron", folders.reviews()),
            shelf("clips", "backup-clips", "gif", folders.clips()),
            corrections("languages/en"),
            corrections("languages/ja"),
            corrections("languages/zh-CN"),
            corrections("languages/ko"),
        ]
    }

    pub fn files(&self) -> Vec<PathBuf> {
        files_in(&self.folder, self.extension)
    }

    pub fn restore(&self, archive: &mut Archive, restored: &mut Restored) {
        let given = archive.unread().filter_map(|name| {
            let (stem, extension) =
                name.strip_prefix(self.name)?.strip_prefix('/')?.rsplit_once('.')?;
            let belongs = extension.eq_ignore_ascii_case(self.extension) && !stem.contains('/');
            belongs.then(|| (name.to_owned(), harmless(stem)))
        });
        let (given, inventory): (Vec<_>, _) = (given.collect(), Inventory::of(self));
        for (name, stem) in given {
            match archive.file(&name).and_then(|bytes| self.take(&stem, &bytes, &inventory)) {
                Ok((path, is_new)) => {
                    restored.count(self.kind, is_new.into());
                    restored.places.insert(name, path);
                }
                Err(problem) => restored.problems.push(problem),
            }
        }
    }

    /// Gives where the file is, and whether anything had to be written.
    fn take(
        &self,
        stem: &str,
        bytes: &[u8],
        inventory: &Inventory,
    ) -> Result<(PathBuf, bool), Problem> {
        let named = |copy| numbered(&self.folder, (stem, self.extension), copy);
        let (own_name, size) = (named(1), bytes.len() as u64);
        // A review is named for its match, and is made again if it is out of date.
        if self.name == "reviews" && exists(&own_name) {
            return Ok((own_name, false));
        }
        let is_twin = |path: &&PathBuf| store::read(path, 0, size + 1).is_ok_and(|it| it == bytes);
        let same_size = inventory.by_size.get(&size).into_iter().flatten();
        if let Some(twin) = [&own_name].into_iter().chain(same_size).find(is_twin) {
            return Ok((twin.clone(), false));
        }
        if let Some(joined) = inventory.join_replay(bytes) {
            return joined;
        }
        if (1..=MAX_NAMESAKES).all(|copy| exists(&named(copy))) {
            return Err(Problem::new("too many other files have this name").in_file(&own_name));
        }
        Ok((save_as_new(&self.folder, (stem, self.extension), bytes)?, true))
    }
}

/// `stem` itself, unless it could leave its folder or upset some platform.
fn harmless(stem: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_ ()".contains(letter);
    let safe = file_stem_from(stem);
    let is_device = safe.starts_with("file-");
    if stem.chars().all(is_plain) && stem.len() <= MAX_STEM_BYTES && !is_device {
        return stem.to_owned();
    }
    safe
}

/// What a shelf held before the restore.
#[derive(Default)]
struct Inventory {
    by_size: HashMap<u64, Vec<PathBuf>>,
    /// By `occasion`.
    replays: HashMap<(u64, Option<i64>), Vec<PathBuf>>,
}

/// The same in all files of one round. Where seats ran on their own, each player dated a copy.
fn occasion(header: &Header) -> (u64, Option<i64>) {
    (header.setup.seed, header.setup.apart.is_none().then_some(header.started))
}

impl Inventory {
    fn of(shelf: &FileShelf) -> Self {
        let mut inventory = Self::default();
        for path in shelf.files() {
            if shelf.name == "replays"
                && let Ok(entry) = Entry::read(&path)
            {
                inventory.replays.entry(occasion(&entry.header)).or_default().push(path.clone());
            }
            let size = store::facts(&path).map_or(0, |facts| facts.bytes);
            inventory.by_size.entry(size).or_default().push(path);
        }
        inventory
    }

    /// `None` unless `bytes` are a round that is here too, marked otherwise or cut short.
    fn join_replay(&self, bytes: &[u8]) -> Option<Result<(PathBuf, bool), Problem>> {
        let text = (!self.replays.is_empty()).then(|| decode(bytes))?;
        let first_line = text.lines().find(|line| Replay::looks_like(line))?;
        let others = self.replays.get(&occasion(&Replay::from_text(first_line).ok()?.header))?;
        let theirs = Replay::from_text(&text).ok()?;
        others.iter().find_map(|path| {
            let ours = Replay::load(path).ok().filter(|ours| is_same_game(ours, &theirs))?;
            Some(join(path, &ours, &theirs).map(|has_changed| (path.clone(), has_changed)))
        })
    }
}

/// Leaves at `path` the longer recording, with the marks of both. Says whether that is a change.
fn join(path: &Path, ours: &Replay, theirs: &Replay) -> Result<bool, Problem> {
    let length = |replay: &Replay| (replay.ticks(), replay.summary.is_some());
    let is_longer = ours.summary.is_none()
        && ours.header.players == theirs.header.players
        && length(theirs) > length(ours);
    let mut joined = if is_longer { theirs } else { ours }.clone();
    let (header, other) = (&mut joined.header, &theirs.header);
    header.clone_from(&ours.header);
    header.favourite |= other.favourite;
    header.best |= other.best;
    if header.title.is_empty() {
        header.title.clone_from(&other.title);
    }
    if header.humans == [false; 2] && header.players == other.players {
        header.humans = other.humans;
    }
    if joined != *ours {
        write_atomically(path, joined.to_text())?;
    }
    Ok(joined != *ours)
}
