//! From a replay to a match against a bot that is fitted to one of its players, and kept.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::play;
use crate::app::lab::profiles;
use crate::app::screen::prelude::*;
use crate::bot::Profile;
use crate::coach::Footage;
use crate::files::printable;
use crate::platform::Outlet;
use crate::players::BotSpec;
use crate::replay::Replay;
use crate::words::Message;

/// The rounds as text, with why each missing one could not be read.
type Read = (Vec<String>, Vec<Problem>);

#[derive(Serialize, Deserialize)]
enum Fitting {
    Share(f32),
    Fitted(Box<Profile>),
    Refused(Message),
}

enum SparringPhase {
    Reading(Background<Read>),
    Fitting(Background<Option<Fitting>>),
}

pub struct Sparring {
    shown: Arc<Replay>,
    seat: usize,
    phase: SparringPhase,
}

fn fit((rounds, seat): (Vec<String>, usize), outlet: &Outlet<Option<Fitting>>) {
    let rounds = Vec::from_iter(rounds.iter().flat_map(|text| Replay::from_text(text)));
    let footage = Footage::of(&Vec::from_iter(rounds.iter().map(|round| (round, seat))));
    let progress = |share| outlet.send(Some(Fitting::Share(share)));
    outlet.send(match footage.check_length() {
        Ok(()) => footage.fit(outlet.cancel, progress).map(Box::new).map(Fitting::Fitted),
        Err(why) => Some(Fitting::Refused(why)),
    });
}

impl Sparring {
    /// Studies `seat` in the round `shown`, and in the `others` of its set.
    pub fn start(shown: Arc<Replay>, seat: usize, others: Vec<PathBuf>) -> Self {
        let replay = shown.clone();
        let phase = SparringPhase::Reading(Background::<Read>::nearby(move |work| {
            let load = |path: &PathBuf| Replay::load(path).map_err(|why| work.write().1.push(why));
            let others: Vec<_> = others.iter().flat_map(load).collect();
            let rounds =
                [replay.as_ref()].into_iter().chain(&others).map(Replay::to_text).collect();
            work.write().0 = rounds;
        }));
        Self { shown, seat, phase }
    }

    pub fn progress(&self, ui: &mut Ui) {
        let done = match &self.phase {
            SparringPhase::Reading(_) => 0.0,
            SparringPhase::Fitting(work) => match *work.read() {
                Some(Fitting::Share(done)) => done,
                Some(Fitting::Fitted(_) | Fitting::Refused(_)) => 1.0,
                None => 0.0,
            },
        };
        let name = super::rounds::player(&self.shown.header, self.seat);
        widgets::progress(ui, done, t!("viewer-studying", name = name));
    }

    /// False once it is over, and has sent for the match or said why not.
    pub fn update(&mut self, toasts: &mut Toasts, storage: &mut Storage) -> bool {
        match &self.phase {
            SparringPhase::Reading(work) if !work.is_running() => {
                let (rounds, unread) = work.take();
                unread.into_iter().for_each(|problem| toasts.complain(problem));
                self.phase = SparringPhase::Fitting(Background::ask((rounds, self.seat), fit));
                true
            }
            SparringPhase::Fitting(work) if !work.is_running() => {
                match work.take() {
                    Some(Fitting::Fitted(profile)) => self.keep_and_play(*profile, storage),
                    Some(Fitting::Refused(why)) => toasts.complain(why),
                    Some(Fitting::Share(_)) | None => {}
                }
                false
            }
            SparringPhase::Reading(_) | SparringPhase::Fitting(_) => true,
        }
    }

    fn keep_and_play(&self, profile: Profile, storage: &mut Storage) {
        let (folders, shown) = (storage.folders.clone(), self.shown.clone());
        let keep = move || profiles::save_once(&folders, profile);
        storage.errand(keep, move |(file, profile), uses| {
            let Some(partner) = BotSpec::like_person(&file, &profile) else { return };
            uses.toasts.tell(t!("sparring-kept", name = printable(&profile.name, 60)));
            play::sparring(partner, &shown.header.setup, uses.router);
        });
    }
}
