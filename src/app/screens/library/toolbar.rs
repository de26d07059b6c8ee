//! What can be done with the chosen match or set.

use std::path::{Path, PathBuf};

use super::{DELETED_HELP, LibraryScreen, Listing, Uses};
use crate::app::screen::prelude::*;
use crate::app::screens::review::ReviewScreen;
use crate::app::screens::{chooser, open, rounds};
use crate::replay::{Entry, Header, Replay};

/// What an errand has done to the files.
pub enum Change {
    Edited(Box<Entry>),
    /// A match by its first round's old path, and its rounds in the trash.
    Deleted(PathBuf, Vec<Entry>),
    Back(Vec<Entry>),
}

impl LibraryScreen {
    /// Takes out the row that has this round.
    fn take(&mut self, round: &Path) -> Vec<Entry> {
        self.listed = None;
        let row = self.rows.iter().position(|row| row.has(Some(round)));
        row.map(|row| self.rows.swap_remove(row).rounds).unwrap_or_default()
    }

    pub(super) fn follow(&mut self, change: Change) {
        match change {
            Change::Edited(new) => {
                for old in self.take(&new.path) {
                    self.add(if old.path == new.path { Entry::clone(&new) } else { old });
                }
            }
            Change::Deleted(path, trashed) => {
                self.take(&path);
                self.deleted.push(trashed);
            }
            Change::Back(rounds) => {
                for entry in rounds {
                    self.selected = Some(entry.path.clone());
                    self.add(entry);
                }
            }
        }
    }

    fn edit(
        &self,
        row: usize,
        uses: &mut Uses,
        edit: impl Fn(&mut Header) + Clone + Send + 'static,
    ) {
        for entry in &self.rows[row].rounds {
            let (path, edit) = (entry.path.clone(), edit.clone());
            uses.storage
                .fetch(&self.changes, move || Ok(Change::Edited(Entry::edit(&path, edit)?.into())));
        }
    }

    /// Gives the toolbar's first control the focus as it appears.
    fn greet(&mut self, control: &Response) {
        if !std::mem::replace(&mut self.greeted, true) {
            control.request_focus();
        }
    }

    fn bring_back(&mut self, ui: &mut Ui, row: usize, uses: &mut Uses) {
        let button = primary(ui, "BRING BACK");
        self.greet(&button);
        widgets::muted(ui, DELETED_HELP);
        if button.clicked() {
            let (library, rounds) = (uses.storage.library(), self.rows[row].rounds.clone());
            let undelete = move || library.undelete(&rounds);
            uses.storage.errand(undelete, |back, uses| {
                uses.toasts.tell(match back[..] {
                    [] => "This match is in your replays already",
                    _ => "The match is back in your replays",
                });
                uses.router.go(Route::Reread);
            });
        }
    }

    fn rename(&mut self, ui: &mut Ui, row: usize, uses: &mut Uses) {
        let Some(title) = &mut self.new_title else { return };
        let field = ui.add(widgets::field(title, "Title", 380.0).char_limit(80));
        self.greet(&field);
        if ui.button("Save title").clicked()
            || ui.input(|input| input.key_pressed(egui::Key::Enter))
        {
            let title = self.new_title.take().unwrap_or_default();
            self.edit(row, uses, move |header| title.trim().clone_into(&mut header.title));
        } else if ui.button("Cancel").clicked()
            || ui.input(|input| input.key_pressed(egui::Key::Escape))
        {
            self.new_title = None;
        }
    }

    fn round_buttons(&mut self, ui: &mut Ui, row: usize, uses: &mut Uses) {
        let watch = primary(ui, "WATCH");
        self.greet(&watch);
        let entries = &self.rows[row].rounds;
        let shown = entries.iter().position(|entry| Some(&entry.path) == self.selected.as_ref());
        let shown = shown.unwrap_or(0);
        if watch.clicked() {
            open::watch(&entries[shown].path, uses.storage);
        }
        if ui.button("Review").clicked() {
            let path = entries[shown].path.clone();
            let load = move || Replay::load(&path);
            uses.storage.errand(load, |replay, uses| {
                let seat = replay.header.main_seat();
                ReviewScreen::open(replay.into(), seat, uses.router);
            });
        }
        if entries.len() > 1 {
            widgets::muted(ui, "Round");
            let numbered = rounds::numbered(entries);
            if let Some(chosen) = ui.scope(|ui| rounds::buttons(ui, &numbered, shown)).inner {
                self.selected = Some(entries[chosen].path.clone());
            }
        }
    }

    fn set_buttons(&mut self, ui: &mut Ui, row: usize, uses: &mut Uses) {
        let is_favourite = self.rows[row].is_favourite();
        let labels =
            [if is_favourite { "Unfavourite" } else { "Favourite" }, "Rename", "Export…", "Delete"];
        match labels.map(|label| ui.button(label).clicked()) {
            [true, ..] => self.edit(row, uses, move |header| header.favourite = !is_favourite),
            [_, true, ..] => {
                (self.new_title, self.greeted) =
                    (Some(self.rows[row].header().title.clone()), false)
            }
            [.., true, _] => chooser::export(self.rows[row].rounds.clone(), uses.storage),
            [.., true] => {
                let (library, rounds) = (uses.storage.library(), self.rows[row].rounds.clone());
                uses.storage.fetch(&self.changes, move || {
                    Ok(Change::Deleted(rounds[0].path.clone(), library.delete(&rounds)?))
                });
            }
            _ => {}
        }
    }

    pub(super) fn toolbar(&mut self, ui: &mut Ui, uses: &mut Uses) {
        match self.rows.iter().position(|row| row.has(self.selected.as_deref())) {
            Some(row) if self.shelf == Listing::Deleted => return self.bring_back(ui, row, uses),
            Some(row) if self.new_title.is_some() => return self.rename(ui, row, uses),
            Some(row) => {
                self.round_buttons(ui, row, uses);
                ui.add_space(16.0);
                self.set_buttons(ui, row, uses);
            }
            None => {}
        }
        if !self.deleted.is_empty() && ui.button("Undo delete").clicked() {
            let (library, trashed) =
                (uses.storage.library(), self.deleted.pop().unwrap_or_default());
            uses.storage.fetch(&self.changes, move || library.undelete(&trashed).map(Change::Back));
        }
    }
}
