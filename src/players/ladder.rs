//! Opponents in steps that can be felt, from a first week's player to Master. They differ in
//! speed, as people do.

use super::BotSpec;
use crate::bot::{Level, Style};
use crate::rules::Rate;

/// The rating and figures are measured; see `docs/benchmarks.md`.
#[derive(Debug, PartialEq)]
pub struct Rung {
    pub rating: u16,
    pub style: Style,
    level: u8,
    slips: u8,
    pub speed: Rate,
    pub attack_a_minute: f32,
    pub versus_score: f32,
}

/// The speed is in hundredths of a piece a second.
const fn rung(rating: u16, bot: (Style, u8, u8, u32), attack_a_minute: f32, score: f32) -> Rung {
    let (style, level, slips, speed) = bot;
    let speed = Rate::from_thousandths(speed * 10);
    Rung { rating, style, level, slips, speed, attack_a_minute, versus_score: score }
}

static RUNGS: &[Rung] = &[
    rung(100, (Style::TSpin, 0, 21, 35), 1.6, 2.9),
    rung(230, (Style::TSpin, 0, 14, 43), 3.0, 5.4),
    rung(430, (Style::TSpin, 1, 25, 58), 7.1, 12.8),
    rung(600, (Style::TSpin, 1, 19, 75), 12.0, 22.8),
    rung(770, (Style::TSpin, 1, 15, 94), 17.8, 35.4),
    rung(970, (Style::TSpin, 1, 11, 116), 25.9, 54.0),
    rung(1140, (Style::TSpin, 1, 8, 134), 34.6, 76.0),
    rung(1350, (Style::TSpin, 1, 5, 154), 45.3, 102.0),
    rung(1550, (Style::TSpin, 2, 7, 172), 58.8, 129.6),
    rung(1750, (Style::TSpin, 2, 4, 178), 70.4, 164.1),
    rung(1920, (Style::TSpin, 2, 2, 188), 78.7, 186.9),
    rung(2100, (Style::TSpin, 2, 1, 208), 89.0, 211.7),
    rung(2240, (Style::TSpin, 2, 0, 222), 98.8, 236.4),
    rung(2450, (Style::TSpin, 2, 0, 252), 113.4, 270.2),
    rung(2580, (Style::TSpin, 3, 2, 264), 125.6, 299.2),
    rung(2760, (Style::TSpin, 3, 1, 274), 136.8, 330.7),
    rung(2930, (Style::TSpin, 3, 0, 290), 140.6, 327.4),
    rung(3130, (Style::Master, 2, 1, 302), 165.5, 321.5),
    rung(3310, (Style::Master, 3, 2, 321), 201.6, 372.1),
    rung(3490, (Style::Master, 3, 0, 323), 217.8, 411.0),
    rung(3690, (Style::Master, 4, 0, 331), 234.6, 446.8),
    rung(3860, (Style::Master, 5, 0, 340), 253.0, 484.8),
    rung(4050, (Style::Master, 7, 0, 346), 273.7, 527.4),
    rung(4220, (Style::Master, 8, 0, 356), 287.2, 557.0),
    rung(4430, (Style::Master, 10, 0, 367), 307.7, 583.2),
];

/// The weakest first.
pub fn ladder() -> &'static [Rung] {
    RUNGS
}

impl Rung {
    /// For a player of whom nothing is known: gentle, yet it lasts long enough to show more.
    pub fn first_met() -> &'static Self {
        &RUNGS[2]
    }

    pub fn nearest(rating: u16) -> &'static Self {
        RUNGS.iter().min_by_key(|rung| rung.rating.abs_diff(rating)).unwrap_or(&RUNGS[0])
    }

    /// The one whose sight, slips and speed `spec` has, in whichever style.
    pub fn under(spec: &BotSpec) -> Option<&'static Self> {
        RUNGS.iter().find(|rung| rung.in_style_of(spec) == *spec)
    }

    /// The one that `spec` is, and whose rating it therefore has.
    pub fn of(spec: &BotSpec) -> Option<&'static Self> {
        RUNGS.iter().find(|rung| rung.spec() == *spec)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        RUNGS.partition_point(|rung| rung.rating <= self.rating)
    }

    pub fn spec(&self) -> BotSpec {
        let (level, slips, speed) =
            (Level::clamped(self.level), Some(self.slips), Some(self.speed));
        BotSpec { style: self.style, level, slips, speed, ..BotSpec::default() }
    }

    pub fn in_style_of(&self, other: &BotSpec) -> BotSpec {
        let (weights, dials) = (other.weights.clone(), other.dials.clone());
        BotSpec { style: other.style, weights, dials, opener: other.opener.clone(), ..self.spec() }
    }
}
