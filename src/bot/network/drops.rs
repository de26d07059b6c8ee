//! What each piece could do by falling straight down. A small network cannot work that out from
//! heights, and a combo lives or dies by it.

// Indices let the loops unroll.
#![allow(clippy::needless_range_loop)]

use crate::rules::{Orientation, Piece, WIDTH};

/// The columns that a piece over a given one can reach, on either side of it.
const REACH: usize = 3;
/// A piece that overlaps a wall lands here, above every row that could clear.
const WALL: u8 = 40;

/// A piece in one orientation, from its lower left corner.
#[derive(Clone, Copy)]
struct Outline {
    width: usize,
    /// For each column, the row of its lowest cell.
    undersides: [u8; 4],
    /// For each row, its cells.
    row_widths: [u8; 4],
}

impl Outline {
    const fn of(piece: Piece, orientation: Orientation) -> Self {
        let cells = piece.cells(orientation);
        let (mut left, mut bottom, mut index) = (0, 0, 0);
        while index < cells.len() {
            let (x, y) = cells[index];
            left = if x < left { x } else { left };
            bottom = if y < bottom { y } else { bottom };
            index += 1;
        }
        let mut outline = Self { width: 0, undersides: [u8::MAX; 4], row_widths: [0; 4] };
        while index > 0 {
            index -= 1;
            let (x, y) = ((cells[index].0 - left) as usize, (cells[index].1 - bottom) as u8);
            outline.width += (outline.undersides[x] == u8::MAX) as usize;
            if y < outline.undersides[x] {
                outline.undersides[x] = y;
            }
            outline.row_widths[y as usize] += 1;
        }
        outline
    }
}

/// For each piece, joins what `$each` gives for the orientations that have a shape of their own.
/// Written out, so that every outline is a constant.
macro_rules! over_outlines {
    ($each:ident($facts:expr), $join:expr) => {
        over_outlines!($each($facts), $join; I: North East, O: North, T: North East South West,
            L: North East South West, J: North East South West, S: North East, Z: North East)
    };
    ($each:ident($facts:expr), $join:expr; $($piece:ident: $($turn:ident)+),+) => {
        [$({
            let mut all = 0;
            $(all = $join(all, $each(const { Outline::of(Piece::$piece, Orientation::$turn) }, $facts));)+
            all
        }),+]
    };
}

/// For each piece, the most lines that it can clear, up to two. `with_gaps[n]` has the rows with
/// exactly n + 1 empty cells.
#[inline(always)]
pub(super) fn lines(heights: &[usize; WIDTH], well: usize, with_gaps: [u32; 4]) -> [usize; 7] {
    // Every open row has a gap in the lowest column, so a piece that clears lies over that.
    let near: [u8; 2 * REACH + 1] = std::array::from_fn(|offset| {
        heights.get((well + offset).wrapping_sub(REACH)).map_or(WALL, |&height| height as u8)
    });
    over_outlines!(lines_of((near, with_gaps)), usize::max)
}

#[inline(always)]
fn lines_of(outline: Outline, (near, with_gaps): ([u8; 2 * REACH + 1], [u32; 4])) -> usize {
    let mut landings = 0u64;
    for overhang in 0..outline.width {
        let mut landing = 0;
        for x in 0..outline.width {
            landing = near[REACH - overhang + x].saturating_sub(outline.undersides[x]).max(landing);
        }
        landings |= 1 << landing;
    }
    let (mut one, mut two) = (0, 0);
    for row in 0..outline.row_widths.len() {
        if let Some(fewer) = outline.row_widths[row].checked_sub(1) {
            let filled = u64::from(with_gaps[usize::from(fewer)] >> row) & landings;
            two |= one & filled;
            one |= filled;
        }
    }
    usize::from(one != 0) + usize::from(two != 0)
}

/// For each piece, the places where it lies without covering a gap, up to two.
#[inline(always)]
pub(super) fn snug_places(heights: &[usize; WIDTH]) -> [usize; 7] {
    // For rises from -2 to 2, the columns after which the surface does that.
    let mut rises = [0u32; 5];
    for x in 0..WIDTH - 1 {
        for (rise, columns) in rises.iter_mut().enumerate() {
            *columns |= u32::from(heights[x + 1] + 2 == heights[x] + rise) << x;
        }
    }
    let places = over_outlines!(places_of(rises), usize::wrapping_add);
    places.map(|places| places.min(2))
}

#[inline(always)]
fn places_of(outline: Outline, rises: [u32; 5]) -> usize {
    let mut lefts = (1 << WIDTH) - 1u32;
    for x in 1..outline.width {
        lefts &=
            rises[usize::from(outline.undersides[x] + 2 - outline.undersides[x - 1])] >> (x - 1);
    }
    usize::from(lefts != 0) + usize::from(lefts & lefts.wrapping_sub(1) != 0)
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;
    use crate::rules::{Board, Location};

    #[test]
    fn they_agree_with_dropping_every_piece_everywhere() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut below = |bound| random.next_u32() % bound;
        for _ in 0..2000 {
            let spread = 2 + below(4);
            let heights: [usize; WIDTH] =
                std::array::from_fn(|_| 4 - (below(spread) * below(2)) as usize);
            let board = Board { columns: heights.map(|height| (1 << height) - 1) };
            let gaps_in = |row| heights.iter().filter(|&&height| height <= row).count();
            let with_gaps = [1, 2, 3, 4]
                .map(|gaps| (0..8).filter(|&row| gaps_in(row) == gaps).map(|row| 1 << row).sum());
            let well = (0..WIDTH).min_by_key(|&x| heights[x]).unwrap();

            for piece in Piece::ALL {
                let starts = Orientation::ALL.into_iter().flat_map(|orientation| {
                    (0..WIDTH as i8).map(move |x| Location { piece, orientation, x, y: 10 })
                });
                let (mut most, mut snug) = (0, 0);
                for start in starts.filter(|&at| board.fits(at) && at == at.canonical()) {
                    let mut after = board;
                    after.place(board.dropped(start));
                    most = most.max((after.full_rows() ^ board.full_rows()).count_ones() as usize);
                    snug += usize::from(after.columns.iter().all(|cells| cells & (cells + 1) == 0));
                }
                let found = [lines(&heights, well, with_gaps), snug_places(&heights)];
                let found = found.map(|counts| counts[piece as usize]);
                assert_eq!(found, [most.min(2), snug.min(2)], "{piece:?} on {heights:?}");
            }
        }
    }
}
