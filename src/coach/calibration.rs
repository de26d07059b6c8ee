//! Measures how true the review's chance of winning is, against the results of rounds.

use std::sync::atomic::AtomicBool;

use super::{Study, Turn};
use crate::arena::{Contest, gather};
use crate::bot::Style;
use crate::pilot::Bot;
use crate::players::BotSpec;
use crate::replay::Replay;
use crate::rules::{Rate, Ruleset};
use crate::sim::Random;

/// Games between equals are at each of these levels and rules in turn.
const KINDS: [(u8, &str); 6] =
    [(3, "toj"), (2, "toj"), (4, "guideline"), (3, "tetrio"), (2, "tetrio"), (5, "tetrio")];
/// Keeps these games apart from an arena's.
const SEED: u64 = 0x5eed;
const BINS: usize = 10;
/// The pieces that make a round's ending.
const ENDING: usize = 10;

/// The two bots of a numbered game, and its rules.
pub type Pairing = fn(u64) -> Contest;

fn contest(game: u64, specs: impl Fn(u8) -> [BotSpec; 2]) -> Contest {
    let (level, rules) = KINDS[game as usize % KINDS.len()];
    let bots = specs(level).map(|spec| Bot::own(&spec, spec.style.profile()));
    Contest::new(bots, Ruleset::preset(rules).unwrap_or_default(), SEED + game, 1)
}

pub fn equals(game: u64) -> Contest {
    contest(game, |level| [(); 2].map(|()| BotSpec::new(Style::TSpin, level)))
}

/// Equals that slip on 3% of their pieces, so that they blunder and their games are short.
pub(super) fn fallible(game: u64) -> Contest {
    let spec = |level| BotSpec { slips: Some(3), ..BotSpec::new(Style::TSpin, level) };
    contest(game, |level| [level; 2].map(spec))
}

/// Each side has a level of 2 to 5, a speed of 1.5 to 2.5 pieces a second, and up to 3% slips.
pub fn unequals(game: u64) -> Contest {
    contest(game, |_| {
        let mut random = Random::new(SEED, game);
        [(); 2].map(|()| BotSpec {
            speed: Some(Rate::from_thousandths(1500 + random.below(1000))),
            slips: Some(random.below(4) as u8),
            ..BotSpec::new(Style::TSpin, 2 + random.below(4) as u8)
        })
    })
}

/// One seat of a round that somebody won.
struct Graph {
    /// The chance before each move that was looked at.
    chances: Vec<f64>,
    has_won: bool,
}

/// The graphs of many rounds.
pub struct Calibration(Vec<Graph>);

impl Calibration {
    /// Neighbours say much the same, so of these games only one piece in `stride` is judged.
    pub fn of_games(pairing: Pairing, games: u64, stride: usize) -> Self {
        let graphs = gather(games, |game, stop| {
            let replay = pairing(game).play(0, stop)?.replay;
            Some(graph(&replay, 0, game as usize / KINDS.len() % stride, stride))
        });
        Self(graphs.into_iter().flatten().collect())
    }

    /// Both seats of each round.
    pub fn of_rounds(rounds: &[Replay]) -> Self {
        let graphs = gather(2 * rounds.len() as u64, |index, _| {
            Some(graph(&rounds[index as usize / 2], index as usize % 2, 0, 1))
        });
        Self(graphs.into_iter().flatten().collect())
    }

    pub fn seats(&self) -> usize {
        self.0.len()
    }

    /// The Brier score over the losers' last ten pieces.
    pub fn endings(&self) -> f64 {
        let losers = self.0.iter().filter(|graph| !graph.has_won);
        let last: Vec<_> =
            losers.flat_map(|graph| graph.chances.iter().rev().take(ENDING)).collect();
        last.iter().map(|chance| chance.powi(2)).sum::<f64>() / last.len() as f64
    }

    /// Between one step of a graph and the next. A true chance has none.
    pub fn correlation(&self) -> f64 {
        let threes = self.0.iter().flat_map(|graph| graph.chances.windows(3));
        let steps = threes.map(|three| [three[1] - three[0], three[2] - three[1]]);
        let [both, first, second] = steps.fold([0.0; 3], |sums, [one, next]| {
            [sums[0] + one * next, sums[1] + one * one, sums[2] + next * next]
        });
        both / (first * second).sqrt()
    }

    /// For each tenth of predicted chance: its mean, the share really won, and the positions.
    /// A position counts once for each side.
    pub fn table(&self) -> Vec<(f64, f64, usize)> {
        let mut bins = [(0.0, 0.0, 0); BINS];
        for Graph { chances, has_won } in &self.0 {
            let both_sides = |&chance: &f64| [(chance, *has_won), (1.0 - chance, !has_won)];
            for (chance, has_won) in chances.iter().flat_map(both_sides) {
                let bin = &mut bins[((chance * BINS as f64) as usize).min(BINS - 1)];
                *bin = (bin.0 + chance, bin.1 + f64::from(has_won), bin.2 + 1);
            }
        }
        let filled = bins.into_iter().filter(|&(.., count)| count > 0);
        filled
            .map(|(chance, won, count)| (chance / count as f64, won / count as f64, count))
            .collect()
    }
}

fn graph(replay: &Replay, seat: usize, first: usize, stride: usize) -> Option<Graph> {
    let has_won = replay.winner()? == seat;
    let study = Study::of(replay, seat, &[]);
    let chance = |turn: &Turn| f64::from(study.judge.chance(&turn.situation));
    let chances = study.turns.iter().skip(first).step_by(stride).map(chance).collect();
    Some(Graph { chances, has_won })
}

/// For games between equals: the first seat's result, and its luck less the other's.
pub fn results_and_luck(games: u64) -> Vec<(f64, f64)> {
    let work = |game, stop: &AtomicBool| {
        let report = equals(game).play(0, stop)?;
        let [own, other] = [0, 1].map(|seat| Study::of(&report.replay, seat, &[]).luck());
        Some((report.result(), own.iter().sum::<f64>() - other.iter().sum::<f64>()))
    };
    gather(games, work)
}
