//! From a replay to a match against a bot that plays like one of its players.

use std::path::PathBuf;
use std::sync::Arc;

use super::play;
use crate::app::screen::prelude::*;
use crate::coach::Footage;
use crate::platform::Outlet;
use crate::players::Likeness;
use crate::replay::Replay;

/// With why each missing round could not be read.
type Read = (Option<Footage>, Vec<Problem>);
type Studied = Option<Result<Likeness, String>>;

enum SparringPhase {
    Reading(Background<Read>),
    Studying(Background<Studied>),
}

pub struct Sparring {
    shown: Arc<Replay>,
    phase: SparringPhase,
}

fn study(footage: Footage, outlet: &Outlet<Studied>) {
    outlet.send(Some(footage.likeness(outlet.cancel)));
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
        Self { shown, phase }
    }

    /// False once it is over, and has opened the match or said why not.
    pub fn update(&mut self, toasts: &mut Toasts, router: &mut Router) -> bool {
        match &self.phase {
            SparringPhase::Reading(work) if !work.is_running() => {
                let (footage, unread) = work.take();
                unread.into_iter().for_each(|problem| toasts.complain(problem));
                let Some(footage) = footage else { return false };
                self.phase = SparringPhase::Studying(Background::ask(footage, study));
                true
            }
            SparringPhase::Studying(work) if !work.is_running() => {
                if let Some(likeness) = work.take().and_then(|found| toasts.attempt(found)) {
                    toasts.tell(likeness.to_string());
                    play::sparring(likeness, &self.shown.header.setup, router);
                }
                false
            }
            SparringPhase::Reading(_) | SparringPhase::Studying(_) => true,
        }
    }
}
