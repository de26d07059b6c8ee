//! A board on which settings are tried as they are changed.

use bevy_egui::egui::{Rect, Sense, Ui, UiBuilder, vec2};

use crate::app::controller::Signal;
use crate::app::screens::demo::Demo;
use crate::app::shared::Shared;
use crate::app::ui::widgets;
use crate::app::view::Show;
use crate::config::{Action, GameSettings};
use crate::players::Player;
use crate::sim::{Command, Handling, Match};

pub const WIDTH: f32 = 290.0;

pub struct Trial {
    demo: Demo,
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
    pub fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.demo.on_stage()
    }

    pub fn signal(&mut self, Signal { action, pressed, .. }: Signal) {
        match (action.key(), pressed) {
            (Some(key), false) => self.demo.session.release(0, key),
            _ if !self.is_on || !pressed => {}
            (Some(key), _) => self.demo.session.command(0, Command::Press(key)),
            (None, _) if action == Action::Restart => {
                *self = Self { is_on: true, ..Self::default() }
            }
            (None, _) => self.is_on = action != Action::Pause,
        }
    }

    pub fn update(&mut self, seconds: f32, handling: Handling, shared: &mut Shared) {
        let session = &mut self.demo.session;
        if self.is_on && session.game().seat(0).is_some_and(|seat| seat.handling() != handling) {
            session.command_first(0, Command::Handling(handling));
        }
        self.demo.update(seconds, self.is_on);
        shared.sounds.follow_match(
            self.demo.session.game(),
            &self.demo.show,
            [true, false],
            &shared.settings.sound,
        );
    }

    pub fn ui(&mut self, ui: &mut Ui, area: Rect, shared: &Shared) {
        let (board, foot) = area.split_top_bottom_at_y(area.bottom() - 96.0);
        self.demo.draw(ui, board.translate(vec2(0.0, 30.0)), &shared.settings.display);
        self.is_on |= ui.interact(board, ui.id().with("trial"), Sense::CLICK).clicked();
        ui.scope_builder(UiBuilder::new().max_rect(foot), |ui| {
            ui.vertical_centered(|ui| {
                self.is_on ^=
                    widgets::primary(ui, if self.is_on { "STOP" } else { "TRY IT" }).clicked();
                let stop =
                    format!("Changes apply at once. {} stops.", shared.key_for(Action::Pause));
                widgets::note(
                    ui,
                    if self.is_on { &stop } else { "Play here with these settings." },
                );
            })
        });
    }
}
