//! The matrix as a bitboard: one word a column, bit 0 on the floor.

use serde::{Deserialize, Serialize};

use super::piece::ROW_WIDTHS;
use super::{HEIGHT, Location, Piece, WIDTH};

/// Which cells are filled.
///
/// ```
/// use sparmino::rules::{Board, Location, Piece};
///
/// let mut board = Board::from_rows(&["###....###"]);
/// board.place(board.dropped(Location::spawn(Piece::I)));
/// board.remove_rows(board.full_rows());
/// assert!(board.is_empty());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub(crate) columns: [u64; WIDTH],
}

const ALL_ROWS: u64 = (1 << HEIGHT) - 1;

impl Board {
    /// Rows run top to bottom, the last on the floor; `.` is empty and anything else filled.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Self {
        let mut board = Self::default();
        for (y, row) in rows.iter().rev().take(HEIGHT).enumerate() {
            for (column, cell) in board.columns.iter_mut().zip(row.as_ref().chars()) {
                *column |= u64::from(cell != '.') << y;
            }
        }
        board
    }

    /// Walls, floor and ceiling count as solid.
    #[inline(always)]
    pub fn is_solid(&self, x: i8, y: i8) -> bool {
        match self.columns.get(x as usize) {
            Some(column) if (y as usize) < HEIGHT => column >> y & 1 == 1,
            _ => true,
        }
    }

    /// Whether all four cells are empty and inside the matrix.
    #[inline(always)]
    pub fn fits(&self, location: Location) -> bool {
        location.cells().into_iter().all(|(x, y)| !self.is_solid(x, y))
    }

    /// `location` moved by one step, if it fits there.
    pub fn stepped(&self, location: Location, dx: i8, dy: i8) -> Option<Location> {
        Some(location.moved(dx, dy)).filter(|&moved| self.fits(moved))
    }

    /// Where a piece that fits at `location` lands.
    pub fn dropped(&self, location: Location) -> Location {
        let gaps = location.cells().map(|(x, y)| {
            let below = self.columns[x as usize] & ((1 << y) - 1);
            y - bit_length(below) as i8
        });
        location.moved(0, -gaps.into_iter().min().unwrap_or(0))
    }

    /// Fills the cells of a piece that fits at `location`.
    #[inline(always)]
    pub fn place(&mut self, location: Location) {
        for (x, y) in location.cells() {
            self.columns[x as usize] |= 1 << y;
        }
    }

    /// Places a piece, and removes and gives the rows that are then full.
    pub fn lock(&mut self, location: Location) -> u64 {
        self.place(location);
        let full = self.full_rows();
        self.remove_rows(full);
        full
    }

    /// The full rows, one bit each.
    #[inline(always)]
    pub fn full_rows(&self) -> u64 {
        self.columns.iter().fold(ALL_ROWS, |rows, column| rows & column)
    }

    /// For each orientation, the rows at which the centre of a `piece` that fits fills a line.
    #[inline(always)]
    pub(crate) fn clearing_rows(&self, piece: Piece) -> [u64; 4] {
        // `more_than[n]` has the rows with more than n empty cells.
        let mut more_than = [0; 5];
        for column in self.columns {
            for gaps in (1..5).rev() {
                more_than[gaps] |= more_than[gaps - 1] & !column;
            }
            more_than[0] |= !column;
        }
        let mut clearing = [0; 4];
        for (rows, widths) in clearing.iter_mut().zip(&ROW_WIDTHS[piece as usize]) {
            for (row, &width) in widths.iter().enumerate() {
                let fillable = more_than[0] & !more_than[usize::from(width).min(4)];
                *rows |= (fillable & ALL_ROWS) << 2 >> row;
            }
        }
        clearing
    }

    /// Deletes the rows whose bits are set, and lowers those above.
    #[inline(always)]
    pub fn remove_rows(&mut self, rows: u64) {
        remove_bits(&mut self.columns, rows);
    }

    /// Pushes the stack up by rows that are filled but for `hole`. False if that passes the top.
    #[inline(always)]
    pub fn raise(&mut self, rows: u32, hole: Option<usize>) -> bool {
        let fits = self.height() + rows <= HEIGHT as u32;
        let rows = rows.min(HEIGHT as u32);
        for (x, column) in self.columns.iter_mut().enumerate() {
            let fill = if hole == Some(x) { 0 } else { (1 << rows) - 1 };
            *column = (*column << rows | fill) & ALL_ROWS;
        }
        fits
    }

    /// The rows up to the highest filled cell; 0 if there is none.
    #[inline(always)]
    pub fn height(&self) -> u32 {
        bit_length(self.columns.iter().fold(0, |rows, column| rows | column))
    }

    /// The same for one column.
    pub(crate) fn column_height(&self, x: usize) -> u32 {
        bit_length(self.columns[x])
    }

    /// The empty cells of `columns` that lie under a filled one.
    pub(crate) fn covered(&self, columns: std::ops::Range<usize>) -> u32 {
        self.columns[columns].iter().map(|&it| bit_length(it) - it.count_ones()).sum()
    }

    /// Whether the cell is one of those.
    pub(crate) fn is_covered(&self, (x, y): (i8, i8)) -> bool {
        !self.is_solid(x, y) && self.column_height(x as usize) > y as u32
    }

    /// Whether no cell is filled.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.height() == 0
    }
}

#[inline(always)]
fn bit_length(word: u64) -> u32 {
    u64::BITS - word.leading_zeros()
}

/// Deletes the bits set in `rows` from every word, closing the gaps downward.
#[inline(always)]
pub(crate) fn remove_bits<const N: usize>(words: &mut [u64; N], mut rows: u64) {
    while rows != 0 {
        let below = (1 << (bit_length(rows) - 1)) - 1;
        for word in words.iter_mut() {
            *word = *word & below | *word >> 1 & !below;
        }
        rows &= below;
    }
}
