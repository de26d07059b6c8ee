//! Opening settings in any of the formats that Sparmino reads.

use std::path::Path;

use super::{Settings, misamino, ttc};
use crate::files::{Document, MAX_DOCUMENT_BYTES, Problem, create_unique, read_text};
use crate::rules::Ruleset;

/// What was read, and what the user should hear about it.
#[derive(Clone, Debug, Default)]
pub struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<Problem>,
}

/// Reads Sparmino's settings, a `misamino.ini` or a TETR.IO `.ttc`. The last two say nothing of
/// some settings, which then come from `base`.
pub fn import(path: &Path, base: &Settings) -> Result<Loaded<Settings>, Problem> {
    let mut loaded = import_text(&read_text(path, MAX_DOCUMENT_BYTES)?, base)
        .map_err(|problem| problem.in_file(path))?;
    loaded.warnings.iter_mut().for_each(|warning| warning.file = Some(path.to_owned()));
    Ok(loaded)
}

/// The format is told from the text, because files get renamed.
pub fn import_text(text: &str, base: &Settings) -> Result<Loaded<Settings>, Problem> {
    let mut warnings = Vec::new();
    let mut lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let first = lines.clone().next().ok_or_else(|| Problem::new("the file is empty"))?;
    let value = if first.starts_with('{') {
        ttc::import(text, base, &mut warnings)?
    } else if ["(", "Settings", "#![", "/*"].iter().any(|start| first.starts_with(start)) {
        Settings::from_ron_noting(text, &mut warnings)?
    } else if lines.any(|line| line.starts_with(['[', '［'])) {
        misamino::import(text, base, &mut warnings)?
    } else {
        return Err(Problem::new(
            "this is neither Sparmino's settings, a misamino.ini nor a TETR.IO .ttc file",
        ));
    };
    Ok(Loaded { value, warnings })
}

/// Reads one of the user's own files. A missing one gives the defaults. So does a damaged one,
/// which is first moved aside so that saving cannot overwrite it; `Err` if that fails too.
pub fn load_or_set_aside<T: Document + Default>(path: &Path) -> Result<Loaded<T>, Problem> {
    if !path.exists() {
        return Ok(Loaded::default());
    }
    let mut warnings = Vec::new();
    let read = read_text(path, MAX_DOCUMENT_BYTES)
        .and_then(|text| T::from_ron_noting(&text, &mut warnings));
    let value = read.or_else(|problem| {
        let stem = format!("{}-damaged", path.file_stem().unwrap_or_default().to_string_lossy());
        let set_aside =
            create_unique(path.parent().unwrap_or(path), &stem).ok().map(|(_, aside)| aside);
        let aside = set_aside.filter(|aside| std::fs::rename(path, aside).is_ok());
        let aside = aside.ok_or_else(|| problem.clone().in_file(path))?;
        let cause = format!(
            "{}; the file is kept as {}, and defaults are in use",
            problem.cause,
            aside.display()
        );
        warnings = vec![Problem { cause, ..problem }];
        Ok(T::default())
    })?;
    Ok(Loaded {
        value,
        warnings: warnings.into_iter().map(|warning| warning.in_file(path)).collect(),
    })
}

/// A preset by its name, or else a ruleset file.
pub fn ruleset_named(name: &str) -> Result<Ruleset, Problem> {
    match Ruleset::preset(name) {
        Some(preset) => Ok(preset),
        None if Path::new(name).exists() => Ruleset::load(Path::new(name)),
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
