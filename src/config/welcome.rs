//! A first visit: its one question, and the settings that follow from the answer.

use serde::{Deserialize, Serialize};

use super::{Bindings, Controls, KeyPreset, Settings};
use crate::rules::Ruleset;
use crate::sim::Handling;

/// What a newcomer has yet to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Welcome {
    Question,
    /// They come before the first match.
    Controls,
    #[default]
    Done,
}

/// Where a newcomer plays now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeGame {
    Tetrio,
    Jstris,
    PuyoPuyo,
    MisaMino,
    Nowhere,
}

impl Settings {
    /// Takes the rules, handling and keys of `home`, but for any that were imported or given before.
    pub fn come_from(&mut self, home: HomeGame) {
        self.welcome = Welcome::Controls;
        let (rules, handling, keys) = match home {
            HomeGame::Tetrio => ("tetrio", Handling::TETRIO, KeyPreset::Guideline),
            HomeGame::Jstris => ("jstris", Handling::JSTRIS, KeyPreset::Guideline),
            HomeGame::PuyoPuyo => ("guideline", Handling::PUYO_PUYO, KeyPreset::Guideline),
            HomeGame::MisaMino => ("toj", Handling::MISAMINO, KeyPreset::MisaMino),
            HomeGame::Nowhere => return,
        };
        let fresh = Self::for_newcomer();
        if home == HomeGame::MisaMino && self.game == fresh.game {
            self.game.keep_own_pace();
        }
        if self.game.rules == fresh.game.rules {
            self.game.rules = Ruleset::preset(rules).unwrap_or_default();
        }
        if self.first_player == fresh.first_player {
            self.first_player = Controls { handling, keys: Bindings::preset(keys) };
        }
    }
}
