//! Which buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Button, Chord};
use crate::sim::Key;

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
        (Self::Pause, "Pause", "Escape Pause PadStart"),
        (Self::Restart, "Restart", "F2 R PadSelect"),
        (Self::AddGarbage, "Add a garbage line", "F3"),
        (Self::Undo, "Undo", "Ctrl+Z Backspace"),
        (Self::Redo, "Redo", "Ctrl+Y"),
        (Self::Hint, "Hint", "H"),
        (Self::Panel, "Side panel", "Tab"),
        (Self::Grid, "Grid", "F4"),
        (Self::VolumeDown, "Volume down", "F5"),
        (Self::VolumeUp, "Volume up", "F6"),
        (Self::Overlay, "Timing overlay", "F10"),
        (Self::Fullscreen, "Fullscreen", "F11"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        let steering = Self::STEERING.into_iter().map(|(action, _)| action);
        steering.chain(Self::COMMON.into_iter().map(|(action, ..)| action))
    }

    /// The key of the match that this action is, if it steers a piece.
    pub fn key(self) -> Option<Key> {
        Self::STEERING.iter().find(|(action, _)| *action == self).map(|&(_, key)| key)
    }

    pub fn label(self) -> &'static str {
        let common = Self::COMMON.iter().find(|(action, ..)| *action == self);
        self.key().map(Key::label).or(common.map(|&(_, label, _)| label)).unwrap_or_default()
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// The one action that a press fires, given the Ctrl key that is down, if one is. A Ctrl key
    /// with an action of its own has fired that already, so it makes no shortcut.
    pub fn resolve(&self, button: Button, control: Option<Button>) -> Option<Action> {
        let bound = |control, button| self.actions_of(Chord { control, button }).next();
        let shortcut = control
            .filter(|&control| bound(false, control).is_none())
            .and_then(|_| bound(true, button));
        shortcut.or_else(|| bound(false, button))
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
