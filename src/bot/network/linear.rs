//! The network's linear part: what it adds to the weights of named terms. It was fitted together
//! with the layers, and means nothing without them.

use super::{FULL_TRUST, Network};
use crate::bot::{Term, Weights};

/// In the order of the network's file.
pub(crate) const LINEAR_TERMS: [Term; 40] = [
    Term::Counter,
    Term::GarbageQueued,
    Term::Holes,
    Term::Overhangs,
    Term::HoleRows,
    Term::Lids,
    Term::Cover,
    Term::DigDepth,
    Term::RowBreaks,
    Term::Bumpiness,
    Term::Cliffs,
    Term::Flats,
    Term::Parity,
    Term::Bowl,
    Term::WellRows,
    Term::DeepWell,
    Term::WellAtEdge,
    Term::WellSecond,
    Term::WellThird,
    Term::WellFourth,
    Term::Notches,
    Term::Shafts,
    Term::SlotShape,
    Term::SlotRows,
    Term::SlotReady,
    Term::TripleShape,
    Term::TripleRows,
    Term::TripleReady,
    Term::SlotWithT,
    Term::Height,
    Term::Bulk,
    Term::HighStack,
    Term::Danger,
    Term::BackToBack,
    Term::Surge,
    Term::ComboAlive,
    Term::HeldT,
    Term::HeldI,
    Term::WellWithI,
    Term::NearlyEmpty,
];

impl Network {
    /// `weights` with as much of the linear part as they trust the network.
    pub fn added_to(&self, weights: &Weights) -> Weights {
        let mut sum = *weights;
        for (term, extra) in LINEAR_TERMS.into_iter().zip(self.linear) {
            sum.0[term as usize] += trusted(extra.into(), weights);
        }
        sum
    }
}

/// The share of `points` that counts under `weights`.
pub(in crate::bot) fn trusted(points: i32, weights: &Weights) -> i32 {
    points * weights[Term::Network] / FULL_TRUST
}
