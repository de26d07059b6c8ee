//! One step of the search: playing a placement by the rules, and the terms that it earns.

use serde::{Deserialize, Serialize};

use super::forecast::{Beat, Foreseen};
use super::keyed::Changes;
use super::network::{Network, Outlook, family_of};
use super::{Brain, Position, Term, Weights, stance};
use crate::rules::{
    Attack, Boost, Chain, Clear, ComboRule, Piece, PieceSet, Placement, Ruleset, SoFar, Spin,
    Stack, VISIBLE_HEIGHT,
};

/// The most pieces that a plan can hold.
pub(super) const MAX_DEPTH: usize = 16;
/// Counts are capped here, which keeps every score far from overflow.
const MAX_COUNT: u32 = 250;
/// The height at which a 4-wide stops building and fires.
const WIDE_WALL: u32 = 16;
/// The same for one that sees no preview, or one. It cannot count on its combo, so it fires lower,
/// and then fills the well if it must.
const SHORT_SIGHTED_WALLS: [u32; 2] = [7, 8];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub stack: Stack,
    pub chain: Chain,
    /// The held piece, which may be played instead of the queue's next. While hold is empty that is the
    /// falling piece, and the queue starts after it: the choices are the same either way.
    pub spare: Option<Piece>,
    pub hold_is_empty: bool,
    /// Queued lines that have been cancelled or have risen, and those that are yet to arrive.
    pub garbage_gone: u16,
    /// Rows that rose during the plan. Their holes cannot be known, so they never clear.
    pub solid_rows: u8,
    /// Lines that the plan has sent, and that a foreseen attack would have to cancel first.
    pub waiting: u8,
    /// The score of the moves so far.
    pub reward: i32,
    /// The count of `Term::Network`. A child has its parent's until it is judged itself.
    pub verdict: i32,
}

/// What a placement did.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    pub(super) piece: Piece,
    pub(super) depth: usize,
    /// The rows that it cleared, one bit each.
    pub rows: u64,
    /// Has no lines if nothing cleared.
    pub clear: Clear,
    /// Before countering.
    pub attack: Attack,
    /// Queued lines that the attack removed.
    pub cancelled: u32,
    /// Lines of attack left after countering.
    pub sent: u32,
    /// Garbage rows that entered the matrix after it.
    pub risen: u32,
    /// It loses, whatever piece comes next.
    pub fatal: bool,
}

/// What stays the same throughout one search.
#[derive(Clone)]
pub(super) struct Context<'a> {
    pub rules: &'a Ruleset,
    /// With the dials applied, and the network's linear part and the stance added.
    pub weights: Weights,
    pub stance: Changes,
    /// `None` unless `Term::Network` has a weight.
    pub network: Option<&'a Network>,
    pub root: Node,
    /// The piece that each depth deals.
    pub queue: Vec<Piece>,
    /// What may follow the queue.
    pub bag: PieceSet,
    /// Whether a 4-wide is being played, and if so whether its wall is still going up.
    pub wide: Option<WideStage>,
    pub pieces_placed: u32,
    lines_sent: u32,
    boost: Boost,
    queued: u32,
    /// The queued lines that may rise at each depth.
    ready: [u32; MAX_DEPTH + 1],
    /// What joins the queue after each depth.
    beats: Vec<Beat>,
    opponent_danger: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WideStage {
    Building,
    Firing,
}

