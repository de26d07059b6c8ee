//! The rounds that belong together, and their score.

use std::sync::Arc;

use crate::app::session::Session;
use crate::app::ui::figures::Totals;
use crate::config::GameSettings;
use crate::platform::random_number;
use crate::replay::{Replay, SetScore};

pub struct LocalSet {
    pub id: u64,
    pub score: SetScore,
    /// A line under each name.
    pub billing: [String; 2],
    /// Those that are over.
    pub rounds: Vec<Arc<Replay>>,
    pub totals: Totals,
}

impl LocalSet {
    pub fn new(settings: &GameSettings) -> Self {
        let first_to = if settings.is_practice() { 1 } else { settings.first_to };
        Self {
            id: random_number(),
            score: SetScore::new(first_to),
            billing: Default::default(),
            rounds: Vec::new(),
            totals: Totals::default(),
        }
    }

    /// Begins another set if this one is decided.
    pub fn go_on(&mut self, settings: &GameSettings) {
        if self.score.is_decided() {
            *self = Self { score: self.score.rematch(), ..Self::new(settings) };
        }
        self.score.round = u16::try_from(self.rounds.len() + 1).unwrap_or(u16::MAX);
    }

    pub fn add(&mut self, session: &Session) {
        if !session.settings.is_practice() {
            self.score = self.score.after(session.game().winner());
        }
        self.totals.add(session.game());
        self.rounds.push(Arc::new(session.replay().clone()));
    }
}
