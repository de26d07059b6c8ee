//! The openers to choose from, and adding one.

use super::{Uses, choose_rules, heading, rules_button, start_button};
use crate::app::screen::prelude::*;
use crate::app::screens::tiles::tiles;
use crate::app::screens::{page, play, sheet};
use crate::app::view::diagram;
use crate::files::{Document, printable, save_new};
use crate::practice::{Family, Logbook, Mode, Opener};
use crate::rules::Ruleset;
use crate::saved::Folders;
use crate::sim::Matrix;
use crate::words::{Message, msg};

const PICTURE_ROWS: usize = 5;

#[derive(Default)]
pub struct Openers {
    modes: Vec<(Mode, Matrix)>,
    logbook: Logbook,
    /// One that is being added, and what is wrong with it.
    draft: Option<(Opener, Option<Problem>)>,
    /// What came of adding it.
    added: Inbox<Result<Message, Problem>>,
    is_adding: bool,
    chooses_rules: bool,
}

impl Openers {
    fn card(&self, ui: &mut Ui, index: usize, uses: &mut Uses) {
        let (mode, picture) = &self.modes[index];
        ui.vertical_centered(|ui| {
            drop(diagram(ui, &uses.settings.display, picture, 18.0, PICTURE_ROWS))
        });
        let about = mode.opener.as_ref().map(|opener| printable(&opener.about(), 80));
        heading(ui, &mode.label(), &about.unwrap_or_default());
        let (ways, tries) = (["openers-outlines", "openers-memory"], self.logbook.tries(mode));
        arrange::columns(ui, ways.len(), 0.0, |ui, way| {
            let record = (tries[way].all > 0).then(|| tries[way].to_string());
            let button = start_button(ui, t!(ways[way]), record);
            let button = if index == 0 { default_focus(button) } else { button };
            if button.clicked() {
                play::exercise(mode.clone(), Some(way == 1), uses.router);
            }
        });
    }

    fn add(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some((opener, fault)) = &mut self.draft else { return };
        let mut closes = false;
        if let Some(added) = self.added.take() {
            self.is_adding = false;
            *fault = added.map(|words| uses.toasts.tell(words)).err();
            closes = fault.is_none();
        }
        closes |= sheet::dialog(ui, t!("openers-add"), |ui| {
            note(ui, t!("openers-add.help"));
            ui.add(widgets::field(&mut opener.name, t!("openers-name"), f32::INFINITY));
            ui.add(widgets::field(&mut opener.fumens[0], "v115@…", f32::INFINITY));
            form::switch(ui, t!("openers-perfect-clear"), "", &mut opener.perfect_clear);
            fault.iter().for_each(|fault| widgets::warning(ui, fault));
            if self.is_adding {
                widgets::progress(ui, None, t!("openers-checking"));
            } else if primary(ui, &t!("openers-add.button").to_uppercase()).clicked() {
                let (opener, rules) = (opener.clone(), uses.settings.game.rules.clone());
                let folders = uses.storage.folders.clone();
                uses.storage.fetch(&self.added, move || Ok(save(opener, &rules, &folders)));
                self.is_adding = true;
            }
            false
        });
        if closes {
            (self.draft, self.added, self.is_adding) = Default::default();
            self.shown(uses);
        }
    }
}

/// Puts an opener among the user's own, if it can be built. Gives what to say of it.
pub fn save(opener: Opener, rules: &Ruleset, folders: &Folders) -> Result<Message, Problem> {
    opener.validate().map_err(|error| Problem::new(error.cause))?;
    opener.check_buildable(rules).map_err(Problem::new)?;
    let all = Opener::all(&folders.openers()).value;
    let is_same = |other: &&Opener| {
        (&other.fumens, other.perfect_clear) == (&opener.fumens, opener.perfect_clear)
    };
    if let Some(same) = all.iter().find(is_same) {
        return Ok(msg!("openers-known", name = printable(&same.name, 40)));
    }
    let opener = opener.named_apart_from(&all);
    save_new(&folders.openers(), &opener.name, &opener.to_ron())?;
    Ok(msg!("openers-added", name = printable(&opener.name, 40)))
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
        if self.chooses_rules {
            self.chooses_rules = !choose_rules(ui, uses);
            return;
        }
        let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            if ui.button(t!("openers-add")).clicked() {
                screen.draft =
                    Some((Opener { fumens: vec![String::new()], ..Opener::default() }, None));
            }
            screen.chooses_rules = rules_button(ui, uses);
        };
        page::show(ui, uses, self, Family::Openers.name(), actions, |ui, uses, screen| {
            widgets::scroll(ui, "openers", |ui| {
                tiles(ui, screen.modes.len(), 265.0, |ui, index| screen.card(ui, index, uses));
            });
        });
    }
}
