//! One decision of a bot, and the moves that it chose among, each followed up and weighed.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::bot::{Brain, Chance, Odds, Position, Searcher, Side, Thought};
use crate::coach::Plan;
use crate::pilot::{Pilot, side_of};
use crate::platform::Outlet;
use crate::rules::{Placement, Ruleset, Stack};
use crate::sim::{Match, Matrix};

const CANDIDATES: usize = 4;
/// The least and most that a move which the search dropped on the way is followed up with.
const FOLLOW_UP_NODES: [u64; 2] = [500, 100_000];
/// As in a review's steady look.
const EFFORT: u64 = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Decision {
    pub seat: usize,
    pub position: Position,
    pub matrix: Matrix,
    pub brain: Brain,
    pub thought: Thought,
    /// Not the best line's first move, if the bot slips.
    pub played: Placement,
}

/// And not also by openers, or by a person's instinct.
pub fn goes_by_search(brain: &Brain) -> bool {
    brain.profile.person.is_none() && brain.profile.openers.is_empty()
}

impl Decision {
    /// `None` unless the pilot has a plan for the seat's matrix as it is.
    pub fn of(pilot: &Pilot, game: &Match, seat: usize) -> Option<Self> {
        let ((position, choice), own) = (pilot.plan()?, game.seat(seat)?);
        let now = (own.stats().pieces, own.matrix().stack());
        ((position.pieces_placed, position.stack) == now).then_some(())?;
        let mut brain = pilot.bot().brain()?.clone();
        if !goes_by_search(&brain) {
            // It looks as far as suits each move, and its plans are to be read with that sight.
            let fills_hold = position.hold.is_none() && game.rules().hold && brain.profile.hold;
            brain.previews = choice.thought.best()?.moves.len() as u8 - u8::from(!fills_hold);
        }
        Some(Self {
            seat,
            position: position.clone(),
            matrix: own.matrix().clone(),
            brain,
            thought: choice.thought.clone(),
            played: choice.placement,
        })
    }

    pub fn is_same(&self, other: &Self) -> bool {
        (self.seat, &self.position, &self.brain) == (other.seat, &other.position, &other.brain)
    }

    pub fn plan(&self, rules: &Ruleset) -> Option<Plan> {
        Some(Plan::new(rules, &self.position, &self.brain, self.thought.best()?.clone()))
    }
}

/// Both sides as they were at the decision. A bot that plays alone is set against its like on an
/// empty board.
pub fn sides_at(game: &Match, decision: &Decision) -> Option<[Side; 2]> {
    let (mut own, asked) = (side_of(game, decision.seat, game.tick())?, &decision.position);
    // The bot may have pressed hold since.
    let position = &mut own.position;
    if asked.hold.is_none() && position.hold.is_some() {
        position.previews.insert(0, position.current.piece);
        position.previews.pop();
    }
    position.hold = asked.hold;
    position.current = position.entry_of(asked.current.piece, game.rules());
    let other = side_of(game, 1 - decision.seat, game.tick()).unwrap_or_else(|| Side {
        position: Position::new(Stack::default(), asked.current.piece, &own.position.previews),
        form: own.form,
    });
    Some([own, other])
}

#[derive(Serialize, Deserialize)]
pub struct Candidate {
    pub plan: Plan,
    /// Of winning, after its first move.
    pub chance: Chance,
}

impl Candidate {
    pub fn percent(&self) -> f64 {
        (f64::from(self.chance) * 100.0).round()
    }
}

/// Sends the chosen move, then a slip if there is one, then the next best.
pub fn weigh(
    (rules, decision, sides): (Ruleset, Decision, [Side; 2]),
    outlet: &Outlet<Vec<Candidate>>,
) {
    let Decision { position, brain, thought, played, .. } = &decision;
    // About the share of the search that each would have had.
    let [least, most] = FOLLOW_UP_NODES;
    let brief = brain.cut_to((thought.nodes / CANDIDATES as u64).clamp(least, most));
    let followed = thought.lines.iter().map(|line| line.moves[0]);
    let ranked = followed.clone().chain(thought.ranking.iter().copied());
    // A move of an opener was chosen with no other in mind.
    let unconsidered = Searcher::new(rules.clone()).think(position, &brief).ranking;
    let mut firsts = Vec::new();
    for first in followed.take(1).chain([*played]).chain(ranked).chain(unconsidered) {
        firsts.extend((firsts.len() < CANDIDATES && !firsts.contains(&first)).then_some(first));
    }
    let mut odds = Odds::new(&rules, sides.each_ref(), EFFORT);
    let mut candidates = Vec::from_iter(firsts.into_iter().filter_map(|first| {
        let known = thought.lines.iter().find(|line| line.moves[0] == first).cloned();
        let follow_up = || Searcher::new(rules.clone()).think_after(position, &brief, first);
        let line = known.or_else(|| follow_up().lines.pop())?;
        let plan = Plan::new(&rules, position, brain, line);
        Some(Candidate { plan, chance: odds.after(first, usize::MAX) })
    }));
    if let [chosen, others @ ..] = candidates.as_mut_slice() {
        others.sort_by_key(|Candidate { plan, .. }| {
            // The chosen plan in another order has nothing to show.
            let is_alike = plan.line.score == chosen.plan.line.score;
            (plan.first() != *played, is_alike, plan.explanation.loses, Reverse(plan.line.score))
        });
    }
    outlet.send(candidates);
}
