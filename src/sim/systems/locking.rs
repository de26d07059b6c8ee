//! Locking a piece, clearing lines, and deciding the match.

use bevy_ecs::prelude::*;

use super::movement::Steered;
use crate::rules::path::fewest_presses;
use crate::rules::{Attack, Board, Chain, Clear, HEIGHT, Placement, Spin};
use crate::sim::components::{ActivePiece, Defeat, Falling, Footing, Hold, JustLocked};
use crate::sim::resources::{Common, Constants, Decided, Log, Pass, SeatIndex};
use crate::sim::{Cue, EventKind, Key, Lock, Loss, Matrix, Outcome};

pub(super) fn lock(
    Common { pass, constants, mut log }: Common,
    mut seats: Query<(Steered, &mut JustLocked)>,
) {
    for (mut own, mut locked) in &mut seats {
        locked.0 = None;
        let Some(piece) = own.active.live(own.allowance) else { continue };
        let board = own.matrix.board();
        let delay = constants.setup.gravity.map(|gravity| gravity.lock_delay.ticks());
        let timed_out = delay.is_some_and(|delay| piece.resting_ticks >= delay);
        if own.intent.0 == Some(Key::HardDrop) && pass.now >= own.controls.guard_until {
            let from = piece.location;
            piece.drop(HEIGHT as u64, board);
            log.push(own.seat, EventKind::HardDropped { from, to: piece.location });
        } else if own.footing.guided {
            if pass.cue(own.seat) != Some(Cue::Lock) || !piece.is_resting(board) {
                continue;
            }
        } else if pass.elapsed > 0 && timed_out && piece.is_resting(board) {
            own.controls.guard_until = pass.now + own.handling.drop_guard.ticks();
        } else {
            continue;
        }
        let spin = constants.setup.rules.spin_judge().judge(board, piece.location, piece.arrival);
        locked.0 = Some(Lock {
            placement: Placement { location: piece.location, spin },
            rows: 0,
            clear: Clear::default(),
            attack: Attack::default(),
            chain: Chain::default(),
            finesse_faults: finesse_faults(piece, spin, board, &constants),
        });
        own.matrix.place(piece.location);
    }
}

/// Presses beyond the fewest that reach the placement. Tucks and spins have none.
fn finesse_faults(piece: &Falling, spin: Spin, board: &Board, constants: &Constants) -> u32 {
    if piece.steering_presses == 0 || spin != Spin::None {
        return 0;
    }
    let spawn = constants.setup.rules.spawn(piece.location.piece);
    let fewest = fewest_presses(&constants.rotations, board, spawn, piece.location);
    fewest.map_or(0, |fewest| piece.steering_presses.saturating_sub(fewest as u32))
}

type Clearers<'a> =
    (&'a mut JustLocked, &'a mut Matrix, &'a mut ActivePiece, &'a mut Hold, &'a mut Defeat);

pub(super) fn clear_lines(Common { pass, constants, .. }: Common, mut seats: Query<Clearers<'_>>) {
    let rules = &constants.setup.rules;
    for (mut locked, mut matrix, mut active, mut hold, mut defeat) in &mut seats {
        let Some(lock) = &mut locked.0 else { continue };
        lock.rows = matrix.board().full_rows();
        lock.clear = matrix.remove_rows(lock.rows, lock.placement.spin);
        hold.used = false;
        *active = ActivePiece::Due {
            tick: pass.now + rules.spawn_delay_ticks(lock.clear),
            from_hold: None,
        };
        if rules.locks_out(lock.placement.location) {
            defeat.lose(Loss::LockOut, &mut active);
        }
    }
}

/// Ends the match only as a tick ends, so that two top-outs in one tick are a draw.
pub(super) fn judge(
    pass: Res<Pass>,
    mut log: ResMut<Log>,
    mut decided: ResMut<Decided>,
    seats: Query<(&SeatIndex, &Defeat, &Footing)>,
) {
    let lost = || seats.iter().any(|(_, defeat, footing)| defeat.0.is_some() && !footing.apart);
    if pass.elapsed == 0 || !(lost() || seats.iter().all(|(.., footing)| footing.finished)) {
        return;
    }
    let mut outcome = Outcome { losses: [None; 2], winner: None };
    for (seat, defeat, _) in &seats {
        outcome.losses[seat.0] = defeat.0;
        match defeat.0 {
            Some(loss) => log.push(seat, EventKind::Lost(loss)),
            None => outcome.winner = Some(seat.0),
        }
    }
    // Seats that run on their own, or on a course, can finish with nobody out.
    outcome.winner = outcome.winner.filter(|_| outcome.losses != [None; 2]);
    decided.0 = Some(outcome);
}
