//! The terms of the evaluation. Each is declared once here; the file format, sliders,
//! explanations and tuner all follow from this table. Their words are in `bot.ftl`.

use std::ops::RangeInclusive;

use crate::words::t;

struct Facts {
    group: Group,
    key: &'static str,
    name: &'static str,
    help: &'static str,
    range: RangeInclusive<i32>,
    sign: Sign,
}

/// What a player expects of a weight, and finds in every built-in style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Zero or more.
    Reward,
    /// Zero or less.
    Cost,
    /// Good players differ.
    Taste,
}

macro_rules! terms {
    ($($group:ident $heading:literal { $($term:ident $key:literal: $sign:ident, $range:expr;)* })*) => {
        /// A heading under which related terms are listed. It also says whether training moves them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Group {
            $(#[doc = "See [`Group::name`] and [`Group::terms`]."] $group,)*
        }

        impl Group {
            /// In the order declared.
            pub const ALL: [Self; [$($heading),*].len()] = [$(Self::$group),*];

            /// The heading shown to players.
            pub fn name(self) -> &'static str {
                t!([$($heading),*][self as usize])
            }

            /// In the order of [`Term::ALL`].
            pub fn terms(self) -> impl Iterator<Item = Term> {
                Term::ALL.iter().copied().filter(move |term| term.group() == self)
            }
        }

        /// Something that the bot counts. A line's score is the sum of each count times its weight.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Term {
            $($(#[doc = concat!("`", $key, "`, which [`Term::help`] explains.")] $term,)*)*
        }

        impl Term {
            /// In the order declared, so `term as usize` indexes it.
            pub const ALL: &[Self] = &[$($(Self::$term,)*)*];
        }

        static FACTS: [Facts; Term::COUNT] = [$($(
            Facts { group: Group::$group, key: $key, name: concat!("term-", $key), help: concat!("term-", $key, ".help"), range: $range, sign: Sign::$sign },
        )*)*];
    };
}

