//! Which bot plays, and weights kept as small files: choose, rename, duplicate, compare, share and delete.

mod saving;
mod shelf;

use std::path::PathBuf;

pub(super) use saving::Then;
use shelf::NAME_LENGTH;
pub(super) use shelf::{Origin, keep};
pub use shelf::{save_new, save_once, saved};

use super::Uses;
use super::subject::{Bench, Moved, Subject, changes};
use crate::app::screen::prelude::*;
use crate::app::ui::bot_form::SavedProfile;
use crate::bot::Profile;
use crate::files::{Document, edit_in_place, printable};
use crate::platform::IS_BROWSER;
use crate::players::BotSpec;
use crate::saved::Folders;

/// What an errand has written.
enum Written {
    /// The weights of the bot in this seat.
    Saved(usize, PathBuf, Box<Profile>, Then),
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

    /// Gives the bot whose weights have just been saved, if any.
    pub fn update(
        &mut self,
        subjects: &mut [Option<Subject>],
        session: &mut Session,
        uses: &mut Uses,
    ) -> Option<(BotSpec, Then)> {
        let mut saved = None;
        match self.written.take()? {
            Written::Saved(seat, path, profile, then) => {
                uses.toasts.tell(t!("lab-saved-as", name = printable(&profile.name, 80)));
                if let Some(subject) = &mut subjects[seat] {
                    subject.use_file(session, path, *profile);
                    subject.apply(session);
                    saved = Some((subject.spec(session), then));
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
        saved
    }

    pub fn ui(&mut self, ui: &mut Ui, bench: &mut Bench, uses: &mut Uses) {
        let Bench { subject, session, .. } = bench;
        let (mut spec, mut speed) =
            (subject.spec(session), session.settings.speed_of(subject.seat));
        bot_form::style(ui, &mut spec, &self.profiles);
        bot_form::level(ui, &mut spec);
        if session.settings.bots_keep_time() {
            bot_form::speed(ui, &mut speed);
        }
        form::rows! { ui;
            "lab-thinking-time": optional(&mut spec.ms, 30, 1..=500)
        }
        uses.toasts.attempt(subject.set_spec(session, spec));
        session.set_bot_speed(subject.seat, speed);
        section(ui, t!("lab-your-profiles"));
        if self.profiles.is_empty() {
            note(ui, t!("lab-no-profiles"));
        }
        for entry in &self.profiles.clone() {
            ui.push_id(&entry.0, |ui| {
                theme::inset().show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().button_padding.x = 9.0;
                    self.entry(ui, entry, bench, uses);
                });
            });
        }
        if !self.deleted.is_empty()
            && ui.button(t!("lab-undo-delete")).clicked()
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

    fn rename(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some((path, mut typed)) = self.renaming.take() else { return };
        let field = ui.add(widgets::field(&mut typed, "", f32::INFINITY).char_limit(NAME_LENGTH));
        let buttons = |ui: &mut Ui| {
            [t!("lab-ok"), t!("lab-cancel")].map(|label| form::chip(ui, false, label).clicked())
        };
        let [confirmed, cancelled] = ui.horizontal(buttons).inner;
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
        let ((path, profile), Bench { subject, can_type, .. }) = (entry, bench);
        if *can_type && self.renaming.as_ref().is_some_and(|(renamed, _)| renamed == path) {
            return self.rename(ui, uses);
        }
        widgets::cut(ui, RichText::new(printable(&profile.name, 100)).font(theme::display(16.0)));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let context = ui.ctx().clone();
            let mut button = |text: &str| form::chip(ui, false, text).clicked();
            if button(t!("lab-duplicate")) {
                let (folders, profile) = (uses.storage.folders.clone(), profile.clone());
                uses.storage.fetch(&self.written, move || {
                    shelf::save_variant(&folders, &profile, "copy").map(|_| Written::Copied)
                });
            }
            if button(t!("lab-differences")) {
                self.compared = (self.compared.as_ref() != Some(path)).then(|| path.to_owned());
            }
            if IS_BROWSER && button(t!("lab-download")) {
                uses.storage.download(path);
            }
            if !IS_BROWSER && button(t!("lab-copy")) {
                context.copy_text(profile.to_ron());
                uses.toasts.tell(t!("lab-copied"));
            }
            if button(t!("lab-rename")) {
                if *can_type {
                    self.renaming = Some((path.to_owned(), profile.name.clone()));
                } else {
                    uses.toasts.tell(t!("lab-freeze-to-type"));
                }
            }
            if button(t!("lab-delete"))
                && let Some(deleted) = uses.toasts.attempt(shelf::delete(uses.storage, path))
            {
                self.deleted.push(deleted);
                self.moved = Some(Moved { from: path.to_owned(), to: None });
                self.reload(&uses.storage.folders);
            }
        });
        if self.compared.as_ref() == Some(path) {
            let lines = changes(profile, &subject.edited).map(|change| {
                let [there, now] = change.values;
                t!("lab-there-and-now", term = change.name, there = there, now = now)
            });
            let lines = lines.reduce(|all, line| all + "\n" + &line);
            widgets::small(ui, lines.as_deref().unwrap_or(t!("lab-no-differences")), MUTED);
        }
    }
}
