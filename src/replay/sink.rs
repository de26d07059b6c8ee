//! The file that a match in progress is written to.

use std::io;
use std::path::{Path, PathBuf};

use super::Replay;
use crate::files::{Problem, create_unique};
use crate::platform::store::{self, NewFile};

/// A match's file is named for its start, in local time.
pub(super) const NAME_FORMAT: &str = "%Y-%m-%d_%H-%M-%S";

pub(super) struct Sink {
    file: NewFile,
    pub path: PathBuf,
    /// All that the file holds.
    written: String,
}

impl Sink {
    /// A new file in `folder`, named for the match's date and holding it so far.
    pub fn create(folder: &Path, replay: &Replay) -> Result<Self, Problem> {
        let stem = replay.header.date(NAME_FORMAT) + &crate::platform::own_mark();
        let (file, path) = create_unique(folder, (&stem, "ron"))?;
        // This tells a library, in this copy of the game or another, to leave the file alone.
        file.claim();
        let mut sink = Self { file, path, written: String::new() };
        sink.append(&replay.to_text()).inspect_err(|_| drop(store::remove(&sink.path)))?;
        Ok(sink)
    }

    pub fn append(&mut self, lines: &str) -> Result<(), Problem> {
        self.written.push_str(lines);
        self.file.append(lines.as_bytes()).map_err(|error| self.problem(&error))
    }

    /// Makes the file hold `text`, leaving the lines it starts with in place.
    pub fn replace(&mut self, text: &str) -> Result<(), Problem> {
        let pairs = self.written.split_inclusive('\n').zip(text.split_inclusive('\n'));
        let kept = pairs.take_while(|(old, new)| old == new).map(|(old, _)| old.len()).sum();
        self.written.truncate(kept);
        self.file.cut_to(kept as u64).map_err(|error| self.problem(&error))?;
        self.append(&text[kept..])
    }

    fn problem(&self, error: &io::Error) -> Problem {
        Problem::io("problem-write", &self.path, error)
    }
}
