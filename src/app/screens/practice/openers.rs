//! The openers to choose from, and adding one.

use super::{Uses, grid, heading, rules_note, start_button};
use crate::app::screen::prelude::*;
use crate::app::screens::{page, play};
use crate::app::view::diagram;
use crate::files::{Document, printable, save_new};
use crate::practice::{Logbook, Mode, Opener};
use crate::rules::Ruleset;
use crate::saved::Folders;
use crate::sim::Matrix;

const CARD_HEIGHT: f32 = 254.0;
const PICTURE_ROWS: usize = 5;

#[derive(Default)]
pub struct Openers {
    modes: Vec<(Mode, Matrix)>,
    logbook: Logbook,
    /// One that is being added, and what is wrong with it.
    draft: Option<(Opener, Option<String>)>,
    /// What came of adding it.
    added: Inbox<Result<String, String>>,
}

impl Openers {
    fn card(&self, ui: &mut Ui, index: usize, uses: &mut Uses) {
        let (mode, picture) = &self.modes[index];
        let about = mode.opener.as_ref().map(|opener| printable(&opener.about, 80));
        heading(ui, &mode.label, &about.unwrap_or_default());
        ui.add_space(-18.0);
        ui.vertical_centered(|ui| {
            drop(diagram(ui, &uses.settings.display, picture, 20.0, PICTURE_ROWS))
        });
        ui.add_space(2.0);
        let ways = [(false, "With outlines"), (true, "From memory")];
        for ((from_memory, label), tries) in ways.into_iter().zip(self.logbook.tries(mode)) {
            let button = start_button(ui, label, (tries.all > 0).then(|| tries.to_string()));
            let button = if index == 0 { default_focus(button) } else { button };
            if button.clicked() {
                play::exercise(mode.clone(), Some(from_memory), uses.router);
            }
        }
    }

    fn add(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some((opener, fault)) = &mut self.draft else { return };
        let mut closes = shortcut(ui, egui::Key::Escape);
        match self.added.take() {
            Some(Ok(words)) => {
                uses.toasts.tell(words);
                closes = true;
            }
            Some(Err(cause)) => *fault = Some(cause),
            None => {}
        }
        widgets::dialog(ui, "opener", 520.0, |ui| {
            ui.heading("ADD AN OPENER");
            note(
                ui,
                "Paste a fumen that starts from an empty board: a page for each bag, with its new pieces in their colours, or a page for each piece.",
            );
            for (text, hint) in [(&mut opener.name, "Name"), (&mut opener.fumens[0], "v115@…")] {
                ui.add(widgets::field(text, hint, f32::INFINITY));
            }
            ui.checkbox(&mut opener.perfect_clear, "A perfect clear follows the shape");
            fault.iter().for_each(|fault| widgets::warning(ui, fault));
            ui.horizontal(|ui| {
                if primary(ui, "ADD").clicked() {
                    let (opener, rules) = (opener.clone(), uses.settings.game.rules.clone());
                    let folders = uses.storage.folders.clone();
                    uses.storage.fetch(&self.added, move || Ok(save(opener, &rules, &folders)));
                }
                closes |= ui.button("Cancel").clicked();
            });
        });
        if closes {
            (self.draft, self.added) = Default::default();
            self.shown(uses);
        }
    }
}

/// Puts an opener among the user's own, if it can be built. Gives what to say of it.
pub fn save(opener: Opener, rules: &Ruleset, folders: &Folders) -> Result<String, String> {
    opener.validate().map_err(|error| error.cause)?;
    opener.check_buildable(rules)?;
    let all = Opener::all(&folders.openers()).value;
    let is_same = |other: &&Opener| {
        (&other.fumens, other.perfect_clear) == (&opener.fumens, opener.perfect_clear)
    };
    if let Some(same) = all.iter().find(is_same) {
        return Ok(format!("You have this opener already, as “{}”", printable(&same.name, 40)));
    }
    let opener = opener.named_apart_from(&all);
    save_new(&folders.openers(), &opener.name, &opener.to_ron())
        .map_err(|problem| problem.to_string())?;
    Ok(format!("“{}” is now among the openers in Practice", printable(&opener.name, 40)))
}

impl Screen for Openers {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Openers"
    }

    fn shown(&mut self, uses: &mut Uses) {
        let all = Mode::all(&uses.storage.folders.openers());
        all.warnings.iter().for_each(|warning| uses.toasts.complain(warning));
        let pictured =
            |mode: Mode| mode.opener.as_ref().map(Opener::picture).map(|picture| (mode, picture));
        self.modes = all.value.into_iter().filter_map(pictured).collect();
        self.logbook = uses.storage.load();
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if self.draft.is_some() {
            return self.add(ui, uses);
        }
        let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            if ui.button("Add an opener").clicked() {
                screen.draft =
                    Some((Opener { fumens: vec![String::new()], ..Opener::default() }, None));
            }
            rules_note(ui, uses, screen);
        };
        page::show(ui, uses, self, "Openers", actions, |ui, uses, screen| {
            widgets::scroll(ui, "openers", |ui| {
                grid(ui, screen.modes.len(), CARD_HEIGHT, |ui, index| screen.card(ui, index, uses));
            });
        });
    }
}
