//! Text as editors really save it.

use std::path::Path;

use super::Problem;
use crate::platform::store;

/// The size limit of settings, imports, rulesets and weights.
pub const MAX_DOCUMENT_BYTES: u64 = 1 << 20;

/// Refuses a file of more than `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let bytes = store::read(path, 0, limit + 1)
        .map_err(|error| Problem::io("problem-read", path, &error))?;
    Problem::check_size("problem-large-file", bytes.len() as u64, limit)
        .map_err(|problem| problem.in_file(path))?;
    Ok(bytes)
}

/// Enough to tell a file's kind by; nothing if it cannot be read.
pub fn read_start(path: &Path) -> String {
    decode(&store::read(path, 0, 1024).unwrap_or_default())
}

/// Reads a file of at most `limit` bytes as [`decode`] does, with any line ends.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Problem> {
    let text = decode(&read_bytes(path, limit)?);
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

/// As its byte-order mark says, or else as UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// `text` on one line of at most `most` characters, with nothing that could steer a terminal.
pub fn printable(text: &str, most: usize) -> String {
    // Line separators, and Unicode's marks, embeddings, overrides and isolates of direction.
    let steers = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = |letter: char| if steers(letter) { ' ' } else { letter };
    let cut = text.chars().nth(most).map(|_| '…');
    text.chars().take(most).map(shown).chain(cut).collect()
}

/// A file's name may hold anything that its contents can.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy(), usize::MAX)
}
