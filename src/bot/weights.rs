//! A weight for each term.

use std::ops::Index;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keyed::Changes;
use super::{Given, Style, Term};

/// Every weight is within its term's range. Only a search adds to them beyond that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub(super) [i32; Term::COUNT]);

impl Weights {
    pub(super) const ZERO: Self = Self([0; _]);

    /// Each the nearest value in its range.
    pub fn from_fn(weight: impl Fn(Term) -> i32) -> Self {
        let mut weights = Self::ZERO;
        Term::ALL.iter().for_each(|&term| weights.set(term, weight(term)));
        weights
    }

    /// Sets a weight, or the nearest value in its range.
    pub fn set(&mut self, term: Term, weight: i32) {
        self.0[term as usize] = weight.clamp(*term.range().start(), *term.range().end());
    }

    /// The terms in which `other` differs.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Term> + 'a {
        Term::ALL.iter().copied().filter(|&term| self[term] != other[term])
    }

    pub(crate) fn plus(mut self, changes: &Changes, times: i32) -> Self {
        for &term in Term::ALL.iter().filter(|&&term| changes[term] != 0) {
            self.set(term, self[term] + times * changes[term]);
        }
        self
    }

    /// The sum, whatever the ranges.
    pub(super) fn beyond(self, changes: &Changes) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + changes.0[index]))
    }

    pub(super) fn with(self, given: &Given<Term>) -> Self {
        Self::from_fn(|term| given.get(term).unwrap_or(self[term]))
    }
}

impl Default for Weights {
    /// The default style's.
    fn default() -> Self {
        Style::default().built_in().weights
    }
}

impl Index<Term> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, term: Term) -> &i32 {
        &self.0[term as usize]
    }
}

impl Serialize for Weights {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Term::ALL.iter().map(|&term| (term.key(), self[term])))
    }
}

impl<'de> Deserialize<'de> for Weights {
    /// All terms are written, so one that is missing did not exist then.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Given::deserialize(deserializer).map(|given| Self::ZERO.with(&given))
    }
}
