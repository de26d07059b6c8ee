//! The terms of the evaluation. Each is declared once here; the file format, sliders,
//! explanations and tuner all follow from this table.

use std::ops::RangeInclusive;

struct Facts {
    group: Group,
    key: &'static str,
    name: &'static str,
    help: &'static str,
    range: RangeInclusive<i32>,
    default: i32,
}

macro_rules! terms {
    ($($group:ident $heading:literal { $($term:ident $key:literal = $default:literal, $range:expr, $name:literal, $help:literal;)* })*) => {
        /// A heading under which related terms are listed. It also says whether training moves them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Group {
            $(#[doc = $heading] $group,)*
        }

        impl Group {
            /// In the order declared.
            pub const ALL: [Self; [$($heading),*].len()] = [$(Self::$group),*];

            /// The heading shown to players.
            pub fn name(self) -> &'static str {
                [$($heading),*][self as usize]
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
            $($(#[doc = $help] $term,)*)*
        }

        impl Term {
            /// In the order declared, so `term as usize` indexes it.
            pub const ALL: &[Self] = &[$($(Self::$term,)*)*];
        }

        static FACTS: [Facts; Term::COUNT] = [$($(
            Facts { group: Group::$group, key: $key, name: $name, help: $help, range: $range, default: $default },
        )*)*];
    };
}

// A range times the most that its term can count stays far inside an `i32`.
terms! {
    Attack "Attack" {
        Attack "attack" = 170, -200..=800, "Attack", "Each line of attack, whether it is sent or counters";
        EarlyAttack "early_attack" = -5, -30..=60, "Attack soon", "Each line of attack, for each piece sooner that it comes";
        Spike "spike" = 2, -100..=200, "Big attacks", "Each line beyond the fourth that one piece sends";
        Finisher "finisher" = 18, -40..=100, "Finish the opponent", "Each line sent, for each row that the opponent is near the top";
        ComboAttack "combo_attack" = 0, -400..=800, "Combo attack", "Each line that the combo adds to an attack";
        ComboLength "combo_length" = 0, -100..=400, "Combo length", "For each clear, the clears in a row before it";
        PerfectClear "perfect_clear" = 192, -2000..=3000, "Perfect clear", "Each clear that empties the matrix";
        TableCombo "table_combo" = 0, -400..=800, "Combo table", "Each line that a combo adds, only where rules have a table for combos and not a multiplier";
        TableComboLength "table_combo_length" = 0, -100..=400, "Combo length by table", "For each clear, the clears in a row before it, only where rules have a table for combos";
    }
    Clears "Lines cleared" {
        Single "single" = -230, -800..=800, "Single", "Each one-line clear without a spin";
        Double "double" = -315, -800..=800, "Double", "Each two-line clear without a spin";
        Triple "triple" = -349, -1000..=1000, "Triple", "Each three-line clear without a spin";
        Quad "quad" = -271, -1200..=1200, "Four lines", "Each four-line clear";
        MiniSpin "mini_spin" = -171, -800..=800, "Mini spin", "Each clear by a mini spin";
        SpinSingle "spin_single" = -207, -800..=800, "T-spin single", "Each T-spin that clears one line";
        SpinDouble "spin_double" = -192, -1200..=1200, "T-spin double", "Each T-spin that clears two lines";
        SpinTriple "spin_triple" = -163, -1600..=1600, "T-spin triple", "Each T-spin that clears three lines";
        WastedT "wasted_t" = -195, -800..=400, "Wasted T", "Each T placed without a spin clear";
        WastedI "wasted_i" = -116, -600..=400, "Wasted I", "Each I placed without clearing four lines";
    }
    Garbage "Garbage" {
        Counter "counter" = 15, -300..=500, "Counter", "Each queued line that an attack cancels";
        GarbageTaken "garbage_taken" = -79, -600..=300, "Garbage taken", "Each garbage row that rises";
        GarbageQueued "garbage_queued" = -62, -600..=300, "Garbage waiting", "Each line still queued at the end of the plan";
        GarbageCleared "garbage_cleared" = -51, -300..=900, "Digging", "Each garbage row cleared";
        Forecast "forecast" = 0, 0..=1, "Expect attacks", "At 1, plans meet what the opponent's running combo will send, and sampled futures meet typical attacks";
    }
    Holes "Holes" {
        Holes "holes" = -87, -600..=100, "Holes", "Each covered cell that no tuck can reach";
        Overhangs "overhangs" = -6, -600..=100, "Overhangs", "Each covered cell that is open from the side";
        HoleRows "hole_rows" = -91, -600..=100, "Rows with holes", "Each row that has a covered cell";
        Lids "lids" = -168, -600..=100, "Lids", "Each filled cell that lies directly on an empty one";
        Cover "cover" = -27, -200..=50, "Cover", "Each filled cell up to four rows above a hole";
        DigDepth "dig_depth" = -40, -300..=50, "Depth of the top hole", "Each filled cell above the highest holes";
    }
    Surface "Flatness" {
        RowBreaks "row_breaks" = -73, -200..=50, "Broken rows", "Each change between filled and empty along a row";
        Bumpiness "bumpiness" = -13, -200..=50, "Bumpiness", "Each row of difference between neighbouring columns, the well aside";
        Cliffs "cliffs" = -1, -60..=20, "Cliffs", "Those differences squared";
        Flats "flats" = 6, -100..=150, "Flat spots", "Each pair of neighbouring columns of one height";
        Parity "parity" = 7, -150..=100, "Parity", "How far the surface leans to one colour of a chessboard";
        Bowl "bowl" = 3, -40..=60, "High sides", "How much higher the outer columns stand than the middle ones";
    }
    Wells "Wells" {
        WellRows "well_rows" = 21, -200..=300, "Well", "Each of the first four rows that only the well keeps from clearing";
        DeepWell "deep_well" = 20, -200..=300, "Deep well", "Each such row after the fourth";
        WellAtEdge "well_at_edge" = -144, -500..=400, "Well at the edge", "The lowest column is beside a wall";
        WellSecond "well_second" = 24, -500..=400, "Well one from the edge", "The lowest column is the second from a wall";
        WellThird "well_third" = 76, -500..=400, "Well two from the edge", "The lowest column is the third from a wall";
        WellFourth "well_fourth" = 30, -500..=400, "Well three from the edge", "The lowest column is the fourth from a wall";
        Notches "notches" = -10, -400..=150, "Notches", "Each other column two or more below both neighbours";
        Shafts "shafts" = -24, -300..=100, "Shafts", "Each row of such a column that only an I can fill";
    }
    Slots "T slots" {
        SlotShape "slot_shape" = 135, -300..=800, "T slot", "A slot for a T-spin double whose rows are not both filled yet";
        SlotRows "slot_rows" = 111, -300..=600, "T slot, one row filled", "Such a slot with one row ready to clear";
        SlotReady "slot_ready" = 396, -400..=1400, "T-spin double ready", "Each slot in which a T would clear two lines";
        TripleShape "triple_shape" = 239, -400..=1200, "Triple slot", "A slot for a T-spin triple whose rows are not all filled yet";
        TripleRows "triple_rows" = 38, -300..=600, "Triple slot, rows filled", "Each row of such a slot that is ready to clear";
        TripleReady "triple_ready" = 505, -400..=2000, "T-spin triple ready", "Each slot in which a T would clear three lines";
        SlotWithT "slot_with_t" = 112, -400..=800, "Slot and T together", "A slot is ready and a T is in hold";
    }
    Height "Height and danger" {
        Height "height" = 9, -200..=100, "Height", "Each row of the tallest column";
        Bulk "bulk" = 11, -40..=40, "Bulk", "Each filled cell, which is both fuel and burden";
        HighStack "high_stack" = -13, -100..=20, "High stack", "The rows above the eighth, squared";
        Danger "danger" = -22, -300..=20, "Danger", "The rows above the eleventh under the spawn, queued garbage included, squared";
    }
    Reserves "Reserves" {
        BackToBack "back_to_back" = 134, -300..=900, "Back-to-back", "The chain is alive at the end of the plan";
        Surge "surge" = 100, -100..=500, "Surge stored", "Each line that breaking the chain would send, where rules have surge";
        ComboAlive "combo_alive" = 20, -200..=500, "Combo running", "Each clear of a combo still running at the end of the plan";
        HeldT "held_t" = 50, -400..=700, "T in hold", "A T is kept at the end of the plan";
        HeldI "held_i" = 103, -400..=600, "I in hold", "An I is kept at the end of the plan";
        WellWithI "well_with_i" = 121, -400..=800, "Well and I together", "Four rows are ready and an I is in hold";
        NearlyEmpty "nearly_empty" = -25, -400..=900, "Perfect clear in reach", "A stack of four rows at most, with no holes and an even count of cells";
        Foresight "foresight" = 0, 0..=16, "Look past the previews", "How much to trust the bag about the first unseen piece: 8 is fully, and 0 saves the work";
        Network "network" = 0, 0..=16, "Network", "How much to trust what the network sees that the other terms miss: 8 is fully, and 0 saves the work";
        Futures "futures" = 0, 0..=16, "Sampled futures", "How much to trust searches through guesses at the unseen pieces, in place of looking one piece past the previews: 8 is fully";
        ClearFinder "clear_finder" = 0, 0..=1, "Find perfect clears", "At 1, any perfect clear that the known pieces allow is among the plans that are weighed";
    }
    FourWide "4-wide" {
        WideRows "wide_rows" = 0, 0..=600, "4-wide rows", "While building, each row filled beside a well four wide on the left; 0 turns 4-wide play off";
        WideResidue "wide_residue" = 0, -1000..=0, "Wrong residue", "Each cell more or fewer than three in that well";
        WideBumpiness "wide_bumpiness" = 0, -300..=50, "Uneven wall", "Each row of difference between the six columns beside that well";
        WideHaste "wide_haste" = 0, -2000..=200, "Firing too soon", "Each line cleared while the wall is still being built";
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
        FACTS[self as usize].name
    }

    /// What it counts, in a line for players.
    pub fn help(self) -> &'static str {
        FACTS[self as usize].help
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
