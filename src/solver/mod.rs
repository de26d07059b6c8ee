//! The exact perfect-clear solver.
//!
//! It plays the queue forward, the most compact boards first, and enters only those whose gaps the
//! remaining pieces could tile. The rules' own move generation decides every tuck and spin.

mod chance;
mod gaps;
mod hand;
mod memo;
mod moves;
mod search;
mod tiling;

use std::sync::atomic::{AtomicBool, Ordering};

pub use chance::{Chance, Orders};
pub use search::Solver;

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Piece, Placement, WIDTH};

/// The most rows that a clear may take.
pub const MAX_ROWS: u32 = 6;

/// A board, and the pieces that are known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub board: Board,
    pub hold: Option<Piece>,
    /// The current piece first.
    pub queue: Vec<Piece>,
    /// Whether hold has been used for the current piece.
    pub hold_spent: bool,
}

impl Task {
    pub fn new(board: Board, hold: Option<Piece>, queue: &[Piece]) -> Self {
        Self { board, hold, queue: queue.to_vec(), hold_spent: false }
    }

    /// The one piece that can be played, once hold is spent.
    fn forced(&self) -> Option<Piece> {
        self.queue.first().copied().filter(|_| self.hold_spent)
    }

    /// With the piece locked and its lines cleared. `None` if hold cannot reach that piece.
    pub fn after(&self, placement: Placement) -> Option<Self> {
        let mut next = Self { hold_spent: false, ..self.clone() };
        next.board.lock(placement.location);
        placement.location.piece.take_from(&mut next.queue, &mut next.hold).then_some(next)
    }
}

/// Each number of rows, up to `most`, that whole pieces could fill, and how many pieces that takes.
pub fn clear_sizes(board: &Board, most: u32) -> impl Iterator<Item = (u32, usize)> + use<> {
    let filled: u32 = board.columns.iter().map(|column| column.count_ones()).sum();
    let gaps = move |rows| (rows, rows * WIDTH as u32 - filled);
    (board.height().max(1)..=most.min(MAX_ROWS))
        .map(gaps)
        .filter(|&(_, gaps)| gaps > 0 && gaps.is_multiple_of(4))
        .map(|(rows, gaps)| (rows, gaps as usize / 4))
}

/// What a search may still spend. A step is one board looked at, the same on every machine.
pub struct Effort<'a> {
    pub steps_left: u64,
    stop: &'a AtomicBool,
}

/// The effort ran out, or the search was told to stop, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl<'a> Effort<'a> {
    pub fn steps(steps: u64) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { steps_left: steps, stop: &NEVER }
    }

    pub fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    pub fn until(stop: &'a AtomicBool) -> Self {
        Self { steps_left: u64::MAX, stop }
    }

    #[inline]
    pub(crate) fn spend(&mut self) -> Result<(), Stopped> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Stopped)?;
        if self.stop.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
