//! Improves weights by self-play, with simultaneous perturbation (SPSA).
//!
//! A trial nudges every free weight up or down at random, and plays that against the opposite
//! nudge, or both against an opponent from the pool. The weights then move towards the winner.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{Contest, GameReport, in_order};
use crate::bot::stored::{StoredProfile, VERSION_1};
use crate::bot::{Group, Level, Profile, Style, Term, Weights};
use crate::files::{Document, OutOfRange, Version, check_range};
use crate::pilot::Bot;
use crate::players::BotSpec;
use crate::rules::Ruleset;
use crate::sim::Random;

const TRIALS_PER_ROUND: u64 = 32;
/// One trial in so many is played against the pool, so that the bot does not learn to beat only itself.
const POOL_TRIALS: u64 = 8;
const POOL_STYLES: [Style; 3] = [Style::TSpin, Style::Ren, Style::Downstack];
/// A nudge is a term's range divided by this.
const NUDGES_PER_RANGE: f64 = 24.0;
/// Some ranges reach far past good play, so that a reward can outweigh all else.
const LARGEST_NUDGE: f64 = 120.0;
/// The share of a nudge that one clear result moves the weights by, at first.
const FIRST_STEP: f64 = 0.03;
/// The rounds after which the step has halved.
const HALVING_ROUNDS: f64 = 400.0;
/// Long games cost the most and say the least, so they are cut short and judged by attack.
const MAX_PIECES: u32 = 300;
/// The lead in attack that counts as much as a win.
const ATTACK_PER_WIN: f64 = 24.0;
/// Set in the seed of every training game, and in none of validation.
const TRAINING_SEED: u64 = 1 << 63;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Estimate {
    latest: f64,
    /// Recent rounds averaged, which is steadier and so is the result.
    average: f64,
}

/// A tuning run. Saved as it is, it is the checkpoint from which the run resumes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredTuning")]
pub struct Tuning {
    version: Version<1>,
    pub seed: u64,
    /// The budget of each move.
    pub nodes: u64,
    pub rounds_done: u32,
    pub start: Profile,
    #[serde(with = "crate::rules::chosen")]
    pub rules: Ruleset,
    /// The terms that are free to move, by key.
    estimates: BTreeMap<String, Estimate>,
    /// The result before the last round.
    #[serde(skip_serializing_if = "Option::is_none")]
    previous: Option<Weights>,
}

/// A checkpoint's weights are all on the scale of its start's version.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTuning {
    version: Version<1>,
    seed: u64,
    nodes: u64,
    rounds_done: u32,
    start: StoredProfile,
    #[serde(with = "crate::rules::chosen")]
    rules: Ruleset,
    estimates: BTreeMap<String, Estimate>,
    #[serde(default)]
    previous: Option<Weights>,
}

impl From<StoredTuning> for Tuning {
    fn from(stored: StoredTuning) -> Self {
        let StoredTuning {
            version,
            seed,
            nodes,
            rounds_done,
            start,
            rules,
            mut estimates,
            previous,
        } = stored;
        let (start, shift) = start.open();
        for &term in Term::ALL {
            if let Some(Estimate { latest, average }) = estimates.get_mut(term.key()) {
                *latest += f64::from(shift[term]);
                *average += f64::from(shift[term]);
            }
        }
        let previous = previous.map(|old| old.plus(&shift, 1));
        Self { version, seed, nodes, rounds_done, start, rules, estimates, previous }
    }
}

impl Tuning {
    /// Tunes every term but `locked`, and those that `start` or `rules` leave without effect.
    pub fn new(start: Profile, rules: Ruleset, locked: &[Term], nodes: u64, seed: u64) -> Self {
        let is_free = |term: &&Term| match **term {
            term if locked.contains(&term) || term.steers_the_search() => false,
            // The kinds of clear can say all that it can.
            Term::Lines => false,
            Term::Surge => rules.attack.surge_from.is_some(),
            Term::ComboAttack | Term::ComboLength => true,
            term if term.group() == Group::FourWide => start.weights[Term::WideRows] != 0,
            // A new term stays off, so that the runs from before it go on.
            term => VERSION_1.defaults.get(term).is_some() || start.weights[term] != 0,
        };
        let estimate = |&term: &Term| {
            let weight = start.weights[term].into();
            (term.key().to_owned(), Estimate { latest: weight, average: weight })
        };
        let estimates = Term::ALL.iter().filter(is_free).map(estimate).collect();
        Self {
            version: Version::default(),
            seed,
            nodes,
            rounds_done: 0,
            start,
            rules,
            estimates,
            previous: None,
        }
    }

    /// Whether this is a later stage of the run that `other` starts. One from a built-in style goes
    /// on even if that style has changed since.
    pub fn continues(&self, other: &Self) -> bool {
        let style = self.start.style;
        let from_style = self.start.name == style.name() && other.start == style.profile();
        (self.seed, self.nodes, &self.rules) == (other.seed, other.nodes, &other.rules)
            && (from_style || self.start == other.start)
            && self.estimates.keys().eq(other.estimates.keys())
    }

