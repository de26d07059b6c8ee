//! A match that is not saved, and begins again when it ends: the title's bots, and the board on
//! which handling is tried.

use crate::app::screen::prelude::*;
use crate::app::view::layout::Framing;
use crate::config::GameSettings;
use crate::pilot::Bot;
use crate::platform::random_number;
use crate::players::Player;
use crate::replay::Header;
use crate::rules::Frames;
use crate::sim::Handling;

const SECONDS_BETWEEN_MATCHES: f32 = 2.5;

pub struct Demo {
    pub session: Session,
    pub show: Show,
    handling: Handling,
}

impl Demo {
    pub fn new(settings: GameSettings, names: [&str; 2], handling: Handling) -> Self {
        let mut setup = settings.setup(random_number(), [handling; 2]);
        setup.countdown = Frames::ZERO;
        let bots = settings.seats.each_ref().map(|player| match player {
            Player::Bot(spec) => Some(Bot::own(spec, spec.style.profile())),
            _ => None,
        });
        let header = Header::new(setup, names.map(str::to_owned));
        Self {
            session: Session::new(settings, header, bots, None),
            show: Show::default(),
            handling,
        }
    }

    /// While it does not `play`, what is in flight still lands.
    pub fn update(&mut self, seconds: f32, plays: bool) {
        if self.show.ended().is_some_and(|since| since > SECONDS_BETWEEN_MATCHES) && plays {
            *self = Self::new(self.session.settings.clone(), self.session.names(), self.handling);
        }
        self.session.events.clear();
        if plays {
            self.session.advance(seconds.into());
        }
        self.show.update(seconds, self.session.game(), &self.session.events);
    }

    pub fn on_stage(&self) -> Option<(&Match, &Show)> {
        Some((self.session.game(), &self.show))
    }

    pub fn draw(&self, ui: &Ui, area: Rect, display: &Display) {
        let scene = Scene {
            framing: Framing::Bare,
            ..Scene::new(self.session.game(), self.session.names(), display)
        };
        self.show.draw(ui, area, &scene, |_, _| {});
    }
}
