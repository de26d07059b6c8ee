//! What one pass over a replay learns: snapshots to seek from, and every lock.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Desync, Playback, Replay};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{EventKind, Lock, Snapshot};

const SNAPSHOT_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A piece locking.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The tick at whose end it had locked.
    pub tick: u32,
    pub seat: usize,
    pub lock: Lock,
    /// The seat's stack afterwards, its attack so far, and all the lines sent to it so far.
    pub height: u32,
    pub attack: u32,
    pub received: u32,
}

#[derive(Default)]
pub struct Index {
    pub snapshots: Vec<Snapshot>,
    pub moments: Vec<Moment>,
    pub desync: Option<Desync>,
    pub complete: bool,
}

impl Index {
    pub fn of(replay: &Replay) -> Self {
        let index = RwLock::default();
        Self::build(replay, &index, &AtomicBool::new(false));
        index.into_inner().unwrap_or_default()
    }

    /// Fills `shared` a few seconds of play at a time, so that it can be used while it grows.
    pub fn build(replay: &Replay, shared: &RwLock<Self>, stop: &AtomicBool) {
        let mut playback = Playback::new(replay);
        let mut locks = Vec::new();
        while !stop.load(Ordering::Relaxed) {
            let snapshot = playback.game().snapshot();
            let until = snapshot.tick() + SNAPSHOT_TICKS;
            let mut moments = Vec::new();
            while playback.game().tick() < until && !playback.is_at_end() {
                playback.step(until, |event| {
                    if let EventKind::Locked(lock) = event.kind {
                        locks.push((event.seat, lock));
                    }
                });
                let game = playback.game();
                moments.extend(locks.drain(..).filter_map(|(seat, lock)| {
                    let (stats, matrix) =
                        game.seat(seat).map(|seat| (seat.stats(), seat.matrix()))?;
                    let height = matrix.board().height();
                    Some(Moment {
                        tick: game.tick(),
                        seat,
                        lock,
                        height,
                        attack: stats.attack,
                        received: stats.received,
                    })
                }));
            }
            let Ok(mut index) = shared.write() else { return };
            index.snapshots.push(snapshot);
            index.moments.append(&mut moments);
            index.desync = playback.desync();
            index.complete = playback.is_at_end();
            if index.complete {
                return;
            }
        }
    }
}
