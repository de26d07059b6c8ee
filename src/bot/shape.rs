//! The terms that depend on the shape of the stack, counted for one board in each vector lane.

// Several arrays are walked in step with offsets, which indices show best.
#![allow(clippy::needless_range_loop)]

use fearless_simd::{dispatch, prelude::*};

use super::boards::{Boards, Tally, Vector, and_below, count_if};
use super::node::{Context, Node, WideStage};
use super::slots;
use super::{Term, Weights};
use crate::rules::{Instructions, Piece, Placement, WIDTH};

struct Score<'a, S: Simd> {
    weights: &'a Weights,
    total: Vector<S>,
}

impl<S: Simd> Tally<S> for Score<'_, S> {
    #[inline(always)]
    fn add(&mut self, term: Term, counts: Vector<S>) {
        self.total += counts * self.weights[term];
    }
}

/// The nodes of one survey: a lane each of the widest vector.
pub(super) const SURVEYED: usize = 16;

/// Every count of shape for a few nodes, and their boards once ready T slots are played out.
#[repr(align(64))]
pub(super) struct Survey {
    counts: [[i32; SURVEYED]; Term::COUNT],
    settled: [[i32; SURVEYED]; WIDTH],
}

impl Default for Survey {
    fn default() -> Self {
        Self { counts: [[0; _]; _], settled: [[0; _]; _] }
    }
}

impl Survey {
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Surveyed<'_> {
        Surveyed { survey: self, lane: lane % SURVEYED }
    }
}

/// One node of a survey.
#[derive(Clone, Copy)]
pub(super) struct Surveyed<'a> {
    survey: &'a Survey,
    lane: usize,
}

impl Surveyed<'_> {
    #[inline(always)]
    pub fn count(self, term: Term) -> i32 {
        self.survey.counts[term as usize][self.lane]
    }

    /// The count of a term that is never negative.
    #[inline(always)]
    pub fn size(self, term: Term) -> usize {
        self.count(term) as usize
    }

    #[inline(always)]
    pub fn settled_column(self, x: usize) -> u32 {
        self.survey.settled[x][self.lane] as u32
    }
}

struct Counts<'a, S> {
    simd: S,
    survey: &'a mut Survey,
    first: usize,
}

impl<S: Simd> Tally<S> for Counts<'_, S> {
    #[inline(always)]
    fn add(&mut self, term: Term, counts: Vector<S>) {
        let lanes = &mut self.survey.counts[term as usize][self.first..][..Vector::<S>::LEN];
        (Vector::<S>::from_slice(self.simd, lanes) + counts).store_slice(lanes);
    }
}

pub(super) const BATCH: usize = 128;
/// Copies of a node are written this many at a time, and may run past the last one wanted.
const RUN: usize = 16;
/// Evaluation sees the lowest 31 rows; anything higher has no bearing on play.
const SEEN_ROWS: u64 = (1 << 31) - 1;
const WIDE_WELL: usize = 4;

type Lanes = [i32; BATCH + RUN];

/// Nodes laid out a column at a time, ready for vector loads.
#[repr(align(64))]
pub(super) struct Batch {
    columns: [Lanes; WIDTH],
    garbage_rows: Lanes,
    queued: Lanes,
    spare: Lanes,
    /// Before `score`, all but the shape's part; after it, the whole.
    pub scores: Lanes,
    pub len: usize,
}

impl Default for Batch {
    fn default() -> Self {
        let zeros = [0; _];
        Self {
            columns: [zeros; WIDTH],
            garbage_rows: zeros,
            queued: zeros,
            spare: zeros,
            scores: zeros,
            len: 0,
        }
    }
}

impl Batch {
    #[inline(always)]
    pub fn push(&mut self, node: &Node, context: &Context<'_>) {
        self.write::<1>(self.len, node, context);
        self.len += 1;
    }

    /// Adds `node` once for each of `pieces`, with that piece's cells filled `lift` rows higher.
    #[inline(always)]
    pub fn push_each(
        &mut self,
        node: &Node,
        pieces: &[Placement],
        lift: i8,
        context: &Context<'_>,
    ) {
        for first in (self.len..self.len + pieces.len()).step_by(RUN) {
            self.write::<RUN>(first, node, context);
        }
        for placement in pieces {
            for (x, y) in placement.location.moved(0, lift).cells() {
                self.columns[x as usize][self.len % BATCH] |= 1 << y;
            }
            self.len += 1;
        }
    }

