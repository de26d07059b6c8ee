//! The next queue and hold.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::rules::{Piece, PieceSet, Ruleset};
use crate::sim::resources::{Log, SeatIndex};
use crate::sim::{EventKind, Purpose, Random, Stats};

const BAG: usize = Piece::ALL.len();

/// The pieces to come. It always ends with a whole bag, and holds more than can be seen.
#[derive(Component, Clone, Debug)]
pub struct NextQueue {
    pieces: VecDeque<Piece>,
    /// How many at the front came from the starting position instead of a bag.
    scripted: usize,
    /// Bags that come before those of `random`, and how many of their pieces have been drawn.
    given: Arc<[Piece]>,
    drawn: usize,
    pub random: Random,
}

impl NextQueue {
    pub fn new(seed: u64, stream: usize, script: &[Piece], given: Vec<Piece>) -> Self {
        let random = Random::for_seat(seed, stream, Purpose::Pieces);
        let mut queue = Self {
            pieces: script.iter().copied().collect(),
            scripted: script.len(),
            given: given.into(),
            drawn: 0,
            random,
        };
        queue.refill();
        queue
    }

    fn refill(&mut self) {
        while self.pieces.len() < 2 * BAG {
            if let Some(bag) = self.given.get(self.drawn..self.drawn + BAG) {
                self.pieces.extend(bag);
                self.drawn += BAG;
            } else {
                self.pieces.extend(self.random.bag());
            }
        }
    }

    pub fn deal(&mut self) -> Piece {
        let piece = self.pieces.pop_front().expect("the queue is refilled after each deal");
        self.scripted = self.scripted.saturating_sub(1);
        self.refill();
        piece
    }

    pub fn upcoming(&self) -> impl Iterator<Item = Piece> + '_ {
        self.pieces.iter().copied()
    }

    pub fn bag_after(&self, seen: usize) -> PieceSet {
        match (self.pieces.len() - seen) % BAG {
            left if left > 0 && seen >= self.scripted => {
                self.upcoming().skip(seen).take(left).collect()
            }
            _ => PieceSet::FULL,
        }
    }
}

#[derive(Component, Clone, Debug)]
pub struct Hold {
    pub piece: Option<Piece>,
    /// Whether it has been used since the last lock.
    pub used: bool,
}

impl Hold {
    pub fn is_free(&self, rules: &Ruleset) -> bool {
        rules.hold && (!self.used || rules.infinite_hold)
    }

    pub fn swap(
        &mut self,
        piece: Piece,
        seat: &SeatIndex,
        stats: &mut Stats,
        log: &mut Log,
    ) -> Option<Piece> {
        self.used = true;
        stats.holds += 1;
        log.push(seat, EventKind::Held);
        self.piece.replace(piece)
    }
}
