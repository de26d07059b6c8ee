//! A match that counts: by the user's settings, or against a bot that plays like somebody.

use super::{Play, PlayKind, Uses};
use crate::app::screen::prelude::*;
use crate::config::{GameSettings, Opponent};
use crate::players::Likeness;
use crate::saved::Records;
use crate::sim::Setup;

struct Versus {
    opponent: Option<Opponent>,
    /// Whether the bot is the one in the user's settings, which alone may adapt.
    is_usual: bool,
}

pub fn versus(router: &mut Router) {
    Play::open(Versus { opponent: None, is_usual: true }, |own| own, router);
}

/// Plays under the rules of the replay's `setup`, on which the partner's figures depend.
pub fn sparring(partner: Likeness, setup: &Setup, router: &mut Router) {
    let (rules, gravity) = (setup.rules.clone(), setup.gravity);
    let settings = move |own| GameSettings { rules, gravity, ..own }.against(&partner);
    Play::open(Versus { opponent: None, is_usual: false }, settings, router);
}

fn opponent_in(session: &Session) -> Option<Opponent> {
    let pilots = session.hands.pilots.each_ref();
    Opponent::of(&session.settings, pilots.map(|it| Some(&it.as_ref()?.bot().brain()?.profile)))
}

/// Puts the player's record under the bot's name.
fn bill(play: &mut Play<Versus>, uses: &mut Uses) {
    if let Some(opponent) = &play.kind.opponent {
        play.set.billing[opponent.seat] = opponent.billing(&uses.storage.load());
    }
}

impl PlayKind for Versus {
    fn began(play: &mut Play<Self>, uses: &mut Uses) {
        play.kind.opponent = opponent_in(&play.session);
        bill(play, uses);
    }

    fn update(play: &mut Play<Self>, _: f32, uses: &mut Uses) {
        if play.is_running()
            && let Some((known, now)) = play.kind.opponent.as_mut().zip(opponent_in(&play.session))
            && let Some(bot) = play.session.game().seat(now.seat)
            && known.follow(now, bot.stats().pieces > 0)
        {
            bill(play, uses);
        }
    }

    fn settle(play: &mut Play<Self>, uses: &mut Uses) -> bool {
        if let Some((opponent, outcome)) =
            play.kind.opponent.as_ref().zip(play.session.game().outcome())
            && let Some((name, won)) = opponent.result(outcome.winner)
        {
            uses.storage.amend(move |records: &mut Records| records.add(&name, won));
            let (game, is_decided) = (&mut play.session.settings, play.set.score.is_decided());
            if play.kind.is_usual && game.learn(won, is_decided, &mut uses.settings.game) {
                let next = game.seats[opponent.seat].name();
                uses.toasts.tell(format!("Your next opponent: {next}"));
            }
            bill(play, uses);
        }
        false
    }
}
