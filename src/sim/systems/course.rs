//! Ends a course at its goal, and keeps its supply coming.

use bevy_ecs::prelude::*;

use crate::rules::TICKS_PER_SECOND;
use crate::sim::components::{ActivePiece, Defeat, Footing, GarbageQueue, JustLocked, Supplier};
use crate::sim::resources::{Constants, Log, Pass, SeatIndex};
use crate::sim::{EventKind, Goal, Loss, Matrix, Stats, Supply};

/// Low enough to raise no alarm.
const WALL_HEIGHT: usize = 12;
const WALLS: [usize; 6] = [0, 1, 2, 7, 8, 9];
const RESIDUE: [usize; 3] = [3, 4, 5];

type Runners<'a> = (
    &'a SeatIndex,
    &'a JustLocked,
    &'a mut Supplier,
    &'a mut Matrix,
    &'a mut GarbageQueue,
    &'a mut Stats,
    &'a mut ActivePiece,
    &'a mut Defeat,
    &'a mut Footing,
);

pub(super) fn run(
    pass: Res<Pass>,
    constants: Res<Constants>,
    mut log: ResMut<Log>,
    mut seats: Query<Runners<'_>>,
) {
    let Some(course) = constants.setup.course else { return };
    let played = constants.setup.ticks_played(pass.now);
    for (
        seat,
        locked,
        mut supplier,
        mut matrix,
        mut garbage,
        mut stats,
        mut active,
        mut defeat,
        mut footing,
    ) in &mut seats
    {
        let Some(stock) = supplier.0.as_mut().filter(|_| defeat.0.is_none()) else { continue };
        let cleared = locked.0.map(|lock| lock.clear.lines > 0);
        let is_reached = course.goal.is_some_and(|goal| match goal {
            Goal::Lines(lines) => stats.lines >= lines.into(),
            Goal::Seconds(seconds) => played >= u32::from(seconds) * TICKS_PER_SECOND,
            Goal::Garbage(rows) => stats.garbage_cleared >= rows.into(),
            Goal::Pieces(pieces) => stats.pieces >= pieces.into() || stats.perfect_clears > 0,
            Goal::BrokenCombo => cleared == Some(false) && stats.lines > 0,
        });
        if is_reached || footing.finished {
            (footing.finished, *active) = (true, ActivePiece::Gone);
            continue;
        }
        match course.supply {
            Some(Supply::Cheese(total))
                if cleared == Some(false) || matrix.stack().garbage_rows == 0 =>
            {
                match stock.top_up(&mut matrix, total.into()) {
                    Some(0) => {}
                    Some(rows) => log.push(seat, EventKind::GarbageRose(rows)),
                    None => defeat.lose(Loss::PushedOut, &mut active),
                }
            }
            Some(Supply::Well) if stock.given == 0 || cleared == Some(true) => {
                (0..WALL_HEIGHT).for_each(|y| matrix.fill(y, &WALLS));
                if std::mem::replace(&mut stock.given, 1) == 0 {
                    matrix.fill(0, &RESIDUE);
                }
            }
            Some(supply) if pass.elapsed > 0 && pass.now >= stock.due => {
                let Some(per_minute) = supply.rate_after(played) else { continue };
                let lines = stock.attack(per_minute);
                let ready_at = pass.now + constants.setup.rules.garbage.delay.ticks();
                garbage.receive(lines, ready_at, seat, &mut stats, &mut log);
            }
            _ => {}
        }
    }
}
