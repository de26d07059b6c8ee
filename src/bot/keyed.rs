//! Numbers by name, as files and seats give them for terms and for dials.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Index, RangeInclusive};

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Dial, Term};
use crate::files::{OutOfRange, check_range};

pub trait Key: Copy + Ord + 'static {
    const KIND: &str;
    const EXAMPLE: &str;
    const KEYS: &[Self];

    fn spelling(self) -> &'static str;
    fn limits(self) -> RangeInclusive<i32>;
}

impl Key for Term {
    const KIND: &str = "term";
    const EXAMPLE: &str = "weights such as { \"holes\": -40 }";
    const KEYS: &[Self] = Self::ALL;

    fn spelling(self) -> &'static str {
        self.key()
    }

    fn limits(self) -> RangeInclusive<i32> {
        self.range()
    }
}

impl Key for Dial {
    const KIND: &str = "dial";
    const EXAMPLE: &str = "dials such as { \"quads\": 50 }";
    const KEYS: &[Self] = &Self::ALL;

    fn spelling(self) -> &'static str {
        self.key()
    }

    fn limits(self) -> RangeInclusive<i32> {
        Self::RANGE
    }
}

/// Values for some terms or for some dials, each within its range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Given<K>(BTreeMap<K, i32>);

impl<K> Default for Given<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Key> Given<K> {
    /// `None` if it is left out.
    pub fn get(&self, key: K) -> Option<i32> {
        self.0.get(&key).copied()
    }

    /// In the order in which the terms or dials are declared.
    pub fn iter(&self) -> impl Iterator<Item = (K, i32)> {
        self.0.iter().map(|(&key, &value)| (key, value))
    }

    /// Takes the nearest whole number, and says whether `key` had a value before.
    pub(crate) fn insert(&mut self, key: K, value: f64) -> Result<bool, OutOfRange> {
        let (least, most) = key.limits().into_inner();
        check_range(key.spelling(), value, least.into()..=most.into())?;
        Ok(self.0.insert(key, value.round() as i32).is_some())
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(i32) -> bool) {
        self.0.retain(|_, value| keep(*value));
    }
}

impl<K: Key> Serialize for Given<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key.spelling(), value)))
    }
}

impl<'de, K: Key> Deserialize<'de> for Given<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, K: Key> Visitor<'de> for Given<K> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(K::EXAMPLE)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(text) = map.next_key::<String>()? {
            let key = K::KEYS.iter().copied().find(|key| key.spelling() == text);
            let key =
                key.ok_or_else(|| A::Error::custom(format!("unknown {} `{text}`", K::KIND)))?;
            if self.insert(key, map.next_value()?).map_err(A::Error::custom)? {
                return Err(A::Error::custom(format!("`{text}` is given twice")));
            }
        }
        Ok(self)
    }
}

/// Points to add to each weight, which no range bounds.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "BTreeMap<String, i32>")]
pub(crate) struct Changes(pub(super) [i32; Term::COUNT]);

impl Changes {
    pub const NONE: Self = Self([0; _]);
}

impl Index<Term> for Changes {
    type Output = i32;

    fn index(&self, term: Term) -> &i32 {
        &self.0[term as usize]
    }
}

impl TryFrom<BTreeMap<String, i32>> for Changes {
    type Error = String;

    fn try_from(by_key: BTreeMap<String, i32>) -> Result<Self, String> {
        let mut changes = Self::NONE;
        for (key, points) in by_key {
            let term = Term::from_key(&key).ok_or_else(|| format!("unknown term `{key}`"))?;
            changes.0[term as usize] = points;
        }
        Ok(changes)
    }
}
