//! Imports the handling and keys of a TETR.IO `.ttc` export.

use serde::de::IgnoredAny;
use serde_json::{Error, Value};

use super::{Action, Bindings, Button, Settings};
use crate::files::{Problem, too_deep};
use crate::rules::Frames;
use crate::sim::{Buffering, Handling, SoftDrop};
use crate::words::t;

const INSTANT_SOFT_DROP: f64 = 41.0;
/// As deep as `serde_json` reads.
const MAX_NESTING: usize = 127;
const MAX_KEYS_OF_ACTION: usize = 16;

/// TETR.IO's name for each action, and its keys under the presets `guideline` and `wasd`.
const ACTIONS: [(&str, Action, [&str; 2]); 9] = [
    ("moveLeft", Action::Left, ["ArrowLeft Numpad4", "A Numpad4"]),
    ("moveRight", Action::Right, ["ArrowRight Numpad6", "D Numpad6"]),
    ("softDrop", Action::SoftDrop, ["ArrowDown Numpad2", "W Numpad8"]),
    ("hardDrop", Action::HardDrop, ["Space Numpad8", "S Numpad5"]),
    ("rotateCCW", Action::TurnLeft, ["Z Control Numpad3 Numpad7", "ArrowLeft Numpad7"]),
    ("rotateCW", Action::TurnRight, ["ArrowUp X Numpad1 Numpad5 Numpad9", "ArrowRight Numpad9"]),
    ("rotate180", Action::TurnHalf, ["A", "ArrowUp Numpad2"]),
    ("hold", Action::Hold, ["C Shift Numpad0", "Shift NumpadEnter"]),
    ("retry", Action::Restart, ["F2 R", "F2 R"]),
];

/// A browser's standard gamepad, by number.
const PAD_BUTTONS: &str = "South East West North LeftTrigger RightTrigger LeftTrigger2 \
    RightTrigger2 Select Start LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight";
/// The negative and the positive end of each of its axes.
const PAD_AXES: [[&str; 2]; 4] = [
    ["StickLeft", "StickRight"],
    ["StickUp", "StickDown"],
    ["RightStickLeft", "RightStickRight"],
    ["RightStickUp", "RightStickDown"],
];

pub fn import(
    text: &str,
    base: &Settings,
    warnings: &mut Vec<Problem>,
) -> Result<Settings, Problem> {
    let file: Value = serde_json::from_str(text).map_err(|error| {
        let cause = if is_too_deep(text, &error) {
            too_deep(MAX_NESTING)
        } else {
            format!("not valid JSON: {error}")
        };
        Problem::at(error.line(), cause)
    })?;
    if !file["handling"].is_object() && !file["controls"].is_object() {
        return Err(Problem::new(t!("problem-no-ttc")));
    }
    let source = TtcFile { text, file: &file };
    let mut settings = base.clone();
    if file["handling"].is_object() {
        settings.first_player.handling = source.handling()?;
    }
    if file["controls"].is_object() {
        source.bind(&mut settings.first_player.keys, warnings);
    }
    Ok(settings)
}

/// The library's errors have no kind for this. But it skips values to any depth, so a bracket that
/// stops reading and does not stop skipping is one too many.
fn is_too_deep(text: &str, error: &Error) -> bool {
    let place = |error: &Error| (error.line().saturating_sub(1), error.column().saturating_sub(1));
    let (line, column) = place(error);
    let sign = text.lines().nth(line).and_then(|line| line.as_bytes().get(column));
    let skipping = serde_json::from_str::<IgnoredAny>(text).err();
    matches!(sign, Some(b'[' | b'{')) && skipping.as_ref().map(place) != Some((line, column))
}

struct TtcFile<'a> {
    text: &'a str,
    file: &'a Value,
}

