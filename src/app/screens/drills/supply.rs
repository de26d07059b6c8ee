//! The mistakes of the player's latest rounds, from which Today draws new drills.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::screen::prelude::*;
use crate::app::screens::reviewing::Reviewing;
use crate::coach::{Drill, Flagged, Habit, Review, Study, Training};
use crate::practice::Opener;
use crate::replay::{Entry, Library, Replay};
use crate::saved::Folders;

/// Recent enough to be today's player.
const ROUNDS: usize = 20;

enum Round {
    Judged(Flagged, Vec<(f64, Drill)>),
    Unjudged(Arc<Replay>),
}

impl Round {
    fn of(study: &Study, review: &Review) -> Self {
        Self::Judged(Flagged::of(review), Drill::all_of(study, review))
    }

    fn read(replay: Replay, folders: &Folders) -> Self {
        let seat = replay.header.main_seat();
        let Some(review) = Review::kept(&folders.reviews(), &replay, seat) else {
            return Self::Unjudged(replay.into());
        };
        Self::of(&Study::of(&replay, seat, &Opener::all(&folders.openers()).value), &review)
    }
}

#[derive(Default)]
pub struct Supply {
    listing: Option<Background<Option<Vec<PathBuf>>>>,
    /// The latest last.
    unread: Vec<PathBuf>,
    reading: Option<Background<Option<Result<Round, Problem>>>>,
    judging: Option<Reviewing>,
    /// The latest first.
    rounds: Vec<Round>,
}

impl Supply {
    pub fn of(library: Library) -> Self {
        let listing = Background::once(move || {
            let is_own = |Entry { header, .. }: &Entry| {
                header.humans[header.main_seat()] && !header.practice
            };
            let entries = library.files().into_iter().flat_map(|path| Entry::read(&path));
            let mut own = Vec::from_iter(entries.filter(is_own).take(ROUNDS).map(|it| it.path));
            own.reverse();
            own
        });
        Self { listing: Some(listing), ..Self::default() }
    }

    /// Until then, it is too early to say what costs most.
    pub fn is_reading(&self) -> bool {
        self.listing.is_some() || self.reading.is_some() || !self.unread.is_empty()
    }

    /// How far it has come with a round that had no review.
    pub fn judged(&self) -> Option<f32> {
        self.judging.as_ref().map(Reviewing::done)
    }

    /// Starts on the latest round that has no review. False if there is none.
    pub fn judge_another(&mut self, folders: &Folders) -> bool {
        let mut unjudged = self.rounds.extract_if(.., |it| matches!(it, Round::Unjudged(_)));
        let Some(Round::Unjudged(replay)) = unjudged.next() else { return false };
        let seat = replay.header.main_seat();
        self.judging = Some(Reviewing::start(replay, seat, folders));
        true
    }

    pub fn update(&mut self, folders: &Folders, toasts: &mut Toasts) {
        if let Some(listed) = self.listing.take_if(|work| !work.is_running()) {
            self.unread = listed.take().unwrap_or_default();
        }
        let read = self.reading.take_if(|work| !work.is_running()).and_then(|work| work.take());
        self.rounds.extend(read.and_then(|round| toasts.attempt(round)));
        // One at a time, since a browser reads within the frame.
        if let Some(path) = self.unread.pop_if(|_| self.reading.is_none()) {
            let folders = folders.clone();
            let read = move || Replay::load(&path).map(|replay| Round::read(replay, &folders));
            self.reading = Some(Background::once(read));
        }
        if let Some(work) = &mut self.judging
            && let Some(kept) = work.update()
        {
            toasts.attempt(kept);
            self.rounds.extend(work.study.as_ref().map(|study| Round::of(study, &work.review)));
        }
        self.judging.take_if(|work| !work.is_busy());
    }

    pub fn costliest(&self, training: &Training) -> Option<&Drill> {
        let judged = self.rounds.iter().filter_map(|round| match round {
            Round::Judged(flagged, drills) => Some((flagged, drills)),
            Round::Unjudged(_) => None,
        });
        let (flagged, drills): (Vec<_>, Vec<_>) = judged.unzip();
        training.costliest_new(drills.into_iter().flatten(), &Habit::all(&flagged))
    }
}
