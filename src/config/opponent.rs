//! Which rounds count in the record against a bot, and under what name.

use super::{BotSpeed, GameSettings};
use crate::bot::{Dials, Profile, Weights};
use crate::files::exists;
use crate::players::Player;
use crate::saved::Records;
use crate::words::t;

/// The bot that a person faces in a round that counts.
pub struct Opponent {
    /// Where it sits.
    pub seat: usize,
    player: Player,
    play: (Option<(Weights, Dials, bool)>, BotSpeed),
    /// Since its first piece.
    has_changed: bool,
}

impl Opponent {
    /// `profiles` are those that the seats play by just now. `None` in a round that no record is
    /// kept of.
    pub fn of(settings: &GameSettings, profiles: [Option<&Profile>; 2]) -> Option<Self> {
        let seat = 1 - settings.humans().next().filter(|_| !settings.is_practice())?;
        let player = Some(settings.seats[seat].clone()).filter(Player::is_bot)?;
        let weights = profiles[seat].map(|profile| (profile.weights, profile.dials, profile.hold));
        Some(Self { seat, player, play: (weights, settings.speed_of(seat)), has_changed: false })
    }

    /// Takes in the bot as it is `now`. True if it is another, or has another name.
    pub fn follow(&mut self, now: Self, has_played: bool) -> bool {
        if (&now.player, now.play) == (&self.player, self.play) {
            return false;
        }
        if let (Player::Bot(old), Player::Bot(new)) = (&mut self.player, &now.player)
            && new.weights.is_some()
            && old.weights.as_deref().is_some_and(|file| !exists(file))
        {
            // Its profile was only renamed.
            old.weights = new.weights.clone();
        }
        let differs = (&now.player, now.play) != (&self.player, self.play);
        *self = Self { has_changed: self.has_changed || (has_played && differs), ..now };
        true
    }

    /// The name that the round counts against. With edited weights, a bot is not the one so named.
    pub fn name(&self) -> Option<String> {
        let is_edited = matches!(&self.player, Player::Bot(spec)
            if spec.profile().is_ok_and(|own| Some((own.weights, own.dials, own.hold)) != self.play.0));
        (!self.has_changed && !is_edited).then(|| self.player.name())
    }

    /// What [`Records::add`] takes for a round that `winner` won, if it counts.
    pub fn result(&self, winner: Option<usize>) -> Option<(String, Option<bool>)> {
        Some((self.name()?, winner.map(|seat| seat != self.seat)))
    }

    /// The line under its name: the player's record against it.
    pub fn billing(&self, records: &Records) -> String {
        let record = self.name().map(|name| records.against(&name).to_string());
        record.unwrap_or_else(|| t!("record-changed").to_owned())
    }
}