impl TtcFile<'_> {
    fn problem(&self, key: &str, cause: impl std::fmt::Display) -> Problem {
        let line = self.text.lines().position(|line| line.contains(&format!("\"{key}\"")));
        Problem { line: line.map(|index| index + 1), ..Problem::new(format!("`{key}`: {cause}")) }
    }

    /// TETR.IO writes a value that was typed in as a string.
    fn number(&self, key: &str) -> Result<Option<f64>, Problem> {
        let value = &self.file["handling"][key];
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        if number.is_none() && !value.is_null() {
            return Err(self.problem(key, format!("{value} is not a number")));
        }
        Ok(number)
    }

    fn frames(&self, key: &str, default: Frames) -> Result<Frames, Problem> {
        self.number(key)?.map_or(Ok(default), |frames| {
            Frames::try_from(frames).map_err(|cause| self.problem(key, cause))
        })
    }

    fn switch(&self, key: &str, default: bool) -> Result<bool, Problem> {
        let value = &self.file["handling"][key];
        let switch = value.as_bool().or_else(|| {
            value.as_str().map_or_else(|| value.to_string(), str::to_lowercase).trim().parse().ok()
        });
        let switch = switch
            .or_else(|| value.as_u64().filter(|&number| number < 2).map(|number| number == 1));
        switch
            .or(value.is_null().then_some(default))
            .ok_or_else(|| self.problem(key, format!("{value} is neither true nor false")))
    }

    fn buffering(&self, key: &str, default: Buffering) -> Result<Buffering, Problem> {
        let value = &self.file["handling"][key];
        match value.as_str().map(|mode| mode.trim().to_lowercase()).as_deref() {
            Some("off") => Ok(Buffering::Off),
            Some("hold") => Ok(Buffering::Hold),
            Some("tap") => Ok(Buffering::Tap),
            _ if value.is_null() => Ok(default),
            _ => Err(self.problem(key, format!("{value} is none of off, hold and tap"))),
        }
    }

    fn handling(&self) -> Result<Handling, Problem> {
        let stock = Handling::TETRIO;
        let soft_drop = match self.number("sdf")? {
            None => stock.soft_drop,
            Some(INSTANT_SOFT_DROP) => SoftDrop::Instant,
            Some(factor @ 1.0..INSTANT_SOFT_DROP) => SoftDrop::Times(factor as u8),
            Some(factor) => {
                return Err(self.problem(
                    "sdf",
                    format!("{factor} is outside the range 1 to {INSTANT_SOFT_DROP}"),
                ));
            }
        };
        Ok(Handling {
            das: self.frames("das", stock.das)?,
            arr: self.frames("arr", stock.arr)?,
            das_cut: self.frames("dcd", stock.das_cut)?,
            cancel_charge: self.switch("cancel", stock.cancel_charge)?,
            drop_guard: if self.switch("safelock", true)? {
                stock.drop_guard
            } else {
                Frames::ZERO
            },
            soft_drop,
            soft_drop_first: self.switch("may20g", stock.soft_drop_first)?,
            initial_rotation: self.buffering("irs", stock.initial_rotation)?,
            initial_hold: self.buffering("ihs", stock.initial_hold)?,
            ..stock
        })
    }

    /// Actions that TETR.IO does not have keep whichever of their keys it leaves free.
    fn bind(&self, bindings: &mut Bindings, warnings: &mut Vec<Problem>) {
        let controls = &self.file["controls"];
        let style = controls["style"].as_str().unwrap_or("custom").trim().to_lowercase();
        if !["custom", "guideline", "wasd"].contains(&style.as_str()) {
            let cause = t!("problem-ttc-preset", name = style);
            warnings.push(self.problem("style", cause));
        }
        for (_, action, presets) in ACTIONS {
            let names = presets[usize::from(style == "wasd")].split(' ');
            bindings.replace_keys(action, &names.flat_map(buttons).collect::<Vec<_>>());
        }
        for (key, action, _) in ACTIONS.into_iter().filter(|_| style == "custom") {
            let slots = match &controls["custom"][key] {
                Value::Null => continue,
                Value::Array(slots) => slots.as_slice(),
                one => std::slice::from_ref(one),
            };
            let is_empty =
                |slot: &Value| slot.is_null() || slot.as_str().map(str::trim) == Some("");
            let mut keys = Vec::new();
            for slot in slots.iter().filter(|slot| !is_empty(slot)).take(MAX_KEYS_OF_ACTION) {
                let named = slot.as_str().map(buttons).unwrap_or_default();
                if named.is_empty() {
                    warnings.push(self.problem(key, t!("problem-ttc-key", key = slot)));
                }
                keys.extend(named);
            }
            bindings.replace_keys(action, &keys);
        }
    }
}

/// The buttons that one of TETR.IO's names stands for; none if it is unknown.
fn buttons(name: &str) -> Vec<Button> {
    let name = name.trim().to_uppercase();
    let on_pad = match name.split('_').collect::<Vec<_>>()[..] {
        ["BUTTON", number] => number.parse().ok().and_then(|at| PAD_BUTTONS.split(' ').nth(at)),
        ["AXIS", number, end @ ("NEG" | "POS")] => {
            let ends = number.parse().ok().and_then(|axis: usize| PAD_AXES.get(axis));
            ends.map(|ends| ends[usize::from(end == "POS")])
        }
        _ => None,
    };
    Button::all_named(&match name.as_str() {
        "LEFT" | "RIGHT" | "UP" | "DOWN" => format!("Arrow{name}"),
        _ => on_pad.map_or_else(|| name.replace("META", "Super"), |name| format!("Pad{name}")),
    })
}
