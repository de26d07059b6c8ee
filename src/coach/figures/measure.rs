//! The rates that players compare.

use super::{ClearKind, Figures, Stretch};
use crate::rules::TICKS_PER_SECOND;
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Speed,
    Attack,
    Stacking,
    Garbage,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Speed, Self::Attack, Self::Stacking, Self::Garbage];

    pub fn label(self) -> &'static str {
        t!(match self {
            Self::Speed => "topic-speed",
            Self::Attack => "figure-attack",
            Self::Stacking => "topic-stacking",
            Self::Garbage => "topic-garbage",
        })
    }

    pub fn measures(self) -> impl Iterator<Item = Measure> {
        Measure::ALL.into_iter().filter(move |measure| measure.topic() == self)
    }
}

#[derive(Clone, Copy)]
enum Unit {
    Tenths,
    Hundredths,
    Percent,
}

struct Row {
    key: &'static str,
    topic: Topic,
    unit: Unit,
    more_is_better: Option<bool>,
    label: &'static str,
    help: &'static str,
    of: fn(&Figures) -> Option<f64>,
}

const MORE: Option<bool> = Some(true);
const LESS: Option<bool> = Some(false);
const STYLE: Option<bool> = None;

macro_rules! measures {
    ($($name:ident $key:literal $topic:ident $unit:ident $better:ident $label:literal $help:literal $of:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Measure {
            $($name,)*
        }

        impl Measure {
            pub const ALL: [Self; ROWS.len()] = [$(Self::$name,)*];
        }

        const ROWS: &[Row] = &[$(Row {
            key: $key,
            topic: Topic::$topic,
            unit: Unit::$unit,
            more_is_better: $better,
            label: $label,
            help: $help,
            of: $of,
        },)*];
    };
}

measures! {
    Pps "pps" Speed Hundredths MORE "figure-pieces-a-second" "figure-pieces-a-second.help"
        |it| it.whole.speed();
    OpenerPps "opener_pps" Speed Hundredths MORE "measure-opener-pps" "measure-opener-pps.help"
        |it| it.opener.speed();
    StackingPps "stacking_pps" Speed Hundredths MORE "measure-stacking-pps" "measure-stacking-pps.help"
        |it| it.stacking.speed();
    DiggingPps "digging_pps" Speed Hundredths MORE "measure-digging-pps" "measure-digging-pps.help"
        |it| it.digging.speed();
    Kpp "keys_per_piece" Speed Hundredths LESS "figure-keys-per-piece" "figure-keys-per-piece.help"
        |it| ratio(it.keys, it.whole.pieces);

    Apm "apm" Attack Tenths MORE "figure-attack-a-minute" "figure-attack-a-minute.help"
        |it| per(60, it.whole.attack, it.whole.ticks);
    OpenerApm "opener_apm" Attack Tenths MORE "measure-opener-apm" "measure-opener-apm.help"
        |it| per(60, it.opener.attack, it.opener.ticks);
    MidgameApm "midgame_apm" Attack Tenths MORE "measure-midgame-apm" "measure-midgame-apm.help"
        |it| per(60, it.whole.attack - it.opener.attack, it.whole.ticks.saturating_sub(it.opener.ticks))
            .filter(|_| it.whole.pieces > it.opener.pieces);
    App "attack_per_piece" Attack Hundredths MORE "figure-attack-per-piece" "figure-attack-per-piece.help"
        |it| ratio(it.whole.attack, it.whole.pieces);
    Apl "attack_per_line" Attack Hundredths MORE "figure-attack-per-line" "figure-attack-per-line.help"
        |it| ratio(it.whole.attack, it.whole.lines);
    StackingApl "stacking_apl" Attack Hundredths MORE "measure-stacking-apl" "measure-stacking-apl.help"
        |it| ratio(it.whole.attack - it.dig_clears.attack, it.whole.lines - it.whole.dug);
    DiggingApl "digging_apl" Attack Hundredths MORE "measure-digging-apl" "measure-digging-apl.help"
        |it| ratio(it.dig_clears.attack, it.dig_clears.dug);
    CheeseApl "cheese_apl" Attack Hundredths MORE "measure-cheese-apl" "measure-cheese-apl.help"
        |it| ratio(it.cheese_clears.attack, it.cheese_clears.dug);
    Vs "vs" Attack Tenths MORE "figure-vs-score" "figure-vs-score.help"
        |it| per(100, it.whole.attack.saturating_add(it.whole.dug), it.whole.ticks);

    TEfficiency "t_efficiency" Stacking Percent MORE "measure-t-efficiency" "measure-t-efficiency.help"
        |it| ratio(it.t_spins(), it.t_pieces);
    IEfficiency "i_efficiency" Stacking Percent MORE "measure-i-efficiency" "measure-i-efficiency.help"
        |it| ratio(it.count(ClearKind::Quad), it.i_pieces);
    TSpins "t_spins" Stacking Tenths STYLE "measure-t-spins" "measure-t-spins.help"
        |it| it.in_a_hundred(it.feats.t_spins);
    Quads "quads" Stacking Tenths STYLE "measure-quads" "measure-quads.help"
        |it| it.in_a_hundred(it.feats.quads);
    Combos "combos" Stacking Tenths STYLE "measure-combos" "measure-combos.help"
        |it| it.in_a_hundred(it.feats.combos);
    PerfectClears "perfect_clears" Stacking Hundredths STYLE "measure-perfect-clears" "measure-perfect-clears.help"
        |it| it.in_a_hundred(it.feats.perfect_clears);
    Surges "surges" Stacking Tenths STYLE "measure-surges" "measure-surges.help"
        |it| ratio(it.surges, it.rounds);
    SurgeLength "surge_length" Stacking Tenths STYLE "measure-surge-length" "measure-surge-length.help"
        |it| ratio(it.surge_lengths, it.surges);
    SurgeApm "surge_apm" Stacking Tenths MORE "measure-surge-apm" "measure-surge-apm.help"
        |it| per(60, it.surging.attack, it.surging.ticks);

    Cancelled "cancelled" Garbage Percent STYLE "measure-cancelled" "measure-cancelled.help"
        |it| ratio(it.cancelled, it.cancelled.saturating_add(it.taken));
    Taken "taken" Garbage Tenths STYLE "measure-taken" "measure-taken.help"
        |it| per(60, it.taken, it.whole.ticks);
    Dug "dug" Garbage Tenths MORE "measure-dug" "measure-dug.help"
        |it| per(60, it.whole.dug, it.whole.ticks);
    CleanTaken "clean_taken" Garbage Percent MORE "measure-clean-taken" "measure-clean-taken.help"
        |it| ratio(it.clean_taken, it.taken);
    CleanSent "clean_sent" Garbage Percent STYLE "measure-clean-sent" "measure-clean-sent.help"
        |it| ratio(it.clean_sent, it.sent);
    Height "height" Garbage Tenths STYLE "measure-height" "measure-height.help"
        |it| ratio(it.heights, it.whole.pieces);
}

impl Measure {
    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// `None` where there is nothing to divide by.
    pub fn of(self, figures: &Figures) -> Option<f64> {
        (self.row().of)(figures)
    }

    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        self.row().key
    }

    pub fn label(self) -> &'static str {
        t!(self.row().label)
    }

    pub fn help(self) -> &'static str {
        t!(self.row().help)
    }

    pub fn topic(self) -> Topic {
        self.row().topic
    }

    /// `None` for a matter of style.
    pub fn more_is_better(self) -> Option<bool> {
        self.row().more_is_better
    }

    pub fn text(self, value: f64) -> String {
        match self.row().unit {
            Unit::Tenths => format!("{value:.1}"),
            Unit::Hundredths => format!("{value:.2}"),
            Unit::Percent => format!("{:.0}%", 100.0 * value),
        }
    }
}

impl Stretch {
    fn speed(self) -> Option<f64> {
        per(1, self.pieces, self.ticks)
    }
}

impl Figures {
    fn in_a_hundred(&self, count: u32) -> Option<f64> {
        Some(100.0 * ratio(count, self.whole.pieces)?)
    }
}

fn ratio(amount: u32, of: u32) -> Option<f64> {
    (of > 0).then(|| f64::from(amount) / f64::from(of))
}

fn per(seconds: u32, amount: u32, ticks: u32) -> Option<f64> {
    Some(ratio(amount, ticks)? * f64::from(seconds * TICKS_PER_SECOND))
}
