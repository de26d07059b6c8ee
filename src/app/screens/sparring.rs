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

/// With why each missing round could not be read.
type Read = (Option<Footage>, Vec<Problem>);

#[derive(Default, Serialize, Deserialize)]
struct Fitting {
    done: f32,
    profile: Option<Profile>,
}

enum SparringPhase {
    Reading(Background<Read>),
    Fitting(Background<Fitting>),
}

pub struct Sparring {
    shown: Arc<Replay>,
    seat: usize,
    phase: SparringPhase,
}

fn fit(footage: Footage, outlet: &Outlet<Fitting>) {
    let profile = footage.fit(outlet.cancel, |done| outlet.send(Fitting { done, profile: None }));
    outlet.send(Fitting { done: 1.0, profile });
}

impl Sparring {
    /// Studies `seat` in the round `shown`, and in the `others` of its set.
    pub fn start(shown: Arc<Replay>, seat: usize, others: Vec<PathBuf>) -> Self {
        let replay = shown.clone();
        let phase = SparringPhase::Reading(Background::<Read>::nearby(move |work| {
            let load = |path: &PathBuf| Replay::load(path).map_err(|why| work.write().1.push(why));
            let others: Vec<_> = others.iter().flat_map(load).collect();
            let rounds = [replay.as_ref()].into_iter().chain(&others).map(|round| (round, seat));
            let footage = Footage::of(&rounds.collect::<Vec<_>>());
            work.write().0 = Some(footage);
        }));
        Self { shown, seat, phase }
    }

    pub fn progress(&self, ui: &mut Ui) {
        let done = match &self.phase {
            SparringPhase::Reading(_) => 0.0,
            SparringPhase::Fitting(work) => work.read().done,
        };
        let name = super::rounds::player(&self.shown.header, self.seat);
        widgets::progress(ui, done, t!("viewer-studying", name = name));
    }

    /// False once it is over, and has sent for the match or said why not.
    pub fn update(&mut self, toasts: &mut Toasts, storage: &mut Storage) -> bool {
        match &self.phase {
            SparringPhase::Reading(work) if !work.is_running() => {
                let (footage, unread) = work.take();
                unread.into_iter().for_each(|problem| toasts.complain(problem));
                let is_long_enough = |it: &Footage| toasts.attempt(it.check_length()).is_some();
                let Some(footage) = footage.filter(is_long_enough) else { return false };
                self.phase = SparringPhase::Fitting(Background::ask(footage, fit));
                true
            }
            SparringPhase::Fitting(work) if !work.is_running() => {
                work.take().profile.into_iter().for_each(|it| self.keep_and_play(it, storage));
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
