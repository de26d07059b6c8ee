//! The chance of winning at one moment, after each move that can be made there, and the luck of what came.

use super::sequel::Sequel;
use super::{Chance, Scout, Side, Standing};
use crate::bot::Position;
use crate::rules::{Placement, Ruleset};

/// One moment of a match, for the side that is about to move.
pub struct Odds<'a> {
    rules: &'a Ruleset,
    scout: Scout,
    own: &'a Side,
    other: &'a Side,
    /// Each way in which the opponent has been measured, since few moves differ in what they send.
    others: Vec<(Side, Standing)>,
}

impl<'a> Odds<'a> {
    /// At an `effort` of 1, measuring a side takes about 2,000 nodes. More gives steadier chances.
    pub fn new(rules: &'a Ruleset, [own, other]: [&'a Side; 2], effort: u64) -> Self {
        Self { rules, scout: Scout::new(rules, effort), own, other, others: Vec::new() }
    }

    /// Before the move, which the player may or may not find.
    pub fn now(&mut self) -> Chance {
        self.between(self.own, &[], self.other)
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
            sequel.outcome(index).map_or(Chance::NONE, |own| self.between(&own, &line[1..], &hit))
        }))
    }

    /// What the piece and holes that led to `next` did for the chance, beside the mean of all that
    /// could have come. `None` if `next` does not follow from the move, as when garbage came unseen.
    pub fn luck(&mut self, placement: Placement, next: &Position) -> Option<f64> {
        let sequel = Sequel::of(self.rules, self.own, placement);
        let came = self.between(&sequel.outcome_in(next)?, &[], &sequel.hit(self.other));
        Some(came.above(self.after(placement, usize::MAX)))
    }

    fn between(&mut self, own: &Side, plan: &[Placement], other: &Side) -> Chance {
        let known = self.others.iter().position(|(side, _)| side == other).unwrap_or_else(|| {
            self.others.push((other.clone(), self.scout.standing(other)));
            self.others.len() - 1
        });
        Chance::of(self.rules, [&self.scout.standing_with(own, plan), &self.others[known].1])
    }
}
