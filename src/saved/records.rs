//! Wins and losses against each opponent, and the player's rating.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::files::{Document, Version};
use crate::words::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename = "Tally")]
pub struct HeadToHead {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl std::fmt::Display for HeadToHead {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { wins, losses, draws } = *self;
        f.write_str(&match (wins, losses, draws) {
            (0, 0, 0) => t!("record-none").to_owned(),
            (.., 0) => t!("record", wins = wins, losses = losses),
            _ => t!("record-with-draws", wins = wins, losses = losses, draws = draws),
        })
    }
}

/// On the ladder's scale. `players` works it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: u16,
    /// How far off it may well be.
    pub deviation: u16,
    /// The rated rounds behind it; none for a first guess.
    pub rounds: u32,
    /// Seconds since 1970.
    pub updated: i64,
}

impl Rating {
    /// The rounds in which a rating finds its place.
    pub const PLACING: u32 = 6;

    pub fn is_placed(self) -> bool {
        self.rounds >= Self::PLACING
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    pub version: Version<2>,
    pub opponents: BTreeMap<String, HeadToHead>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
}

impl Default for Records {
    /// Of the first version, until there is a rating.
    fn default() -> Self {
        Self { version: 1.try_into().unwrap_or_default(), opponents: BTreeMap::new(), rating: None }
    }
}

impl Records {
    /// `won` is `None` for a draw.
    pub fn add(&mut self, opponent: &str, won: Option<bool>) {
        let tally = self.opponents.entry(opponent.to_owned()).or_default();
        let count = match won {
            Some(true) => &mut tally.wins,
            Some(false) => &mut tally.losses,
            None => &mut tally.draws,
        };
        *count = count.saturating_add(1);
    }

    pub fn rate(&mut self, rating: Rating) {
        (self.version, self.rating) = (Version::default(), Some(rating));
    }

    /// A guess gives way to a rated round, which another copy of the game may have played.
    pub fn guess(&mut self, guess: Rating) {
        if self.rating.is_none_or(|rating| rating.rounds == 0) {
            self.rate(guess);
        }
    }

    /// Takes another copy's rating if it is further on in finding its place, or as far and newer.
    /// Says whether it did.
    pub fn join_rating(&mut self, theirs: Option<Rating>) -> bool {
        let standing = |it: Rating| (it.rounds.min(Rating::PLACING), it.updated, it.rounds);
        let better = theirs.filter(|&theirs| Some(standing(theirs)) > self.rating.map(standing));
        better.inspect(|&rating| self.rate(rating)).is_some()
    }

    /// Gives the records against a kind of bot, at every level, to another kind.
    pub fn rename(&mut self, from: &str, to: &str) {
        let prefix = format!("{from} · ");
        let moved = self.opponents.extract_if(.., |name, _| name.starts_with(&prefix));
        for (name, old) in Vec::from_iter(moved) {
            let tally = self.opponents.entry(name.replacen(from, to, 1)).or_default();
            tally.wins = tally.wins.saturating_add(old.wins);
            tally.losses = tally.losses.saturating_add(old.losses);
            tally.draws = tally.draws.saturating_add(old.draws);
        }
    }

    pub fn against(&self, opponent: &str) -> HeadToHead {
        self.opponents.get(opponent).copied().unwrap_or_default()
    }
}

impl Document for Records {}
