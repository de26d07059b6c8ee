//! Writes the settings once they stop changing, without what the command line gave for one run.

use std::path::{Path, PathBuf};

use super::merge::merged;
use super::{Launch, Settings};
use crate::files::{Document, Problem, edit_in_place, exists};
use crate::platform::store::lock_folder_of;
use crate::saved::{Write, Writer, load_or_set_aside};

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
    /// The file was damaged at launch, and so makes way for the first change. One that breaks
    /// later is being edited, and is left alone.
    was_damaged: bool,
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
            was_damaged: (launch.settings_file.as_deref())
                .is_some_and(|file| exists(file) && Settings::load(file).is_err()),
        }
    }

    /// Asks for a write even though nothing may have changed.
    pub fn request(&mut self) {
        self.due_in = Some(DELAY_SECONDS);
    }

    pub fn update(&mut self, seconds: f32, settings: &Settings, writer: &Writer) {
        if *settings != self.last_seen {
            self.last_seen = settings.clone();
            return self.request();
        }
        self.due_in = self.due_in.map(|wait| wait - seconds);
        if self.due_in.is_some_and(|wait| wait <= 0.0) {
            self.hand_over(settings, writer);
        }
    }

    /// Gives the pending changes to `writer`.
    pub fn hand_over(&mut self, settings: &Settings, writer: &Writer) {
        if let Some((file, write)) = self.take_changes(settings) {
            writer.write(file, write);
        }
    }

    /// Writes the pending changes here and now, and gives the warnings. After an error they are
    /// still pending.
    pub fn flush(&mut self, settings: &Settings) -> Result<Vec<Problem>, Problem> {
        let before = (self.written.clone(), self.was_damaged);
        let written = self.take_changes(settings).map_or(Ok(Vec::new()), |(_, write)| write());
        written.inspect_err(|_| (self.written, self.was_damaged) = before)
    }

    /// A section from the command line is kept only once it is changed.
    fn take_changes(&mut self, settings: &Settings) -> Option<(PathBuf, impl Write + use<>)> {
        let requested = self.due_in.take().is_some();
        let untouched = |section: &str| settings.agrees_on(section, &self.launched);
        let own = settings.with_sections(&self.stored, untouched).storable();
        let is_due = own != self.written || (requested && !self.was_damaged);
        let file = self.file.clone().filter(|_| is_due && own.validate().is_ok())?;
        let before = std::mem::replace(&mut self.written, own.clone());
        let was_damaged = std::mem::take(&mut self.was_damaged);
        Some((file.clone(), move || {
            save_changes(&before, &own, &file, was_damaged)
                .map_err(|problem| problem.and("problem-so-unsaved-settings"))
        }))
    }
}

/// Another copy or an editor may have changed the file since it was read, and that is kept.
fn save_changes(
    before: &Settings,
    after: &Settings,
    file: &Path,
    was_damaged: bool,
) -> Result<Vec<Problem>, Problem> {
    let _turn = lock_folder_of(file);
    let warnings =
        if was_damaged { load_or_set_aside::<Settings>(file)?.warnings } else { Vec::new() };
    edit_in_place(file, |theirs| merged(before, after, theirs.unwrap_or(before)))?;
    Ok(warnings)
}