impl<'a> Context<'a> {
    pub fn new(rules: &'a Ruleset, position: &Position, brain: &'a Brain) -> Self {
        let seen = position.previews.len().min(brain.previews.into()).min(MAX_DEPTH - 1);
        let mut queue = vec![position.current.piece];
        queue.extend(&position.previews[..seen]);
        let holds = rules.hold && brain.profile.hold;
        let hold_is_empty = holds && position.hold.is_none() && seen > 0;
        let spare =
            if hold_is_empty { Some(queue.remove(0)) } else { position.hold.filter(|_| holds) };

        let played = brain.profile.played();
        let network = (played[Term::Network] != 0)
            .then(|| brain.network.as_deref().unwrap_or_else(|| Network::built_in()));
        let Foreseen { mut beats, threat } = match played[Term::Forecast] {
            0 => Foreseen::default(),
            _ => position.forecast.foreseen(rules, position.pieces_placed),
        };
        let stance = threat.map_or(Changes::NONE, |threat| {
            stance::against(rules, position.opponent_height, threat, &played)
        });
        beats.truncate(MAX_DEPTH);
        let yet_to_arrive: u16 = beats.iter().map(|beat| u16::from(beat.lines)).sum();
        let lines_within = |pieces: u32| {
            let attacks = position.garbage.iter().take_while(|attack| attack.pieces_away <= pieces);
            attacks.fold(yet_to_arrive.into(), |total: u32, attack| {
                total.saturating_add(attack.lines).min(u16::MAX.into())
            })
        };
        let queued = lines_within(u32::MAX);
        let threat = position.stack.board.height() + queued;
        let short_wall = SHORT_SIGHTED_WALLS.get(seen).copied();
        let wide = if played[Term::WideRows] == 0 {
            None
        } else if position.chain.combo == 0 && threat < short_wall.unwrap_or(WIDE_WALL) {
            Some(WideStage::Building)
        } else {
            short_wall.is_none().then_some(WideStage::Firing)
        };
        Self {
            rules,
            weights: network.map_or(played, |network| network.added_to(&played)).beyond(&stance),
            stance,
            network,
            root: Node {
                stack: position.stack,
                chain: position.chain,
                spare,
                hold_is_empty,
                garbage_gone: yet_to_arrive,
                // The protocol may start from full rows, which never clear.
                solid_rows: (u64::BITS - position.stack.board.full_rows().leading_zeros()) as u8,
                ..Node::default()
            },
            queue,
            bag: if seen == position.previews.len() { position.bag } else { PieceSet::FULL },
            wide,
            pieces_placed: position.pieces_placed,
            lines_sent: position.lines_sent,
            boost: rules.attack.boost(position.ticks_played),
            queued,
            ready: std::array::from_fn(|depth| lines_within(depth as u32)),
            beats,
            opponent_danger: position.opponent_height.saturating_sub(6).min(14) as i32,
        }
    }

    /// Adds an attack that may rise at once, for every node from now on.
    pub fn queue_attack(&mut self, lines: u16) {
        for total in self.ready.iter_mut().chain([&mut self.queued]) {
            *total = (*total + u32::from(lines)).min(u16::MAX.into());
        }
    }

    /// The term that counts what lies past the previews.
    pub fn lookahead(&self) -> Term {
        if self.weights[Term::Futures] == 0 { Term::Foresight } else { Term::Futures }
    }

    /// What is known of the pieces after the one at `depth`.
    pub fn outlook(&self, depth: usize) -> Outlook {
        Outlook::new(family_of(self.rules), self.known_after(depth), self.bag)
    }

    pub fn known_after(&self, depth: usize) -> &[Piece] {
        self.queue.get(depth + 1..).unwrap_or_default()
    }

    /// Plays `placement` at `depth`, where `dealt` is the queue's piece.
    #[inline(always)]
    pub fn play(&self, node: &mut Node, placement: Placement, dealt: Piece, depth: usize) -> Step {
        let Placement { location, spin } = placement;
        node.stack.board.place(location);
        let rows = node.stack.board.full_rows() >> node.solid_rows << node.solid_rows;
        let clear = node.stack.clear(rows, spin);
        let mut step = self.follow_lock(node, location.piece, clear, dealt, depth);
        step.rows = rows;
        step.fatal |= self.rules.locks_out(location);
        step
    }

    /// All that a move does once its piece is in the matrix and its lines are out.
    #[inline(always)]
    fn follow_lock(
        &self,
        node: &mut Node,
        piece: Piece,
        clear: Clear,
        dealt: Piece,
        depth: usize,
    ) -> Step {
        if node.spare == Some(piece) {
            node.spare = Some(dealt);
        } else {
            node.hold_is_empty = false;
        }
        let attack = self.rules.attack.score_boosted(&mut node.chain, clear, self.boost);
        let mut step = Step {
            piece,
            depth,
            rows: 0,
            clear,
            attack,
            cancelled: 0,
            sent: attack.total(),
            risen: 0,
            fatal: false,
        };
        if self.still_queued(node) > 0 {
            self.meet_garbage(node, &mut step);
        }
        if let Some(beat) = self.beats.get(depth) {
            node.garbage_gone -= u16::from(beat.arriving(&mut node.waiting, step.sent));
        }
        step
    }

