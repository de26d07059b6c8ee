//! Whether a round was played against one bot, so that it can count in the record against it.

use crate::app::session::Session;
use crate::bot::Weights;
use crate::config::BotSpeed;
use crate::files::exists;
use crate::players::Player;

/// The bot that a person faces.
pub struct Opponent {
    pub seat: usize,
    player: Player,
    play: (Option<(Weights, bool)>, BotSpeed),
    /// Since its first piece.
    has_changed: bool,
}

impl Opponent {
    /// `None` in a round that no record is kept of.
    pub fn of(session: &Session) -> Option<Self> {
        let settings = Some(&session.settings).filter(|settings| !settings.is_practice())?;
        let seat = 1 - settings.humans().next()?;
        let brain = session.hands.crew.pilots[seat].as_ref()?.bot().brain();
        let weights = brain.map(|brain| (brain.profile.weights, brain.profile.hold));
        let (player, play) = (settings.seats[seat].clone(), (weights, settings.bot_speed));
        Some(Self { seat, player, play, has_changed: false })
    }

    /// Looks at the bot before it plays on. True if it is now another, or has another name.
    pub fn follow(&mut self, session: &Session) -> bool {
        let Some(now) = Self::of(session) else { return false };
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
        let has_played = session.game().seat(self.seat).is_some_and(|bot| bot.stats().pieces > 0);
        let differs = (&now.player, now.play) != (&self.player, self.play);
        *self = Self { has_changed: self.has_changed || (has_played && differs), ..now };
        true
    }

    /// The name that the round counts against. With edited weights, a bot is not the one so named.
    pub fn name(&self) -> Option<String> {
        let is_edited = matches!(&self.player, Player::Bot(spec)
            if spec.profile().is_ok_and(|own| Some((own.weights, own.hold)) != self.play.0));
        (!self.has_changed && !is_edited).then(|| self.player.name())
    }
}