    fn profile_with(&self, weight: impl Fn(usize, Term, Estimate) -> f64) -> Profile {
        let mut profile = self.start.clone();
        for (index, (key, &estimate)) in self.estimates.iter().enumerate() {
            if let Some(term) = Term::from_key(key) {
                profile.weights.set(term, weight(index, term, estimate).round() as i32);
            }
        }
        profile
    }

    /// The best weights so far.
    pub fn result(&self) -> Profile {
        self.profile_with(|_, _, estimate| estimate.average)
    }

    /// Whether `profile` is the result now, or was before the last round.
    pub fn has_lately_given(&self, profile: &Profile) -> bool {
        let previous = self.previous.map(|weights| Profile { weights, ..self.start.clone() });
        *profile == self.result() || Some(profile) == previous.as_ref()
    }

    fn contest(&self, profiles: [Profile; 2], seed: u64, games: u32) -> Contest {
        let spec = BotSpec { level: Level::MAX, nodes: Some(self.nodes), ..BotSpec::default() };
        Contest::new(
            profiles.map(|profile| Bot::own(&spec, profile)),
            self.rules.clone(),
            seed,
            games,
        )
    }

    /// The result against the starting weights, on seeds that training never uses.
    pub fn validation(&self, games: u32) -> Contest {
        let mut contest =
            self.contest([self.result(), self.start.clone()], self.seed & !TRAINING_SEED, games);
        contest.bots[0].rename("tuned weights");
        contest.bots[1].rename("starting weights");
        contest
    }

    /// The direction of each nudge, and how much better that did than its opposite.
    fn trial(&self, number: u64, stop: &AtomicBool) -> Option<(Vec<f64>, f64)> {
        let mut random = Random::new(!self.seed, number);
        let signs: Vec<f64> =
            self.estimates.iter().map(|_| f64::from(random.below(2)) * 2.0 - 1.0).collect();
        let nudged = |way: f64| {
            self.profile_with(|index, term, estimate| {
                estimate.latest + way * signs[index] * nudge(term)
            })
        };
        let play = |profiles| {
            let contest = Contest {
                max_pieces: MAX_PIECES,
                ..self.contest(profiles, self.seed | TRAINING_SEED, 1)
            };
            contest.play(number * 2, stop).map(|game| lead(&game))
        };
        let gain = if number.is_multiple_of(POOL_TRIALS) {
            let style = POOL_STYLES.get(random.below(POOL_STYLES.len() as u32 + 1) as usize);
            let opponent = style.map_or_else(|| self.start.clone(), |style| style.profile());
            (play([nudged(1.0), opponent.clone()])? - play([nudged(-1.0), opponent])?) / 2.0
        } else {
            play([nudged(1.0), nudged(-1.0)])?
        };
        Some((signs, gain))
    }

    /// Plays one round. False, with nothing changed, if it was cancelled.
    pub fn round(&mut self, jobs: usize, cancel: &AtomicBool) -> bool {
        let first = u64::from(self.rounds_done) * TRIALS_PER_ROUND;
        let mut trials = Vec::new();
        let take = |trial| {
            trials.push(trial);
            ControlFlow::Continue(())
        };
        in_order(
            TRIALS_PER_ROUND,
            jobs,
            cancel,
            |index, stop| self.trial(first + index, stop),
            take,
        );
        if (trials.len() as u64) < TRIALS_PER_ROUND {
            return false;
        }
        self.previous = Some(self.result().weights);
        self.rounds_done = self.rounds_done.saturating_add(1);
        let rounds = f64::from(self.rounds_done);
        let step = FIRST_STEP / (1.0 + rounds / HALVING_ROUNDS);
        for (index, (key, estimate)) in self.estimates.iter_mut().enumerate() {
            let Some(term) = Term::from_key(key) else { continue };
            let slope: f64 = trials.iter().map(|(signs, gain)| signs[index] * gain).sum();
            let moved = estimate.latest + step * slope * nudge(term);
            estimate.latest =
                moved.clamp((*term.range().start()).into(), (*term.range().end()).into());
            // This averages over about the last fifth of the run.
            estimate.average += (estimate.latest - estimate.average) * (5.0 / rounds).min(1.0);
        }
        true
    }
}

fn nudge(term: Term) -> f64 {
    (f64::from(term.range().end() - term.range().start()) / NUDGES_PER_RANGE).min(LARGEST_NUDGE)
}

/// How far the first bot came out ahead, from −1 to 1.
fn lead(game: &GameReport) -> f64 {
    let attack = (game.seats[0].attack as f64 - game.seats[1].attack as f64) / ATTACK_PER_WIN;
    f64::midpoint(2.0 * game.result() - 1.0, attack.clamp(-1.0, 1.0))
}

impl Document for Tuning {
    fn validate(&self) -> Result<(), OutOfRange> {
        self.start.validate()?;
        self.rules.validate()?;
        check_range("nodes", self.nodes, BotSpec::NODES)?;
        let is_sound = |(key, estimate): &(&String, &Estimate)| {
            Term::from_key(key).is_some() && (estimate.latest + estimate.average).is_finite()
        };
        match self.estimates.iter().find(|entry| !is_sound(entry)) {
            Some((key, _)) => Err(OutOfRange::because(
                "estimates",
                format!("`{key}` is an unknown term or not a number"),
            )),
            None => Ok(()),
        }
    }
}
