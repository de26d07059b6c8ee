//! Trains Master by fitted value iteration: the evaluation of a node is pulled towards the score
//! that a short search from it reaches, under attacks taken from a real game.

pub mod chance;
mod fit;
mod games;
mod model;

use std::collections::VecDeque;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use fearless_simd::dispatch;

use crate::arena::in_order;
use crate::bot::lesson::{RIVALS, View};
use crate::bot::network::{FAMILIES, FULL_TRUST, Inputs, Network, POINTS_PER_OUTPUT};
use crate::bot::{Brain, Level, Profile, Term};
use crate::rules::{Instructions, Ruleset};
use crate::sim::Random;
use games::{Harvest, Lesson, Teacher};
use model::{Adam, Model, Pass};

/// Set in the seed of every training game, so that no arena meets one by accident.
const TRAINING_SEED: u64 = 3 << 62;
/// What topping out costs, in lines of attack.
const DEFEAT_LINES: f32 = 40.0;
/// What each piece's delay leaves of a gain.
const DISCOUNT: f32 = 0.985;
/// How much one round counts in the usual gain.
const GAIN_RENEWAL: f32 = 0.2;
/// Pulls seldom-seen inputs back towards saying nothing.
const DECAY: f32 = 0.02;
const LESSONS_PER_STEP: usize = 256;
/// How much an error that all rivals share counts, beside one that puts them in the wrong order.
const SHARED_ERROR: f32 = 0.1;
/// An error in ordering beyond this many outputs is mostly luck, and counts no more.
const OUTLIER: f32 = 1.0;
/// These take about 1.3 GB.
const KEPT_LESSONS: usize = 600_000;
/// How often a lesson is gone over after the first time.
const REPEATS: f32 = 14.0;

/// How a run trains. These may change from one sitting to the next.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// Games take turns through these.
    pub rules: Vec<Ruleset>,
    pub games_per_round: u64,
    /// The pieces that each lesson's search places, and its nodes.
    pub horizon: usize,
    pub nodes: u64,
    pub rate: f32,
}

/// A lesson with the values that its rivals should have had, in points.
struct Target {
    views: [View; RIVALS],
    values: [f32; RIVALS],
    /// Lower where the values are noisy, which is near the top.
    weight: f32,
}

/// What one round did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub lessons: usize,
    pub attack_per_piece: f64,
    /// Games won and lost against Ren.
    pub against_ren: [u32; 2],
    /// The mean error in ordering rivals that the network has not met, in points: of the named terms
    /// alone, and with the network.
    pub errors: [f32; 2],
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lessons, attack_per_piece, against_ren: [won, lost], errors: [alone, helped] } =
            self;
        write!(
            f,
            "{lessons} lessons, {attack_per_piece:.2} attack a piece, {won}-{lost} against Ren, \
             error {helped:.0} ({alone:.0} without the network)"
        )
    }
}

pub struct Trainer {
    pub profile: Profile,
    network: Network,
    latest: Model,
    /// Recent steps averaged, which is steadier and so is the result.
    average: Model,
    adam: Adam,
    targets: VecDeque<Target>,
    /// What a lesson's search adds on average in each family of rules. Values are relative to it.
    usual_gain: [Option<f32>; FAMILIES],
}

impl Trainer {
    /// Goes on from a network, whose untrained units are started at random.
    pub(crate) fn new(profile: Profile, network: Network) -> Self {
        let mut latest = Model::of(&network);
        latest.wake(&mut Random::new(TRAINING_SEED, 0));
        Self {
            profile,
            network,
            average: latest.clone(),
            adam: Adam::new(&latest),
            latest,
            targets: VecDeque::new(),
            usual_gain: [None; FAMILIES],
        }
    }

    /// Lessons are made for a bot that holds, and that trusts the network in full.
    pub fn check(profile: &Profile, recipe: &Recipe) -> Result<(), String> {
        let weights = profile.played();
        if weights[Term::Network] != FULL_TRUST || weights[Term::Attack] <= 0 {
            Err(format!(
                "training needs weights with `network` at {FULL_TRUST} and `attack` above 0"
            ))
        } else if !profile.hold
            || recipe.rules.iter().any(|rules| !rules.hold || rules.previews == 0)
        {
            Err("training needs hold and at least one preview".to_owned())
        } else {
            Ok(())
        }
    }

