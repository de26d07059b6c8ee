//! Stepping into a recorded match.

use std::sync::Arc;

use crate::replay::{Index, Playback, Replay};
use crate::sim::{Command, Match, Snapshot};

/// A place in a recorded match from which to play on.
#[derive(Clone)]
pub struct TakeOver {
    pub replay: Arc<Replay>,
    pub snapshot: Snapshot,
    pub seat: usize,
    /// To face the recorded attacks instead of a bot: the seat's piece count when each came, and
    /// its lines.
    pub script: Option<Vec<(u32, u32)>>,
}

impl TakeOver {
    /// Once a seat is out, as at the very end, it goes back to this seat's last piece before that.
    pub fn at(replay: &Arc<Replay>, index: &Index, tick: u32, seat: usize, live: bool) -> Self {
        let mut playback = Playback::new(replay.as_ref());
        playback.seek(tick, &index.snapshots);
        let is_late =
            |game: &Match| (0..2).filter_map(|seat| game.seat(seat)).any(|seat| seat.is_done());
        while is_late(playback.game()) && playback.game().tick() > 0 {
            let (own, now) =
                (index.moments.iter().filter(|it| it.seat == seat), playback.game().tick());
            let earlier = own.rev().find(|moment| moment.tick < now);
            playback.seek(earlier.map_or(0, |moment| moment.tick), &index.snapshots);
        }
        let snapshot = playback.game().snapshot();
        let own = index.arrivals.iter().filter(|arrival| arrival.seat == seat);
        let to_come = own.filter(|arrival| arrival.tick > snapshot.tick());
        let script =
            (!live).then(|| to_come.map(|arrival| (arrival.pieces, arrival.lines)).collect());
        Self { replay: replay.clone(), snapshot, seat, script }
    }
}

/// Recorded attacks, which arrive by the player's count of pieces.
#[derive(Default)]
pub struct Script {
    attacks: Vec<(u32, u32)>,
    arrived: usize,
}

impl Script {
    pub fn new(attacks: Vec<(u32, u32)>) -> Self {
        Self { attacks, arrived: 0 }
    }

    /// Those that have not come yet, and are due with so many pieces placed.
    pub fn due(&mut self, placed: u32) -> impl Iterator<Item = Command> {
        let end = self.attacks.partition_point(|&(pieces, _)| pieces <= placed).max(self.arrived);
        let due = &self.attacks[std::mem::replace(&mut self.arrived, end)..end];
        due.iter().map(|&(_, lines)| Command::Garbage(lines.try_into().unwrap_or(u16::MAX)))
    }

    /// Goes to the start of a piece.
    pub fn rewind(&mut self, placed: u32) {
        self.arrived = self.attacks.partition_point(|&(pieces, _)| pieces < placed);
    }
}
