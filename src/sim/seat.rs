//! A seat's components as a whole: to create, to copy and to read.

use bevy_ecs::prelude::*;

use super::components::{
    ActivePiece, Allowance, Combo, Defeat, Falling, Footing, GarbageQueue, Hold, Intent,
    JustLocked, KeyState, NextQueue, Outbox, ROW, Supplier,
};
use super::resources::SeatIndex;
use super::{Handling, Key, Loss, Matrix, SeatSetup, Setup, Stats};
use crate::rules::spin::Arrival;
use crate::rules::{Chain, Location, Piece, PieceSet, Ruleset, TICKS_PER_SECOND};

/// Declares the components that last from tick to tick, so that none is left out of a snapshot.
macro_rules! seat_components {
    ($($field:ident: $component:ty),* $(,)?) => {
        #[derive(Bundle, Clone)]
        pub(super) struct SeatState {
            $(pub $field: $component,)*
        }

        /// One seat of a match, to read.
        #[derive(Clone, Copy)]
        pub struct Seat<'a> {
            pub(super) rules: &'a Ruleset,
            $(pub(super) $field: &'a $component,)*
        }

        impl<'a> Seat<'a> {
            pub(super) fn read(world: &'a World, entity: Entity, rules: &'a Ruleset) -> Option<Self> {
                Some(Self { rules, $($field: world.get(entity)?,)* })
            }

            pub(super) fn state(&self) -> SeatState {
                SeatState { $($field: Clone::clone(self.$field),)* }
            }
        }
    };
}

seat_components! {
    matrix: Matrix,
    active: ActivePiece,
    hold: Hold,
    next: NextQueue,
    garbage: GarbageQueue,
    combo: Combo,
    handling: Handling,
    controls: KeyState,
    allowance: Allowance,
    defeat: Defeat,
    stats: Stats,
    footing: Footing,
    supplier: Supplier,
}

pub(super) fn new_seat(setup: &Setup, index: usize, seat: &SeatSetup) -> impl Bundle {
    let start = seat.start.clone().unwrap_or_default();
    let piece_stream = if setup.same_pieces { 0 } else { index };
    let feed = setup.apart.as_ref().map(|feeds| &feeds[index]);
    let bags = feed.and_then(|feed| Piece::parse_queue(&feed.pieces).ok()).unwrap_or_default();
    let state = SeatState {
        matrix: Matrix::from_rows(&start.rows),
        active: ActivePiece::Due { tick: setup.countdown.ticks(), from_hold: None },
        hold: Hold { piece: start.hold, used: false },
        next: NextQueue::new(setup.seed, piece_stream, &start.queue, bags),
        garbage: GarbageQueue::new(setup.seed, index, &start.garbage),
        combo: Combo(start.chain),
        handling: seat.handling,
        controls: KeyState::default(),
        allowance: Allowance::default(),
        defeat: Defeat::default(),
        stats: Stats::default(),
        footing: Footing::new(feed),
        supplier: Supplier::new(setup, index),
    };
    // These are empty between ticks.
    let passing = (Intent::default(), JustLocked::default(), Outbox::default());
    (SeatIndex(index), state, passing)
}

impl<'a> Seat<'a> {
    /// The ticks until something may happen to it without any input.
    pub(super) fn ticks_until_due(&self, setup: &Setup, now: u32) -> u32 {
        let (rules, queued) = (&self.rules.garbage, self.garbage.total());
        let unbuffered = !rules.buffer && queued > 0;
        // A starting position can be lost before any tick has ended to say so.
        let is_over = !self.footing.apart && (self.loss().is_some() || self.footing.finished);
        if unbuffered || is_over || rules.floods(queued) {
            return 1;
        }
        let course = self.supplier.ticks_until_due(setup, now);
        let keys =
            if self.footing.guided { u32::MAX } else { self.controls.quiet_ticks(self.handling) };
        self.ticks_until_moved(setup, now)
            .min(course)
            .min(keys)
            .min(self.allowance.ticks_until_due(now))
    }

