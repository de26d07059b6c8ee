//! Ini files as Windows reads them: any letter case, leading integers, the first key winning.

use std::ops::RangeInclusive;

use crate::files::{MAX_WARNINGS, Problem};

struct Entry {
    section: String,
    key: String,
    value: String,
    line: usize,
    read: bool,
}

pub struct Ini<'a> {
    entries: Vec<Entry>,
    warnings: &'a mut Vec<Problem>,
}

/// Chinese and Japanese input methods type full-width twins of ASCII.
fn plain(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        '−' | '–' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '\u{feff}' | '\u{200b}' => ' ',
        _ => letter,
    }
}

fn unquoted(text: &str) -> String {
    text.trim_matches(|letter: char| letter.is_whitespace() || letter == '"' || letter == '\'')
        .to_owned()
}

impl<'a> Ini<'a> {
    pub fn parse(text: &str, warnings: &'a mut Vec<Problem>) -> Self {
        let mut ini = Self { entries: Vec::new(), warnings };
        let mut section = String::new();
        for (text, line) in text.lines().zip(1..) {
            let text: String = text.chars().map(plain).collect();
            let text = text.trim();
            if text.is_empty() || text.starts_with([';', '#']) || text.starts_with("//") {
                continue;
            }
            if let Some(rest) = text.strip_prefix('[') {
                section =
                    unquoted(rest.split(']').next().unwrap_or_default()).chars().take(64).collect();
            } else if let Some((key, value)) = text.split_once('=').or_else(|| text.split_once(':'))
            {
                ini.entries.push(Entry {
                    section: section.clone(),
                    key: unquoted(key),
                    value: unquoted(value),
                    line,
                    read: false,
                });
            } else {
                ini.warn(Some(line), "this line is not of the form key=value, and is ignored");
            }
        }
        ini
    }

    pub fn warn(&mut self, line: Option<usize>, cause: impl std::fmt::Display) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(Problem { line, ..Problem::new(cause) });
        }
    }

    /// A key's text and line. An empty `section` stands for any.
    pub fn text(&mut self, section: &str, key: &str) -> Option<(String, usize)> {
        let named = |entry: &&mut Entry| {
            entry.key.eq_ignore_ascii_case(key)
                && (section.is_empty() || entry.section.eq_ignore_ascii_case(section))
        };
        let mut first = None;
        for entry in self.entries.iter_mut().filter(named) {
            entry.read = true;
            first.get_or_insert_with(|| (entry.value.clone(), entry.line));
        }
        first
    }

    /// A key's leading integer; `None` if the key is missing or has no value.
    pub fn integer(
        &mut self,
        section: &str,
        key: &str,
        range: RangeInclusive<i32>,
    ) -> Result<Option<i32>, Problem> {
        let given = self
            .text(section, key)
            .filter(|(value, _)| !value.is_empty() && !value.starts_with([';', '#']));
        let Some((value, line)) = given else { return Ok(None) };
        let sign = usize::from(value.starts_with(['-', '+']));
        let end = value[sign..]
            .find(|letter: char| !letter.is_ascii_digit())
            .map_or(value.len(), |end| sign + end);
        let (least, most) = (range.start(), range.end());
        let number = match value[..end].parse() {
            Ok(number) => Some(number),
            Err(_) if end > sign => None,
            Err(_) => match value
                .split([' ', '\t', ';'])
                .next()
                .unwrap_or_default()
                .to_lowercase()
                .as_str()
            {
                "true" | "yes" | "on" if range == (0..=1) => Some(1),
                "false" | "no" | "off" if range == (0..=1) => Some(0),
                _ => {
                    return Err(Problem::at(
                        line,
                        format!(
                            "`{key}` needs a whole number from {least} to {most}, not `{value}`"
                        ),
                    ));
                }
            },
        };
        let outside = || {
            Problem::at(
                line,
                format!("`{key}`: {} is outside the range {least} to {most}", &value[..end]),
            )
        };
        number.filter(|number| range.contains(number)).map(Some).ok_or_else(outside)
    }

    pub fn switch(&mut self, section: &str, key: &str) -> Result<Option<bool>, Problem> {
        Ok(self.integer(section, key, 0..=1)?.map(|value| value == 1))
    }

    /// Warns of each key that nothing asked for, and says whether any was known.
    pub fn finish(mut self) -> bool {
        let entries = std::mem::take(&mut self.entries);
        for Entry { section, key, line, .. } in entries.iter().filter(|entry| !entry.read) {
            self.warn(Some(*line), format_args!("unknown key `{key}` in [{section}] is ignored"));
        }
        entries.iter().any(|entry| entry.read)
    }
}
