//! Fumen's field, which each page stores as runs of differences from the page before.

use super::digits::{Digits, push_number};
use super::{Flaw, FumenError};
use crate::rules::{Location, Piece};

pub(super) const WIDTH: usize = 10;
pub(super) const HEIGHT: usize = 23;
pub(super) const V110_HEIGHT: usize = 21;

/// The letter of each of fumen's colours, in the order of their numbers.
const COLOURS: &[u8; 9] = b".ILOZTJSG";
/// Added to a difference of colours to keep it from being negative.
const NO_DIFFERENCE: u32 = 8;
const EMPTY_ROW: [u8; WIDTH] = [0; WIDTH];

fn colour_of_letter(letter: char) -> Option<u8> {
    COLOURS.iter().position(|&colour| colour as char == letter).map(|colour| colour as u8)
}

pub(super) fn colour_of(piece: Piece) -> u8 {
    colour_of_letter(piece.letter()).expect("every piece has a colour")
}

pub(super) fn piece_of(colour: u32) -> Option<Piece> {
    Piece::from_letter(*COLOURS.get(colour as usize)? as char)
}

/// How many cells a field of this height has, with the garbage row under its floor.
pub(super) fn cell_count(height: usize) -> u32 {
    ((height + 1) * WIDTH) as u32
}

pub(super) fn check_inside(location: Location) -> Result<(), Flaw> {
    let inside = |(x, y)| (0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y);
    if location.cells().into_iter().all(inside) { Ok(()) } else { Err(Flaw::PieceOutside) }
}

/// Colours in the order that fumen stores them: the top row first, the garbage row last.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Field([[u8; WIDTH]; HEIGHT + 1]);

impl Field {
    pub(super) fn from_rows(rows: &[String]) -> Result<Self, Flaw> {
        let mut field = Self::default();
        for (index, letters) in rows.iter().enumerate() {
            let colours: Option<Vec<u8>> = letters.chars().map(colour_of_letter).collect();
            let row = colours.and_then(|colours| colours.try_into().ok());
            let row = row.ok_or(Flaw::Row(index + 1))?;
            match (HEIGHT + index).checked_sub(rows.len()) {
                Some(place) => field.0[place] = row,
                None if row == EMPTY_ROW => {}
                None => return Err(Flaw::FieldTooHigh),
            }
        }
        Ok(field)
    }

    pub(super) fn to_rows(&self) -> Vec<String> {
        let filled = self.0[..HEIGHT].iter().skip_while(|&&row| row == EMPTY_ROW);
        filled.map(|row| row.iter().map(|&cell| COLOURS[cell as usize] as char).collect()).collect()
    }

    /// Applies a page's differences, and tells whether there were any.
    pub(super) fn read_changes(
        &mut self,
        digits: &mut Digits,
        height: usize,
    ) -> Result<bool, FumenError> {
        let total = cell_count(height);
        let mut cells = self.0[HEIGHT - height..].as_flattened_mut();
        while !cells.is_empty() {
            let run = digits.number(2)?;
            let (difference, length) = (run / total, run % total + 1);
            if (difference, length) == (NO_DIFFERENCE, total) && cells.len() == total as usize {
                return Ok(false);
            }
            let run = cells.split_off_mut(..length as usize);
            for cell in run.ok_or(digits.blame(Flaw::TooManyCells))? {
                let colour = (u32::from(*cell) + difference).checked_sub(NO_DIFFERENCE);
                let colour = colour.filter(|&colour| colour < COLOURS.len() as u32);
                *cell = colour.ok_or(digits.blame(Flaw::Colour))? as u8;
            }
        }
        Ok(true)
    }

    pub(super) fn write_changes(&self, before: &Self, text: &mut String) {
        let cells = self.0.as_flattened().iter().zip(before.0.as_flattened());
        let differences: Vec<u32> =
            cells.map(|(&new, &old)| NO_DIFFERENCE + u32::from(new) - u32::from(old)).collect();
        for run in differences.chunk_by(PartialEq::eq) {
            push_number(text, run[0] * cell_count(HEIGHT) + run.len() as u32 - 1, 2);
        }
    }

    /// Fills the cells of a piece that is inside the field.
    pub(super) fn place(&mut self, location: Location) {
        for (x, y) in location.cells() {
            self.0[HEIGHT - 1 - y as usize][x as usize] = colour_of(location.piece);
        }
    }

    pub(super) fn clear_full_rows(&mut self) {
        for row in 0..HEIGHT {
            if !self.0[row].contains(&0) {
                self.0[row] = EMPTY_ROW;
                self.0[..=row].rotate_right(1);
            }
        }
    }

    /// Pushes the garbage row in from under the floor. The top row is lost.
    pub(super) fn rise(&mut self) {
        self.0[0] = EMPTY_ROW;
        self.0.rotate_left(1);
    }

    /// Swaps left and right, except in the garbage row.
    pub(super) fn mirror(&mut self) {
        self.0[..HEIGHT].iter_mut().for_each(|row| row.reverse());
    }
}
