//! Chooses the first move that holds up: the search goes on past the previews through several
//! guesses at the unseen pieces and attacks, and a first move is judged by how far behind it ends
//! on average.

use std::sync::atomic::Ordering;

use super::{FULL_FORESIGHT, Run, Trail};
use crate::bot::Term;
use crate::bot::node::{Context, Node};
use crate::rules::{ComboRule, Piece, PieceSet};

/// The layers' worth of nodes that a search keeps for futures: one for every so many nodes, within
/// these limits.
const NODES_FOR_A_LAYER: u64 = 7000;
const LAYERS: [u64; 2] = [4, 17];
/// The most pieces that a guess adds.
pub(super) const MAX_GUESSED: usize = 6;
/// From these many nodes on, guesses are three, four, five and six pieces long.
const NODES_FOR_LENGTH: [u64; MAX_GUESSED - 2] = [4_000, 7_000, 20_000, 60_000];
/// Guesses grow in number and in width alike: n of them take n squared times these nodes.
const NODES_FOR_ONE_GUESS: u64 = 2500;
const GUESSES: [u64; 2] = [4, 28];
/// How a guess shares its nodes among its layers. The first are widest, so that many plans get
/// their chance with the first unseen pieces.
const LAYER_SHARES: [u64; MAX_GUESSED] = [12, 8, 6, 5, 4, 4];
/// The lines queued before each guessed piece: by a quiet opponent, by one who spins, and by one
/// in a long combo. They err on the heavy side, because danger is what tells first moves apart.
const ATTACKS: [[u16; MAX_GUESSED]; 3] = [[0; _], [8, 0, 0, 0, 0, 5], [13, 4, 5, 5, 0, 0]];
/// How far behind a first move counts as being if it has left the beam, and the most it can be.
const MAX_REGRET: i32 = 1000;
/// The same under a combo table, where one plan may send far more than the next.
const MAX_TABLE_REGRET: i32 = 2200;

impl Run<'_> {
    /// Combos by a table gain less from a wide beam of known pieces than spins do, and without a
    /// table the attack comes from spins.
    pub(super) fn future_layers(&self) -> usize {
        let earned = match self.context.rules.attack.combo {
            ComboRule::Table(_) => self.nodes.saturating_add(self.nodes_left()) / NODES_FOR_A_LAYER,
            ComboRule::Multiplier => 0,
        };
        earned.clamp(LAYERS[0], LAYERS[1]) as usize
    }

    /// The count of `Term::Futures` for each node of the beam.
    pub(super) fn sample_futures(&mut self) -> Vec<i32> {
        let (known, firsts) = (self.depth, self.state.trails[0].len());
        let unchanged = vec![0; self.state.beam.len()];
        let contested =
            self.state.trails[known - 1].windows(2).any(|two| two[0].first != two[1].first);
        if known < self.layers || !contested {
            return unchanged;
        }
        let nodes = self.nodes_left();
        let length = 2 + NODES_FOR_LENGTH.partition_point(|&least| least <= nodes);
        let guesses = (nodes / NODES_FOR_ONE_GUESS).isqrt().clamp(GUESSES[0], GUESSES[1]);
        let most = match self.context.rules.attack.combo {
            ComboRule::Table(_) => MAX_TABLE_REGRET,
            ComboRule::Multiplier => MAX_REGRET,
        };
        let leaves = self.state.beam.clone();
        let (mut totals, mut layers) = (vec![0; firsts], 0);
        for guess in 0..guesses {
            let nodes = self.nodes_left() / (guesses - guess);
            let depth = self.follow_guess(&leaves, guess as usize, length, nodes);
            if self.stop.load(Ordering::Relaxed) {
                return unchanged;
            }
            // One layer's verdict is partly luck, so the later half all count. If nothing survives,
            // the last layer in which something did stands for the rest.
            for layer in known + length / 2..known + length {
                let regrets = regrets(&self.state.trails[layer.min(depth - 1)], firsts, most);
                totals.iter_mut().zip(regrets).for_each(|(total, regret)| *total += regret);
                layers += 1;
            }
        }
        let last = &self.state.trails[known - 1];
        let before = regrets(last, firsts, most);
        let change = |first: usize| (before[first] - totals[first] / layers) / FULL_FORESIGHT;
        last.iter().map(|step| change(step.first as usize)).collect()
    }

    /// Searches on from `leaves` within `nodes`, and gives the depth reached.
    fn follow_guess(&mut self, leaves: &[Node], guess: usize, length: usize, nodes: u64) -> usize {
        let mut context = guessed(self.context, guess, length);
        let attacks = match context.weights[Term::Forecast] {
            0 => ATTACKS[0],
            _ => ATTACKS[(guess + context.pieces_placed as usize) % ATTACKS.len()],
        };
        leaves.clone_into(&mut self.state.beam);
        let share = nodes / LAYER_SHARES[..length].iter().sum::<u64>();
        let end = context.queue.len();
        for (layer, depth) in (self.depth..end).enumerate() {
            context.queue_attack(attacks[layer]);
            let mut run = Run {
                context: &context,
                depth,
                layers: end,
                share: Some(share * LAYER_SHARES[layer]),
                on_plan: false,
                state: &mut *self.state,
                ..*self
            };
            let survives = run.grow(&[]);
            self.nodes = run.nodes;
            if !survives {
                return depth;
            }
        }
        end
    }
}

/// For each first move, how far its best node is behind the best of the layer, up to `most`.
fn regrets(layer: &[Trail], firsts: usize, most: i32) -> Vec<i32> {
    let best = layer.iter().map(|step| step.candidate.score).max().unwrap_or(0);
    let mut regrets = vec![most; firsts];
    for step in layer {
        let regret = &mut regrets[step.first as usize];
        *regret = best.saturating_sub(step.candidate.score).min(*regret);
    }
    regrets
}

/// Pieces that may come out of `bag`, each with what it leaves there. Guesses are spread evenly
/// rather than drawn by chance, so that a few of them cover the bag.
pub(crate) fn guessed_pieces(
    mut bag: PieceSet,
    pieces_placed: u32,
    guess: usize,
) -> impl Iterator<Item = (Piece, PieceSet)> {
    // Each guess starts one piece further round the bag, and each lap takes longer strides.
    let mut place = guess + pieces_placed as usize % 7;
    let stride = 2 + guess / bag.iter().count().max(1);
    std::iter::from_fn(move || {
        place = place.checked_rem(bag.iter().count())?;
        let piece = bag.iter().nth(place)?;
        (bag, place) = (bag.after_dealing(piece), place + stride);
        Some((piece, bag))
    })
}

/// `seen` with `length` more pieces.
fn guessed<'a>(seen: &Context<'a>, guess: usize, length: usize) -> Context<'a> {
    let mut future = seen.clone();
    for (piece, bag) in guessed_pieces(seen.bag, seen.pieces_placed, guess).take(length) {
        future.queue.push(piece);
        future.bag = bag;
    }
    future
}