    /// The ticks until a piece that no key touches next spawns, falls or locks.
    fn ticks_until_moved(&self, setup: &Setup, now: u32) -> u32 {
        match (self.active, setup.gravity) {
            (ActivePiece::Due { tick, .. }, _) => tick.saturating_sub(now),
            (ActivePiece::Falling(piece), Some(gravity))
                if !self.is_frozen() && !self.footing.guided =>
            {
                if piece.is_resting(self.matrix.board()) {
                    return gravity.lock_delay.ticks().saturating_sub(piece.resting_ticks);
                }
                let speed = u64::from(setup.gravity_at(now).thousandths());
                let next_second = TICKS_PER_SECOND - setup.ticks_played(now) % TICKS_PER_SECOND;
                (ROW - piece.fall).div_ceil(speed.max(1)).min(next_second.into()) as u32
            }
            _ => u32::MAX,
        }
    }

    /// The locked blocks, without the falling piece.
    pub fn matrix(&self) -> &'a Matrix {
        self.matrix
    }

    /// The falling piece; there is none during the countdown and delays.
    pub fn piece(&self) -> Option<Location> {
        self.falling().map(|falling| falling.location)
    }

    pub(crate) fn arrival(&self) -> Arrival {
        self.falling().map_or(Arrival::Moved, |falling| falling.arrival)
    }

    /// The ticks of lock delay that the piece has used.
    pub fn resting_ticks(&self) -> u32 {
        self.falling().map_or(0, |falling| falling.resting_ticks)
    }

    fn falling(&self) -> Option<&Falling> {
        match self.active {
            ActivePiece::Falling(falling) => Some(falling),
            ActivePiece::Due { .. } | ActivePiece::Gone => None,
        }
    }

    /// `None` while hold is empty.
    pub fn hold(&self) -> Option<Piece> {
        self.hold.piece
    }

    /// Whether the rules allow hold, given any use of it for this piece.
    pub fn can_hold(&self) -> bool {
        self.hold.is_free(self.rules)
    }

    /// The pieces that the rules show.
    pub fn previews(&self) -> impl Iterator<Item = Piece> + use<'a> {
        self.next.upcoming().take(self.rules.previews.into())
    }

    /// What a player who counts bags knows of the piece after the first `seen` previews.
    pub fn bag_after(&self, seen: usize) -> PieceSet {
        self.next.bag_after(seen.min(self.rules.previews.into()))
    }

    /// The attacks queued against this seat.
    pub fn garbage(&self) -> &'a GarbageQueue {
        self.garbage
    }

    /// The runs as the last lock left them, or as the seat started.
    pub fn chain(&self) -> Chain {
        self.combo.0
    }

    /// The totals since the match began.
    pub fn stats(&self) -> &'a Stats {
        self.stats
    }

    /// The handling in force, which a command may have changed since the start.
    pub fn handling(&self) -> Handling {
        *self.handling
    }

    /// Whether `key` has been pressed and not yet released.
    pub fn is_down(&self, key: Key) -> bool {
        self.controls.is_down(key)
    }

    /// Whether the pace makes the seat wait.
    pub fn is_frozen(&self) -> bool {
        self.allowance.is_frozen()
    }

    /// How many pieces the seat could place before it has to wait for the other.
    pub fn pieces_allowed(&self) -> u32 {
        self.allowance.pieces_left()
    }

    /// Whether it runs on its own, as the seats of an imported match do.
    pub(crate) fn is_apart(&self) -> bool {
        self.footing.apart
    }

    /// How many attacks it has sent while on its own.
    pub(crate) fn attacks_sent(&self) -> u32 {
        self.footing.heard + self.footing.unheard.len() as u32
    }

    /// The lines of the last `count` of those, as long as nothing has crossed them.
    pub(crate) fn last_attacks(&self, count: u32) -> impl Iterator<Item = u32> + use<'a> {
        let unheard = &self.footing.unheard;
        unheard.iter().copied().skip(unheard.len().saturating_sub(count as usize))
    }

    /// Whether it has lost, or its stream has ended.
    #[doc(hidden)]
    pub fn is_done(&self) -> bool {
        matches!(self.active, ActivePiece::Gone)
    }

    /// `None` unless the seat has lost.
    pub fn loss(&self) -> Option<Loss> {
        self.defeat.0
    }
}
