//! A game's options: as our rules, as what the importer's clock needs, or refused by name.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::chance::Messiness;
use crate::files::{Document, Problem};
use crate::rules::{
    AttackRules, ComboRule, Frames, HalfTurn, HoleChange, Kicks, Margin, PerfectClear, Rate,
    Ruleset, SpinRule,
};
use crate::sim::{Buffering, Gravity, Handling, SoftDrop};
use crate::words::t;

const OLDEST_VERSION: u32 = 18;
/// Until 16 February 2025 the opener was one piece shorter than its option says.
const OPENER_MENDED: i64 = 1_739_664_000;
/// From 6 May 2025 a cancelled attack draws a hole too.
const HOLES_REWRITTEN: i64 = 1_746_558_000;
/// The soft drop factor that means instant.
pub const INSTANT: f64 = 41.0;

/// Options that can be played only while they are off.
const MUST_BE_OFF: [&str; 19] = [
    "are",
    "lineclear_are",
    "usebombs",
    "stock",
    "map",
    "inverted",
    "zenith",
    "masterlevels",
    "shielded",
    "garbagephase",
    "garbagequeue",
    "garbagecapincrease",
    "garbageabsolutecap",
    "garbageattackcap",
    "messiness_timeout",
    "b2bextras",
    "allclear_charges",
    "void_holes",
    "new_payback",
];

/// Options that can be played only at TETR.IO's default.
fn fixed() -> [(&'static str, Value); 12] {
    [
        ("bagtype", json!("7-bag")),
        ("boardbuffer", json!(20)),
        ("garbagemultiplier", json!(1)),
        ("receivemultiplier", json!(1)),
        ("cancelmultiplier", json!(1)),
        ("garbageholesize", json!(1)),
        ("garbageentry", json!("instant")),
        ("garbageblocking", json!("combo blocking")),
        ("roundmode", json!("down")),
        ("survivalmode", json!("none")),
        ("allow_harddrop", json!(true)),
        ("gravitymay20g", json!(true)),
    ]
}

/// What TETR.IO's clock works from. Times are in frames.
#[derive(Clone, Copy)]
pub struct Clockwork {
    pub das: f64,
    pub arr: f64,
    pub das_cut: f64,
    pub soft_drop_factor: f64,
    pub safe_lock: bool,
    pub cancel_charge: bool,
    pub soft_drop_first: bool,
    /// Rows a frame, what it gains in a second, and from which frame.
    pub gravity: f64,
    pub gravity_gain: f64,
    pub gravity_margin: u32,
    pub levels: Option<Levels>,
    pub lock_delay: f64,
    /// `None` is without end.
    pub renewals: Option<u32>,
}

/// Gravity by level, as in Blitz.
#[derive(Clone, Copy)]
pub struct Levels {
    first: u32,
    /// The lines of a level, for each of its number or, if `fixed`, outright.
    lines: f64,
    fixed: bool,
    base: f64,
    step: f64,
}

impl Levels {
    /// Rows a frame once so many lines are cleared.
    pub fn gravity(&self, mut lines: u32) -> f64 {
        let needed = |level: u32| (self.lines * if self.fixed { 1.0 } else { level.into() }).ceil();
        let mut level = self.first;
        while let Some(left) = lines.checked_sub((needed(level) as u32).max(1)) {
            (lines, level) = (left, level.saturating_add(1));
        }
        let above_first = f64::from(level) - 1.0;
        1.0 / 60.0 / (self.base - above_first * self.step).max(1e-9).powf(above_first)
    }
}

pub struct GameOptions {
    pub seed: i64,
    pub no_szo: bool,
    pub rules: Ruleset,
    pub gravity: Gravity,
    pub handling: Handling,
    pub clockwork: Clockwork,
    pub messiness: Messiness,
    /// Whether attacks that cross in flight cancel.
    pub crossing_cancels: bool,
    pub can_undo: bool,
}

struct RawOptions<'a>(&'a Map<String, Value>);

