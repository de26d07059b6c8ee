//! What costs a player most, across matches.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Fault, Grade, Review, Verdict};
use crate::words::t;

const NAMED: usize = 3;
/// With fewer matches, a trend is noise.
const LEAST_FOR_TREND: usize = 4;
/// A cost that moves by less than this share is called steady.
const STEADY: f64 = 0.15;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Habit {
    pub fault: Fault,
    /// The points of win chance that it loses per 100 pieces.
    pub cost: f64,
    /// The moves graded an inaccuracy or worse.
    pub moves: usize,
    /// The cost in the earlier half of the matches, and in the later.
    pub trend: Option<[f64; 2]>,
}

fn slips<'a>(reviews: &[&'a Review]) -> impl Iterator<Item = (Fault, &'a Verdict)> {
    let moves = reviews.iter().flat_map(|review| review.from_grade(Grade::Inaccuracy));
    moves.filter_map(|(_, slip)| Some((slip.verdict.reason.as_ref()?.fault, &slip.verdict)))
}

fn cost(reviews: &[&Review], fault: Fault) -> f64 {
    let pieces: usize = reviews.iter().map(|review| review.moves.len()).sum();
    let own = slips(reviews).filter(|slip| slip.0 == fault);
    own.fold(0.0, |lost, (_, verdict)| lost + verdict.chance_lost) * 1e4 / pieces.max(1) as f64
}

impl Habit {
    /// The three dearest, the worst first. `reviews` are in the order played.
    pub fn costliest(reviews: &[&Review]) -> Vec<Self> {
        let faults: BTreeSet<Fault> = slips(reviews).map(|slip| slip.0).collect();
        let halves = <[_; 2]>::from(reviews.split_at(reviews.len() / 2));
        let habit = |fault| Self {
            fault,
            cost: cost(reviews, fault),
            moves: slips(reviews).filter(|slip| slip.0 == fault).count(),
            trend: (reviews.len() >= LEAST_FOR_TREND).then(|| halves.map(|half| cost(half, fault))),
        };
        let mut habits: Vec<Self> = faults.into_iter().map(habit).collect();
        habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        habits.truncate(NAMED);
        habits
    }

    pub fn figure(&self) -> String {
        t!("habit-cost", cost = self.cost.round(), moves = self.moves)
    }

    pub fn trend_in_words(&self) -> String {
        let Some([earlier, later]) = self.trend else {
            return t!("habit-no-trend", rounds = LEAST_FOR_TREND);
        };
        let way = match later - earlier {
            change if change.abs() <= STEADY * self.cost => "habit-steady",
            ..0.0 => "habit-better",
            _ => "habit-worse",
        };
        t!(way, earlier = earlier.round(), later = later.round())
    }
}
