//! Saving the bot as it has been edited.

use super::shelf::{NAME_LENGTH, save_numbered};
use super::{ProfileList, Written};
use crate::app::lab::subject::{Bench, Subject};
use crate::app::screen::prelude::*;
use crate::bot::{Dial, Profile};
use crate::files::{edit_in_place, printable};

/// What is to follow a save.
#[derive(Clone, Copy)]
pub enum Then {
    Stay,
    /// A match against the bot.
    Face,
}

/// After the dial that is turned furthest.
fn suggested_name(profile: &Profile) -> String {
    let turned = Dial::ALL.into_iter().rev().filter(|&dial| profile.dials[dial] != 0);
    match turned.max_by_key(|&dial| profile.dials[dial].abs()) {
        Some(dial) if profile.dials[dial] > 0 => t!("lab-more-of", dial = dial.name()),
        Some(dial) => t!("lab-less-of", dial = dial.name()),
        None => t!("lab-my-bot").to_owned(),
    }
}

impl ProfileList {
    fn named(&self, subject: &Subject, fallback: String) -> Profile {
        let name = if self.name.trim().is_empty() { fallback } else { self.name.trim().to_owned() };
        Profile { name, ..subject.edited.clone() }
    }

    pub fn save_as_new(&self, subject: &Subject, then: Then, storage: &mut Storage) {
        let profile = self.named(subject, suggested_name(&subject.edited));
        let (seat, folders) = (subject.seat, storage.folders.clone());
        storage.fetch(&self.written, move || {
            let (path, profile) = save_numbered(&folders, profile)?;
            Ok(Written::Saved(seat, path, profile.into(), then))
        });
    }

    pub fn saving(&mut self, ui: &mut Ui, bench: &Bench, storage: &mut Storage) {
        let subject = &*bench.subject;
        section(ui, t!("lab-name"));
        let hint = suggested_name(&subject.edited);
        let field = widgets::field(&mut self.name, &hint, f32::INFINITY).char_limit(NAME_LENGTH);
        let field = ui.add_enabled(bench.can_type, field);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if !bench.can_type {
            note(ui, t!("lab-freeze-to-type"));
        }
        ui.horizontal_wrapped(|ui| {
            if primary(ui, t!("lab-save-as-new")).clicked() || entered {
                self.save_as_new(subject, Then::Stay, storage);
            }
            let help = t!("lab-replaces", name = printable(&subject.saved.name, 80));
            if let Some(path) = bench.spec().weights
                && widgets::pressed(ui, t!("lab-save"), help)
            {
                let (seat, profile) =
                    (subject.seat, self.named(subject, subject.saved.name.clone()));
                storage.fetch(&self.written, move || {
                    edit_in_place(&path, |_| profile.clone())?;
                    Ok(Written::Saved(seat, path, profile.into(), Then::Stay))
                });
            }
        });
        note(ui, t!("lab-where-saved"));
    }
}
