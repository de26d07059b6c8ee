//! Wins and losses against each opponent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::files::{Document, Version};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename = "Tally")]
pub struct HeadToHead {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl std::fmt::Display for HeadToHead {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self { wins: 0, losses: 0, draws: 0 } => f.write_str("Not played yet"),
            Self { wins, losses, draws: 0 } => write!(f, "You won {wins}, lost {losses}"),
            Self { wins, losses, draws } => {
                write!(f, "You won {wins}, lost {losses}, drew {draws}")
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    pub version: Version<1>,
    pub opponents: BTreeMap<String, HeadToHead>,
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
