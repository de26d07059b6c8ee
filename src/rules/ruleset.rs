//! A game's rules as data, and the presets.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::spin::Spins;
use super::{
    AttackRules, Board, Chain, Clear, ComboRule, Frames, GarbageRules, HEIGHT, HalfTurn,
    HoleChange, Kicks, Location, Piece, Rate, RotationSystem, SpinRule, VISIBLE_HEIGHT,
};
use crate::files::{Document, OutOfRange, Version, check_range, is_off};

/// The rules that both seats play by. The default is the `toj` preset.
///
/// ```
/// use sparmino::rules::{Piece, Ruleset};
///
/// let rules = Ruleset::preset("tetrio").unwrap();
/// assert_eq!((rules.previews, rules.spawn(Piece::T).y), (5, 21));
/// ```
// A new rule, here or in a section, is off by default, so that stored matches play as they did.
// `file.rs` says which version of the format it needs, and wraps these derives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Ruleset {
    /// Of the file format: the newest, though a file is given the oldest that says the same.
    pub version: Version<3>,
    /// 1 to 100 characters.
    pub name: String,
    /// What each clear sends.
    pub attack: AttackRules,
    /// Which rotations count as spins.
    pub spins: SpinRule,
    /// The tables for quarter turns.
    pub kicks: Kicks,
    /// Whether there is a half turn, and its kicks.
    pub half_turn: HalfTurn,
    /// How attacks are countered, and when they rise.
    pub garbage: GarbageRules,
    /// The wait between one piece locking and the next appearing.
    pub entry_delay: Frames,
    /// Added to that wait after clearing one to four lines.
    pub clear_delay: [Frames; 4],
    /// The next pieces shown, 0 to [`Self::MAX_PREVIEWS`].
    pub previews: u8,
    /// Whether hold may be used at all.
    pub hold: bool,
    /// Hold may be used more than once a piece.
    pub infinite_hold: bool,
    /// Locking a piece wholly above the visible rows loses.
    pub lock_out: bool,
    /// The row of a new piece's centre, 20 to 22.
    #[serde(default = "usual_spawn_row", skip_serializing_if = "is_usual_spawn_row")]
    pub spawn_row: u8,
    /// After a clear, a piece whose spawn is blocked moves up until it fits.
    #[serde(default, skip_serializing_if = "is_off")]
    pub clutch: bool,
    /// Soft drop multiplies gravity, or this speed if gravity is slower.
    #[serde(default = "usual_soft_drop_base", skip_serializing_if = "is_usual_soft_drop_base")]
    pub soft_drop_base: Rate,
    /// The DAS cut applies only to a piece that has been pushed against something.
    #[serde(default, skip_serializing_if = "is_off")]
    pub das_cut_at_wall: bool,
    /// The fifth kick makes a mini full only if the T was pointing up or down before it.
    #[serde(default, skip_serializing_if = "is_off")]
    pub fifth_kick_from_flat: bool,
    /// Under all-mini, being unable to move makes a mini of every piece but the T.
    #[serde(default, skip_serializing_if = "is_off")]
    pub t_needs_corners: bool,
    /// The wait after a perfect clear, in place of the clear's own.
    #[serde(default, skip_serializing_if = "is_off")]
    pub perfect_clear_delay: Option<Frames>,
    /// The seconds before gravity starts to rise.
    #[serde(default, skip_serializing_if = "is_off")]
    pub gravity_grace: u16,
    /// The gravity that these rules are usually played with. It is offered, never imposed.
    #[serde(default, skip_serializing_if = "is_off")]
    pub usual_gravity: Option<UsualGravity>,
}

pub(super) fn usual_spawn_row() -> u8 {
    *Ruleset::SPAWN_ROWS.start()
}

fn is_usual_spawn_row(row: &u8) -> bool {
    *row == usual_spawn_row()
}

pub(super) fn usual_soft_drop_base() -> Rate {
    Rate::whole(1)
}

fn is_usual_soft_drop_base(base: &Rate) -> bool {
    *base == usual_soft_drop_base()
}

