//! What the network is told about a position. Inputs come in tables, of which one entry is on.

// Several arrays are walked in step with offsets, which indices show best.
#![allow(clippy::needless_range_loop)]

use super::columns::{Columns, RowGaps, bit_length, rows_below, run_down};
use super::drops;
use crate::bot::Term;
use crate::bot::node::Node;
use crate::bot::shape::Surveyed;
use crate::rules::{ComboRule, Piece, PieceSet, Ruleset, WIDTH};

/// New tables go after the old ones, so that an older network can be widened with zeros.
pub(crate) const INPUTS: usize = 3989;
/// The most inputs that are on at once.
const MAX_ACTIVE: usize = 96;
/// The kinds of rules that call for different play.
pub(crate) const FAMILIES: usize = 3;
/// The output has weights of its own for each family, with no combo, a short one and a long one.
pub(crate) const HEADS: usize = 3 * FAMILIES;
/// A piece is in hold, a known number of pieces away, or about so far into the unknown.
const WAITS: usize = 12;

pub(in crate::bot) fn family_of(rules: &Ruleset) -> usize {
    match rules.attack.combo {
        ComboRule::Multiplier => 2,
        ComboRule::Table(_) => usize::from(!rules.garbage.blocking),
    }
}

/// What all the nodes of one layer know about the pieces to come.
#[derive(Clone, Copy)]
pub(in crate::bot) struct Outlook {
    family: usize,
    next: [Option<Piece>; 3],
    bag: PieceSet,
    wait_for_t: usize,
    wait_for_i: usize,
}

impl Outlook {
    /// `bag` holds what may follow the `known` pieces.
    pub fn new(family: usize, known: &[Piece], bag: PieceSet) -> Self {
        let left = bag.iter().count();
        let wait_for = |wanted| match known.iter().position(|&piece| piece == wanted) {
            Some(wait) => 1 + wait.min(5),
            None if bag.contains(wanted) => 7 + ((known.len() + left / 2) / 2).min(4),
            None => 7 + ((known.len() + left + 3) / 2).min(4),
        };
        Self {
            family,
            next: std::array::from_fn(|index| known.get(index).copied()),
            bag,
            wait_for_t: wait_for(Piece::T),
            wait_for_i: wait_for(Piece::I),
        }
    }

    /// How many pieces of the bag are `chosen`, and how many it has.
    #[inline(always)]
    fn in_bag(&self, chosen: [bool; 7]) -> (usize, usize) {
        Piece::ALL.into_iter().fold((0, 0), |(some, all), piece| {
            let is_there = self.bag.contains(piece);
            (some + usize::from(is_there & chosen[piece as usize]), all + usize::from(is_there))
        })
    }
}

/// The inputs that are on.
#[derive(Clone, Copy)]
pub(crate) struct Inputs {
    active: [u16; MAX_ACTIVE],
    len: u8,
    head: u8,
}

impl Default for Inputs {
    fn default() -> Self {
        Self { active: [0; _], len: 0, head: 0 }
    }
}

/// A value and how many values there are; a larger value counts as the last.
type Axis = (usize, usize);

/// Turns inputs on, one table after another.
struct Tables<'a> {
    active: &'a mut [u16; MAX_ACTIVE],
    len: usize,
    start: usize,
}

impl Tables<'_> {
    /// Turns on an entry of the current table, if `wanted`.
    #[inline(always)]
    fn mark<const N: usize>(&mut self, wanted: bool, axes: [Axis; N]) {
        let mut entry = 0;
        for (value, size) in axes {
            entry = entry * size + value.min(size - 1);
        }
        self.active[self.len] = (self.start + entry) as u16;
        self.len += usize::from(wanted);
    }

    /// Turns on an entry of the current table, if `wanted`, and goes on to the next table.
    #[inline(always)]
    fn one_if<const N: usize>(&mut self, wanted: bool, axes: [Axis; N]) {
        self.mark(wanted, axes);
        self.start += axes.iter().map(|axis| axis.1).product::<usize>();
    }

    #[inline(always)]
    fn one<const N: usize>(&mut self, axes: [Axis; N]) {
        self.one_if(true, axes);
    }
}

