//! Whose turn it is. A seat that waits is frozen: its piece neither falls nor answers keys.

use bevy_ecs::prelude::*;

use crate::sim::components::{ActivePiece, Allowance, Footing, JustLocked};
use crate::sim::resources::{CurrentPace, Pass, SeatIndex};
use crate::sim::{Command, Cue, Order};

pub(super) fn take_turns(
    pass: Res<Pass>,
    mut pace: ResMut<CurrentPace>,
    mut seats: Query<(&SeatIndex, &JustLocked, &ActivePiece, &Footing, &mut Allowance)>,
) {
    let mut restarted = false;
    for command in pass.commands {
        if let Some(Command::Pace(new)) = command {
            restarted |= (new.order, new.pieces) != (pace.0.order, pace.0.pieces);
            pace.0 = new;
        }
    }
    let pace = pace.0;
    let turn_length = |seat: usize| u32::from(pace.pieces[seat].max(1));

    // For each seat that is taken: the turns it has finished, and whether it could start another.
    let mut progress = [None; 2];
    for (seat, locked, active, _, mut allowance) in &mut seats {
        if locked.0.is_some() {
            allowance.placed += 1;
            allowance.started = false;
        }
        if restarted {
            *allowance = Allowance::default();
        }
        let ready = matches!(active, ActivePiece::Falling(_))
            && (allowance.started || pass.now >= allowance.next_start);
        progress[seat.0] = Some((allowance.placed / turn_length(seat.0), ready));
    }

    // Seats hear of each other only as a tick ends, so that seat order never matters.
    let listens = pass.elapsed > 0 || pass.commands == [None; 2] || restarted;
    for (seat, _, _, footing, mut allowance) in &mut seats {
        let Some((my_turns, ready)) = progress[seat.0] else { continue };
        if footing.apart && matches!(pace.order, Order::Follow(leader) if leader != seat.0) {
            if pass.cue(seat) == Some(Cue::Turn) {
                allowance.allowed = allowance.allowed.saturating_add(turn_length(seat.0));
            }
        } else if listens {
            let turns = match (pace.order, progress[1 - seat.0]) {
                (Order::Only(player), _) if player != seat.0 => 0,
                (Order::Follow(leader), Some((theirs, _))) if leader != seat.0 => theirs,
                (Order::Turns, Some((theirs, _))) => theirs + u32::from(seat.0 == 0),
                (Order::Lockstep, Some((theirs, they_are_ready))) => {
                    let begun = allowance.allowed > my_turns * turn_length(seat.0);
                    let begins =
                        theirs > my_turns || (theirs == my_turns && they_are_ready && ready);
                    my_turns + u32::from(begun || begins)
                }
                _ => u32::MAX,
            };
            allowance.allowed = turns.saturating_mul(turn_length(seat.0));
        }
        if ready && !allowance.started && allowance.pieces_left() > 0 {
            allowance.started = true;
            allowance.next_start = pass.now + pace.interval[seat.0].ticks();
        }
    }
}
