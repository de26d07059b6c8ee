//! The other rounds of a set and, in an imported match, who the user is.

use std::path::PathBuf;

use crate::app::screen::prelude::*;
use crate::files::printable;
use crate::players::Showing;
use crate::replay::{Entry, Header, Library, Replay};
use crate::tetrio;

/// Beyond this many, only the rounds near the one shown get a button.
const MOST_BUTTONS: usize = 13;
/// About one long match.
const ROUNDS_FOR_RATING: usize = 13;

#[derive(Default)]
pub struct Rounds {
    /// Those in the library, in order.
    saved: Vec<Entry>,
    found: Inbox<Vec<Entry>>,
    /// One that the user has turned to.
    pub chosen: Inbox<Replay>,
    /// The user has said that the match is other people's.
    is_foreign: bool,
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

    pub fn update(&mut self) {
        while let Some(found) = self.found.take() {
            self.saved = found;
        }
    }

    /// The buttons of the rounds, if there are several. Says whether one was pressed.
    pub fn choice(&self, ui: &mut Ui, header: &Header, storage: &mut Storage) -> bool {
        let Some((_, shown)) = header.round().filter(|_| self.saved.len() > 1) else {
            return false;
        };
        widgets::muted(ui, t!("rounds-round"));
        let rounds = numbered(&self.saved);
        let chosen = buttons(ui, &rounds, rounds.partition_point(|it| it.0 < shown));
        let Some(path) = chosen.map(|chosen| self.saved[chosen].path.clone()) else { return false };
        storage.fetch(&self.chosen, move || Replay::load(&path));
        true
    }

    fn own_seat(&self, header: &Header) -> Option<usize> {
        self.saved.first().map_or(header, |entry| &entry.header).user_seat()
    }

    pub fn waits_for_side(&self, header: &Header) -> bool {
        header.import.is_some() && self.own_seat(header).is_none() && !self.is_foreign
    }

    /// Lets the user say which player they are, or take a name back. Gives a seat that they choose.
    pub fn identity(
        &mut self,
        ui: &mut Ui,
        header: &Header,
        settings: &mut Settings,
        storage: &mut Storage,
    ) -> Option<usize> {
        header.import.as_ref()?;
        let mut own = self.own_seat(header);
        widgets::muted(ui, if own.is_some() { t!("rounds-you-are") } else { t!("rounds-who") });
        let chose = form::chips(ui, &mut own, seats(header).map(|(seat, name)| (Some(seat), name)));
        if self.waits_for_side(header) {
            self.is_foreign = form::chip(ui, false, t!("rounds-neither")).clicked();
        }
        let mut names = settings.tetrio_names();
        names.retain(|name| header.seat_named(name).is_some());
        forget_buttons(ui, &names, settings, storage);
        let files = self.saved.iter().map(|entry| entry.path.clone());
        own.filter(|_| chose)
            .inspect(|&seat| claim(&header.players[seat], files.collect(), settings, storage))
    }
}

/// A seat's name, in the window's language if it is one of our bots'.
pub fn player(header: &Header, seat: usize) -> String {
    bot_form::shown_name(&header.player(seat))
}

/// Those that are taken, with their names.
pub fn seats(header: &Header) -> impl DoubleEndedIterator<Item = (usize, String)> {
    let taken = (0..2).filter(|&seat| header.setup.seats[seat].is_some());
    taken.map(|seat| (seat, player(header, seat)))
}

/// Who played; for an imported match with its score.
pub fn match_line(header: &Header) -> String {
    let names = Vec::from_iter(seats(header).map(|(_, name)| name));
    let [left, right] = &names[..] else { return names.concat() };
    match header.import.as_ref().map(|import| import.score) {
        Some([own, other]) => {
            t!("rounds-versus-scored", left = left, right = right, own = own, other = other)
        }
        None => t!("rounds-versus", left = left, right = right),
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
    guess_rating(storage);
}

/// Gives a player who has no rating yet a first one, from their latest imported rounds.
pub fn guess_rating(storage: &mut Storage) {
    let library = storage.library();
    let work = move || {
        let mut own = Vec::from_iter(library.imported());
        own.retain(|entry| entry.header.user_seat().is_some());
        own.sort_by_key(|entry| std::cmp::Reverse(entry.header.started));
        let latest = own.iter().take(ROUNDS_FOR_RATING);
        let rounds = Vec::from_iter(latest.flat_map(|entry| Replay::load(&entry.path)));
        let played = rounds.iter().filter_map(|round| Some((round, round.header.user_seat()?)));
        Ok::<_, Problem>(Showing::of(played))
    };
    storage.errand(work, |showing, uses| super::setup::first_guess(showing, uses.router));
}

/// A button that takes back each of `names`.
pub fn forget_buttons(
    ui: &mut Ui,
    names: &[String],
    settings: &mut Settings,
    storage: &mut Storage,
) {
    for name in names {
        let label = t!("rounds-not-me", name = printable(name, 20));
        if widgets::tip(form::chip(ui, false, &label), t!("rounds-not-me.help")).clicked() {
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
