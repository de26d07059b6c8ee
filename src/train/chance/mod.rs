//! Learns the chance of winning from the results of games, by TD(λ): each moment is pulled towards
//! a mean of the chances after it, which ends in the result.

mod games;
mod people;

use std::fmt;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use fearless_simd::dispatch;

use super::TRAINING_SEED;
use super::model::{Adam, Model, Pass};
use crate::arena::in_order;
use crate::bot::chance::{Chance, ONE, Scene};
use crate::bot::network::{Format, Network};
use crate::files::{Problem, create_folder, write_atomically};
use crate::platform::store;
use crate::rules::{Instructions, Ruleset};
use crate::sim::Random;
use games::Game;

/// Games are played and kept so many at a time.
pub const BATCH: u64 = 200;
/// Batches that begin otherwise are played again.
const SIGNATURE: &[u8] = b"sparmino-games 2\n";
const MAX_BATCH_BYTES: u64 = 1 << 28;
/// Sets these games apart from Master's.
const SEED: u64 = TRAINING_SEED | 1 << 61;
/// One game in so many teaches nothing, and is there to check by.
const CHECKED: usize = 10;
/// What each later moment counts, beside the one before it. In the first pass results must teach,
/// since the network knows nothing. After it the next moment does, which rids the chance of steps
/// that it takes back.
const FIRST_LAMBDA: f32 = 0.99;
const LAMBDA: f32 = 0.3;
/// Neighbours say much the same, so a pass learns from one moment in so many.
const THINNING: u32 = 3;
/// The games whose moments are shuffled together.
const GAMES_AT_ONCE: usize = 600;
const MOMENTS_PER_STEP: usize = 256;
const RATE: f32 = 8e-4;
/// Speed and skill change little from one moment to the next, and more decay would wear them away.
const DECAY: f32 = 0.02;

/// The games of a run, each with its rules.
#[derive(Default)]
pub struct Games(Vec<(Ruleset, Game)>);

impl Games {
    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn moments(&self) -> usize {
        self.0.iter().map(|(_, game)| game.moments.len()).sum()
    }

    /// Adds the next games, up to `total`: from `folder`, or else played and put there. Adds none if cancelled.
    pub fn extend(
        &mut self,
        total: u64,
        folder: &Path,
        jobs: usize,
        cancel: &AtomicBool,
    ) -> Result<(), Problem> {
        let (first, count) = (self.count(), (total - self.count()).min(BATCH) as usize);
        let path = folder.join(format!("{:05}.games", first / BATCH));
        let kept = store::read(&path, 0, MAX_BATCH_BYTES).ok().and_then(|bytes| {
            rmp_serde::from_slice::<Vec<Game>>(bytes.strip_prefix(SIGNATURE)?).ok()
        });
        let mut games = kept.unwrap_or_default();
        if games.len() < count {
            let next = first + games.len() as u64;
            let play = |index, stop: &AtomicBool| Game::play(SEED | (next + index), stop);
            in_order((count - games.len()) as u64, jobs, cancel, play, |game| {
                games.push(game);
                ControlFlow::Continue(())
            });
            if games.len() < count {
                return Ok(());
            }
            let bytes = rmp_serde::to_vec(&games).expect("games are plain data");
            create_folder(folder)?;
            write_atomically(&path, [SIGNATURE, &bytes].concat())?;
        }
        for game in games.into_iter().take(count) {
            let damaged = || Problem::new("these games are damaged").in_file(&path);
            self.0.push((game.rules().ok_or_else(damaged)?, game));
        }
        Ok(())
    }

    fn scenes(&self, index: usize) -> impl DoubleEndedIterator<Item = Scene> {
        let (rules, game) = &self.0[index];
        game.moments.iter().map(|&moment| game.scene(rules, moment))
    }
}

/// How a network does on the games that it has not learnt from.
pub struct Check {
    brier_score: f64,
    /// Between one step of a game's graph and the next, over two moments each.
    correlation: f64,
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { brier_score, correlation } = self;
        write!(f, "Brier score {brier_score:.4}, correlation of steps {correlation:+.3}")
    }
}

pub struct Student {
    latest: Model,
    /// Recent steps averaged, which is steadier and so is the result.
    average: Model,
    adam: Adam,
    random: Random,
    passes: u32,
}

