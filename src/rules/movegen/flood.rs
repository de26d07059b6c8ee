//! Spreads a piece through every position that it can reach.

use fearless_simd::prelude::*;

use super::planes::{INSIDE, Plane, WALL, any, fallen, lifted, merge, row_bit};
use super::spins::SpinTracks;
use crate::rules::lanes::Word;
use crate::rules::spin::{Arrival, Spins};
use crate::rules::{HEIGHT, Location, Orientation, Piece, RotationSystem, Turn, WIDTH};

pub struct Flood<V> {
    pub piece: Piece,
    pub zero: V,
    pub fits: [Plane<V>; 4],
    pub reached: [Plane<V>; 4],
}

impl<V> Flood<V> {
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, simd: S, empty: &Plane<V>, used: V, from: Location, open: bool)
    where
        V: SimdInt<S, Element: Word>,
    {
        // Pieces are at most two rows above their centre, so this row of any word is sky. Those
        // above it count as reached too, or a kick into them would be news.
        let sky = V::splat(simd, row_bit(V::Element::ROWS.min(HEIGHT as u32) as i8 - 3));
        let sky = sky | sky >> 1 | sky >> 2;
        for orientation in Orientation::ALL {
            let mut fits = [used; WIDTH];
            for (dx, dy) in from.piece.cells(orientation) {
                let cells = &empty[WALL.wrapping_add_signed(dx.into())..][..WIDTH];
                for x in 0..WIDTH {
                    fits[x] &= lifted(cells[x], -dy);
                }
            }
            self.fits[orientation as usize][INSIDE].copy_from_slice(&fits);
            if open {
                for x in 0..WIDTH {
                    self.reached[orientation as usize][WALL + x] = fallen(sky & fits[x], fits[x]);
                }
            }
        }
        if !open && (from.x as usize) < WIDTH && (from.y as usize) < HEIGHT {
            let (facing, x) = (from.orientation as usize, WALL + from.x as usize);
            self.reached[facing][x] = self.fits[facing][x] & row_bit::<V::Element>(from.y);
        }
    }

    #[inline(always)]
    pub fn spread<S: Simd>(
        &mut self,
        rotations: &RotationSystem,
        mut spins: Option<&mut SpinTracks<V>>,
    ) where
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
        // All columns take one step at a time, so that none waits for its neighbour's result.
        loop {
            let (mut left, mut news) = (self.zero, self.zero);
            for x in INSIDE {
                let before = reached[x];
                reached[x] = fallen((left | before | reached[x + 1]) & fits[x], fits[x]);
                news |= reached[x] ^ before;
                left = before;
            }
            if !any(news, self.zero) {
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
            let reached = &mut self.reached[to][first..][..WIDTH];
            let mut arrivals = spins.as_deref_mut().map(|spins| {
                &mut spins.arrivals[Arrival::by_rotation(turn, test) as usize][to][first..][..WIDTH]
            });
            let mut unturned = self.zero;
            for x in 0..WIDTH {
                let landed = lifted(sources[x], dy) & fits[x];
                reached[x] |= landed;
                sources[x] ^= lifted(landed, -dy);
                unturned |= sources[x];
                if let Some(arrivals) = &mut arrivals {
                    arrivals[x] |= landed;
                }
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

    /// Resting places that might be spins. `Spins::judge` has the last word.
    #[inline(always)]
    pub fn spin_suspects<S: Simd>(&self, empty: &Plane<V>, rule: Spins) -> [Plane<V>; 4]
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
                if rule.rewards_stuck(self.piece) {
                    suspect |= !(fits[x - 1] | fits[x + 1] | lifted(fits[x], -1));
                }
                suspects[orientation][x] = suspect & self.resting(orientation, x);
            }
        }
        suspects
    }

    /// Notes which suspects a shift or drop reaches, and forgets those that nothing does.
    #[inline(always)]
    pub fn track_plain_moves<S: Simd>(&self, spins: &mut SpinTracks<V>, from: Location)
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
    pub fn landings<S: Simd>(&self, spins: Option<&SpinTracks<V>>) -> [Plane<V>; 4]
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
