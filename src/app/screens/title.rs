//! The title menu, and the page of controls that a newcomer sees before the first match.

use super::demo::Demo;
use super::drills::Drills;
use super::history::History;
use super::library::LibraryScreen;
use super::practice::Practice;
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::{Online, chooser, play};
use crate::app::screen::prelude::*;
use crate::app::view::logo;
use crate::bot::Style;
use crate::config::{BotSpeed, GameSettings, PaceMode};
use crate::platform::IS_BROWSER;
use crate::players::{BotSpec, Player};
use crate::rules::Rate;
use crate::sim::Handling;

uses! { settings, mut router, mut storage }

/// The menu is scaled to fit, and needs 44 points more for each new row.
const MENU_SIZE: Vec2 = vec2(470.0, 674.0);

type Choose = fn(&mut Router);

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

    fn menu(&mut self, ui: &mut Ui, uses: &mut Uses) {
        logo(ui, &uses.settings.display);
        ui.horizontal(|ui| {
            ui.add_space(14.0);
            widgets::muted(ui, "Spar against a bot. Watch it back. Get better.");
        });
        ui.add_space(16.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let names = uses.settings.names_in(&uses.settings.game);
        if default_focus(menu_item(ui, "Play", &format!("{} vs {}", names[0], names[1]))).clicked()
        {
            if self.first_run { self.showing_controls = true } else { play::versus(uses.router) }
        }
        // `tests/web/harness.js` finds these by their places.
        let items: [(_, _, Choose); _] = [
            ("Match setup", "Opponent, rules and pace", |router| {
                router.open(SetupScreen::default())
            }),
            ("Online", "Friends, or a server's bot", |router| router.open(Online::default())),
            ("Practice", "Sprint, cheese, openers, sandbox", |router| {
                router.open(Practice::default())
            }),
            ("Replays", "Watch, review and take over", |router| {
                router.open(LibraryScreen::default())
            }),
            ("Bot lab", "See why it moves, and change it", play::lab),
            ("Drills", "Retry your mistakes", |router| {
                router.open(Drills::new(|router| router.open(LibraryScreen::default())))
            }),
            ("Progress", "Your matches and personal bests", |router| {
                router.open(History::default())
            }),
            ("Open a file", "TETR.IO match, replay, settings", chooser::open),
            ("Settings", "Handling, keys, look and sound", |router| {
                router.open(SettingsScreen::default())
            }),
        ];
        for (name, detail, act) in items {
            if menu_item(ui, name, detail).clicked() {
                act(uses.router);
            }
        }
        if !IS_BROWSER && menu_item(ui, "Quit", "").clicked() {
            uses.router.go(Route::Quit);
        }
    }

    fn controls(&mut self, ui: &mut Ui, uses: &mut Uses) {
        widgets::dialog(ui, "controls", 430.0, |ui| {
            ui.heading("CONTROLS");
            note(
                ui,
                "Clear lines to send garbage. The bot places one piece for each of yours, so take your time.",
            );
            egui::Grid::new("keys").min_col_width(150.0).show(ui, |ui| {
                use Action::*;
                let steering = [Left, Right, SoftDrop, HardDrop, TurnRight, TurnLeft, Hold];
                for action in steering.into_iter().chain([Pause, Restart, Panel]) {
                    ui.label(action.label());
                    ui.horizontal(|ui| {
                        let keys = uses.settings.first_player.keys.of(action).iter();
                        for &chord in keys.filter(|chord| !chord.button.is_pad()).take(2) {
                            widgets::key_cap(ui, &uses.settings.key_label(chord));
                        }
                    });
                    ui.end_row();
                }
            });
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                if default_focus(primary(ui, "START")).clicked() {
                    (self.first_run, self.showing_controls) = (false, false);
                    uses.storage.autosave.request();
                    play::versus(uses.router);
                }
                if ui.button("Change keys").clicked() {
                    uses.router.open(SettingsScreen::at_keys());
                }
            });
        });
        self.showing_controls &= !shortcut(ui, egui::Key::Escape);
    }
}

impl Screen for Title {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        if self.showing_controls { "Controls" } else { "Title" }
    }

    fn is_animating(&self) -> bool {
        self.untouched_for < Self::PLAYS_FOR_SECONDS && !self.showing_controls
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.demo.on_stage()
    }

    fn update(&mut self, seconds: f32, _: &mut Uses) {
        self.untouched_for += seconds;
        self.demo.update(seconds, self.is_animating());
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        // The host reports the modifiers in every frame, changed or not.
        let is_touch = |event: &egui::Event| !matches!(event, egui::Event::ModifiersChanged(_));
        if ui.input(|input| input.events.iter().any(is_touch)) {
            self.untouched_for = 0.0;
        }
        if self.showing_controls {
            return self.controls(ui, uses);
        }
        let whole = ui.max_rect();
        let size = vec2(1180.0, MENU_SIZE.y).min(whole.size() - Vec2::splat(20.0));
        let area = Rect::from_center_size(whole.center(), size);
        let (menu, boards) = area.split_left_right_at_x(area.left() + MENU_SIZE.x);
        self.demo.draw(ui, boards.with_min_x(boards.left() + 50.0), &uses.settings.display);
        widgets::within(ui, menu, |ui| widgets::scroll(ui, "menu", |ui| self.menu(ui, uses)));
    }
}
