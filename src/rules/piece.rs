//! The seven pieces, and where one is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Spin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Piece {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

impl Piece {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::L, Self::J, Self::S, Self::Z];

    pub fn letter(self) -> char {
        b"IOTLJSZ"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// Reads pieces written as letters, such as `TIO`.
    pub fn parse_queue(letters: &str) -> Result<Vec<Self>, String> {
        let read = |(index, letter): (usize, char)| {
            Self::from_letter(letter).ok_or_else(|| {
                format!("{letter:?} at place {} is not one of I O T L J S Z", index + 1)
            })
        };
        letters.chars().enumerate().map(read).collect()
    }

    /// The four cells, relative to the rotation centre.
    #[inline(always)]
    pub const fn cells(self, orientation: Orientation) -> [(i8, i8); 4] {
        CELLS[self as usize][orientation as usize]
    }

    /// Plays this piece out of `queue`, whose first is the current one, through `hold` if need be.
    /// False, with nothing changed, if it is out of reach.
    pub(crate) fn take_from(self, queue: &mut Vec<Self>, hold: &mut Option<Self>) -> bool {
        let current = queue.first().copied();
        let (used, held) = match *hold {
            held if current == Some(self) => (1, held),
            Some(held) if held == self => (queue.len().min(1), current),
            None if queue.get(1) == Some(&self) => (2, current),
            _ => return false,
        };
        queue.drain(..used);
        *hold = held;
        true
    }

    /// The first orientation with the same outline, and how far the centre moves to cover the
    /// same cells in it.
    #[inline(always)]
    pub(crate) const fn canonical(self, orientation: Orientation) -> (Orientation, i8, i8) {
        use Orientation::{East, North, South, West};
        match (self, orientation) {
            (Self::O, East) | (Self::S | Self::Z, South) => (North, 0, -1),
            (Self::O, South) => (North, -1, -1),
            (Self::O, West) | (Self::I, South) => (North, -1, 0),
            (Self::I, West) => (East, 0, 1),
            (Self::S | Self::Z, West) => (East, -1, 0),
            _ => (orientation, 0, 0),
        }
    }
}

const CELLS: [[[(i8, i8); 4]; 4]; 7] = {
    let north: [[(i8, i8); 4]; 7] = [
        [(-1, 0), (0, 0), (1, 0), (2, 0)],
        [(0, 0), (1, 0), (0, 1), (1, 1)],
        [(-1, 0), (0, 0), (1, 0), (0, 1)],
        [(-1, 0), (0, 0), (1, 0), (1, 1)],
        [(-1, 0), (0, 0), (1, 0), (-1, 1)],
        [(-1, 0), (0, 0), (0, 1), (1, 1)],
        [(-1, 1), (0, 1), (0, 0), (1, 0)],
    ];
    let mut table = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let (piece, cell) = (index / 4, index % 4);
        let (x, y) = north[piece][cell];
        table[piece][0][cell] = (x, y);
        table[piece][1][cell] = (y, -x);
        table[piece][2][cell] = (-x, -y);
        table[piece][3][cell] = (-y, x);
        index += 1;
    }
    table
};

/// For each piece and orientation, its cells in each row from two below the centre to two above.
pub(super) const ROW_WIDTHS: [[[u8; 5]; 4]; 7] = {
    let mut table = [[[0; 5]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (piece, orientation) = (index / 16, index / 4 % 4);
        table[piece][orientation][(CELLS[piece][orientation][index % 4].1 + 2) as usize] += 1;
        index += 1;
    }
    table
};

/// An unordered set of pieces, such as what is left in a bag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PieceSet(u8);

impl PieceSet {
    pub const FULL: Self = Self(0x7f);

    pub fn contains(self, piece: Piece) -> bool {
        self.0 >> piece as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        Piece::ALL.into_iter().filter(move |&piece| self.contains(piece))
    }

    /// The bag after `piece` is dealt from it; an emptied bag refills.
    #[must_use]
    pub fn after_dealing(self, piece: Piece) -> Self {
        match self.0 & !(1 << piece as u8) {
            0 => Self::FULL,
            rest => Self(rest),
        }
    }
}

impl FromIterator<Piece> for PieceSet {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self(pieces.into_iter().fold(0, |set, piece| set | 1 << piece as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    North,
    East,
    South,
    West,
}

impl Orientation {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// A piece on the matrix, given by its SRS rotation centre: x from the left, y from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub piece: Piece,
    pub orientation: Orientation,
    pub x: i8,
    pub y: i8,
}

impl Location {
    #[inline(always)]
    pub const fn spawn(piece: Piece) -> Self {
        Self { piece, orientation: Orientation::North, x: 4, y: 20 }
    }

    #[inline(always)]
    pub fn cells(self) -> [(i8, i8); 4] {
        let mut cells = self.piece.cells(self.orientation);
        for (x, y) in &mut cells {
            (*x, *y) = (x.wrapping_add(self.x), y.wrapping_add(self.y));
        }
        cells
    }

    #[must_use]
    #[inline(always)]
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x.wrapping_add(dx), y: self.y.wrapping_add(dy), ..self }
    }

    /// The one name shared by all locations that cover these cells.
    #[must_use]
    pub fn canonical(self) -> Self {
        let (orientation, dx, dy) = self.piece.canonical(self.orientation);
        Self { orientation, ..self.moved(dx, dy) }
    }

    /// The row of the lowest cell.
    #[inline(always)]
    pub fn bottom(self) -> i8 {
        self.cells().into_iter().fold(i8::MAX, |lowest, (_, y)| lowest.min(y))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let facing = ["north", "east", "south", "west"][self.orientation as usize];
        write!(f, "{} {facing} at x={} y={}", self.piece.letter(), self.x, self.y)
    }
}

/// Where a piece locks, and whether it got there by a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Placement {
    pub location: Location,
    pub spin: Spin,
}

impl Placement {
    #[must_use]
    pub fn canonical(self) -> Self {
        Self { location: self.location.canonical(), ..self }
    }
}
