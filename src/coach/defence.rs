//! The most that can be made of a move. A style may pass up a clear that anyone can count, and the
//! move is not to blame for that.

use std::sync::LazyLock;

use super::{Plan, Situation};
use crate::bot::{Brain, Budget, Level, Searcher, Style, Term};
use crate::rules::{Placement, Ruleset};

const NODES: u64 = 80_000;
/// The points for each half line of `Plan::balance`.
const POINTS: i32 = 250;
/// What the T-spin style thinks of a clear or a piece, beside what it sends.
const TASTES: [Term; 14] = [
    Term::Lines,
    Term::Double,
    Term::Triple,
    Term::Quad,
    Term::MiniSpin,
    Term::SpinSingle,
    Term::SpinDouble,
    Term::SpinTriple,
    Term::WastedT,
    Term::WastedI,
    Term::HeldT,
    Term::HeldI,
    Term::WellWithI,
    Term::Bulk,
];
/// In half lines. Any line gains a little by burning its last pieces, so less is no better line.
const LEAST_GAIN: i64 = 5;

/// Plays for the balance, with half the T-spin style's care for the stack.
static COUNTER: LazyLock<Brain> = LazyLock::new(|| {
    let mut brain = Brain::new(Style::TSpin.profile(), Level::MAX);
    (brain.budget, brain.previews) = (Budget::Nodes(NODES), u8::MAX);
    let weights = &mut brain.profile.weights;
    Term::ALL.iter().for_each(|&term| weights.set(term, weights[term] / 2));
    let counted = [
        (Term::Attack, 2),
        (Term::Surge, 2),
        (Term::GarbageCleared, 2),
        (Term::BackToBack, 3),
        (Term::GarbageTaken, -1),
        (Term::Height, -1),
    ];
    for (term, halves) in TASTES.map(|term| (term, 0)).into_iter().chain(counted) {
        weights.set(term, halves * POINTS);
    }
    brain
});

/// The line of at most `moves` moves from `first` that comes to most, as `brain` explains it.
pub(super) fn counted(
    first: Placement,
    moves: usize,
    Situation { position, .. }: &Situation,
    rules: &Ruleset,
    brain: &Brain,
) -> Option<Plan> {
    let counter = Brain { horizon: moves, ..COUNTER.clone() };
    let thought = Searcher::new(rules.clone()).think_after(position, &counter, first);
    thought.lines.into_iter().next().map(|line| Plan::new(rules, position, brain, line))
}

/// `plan`, or a way on from its first move that comes to clearly more, as `brain` explains it.
pub(super) fn best_case(plan: Plan, situation: &Situation, rules: &Ruleset, brain: &Brain) -> Plan {
    let found = counted(plan.first(), usize::MAX, situation, rules, brain);
    let is_better = |found: &Plan| {
        !found.explanation.loses
            && !plan.explanation.loses
            && found.balance(situation) >= plan.balance(situation) + LEAST_GAIN
    };
    found.filter(is_better).unwrap_or(plan)
}
