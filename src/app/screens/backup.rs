//! Making or restoring a backup, and what came of it.

use std::path::{Path, PathBuf};

use super::chooser;
use crate::app::screen::prelude::*;
use crate::backup::{Backup, Restored};
use crate::files::{printable_path, write_atomically};
use crate::platform::{IS_BROWSER, store, window};
use crate::replay::Library;
use crate::saved::Folders;

uses! { mut settings, mut router, mut storage }

/// The screen's name, and its headline if nothing comes of it.
const BACK_UP: [&str; 2] = ["Back up", "No backup made"];
const RESTORE: [&str; 2] = ["Restore", "Nothing restored"];
const MOST_PROBLEMS_SHOWN: usize = 20;

#[derive(Default)]
struct Receipt {
    headline: &'static str,
    lines: Vec<String>,
    problems: Vec<Problem>,
    /// With the size of the library after it.
    restored: Option<(Restored, u64)>,
}

struct BackupScreen {
    name: &'static str,
    work: Option<Background<Option<Receipt>>>,
    receipt: Receipt,
}

pub fn back_up(router: &mut Router) {
    if IS_BROWSER {
        start(BACK_UP, router, |folders| write(folders, None));
    } else {
        chooser::pick_folder("Back up", router, |folder, uses| {
            start(BACK_UP, uses.router, move |folders| write(folders, Some(&folder)));
        });
    }
}

/// Without a folder it is a download.
fn write(folders: &Folders, folder: Option<&Path>) -> Result<Receipt, Problem> {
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
    Ok(Receipt { headline: "Backed up", lines, problems, restored: None })
}

pub fn restore(zip: PathBuf, router: &mut Router) {
    start(RESTORE, router, move |folders| {
        let mut restored = Restored::from(&zip, folders)?;
        let files = Library { folder: folders.replays() }.files();
        let sizes = files.into_iter().filter_map(|path| store::facts(&path).ok());
        Ok(Receipt {
            headline: "Restored",
            lines: restored.added.iter().map(|(kind, new)| format!("{kind}: {new}")).collect(),
            problems: std::mem::take(&mut restored.problems),
            restored: Some((restored, sizes.map(|facts| facts.bytes).sum())),
        })
    });
}

fn start(
    [name, if_failed]: [&'static str; 2],
    router: &mut Router,
    work: impl FnOnce(&Folders) -> Result<Receipt, Problem> + Send + 'static,
) {
    router.build(move |uses: &mut Uses| {
        uses.storage.save_settings(uses.settings);
        let (folders, wait_for_writes) =
            (uses.storage.folders.clone(), uses.storage.writer.catch_up());
        let work = Background::once(move || {
            wait_for_writes();
            work(&folders).unwrap_or_else(|problem| Receipt {
                headline: if_failed,
                problems: vec![problem],
                ..Receipt::default()
            })
        });
        Some(BackupScreen { name, work: Some(work), receipt: Receipt::default() })
    });
}

impl Screen for BackupScreen {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        self.name
    }

    fn is_animating(&self) -> bool {
        self.work.is_some()
    }

    fn update(&mut self, _: f32, uses: &mut Uses) {
        let Some(work) = self.work.take_if(|work| !work.is_running()) else { return };
        self.receipt = work.take().unwrap_or_default();
        let Receipt { lines, problems, restored: Some((restored, bytes)), .. } = &mut self.receipt
        else {
            return;
        };
        let settings = restored.settings_over(uses.settings);
        if settings != *uses.settings {
            lines.push("Settings: those that you had not changed here".to_owned());
            *uses.settings = settings;
        }
        let would_delete = |limit: &mut u32| {
            restored.added.contains_key("Replays") && *bytes > u64::from(*limit) << 20
        };
        if let Some(limit) = uses.settings.replay_limit_mb.take_if(would_delete) {
            lines.push(format!("The limit of {limit} MB on replays is now off, so that all stay."));
        }
        if lines.is_empty() && problems.is_empty() {
            lines.push("Everything in this backup was here already.".to_owned());
        }
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Receipt { headline, lines, problems, .. } = &self.receipt;
        widgets::dialog(ui, "backup", 560.0, |ui| {
            let headline = if self.work.is_some() { self.name } else { headline };
            widgets::title(ui, headline.to_uppercase(), 26.0);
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
            let done = default_focus(primary(ui, "DONE"));
            if done.clicked() || shortcut(ui, egui::Key::Escape) {
                uses.router.back();
            }
        });
    }
}
