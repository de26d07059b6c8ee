//! The folder of saved matches. A title or favourite mark lives in the replay's own header, so it
//! travels with the file and two running copies share no index.

mod adding;
mod by_time;
mod export;
mod trash;

use std::path::{Path, PathBuf};

pub use adding::Added;
#[cfg(feature = "gui")]
pub use adding::is_same_game;
pub use export::Export;

use super::read::records;
use super::{Header, MAX_BYTES, Replay, Summary};
use crate::files::{Problem, decode, read_text, write_atomically};
use crate::platform::store;
use crate::sim::Stats;
use crate::words::t;

/// Enough of each end of a file to hold a summary, or a header with an import's pieces.
const END_BYTES: u64 = 8192;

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
    /// By seat, the tick at which it stopped playing; 0 if the match is unfinished.
    ends: [u32; 2],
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

    /// The length without the countdown; 0 if the match is unfinished.
    pub fn ticks_played(&self) -> u32 {
        self.summary.as_ref().map_or(0, |summary| self.header.setup.ticks_played(summary.ticks))
    }

    /// The time over which [`Entry::stats`] were made, which is less if that seat ended first.
    pub fn own_ticks(&self) -> u32 {
        self.header.setup.ticks_played(self.ends[self.header.main_seat()])
    }

    /// Changes a replay's header, leaving the rest of the file as it is.
    pub fn edit(path: &Path, change: impl FnOnce(&mut Header)) -> Result<Self, Problem> {
        ensure_not_recording(path)?;
        let text = read_text(path, MAX_BYTES)?;
        let old = records(&text).next().unwrap_or_default();
        let mut header = Header::from_line(old).map_err(|problem| problem.in_file(path))?;
        change(&mut header);
        write_atomically(path, text.replacen(old, header.to_line().trim_end(), 1))?;
        Self::read(path)
    }

    /// Parses only the file's ends, unless the header is not found there.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let unread = |error| Problem::io("problem-read", path, &error);
        let bytes = store::facts(path).map_err(unread)?.bytes;
        let end = |from| store::read(path, from, END_BYTES).map(|end| decode(&end)).map_err(unread);
        let (head, tail) = (end(0)?, end(bytes.saturating_sub(END_BYTES))?);
        // The end of a file in UTF-16 cannot be read without its start.
        let first = records(&head).next().filter(|_| !tail.contains('\0'));
        let quick = first.and_then(|line| Header::from_line(line).ok());
        let (header, summary) = match quick {
            Some(header) => {
                (header, records(&tail).next_back().and_then(|line| Summary::from_line(line).ok()))
            }
            None => Replay::load(path).map(|replay| (replay.header, replay.summary))?,
        };
        let ends = match &summary {
            Some(summary) if header.setup.apart.is_some() => {
                Replay::ends_in(&read_text(path, MAX_BYTES)?, &header).unwrap_or([summary.ticks; 2])
            }
            summary => [summary.as_ref().map_or(0, |summary| summary.ticks); 2],
        };
        Ok(Self { path: path.to_owned(), bytes, header, summary, ends })
    }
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
}

fn ensure_not_recording(path: &Path) -> Result<(), Problem> {
    if store::is_claimed(path).map_err(|error| Problem::io("problem-open", path, &error))? {
        return Err(Problem::new(t!("problem-recording")).in_file(path));
    }
    Ok(())
}
