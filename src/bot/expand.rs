//! Generates and scores the children of part of a beam, keeping only the best.

use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::dispatch;

use super::Term;
use super::appraiser::Appraiser;
use super::candidate::{ByKey, Candidate, Child};
use super::node::{Context, Node};
use super::shape::{BATCH, Batch, SURVEYED};
use crate::rules::movegen::{Generator, Lists};
use crate::rules::{Board, Location, Piece, Placement, Spin};

/// Parents whose moves are generated together: one for each lane of the widest vector.
pub(super) const GROUP: usize = 32;

/// Transpositions are merged after the cut, so more candidates are kept than are wanted.
const CANDIDATES_PER_CHILD: usize = 3;
const CANDIDATES_PER_JUDGED: usize = 2;
/// The network is slower than the other terms, so it judges only the children that they like best.
const JUDGED_PER_CHILD: usize = 3;

/// One layer of the search.
pub(super) struct Layer<'a> {
    pub context: &'a Context<'a>,
    pub generator: &'a Generator,
    pub beam: &'a [Node],
    pub depth: usize,
    pub dealt: Piece,
    /// How many distinct children a worker hands on. With none, it notes each parent's best score.
    pub wanted: usize,
    /// The first parent's child that the last search planned, which is kept whatever it scores.
    pub planned: Option<Placement>,
    pub stop: &'a AtomicBool,
}

impl Layer<'_> {
    /// How many distinct children are played out.
    fn finalists(&self) -> usize {
        match self.context.network {
            Some(_) => (self.wanted * JUDGED_PER_CHILD).max(SURVEYED - 1),
            None => self.wanted,
        }
    }

    fn candidates(&self) -> usize {
        match self.context.network {
            Some(_) => self.finalists() * CANDIDATES_PER_JUDGED,
            None => self.wanted * CANDIDATES_PER_CHILD,
        }
    }

    #[inline(always)]
    pub fn play_out(&self, candidate: Candidate) -> Option<Child> {
        let parent = &self.beam[candidate.parent as usize];
        let node = self.context.child(parent, candidate.placement, self.dealt, self.depth)?;
        Some(Child { candidate, node, key: node.key() })
    }
}

/// One thread's buffers. They grow to the size of a search and are then reused.
pub(super) struct Worker {
    /// The best distinct children, best first.
    pub children: Vec<Child>,
    pub planned: Option<Child>,
    candidates: Vec<Candidate>,
    seen: ByKey<()>,
    /// The best score among each parent's children.
    pub best_child: Vec<i32>,
    pub nodes: u64,

    /// The score below which a candidate can no longer be among those kept.
    threshold: i32,
    batch: Batch,
    appraiser: Box<Appraiser>,
    /// Where each node of the batch came from.
    parent_of: [u32; BATCH],
    moves: [Placement; BATCH],
    eventful: Vec<Placement>,
    boards: Vec<Board>,
    lists: [Lists; 7],
}

impl Default for Worker {
    fn default() -> Self {
        Self {
            children: Vec::new(),
            candidates: Vec::new(),
            seen: ByKey::default(),
            planned: None,
            best_child: Vec::new(),
            nodes: 0,

            threshold: i32::MIN,
            batch: Batch::default(),
            appraiser: Box::default(),
            parent_of: [0; BATCH],
            moves: [Placement { location: Location::spawn(Piece::I), spin: Spin::None }; BATCH],
            eventful: Vec::new(),
            boards: Vec::new(),
            lists: Default::default(),
        }
    }
}

impl Worker {
    pub fn reset(&mut self, parents: usize) {
        self.candidates.clear();
        self.children.clear();
        self.best_child.clear();
        self.best_child.resize(parents, i32::MIN);
        (self.planned, self.nodes, self.threshold) = (None, 0, i32::MIN);
    }

    /// Scores the given placements of the first parent.
    pub fn expand_root(&mut self, layer: &Layer<'_>, placements: &[Placement]) {
        self.reset(1);
        for of_one_piece in placements.chunk_by(|a, b| a.location.piece == b.location.piece) {
            self.stage(layer, 0, of_one_piece);
        }
        self.finish(layer);
    }

    /// Expands every `stride`th group of parents from the `first`, until `quota` nodes are spent.
    pub fn expand(&mut self, layer: &Layer<'_>, first: usize, stride: usize, quota: u64) {
        self.reset(layer.beam.len());
        let mut lists = std::mem::take(&mut self.lists);
        for (index, group) in layer.beam.chunks(GROUP).enumerate().skip(first).step_by(stride) {
            if layer.stop.load(Ordering::Relaxed)
                || !self.expand_group(layer, index * GROUP, group, &mut lists, quota)
            {
                break;
            }
        }
        self.lists = lists;
        self.finish(layer);
    }

    /// False once the quota is spent.
    fn expand_group(
        &mut self,
        layer: &Layer<'_>,
        first: usize,
        group: &[Node],
        lists: &mut [Lists; 7],
        quota: u64,
    ) -> bool {
        for piece in Piece::ALL {
            self.boards.clear();
            let players =
                group.iter().filter(|node| piece == layer.dealt || node.spare == Some(piece));
            self.boards.extend(players.map(|node| node.stack.board));
            if !self.boards.is_empty() {
                layer.generator.list(
                    &self.boards,
                    layer.context.rules.spawn(piece),
                    &mut lists[piece as usize],
                );
            }
        }
        let mut taken = [0; 7];
        for (offset, node) in group.iter().enumerate() {
            let mut moves_of = |piece: Piece| {
                taken[piece as usize] += 1;
                lists[piece as usize].of(taken[piece as usize] - 1)
            };
            let dealt = moves_of(layer.dealt);
            let spare = node.spare.filter(|&spare| spare != layer.dealt).map_or(&[][..], moves_of);
            if first + offset > 0 && self.nodes + (dealt.len() + spare.len()) as u64 > quota {
                return false;
            }
            self.stage(layer, first + offset, dealt);
            self.stage(layer, first + offset, spare);
            if layer.context.rules.clutch && (dealt.is_empty() || spare.is_empty()) {
                self.stage_clutches(layer, first + offset);
            }
        }
        true
    }

