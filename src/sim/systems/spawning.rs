//! Hold, and a piece's entry.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use crate::sim::components::{
    ActivePiece, Combo, Defeat, Falling, Hold, Intent, KeyState, NextQueue,
};
use crate::sim::resources::{Common, SeatIndex};
use crate::sim::{Buffering, EventKind, Handling, Key, Loss, Matrix, Stats};

/// By a press. A buffered hold is made in `spawn`, before the piece appears.
pub(super) fn hold(
    Common { pass, constants, mut log }: Common,
    mut seats: Query<(&SeatIndex, &Intent, &mut Hold, &mut ActivePiece, &mut Stats)>,
) {
    for (seat, intent, mut hold, mut active, mut stats) in &mut seats {
        if intent.0 == Some(Key::Hold)
            && hold.is_free(&constants.setup.rules)
            && let ActivePiece::Falling(falling) = &*active
        {
            let from_hold = hold.swap(falling.location.piece, seat, &mut stats, &mut log);
            *active = ActivePiece::Due { tick: pass.now, from_hold };
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Spawner {
    seat: &'static SeatIndex,
    matrix: &'static Matrix,
    handling: &'static Handling,
    combo: &'static Combo,
    active: &'static mut ActivePiece,
    next: &'static mut NextQueue,
    hold: &'static mut Hold,
    controls: &'static mut KeyState,
    defeat: &'static mut Defeat,
    stats: &'static mut Stats,
}

pub(super) fn spawn(Common { pass, constants, mut log }: Common, mut seats: Query<Spawner>) {
    for mut own in &mut seats {
        let ActivePiece::Due { tick, from_hold } = *own.active else { continue };
        if pass.now < tick {
            continue;
        }
        let mut piece = from_hold.unwrap_or_else(|| own.next.deal());
        let initial_hold = match own.handling.initial_hold {
            Buffering::Off => false,
            Buffering::Hold => own.controls.is_down(Key::Hold),
            Buffering::Tap => own.controls.tapped_hold,
        };
        if initial_hold && !own.hold.used && constants.setup.rules.hold {
            piece = own
                .hold
                .swap(piece, own.seat, &mut own.stats, &mut log)
                .unwrap_or_else(|| own.next.deal());
        }
        let initial_turn = match own.handling.initial_rotation {
            Buffering::Off => None,
            Buffering::Hold => {
                Key::ALL.into_iter().filter(|&key| own.controls.is_down(key)).find_map(Key::turn)
            }
            Buffering::Tap => own.controls.tapped_turn,
        };
        (own.controls.tapped_hold, own.controls.tapped_turn) = (false, None);

        let Some(entry) = constants.setup.rules.entry(own.matrix.board(), piece, own.combo.0)
        else {
            own.defeat.lose(Loss::BlockOut, &mut own.active);
            continue;
        };
        let mut falling = Falling::at(entry);
        if let Some(turn) = initial_turn {
            falling.turn(turn, own.matrix.board(), &constants);
        }
        own.controls.cut_repeat(own.handling, &constants.setup.rules, pass.now);
        own.controls.at_wall = false;
        *own.active = ActivePiece::Falling(falling);
        log.push(own.seat, EventKind::Spawned);
    }
}
