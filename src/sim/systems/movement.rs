//! The active piece: rotation, shifting, gravity and soft drop.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use crate::rules::{HEIGHT, Rate, WIDTH};
use crate::sim::components::{ActivePiece, Allowance, Footing, Intent, KeyState, ROW};
use crate::sim::resources::{Common, SeatIndex};
use crate::sim::{EventKind, Handling, Key, Matrix, SoftDrop};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Steered {
    pub seat: &'static SeatIndex,
    pub intent: &'static Intent,
    pub matrix: &'static mut Matrix,
    pub handling: &'static Handling,
    pub allowance: &'static Allowance,
    pub footing: &'static Footing,
    pub controls: &'static mut KeyState,
    pub active: &'static mut ActivePiece,
}

pub(super) fn rotate(Common { pass, constants, mut log }: Common, mut seats: Query<Steered>) {
    for mut seat in &mut seats {
        let board = seat.matrix.board();
        if let Some(turn) = seat.intent.0.and_then(Key::turn)
            && let Some(piece) = seat.active.live(seat.allowance)
            && piece.turn(turn, board, &constants)
        {
            seat.controls.cut_repeat(seat.handling, &constants.setup.rules, pass.now);
            let spin =
                constants.setup.rules.spin_judge().judge(board, piece.location, piece.arrival);
            log.push(seat.seat, EventKind::Rotated(piece.location, spin));
        }
    }
}

/// Shifts by a press, and by repeats when they take time.
pub(super) fn shift(Common { pass, constants, mut log }: Common, mut seats: Query<Steered>) {
    for mut seat in &mut seats {
        let Some(piece) = seat.active.live(seat.allowance) else { continue };
        let arr = seat.handling.arr.thousandths();
        let (direction, columns) = if let Some(direction) = seat.intent.0.and_then(Key::direction) {
            (direction, 1)
        } else if let Some(direction) = seat.controls.charged_direction(seat.handling, pass.now)
            && pass.elapsed > 0
            && arr > 0
            && !seat.footing.guided
        {
            let repeats = seat.controls.repeat / arr;
            seat.controls.repeat %= arr;
            (direction, repeats)
        } else {
            continue;
        };
        let board = seat.matrix.board();
        let soft_drop = soft_drop_speed(&seat.controls, seat.handling, Rate::MAX);
        let drops_first = seat.handling.soft_drop_first && soft_drop != Some(Rate::ZERO);
        // A repeat gives way to soft drop at a ledge; a press never does.
        let gives_way = drops_first && seat.intent.0.is_none() && piece.touched;
        for _ in 0..columns.min(WIDTH as u32) {
            if gives_way && !piece.is_resting(board) {
                break;
            }
            seat.controls.at_wall = !piece.shift(direction, 1, board, &constants.setup);
            if seat.controls.at_wall {
                break;
            }
            log.push(seat.seat, EventKind::Shifted);
        }
    }
}

/// How fast soft drop pulls just now, where `base` is what it multiplies; `None` is instantly.
fn soft_drop_speed(controls: &KeyState, handling: &Handling, base: Rate) -> Option<Rate> {
    match handling.soft_drop {
        _ if !controls.is_soft_dropping(handling) => Some(Rate::ZERO),
        SoftDrop::Times(factor) => {
            Some(Rate::from_thousandths(base.thousandths() * u32::from(factor)))
        }
        SoftDrop::RowEvery(time) => time.rate(),
        SoftDrop::Instant => None,
    }
}

/// Drops by a press, by gravity and by timed soft drop, and runs the lock delay.
pub(super) fn fall(Common { pass, constants, mut log }: Common, mut seats: Query<Steered>) {
    for mut seat in &mut seats {
        let Some(piece) = seat.active.live(seat.allowance) else { continue };
        let board = seat.matrix.board();
        let pressed = match seat.intent.0 {
            Some(Key::SoftDrop) if !seat.footing.guided => 1,
            Some(Key::FloorDrop) => HEIGHT as u64,
            _ => 0,
        };
        if pressed > 0 && piece.drop(pressed, board) {
            piece.fall = 0;
            log.push(seat.seat, EventKind::SoftDropped);
        }
        if pass.elapsed == 0 || seat.footing.guided {
            continue;
        }
        let resting = piece.is_resting(board);
        piece.touched |= resting;
        // With its renewals spent, a piece gains no time by being kicked into the air.
        let spent = constants
            .setup
            .gravity
            .is_some_and(|gravity| piece.touched && piece.renewals >= gravity.renewals);
        if resting || spent {
            piece.resting_ticks += pass.elapsed;
        }
        let gravity = constants.setup.gravity_at(pass.now - pass.elapsed);
        let base = gravity.max(constants.setup.rules.soft_drop_base);
        let soft_drop = soft_drop_speed(&seat.controls, seat.handling, base).unwrap_or(Rate::ZERO);
        let pull = u64::from(gravity.max(soft_drop).thousandths()) * u64::from(pass.elapsed);
        let fall = if resting { 0 } else { piece.fall + pull };
        piece.fall = fall % ROW;
        if piece.drop(fall / ROW, board) && soft_drop > gravity {
            log.push(seat.seat, EventKind::SoftDropped);
        }
    }
}

/// Applies what takes no time, ARR 0 and instant soft drop, after whatever else moved the piece.
pub(super) fn settle(Common { pass, constants, mut log }: Common, mut seats: Query<Steered>) {
    for mut seat in &mut seats {
        let Some(piece) = seat.active.live(seat.allowance) else { continue };
        if seat.footing.guided {
            continue;
        }
        let board = seat.matrix.board();
        let slides = seat.controls.charged_direction(seat.handling, pass.now);
        let slides = slides.filter(|_| seat.handling.arr.thousandths() == 0);
        let soft_drop = soft_drop_speed(&seat.controls, seat.handling, Rate::MAX);
        let drops_first = seat.handling.soft_drop_first && soft_drop != Some(Rate::ZERO);
        let (mut shifted, mut dropped) = (false, false);
        loop {
            let before = piece.location;
            if soft_drop.is_none() && drops_first {
                dropped |= piece.drop(HEIGHT as u64, board);
            }
            if let Some(direction) = slides
                && !(drops_first && piece.touched && !piece.is_resting(board))
            {
                let columns = if drops_first { 1 } else { WIDTH as u32 };
                shifted |= piece.shift(direction, columns, board, &constants.setup);
                seat.controls.at_wall = board.stepped(piece.location, direction, 0).is_none();
            }
            if soft_drop.is_none() {
                dropped |= piece.drop(HEIGHT as u64, board);
            }
            if piece.location == before {
                break;
            }
        }
        for (happened, event) in [(shifted, EventKind::Shifted), (dropped, EventKind::SoftDropped)]
        {
            if happened {
                log.push(seat.seat, event);
            }
        }
    }
}
