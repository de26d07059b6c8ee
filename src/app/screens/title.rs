//! The title menu, and the page of controls that a newcomer sees before the first match.

use bevy_egui::egui::{self, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use super::demo::Demo;
use super::drills::Drills;
use super::history::History;
use super::library::LibraryScreen;
use super::practice::Practice;
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::{Online, Play, Screen, chooser};
use crate::app::shared::{Route, Shared};
use crate::app::ui::theme::MUTED;
use crate::app::ui::widgets::{self, default_focus, menu_item};
use crate::app::view::{Show, logo};
use crate::bot::Style;
use crate::config::{Action, BotSpeed, GameSettings, PaceMode};
use crate::platform::IS_BROWSER;
use crate::players::{BotSpec, Player};
use crate::rules::Rate;
use crate::sim::{Handling, Match};

const MENU_SIZE: Vec2 = vec2(470.0, 674.0);

type Choose = fn(&mut Shared);

pub struct Title {
    first_run: bool,
    showing_controls: bool,
    demo: Demo,
    untouched_for: f32,
}

impl Title {
    /// The bots rest after this long without a touch, so that the window can sleep.
    pub const PLAYS_FOR_SECONDS: f32 = 60.0;

    pub fn new(first_run: bool) -> Self {
        let styles = [Style::TSpin, Style::Ren];
        let settings = GameSettings {
            seats: styles.map(|style| Player::Bot(BotSpec::new(style, 4))),
            pace: PaceMode::Free,
            bot_speed: BotSpeed::PiecesPerSecond(Rate::from_thousandths(2200)),
            same_pieces: false,
            ..GameSettings::default()
        };
        let demo = Demo::new(settings, styles.map(Style::name), Handling::BOT);
        Self { first_run, showing_controls: false, demo, untouched_for: 0.0 }
    }

    fn menu(&mut self, ui: &mut Ui, shared: &mut Shared) {
        logo(ui, &shared.settings.display);
        ui.horizontal(|ui| {
            ui.add_space(14.0);
            ui.label(RichText::new("Spar against a bot. Watch it back. Get better.").color(MUTED));
        });
        ui.add_space(16.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let names = shared.settings.names_in(&shared.settings.game);
        if default_focus(menu_item(ui, "Play", &format!("{} vs {}", names[0], names[1]))).clicked()
        {
            if self.first_run { self.showing_controls = true } else { Play::start(shared) }
        }
        let items: [(_, _, Choose); 9] = [
            ("Match setup", "Opponent, rules and pace", |shared| {
                shared.open(SetupScreen::default())
            }),
            ("Online", "Friends, or a server's bot", |shared| shared.open(Online::default())),
            ("Practice", "Sprint, cheese, openers, sandbox", |shared| {
                shared.open(Practice::default())
            }),
            ("Replays", "Watch, review and take over", |shared| {
                shared.open(LibraryScreen::default())
            }),
            ("Bot lab", "See why it moves, and change it", Play::start_lab),
            ("Drills", "Retry your mistakes", |shared| {
                shared.open(Drills::new(|shared| shared.open(LibraryScreen::default())))
            }),
            ("Progress", "Your matches and personal bests", |shared| {
                shared.open(History::default())
            }),
            ("Open a file", "TETR.IO match, replay, settings", chooser::open),
            ("Settings", "Handling, keys, look and sound", |shared| {
                shared.open(SettingsScreen::default())
            }),
        ];
        for (name, detail, act) in items {
            if menu_item(ui, name, detail).clicked() {
                act(shared);
            }
        }
        if !IS_BROWSER && menu_item(ui, "Quit", "").clicked() {
            shared.route = Some(Route::Quit);
        }
    }

    fn controls(&mut self, ui: &mut Ui, shared: &mut Shared) {
        widgets::dialog(ui, "controls", 430.0, |ui| {
            ui.heading("CONTROLS");
            widgets::note(
                ui,
                "Clear lines to send garbage. The bot places one piece for each of yours, so take your time.",
            );
            egui::Grid::new("keys").min_col_width(150.0).show(ui, |ui| {
                let steering = [
                    Action::Left,
                    Action::Right,
                    Action::SoftDrop,
                    Action::HardDrop,
                    Action::TurnRight,
                    Action::TurnLeft,
                    Action::Hold,
                ];
                for action in
                    steering.into_iter().chain([Action::Pause, Action::Restart, Action::Panel])
                {
                    ui.label(action.label());
                    ui.horizontal(|ui| {
                        let keys = shared
                            .settings
                            .first_player
                            .keys
                            .of(action)
                            .iter()
                            .filter(|chord| !chord.button.is_pad());
                        keys.take(2)
                            .for_each(|&chord| widgets::key_cap(ui, &shared.key_label(chord)));
                    });
                    ui.end_row();
                }
            });
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                if default_focus(widgets::primary(ui, "START")).clicked() {
                    (self.first_run, self.showing_controls) = (false, false);
                    shared.autosave.request();
                    Play::start(shared);
                }
                if ui.button("Change keys").clicked() {
                    shared.open(SettingsScreen::at_keys());
                }
            });
        });
        self.showing_controls &= !widgets::shortcut(ui, egui::Key::Escape);
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        if self.showing_controls { "Controls" } else { "Title" }
    }

    fn is_animating(&self) -> bool {
        self.untouched_for < Self::PLAYS_FOR_SECONDS && !self.showing_controls
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.demo.on_stage()
    }

    fn update(&mut self, seconds: f32, _: &mut Shared) {
        self.untouched_for += seconds;
        self.demo.update(seconds, self.is_animating());
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        // The host reports the modifiers in every frame, changed or not.
        let is_touch = |event: &egui::Event| !matches!(event, egui::Event::ModifiersChanged(_));
        if ui.input(|input| input.events.iter().any(is_touch)) {
            self.untouched_for = 0.0;
        }
        if self.showing_controls {
            return self.controls(ui, shared);
        }
        let whole = ui.max_rect();
        let area = Rect::from_center_size(
            whole.center(),
            vec2(1180.0, MENU_SIZE.y).min(whole.size() - Vec2::splat(20.0)),
        );
        let (menu, boards) = area.split_left_right_at_x(area.left() + MENU_SIZE.x);
        self.demo.draw(ui, boards.with_min_x(boards.left() + 50.0), &shared.settings.display);
        ui.scope_builder(UiBuilder::new().max_rect(menu), |ui| {
            widgets::scroll(ui, "menu", |ui| self.menu(ui, shared))
        });
    }
}
