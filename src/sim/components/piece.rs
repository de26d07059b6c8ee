//! The piece in play, from when it is due until it has locked or lost the match.

use bevy_ecs::prelude::*;

use super::Allowance;
use crate::rules::spin::Arrival;
use crate::rules::{Board, Location, Piece, TICKS_PER_SECOND, Turn};
use crate::sim::resources::Constants;
use crate::sim::{Lock, Loss, Setup};

/// A whole row of `Falling::fall`.
pub const ROW: u64 = 1000 * TICKS_PER_SECOND as u64;

#[derive(Component, Clone, Debug)]
pub enum ActivePiece {
    /// The next piece, or the one taken from hold, spawns at this tick.
    Due {
        tick: u32,
        from_hold: Option<Piece>,
    },
    Falling(Falling),
    /// The seat has lost.
    Gone,
}

impl ActivePiece {
    /// The piece, unless there is none or the seat is waiting for its turn.
    pub fn live(&mut self, allowance: &Allowance) -> Option<&mut Falling> {
        match self {
            Self::Falling(falling) if !allowance.is_frozen() => Some(falling),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Falling {
    pub location: Location,
    pub arrival: Arrival,
    /// Progress towards the next row down.
    pub fall: u64,
    pub lowest_row: i8,
    /// Whether it has rested since it reached that row.
    pub touched: bool,
    pub renewals: u8,
    pub resting_ticks: u32,
    /// Shifts and turns pressed for this piece.
    pub steering_presses: u32,
}

impl Falling {
    pub fn at(location: Location) -> Self {
        Self {
            location,
            arrival: Arrival::Moved,
            fall: 0,
            lowest_row: location.bottom(),
            touched: false,
            renewals: 0,
            resting_ticks: 0,
            steering_presses: 0,
        }
    }

    pub fn is_resting(&self, board: &Board) -> bool {
        board.stepped(self.location, 0, -1).is_none()
    }

    /// A shift or rotation, which renews the lock delay while renewals last.
    fn steer(&mut self, to: Location, arrival: Arrival, board: &Board, setup: &Setup) {
        self.touched |= self.is_resting(board);
        if self.touched && setup.gravity.is_some_and(|gravity| self.renewals < gravity.renewals) {
            self.renewals += 1;
            self.resting_ticks = 0;
        }
        self.move_to(to, arrival);
    }

    fn move_to(&mut self, to: Location, arrival: Arrival) {
        (self.location, self.arrival) = (to, arrival);
        if to.bottom() < self.lowest_row {
            (self.lowest_row, self.touched, self.renewals, self.resting_ticks) =
                (to.bottom(), false, 0, 0);
        }
    }

    pub fn turn(&mut self, turn: Turn, board: &Board, constants: &Constants) -> bool {
        let turned = constants.rotations.rotate(board, self.location, turn);
        turned
            .inspect(|&(to, test)| {
                self.steer(to, Arrival::by_rotation(turn, test), board, &constants.setup)
            })
            .is_some()
    }

    /// Shifts up to `columns` times, and says whether the piece moved.
    pub fn shift(&mut self, direction: i8, columns: u32, board: &Board, setup: &Setup) -> bool {
        let from = self.location;
        let step = |&location: &Location| board.stepped(location, direction, 0);
        let to = std::iter::successors(step(&from), step).take(columns as usize).last();
        to.inspect(|&to| self.steer(to, Arrival::Moved, board, setup)).is_some()
    }

    /// Falls up to `rows`, and says whether the piece moved.
    pub fn drop(&mut self, rows: u64, board: &Board) -> bool {
        let room = self.location.y - board.dropped(self.location).y;
        let rows = rows.min(room as u64) as i8;
        if rows > 0 {
            self.move_to(self.location.moved(0, -rows), Arrival::Moved);
        }
        rows > 0
    }
}

/// The piece that locked in this pass. Each later system fills in its part.
#[derive(Component, Default)]
pub struct JustLocked(pub Option<Lock>);

#[derive(Component, Clone, Default)]
pub struct Defeat(pub Option<Loss>);

impl Defeat {
    pub fn lose(&mut self, loss: Loss, active: &mut ActivePiece) {
        self.0.get_or_insert(loss);
        *active = ActivePiece::Gone;
    }
}
