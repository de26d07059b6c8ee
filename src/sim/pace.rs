//! Whose turn it is. A seat that waits is frozen: its piece neither falls nor answers keys.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::apart::Link;
use super::common::{Pass, SeatIndex};
use super::locking::JustLocked;
use super::movement::ActivePiece;
use super::{Command, Cue};
use crate::files::{OutOfRange, check_range};
use crate::rules::Frames;

/// When each seat may play. By default nobody waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// Which seat waits for which.
    pub order: Order,
    /// The pieces that make up each seat's turn.
    pub pieces: [u8; 2],
    /// The least time from the start of one of a seat's pieces to the start of the next.
    pub interval: [Frames; 2],
}

/// How the seats' turns depend on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Nobody waits.
    Free,
    /// The other seat plays a turn after each of this seat's, which never waits.
    Follow(usize),
    /// Strictly alternating turns, seat 0 first.
    Turns,
    /// Both seats start each turn together.
    Lockstep,
    /// Only this seat plays.
    Only(usize),
}

impl Default for Pace {
    fn default() -> Self {
        Self { order: Order::Free, pieces: [1; 2], interval: [Frames::ZERO; 2] }
    }
}

impl Pace {
    /// The longest turn; the shortest is one piece.
    pub const MAX_PIECES: u8 = 100;

    pub(crate) fn validate(&self) -> Result<(), OutOfRange> {
        if let Order::Follow(seat) | Order::Only(seat) = self.order {
            check_range("order", seat, 0..=1)?;
        }
        self.pieces
            .iter()
            .try_for_each(|&pieces| check_range("pieces", pieces, 1..=Self::MAX_PIECES))
    }
}

#[derive(Resource)]
pub(super) struct CurrentPace(pub Pace);

#[derive(Component, Clone, Debug, Default)]
pub(super) struct Allowance {
    /// Pieces placed since the order of play was set.
    pub placed: u32,
    /// How many the order lets it have placed.
    pub allowed: u32,
    /// Whether the present piece has been let go.
    pub started: bool,
    /// The first tick at which the next piece may start.
    pub next_start: u32,
}

impl Allowance {
    pub fn is_frozen(&self) -> bool {
        !self.started
    }

    pub fn pieces_left(&self) -> u32 {
        self.allowed.saturating_sub(self.placed)
    }

    pub fn ticks_until_due(&self, now: u32) -> u32 {
        if !self.started && self.next_start > now { self.next_start - now } else { u32::MAX }
    }
}

pub(super) fn take_turns(
    pass: Res<Pass>,
    mut pace: ResMut<CurrentPace>,
    mut seats: Query<(&SeatIndex, &JustLocked, &ActivePiece, &Link, &mut Allowance)>,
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
    let listens =
        pass.elapsed > 0 || (pass.commands, pass.cues) == ([None; 2], [None; 2]) || restarted;
    for (seat, _, _, link, mut allowance) in &mut seats {
        let Some((my_turns, ready)) = progress[seat.0] else { continue };
        if link.apart && matches!(pace.order, Order::Follow(leader) if leader != seat.0) {
            if pass.cues[seat.0] == Some(Cue::Turn) {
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
