//! A course for one seat: a goal that ends the match, and rows or attacks that keep coming.

use serde::{Deserialize, Serialize};

use crate::files::{OutOfRange, check_range};
use crate::rules::TICKS_PER_SECOND;

/// What makes a match of one seat a practice mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Course {
    /// Without one, the match goes on until the seat tops out.
    pub goal: Option<Goal>,
    /// Without one, the seat is left alone.
    pub supply: Option<Supply>,
}

/// What ends a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Lines to clear.
    Lines(u16),
    /// Time since the countdown.
    Seconds(u16),
    /// Rows of garbage to clear.
    Garbage(u16),
    /// So many pieces, or a perfect clear before that.
    Pieces(u16),
    /// A piece that clears nothing, after one that did.
    BrokenCombo,
}

/// What keeps coming in a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Supply {
    /// So many rows in all, topped up whenever a combo ends.
    Cheese(u16),
    /// Walls beside the four middle columns, which never wear down.
    Well,
    /// Attacks as a player would send them.
    Attacks {
        /// Lines a minute at the start.
        per_minute: u16,
        /// How many more after each minute.
        increase: u16,
    },
}

impl Supply {
    /// The lines a minute after `ticks` of play, if it is of attacks.
    pub(crate) fn rate_after(self, ticks: u32) -> Option<u32> {
        let Self::Attacks { per_minute, increase } = self else { return None };
        Some(u32::from(per_minute) + u32::from(increase) * (ticks / TICKS_PER_SECOND) / 60)
    }
}

impl Course {
    pub(super) fn validate(&self, seats: usize) -> Result<(), OutOfRange> {
        check_range("seats", seats, 1..=1)?;
        match self.supply {
            Some(Supply::Attacks { per_minute, increase }) => {
                check_range("per_minute", per_minute, 1..=1000)?;
                check_range("increase", increase, 0..=1000)
            }
            _ => Ok(()),
        }
    }
}
