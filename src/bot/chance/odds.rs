//! The chance of winning at one moment, after each move that can be made there, and the luck of what came.

use super::sequel::Sequel;
use super::{Chance, Ledger, Side};
use crate::bot::Position;
use crate::rules::{Placement, Ruleset};

/// One moment of a match, for the side that is about to move.
pub struct Odds<'a> {
    rules: &'a Ruleset,
    ledger: Ledger<'a>,
    own: &'a Side,
    other: &'a Side,
}

impl<'a> Odds<'a> {
    /// At an `effort` of 1, measuring a side takes about 2,000 nodes. More gives steadier chances.
    pub fn new(rules: &'a Ruleset, [own, other]: [&'a Side; 2], effort: u64) -> Self {
        Self { rules, ledger: Ledger::new(rules, effort), own, other }
    }

    /// Before the move, which the player may or may not find.
    pub fn now(&mut self) -> Chance {
        self.ledger.chance([self.own, self.other])
    }

    /// The mean over the pieces and garbage holes that may follow a move, or over `most` of them.
    pub fn after(&mut self, placement: Placement, most: usize) -> Chance {
        self.along(&[placement], most)
    }

    /// The same for the first move of a `line`, whose rest the short searches then cannot miss.
    pub(crate) fn along(&mut self, line: &[Placement], most: usize) -> Chance {
        let sequel = Sequel::of(self.rules, self.own, line[0]);
        let hit = sequel.hit(self.other);
        Chance::mean((0..sequel.outcomes().min(most)).map(|index| {
            let chance = |own| self.ledger.chance_with([&own, &hit], &line[1..]);
            sequel.outcome(index).map_or(Chance::NONE, chance)
        }))
    }

    /// What the piece and holes that led to `next` did for the chance, beside the mean of all that
    /// could have come. `None` if `next` does not follow from the move, as when garbage came unseen.
    pub fn luck(&mut self, placement: Placement, next: &Position) -> Option<f64> {
        let (mean, draw) = self.ledger.after([self.own, self.other], placement, Some(next));
        Some(draw?.piece.above(mean))
    }
}