impl Default for Student {
    fn default() -> Self {
        let (mut latest, mut random) =
            (Model::of(&Network::blank(Format::CHANCE)), Random::new(SEED, 0));
        latest.wake(&mut random);
        Self { adam: Adam::new(&latest), average: latest.clone(), latest, random, passes: 0 }
    }
}

impl Student {
    pub(crate) fn network(&self) -> Network {
        let mut network = Network::blank(Format::CHANCE);
        self.average.round_into(&mut network);
        Network { rounds: self.passes, ..network }
    }

    /// Goes over the games once more, of `passes` times in all, in ever smaller steps.
    pub fn pass(&mut self, games: &Games, passes: u32) {
        let mut order: Vec<usize> = (0..games.0.len()).filter(|game| game % CHECKED > 0).collect();
        self.random.shuffle(&mut order);
        let rate = RATE * (passes - self.passes) as f32 / passes as f32;
        let lambda = if self.passes == 0 { FIRST_LAMBDA } else { LAMBDA };
        let mut gradient = self.latest.zeroed();
        for some in order.chunks(GAMES_AT_ONCE) {
            let mut lessons = self.lessons(games, some, lambda);
            self.random.shuffle(&mut lessons);
            for lessons in lessons.chunks(MOMENTS_PER_STEP) {
                dispatch!(Instructions::best().0, _simd => {
                    for (scene, target) in lessons {
                        teach(&self.latest, scene, *target, &mut gradient);
                    }
                });
                self.adam.step(&mut self.latest, &mut gradient, rate, DECAY);
                self.average.approach(&self.latest, self.share());
            }
        }
        self.passes += 1;
    }

    /// The average follows closely while there is much to learn.
    fn share(&self) -> f32 {
        (8.0 / self.adam.steps as f32).min(1.0)
    }

    /// Moments of `some` games, each with the chance that it should have had.
    fn lessons(&mut self, games: &Games, some: &[usize], lambda: f32) -> Vec<(Scene, f32)> {
        let (network, mut lessons) = (self.network(), Vec::new());
        for &index in some {
            let mut later = games.0[index].1.result;
            for scene in games.scenes(index).rev() {
                let chance = chance_by(&network, &scene) as f32;
                let target = later.unwrap_or(chance);
                later = Some(chance + lambda * (target - chance));
                if self.random.below(THINNING) == 0 {
                    lessons.push((scene, target));
                }
            }
        }
        lessons
    }

    pub fn check(&self, games: &Games) -> Check {
        let (network, mut errors, mut steps) = (self.network(), [0.0; 2], [0.0; 2]);
        for index in (0..games.0.len()).step_by(CHECKED) {
            let chances: Vec<f64> =
                games.scenes(index).map(|scene| chance_by(&network, &scene)).collect();
            for five in chances.windows(5) {
                let [one, next] = [five[2] - five[0], five[4] - five[2]];
                steps = [steps[0] + one * next, steps[1] + one * one];
            }
            if let Some(result) = games.0[index].1.result {
                let error = |chance: &f64| (chance - f64::from(result)).powi(2);
                errors[0] += chances.iter().map(error).sum::<f64>();
                errors[1] += chances.len() as f64;
            }
        }
        Check { brier_score: errors[0] / errors[1], correlation: steps[0] / steps[1] }
    }
}

fn chance_by(network: &Network, scene: &Scene) -> f64 {
    Chance::at_odds(scene.log_odds(network)).into()
}

#[inline(always)]
fn teach(model: &Model, scene: &Scene, target: f32, gradient: &mut Model) {
    let inputs = [scene.seen_by(0), scene.seen_by(1)];
    let of = |side: usize| {
        let all = inputs[side].iter().enumerate().filter(|input| *input.1 != 0);
        all.map(|(input, &value)| (input, f32::from(value) / ONE as f32))
    };
    let passes: [Pass; 2] = [model.forward(of(0), 0), model.forward(of(1), 0)];
    let log_odds = (passes[0].output - passes[1].output) * Chance::E_TO_ONE as f32;
    let error = f64::from(Chance::at_odds(log_odds as i64)) as f32 - target;
    model.backward(of(0), 0, &passes[0], error, gradient);
    model.backward(of(1), 0, &passes[1], -error, gradient);
}
