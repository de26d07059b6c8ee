//! From text to pages.

use super::digits::{Digits, Sequel};
use super::field::{Field, HEIGHT, V110_HEIGHT};
use super::operation::Operation;
use super::{Flaw, FumenError, MAX_PAGES, MAX_TEXT_BYTES, Page, comment};

/// Three digits repeat a comment of any length, so a short text could otherwise fill much memory.
const MAX_COMMENT_BYTES_IN_ALL: usize = 8 << 20;

/// Reads the first fumen in `text`, which may be bare, a link, or part of a message.
pub fn decode(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(FumenError::TooLong);
    }
    let (digits, version) = Digits::find(text)?;
    let height = if version == 110 { V110_HEIGHT } else { HEIGHT };
    let mut decoder = Decoder { digits, height, field: Field::default(), unchanged_pages: 0 };
    let mut pages = vec![decoder.page(None)?];
    let mut comment_bytes = 0;
    loop {
        // While the fumen has promised more pages, what follows cannot be someone's prose.
        let may_end = decoder.unchanged_pages == 0;
        let sequel = decoder.digits.sequel();
        if sequel == Sequel::Nothing || sequel == Sequel::Punctuation && may_end {
            return Ok(pages);
        }
        let page = match decoder.page(pages.last()) {
            Err(_) if sequel == Sequel::Word && may_end => return Ok(pages),
            page => page?,
        };
        comment_bytes += page.comment.len();
        if comment_bytes > MAX_COMMENT_BYTES_IN_ALL {
            return Err(decoder.digits.blame(Flaw::TooMuchComment));
        }
        if pages.len() == MAX_PAGES {
            return Err(decoder.digits.blame(Flaw::TooManyPages));
        }
        pages.push(page);
    }
}

struct Decoder<'a> {
    digits: Digits<'a>,
    height: usize,
    field: Field,
    /// How many of the coming pages store no field.
    unchanged_pages: u32,
}

impl Decoder<'_> {
    fn page(&mut self, previous: Option<&Page>) -> Result<Page, FumenError> {
        if self.unchanged_pages > 0 {
            self.unchanged_pages -= 1;
        } else if !self.field.read_changes(&mut self.digits, self.height)? {
            self.unchanged_pages = self.digits.number(1)?;
        }
        let operation = Operation::unpack(self.digits.number(3)?, self.height)
            .map_err(|flaw| self.digits.blame(flaw))?;
        let comment = if operation.has_comment {
            comment::read(&mut self.digits)?
        } else {
            previous.map(Page::next_comment).unwrap_or_default()
        };
        let rows = self.field.to_rows();
        operation.play_on(&mut self.field);
        Ok(Page { rows, piece: operation.piece, comment, locks: operation.locks })
    }
}
