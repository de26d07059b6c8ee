//! Weights kept as small files: save, rename, duplicate, compare, share and delete.

mod shelf;

use std::path::PathBuf;

use shelf::NAME_LENGTH;
pub(super) use shelf::keep;
pub use shelf::{save_new, saved};

use super::Uses;
use super::subject::{Bench, Moved, Subject};
use crate::app::screen::prelude::*;
use crate::app::ui::bot_form::SavedProfile;
use crate::bot::Profile;
use crate::files::{Document, edit_in_place, printable};
use crate::platform::IS_BROWSER;
use crate::saved::Folders;

/// What an errand has written.
enum Written {
    /// The weights of the bot in this seat.
    Saved(usize, PathBuf, Box<Profile>),
    Renamed(PathBuf, String),
    Copied,
}

#[derive(Default)]
pub(super) struct ProfileList {
    pub profiles: Vec<SavedProfile>,
    /// What the bots have yet to hear of.
    pub moved: Option<Moved>,
    unreadable: Vec<Problem>,
    name: String,
    compared: Option<PathBuf>,
    /// The profile being renamed, and the name so far.
    renaming: Option<(PathBuf, String)>,
    /// Where deleted files went, the latest last.
    deleted: Vec<PathBuf>,
    written: Inbox<Written>,
}

impl ProfileList {
    pub fn new(folders: &Folders) -> Self {
        let mut list = Self::default();
        list.reload(folders);
        list
    }

    pub fn reload(&mut self, folders: &Folders) {
        self.unreadable.clear();
        let read = shelf::read_all(folders);
        self.profiles =
            read.flat_map(|read| read.map_err(|why| self.unreadable.push(why))).collect();
    }

    pub fn update(
        &mut self,
        subjects: &mut [Option<Subject>],
        session: &mut Session,
        uses: &mut Uses,
    ) {
        let Some(written) = self.written.take() else { return };
        match written {
            Written::Saved(seat, path, profile) => {
                uses.toasts.tell(format!("Saved as {}", path.display()));
                if let Some(subject) = &mut subjects[seat] {
                    subject.use_file(session, path, *profile);
                    subject.apply(session);
                }
                self.name.clear();
            }
            Written::Renamed(from, name) => {
                let new = uses.toasts.attempt(shelf::rename_file(uses.storage, &from, &name));
                self.moved = new.map(|new| Moved { from, to: Some((new, name)) });
            }
            Written::Copied => {}
        }
        self.reload(&uses.storage.folders);
    }

    pub fn ui(&mut self, ui: &mut Ui, bench: &mut Bench, uses: &mut Uses) {
        let (subject, can_type) = (&*bench.subject, bench.can_type);
        section(ui, "Save these weights");
        let field = egui::TextEdit::singleline(&mut self.name)
            .hint_text(if can_type { "Name" } else { "Freeze to type a name" })
            .char_limit(NAME_LENGTH);
        ui.add_enabled(can_type, field);
        let (typed, file) = (self.name.trim(), bench.spec().weights);
        let named = |fallback: &str| Profile {
            name: if typed.is_empty() { fallback } else { typed }.to_owned(),
            ..subject.edited.clone()
        };
        let (seat, folders) = (subject.seat, uses.storage.folders.clone());
        ui.horizontal(|ui| {
            if ui.button("Save as new").clicked() {
                let profile = Box::new(named("My bot"));
                uses.storage.fetch(&self.written, move || {
                    Ok(Written::Saved(seat, save_new(&folders, &profile)?, profile))
                });
            }
            if let Some(path) = file
                && widgets::pressed(ui, "Save", format!("Replaces {}", path.display()))
            {
                let profile = named(&subject.saved.name);
                uses.storage.fetch(&self.written, move || {
                    edit_in_place(&path, |_| profile.clone())?;
                    Ok(Written::Saved(seat, path, profile.into()))
                });
            }
        });
        section(ui, "Your profiles");
        if self.profiles.is_empty() {
            note(
                ui,
                "None yet. A saved profile appears here and among the opponents in match setup.",
            );
        }
        for entry in &self.profiles.clone() {
            ui.push_id(&entry.0, |ui| {
                self.heading(ui, entry, uses, can_type);
                self.entry(ui, entry, bench, uses);
                ui.separator();
            });
        }
        if !self.deleted.is_empty()
            && ui.button("Undo delete").clicked()
            && let Some(deleted) = self.deleted.pop()
        {
            let back = shelf::undelete(uses.storage, &deleted);
            uses.toasts.attempt(back);
            self.reload(&uses.storage.folders);
        }
        for problem in &self.unreadable {
            widgets::warning(ui, problem);
        }
    }

