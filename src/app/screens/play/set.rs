//! The rounds that belong together, and their score.

use std::sync::Arc;

use super::opponent::Opponent;
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::figures::Totals;
use crate::app::view::SetScore;
use crate::config::GameSettings;
use crate::platform::random_number;
use crate::replay::{Replay, SetRound};
use crate::saved::Records;

pub struct Set {
    id: String,
    pub score: SetScore,
    /// Those that are over.
    pub rounds: Vec<Arc<Replay>>,
    pub totals: Totals,
}

impl Set {
    pub fn new(settings: &GameSettings) -> Self {
        let first_to = if settings.is_practice() { 1 } else { settings.first_to };
        Self {
            id: format!("{:016x}", random_number()),
            score: SetScore { first_to, round: 1, ..SetScore::default() },
            rounds: Vec::new(),
            totals: Totals::default(),
        }
    }

    /// Puts the player's record under the bot's name.
    pub fn bill(&mut self, opponent: &Opponent, shared: &mut Shared) {
        self.score.billing[opponent.seat] = match opponent.name() {
            Some(name) => {
                let records: Records = shared.load(shared.folders.records()).unwrap_or_default();
                records.against(&name).to_string()
            }
            None => "Bot changed: not in your record".to_owned(),
        };
    }

    /// Begins another set if this one is decided. Single rounds keep their running score.
    pub fn go_on(&mut self, settings: &GameSettings) {
        if self.score.is_decided() {
            let running = if self.score.first_to <= 1 { self.score.wins } else { [0; 2] };
            *self = Self::new(settings);
            self.score.wins = running;
        }
        self.score.round = u16::try_from(self.rounds.len() + 1).unwrap_or(u16::MAX);
    }

    /// For the header of the round that is about to begin.
    pub fn place(&self) -> Option<SetRound> {
        let SetScore { wins, first_to, round, .. } = self.score;
        (first_to > 1).then(|| SetRound { id: self.id.clone(), round, first_to, wins })
    }

    pub fn add(&mut self, session: &Session) {
        if !session.settings.is_practice() {
            self.score.count(session.game());
        }
        self.totals.add(session.game());
        self.rounds.push(Arc::new(session.replay().clone()));
    }
}
