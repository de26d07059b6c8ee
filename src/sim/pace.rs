//! When each seat may play.

use serde::{Deserialize, Serialize};

use crate::files::{OutOfRange, check_range};
use crate::rules::Frames;

/// When each seat may play. By default nobody waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// Which seat waits for which.
    pub order: Order,
    /// The pieces that make up each seat's turn.
    pub pieces: [u8; 2],
    /// The least time from the start of one of a seat's pieces to the start of the next.
    pub interval: [Frames; 2],
}

/// How the seats' turns depend on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Nobody waits.
    Free,
    /// The other seat plays a turn after each of this seat's, which never waits.
    Follow(usize),
    /// Strictly alternating turns, seat 0 first.
    Turns,
    /// Both seats start each turn together.
    Lockstep,
    /// Only this seat plays.
    Only(usize),
}

impl Default for Pace {
    fn default() -> Self {
        Self { order: Order::Free, pieces: [1; 2], interval: [Frames::ZERO; 2] }
    }
}

impl Pace {
    /// The longest turn; the shortest is one piece.
    pub const MAX_PIECES: u8 = 100;

    pub(crate) fn validate(&self) -> Result<(), OutOfRange> {
        if let Order::Follow(seat) | Order::Only(seat) = self.order {
            check_range("order", seat, 0..=1)?;
        }
        self.pieces
            .iter()
            .try_for_each(|&pieces| check_range("pieces", pieces, 1..=Self::MAX_PIECES))
    }
}