impl Inputs {
    #[inline(always)]
    pub fn active(&self) -> &[u16] {
        &self.active[..self.len.into()]
    }

    #[inline(always)]
    pub fn head(&self) -> usize {
        self.head.into()
    }

    #[inline(always)]
    pub(in crate::bot) fn describe(
        &mut self,
        node: &Node,
        queued: u32,
        shape: Surveyed<'_>,
        outlook: &Outlook,
    ) {
        let mut tables = Tables { active: &mut self.active, len: 0, start: 0 };
        let mut settled = Columns::default();
        let mut actual = Columns::default();
        for x in 0..WIDTH {
            settled.set(x, shape.settled_column(x));
            actual.set(x, node.stack.board.columns[x] as u32 & u32::MAX >> 1);
        }
        let gaps = settled.rows_with_more_gaps_than();
        describe_surface(&mut tables, &actual, &settled);
        describe_rows(&mut tables, &settled, &gaps, shape);
        describe_caves(&mut tables, &settled, &gaps);
        describe_digging(&mut tables, &settled, &gaps);
        describe_counts(&mut tables, node, shape);
        describe_fight(&mut tables, node, queued as usize, &actual, outlook.family);
        describe_pieces(&mut tables, node.spare, shape, outlook);
        describe_clears(&mut tables, node, &actual, outlook);
        describe_fits(&mut tables, node.spare, &settled, outlook);
        describe_floor(&mut tables, &settled);
        debug_assert_eq!(tables.start, INPUTS);
        self.len = tables.len as u8;
        self.head = (3 * outlook.family + usize::from(node.chain.combo.div_ceil(3)).min(2)) as u8;
    }
}

#[inline(always)]
fn describe_surface(tables: &mut Tables<'_>, actual: &Columns, settled: &Columns) {
    for x in 0..WIDTH - 2 {
        tables.one([actual.step(x, 4), actual.step(x + 1, 4)]);
    }
    // These share a table, so that what is learnt of a shape holds wherever it stands.
    let window = |x| [settled.step(x, 3), settled.step(x + 1, 3), settled.step(x + 2, 3)];
    for x in 1..WIDTH - 3 {
        tables.mark(true, window(x));
    }
    tables.one(window(0));
    for x in 0..WIDTH {
        tables.one([(settled.heights[x].div_ceil(2), 11)]);
    }
}

/// How near the open rows are to clearing, which is what wells and combos are made of.
#[inline(always)]
fn describe_rows(tables: &mut Tables<'_>, settled: &Columns, gaps: &RowGaps, shape: Surveyed<'_>) {
    let floor = settled.lowest();
    for row in [floor, floor + 3] {
        let extra = |above| (gaps.extra_in(row + above), 5);
        tables.one([extra(0), extra(1), extra(2)]);
    }
    let open = !settled.covered_rows();
    for rows in gaps.exactly() {
        tables.one([((rows & open).count_ones() as usize, 10)]);
    }
    tables.one([
        (settled.well(), WIDTH),
        (shape.size(Term::WellRows) + shape.size(Term::DeepWell), 9),
    ]);
}

/// The highest covered space of each column, and what lies to either side of it.
#[inline(always)]
fn describe_caves(tables: &mut Tables<'_>, settled: &Columns, gaps: &RowGaps) {
    let mut columns = 0u32;
    for x in 0..WIDTH {
        columns |= u32::from(settled.covered[x] != 0) << x;
    }
    while columns != 0 {
        let x = columns.trailing_zeros() as usize;
        columns &= columns - 1;
        let top = bit_length(settled.covered[x]) - 1;
        let side = |x: usize| match settled.heights.get(x) {
            Some(&height) => {
                (usize::from(height <= top) + 2 * (settled.covered[x] >> top & 1) as usize, 3)
            }
            None => (0, 3),
        };
        let cover = (settled.heights[x] - top - 2, 4);
        let size = (run_down(settled.covered[x], top) - 1, 3);
        let row = ((gaps.0[1] >> top & 1) as usize, 2);
        tables.mark(true, [cover, size, side(x.wrapping_sub(1)), side(x + 1), row]);
    }
    tables.start += 4 * 3 * 3 * 3 * 2;
}