impl RawOptions<'_> {
    fn refuse(&self, name: &str) -> Problem {
        let value = self.0.get(name).map_or("its default".to_owned(), Value::to_string);
        Problem::new(t!("problem-option", name = name, value = value))
    }

    fn get<T: DeserializeOwned>(&self, name: &str, default: T) -> Result<T, Problem> {
        match self.0.get(name) {
            None | Some(Value::Null) => Ok(default),
            Some(value) => T::deserialize(value).map_err(|_| self.refuse(name)),
        }
    }

    fn number(&self, name: &str, default: f64, most: f64) -> Result<f64, Problem> {
        let value = self.get(name, default)?;
        if (0.0..=most).contains(&value) { Ok(value) } else { Err(self.refuse(name)) }
    }

    fn one_of<T: Clone>(&self, name: &str, known: &[(&str, T)]) -> Result<T, Problem> {
        let word = self.get(name, known[0].0.to_owned())?;
        let found = known.iter().find(|(known, _)| *known == word);
        found.map(|(_, value)| value.clone()).ok_or_else(|| self.refuse(name))
    }

    fn require(&self, name: &str, holds: impl Fn(&Value) -> bool) -> Result<(), Problem> {
        let given = self.0.get(name).filter(|value| !value.is_null());
        if given.is_none_or(holds) { Ok(()) } else { Err(self.refuse(name)) }
    }

    fn playable(&self) -> Result<(), Problem> {
        self.require("boardwidth", |width| width == 10)?;
        self.require("boardheight", |height| height == 20)?;
        let version: u32 = self.get("version", 0)?;
        if version < OLDEST_VERSION {
            return Err(Problem::new(t!(
                "problem-old-tetrio",
                version = version,
                oldest = OLDEST_VERSION
            )));
        }
        let is_off = |value: &Value| value == false || value == 0 || value == "";
        MUST_BE_OFF.iter().try_for_each(|name| self.require(name, is_off))?;
        fixed().iter().try_for_each(|(name, only)| self.require(name, |value| value == only))
    }

    fn clockwork(&self, handling: &RawOptions<'_>) -> Result<Clockwork, Problem> {
        let by_room = self.get("room_handling", false)?;
        let time = |name: &str, default, most| match by_room {
            true => self.number(&format!("room_handling_{name}"), default, most),
            false => handling.number(name, default, most),
        };
        let fixed = self.get("levelstatic", false)?;
        let levels = Levels {
            first: self.get("startinglevel", 1)?,
            lines: if fixed {
                self.get("levelstaticspeed", 10.0)?
            } else {
                5.0 * self.get("levelspeed", 1.0)?
            },
            fixed,
            base: self.get("levelgbase", 0.8)?,
            step: self.get("levelgspeed", 0.007)?,
        };
        let endless = self.get("infinite_movement", self.get("infinitemovement", false)?)?;
        Ok(Clockwork {
            das: time("das", 10.0, 3600.0)?,
            arr: time("arr", 2.0, 3600.0)?,
            das_cut: handling.number("dcd", 0.0, 3600.0)?,
            soft_drop_factor: time("sdf", 6.0, INSTANT)?,
            safe_lock: handling.get("safelock", true)?,
            cancel_charge: handling.get("cancel", false)?,
            soft_drop_first: handling.get("may20g", true)?,
            gravity: self.number("g", 0.02, 1e6)?,
            gravity_gain: self.number("gincrease", 0.0, 1e6)?,
            gravity_margin: self.get("gmargin", 0)?,
            levels: self.get("levels", false)?.then_some(levels),
            lock_delay: self.number("locktime", 30.0, 1e9)?,
            renewals: (!endless).then_some(self.get::<u8>("lockresets", 15)?.into()),
        })
    }

    fn attack(&self, rules: &mut Ruleset) -> Result<(), Problem> {
        let table = |lines: &[u8]| ComboRule::Table(lines.to_vec());
        let combos = [
            ("multiplier", ComboRule::Multiplier),
            ("none", table(&[0])),
            ("classic guideline", table(ComboRule::TABLES[1])),
            ("modern guideline", table(&[0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4])),
        ];
        rules.attack.combo = self.one_of("combotable", &combos)?;
        rules.attack.garbage_clear = self.get("garbagespecialbonus", false)?.into();
        rules.attack.back_to_back_levels = self.get("b2bchaining", false)?;
        rules.attack.surge_from =
            self.get("b2bcharging", false)?.then_some(self.get("b2bcharge_at", 4)?);
        // Our surge is as long as the chain, which is TETR.IO's when it starts from one less.
        if let Some(from) = rules.attack.surge_from
            && from.checked_sub(1) != Some(self.get("b2bcharge_base", 0)?)
        {
            return Err(self.refuse("b2bcharge_base"));
        }
        rules.attack.surge_evens_last = rules.attack.surge_from.is_some();

        let counts = self.get("allclears", true)?;
        rules.attack.perfect_clear =
            PerfectClear::Adds(if counts { self.get("allclear_garbage", 10)? } else { 0 });
        self.require("allclear_b2b", |steps| steps == 0 || steps == 1)?;
        rules.attack.perfect_clear_chains = counts && self.get("allclear_b2b", 0)? == 1;
        for (name, default) in [("allclear_b2b_sends", false), ("allclear_b2b_dupes", true)] {
            if rules.attack.perfect_clear_chains && self.get(name, default)? == default {
                return Err(self.refuse(name));
            }
        }
        let (after, gain) =
            (self.get("garbagemargin", 0)?, self.number("garbageincrease", 0.0, 1.0)?);
        rules.attack.margin =
            (gain > 0.0).then_some(Margin { after: seconds(after), gain: rate(gain) });
        Ok(())
    }

    fn rules(
        &self,
        date: i64,
        messiness: Messiness,
        gravity_margin: u32,
    ) -> Result<Ruleset, Problem> {
        let mut rules = Ruleset::preset("tetrio").unwrap_or_default();
        let spins = [
            ("T-spins", (SpinRule::Corners, false)),
            ("all-mini", (SpinRule::AllMini, true)),
            ("all-mini+", (SpinRule::AllMini, false)),
        ];
        (rules.spins, rules.t_needs_corners) = self.one_of("spinbonuses", &spins)?;
        rules.kicks = self.one_of("kickset", &[("SRS+", Kicks::SrsPlus), ("SRS", Kicks::Srs)])?;
        rules.half_turn =
            if self.get("allow180", false)? { HalfTurn::AllKicks } else { HalfTurn::Off };
        rules.previews =
            if self.get("display_next", true)? { self.get("nextcount", 5)? } else { 0 };
        rules.hold = self.get("display_hold", true)?;
        rules.infinite_hold = self.get("infinite_hold", false)?;
        rules.lock_out = !self.get("nolockout", false)?;
        rules.clutch = self.get("clutch", true)?;
        rules.gravity_grace = seconds(gravity_margin);
        self.attack(&mut rules)?;
        if !self.get("hasgarbage", false)? {
            rules.attack = no_attack(rules.attack);
        }

        let opener: u8 = self.get("openerphase", 0)?;
        rules.garbage.double_cancel_pieces = opener.saturating_sub((date < OPENER_MENDED).into());
        rules.garbage.opener_defends = opener > 0;
        rules.garbage.delay = Frames::whole(self.number("garbagespeed", 20.0, 3600.0)? as u32);
        let cap =
            self.number("garbagecap", 8.0, 1e6)?.min(self.number("garbagecapmax", 40.0, 1e6)?);
        rules.garbage.cap = Some(cap as u8);
        rules.garbage.hole_may_repeat = !messiness.never_same;
        if messiness.within >= 0.01 {
            rules.garbage.hole = HoleChange::OneRowIn((1.0 / messiness.within).round() as u8);
        }
        if rules.attack.surge_from.is_none() && rules.attack.back_to_back_levels {
            rules.name = "tetrio-classic".to_owned();
        }
        rules.validate().map_err(Problem::new)?;
        Ok(rules)
    }
}

