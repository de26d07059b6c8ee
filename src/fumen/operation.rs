//! A page's piece and flags, which fumen packs into one number.

use super::Flaw;
use super::field::{Field, HEIGHT, WIDTH, cell_count, check_inside, colour_of, piece_of};
use crate::rules::Orientation::{East, North, South, West};
use crate::rules::{Location, Orientation, Piece};

/// In the order of fumen's numbers for them.
const ORIENTATIONS: [Orientation; 4] = [South, East, North, West];

#[derive(Default)]
pub(super) struct Operation {
    pub piece: Option<Location>,
    pub rises: bool,
    pub mirrors: bool,
    pub guideline_colours: bool,
    pub has_comment: bool,
    pub locks: bool,
}

impl Operation {
    pub(super) fn unpack(mut number: u32, height: usize) -> Result<Self, Flaw> {
        let mut take = |radix| {
            let part = number % radix;
            number /= radix;
            part
        };
        let (colour, orientation) = (take(8), ORIENTATIONS[take(4) as usize]);
        let cell = take(cell_count(height)) as usize;
        let piece = piece_of(colour).map(|piece| {
            let (x, y) = ((cell % WIDTH) as i8, height as i8 - 1 - (cell / WIDTH) as i8);
            let (dx, dy) = anchor_to_centre(piece, orientation);
            Location { piece, orientation, x: x + dx, y: y + dy }
        });
        piece.map(check_inside).transpose()?;
        let [rises, mirrors, guideline_colours, has_comment, floats] =
            std::array::from_fn(|_| take(2) == 1);
        Ok(Self { piece, rises, mirrors, guideline_colours, has_comment, locks: !floats })
    }

    pub(super) fn pack(&self) -> Result<u32, Flaw> {
        let flags =
            [self.rises, self.mirrors, self.guideline_colours, self.has_comment, !self.locks];
        let flags = flags.into_iter().rev().fold(0, |bits, flag| bits * 2 + u32::from(flag));
        let piece = self.piece.map(pack_piece).transpose()?.unwrap_or(0);
        Ok(flags * cell_count(HEIGHT) * 4 * 8 + piece)
    }

    /// Turns `field` into the one that the next page starts from.
    pub(super) fn play_on(&self, field: &mut Field) {
        if !self.locks {
            return;
        }
        if let Some(location) = self.piece {
            field.place(location);
        }
        field.clear_full_rows();
        if self.rises {
            field.rise();
        }
        if self.mirrors {
            field.mirror();
        }
    }
}

fn pack_piece(location: Location) -> Result<u32, Flaw> {
    check_inside(location)?;
    let (dx, dy) = anchor_to_centre(location.piece, location.orientation);
    let anchor = location.moved(-dx, -dy);
    let cell = (HEIGHT - 1 - anchor.y as usize) * WIDTH + anchor.x as usize;
    let turn = ORIENTATIONS.iter().take_while(|&&other| other != location.orientation).count();
    Ok((cell * 4 + turn) as u32 * 8 + u32::from(colour_of(location.piece)))
}

/// Fumen places orientations with the same outline by the same cell, which SRS does not.
fn anchor_to_centre(piece: Piece, orientation: Orientation) -> (i8, i8) {
    match (piece, orientation) {
        (Piece::O | Piece::S | Piece::Z, North) | (Piece::I, West) => (0, -1),
        (Piece::O | Piece::I, South) | (Piece::Z, West) => (1, 0),
        (Piece::O, West) => (1, -1),
        (Piece::S, East) => (-1, 0),
        _ => (0, 0),
    }
}
