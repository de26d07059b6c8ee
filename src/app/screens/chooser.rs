//! Choosing a file to open, which cannot be dropped on the window under Wayland, or a folder to
//! write to. A browser has its own picker, and downloads.

use std::path::{Path, PathBuf};

use egui_file_dialog::{DialogState, FileDialog, Filter};

use crate::app::screen::prelude::*;
use crate::files::{printable_path, save_new};
use crate::platform::{IS_BROWSER, window};
use crate::replay::{Entry, Export};

uses! { mut router, mut storage }

const FILTER: &str = "Files that Sparmino opens";
const EXTENSIONS: [&str; 6] = ["ron", "ini", "ttc", "ttrm", "ttr", "zip"];

pub fn open(router: &mut Router) {
    if IS_BROWSER { window::pick_files() } else { router.open(Chooser::default()) }
}

/// Hands the user a match's rounds as one file.
pub fn export(rounds: Vec<Entry>, storage: &mut Storage) {
    let gather = move || Export::of(&rounds);
    storage.errand(gather, |Export { stem, text }, uses| {
        if IS_BROWSER {
            return window::download(&format!("{stem}.ron"), text.as_bytes());
        }
        pick_folder("Export", uses.router, move |folder, uses| {
            let save = move || save_new(&folder, &stem, &text);
            uses.storage.errand(save, |copy, uses| {
                uses.toasts.add_lasting(format!("Saved as {}", printable_path(&copy)));
            });
        });
    });
}

pub fn pick_folder(
    verb: &'static str,
    router: &mut Router,
    write: impl FnOnce(PathBuf, &mut Uses) + 'static,
) {
    router.open(Chooser { dialog: None, writing: Some((verb, Box::new(write))) });
}

type IntoFolder = Box<dyn FnOnce(PathBuf, &mut Uses)>;

#[derive(Default)]
struct Chooser {
    dialog: Option<FileDialog>,
    /// `None` when a file is to be opened.
    writing: Option<(&'static str, IntoFolder)>,
}

fn is_offered(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|offered| extension.eq_ignore_ascii_case(offered))
}

fn dialog(folder: PathBuf, verb: Option<&str>) -> FileDialog {
    let title = verb.map(|verb| format!("{verb} to a folder"));
    let mut dialog = FileDialog::new()
        .title(title.as_deref().unwrap_or("Open a replay, backup, settings, rules or weights"))
        .initial_directory(folder)
        .add_file_filter(FILTER, Filter::new(is_offered))
        .default_file_filter(FILTER)
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .resizable(false)
        .show_new_folder_button(false)
        .show_pinned_folders(false);
    dialog.config_mut().keybindings.new_folder.clear();
    if let Some(verb) = verb {
        dialog.config_mut().labels.open_button = format!("{verb} here");
        dialog.pick_directory();
    } else {
        dialog.pick_file();
    }
    dialog
}

impl Screen for Chooser {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        self.writing.as_ref().map_or("Open a file", |(verb, _)| verb)
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let last_folder = egui::Id::new("folder of the last file opened");
        let dialog = self.dialog.get_or_insert_with(|| {
            let folder = ui.data(|data| data.get_temp(last_folder)).or_else(std::env::home_dir);
            dialog(folder.unwrap_or_default(), self.writing.as_ref().map(|it| it.0))
        });
        let size = vec2(920.0, 520.0).min(ui.max_rect().size() - vec2(40.0, 80.0));
        let config = dialog.config_mut();
        (config.min_size, config.max_size) = (size, Some(size));
        dialog.update(ui.ctx());
        if *dialog.state() == DialogState::Open {
            return;
        }
        uses.router.back();
        match (dialog.take_picked(), self.writing.take()) {
            (Some(path), None) => {
                ui.data_mut(|data| data.insert_temp(last_folder, path.with_file_name("")));
                uses.router.go(Route::File(path));
            }
            (Some(picked), Some((_, write))) => {
                // Until the folder shown has been listed, the dialog's pick is still the one before.
                let shown = dialog.storage_mut().last_picked_dir.take();
                write(shown.filter(|shown| picked.parent() != Some(shown)).unwrap_or(picked), uses)
            }
            (None, _) => {}
        }
    }
}
