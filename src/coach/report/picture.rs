//! One board at one moment, small enough to keep.

use serde::{Deserialize, Serialize};

use crate::coach::Turn;
use crate::files::OutOfRange;
use crate::sim::{Matrix, StartPosition};

/// The board as a turn began.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picture {
    /// Counted from 1.
    pub piece: u32,
    pub tick: u32,
    /// As [`Matrix::to_rows`] gives them.
    pub rows: Vec<String>,
    /// The lines of garbage on the way.
    pub incoming: u32,
    /// The cells spoken of.
    pub cells: Vec<(i8, i8)>,
}

impl Picture {
    pub(super) fn of(turn: &Turn, cells: &[(i8, i8)]) -> Self {
        Self {
            piece: turn.number(),
            tick: turn.tick,
            rows: turn.situation.matrix.to_rows(),
            incoming: turn.situation.queued(),
            cells: cells.to_vec(),
        }
    }

    pub fn matrix(&self) -> Matrix {
        Matrix::from_rows(&self.rows)
    }

    pub(super) fn validate(&self) -> Result<(), OutOfRange> {
        StartPosition { rows: self.rows.clone(), ..StartPosition::default() }.validate()
    }
}
