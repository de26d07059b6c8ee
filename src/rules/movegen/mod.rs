//! Every placement that moves, drops and kicks can reach, for many boards at once.
//!
//! For each orientation and column a word holds the rows where the piece's centre fits, and
//! another those it has reached. Each board has one vector lane, as narrow as its height allows.

// Several arrays are walked in step with offsets, which indices show best.
#![allow(clippy::needless_range_loop)]

mod flood;
mod planes;
mod spins;

use fearless_simd::{dispatch, prelude::*, u64x8};

use super::lanes::{Instructions, Word};
use super::spin::Spins;
use super::{Board, Location, Orientation, Piece, Placement, RotationSystem, Ruleset, Spin, WIDTH};
use flood::Flood;
use planes::{INSIDE, Plane, WALL, any, load, pop_row};
use spins::SpinTracks;

/// Every distinct way for a piece at `from` to lock. Placements that cover the same cells with
/// the same spin are listed once, under their canonical location.
///
/// ```
/// use sparmino::rules::{Board, Location, Piece, Ruleset, placements};
///
/// let all = placements(&Ruleset::default(), &Board::default(), Location::spawn(Piece::T));
/// assert_eq!(all.len(), 34);
/// ```
pub fn placements(rules: &Ruleset, board: &Board, from: Location) -> Vec<Placement> {
    let mut lists = Lists::default();
    Generator::new(rules, Instructions::best()).list(&[*board], from, &mut lists);
    lists.placements
}

/// The placements of several boards, one list after another.
#[derive(Default)]
pub(crate) struct Lists {
    placements: Vec<Placement>,
    ends: Vec<usize>,
}

impl Lists {
    #[inline(always)]
    pub fn of(&self, board: usize) -> &[Placement] {
        let start = board.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.placements[start..self.ends[board]]
    }
}

#[derive(Clone)]
pub(crate) struct Generator {
    rotations: RotationSystem,
    /// `None` tells placements apart by their cells alone.
    pub spins: Option<Spins>,
    pub instructions: Instructions,
}

/// Up to this height the piece can take any column and orientation above the stack.
const OPEN_SKY: u32 = 18;

/// Rows above the stack that a word must hold. A piece that needs a kick overlaps the stack, and
/// then rises by two rows at most.
fn headroom(piece: Piece) -> u32 {
    if piece == Piece::I { 6 } else { 4 }
}

impl Generator {
    pub fn new(rules: &Ruleset, instructions: Instructions) -> Self {
        Self { rotations: rules.rotation_system(), spins: Some(rules.spin_judge()), instructions }
    }

    /// Replaces `lists` with the placements on each board.
    pub fn list(&self, boards: &[Board], from: Location, lists: &mut Lists) {
        lists.placements.clear();
        lists.ends.clear();
        self.run(boards, from, Some(lists));
    }

    /// The number of distinct sets of cells that the piece can fill, over all boards.
    pub fn count(&self, boards: &[Board], from: Location) -> u64 {
        self.run(boards, from, None)
    }

    #[inline(never)]
    fn run(&self, boards: &[Board], from: Location, lists: Option<&mut Lists>) -> u64 {
        dispatch!(self.instructions.0, simd => self.run_with(simd, boards, from, lists))
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &self,
        simd: S,
        boards: &[Board],
        from: Location,
        mut lists: Option<&mut Lists>,
    ) -> u64 {
        let mut count = 0;
        for boards in boards.chunks(S::u16s::LEN) {
            let height = tallest(simd, boards);
            let lists = lists.as_deref_mut();
            let spawning = from == Location { y: from.y, ..Location::spawn(from.piece) }
                && Ruleset::SPAWN_ROWS.contains(&(from.y as u8));
            let job = Job { generator: self, boards, from, open: spawning && height <= OPEN_SKY };
            let rows = height + headroom(from.piece);
            count += if job.open && rows <= 16 {
                simd.vectorize(
                    #[inline(always)]
                    || job.solve::<S, S::u16s>(simd, lists),
                )
            } else if spawning && rows <= 32 {
                simd.vectorize(
                    #[inline(always)]
                    || job.solve::<S, S::u32s>(simd, lists),
                )
            } else {
                simd.vectorize(
                    #[inline(always)]
                    || job.solve::<S, S::u64s>(simd, lists),
                )
            };
        }
        count
    }
}

/// Spelt out in vectors, because the compiler would gather each column from every board.
#[inline(always)]
fn tallest<S: Simd>(simd: S, boards: &[Board]) -> u32 {
    let mut rows = u64x8::splat(simd, 0);
    for Board { columns } in boards {
        rows |=
            u64x8::from_slice(simd, &columns[..8]) | u64x8::from_slice(simd, &columns[WIDTH - 8..]);
    }
    u64::BITS - rows.reduce_max().leading_zeros()
}

struct Job<'a> {
    generator: &'a Generator,
    boards: &'a [Board],
    from: Location,
    open: bool,
}

impl Job<'_> {
    #[inline(always)]
    fn solve<S: Simd, V: SimdInt<S, Element: Word>>(
        &self,
        simd: S,
        mut lists: Option<&mut Lists>,
    ) -> u64 {
        let piece = self.from.piece;
        let zero = V::splat(simd, Word::truncate(0));
        let mut count = 0;
        for boards in self.boards.chunks(V::LEN) {
            let (empty, used) = load::<S, V>(simd, boards);
            let mut flood = Flood { piece, zero, fits: [[zero; _]; 4], reached: [[zero; _]; 4] };
            flood.start(simd, &empty, used, self.from, self.open);
            let rule = self.generator.spins.filter(|rule| rule.covers(piece));
            let mut spins = None;
            if let Some(rule) = rule {
                let suspects = flood.spin_suspects(&empty, rule);
                if any(
                    suspects.as_flattened().iter().fold(
                        zero,
                        #[inline(always)]
                        |all, &words| all | words,
                    ),
                    zero,
                ) {
                    spins = Some(SpinTracks { rule, suspects, arrivals: [[[zero; _]; 4]; 4] });
                }
            }
            flood.spread(&self.generator.rotations, spins.as_mut());
            if let Some(spins) = &mut spins {
                flood.track_plain_moves(spins, self.from);
            }
            let plain = flood.landings(spins.as_ref());
            match lists.as_deref_mut() {
                Some(lists) => {
                    for (lane, board) in boards.iter().enumerate() {
                        list_plain::<S, V>(&plain, piece, lane, &mut lists.placements);
                        if let Some(spins) = &spins {
                            spins.list::<S>(board, piece, lane, &mut lists.placements);
                        }
                        lists.ends.push(lists.placements.len());
                    }
                }
                None => {
                    let mut total = zero;
                    for plane in &plain {
                        for x in INSIDE {
                            total += plane[x].count_ones();
                        }
                    }
                    count += total.reduce_sum().into();
                }
            }
        }
        count
    }
}

#[inline(always)]
fn list_plain<S: Simd, V: SimdInt<S, Element: Word>>(
    landings: &[Plane<V>; 4],
    piece: Piece,
    lane: usize,
    out: &mut Vec<Placement>,
) {
    for orientation in Orientation::ALL {
        if piece.canonical(orientation).0 != orientation {
            continue;
        }
        for x in 0..WIDTH {
            let mut rows: u64 = landings[orientation as usize][WALL + x][lane].into();
            while rows != 0 {
                let y = pop_row::<V::Element>(&mut rows);
                let location = Location { piece, orientation, x: x as i8, y };
                out.push(Placement { location, spin: Spin::None });
            }
        }
    }
}
