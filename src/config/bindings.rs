//! Which buttons do what. Keys are named by their place on the keyboard, as on the web
//! (`KeyZ`, `ArrowLeft`), so a binding stays under the same finger in every layout.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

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
    /// Each with its label. Those that steer a piece come first, in the order of `Key::ALL`.
    const TABLE: [(Self, &str); 21] = [
        (Self::Left, ""),
        (Self::Right, ""),
        (Self::SoftDrop, ""),
        (Self::HardDrop, ""),
        (Self::TurnRight, ""),
        (Self::TurnLeft, ""),
        (Self::TurnHalf, ""),
        (Self::Hold, ""),
        (Self::FloorDrop, ""),
        (Self::Pause, "Pause"),
        (Self::Restart, "Restart"),
        (Self::AddGarbage, "Add a garbage line"),
        (Self::Undo, "Undo"),
        (Self::Redo, "Redo"),
        (Self::Hint, "Hint"),
        (Self::Panel, "Side panel"),
        (Self::Grid, "Grid"),
        (Self::VolumeDown, "Volume down"),
        (Self::VolumeUp, "Volume up"),
        (Self::Overlay, "Timing overlay"),
        (Self::Fullscreen, "Fullscreen"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::TABLE.into_iter().map(|(action, _)| action)
    }

    /// The key of the match that this action is, if it steers a piece.
    pub fn key(self) -> Option<Key> {
        Key::ALL.get(self as usize).copied()
    }

    pub fn label(self) -> &'static str {
        self.key().map_or(Self::TABLE[self as usize].1, Key::label)
    }
}

const NAMES: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace \
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft SuperRight CapsLock \
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS \
    KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 \
    Digit8 Digit9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Backquote Minus Equal BracketLeft \
    BracketRight Backslash Semicolon Quote Comma Period Slash IntlBackslash IntlRo IntlYen Convert \
    NonConvert KanaMode Insert Delete Home End PageUp PageDown Pause ScrollLock ContextMenu NumLock \
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd \
    NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter PadSouth PadEast PadNorth \
    PadWest PadLeftTrigger PadLeftTrigger2 PadRightTrigger PadRightTrigger2 PadSelect PadStart \
    PadLeftThumb PadRightThumb PadDPadUp PadDPadDown PadDPadLeft PadDPadRight PadStickUp \
    PadStickDown PadStickLeft PadStickRight";

/// A key of the keyboard or a button of a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Button(&'static str);

impl Button {
    /// Letter case does not matter, and `Z` is read as `KeyZ`.
    pub fn named(name: &str) -> Option<Self> {
        let is = |known: &&str| {
            let short = known.strip_prefix("Key").or_else(|| known.strip_prefix("Digit"));
            known.eq_ignore_ascii_case(name)
                || short.is_some_and(|short| short.eq_ignore_ascii_case(name))
        };
        NAMES.split_ascii_whitespace().find(is).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn is_pad(self) -> bool {
        self.0.starts_with("Pad")
    }

    pub fn is_control(self) -> bool {
        self.0.starts_with("Control")
    }
}

/// A button, alone or with Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Chord {
    pub control: bool,
    pub button: Button,
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let with_control =
            text.split_once('+').filter(|(first, _)| first.trim().eq_ignore_ascii_case("ctrl"));
        let name = with_control.map_or(text, |(_, name)| name).trim();
        let button = Button::named(name).ok_or_else(|| {
            format!("`{name}` is no key; keys have names such as KeyZ, ArrowLeft and PadSouth")
        })?;
        Ok(Self { control: with_control.is_some(), button })
    }
}

impl TryFrom<String> for Chord {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Chord> for String {
    fn from(chord: Chord) -> Self {
        chord.to_string()
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.control { "Ctrl+" } else { "" }, self.button.0)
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
        let others = [
            "",
            "Escape Pause PadStart",
            "F2 R PadSelect",
            "F3",
            "Ctrl+Z Backspace",
            "Ctrl+Y",
            "H",
            "Tab",
            "F4",
            "F5",
            "F6",
            "F10",
            "F11",
        ];
        let shared =
            others.into_iter().filter(|_| preset != KeyPreset::SecondPlayer).map(str::to_owned);
        let names =
            steering.iter().zip(pad).map(|(keys, pad)| format!("{keys} {pad}")).chain(shared);
        let chords = |names: String| {
            names
                .split_whitespace()
                .map(|name| name.parse().expect("presets name real keys"))
                .collect()
        };
        Self(Action::all().zip(names.map(chords)).collect())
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
