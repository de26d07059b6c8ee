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
    default: i32,
}

macro_rules! terms {
    ($($group:ident $heading:literal { $($term:ident $key:literal = $default:literal, $range:expr;)* })*) => {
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
            Facts { group: Group::$group, key: $key, name: concat!("term-", $key), help: concat!("term-", $key, ".help"), range: $range, default: $default },
        )*)*];
    };
}

// A range times the most that its term can count stays far inside an `i32`.
terms! {
    Attack "group-attack" {
        Attack "attack" = 170, -200..=800;
        EarlyAttack "early_attack" = -5, -30..=60;
        Spike "spike" = 2, -100..=200;
        Finisher "finisher" = 18, -40..=100;
        ComboAttack "combo_attack" = 0, -400..=800;
        ComboLength "combo_length" = 0, -100..=400;
        PerfectClear "perfect_clear" = 192, -2000..=3000;
        TableCombo "table_combo" = 0, -400..=800;
        TableComboLength "table_combo_length" = 0, -100..=400;
    }
    Clears "group-clears" {
        Single "single" = -230, -800..=800;
        Double "double" = -315, -800..=800;
        Triple "triple" = -349, -1000..=1000;
        Quad "quad" = -271, -1200..=1200;
        MiniSpin "mini_spin" = -171, -800..=800;
        SpinSingle "spin_single" = -207, -800..=800;
        SpinDouble "spin_double" = -192, -1200..=1200;
        SpinTriple "spin_triple" = -163, -1600..=1600;
        WastedT "wasted_t" = -195, -800..=400;
        WastedI "wasted_i" = -116, -600..=400;
    }
    Garbage "group-garbage" {
        Counter "counter" = 15, -300..=500;
        GarbageTaken "garbage_taken" = -79, -600..=300;
        GarbageQueued "garbage_queued" = -62, -600..=300;
        GarbageCleared "garbage_cleared" = -51, -300..=900;
        Forecast "forecast" = 0, 0..=1;
    }
    Holes "group-holes" {
        Holes "holes" = -87, -600..=100;
        Overhangs "overhangs" = -6, -600..=100;
        HoleRows "hole_rows" = -91, -600..=100;
        Lids "lids" = -168, -600..=100;
        Cover "cover" = -27, -200..=50;
        DigDepth "dig_depth" = -40, -300..=50;
    }
    Surface "group-surface" {
        RowBreaks "row_breaks" = -73, -200..=50;
        Bumpiness "bumpiness" = -13, -200..=50;
        Cliffs "cliffs" = -1, -60..=20;
        Flats "flats" = 6, -100..=150;
        Parity "parity" = 7, -150..=100;
        Bowl "bowl" = 3, -40..=60;
    }
    Wells "group-wells" {
        WellRows "well_rows" = 21, -200..=300;
        DeepWell "deep_well" = 20, -200..=300;
        WellAtEdge "well_at_edge" = -144, -500..=400;
        WellSecond "well_second" = 24, -500..=400;
        WellThird "well_third" = 76, -500..=400;
        WellFourth "well_fourth" = 30, -500..=400;
        Notches "notches" = -10, -400..=150;
        Shafts "shafts" = -24, -300..=100;
    }
    Slots "group-slots" {
        SlotShape "slot_shape" = 135, -300..=800;
        SlotRows "slot_rows" = 111, -300..=600;
        SlotReady "slot_ready" = 396, -400..=1400;
        TripleShape "triple_shape" = 239, -400..=1200;
        TripleRows "triple_rows" = 38, -300..=600;
        TripleReady "triple_ready" = 505, -400..=2000;
        SlotWithT "slot_with_t" = 112, -400..=800;
    }
    Height "group-height" {
        Height "height" = 9, -200..=100;
        Bulk "bulk" = 11, -40..=40;
        HighStack "high_stack" = -13, -100..=20;
        Danger "danger" = -22, -300..=20;
    }
    Reserves "group-reserves" {
        BackToBack "back_to_back" = 134, -300..=900;
        Surge "surge" = 100, -100..=500;
        ComboAlive "combo_alive" = 20, -200..=500;
        HeldT "held_t" = 50, -400..=700;
        HeldI "held_i" = 103, -400..=600;
        WellWithI "well_with_i" = 121, -400..=800;
        NearlyEmpty "nearly_empty" = -25, -400..=900;
        Foresight "foresight" = 0, 0..=16;
        Network "network" = 0, 0..=16;
        Futures "futures" = 0, 0..=16;
        ClearFinder "clear_finder" = 0, 0..=1;
    }
    FourWide "group-four-wide" {
        WideRows "wide_rows" = 0, 0..=600;
        WideResidue "wide_residue" = 0, -1000..=0;
        WideBumpiness "wide_bumpiness" = 0, -300..=50;
        WideHaste "wide_haste" = 0, -2000..=200;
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

    /// Its weight where a file leaves it out.
    pub fn default_weight(self) -> i32 {
        FACTS[self as usize].default
    }
}
