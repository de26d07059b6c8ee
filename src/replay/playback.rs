//! Feeds a replay's inputs to the one simulation, checking it on the way.

use std::borrow::Borrow;

use super::{Replay, Summary, clock};
use crate::sim::{Event, Match, Snapshot};
use crate::words::t;

/// Playback no longer matches the recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!(
    "problem-desync",
    good = last_good, good_time = clock(*last_good), bad = first_bad, bad_time = clock(*first_bad)
))]
pub struct Desync {
    /// The tick of the checkpoint before `first_bad`, or 0 if there is none.
    pub last_good: u32,
    /// The tick of the first checkpoint that differs.
    pub first_bad: u32,
}

/// `R` is a `Replay`, or anything that lends one.
pub struct Playback<R> {
    replay: R,
    game: Match,
    desync: Option<Desync>,
}

impl<R: Borrow<Replay>> Playback<R> {
    /// Starts at tick 0.
    pub fn new(replay: R) -> Self {
        let game = Match::new(replay.borrow().header.setup.clone());
        Self { replay, game, desync: None }
    }

    /// What was given to [`Playback::new`].
    pub fn replay(&self) -> &R {
        &self.replay
    }

    /// The match at the tick reached.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The earliest mismatch met so far.
    pub fn desync(&self) -> Option<Desync> {
        self.desync
    }

    /// Whether the match is decided, or the recording has run out.
    pub fn is_at_end(&self) -> bool {
        self.game.outcome().is_some() || self.game.tick() >= self.replay.borrow().ticks()
    }

    /// Plays one tick that has inputs, or a run of ticks without, but not past `limit`.
    pub fn step(&mut self, limit: u32, mut on_event: impl FnMut(Event)) {
        let replay = self.replay.borrow();
        let now = self.game.tick();
        let next = replay.checkpoints.partition_point(|checkpoint| checkpoint.tick <= now);
        let Some(checkpoint) = replay.checkpoints.get(next) else { return };
        let coming = replay.inputs_between(now, u32::MAX).iter();
        let events = match coming.clone().next().map(|&(tick, _)| tick) {
            Some(tick) if tick == now => {
                let due = coming.map_while(|&(tick, input)| (tick == now).then_some(input));
                self.game.step(&Vec::from_iter(due))
            }
            next => {
                let until = next.unwrap_or(limit).min(limit).min(checkpoint.tick);
                self.game.idle(until.saturating_sub(now))
            }
        };
        events.iter().copied().for_each(&mut on_event);

        let matches = if self.game.tick() == checkpoint.tick {
            let ends_early = self.game.outcome().is_some() && checkpoint.tick < replay.ticks();
            self.game.checksum() == checkpoint.checksum && !ends_early
        } else {
            self.game.outcome().is_none()
        };
        if !matches && self.desync.is_none_or(|known| checkpoint.tick < known.first_bad) {
            let last_good =
                next.checked_sub(1).map_or(0, |previous| replay.checkpoints[previous].tick);
            self.desync = Some(Desync { last_good, first_bad: checkpoint.tick });
        }
    }

    /// Plays on to `tick`, or to the end if that comes first.
    pub fn advance_to(&mut self, tick: u32, mut on_event: impl FnMut(Event)) {
        while self.game.tick() < tick && !self.is_at_end() {
            self.step(tick, &mut on_event);
        }
    }

    /// Goes to `tick` in either direction, from the nearest of `snapshots`, which are in order.
    pub fn seek(&mut self, tick: u32, snapshots: &[Snapshot]) {
        let nearest =
            snapshots[..snapshots.partition_point(|snapshot| snapshot.tick() <= tick)].last();
        let overshot = self.game.tick() > tick;
        match nearest {
            Some(snapshot) if overshot || snapshot.tick() > self.game.tick() => {
                self.game.restore(snapshot)
            }
            None if overshot => self.game = Match::new(self.replay.borrow().header.setup.clone()),
            _ => {}
        }
        self.advance_to(tick, |_| {});
    }
}

impl Replay {
    /// Plays the whole recording, and gives the match as it ends.
    pub fn verify(&self) -> Result<Match, Desync> {
        let mut playback = Playback::new(self);
        while !playback.is_at_end() {
            playback.step(u32::MAX, |_| {});
            playback.desync.map_or(Ok(()), Err)?;
        }
        let essentials = |summary: &Summary| {
            (
                summary.outcome,
                summary
                    .stats
                    .each_ref()
                    .map(|stats| stats.as_ref().map(|stats| (stats.pieces, stats.attack))),
            )
        };
        if self
            .summary
            .as_ref()
            .is_some_and(|summary| essentials(summary) != essentials(&Summary::of(&playback.game)))
        {
            let last_good =
                self.checkpoints.iter().rev().nth(1).map_or(0, |checkpoint| checkpoint.tick);
            return Err(Desync { last_good, first_bad: self.ticks() });
        }
        Ok(playback.game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{Header, Recorder};
    use crate::rules::{Location, Piece};
    use crate::sim::{Matrix, Setup};

    #[test]
    fn a_fault_planted_in_the_state_is_caught_at_the_next_checkpoint() {
        let mut recorder = Recorder::new(Header::new(Setup::default(), Default::default()));
        while recorder.game().tick() < 1000 {
            recorder.step(&[]);
        }
        recorder.finish();

        let mut playback = Playback::new(recorder.replay());
        playback.advance_to(500, |_| {});
        assert_eq!(playback.desync(), None);
        let world = playback.game.world_mut();
        let mut matrix = world.query::<&mut Matrix>().iter_mut(world).next().unwrap();
        matrix.place(Location { y: 0, ..Location::spawn(Piece::O) });
        playback.advance_to(u32::MAX, |_| {});
        assert_eq!(playback.desync(), Some(Desync { last_good: 480, first_bad: 720 }));
    }
}
