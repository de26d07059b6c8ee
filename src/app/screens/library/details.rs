//! The chosen match or set, and what can be done with it.

use std::path::{Path, PathBuf};

use super::{LibraryScreen, Listing, Uses};
use crate::app::screen::prelude::*;
use crate::app::screens::review::ReviewScreen;
use crate::app::screens::{chooser, open};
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

    /// Gives the first control the focus as it appears.
    fn greet(&mut self, control: &Response) {
        if !std::mem::replace(&mut self.greeted, true) {
            control.request_focus();
        }
    }

    fn bring_back(&mut self, ui: &mut Ui, row: usize, uses: &mut Uses) {
        let button = primary(ui, &t!("library-bring-back").to_uppercase());
        self.greet(&button);
        note(ui, t!("library-deleted.help"));
        if button.clicked() {
            let (library, rounds) = (uses.storage.library(), self.rows[row].rounds.clone());
            let undelete = move || library.undelete(&rounds);
            uses.storage.errand(undelete, |back, uses| {
                uses.toasts.tell(match back[..] {
                    [] => t!("library-has-it"),
                    _ => t!("library-brought-back"),
                });
                uses.router.go(Route::Reread);
            });
        }
    }

    fn rename(&mut self, ui: &mut Ui, row: usize, uses: &mut Uses) {
        let Some(title) = &mut self.new_title else { return };
        let field =
            ui.add(widgets::field(title, t!("library-title"), f32::INFINITY).char_limit(80));
        self.greet(&field);
        let is_pressed = |ui: &Ui, key| ui.input(|input| input.key_pressed(key));
        ui.horizontal_wrapped(|ui| {
            if ui.button(t!("library-save-title")).clicked() || is_pressed(ui, egui::Key::Enter) {
                let title = self.new_title.take().unwrap_or_default();
                self.edit(row, uses, move |header| title.trim().clone_into(&mut header.title));
            } else if ui.button(t!("cancel")).clicked() || is_pressed(ui, egui::Key::Escape) {
                self.new_title = None;
            }
        });
    }

    /// Each round of a set is in its report, and the replay and the review switch between them.
    fn ways_in(&mut self, ui: &mut Ui, row: usize, uses: &mut Uses) {
        let (path, has_report) =
            (self.rows[row].rounds[0].path.clone(), self.rows[row].has_report());
        ui.horizontal_wrapped(|ui| {
            let label = if has_report { t!("report") } else { t!("library-watch") };
            let first = primary(ui, &label.to_uppercase());
            self.greet(&first);
            if first.clicked() {
                self.rows[row].open(uses.storage);
            }
            if has_report && ui.button(t!("library-watch")).clicked() {
                open::watch(&path, uses.storage);
            }
            if widgets::pressed(ui, t!("review"), t!("review.help")) {
                let load = move || Replay::load(&path);
                uses.storage.errand(load, |replay, uses| {
                    let seat = replay.header.main_seat();
                    ReviewScreen::open(replay.into(), seat, uses.router);
                });
            }
        });
    }

    fn set_buttons(&mut self, ui: &mut Ui, row: usize, uses: &mut Uses) {
        let is_favourite = self.rows[row].is_favourite();
        let mark = if is_favourite { "library-unfavourite" } else { "library-favourite" };
        let labels = [mark, "library-rename", "library-export", "library-delete"];
        let mut pressed = [false; 4];
        arrange::columns(ui, labels.len(), 130.0, |ui, index| {
            ui.spacing_mut().button_padding.x = 4.0;
            let button = ui.vertical_centered_justified(|ui| ui.button(t!(labels[index])));
            pressed[index] = button.inner.clicked();
        });
        match pressed {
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

    pub(super) fn details(&mut self, ui: &mut Ui, uses: &mut Uses) {
        widgets::scroll(ui, "details", |ui| {
            let Some(row) = self.selected_row() else { return };
            // At the top, where a phone's keyboard does not cover it.
            if self.new_title.is_some() {
                return self.rename(ui, row, uses);
            }
            arrange::columns(ui, 2, 280.0, |ui, column| match (column, self.shelf) {
                (0, _) => self.rows[row].describe(ui),
                (_, Listing::Deleted) => self.bring_back(ui, row, uses),
                _ => {
                    ui.add_space(4.0);
                    self.ways_in(ui, row, uses);
                    ui.separator();
                    self.set_buttons(ui, row, uses);
                }
            });
        });
    }

    pub(super) fn undo_delete(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if ui.button(t!("library-undo-delete")).clicked() {
            let (library, trashed) =
                (uses.storage.library(), self.deleted.pop().unwrap_or_default());
            uses.storage.fetch(&self.changes, move || library.undelete(&trashed).map(Change::Back));
        }
        let left = t!("library-count", count = self.rows.len());
        widgets::cut(ui, RichText::new(left).small().color(MUTED));
    }
}
