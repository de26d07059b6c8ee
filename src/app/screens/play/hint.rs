//! The bot's move for the player's own piece, and its keys in words.

use crate::app::screen::prelude::*;
use crate::bot::{Level, Position, Profile, Style};
use crate::pilot::{Bot, Pilot, Press, in_words, presses_for};
use crate::players::BotSpec;
use crate::rules::Placement;

type Advice = (Position, Placement);

pub struct Hint {
    pilot: Pilot,
    keys: Option<(Advice, Background<Vec<Press>>)>,
}

impl Hint {
    pub fn new(adviser: Profile, game: &Match, seat: usize) -> Self {
        let spec = BotSpec::new(Style::TSpin, Level::MAX.get());
        Self { pilot: Pilot::new(Bot::own(&spec, adviser), game, seat), keys: None }
    }

    pub fn think(&mut self, game: &Match) {
        self.pilot.think(game);
        let plan = self.pilot.plan().map(|(position, choice)| (position.clone(), choice.placement));
        if plan.as_ref() != self.keys.as_ref().map(|(plan, _)| plan) {
            self.keys = plan.map(|plan| {
                let asked = (game.rules().clone(), plan.clone());
                let work = Background::ask(asked, |(rules, (position, goal)), outlet| {
                    outlet.send(presses_for(&rules, &position, goal).unwrap_or_default());
                });
                (plan, work)
            });
        }
    }

    pub fn placement(&self) -> Option<Placement> {
        self.keys.as_ref().map(|((_, placement), _)| *placement)
    }

    pub fn keys(&self) -> Option<String> {
        self.keys.as_ref().map(|(_, work)| in_words(&work.read())).filter(|keys| !keys.is_empty())
    }
}
