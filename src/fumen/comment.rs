//! Comments: escaped to ASCII as JavaScript's `escape` does, then packed four to a number.

use super::digits::{Digits, push_number};
use super::{Flaw, FumenError};

/// The most that the two digits of a comment's length can say.
pub(super) const MAX_ESCAPED_LENGTH: usize = 4095;
const RADIX: u32 = 96;

pub(super) fn read(digits: &mut Digits) -> Result<String, FumenError> {
    let length = digits.number(2)? as usize;
    let mut escaped = Vec::new();
    while escaped.len() < length {
        let mut group = digits.number(5)?;
        for _ in 0..(length - escaped.len()).min(4) {
            let letter = b' ' + (group % RADIX) as u8;
            if letter.is_ascii_control() {
                return Err(digits.blame(Flaw::CommentCharacter));
            }
            escaped.push(letter);
            group /= RADIX;
        }
    }
    Ok(unescape(&escaped))
}

pub(super) fn write(comment: &str, text: &mut String) -> Result<(), Flaw> {
    let escaped = escape(comment);
    if escaped.len() > MAX_ESCAPED_LENGTH {
        return Err(Flaw::CommentTooLong);
    }
    push_number(text, escaped.len() as u32, 2);
    for letters in escaped.as_bytes().chunks(4) {
        let group = letters.iter().rfold(0, |sum, letter| sum * RADIX + u32::from(letter - b' '));
        push_number(text, group, 5);
    }
    Ok(())
}

fn escape(comment: &str) -> String {
    let escape_unit = |unit: u16| match u8::try_from(unit).map(char::from) {
        Ok(plain) if plain.is_ascii_alphanumeric() || "@*_+-./".contains(plain) => plain.into(),
        Ok(_) => format!("%{unit:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    comment.encode_utf16().map(escape_unit).collect()
}

fn unescape(mut escaped: &[u8]) -> String {
    let mut units = Vec::new();
    while let [first, rest @ ..] = escaped {
        let escape = match escaped {
            [b'%', b'u', hex @ ..] => split_hex(hex, 4),
            [b'%', hex @ ..] => split_hex(hex, 2),
            _ => None,
        };
        let (unit, rest) = escape.unwrap_or((u16::from(*first), rest));
        units.push(unit);
        escaped = rest;
    }
    String::from_utf16_lossy(&units)
}

fn split_hex(text: &[u8], length: usize) -> Option<(u16, &[u8])> {
    let (hex, rest) = text.split_at_checked(length)?;
    let add = |sum, &digit| Some(sum * 16 + char::from(digit).to_digit(16)? as u16);
    Some((hex.iter().try_fold(0, add)?, rest))
}
