//! What can be done with the chosen match or set.

use std::sync::Arc;

use bevy_egui::egui::{self, RichText, Ui};

use super::{DELETED_HELP, LibraryScreen, Shelf};
use crate::app::screens::review::ReviewScreen;
use crate::app::screens::{chooser, open, rounds};
use crate::app::shared::{Screen, Shared};
use crate::app::ui::theme::MUTED;
use crate::app::ui::widgets;
use crate::replay::{Entry, Header, Replay};

impl LibraryScreen {
    fn take(&mut self, row: usize) -> Vec<Entry> {
        self.listed = None;
        self.rows.swap_remove(row).rounds
    }

    fn edit(&mut self, row: usize, shared: &mut Shared, edit: impl Fn(&mut Header)) {
        for entry in self.take(row) {
            self.add(shared.attempt(Entry::edit(&entry.path, &edit)).unwrap_or(entry));
        }
    }

    fn bring_back(&mut self, ui: &mut Ui, row: usize, shared: &mut Shared) {
        let button = widgets::primary(ui, "BRING BACK");
        if !std::mem::replace(&mut self.greeted, true) {
            button.request_focus();
        }
        ui.label(RichText::new(DELETED_HELP).color(MUTED));
        if button.clicked() {
            match shared.attempt(shared.library().undelete(&self.rows[row].rounds)).as_deref() {
                Some([]) => shared.tell("This match is in your replays already"),
                Some(_) => shared.tell("The match is back in your replays"),
                None => {}
            }
            self.shown(shared);
        }
    }

    fn rename(&mut self, ui: &mut Ui, row: usize, shared: &mut Shared) {
        let Some(title) = &mut self.new_title else { return };
        let field = ui.add(
            egui::TextEdit::singleline(title)
                .hint_text("Title")
                .char_limit(80)
                .desired_width(380.0),
        );
        if !std::mem::replace(&mut self.greeted, true) {
            field.request_focus();
        }
        if ui.button("Save title").clicked()
            || ui.input(|input| input.key_pressed(egui::Key::Enter))
        {
            let title = self.new_title.take().unwrap_or_default();
            self.edit(row, shared, |header| title.trim().clone_into(&mut header.title));
        } else if ui.button("Cancel").clicked()
            || ui.input(|input| input.key_pressed(egui::Key::Escape))
        {
            self.new_title = None;
        }
    }

    fn round_buttons(&mut self, ui: &mut Ui, row: usize, shared: &mut Shared) {
        let entries = &self.rows[row].rounds;
        let shown = entries
            .iter()
            .position(|entry| Some(&entry.path) == self.selected.as_ref())
            .unwrap_or(0);
        let watch = widgets::primary(ui, "WATCH");
        if !std::mem::replace(&mut self.greeted, true) {
            watch.request_focus();
        }
        if watch.clicked() {
            open::watch(&entries[shown].path, shared);
        }
        if ui.button("Review").clicked()
            && let Some(replay) = shared.attempt(Replay::load(&entries[shown].path))
        {
            let seat = replay.header.main_seat();
            shared.open(ReviewScreen::new(Arc::new(replay), seat, &shared.folders));
        }
        if entries.len() > 1 {
            ui.label(RichText::new("Round").color(MUTED));
            let numbered = rounds::numbered(entries);
            if let Some(chosen) = ui.scope(|ui| rounds::buttons(ui, &numbered, shown)).inner {
                self.selected = Some(entries[chosen].path.clone());
            }
        }
    }

    fn set_buttons(&mut self, ui: &mut Ui, row: usize, shared: &mut Shared) {
        let is_favourite = self.rows[row].is_favourite();
        let labels =
            [if is_favourite { "Unfavourite" } else { "Favourite" }, "Rename", "Export…", "Delete"];
        match labels.map(|label| ui.button(label).clicked()) {
            [true, ..] => self.edit(row, shared, |header| header.favourite = !is_favourite),
            [_, true, ..] => {
                (self.new_title, self.greeted) =
                    (Some(self.rows[row].header().title.clone()), false)
            }
            [.., true, _] => chooser::export(&self.rows[row].rounds, shared),
            [.., true] => {
                if let Some(trashed) =
                    shared.attempt(shared.library().delete(&self.rows[row].rounds))
                {
                    self.take(row);
                    self.deleted.push(trashed);
                }
            }
            _ => {}
        }
    }

    pub(super) fn toolbar(&mut self, ui: &mut Ui, shared: &mut Shared) {
        match self.rows.iter().position(|row| row.has(self.selected.as_deref())) {
            Some(row) if self.shelf == Shelf::Deleted => return self.bring_back(ui, row, shared),
            Some(row) if self.new_title.is_some() => return self.rename(ui, row, shared),
            Some(row) => {
                self.round_buttons(ui, row, shared);
                ui.add_space(16.0);
                self.set_buttons(ui, row, shared);
            }
            None => {}
        }
        if !self.deleted.is_empty() && ui.button("Undo delete").clicked() {
            let back = shared.library().undelete(&self.deleted.pop().unwrap_or_default());
            for entry in shared.attempt(back).into_iter().flatten() {
                self.selected = Some(entry.path.clone());
                self.add(entry);
            }
        }
    }
}
