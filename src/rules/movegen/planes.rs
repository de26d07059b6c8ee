//! Boards as vectors: one for each column, with a lane for each board.

use fearless_simd::prelude::*;

use crate::rules::lanes::Word;
use crate::rules::{Board, HEIGHT, WIDTH};

/// Kicks move the centre three columns at most; the walls are that thick.
pub const WALL: usize = 3;

/// A word for each column, walls included.
pub type Plane<V> = [V; WIDTH + 2 * WALL];
pub const INSIDE: std::ops::Range<usize> = WALL..WALL + WIDTH;

#[inline(always)]
pub fn any<S: Simd, V: SimdInt<S>>(words: V, zero: V) -> bool {
    words.simd_eq(zero).any_false()
}

/// Moves every bit `dy` rows up.
#[inline(always)]
pub fn lifted<S: Simd, V: SimdInt<S>>(words: V, dy: i8) -> V {
    let distance = u32::from(dy.unsigned_abs());
    if dy > 0 { words >> distance } else { words << distance }
}

/// Adds everything that `seeds` can fall to within `fits`.
#[inline(always)]
pub fn fallen<S: Simd, V: SimdInt<S>>(seeds: V, fits: V) -> V {
    ((fits + seeds) ^ fits) & fits | seeds
}

/// The empty cells of each board, and all ones in the lanes that hold a board.
#[inline(always)]
pub fn load<S: Simd, V: SimdInt<S, Element: Word>>(simd: S, boards: &[Board]) -> (Plane<V>, V) {
    let zero = V::splat(simd, Word::truncate(0));
    let mut plane = [zero; _];
    let mut used = zero;
    for (lane, board) in boards.iter().enumerate() {
        used[lane] = Word::truncate(!0);
        for x in 0..WIDTH {
            plane[WALL + x][lane] = Word::truncate(board.columns[x]);
        }
    }
    let rows = V::splat(simd, Word::truncate((1 << HEIGHT) - 1)) & used;
    for x in INSIDE {
        plane[x] = (!plane[x] & rows).reverse_bits();
    }
    (plane, used)
}

#[inline(always)]
pub fn row_bit<W: Word>(y: i8) -> W {
    W::truncate(1 << (W::ROWS - 1 - y as u32))
}

/// Removes the highest row from `word` and returns it.
#[inline(always)]
pub fn pop_row<W: Word>(word: &mut u64) -> i8 {
    let y = W::ROWS - 1 - word.trailing_zeros();
    *word &= *word - 1;
    y as i8
}

#[inline(always)]
pub fn merge<S: Simd, V: SimdInt<S>>(into: &mut [V], from: &[V; WIDTH]) {
    for x in 0..WIDTH {
        into[x] |= from[x];
    }
}
