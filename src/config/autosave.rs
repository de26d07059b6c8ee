//! Writes the settings once they stop changing, without what the command line gave for one run.

use std::path::PathBuf;

use super::{Launch, Settings};
use crate::files::{Document, Problem};

/// Settings are written once they have stood still for this long.
const DELAY_SECONDS: f32 = 0.5;

pub struct Autosave {
    file: Option<PathBuf>,
    /// The user's own settings, and those in force at launch with the command line's added.
    stored: Settings,
    launched: Settings,
    last_seen: Settings,
    due_in: Option<f32>,
}

impl Autosave {
    pub fn new(launch: &Launch) -> Self {
        Self {
            file: launch.settings_file.clone(),
            stored: launch.stored.clone(),
            launched: launch.settings.clone(),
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
        let pending = self.due_in.take().is_some() || self.last_seen != *settings;
        let Some(file) = self.file.as_ref().filter(|_| pending && settings.validate().is_ok())
        else {
            return Ok(());
        };
        let untouched = |section: &str| settings.agrees_on(section, &self.launched);
        settings.with_sections(&self.stored, untouched).storable().save(file)
    }
}
