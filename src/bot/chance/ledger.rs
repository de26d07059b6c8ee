//! Follows the chance of winning through a move, one influence at a time.

use super::sequel::Sequel;
use super::{Chance, Scout, Side, Standing};
use crate::bot::Position;
use crate::rules::{Placement, Ruleset};

/// Enough to hold all that one move may lead to, and the opponent.
const REMEMBERED: usize = 32;

pub(crate) struct Ledger<'a> {
    rules: &'a Ruleset,
    scout: Scout,
    /// The latest last. Another form alone takes no new search.
    measured: Vec<(Position, Standing)>,
}

/// The mover's chance once the garbage holes are known, and once the new piece is too.
pub(crate) struct Draw {
    pub holes: Chance,
    pub piece: Chance,
    /// With the forms as they were before the move.
    pub sides: [Side; 2],
}

impl<'a> Ledger<'a> {
    /// Its searches are `effort` times as wide as those of training.
    pub fn new(rules: &'a Ruleset, effort: u64) -> Self {
        Self { rules, scout: Scout::new(rules, effort), measured: Vec::new() }
    }

    /// The first side's.
    pub fn chance(&mut self, sides: [&Side; 2]) -> Chance {
        Chance::of(self.rules, sides.map(|side| self.standing(side)).each_ref())
    }

    /// The same, where the first side's search keeps `plan` in sight.
    pub fn chance_with(&mut self, [own, other]: [&Side; 2], plan: &[Placement]) -> Chance {
        Chance::of(self.rules, [&self.scout.standing_with(own, plan), &self.standing(other)])
    }

    /// The mean over all that may follow the first side's move, and what did follow if that was `next`.
    pub fn after(
        &mut self,
        [own, other]: [&Side; 2],
        placement: Placement,
        next: Option<&Position>,
    ) -> (Chance, Option<Draw>) {
        let sequel = Sequel::of(self.rules, own, placement);
        let hit = sequel.hit(other);
        let outcomes = Vec::from_iter((0..sequel.outcomes()).map(|index| sequel.outcome(index)));
        let mut chance =
            |own: Option<&Side>| own.map_or(Chance::NONE, |own| self.chance([own, &hit]));
        let mean = Chance::mean(outcomes.iter().map(|own| chance(own.as_ref())));
        let Some(came) = next.and_then(|next| sequel.outcome_in(next)) else { return (mean, None) };

        let mut each_piece: Vec<Side> = Vec::new();
        for mut side in outcomes.into_iter().flatten() {
            side.position.stack = came.position.stack;
            each_piece.extend((!each_piece.contains(&side)).then_some(side));
        }
        let holes = Chance::mean(each_piece.iter().map(|own| chance(Some(own))));
        (mean, Some(Draw { holes, piece: chance(Some(&came)), sides: [came, hit] }))
    }

    fn standing(&mut self, side: &Side) -> Standing {
        let known = self.measured.iter().position(|(position, _)| *position == side.position);
        let (position, mut standing) = match known {
            Some(index) => self.measured.remove(index),
            None => (side.position.clone(), self.scout.standing(side)),
        };
        standing.form = side.form;
        self.measured.drain(..self.measured.len().saturating_sub(REMEMBERED));
        self.measured.push((position, standing.clone()));
        standing
    }
}
