//! Many rounds as one player had them: how they died, what cost most, and where it turned.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cause, Episode, Round, RoundReport, Shares};
use crate::coach::{Fault, Grade, OpenerRecord};
use crate::words::t;

const TURNING_POINTS: usize = 3;
/// What one of the moves that make up a cost gives up, roughly.
const USUAL_LOSS: f64 = 0.04;
/// A fault that gives up less in a round, beyond the opponent's, is nothing to train.
const LEAST_COST: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weakness {
    Speed,
    Fault(Fault),
}

impl Weakness {
    pub fn name(self) -> &'static str {
        match self {
            Self::Speed => t!("share-speed"),
            Self::Fault(fault) => fault.name(),
        }
    }

    /// Its name in JSON.
    pub fn key(self) -> serde_json::Value {
        match self {
            Self::Speed => "speed".into(),
            Self::Fault(fault) => serde_json::json!(fault),
        }
    }

    /// What to train.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Speed => t!("weakness-speed-advice"),
            Self::Fault(fault) => fault.lesson(),
        }
    }
}

/// The chance of winning that one weakness gave up, in wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cost {
    pub weakness: Weakness,
    pub chance: f64,
    /// What the same weakness cost the opponent, over as many pieces.
    pub opponent: f64,
    pub moves: u32,
}

impl Cost {
    pub(super) fn all(round: &Round<'_>, seat: usize, shares: &Shares) -> Vec<Self> {
        let speed = shares.of_seat(seat).speed;
        let (chance, opponent) = ((-speed).max(0.0), speed.max(0.0));
        let mut costs = vec![Self { weakness: Weakness::Speed, chance, opponent, moves: 0 }];
        let scale = round.moves[seat].len() as f64 / round.moves[1 - seat].len().max(1) as f64;
        for (mover, moves) in round.moves.iter().enumerate() {
            for verdict in moves.iter().map(|it| it.verdict) {
                let flagged = verdict.grade() >= Grade::Inaccuracy;
                let Some(reason) = verdict.reason.as_ref().filter(|_| flagged) else { continue };
                let (weakness, lost) = (Weakness::Fault(reason.fault), verdict.chance_lost);
                costs.push(if mover == seat {
                    Self { weakness, chance: lost, opponent: 0.0, moves: 1 }
                } else {
                    Self { weakness, chance: 0.0, opponent: lost * scale, moves: 0 }
                });
            }
        }
        Self::ranked(costs)
    }

    /// One for each weakness. Everybody falls short of the judge, so what counts is the gap to the opponent.
    pub(in crate::coach) fn ranked(costs: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut totals = BTreeMap::new();
        for cost in costs {
            let add = |total: &mut Self| {
                total.chance += cost.chance;
                total.opponent += cost.opponent;
                total.moves += cost.moves;
            };
            totals.entry(cost.weakness).and_modify(add).or_insert(cost);
        }
        let mut costs = Vec::from_iter(totals.into_values());
        costs.sort_by(|a, b| b.sure_gap().total_cmp(&a.sure_gap()));
        costs
    }

    pub fn gap(&self) -> f64 {
        self.chance - self.opponent
    }

    /// The gap less its standard error, so that a common fault does not come first by luck. A move
    /// with no plainer fault than its stacking, or that tops out, mostly follows from another weakness.
    fn sure_gap(&self) -> f64 {
        let error = (USUAL_LOSS * (self.chance + self.opponent)).sqrt();
        match self.weakness {
            Weakness::Fault(Fault::Stacking | Fault::Survival) => {
                self.gap().min(self.gap() / 2.0) - error
            }
            Weakness::Fault(_) => self.gap() - error,
            Weakness::Speed => self.gap() - (USUAL_LOSS * self.gap().abs()).sqrt(),
        }
    }

    /// Its figures, in percentage points of win chance for each of so many `rounds`.
    pub fn sentence(&self, rounds: usize) -> String {
        let points = |wins: f64| (100.0 * wins / rounds.max(1) as f64).round();
        match self.weakness {
            Weakness::Speed => t!("weakness-speed-cost", points = points(self.gap())),
            Weakness::Fault(_) => t!(
                "weakness-cost",
                moves = self.moves,
                points = points(self.chance),
                opponent = points(self.opponent)
            ),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetReport {
    pub rounds: usize,
    /// The player's wins, and the opponent's.
    pub score: [u32; 2],
    /// They add up to the rounds won, and a half for each that nobody won.
    pub shares: Shares,
    /// The player's, the commonest first.
    pub deaths: Vec<(Cause, u32)>,
    /// The player's weaknesses, the first to train first.
    pub costs: Vec<Cost>,
    /// The player's, the commonest first.
    pub openers: Vec<OpenerRecord>,
    /// Of either player, each with the index of its round, in the order played.
    pub turning_points: Vec<(usize, Episode)>,
}

impl SetReport {
    /// Each round comes with the seat that the player had in it.
    pub fn of<'a>(rounds: impl IntoIterator<Item = (&'a RoundReport, usize)>) -> Self {
        let rounds = Vec::from_iter(rounds);
        let losses = || rounds.iter().filter(|(round, seat)| round.winner == Some(1 - seat));
        let wins = rounds.iter().filter(|&&(round, seat)| round.winner == Some(seat)).count();
        let died_of = |cause| {
            let endings = losses().filter_map(|(round, _)| round.ending.as_ref());
            (cause, endings.filter(|ending| ending.cause == cause).count() as u32)
        };
        let mut deaths = Vec::from(Cause::ALL.map(died_of));
        deaths.retain(|&(_, count)| count > 0);
        deaths.sort_by_key(|&(_, count)| Reverse(count));
        let mut costs =
            Cost::ranked(rounds.iter().flat_map(|&(round, seat)| &round.costs[seat]).copied());
        let played = rounds.len() as f64;
        costs.retain(|cost| match cost.weakness {
            Weakness::Speed => cost.gap() >= USUAL_LOSS * played,
            Weakness::Fault(_) => cost.gap() >= LEAST_COST * played,
        });
        Self {
            rounds: rounds.len(),
            score: [wins as u32, losses().count() as u32],
            shares: rounds.iter().map(|&(round, seat)| round.shares.of_seat(seat)).sum(),
            deaths,
            costs,
            openers: OpenerRecord::all(
                rounds
                    .iter()
                    .map(|&(round, seat)| (&round.openings[seat][..], round.winner == Some(seat))),
            ),
            turning_points: turning_points(&rounds),
        }
    }
}

/// The player's worst episode and best move, and then the largest of the rest, in other rounds where there are any.
fn turning_points(rounds: &[(&RoundReport, usize)]) -> Vec<(usize, Episode)> {
    let of_round = |index: usize| rounds[index].0.episodes.iter().map(move |it| (index, it));
    let mut left = Vec::from_iter((0..rounds.len()).flat_map(of_round));
    left.sort_by(|a, b| b.1.swing.abs().total_cmp(&a.1.swing.abs()));
    let mut chosen = Vec::new();
    for is_good in [false, true] {
        let own = left.iter().position(|&(index, episode)| {
            episode.seat == rounds[index].1 && episode.fault.is_none() == is_good
        });
        chosen.extend(own.map(|own| left.remove(own)));
    }
    while chosen.len() < TURNING_POINTS && !left.is_empty() {
        let elsewhere = left.iter().position(|it| chosen.iter().all(|known| known.0 != it.0));
        chosen.push(left.remove(elsewhere.unwrap_or(0)));
    }
    chosen.sort_by_key(|&(index, episode)| (index, episode.tick));
    chosen.into_iter().map(|(index, episode)| (index, episode.clone())).collect()
}
