//! Weights kept as small files: save, rename, duplicate, compare, share and delete.

mod shelf;

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, RichText, Ui};
use shelf::NAME_LENGTH;
pub(super) use shelf::keep;
pub use shelf::{save_new, saved};

use super::subject::{Moved, Subject};
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::theme::MUTED;
use crate::app::ui::widgets::{self, note};
use crate::bot::Profile;
use crate::files::{Document, Problem, edit_in_place, printable};
use crate::platform::IS_BROWSER;
use crate::saved::Folders;

#[derive(Default)]
pub(super) struct ProfileList {
    pub profiles: Vec<(PathBuf, Profile)>,
    /// What the bots have yet to hear of.
    pub moved: Option<Moved>,
    unreadable: Vec<Problem>,
    name: String,
    compared: Option<PathBuf>,
    /// The profile being renamed, and the name so far.
    renaming: Option<(PathBuf, String)>,
    /// Where deleted files went, the latest last.
    deleted: Vec<PathBuf>,
}

impl ProfileList {
    pub fn new(folders: &Folders) -> Self {
        let mut list = Self::default();
        list.reload(folders);
        list
    }

    pub fn reload(&mut self, folders: &Folders) {
        (self.profiles, self.unreadable) = (Vec::new(), Vec::new());
        for read in shelf::read_all(folders) {
            match read {
                Ok(entry) => self.profiles.push(entry),
                Err(problem) => self.unreadable.push(problem),
            }
        }
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        subject: &mut Subject,
        session: &mut Session,
        shared: &mut Shared,
        can_type: bool,
    ) {
        widgets::section(ui, "Save these weights");
        let field = egui::TextEdit::singleline(&mut self.name)
            .hint_text(if can_type { "Name" } else { "Freeze to type a name" })
            .char_limit(NAME_LENGTH);
        ui.add_enabled(can_type, field);
        let (typed, file) = (self.name.trim(), subject.spec(session).weights);
        let named = |fallback: &str| Profile {
            name: if typed.is_empty() { fallback } else { typed }.to_owned(),
            ..subject.edited.clone()
        };
        let mut saved = None;
        ui.horizontal(|ui| {
            if ui.button("Save as new").clicked() {
                let profile = named("My bot");
                saved = Some(save_new(&shared.folders, &profile).map(|path| (path, profile)));
            }
            if let Some(path) = file.filter(|path| {
                ui.button("Save").on_hover_text(format!("Replaces {}", path.display())).clicked()
            }) {
                let profile = named(&subject.saved.name);
                saved = Some(edit_in_place(&path, |_| profile.clone()).map(|()| (path, profile)));
            }
        });
        if let Some((path, profile)) = saved.and_then(|saved| shared.attempt(saved)) {
            shared.tell(format!("Saved as {}", path.display()));
            subject.use_file(session, path, profile);
            self.name.clear();
            self.reload(&shared.folders);
        }
        widgets::section(ui, "Your profiles");
        if self.profiles.is_empty() {
            note(
                ui,
                "None yet. A saved profile appears here and among the opponents in match setup.",
            );
        }
        for (path, profile) in self.profiles.clone() {
            ui.push_id(&path, |ui| {
                self.heading(ui, &path, &profile, shared, can_type);
                self.entry(ui, &path, &profile, subject, session, shared);
                ui.separator();
            });
        }
        if !self.deleted.is_empty()
            && ui.button("Undo delete").clicked()
            && let Some(deleted) = self.deleted.pop()
        {
            let back = shelf::undelete(shared, &deleted);
            shared.attempt(back);
            self.reload(&shared.folders);
        }
        for problem in &self.unreadable {
            widgets::warning(ui, problem);
        }
    }

    fn heading(
        &mut self,
        ui: &mut Ui,
        path: &Path,
        profile: &Profile,
        shared: &mut Shared,
        can_type: bool,
    ) {
        let right_to_left = egui::Layout::right_to_left(egui::Align::Center);
        ui.horizontal(|ui| {
            ui.with_layout(right_to_left, |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                if can_type && self.renaming.as_ref().is_some_and(|(renamed, _)| renamed == path) {
                    return self.rename(ui, shared);
                }
                if ui.add(small_button("Delete")).clicked()
                    && let deleted = shelf::delete(shared, path)
                    && let Some(deleted) = shared.attempt(deleted)
                {
                    self.deleted.push(deleted);
                    self.moved = Some(Moved { from: path.to_owned(), to: None });
                    self.reload(&shared.folders);
                }
                let rename = ui.add_enabled(can_type, small_button("Rename"));
                if rename.on_disabled_hover_text("Freeze the match to type").clicked() {
                    self.renaming = Some((path.to_owned(), profile.name.clone()));
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    ui.add(egui::Label::new(printable(&profile.name, 100)).truncate())
                        .on_hover_text(path.display().to_string());
                });
            })
        });
    }

    fn rename(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some((path, mut typed)) = self.renaming.take() else { return };
        let cancelled = ui.add(small_button("Cancel")).clicked();
        let confirmed = ui.add(small_button("OK")).clicked();
        let field = ui.add(egui::TextEdit::singleline(&mut typed).char_limit(NAME_LENGTH));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        widgets::default_focus(field);
        let name = typed.trim().to_owned();
        if (confirmed || entered) && !name.is_empty() {
            let renamed = shelf::rename(shared, &path, &name);
            if let Some(new) = shared.attempt(renamed) {
                self.moved = Some(Moved { from: path, to: Some((new, name)) });
            }
            self.reload(&shared.folders);
        } else if !cancelled {
            self.renaming = Some((path, typed));
        }
    }

    fn entry(
        &mut self,
        ui: &mut Ui,
        path: &Path,
        profile: &Profile,
        subject: &mut Subject,
        session: &mut Session,
        shared: &mut Shared,
    ) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let mut button = |text: &str| ui.add(small_button(text)).clicked();
            if button("Load") {
                subject.use_file(session, path.to_owned(), profile.clone());
            }
            if button("Duplicate") {
                shared.attempt(shelf::save_variant(&shared.folders, profile, "copy"));
                self.reload(&shared.folders);
            }
            if button("Differences") {
                self.compared = (self.compared.as_deref() != Some(path)).then(|| path.to_owned());
            }
            if IS_BROWSER && button("Download") {
                shared.download(path);
            }
            if !IS_BROWSER && button("Copy") {
                ui.ctx().copy_text(profile.to_ron());
                shared.tell(
                    "Copied. Whoever saves this text as a .ron file can open it in their game.",
                );
            }
        });
        if self.compared.as_deref() == Some(path) {
            let (theirs, ours) = (&profile.weights, &subject.edited.weights);
            let lines: Vec<String> = theirs
                .differences(ours)
                .map(|term| format!("{}: {} there, {} now", term.name(), theirs[term], ours[term]))
                .collect();
            ui.label(
                RichText::new(if lines.is_empty() {
                    "The same as the weights in play.".to_owned()
                } else {
                    lines.join("\n")
                })
                .small()
                .color(MUTED),
            );
        }
    }
}

fn small_button(text: &str) -> egui::Button<'static> {
    egui::Button::new(RichText::new(text).small())
}
