//! The rules that a player has chosen, as settings, the logbook and tuning checkpoints store them.
//!
//! A preset that was never edited follows its corrections. An unknown key is passed over, and a
//! missing one is as in the preset that the rules name.

use std::cell::RefCell;
use std::fmt;

use serde::de::{DeserializeSeed, Error, IgnoredAny, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serializer};
use serde_json::{Value, json};

use super::Ruleset;

const SECTIONS: [&str; 2] = ["attack", "garbage"];

/// Today's preset, if `rules` is what it was in `version`.
fn corrected(rules: &Ruleset, version: u32) -> Option<Ruleset> {
    Ruleset::preset(&rules.name).filter(|preset| preset.as_of(version) == *rules)
}

pub fn serialize<S: Serializer>(rules: &Ruleset, writer: S) -> Result<S::Ok, S::Error> {
    // Undoing a correction is an edit too.
    rules.write(|version| corrected(rules, version).is_none_or(|preset| preset == *rules), writer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Ruleset, D::Error> {
    let (required, given) = (json!(Ruleset::default()), RefCell::default());
    let (rules, version) =
        Ruleset::read(Lenient { inner: reader, required: &required, given: &given })?;
    let is_given = |key: &str| given.borrow().contains(&key);
    let (preset, mut rules) =
        (json!(Ruleset::preset(&rules.name).unwrap_or_default()), json!(rules));
    for section in ["", "/attack", "/garbage"] {
        let keys = preset.pointer(section).and_then(Value::as_object).into_iter().flatten();
        for (key, usual) in
            keys.filter(|(key, _)| !is_given(key) && !SECTIONS.contains(&key.as_str()))
        {
            // What Sparmino wrote has a version, and leaves out only the rules that are off.
            let is_off =
                is_given("version") && required.pointer(&format!("{section}/{key}")).is_none();
            if let Some(section) = rules.pointer_mut(section).filter(|_| !is_off) {
                section[key] = usual.clone();
            }
        }
    }
    let rules = <Ruleset as Deserialize>::deserialize(rules).map_err(Error::custom)?;
    Ok(corrected(&rules, version).filter(|_| is_given("version")).unwrap_or(rules))
}

/// Stands between a reader and a struct's derived code, as each of the parts that serde passes
/// between them. It keeps unknown keys back, fills missing ones in, and notes those that were given.
struct Lenient<'a, T> {
    inner: T,
    required: &'a Value,
    given: &'a RefCell<Vec<&'static str>>,
}

impl<'a, T> Lenient<'a, T> {
    fn around<U>(&self, inner: U) -> Lenient<'a, U> {
        Lenient { inner, required: self.required, given: self.given }
    }
}

type Keys = &'static [&'static str];

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Lenient<'_, D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: Keys,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let visitor = self.around((visitor, keys));
        self.inner.deserialize_struct(name, keys, visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Lenient<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<S::Value, D::Error> {
        let reader = self.around(reader);
        self.inner.deserialize(reader)
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Lenient<'_, (V, Keys)> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.0.expecting(f)
    }

    fn visit_map<A: MapAccess<'de>>(self, reader: A) -> Result<V::Value, A::Error> {
        let fields = self.around(Fields { reader, known: self.inner.1, rest: None, key: "" });
        self.inner.0.visit_map(fields)
    }
}

struct Fields<A> {
    reader: A,
    known: Keys,
    /// Once the reader has no more: the keys that may be missing.
    rest: Option<std::slice::Iter<'static, &'static str>>,
    key: &'static str,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Lenient<'_, Fields<A>> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let fields = &mut self.inner;
        fields.key = loop {
            if let Some(rest) = &mut fields.rest {
                let is_missing = |key: &&&str| {
                    self.required.get(key).is_some() && !self.given.borrow().contains(key)
                };
                let Some(key) = rest.find(is_missing) else { return Ok(None) };
                break key;
            }
            match fields.reader.next_key::<String>()? {
                None => fields.rest = Some(fields.known.iter()),
                Some(name) => match fields.known.iter().find(|key| **key == name) {
                    Some(key) => break *self.given.borrow_mut().push_mut(key),
                    None => drop(fields.reader.next_value::<IgnoredAny>()?),
                },
            }
        };
        seed.deserialize(fields.key.into_deserializer()).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        let required = &self.required[self.inner.key];
        if self.inner.rest.is_some() {
            seed.deserialize(required.clone()).map_err(Error::custom)
        } else if SECTIONS.contains(&self.inner.key) {
            self.inner.reader.next_value_seed(Lenient { inner: seed, required, given: self.given })
        } else {
            self.inner.reader.next_value_seed(seed)
        }
    }
}
