//! Imports the handling and keys of a TETR.IO `.ttc` export.

use serde_json::Value;

use super::{Action, Bindings, Button, Chord, KeyPreset, Settings};
use crate::files::Problem;
use crate::rules::Frames;
use crate::sim::{Handling, SoftDrop};

const INSTANT_SOFT_DROP: f64 = 41.0;
const ACTIONS: [(&str, Action); 9] = [
    ("moveLeft", Action::Left),
    ("moveRight", Action::Right),
    ("softDrop", Action::SoftDrop),
    ("hardDrop", Action::HardDrop),
    ("rotateCCW", Action::TurnLeft),
    ("rotateCW", Action::TurnRight),
    ("rotate180", Action::TurnHalf),
    ("hold", Action::Hold),
    ("retry", Action::Restart),
];

pub fn import(
    text: &str,
    base: &Settings,
    warnings: &mut Vec<Problem>,
) -> Result<Settings, Problem> {
    let file: Value = serde_json::from_str(text)
        .map_err(|error| Problem::at(error.line(), format!("not valid JSON: {error}")))?;
    if !file["handling"].is_object() && !file["controls"].is_object() {
        return Err(Problem::new("the file has neither TETR.IO's `handling` nor its `controls`"));
    }
    let source = Source { text, file: &file };
    let mut settings = base.clone();
    if file["handling"].is_object() {
        settings.first_player.handling = source.handling()?;
    }
    if file["controls"].is_object() {
        settings.first_player.keys = source.keys(warnings);
    }
    Ok(settings)
}

struct Source<'a> {
    text: &'a str,
    file: &'a Value,
}

impl Source<'_> {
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
            ..stock
        })
    }

    fn keys(&self, warnings: &mut Vec<Problem>) -> Bindings {
        let controls = &self.file["controls"];
        let mut bindings = Bindings::preset(KeyPreset::Guideline);
        match controls["style"].as_str().unwrap_or("custom").trim().to_lowercase().as_str() {
            "custom" => {}
            "guideline" => return bindings,
            "wasd" => return Bindings::preset(KeyPreset::Wasd),
            other => {
                warnings.push(self.problem(
                    "style",
                    format!("unknown key preset `{other}`; the guideline keys are in use"),
                ));
                return bindings;
            }
        }
        for (key, action) in ACTIONS {
            let Some(names) = controls["custom"][key].as_array() else { continue };
            let mut chords: Vec<Chord> =
                bindings.of(action).iter().copied().filter(|chord| chord.button.is_pad()).collect();
            for name in names.iter().take(16).rev() {
                match name.as_str().and_then(|name| Button::named(name.trim())) {
                    Some(button) => chords.insert(0, Chord { control: false, button }),
                    None => {
                        warnings.push(self.problem(key, format!("unknown key {name} is ignored")))
                    }
                }
            }
            bindings.assign(action, chords);
        }
        bindings
    }
}
