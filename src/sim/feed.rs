//! What a seat that runs on its own is given, as in a match played across a network.
//!
//! Such a seat hears nothing from the other. Its attacks, holes and end are given to it as cues,
//! so its inputs play the same with or without the other seat.

use serde::{Deserialize, Serialize};

use super::Loss;
use crate::files::{OutOfRange, check_range};
use crate::rules::{Piece, PieceSet};

/// What a seat that runs on its own is given at the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Feed {
    /// Whole bags, as letters. The seat's own follow them.
    pub pieces: String,
    /// A press acts once, and cues do all that time would: repeats, falling and the lock delay.
    pub guided: bool,
}

impl Feed {
    /// The most letters in `pieces`.
    pub const MAX_PIECES: usize = 70_000;

    pub(super) fn validate(&self) -> Result<(), OutOfRange> {
        check_range("pieces", self.pieces.len(), 0..=Self::MAX_PIECES)?;
        let pieces = Piece::parse_queue(&self.pieces)
            .map_err(|cause| OutOfRange::because("pieces", cause))?;
        let is_whole = |bag: &[Piece]| bag.iter().copied().collect::<PieceSet>() == PieceSet::FULL;
        match pieces.chunks(Piece::ALL.len()).position(|bag| !is_whole(bag)) {
            Some(bag) => {
                Err(OutOfRange::because("pieces", format!("bag {} is not whole", bag + 1)))
            }
            None => Ok(()),
        }
    }
}

/// What a seat that runs on its own is told. Any other seat ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    /// A guided piece moves a column left.
    Left,
    /// A column right.
    Right,
    /// A row down.
    Down,
    /// Down as far as it goes.
    Floor,
    /// It locks, if it is resting.
    Lock,
    /// An attack arrives, and cancels against those of this seat's that crossed it in flight.
    Attack {
        /// As it was sent.
        lines: u16,
        /// How many of this seat's attacks its sender had heard of.
        heard: u32,
        /// The ticks after which it may rise.
        wait: u32,
    },
    /// The hole of the next rows to rise.
    Hole {
        /// From 0 at the left.
        column: u8,
        /// How many have it.
        rows: u8,
    },
    /// The seat's stream ends, and with the last seat's the match. A seat that topped out keeps
    /// its own reason for losing.
    Finish(Option<Loss>),
    /// From here on the seat is an ordinary one.
    Rejoin,
    /// The seat that this one follows has played a turn.
    Turn,
}
