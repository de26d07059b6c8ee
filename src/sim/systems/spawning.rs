//! Hold, and a piece's entry.

use bevy_ecs::prelude::*;

use crate::sim::components::{
    ActivePiece, Combo, Defeat, Falling, Hold, Intent, KeyState, NextQueue,
};
use crate::sim::resources::{Constants, Log, Pass, SeatIndex};
use crate::sim::{Buffering, EventKind, Handling, Key, Loss, Matrix, Stats};

pub(super) fn hold(
    pass: Res<Pass>,
    constants: Res<Constants>,
    mut log: ResMut<Log>,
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

type Spawners<'a> = (
    &'a SeatIndex,
    &'a Matrix,
    &'a Handling,
    &'a Combo,
    &'a mut ActivePiece,
    &'a mut NextQueue,
    &'a mut Hold,
    &'a mut KeyState,
    &'a mut Defeat,
    &'a mut Stats,
);

pub(super) fn spawn(
    pass: Res<Pass>,
    constants: Res<Constants>,
    mut log: ResMut<Log>,
    mut seats: Query<Spawners<'_>>,
) {
    for (
        seat,
        matrix,
        handling,
        combo,
        mut active,
        mut next,
        mut hold,
        mut controls,
        mut defeat,
        mut stats,
    ) in &mut seats
    {
        let ActivePiece::Due { tick, from_hold } = *active else { continue };
        if pass.now < tick {
            continue;
        }
        let mut piece = from_hold.unwrap_or_else(|| next.deal());
        let initial_hold = match handling.initial_hold {
            Buffering::Off => false,
            Buffering::Hold => controls.is_down(Key::Hold),
            Buffering::Tap => controls.tapped_hold,
        };
        if initial_hold && !hold.used && constants.setup.rules.hold {
            piece = hold.swap(piece, seat, &mut stats, &mut log).unwrap_or_else(|| next.deal());
        }
        let initial_turn = match handling.initial_rotation {
            Buffering::Off => None,
            Buffering::Hold => {
                Key::ALL.into_iter().filter(|&key| controls.is_down(key)).find_map(Key::turn)
            }
            Buffering::Tap => controls.tapped_turn,
        };
        (controls.tapped_hold, controls.tapped_turn) = (false, None);

        let Some(entry) = constants.setup.rules.entry(matrix.board(), piece, combo.0) else {
            defeat.lose(Loss::BlockOut, &mut active);
            continue;
        };
        let mut falling = Falling::at(entry);
        if let Some(turn) = initial_turn {
            falling.turn(turn, matrix.board(), &constants);
        }
        controls.cut_repeat(handling, &constants.setup.rules, pass.now);
        controls.at_wall = false;
        *active = ActivePiece::Falling(falling);
        log.push(seat, EventKind::Spawned);
    }
}
