//! The strip over a round of a set: its other rounds and, in an imported match, who the user is.

use std::path::PathBuf;

use bevy_egui::egui::{Align, Layout, RichText, Ui};

use crate::app::shared::Shared;
use crate::app::ui::form;
use crate::app::ui::theme::{self, MUTED, SEATS};
use crate::replay::{Header, Replay};
use crate::tetrio;

/// Beyond this many, only the rounds near the one shown get a button.
const MOST_BUTTONS: usize = 13;

#[derive(Default)]
pub struct Rounds {
    /// Those in the library: each one's number, file and winner.
    saved: Vec<(u16, PathBuf, Option<usize>)>,
}

/// What the user asked for.
pub enum Wish {
    Round(Box<Replay>),
    Seat(usize),
}

impl Rounds {
    pub fn of(header: &Header, shared: &Shared) -> Self {
        let entries = match &header.import {
            Some(import) => tetrio::rounds_in(&shared.folders.replays(), &import.match_id)
                .into_values()
                .collect(),
            None => shared.library().rounds_of(header),
        };
        let saved = entries.iter().filter_map(|entry| {
            Some((entry.header.round()?.1, entry.path.clone(), entry.winner()))
        });
        Self { saved: saved.collect() }
    }

    /// The files of all rounds but the one with this header.
    pub fn others(&self, header: &Header) -> Vec<PathBuf> {
        let shown = header.round().map(|(_, number)| number);
        let others = self.saved.iter().filter(|&&(number, ..)| Some(number) != shown);
        others.map(|(_, path, _)| path.clone()).collect()
    }

    pub fn ui(&self, ui: &mut Ui, header: &Header, shared: &mut Shared) -> Option<Wish> {
        let (_, shown) = header.round()?;
        let mut wish = None;
        ui.horizontal(|ui| {
            ui.label(RichText::new(header.match_line()).font(theme::display(18.0)));
            if self.saved.len() > 1 {
                ui.add_space(16.0);
                ui.label(RichText::new("Round").color(MUTED));
                wish = self.buttons(ui, shown, shared);
            }
            if header.import.is_some() {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    wish = identity(ui, header, shared).or(wish.take());
                });
            }
        });
        wish
    }

    fn buttons(&self, ui: &mut Ui, shown: u16, shared: &mut Shared) -> Option<Wish> {
        let rounds: Vec<_> =
            self.saved.iter().map(|&(number, _, winner)| (number, winner)).collect();
        let chosen =
            buttons(ui, &rounds, self.saved.partition_point(|&(number, ..)| number < shown))?;
        shared.attempt(Replay::load(&self.saved[chosen].1)).map(Box::new).map(Wish::Round)
    }
}

/// A button for each round's number, underlined in its winner's colour. Gives the place of one
/// that is newly chosen.
pub fn buttons(ui: &mut Ui, rounds: &[(u16, Option<usize>)], shown: usize) -> Option<usize> {
    ui.spacing_mut().item_spacing.x = 4.0;
    let first =
        shown.saturating_sub(MOST_BUTTONS / 2).min(rounds.len().saturating_sub(MOST_BUTTONS));
    let mut chosen = None;
    for (place, &(number, winner)) in rounds.iter().enumerate().skip(first).take(MOST_BUTTONS) {
        let button = form::chip(ui, place == shown, &number.to_string());
        if let Some(winner) = winner {
            let edge = button.rect.shrink(3.0);
            ui.painter().hline(edge.x_range(), edge.bottom(), (2.0, SEATS[winner]));
        }
        chosen = chosen.or((button.clicked() && place != shown).then_some(place));
    }
    chosen
}

/// Lets the user say which player they are, for this match and every other.
fn identity(ui: &mut Ui, header: &Header, shared: &mut Shared) -> Option<Wish> {
    let mut own = header.seat_named(&shared.settings.tetrio_name);
    let seats = [1, 0].into_iter().filter(|&seat| header.setup.seats[seat].is_some());
    let changed = form::chips(ui, &mut own, seats.map(|seat| (Some(seat), header.player(seat))));
    ui.label(RichText::new(if own.is_some() { "You are" } else { "Which is you?" }).color(MUTED));
    let seat = own.filter(|_| changed)?;
    shared.settings.tetrio_name.clone_from(&header.players[seat]);
    shared.attempt(tetrio::mark_user(&shared.folders.replays(), &header.players[seat]));
    Some(Wish::Seat(seat))
}
