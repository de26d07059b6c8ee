//! A board that knows which of its rows are garbage, and what clearing them counts as.

use serde::{Deserialize, Serialize};

use super::board::remove_bits;
use super::{Board, Clear, HEIGHT, Spin};

/// A board that knows which of its rows are garbage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    /// Every filled cell, garbage included.
    pub board: Board,
    /// One bit for each row that came as garbage.
    pub garbage_rows: u64,
}

impl Stack {
    /// Removes `rows`, which a piece that arrived by `spin` has just filled.
    #[inline(always)]
    pub(crate) fn clear(&mut self, rows: u64, spin: Spin) -> Clear {
        if rows == 0 {
            return Clear { spin, ..Clear::default() };
        }
        let garbage_rows = (rows & self.garbage_rows).count_ones() as u8;
        self.board.remove_rows(rows);
        remove_bits(std::array::from_mut(&mut self.garbage_rows), rows);
        Clear { lines: rows.count_ones() as u8, spin, perfect: self.board.is_empty(), garbage_rows }
    }

    /// Adds garbage rows underneath. False if the stack is pushed past the top.
    #[inline(always)]
    pub(crate) fn raise(&mut self, rows: u32, hole: Option<usize>) -> bool {
        let shift = rows.min(HEIGHT as u32);
        self.garbage_rows = !(!self.garbage_rows << shift) & ((1 << HEIGHT) - 1);
        self.board.raise(rows, hole)
    }
}