/// A game without garbage, such as 40 lines, counts no attack.
fn no_attack(usual: AttackRules) -> AttackRules {
    AttackRules {
        lines: [0; 4],
        spin: [0; 3],
        mini: [0; 4],
        back_to_back: 0,
        back_to_back_triple: 0,
        surge_from: None,
        perfect_clear: PerfectClear::Adds(0),
        combo: ComboRule::Table(vec![0]),
        garbage_clear: 0,
        ..usual
    }
}

fn seconds(frames: u32) -> u16 {
    (frames / 60).try_into().unwrap_or(u16::MAX)
}

fn rate(a_second: f64) -> Rate {
    Rate::try_from(a_second).unwrap_or(Rate::MAX)
}

fn frames(time: f64) -> Frames {
    Frames::try_from(time).unwrap_or(Frames::MAX)
}

impl GameOptions {
    /// A file without a date is taken to be new.
    pub fn read(options: &Map<String, Value>, date: Option<i64>) -> Result<Self, Problem> {
        let (given, date) = (RawOptions(options), date.unwrap_or(i64::MAX));
        given.playable()?;
        let handling = given.get("handling", Map::new())?;
        let handling = RawOptions(&handling);
        let clock = given.clockwork(&handling)?;
        let messiness = Messiness {
            between: given.number("messiness_change", 1.0, 1.0)?,
            within: given.number("messiness_inner", 0.0, 1.0)?,
            never_same: given.get("messiness_nosame", false)?,
            central: given.get("messiness_center", false)?,
            draws_when_cancelled: date >= HOLES_REWRITTEN,
        };
        let buffering =
            [("tap", Buffering::Tap), ("hold", Buffering::Hold), ("off", Buffering::Off)];
        Ok(Self {
            seed: given.get("seed", 0)?,
            no_szo: given.get("no_szo", false)?,
            rules: given.rules(date, messiness, clock.gravity_margin)?,
            gravity: Gravity {
                speed: rate(60.0 * clock.levels.map_or(clock.gravity, |levels| levels.gravity(0))),
                increase: rate(3600.0 * clock.gravity_gain),
                lock_delay: frames(clock.lock_delay),
                renewals: clock.renewals.map_or(u8::MAX, |renewals| renewals as u8),
            },
            handling: Handling {
                das: frames(clock.das),
                arr: frames(clock.arr),
                das_cut: frames(clock.das_cut),
                cancel_charge: clock.cancel_charge,
                soft_drop: match clock.soft_drop_factor {
                    INSTANT => SoftDrop::Instant,
                    factor => SoftDrop::Times((factor as u8).max(1)),
                },
                soft_drop_first: clock.soft_drop_first,
                initial_rotation: handling.one_of("irs", &buffering)?,
                initial_hold: handling.one_of("ihs", &buffering)?,
                ..Handling::TETRIO
            },
            clockwork: clock,
            can_undo: given.get("can_undo", false)?,
            messiness,
            crossing_cancels: given.one_of("passthrough", &[("zero", true), ("limited", false)])?,
        })
    }
}