    #[inline(always)]
    fn meet_garbage(&self, node: &mut Node, step: &mut Step) {
        let rules = &self.rules.garbage;
        if step.sent > 0 {
            step.sent = 0;
            for lines in self.rules.attack.parts(step.attack, step.clear, self.boost) {
                // A plan sends nothing while lines are queued, so the count sent is still the root's.
                let pieces = self.pieces_placed.saturating_add(step.depth as u32);
                let before = SoFar { pieces, sent: self.lines_sent };
                let (cancelled, sent) = rules.counter(lines, self.still_queued(node), before);
                node.garbage_gone += cancelled as u16;
                step.cancelled += cancelled;
                step.sent += sent;
            }
        }
        step.risen = rules.rising(self.ready_lines(node, step.depth), step.clear.lines > 0);
        if step.risen > 0 {
            node.garbage_gone += step.risen as u16;
            step.fatal |= !node.stack.raise(step.risen, None);
            node.solid_rows = (u32::from(node.solid_rows) + step.risen).min(63) as u8;
        }
    }

    #[inline(always)]
    pub fn still_queued(&self, node: &Node) -> u32 {
        self.queued - u32::from(node.garbage_gone)
    }

    /// The share of the pieces that may come after `depth` which could not spawn, in sevenths.
    #[inline(always)]
    pub fn spawn_risk(&self, node: &Node, depth: usize) -> usize {
        let board = &node.stack.board;
        if board.height() <= self.rules.spawn_row.into() {
            return 0;
        }
        let blocked = |piece| self.rules.entry(board, piece, node.chain).is_none();
        match if node.hold_is_empty { node.spare } else { self.queue.get(depth + 1).copied() } {
            Some(next) => 7 * usize::from(blocked(next)),
            None => {
                7 * self.bag.iter().filter(|&piece| blocked(piece)).count()
                    / self.bag.iter().count().max(1)
            }
        }
    }

    /// Counts the terms that a move earns once and for all.
    #[inline(always)]
    pub fn count_move(&self, node: &Node, step: &Step, mut add: impl FnMut(Term, i32)) {
        let Step { clear, attack, .. } = *step;
        let capped = |count: u32| count.min(MAX_COUNT) as i32;
        add(Term::GarbageTaken, capped(step.risen));
        add(Term::WastedT, i32::from(step.piece == Piece::T && !clear.is_difficult()));
        add(Term::WastedI, i32::from(step.piece == Piece::I && clear.lines < 4));
        if clear.lines == 0 {
            return;
        }
        let kind = match (clear.spin, clear.lines) {
            (_, 4..) => Term::Quad,
            (Spin::None, 1) => Term::Single,
            (Spin::None, 2) => Term::Double,
            (Spin::None, _) => Term::Triple,
            (Spin::Mini, _) => Term::MiniSpin,
            (Spin::Full, 1) => Term::SpinSingle,
            (Spin::Full, 2) => Term::SpinDouble,
            (Spin::Full, _) => Term::SpinTriple,
        };
        add(kind, 1);
        add(Term::Lines, if kind == Term::MiniSpin { 1 } else { clear.lines.into() });
        add(Term::AllSpin, i32::from(clear.spin != Spin::None && step.piece != Piece::T));
        add(Term::PerfectClear, clear.perfect.into());
        add(Term::GarbageCleared, clear.garbage_rows.into());
        add(Term::Attack, capped(attack.total()));
        add(Term::EarlyAttack, capped(attack.total()) * (6 - step.depth as i32).max(0));
        add(Term::Counter, capped(step.cancelled));
        add(Term::Spike, capped(step.sent.saturating_sub(4)));
        add(Term::Finisher, capped(step.sent) * self.opponent_danger);
        if self.wide == Some(WideStage::Building) {
            add(Term::WideHaste, clear.lines.into());
        } else {
            let length = capped(u32::from(node.chain.combo) - 1).min(20);
            add(Term::ComboAttack, capped(attack.from_combo));
            add(Term::ComboLength, length);
            if matches!(self.rules.attack.combo, ComboRule::Table(_)) {
                add(Term::TableCombo, capped(attack.from_combo));
                add(Term::TableComboLength, length);
            }
        }
    }