    #[inline(always)]
    fn write<const COPIES: usize>(&mut self, first: usize, node: &Node, context: &Context<'_>) {
        let lanes = first % BATCH..first % BATCH + COPIES;
        for x in 0..WIDTH {
            self.columns[x][lanes.clone()].fill(node.stack.board.columns[x] as i32);
        }
        self.garbage_rows[lanes.clone()].fill(node.stack.garbage_rows as i32);
        self.queued[lanes.clone()].fill(context.still_queued(node).min(40) as i32);
        self.spare[lanes.clone()].fill(node.spare.map_or(-1, |piece| piece as i32));
        let mut score = node.reward;
        context.count_reserves(
            node,
            #[inline(always)]
            |term, count| score += context.weights[term] * count,
        );
        self.scores[lanes].fill(score);
    }

    #[inline(never)]
    pub fn score(&mut self, context: &Context<'_>, instructions: Instructions) {
        dispatch!(instructions.0, simd => self.score_with(simd, context));
    }

    #[inline(always)]
    fn score_with<S: Simd>(&mut self, simd: S, context: &Context<'_>) {
        for first in (0..self.len).step_by(Vector::<S>::LEN) {
            let mut score =
                Score::<S> { weights: &context.weights, total: load(simd, &self.scores, first) };
            self.count(simd, first, context, &mut score);
            score.total.store_slice(&mut self.scores[first..][..Vector::<S>::LEN]);
        }
    }

    /// Surveys the batch, which holds `SURVEYED` nodes at most.
    #[inline(never)]
    pub fn survey(&self, context: &Context<'_>, instructions: Instructions, survey: &mut Survey) {
        dispatch!(instructions.0, simd => self.survey_with(simd, context, survey));
    }

    #[inline(always)]
    fn survey_with<S: Simd>(&self, simd: S, context: &Context<'_>, survey: &mut Survey) {
        survey.counts = [[0; _]; _];
        for first in (0..self.len).step_by(Vector::<S>::LEN) {
            let settled = self.count(simd, first, context, &mut Counts { simd, survey, first });
            for (column, lanes) in settled.iter().zip(&mut survey.settled) {
                column.store_slice(&mut lanes[first..][..Vector::<S>::LEN]);
            }
        }
    }

    /// Counts every term of shape for the nodes from `first` on, and gives their columns with the
    /// ready T slots played out.
    #[inline(always)]
    pub fn count<S: Simd>(
        &self,
        simd: S,
        first: usize,
        context: &Context<'_>,
        tally: &mut impl Tally<S>,
    ) -> [Vector<S>; WIDTH] {
        let zero = Vector::<S>::splat(simd, 0);
        let mut boards = Boards::<S> { zero, filled: [zero; WIDTH], roofed: [zero; WIDTH] };
        for x in 0..WIDTH {
            boards.filled[x] = load(simd, &self.columns[x], first) & SEEN_ROWS as i32;
        }
        boards.find_roofs();
        let spare = load(simd, &self.spare, first);
        boards.count_danger(load(simd, &self.queued, first), tally);
        if let Some(stage) = context.wide {
            boards.count_four_wide(load(simd, &self.garbage_rows, first), stage, tally);
        }
        let spun = slots::play_out(&mut boards, tally).simd_ne(zero);
        if spun.any_true() {
            tally.add(Term::SlotWithT, count_if::<S>(spun & spare.simd_eq(Piece::T as i32)));
            slots::play_out(&mut boards, &mut Only { lanes: spun, zero, tally });
        }
        if context.weights[Term::TripleBase] != 0 {
            slots::count_triple_base(&boards, tally);
        }
        let has_holes = boards.count_holes(tally);
        let well_rows = boards.count_surface(tally);
        tally.add(
            Term::WellWithI,
            count_if::<S>(well_rows.simd_ge(4) & spare.simd_eq(Piece::I as i32)),
        );
        boards.count_bulk(has_holes, tally);
        boards.filled
    }
}

/// Passes on the counts of some lanes, so that a board's score never depends on its neighbours.
struct Only<'a, S: Simd, T> {
    lanes: S::mask32s,
    zero: Vector<S>,
    tally: &'a mut T,
}

