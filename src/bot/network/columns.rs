//! One stack as bit sets, with the measures that the inputs share.

use crate::rules::WIDTH;

#[derive(Default)]
pub(super) struct Columns {
    pub filled: [u32; WIDTH],
    /// Empty cells below the top of their column.
    pub covered: [u32; WIDTH],
    pub heights: [usize; WIDTH],
}

impl Columns {
    #[inline(always)]
    pub fn set(&mut self, x: usize, filled: u32) {
        let height = bit_length(filled);
        (self.filled[x], self.heights[x]) = (filled, height);
        self.covered[x] = !filled & rows_below(height);
    }

    /// The rise from column `x` to the next, counted from `-most`, and the number of such rises.
    #[inline(always)]
    pub fn step(&self, x: usize, most: usize) -> (usize, usize) {
        ((self.heights[x + 1] + most).saturating_sub(self.heights[x]), 2 * most + 1)
    }

    #[inline(always)]
    pub fn lowest(&self) -> usize {
        self.heights.iter().fold(usize::MAX, |lowest, &height| lowest.min(height))
    }

    /// The first of the lowest columns.
    #[inline(always)]
    pub fn well(&self) -> usize {
        (0..WIDTH).fold(usize::MAX, |lowest, x| lowest.min(self.heights[x] << 4 | x)) & 15
    }

    /// The highest of `rows`, and its first covered column. With no rows these mean nothing.
    #[inline(always)]
    pub fn top_hole(&self, rows: u32) -> (usize, usize) {
        let top = bit_length(rows | 1) - 1;
        let mut columns = 1u32 << (WIDTH - 1);
        for x in 0..WIDTH {
            columns |= (self.covered[x] >> top & 1) << x;
        }
        (columns.trailing_zeros() as usize, top)
    }

    #[inline(always)]
    pub fn covered_rows(&self) -> u32 {
        self.covered.iter().fold(0, |rows, covered| rows | covered)
    }

    #[inline(always)]
    pub fn rows_with_more_gaps_than(&self) -> RowGaps {
        let mut more_than = [0; 5];
        for filled in self.filled {
            for gaps in (1..5).rev() {
                more_than[gaps] |= more_than[gaps - 1] & !filled;
            }
            more_than[0] |= !filled;
        }
        RowGaps(more_than)
    }
}

/// For zero to four, the rows that have more empty cells than that.
pub(super) struct RowGaps(pub [u32; 5]);

impl RowGaps {
    /// For one to four, the rows that have just so many.
    #[inline(always)]
    pub fn exactly(&self) -> [u32; 4] {
        std::array::from_fn(|fewer| self.0[fewer] ^ self.0[fewer + 1])
    }

    /// The empty cells of a row beyond the first, up to four.
    #[inline(always)]
    pub fn extra_in(&self, row: usize) -> usize {
        self.0[1..].iter().map(|rows| (rows >> row.min(31) & 1) as usize).sum()
    }
}

#[inline(always)]
pub(super) fn bit_length(rows: u32) -> usize {
    (u32::BITS - rows.leading_zeros()) as usize
}

#[inline(always)]
pub(super) fn rows_below(row: usize) -> u32 {
    ((1u64 << row) - 1) as u32
}

/// How many rows in a run are in `rows`, from `top` down.
#[inline(always)]
pub(super) fn run_down(rows: u32, top: usize) -> usize {
    (rows << (31 - top)).leading_ones() as usize
}
