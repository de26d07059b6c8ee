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
/// Those of most people, of a careful person, and of a deep search.
const INSTINCTS: [u8; 3] = [75, 45, 15];
/// Fewer moves cannot tell them apart.
const TELLING_MOVES: usize = 200;
/// The points that may make a move e times as likely.
const TEMPERATURES: [f32; 5] = [70.0, 100.0, 140.0, 200.0, 280.0];
/// How far a weight is expected to lie from the style's own, as a share of its range.
const SPREAD: f32 = 0.08;
const NEWTON_STEPS: usize = 6;
const SWEEPS: usize = 40;

type Vector = [f32; Term::COUNT];

/// For each rival of a played move, how much more of each term it counts.
struct Choice(Vec<Vector>);

/// The same, as the moves look at once and by where they lead.
struct Views(Vec<[Vector; 2]>);

fn by_term(value: impl Fn(Term) -> i32, unit: f32) -> Vector {
    std::array::from_fn(|index| value(Term::ALL[index]) as f32 / unit)
}

fn dot(a: &Vector, b: &Vector) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut Vector, share: f32, more: &Vector) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += share * more);
}

impl Views {
    fn of(one: &Move, searcher: &mut Searcher, weighing: &Weighing) -> Option<Self> {
        let position = &one.position;
        let mut glances = weighing.glance(searcher, position).lines;
        let own = glances.iter().position(|line| line.moves[0].location == one.played.location)?;
        let mut counts = |glance: &Line| -> Option<[Vector; 2]> {
            let (line, _) = weighing.follow(searcher, position, glance)?;
            let views =
                [glance, &line].map(|it| explain(searcher.rules(), position, &weighing.ahead, it));
            (!views[1].loses).then(|| views.map(|view| by_term(|term| view.count(term), 1.0)))
        };
        let played = counts(&glances.remove(own))?;
        let mut rivals: Vec<_> = glances.iter().take(RIVALS).filter_map(counts).collect();
        for rival in &mut rivals {
            rival.iter_mut().zip(&played).for_each(|(rival, played)| add(rival, -1.0, played));
        }
        Some(Self(rivals))
    }

    fn mixed(&self, instinct: u8) -> Choice {
        let (instinct, mut rivals) = (f32::from(instinct) / 100.0, vec![[0.0; _]; self.0.len()]);
        for (rival, [at_once, ahead]) in rivals.iter_mut().zip(&self.0) {
            add(rival, instinct, at_once);
            add(rival, 1.0 - instinct, ahead);
        }
        Choice(rivals)
    }
}

impl Choice {
    /// The chance of the played move, and that of each rival.
    fn chances(&self, weights: &Vector) -> (f32, Vec<f32>) {
        let odds: Vec<_> = self.0.iter().map(|rival| dot(rival, weights).min(60.0).exp()).collect();
        let played = 1.0 / (1.0 + odds.iter().sum::<f32>());
        (played, odds.into_iter().map(|odds| odds * played).collect())
    }
}

/// The weights of `style` moved towards the person's, and the instinct that goes with them.
pub(super) fn likeliest(footage: &Footage, style: Style, cancel: &AtomicBool) -> (Weights, u8) {
    let brain = Brain::new(style.profile(), Level::default());
    let (weighing, own, mut views) = (Weighing::of(&brain), &brain.profile.weights, Vec::new());
    for round in footage.latest(MOST_MOVES, cancel) {
        let mut searcher = Searcher::new(round.rules.clone());
        let moves = round.moves.iter().skip(OPENER_PIECES);
        views.extend(moves.filter_map(|one| Views::of(one, &mut searcher, &weighing)));
    }
    let choices = |instinct| Vec::from_iter(views.iter().map(|views| views.mixed(instinct)));
    let mut best = (f32::MIN, 0, 0.0);
    let instincts = if views.len() < TELLING_MOVES { &INSTINCTS[..1] } else { &INSTINCTS };
    for &instinct in instincts {
        let choices = choices(instinct);
        for temperature in TEMPERATURES {
            let weights = by_term(|term| own[term], temperature);
            let each = choices.iter().map(|choice| (choice.chances(&weights).0 + STRAY).ln());
            let fit = (each.sum(), instinct, temperature);
            best = if fit.0 >= best.0 { fit } else { best };
        }
    }
    let (_, instinct, temperature) = best;
    (solve(&choices(instinct), own, temperature), instinct)
}

fn solve(choices: &[Choice], own: &Weights, temperature: f32) -> Weights {
    let prior = by_term(|term| own[term], temperature);
    let spread = by_term(|term| term.range().end() - term.range().start(), temperature / SPREAD);
    let [least, most] = [0, 1].map(|end| by_term(|term| bounds(term, own)[end], temperature));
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
