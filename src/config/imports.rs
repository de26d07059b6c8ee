//! Opening settings in any of the formats that Sparmino reads.

use std::path::Path;

use super::{Settings, misamino, ttc};
use crate::files::{
    Document, MAX_DOCUMENT_BYTES, MAX_WARNINGS, Problem, exists, read_text, top_level_keys,
};
use crate::replay::{MAX_BYTES, Replay};
use crate::rules::Ruleset;
use crate::saved::Loaded;
use crate::words::t;

/// What a file holds. It is told from the text, because files get renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// One of ours, an exported set, or a `.ttrm` or `.ttr`.
    Replay,
    Ruleset,
    Weights,
    Opener,
    /// Or anything else, which `import` then refuses.
    Settings,
}

impl FileKind {
    pub fn of(path: &Path) -> Result<Self, Problem> {
        if crate::tetrio::has_rounds(path) {
            return Ok(Self::Replay);
        }
        let text = read_text(path, MAX_BYTES)?;
        if Replay::looks_like(&text) {
            return Ok(Self::Replay);
        }
        let keys = if text.len() as u64 > MAX_DOCUMENT_BYTES {
            Vec::new()
        } else {
            top_level_keys(&text).unwrap_or_default()
        };
        let has = |wanted: &[&str]| keys.iter().any(|key| wanted.contains(&key.as_str()));
        Ok(if has(&["attack", "kicks", "garbage"]) {
            Self::Ruleset
        } else if has(&["fumens"]) {
            Self::Opener
        } else if has(&["name", "weights"]) && !has(Settings::SECTIONS) {
            Self::Weights
        } else {
            Self::Settings
        })
    }
}

impl Settings {
    /// Takes on a file's settings, and gives its warnings. The limit on replays stays, since
    /// somebody else's would delete this user's matches, and so do the labels of this keyboard
    /// and the user's name.
    pub fn adopt(&mut self, path: &Path) -> Result<Vec<Problem>, Problem> {
        let Loaded { value, warnings } = import(path, self)?;
        let personal = [
            "replay_limit_mb",
            "key_labels",
            "tetrio_name",
            "tetrio_aliases",
            "player_name",
            "server",
        ];
        *self = value.with_sections(self, |section| personal.contains(&section));
        Ok(warnings)
    }
}

/// Reads Sparmino's settings, a `misamino.ini` or a TETR.IO `.ttc`. The sections of which the file
/// says nothing come from `base`.
pub fn import(path: &Path, base: &Settings) -> Result<Loaded<Settings>, Problem> {
    let loaded = import_from(&read_text(path, MAX_DOCUMENT_BYTES)?, Some(path), base);
    Ok(loaded.map_err(|problem| problem.in_file(path))?.in_file(path))
}

pub fn import_text(text: &str, base: &Settings) -> Result<Loaded<Settings>, Problem> {
    import_from(text, None, base)
}

fn import_from(
    text: &str,
    path: Option<&Path>,
    base: &Settings,
) -> Result<Loaded<Settings>, Problem> {
    let mut warnings = Vec::new();
    let mut lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let first = lines.clone().next().ok_or_else(|| Problem::new(t!("problem-empty")))?;
    let value = if first.starts_with('{') {
        ttc::import(text, base, &mut warnings)?
    } else if ["(", "Settings", "#![", "/*"].iter().any(|start| first.starts_with(start)) {
        own_settings(text, base, &mut warnings)?
    } else if lines.any(|line| line.starts_with(['[', '［'])) {
        misamino::import(text, path, base, &mut warnings)?
    } else {
        return Err(Problem::new(t!("problem-no-settings")));
    };
    Ok(Loaded { value, warnings })
}

fn own_settings(
    text: &str,
    base: &Settings,
    warnings: &mut Vec<Problem>,
) -> Result<Settings, Problem> {
    // Syntax first: a file of any kind whose keys cannot be read ends up here.
    let (keys, read) = (top_level_keys(text)?, Settings::from_ron_noting(text, warnings)?);
    let is_given = |section: &str| keys.iter().any(|key| key == section);
    if !warnings.is_empty() && !Settings::SECTIONS.iter().copied().any(is_given) {
        return Err(Problem::new(t!("problem-no-settings-keys")));
    }
    for (controls, section) in read.controls().iter().zip(["first_player", "second_player"]) {
        warnings.extend(controls.keys.dead().take(MAX_WARNINGS).map(|(dead, chord, first)| {
            Problem::new(format!(
                "`{section}` binds {chord} twice: it is {first:?}, and not {dead:?}"
            ))
        }));
    }
    Ok(base.with_sections(&read, is_given))
}

/// A preset by its name, or else a ruleset file.
pub fn ruleset_named(name: &str) -> Result<Ruleset, Problem> {
    match Ruleset::preset(name) {
        Some(preset) => Ok(preset),
        None if exists(Path::new(name)) => Ruleset::load(Path::new(name)),
        None => {
            let presets: Vec<&str> =
                Ruleset::presets().iter().map(|preset| preset.name.as_str()).collect();
            Err(Problem::new(format!(
                "`{name}` is neither a ruleset file nor one of {}",
                presets.join(", ")
            )))
        }
    }
}