impl<S: Simd, T: Tally<S>> Tally<S> for Only<'_, S, T> {
    #[inline(always)]
    fn add(&mut self, term: Term, counts: Vector<S>) {
        self.tally.add(term, self.lanes.select(counts, self.zero));
    }

    #[inline(always)]
    fn mark(&mut self, term: Term, x: usize, cells: Vector<S>) {
        self.tally.mark(term, x, cells);
    }

    #[inline(always)]
    fn removed(&mut self, rows: Vector<S>) {
        self.tally.removed(rows);
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, values: &Lanes, first: usize) -> Vector<S> {
    Vector::<S>::from_slice(simd, &values[first..][..Vector::<S>::LEN])
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    fn count_danger(&self, queued: Vector<S>, tally: &mut impl Tally<S>) {
        let excess = (self.used_rows(3..7).count_ones() + queued - 11).max(0);
        tally.add(Term::Danger, excess * excess);
        for x in 3..7 {
            tally.mark(Term::Danger, x, self.filled[x] >> 11 << 11);
        }
    }

    /// Returns the lanes that have covered cells.
    #[inline(always)]
    fn count_holes(&self, tally: &mut impl Tally<S>) -> S::mask32s {
        let [mut rows, mut holes, mut overhangs, mut lids, mut cover] = [self.zero; 5];
        for x in 0..WIDTH {
            let covered = self.roofed[x] ^ self.filled[x];
            let left =
                self.roofed_or_wall(x.wrapping_sub(1)) | self.roofed_or_wall(x.wrapping_sub(2));
            let right = self.roofed_or_wall(x + 1) | self.roofed_or_wall(x + 2);
            let sealed = covered & left & right;
            let two_above = covered << 1 | covered << 2;
            rows |= covered;
            holes += counted(tally, Term::Holes, x, sealed);
            overhangs += counted(tally, Term::Overhangs, x, covered ^ sealed);
            lids += counted(tally, Term::Lids, x, self.filled[x] & covered << 1);
            cover += counted(tally, Term::Cover, x, self.filled[x] & (two_above | two_above << 2));
            tally.mark(Term::HoleRows, x, covered);
        }
        let up_to_top = and_below::<S>(rows);
        let top_row = up_to_top ^ up_to_top >> 1;
        let mut dig = self.zero;
        for x in 0..WIDTH {
            let over_top_hole = (top_row & !self.filled[x]).simd_ne(self.zero);
            dig += counted(
                tally,
                Term::DigDepth,
                x,
                over_top_hole.select(self.filled[x] & !up_to_top, self.zero),
            );
        }
        tally.add(Term::Holes, holes);
        tally.add(Term::Overhangs, overhangs);
        tally.add(Term::HoleRows, rows.count_ones());
        tally.add(Term::Lids, lids);
        tally.add(Term::Cover, cover);
        tally.add(Term::DigDepth, dig);
        rows.simd_ne(self.zero)
    }

    /// Returns the rows that are ready for the well.
    #[inline(always)]
    fn count_surface(&self, tally: &mut impl Tally<S>) -> Vector<S> {
        let zero = self.zero;
        let mut heights = [zero; WIDTH];
        let mut below_well = !zero;
        for x in 0..WIDTH {
            heights[x] = self.roofed[x].count_ones();
            below_well &= self.roofed[x];
        }
        let ready = slots::rows_by_gaps(self)[0] & !below_well;
        let ready = ready & !(ready + below_well + 1);

        let [mut bumps, mut cliffs, mut flats, mut notches, mut shafts, mut parity] = [zero; 6];
        let mut well_column = zero;
        let mut well_found = zero.simd_ne(zero);
        // Bumpiness steps over the well; a well in the first column is replaced by the second.
        let mut previous = self.roofed[0].simd_eq(below_well).select(heights[1], heights[0]);
        for x in 0..WIDTH {
            let is_well = self.roofed[x].simd_eq(below_well) & !well_found;
            well_found |= is_well;
            well_column = is_well.select(zero + x as i32, well_column);
            if x > 0 {
                let height = is_well.select(previous, heights[x]);
                let step = (height - previous).abs();
                bumps += step;
                cliffs += step.min(8) * step.min(8);
                flats += count_if::<S>(heights[x].simd_eq(heights[x - 1]));
                previous = height;
            }
            let walled = self.roofed_or_wall(x.wrapping_sub(1)) & self.roofed_or_wall(x + 1);
            let pit = is_well.select(zero, walled & !self.roofed[x]);
            let depth = pit.count_ones();
            notches += count_if::<S>(depth.simd_ge(2));
            shafts += (depth - 2).max(0);
            parity += if x % 2 == 0 { heights[x] & 1 } else { -(heights[x] & 1) };

            let top_cell = self.roofed[x] ^ self.roofed[x] >> 1;
            for term in [Term::Bumpiness, Term::Cliffs, Term::Flats, Term::Parity, Term::Bowl] {
                tally.mark(term, x, top_cell);
            }
            for term in [Term::WellRows, Term::DeepWell, Term::WellWithI] {
                tally.mark(term, x, is_well.select(ready, zero));
            }
            for term in WELL_PLACES.into_iter().chain([Term::WellOnRight]) {
                tally.mark(term, x, is_well.select(below_well + 1, zero));
            }
            tally.mark(Term::Notches, x, depth.simd_ge(2).select(pit, zero));
            tally.mark(Term::Shafts, x, pit & pit >> 2);
        }
        let well_rows = ready.count_ones();
        tally.add(Term::WellRows, well_rows.min(4));
        tally.add(Term::DeepWell, (well_rows - 4).max(0).min(8));
        tally.add(Term::WellOnRight, count_if::<S>(well_column.simd_ge(WIDTH as i32 / 2)));
        let well_place = well_column.min(zero + (WIDTH as i32 - 1) - well_column);
        for place in 0..WELL_PLACES.len() {
            tally.add(WELL_PLACES[place], count_if::<S>(well_place.simd_eq(place as i32)));
        }
        tally.add(Term::Bumpiness, bumps);
        tally.add(Term::Cliffs, cliffs);
        tally.add(Term::Flats, flats);
        tally.add(Term::Notches, notches);
        tally.add(Term::Shafts, shafts);
        tally.add(Term::Parity, parity.abs());
        tally.add(Term::Bowl, heights[0] + heights[9] - heights[4] - heights[5]);
        well_rows
    }

    #[inline(always)]
    fn count_bulk(&self, has_holes: S::mask32s, tally: &mut impl Tally<S>) {
        let used = self.used_rows(0..WIDTH);
        let mut breaks = counted(tally, Term::RowBreaks, WIDTH - 1, used & !self.filled[WIDTH - 1]);
        let mut cells = self.zero;
        for x in 0..WIDTH {
            let changes = used & (self.filled_or_wall(x.wrapping_sub(1)) ^ self.filled[x]);
            breaks += counted(tally, Term::RowBreaks, x, changes);
            cells += counted(tally, Term::Bulk, x, self.filled[x]);
            tally.mark(Term::Height, x, self.filled[x] & !(used >> 1));
            tally.mark(Term::HighStack, x, self.filled[x] >> 8 << 8);
        }
        let height = used.count_ones();
        let excess = (height - 8).max(0);
        tally.add(Term::RowBreaks, breaks);
        tally.add(Term::Bulk, cells);
        tally.add(Term::Height, height);
        tally.add(Term::HighStack, excess * excess);
        tally.add(
            Term::NearlyEmpty,
            count_if::<S>(!has_holes & height.simd_le(4) & (cells & 1).simd_eq(0)),
        );
        // Gaps that whole pieces cannot fill take another row.
        let gaps = height * WIDTH as i32 - cells;
        tally.add(Term::ClearDistance, (gaps + (gaps & 2) * (WIDTH as i32 / 2)) >> 2);
    }

    #[inline(always)]
    fn count_four_wide(
        &self,
        garbage_rows: Vector<S>,
        stage: WideStage,
        tally: &mut impl Tally<S>,
    ) {
        let [mut residue, mut bumps] = [self.zero; 2];
        let mut wall = !garbage_rows;
        for x in 0..WIDE_WELL {
            residue += counted(tally, Term::WideResidue, x, self.filled[x] & !garbage_rows);
        }
        for x in WIDE_WELL..WIDTH {
            wall &= self.filled[x];
            if x > WIDE_WELL {
                bumps +=
                    counted(tally, Term::WideBumpiness, x, self.roofed[x] ^ self.roofed[x - 1]);
            }
        }
        tally.add(Term::WideResidue, (residue - 3).abs());
        tally.add(Term::WideBumpiness, bumps);
        if stage == WideStage::Building {
            let rows = counted(tally, Term::WideRows, WIDE_WELL, wall);
            tally.add(Term::WideRows, rows);
        }
    }
}

const WELL_PLACES: [Term; 4] =
    [Term::WellAtEdge, Term::WellSecond, Term::WellThird, Term::WellFourth];

/// Marks `cells` for `term`, and gives their number.
#[inline(always)]
fn counted<S: Simd>(
    tally: &mut impl Tally<S>,
    term: Term,
    x: usize,
    cells: Vector<S>,
) -> Vector<S> {
    tally.mark(term, x, cells);
    cells.count_ones()
}