// A range times the most that its term can count stays far inside an `i32`.
terms! {
    Attack "group-attack" {
        Attack "attack": Reward, -200..=800;
        EarlyAttack "early_attack": Taste, -30..=60;
        Spike "spike": Reward, -400..=800;
        Finisher "finisher": Reward, -40..=100;
        ComboAttack "combo_attack": Reward, -400..=800;
        ComboLength "combo_length": Reward, -1000..=400;
        PerfectClear "perfect_clear": Reward, -4000..=3000;
        TableCombo "table_combo": Reward, -400..=800;
        TableComboLength "table_combo_length": Reward, -1000..=400;
    }
    Clears "group-clears" {
        Lines "lines": Cost, -1000..=800;
        Single "single": Reward, -1000..=1100;
        Double "double": Reward, -1000..=1400;
        Triple "triple": Reward, -1200..=2000;
        Quad "quad": Reward, -2000..=4000;
        MiniSpin "mini_spin": Reward, -1500..=2000;
        AllSpin "all_spin": Reward, -1500..=2000;
        SpinSingle "spin_single": Reward, -1500..=2000;
        SpinDouble "spin_double": Reward, -2000..=3000;
        SpinTriple "spin_triple": Reward, -2500..=6000;
        WastedT "wasted_t": Cost, -800..=400;
        WastedI "wasted_i": Cost, -600..=400;
    }
    Garbage "group-garbage" {
        Counter "counter": Reward, -600..=700;
        GarbageTaken "garbage_taken": Cost, -600..=300;
        GarbageQueued "garbage_queued": Cost, -4000..=3000;
        GarbageCleared "garbage_cleared": Reward, -900..=1500;
        Forecast "forecast": Reward, 0..=1;
    }
    Holes "group-holes" {
        Holes "holes": Cost, -750..=100;
        Overhangs "overhangs": Cost, -750..=100;
        HoleRows "hole_rows": Cost, -750..=100;
        Lids "lids": Cost, -750..=100;
        Cover "cover": Cost, -200..=60;
        DigDepth "dig_depth": Cost, -350..=50;
    }
    Surface "group-surface" {
        RowBreaks "row_breaks": Cost, -250..=130;
        Bumpiness "bumpiness": Cost, -260..=50;
        Cliffs "cliffs": Taste, -70..=40;
        Flats "flats": Reward, -150..=150;
        Parity "parity": Cost, -160..=100;
        Bowl "bowl": Taste, -60..=60;
    }
    Wells "group-wells" {
        WellRows "well_rows": Reward, -400..=400;
        DeepWell "deep_well": Reward, -200..=1200;
        WellAtEdge "well_at_edge": Taste, -600..=600;
        WellSecond "well_second": Taste, -600..=600;
        WellThird "well_third": Taste, -600..=600;
        WellFourth "well_fourth": Taste, -600..=600;
        WellOnRight "well_on_right": Taste, -600..=600;
        Notches "notches": Cost, -400..=400;
        Shafts "shafts": Cost, -300..=300;
    }
    Slots "group-slots" {
        SlotShape "slot_shape": Reward, -400..=900;
        SlotRows "slot_rows": Reward, -400..=600;
        SlotReady "slot_ready": Reward, -800..=1500;
        TripleBase "triple_base": Reward, -300..=600;
        TripleShape "triple_shape": Reward, -1300..=2500;
        TripleRows "triple_rows": Reward, -600..=2500;
        TripleReady "triple_ready": Reward, -2000..=8000;
        SlotWithT "slot_with_t": Reward, -600..=800;
    }
    Height "group-height" {
        Height "height": Cost, -600..=100;
        Bulk "bulk": Taste, -100..=40;
        HighStack "high_stack": Cost, -110..=20;
        Danger "danger": Cost, -320..=60;
    }
    Reserves "group-reserves" {
        BackToBack "back_to_back": Reward, -300..=1000;
        Surge "surge": Reward, -200..=500;
        ComboAlive "combo_alive": Reward, -400..=500;
        HeldT "held_t": Reward, -500..=700;
        HeldI "held_i": Reward, -500..=600;
        WellWithI "well_with_i": Reward, -800..=1200;
        NearlyEmpty "nearly_empty": Reward, -1300..=1300;
        ClearDistance "clear_distance": Cost, -600..=300;
        Foresight "foresight": Reward, 0..=16;
        Network "network": Reward, 0..=16;
        Futures "futures": Reward, 0..=16;
        ClearFinder "clear_finder": Reward, 0..=8;
    }
    FourWide "group-four-wide" {
        WideRows "wide_rows": Reward, 0..=600;
        WideResidue "wide_residue": Cost, -1000..=0;
        WideBumpiness "wide_bumpiness": Cost, -300..=50;
        WideHaste "wide_haste": Cost, -2000..=200;
    }
}

impl Term {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// Whether its weight says how to search, and so is not for tuning or training to move.
    pub(crate) fn steers_the_search(self) -> bool {
        matches!(
            self,
            Self::Foresight | Self::Network | Self::Futures | Self::ClearFinder | Self::Forecast
        )
    }

    /// The term's name in files.
    pub fn key(self) -> &'static str {
        FACTS[self as usize].key
    }

    /// `None` unless `key` is exactly a term's name in files.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|term| term.key() == key)
    }

    /// The name shown to players.
    pub fn name(self) -> &'static str {
        t!(FACTS[self as usize].name)
    }

    /// What it counts, in a line for players.
    pub fn help(self) -> &'static str {
        t!(FACTS[self as usize].help)
    }

    /// The heading that it is listed under.
    pub fn group(self) -> Group {
        FACTS[self as usize].group
    }

    /// The weights that it may have.
    pub fn range(self) -> RangeInclusive<i32> {
        FACTS[self as usize].range.clone()
    }

    /// Whether it is something to seek or to avoid.
    pub fn sign(self) -> Sign {
        FACTS[self as usize].sign
    }
}
