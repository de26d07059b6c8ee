//! Attack, countering, the exchange of what is left, and garbage rising into the matrix.

use bevy_ecs::prelude::*;

use crate::rules::{HEIGHT, SoFar};
use crate::sim::components::{
    ActivePiece, Combo, Defeat, Footing, GarbageQueue, JustLocked, Outbox,
};
use crate::sim::resources::{Common, SeatIndex};
use crate::sim::{EventKind, Loss, Matrix, Stats};

type Attackers<'a> = (
    &'a SeatIndex,
    &'a mut Stats,
    &'a mut Footing,
    &'a mut JustLocked,
    &'a mut Combo,
    &'a mut GarbageQueue,
    &'a mut Outbox,
);

pub(super) fn attack_and_counter(
    Common { pass, constants, mut log }: Common,
    mut seats: Query<Attackers<'_>>,
) {
    let rules = &constants.setup.rules;
    for (seat, mut stats, mut footing, mut locked, mut combo, mut garbage, mut outbox) in &mut seats
    {
        let Some(lock) = &mut locked.0 else { continue };
        let boost = rules.attack.boost(constants.setup.ticks_played(pass.now));
        lock.attack = rules.attack.score_boosted(&mut combo.0, lock.clear, boost);
        lock.chain = combo.0;
        log.push(seat, EventKind::Locked(*lock));
        for lines in rules.attack.parts(lock.attack, lock.clear, boost) {
            let before =
                SoFar { pieces: stats.pieces, sent: stats.sent.saturating_add(outbox.total()) };
            let (cancelled, sent) = rules.garbage.counter(lines, garbage.total(), before);
            if cancelled > 0 {
                garbage.cancel(cancelled);
                log.push(seat, EventKind::Cancelled(cancelled));
            }
            if sent > 0 && footing.apart {
                footing.send(sent);
                stats.sent = stats.sent.saturating_add(sent);
            } else if sent > 0 {
                outbox.0.push(sent);
            }
        }
    }
}

/// As a tick ends, its attacks cancel each other and the rest is delivered, so that seat order
/// never matters.
pub(super) fn exchange(
    Common { pass, constants, mut log }: Common,
    mut seats: Query<(&SeatIndex, &mut Outbox, &mut GarbageQueue, &mut Stats)>,
) {
    if pass.elapsed == 0 || seats.iter().all(|(_, outbox, ..)| outbox.0.is_empty()) {
        return;
    }
    let rules = &constants.setup.rules.garbage;
    let mut totals = [0; 2];
    seats.iter().for_each(|(seat, outbox, ..)| totals[seat.0] = outbox.total());
    let clash = if rules.cancel { totals[0].min(totals[1]) } else { 0 };

    let mut arriving = [Vec::new(), Vec::new()];
    for (seat, mut outbox, _, mut stats) in &mut seats {
        let mut to_cancel = clash;
        for lines in outbox.0.drain(..) {
            let cancelled = lines.min(to_cancel);
            to_cancel -= cancelled;
            arriving[1 - seat.0].push(lines - cancelled);
        }
        stats.sent = stats.sent.saturating_add(totals[seat.0] - clash);
        if clash > 0 {
            log.push(seat, EventKind::Cancelled(clash));
        }
    }
    for (seat, _, mut garbage, mut stats) in &mut seats {
        for &lines in &arriving[seat.0] {
            garbage.receive(lines, pass.now + rules.delay.ticks(), seat, &mut stats, &mut log);
        }
    }
}

pub(super) fn count(mut seats: Query<(&JustLocked, &mut Stats)>) {
    for (locked, mut stats) in &mut seats {
        if let Some(lock) = &locked.0 {
            stats.add(lock);
        }
    }
}

type Targets<'a> = (
    &'a SeatIndex,
    &'a JustLocked,
    &'a mut GarbageQueue,
    &'a mut Matrix,
    &'a mut ActivePiece,
    &'a mut Defeat,
);

pub(super) fn rise(Common { pass, constants, mut log }: Common, mut seats: Query<Targets<'_>>) {
    let rules = &constants.setup.rules.garbage;
    for (seat, locked, mut garbage, mut matrix, mut active, mut defeat) in &mut seats {
        if garbage.attacks.is_empty() {
            continue;
        }
        let due = match locked.0 {
            Some(lock) => rules.rising(garbage.ready(pass.now), lock.clear.lines > 0),
            None if !rules.buffer && pass.elapsed > 0 => {
                rules.rising(garbage.ready(pass.now), false)
            }
            None => 0,
        };
        let mut risen = 0;
        while risen < due
            && defeat.0.is_none()
            && let Some(hole) = garbage.take_row(rules)
        {
            risen += 1;
            if !matrix.raise(Some(hole.into())) || !make_way(&mut active, &matrix) {
                defeat.lose(Loss::PushedOut, &mut active);
            }
        }
        if risen > 0 {
            log.push(seat, EventKind::GarbageRose(risen));
        }
        if pass.elapsed > 0 && rules.floods(garbage.total()) {
            defeat.lose(Loss::Flooded, &mut active);
        }
    }
}

/// Lifts a falling piece that a row has risen into. False if it has nowhere to go.
fn make_way(active: &mut ActivePiece, matrix: &Matrix) -> bool {
    let ActivePiece::Falling(piece) = active else { return true };
    if !matrix.board().fits(piece.location) {
        piece.location.y += 1;
        piece.lowest_row = (piece.lowest_row + 1).min(HEIGHT as i8);
    }
    matrix.board().fits(piece.location)
}
