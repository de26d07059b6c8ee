//! How a player plays, as counts that add up over rounds. No judge is asked.
//!
//! Openers, stacking, digging, wells, cheese and surges mean what they do in MinoMuncher.

mod counter;
mod measure;

use std::iter::Sum;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

pub use counter::FigureCounter;
pub use measure::{Measure, Topic};

use crate::replay::{Playback, Replay};
use crate::rules::{Feats, Piece, Spin, WIDTH};
use crate::sim::{Command, Cue, Lock};
use crate::words::t;

/// What some pieces took and made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    pub pieces: u32,
    pub ticks: u32,
    pub attack: u32,
    pub lines: u32,
    /// The part of `lines` that was garbage.
    pub dug: u32,
}

/// One player's counts, over a round or many.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub rounds: u32,
    pub whole: Stretch,
    /// Up to the end of the first run of clears that reaches garbage.
    pub opener: Stretch,
    /// After the opener, runs of seven pieces or more without a clear.
    pub stacking: Stretch,
    /// After the opener, runs of clears of garbage that open a new hole.
    pub digging: Stretch,
    /// The back-to-back chains that were long enough to surge.
    pub surging: Stretch,
    pub surges: u32,
    /// The bonuses that those chains paid.
    pub surge_lengths: u32,
    /// The clears that took garbage.
    pub dig_clears: Stretch,
    /// Those of them where the uppermost hole was less than four rows deep.
    pub cheese_clears: Stretch,
    /// As the lab's meters count them.
    pub feats: Feats,
    /// By [`ClearKind`].
    pub clears: [u32; 9],
    /// Lines of attack, by [`AttackSource`].
    pub sources: [u32; 7],
    /// By column, the pieces after which it was a well.
    pub wells: [u32; WIDTH],
    pub longest_combo: u32,
    pub back_to_backs: u32,
    pub t_pieces: u32,
    pub i_pieces: u32,
    pub keys: u32,
    /// The stack's height after each piece, summed.
    pub heights: u32,
    pub sent: u32,
    /// The part of `sent` in attacks of four lines or more.
    pub clean_sent: u32,
    pub cancelled: u32,
    pub taken: u32,
    /// The part of `taken` where four rows or more of one attack rose.
    pub clean_taken: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearKind {
    Single,
    Double,
    Triple,
    Quad,
    TSpinSingle,
    TSpinDouble,
    TSpinTriple,
    /// Any other piece's spin, or a mini single.
    AllSpin,
    PerfectClear,
}

impl ClearKind {
    fn of(lock: &Lock) -> Option<Self> {
        let is_t = lock.placement.location.piece == Piece::T;
        Some(match (lock.clear.lines, lock.clear.spin) {
            (0, _) => return None,
            _ if lock.clear.perfect => Self::PerfectClear,
            (4.., _) => Self::Quad,
            (1, Spin::None) => Self::Single,
            (2, Spin::None) => Self::Double,
            (3, Spin::None) => Self::Triple,
            (1, Spin::Full) if is_t => Self::TSpinSingle,
            (2, _) if is_t => Self::TSpinDouble,
            (3, _) if is_t => Self::TSpinTriple,
            _ => Self::AllSpin,
        })
    }

    fn source(self) -> AttackSource {
        match self {
            Self::Single | Self::Double | Self::Triple => AttackSource::Plain,
            Self::Quad => AttackSource::Quads,
            Self::TSpinSingle | Self::TSpinDouble | Self::TSpinTriple => AttackSource::TSpins,
            Self::AllSpin => AttackSource::OtherSpins,
            Self::PerfectClear => AttackSource::PerfectClears,
        }
    }
}

/// Where a line of attack came from. A back-to-back bonus goes with its clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AttackSource {
    TSpins,
    Quads,
    OtherSpins,
    Combos,
    Surges,
    PerfectClears,
    Plain,
}

impl AttackSource {
    pub const ALL: [Self; 7] = [
        Self::TSpins,
        Self::Quads,
        Self::OtherSpins,
        Self::Combos,
        Self::Surges,
        Self::PerfectClears,
        Self::Plain,
    ];

    pub fn label(self) -> &'static str {
        t!(match self {
            Self::TSpins => "attack-from-t-spins",
            Self::Quads => "attack-from-quads",
            Self::OtherSpins => "attack-from-other-spins",
            Self::Combos => "attack-from-combos",
            Self::Surges => "attack-from-surges",
            Self::PerfectClears => "figure-perfect-clears",
            Self::Plain => "attack-from-plain",
        })
    }
}

