//! Imports `misamino.cfg`: the player's keys, as Windows' virtual-key codes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::config::{Action, Bindings, Button};
use crate::files::{MAX_DOCUMENT_BYTES, Problem, read_text};
use crate::platform::store;
use crate::words::t;

/// In the file's order, each with the code that MisaMino gives it when the file does not.
const ACTIONS: [(Action, u8); 8] = [
    (Action::Left, 0x25),
    (Action::Right, 0x27),
    (Action::SoftDrop, 0x28),
    (Action::TurnLeft, b'Z'),
    (Action::TurnRight, b'C'),
    (Action::Hold, b'V'),
    (Action::HardDrop, b' '),
    (Action::TurnHalf, b'X'),
];

/// Runs of keys with consecutive codes, each after its first code.
const RUNS: [(u8, &str); 13] = [
    (0x08, "Backspace Tab"),
    (0x0d, "Enter"),
    (0x10, "Shift Control Alt Pause CapsLock"),
    (0x1c, "Convert NonConvert"),
    (0x20, "Space PageUp PageDown End Home ArrowLeft ArrowUp ArrowRight ArrowDown"),
    (0x2d, "Insert Delete"),
    (0x5b, "SuperLeft SuperRight ContextMenu"),
    (0x6a, "NumpadMultiply NumpadAdd NumpadComma NumpadSubtract NumpadDecimal NumpadDivide"),
    (0x90, "NumLock ScrollLock"),
    (0xa0, "ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight"),
    (0xba, "Semicolon Equal Comma Minus Period Slash Backquote"),
    (0xdb, "BracketLeft Backslash BracketRight Quote"),
    (0xe2, "IntlBackslash"),
];

/// Windows ignores the letter case of names, so a copied folder may have any.
pub fn file_beside(ini: &Path) -> Option<PathBuf> {
    // The dot gives a bare name a folder.
    let beside = store::list(Path::new(".").join(ini).parent()?);
    let mut names = beside.iter().filter_map(|path| path.file_name());
    Some(ini.with_file_name(names.find(|name| name.eq_ignore_ascii_case("misamino.cfg"))?))
}

/// Gives `bindings` the keys of the file at `path`. Gamepad buttons and other actions stay.
pub fn import(
    path: &Path,
    labels: &BTreeMap<String, String>,
    bindings: &mut Bindings,
) -> Result<Vec<Problem>, Problem> {
    let text = read_text(path, MAX_DOCUMENT_BYTES)?;
    let uncommented = text.lines().filter_map(|line| line.split([';', '#', '/']).next());
    let words: Vec<&str> =
        uncommented.flat_map(str::split_whitespace).take(ACTIONS.len()).collect();
    if words.is_empty() {
        return Err(Problem::new(t!("problem-empty")).in_file(path));
    }
    let mut warnings = Vec::new();
    // Backwards, so that a key named twice goes to the first of its actions.
    for (place, (action, default)) in ACTIONS.into_iter().enumerate().rev() {
        let code = words.get(place).map_or(Some(default), |word| word.parse().ok());
        let mut keys = code.map(|code| buttons(code, labels)).unwrap_or_default();
        if keys.is_empty() {
            let (word, action) = (words[place], action.label().to_lowercase());
            let cause = format!("`{word}` is no known key code; {action} has MisaMino's usual key");
            warnings.insert(0, Problem::new(cause).in_file(path));
            keys = buttons(default, labels);
        }
        bindings.replace_keys(action, &keys);
    }
    Ok(warnings)
}

fn buttons(code: u8, labels: &BTreeMap<String, String>) -> Vec<Button> {
    let name = match code {
        // These codes follow the layout, while our names are places.
        b'A'..=b'Z' | b'0'..=b'9' => {
            let letter = char::from(code).to_string();
            let place = labels.iter().find(|(_, label)| **label == letter);
            place.and_then(|(name, _)| Button::named(name)).map_or(letter, |key| key.name().into())
        }
        0x60..=0x69 => format!("Numpad{}", code - 0x60),
        0x70..=0x7b => format!("F{}", code - 0x6f),
        _ => {
            let within = |&(first, names): &(u8, &'static str)| {
                names.split(' ').nth(code.checked_sub(first)?.into())
            };
            RUNS.iter().find_map(within).unwrap_or_default().to_owned()
        }
    };
    Button::all_named(&name)
}