/// The three highest holes in the order in which they would be dug out.
#[inline(always)]
fn describe_digging(tables: &mut Tables<'_>, settled: &Columns, gaps: &RowGaps) {
    let mut rows = settled.covered_rows();
    for order in 0..3 {
        let found = rows != 0;
        let (x, top) = settled.top_hole(rows);
        let depth = run_down(settled.covered[x], top).max(1);
        let cover = ((settled.filled[x] >> top).count_ones() as usize).saturating_sub(1);
        tables.one_if(found, [(depth - 1, 5), (cover, 9)]);
        if order == 0 {
            tables.one_if(found, [(x, WIDTH), (cover / 2, 4)]);
            let below_floor = (settled.lowest() + 3).saturating_sub(top);
            tables.one_if(found, [(below_floor, 9), (gaps.extra_in(top), 4)]);
        }
        rows &= rows_below(top + 1 - depth);
    }
}

#[inline(always)]
fn describe_counts(tables: &mut Tables<'_>, node: &Node, shape: Surveyed<'_>) {
    let size = |term| shape.size(term);
    tables.one([(size(Term::Overhangs), 5), (size(Term::Lids), 7)]);
    tables.one([(size(Term::HoleRows), 16)]);
    tables.one([(size(Term::RowBreaks) / 4, 20)]);
    tables.one([(size(Term::Bulk) / 6, 32)]);
    tables.one([(size(Term::Bumpiness) / 3, 12)]);
    tables.one([(node.stack.garbage_rows.count_ones() as usize, 16)]);
    let may_empty = node.stack.garbage_rows == 0 && size(Term::Height) <= 6;
    tables.one_if(may_empty, [(size(Term::Bulk) / 2, 22), (size(Term::Height) / 2, 3)]);
}

#[inline(always)]
fn describe_fight(
    tables: &mut Tables<'_>,
    node: &Node,
    queued: usize,
    actual: &Columns,
    family: usize,
) {
    let tallest = |heights: &[usize]| heights.iter().fold(0, |top, &height| height.max(top));
    let family = (family, FAMILIES);
    tables.one([family, (node.chain.combo.into(), 12)]);
    tables.one([family, (node.chain.back_to_back.into(), 14)]);
    tables.one_if(queued > 0, [(queued, 18), (node.chain.combo.into(), 2)]);
    tables.one_if(node.solid_rows > 0, [(node.solid_rows.into(), 14)]);
    tables.one([(tallest(&actual.heights[3..7]) + queued, 28)]);
    tables.one([(tallest(&actual.heights), 24)]);
}

#[inline(always)]
fn describe_pieces(
    tables: &mut Tables<'_>,
    spare: Option<Piece>,
    shape: Surveyed<'_>,
    outlook: &Outlook,
) {
    let size = |term| shape.size(term);
    let axis = |piece: Option<Piece>| (piece.map_or(7, |piece| piece as usize), 8);
    let wait = |piece, wait| (if spare == Some(piece) { 0 } else { wait }, WAITS);
    let (double, triple) = (size(Term::SlotShape), size(Term::TripleShape));
    let ready = size(Term::SlotReady) + size(Term::TripleReady);
    let slots = if ready > 0 { 1 + ready } else { (double + triple).min(1) };
    tables.one([(slots, 4), wait(Piece::T, outlook.wait_for_t)]);
    tables.one([(size(Term::WellRows), 5), wait(Piece::I, outlook.wait_for_i)]);
    tables.one([
        (size(Term::SlotReady), 3),
        (double + size(Term::SlotRows), 3),
        (size(Term::TripleReady), 2),
    ]);
    tables.one_if(triple > 0, [(size(Term::TripleRows), 4), (ready, 2)]);
    tables.one([axis(spare), axis(outlook.next[0])]);
    tables.one([axis(outlook.next[1]), (usize::from(outlook.next[2].is_some()), 2)]);
    tables.one([(outlook.wait_for_t, WAITS)]);
    for piece in Piece::ALL {
        tables.one_if(outlook.next[0].is_none() && outlook.bag.contains(piece), []);
    }
}

