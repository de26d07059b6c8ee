//! A seat's moves in a replay, each with what could be seen in time to react.

use serde::{Deserialize, Serialize};

use super::plan::row_after_clear;
use super::slip::name_slip;
use super::{Departure, Excuse, Judge, Judgement, Situation};
use crate::bot::Incoming;
use crate::pilot::incoming;
use crate::replay::{Playback, Replay};
use crate::rules::{Board, Frames, HEIGHT, Piece, Placement, Spin};
use crate::sim::{Command, Cue, EventKind, Match};

/// Only so many pieces of a seat are reviewed, which bounds time and memory.
pub(super) const MAX_PIECES: usize = 5000;
/// What happens later than this before a piece locks comes too late to change the move.
pub(super) const REACTION: Frames = Frames::from_millis(300);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    /// When it began.
    pub tick: u32,
    /// When its piece locked.
    pub locked: u32,
    /// The ticks that the next piece took, if that is known.
    pub next_took: Option<u32>,
    pub situation: Situation,
    pub played: Placement,
    /// The opener or plan that the move belongs to.
    pub book: Option<String>,
    pub leaves: Option<Departure>,
    pub excuse: Option<Excuse>,
}

impl Turn {
    pub fn judged_by(&self, judge: &Judge) -> Option<Judgement> {
        let mut judgement = judge.judge(&self.situation, self.played)?;
        let excuse = self.excuse.filter(|excuse| excuse.answers(&judgement));
        if let Some(book) = self.book.clone().or(excuse.map(Excuse::english)) {
            judgement.excuse(book, &self.situation);
        }
        judgement.verdict.leaves.clone_from(&self.leaves);
        Some(name_slip(judge, &self.situation, (self.took(), self.next_took), judgement))
    }

    /// In ticks.
    pub fn took(&self) -> u32 {
        self.locked.saturating_sub(self.tick)
    }

    /// With the piece locked, and no line cleared yet.
    pub(super) fn locked_board(&self) -> Board {
        let mut board = *self.situation.matrix.board();
        board.place(self.played.location);
        board
    }

    pub(super) fn lines(&self) -> u32 {
        self.locked_board().full_rows().count_ones()
    }

    /// The lines that it clears as a T-spin, or none if it is another move.
    pub(super) fn spin_lines(&self) -> u32 {
        let is_spin = (self.played.location.piece, self.played.spin) == (Piece::T, Spin::Full);
        if is_spin { self.lines() } else { 0 }
    }

    /// Whether the move is a perfect clear.
    pub(super) fn empties(&self) -> bool {
        let mut board = *self.situation.matrix.board();
        board.lock(self.played.location) != 0 && board.is_empty()
    }

    /// The rows by which garbage has lifted the player's own stack.
    pub(super) fn risen(&self) -> i8 {
        self.situation.position.stack.garbage_rows.count_ones() as i8
    }

    /// Where a cell of this turn's board is in the `next` turn, unless it has cleared.
    pub(super) fn carry(&self, (x, y): (i8, i8), next: &Self) -> Option<(i8, i8)> {
        let cleared = self.locked_board().full_rows();
        let kept_garbage = self.situation.position.stack.garbage_rows & !cleared;
        let lifted = next.risen() - kept_garbage.count_ones() as i8;
        let y = row_after_clear(y, cleared)? + lifted;
        (0..HEIGHT as i8).contains(&y).then_some((x, y))
    }

    /// Counted from 1.
    pub fn number(&self) -> u32 {
        self.situation.position.pieces_placed + 1
    }
}

pub(super) fn turns(replay: &Replay, seat: usize) -> Vec<Turn> {
    turns_within(replay, seat, REACTION)
}

