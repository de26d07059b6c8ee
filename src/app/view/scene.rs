//! What a screen says of the match that it draws.

use super::layout::Framing;
use crate::config::Display;
use crate::replay::Header;
use crate::sim::Match;

pub struct Scene<'a> {
    pub game: &'a Match,
    pub names: [&'a str; 2],
    /// The seats that people play.
    pub humans: [bool; 2],
    /// The seat whose plan is drawn in place of its ghost.
    pub planned: Option<usize>,
    pub display: &'a Display,
    pub set: Option<&'a SetScore>,
    /// The seconds until play goes on after a pause.
    pub resuming_in: Option<f32>,
    pub framing: Framing,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Match, names: [&'a str; 2], display: &'a Display) -> Self {
        Self {
            game,
            names,
            humans: [false; 2],
            planned: None,
            display,
            set: None,
            resuming_in: None,
            framing: Framing::Whole,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetScore {
    pub wins: [u8; 2],
    pub first_to: u8,
    /// The round being played, from 1.
    pub round: u16,
    /// A line under each name on the card.
    pub billing: [String; 2],
}

impl SetScore {
    /// As it stood in a recorded round of a set.
    pub fn recorded(header: &Header, game: &Match) -> Option<Self> {
        let place = header.set.as_ref()?;
        let mut score = Self {
            wins: place.wins,
            first_to: place.first_to,
            round: place.round,
            ..Self::default()
        };
        score.count(game);
        Some(score)
    }

    /// Gives the round to its winner, if it has one.
    pub fn count(&mut self, game: &Match) {
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner) {
            self.wins[winner] = self.wins[winner].saturating_add(1);
        }
    }

    /// Single rounds keep a running score, and each decides itself.
    pub fn is_decided(&self) -> bool {
        self.first_to <= 1 || self.wins.iter().any(|&wins| wins >= self.first_to)
    }

    pub(super) fn is_match_point(&self) -> bool {
        !self.is_decided() && self.wins.contains(&(self.first_to - 1))
    }
}
