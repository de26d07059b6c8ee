//! How many lines a clear sends.

use serde::{Deserialize, Serialize};

use super::logarithm::{LINE, back_to_back_level, combo_floor};
use super::units::TICKS_PER_FRAME;
use super::{Rate, Spin};
use crate::files::is_off;

/// How many lines each clear sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackRules {
    /// Lines sent for clearing one to four lines.
    pub lines: [u8; 4],
    /// The same for a full spin, which clears three lines at most.
    pub spin: [u8; 3],
    /// Lines sent for a mini spin that clears one to four lines.
    pub mini: [u8; 4],
    /// Lines added to a clear that continues a back-to-back chain.
    pub back_to_back: u8,
    /// Paid instead of `back_to_back` on a T-spin triple.
    pub back_to_back_triple: u8,
    /// Breaking a chain that has paid this many bonuses sends as many lines as it paid bonuses.
    pub surge_from: Option<u8>,
    /// What a clear that empties the matrix sends.
    pub perfect_clear: PerfectClear,
    /// What clears in a row add.
    pub combo: ComboRule,
    /// Added to a spin or four-line clear that removes a garbage row.
    pub garbage_clear: u8,
    /// The back-to-back bonus grows with the logarithm of the chain.
    #[serde(default, skip_serializing_if = "is_off")]
    pub back_to_back_levels: bool,
    /// A surge's first two parts are equal, and the last takes the difference.
    #[serde(default, skip_serializing_if = "is_off")]
    pub surge_evens_last: bool,
    /// A perfect clear counts as a back-to-back clear.
    #[serde(default, skip_serializing_if = "is_off")]
    pub perfect_clear_chains: bool,
    /// The lines that a perfect clear adds are an attack of their own.
    #[serde(default, skip_serializing_if = "is_off")]
    pub perfect_clear_apart: bool,
    /// Attack grows in a long match.
    #[serde(default, skip_serializing_if = "is_off")]
    pub margin: Option<Margin>,
    /// A mini single keeps a back-to-back chain going, but earns no bonus.
    #[serde(default, skip_serializing_if = "is_off")]
    pub unpaid_mini_single: bool,
}

/// Margin time: after a while, attack is multiplied by a factor that grows from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Margin {
    /// Seconds of play.
    pub after: u16,
    /// What the factor gains in a second.
    pub gain: Rate,
}

/// The lines for emptying the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PerfectClear {
    /// So many on top of the clear's own attack.
    Adds(u8),
    /// So many in place of the whole attack, combo and surge included.
    Replaces(u8),
    /// So many in place of the clear's own lines and bonuses. The combo still adds.
    ReplacesClear(u8),
}

/// How clears in a row raise an attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ComboRule {
    /// Lines added, from the first clear of a run; the last entry repeats.
    Table(Vec<u8>),
    /// Each clear just before this one adds a quarter to the attack.
    Multiplier,
}

impl ComboRule {
    /// The three well-known tables, numbered as in `misamino.ini`.
    pub const TABLES: [&[u8]; 3] = [
        &[0, 0, 1, 1, 2],
        &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        &[0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
    ];

    /// `attack` with the combo counted, both in millionths of a line.
    #[inline(always)]
    fn applied_to(&self, attack: u64, clears_before: u16) -> u64 {
        match self {
            Self::Table(table) => {
                let lines = table.get(usize::from(clears_before)).or(table.last());
                attack + lines.map_or(0, |&lines| u64::from(lines) * LINE)
            }
            Self::Multiplier => {
                let least = if clears_before > 1 { combo_floor(clears_before) } else { 0 };
                (attack * (4 + u64::from(clears_before)) / 4).max(least)
            }
        }
    }
}

/// The factor of margin time, which [`AttackRules::boost`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boost(u64);

impl Boost {
    /// A factor of 1, in so many parts that a thousandth a second is one part a frame.
    pub const NONE: Self = Self(60_000);
    /// This keeps every product far from overflow.
    const MOST: u64 = 1000 * Self::NONE.0;

    pub(crate) fn of_lines(self, lines: u32) -> u32 {
        self.of(u64::from(lines) * LINE)
    }

    /// Whole lines, from millionths.
    #[inline(always)]
    fn of(self, attack: u64) -> u32 {
        // TETR.IO's factor is a sum that falls a hair short, so a whole product rounds down too.
        let short = u64::from(self != Self::NONE);
        (attack.saturating_mul(self.0).saturating_sub(short) / (Self::NONE.0 * LINE)) as u32
    }
}

/// The runs that a seat has going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chain {
    /// Pieces in a row that cleared a line.
    pub combo: u16,
    /// Four-line and spin clears with no plain clear between.
    pub back_to_back: u16,
}

/// What one locked piece did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    /// Rows cleared, 0 to 4.
    pub lines: u8,
    /// Set even if nothing cleared.
    pub spin: Spin,
    /// The clear left the matrix empty.
    pub perfect: bool,
    /// How many of `lines` were garbage.
    pub garbage_rows: u8,
}

