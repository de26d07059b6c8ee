//! The rounds that a review can turn to.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::screen::prelude::*;
use crate::app::screens::tiles::icon;
use crate::replay::{Entry, Header, Replay};

enum Round {
    Loaded(Arc<Replay>),
    Saved(PathBuf),
}

pub struct Set {
    rounds: Vec<Round>,
    shown: usize,
    found: Inbox<Vec<Entry>>,
    /// One that the user has turned to, with its place.
    chosen: Inbox<(usize, Arc<Replay>)>,
}

impl Set {
    /// A lone round is joined by the rest of its set from the library.
    pub fn new(rounds: Vec<Arc<Replay>>, shown: usize, storage: &mut Storage) -> Self {
        let (found, chosen) = Default::default();
        if let [lone] = &rounds[..] {
            let (library, header) = (storage.library(), lone.header.clone());
            storage.fetch(&found, move || Ok(library.rounds_of(&header)));
        }
        Self { rounds: rounds.into_iter().map(Round::Loaded).collect(), shown, found, chosen }
    }

    /// Gives the round to show in place of the one with this `header`.
    pub fn update(&mut self, header: &Header) -> Option<Arc<Replay>> {
        if let Some(found) = self.found.take()
            && let Some(place) = found.iter().position(|it| it.header.round() == header.round())
        {
            self.rounds = found.into_iter().map(|entry| Round::Saved(entry.path)).collect();
            self.shown = place;
        }
        let replay;
        (self.shown, replay) = self.chosen.take()?;
        Some(replay)
    }

    /// The switch, if there are several. `won` is of the round and seat on show.
    pub fn ui(&self, ui: &mut Ui, won: Option<bool>, storage: &mut Storage) {
        let (shown, count) = (self.shown, self.rounds.len());
        if count < 2 {
            return;
        }
        let (id, colour) = match won {
            Some(true) => ("review-round.won", TEAL),
            Some(false) => ("review-round.lost", RED),
            None => ("review-round", TEXT),
        };
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let back = ("◀", t!("review-round-back"), (shown + count - 1) % count);
            for (arrow, name, place) in [back, ("▶", t!("review-round-on"), (shown + 1) % count)]
            {
                chosen = icon(ui, arrow, name).clicked().then_some(place).or(chosen);
            }
            ui.add_space(4.0);
            let words = RichText::new(t!(id, number = shown + 1, count = count));
            widgets::cut(ui, words.font(theme::display(17.0)).color(colour));
        });
        match chosen.map(|place| (place, &self.rounds[place])) {
            Some((place, Round::Loaded(replay))) => {
                let replay = replay.clone();
                storage.fetch(&self.chosen, move || Ok((place, replay)));
            }
            Some((place, Round::Saved(path))) => {
                let path = path.clone();
                storage.fetch(&self.chosen, move || Ok((place, Replay::load(&path)?.into())));
            }
            None => {}
        }
    }
}
