//! Ini files as Windows reads them: any letter case, leading integers, the first key winning.

use std::ops::RangeInclusive;

use crate::files::{MAX_WARNINGS, Problem};
use crate::words::t;

struct IniLine {
    section: String,
    key: String,
    value: String,
    line: usize,
    read: bool,
}

pub struct Ini<'a> {
    entries: Vec<IniLine>,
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
                ini.entries.push(IniLine {
                    section: section.clone(),
                    key: unquoted(key),
                    value: unquoted(value),
                    line,
                    read: false,
                });
            } else {
                ini.warn(Some(line), t!("problem-ini-line"));
            }
        }
        ini
    }

    pub fn warn(&mut self, line: Option<usize>, cause: impl std::fmt::Display) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(Problem { line, ..Problem::new(cause) });
        }
    }

    /// The line of the first of these keys, if there is one.
    pub fn line(&mut self, section: &str, key: &str) -> Option<usize> {
        self.text(section, key).map(|(_, line)| line)
    }

    fn text(&mut self, section: &str, key: &str) -> Option<(String, usize)> {
        let named = |entry: &&mut IniLine| {
            entry.key.eq_ignore_ascii_case(key) && entry.section.eq_ignore_ascii_case(section)
        };
        let mut first = None;
        for entry in self.entries.iter_mut().filter(named) {
            entry.read = true;
            first.get_or_insert_with(|| (entry.value.clone(), entry.line));
        }
        first
    }

    /// The sections that have `key`, in the file's order.
    pub fn sections_with(&self, key: &str) -> impl Iterator<Item = String> {
        let named = self.entries.iter().filter(move |entry| entry.key.eq_ignore_ascii_case(key));
        named.map(|entry| entry.section.clone())
    }

    /// A key's leading integer; `None` if the key is missing or has none.
    pub fn integer(&mut self, section: &str, key: &str) -> Option<i32> {
        let (value, line) = self.text(section, key)?;
        if value.is_empty() || value.starts_with([';', '#']) {
            return None;
        }
        let sign = usize::from(value.starts_with(['-', '+']));
        let digits = value[sign..].bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            let cause = t!("problem-ini-number", key = key, value = value);
            self.warn(Some(line), cause);
            return None;
        }
        let furthest = if value.starts_with('-') { i32::MIN } else { i32::MAX };
        Some(value[..sign + digits].parse().unwrap_or(furthest))
    }

    /// An integer in `range`. One outside it is read as `instead` says, with a warning.
    pub fn within(
        &mut self,
        section: &str,
        key: &str,
        range: RangeInclusive<i32>,
        instead: impl FnOnce(i32) -> i32,
    ) -> Option<i32> {
        let given = self.integer(section, key)?;
        if range.contains(&given) {
            return Some(given);
        }
        let (line, used) = (self.line(section, key), instead(given));
        let (least, most) = range.into_inner();
        let cause = t!(
            "problem-ini-range",
            key = key,
            value = given,
            least = least,
            most = most,
            used = used
        );
        self.warn(line, cause);
        Some(used)
    }

    /// The nearest integer in `range`, which has no negative ones.
    pub fn nearest(&mut self, section: &str, key: &str, range: RangeInclusive<i32>) -> Option<u32> {
        let (least, most) = (*range.start(), *range.end());
        self.within(section, key, range, |given| given.clamp(least, most)).map(i32::unsigned_abs)
    }

    pub fn switch(&mut self, section: &str, key: &str) -> Option<bool> {
        self.integer(section, key).map(|value| value != 0)
    }

    /// Warns of each key that nothing asked for, and says whether any was known.
    pub fn finish(mut self) -> bool {
        let entries = std::mem::take(&mut self.entries);
        for IniLine { section, key, line, .. } in entries.iter().filter(|entry| !entry.read) {
            self.warn(Some(*line), t!("problem-ini-key", key = key, section = section));
        }
        entries.iter().any(|entry| entry.read)
    }
}
