//! What can be counted of a loser's last seconds.

use super::{Move, Picture, Round};
use crate::coach::Turn;
use crate::replay::{AttackArrival, Moment};
use crate::rules::{Stack, TICKS_PER_SECOND, WIDTH};

/// Rows, queued garbage included: safe, in danger above this, and at the top.
pub const LOW: u32 = 10;
pub const HIGH: u32 = 14;
const TOP: u32 = 19;
/// A cause is sought this long before the end.
pub const LAST_STRETCH: u32 = 15 * TICKS_PER_SECOND;
/// The attacks of a burst are at most so many of the attacker's pieces apart, and so many ticks.
const BURST_PIECES: u32 = 3;
const BURST_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

pub fn rows(turn: &Turn) -> u32 {
    turn.situation.matrix.board().height()
}

pub fn garbage_rows(turn: &Turn) -> u32 {
    turn.situation.position.stack.garbage_rows.count_ones()
}

/// The rows of the player's own that stand at least half full.
pub fn built_rows(turn: &Turn) -> u32 {
    let board = turn.situation.matrix.board();
    let filled = |y: &u32| board.columns.iter().filter(|&&column| column >> y & 1 == 1).count();
    ((0..rows(turn)).filter(|y| 2 * filled(y) >= WIDTH).count() as u32)
        .saturating_sub(garbage_rows(turn))
}

/// The empty cells under others, but for garbage holes.
pub fn own_holes(turn: &Turn) -> Vec<(i8, i8)> {
    let Stack { board, garbage_rows } = &turn.situation.position.stack;
    let below = |x: usize| (0..board.column_height(x)).map(move |y| (x as i8, y as i8));
    let is_hole = |&(x, y): &(i8, i8)| !board.is_solid(x, y) && garbage_rows >> y & 1 == 0;
    (0..WIDTH).flat_map(below).filter(is_hole).collect()
}

/// What a seat did in a stretch of time.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub pieces: u32,
    pub attack: u32,
    pub dug: u32,
}

/// A burst of attacks on the loser.
pub struct Blow<'a> {
    /// The one that it began in.
    pub turn: &'a Turn,
    pub lines: u32,
    /// The tick of its last attack.
    pub end: u32,
}

impl Blow<'_> {
    pub(super) fn picture(&self) -> Picture {
        Picture { incoming: self.lines, ..Picture::of(self.turn, &[]) }
    }
}

/// A loser who topped out.
pub(super) struct Death<'a> {
    pub round: &'a Round<'a>,
    pub loser: usize,
    pub moves: &'a [Move<'a>],
    pub last: &'a Turn,
    /// The tick by which it was over.
    pub end: u32,
    /// The loser's and the winner's pieces a second, as the round's figures have them.
    pub speeds: [f64; 2],
}

impl Death<'_> {
    pub fn work(&self, seat: usize, since: u32) -> Work {
        let locks = self.round.index.moments.iter().filter(|it| it.seat == seat);
        let within = locks.filter(|it| it.tick > since && it.tick <= self.end);
        within.fold(Work::default(), |work, Moment { lock, .. }| Work {
            pieces: work.pieces + 1,
            attack: work.attack.saturating_add(lock.attack.total()),
            dug: work.dug + u32::from(lock.clear.garbage_rows),
        })
    }

    /// The loser's and the winner's.
    pub fn works(&self, since: u32) -> [Work; 2] {
        [self.loser, 1 - self.loser].map(|seat| self.work(seat, since))
    }

    pub fn arrivals(&self, since: u32) -> impl Iterator<Item = &AttackArrival> {
        let own = self.round.index.arrivals.iter().filter(|it| it.seat == self.loser);
        own.filter(move |it| it.tick > since && it.tick <= self.end)
    }

    pub fn received(&self, since: u32) -> u32 {
        self.arrivals(since).fold(0, |lines, it| lines.saturating_add(it.lines))
    }

    /// The loser's moves since they last stood at `most` rows or lower, queued garbage included.
    pub fn since_down_to(&self, most: u32) -> &[Move<'_>] {
        let is_low = |it: &Move<'_>| it.turn.situation.height_with_queue() <= most;
        &self.moves[self.moves.iter().rposition(is_low).unwrap_or(0)..]
    }

    pub fn ticks_played(&self) -> u32 {
        self.round.replay.header.setup.ticks_played(self.end).max(1)
    }

    /// The turn that was being played at `tick`.
    pub fn turn_at(&self, tick: u32) -> &Turn {
        self.moves
            .iter()
            .map(|it| it.turn)
            .find(|turn| turn.locked + 1 >= tick)
            .unwrap_or(self.last)
    }

    /// The attacks of `least` lines or more from which the loser never came down, each part of one
    /// close on the last.
    pub fn blows(&self, least: u32) -> Vec<Blow<'_>> {
        let winners_pace = self.ticks_played() / self.work(1 - self.loser, 0).pieces.max(1);
        let gap = (BURST_PIECES * winners_pace).min(BURST_TICKS);
        let (arrivals, high) = (Vec::from_iter(self.arrivals(0)), self.since_down_to(HIGH)[0].turn);
        Vec::from_iter(arrivals.chunk_by(|a, b| b.tick - a.tick <= gap).filter_map(|burst| {
            let lines = burst.iter().fold(0u32, |lines, it| lines.saturating_add(it.lines));
            let (turn, end) = (self.turn_at(burst[0].tick), burst.last()?.tick);
            (end >= high.tick && lines >= least).then_some(Blow { turn, lines, end })
        }))
    }

    /// The first of those that came late, and reached the top.
    pub fn blow(&self, least: u32) -> Option<Blow<'_>> {
        self.blows(least).into_iter().find(|it| {
            it.end + LAST_STRETCH >= self.end && rows(it.turn).saturating_add(it.lines) >= TOP
        })
    }
}
