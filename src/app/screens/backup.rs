//! Making or restoring a backup, and what came of it.

use std::path::{Path, PathBuf};

use super::{chooser, sheet};
use crate::app::screen::prelude::*;
use crate::backup::{Backup, Restored};
use crate::files::write_atomically;
use crate::platform::{IS_BROWSER, store, window};
use crate::replay::Library;
use crate::saved::Folders;
use crate::words::{Message, msg};

uses! { mut settings, mut router, mut storage }

/// The screen's name, and the messages for its work and for nothing coming of it.
const BACK_UP: [&str; 3] = ["Back up", "backup-making", "backup-not-made"];
const RESTORE: [&str; 3] = ["Restore", "backup-restoring", "backup-not-restored"];
const MOST_PROBLEMS_SHOWN: usize = 20;

#[derive(Default)]
struct Receipt {
    /// A message's id.
    headline: &'static str,
    lines: Vec<Message>,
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
        chooser::pick_folder(chooser::BACK_UP, router, |folder, uses| {
            start(BACK_UP, uses.router, move |folders| write(folders, Some(&folder)));
        });
    }
}

/// Without a folder it is a download.
fn write(folders: &Folders, folder: Option<&Path>) -> Result<Receipt, Problem> {
    let (Backup { zip, files, problems }, name) = (Backup::of(folders)?, Backup::file_name());
    let place = match folder {
        Some(folder) => {
            write_atomically(&folder.join(&name), &zip)?;
            msg!("backup-in-folder", folder = chooser::folder_name(folder))
        }
        None => {
            window::download(&name, &zip);
            msg!("backup-downloaded")
        }
    };
    let size = format!("{:.1}", (zip.len() as f32 / 1_048_576.0).max(0.1));
    let lines = vec![place, msg!("backup-size", count = files, size = size), msg!("backup-advice")];
    Ok(Receipt { headline: "backup-made", lines, problems, restored: None })
}

pub fn restore(zip: PathBuf, router: &mut Router) {
    start(RESTORE, router, move |folders| {
        let mut restored = Restored::from(&zip, folders)?;
        let files = Library { folder: folders.replays() }.files();
        let sizes = files.into_iter().filter_map(|path| store::facts(&path).ok());
        Ok(Receipt {
            headline: "backup-restored",
            lines: restored.added.iter().map(|(&kind, new)| msg!(kind, count = new)).collect(),
            problems: std::mem::take(&mut restored.problems),
            restored: Some((restored, sizes.map(|facts| facts.bytes).sum())),
        })
    });
}

fn start(
    [name, meanwhile, if_failed]: [&'static str; 3],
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
        let receipt = Receipt { headline: meanwhile, ..Receipt::default() };
        Some(BackupScreen { name, work: Some(work), receipt })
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
        let Some(receipt) = work.take() else { return uses.router.back() };
        self.receipt = receipt;
        let Receipt { lines, problems, restored: Some((restored, bytes)), .. } = &mut self.receipt
        else {
            return;
        };
        let settings = restored.settings_over(uses.settings);
        if settings != *uses.settings {
            lines.push(msg!("backup-settings"));
            *uses.settings = settings;
        }
        let would_delete = |limit: &mut u32| {
            restored.added.contains_key("backup-replays") && *bytes > u64::from(*limit) << 20
        };
        if let Some(limit) = uses.settings.replay_limit_mb.take_if(would_delete) {
            lines.push(msg!("backup-limit-off", limit = limit));
        }
        if lines.is_empty() && problems.is_empty() {
            lines.push(msg!("backup-nothing-new"));
        }
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Receipt { headline, lines, problems, .. } = &self.receipt;
        // A restore cannot be left halfway.
        if self.work.is_some() {
            return widgets::dialog(ui, "backup", 520.0, |ui| {
                widgets::title(ui, t!(*headline).to_uppercase(), 22.0);
                widgets::progress(ui, None, t!("backup-wait"));
            });
        }
        let is_read = sheet::dialog(ui, t!(*headline), |ui| {
            lines.iter().for_each(|line| drop(ui.label(line.to_string())));
            for problem in problems.iter().take(MOST_PROBLEMS_SHOWN) {
                widgets::warning(ui, problem);
            }
            if problems.len() > MOST_PROBLEMS_SHOWN {
                widgets::warning(
                    ui,
                    t!("backup-more", count = problems.len() - MOST_PROBLEMS_SHOWN),
                );
            }
            ui.add_space(8.0);
            default_focus(primary(ui, &t!("library-done").to_uppercase())).clicked()
        });
        if is_read {
            uses.router.back();
        }
    }
}
