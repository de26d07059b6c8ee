//! What a match reports as it runs.

use serde::{Deserialize, Serialize};

use crate::rules::{Attack, Chain, Clear, Location, Placement, Spin};
use crate::words::t;

/// Something that happened during a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The seat that it happened to, 0 or 1.
    pub seat: usize,
    /// What happened.
    pub kind: EventKind,
}

/// What can happen to a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// A piece appeared, from the queue or from hold.
    Spawned,
    /// The piece moved sideways by one column or more.
    Shifted,
    /// The piece moved down faster than gravity, without locking.
    SoftDropped,
    /// The spin is what locking here would score.
    Rotated(Location, Spin),
    /// A piece went into hold.
    Held,
    /// Followed by `Locked` in the same step.
    HardDropped {
        /// Where the piece was at the press.
        from: Location,
        /// Where it landed, which may be the same place.
        to: Location,
    },
    /// A piece locked, by hard drop or by itself.
    Locked(Lock),
    /// The seat's attack removed so many of the lines coming its way.
    Cancelled(u32),
    /// One attack joined the seat's queue.
    GarbageQueued(u32),
    /// So many rows entered the matrix.
    GarbageRose(u32),
    /// Reported as the match ends.
    Lost(Loss),
}

/// A piece that locked, and all that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Where it locked, before any rows cleared.
    pub placement: Placement,
    /// The rows that it cleared, one bit each.
    pub rows: u64,
    /// Has no lines if nothing cleared.
    pub clear: Clear,
    /// Before countering.
    pub attack: Attack,
    /// The chain with this piece counted.
    pub chain: Chain,
    /// Presses beyond the fewest that reach the placement; none for tucks and spins.
    pub finesse_faults: u32,
}

/// Why a seat lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    /// A new piece had no room to appear.
    BlockOut,
    /// A piece locked wholly above the visible rows.
    LockOut,
    /// Garbage pushed the stack or the piece past the top.
    PushedOut,
    /// The queued garbage reached the rules' limit.
    Flooded,
    /// The seat gave up.
    Forfeit,
}

impl Loss {
    /// A lower-case phrase, such as "pushed out by garbage".
    pub fn description(self) -> &'static str {
        t!(match self {
            Self::BlockOut => "loss-block-out",
            Self::LockOut => "loss-lock-out",
            Self::PushedOut => "loss-pushed-out",
            Self::Flooded => "loss-flooded",
            Self::Forfeit => "loss-forfeit",
        })
    }
}

/// How a match ended: how each seat lost, if it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// By seat; `None` for one that survived or was empty.
    pub losses: [Option<Loss>; 2],
    /// `None` after a draw, and in a match with one seat.
    pub winner: Option<usize>,
}
