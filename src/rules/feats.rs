//! The clears by which a way of playing is known, counted alike for people and for bots.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::{Clear, Piece, Spin};

/// From this clear on, a run counts as a combo.
const COMBO_FROM: u16 = 4;

/// Counts over some pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    /// Pieces locked.
    pub pieces: u32,
    /// Lines of attack, before countering.
    pub attack: u32,
    /// Spins of a T, full or mini, that cleared lines.
    pub t_spins: u32,
    /// Those of them that cleared three.
    pub t_spin_triples: u32,
    /// Four-line clears.
    pub quads: u32,
    /// Clears that were the fourth or later in a row.
    pub combos: u32,
    /// Clears that left the matrix empty.
    pub perfect_clears: u32,
    /// Spins of the other pieces that cleared lines.
    pub all_spins: u32,
}

impl Feats {
    /// Counts a piece that locked. `combo` is that of the chain with this piece in it.
    pub fn count(&mut self, piece: Piece, clear: Clear, combo: u16, attack: u32) {
        let spun = clear.spin != Spin::None && clear.lines > 0;
        let t_spin = spun && piece == Piece::T;
        *self += Self {
            pieces: 1,
            attack,
            t_spins: t_spin.into(),
            t_spin_triples: (t_spin && clear.lines == 3).into(),
            quads: (clear.lines == 4).into(),
            combos: (combo >= COMBO_FROM).into(),
            perfect_clears: clear.perfect.into(),
            all_spins: (spun && !t_spin).into(),
        };
    }

    /// `count` for each 100 of these pieces; 0 if there are none.
    pub fn per_100(&self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.pieces.max(1))
    }
}

impl AddAssign for Feats {
    fn add_assign(&mut self, other: Self) {
        self.pieces += other.pieces;
        self.attack = self.attack.saturating_add(other.attack);
        self.t_spins += other.t_spins;
        self.t_spin_triples += other.t_spin_triples;
        self.quads += other.quads;
        self.combos += other.combos;
        self.perfect_clears += other.perfect_clears;
        self.all_spins += other.all_spins;
    }
}
