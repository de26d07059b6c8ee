//! The chance of winning, from both boards and Master's best line on each.

use super::{Plan, Situation};
use crate::rules::{Board, WIDTH};

pub(super) const FACTS: usize = 6;
/// The log-odds for each unit of a lead in each of `Prospect::facts`. `sparmino bench fit` finds them.
pub(super) const WEIGHTS: [f64; FACTS] = [0.177, -0.176, -4.0, -0.011, -0.082, -0.06];

/// In thousands of points: the range of scores that tell anything, and where trouble begins.
const SCORES: [f64; 2] = [-8.0, 6.0];
const TROUBLE: f64 = -2.0;
/// The mean height from which a stack leaves no room to play.
const CROWDED: f64 = 18.0;
/// The moves after which a burst has been taken or cancelled.
const SOON: usize = 3;

/// What lies ahead of one side.
pub(super) struct Prospect {
    score: f64,
    loses: bool,
    /// The mean height with the queued garbage.
    bulk: f64,
    height_soon: f64,
    bulk_at_end: f64,
    sent: f64,
}

fn mean_height(board: &Board) -> f64 {
    f64::from((0..WIDTH).map(|x| board.column_height(x)).sum::<u32>()) / WIDTH as f64
}

impl Prospect {
    pub fn of(situation: &Situation, plan: &Plan) -> Self {
        let matrices = plan.matrices(&situation.matrix);
        let after = |moves: usize| matrices[moves.min(matrices.len() - 1)].board();
        Self {
            score: (f64::from(plan.line.score) / 1000.0).clamp(SCORES[0], SCORES[1]),
            loses: plan.explanation.loses,
            bulk: mean_height(after(0)) + f64::from(situation.queued()),
            height_soon: after(SOON).height().into(),
            bulk_at_end: mean_height(after(usize::MAX)),
            sent: plan.total(usize::MAX, |step| step.sent).into(),
        }
    }

    fn facts(&self, other: &Self) -> [f64; FACTS] {
        [
            self.score,
            (TROUBLE - self.score).max(0.0),
            self.loses.into(),
            self.height_soon,
            (self.bulk - CROWDED).max(0.0),
            (self.bulk_at_end + other.sent - CROWDED).max(0.0),
        ]
    }
}

/// Only differences count, so the two sides' chances add up to one.
pub(super) fn leads(own: &Prospect, other: &Prospect) -> [f64; FACTS] {
    let (own, other) = (own.facts(other), other.facts(own));
    std::array::from_fn(|fact| own[fact] - other[fact])
}

pub(super) fn weigh(leads: &[f64; FACTS], weights: &[f64; FACTS]) -> f64 {
    leads.iter().zip(weights).map(|(lead, weight)| lead * weight).sum()
}

pub(super) fn log_odds(own: &Prospect, other: &Prospect) -> f64 {
    weigh(&leads(own, other), &WEIGHTS)
}

pub(super) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
