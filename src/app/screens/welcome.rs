//! A newcomer's two screens: where they play now, and the controls before their first match.

use super::settings::SettingsScreen;
use crate::app::screen::prelude::*;
use crate::app::touch;
use crate::app::ui::ornament;
use crate::app::view::logo;
use crate::config::{HomeGame, Welcome};

uses! { mut settings, mut router }

pub struct Question;

impl Screen for Question {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Welcome"
    }

    /// A backup that was dropped here has answered it.
    fn shown(&mut self, uses: &mut Uses) {
        if uses.settings.welcome != Welcome::Question {
            uses.router.back();
        }
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let answers = [
            (HomeGame::Tetrio, "TETR.IO", t!("welcome-tetrio"), TEAL),
            (HomeGame::Jstris, "Jstris", t!("welcome-jstris"), theme::SURGE),
            (HomeGame::PuyoPuyo, t!("welcome-puyo.name"), t!("welcome-puyo"), GOLD),
            (HomeGame::MisaMino, "MisaMino", t!("welcome-misamino"), theme::VIOLET),
            (HomeGame::Nowhere, t!("welcome-nowhere.name"), t!("welcome-nowhere"), PINK),
        ];
        let (whole, is_short) = (ui.max_rect(), arrange::is_short(ui));
        let size = if is_short { vec2(820.0, 330.0) } else { vec2(520.0, 580.0) };
        let area =
            Rect::from_center_size(whole.center(), size.min(whole.size() - vec2(28.0, 12.0)));
        ornament::floodlights(ui.painter(), ui.ctx().viewport_rect());
        let mut answer = shortcut(ui, egui::Key::Escape).then_some(HomeGame::Nowhere);
        widgets::within(ui, area, |ui| {
            let (mark, _) =
                ui.allocate_exact_size(vec2(area.width(), area.height() / 8.0), Sense::hover());
            logo(ui, mark, &uses.settings.display);
            ui.add_space(if is_short { 0.0 } else { 16.0 });
            widgets::title(ui, t!("welcome-question"), 24.0);
            note(ui, t!("welcome-question.help"));
            ui.add_space(4.0);
            let (least_width, rows) =
                if is_short { (0.4 * area.width(), 3.0) } else { (area.width(), 5.0) };
            let height = (ui.available_height() / rows - ui.spacing().item_spacing.y).min(70.0);
            arrange::columns(ui, answers.len(), least_width, |ui, index| {
                let (home, name, detail, colour) = answers[index];
                let door = widgets::door(ui, name, detail, colour, height.floor());
                if if index == 0 { default_focus(door) } else { door }.clicked() {
                    answer = Some(home);
                }
            });
        });
        if let Some(home) = answer {
            uses.settings.come_from(home);
            uses.router.back();
        }
    }
}

/// It lies over the first screen on which the user is to play, and going back leaves that too.
pub struct Controls;

impl Controls {
    fn keys(ui: &mut Ui, settings: &Settings) {
        use Action::*;
        let actions = [Left, Right, SoftDrop, HardDrop, TurnRight, TurnLeft, Hold, Pause];
        ui.spacing_mut().interact_size.y = 26.0;
        arrange::columns(ui, actions.len(), 250.0, |ui, index| {
            ui.horizontal(|ui| {
                widgets::from_right(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    ui.add_space(8.0);
                    let keys = settings.first_player.keys.of(actions[index]).iter();
                    let keys = Vec::from_iter(keys.filter(|chord| !chord.button.is_pad()).take(2));
                    for &chord in keys.into_iter().rev() {
                        widgets::key_cap(ui, &settings.key_label(chord));
                    }
                    let from_left = Layout::left_to_right(Align::Center);
                    ui.with_layout(from_left, |ui| widgets::cut(ui, actions[index].label()));
                })
            });
        });
    }
}

impl Screen for Controls {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Controls"
    }

    fn takes_files(&self) -> bool {
        false
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let mut leaves = shortcut(ui, egui::Key::Escape);
        widgets::dialog(ui, "controls", 560.0, |ui| {
            // First, so that a low window shows the way on without scrolling.
            ui.horizontal(|ui| {
                leaves |= widgets::back(ui).clicked();
                widgets::from_right(ui, |ui| {
                    if default_focus(primary(ui, t!("welcome-start"))).clicked() {
                        uses.settings.welcome = Welcome::Done;
                        uses.router.back();
                    }
                    let title = RichText::new(t!("welcome-controls")).font(theme::display(22.0));
                    let from_left = Layout::left_to_right(Align::Center);
                    ui.with_layout(from_left, |ui| widgets::cut(ui, title));
                });
            });
            ui.add_space(4.0);
            widgets::muted(ui, t!("welcome-controls.help"));
            ui.add_space(4.0);
            if touch::is_on(ui.ctx()) {
                return super::touch::guide(ui, &mut uses.settings.touch);
            }
            ui.scope(|ui| Self::keys(ui, uses.settings));
            if ui.button(t!("welcome-change-keys")).clicked() {
                uses.router.open(SettingsScreen::at_controls());
            }
        });
        ornament::floodlights(ui.painter(), ui.ctx().viewport_rect());
        if leaves {
            (0..2).for_each(|_| uses.router.back());
        }
    }
}
