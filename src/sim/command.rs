//! Everything that can reach a match from outside.

use serde::{Deserialize, Serialize};

use super::{Handling, Pace};
use crate::files::{OutOfRange, check_range};
use crate::rules::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Key {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnRight,
    TurnLeft,
    TurnHalf,
    Hold,
    /// Drops to the floor without locking.
    FloorDrop,
}

impl Key {
    pub const ALL: [Self; 9] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::TurnRight,
        Self::TurnLeft,
        Self::TurnHalf,
        Self::Hold,
        Self::FloorDrop,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Left => "Left",
            Self::Right => "Right",
            Self::SoftDrop => "Soft drop",
            Self::HardDrop => "Hard drop",
            Self::TurnRight => "Rotate right",
            Self::TurnLeft => "Rotate left",
            Self::TurnHalf => "Rotate 180",
            Self::Hold => "Hold",
            Self::FloorDrop => "Drop to floor",
        }
    }

    pub(crate) fn turn(self) -> Option<Turn> {
        match self {
            Self::TurnRight => Some(Turn::Right),
            Self::TurnLeft => Some(Turn::Left),
            Self::TurnHalf => Some(Turn::Half),
            _ => None,
        }
    }

    pub(crate) fn direction(self) -> Option<i8> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Press(Key),
    Release(Key),
    /// Queues one attack of so many lines against the seat.
    Garbage(u16),
    Handling(Handling),
    /// Changes the pace of the whole match.
    Pace(Pace),
    Forfeit,
}

impl Command {
    pub(crate) fn validate(&self) -> Result<(), OutOfRange> {
        match self {
            Self::Garbage(lines) => check_range("Garbage", *lines, 1..=u16::MAX),
            Self::Handling(handling) => handling.validate(),
            Self::Pace(pace) => pace.validate(),
            Self::Press(_) | Self::Release(_) | Self::Forfeit => Ok(()),
        }
    }
}

/// A command for seat 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub seat: usize,
    pub command: Command,
}

impl Input {
    /// A press and its release.
    pub fn tap(seat: usize, key: Key) -> [Self; 2] {
        [Command::Press(key), Command::Release(key)].map(|command| Self { seat, command })
    }
}
