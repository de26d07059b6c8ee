//! The dials. Each moves many weights at once, as `assets/weights/dials.ron` says.

use std::collections::BTreeMap;
use std::ops::{Index, RangeInclusive};
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keyed::Changes;
use super::{Given, Style, Term, Weights};
use crate::files::parse_ron;
use crate::rules::{Ruleset, SpinRule};
use crate::words::t;

macro_rules! dials {
    ($($dial:ident $key:literal)*) => {
        /// One side of how a bot plays, from −100 to 100, where 0 is its style's own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Dial {
            $(#[doc = concat!("`", $key, "`, which [`Dial::help`] explains.")] $dial,)*
        }

        impl Dial {
            /// In the order declared, so `dial as usize` indexes it.
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$dial),*];

            /// Its name in files and seats.
            pub fn key(self) -> &'static str {
                [$($key),*][self as usize]
            }

            /// The name shown to players.
            pub fn name(self) -> &'static str {
                t!([$(concat!("dial-", $key)),*][self as usize])
            }

            /// What it does, in a line for players.
            pub fn help(self) -> &'static str {
                t!([$(concat!("dial-", $key, ".help")),*][self as usize])
            }

            /// What it is measured by, with the unit.
            pub fn measure_name(self) -> &'static str {
                t!([$(concat!("dial-", $key, ".measure")),*][self as usize])
            }
        }
    };
}

dials! {
    Aggression "aggression"
    Caution "caution"
    TSpins "t_spins"
    TSpinTriples "t_spin_triples"
    Quads "quads"
    Combos "combos"
    PerfectClears "perfect_clears"
    Digging "digging"
    AllSpins "all_spins"
}

const FULL: i32 = 100;

impl Dial {
    /// The values that it may have.
    pub const RANGE: RangeInclusive<i32> = -FULL..=FULL;

    /// `None` unless `key` is exactly a dial's name in files.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dial| dial.key() == key)
    }

    /// Whether `rules` have what it is about.
    pub fn applies_under(self, rules: &Ruleset) -> bool {
        self != Self::AllSpins || rules.spins == SpinRule::AllMini
    }

    /// Whether turning it up raises its measure, and does not lower it.
    pub fn raises_measure(self) -> bool {
        !matches!(self, Self::Caution | Self::Digging)
    }
}

/// What one end of a dial does.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct End {
    like: Option<Style>,
    add: Changes,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ends {
    less: End,
    more: End,
    less_with_network: Option<End>,
    more_with_network: Option<End>,
}

impl End {
    fn of(dial: Dial, value: i32, has_network: bool) -> &'static Self {
        static TABLE: LazyLock<BTreeMap<String, Ends>> = LazyLock::new(|| {
            let text = include_str!("../../assets/weights/dials.ron");
            parse_ron(text, &mut Vec::new()).expect("the built-in dials are valid")
        });
        let ends = &TABLE[dial.key()];
        let (plain, with_network) = match value {
            ..0 => (&ends.less, &ends.less_with_network),
            _ => (&ends.more, &ends.more_with_network),
        };
        with_network.as_ref().filter(|_| has_network).unwrap_or(plain)
    }
}

/// A value for each dial, always within [`Dial::RANGE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dials([i32; Dial::ALL.len()]);

impl Dials {
    /// Sets a dial, or the nearest value in its range.
    pub fn set(&mut self, dial: Dial, value: i32) {
        self.0[dial as usize] = value.clamp(-FULL, FULL);
    }

    /// `weights` as these move them, for a style whose own are `own`.
    pub(super) fn turn(&self, weights: &Weights, own: &Weights) -> Weights {
        if *self == Self::default() {
            return *weights;
        }
        let has_network = weights[Term::Network] != 0;
        let turned: Vec<_> = (Dial::ALL.into_iter().zip(self.0))
            .filter(|&(_, value)| value != 0)
            .map(|(dial, value)| (value.abs(), End::of(dial, value, has_network)))
            .collect();
        let likes = || turned.iter().filter_map(|(share, end)| Some((share, end.like?.built_in())));
        // Several dials together go no further than all the way to other styles.
        let whole = likes().map(|(share, _)| share).sum::<i32>().max(FULL);
        Weights::from_fn(|term| {
            let likes = likes().filter(|_| !term.steers_the_search());
            let towards: i32 =
                likes.map(|(share, style)| share * (style.weights[term] - own[term])).sum();
            let added: i32 = turned.iter().map(|(share, end)| share * end.add[term]).sum();
            weights[term] + towards / whole + added / FULL
        })
    }
}

impl Index<Dial> for Dials {
    type Output = i32;

    fn index(&self, dial: Dial) -> &i32 {
        &self.0[dial as usize]
    }
}

impl Serialize for Dials {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Dial::ALL.map(|dial| (dial.key(), self[dial])))
    }
}

impl<'de> Deserialize<'de> for Dials {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = Given::deserialize(deserializer)?;
        Ok(Self(Dial::ALL.map(|dial| given.get(dial).unwrap_or(0))))
    }
}