    pub(crate) fn network(&self) -> &Network {
        &self.network
    }

    /// Plays and learns one round. `None`, with nothing changed, if it was cancelled.
    pub fn round(&mut self, recipe: &Recipe, jobs: usize, cancel: &AtomicBool) -> Option<Progress> {
        let harvests = self.play(recipe, jobs, cancel)?;
        let total = |of: fn(&Harvest) -> u32| harvests.iter().map(of).sum::<u32>();
        let mut progress = Progress {
            attack_per_piece: f64::from(total(|game| game.attack))
                / f64::from(total(|game| game.pieces)),
            against_ren: [total(|game| game.against_ren[0]), total(|game| game.against_ren[1])],
            ..Progress::default()
        };
        let lessons: Vec<_> = harvests.into_iter().flat_map(|harvest| harvest.lessons).collect();
        self.renew_usual_gain(&lessons);
        let fresh = self.targets_of(&lessons, recipe.horizon);
        (progress.lessons, progress.errors) = (fresh.len(), self.errors(&fresh));
        self.targets.extend(fresh);

        self.network.rounds = self.network.rounds.saturating_add(1);
        let rounds = self.network.rounds as usize;
        // Old lessons come from a weaker teacher, which matters less as learning slows.
        let kept = (5000 + rounds * 1000).min(KEPT_LESSONS);
        self.targets.drain(..self.targets.len().saturating_sub(kept));

        // The layers learn what the linear part leaves over, so its steps shrink until it stands still.
        let recent = self.targets.iter().rev().take(20_000);
        fit::fit_linear_part(
            &mut self.network,
            &self.profile.played(),
            recent,
            (4.0 / rounds as f64).min(0.5),
        );
        // A run that has just resumed has few lessons, and must not learn them by heart.
        let repeats = 1.0 + REPEATS * self.targets.len() as f32 / kept as f32;
        self.learn((progress.lessons as f32 * repeats) as usize / LESSONS_PER_STEP, recipe.rate);
        self.average.round_into(&mut self.network);
        Some(progress)
    }

    fn play(&self, recipe: &Recipe, jobs: usize, cancel: &AtomicBool) -> Option<Vec<Harvest>> {
        let mut brain = Brain::new(self.profile.clone(), Level::MAX);
        brain.network = Some(Arc::new(self.network.clone()));
        let teacher = Teacher::new(brain, recipe.horizon, recipe.nodes);
        let first = u64::from(self.network.rounds) * recipe.games_per_round;
        let play = |game, stop: &AtomicBool| {
            let rules = &recipe.rules[((first + game) % recipe.rules.len() as u64) as usize];
            teacher.play(rules, TRAINING_SEED | u64::from(self.network.rounds) << 20 | game, stop)
        };
        let mut harvests = Vec::new();
        in_order(recipe.games_per_round, jobs, cancel, play, |harvest| {
            harvests.push(harvest);
            ControlFlow::Continue(())
        });
        (harvests.len() as u64 == recipe.games_per_round).then_some(harvests)
    }

    /// Taken from the gains and not from the scores, which swing with the games' heights.
    fn renew_usual_gain(&mut self, lessons: &[Lesson]) {
        let weights = self.term_weights();
        for family in 0..FAMILIES {
            let lessons = lessons.iter().filter(|lesson| lesson.family == family);
            let rivals = lessons.flat_map(|lesson| lesson.scores.iter().zip(&lesson.views));
            let gains: Vec<i32> = rivals
                .filter_map(|(&score, view)| {
                    Some(score? - named_score(view, &weights) - self.verdict(view) * FULL_TRUST)
                })
                .collect();
            if !gains.is_empty() {
                let mean = gains.iter().map(|&gain| gain as f32).sum::<f32>() / gains.len() as f32;
                let usual = self.usual_gain[family].get_or_insert(mean);
                *usual += GAIN_RENEWAL * (mean - *usual);
            }
        }
    }

