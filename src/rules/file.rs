//! The versions of a stored ruleset. Each has the keys of the one before, and more that may be left
//! out.

use std::mem::swap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ruleset::{usual_soft_drop_base, usual_spawn_row};
use super::{Frames, Margin, PerfectClear, Rate, Ruleset, UsualGravity};
use crate::files::Version;

macro_rules! keys_of_version_2 {
    ($($($section:ident).+ as $key:ident: $type:ty = $off:expr,)*) => {
        /// The keys that came with version 2. A replay stores them apart from the rest.
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct KeysOfVersion2 {
            $($key: $type,)*
        }

        impl Default for KeysOfVersion2 {
            fn default() -> Self {
                Self { $($key: $off,)* }
            }
        }

        impl KeysOfVersion2 {
            /// Puts these into `rules`, and gives what was there.
            pub fn exchange(mut self, rules: &mut Ruleset) -> Self {
                $(swap(&mut self.$key, &mut rules.$($section).+);)*
                self
            }
        }
    };
}

keys_of_version_2! {
    spawn_row as spawn_row: u8 = usual_spawn_row(),
    clutch as clutch: bool = false,
    soft_drop_base as soft_drop_base: Rate = usual_soft_drop_base(),
    das_cut_at_wall as das_cut_at_wall: bool = false,
    fifth_kick_from_flat as fifth_kick_from_flat: bool = false,
    t_needs_corners as t_needs_corners: bool = false,
    perfect_clear_delay as perfect_clear_delay: Option<Frames> = None,
    gravity_grace as gravity_grace: u16 = 0,
    usual_gravity as usual_gravity: Option<UsualGravity> = None,
    attack.back_to_back_levels as back_to_back_levels: bool = false,
    attack.surge_evens_last as surge_evens_last: bool = false,
    attack.perfect_clear_chains as perfect_clear_chains: bool = false,
    attack.perfect_clear_apart as perfect_clear_apart: bool = false,
    attack.margin as margin: Option<Margin> = None,
    garbage.opener_defends as opener_defends: bool = false,
    garbage.hole_may_repeat as hole_may_repeat: bool = false,
}

impl Ruleset {
    /// The nearest rules that `version` can hold, which for a preset is what it was then.
    /// A new rule is turned off here, under the first version that is not yet released.
    #[doc(hidden)]
    pub fn as_of(&self, version: u32) -> Self {
        let mut rules = self.clone();
        if version < 3 {
            rules.attack.unpaid_mini_single = false;
            if let PerfectClear::ReplacesClear(lines) = rules.attack.perfect_clear {
                rules.attack.perfect_clear = PerfectClear::Adds(lines);
            }
        }
        if version < 2 {
            KeysOfVersion2::default().exchange(&mut rules);
        }
        rules
    }

    /// Writes the rules in the oldest version that holds them and `is_fit`.
    pub(super) fn write<S: Serializer>(
        &self,
        is_fit: impl Fn(u32) -> bool,
        writer: S,
    ) -> Result<S::Ok, S::Error> {
        let oldest = (1..self.version.into()).find(|&old| self.as_of(old) == *self && is_fit(old));
        let version = oldest.and_then(|old| old.try_into().ok()).unwrap_or_default();
        Self::serialize(&Self { version, ..self.clone() }, writer)
    }

    /// Reads rules, and their file's version.
    pub(super) fn read<'de, D: Deserializer<'de>>(reader: D) -> Result<(Self, u32), D::Error> {
        let rules = Self::deserialize(reader)?;
        let version = rules.version.into();
        Ok((Self { version: Version::default(), ..rules }, version))
    }
}

impl Serialize for Ruleset {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        self.write(|_| true, writer)
    }
}

impl<'de> Deserialize<'de> for Ruleset {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Self::read(reader).map(|(rules, _)| rules)
    }
}