/// For a player who needs `reaction` to heed what happens.
pub(super) fn turns_within(replay: &Replay, seat: usize, reaction: Frames) -> Vec<Turn> {
    let (mut playback, mut began) = (Playback::new(replay), [0; 2]);
    let deliveries = [0, 1].map(|seat| deliveries(replay, seat));
    let mut turns = Vec::new();
    for (lock, played) in locks(replay, seat) {
        // The turn as it began, and as it last looked in time.
        let (mut start, mut seen) = (None, None);
        let (mut has_changed, mut has_locked) = (false, false);
        while !has_locked && !playback.is_at_end() {
            let game = playback.game();
            let is_new = start.is_none() && game.seat(seat).is_some_and(|own| !own.is_frozen());
            if is_new {
                start = Situation::in_match(game, seat).map(|situation| (game.tick(), situation));
            }
            if let Some((_, start)) = &start
                && (is_new || has_changed && game.tick() + reaction.ticks() <= lock)
            {
                seen = Moment { game, seat, began, deliveries: &deliveries }.before(lock, start);
            }
            let mut locked = [false; 2];
            has_changed = false;
            playback.step(u32::MAX, |event| match event.kind {
                EventKind::Locked(_) => (locked[event.seat], has_changed) = (true, true),
                EventKind::GarbageQueued(_) => has_changed = true,
                // Without a buffer, garbage can change the matrix under a piece.
                EventKind::GarbageRose(_) if event.seat == seat && !locked[seat] => {
                    (start, seen) = (None, None);
                }
                _ => {}
            });
            has_locked = locked[seat];
            (0..2).filter(|&seat| locked[seat]).for_each(|seat| began[seat] = last_tick(&playback));
        }
        let turn = |((tick, _), situation)| Turn {
            tick,
            locked: lock,
            next_took: None,
            situation,
            played,
            book: None,
            leaves: None,
            excuse: None,
        };
        turns.extend(start.zip(seen).map(turn));
        if let [.., last, next] = &mut turns[..] {
            last.next_took = Some(next.took());
        }
    }
    turns
}

fn last_tick(playback: &Playback<&Replay>) -> u32 {
    playback.game().tick().saturating_sub(1)
}

/// When each of a seat's pieces locked, and where. Of several in one tick, only the first was seen.
fn locks(replay: &Replay, seat: usize) -> Vec<(u32, Placement)> {
    let (mut playback, mut locks) = (Playback::new(replay), Vec::new());
    while !playback.is_at_end() && locks.len() < MAX_PIECES {
        let mut first = None;
        playback.step(u32::MAX, |event| match event.kind {
            EventKind::Locked(lock) if event.seat == seat => {
                _ = first.get_or_insert(lock.placement)
            }
            _ => {}
        });
        locks.extend(first.map(|placement| (last_tick(&playback), placement)));
    }
    locks
}

/// The ticks at which a seat that runs on its own was told of an attack.
fn deliveries(replay: &Replay, seat: usize) -> Vec<u32> {
    let attacks = replay.inputs.iter().filter(|(_, input)| {
        input.seat == seat && matches!(input.command, Command::Cue(Cue::Attack { .. }))
    });
    attacks.map(|&(tick, _)| tick).collect()
}

/// A match during one seat's turn.
struct Moment<'a> {
    game: &'a Match,
    seat: usize,
    /// When each seat last locked a piece.
    began: [u32; 2],
    deliveries: &'a [Vec<u32>; 2],
}

impl Moment<'_> {
    /// The turn that began at `start`, as it will be at the tick `lock` if nothing else happens.
    fn before(&self, lock: u32, start: &Situation) -> Option<Situation> {
        let Self { game, seat, began, .. } = *self;
        let mut own = Situation::of_side(game, seat, began[seat])
            .map_or_else(|| start.clone(), |now| Situation { form: now.form, ..start.clone() });
        own.position.garbage = incoming(&game.seat(seat)?, lock, own.form.period());
        own.came_in_turn = own.queued().saturating_sub(start.queued());
        let Some(mut other) = Situation::of_side(game, 1 - seat, began[1 - seat]) else {
            return Some(own);
        };
        other.form.waited += lock.saturating_sub(game.tick());

        // Attacks that cross on their way cancel each other.
        let [coming, going] = [seat, 1 - seat].map(|to| self.in_flight(to));
        for (side, lines) in
            [(&mut own, coming.saturating_sub(going)), (&mut other, going.saturating_sub(coming))]
        {
            let pieces_away = game.rules().garbage.delay.ticks().div_ceil(side.form.period());
            side.position.garbage.extend((lines > 0).then_some(Incoming { lines, pieces_away }));
        }
        Some(own.against(Some(other)))
    }

    /// The lines that have left the other seat, and have yet to reach `seat`.
    fn in_flight(&self, seat: usize) -> u32 {
        let arrived = self.deliveries[seat].partition_point(|&tick| tick < self.game.tick());
        self.game.seat(1 - seat).map_or(0, |sender| {
            let flying = sender.last_attacks(sender.attacks_sent().saturating_sub(arrived as u32));
            flying.fold(0, u32::saturating_add)
        })
    }
}

/// The turn that began at `start` in a match played here, if this is the last moment to react.
pub(super) fn seen_now(
    game: &Match,
    seat: usize,
    began: [u32; 2],
    start: &Situation,
) -> Option<Situation> {
    let moment = Moment { game, seat, began, deliveries: &Default::default() };
    moment.before(game.tick() + REACTION.ticks(), start)
}