impl Clear {
    /// Whether the clear keeps a back-to-back chain going.
    #[inline(always)]
    pub fn is_difficult(self) -> bool {
        self.lines == 4 || (self.lines > 0 && self.spin != Spin::None)
    }
}

/// The lines that a clear is worth, before countering.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// All but the surge.
    pub lines: u32,
    /// The part of `lines` that the combo added.
    pub from_combo: u32,
    /// Lines released by breaking a back-to-back chain.
    pub surge: u32,
    /// The clear continued a back-to-back chain.
    pub back_to_back: bool,
}

impl Attack {
    /// `lines` and `surge` together.
    #[inline(always)]
    pub fn total(self) -> u32 {
        self.lines + self.surge
    }
}

impl AttackRules {
    /// What margin time multiplies attack by after so many ticks of play. It grows in whole frames.
    pub fn boost(&self, ticks_played: u32) -> Boost {
        let Some(margin) = self.margin else { return Boost::NONE };
        let frames = (ticks_played / TICKS_PER_FRAME).saturating_sub(u32::from(margin.after) * 60);
        let gained = u64::from(frames) * u64::from(margin.gain.thousandths());
        Boost((Boost::NONE.0 + gained).min(Boost::MOST))
    }

    /// The separate attacks that a clear makes, each of which gets a hole of its own.
    #[inline(always)]
    pub fn parts(
        &self,
        attack: Attack,
        clear: Clear,
        boost: Boost,
    ) -> impl Iterator<Item = u32> + use<> {
        let apart = match self.perfect_clear {
            PerfectClear::Adds(lines) if clear.perfect && self.perfect_clear_apart => {
                boost.of_lines(lines.into())
            }
            _ => 0,
        };
        let first = (attack.surge + if self.surge_evens_last { 1 } else { 2 }) / 3;
        let second = (attack.surge + 1) / 3;
        [first, second, attack.surge - first - second, attack.lines - apart, apart]
            .into_iter()
            .filter(|&lines| lines > 0)
    }

    /// Whether breaking a chain that has paid so many bonuses sends a surge.
    #[inline(always)]
    pub(crate) fn would_surge(&self, bonuses_paid: u32) -> bool {
        self.surge_from.is_some_and(|from| bonuses_paid >= from.into())
    }

    /// Scores a piece that locks before margin time, and moves the chain on.
    ///
    /// ```
    /// use sparmino::rules::{Chain, Clear, Ruleset, Spin};
    ///
    /// let double = Clear { lines: 2, spin: Spin::Full, ..Clear::default() };
    /// let attack = Ruleset::default().attack.score(&mut Chain::default(), double);
    /// assert_eq!(attack.total(), 4);
    /// ```
    #[inline(always)]
    pub fn score(&self, chain: &mut Chain, clear: Clear) -> Attack {
        self.score_boosted(chain, clear, Boost::NONE)
    }

    /// The same at any time of a match.
    #[inline(always)]
    pub fn score_boosted(&self, chain: &mut Chain, clear: Clear, boost: Boost) -> Attack {
        if clear.lines == 0 {
            chain.combo = 0;
            return Attack::default();
        }
        let before = *chain;
        let difficult = clear.is_difficult() || (clear.perfect && self.perfect_clear_chains);
        chain.combo = before.combo.saturating_add(1);
        chain.back_to_back = if difficult { before.back_to_back.saturating_add(1) } else { 0 };

        let table: &[u8] = match clear.spin {
            Spin::None => &self.lines,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        let base = table[usize::from(clear.lines).min(table.len()) - 1];
        let back_to_back = difficult && before.back_to_back > 0;
        let bonus = match (back_to_back, clear.spin, clear.lines) {
            (false, ..) => 0,
            (true, Spin::Mini, 1) if self.unpaid_mini_single => 0,
            (true, Spin::Full, 3) => self.back_to_back_triple,
            (true, ..) => self.back_to_back,
        };
        let level =
            if self.back_to_back_levels { back_to_back_level(before.back_to_back) } else { LINE };
        let alone = u64::from(base) * LINE + u64::from(bonus) * level;
        let mut lines = boost.of(self.combo.applied_to(alone, before.combo));
        let from_combo = lines - boost.of(alone);
        if clear.is_difficult() && clear.garbage_rows > 0 {
            lines += u32::from(self.garbage_clear);
        }
        let bonuses_paid = u32::from(before.back_to_back.saturating_sub(1));
        let surges = !difficult && self.would_surge(bonuses_paid);
        let surge = if surges { boost.of_lines(bonuses_paid) } else { 0 };

        let attack = Attack { lines, from_combo, surge, back_to_back };
        match self.perfect_clear {
            _ if !clear.perfect => attack,
            PerfectClear::Adds(more) => {
                Attack { lines: lines + boost.of_lines(more.into()), ..attack }
            }
            PerfectClear::Replaces(lines) => {
                Attack { lines: boost.of_lines(lines.into()), back_to_back, ..Attack::default() }
            }
            PerfectClear::ReplacesClear(lines) => {
                Attack { lines: boost.of_lines(lines.into()) + from_combo, ..attack }
            }
        }
    }
}
