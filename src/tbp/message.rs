//! The protocol's messages, one JSON object a line.

use std::io::{self, BufRead, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files::printable;
use crate::rules::{Piece, Placement};

/// The feature of a bot that reads `queued` in `start`.
pub const QUEUED_GARBAGE: &str = "queued_garbage";
/// The feature of a bot that reads `progress` in `start`.
pub const PROGRESS: &str = "progress";

const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Placement,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Piece>,
    pub queue: Vec<Piece>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// Rows from the floor up.
    pub board: Vec<Vec<Option<String>>>,
    #[serde(default)]
    pub randomizer: Option<Randomizer>,
    /// The lines of garbage waiting, which holds until the next `start`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub queued: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
}

/// What attacks and countering depend on, and a fresh `start` would otherwise forget.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The clears in the chain, of which `back_to_back` tells only that there are some.
    pub back_to_back_chain: u16,
    pub pieces_placed: u32,
    pub lines_sent: u32,
    pub seconds_played: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: serde_json::Value,
        #[serde(default)]
        author: serde_json::Value,
        #[serde(default)]
        features: serde_json::Value,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Placement>,
        /// An extension, which bots fill as they please.
        #[serde(default)]
        move_info: serde_json::Value,
    },
    #[serde(other)]
    Unknown,
}

pub fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}

/// For each line of `input`, its message or what is wrong with it.
pub fn receive<T: DeserializeOwned>(
    mut input: impl BufRead,
) -> impl Iterator<Item = Result<T, String>> {
    // An overlong line is reported at once, since it may never end, and skipped afterwards.
    let mut inside_line = false;
    std::iter::from_fn(move || {
        loop {
            if std::mem::take(&mut inside_line) {
                input.skip_until(b'\n').ok()?;
            }
            let mut bytes = Vec::new();
            let length = input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes);
            if length.ok().filter(|&length| length > 0)? as u64 > MAX_LINE_BYTES {
                inside_line = !bytes.ends_with(b"\n");
                return Some(Err(format!(
                    "a line longer than the limit of {} MB",
                    MAX_LINE_BYTES >> 20
                )));
            }
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                let quote = |error| printable(&format!("`{}` ({error})", printable(line, 60)), 300);
                return Some(serde_json::from_str(line).map_err(quote));
            }
        }
    })
}
