//! Keys and gamepad buttons. Keys are named by their place on the keyboard, as on the web
//! (`KeyZ`, `ArrowLeft`), so a binding stays under the same finger in every layout. A shortcut
//! is remembered by its letter instead, so there `KeyZ` is whichever key types a Z.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::files::printable;
use crate::platform::is_mac;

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
    PadStickDown PadStickLeft PadStickRight PadRightStickUp PadRightStickDown PadRightStickLeft \
    PadRightStickRight";

/// The signs that layouts put where QWERTY has a letter, and the keys that have them there.
const SIGNS: [(&str, &str); 5] =
    [(",", "Comma"), (".", "Period"), (";", "Semicolon"), ("'", "Quote"), ("/", "Slash")];

/// Replacements, in order, that turn a gamepad button's name into its label.
const PAD_WORDS: [(&str, &str); 10] = [
    ("PadDPad", "D-pad "),
    ("PadStick", "Stick "),
    ("PadRightStick", "Right stick "),
    ("LeftTrigger2", "LT"),
    ("RightTrigger2", "RT"),
    ("LeftTrigger", "LB"),
    ("RightTrigger", "RB"),
    ("LeftThumb", "L3"),
    ("RightThumb", "R3"),
    ("Pad", "Pad "),
];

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

    /// As `named`, but a modifier named without its side is both keys.
    pub(super) fn all_named(name: &str) -> Vec<Self> {
        let is_modifier =
            ["Shift", "Control", "Alt", "Super"].iter().any(|bare| bare.eq_ignore_ascii_case(name));
        let sides: &[&str] = if is_modifier { &["Left", "Right"] } else { &[""] };
        sides.iter().filter_map(|side| Self::named(&format!("{name}{side}"))).collect()
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn is_pad(self) -> bool {
        self.0.starts_with("Pad")
    }

    /// On macOS, Command serves as Ctrl too.
    pub fn is_control(self) -> bool {
        self.0.starts_with("Control") || (self.0.starts_with("Super") && is_mac())
    }
}

/// A button, alone or with Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Chord {
    pub control: bool,
    pub button: Button,
}

impl From<Button> for Chord {
    fn from(button: Button) -> Self {
        Self { control: false, button }
    }
}

impl Chord {
    /// Ctrl with the key at `place`, given the labels that were `learnt` from the layout. In a
    /// script without Latin letters, shortcuts go by place.
    pub fn shortcut(place: Button, learnt: &BTreeMap<String, String>) -> Self {
        let typed = learnt.get(place.name()).and_then(|label| {
            let sign = SIGNS.iter().find(|(sign, _)| sign == label);
            Button::named(sign.map_or(label, |(_, name)| name))
        });
        Self { control: true, button: typed.unwrap_or(place) }
    }

    /// As a keyboard shows it, given the labels that were `learnt` from its layout.
    pub fn label(self, learnt: &BTreeMap<String, String>) -> String {
        let name = self.button.name();
        let plain = match name {
            "ArrowLeft" => "←",
            "ArrowRight" => "→",
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            "Escape" => "Esc",
            "ShiftLeft" => "Shift",
            "ControlLeft" => "Ctrl",
            _ => name.trim_start_matches("Key").trim_start_matches("Digit"),
        };
        let plain =
            PAD_WORDS.iter().fold(plain.to_owned(), |label, (from, to)| label.replace(from, to));
        if self.control {
            return format!("Ctrl+{plain}");
        }
        learnt.get(name).map_or(plain, |learnt| printable(learnt, 12))
    }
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
