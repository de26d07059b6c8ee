//! A contest's score, its interval, and when it is safe to call.

use serde::{Deserialize, Serialize};

const Z_95: f64 = 1.959_964;
/// The shares of its wealth that the sequential test stakes on each side, mixed evenly.
const STAKES: [f64; 4] = [0.3, 0.6, 1.0, 1.5];
/// By Ville's inequality, fair bets multiply wealth by 40 at most once in 40 tries, however often
/// one looks: 2.5% for each side.
const DECISIVE_WEALTH: f64 = 40.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finding {
    Better,
    Worse,
    #[default]
    Unclear,
}

impl Finding {
    pub fn words(self) -> &'static str {
        match self {
            Self::Better => "better",
            Self::Worse => "worse",
            Self::Unclear => "not yet clear",
        }
    }
}

/// The first bot's results, counted in pairs of games because a pair shares its pieces.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Score {
    pairs: u32,
    sum: f64,
    sum_of_squares: f64,
    /// The logarithm of the wealth won by each stake on "better", and on "worse".
    wealth: [[f64; STAKES.len()]; 2],
    verdict: Finding,
}

impl Score {
    /// Adds a pair's mean result, from 0 to 1.
    pub fn add(&mut self, result: f64) {
        self.pairs += 1;
        self.sum += result;
        self.sum_of_squares += result * result;
        for (wealth, (side, verdict)) in
            self.wealth.iter_mut().zip([(1.0, Finding::Better), (-1.0, Finding::Worse)])
        {
            for (wealth, stake) in wealth.iter_mut().zip(STAKES) {
                *wealth += (side * stake * (result - 0.5)).ln_1p();
            }
            let mixed = wealth.iter().map(|wealth| wealth.exp()).sum::<f64>() / STAKES.len() as f64;
            if mixed >= DECISIVE_WEALTH && self.verdict == Finding::Unclear {
                self.verdict = verdict;
            }
        }
    }

    pub fn mean(&self) -> f64 {
        if self.pairs == 0 { 0.5 } else { self.sum / f64::from(self.pairs) }
    }

    /// Wilson's 95% interval. A pair counts as one to two games, by how alike its two results are.
    pub fn interval(&self) -> [f64; 2] {
        if self.pairs == 0 {
            return [0.0, 1.0];
        }
        let (pairs, mean) = (f64::from(self.pairs), self.mean());
        let variance = self.sum_of_squares / pairs - mean * mean;
        let games = pairs * (mean * (1.0 - mean) / variance.max(1e-12)).clamp(1.0, 2.0);
        let pull = Z_95 * Z_95 / games;
        let margin = Z_95 * (mean * (1.0 - mean) / games + pull / games / 4.0).sqrt();
        [-margin, margin]
            .map(|margin| ((mean + pull / 2.0 + margin) / (1.0 + pull)).clamp(0.0, 1.0))
    }

    /// The rating gap that a score implies; `None` for a clean sweep.
    pub fn elo(score: f64) -> Option<f64> {
        Some(400.0 * (score / (1.0 - score)).log10()).filter(|elo| elo.is_finite())
    }

    /// The sequential test's answer, which may be looked at after every pair.
    pub fn verdict(&self) -> Finding {
        self.verdict
    }
}
