//! From a replay to a match against a bot that plays like one of its players.

use std::path::PathBuf;
use std::sync::Arc;

use super::Play;
use super::play::Origin;
use crate::app::background::Background;
use crate::app::shared::Shared;
use crate::coach::Footage;
use crate::config::GameSettings;
use crate::files::Problem;
use crate::platform::Outlet;
use crate::players::Likeness;
use crate::replay::Replay;

/// With why each missing round could not be read.
type Read = (Option<Footage>, Vec<Problem>);
type Found = Option<Result<Likeness, String>>;

enum Stage {
    Reading(Background<Read>),
    Studying(Background<Found>),
}

pub struct Sparring {
    shown: Arc<Replay>,
    stage: Stage,
}

fn study(footage: Footage, outlet: &Outlet<Found>) {
    outlet.send(Some(footage.likeness(outlet.cancel)));
}

impl Sparring {
    /// Studies `seat` in the round `shown`, and in the `others` of its set.
    pub fn start(shown: Arc<Replay>, seat: usize, others: Vec<PathBuf>) -> Self {
        let replay = shown.clone();
        let stage = Stage::Reading(Background::<Read>::nearby(move |work| {
            let load = |path: &PathBuf| Replay::load(path).map_err(|why| work.write().1.push(why));
            let others: Vec<_> = others.iter().flat_map(load).collect();
            let rounds = [replay.as_ref()].into_iter().chain(&others).map(|round| (round, seat));
            let footage = Footage::of(&rounds.collect::<Vec<_>>());
            work.write().0 = Some(footage);
        }));
        Self { shown, stage }
    }

    /// False once it is over, and has opened the match or said why not.
    pub fn update(&mut self, shared: &mut Shared) -> bool {
        match &self.stage {
            Stage::Reading(work) if !work.is_running() => {
                let (footage, unread) = work.take();
                unread.into_iter().for_each(|problem| shared.complain(problem));
                let Some(footage) = footage else { return false };
                self.stage = Stage::Studying(Background::ask(footage, study));
                true
            }
            Stage::Studying(work) if !work.is_running() => {
                if let Some(likeness) = work.take().and_then(|found| shared.attempt(found)) {
                    self.begin(&likeness, shared);
                }
                false
            }
            Stage::Reading(_) | Stage::Studying(_) => true,
        }
    }

    /// Plays under the replay's rules, on which the player's figures depend.
    fn begin(&self, likeness: &Likeness, shared: &mut Shared) {
        shared.tell(format!("{}: {likeness}", likeness.name));
        let header = &self.shown.header;
        let (rules, gravity) = (header.setup.rules.clone(), header.setup.gravity);
        let usual = GameSettings { rules, gravity, ..shared.settings.game.clone() };
        Play::open(Origin::Partner(Box::new(usual.against(&likeness))), shared);
    }
}
