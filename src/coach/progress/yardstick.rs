//! The figures of a rung, measured under the player's own rules.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::arena::Contest;
use crate::coach::{Figures, Measure};
use crate::pilot::Bot;
use crate::players::{Rung, ladder};
use crate::rules::Ruleset;
use crate::saved::Rating;

const SEED: u64 = 0x7a2d;
/// About as long as a round between people.
const GAME_PIECES: u32 = 250;
const ALL_PIECES: u32 = 4000;
/// For rules under which the bots do not last.
const MOST_GAMES: u32 = 60;
/// Rates that are within this share of each other are called level.
const LEVEL: f64 = 0.03;

/// A rung that plays itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Yardstick {
    /// From 1.
    pub rung: usize,
    pub rules: Ruleset,
}

impl Yardstick {
    /// The rung above the player's equal. At the top it is that equal.
    pub fn above(rating: Rating, rules: &Ruleset) -> Self {
        let rung = ladder().len().min(Rung::nearest(rating.points).number() + 1);
        Self { rung, rules: rules.clone() }
    }

    /// Tells the figures so far after each game. They are the same on every machine.
    pub fn measure(&self, stop: &AtomicBool, mut tell: impl FnMut(&Figures)) {
        let Some(rung) = ladder().iter().find(|rung| rung.number() == self.rung) else { return };
        let spec = rung.spec();
        let bots = [(); 2].map(|()| Bot::own(&spec, spec.style.profile()));
        let contest = Contest::new(bots, self.rules.clone(), SEED, MOST_GAMES);
        let (contest, mut sum) =
            (Contest { max_pieces: GAME_PIECES, ..contest }, Figures::default());
        // The second game of a pair would be the first again.
        for game in (0..MOST_GAMES).map(|game| 2 * u64::from(game)) {
            let Some(played) = contest.play(game, stop) else { return };
            Figures::of(&played.replay).iter().for_each(|figures| sum += figures);
            tell(&sum);
            if sum.whole.pieces >= ALL_PIECES {
                return;
            }
        }
    }
}

/// Why one player attacks less than another. Attack a minute is speed times attack per piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    None,
    Speed,
    AttackPerPiece,
    Both,
}

impl Shortfall {
    /// `None` if either has placed nothing.
    pub fn of(own: &Figures, other: &Figures) -> Option<Self> {
        let lacks = |measure: Measure| Some(measure.of(own)? < (1.0 - LEVEL) * measure.of(other)?);
        Some(match [lacks(Measure::Apm)?, lacks(Measure::Pps)?, lacks(Measure::App)?] {
            [false, ..] => Self::None,
            [_, true, false] => Self::Speed,
            [_, false, true] => Self::AttackPerPiece,
            _ => Self::Both,
        })
    }
}
