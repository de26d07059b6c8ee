//! How a seat's keys feel.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::files::{OutOfRange, check_range};
use crate::rules::Frames;

/// How a seat's keys repeat and are buffered.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    /// How long a direction is held before it repeats.
    pub das: Frames,
    /// The time between repeats; zero slides to the wall.
    pub arr: Frames,
    /// A pause in repeating after a rotation or spawn.
    pub das_cut: Frames,
    /// Going back to a direction that is still held starts its charge again.
    pub cancel_charge: bool,
    /// The speed while soft drop is held.
    pub soft_drop: SoftDrop,
    /// How long soft drop is held before it repeats.
    pub soft_drop_delay: Frames,
    /// Soft drop acts before sideways movement.
    pub soft_drop_first: bool,
    /// Whether a rotation key turns a piece as it spawns.
    pub initial_rotation: Buffering,
    /// Whether the hold key swaps a piece as it spawns.
    pub initial_hold: Buffering,
    /// How long hard drop is ignored after a piece locked by itself.
    pub drop_guard: Frames,
}

/// How fast soft drop lowers a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SoftDrop {
    /// So many times gravity, or times the rules' base speed if gravity is slower.
    Times(u8),
    /// One row in this time, unless gravity is faster.
    RowEvery(Frames),
    /// To the floor at once, without locking.
    Instant,
}

/// Whether a key acts on a piece as it spawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Buffering {
    /// Never.
    Off,
    /// If it is down at that moment.
    Hold,
    /// If it was pressed while waiting for the piece.
    Tap,
}

impl Handling {
    /// TETR.IO's: DAS 10 frames, ARR 2, and soft drop at six times gravity.
    pub const TETRIO: Self = Self {
        das: Frames::whole(10),
        arr: Frames::whole(2),
        das_cut: Frames::ZERO,
        cancel_charge: false,
        soft_drop: SoftDrop::Times(6),
        soft_drop_delay: Frames::ZERO,
        soft_drop_first: true,
        initial_rotation: Buffering::Tap,
        initial_hold: Buffering::Tap,
        drop_guard: Frames::whole(7),
    };
    /// Jstris's: DAS 133 ms, ARR 10 ms, and soft drop at two rows a frame.
    pub const JSTRIS: Self = Self {
        das: Frames::from_millis(133),
        arr: Frames::from_millis(10),
        soft_drop: SoftDrop::RowEvery(Frames::from_thousandths(500)),
        ..Self::MISAMINO
    };
    /// MisaMino's: DAS 8 frames, ARR 0, and soft drop at a row a frame.
    pub const MISAMINO: Self = Self {
        das: Frames::whole(8),
        arr: Frames::ZERO,
        soft_drop: SoftDrop::RowEvery(Frames::whole(1)),
        soft_drop_first: false,
        initial_rotation: Buffering::Off,
        initial_hold: Buffering::Off,
        ..Self::TETRIO
    };
    /// Near Puyo Puyo Tetris's: DAS 11 frames, ARR 2, and soft drop at a row in two frames.
    pub const PUYO_PUYO: Self = Self {
        das: Frames::whole(11),
        arr: Frames::whole(2),
        soft_drop: SoftDrop::RowEvery(Frames::whole(2)),
        ..Self::MISAMINO
    };
    /// A press moves one cell, and nothing repeats, is buffered or is ignored.
    pub const BOT: Self = Self {
        das: Frames::MAX,
        soft_drop_delay: Frames::MAX,
        drop_guard: Frames::ZERO,
        ..Self::MISAMINO
    };

    pub(crate) fn validate(&self) -> Result<(), OutOfRange> {
        match self.soft_drop {
            SoftDrop::Times(factor) => check_range("soft_drop", factor, 1..=40),
            SoftDrop::RowEvery(_) | SoftDrop::Instant => Ok(()),
        }
    }
}

impl Default for Handling {
    /// TETR.IO's sideways feel, with a soft drop quick enough for spins at any gravity.
    fn default() -> Self {
        Self { soft_drop: Self::MISAMINO.soft_drop, soft_drop_first: false, ..Self::TETRIO }
    }
}
