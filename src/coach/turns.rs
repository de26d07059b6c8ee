//! A seat's moves in a replay, each with what could be seen when its turn began.

use serde::{Deserialize, Serialize};

use super::{Judge, Judgement, Situation};
use crate::replay::{Playback, Replay};
use crate::rules::Placement;
use crate::sim::EventKind;

/// Only so many pieces of a seat are reviewed, which bounds time and memory.
pub(super) const MAX_PIECES: usize = 5000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub tick: u32,
    pub situation: Situation,
    pub played: Placement,
    /// The opener or plan that the move belongs to.
    pub book: Option<String>,
}

impl Turn {
    pub fn judged_by(&self, judge: &Judge) -> Option<Judgement> {
        judge.judge_within(&self.situation, self.played, self.book.as_deref())
    }

    /// Counted from 1.
    pub fn number(&self) -> u32 {
        self.situation.position.pieces_placed + 1
    }
}

pub(super) fn turns(replay: &Replay, seat: usize) -> Vec<Turn> {
    let mut playback = Playback::new(replay);
    let (mut turns, mut facing, mut opponent) = (Vec::new(), None, None);
    while !playback.is_at_end() && turns.len() < MAX_PIECES {
        let game = playback.game();
        // Between two pieces, the opponent is taken as last seen.
        opponent = Situation::of_opponent(game, seat).or(opponent);
        if facing.is_none() && game.seat(seat).is_some_and(|seat| !seat.is_frozen()) {
            facing = Situation::in_match(game, seat).map(|situation| {
                (game.tick(), Situation { opponent: opponent.clone().map(Box::new), ..situation })
            });
        }
        playback.step(u32::MAX, |event| match event.kind {
            EventKind::Locked(lock) if event.seat == seat => {
                let played = lock.placement;
                turns.extend(facing.take().map(|(tick, situation)| Turn {
                    tick,
                    situation,
                    played,
                    book: None,
                }));
            }
            // Without a buffer, garbage can change the matrix under a piece.
            EventKind::GarbageRose(_) if event.seat == seat => facing = None,
            _ => {}
        });
    }
    turns
}