impl Figures {
    /// By seat. An empty seat has no rounds.
    pub fn of(replay: &Replay) -> [Self; 2] {
        let (mut playback, mut counter) = (Playback::new(replay), FigureCounter::default());
        let mut events = Vec::new();
        while !playback.is_at_end() {
            events.clear();
            playback.step(u32::MAX, |event| events.push(event));
            if !events.is_empty() || playback.is_at_end() {
                counter.see(playback.game(), &events);
            }
        }
        let mut figures = counter.figures();
        for (index, figures) in figures.iter_mut().enumerate() {
            let queued = playback.game().seat(index).map_or(0, |seat| seat.stats().received);
            // Across a network, attacks also cancel in flight, and never reach the queue.
            figures.cancelled += lines_cued(replay, index).saturating_sub(queued);
        }
        figures
    }

    pub fn count(&self, kind: ClearKind) -> u32 {
        self.clears[kind as usize]
    }

    fn t_spins(&self) -> u32 {
        let kinds = [ClearKind::TSpinSingle, ClearKind::TSpinDouble, ClearKind::TSpinTriple];
        kinds.map(|kind| self.count(kind)).iter().sum()
    }

    /// The column that was most often a well, from 0.
    pub fn well(&self) -> Option<usize> {
        (0..WIDTH).filter(|&x| self.wells[x] > 0).max_by_key(|&x| self.wells[x])
    }

    pub fn well_shares(&self) -> [f64; WIDTH] {
        shares(self.wells)
    }

    /// By [`AttackSource`].
    pub fn source_shares(&self) -> [f64; 7] {
        shares(self.sources)
    }

    /// Every measure by its key, with `wells` and `attack_from` as shares.
    pub fn rates(&self) -> serde_json::Value {
        let sources: std::collections::BTreeMap<_, _> =
            AttackSource::ALL.into_iter().zip(self.source_shares()).collect();
        let mut rates = serde_json::json!({ "wells": self.well_shares(), "attack_from": sources });
        for measure in Measure::ALL {
            rates[measure.key()] = measure.of(self).into();
        }
        rates
    }
}

fn lines_cued(replay: &Replay, seat: usize) -> u32 {
    let lines = replay.inputs.iter().map(|(_, input)| match input.command {
        Command::Cue(Cue::Attack { lines, .. }) if input.seat == seat => lines.into(),
        _ => 0,
    });
    lines.fold(0, u32::saturating_add)
}

/// All zero where nothing was counted.
fn shares<const N: usize>(counts: [u32; N]) -> [f64; N] {
    let total: f64 = counts.iter().copied().map(f64::from).sum();
    counts.map(|count| f64::from(count) / total.max(1.0))
}

fn add(sum: &mut u32, more: u32) {
    *sum = sum.saturating_add(more);
}

impl AddAssign for Stretch {
    fn add_assign(&mut self, more: Self) {
        macro_rules! sum {
            ($($count:ident)*) => { $(add(&mut self.$count, more.$count);)* };
        }
        sum!(pieces ticks attack lines dug);
    }
}

impl AddAssign<&Self> for Figures {
    fn add_assign(&mut self, more: &Self) {
        // It names every field, so that a new one cannot be left out.
        macro_rules! sum {
            ($($count:ident)*; $($stretch:ident)*; $($list:ident)*) => {
                let Self { $($count,)* $($stretch,)* $($list,)* longest_combo: _ } = *more;
                $(add(&mut self.$count, $count);)*
                $(self.$stretch += $stretch;)*
                $(self.$list.iter_mut().zip($list).for_each(|(sum, more)| add(sum, more));)*
            };
        }
        sum!(
            rounds surges surge_lengths back_to_backs t_pieces i_pieces keys heights
            sent clean_sent cancelled taken clean_taken;
            feats whole opener stacking digging surging dig_clears cheese_clears;
            clears sources wells
        );
        self.longest_combo = self.longest_combo.max(more.longest_combo);
    }
}

impl<'a> Sum<&'a Self> for Figures {
    fn sum<I: Iterator<Item = &'a Self>>(rounds: I) -> Self {
        let mut sum = Self::default();
        rounds.for_each(|round| sum += round);
        sum
    }
}
