//! A seat's matrix: the bitboard that the rules use, and the blocks that are drawn.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Board, Clear, HEIGHT, Location, Piece, Spin, Stack, WIDTH};

/// A filled cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    /// `None` is garbage.
    pub piece: Option<Piece>,
    /// The sides on which the same piece goes on.
    pub links: u8,
}

impl Block {
    /// The bit of `links` for the cell at `x - 1`.
    pub const LEFT: u8 = 1;
    /// The bit of `links` for the cell at `x + 1`.
    pub const RIGHT: u8 = 2;
    /// The bit of `links` for the cell at `y - 1`.
    pub const DOWN: u8 = 4;
    /// The bit of `links` for the cell at `y + 1`.
    pub const UP: u8 = 8;

    /// The blocks of a piece, with their cells.
    pub fn of(location: Location) -> [((i8, i8), Self); 4] {
        Self::joined(location.piece, location.cells())
    }

    /// The same for a piece whose cells may lie apart.
    pub(crate) fn joined(piece: Piece, cells: [(i8, i8); 4]) -> [((i8, i8), Self); 4] {
        let sides =
            [(-1, 0, Self::LEFT), (1, 0, Self::RIGHT), (0, -1, Self::DOWN), (0, 1, Self::UP)];
        cells.map(|(x, y)| {
            let joined = sides.iter().filter(|(dx, dy, _)| cells.contains(&(x + dx, y + dy)));
            let links = joined.map(|&(.., side)| side).sum();
            ((x, y), Self { piece: Some(piece), links })
        })
    }
}

type Row = [Option<Block>; WIDTH];

/// A seat's locked cells, both as a bitboard and as blocks to draw.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matrix {
    stack: Stack,
    #[serde(with = "serde_big_array::BigArray")]
    rows: [Row; HEIGHT],
}

impl Matrix {
    /// Reads rows as `StartPosition` gives them.
    pub fn from_rows(text: &[String]) -> Self {
        let mut matrix = Self {
            stack: Stack { board: Board::from_rows(text), garbage_rows: 0 },
            rows: [[None; WIDTH]; HEIGHT],
        };
        for ((y, row), letters) in matrix.rows.iter_mut().enumerate().zip(text.iter().rev()) {
            for (cell, letter) in row.iter_mut().zip(letters.chars()) {
                *cell =
                    (letter != '.').then(|| Block { piece: Piece::from_letter(letter), links: 0 });
            }
            link_across(row);
            matrix.stack.garbage_rows |= u64::from(letters.contains('G')) << y;
        }
        (0..HEIGHT)
            .for_each(|y| matrix.rows[y..].first_chunk_mut().into_iter().for_each(link_upward));
        matrix
    }

    /// The rows up to the top of the stack, as `from_rows` reads them.
    pub fn to_rows(&self) -> Vec<String> {
        let letter =
            |cell: &Option<Block>| cell.map_or('.', |block| block.piece.map_or('G', Piece::letter));
        let used = &self.rows[..self.board().height() as usize];
        used.iter().rev().map(|row| row.iter().map(letter).collect()).collect()
    }

    /// Which cells are filled, without their colours.
    pub fn board(&self) -> &Board {
        &self.stack.board
    }

    /// The board, and which of its rows are garbage.
    pub fn stack(&self) -> Stack {
        self.stack
    }

    /// From the floor up.
    pub fn rows(&self) -> &[[Option<Block>; WIDTH]; HEIGHT] {
        &self.rows
    }

    pub(crate) fn place(&mut self, location: Location) {
        self.stack.board.place(location);
        for ((x, y), block) in Block::of(location) {
            self.rows[y as usize][x as usize] = Some(block);
        }
    }

    /// Makes grey the empty cells of row `y` in `columns`, unless that would fill the row.
    pub(super) fn fill(&mut self, y: usize, columns: &[usize]) {
        let row = &mut self.rows[y];
        if (0..WIDTH).any(|x| row[x].is_none() && !columns.contains(&x)) {
            for &x in columns {
                row[x].get_or_insert(Block { piece: None, links: 0 });
                self.stack.board.columns[x] |= 1 << y;
            }
            let is_grey = |cell: Option<Block>| cell.is_some_and(|block| block.piece.is_none());
            let mut grey = row.map(|cell| cell.filter(|_| is_grey(cell)));
            link_across(&mut grey);
            row.iter_mut().zip(grey).for_each(|(cell, linked)| *cell = linked.or(*cell));
        }
    }

    /// Removes the rows that a piece arriving by `spin` has filled.
    pub(crate) fn remove_rows(&mut self, full: u64, spin: Spin) -> Clear {
        for y in (0..HEIGHT).rev().filter(|y| full >> y & 1 == 1) {
            self.rows.copy_within(y + 1.., y);
            self.rows[HEIGHT - 1] = [None; WIDTH];
            self.rows[y].iter_mut().flatten().for_each(|block| block.links &= !Block::DOWN);
            if let Some(below) = y.checked_sub(1) {
                self.rows[below].iter_mut().flatten().for_each(|block| block.links &= !Block::UP);
            }
        }
        self.stack.clear(full, spin)
    }

    /// Adds one garbage row. False if that pushes the stack past the top.
    pub(crate) fn raise(&mut self, hole: Option<usize>) -> bool {
        self.rows.copy_within(..HEIGHT - 1, 1);
        self.rows[0] = [Some(Block { piece: None, links: 0 }); WIDTH];
        hole.into_iter().for_each(|hole| self.rows[0][hole] = None);
        link_across(&mut self.rows[0]);
        self.stack.raise(1, hole)
    }
}

/// Joins neighbours in a row that are of one kind.
fn link_across(row: &mut Row) {
    for x in 1..WIDTH {
        if let [Some(left), Some(right)] = &mut row[x - 1..=x]
            && left.piece == right.piece
        {
            left.links |= Block::RIGHT;
            right.links |= Block::LEFT;
        }
    }
}

/// Joins the cells of pieces in two rows. Garbage rows stay apart.
fn link_upward([below, above]: &mut [Row; 2]) {
    for pair in below.iter_mut().zip(above) {
        if let (Some(lower @ Block { piece: Some(_), .. }), Some(upper)) = pair
            && lower.piece == upper.piece
        {
            lower.links |= Block::UP;
            upper.links |= Block::DOWN;
        }
    }
}