    /// Stages the moves of the parent's pieces that enter above a blocked spawn.
    fn stage_clutches(&mut self, layer: &Layer<'_>, parent: usize) {
        let (rules, node) = (layer.context.rules, &layer.beam[parent]);
        let spare = node.spare.filter(|&spare| spare != layer.dealt);
        for piece in [Some(layer.dealt), spare].into_iter().flatten() {
            let entry = rules.entry(&node.stack.board, piece, node.chain);
            if let Some(from) = entry.filter(|&from| from != rules.spawn(piece)) {
                let mut lists = Lists::default();
                layer.generator.list(&[node.stack.board], from, &mut lists);
                self.stage(layer, parent, lists.of(0));
            }
        }
    }

    /// Puts the children that `placements`, all of one piece, give into the batch.
    fn stage(&mut self, layer: &Layer<'_>, parent: usize, placements: &[Placement]) {
        self.nodes += placements.len() as u64;
        let Layer { context, dealt, depth, .. } = *layer;
        let node = &layer.beam[parent];
        dispatch!(layer.generator.instructions.0, _simd => {
            for placements in placements.chunks(BATCH) {
                if self.batch.len + placements.len() > BATCH {
                    self.flush(layer);
                }
                let first = self.batch.len;
                let piece = placements[0].location.piece;
                let quiet = context.quiet_child(node, piece, dealt, depth);
                let eventful = if quiet.is_some() { node.stack.board.clearing_rows(piece) } else { [!0; 4] };
                let mut end = first;
                for &placement in placements {
                    if eventful[placement.location.orientation as usize] >> placement.location.y & 1 == 0 {
                        self.moves[end % BATCH] = placement;
                        end += 1;
                    } else {
                        self.eventful.push(placement);
                    }
                }
                if let Some((child, lift)) = &quiet {
                    self.batch.push_each(child, &self.moves[first..end], *lift, context);
                }
                for placement in self.eventful.drain(..) {
                    if let Some(child) = context.child(node, placement, dealt, depth) {
                        self.moves[self.batch.len % BATCH] = placement;
                        self.batch.push(&child, context);
                    }
                }
                self.parent_of[first..self.batch.len].fill(parent as u32);
            }
        });
    }

    #[inline(never)]
    fn flush(&mut self, layer: &Layer<'_>) {
        self.batch.score(layer.context, layer.generator.instructions);
        let len = std::mem::take(&mut self.batch.len);
        let scored = self.batch.scores[..len].iter().zip(&self.parent_of).zip(&self.moves);
        let scored =
            scored.map(|((&score, &parent), &placement)| Candidate { score, parent, placement });
        if layer.wanted == 0 {
            for Candidate { score, parent, .. } in scored {
                self.best_child[parent as usize] = score.max(self.best_child[parent as usize]);
            }
            return;
        }
        let mut of_first_parent = scored.clone().take_while(|candidate| candidate.parent == 0);
        self.planned = self.planned.or_else(|| {
            layer.play_out(
                of_first_parent.find(|candidate| Some(candidate.placement) == layer.planned)?,
            )
        });
        self.candidates.extend(scored.filter(|candidate| candidate.score >= self.threshold));
        if self.candidates.len() >= 2 * layer.candidates() {
            self.prune(layer);
        }
    }

    fn prune(&mut self, layer: &Layer<'_>) {
        let keep = layer.candidates();
        if self.candidates.len() > keep {
            self.threshold =
                self.candidates.select_nth_unstable_by_key(keep, Candidate::rank).1.score;
            self.candidates.truncate(keep);
        }
    }

    fn finish(&mut self, layer: &Layer<'_>) {
        self.flush(layer);
        self.prune(layer);
        self.candidates.sort_unstable_by_key(Candidate::rank);
        self.seen.clear();
        dispatch!(layer.generator.instructions.0, _simd => {
            for &candidate in &self.candidates {
                if let Some(child) = layer.play_out(candidate)
                    && self.seen.insert(child.key, ()).is_none()
                {
                    self.children.push(child);
                }
                if self.children.len() > layer.finalists() {
                    break;
                }
            }
        });
        if layer.context.network.is_some() {
            self.judge_children(layer);
        }
    }

    /// Replaces the verdict that each child inherited with its own, and sorts them again.
    fn judge_children(&mut self, layer: &Layer<'_>) {
        let Layer { context, depth, generator, .. } = *layer;
        self.children.extend(self.planned);
        for children in self.children.chunks_mut(SURVEYED) {
            let nodes = children.iter().map(|child| &child.node);
            self.appraiser.describe(nodes, context, depth, generator.instructions);
            let verdicts = self.appraiser.verdicts(children.len(), context, generator.instructions);
            for (Child { candidate, node, .. }, verdict) in children.iter_mut().zip(verdicts) {
                candidate.score += (verdict - node.verdict) * context.weights[Term::Network];
                node.verdict = verdict;
            }
        }
        self.planned = self.planned.and_then(|_| self.children.pop());
        // Children are large, so their ranks are sorted and each is moved once.
        self.children.sort_by_cached_key(|child| child.candidate.rank());
    }
}
