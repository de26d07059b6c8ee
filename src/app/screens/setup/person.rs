//! An opponent that was fitted to a person, in the ladder's place.

use crate::app::screen::prelude::*;
use crate::app::screens::play;
use crate::bot::{Dial, Person, Style};
use crate::files::printable;
use crate::players::BotSpec;

/// The dials that are named, those furthest from Master's first.
const TRAITS: usize = 3;

pub fn panel(ui: &mut Ui, person: &Person, spec: &BotSpec, router: &mut Router) {
    theme::inset().show(ui, |ui| {
        arrange::columns(ui, 2, 270.0, |ui, side| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if side == 0 {
                let name = t!("name-like", name = printable(&person.name, 40)).to_uppercase();
                widgets::cut(ui, RichText::new(name).font(theme::display(22.0)).color(PINK));
                note(ui, person.figures());
                if ui.button(t!("setup-person-lab")).clicked() {
                    play::lab_on(BotSpec { style: Style::Master, ..spec.clone() }, router);
                }
            } else {
                note(ui, t!("setup-person-dials"));
                traits(ui, person);
            }
        });
    });
}

fn traits(ui: &mut Ui, person: &Person) {
    let mut dials = Dial::ALL;
    dials.sort_by_key(|&dial| -person.dials[dial].abs());
    arrange::columns(ui, TRAITS, 70.0, |ui, index| {
        ui.spacing_mut().item_spacing.y = -2.0;
        widgets::headline(ui, format!("{:+}", person.dials[dials[index]]), 24.0, TEXT);
        note(ui, dials[index].name());
    });
}