    fn targets_of(&self, lessons: &[Lesson], horizon: usize) -> Vec<Target> {
        let defeat = -DEFEAT_LINES * self.profile.played()[Term::Attack] as f32;
        let discount = DISCOUNT.powi(horizon as i32);
        let target = |lesson: &Lesson| {
            let usual = self.usual_gain[lesson.family].unwrap_or_default();
            let value = |score: i32| (discount * (score as f32 - usual)).max(defeat);
            let peril = (lesson.threat - 10.0).max(0.0) / 5.0;
            Target {
                views: lesson.views,
                values: lesson.scores.map(|score| score.map_or(defeat, value)),
                weight: 1.0 / (1.0 + peril * peril),
            }
        };
        lessons.iter().map(target).collect()
    }

    fn term_weights(&self) -> [i32; Term::COUNT] {
        let weights = self.network.added_to(&self.profile.played());
        std::array::from_fn(|term| weights[Term::ALL[term]])
    }

    fn verdict(&self, view: &View) -> i32 {
        dispatch!(Instructions::best().0, simd => self.network.judge(simd, &view.inputs[0]))
    }

    fn errors(&self, targets: &[Target]) -> [f32; 2] {
        let weights = self.term_weights();
        let total: f32 = targets.iter().map(|target| target.weight).sum();
        [0, FULL_TRUST].map(|trust| {
            let spread = |target: &Target| {
                let errors: [f32; RIVALS] = std::array::from_fn(|rival| {
                    let verdict = self.verdict(&target.views[rival]);
                    target.unexplained(rival, &weights) - (verdict * trust) as f32
                });
                let mean = errors.iter().sum::<f32>() / RIVALS as f32;
                target.weight * errors.iter().map(|error| (error - mean).abs()).sum::<f32>()
            };
            targets.iter().map(spread).sum::<f32>() / total / RIVALS as f32
        })
    }

    fn learn(&mut self, steps: usize, rate: f32) {
        let mut random = Random::new(TRAINING_SEED, self.network.rounds.into());
        let (weights, mut gradient) = (self.term_weights(), self.latest.zeroed());
        let share = (16.0 / self.network.rounds as f32).clamp(0.02, 0.5) / 2.0;
        for step in 0..steps {
            dispatch!(Instructions::best().0, _simd => {
                for _ in 0..LESSONS_PER_STEP {
                    let target = &self.targets[random.below(self.targets.len() as u32) as usize];
                    target.teach(&self.latest, random.below(2) as usize, &weights, &mut gradient);
                }
            });
            self.adam.step(&mut self.latest, &mut gradient, rate, DECAY);
            if step % 8 == 0 {
                self.average.approach(&self.latest, share);
            }
        }
    }
}

#[inline(always)]
fn each_on(inputs: &Inputs) -> impl Iterator<Item = (usize, f32)> {
    inputs.active().iter().map(|&input| (input.into(), 1.0))
}

#[inline(always)]
fn named_score(view: &View, weights: &[i32; Term::COUNT]) -> i32 {
    view.counts.iter().zip(weights).map(|(&count, weight)| i32::from(count) * weight).sum()
}

impl Target {
    /// What the named terms leave for the network to say.
    #[inline(always)]
    fn unexplained(&self, rival: usize, weights: &[i32; Term::COUNT]) -> f32 {
        self.values[rival] - named_score(&self.views[rival], weights) as f32
    }

    #[inline(always)]
    fn teach(
        &self,
        model: &Model,
        side: usize,
        weights: &[i32; Term::COUNT],
        gradient: &mut Model,
    ) {
        let mut passes = [Pass::EMPTY; RIVALS];
        let mut errors = [0.0; RIVALS];
        for (rival, view) in self.views.iter().enumerate() {
            passes[rival] = model.forward(each_on(&view.inputs[side]), view.inputs[side].head());
            errors[rival] =
                passes[rival].output - self.unexplained(rival, weights) / POINTS_PER_OUTPUT as f32;
        }
        let shared = errors.iter().sum::<f32>() / RIVALS as f32;
        for ((view, pass), error) in self.views.iter().zip(&passes).zip(errors) {
            model.backward(
                each_on(&view.inputs[side]),
                view.inputs[side].head(),
                pass,
                self.weight * ((error - shared).clamp(-OUTLIER, OUTLIER) + SHARED_ERROR * shared),
                gradient,
            );
        }
    }
}
