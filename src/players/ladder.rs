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
    rung(100, (Style::TSpin, 0, 26, 35), 1.9, 4.3),
    rung(300, (Style::TSpin, 0, 16, 42), 3.3, 7.4),
    rung(500, (Style::TSpin, 1, 30, 50), 5.4, 12.2),
    rung(700, (Style::TSpin, 1, 24, 60), 8.3, 18.6),
    rung(900, (Style::TSpin, 1, 20, 72), 11.7, 26.2),
    rung(1100, (Style::TSpin, 1, 17, 85), 15.8, 35.6),
    rung(1300, (Style::TSpin, 1, 14, 100), 21.0, 47.2),
    rung(1500, (Style::TSpin, 1, 12, 115), 26.2, 59.0),
    rung(1700, (Style::TSpin, 1, 9, 130), 33.5, 75.5),
    rung(1900, (Style::TSpin, 1, 7, 145), 40.9, 92.0),
    rung(2100, (Style::TSpin, 1, 5, 160), 48.0, 108.0),
    rung(2300, (Style::TSpin, 2, 5, 175), 63.0, 141.8),
    rung(2500, (Style::TSpin, 2, 4, 195), 72.5, 163.2),
    rung(2700, (Style::TSpin, 2, 2, 210), 85.7, 192.8),
    rung(2900, (Style::TSpin, 2, 1, 230), 96.6, 217.4),
    rung(3100, (Style::TSpin, 2, 0, 250), 109.5, 246.4),
    rung(3300, (Style::TSpin, 3, 0, 255), 133.1, 299.5),
    rung(3500, (Style::TSpin, 3, 0, 290), 151.4, 340.6),
    rung(3700, (Style::TSpin, 4, 0, 305), 164.7, 370.6),
    rung(3900, (Style::TSpin, 6, 0, 320), 182.4, 410.4),
    rung(4100, (Style::Master, 2, 0, 325), 214.5, 482.6),
    rung(4300, (Style::Master, 3, 0, 330), 237.6, 534.6),
    rung(4500, (Style::Master, 5, 0, 340), 259.1, 582.9),
    rung(4700, (Style::Master, 10, 0, 350), 279.3, 628.4),
];

/// The weakest first.
pub fn ladder() -> &'static [Rung] {
    RUNGS
}

impl Rung {
    /// For a player of whom nothing is known: gentle, yet it lasts long enough to show more.
    pub fn first_met() -> &'static Self {
        &RUNGS[3]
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
        BotSpec { style: other.style, weights: other.weights.clone(), ..self.spec() }
    }
}
