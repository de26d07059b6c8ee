//! A seat's commands as text: an optional wait in ticks, then a letter. A capital is a press, a
//! small letter its release, and `*` any other command. Cues that move a piece have a sign each,
//! and `+` is any other cue.

use std::fmt::Write;

use crate::sim::{Command, Cue, Key};

/// In the order of `Key::ALL`.
const LETTERS: [u8; Key::ALL.len()] = *b"LRSDCAUHF";

pub(super) const SIGNS: [(char, Cue); 5] =
    [('<', Cue::Left), ('>', Cue::Right), ('v', Cue::Down), ('_', Cue::Floor), ('!', Cue::Lock)];

/// Codes commands given from tick `start` on, moving those without a letter to `other` and `cues`.
pub fn encode(
    start: u32,
    commands: impl Iterator<Item = (u32, Command)>,
    other: &mut Vec<Command>,
    cues: &mut Vec<Cue>,
) -> String {
    let mut text = String::new();
    let mut now = start;
    for (tick, command) in commands {
        if tick > now {
            let _ = write!(text, "{}", tick - now);
            now = tick;
        }
        text.push(match command {
            Command::Press(key) => LETTERS[key as usize].into(),
            Command::Release(key) => LETTERS[key as usize].to_ascii_lowercase().into(),
            Command::Cue(cue) => match SIGNS.iter().find(|&&(_, signed)| signed == cue) {
                Some(&(sign, _)) => sign,
                None => {
                    cues.push(cue);
                    '+'
                }
            },
            _ => {
                other.push(command);
                '*'
            }
        });
    }
    text
}

/// Reads commands that must all lie within `ticks`, giving each to `take`.
pub fn decode(
    text: &str,
    ticks: std::ops::Range<u32>,
    other: &mut impl Iterator<Item = Command>,
    cues: &mut impl Iterator<Item = Cue>,
    mut take: impl FnMut(u32, Command),
) -> Result<(), String> {
    let (mut now, mut wait) = (ticks.start, None::<u32>);
    for letter in text.chars() {
        if let Some(digit) = letter.to_digit(10) {
            wait = Some(wait.unwrap_or(0).saturating_mul(10).saturating_add(digit));
            continue;
        }
        now = now.saturating_add(wait.take().unwrap_or(0));
        if now >= ticks.end {
            return Err(format!("an input comes after the line's end at tick {}", ticks.end));
        }
        let key =
            LETTERS.iter().position(|&known| char::from(known) == letter.to_ascii_uppercase());
        let command = match key.map(|index| Key::ALL[index]) {
            Some(key) if letter.is_ascii_uppercase() => Command::Press(key),
            Some(key) => Command::Release(key),
            None if letter == '*' => other.next().ok_or("a `*` has no entry in `other`")?,
            None if letter == '+' => {
                Command::Cue(cues.next().ok_or("a `+` has no entry in `cues`")?)
            }
            None => match SIGNS.iter().find(|&&(sign, _)| sign == letter) {
                Some(&(_, cue)) => Command::Cue(cue),
                None => return Err(format!("{letter:?} is no key")),
            },
        };
        command.validate().map_err(|error| error.to_string())?;
        take(now, command);
    }
    wait.map_or(Ok(()), |_| Err("a wait is followed by no key".to_owned()))
}
