//! The kinds of mistake that cost a player most, across matches.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Fault, Grade, Review, ReviewedMove, Sample, Trend};
use crate::words::t;

const NAMED: usize = 3;
/// The rounds from which the JSON has each half's cost.
const LEAST_FOR_HALVES: usize = 4;

impl Fault {
    /// Two sentences.
    pub fn lesson(self) -> &'static str {
        t!(match self {
            Self::Openers => "lesson-openers",
            Self::Digging => "lesson-digging",
            Self::Holes => "lesson-holes",
            Self::Spins => "lesson-spins",
            Self::Timing => "lesson-timing",
            Self::Chains => "lesson-chains",
            Self::Finishing => "lesson-finishing",
            Self::Survival => "lesson-survival",
            Self::Stacking => "lesson-stacking",
            Self::Misdrops => "lesson-misdrops",
        })
    }
}

/// A move graded an inaccuracy or worse.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flag {
    /// Counted from 1.
    pub piece: u32,
    pub fault: Fault,
    pub chance_lost: f64,
}

/// All that habits need of a round's review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flagged {
    pub pieces: u32,
    pub flags: Vec<Flag>,
}

impl Flagged {
    pub fn of(review: &Review) -> Self {
        let flag = |(_, ReviewedMove { piece, verdict, .. }): (usize, &ReviewedMove)| {
            let fault = verdict.reason.as_ref()?.fault;
            Some(Flag { piece: *piece, fault, chance_lost: verdict.chance_lost })
        };
        let flags = review.from_grade(Grade::Inaccuracy).filter_map(flag).collect();
        Self { pieces: review.moves.len() as u32, flags }
    }

    pub fn with(&self, fault: Fault) -> impl Iterator<Item = &Flag> {
        self.flags.iter().filter(move |flag| flag.fault == fault)
    }

    /// Its moves of one kind, for each 100 pieces.
    pub fn frequency(&self, fault: Fault) -> Sample {
        Sample { amount: self.with(fault).count() as f64, per: f64::from(self.pieces) / 100.0 }
    }

    fn cost(&self, fault: Fault) -> Sample {
        let amount = self.with(fault).fold(0.0, |lost, flag| lost + 100.0 * flag.chance_lost);
        Sample { amount, ..self.frequency(fault) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Habit {
    pub fault: Fault,
    /// The points of win chance that it loses per 100 pieces.
    pub cost: f64,
    pub moves: usize,
    /// The cost in the earlier half of the rounds, and in the later.
    pub trend: Option<[f64; 2]>,
    /// Its moves for each 100 pieces.
    #[serde(skip)]
    frequency: f64,
    #[serde(skip)]
    pub frequency_trend: Option<Trend>,
}

/// The pieces from one move to the next, at a `frequency` for each 100.
fn pieces_apart(frequency: f64) -> f64 {
    (100.0 / frequency).round()
}

impl Habit {
    /// The three dearest, the worst first. `reviews` are in the order played.
    pub fn costliest(reviews: &[&Review]) -> Vec<Self> {
        let rounds = Vec::from_iter(reviews.iter().map(|review| Flagged::of(review)));
        Self::all(&Vec::from_iter(&rounds)).into_iter().take(NAMED).collect()
    }

    /// The worst first. `rounds` are in the order played.
    pub fn all(rounds: &[&Flagged]) -> Vec<Self> {
        let flags = rounds.iter().flat_map(|round| &round.flags);
        let faults = BTreeSet::from_iter(flags.map(|flag| flag.fault));
        let mut habits = Vec::from_iter(faults.into_iter().map(|fault| Self::of(fault, rounds)));
        habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        habits
    }

    /// Whether the first of `habits` costs more than the second by more than luck explains.
    pub fn is_first_sure(habits: &[Self], rounds: &[&Flagged]) -> bool {
        let lead = |round: &&Flagged| {
            let cost = |rank| habits.get(rank).map_or(0.0, |it: &Self| round.cost(it.fault).amount);
            Sample { amount: cost(0) - cost(1), per: 1.0 }
        };
        Sample::is_surely_positive(&Vec::from_iter(rounds.iter().map(lead)))
    }

    fn of(fault: Fault, rounds: &[&Flagged]) -> Self {
        let [costs, counts] = [Flagged::cost, Flagged::frequency]
            .map(|sample| Vec::from_iter(rounds.iter().map(|round| sample(round, fault))));
        let halves = <[_; 2]>::from(costs.split_at(costs.len() / 2));
        Self {
            fault,
            cost: Sample::rate(&costs),
            moves: rounds.iter().map(|round| round.with(fault).count()).sum(),
            trend: (rounds.len() >= LEAST_FOR_HALVES).then(|| halves.map(Sample::rate)),
            frequency: Sample::rate(&counts),
            frequency_trend: Trend::of(&counts),
        }
    }

    /// How often it happens, and how many of its moves give away one whole win between them.
    pub fn figure(&self) -> String {
        let moves = (100.0 * self.frequency / self.cost).round();
        t!("habit-cost", pieces = pieces_apart(self.frequency), moves = moves)
    }

    pub fn trend_in_words(&self) -> String {
        let Some(trend) = self.frequency_trend else {
            return t!("habit-no-trend", rounds = Trend::LEAST_ROUNDS);
        };
        let [earlier, later] = [trend.earlier, trend.later].map(|frequency| match frequency {
            0.0 => t!("habit-never").to_owned(),
            _ => t!("habit-often", pieces = pieces_apart(frequency)),
        });
        let way = match trend.has_risen() {
            None => "habit-steady",
            Some(false) => "habit-better",
            Some(true) => "habit-worse",
        };
        t!(way, earlier = earlier, later = later)
    }
}
