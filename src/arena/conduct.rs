//! What a bot does in quick games by itself, by the measures of the dials.

use std::ops::AddAssign;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{Contest, Table};
use crate::bot::{Brain, Dial};
use crate::pilot::Bot;
use crate::rules::{Feats, Ruleset};
use crate::sim::{Command, Event, EventKind, Input, Random};

/// No arena or training meets these games by accident.
const SEED: u64 = 1 << 62;
/// Steady garbage is an attack of one to five lines in every nine pieces: a third of a line a piece.
const PIECES_AN_ATTACK: u32 = 9;
const LARGEST_ATTACK: u32 = 5;

/// A game of one seat at the arena's pace, with or without steady garbage.
pub(super) struct Solo {
    pub table: Table,
    /// So many attacks come as one; with 0, none comes.
    burst: u32,
    random: Random,
}

impl Solo {
    pub fn new(rules: &Ruleset, brain: &Brain, game: u64, burst: u32) -> Self {
        let bot = Bot::of_brain("", brain.clone());
        let mut setup =
            Contest::new([bot.clone(), bot.clone()], rules.clone(), SEED | game, 1).setup(0);
        setup.seats[1] = None;
        let random = Random::new(setup.seed, u64::MAX);
        Self { table: Table::new(setup, [Some(&bot), None]), burst, random }
    }

    /// The attack that is due after a piece, if one is.
    pub fn after_piece(&mut self) -> Option<Input> {
        (self.table.pieces().checked_rem(PIECES_AN_ATTACK * self.burst)? == 0).then(|| {
            let lines = self.burst * (1 + self.random.below(LARGEST_ATTACK));
            Input { seat: 0, command: Command::Garbage(lines as u16) }
        })
    }

    pub fn goes_on(&self, pieces: u32, stop: &AtomicBool) -> bool {
        !self.table.recorder.is_finished()
            && self.table.pieces() < pieces
            && !stop.load(Ordering::Relaxed)
    }
}

/// Counts that add up over games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conduct {
    /// Of the games without garbage.
    pub alone: Feats,
    /// Those of them that it lost.
    pub top_outs: u32,
    /// Of the games under garbage.
    pub pressed: Feats,
    /// Those of them that it lost.
    pub defeats: u32,
    /// Under garbage: the lines left after countering, and the stack's height and its rows of
    /// garbage summed over the pieces.
    sent: u32,
    heights: u32,
    garbage_rows: u32,
}

impl Conduct {
    /// One game alone and one under steady garbage, of `pieces` each unless it tops out or is
    /// stopped. Each `game` has its own pieces and attacks.
    pub fn of(rules: &Ruleset, brain: &Brain, game: u64, pieces: u32, stop: &AtomicBool) -> Self {
        let mut both = Self::of_one(rules, brain, game, pieces, false, stop);
        both += Self::of_one(rules, brain, game, pieces, true, stop);
        both
    }

    /// Just the game that `dial` is measured in.
    pub fn for_dial(
        dial: Dial,
        rules: &Ruleset,
        brain: &Brain,
        game: u64,
        pieces: u32,
        stop: &AtomicBool,
    ) -> Self {
        let has_garbage = matches!(dial, Dial::Aggression | Dial::Caution | Dial::Digging);
        Self::of_one(rules, brain, game, pieces, has_garbage, stop)
    }

    fn of_one(
        rules: &Ruleset,
        brain: &Brain,
        game: u64,
        pieces: u32,
        has_garbage: bool,
        stop: &AtomicBool,
    ) -> Self {
        let (mut solo, mut feats) =
            (Solo::new(rules, brain, game, has_garbage.into()), Feats::default());
        let (mut attack, mut pressed) = (None, Self::default());
        while solo.goes_on(pieces, stop) {
            let before = feats.pieces;
            for Event { kind, .. } in solo.table.step(attack.take().as_slice(), stop) {
                if let EventKind::Locked(lock) = kind {
                    let piece = lock.placement.location.piece;
                    feats.count(piece, lock.clear, lock.chain.combo, lock.attack.total());
                }
            }
            if let Some(seat) = solo.table.game().seat(0).filter(|_| feats.pieces > before) {
                let stack = seat.matrix().stack();
                pressed.sent = seat.stats().sent;
                pressed.heights += stack.board.height();
                pressed.garbage_rows += stack.garbage_rows.count_ones();
                attack = solo.after_piece();
            }
        }
        let lost = solo.table.recorder.is_finished().into();
        if has_garbage {
            Self { pressed: feats, defeats: lost, ..pressed }
        } else {
            Self { alone: feats, top_outs: lost, ..Self::default() }
        }
    }

    /// In the unit of [`Dial::measure_name`].
    pub fn measure(&self, dial: Dial) -> f64 {
        let Self { alone, pressed, .. } = self;
        match dial {
            Dial::Aggression => pressed.per_100(self.sent),
            Dial::Caution => pressed.per_100(self.heights) / 100.0,
            Dial::Digging => pressed.per_100(self.garbage_rows) / 100.0,
            Dial::TSpins => alone.per_100(alone.t_spins),
            Dial::TSpinTriples => alone.per_100(alone.t_spin_triples),
            Dial::Quads => alone.per_100(alone.quads),
            Dial::Combos => alone.per_100(alone.combos),
            Dial::PerfectClears => alone.per_100(alone.perfect_clears),
            Dial::AllSpins => alone.per_100(alone.all_spins),
        }
    }
}

impl AddAssign for Conduct {
    fn add_assign(&mut self, other: Self) {
        self.alone += other.alone;
        self.top_outs += other.top_outs;
        self.pressed += other.pressed;
        self.defeats += other.defeats;
        self.sent = self.sent.saturating_add(other.sent);
        self.heights += other.heights;
        self.garbage_rows += other.garbage_rows;
    }
}
