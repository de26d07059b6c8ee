//! Which buttons do what.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Button, Chord};
use crate::sim::Key;
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnRight,
    TurnLeft,
    TurnHalf,
    Hold,
    FloorDrop,
    Pause,
    Restart,
    AddGarbage,
    Undo,
    Redo,
    Hint,
    Panel,
    Grid,
    VolumeDown,
    VolumeUp,
    Overlay,
    Fullscreen,
}

impl Action {
    /// The actions that steer a piece.
    const STEERING: [(Self, Key); Key::ALL.len()] = [
        (Self::Left, Key::Left),
        (Self::Right, Key::Right),
        (Self::SoftDrop, Key::SoftDrop),
        (Self::HardDrop, Key::HardDrop),
        (Self::TurnRight, Key::TurnRight),
        (Self::TurnLeft, Key::TurnLeft),
        (Self::TurnHalf, Key::TurnHalf),
        (Self::Hold, Key::Hold),
        (Self::FloorDrop, Key::FloorDrop),
    ];

    /// The rest, each with its label and the buttons that every preset gives it.
    const COMMON: [(Self, &str, &str); 12] = [
        (Self::Pause, "action-pause", "Escape Pause PadStart"),
        (Self::Restart, "action-restart", "F2 R PadSelect"),
        (Self::AddGarbage, "action-add-garbage", "F3"),
        (Self::Undo, "action-undo", "Ctrl+Z Backspace"),
        (Self::Redo, "action-redo", "Ctrl+Y"),
        (Self::Hint, "action-hint", "H"),
        (Self::Panel, "action-panel", "Tab"),
        (Self::Grid, "action-grid", "F4"),
        (Self::VolumeDown, "action-volume-down", "F5"),
        (Self::VolumeUp, "action-volume-up", "F6"),
        (Self::Overlay, "action-overlay", "F10"),
        (Self::Fullscreen, "action-fullscreen", "F11"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        let steering = Self::STEERING.into_iter().map(|(action, _)| action);
        steering.chain(Self::COMMON.into_iter().map(|(action, ..)| action))
    }

    /// The key of the match that this action is, if it steers a piece.
    pub fn key(self) -> Option<Key> {
        Self::STEERING.iter().find(|(action, _)| *action == self).map(|&(_, key)| key)
    }

    /// Whether it does anything only in a practice match.
    pub fn is_for_practice(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Hint | Self::AddGarbage)
    }

    pub fn label(self) -> &'static str {
        let common = Self::COMMON.iter().find(|(action, ..)| *action == self);
        self.key().map(Key::label).or(common.map(|&(_, label, _)| t!(label))).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPreset {
    Guideline,
    Wasd,
    MisaMino,
    /// Out of the way of `Guideline`, for a second person on one keyboard.
    SecondPlayer,
}

/// One person's buttons: any number for each action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Bindings(pub BTreeMap<Action, Vec<Chord>>);

impl Bindings {
    pub fn preset(preset: KeyPreset) -> Self {
        // Left, right, soft drop, hard drop, turn right, turn left, half turn, hold.
        let steering = match preset {
            KeyPreset::Guideline => [
                "ArrowLeft",
                "ArrowRight",
                "ArrowDown",
                "Space",
                "ArrowUp X",
                "Z",
                "A",
                "C ShiftLeft",
            ],
            KeyPreset::Wasd => {
                ["A", "D", "W", "S", "ArrowRight", "ArrowLeft", "ArrowUp", "ShiftLeft"]
            }
            KeyPreset::MisaMino => {
                ["ArrowLeft", "ArrowRight", "ArrowDown", "Space", "C ArrowUp", "Z", "X", "V"]
            }
            KeyPreset::SecondPlayer => [
                "J Numpad4",
                "L Numpad6",
                "K Numpad5",
                "I Numpad8",
                "O Numpad9",
                "U Numpad7",
                "P",
                "M Numpad0",
            ],
        };
        let pad = [
            "PadDPadLeft PadStickLeft",
            "PadDPadRight PadStickRight",
            "PadDPadDown PadStickDown",
            "PadDPadUp",
            "PadEast",
            "PadSouth",
            "PadNorth",
            "PadLeftTrigger PadRightTrigger",
        ];
        let steering =
            Action::all().zip(steering.iter().zip(pad).map(|(keys, pad)| format!("{keys} {pad}")));
        let common = Action::COMMON
            .into_iter()
            .filter(|_| preset != KeyPreset::SecondPlayer)
            .map(|(action, _, names)| (action, names.to_owned()));
        let chords = |names: String| {
            names
                .split_whitespace()
                .map(|name| name.parse().expect("presets name real keys"))
                .collect()
        };
        Self(steering.chain(common).map(|(action, names)| (action, chords(names))).collect())
    }

