//! Every placement that moves, drops and kicks can reach, for many boards at once.
//!
//! For each orientation and column a word holds the rows where the piece's centre fits, and
//! another those it has reached. Each board has one vector lane, as narrow as its height allows.

// Several arrays are walked in step with offsets, which indices show best.
#![allow(clippy::needless_range_loop)]

use fearless_simd::{dispatch, prelude::*};

use super::lanes::{Instructions, Word};
use super::spin::Arrival;
use super::{
    Board, HEIGHT, Location, Orientation, Piece, Placement, RotationSystem, Ruleset, Spin,
    SpinRule, Turn, WIDTH,
};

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
    pub spins: Option<SpinRule>,
    pub instructions: Instructions,
}

/// Up to this height the piece can take any column and orientation above the stack.
const OPEN_SKY: u32 = 18;
/// Rows above the stack that a word must hold: a piece that needs a kick ends no higher.
const HEADROOM: u32 = 6;
/// Kicks move the centre three columns at most; the walls are that thick.
const WALL: usize = 3;

impl Generator {
    pub fn new(rules: &Ruleset, instructions: Instructions) -> Self {
        Self { rotations: rules.rotation_system(), spins: Some(rules.spins), instructions }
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
            let mut stacked = Board::default();
            for board in boards {
                for x in 0..WIDTH {
                    stacked.columns[x] |= board.columns[x];
                }
            }
            let height = stacked.height();
            let lists = lists.as_deref_mut();
            let spawning = from == Location::spawn(from.piece);
            let job = Job { generator: self, boards, from, open: spawning && height <= OPEN_SKY };
            count += if job.open && height + HEADROOM <= 16 {
                simd.vectorize(
                    #[inline(always)]
                    || job.solve::<S, S::u16s>(simd, lists),
                )
            } else if spawning && height + HEADROOM <= 32 {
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

struct Job<'a> {
    generator: &'a Generator,
    boards: &'a [Board],
    from: Location,
    open: bool,
}

/// A word for each column, walls included.
type Plane<V> = [V; WIDTH + 2 * WALL];
const INSIDE: std::ops::Range<usize> = WALL..WALL + WIDTH;

#[inline(always)]
fn any<S: Simd, V: SimdInt<S>>(words: V, zero: V) -> bool {
    words.simd_eq(zero).any_false()
}

/// Moves every bit `dy` rows up.
#[inline(always)]
fn lifted<S: Simd, V: SimdInt<S>>(words: V, dy: i8) -> V {
    let distance = u32::from(dy.unsigned_abs());
    if dy > 0 { words >> distance } else { words << distance }
}

/// Adds everything that `seeds` can fall to within `fits`.
#[inline(always)]
fn fallen<S: Simd, V: SimdInt<S>>(seeds: V, fits: V) -> V {
    ((fits + seeds) ^ fits) & fits | seeds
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
            let mut flood = Flood::new(simd, &empty, used, self.from, self.open);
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

/// The empty cells of each board, and all ones in the lanes that hold a board.
#[inline(always)]
fn load<S: Simd, V: SimdInt<S, Element: Word>>(simd: S, boards: &[Board]) -> (Plane<V>, V) {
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
fn row_bit<W: Word>(y: i8) -> W {
    W::truncate(1 << (W::ROWS - 1 - y as u32))
}

/// Removes the highest row from `word` and returns it.
#[inline(always)]
fn pop_row<W: Word>(word: &mut u64) -> i8 {
    let y = W::ROWS - 1 - word.trailing_zeros();
    *word &= *word - 1;
    y as i8
}

struct Flood<V> {
    piece: Piece,
    zero: V,
    fits: [Plane<V>; 4],
    reached: [Plane<V>; 4],
}

impl<V> Flood<V> {
    #[inline(always)]
    fn new<S: Simd>(simd: S, empty: &Plane<V>, used: V, from: Location, open: bool) -> Self
    where
        V: SimdInt<S, Element: Word>,
    {
        let zero = V::splat(simd, Word::truncate(0));
        let mut flood =
            Self { piece: from.piece, zero, fits: [[zero; _]; 4], reached: [[zero; _]; 4] };
        // Pieces are at most two rows above their centre, so this row of any word is sky.
        let sky = V::splat(simd, row_bit(V::Element::ROWS.min(HEIGHT as u32) as i8 - 3));
        for orientation in Orientation::ALL {
            let mut fits = [used; WIDTH];
            for (dx, dy) in from.piece.cells(orientation) {
                let cells = &empty[WALL.wrapping_add_signed(dx.into())..][..WIDTH];
                for x in 0..WIDTH {
                    fits[x] &= lifted(cells[x], -dy);
                }
            }
            flood.fits[orientation as usize][INSIDE].copy_from_slice(&fits);
            if open {
                for x in 0..WIDTH {
                    flood.reached[orientation as usize][WALL + x] = fallen(sky & fits[x], fits[x]);
                }
            }
        }
        if !open && (from.x as usize) < WIDTH && (from.y as usize) < HEIGHT {
            let (facing, x) = (from.orientation as usize, WALL + from.x as usize);
            flood.reached[facing][x] = flood.fits[facing][x] & row_bit::<V::Element>(from.y);
        }
        flood
    }

    #[inline(always)]
    fn spread<S: Simd>(&mut self, rotations: &RotationSystem, mut spins: Option<&mut SpinTracks<V>>)
    where
        V: SimdInt<S, Element: Word>,
    {
        let mut turned_from = [[self.zero; WIDTH]; 4];
        let mut settled = 0;
        let mut from = Orientation::North;
        // An orientation is settled when it has nothing new to turn from; four in a row end it.
        while settled < 4 {
            let mut sources = [self.zero; WIDTH];
            let mut news = self.zero;
            for x in 0..WIDTH {
                news |= self.reached[from as usize][WALL + x] ^ turned_from[from as usize][x];
            }
            if any(news, self.zero) {
                settled = 0;
                self.slide(from);
                for x in 0..WIDTH {
                    let reached = self.reached[from as usize][WALL + x];
                    sources[x] = reached ^ turned_from[from as usize][x];
                    turned_from[from as usize][x] = reached;
                }
                for turn in Turn::ALL {
                    self.turn(sources, from, turn, rotations, spins.as_deref_mut());
                }
            }
            settled += 1;
            from = Turn::Right.applied_to(from);
        }
    }

    /// Shifts and drops until nothing more is reached.
    #[inline(always)]
    fn slide<S: Simd>(&mut self, orientation: Orientation)
    where
        V: SimdInt<S>,
    {
        let fits = &self.fits[orientation as usize];
        let reached = &mut self.reached[orientation as usize];
        loop {
            for x in INSIDE {
                reached[x] = fallen(reached[x] | reached[x - 1] & fits[x], fits[x]);
            }
            for x in INSIDE.rev() {
                reached[x] = fallen(reached[x] | reached[x + 1] & fits[x], fits[x]);
            }
            let mut rightward = self.zero;
            for x in INSIDE {
                rightward |= reached[x - 1] & fits[x] & !reached[x];
            }
            if !any(rightward, self.zero) {
                return;
            }
        }
    }

    #[inline(always)]
    fn turn<S: Simd>(
        &mut self,
        mut sources: [V; WIDTH],
        from: Orientation,
        turn: Turn,
        rotations: &RotationSystem,
        mut spins: Option<&mut SpinTracks<V>>,
    ) where
        V: SimdInt<S>,
    {
        let to = turn.applied_to(from) as usize;
        for (test, &(dx, dy)) in rotations.tests(self.piece, from, turn).iter().enumerate() {
            let first = WALL.wrapping_add_signed(dx.into());
            let fits = &self.fits[to][first..][..WIDTH];
            let mut landed = [self.zero; WIDTH];
            // One branch for the whole row of columns keeps each shift's direction fixed.
            let distance = u32::from(dy.unsigned_abs());
            if dy == 0 {
                for x in 0..WIDTH {
                    landed[x] = sources[x] & fits[x];
                    sources[x] ^= landed[x];
                }
            } else if dy > 0 {
                for x in 0..WIDTH {
                    landed[x] = sources[x] >> distance & fits[x];
                    sources[x] ^= landed[x] << distance;
                }
            } else {
                for x in 0..WIDTH {
                    landed[x] = sources[x] << distance & fits[x];
                    sources[x] ^= landed[x] >> distance;
                }
            }
            merge(&mut self.reached[to][first..][..WIDTH], &landed);
            if let Some(spins) = &mut spins {
                let arrivals = &mut spins.arrivals[Arrival::by_rotation(turn, test) as usize];
                merge(&mut arrivals[to][first..][..WIDTH], &landed);
            }
            let mut unturned = self.zero;
            for x in 0..WIDTH {
                unturned |= sources[x];
            }
            if !any(unturned, self.zero) {
                return;
            }
        }
    }

    #[inline(always)]
    fn resting<S: Simd>(&self, orientation: usize, x: usize) -> V
    where
        V: SimdInt<S>,
    {
        self.fits[orientation][x] & !lifted(self.fits[orientation][x], 1)
    }

    /// Resting places that might be spins. `SpinRule::judge` has the last word.
    #[inline(always)]
    fn spin_suspects<S: Simd>(&self, empty: &Plane<V>, rule: SpinRule) -> [Plane<V>; 4]
    where
        V: SimdInt<S>,
    {
        let mut suspects = [[self.zero; _]; 4];
        for x in INSIDE {
            let mut cornered = self.zero;
            if self.piece == Piece::T {
                let (a, b) = (!lifted(empty[x - 1], 1), !lifted(empty[x + 1], 1));
                let (c, d) = (!lifted(empty[x - 1], -1), !lifted(empty[x + 1], -1));
                cornered = a & b & (c | d) | c & d & (a | b);
            }
            for (orientation, fits) in self.fits.iter().enumerate() {
                let mut suspect = cornered;
                if rule == SpinRule::AllMini {
                    suspect |= !(fits[x - 1] | fits[x + 1] | lifted(fits[x], -1));
                }
                suspects[orientation][x] = suspect & self.resting(orientation, x);
            }
        }
        suspects
    }

    /// Notes which suspects a shift or drop reaches, and forgets those that nothing does.
    #[inline(always)]
    fn track_plain_moves<S: Simd>(&self, spins: &mut SpinTracks<V>, from: Location)
    where
        V: SimdInt<S, Element: Word>,
    {
        let moved = &mut spins.arrivals[Arrival::Moved as usize];
        for (orientation, reached) in self.reached.iter().enumerate() {
            for x in INSIDE {
                moved[orientation][x] = reached[x - 1] | reached[x + 1] | lifted(reached[x], -1);
                spins.suspects[orientation][x] &= reached[x];
            }
        }
        if (from.x as usize) < WIDTH && (from.y as u32) < V::Element::ROWS {
            moved[from.orientation as usize][WALL + from.x as usize] |=
                row_bit::<V::Element>(from.y);
        }
    }

    /// The reached resting places that are surely no spins, under their canonical orientations.
    #[inline(always)]
    fn landings<S: Simd>(&self, spins: Option<&SpinTracks<V>>) -> [Plane<V>; 4]
    where
        V: SimdInt<S>,
    {
        let mut landings = [[self.zero; _]; 4];
        for orientation in Orientation::ALL {
            let from = orientation as usize;
            let (to, dx, dy) = self.piece.canonical(orientation);
            let mut found = [self.zero; WIDTH];
            for x in INSIDE {
                let suspects =
                    if let Some(spins) = spins { spins.suspects[from][x] } else { self.zero };
                found[x - WALL] =
                    lifted(self.reached[from][x] & self.resting(from, x) & !suspects, dy);
            }
            merge(
                &mut landings[to as usize][WALL.wrapping_add_signed(dx.into())..][..WIDTH],
                &found,
            );
        }
        landings
    }
}

#[inline(always)]
fn merge<S: Simd, V: SimdInt<S>>(into: &mut [V], from: &[V; WIDTH]) {
    for x in 0..WIDTH {
        into[x] |= from[x];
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

/// How the piece can arrive at each place that might be a spin.
struct SpinTracks<V> {
    rule: SpinRule,
    suspects: [Plane<V>; 4],
    arrivals: [[Plane<V>; 4]; 4],
}

impl<V> SpinTracks<V> {
    #[inline(always)]
    fn list<S: Simd>(&self, board: &Board, piece: Piece, lane: usize, out: &mut Vec<Placement>)
    where
        V: SimdInt<S, Element: Word>,
    {
        let first = out.len();
        for orientation in Orientation::ALL {
            for x in 0..WIDTH {
                let mut rows: u64 = self.suspects[orientation as usize][WALL + x][lane].into();
                while rows != 0 {
                    let y = pop_row::<V::Element>(&mut rows);
                    let location = Location { piece, orientation, x: x as i8, y };
                    for arrival in Arrival::ALL {
                        let arrived =
                            self.arrivals[arrival as usize][orientation as usize][WALL + x][lane];
                        if arrived.into() & row_bit::<V::Element>(y).into() != 0 {
                            let spin = self.rule.judge(board, location, arrival);
                            let placement = Placement { location, spin }.canonical();
                            if !out[first..].contains(&placement) {
                                out.push(placement);
                            }
                        }
                    }
                }
            }
        }
    }
}
