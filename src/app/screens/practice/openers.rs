//! The openers to choose from, and adding one.

use bevy_egui::egui::{self, Ui};

use super::{grid, heading, rules_note, start_button};
use crate::app::screens::{Play, Screen, page};
use crate::app::shared::Shared;
use crate::app::ui::widgets;
use crate::app::view::diagram;
use crate::files::{Document, printable, save_new};
use crate::practice::{Logbook, Mode, Opener};
use crate::sim::Matrix;

const CARD_HEIGHT: f32 = 254.0;
const PICTURE_ROWS: usize = 5;

#[derive(Default)]
pub struct Openers {
    modes: Vec<(Mode, Matrix)>,
    logbook: Logbook,
    /// One that is being added, and what is wrong with it.
    draft: Option<(Opener, Option<String>)>,
}

impl Openers {
    fn card(&self, ui: &mut Ui, index: usize, shared: &mut Shared) {
        let (mode, picture) = &self.modes[index];
        let about = mode.opener.as_ref().map(|opener| printable(&opener.about, 80));
        heading(ui, &mode.label, &about.unwrap_or_default());
        ui.add_space(-18.0);
        ui.vertical_centered(|ui| {
            drop(diagram(ui, &shared.settings.display, picture, 20.0, PICTURE_ROWS))
        });
        ui.add_space(2.0);
        let ways = [(false, "With outlines"), (true, "From memory")];
        for ((from_memory, label), tries) in ways.into_iter().zip(self.logbook.tries(mode)) {
            let button = start_button(ui, label, (tries.all > 0).then(|| tries.to_string()));
            let button = if index == 0 { widgets::default_focus(button) } else { button };
            if button.clicked() {
                Play::exercise(mode.clone(), Some(from_memory), shared);
            }
        }
    }

    fn add(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some((opener, fault)) = &mut self.draft else { return };
        let (mut added, mut cancelled) = (false, widgets::shortcut(ui, egui::Key::Escape));
        widgets::dialog(ui, "opener", 520.0, |ui| {
            ui.heading("ADD AN OPENER");
            widgets::note(
                ui,
                "Paste a fumen that starts from an empty board: a page for each bag, with its new pieces in their colours, or a page for each piece.",
            );
            for (text, hint) in [(&mut opener.name, "Name"), (&mut opener.fumens[0], "v115@…")] {
                ui.add(
                    egui::TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY),
                );
            }
            ui.checkbox(&mut opener.perfect_clear, "A perfect clear follows the shape");
            fault.iter().for_each(|fault| widgets::warning(ui, fault));
            ui.horizontal(|ui| {
                if widgets::primary(ui, "ADD").clicked() {
                    *fault = save(opener, shared).err();
                    added = fault.is_none();
                }
                cancelled |= ui.button("Cancel").clicked();
            });
        });
        if added || cancelled {
            self.draft = None;
            self.shown(shared);
        }
    }
}

/// Puts an opener among the user's own, if it can be built.
pub fn save(opener: &Opener, shared: &mut Shared) -> Result<(), String> {
    opener.validate().map_err(|error| error.cause)?;
    opener.check_buildable(&shared.settings.game.rules)?;
    let all = Opener::all(&shared.folders.openers()).value;
    let is_same = |other: &&Opener| {
        (&other.fumens, other.perfect_clear) == (&opener.fumens, opener.perfect_clear)
    };
    if let Some(same) = all.iter().find(is_same) {
        shared.tell(format!("You have this opener already, as “{}”", printable(&same.name, 40)));
        return Ok(());
    }
    let opener = opener.clone().named_apart_from(&all);
    save_new(&shared.folders.openers(), &opener.name, &opener.to_ron())
        .map_err(|problem| problem.to_string())?;
    shared.tell(format!("“{}” is now among the openers in Practice", printable(&opener.name, 40)));
    Ok(())
}

impl Screen for Openers {
    fn name(&self) -> &'static str {
        "Openers"
    }

    fn shown(&mut self, shared: &mut Shared) {
        let all = Mode::all(&shared.folders.openers());
        all.warnings.iter().for_each(|warning| shared.complain(warning));
        let pictured =
            |mode: Mode| mode.opener.as_ref().map(Opener::picture).map(|picture| (mode, picture));
        self.modes = all.value.into_iter().filter_map(pictured).collect();
        self.logbook = shared.load(shared.folders.logbook()).unwrap_or_default();
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if self.draft.is_some() {
            return self.add(ui, shared);
        }
        let actions = |ui: &mut Ui, shared: &mut Shared, screen: &mut Self| {
            if ui.button("Add an opener").clicked() {
                screen.draft =
                    Some((Opener { fumens: vec![String::new()], ..Opener::default() }, None));
            }
            rules_note(ui, shared, screen);
        };
        page::show(ui, shared, self, "Openers", actions, |ui, shared, screen| {
            widgets::scroll(ui, "openers", |ui| {
                grid(ui, screen.modes.len(), CARD_HEIGHT, |ui, index| {
                    screen.card(ui, index, shared)
                });
            });
        });
    }
}
