//! Choosing a file to open, which cannot be dropped on the window under Wayland, or a folder to
//! write to. A browser has its own picker, and downloads.

use std::path::{Path, PathBuf};

use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels, Filter};

use crate::app::screen::prelude::*;
use crate::files::{file_stem_from, printable, save_as_new};
use crate::platform::{IS_BROWSER, window};
use crate::replay::{Entry, Export};

uses! { mut router, mut storage }

/// What a folder is chosen for: the screen's name, and the messages of its title and its button.
type Purpose = [&'static str; 3];
pub const BACK_UP: Purpose = ["Back up", "chooser-back-up", "chooser-back-up.button"];
pub const PICTURE: Purpose = ["Export", "report-save.title", "report-save.button"];
const EXPORT: Purpose = ["Export", "chooser-export", "chooser-export.button"];
const OPEN: Purpose = ["Open a file", "chooser-open", "chooser-open.button"];

const EXTENSIONS: [&str; 6] = ["ron", "ini", "ttc", "ttrm", "ttr", "zip"];

pub fn open(router: &mut Router) {
    if IS_BROWSER { window::pick_files() } else { router.open(Chooser::default()) }
}

/// Hands the user a match's rounds as one file.
pub fn export(rounds: Vec<Entry>, storage: &mut Storage) {
    let gather = move || Export::of(&rounds).map(|Export { stem, text }| (stem, text.into_bytes()));
    hand_over(EXPORT, "ron", gather, storage);
}

/// Hands the user the file whose stem and contents `make` gives, off the frame's thread.
pub fn hand_over<E: ToString + Send + 'static>(
    purpose: Purpose,
    extension: &'static str,
    make: impl FnOnce() -> Result<(String, Vec<u8>), E> + Send + 'static,
    storage: &mut Storage,
) {
    storage.errand(make, move |(stem, contents), uses| {
        let stem = file_stem_from(&stem);
        if IS_BROWSER {
            window::download(&format!("{stem}.{extension}"), &contents);
            return uses.toasts.tell(t!("chooser-downloaded"));
        }
        pick_folder(purpose, uses.router, move |folder, uses| {
            let saved = t!("chooser-exported", folder = folder_name(&folder));
            let save = move || save_as_new(&folder, (&stem, extension), &contents);
            uses.storage.errand(save, |_, uses| uses.toasts.add_lasting(saved));
        });
    });
}

pub fn folder_name(folder: &Path) -> String {
    printable(&folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy(), 60)
}

pub fn pick_folder(
    purpose: Purpose,
    router: &mut Router,
    write: impl FnOnce(PathBuf, &mut Uses) + 'static,
) {
    router.open(Chooser { dialog: None, writing: Some((purpose, Box::new(write))) });
}

type IntoFolder = Box<dyn FnOnce(PathBuf, &mut Uses)>;

#[derive(Default)]
struct Chooser {
    dialog: Option<FileDialog>,
    /// `None` when a file is to be opened.
    writing: Option<(Purpose, IntoFolder)>,
}

fn is_offered(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|offered| extension.eq_ignore_ascii_case(offered))
}

/// Those that this dialog can come to show.
fn labels(button: &str) -> FileDialogLabels {
    let mut labels = FileDialogLabels { open_button: button.to_owned(), ..Default::default() };
    for (label, id) in [
        (&mut labels.cancel_button, "cancel"),
        (&mut labels.reload, "chooser-reload"),
        (&mut labels.show_hidden, "chooser-hidden"),
        (&mut labels.heading_places, "chooser-places"),
        (&mut labels.heading_devices, "chooser-devices"),
        (&mut labels.heading_removable_devices, "chooser-removable"),
        (&mut labels.home_dir, "chooser-home"),
        (&mut labels.desktop_dir, "chooser-desktop"),
        (&mut labels.documents_dir, "chooser-documents"),
        (&mut labels.downloads_dir, "chooser-downloads"),
        (&mut labels.audio_dir, "chooser-audio"),
        (&mut labels.pictures_dir, "chooser-pictures"),
        (&mut labels.videos_dir, "chooser-videos"),
        (&mut labels.selected_directory, "chooser-folder"),
        (&mut labels.selected_file, "chooser-file"),
        (&mut labels.file_filter_all_files, "chooser-all-files"),
    ] {
        t!(id).clone_into(label);
    }
    labels
}

fn dialog(folder: PathBuf, writing: Option<Purpose>) -> FileDialog {
    let [_, title, button] = writing.unwrap_or(OPEN);
    let mut dialog = FileDialog::new()
        .title(t!(title))
        .labels(labels(t!(button)))
        .initial_directory(folder)
        .add_file_filter(t!("chooser-filter"), Filter::new(is_offered))
        .default_file_filter(t!("chooser-filter"))
        .show_working_directory_button(false)
        .show_system_files_option(false)
        .show_forward_button(false)
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .resizable(false)
        .show_new_folder_button(false)
        .show_pinned_folders(false);
    dialog.config_mut().keybindings.new_folder.clear();
    if writing.is_some() {
        dialog.pick_directory();
    } else {
        dialog.pick_file();
    }
    dialog
}

impl Screen for Chooser {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        self.writing.as_ref().map_or(OPEN, |(purpose, _)| *purpose)[0]
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let last_folder = egui::Id::new("folder of the last file opened");
        let dialog = self.dialog.get_or_insert_with(|| {
            let folder = ui.data(|data| data.get_temp(last_folder)).or_else(std::env::home_dir);
            dialog(folder.unwrap_or_default(), self.writing.as_ref().map(|it| it.0))
        });
        let config = dialog.config_mut();
        config.title_bar = !arrange::is_short(ui);
        let margin = vec2(20.0, if config.title_bar { 70.0 } else { 20.0 });
        let size = vec2(920.0, 560.0).min(ui.max_rect().size() - margin);
        let is_wide = !arrange::is_narrow(ui);
        (config.show_left_panel, config.show_search) = (is_wide, is_wide);
        (config.show_back_button, config.show_menu_button) = (is_wide, is_wide);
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
