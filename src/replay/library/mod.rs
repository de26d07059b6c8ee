//! The folder of saved matches. A title or favourite mark lives in the replay's own header, so it
//! travels with the file and two running copies share no index.

mod by_time;

use std::io;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};

use super::read::records;
use super::{Header, MAX_BYTES, Replay, Summary};
use crate::files::{Problem, decode, move_into, read_text, save_new, write_atomically};
use crate::platform::store;
use crate::sim::Stats;

/// Enough of each end of a file to hold a usual header or summary.
const END_BYTES: u64 = 4096;
const TRASH_LIFETIME: SignedDuration = SignedDuration::from_hours(24);

/// What the two ends of a file say about its match.
#[derive(Clone, Debug)]
pub struct Entry {
    /// As given to [`Entry::read`].
    pub path: PathBuf,
    /// The size of the whole file.
    pub bytes: u64,
    /// The file's first record.
    pub header: Header,
    /// `None` if the recording stopped before the match did.
    pub summary: Option<Summary>,
}

impl Entry {
    /// Those of the seat that a person played, if the match was finished.
    pub fn stats(&self) -> Option<&Stats> {
        self.summary.as_ref()?.stats[self.header.main_seat()].as_ref()
    }

    /// The seat that won, if one did.
    pub fn winner(&self) -> Option<usize> {
        self.summary.as_ref()?.outcome?.winner.map(|seat| seat.min(1))
    }

    /// Copies the file into `folder`, under a numbered name if its own is taken.
    pub fn export(&self, folder: &Path) -> Result<PathBuf, Problem> {
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        save_new(folder, &name, &read_text(&self.path, MAX_BYTES)?)
    }

    /// The length without the countdown; 0 if the match is unfinished.
    pub fn ticks_played(&self) -> u32 {
        self.summary.as_ref().map_or(0, |summary| self.header.setup.ticks_played(summary.ticks))
    }

    /// Changes a replay's header, leaving the rest of the file as it is.
    pub fn edit(path: &Path, change: impl FnOnce(&mut Header)) -> Result<Self, Problem> {
        ensure_not_recording(path)?;
        let text = read_text(path, MAX_BYTES)?;
        let old = records(&text).next().unwrap_or_default();
        let mut header =
            Header::from_line(old).map_err(|cause| Problem::new(cause).in_file(path))?;
        change(&mut header);
        write_atomically(path, text.replacen(old, header.to_line().trim_end(), 1))?;
        Self::read(path)
    }

    /// Reads only the file's ends, unless the header is not found there.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let (head, tail, bytes) =
            read_ends(path).map_err(|error| Problem::io("read", path, &error))?;
        let (head, tail) = (decode(&head), decode(&tail));
        let quick = records(&head).next().and_then(|line| Header::from_line(line).ok());
        let (header, summary) = match quick {
            Some(header) => {
                (header, records(&tail).next_back().and_then(|line| Summary::from_line(line).ok()))
            }
            None => Replay::load(path).map(|replay| (replay.header, replay.summary))?,
        };
        Ok(Self { path: path.to_owned(), bytes, header, summary })
    }
}

fn read_ends(path: &Path) -> io::Result<(Vec<u8>, Vec<u8>, u64)> {
    let bytes = store::facts(path)?.bytes;
    let end = |from| store::read(path, from, END_BYTES);
    Ok((end(0)?, end(bytes.saturating_sub(END_BYTES))?, bytes))
}

/// A folder of replays, with a trash inside it.
#[derive(Clone, Debug)]
pub struct Library {
    /// It need not exist yet.
    pub folder: PathBuf,
}

impl Library {
    /// The replay files, newest name first.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = crate::files::ron_files_in(&self.folder);
        files.reverse();
        files
    }

    fn trash(&self) -> PathBuf {
        self.folder.join("deleted")
    }

    /// Moves a replay to the trash, and says where it went.
    pub fn delete(&self, path: &Path) -> Result<PathBuf, Problem> {
        ensure_not_recording(path)?;
        let trashed = move_into(path, &self.trash())?;
        // The trash is emptied by age; a file that cannot be stamped merely goes sooner.
        let _ = store::touch(&trashed);
        Ok(trashed)
    }

    /// Moves a replay back from the trash, under a numbered name if its own is taken.
    pub fn undelete(&self, trashed: &Path) -> Result<Entry, Problem> {
        Entry::read(&move_into(trashed, &self.folder)?)
    }

    /// Removes the files that have been in the trash for a day.
    pub fn empty_old_trash(&self) {
        for path in crate::files::ron_files_in(&self.trash()) {
            let age =
                store::facts(&path).map(|facts| Timestamp::now().duration_since(facts.modified));
            if age.is_ok_and(|age| age > TRASH_LIFETIME) {
                let _ = store::remove(&path);
            }
        }
    }

    /// Removes the oldest matches until the rest fit in `limit` bytes. Favourites, personal bests,
    /// matches in progress and files that are no replays always stay.
    pub fn shrink_to(&self, limit: u64) {
        let mut entries: Vec<Entry> =
            self.files().iter().filter_map(|path| Entry::read(path).ok()).collect();
        entries.sort_by_key(|entry| entry.header.started);
        let mut total: u64 = entries.iter().map(|entry| entry.bytes).sum();
        for entry in entries.iter().filter(|entry| !entry.header.favourite && !entry.header.best) {
            if total > limit
                && ensure_not_recording(&entry.path).is_ok()
                && store::remove(&entry.path).is_ok()
            {
                total -= entry.bytes;
            }
        }
    }
}

fn ensure_not_recording(path: &Path) -> Result<(), Problem> {
    if store::is_claimed(path).map_err(|error| Problem::io("open", path, &error))? {
        return Err(Problem::new("the match is still being recorded").in_file(path));
    }
    Ok(())
}