/// A ruleset's own gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UsualGravity {
    /// Rows a second.
    pub speed: Rate,
    /// Rows a second gained over each minute.
    pub increase: Rate,
}

static PRESETS: LazyLock<[Ruleset; 5]> = LazyLock::new(|| {
    [
        include_str!("../../assets/rulesets/toj.ron"),
        include_str!("../../assets/rulesets/guideline.ron"),
        include_str!("../../assets/rulesets/jstris.ron"),
        include_str!("../../assets/rulesets/tetrio.ron"),
        include_str!("../../assets/rulesets/tetrio-classic.ron"),
    ]
    .map(|text| Ruleset::from_ron(text).expect("built-in rulesets are valid"))
});

impl Ruleset {
    /// The most next pieces that any rules show.
    pub const MAX_PREVIEWS: u8 = 6;
    pub(crate) const SPAWN_ROWS: RangeInclusive<u8> = 20..=22;

    /// `toj`, `guideline`, `jstris`, `tetrio` and `tetrio-classic`.
    pub fn presets() -> &'static [Self] {
        &*PRESETS
    }

    /// The preset of that name, in any case.
    pub fn preset(name: &str) -> Option<Self> {
        PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name)).cloned()
    }

    /// Where a piece appears if there is room.
    #[inline(always)]
    pub fn spawn(&self, piece: Piece) -> Location {
        Location { y: self.spawn_row as i8, ..Location::spawn(piece) }
    }

    /// Where a piece appears on `board`; `None` is a top-out.
    #[inline(always)]
    pub(crate) fn entry(&self, board: &Board, piece: Piece, chain: Chain) -> Option<Location> {
        let spawn = self.spawn(piece);
        let highest = if self.clutch && chain.combo > 0 { HEIGHT as i8 - 1 } else { spawn.y };
        (spawn.y..=highest).map(|y| Location { y, ..spawn }).find(|&at| board.fits(at))
    }

    #[inline(always)]
    pub(crate) fn spin_judge(&self) -> Spins {
        let Self { spins: rule, t_needs_corners, fifth_kick_from_flat, .. } = *self;
        Spins { rule, t_needs_corners, fifth_kick_from_flat }
    }

    /// The wait for the next piece after a lock.
    pub(crate) fn spawn_delay_ticks(&self, clear: Clear) -> u32 {
        let by_lines = usize::from(clear.lines).checked_sub(1).map(|index| self.clear_delay[index]);
        let delay = self.perfect_clear_delay.filter(|_| clear.perfect).or(by_lines);
        self.entry_delay.ticks() + delay.map_or(0, |delay| delay.ticks())
    }

    /// The kicks, with what these rules make of a turn. Builds the tables anew on each call.
    pub fn rotation_system(&self) -> RotationSystem {
        RotationSystem::new(self.kicks, self.half_turn, self.spin_judge())
    }

    #[inline(always)]
    pub(crate) fn locks_out(&self, location: Location) -> bool {
        self.lock_out && location.bottom() >= VISIBLE_HEIGHT as i8
    }
}

impl Default for Ruleset {
    fn default() -> Self {
        PRESETS[0].clone()
    }
}

impl Document for Ruleset {
    fn validate(&self) -> Result<(), OutOfRange> {
        check_range("name", self.name.chars().count(), 1..=100)?;
        check_range("previews", self.previews, 0..=Self::MAX_PREVIEWS)?;
        check_range("spawn_row", self.spawn_row, Self::SPAWN_ROWS)?;
        check_range(
            "gain",
            self.attack.margin.map_or(0.0, |margin| margin.gain.into()),
            0.0..=1.0,
        )?;
        if let ComboRule::Table(table) = &self.attack.combo {
            check_range("combo", table.len(), 1..=100)?;
        }
        if let HoleChange::EveryRows(rows) | HoleChange::OneRowIn(rows) = self.garbage.hole {
            check_range("hole", rows, 1..=100)?;
        }
        check_range("cap", self.garbage.cap.unwrap_or(1), 1..=u8::MAX)?;
        check_range("queue_limit", self.garbage.queue_limit.unwrap_or(1), 1..=u16::MAX)
    }
}