/// Which of the coming pieces can clear at once.
#[inline(always)]
fn describe_clears(tables: &mut Tables<'_>, node: &Node, actual: &Columns, outlook: &Outlook) {
    let with_gaps = actual.rows_with_more_gaps_than().exactly();
    let lines = drops::lines(&actual.heights, actual.well(), with_gaps);
    let of = |piece: Option<Piece>| piece.map(|piece| lines[piece as usize]);
    let combo = ([0, 1, 1, 2, 2, 2, 3][usize::from(node.chain.combo).min(6)], 4);
    let (spare, next) = (of(node.spare).unwrap_or(0), of(outlook.next[0]));
    let (able, left) = outlook.in_bag(lines.map(|lines| lines > 0));
    let chance = usize::from(able > 0) + usize::from(2 * able > left) + usize::from(able == left);
    tables.one([combo, (lines.iter().filter(|&&lines| lines > 0).count(), 8)]);
    tables.one([combo, (spare, 3), (next.unwrap_or(3 + chance), 7)]);
    tables.one([(of(outlook.next[1]).unwrap_or(3), 4), (spare, 2), (next.unwrap_or(0), 2)]);
}

/// Which of them have a place that leaves no gap.
#[inline(always)]
fn describe_fits(
    tables: &mut Tables<'_>,
    spare: Option<Piece>,
    settled: &Columns,
    outlook: &Outlook,
) {
    let places = drops::snug_places(&settled.heights);
    let of = |piece: Option<Piece>, unknown| piece.map_or(unknown, |piece| places[piece as usize]);
    let (misfits, _) = outlook.in_bag(places.map(|places| places == 0));
    let [next, second, _] = outlook.next;
    tables.one([(of(spare, 2), 3), (of(next, 3 + misfits), 6), (of(second, 3), 4)]);
    tables.one([Piece::O, Piece::S, Piece::Z].map(|piece| (places[piece as usize], 3)));
}

/// The stack as seen from its lowest point, where the next lines clear: the walls of the well, each
/// column with its first hole, and the way from hole to hole.
#[inline(always)]
fn describe_floor(tables: &mut Tables<'_>, settled: &Columns) {
    let well = settled.well();
    let floor = settled.heights[well];
    let above = |x: usize| settled.heights.get(x).map_or(usize::MAX, |height| height - floor);
    let beside = |offset: isize, size| (above(well.wrapping_add_signed(offset)), size);
    tables.one([beside(-2, 4), beside(-1, 5), beside(1, 5), beside(2, 4)]);
    for x in 0..WIDTH {
        let hole = bit_length(settled.covered[x]);
        let depth = if hole == 0 { usize::MAX } else { (floor + 1).saturating_sub(hole) };
        tables.one([(above(x), 8), (depth, 6)]);
    }
    let (mut rows, mut from) = (settled.covered_rows() & rows_below(floor), well);
    for _ in 0..3 {
        let (x, top) = settled.top_hole(rows);
        let depth = run_down(settled.covered[x], top).max(1);
        tables.one_if(rows != 0, [(x.abs_diff(from), 5), (depth - 1, 4), (above(x), 6)]);
        (rows, from) = (rows & rows_below(top + 1 - depth), x);
    }
}