    pub fn of(&self, action: Action) -> &[Chord] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// Every action that `chord` is bound to. Only the first of them fires.
    pub fn actions_of(&self, chord: Chord) -> impl Iterator<Item = Action> + '_ {
        self.0.iter().filter(move |(_, chords)| chords.contains(&chord)).map(|(&action, _)| action)
    }

    /// Each binding that never fires, with the action that takes its button.
    pub(super) fn dead(&self) -> impl Iterator<Item = (Action, Chord, Action)> + '_ {
        let first = |(action, chord)| Some((action, chord, self.actions_of(chord).next()?));
        self.all().filter_map(first).filter(|(action, _, first)| action != first)
    }

    /// The Ctrl keys that act by themselves, and so also whenever a shortcut is begun.
    pub fn busy_control_keys(&self) -> impl Iterator<Item = (Action, Chord)> + '_ {
        self.all().filter(|(_, chord)| chord.button.is_control())
    }

    pub fn shortcuts(&self) -> impl Iterator<Item = (Action, Chord)> + '_ {
        self.all().filter(|(_, chord)| chord.control)
    }

    fn all(&self) -> impl Iterator<Item = (Action, Chord)> + '_ {
        self.0.iter().flat_map(|(&action, chords)| chords.iter().map(move |&chord| (action, chord)))
    }

    /// Gives each action that is not listed those of its `defaults` that are still free.
    #[must_use]
    pub fn completed_by(mut self, defaults: Self) -> Self {
        for (action, mut chords) in defaults.0 {
            chords.retain(|&chord| self.actions_of(chord).next().is_none());
            self.0.entry(action).or_insert(chords);
        }
        self
    }

    /// Makes `buttons` the action's keys. Its gamepad buttons go only if `buttons` has some.
    pub(super) fn replace_keys(&mut self, action: Action, buttons: &[Button]) {
        let has_pad = buttons.iter().any(|button| button.is_pad());
        let kept = self.of(action).iter().filter(|chord| chord.button.is_pad() && !has_pad);
        let mut chords = Vec::new();
        for chord in buttons.iter().map(|&button| button.into()).chain(kept.copied()) {
            if !chords.contains(&chord) {
                chords.push(chord);
            }
        }
        self.assign(action, chords);
    }

    /// Binds `chords` to `action` alone, taking them from any other.
    pub fn assign(&mut self, action: Action, chords: Vec<Chord>) {
        self.0.values_mut().for_each(|bound| bound.retain(|chord| !chords.contains(chord)));
        self.0.insert(action, chords);
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self::preset(KeyPreset::Guideline)
    }
}

/// An unknown action is skipped, as an unknown field of a struct is.
impl<'de> Deserialize<'de> for Bindings {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_map(Self(BTreeMap::new()))
    }
}

impl<'de> Visitor<'de> for Bindings {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("keys such as { Hold: [\"KeyC\"] }")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier)]
        enum Identifier {
            Any(String),
        }
        while let Some(Identifier::Any(name)) = entries.next_key()? {
            match Action::deserialize(StrDeserializer::<A::Error>::new(&name)) {
                Ok(action) => drop(self.0.insert(action, entries.next_value()?)),
                Err(_) => entries.next_value().map(|IgnoredAny| ())?,
            }
        }
        Ok(self)
    }
}
