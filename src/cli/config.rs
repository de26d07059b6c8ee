//! `sparmino config`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::output::{Outcome, say, say_json, warn};
use crate::config::{Folders, Loaded, Settings, import};
use crate::files::{Document, Problem};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the settings that a file gives
    Show(Options),
    /// Report a file's errors and warnings
    Check(Options),
}

#[derive(clap::Args)]
pub struct Options {
    /// Sparmino's RON, a misamino.ini or a .ttc [default: your own settings]
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// `base` with `file` imported over it, if one is named.
pub fn imported(file: Option<&Path>, base: Settings) -> Result<Settings, Problem> {
    let Some(file) = file else { return Ok(base) };
    let loaded = import(file, &base)?;
    loaded.warnings.iter().for_each(warn);
    Ok(loaded.value)
}

pub fn run(command: &Command) -> Outcome {
    let (Command::Show(options) | Command::Check(options)) = command;
    let path = options
        .file
        .clone()
        .map_or_else(|| Folders::find().map(|folders| folders.settings()), Ok)?;
    let unsaved = options.file.is_none() && !path.exists();
    let loaded = if unsaved { Ok(Loaded::default()) } else { import(&path, &Settings::default()) };
    if let (Command::Check(_), true) = (command, options.json) {
        let warnings: Vec<String> =
            loaded.iter().flat_map(|loaded| &loaded.warnings).map(Problem::to_string).collect();
        let error = loaded.as_ref().err().map(Problem::to_string);
        say_json(
            &json!({ "file": path.display().to_string(), "ok": loaded.is_ok(), "error": error, "warnings": warnings }),
        )?;
        return Ok(loaded.map(drop)?);
    }
    let Loaded { value: settings, warnings } = loaded?;
    warnings.iter().for_each(warn);
    match command {
        Command::Show(_) if options.json => say_json(&settings),
        Command::Show(_) => say!("{}", settings.to_ron().trim_end()),
        Command::Check(_) if unsaved => {
            say!("{}: not saved yet, so the defaults apply", path.display())
        }
        Command::Check(_) => say!("{}: ok", path.display()),
    }
}
