//! Fits the win chance to arena games, and measures how well it holds.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::AtomicBool;

use super::chance::{FACTS, WEIGHTS, leads, logistic, weigh};
use super::turns::turns;
use super::{Judge, Turn};
use crate::arena::{Contest, GameReport, all_cores, in_order};
use crate::bot::Style;
use crate::pilot::Bot;
use crate::players::BotSpec;
use crate::rules::Ruleset;

/// Games are between equals, at each of these levels and rules in turn.
const KINDS: [(u8, &str); 6] =
    [(3, "toj"), (2, "toj"), (4, "guideline"), (3, "tetrio"), (2, "tetrio"), (5, "tetrio")];
/// Neighbouring positions say much the same, so only one in so many is judged.
const STRIDE: usize = 10;
const BINS: usize = 10;
const FITTING_ROUNDS: usize = 1000;
/// A fact that these bots never survive would otherwise get a weight without end.
const MOST_WEIGHT: f64 = 4.0;

fn play(game: u64, (level, rules): (u8, &str), stop: &AtomicBool) -> Option<GameReport> {
    let bot = Bot::own(&BotSpec::new(Style::TSpin, level), Style::TSpin.profile());
    Contest::new([bot.clone(), bot], Ruleset::preset(rules)?, 0, 1).play(game * 2, stop)
}

pub(super) fn game_between_equals(game: u64, stop: &AtomicBool) -> Option<GameReport> {
    play(game, KINDS[game as usize % KINDS.len()], stop)
}

/// One side's lead in each fact, with the result of its game.
pub struct Calibration(Vec<([f64; FACTS], f64)>);

impl Calibration {
    pub fn of_mixed_games(games: Range<u64>) -> Self {
        Self::gather(games, game_between_equals, |game, turns| {
            turns.iter().skip(game as usize / KINDS.len() % STRIDE).step_by(STRIDE).collect()
        })
    }

    /// The ten pieces before the last, in games at level 3.
    pub fn of_endings(games: Range<u64>) -> Self {
        let at_level_3 = |game, stop: &AtomicBool| play(game, KINDS[0], stop);
        Self::gather(games, at_level_3, |_, turns| turns.iter().rev().skip(1).take(10).collect())
    }

    fn gather(
        games: Range<u64>,
        play: impl Fn(u64, &AtomicBool) -> Option<GameReport> + Sync,
        choose: fn(u64, &[Turn]) -> Vec<&Turn>,
    ) -> Self {
        let work = |index: u64, stop: &AtomicBool| {
            let game = games.start + index;
            let report = play(game, stop)?;
            let (judge, turns) =
                (Judge::new(report.replay.header.setup.rules.clone()), turns(&report.replay, 0));
            let sample = |Turn { situation, .. }: &Turn| {
                let other = judge.prospect(situation.opponent.as_deref()?)?;
                Some((leads(&judge.prospect(situation)?, &other), report.result()))
            };
            Some(choose(game, &turns).into_iter().filter_map(sample).collect::<Vec<_>>())
        };
        let mut samples = Vec::new();
        in_order(games.end - games.start, all_cores(), &AtomicBool::new(false), work, |some| {
            samples.extend(some);
            ControlFlow::Continue(())
        });
        Self(samples)
    }

    /// The weights that make the results likeliest, by a Newton step for each in turn.
    pub fn best_weights(&self) -> [f64; FACTS] {
        self.best_weights_of(FACTS)
    }

    /// The points of score that multiply the odds by e, if nothing else is known.
    pub fn points_per_log_odds(&self) -> f64 {
        1000.0 / self.best_weights_of(1)[0]
    }

    fn best_weights_of(&self, facts: usize) -> [f64; FACTS] {
        let mut weights = [0.0; FACTS];
        for fact in (0..facts).cycle().take(facts * FITTING_ROUNDS) {
            let (mut slope, mut curve) = (0.0, f64::EPSILON);
            for (leads, result) in &self.0 {
                let chance = logistic(weigh(leads, &weights));
                slope += (result - chance) * leads[fact];
                curve += chance * (1.0 - chance) * leads[fact].powi(2);
            }
            weights[fact] = (weights[fact] + slope / curve).clamp(-MOST_WEIGHT, MOST_WEIGHT);
        }
        weights
    }

    /// Each built-in win chance, with the result.
    fn forecasts(&self) -> impl Iterator<Item = (f64, f64)> {
        self.0.iter().map(|(leads, result)| (logistic(weigh(leads, &WEIGHTS)), *result))
    }

    pub fn brier_score(&self) -> f64 {
        self.forecasts().map(|(chance, result)| (chance - result).powi(2)).sum::<f64>()
            / self.0.len() as f64
    }

    /// For each tenth of predicted chance: its mean, the share really won, and the positions.
    /// A position counts once for each side.
    pub fn table(&self) -> Vec<(f64, f64, usize)> {
        let mut bins = [(0.0, 0.0, 0); BINS];
        let both_sides = |(chance, result)| [(chance, result), (1.0 - chance, 1.0 - result)];
        for (chance, result) in self.forecasts().flat_map(both_sides) {
            let bin = &mut bins[((chance * BINS as f64) as usize).min(BINS - 1)];
            *bin = (bin.0 + chance, bin.1 + result, bin.2 + 1);
        }
        let filled = bins.into_iter().filter(|&(.., count)| count > 0);
        filled
            .map(|(chance, won, count)| (chance / count as f64, won / count as f64, count))
            .collect()
    }
}
