//! What a room plays by, and the round that follows from that.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::bot::{Level, Style};
use crate::config::{BotSpeed, GameSettings, PaceMode};
use crate::files::{OutOfRange, check_range, printable};
use crate::pilot::Tempo;
use crate::players::{BotSpec, Player};
use crate::replay::{Header, SetScore};
use crate::rules::{Rate, Ruleset};
use crate::sim::{Feed, Gravity, Handling, Order, StartPosition};

/// The seat of a server's bot.
pub(super) const BOT_SEAT: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Ruleset,
    pub gravity: Option<Gravity>,
    pub same_pieces: bool,
    pub first_to: u8,
    /// The rows of garbage that each seat starts on.
    pub handicap: [u8; 2],
    /// The pieces a second of any bot that keeps its own pace.
    pub bot_speed: Rate,
    pub bot: Option<HostedBot>,
}

/// It has no weights or budget of its own, so that no client can name a file or buy CPU time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostedBot {
    pub style: Style,
    pub level: Level,
    /// It places a piece after each of the player's.
    pub follows: bool,
}

impl HostedBot {
    /// The nearest to the user's usual opponent.
    pub fn like(game: &GameSettings) -> Self {
        let usual = game.seats.iter().rev().find_map(|seat| match seat {
            Player::Bot(spec) => Some(spec.clone()),
            _ => None,
        });
        let BotSpec { style, level, .. } = usual.unwrap_or_default();
        Self { style, level, follows: game.pace != PaceMode::Free }
    }

    pub fn spec(self) -> BotSpec {
        BotSpec::new(self.style, self.level.get())
    }
}

impl Terms {
    pub const BOT_SPEEDS: RangeInclusive<Rate> = BotSpeed::SLOWEST..=Rate::whole(10);
    pub const MAX_HANDICAP: u8 = 12;

    /// For a room of two visitors.
    pub fn like(game: &GameSettings) -> Self {
        let speed = match game.bot_speed {
            BotSpeed::PiecesPerSecond(rate) => rate,
            BotSpeed::Unlimited => Rate::MAX,
            BotSpeed::Keys { .. } => Rate::whole(1),
        };
        Self {
            rules: game.rules.clone(),
            gravity: game.gravity,
            same_pieces: game.same_pieces,
            first_to: game.first_to,
            handicap: [0; 2],
            bot_speed: speed.min(*Self::BOT_SPEEDS.end()),
            bot: None,
        }
    }

    pub fn validate(&self) -> Result<(), OutOfRange> {
        let speeds = f64::from(*Self::BOT_SPEEDS.start())..=f64::from(*Self::BOT_SPEEDS.end());
        check_range("bot_speed", self.bot_speed.into(), speeds)?;
        check_range("handicap", self.handicap[0].max(self.handicap[1]), 0..=Self::MAX_HANDICAP)?;
        self.game().validate()
    }

    /// The rules' name is a stranger's text, and goes into replays.
    pub(super) fn clean_name(&mut self) {
        self.rules.name = printable(&self.rules.name, usize::MAX);
    }

    pub(super) fn follows(&self, seat: usize) -> bool {
        seat == BOT_SEAT && self.bot.is_some_and(|bot| bot.follows)
    }

    /// As two people would play it offline.
    fn game(&self) -> GameSettings {
        GameSettings {
            seats: [Player::Human, Player::Human],
            pace: PaceMode::Free,
            bot_speed: BotSpeed::PiecesPerSecond(self.bot_speed),
            gravity: self.gravity,
            same_pieces: self.same_pieces,
            first_to: self.first_to,
            rules: self.rules.clone(),
            ..GameSettings::default()
        }
    }

    /// How quickly a bot in `seat` taps.
    pub(super) fn tempo(&self, seat: usize) -> Tempo {
        let pace = if self.follows(seat) { PaceMode::Mirror } else { PaceMode::Free };
        Tempo::of(&GameSettings { pace, ..self.game() })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub is_bot: bool,
    pub handling: Handling,
}

/// All that a round starts from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    /// Counts the room's rounds, from 1.
    pub serial: u32,
    pub seed: u64,
    /// Seconds since 1970.
    pub started: i64,
    pub terms: Terms,
    pub entrants: [Entrant; 2],
    /// The same in every round of a set.
    pub set: u64,
    /// Its number in the set, and the wins before it.
    pub round: u16,
    pub wins: [u8; 2],
}

impl Deal {
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.terms.validate()?;
        self.entrants.iter().try_for_each(|entrant| entrant.handling.validate())
    }

    /// Before this round.
    pub fn score(&self) -> SetScore {
        SetScore { wins: self.wins, first_to: self.terms.first_to, round: self.round }
    }

    pub fn header(&self) -> Header {
        let Self { seed, terms, entrants, .. } = self;
        let mut setup = terms.game().setup(*seed, entrants.each_ref().map(|own| own.handling));
        setup.apart = Some([Feed::default(), Feed::default()]);
        for (index, entrant) in entrants.iter().enumerate() {
            let rows = terms.handicap[index];
            if let Some(seat) = &mut setup.seats[index] {
                seat.start = (rows > 0).then(|| StartPosition::cheese(rows, *seed));
            }
            if terms.follows(index) {
                setup.pace.order = Order::Follow(1 - index);
                setup.pace.interval[index] = Terms::BOT_SPEEDS.end().period();
            } else if entrant.is_bot {
                setup.pace.interval[index] = terms.bot_speed.period();
            }
        }
        let mut header = Header::new(setup, entrants.each_ref().map(|own| own.name.clone()));
        header.started = self.started;
        header.set = self.score().place(self.set);
        header
    }
}
