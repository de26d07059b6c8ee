//! Commands and cues reaching their seats.

use bevy_ecs::prelude::*;

use crate::rules::HEIGHT;
use crate::sim::components::{
    ActivePiece, Allowance, Defeat, Footing, GarbageQueue, Intent, KeyState,
};
use crate::sim::resources::{Constants, Log, Pass, SeatIndex};
use crate::sim::{Command, Cue, EventKind, Handling, Key, Loss, Matrix, Stats};

type Seats<'a> = (
    &'a SeatIndex,
    &'a mut Intent,
    &'a mut KeyState,
    &'a mut Handling,
    &'a mut ActivePiece,
    &'a mut GarbageQueue,
    &'a mut Defeat,
    &'a mut Stats,
    &'a Allowance,
);

pub(super) fn read_commands(
    pass: Res<Pass>,
    constants: Res<Constants>,
    mut log: ResMut<Log>,
    mut seats: Query<Seats<'_>>,
) {
    for (
        seat,
        mut intent,
        mut controls,
        mut handling,
        mut active,
        mut garbage,
        mut defeat,
        mut stats,
        allowance,
    ) in &mut seats
    {
        intent.0 = None;
        if pass.elapsed > 0 {
            controls.let_time_pass(pass.elapsed, &handling);
        }
        match pass.commands[seat.0] {
            Some(Command::Press(key)) if !controls.is_down(key) => {
                controls.press(key);
                match &mut *active {
                    ActivePiece::Falling(falling) if !allowance.is_frozen() => {
                        intent.0 = Some(key);
                        stats.keys += 1;
                        falling.steering_presses +=
                            u32::from(key.direction().is_some() || key.turn().is_some());
                    }
                    ActivePiece::Due { .. } => {
                        controls.tapped_turn = key.turn().or(controls.tapped_turn);
                        controls.tapped_hold |= key == Key::Hold;
                    }
                    ActivePiece::Falling(_) | ActivePiece::Gone => {}
                }
            }
            Some(Command::Release(key)) => controls.release(key, &handling),
            Some(Command::Garbage(lines)) => {
                let ready_at = pass.now + constants.setup.rules.garbage.delay.ticks();
                garbage.receive(lines.into(), ready_at, seat, &mut stats, &mut log);
            }
            Some(Command::Handling(new)) => *handling = new,
            Some(Command::Forfeit) => defeat.lose(Loss::Forfeit, &mut active),
            Some(Command::Press(_) | Command::Pace(_) | Command::Cue(_)) | None => {}
        }
    }
}

type Listeners<'a> = (
    &'a SeatIndex,
    &'a Matrix,
    &'a KeyState,
    &'a mut Footing,
    &'a mut Intent,
    &'a mut ActivePiece,
    &'a mut GarbageQueue,
    &'a mut Defeat,
    &'a mut Stats,
);

pub(super) fn follow_cues(
    pass: Res<Pass>,
    constants: Res<Constants>,
    mut log: ResMut<Log>,
    mut seats: Query<Listeners<'_>>,
) {
    if pass.commands == [None; 2] {
        return;
    }
    for (
        seat,
        matrix,
        keys,
        mut footing,
        mut intent,
        mut active,
        mut garbage,
        mut defeat,
        mut stats,
    ) in &mut seats
    {
        match pass.cue(seat).filter(|_| footing.apart) {
            Some(Cue::Left) if footing.guided => intent.0 = Some(Key::Left),
            Some(Cue::Right) if footing.guided => intent.0 = Some(Key::Right),
            Some(cue @ (Cue::Down | Cue::Floor)) if footing.guided => {
                let rows = if cue == Cue::Down { 1 } else { HEIGHT as u64 };
                if let ActivePiece::Falling(piece) = &mut *active
                    && piece.drop(rows, matrix.board())
                    && keys.is_down(Key::SoftDrop)
                {
                    log.push(seat, EventKind::SoftDropped);
                }
            }
            Some(Cue::Attack { lines, heard, wait }) => {
                let left = footing.cross(lines.into(), heard);
                garbage.receive(left, pass.now.saturating_add(wait), seat, &mut stats, &mut log);
            }
            Some(Cue::Hole { column, rows }) => garbage.give_holes(column, rows),
            Some(Cue::Finish(loss)) => {
                defeat.0 = loss.map(|loss| defeat.0.unwrap_or(loss));
                (footing.finished, footing.ended_at) = (true, Some(pass.now));
                *active = ActivePiece::Gone;
            }
            Some(Cue::Rejoin) => {
                *footing = Footing::default();
                garbage.hasten(pass.now + constants.setup.rules.garbage.delay.ticks());
            }
            Some(Cue::Left | Cue::Right | Cue::Down | Cue::Floor | Cue::Lock | Cue::Turn)
            | None => {}
        }
    }
}
