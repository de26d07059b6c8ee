//! A board on which settings are tried as they are changed.

use super::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::demo::Demo;
use crate::app::touch;
use crate::config::GameSettings;
use crate::players::Player;
use crate::sim::{Command, Handling, Input};

pub const WIDTH: f32 = 290.0;

pub struct Trial {
    pub demo: Demo,
    /// Whether the keys are the board's.
    pub is_on: bool,
}

impl Default for Trial {
    fn default() -> Self {
        let settings =
            GameSettings { seats: [Player::Human, Player::Nobody], ..GameSettings::default() };
        Self { demo: Demo::new(settings, ["", ""], Handling::default()), is_on: false }
    }
}

impl Trial {
    pub fn gesture(&mut self, Gesture { action, pressed, .. }: Gesture) {
        match (action.key(), pressed) {
            (Some(key), false) => self.demo.session.key(0, key, false),
            _ if !self.is_on || !pressed => {}
            (Some(key), _) => self.demo.session.key(0, key, true),
            (None, _) if action == Action::Restart => {
                *self = Self { is_on: true, ..Self::default() }
            }
            (None, _) => self.is_on = action != Action::Pause,
        }
    }

    pub fn update(&mut self, seconds: f32, handling: Handling, uses: &mut Uses) {
        let session = &mut self.demo.session;
        if self.is_on && session.game().seat(0).is_some_and(|seat| seat.handling() != handling) {
            // Before the keys that are waiting.
            let command = Command::Handling(handling);
            session.hands.waiting.insert(0, Input { seat: 0, command });
        }
        self.demo.update(seconds, self.is_on);
        let Demo { session, show, .. } = &self.demo;
        uses.sounds.follow_match(session.game(), show, [true, false], &uses.settings.sound);
    }

    /// Fingers need the whole window for their buttons.
    pub fn fits_beside(ui: &Ui) -> bool {
        ui.available_width() > 3.0 * WIDTH && !arrange::is_short(ui) && !touch::is_on(ui.ctx())
    }

    /// In place of the settings.
    pub fn fill(&mut self, ui: &mut Ui, settings: &Settings) {
        self.demo.draw(ui, touch::controls(ui, settings, &[], true), &settings.display);
        widgets::within(ui, ui.max_rect().shrink(6.0), |ui| {
            self.is_on &= !widgets::back(ui).clicked()
        });
    }

    pub fn beside(&mut self, ui: &mut Ui, area: Rect, settings: &Settings) {
        let (board, foot) = area.split_top_bottom_at_y(area.bottom() - 96.0);
        self.demo.draw(ui, board.translate(vec2(0.0, 30.0)), &settings.display);
        self.is_on |= ui.interact(board, ui.id().with("trial"), Sense::CLICK).clicked();
        widgets::within(ui, foot, |ui| {
            ui.vertical_centered(|ui| {
                let label = if self.is_on { t!("settings-stop") } else { t!("settings-try") };
                self.is_on ^= primary(ui, label).clicked();
                let stop = t!("settings-stop.help", key = settings.key_for(Action::Pause));
                note(ui, if self.is_on { &stop } else { t!("settings-try.help") });
            })
        });
    }
}
