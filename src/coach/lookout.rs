//! A seat's turns in a match that is being played, as its review would have them.

use std::collections::VecDeque;

use super::turns::{REACTION, seen_now};
use super::{Grade, Judge, Judgement, Situation, Turn, Verdict, book};
use crate::practice::Opener;
use crate::sim::{Event, EventKind, Match};

/// Enough for the longest opener.
const REMEMBERED: usize = 28;
/// The part of their chance that a blunder costs a player in an even match.
const BLUNDERS_SHARE: f64 = 0.3;

pub struct Lookout {
    seat: usize,
    /// When each seat last locked a piece.
    began: [u32; 2],
    /// The present turn as it began.
    start: Option<(u32, Situation)>,
    /// How it has looked since, as far back as still matters.
    seen: VecDeque<(u32, Situation)>,
    turns: Vec<Turn>,
}

impl Lookout {
    pub fn new(seat: usize) -> Self {
        Self { seat, began: [0; 2], start: None, seen: VecDeque::new(), turns: Vec::new() }
    }

    /// The match has jumped to where `game` is.
    pub fn jump(&mut self, game: &Match) {
        self.turns.retain(|turn| turn.locked < game.tick());
        (self.began, self.start) = ([game.tick(); 2], None);
        self.see(game, &[]);
    }

    /// Looks at a match that has gone on by `events`. If they end a turn, it gives the latest turns.
    pub fn see(&mut self, game: &Match, events: &[Event]) -> Option<Vec<Turn>> {
        let (now, mut ended) = (game.tick(), None);
        while self.seen.get(1).is_some_and(|(tick, _)| tick + REACTION.ticks() <= now) {
            self.seen.pop_front();
        }
        for &Event { seat, kind } in events {
            let EventKind::Locked(lock) = kind else { continue };
            let locked = now.saturating_sub(1);
            self.began[seat] = locked;
            if let Some((tick, _)) = self.start.take_if(|_| seat == self.seat)
                && let Some((_, situation)) = self.seen.pop_front()
            {
                self.turns.drain(..self.turns.len().saturating_sub(REMEMBERED));
                self.turns.push(Turn {
                    next_took: None,
                    tick,
                    locked,
                    situation,
                    played: lock.placement,
                    book: None,
                    leaves: None,
                    excuse: None,
                });
                ended = Some(self.turns.clone());
            }
        }
        let Some(own) = game.seat(self.seat).filter(|own| own.piece().is_some()) else {
            return ended;
        };
        // Without a buffer, garbage can change the matrix under a piece.
        if self.start.as_ref().is_none_or(|(_, start)| start.matrix != *own.matrix()) {
            let start = Situation::of_side(game, self.seat, self.began[self.seat]);
            self.start = start.map(|start| (now, start));
            self.seen.clear();
        }
        let start = self.start.as_ref().map(|(_, start)| start);
        let seen = start.and_then(|start| seen_now(game, self.seat, self.began, start));
        self.seen.extend(seen.map(|situation| (now, situation)));
        ended
    }
}

/// Whether it is a blunder. Whoever is behind has less to lose, so a fault that costs as large a
/// share of it counts too.
pub(super) fn is_grave(verdict: &Verdict) -> bool {
    verdict.grade() == Grade::Blunder
        || (verdict.reason.is_some() && verdict.chance_lost > BLUNDERS_SHARE * verdict.chance)
}

/// The last of `turns`, if it is a blunder; those before it may show it to be part of an opener.
pub fn blunder_in(
    mut turns: Vec<Turn>,
    judge: &Judge,
    openers: &[Opener],
) -> Option<(Turn, Judgement)> {
    book::mark(&mut turns, openers, judge.rules(), false);
    let turn = turns.pop()?;
    let judgement = turn.judged_by(judge)?;
    is_grave(&judgement.verdict).then_some((turn, judgement))
}
