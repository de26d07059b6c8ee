//! Writes the settings once they stop changing, without what the command line gave for one run.

use std::path::{Path, PathBuf};

use super::merge::merged;
use super::{Launch, Settings};
use crate::files::{Document, Problem, exists};
use crate::platform::store::lock_folder_of;

/// Settings are written once they have stood still for this long.
const DELAY_SECONDS: f32 = 0.5;

pub struct Autosave {
    file: Option<PathBuf>,
    /// The user's own settings, and those in force at launch with the command line's added.
    stored: Settings,
    launched: Settings,
    /// What this copy last brought to the file. Only what has changed since is written.
    written: Settings,
    last_seen: Settings,
    due_in: Option<f32>,
}

impl Autosave {
    pub fn new(launch: &Launch) -> Self {
        Self {
            file: launch.settings_file.clone(),
            stored: launch.stored.clone(),
            launched: launch.settings.clone(),
            written: launch.stored.clone(),
            last_seen: launch.settings.clone(),
            due_in: None,
        }
    }

    /// Asks for a write even though nothing may have changed.
    pub fn request(&mut self) {
        self.due_in = Some(DELAY_SECONDS);
    }

    pub fn update(&mut self, seconds: f32, settings: &Settings) -> Result<(), Problem> {
        if *settings != self.last_seen {
            self.last_seen = settings.clone();
            self.request();
            return Ok(());
        }
        self.due_in = self.due_in.map(|wait| wait - seconds);
        if self.due_in.is_some_and(|wait| wait <= 0.0) { self.flush(settings) } else { Ok(()) }
    }

    /// Writes pending changes. A section from the command line is kept only once it is changed.
    pub fn flush(&mut self, settings: &Settings) -> Result<(), Problem> {
        let requested = self.due_in.take().is_some();
        let untouched = |section: &str| settings.agrees_on(section, &self.launched);
        let own = settings.with_sections(&self.stored, untouched).storable();
        let pending = (requested || own != self.written) && own.validate().is_ok();
        let Some(file) = self.file.as_ref().filter(|_| pending) else { return Ok(()) };
        save_changes(&self.written, &own, file).map_err(|problem| Problem {
            cause: format!("{}; your changes to the settings are not saved", problem.cause),
            ..problem
        })?;
        self.written = own;
        Ok(())
    }
}

/// Another copy or an editor may have changed the file since it was read, and that is kept.
fn save_changes(before: &Settings, after: &Settings, file: &Path) -> Result<(), Problem> {
    let _turn = lock_folder_of(file);
    if !exists(file) {
        return after.save(file);
    }
    let on_disk = Settings::load(file)?;
    let both = merged(before, after, &on_disk);
    if both == on_disk { Ok(()) } else { both.save(file) }
}
