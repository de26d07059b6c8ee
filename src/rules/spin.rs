//! Judging spins: the one function behind the game's and the bot's verdicts.

use serde::{Deserialize, Serialize};

use super::{Board, Location, Piece, Turn};

/// What a piece's last rotation counts as when it locks.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// No spin; clears pay by [`AttackRules::lines`](super::AttackRules::lines).
    #[default]
    None,
    /// Clears pay by [`AttackRules::mini`](super::AttackRules::mini).
    Mini,
    /// Only a T scores this. Clears pay by [`AttackRules::spin`](super::AttackRules::spin).
    Full,
}

/// How spins are judged. A T that has just turned, with three corners filled, always scores one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpinRule {
    /// A mini only after a kick, with the T's back covered and fewer than two lines cleared.
    Toj,
    /// Full with both front corners filled, or after a quarter turn's fifth test.
    Corners,
    /// As `Corners`, and any piece that turns into a place it cannot leave is a mini.
    AllMini,
}

/// What the spin rules need to know of a piece's last successful move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrival {
    #[default]
    Moved,
    Turned,
    Kicked,
    FifthKick,
}

impl Arrival {
    pub const ALL: [Self; 4] = [Self::Moved, Self::Turned, Self::Kicked, Self::FifthKick];

    #[inline(always)]
    pub fn by_rotation(turn: Turn, test: usize) -> Self {
        match test {
            0 => Self::Turned,
            4 if turn != Turn::Half => Self::FifthKick,
            _ => Self::Kicked,
        }
    }
}

/// A spin rule, with the ruleset's switches that refine it.
#[derive(Clone, Copy, Debug)]
pub struct Spins {
    pub rule: SpinRule,
    pub t_needs_corners: bool,
    pub fifth_kick_from_flat: bool,
}

impl Spins {
    /// Whether turning `piece` into a place that it cannot leave is a mini.
    #[inline(always)]
    pub(crate) fn rewards_stuck(self, piece: Piece) -> bool {
        self.rule == SpinRule::AllMini && !(piece == Piece::T && self.t_needs_corners)
    }

    /// Whether `piece` can ever score a spin.
    #[inline(always)]
    pub(crate) fn covers(self, piece: Piece) -> bool {
        piece == Piece::T || self.rewards_stuck(piece)
    }

    /// The spin scored by locking at `location` on a board that does not hold the piece yet.
    pub(crate) fn judge(self, board: &Board, location: Location, arrival: Arrival) -> Spin {
        if arrival == Arrival::Moved {
            return Spin::None;
        }
        if location.piece == Piece::T
            && let Some(spin) = self.judge_corners(board, location, arrival)
        {
            return spin;
        }
        let stuck = |(dx, dy)| !board.fits(location.moved(dx, dy));
        if self.rewards_stuck(location.piece)
            && [(-1, 0), (1, 0), (0, 1), (0, -1)].into_iter().all(stuck)
        {
            Spin::Mini
        } else {
            Spin::None
        }
    }

    fn judge_corners(self, board: &Board, location: Location, arrival: Arrival) -> Option<Spin> {
        let (point_x, point_y) = Piece::T.cells(location.orientation)[3];
        let solid = |ahead: i8, aside: i8| {
            let x = location.x + ahead * point_x + aside * point_y;
            board.is_solid(x, location.y + ahead * point_y + aside * point_x)
        };
        let corners = |ahead| u8::from(solid(ahead, -1)) + u8::from(solid(ahead, 1));
        let front = corners(1);
        if front + corners(-1) < 3 {
            return None;
        }
        let mini = if self.rule == SpinRule::Toj {
            let mut after = *board;
            after.place(location);
            let lines = (after.full_rows() & !board.full_rows()).count_ones();
            arrival != Arrival::Turned && solid(-1, 0) && lines < 2
        } else {
            let was_flat = point_y == 0;
            let upgraded =
                arrival == Arrival::FifthKick && (was_flat || !self.fifth_kick_from_flat);
            front < 2 && !upgraded
        };
        Some(if mini { Spin::Mini } else { Spin::Full })
    }
}
