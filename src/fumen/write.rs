//! From pages to text.

use super::digits::{BASE, push_number};
use super::field::Field;
use super::operation::Operation;
use super::{Flaw, FumenError, MAX_PAGES, Page, comment};

/// Fumen's editor puts a `?` after this many characters, where forums may wrap the line.
const LINE_LENGTH: usize = 47;

/// Writes `pages` as a bare v115 fumen.
pub fn encode(pages: &[Page]) -> Result<String, FumenError> {
    let unwritable = |page, flaw| FumenError::Unwritable { page, flaw };
    if pages.is_empty() {
        return Err(unwritable(1, Flaw::NoPages));
    }
    if pages.len() > MAX_PAGES {
        return Err(unwritable(MAX_PAGES + 1, Flaw::TooManyPages));
    }
    let mut encoder = Encoder { text: "v115@".into(), ..Encoder::default() };
    for (index, page) in pages.iter().enumerate() {
        encoder.page(page, index == 0).map_err(|flaw| unwritable(index + 1, flaw))?;
    }
    let lines = encoder.text.as_bytes().chunks(LINE_LENGTH).map(String::from_utf8_lossy);
    Ok(lines.collect::<Vec<_>>().join("?"))
}

/// `field` and `comment` are what a reader will assume of the next page unless told otherwise.
#[derive(Default)]
struct Encoder {
    text: String,
    field: Field,
    comment: String,
    unchanged_run: Option<UnchangedRun>,
}

/// Pages in a row that store no field, and the digit that counts those after the first.
struct UnchangedRun {
    digit_index: usize,
    repeats: u32,
}

impl Encoder {
    fn page(&mut self, page: &Page, is_first: bool) -> Result<(), Flaw> {
        self.change_field(Field::from_rows(&page.rows)?);
        let operation = Operation {
            piece: page.piece,
            guideline_colours: is_first,
            has_comment: page.comment != self.comment,
            locks: page.locks,
            ..Operation::default()
        };
        push_number(&mut self.text, operation.pack()?, 3);
        if operation.has_comment {
            comment::write(&page.comment, &mut self.text)?;
        }
        operation.play_on(&mut self.field);
        self.comment = page.next_comment();
        Ok(())
    }

    fn change_field(&mut self, field: Field) {
        let unchanged = field == self.field;
        if let Some(run) = &mut self.unchanged_run
            && unchanged
            && run.repeats + 1 < BASE
        {
            run.repeats += 1;
            let mut digit = String::new();
            push_number(&mut digit, run.repeats, 1);
            self.text.replace_range(run.digit_index..=run.digit_index, &digit);
            return;
        }
        field.write_changes(&self.field, &mut self.text);
        self.field = field;
        self.unchanged_run =
            unchanged.then_some(UnchangedRun { digit_index: self.text.len(), repeats: 0 });
        if unchanged {
            push_number(&mut self.text, 0, 1);
        }
    }
}
