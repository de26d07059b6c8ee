//! Names the opener that a player built, says where they left it, and counts how each has done.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Departure, Excuse, Turn};
use crate::files::printable;
use crate::openers::{Opener, Playbook, Shape};
use crate::rules::{Piece, Placement, Ruleset};
use crate::solver::Task;
use crate::words::{reworded, t};

/// Fewer pieces than this fit some opener by chance, unless they are all of it.
const LEAST_KEPT: usize = 5;
/// Three bags.
const COUNTED_PIECES: usize = 21;

/// An opener as it was played, from the start of a round or after a perfect clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub name: String,
    /// The first and the last that kept to it, counted from 1.
    pub pieces: [u32; 2],
    /// Whether the next piece went elsewhere, with some of the opener still to build.
    pub left: bool,
    /// Whether it came to one of its spins, or to its perfect clear.
    pub paid: bool,
    /// The lines of its first three bags.
    pub attack: u32,
}

/// The opener's move in `turn`, when `placed` of its pieces are down.
fn book_move(opener: &Opener, rules: &Ruleset, turn: &Turn, placed: usize) -> Option<Placement> {
    let position = &turn.situation.position;
    let mut board = position.stack.board;
    board.remove_rows(position.stack.garbage_rows);
    let queue = [&[position.current.piece], &position.previews[..]].concat();
    let task = Task::new(board, position.hold, &queue);
    let next = Playbook::from(vec![opener.clone()]).next(rules, &task, placed)?;
    Some(Placement { location: next.location.moved(0, turn.risen()), ..next })
}

/// Every way to build each opener.
pub(super) struct Ways<'a> {
    rules: &'a Ruleset,
    ways: Vec<(&'a Opener, Shape)>,
}

impl<'a> Ways<'a> {
    pub fn new(openers: &'a [Opener], rules: &'a Ruleset) -> Self {
        let of = |opener: &'a Opener| {
            opener.shapes(rules).unwrap_or_default().into_iter().map(move |shape| (opener, shape))
        };
        Self { rules, ways: openers.iter().flat_map(of).collect() }
    }

    /// Marks the opener that `turns` keep to longest. They begin on an empty board. A queue that
    /// `is_chosen`, as in practice, may begin in the middle of a bag.
    pub fn mark(&self, turns: &mut [Turn], is_chosen: bool) -> Option<Opening> {
        let number = turns.first()?.number();
        let is_due = |shape: &Shape| {
            is_chosen || (number as usize - 1 + shape.leftover).is_multiple_of(Piece::ALL.len())
        };
        let lowered = |turn: &Turn| Placement {
            location: turn.played.location.moved(0, -turn.risen()),
            ..turn.played
        };
        let tried = self.ways.iter().filter(|(_, shape)| is_due(shape)).map(|(opener, shape)| {
            let kept = shape.kept_by(turns.iter().map(lowered));
            (*opener, shape, kept, kept.build.placed == shape.steps.len())
        });
        let tried = Vec::from_iter(tried);
        let longest = tried.iter().map(|(_, _, kept, _)| kept.build.placed).fold(0, usize::max);
        turns[..longest].iter_mut().for_each(|turn| turn.excuse = Some(Excuse::Opener));
        // A player knows an opener best by their own name for it.
        let (opener, shape, kept, is_whole) = tried
            .into_iter()
            .filter(|&(_, _, kept, is_whole)| is_whole || kept.build.placed >= LEAST_KEPT)
            .min_by_key(|&(opener, _, kept, is_whole)| {
                (Reverse(kept.build.placed), opener.is_built_in(), kept.is_refilled, !is_whole)
            })?;

        let (name, placed) = (printable(&opener.name, 40), kept.build.placed);
        turns[..placed].iter_mut().for_each(|turn| turn.book = Some(name.clone()));
        let left = turns.get_mut(placed).filter(|_| !is_whole).map(|turn| {
            let book_move = book_move(opener, self.rules, turn, placed);
            turn.leaves = Some(Departure { opener: name.clone(), book_move });
        });
        let before_clear = &turns[..shape.clear_in.unwrap_or(0).min(turns.len())];
        let attack = |turn: &Turn| {
            let (mut stack, mut chain) =
                (turn.situation.position.stack, turn.situation.position.chain);
            stack.board.place(turn.played.location);
            let clear = stack.clear(stack.board.full_rows(), turn.played.spin);
            self.rules.attack.score(&mut chain, clear).total()
        };
        Some(Opening {
            name,
            pieces: [number, turns[placed - 1].number()],
            left: left.is_some(),
            paid: kept.spins > 0 || before_clear.iter().any(Turn::empties),
            attack: turns.iter().take(COUNTED_PIECES).map(attack).fold(0, u32::saturating_add),
        })
    }
}

impl Opening {
    /// Its name, and where it was left.
    pub fn words(&self) -> String {
        let name = reworded("opener-", &self.name);
        match self.left {
            true => t!("opening-until", name = name, piece = self.pieces[1]),
            false => name,
        }
    }
}

/// How one opener has done for a player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct OpenerRecord {
    pub name: String,
    /// The times that it was built, those in rounds that were won, and those that came to a payoff.
    pub built: u32,
    pub won: u32,
    pub paid: u32,
    /// The lines of its first three bags, all times together.
    pub attack: u32,
}

impl OpenerRecord {
    /// From each round's openings, and whether it was won. The commonest first.
    pub fn all<'a>(rounds: impl IntoIterator<Item = (&'a [Opening], bool)>) -> Vec<Self> {
        let mut records = BTreeMap::<&str, Self>::new();
        for (openings, has_won) in rounds {
            for Opening { name, paid, attack, .. } in openings {
                let new = || Self { name: name.clone(), ..Self::default() };
                let record = records.entry(name).or_insert_with(new);
                record.built += 1;
                record.won += u32::from(has_won);
                record.paid += u32::from(*paid);
                record.attack = record.attack.saturating_add(*attack);
            }
        }
        let mut records = Vec::from_iter(records.into_values());
        records.sort_by_key(|record| Reverse(record.built));
        records
    }

    pub fn title(&self) -> String {
        reworded("opener-", &self.name)
    }

    pub fn sentence(&self) -> String {
        let Self { built, won, paid, attack, .. } = *self;
        let attack = (f64::from(attack) / f64::from(built.max(1))).round();
        t!("opening-record", built = built, won = won, paid = paid, attack = attack)
    }
}
