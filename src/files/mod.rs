//! Reading and writing users' files: decoding, versioned RON, and errors that name the place.

mod disk;
mod document;
mod edit;
mod text;

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use crate::words::{self, t};

pub(crate) use disk::{
    create_folder, create_unique, exists, file_stem_from, move_as, move_into, ron_files_in,
    save_as_new, save_new, write_atomically,
};
pub use document::{Document, OutOfRange, Version};
pub(crate) use document::{MAX_WARNINGS, check_range, is_off, parse_ron, too_deep, top_level_keys};
pub(crate) use edit::edit_in_place;
#[doc(hidden)]
pub use text::decode;
pub(crate) use text::{MAX_DOCUMENT_BYTES, printable, printable_path, read_start, read_text};
#[cfg(feature = "gui")]
pub(crate) use {disk::files_in, disk::numbered, text::read_bytes};

/// Something wrong with a file: an error, or a warning if the file could be read all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    /// `None` if the text was not read from a file.
    pub file: Option<PathBuf>,
    /// Counted from 1; `None` if no line is known.
    pub line: Option<usize>,
    /// What is wrong, for people to read, without the file or line.
    pub cause: String,
    /// The file may be sound, and only too new for this build.
    pub(crate) is_too_new: bool,
}

impl Problem {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        // Causes quote the file, which may hold anything.
        let cause = printable(&cause.to_string(), 600);
        Self { file: None, line: None, cause, is_too_new: false }
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self::new(cause).on_line(line)
    }

    #[must_use]
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// With what has come of it, a message that takes the cause.
    #[must_use]
    pub(crate) fn and(self, outcome: &str) -> Self {
        Self { cause: t!(outcome, cause = words::cause(&self.cause)), ..self }
    }

    /// Gives the message `refusal` for more than `limit` bytes.
    pub(crate) fn check_size(refusal: &str, bytes: u64, limit: u64) -> Result<(), Self> {
        if bytes > limit { Err(Self::new(t!(refusal, limit = limit >> 20))) } else { Ok(()) }
    }

    /// `failure` is the message for what could not be done.
    pub(crate) fn io(failure: &str, file: &Path, error: &io::Error) -> Self {
        Self::new(t!(failure, cause = error)).in_file(file)
    }

    #[must_use]
    pub(crate) fn in_file(self, file: &Path) -> Self {
        Self { file: self.file.or_else(|| Some(file.to_owned())), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = words::cause(&self.cause);
        f.write_str(&match (self.file.as_deref().map(printable_path), self.line) {
            (Some(file), Some(line)) => {
                t!("problem-on-line-of-file", file = file, line = line, cause = cause)
            }
            (Some(file), None) => t!("problem-in-file", file = file, cause = cause),
            (None, Some(line)) => t!("problem-on-line", line = line, cause = cause),
            (None, None) => cause,
        })
    }
}
