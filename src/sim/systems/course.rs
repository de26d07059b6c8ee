//! Ends a course at its goal, and keeps its supply coming.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use crate::rules::TICKS_PER_SECOND;
use crate::sim::components::{ActivePiece, Defeat, Footing, GarbageQueue, JustLocked, Supplier};
use crate::sim::resources::{Common, SeatIndex};
use crate::sim::{EventKind, Goal, Loss, Matrix, Stats, Supply};

/// Low enough to raise no alarm.
const WALL_HEIGHT: usize = 12;
const WALLS: [usize; 6] = [0, 1, 2, 7, 8, 9];
const RESIDUE: [usize; 3] = [3, 4, 5];

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Runner {
    seat: &'static SeatIndex,
    locked: &'static JustLocked,
    supplier: &'static mut Supplier,
    matrix: &'static mut Matrix,
    garbage: &'static mut GarbageQueue,
    stats: &'static mut Stats,
    active: &'static mut ActivePiece,
    defeat: &'static mut Defeat,
    footing: &'static mut Footing,
}

pub(super) fn run(Common { pass, constants, mut log }: Common, mut seats: Query<Runner>) {
    let Some(course) = constants.setup.course else { return };
    let played = constants.setup.ticks_played(pass.now);
    for mut own in &mut seats {
        let Some(stock) = own.supplier.0.as_mut().filter(|_| own.defeat.0.is_none()) else {
            continue;
        };
        let cleared = own.locked.0.map(|lock| lock.clear.lines > 0);
        let is_reached = course.goal.is_some_and(|goal| match goal {
            Goal::Lines(lines) => own.stats.lines >= lines.into(),
            Goal::Seconds(seconds) => played >= u32::from(seconds) * TICKS_PER_SECOND,
            Goal::Garbage(rows) => own.stats.garbage_cleared >= rows.into(),
            Goal::Pieces(pieces) => {
                own.stats.pieces >= pieces.into() || own.stats.perfect_clears > 0
            }
            Goal::BrokenCombo => cleared == Some(false) && own.stats.lines > 0,
        });
        if is_reached || own.footing.finished {
            (own.footing.finished, *own.active) = (true, ActivePiece::Gone);
            continue;
        }
        match course.supply {
            Some(Supply::Cheese(total))
                if cleared == Some(false) || own.matrix.stack().garbage_rows == 0 =>
            {
                match stock.top_up(&mut own.matrix, total.into()) {
                    Some(0) => {}
                    Some(rows) => log.push(own.seat, EventKind::GarbageRose(rows)),
                    None => own.defeat.lose(Loss::PushedOut, &mut own.active),
                }
            }
            Some(Supply::Well) if stock.given == 0 || cleared == Some(true) => {
                (0..WALL_HEIGHT).for_each(|y| own.matrix.fill(y, &WALLS));
                if std::mem::replace(&mut stock.given, 1) == 0 {
                    own.matrix.fill(0, &RESIDUE);
                }
            }
            Some(supply) if pass.elapsed > 0 && pass.now >= stock.due => {
                let Some(per_minute) = supply.rate_after(played) else { continue };
                let lines = stock.attack(per_minute);
                let ready_at = pass.now + constants.setup.rules.garbage.delay.ticks();
                own.garbage.receive(lines, ready_at, own.seat, &mut own.stats, &mut log);
            }
            _ => {}
        }
    }
}
