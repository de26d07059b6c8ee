//! Making or restoring a backup, and what came of it.

use std::path::Path;

use bevy_egui::egui::{self, RichText, Ui};

use super::{Screen, chooser};
use crate::app::background::Background;
use crate::app::shared::Shared;
use crate::app::ui::{theme, widgets};
use crate::backup::{Backup, Restored};
use crate::files::{Problem, printable_path, write_atomically};
use crate::platform::{IS_BROWSER, store, window};
use crate::saved::Folders;

const MOST_PROBLEMS_SHOWN: usize = 20;

#[derive(Default)]
struct Outcome {
    headline: &'static str,
    lines: Vec<String>,
    problems: Vec<Problem>,
    /// With the size of the library after it.
    restored: Option<(Restored, u64)>,
}

struct Errand {
    name: &'static str,
    work: Option<Background<Outcome>>,
    outcome: Outcome,
}

pub fn back_up(shared: &mut Shared) {
    shared.autosave.hand_over(&shared.settings, &shared.writer);
    if IS_BROWSER {
        start("Back up", shared, |folders| write(folders, None));
    } else {
        chooser::pick_folder("Back up", shared, |folder, shared| {
            let folder = folder.to_owned();
            start("Back up", shared, move |folders| write(folders, Some(&folder)));
        });
    }
}

/// Without a folder it is a download.
fn write(folders: &Folders, folder: Option<&Path>) -> Result<Outcome, Problem> {
    let (Backup { zip, files, problems }, name) = (Backup::of(folders)?, Backup::file_name());
    let path = folder.unwrap_or(Path::new("")).join(&name);
    match folder {
        Some(_) => write_atomically(&path, &zip)?,
        None => window::download(&name, &zip),
    }
    let lines = vec![
        printable_path(&path),
        format!("Files: {files}, in {:.1} MB", (zip.len() as f32 / 1_048_576.0).max(0.1)),
        "Keep it somewhere safe. Restore takes it, in the installed game or in a browser.".into(),
    ];
    Ok(Outcome { headline: "Backed up", lines, problems, restored: None })
}

pub fn restore(zip: &Path, shared: &mut Shared) {
    let (zip, library) = (zip.to_owned(), shared.library());
    start("Restore", shared, move |folders| {
        let mut restored = Restored::from(&zip, folders)?;
        let sizes = library.files().into_iter().filter_map(|path| store::facts(&path).ok());
        Ok(Outcome {
            headline: "Restored",
            lines: restored.added.iter().map(|(kind, new)| format!("{kind}: {new}")).collect(),
            problems: std::mem::take(&mut restored.problems),
            restored: Some((restored, sizes.map(|facts| facts.bytes).sum())),
        })
    });
}

fn start(
    name: &'static str,
    shared: &mut Shared,
    work: impl FnOnce(&Folders) -> Result<Outcome, Problem> + Send + 'static,
) {
    let folders = shared.folders.clone();
    let work = Background::nearby(move |progress| {
        let outcome = work(&folders).unwrap_or_else(|problem| Outcome {
            headline: if name == "Restore" { "Nothing restored" } else { "No backup made" },
            problems: vec![problem],
            ..Outcome::default()
        });
        *progress.write() = outcome;
    });
    shared.open(Errand { name, work: Some(work), outcome: Outcome::default() });
}

impl Screen for Errand {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_animating(&self) -> bool {
        self.work.is_some()
    }

    fn update(&mut self, _: f32, shared: &mut Shared) {
        let Some(work) = self.work.take_if(|work| !work.is_running()) else { return };
        self.outcome = work.take();
        let Outcome { lines, problems, restored: Some((restored, bytes)), .. } = &mut self.outcome
        else {
            return;
        };
        let settings = restored.settings_over(&shared.settings);
        if settings != shared.settings {
            lines.push("Settings: those that you had not changed here".to_owned());
            shared.settings = settings;
        }
        let would_delete = |limit: &mut u32| {
            restored.added.contains_key("Replays") && *bytes > u64::from(*limit) << 20
        };
        if let Some(limit) = shared.settings.replay_limit_mb.take_if(would_delete) {
            lines.push(format!("The limit of {limit} MB on replays is now off, so that all stay."));
        }
        if lines.is_empty() && problems.is_empty() {
            lines.push("Everything in this backup was here already.".to_owned());
        }
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Outcome { headline, lines, problems, .. } = &self.outcome;
        widgets::dialog(ui, "backup", 560.0, |ui| {
            let headline = if self.work.is_some() { self.name } else { headline };
            ui.label(RichText::new(headline.to_uppercase()).font(theme::display(26.0)));
            if self.work.is_some() {
                return drop(ui.spinner());
            }
            lines.iter().for_each(|line| drop(ui.label(line)));
            for problem in problems.iter().take(MOST_PROBLEMS_SHOWN) {
                widgets::warning(ui, problem);
            }
            if problems.len() > MOST_PROBLEMS_SHOWN {
                widgets::warning(ui, format!("And {} more", problems.len() - MOST_PROBLEMS_SHOWN));
            }
            ui.add_space(8.0);
            let done = widgets::default_focus(widgets::primary(ui, "DONE"));
            if done.clicked() || widgets::shortcut(ui, egui::Key::Escape) {
                shared.back();
            }
        });
    }
}
