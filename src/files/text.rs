//! Text as editors really save it.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Problem;
use crate::platform::store;

/// The size limit of settings, imports, rulesets and weights.
pub const MAX_DOCUMENT_BYTES: u64 = 1 << 20;

/// Reads a file of at most `limit` bytes as [`decode`] does.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Problem> {
    let bytes =
        store::read(path, 0, limit + 1).map_err(|error| Problem::io("read", path, &error))?;
    if bytes.len() as u64 > limit {
        let cause = format!("the file is larger than the limit of {} MB", limit >> 20);
        return Err(Problem::new(cause).in_file(path));
    }
    Ok(decode(&bytes))
}

/// UTF-8 or UTF-16 with or without a byte-order mark, with any line ends. Other encodings are
/// read as Windows-1252, which keeps the ASCII that every format here is made of.
pub fn decode(bytes: &[u8]) -> String {
    let guess = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if is_utf8(bytes) => UTF_8,
        _ => WINDOWS_1252,
    };
    let (encoding, skip) = Encoding::for_bom(bytes).unwrap_or((guess, 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[skip..]);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

/// A last character cut short, as a killed writer leaves it, does not count against the file.
fn is_utf8(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none())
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
