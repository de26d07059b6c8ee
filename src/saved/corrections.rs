//! A player's own corrections to the game's messages.

use std::path::Path;

use crate::files::{MAX_DOCUMENT_BYTES, MAX_WARNINGS, Problem, read_text};
use crate::words::{Catalogue, Language};

/// The text of a Fluent file. One fault keeps the whole file out, and at least one is given.
pub fn read_correction(file: &Path) -> Result<String, Vec<Problem>> {
    let text = read_text(file, MAX_DOCUMENT_BYTES).map_err(|problem| vec![problem])?;
    // Every language has the same messages, with the same arguments.
    let faults = Catalogue::of(Language::English).faults_in(&text).into_iter().take(MAX_WARNINGS);
    let problems =
        Vec::from_iter(faults.map(|(line, cause)| Problem::at(line, cause).in_file(file)));
    if problems.is_empty() { Ok(text) } else { Err(problems) }
}
