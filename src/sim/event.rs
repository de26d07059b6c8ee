//! What a match reports as it runs.

use serde::{Deserialize, Serialize};

use crate::rules::{Attack, Chain, Clear, Location, Placement, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub seat: usize,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Spawned,
    Shifted,
    SoftDropped,
    /// The spin is what locking here would score.
    Rotated(Location, Spin),
    Held,
    HardDropped {
        from: Location,
        to: Location,
    },
    Locked(Lock),
    /// The seat's attack removed so many of the lines coming its way.
    Cancelled(u32),
    /// One attack joined the seat's queue.
    GarbageQueued(u32),
    GarbageRose(u32),
    Lost(Loss),
}

/// A piece that locked, and all that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub placement: Placement,
    /// The rows that it cleared, one bit each.
    pub rows: u64,
    pub clear: Clear,
    pub attack: Attack,
    /// The chain with this piece counted.
    pub chain: Chain,
    pub finesse_faults: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    BlockOut,
    LockOut,
    PushedOut,
    Flooded,
    Forfeit,
}

impl Loss {
    pub fn description(self) -> &'static str {
        match self {
            Self::BlockOut => "no room for the next piece",
            Self::LockOut => "a piece locked above the matrix",
            Self::PushedOut => "pushed out by garbage",
            Self::Flooded => "too much garbage queued",
            Self::Forfeit => "gave up",
        }
    }
}

/// How a match ended: how each seat lost, if it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub losses: [Option<Loss>; 2],
    /// `None` after a draw, and in a match with one seat.
    pub winner: Option<usize>,
}
