//! How a person plays, as far as a sparring partner copies it.

use serde::{Deserialize, Serialize};

use super::BotSpec;
use crate::bot::Style;
use crate::rules::Rate;
use crate::words::t;

/// The attack in a thousand pieces from which a partner is T-spin at levels 3 to 6, and then Master.
const ATTACK_FOR_LEVEL: [u32; 5] = [550, 700, 850, 950, 1100];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Likeness {
    pub name: String,
    pub speed: Rate,
    /// Lines in a thousand pieces.
    pub attack: u32,
    /// In a thousand pieces.
    pub misdrops: u32,
    /// The time that each tenth of the pieces takes, quickest first, in thousandths of the mean.
    pub rhythm: [u32; Self::BEATS],
}

impl Likeness {
    pub const BEATS: usize = 10;

    /// The bot that attacks about as much of its own accord, so that it also defends about as well.
    pub fn spec(&self) -> BotSpec {
        let spec = match ATTACK_FOR_LEVEL.partition_point(|&least| least <= self.attack) {
            steps if steps == ATTACK_FOR_LEVEL.len() => BotSpec::new(Style::Master, 6),
            steps => BotSpec::new(Style::TSpin, 2 + steps as u8),
        };
        BotSpec { likeness: Some(Box::new(self.clone())), ..spec }
    }
}

impl std::fmt::Display for Likeness {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&t!(
            "sparring-figures",
            name = self.name,
            speed = format!("{:.2}", f64::from(self.speed)),
            attack = format!("{:.2}", f64::from(self.attack) / 1000.0),
            misdrops = format!("{:.1}", f64::from(self.misdrops) / 10.0)
        ))
    }
}
