//! From a replay to a match against a bot that plays like one of its players.

use std::path::PathBuf;
use std::sync::Arc;

use super::Play;
use super::play::Origin;
use crate::app::background::Background;
use crate::app::shared::Shared;
use crate::coach::likeness_of;
use crate::config::{GameSettings, Likeness};
use crate::replay::Replay;

pub struct Sparring {
    shown: Arc<Replay>,
    work: Background<Option<Result<Likeness, String>>>,
}

impl Sparring {
    /// Studies `seat` in the round `shown`, and in the `others` of its set.
    pub fn start(shown: Arc<Replay>, seat: usize, others: Vec<PathBuf>) -> Self {
        let replay = shown.clone();
        let work = Background::nearby(move |work| {
            let others: Vec<_> = others.iter().filter_map(|path| Replay::load(path).ok()).collect();
            let rounds = [replay.as_ref()].into_iter().chain(&others).map(|round| (round, seat));
            let likeness = likeness_of(&rounds.collect::<Vec<_>>());
            *work.write() = Some(likeness);
        });
        Self { shown, work }
    }

    pub fn is_ready(&self) -> bool {
        !self.work.is_running()
    }

    /// Opens the match, under the replay's rules, on which the player's figures depend.
    pub fn begin(self, shared: &mut Shared) {
        let Some(likeness) = self.work.take().and_then(|found| shared.attempt(found)) else {
            return;
        };
        shared.tell(format!("{}: {likeness}", likeness.name));
        let header = &self.shown.header;
        let (rules, gravity) = (header.rules(), header.setup.gravity);
        let usual = GameSettings { rules, gravity, ..shared.settings.game.clone() };
        Play::open(Origin::Partner(Box::new(likeness.opposing(usual))), shared);
    }
}
