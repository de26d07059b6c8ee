//! The weights under which a person's moves are likeliest.
//!
//! A move's chance grows exponentially with its score, as in a logit model. The style's own weights
//! are the prior, so that a term of which the moves say little stays where it was.

use std::sync::atomic::AtomicBool;

use super::OPENER_PIECES;
use super::footage::{Footage, Move};
use crate::bot::{Brain, Level, Line, Searcher, Sign, Style, Term, Weights, explain};
use crate::pilot::Weighing;

/// More moves than these change little.
const MOST_MOVES: usize = 4000;
/// The moves that the played one is compared with.
const RIVALS: usize = 11;
/// The chance of a move that no weights explain, such as a misdrop.
const STRAY: f32 = 0.002;
/// The points that may make a move e times as likely.
const TEMPERATURES: [f32; 5] = [70.0, 100.0, 140.0, 200.0, 280.0];
/// How far a weight is expected to lie from the style's own, as a share of its range.
const SPREAD: f32 = 0.08;
const NEWTON_STEPS: usize = 6;
const SWEEPS: usize = 40;

type Vector = [f32; Term::COUNT];

/// For each rival of a played move, how much more of each term it counts.
struct Choice(Vec<Vector>);

fn dot(a: &Vector, b: &Vector) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut Vector, share: f32, more: &Vector) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += share * more);
}

impl Choice {
    fn of(one: &Move, searcher: &mut Searcher, weighing: &Weighing, instinct: f32) -> Option<Self> {
        let (position, mut glances) =
            (&one.position, weighing.glance(searcher, &one.position).lines);
        let own = glances.iter().position(|line| line.moves[0].location == one.played.location)?;
        let mut counts = |glance: &Line| -> Option<Vector> {
            let (line, _) = weighing.follow(searcher, position, glance)?;
            let [at_once, ahead] =
                [glance, &line].map(|it| explain(searcher.rules(), position, &weighing.ahead, it));
            let count = |term| {
                instinct * at_once.count(term) as f32 + (1.0 - instinct) * ahead.count(term) as f32
            };
            (!ahead.loses).then(|| std::array::from_fn(|index| count(Term::ALL[index])))
        };
        let played = counts(&glances.remove(own))?;
        let mut rivals: Vec<_> = glances.iter().take(RIVALS).filter_map(counts).collect();
        rivals.iter_mut().for_each(|rival| add(rival, -1.0, &played));
        Some(Self(rivals))
    }

    /// The chance of the played move, and that of each rival.
    fn chances(&self, weights: &Vector) -> (f32, Vec<f32>) {
        let odds: Vec<_> = self.0.iter().map(|rival| dot(rival, weights).min(60.0).exp()).collect();
        let played = 1.0 / (1.0 + odds.iter().sum::<f32>());
        (played, odds.into_iter().map(|odds| odds * played).collect())
    }
}

/// Those of `style`, moved towards the person's.
pub(super) fn weights(
    footage: &Footage,
    style: Style,
    instinct: u8,
    cancel: &AtomicBool,
) -> Weights {
    let brain = Brain::new(style.profile(), Level::default());
    let (weighing, instinct) = (Weighing::of(&brain), f32::from(instinct) / 100.0);
    let mut choices = Vec::new();
    for round in footage.latest(MOST_MOVES, cancel) {
        let mut searcher = Searcher::new(round.rules.clone());
        let moves = round.moves.iter().skip(OPENER_PIECES);
        choices.extend(moves.filter_map(|one| Choice::of(one, &mut searcher, &weighing, instinct)));
    }
    likeliest(&choices, &brain.profile.weights)
}

fn likeliest(choices: &[Choice], own: &Weights) -> Weights {
    let by_term = |value: &dyn Fn(Term) -> i32, temperature: f32| -> Vector {
        std::array::from_fn(|index| value(Term::ALL[index]) as f32 / temperature)
    };
    let likelihood = |&temperature: &f32| -> f32 {
        let weights = by_term(&|term| own[term], temperature);
        choices.iter().map(|choice| (choice.chances(&weights).0 + STRAY).ln()).sum()
    };
    let fits = TEMPERATURES.iter().map(|temperature| (likelihood(temperature), *temperature));
    let (_, temperature) = fits.fold((f32::MIN, 1.0), |a, b| if b.0 > a.0 { b } else { a });

    let prior = by_term(&|term| own[term], temperature);
    let spread = by_term(&|term| term.range().end() - term.range().start(), temperature / SPREAD);
    let [least, most] = [0, 1].map(|end| by_term(&|term| bounds(term, own)[end], temperature));
    let mut weights = prior;
    for _ in 0..NEWTON_STEPS {
        let (mut slope, mut curve) = derivatives(choices, &weights);
        for index in 0..Term::COUNT {
            let stiffness = spread[index].powi(-2);
            slope[index] += stiffness * (weights[index] - prior[index]);
            curve[index][index] += stiffness;
        }
        // One weight at a time, which keeps each within its bounds.
        for index in (0..SWEEPS).flat_map(|_| 0..Term::COUNT) {
            let best = weights[index] - slope[index] / curve[index][index];
            let step = best.clamp(least[index], most[index]) - weights[index];
            weights[index] += step;
            add(&mut slope, step, &curve[index]);
        }
    }
    Weights::from_fn(|term| (weights[term as usize] * temperature).round() as i32)
}

/// A weight keeps the sign that its name promises.
fn bounds(term: Term, own: &Weights) -> [i32; 2] {
    let (least, most) = term.range().into_inner();
    match term.sign() {
        _ if term.steers_the_search() => [own[term]; 2],
        Sign::Reward => [own[term].min(0), most],
        Sign::Cost => [least, own[term].max(0)],
        Sign::Taste => [least, most],
    }
}

/// The first and second derivatives of the moves' negative log-likelihood.
fn derivatives(choices: &[Choice], weights: &Vector) -> (Vector, Vec<Vector>) {
    let (mut slope, mut curve) = ([0.0; _], vec![[0.0; _]; Term::COUNT]);
    let mut add_square = |share: f32, counts: &Vector| {
        let rows = curve.iter_mut().zip(counts).filter(|(_, count)| **count != 0.0);
        rows.for_each(|(row, count)| add(row, share * count, counts));
    };
    for choice in choices {
        let (played, chances) = choice.chances(weights);
        let (meant, mut mean) = (played / (played + STRAY), [0.0; _]);
        for (rival, chance) in choice.0.iter().zip(chances) {
            add(&mut mean, chance, rival);
            add_square(meant * chance, rival);
        }
        add_square(-meant, &mean);
        add(&mut slope, meant, &mean);
    }
    (slope, curve)
}
