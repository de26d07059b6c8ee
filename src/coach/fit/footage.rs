//! All that a fit reads of a person's rounds.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::bot::Position;
use crate::coach::Figures;
use crate::coach::turns::turns;
use crate::replay::{Playback, Replay};
use crate::rules::{Placement, Ruleset};
use crate::sim::EventKind;

/// Of more, only the last rounds are read, which bounds a fit's time.
const MOST_ROUNDS: usize = 64;
/// A longer round shows nothing new.
const MOST_PIECES: usize = 1000;

pub(super) struct Move {
    /// When its turn began.
    pub tick: u32,
    pub position: Position,
    pub played: Placement,
}

pub(super) struct Round {
    pub rules: Ruleset,
    pub moves: Vec<Move>,
    /// The attacks that reached the person: after how many pieces, and of how many lines.
    pub attacks: Vec<(u32, u16)>,
    pub figures: Figures,
}

impl Round {
    fn of(replay: &Replay, seat: usize) -> Self {
        let (mut playback, mut pieces, mut attacks) = (Playback::new(replay), 0, Vec::new());
        while !playback.is_at_end() && (pieces as usize) < MOST_PIECES {
            playback.step(u32::MAX, |event| match event.kind {
                _ if event.seat != seat => {}
                EventKind::Locked(_) => pieces += 1,
                EventKind::GarbageQueued(lines @ 1..) => {
                    attacks.push((pieces, lines.try_into().unwrap_or(u16::MAX)))
                }
                _ => {}
            });
        }
        let moves = turns(replay, seat).into_iter().take(MOST_PIECES).map(|turn| Move {
            tick: turn.tick,
            position: turn.situation.position,
            played: turn.played.canonical(),
        });
        Self {
            rules: replay.header.setup.rules.clone(),
            moves: moves.collect(),
            attacks,
            figures: Figures::of(replay)[seat].clone(),
        }
    }
}

/// A person's moves in some rounds.
pub struct Footage {
    pub(super) name: String,
    /// The latest first. None is without moves.
    pub(super) rounds: Vec<Round>,
}

impl Footage {
    /// Of whoever played each round in the seat given with it.
    pub fn of(rounds: &[(&Replay, usize)]) -> Self {
        let name = rounds.first().map(|(replay, seat)| replay.header.player(*seat));
        let mut rounds = rounds.to_vec();
        rounds.sort_by_key(|(replay, _)| (replay.header.started, replay.header.round()));
        let rounds = rounds.iter().rev().map(|&(replay, seat)| Round::of(replay, seat));
        let rounds = rounds.filter(|round| !round.moves.is_empty()).take(MOST_ROUNDS).collect();
        Self { name: name.unwrap_or_default(), rounds }
    }

    pub fn rounds(&self) -> usize {
        self.rounds.len()
    }

    pub fn pieces(&self) -> usize {
        self.rounds.iter().map(|round| round.moves.len()).sum()
    }

    pub fn figures(&self) -> Figures {
        self.rounds.iter().map(|round| &round.figures).sum()
    }

    /// The latest rounds that have so many pieces between them, or fewer once it is cancelled.
    pub(super) fn latest(
        &self,
        pieces: usize,
        cancel: &AtomicBool,
    ) -> impl Iterator<Item = &Round> {
        let mut before = 0;
        self.rounds.iter().take_while(move |round| {
            before += round.moves.len();
            before - round.moves.len() < pieces && !cancel.load(Ordering::Relaxed)
        })
    }
}
