//! Everything that can reach a match from outside.

use serde::{Deserialize, Serialize};

use super::{Cue, Handling, Pace};
use crate::files::{OutOfRange, check_range};
use crate::rules::{HEIGHT, Turn, WIDTH};
use crate::words::t;

/// A control of the game, whatever it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Key {
    /// Moves a column left, and repeats while held.
    Left,
    /// Moves a column right, and repeats while held.
    Right,
    /// Lowers the piece as [`Handling::soft_drop`] says.
    SoftDrop,
    /// Drops to the floor and locks.
    HardDrop,
    /// A quarter turn clockwise.
    TurnRight,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// A half turn, where the rules have one.
    TurnHalf,
    /// Swaps the piece with the held one, or with the next if hold is empty.
    Hold,
    /// Drops to the floor without locking.
    FloorDrop,
}

impl Key {
    /// In the order declared.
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

    /// The name shown to players, such as "Rotate right".
    pub fn label(self) -> &'static str {
        t!(match self {
            Self::Left => "action-left",
            Self::Right => "action-right",
            Self::SoftDrop => "action-soft-drop",
            Self::HardDrop => "action-hard-drop",
            Self::TurnRight => "action-turn-right",
            Self::TurnLeft => "action-turn-left",
            Self::TurnHalf => "action-turn-half",
            Self::Hold => "action-hold",
            Self::FloorDrop => "action-floor-drop",
        })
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

/// Something done to a seat, which a replay records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Ignored if the key is already down.
    Press(Key),
    /// Lets a key up, so that it can be pressed again.
    Release(Key),
    /// Queues one attack of so many lines against the seat.
    Garbage(u16),
    /// Replaces the seat's handling.
    Handling(Handling),
    /// Changes the pace of the whole match.
    Pace(Pace),
    /// The seat gives up, and loses.
    Forfeit,
    /// News for a seat that runs on its own.
    Cue(Cue),
}

impl Command {
    pub(crate) fn validate(&self) -> Result<(), OutOfRange> {
        match self {
            Self::Garbage(lines) => check_range("Garbage", *lines, 1..=u16::MAX),
            Self::Handling(handling) => handling.validate(),
            Self::Pace(pace) => pace.validate(),
            Self::Cue(Cue::Hole { column, rows }) => {
                check_range("column", *column, 0..=WIDTH as u8 - 1)?;
                check_range("rows", *rows, 1..=HEIGHT as u8)
            }
            Self::Press(_) | Self::Release(_) | Self::Forfeit | Self::Cue(_) => Ok(()),
        }
    }
}

/// A command for seat 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    /// 0 or 1.
    pub seat: usize,
    /// Acts after the seat's earlier commands of the same tick.
    pub command: Command,
}

impl Input {
    /// A press and its release.
    pub fn tap(seat: usize, key: Key) -> [Self; 2] {
        [Command::Press(key), Command::Release(key)].map(|command| Self { seat, command })
    }
}
