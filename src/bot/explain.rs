//! A line's score taken apart, by the code that made it.

use fearless_simd::{dispatch, prelude::*};
use serde::{Deserialize, Serialize};

use super::appraiser::Appraiser;
use super::boards::{Tally, Vector};
use super::node::{Context, Step};
use super::shape::Batch;
use super::{Brain, Line, Position, Term, Weights};
use crate::rules::{Board, Instructions, Ruleset};

/// A line's score, term by term.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Explanation {
    weights: Weights,
    /// The points of the network's linear part.
    linear: i32,
    /// The points of the stance against the opponent.
    stance: i32,
    #[serde(with = "serde_big_array::BigArray")]
    counts: [i32; Term::COUNT],
    #[serde(with = "serde_big_array::BigArray")]
    cells: [Board; Term::COUNT],
    /// Rows that played-out T slots have taken from the board, the latest last.
    removed: Vec<u64>,
    /// What each move of the line clears and sends.
    pub steps: Vec<Step>,
    /// Whether the line tops out, or may.
    pub loses: bool,
    /// Whether one of its own moves does, and not only all that could follow them.
    pub(crate) is_out: bool,
}

impl Explanation {
    /// What the term counts over the line, before its weight.
    pub fn count(&self, term: Term) -> i32 {
        self.counts[term as usize]
    }

    /// The term's part of the score: its count times its weight in [`Profile::played`]. The
    /// network's and the forecast's also have what they add to the other terms.
    ///
    /// [`Profile::played`]: super::Profile::played
    pub fn points(&self, term: Term) -> i32 {
        let added = match term {
            Term::Network => self.linear,
            Term::Forecast => self.stance,
            _ => 0,
        };
        self.count(term) * self.weights[term] + added
    }

    /// The points of all terms together.
    pub fn total(&self) -> i32 {
        Term::ALL.iter().map(|&term| self.points(term)).sum()
    }

    /// The cells that the term looks at once the line is played; none for terms that count moves.
    pub fn cells(&self, term: Term) -> Board {
        if self.count(term) == 0 { Board::default() } else { self.cells[term as usize] }
    }
}

impl<S: Simd> Tally<S> for Explanation {
    fn add(&mut self, term: Term, counts: Vector<S>) {
        self.counts[term as usize] += counts[0];
    }

    fn mark(&mut self, term: Term, x: usize, cells: Vector<S>) {
        let put_back = |cells: u64, &rows: &u64| {
            let below = (1 << rows.trailing_zeros()) - 1;
            cells & below | (cells & !below) << rows.count_ones()
        };
        self.cells[term as usize].columns[x] |=
            self.removed.iter().rev().fold(u64::from(cells[0] as u32), put_back);
    }

    fn removed(&mut self, rows: Vector<S>) {
        self.removed.extend((rows[0] != 0).then_some(u64::from(rows[0] as u32)));
    }
}

/// Explains a line that a search of `position` by `brain` gave.
pub fn explain(rules: &Ruleset, position: &Position, brain: &Brain, line: &Line) -> Explanation {
    explain_in(&Context::new(rules, position, brain), brain, line)
}

pub(super) fn explain_in(context: &Context<'_>, brain: &Brain, line: &Line) -> Explanation {
    let mut counts = [0; Term::COUNT];
    counts[context.lookahead() as usize] = line.foresight;
    let mut node = context.root;
    let mut steps = Vec::new();
    let mut is_out = false;
    for (depth, (&placement, &dealt)) in line.moves.iter().zip(&context.queue).enumerate() {
        let step = context.play(&mut node, placement, dealt, depth);
        context.count_move(&node, &step, |term, count| counts[term as usize] += count);
        steps.push(step);
        is_out |= step.fatal || context.spawn_risk(&node, depth) > 0;
    }
    if context.network.is_some() {
        let (mut appraiser, instructions) = (Appraiser::default(), Instructions::portable());
        appraiser.describe(std::iter::once(&node), context, steps.len().max(1) - 1, instructions);
        node.verdict = appraiser.verdicts(1, context, instructions)[0];
    }
    context.count_reserves(&node, |term, count| counts[term as usize] += count);
    let mut explanation = Explanation {
        weights: brain.profile.played(),
        linear: 0,
        stance: 0,
        counts,
        cells: [Board::default(); Term::COUNT],
        removed: Vec::new(),
        steps,
        // A plan ends early only when nothing after it survives.
        loses: is_out || line.moves.len() < context.queue.len(),
        is_out,
    };
    let mut batch = Batch::default();
    batch.push(&node, context);
    dispatch!(Instructions::portable().0, simd => { batch.count(simd, 0, context, &mut explanation); });
    let counts = explanation.counts;
    let points = |weights: [i32; Term::COUNT]| counts.iter().zip(weights).map(|(n, w)| n * w).sum();
    let score: i32 = points(context.weights.0);
    explanation.stance = points(context.stance.0);
    explanation.linear = score - explanation.total();
    explanation
}
