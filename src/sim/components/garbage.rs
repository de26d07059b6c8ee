//! The garbage queue.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use crate::rules::{GarbageRules, HEIGHT, HoleChange};
use crate::sim::resources::{Log, SeatIndex};
use crate::sim::{EventKind, Purpose, Random, Stats};

/// Attacks beyond this many join the last one, which bounds the work that a tick can take.
const MAX_ATTACKS: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct QueuedAttack {
    pub lines: u32,
    pub ready_at: u32,
    /// Rows of this attack that have risen already.
    pub risen: u32,
}

/// The attacks waiting to rise, oldest first.
#[derive(Component, Clone, Debug)]
pub struct GarbageQueue {
    pub(crate) attacks: VecDeque<QueuedAttack>,
    pub(crate) hole: Option<u8>,
    /// The holes of the next rows, where cues have given them.
    pub(crate) given_holes: VecDeque<u8>,
    pub(crate) random: Random,
}

impl GarbageQueue {
    pub(crate) fn new(seed: u64, seat: usize, queued: &[u16]) -> Self {
        let attacks = queued.iter().filter(|&&lines| lines > 0);
        Self {
            attacks: attacks
                .map(|&lines| QueuedAttack { lines: lines.into(), ready_at: 0, risen: 0 })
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

    pub(crate) fn receive(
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
            None => self.attacks.push_back(QueuedAttack { lines, ready_at, risen: 0 }),
        }
        stats.received = stats.received.saturating_add(lines);
        log.push(seat, EventKind::GarbageQueued(lines));
    }

    pub(crate) fn give_holes(&mut self, column: u8, rows: u8) {
        self.given_holes.extend(std::iter::repeat_n(column, rows.into()));
        self.given_holes.truncate(HEIGHT);
    }

    /// Lets every attack rise by `tick` at the latest.
    pub(crate) fn hasten(&mut self, tick: u32) {
        self.attacks.iter_mut().for_each(|attack| attack.ready_at = attack.ready_at.min(tick));
    }

    pub(crate) fn postpone(&mut self, ticks: u32) {
        for attack in &mut self.attacks {
            attack.ready_at = attack.ready_at.saturating_add(ticks);
        }
    }

    pub(crate) fn cancel(&mut self, mut lines: u32) {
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
    pub(crate) fn take_row(&mut self, rules: &GarbageRules) -> Option<u8> {
        let oldest = self.attacks.front_mut()?;
        let moves = oldest.risen == 0
            || match rules.hole {
                HoleChange::Never => false,
                HoleChange::EveryRows(rows) => oldest.risen.is_multiple_of(rows.into()),
                HoleChange::OneRowIn(rows) => self.random.below(rows.max(1).into()) == 0,
            };
        let may_repeat = oldest.risen == 0 && rules.hole_may_repeat;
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
