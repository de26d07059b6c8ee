//! The strip over a round of a set: its other rounds and, in an imported match, who the user is.

use std::path::PathBuf;

use super::viewer::Uses;
use crate::app::screen::prelude::*;
use crate::files::printable;
use crate::replay::{Entry, Header, Library, Replay};
use crate::tetrio;

/// Beyond this many, only the rounds near the one shown get a button.
const MOST_BUTTONS: usize = 13;

#[derive(Default)]
pub struct Rounds {
    /// Those in the library, in order.
    saved: Vec<Entry>,
    found: Inbox<Vec<Entry>>,
    /// One that the user has turned to.
    pub chosen: Inbox<Replay>,
}

impl Rounds {
    pub fn look_for(&self, header: &Header, storage: &mut Storage) {
        let (library, header) = (storage.library(), header.clone());
        storage.fetch(&self.found, move || Ok(library.rounds_of(&header)));
    }

    /// The files of all rounds but the one with this header.
    pub fn others(&self, header: &Header) -> Vec<PathBuf> {
        let others = self.saved.iter().filter(|entry| entry.header.round() != header.round());
        others.map(|entry| entry.path.clone()).collect()
    }

    /// Gives the seat that the user says is theirs.
    pub fn ui(&mut self, ui: &mut Ui, header: &Header, uses: &mut Uses) -> Option<usize> {
        while let Some(found) = self.found.take() {
            self.saved = found;
        }
        let (_, shown) = header.round()?;
        let strip = ui.horizontal(|ui| {
            widgets::title(ui, header.match_line(), 18.0);
            if self.saved.len() > 1 {
                ui.add_space(16.0);
                widgets::muted(ui, "Round");
                let rounds = numbered(&self.saved);
                if let Some(chosen) =
                    buttons(ui, &rounds, rounds.partition_point(|it| it.0 < shown))
                {
                    let path = self.saved[chosen].path.clone();
                    uses.storage.fetch(&self.chosen, move || Replay::load(&path));
                }
            }
            header.import.as_ref()?;
            widgets::from_right(ui, |ui| self.identity(ui, header, uses))
        });
        strip.inner
    }

    /// Lets the user say which player they are, or take a name back.
    fn identity(&self, ui: &mut Ui, header: &Header, uses: &mut Uses) -> Option<usize> {
        let mut own = self.saved.first().map_or(header, |entry| &entry.header).user_seat();
        let seats = || [1, 0].into_iter().filter(|&seat| header.setup.seats[seat].is_some());
        let chose =
            form::chips(ui, &mut own, seats().map(|seat| (Some(seat), header.player(seat))));
        widgets::muted(ui, if own.is_some() { "You are" } else { "Which is you?" });
        let Uses { settings, storage, .. } = uses;
        let mut names = settings.tetrio_names();
        names.retain(|name| header.seat_named(name).is_some());
        ui.add_space(12.0);
        forget_buttons(ui, &names, settings, storage);
        let files = self.saved.iter().map(|entry| entry.path.clone());
        own.filter(|_| chose)
            .inspect(|&seat| claim(&header.players[seat], files.collect(), settings, storage))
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
pub fn claim(name: &str, chosen: Vec<PathBuf>, settings: &mut Settings, storage: &mut Storage) {
    settings.set_tetrio_name(name, true);
    let name = name.to_owned();
    mark(storage, move |library| tetrio::claim(library, &name, &chosen).map(drop));
}

/// A button that takes back each of `names`.
pub fn forget_buttons(
    ui: &mut Ui,
    names: &[String],
    settings: &mut Settings,
    storage: &mut Storage,
) {
    for name in names {
        let label = format!("I am not {}", printable(name, 20));
        if widgets::pressed(ui, &label, "Takes this name back, in every imported match") {
            settings.set_tetrio_name(name, false);
            let (name, left) = (name.clone(), settings.tetrio_names());
            mark(storage, move |library| tetrio::disown(library, &name, &left));
        }
    }
}

/// Some files may have changed even if it fails.
fn mark(
    storage: &mut Storage,
    change: impl FnOnce(&Library) -> Result<(), Problem> + Send + 'static,
) {
    let library = storage.library();
    let work = move || Ok::<_, Problem>(change(&library));
    storage.errand(work, |marked, uses| {
        uses.toasts.attempt(marked);
        uses.router.go(Route::Reread);
    });
}
