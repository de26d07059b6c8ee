//! Fumen, the text in which players share fields: reading v110 and v115, writing v115.

mod comment;
mod digits;
mod error;
mod field;
mod operation;
mod queue;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use error::{Flaw, FumenError};
pub use queue::Queue;
pub use read::decode;
pub use write::encode;

use crate::rules::Location;

const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_PAGES: usize = 10_000;

/// One step of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The field before this page's piece, from its highest filled row down to the floor. A row
    /// is ten characters: `.` for empty, `G` for garbage, or a piece's letter.
    pub rows: Vec<String>,
    pub piece: Option<Location>,
    /// The comment in force on this page; a quiz has lost the pieces played before it.
    pub comment: String,
    /// Whether the piece stays and full rows clear on the way to the next page.
    pub locks: bool,
}

impl Page {
    /// The pieces that a `#Q=[hold](current)next` comment gives.
    pub fn queue(&self) -> Option<Queue> {
        Queue::from_comment(&self.comment).map(|(queue, _)| queue)
    }

    /// The next page's comment, unless that page brings its own.
    fn next_comment(&self) -> String {
        let played = self.piece.filter(|_| self.locks).map(|location| location.piece);
        queue::advance(&self.comment, played)
    }
}
