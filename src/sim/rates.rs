//! Statistics as rates. These are for display: no system uses them.

use super::{Match, Seat, Stats};
use crate::rules::TICKS_PER_SECOND;

fn ratio(amount: u32, per: u32) -> f64 {
    if per == 0 { 0.0 } else { f64::from(amount) / f64::from(per) }
}

fn per_second(amount: u32, ticks: u32) -> f64 {
    ratio(amount, ticks) * f64::from(TICKS_PER_SECOND)
}

impl Match {
    /// The ticks that a seat's rates are over. One that runs on its own can end before the other.
    pub fn ticks_played_by(&self, seat: &Seat<'_>) -> u32 {
        self.setup().ticks_played(seat.footing.ended_at.unwrap_or(self.tick()))
    }
}

impl Stats {
    /// Over `ticks` of play; 0 if there were none.
    pub fn pieces_per_second(&self, ticks: u32) -> f64 {
        per_second(self.pieces, ticks)
    }

    /// Lines before countering, over `ticks` of play; 0 if there were none.
    pub fn attack_per_minute(&self, ticks: u32) -> f64 {
        per_second(self.attack, ticks) * 60.0
    }

    /// Lines before countering; 0 until a piece has locked.
    pub fn attack_per_piece(&self) -> f64 {
        ratio(self.attack, self.pieces)
    }

    /// Attack plus garbage rows cleared, per hundred seconds.
    pub fn versus_score(&self, ticks: u32) -> f64 {
        per_second(self.attack.saturating_add(self.garbage_cleared), ticks) * 100.0
    }
}