    fn heading(&mut self, ui: &mut Ui, entry: &SavedProfile, uses: &mut Uses, can_type: bool) {
        let (path, profile) = entry;
        ui.horizontal(|ui| {
            widgets::from_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                if can_type && self.renaming.as_ref().is_some_and(|(renamed, _)| renamed == path) {
                    return self.rename(ui, uses);
                }
                if ui.add(small_button("Delete")).clicked()
                    && let Some(deleted) = uses.toasts.attempt(shelf::delete(uses.storage, path))
                {
                    self.deleted.push(deleted);
                    self.moved = Some(Moved { from: path.to_owned(), to: None });
                    self.reload(&uses.storage.folders);
                }
                let rename = ui.add_enabled(can_type, small_button("Rename"));
                if rename.on_disabled_hover_text("Freeze the match to type").clicked() {
                    self.renaming = Some((path.to_owned(), profile.name.clone()));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(printable(&profile.name, 100)).truncate())
                        .on_hover_text(path.display().to_string());
                });
            })
        });
    }

    fn rename(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some((path, mut typed)) = self.renaming.take() else { return };
        let cancelled = ui.add(small_button("Cancel")).clicked();
        let confirmed = ui.add(small_button("OK")).clicked();
        let field = ui.add(egui::TextEdit::singleline(&mut typed).char_limit(NAME_LENGTH));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        default_focus(field);
        let name = typed.trim().to_owned();
        if (confirmed || entered) && !name.is_empty() {
            uses.storage.fetch(&self.written, move || {
                let renamed = Profile { name: name.clone(), ..Profile::load(&path)? };
                edit_in_place(&path, |_| renamed).map(|()| Written::Renamed(path, name))
            });
        } else if !cancelled {
            self.renaming = Some((path, typed));
        }
    }

    fn entry(&mut self, ui: &mut Ui, entry: &SavedProfile, bench: &mut Bench, uses: &mut Uses) {
        let ((path, profile), Bench { subject, session, .. }) = (entry, bench);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let mut button = |text: &str| ui.add(small_button(text)).clicked();
            if button("Load") {
                subject.use_file(session, path.to_owned(), profile.clone());
            }
            if button("Duplicate") {
                let (folders, profile) = (uses.storage.folders.clone(), profile.clone());
                uses.storage.fetch(&self.written, move || {
                    shelf::save_variant(&folders, &profile, "copy").map(|_| Written::Copied)
                });
            }
            if button("Differences") {
                self.compared = (self.compared.as_ref() != Some(path)).then(|| path.to_owned());
            }
            if IS_BROWSER && button("Download") {
                uses.storage.download(path);
            }
            if !IS_BROWSER && button("Copy") {
                ui.ctx().copy_text(profile.to_ron());
                uses.toasts.tell(
                    "Copied. Whoever saves this text as a .ron file can open it in their game.",
                );
            }
        });
        if self.compared.as_ref() == Some(path) {
            let (theirs, ours) = (&profile.weights, &subject.edited.weights);
            let lines = theirs
                .differences(ours)
                .map(|term| format!("{}: {} there, {} now", term.name(), theirs[term], ours[term]));
            let lines = lines.reduce(|all, line| all + "\n" + &line);
            widgets::small(
                ui,
                lines.as_deref().unwrap_or("The same as the weights in play."),
                MUTED,
            );
        }
    }
}

fn small_button(text: &str) -> egui::Button<'static> {
    egui::Button::new(RichText::new(text).small())
}
