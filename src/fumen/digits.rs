//! Fumen's base-64 numbers, and finding them in whatever text the user pasted.

use std::str::Chars;

use super::{Flaw, FumenError};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub(super) const BASE: u32 = 64;

/// Writes `value` as `count` digits, the least significant first.
pub(super) fn push_number(text: &mut String, value: u32, count: u32) {
    let digit = |place| ALPHABET[(value / BASE.pow(place) % BASE) as usize] as char;
    text.extend((0..count).map(digit));
}

fn digit_value(symbol: char) -> Option<u32> {
    ALPHABET.iter().position(|&digit| digit as char == symbol).map(|value| value as u32)
}

fn is_padding(symbol: char) -> bool {
    symbol == '?' || symbol.is_whitespace()
}

/// The user's text with its percent escapes undone.
#[derive(Clone)]
struct Symbols<'a> {
    rest: Chars<'a>,
    characters_read: usize,
}

impl Symbols<'_> {
    fn escaped_ascii(&mut self) -> Option<char> {
        let (hex, rest) = self.rest.as_str().split_at_checked(2)?;
        let code = hex.chars().try_fold(0, |code, digit| Some(code * 16 + digit.to_digit(16)?));
        let symbol = char::from_u32(code?).filter(char::is_ascii)?;
        self.rest = rest.chars();
        self.characters_read += 2;
        Some(symbol)
    }

    /// Steps over a start such as `v115@`, whose letter has been read, and gives its number.
    fn version(&mut self) -> Option<u32> {
        let mut ahead = self.clone();
        let version =
            (0..3).try_fold(0, |number, _| Some(number * 10 + ahead.next()?.to_digit(10)?))?;
        (ahead.next()? == '@').then(|| {
            *self = ahead;
            version
        })
    }
}

impl Iterator for Symbols<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let mut symbol = self.rest.next()?;
        self.characters_read += 1;
        // A link inside another link is escaped twice.
        while symbol == '%'
            && let Some(escaped) = self.escaped_ascii()
        {
            symbol = escaped;
        }
        Some(symbol)
    }
}

/// What comes after a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    Nothing,
    Punctuation,
    /// After white space: more pages, or the words of a message that the fumen is part of.
    Word,
    Data,
}

pub(super) struct Digits<'a> {
    symbols: Symbols<'a>,
    number_start: usize,
}

impl<'a> Digits<'a> {
    /// The first fumen in `text`, and its version.
    pub(super) fn find(text: &'a str) -> Result<(Self, u32), FumenError> {
        let mut symbols = Symbols { rest: text.chars(), characters_read: 0 };
        let mut unsupported = None;
        while let Some(symbol) = symbols.next() {
            let start = symbols.characters_read;
            if !matches!(symbol.to_ascii_lowercase(), 'v' | 'm' | 'd') {
                continue;
            }
            match symbols.version() {
                Some(version @ (110 | 115)) => {
                    return Ok((Self { symbols, number_start: start }, version));
                }
                Some(version) => unsupported = Some(Flaw::Version(version).at(start)),
                None => {}
            }
        }
        Err(unsupported.unwrap_or(FumenError::NotFound))
    }

    /// Reads a number of `count` digits.
    pub(super) fn number(&mut self, count: u32) -> Result<u32, FumenError> {
        let mut value = 0;
        for place in 0..count {
            let (digit, character) = self.digit()?;
            if place == 0 {
                self.number_start = character;
            }
            value += digit * BASE.pow(place);
        }
        Ok(value)
    }

    /// An error that points at the number just read.
    pub(super) fn blame(&self, flaw: Flaw) -> FumenError {
        flaw.at(self.number_start)
    }

    pub(super) fn sequel(&self) -> Sequel {
        let mut ahead = self.symbols.clone().peekable();
        let (mut spaced, mut wrapped) = (false, false);
        while let Some(padding) = ahead.next_if(|&symbol| is_padding(symbol)) {
            spaced |= padding != '?';
            wrapped |= padding == '?';
        }
        let is_digit = |symbol| digit_value(symbol).is_some();
        match ahead.next() {
            None | Some('&') => Sequel::Nothing,
            Some('#' | '<' | '>' | ')' | ']' | '"' | '\'' | '`') => Sequel::Punctuation,
            // A stray character with more data right behind it is damage, not a full stop.
            Some(next) if !is_digit(next) && !ahead.next().is_some_and(is_digit) => {
                Sequel::Punctuation
            }
            Some(_) if spaced && !wrapped => Sequel::Word,
            Some(_) => Sequel::Data,
        }
    }

    /// The next digit, and which character of the text it is.
    fn digit(&mut self) -> Result<(u32, usize), FumenError> {
        let end_of_data = self.symbols.characters_read + 1;
        loop {
            let character = self.symbols.characters_read + 1;
            match self.symbols.next() {
                None | Some('&') => return Err(Flaw::CutShort.at(end_of_data)),
                Some(symbol) if is_padding(symbol) => {}
                Some(symbol) => {
                    let digit = digit_value(symbol).ok_or(Flaw::Character(symbol).at(character));
                    return Ok((digit?, character));
                }
            }
        }
    }
}
