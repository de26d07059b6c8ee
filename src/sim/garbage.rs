//! The garbage queue, and garbage rising into the matrix.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::common::{Constants, Log, Pass, SeatIndex};
use super::locking::{Defeat, JustLocked};
use super::movement::ActivePiece;
use super::random::Purpose;
use super::{EventKind, Loss, Matrix, Random, Stats};
use crate::rules::{HEIGHT, HoleChange, Rules};

/// Attacks beyond this many join the last one, which bounds the work that a tick can take.
const MAX_ATTACKS: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Incoming {
    pub lines: u32,
    pub ready_at: u32,
    /// Rows of this attack that have risen already.
    pub risen: u32,
}

/// The attacks waiting to rise, oldest first.
#[derive(Component, Clone, Debug)]
pub struct GarbageQueue {
    pub(super) attacks: VecDeque<Incoming>,
    pub(super) hole: Option<u8>,
    /// The holes of the next rows, where cues have given them.
    pub(super) given_holes: VecDeque<u8>,
    pub(super) random: Random,
}

impl GarbageQueue {
    pub(super) fn new(seed: u64, seat: usize, queued: &[u16]) -> Self {
        let attacks = queued.iter().filter(|&&lines| lines > 0);
        Self {
            attacks: attacks
                .map(|&lines| Incoming { lines: lines.into(), ready_at: 0, risen: 0 })
                .collect(),
            hole: None,
            given_holes: VecDeque::new(),
            random: Random::for_seat(seed, seat, Purpose::Holes),
        }
    }

    /// Each attack's lines, and the tick from which it may rise.
    pub fn attacks(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.attacks.iter().map(|attack| (attack.lines, attack.ready_at))
    }

    /// All the lines queued, ready to rise or not.
    pub fn total(&self) -> u32 {
        self.ready(u32::MAX)
    }

    /// The lines that may rise at `tick`.
    pub fn ready(&self, tick: u32) -> u32 {
        let ready = self.attacks().take_while(|&(_, ready_at)| ready_at <= tick);
        ready.fold(0, |total, (lines, _)| total.saturating_add(lines))
    }

    pub(super) fn receive(
        &mut self,
        lines: u32,
        ready_at: u32,
        seat: &SeatIndex,
        stats: &mut Stats,
        log: &mut Log,
    ) {
        if lines == 0 {
            return;
        }
        match self.attacks.get_mut(MAX_ATTACKS - 1) {
            Some(last) => last.lines = last.lines.saturating_add(lines),
            None => self.attacks.push_back(Incoming { lines, ready_at, risen: 0 }),
        }
        stats.received = stats.received.saturating_add(lines);
        log.push(seat, EventKind::GarbageQueued(lines));
    }

    pub(super) fn give_holes(&mut self, column: u8, rows: u8) {
        self.given_holes.extend(std::iter::repeat_n(column, rows.into()));
        self.given_holes.truncate(HEIGHT);
    }

    /// Lets every attack rise by `tick` at the latest.
    pub(super) fn hasten(&mut self, tick: u32) {
        self.attacks.iter_mut().for_each(|attack| attack.ready_at = attack.ready_at.min(tick));
    }

    pub(super) fn postpone(&mut self, ticks: u32) {
        for attack in &mut self.attacks {
            attack.ready_at = attack.ready_at.saturating_add(ticks);
        }
    }

    pub(super) fn cancel(&mut self, mut lines: u32) {
        while let Some(oldest) = self.attacks.front_mut() {
            if oldest.lines > lines {
                oldest.lines -= lines;
                return;
            }
            lines -= oldest.lines;
            self.attacks.pop_front();
        }
    }

    /// Takes the oldest row off the queue, and gives its hole.
    fn take_row(&mut self, rules: &Rules) -> Option<u8> {
        let oldest = self.attacks.front_mut()?;
        let moves = oldest.risen == 0
            || match rules.garbage.hole {
                HoleChange::Never => false,
                HoleChange::EveryRows(rows) => oldest.risen.is_multiple_of(rows.into()),
                HoleChange::OneRowIn(rows) => self.random.below(rows.max(1).into()) == 0,
            };
        let may_repeat = oldest.risen == 0 && rules.extra.hole_may_repeat;
        oldest.risen += 1;
        if let Some(given) = self.given_holes.pop_front() {
            self.hole = Some(given);
        } else if moves {
            self.hole = Some(self.random.column(self.hole.filter(|_| !may_repeat)));
        }
        self.cancel(1);
        self.hole
    }
}

type Targets<'a> = (
    &'a SeatIndex,
    &'a JustLocked,
    &'a mut GarbageQueue,
    &'a mut Matrix,
    &'a mut ActivePiece,
    &'a mut Defeat,
);

pub(super) fn rise(
    pass: Res<Pass>,
    constants: Res<Constants>,
    mut log: ResMut<Log>,
    mut seats: Query<Targets<'_>>,
) {
    let rules = &constants.rules.garbage;
    for (seat, locked, mut garbage, mut matrix, mut active, mut defeat) in &mut seats {
        if garbage.attacks.is_empty() {
            continue;
        }
        let due = match locked.0 {
            Some(lock) => rules.rising(garbage.ready(pass.now), lock.clear.lines > 0),
            None if !rules.buffer && pass.elapsed > 0 => {
                rules.rising(garbage.ready(pass.now), false)
            }
            None => 0,
        };
        let mut risen = 0;
        while risen < due
            && defeat.0.is_none()
            && let Some(hole) = garbage.take_row(&constants.rules)
        {
            risen += 1;
            if !matrix.raise(Some(hole.into())) || !make_way(&mut active, &matrix) {
                defeat.lose(Loss::PushedOut, &mut active);
            }
        }
        if risen > 0 {
            log.push(seat, EventKind::GarbageRose(risen));
        }
        if pass.elapsed > 0 && rules.floods(garbage.total()) {
            defeat.lose(Loss::Flooded, &mut active);
        }
    }
}

/// Lifts a falling piece that a row has risen into. False if it has nowhere to go.
fn make_way(active: &mut ActivePiece, matrix: &Matrix) -> bool {
    let ActivePiece::Falling(piece) = active else { return true };
    if !matrix.board().fits(piece.location) {
        piece.location.y += 1;
        piece.lowest_row = (piece.lowest_row + 1).min(HEIGHT as i8);
    }
    matrix.board().fits(piece.location)
}
