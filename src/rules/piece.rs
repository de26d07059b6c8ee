//! The seven pieces, and where one is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Spin;

/// A tetromino. Shapes are described as they spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Piece {
    /// Four in a row.
    I,
    /// The square.
    O,
    /// Three in a row, and one above the middle.
    T,
    /// Three in a row, and one above the right end.
    L,
    /// Three in a row, and one above the left end.
    J,
    /// Two pairs, the upper one to the right.
    S,
    /// Two pairs, the upper one to the left.
    Z,
}

impl Piece {
    /// In the order declared, so `piece as usize` indexes it.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::L, Self::J, Self::S, Self::Z];

    /// In upper case.
    pub fn letter(self) -> char {
        b"IOTLJSZ"[self as usize] as char
    }

    /// Takes either case; `None` unless it is one of `IOTLJSZ`.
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

    /// The piece that it looks like in a mirror.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::L => Self::J,
            Self::J => Self::L,
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::I | Self::O | Self::T => self,
        }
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PieceSet(u8);

impl PieceSet {
    /// All seven, as in a new bag.
    pub const FULL: Self = Self(0x7f);

    /// Whether `piece` is in the set.
    pub fn contains(self, piece: Piece) -> bool {
        self.0 >> piece as u8 & 1 == 1
    }

    /// In the order of [`Piece::ALL`].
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

/// Which way a piece faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    /// As it spawns.
    North,
    /// A quarter turn clockwise from the spawn.
    East,
    /// A half turn from the spawn.
    South,
    /// A quarter turn anticlockwise from the spawn.
    West,
}

impl Orientation {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// A piece on the matrix, given by its SRS rotation centre: x from the left, y from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Location {
    /// Written as `type`, as in the Tetris Bot Protocol.
    #[serde(rename = "type")]
    pub piece: Piece,
    /// Which way it faces.
    pub orientation: Orientation,
    /// The centre's column, 0 at the left wall.
    pub x: i8,
    /// The centre's row, 0 on the floor.
    pub y: i8,
}

impl Location {
    /// Facing north at (4, 20). [`Ruleset::spawn`](super::Ruleset::spawn) may be higher.
    #[inline(always)]
    pub const fn spawn(piece: Piece) -> Self {
        Self { piece, orientation: Orientation::North, x: 4, y: 20 }
    }

    /// The four cells as `(x, y)`, which may lie outside the matrix.
    #[inline(always)]
    pub fn cells(self) -> [(i8, i8); 4] {
        let mut cells = self.piece.cells(self.orientation);
        for (x, y) in &mut cells {
            (*x, *y) = (x.wrapping_add(self.x), y.wrapping_add(self.y));
        }
        cells
    }

    /// Moved right by `dx` and up by `dy`, whether or not it fits there.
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
    /// On the board as it is before any rows clear.
    pub location: Location,
    /// What locking there scores, even if nothing clears.
    pub spin: Spin,
}

impl Placement {
    /// With its location made [canonical](Location::canonical), and the same spin.
    #[must_use]
    pub fn canonical(self) -> Self {
        Self { location: self.location.canonical(), ..self }
    }
}
