//! What a profile knows of the person that it was fitted to, beside weights and openers.

use serde::{Deserialize, Serialize};

use super::Dials;
use crate::files::{OutOfRange, check_range};
use crate::rules::Rate;
use crate::words::t;

/// The ways of the person that a profile plays like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    /// As in their replays; up to 100 characters.
    pub name: String,
    /// Pieces a second.
    pub speed: Rate,
    /// The time that each tenth of the pieces takes, quickest first, in thousandths of the mean.
    pub rhythm: [u32; Self::BEATS],
    /// In a thousand pieces.
    pub misdrops: u32,
    /// The percentage of a move's worth that is how it looks at once. The rest is where it leads.
    pub instinct: u8,
    /// How they play, where Master is 0. These describe them, and move no weight.
    pub dials: Dials,
}

impl Person {
    /// The parts of [`Person::rhythm`].
    pub const BEATS: usize = 10;

    /// Their speed and misdrops, in words.
    pub fn figures(&self) -> String {
        let (speed, misdrops) = (f64::from(self.speed), f64::from(self.misdrops) / 10.0);
        t!("sparring-figures", speed = format!("{speed:.2}"), misdrops = format!("{misdrops:.1}"))
    }

    pub(super) fn validate(&self) -> Result<(), OutOfRange> {
        check_range("name", self.name.chars().count(), 0..=100)?;
        check_range("speed", self.speed.into(), 0.1..=60.0)?;
        let whole = 1000 * Self::BEATS as u32;
        self.rhythm.iter().try_for_each(|&beat| check_range("rhythm", beat, 0..=whole))?;
        check_range("misdrops", self.misdrops, 0..=1000)?;
        check_range("instinct", self.instinct, 0..=100)
    }
}
