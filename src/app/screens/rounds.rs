//! The strip over a round of a set: its other rounds and, in an imported match, who the user is.

use std::path::PathBuf;

use bevy_egui::egui::{Align, Layout, RichText, Ui};

use crate::app::shared::Shared;
use crate::app::ui::form;
use crate::app::ui::theme::{self, MUTED, SEATS};
use crate::files::printable;
use crate::replay::{Entry, Header, Replay};
use crate::tetrio;

/// Beyond this many, only the rounds near the one shown get a button.
const MOST_BUTTONS: usize = 13;

#[derive(Default)]
pub struct Rounds {
    /// Those in the library, in order.
    saved: Vec<Entry>,
}

/// What the user asked for.
pub enum Wish {
    Round(Box<Replay>),
    Seat(usize),
}

impl Rounds {
    pub fn of(header: &Header, shared: &Shared) -> Self {
        Self { saved: shared.library().rounds_of(header) }
    }

    /// The files of all rounds but the one with this header.
    pub fn others(&self, header: &Header) -> Vec<PathBuf> {
        let others = self.saved.iter().filter(|entry| entry.header.round() != header.round());
        others.map(|entry| entry.path.clone()).collect()
    }

    pub fn ui(&mut self, ui: &mut Ui, header: &Header, shared: &mut Shared) -> Option<Wish> {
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
                    wish = self.identity(ui, header, shared).or(wish.take());
                });
            }
        });
        wish
    }

    fn buttons(&self, ui: &mut Ui, shown: u16, shared: &mut Shared) -> Option<Wish> {
        let rounds = numbered(&self.saved);
        let chosen = buttons(ui, &rounds, rounds.partition_point(|&(number, _)| number < shown))?;
        shared.attempt(Replay::load(&self.saved[chosen].path)).map(Box::new).map(Wish::Round)
    }

    /// Lets the user say which player they are, or take a name back.
    fn identity(&mut self, ui: &mut Ui, header: &Header, shared: &mut Shared) -> Option<Wish> {
        let mut own = self.saved.first().map_or(header, |entry| &entry.header).user_seat();
        let seats = || [1, 0].into_iter().filter(|&seat| header.setup.seats[seat].is_some());
        let chose =
            form::chips(ui, &mut own, seats().map(|seat| (Some(seat), header.player(seat))));
        ui.label(
            RichText::new(if own.is_some() { "You are" } else { "Which is you?" }).color(MUTED),
        );
        let mut names = shared.settings.tetrio_names();
        names.retain(|name| header.seat_named(name).is_some());
        ui.add_space(12.0);
        let forgot = forget_buttons(ui, &names, shared);
        let chosen = own.filter(|_| chose);
        if let Some(seat) = chosen {
            let files: Vec<_> = self.saved.iter().map(|entry| entry.path.clone()).collect();
            claim(&header.players[seat], &files, shared);
        }
        if chose || forgot {
            *self = Self::of(header, shared);
        }
        chosen.map(Wish::Seat)
    }
}

/// Each round's number and winner.
pub fn numbered(rounds: &[Entry]) -> Vec<(u16, Option<usize>)> {
    let number = |entry: &Entry| entry.header.round().map_or(1, |(_, number)| number);
    rounds.iter().map(|entry| (number(entry), entry.winner())).collect()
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

/// Makes `name` one of the user's, and theirs in the `chosen` rounds whatever these were marked.
pub fn claim(name: &str, chosen: &[PathBuf], shared: &mut Shared) {
    shared.settings.set_tetrio_name(name, true);
    shared.attempt(tetrio::claim(&shared.library(), name, chosen));
}

/// A button that takes back each of `names`. Says whether one was pressed.
pub fn forget_buttons(ui: &mut Ui, names: &[String], shared: &mut Shared) -> bool {
    let is_pressed = |name: &&String| {
        let button = ui.button(format!("I am not {}", printable(name, 20)));
        button.on_hover_text("Takes this name back, in every imported match").clicked()
    };
    let pressed: Vec<_> = names.iter().filter(is_pressed).collect();
    for name in &pressed {
        shared.settings.set_tetrio_name(name, false);
        shared.attempt(tetrio::disown(&shared.library(), name, &shared.settings.tetrio_names()));
    }
    !pressed.is_empty()
}
