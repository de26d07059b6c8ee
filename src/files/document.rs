//! Versioned RON files that users may edit.

use std::cell::Cell;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::path::Path;

use ron::extensions::Extensions;
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{MAX_DOCUMENT_BYTES, Problem, read_text, write_atomically};
use crate::words::t;

const MAX_NESTING: usize = 24;
/// Warnings beyond this many say nothing new about a file.
pub const MAX_WARNINGS: usize = 100;

thread_local! {
    /// Set when a version is refused as too new. Serde hands a type's own error to `ron` as text
    /// alone, and a version may lie at any depth of a file.
    static MET_THE_FUTURE: Cell<bool> = const { Cell::new(false) };
}

/// A format's version field, by default the newest. Reading refuses versions after `NEWEST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version<const NEWEST: u32>(u32);

impl<const NEWEST: u32> Default for Version<NEWEST> {
    fn default() -> Self {
        Self(NEWEST)
    }
}

impl<const NEWEST: u32> TryFrom<u32> for Version<NEWEST> {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            0 => Err("there is no version 0".to_owned()),
            _ if version <= NEWEST => Ok(Self(version)),
            _ => {
                MET_THE_FUTURE.set(true);
                Err(t!("problem-newer", version = version, newest = NEWEST))
            }
        }
    }
}

impl<const NEWEST: u32> From<Version<NEWEST>> for u32 {
    fn from(version: Version<NEWEST>) -> Self {
        version.0
    }
}

/// A value that parsed but is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{field}`: {cause}")]
pub struct OutOfRange {
    pub(crate) field: &'static str,
    pub(crate) value: String,
    pub(crate) cause: String,
}

impl OutOfRange {
    pub(crate) fn because(field: &'static str, cause: impl Display) -> Self {
        Self { field, value: String::new(), cause: cause.to_string() }
    }

    /// Finds the field in the file's text, by its value too if the name occurs twice.
    fn located_in(&self, text: &str) -> Problem {
        let names_field = |line: &str| {
            let code = line.split("//").next().unwrap_or_default();
            code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .any(|word| word == self.field)
        };
        let mut lines = text.lines().enumerate().filter(|(_, line)| names_field(line));
        let found =
            lines.clone().find(|(_, line)| line.contains(&self.value)).or_else(|| lines.next());
        Problem { line: found.map(|(index, _)| index + 1), ..Problem::new(self) }
    }
}

pub fn check_range<T: PartialOrd + Display>(
    field: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), OutOfRange> {
    if range.contains(&value) {
        return Ok(());
    }
    let cause = t!("problem-range", value = value, least = range.start(), most = range.end());
    Err(OutOfRange { field, value: value.to_string(), cause })
}

/// For `skip_serializing_if`, on a key that older versions of its format lack.
pub fn is_off<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn too_deep(limit: usize) -> String {
    format!("brackets are nested deeper than the limit of {limit}")
}

/// Reads one RON value, adding a warning for each field that it does not know.
pub fn parse_ron<T: DeserializeOwned>(
    text: &str,
    warnings: &mut Vec<Problem>,
) -> Result<T, Problem> {
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        // The library counts a level twice: for its brackets, and for the value in them.
        .with_recursion_limit(2 * MAX_NESTING);
    let problem = |error: ron::error::SpannedError| match error.code {
        ron::Error::ExceededRecursionLimit => {
            Problem::at(error.span.end.line, too_deep(MAX_NESTING))
        }
        code => {
            Problem { is_too_new: MET_THE_FUTURE.get(), ..Problem::at(error.span.end.line, code) }
        }
    };
    MET_THE_FUTURE.set(false);
    let mut reader = ron::Deserializer::from_str_with_options(text, &options).map_err(problem)?;
    let unknown = |path: serde_ignored::Path<'_>| {
        if warnings.len() < MAX_WARNINGS {
            // The library writes `?` for an option or a newtype, which has no key in the file.
            let key = path.to_string().replace(".?", "");
            warnings.push(Problem::new(t!("problem-unknown-key", key = key)));
        }
    };
    let value = serde_ignored::deserialize(&mut reader, unknown)
        .and_then(|value| reader.end().map(|()| value));
    value.map_err(|error| problem(reader.span_error(error)))
}

/// Text pasted from a web page is often indented with no-break spaces.
pub(super) fn with_plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{3000}'], " ")
}

/// The names of a document's outermost fields.
pub fn top_level_keys(text: &str) -> Result<Vec<String>, Problem> {
    parse_ron(&with_plain_spaces(text), &mut Vec::new()).map(|FieldNames(keys)| keys)
}

struct FieldNames(Vec<String>);

impl<'de> Deserialize<'de> for FieldNames {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for FieldNames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields in brackets")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    /// Brackets that hold only comments.
    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<Self, A::Error> {
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((key, IgnoredAny)) = fields.next_entry()? {
            self.0.push(key);
        }
        Ok(self)
    }
}

/// A value that is stored as a RON file of its own.
pub trait Document: Serialize + DeserializeOwned {
    /// Checks what the types alone cannot.
    fn validate(&self) -> Result<(), OutOfRange> {
        Ok(())
    }

    /// Parses and validates, ignoring warnings.
    fn from_ron(text: &str) -> Result<Self, Problem> {
        Self::from_ron_noting(text, &mut Vec::new())
    }

    /// As `from_ron`, collecting warnings.
    fn from_ron_noting(text: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let text = with_plain_spaces(text);
        if text.trim().is_empty() {
            return Err(Problem::new(t!("problem-empty")));
        }
        let document: Self = parse_ron(&text, warnings)?;
        document.validate().map_err(|error| error.located_in(&text))?;
        Ok(document)
    }

    /// Indented text that ends in a newline.
    fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new().compact_arrays(true).new_line("\n");
        ron::ser::to_string_pretty(self, style).expect("documents are plain data") + "\n"
    }

    /// Reads a file of at most 1 MB, in UTF-8 or as its byte-order mark says.
    fn load(path: &Path) -> Result<Self, Problem> {
        Self::from_ron(&read_text(path, MAX_DOCUMENT_BYTES)?)
            .map_err(|problem| problem.in_file(path))
    }

    /// Replaces the file in one step, creating its folder if need be.
    fn save(&self, path: &Path) -> Result<(), Problem> {
        write_atomically(path, self.to_ron())
    }
}
