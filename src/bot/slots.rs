//! Finds T slots in many boards at once, and plays the ready ones out.

// Several arrays are walked in step with offsets, which indices show best.
#![allow(clippy::needless_range_loop)]

use fearless_simd::prelude::*;

use super::Term;
use super::boards::{Boards, Tally, Vector, count_if};
use crate::rules::WIDTH;

/// For each row, whether it has exactly one, two or three empty cells.
#[inline(always)]
pub(super) fn rows_by_gaps<S: Simd>(boards: &Boards<S>) -> [Vector<S>; 3] {
    let mut at_least = [boards.zero; 4];
    for x in 0..WIDTH {
        let gap = !boards.filled[x];
        at_least[3] |= at_least[2] & gap;
        at_least[2] |= at_least[1] & gap;
        at_least[1] |= at_least[0] & gap;
        at_least[0] |= gap;
    }
    [at_least[0] ^ at_least[1], at_least[1] ^ at_least[2], at_least[2] ^ at_least[3]]
}

/// Counts each board's best slot. Where a T would clear all of its rows, removes them, so that the
/// rest of the evaluation sees the board after the spin. Returns the rows removed.
#[inline(always)]
pub(super) fn play_out<S: Simd>(boards: &mut Boards<S>, tally: &mut impl Tally<S>) -> Vector<S> {
    let zero = boards.zero;
    let [one_gap, two_gaps, three_gaps] = rows_by_gaps(boards);
    let (doubles, triples) = (double_slots(boards, tally), triple_slots(boards, tally));

    let (upper, lower) = (doubles & three_gaps, doubles & one_gap << 1);
    let (top, middle, bottom) =
        (triples & one_gap >> 1, triples & two_gaps, triples & one_gap << 1);
    let ready_triple = lowest(top & middle & bottom, zero);
    let ready_double = ready_triple.simd_eq(zero).select(lowest(upper & lower, zero), zero);
    let rows =
        ready_triple << 1 | ready_triple | ready_triple >> 1 | ready_double | ready_double >> 1;
    tally.add(Term::TripleReady, count_if::<S>(ready_triple.simd_ne(zero)));
    tally.add(Term::SlotReady, count_if::<S>(ready_double.simd_ne(zero)));

    let unready = rows.simd_eq(zero);
    tally.add(Term::SlotShape, count_if::<S>(unready & doubles.simd_ne(zero)));
    tally.add(Term::SlotRows, count_if::<S>(unready & (upper | lower).simd_ne(zero)));
    tally.add(Term::TripleShape, count_if::<S>(unready & triples.simd_ne(zero)));
    let filled_rows = count_if::<S>(top.simd_ne(zero))
        + count_if::<S>(middle.simd_ne(zero))
        + count_if::<S>(bottom.simd_ne(zero));
    tally.add(Term::TripleRows, unready.select(filled_rows, zero));

    if unready.any_false() {
        let below = lowest(rows, zero) - 1;
        let is_triple = ready_triple.simd_ne(zero);
        for x in 0..WIDTH {
            let column = boards.filled[x];
            boards.filled[x] = column & below | is_triple.select(column >> 3, column >> 2) & !below;
        }
        boards.find_roofs();
        tally.removed(rows);
    }
    rows
}

#[inline(always)]
fn lowest<S: Simd, V: SimdInt<S>>(rows: V, zero: V) -> V {
    rows & (zero - rows)
}

/// The rows of the centres of slots for a T pointing down, under a roof on one side.
#[inline(always)]
fn double_slots<S: Simd>(boards: &Boards<S>, tally: &mut impl Tally<S>) -> Vector<S> {
    let Boards { filled, roofed, .. } = boards;
    let mut rows = boards.zero;
    for x in 1..WIDTH - 1 {
        let (left, right) = (filled[x - 1], filled[x + 1]);
        let notch = (left & right & !roofed[x]) << 1 & !left & !right;
        let slot = notch & (!roofed[x - 1] & right >> 1 | !roofed[x + 1] & left >> 1);
        for term in [Term::SlotShape, Term::SlotRows, Term::SlotReady, Term::SlotWithT] {
            tally.mark(term, x - 1, slot);
            tally.mark(term, x, slot | slot >> 1);
            tally.mark(term, x + 1, slot);
        }
        rows |= slot;
    }
    rows
}

/// The rows of the centres of slots that an upright T enters by its last kick.
#[inline(always)]
fn triple_slots<S: Simd>(boards: &Boards<S>, tally: &mut impl Tally<S>) -> Vector<S> {
    let mut rows = boards.zero;
    for x in 0..WIDTH - 2 {
        rows |= triple_slot(boards, tally, [x.wrapping_sub(1), x, x + 1, x + 2, x + 3]);
    }
    for x in 2..WIDTH {
        rows |= triple_slot(boards, tally, [x + 1, x, x - 1, x - 2, x.wrapping_sub(3)]);
    }
    rows
}

#[inline(always)]
fn triple_slot<S: Simd>(
    boards: &Boards<S>,
    tally: &mut impl Tally<S>,
    columns: [usize; 5],
) -> Vector<S> {
    let [back, stem, nub, porch, beyond] = columns;
    let Boards { filled, roofed, .. } = boards;
    let (back, beyond_filled) = (boards.filled_or_wall(back), boards.filled_or_wall(beyond));
    // Everything is lined up with the row of the T's lowest cell.
    let entrance = !(roofed[nub] | roofed[porch]) >> 3
        & (!boards.roofed_or_wall(beyond) >> 3 | beyond_filled >> 4);
    let pair = filled[stem] | filled[stem] >> 1;
    let shaft = !(pair | pair >> 2) & filled[stem] >> 4;
    let pocket = filled[nub] & !filled[nub] >> 1 & filled[nub] >> 2;
    let slot = (entrance & shaft & pocket & (back | back >> 2)) << 1;
    for term in [Term::TripleShape, Term::TripleRows, Term::TripleReady, Term::SlotWithT] {
        tally.mark(term, stem, slot << 1 | slot | slot >> 1);
        tally.mark(term, nub, slot);
    }
    slot
}

/// Counts the best start of a triple's slot that has no roof yet: one for its shape, and one for
/// each of its rows that is filled.
#[inline(always)]
pub(super) fn count_triple_base<S: Simd>(boards: &Boards<S>, tally: &mut impl Tally<S>) {
    let (Boards { filled, roofed, .. }, zero) = (boards, boards.zero);
    // Lined up with the row of the T's lowest cell.
    let mut rows = zero;
    for x in 0..WIDTH - 2 {
        for [back, stem, nub] in [[x.wrapping_sub(1), x, x + 1], [x + 3, x + 2, x + 1]] {
            let floor = (roofed[stem] + 1) & boards.filled_or_wall(back) >> 2;
            let pocket = filled[nub] & !filled[nub] >> 1 & filled[nub] >> 2 & !roofed[nub] >> 3;
            let base = floor & pocket;
            tally.mark(Term::TripleBase, stem, base | base << 1 | base << 2);
            tally.mark(Term::TripleBase, nub, base << 1);
            rows |= base;
        }
    }
    let [one_gap, two_gaps, _] = rows_by_gaps(boards);
    let mut count = zero;
    for part in [rows, rows & one_gap, rows & two_gaps >> 1, rows & one_gap >> 2] {
        count += count_if::<S>(part.simd_ne(zero));
    }
    tally.add(Term::TripleBase, count);
}