    #[inline(always)]
    fn ready_lines(&self, node: &Node, depth: usize) -> u32 {
        self.ready[depth.min(MAX_DEPTH)].saturating_sub(node.garbage_gone.into())
    }

    /// Counts the terms of what a plan leaves behind, apart from the matrix.
    #[inline(always)]
    pub fn count_reserves(&self, node: &Node, mut add: impl FnMut(Term, i32)) {
        add(Term::Network, node.verdict);
        add(Term::BackToBack, i32::from(node.chain.back_to_back > 0));
        add(Term::HeldT, i32::from(node.spare == Some(Piece::T)));
        add(Term::HeldI, i32::from(node.spare == Some(Piece::I)));
        add(Term::GarbageQueued, self.still_queued(node).min(MAX_COUNT) as i32);
        if self.rules.attack.surge_from.is_some() {
            add(
                Term::Surge,
                u32::from(node.chain.back_to_back.saturating_sub(1)).min(MAX_COUNT) as i32,
            );
        }
        if self.wide != Some(WideStage::Building) {
            add(Term::ComboAlive, node.chain.combo.min(10).into());
        }
    }

    #[inline(always)]
    fn reward(&self, node: &mut Node, step: &Step) {
        let mut reward = node.reward;
        self.count_move(
            node,
            step,
            #[inline(always)]
            |term, count| reward += self.weights[term] * count,
        );
        node.reward = reward;
    }

    /// Plays a placement and adds what it earns to the node's reward. `None` if it loses.
    #[inline(always)]
    pub fn child(
        &self,
        parent: &Node,
        placement: Placement,
        dealt: Piece,
        depth: usize,
    ) -> Option<Node> {
        let mut node = *parent;
        let step = self.play(&mut node, placement, dealt, depth);
        self.reward(&mut node, &step);
        (!step.fatal && self.spawn_risk(&node, depth) == 0).then_some(node)
    }

    /// Moves of one piece that clear nothing differ only in its four cells. This is their child
    /// without those cells, and the rows that garbage lifts them by; `None` if any could lose.
    #[inline(always)]
    pub fn quiet_child(
        &self,
        parent: &Node,
        piece: Piece,
        dealt: Piece,
        depth: usize,
    ) -> Option<(Node, i8)> {
        let mut node = *parent;
        let step = self.follow_lock(&mut node, piece, Clear::default(), dealt, depth);
        self.reward(&mut node, &step);
        let safe = !step.fatal && node.stack.board.height() + 4 <= VISIBLE_HEIGHT as u32;
        safe.then_some((node, step.risen as i8))
    }
}

impl Node {
    /// Equal for nodes with the same future, however they were reached.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let state = u64::from(self.chain.combo) << 48
            | u64::from(self.chain.back_to_back) << 32
            | u64::from(self.garbage_gone) << 16
            | u64::from(self.solid_rows) << 8
            | u64::from(self.waiting) << 3
            | self.spare.map_or(7, |piece| piece as u64);
        let mix =
            |key: u64, word: &u64| (key.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = self.stack.board.columns.iter().fold(mix(0, &state), mix);
        key ^ key >> 32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::{Forecast, Level, Style};

    #[test]
    fn lines_that_are_yet_to_arrive_neither_cancel_nor_rise_before_their_time() {
        let rules = Ruleset::preset("toj").unwrap();
        let mut brain = Brain::new(Style::NoHold.profile(), Level::MAX);
        brain.profile.weights.set(Term::Forecast, 1);
        let mut position = Position::new(Stack::default(), Piece::I, &[Piece::I; 3]);
        position.forecast = Forecast::Given(vec![0, 3]);
        let context = Context::new(&rules, &position, &brain);
        let (mut node, quad) = (context.root, Clear { lines: 4, ..Clear::default() });

        let steps = [quad, Clear::default(), Clear::default()].into_iter().enumerate();
        let seen = steps.map(|(depth, clear)| {
            let step = context.follow_lock(&mut node, Piece::I, clear, Piece::I, depth);
            (step.sent, step.risen, context.still_queued(&node))
        });
        assert_eq!(seen.collect::<Vec<_>>(), [(4, 0, 0), (0, 0, 3), (0, 3, 0)]);
    }
}
