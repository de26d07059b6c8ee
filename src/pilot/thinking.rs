//! How a bot finds its move: by one of its openers, as a person would, or by its search alone.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use crate::bot::{Brain, Line, Person, Position, Searcher, Term, Thought};
use crate::openers::Playbook;
use crate::rules::{Placement, Ruleset};
use crate::solver::{MAX_ROWS, Task};

/// With its stack and its queued garbage this high, a bot gives its opener up.
const TOO_HIGH: u32 = 18;
/// A person weighs so many moves, each with so many previews and nodes.
const WEIGHED: usize = 6;
const PREVIEWS: u8 = 3;
const NODES: u64 = 500;

/// Its first line begins with the move that the bot means to make.
pub fn think(
    searcher: &mut Searcher,
    position: &Position,
    brain: &Brain,
    stop: &AtomicBool,
) -> Thought {
    by_the_book(searcher, position, brain)
        .unwrap_or_else(|| freely(searcher, position, brain, stop))
}

pub(super) fn by_the_book(
    searcher: &mut Searcher,
    position: &Position,
    brain: &Brain,
) -> Option<Thought> {
    let first = opening_move(searcher.rules(), position, brain)?;
    let ahead = Weighing::of(brain).ahead;
    // Without a preview, a search does not know what an empty hold gives.
    let ahead = Brain { previews: ahead.previews.max(1), ..ahead };
    let thought = searcher.think_after(position, &ahead, first);
    (!thought.ranking.is_empty()).then_some(thought)
}

pub(super) fn freely(
    searcher: &mut Searcher,
    position: &Position,
    brain: &Brain,
    stop: &AtomicBool,
) -> Thought {
    perfect_clear(searcher, position, brain, stop)
        .or_else(|| by_instinct(searcher, position, brain, brain.profile.person.as_ref()?))
        .unwrap_or_else(|| searcher.think_until(position, brain, stop))
}

fn opening_move(rules: &Ruleset, position: &Position, brain: &Brain) -> Option<Placement> {
    let (openers, mut board) = (&brain.profile.openers, position.stack.board);
    let queued = position.garbage.iter().map(|attack| attack.lines);
    if openers.is_empty() || queued.fold(board.height(), u32::saturating_add) >= TOO_HIGH {
        return None;
    }
    // Garbage lifts an opener, and leaves it whole.
    board.remove_rows(position.stack.garbage_rows);
    let risen = position.stack.garbage_rows.count_ones() as i8;

    let mut queue = [&[position.current.piece], &position.previews[..]].concat();
    let mut to_come = position.bag.iter();
    queue.extend(to_come.next().filter(|_| to_come.next().is_none()));
    let task = Task { board, hold: position.hold, queue, hold_spent: !position.can_hold };
    let rules = Ruleset { hold: rules.hold && brain.profile.hold, ..rules.clone() };
    let is_habit = brain.profile.person.is_some() && openers.is_fitted();
    let choose = if is_habit { Playbook::usual } else { Playbook::next };
    let first = choose(openers, &rules, &task, position.pieces_placed as usize)?;
    Some(Placement { location: first.location.moved(0, risen), ..first })
}

/// For a person who looks for them. Their first moves look bad, so instinct would never make them.
fn perfect_clear(
    searcher: &mut Searcher,
    position: &Position,
    brain: &Brain,
    stop: &AtomicBool,
) -> Option<Thought> {
    let (profile, mut board) = (&brain.profile, position.stack.board);
    let is_sought = profile.person.is_some() && profile.played()[Term::ClearFinder] != 0;
    if board.height() > MAX_ROWS || !is_sought {
        return None;
    }
    let far_sighted = Brain { previews: Ruleset::MAX_PREVIEWS, ..brain.clone() };
    let thought = searcher.think_until(position, &far_sighted, stop);
    let empties = |placement: &Placement| board.lock(placement.location) != 0 && board.is_empty();
    thought.best()?.moves.iter().any(empties).then_some(thought)
}

fn by_instinct(
    searcher: &mut Searcher,
    position: &Position,
    brain: &Brain,
    person: &Person,
) -> Option<Thought> {
    let weighing = Weighing::of(brain);
    let mut thought = weighing.glance(searcher, position);
    let mut weighed = Vec::new();
    for glance in thought.lines.iter().take(WEIGHED) {
        let Some((line, nodes)) = weighing.follow(searcher, position, glance) else { continue };
        let instinct = i64::from(person.instinct);
        let score = instinct * i64::from(glance.score) + (100 - instinct) * i64::from(line.score);
        // A plan ends early only when nothing after it survives.
        weighed.push((Reverse((line.moves.len(), score)), line));
        thought.nodes += nodes;
    }
    weighed.sort_by_key(|&(rank, _)| rank);
    thought.lines = weighed.into_iter().map(|(_, line)| line).collect();
    thought.best().is_some().then_some(thought)
}

/// The two ways in which a person sees a move: as it looks at once, and by where it leads.
pub(crate) struct Weighing {
    pub at_once: Brain,
    pub ahead: Brain,
}

impl Weighing {
    pub fn of(brain: &Brain) -> Self {
        let ahead = Brain { previews: brain.previews.min(PREVIEWS), ..brain.cut_to(NODES) };
        Self { at_once: Brain { horizon: 1, ..ahead.clone() }, ahead }
    }

    /// A line of one move for each that survives, best first.
    pub fn glance(&self, searcher: &mut Searcher, position: &Position) -> Thought {
        searcher.forget();
        searcher.think(position, &self.at_once)
    }

    /// With the nodes that it took.
    pub fn follow(
        &self,
        searcher: &mut Searcher,
        position: &Position,
        glance: &Line,
    ) -> Option<(Line, u64)> {
        searcher.forget();
        let thought = searcher.think_after(position, &self.ahead, glance.moves[0]);
        Some((thought.lines.into_iter().next()?, thought.nodes))
    }
}
