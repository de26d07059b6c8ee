//! Rotation: SRS, SRS+ and the half turn.

use serde::{Deserialize, Serialize};

use super::spin::Spins;
use super::{Board, Location, Orientation, Piece};

/// The kick tables for quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kicks {
    /// The guideline's Super Rotation System.
    Srs,
    /// SRS with symmetric kicks for the I piece.
    SrsPlus,
}

/// Whether a piece may turn by 180 degrees, and with which kicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HalfTurn {
    /// The turn always fails.
    Off,
    /// Only in place.
    NoKicks,
    /// In place, or by the first of the five kicks.
    OneKick,
    /// Five kicks; one for the I piece.
    AllKicks,
}

/// One rotation of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter turn clockwise.
    Right,
    /// A quarter turn anticlockwise.
    Left,
    /// 180 degrees.
    Half,
}

impl Turn {
    /// In the order declared.
    pub const ALL: [Self; 3] = [Self::Right, Self::Left, Self::Half];

    /// The orientation after this turn.
    #[inline(always)]
    pub const fn applied_to(self, from: Orientation) -> Orientation {
        Orientation::ALL[(from as usize + [1, 3, 2][self as usize]) % 4]
    }
}

type Offset = (i8, i8);

// Tables move the bounding box and leave out the (0, 0) that is tried first.
// Rows are the starting orientation; quarter turns list right, then left.
const COMMON: [[[Offset; 4]; 2]; 4] = [
    [[(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(1, 0), (1, 1), (0, -2), (1, -2)]],
    [[(1, 0), (1, -1), (0, 2), (1, 2)], [(1, 0), (1, -1), (0, 2), (1, 2)]],
    [[(1, 0), (1, 1), (0, -2), (1, -2)], [(-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [[(-1, 0), (-1, -1), (0, 2), (-1, 2)], [(-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];
const I_SRS: [[[Offset; 4]; 2]; 4] = [
    [[(-2, 0), (1, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]],
];
const I_SRS_PLUS: [[[Offset; 4]; 2]; 4] = [
    [[(1, 0), (-2, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(1, 0), (-2, 0), (1, 2), (-2, -1)]],
];
const HALF: [[Offset; 5]; 4] = [
    [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// Where the rotation centre sits in a bounding box that stays put. It wanders for I and O.
fn centre_in_box(piece: Piece, orientation: Orientation) -> Offset {
    match piece {
        Piece::I => [(0, 0), (1, 0), (1, -1), (0, -1)][orientation as usize],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)][orientation as usize],
        _ => (0, 0),
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tests {
    offsets: [Offset; 6],
    count: u8,
}

/// The moves of the rotation centre that each turn tries, in order.
#[derive(Clone, Debug)]
pub struct RotationSystem {
    pub(super) tests: [[[Tests; 3]; 4]; 7],
    /// What a turn counts as.
    pub(crate) spins: Spins,
}

impl RotationSystem {
    /// Works out the tests for every piece, orientation and turn.
    pub(super) fn new(kicks: Kicks, half_turn: HalfTurn, spins: Spins) -> Self {
        let tests = |piece: Piece, from: Orientation, turn: Turn| {
            let row = from as usize;
            let kicked: &[Offset] = match (turn, piece, half_turn) {
                (Turn::Half, _, HalfTurn::Off) => return Tests::default(),
                (_, Piece::O, _) | (Turn::Half, _, HalfTurn::NoKicks) => &[],
                (Turn::Half, Piece::I, _) | (Turn::Half, _, HalfTurn::OneKick) => &HALF[row][..1],
                (Turn::Half, ..) => &HALF[row],
                (_, Piece::I, _) if kicks == Kicks::Srs => &I_SRS[row][turn as usize],
                (_, Piece::I, _) => &I_SRS_PLUS[row][turn as usize],
                _ => &COMMON[row][turn as usize],
            };
            let (old, new) =
                (centre_in_box(piece, from), centre_in_box(piece, turn.applied_to(from)));
            let mut offsets = [(new.0 - old.0, new.1 - old.1); 6];
            for (offset, kick) in offsets[1..].iter_mut().zip(kicked) {
                *offset = (offset.0 + kick.0, offset.1 + kick.1);
            }
            Tests { offsets, count: kicked.len() as u8 + 1 }
        };
        Self {
            tests: Piece::ALL.map(|piece| {
                Orientation::ALL.map(|from| Turn::ALL.map(|turn| tests(piece, from, turn)))
            }),
            spins,
        }
    }

    #[inline(always)]
    pub(crate) fn tests(&self, piece: Piece, from: Orientation, turn: Turn) -> &[Offset] {
        let tests = &self.tests[piece as usize][from as usize][turn as usize];
        &tests.offsets[..usize::from(tests.count)]
    }

    /// The turned piece and the index of the test that fitted, 0 meaning no kick.
    pub fn rotate(&self, board: &Board, from: Location, turn: Turn) -> Option<(Location, usize)> {
        let turned = Location { orientation: turn.applied_to(from.orientation), ..from };
        let mut tests = self.tests(from.piece, from.orientation, turn).iter().enumerate();
        tests.find_map(|(test, &(dx, dy))| Some((board.stepped(turned, dx, dy)?, test)))
    }
}
