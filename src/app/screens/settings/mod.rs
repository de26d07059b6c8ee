//! The settings that outlast a match: language, sound, handling, controls, look and files.

mod keys;
mod trial;

use super::{backup, chooser, page};
use crate::app::screen::prelude::*;
use crate::app::touch;
use crate::app::view::pieces;
use crate::config::{Chord, Palette, Quality, Skin, Sound};
use crate::files::create_folder;
use crate::platform::{IS_BROWSER, is_storage_lasting, window};
use crate::rules::{Frames, Piece};
use crate::sim::{Buffering, Handling, SoftDrop};
use crate::words::Language;
use trial::Trial;

uses! { mut settings, mut toasts, mut router, mut storage, mut sounds }

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    General,
    Handling,
    Controls,
    Look,
    Files,
}

#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    second_player: bool,
    keys: keys::Binder,
    trial: Trial,
}

impl SettingsScreen {
    pub fn at_controls() -> Self {
        Self { tab: Tab::Controls, ..Self::default() }
    }

    fn whose(&mut self, ui: &mut Ui) {
        let players = [(false, t!("settings-player.first")), (true, t!("settings-player.second"))];
        form::rows! { ui; "settings-player": choice(&mut self.second_player, players) }
    }

    /// Those that are in use come first.
    fn controls(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let touches = touch::is_on(ui.ctx());
        for is_touch in [touches, !touches] {
            ui.push_id(is_touch, |ui| {
                if is_touch {
                    section(ui, t!("settings-touch"));
                    return super::touch::rows(ui, &mut uses.settings.touch, uses.router);
                }
                section(ui, t!("settings-keys"));
                self.whose(ui);
                let player = usize::from(self.second_player);
                ui.push_id(player, |ui| self.keys.ui(ui, uses.settings, player));
            });
        }
    }

    fn tabs(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let tabs = [
            (Tab::General, t!("settings-general")),
            (Tab::Handling, t!("settings-handling")),
            (Tab::Controls, t!("settings-controls")),
            (Tab::Look, t!("settings-look")),
            (Tab::Files, t!("settings-files")),
        ];
        if form::tabs(ui, &mut self.tab, tabs) {
            self.keys = keys::Binder::default();
        }
        widgets::scroll(ui, &format!("tab {}", self.tab as u8), |ui| match self.tab {
            Tab::General => general(ui, uses.settings),
            Tab::Handling => {
                self.whose(ui);
                let controls = uses.settings.controls_mut(self.second_player.into());
                ui.push_id(self.second_player, |ui| handling(ui, &mut controls.handling));
            }
            Tab::Controls => self.controls(ui, uses),
            Tab::Look => look(ui, &mut uses.settings.display),
            Tab::Files => files(ui, uses),
        });
    }
}

impl Screen for SettingsScreen {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Settings"
    }

    fn capture(&mut self, chord: Chord, pressed: bool, uses: &mut Uses) -> bool {
        self.keys.capture(chord, pressed, self.second_player.into(), uses)
    }

    fn wants_keys(&self) -> bool {
        self.keys.is_listening() || self.trial.is_on
    }

    fn is_animating(&self) -> bool {
        self.trial.is_on
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.trial.demo.on_stage()
    }

    fn pause(&mut self) {
        self.trial.is_on = false;
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Uses) {
        self.trial.gesture(gesture);
    }

    fn update(&mut self, seconds: f32, uses: &mut Uses) {
        let handling = uses.settings.controls()[usize::from(self.second_player)].handling;
        self.trial.update(seconds, handling, uses);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let whole = ui.max_rect();
        let is_beside = Trial::fits_beside(ui);
        if self.trial.is_on && !is_beside {
            return self.trial.fill(ui, uses.settings);
        }
        let (form, board) = whole.split_left_right_at_x(whole.right() - trial::WIDTH);
        let page = &mut ui.new_child(egui::UiBuilder::new().max_rect(if is_beside {
            form
        } else {
            whole
        }));
        let actions = |ui: &mut Ui, _: &mut Uses, screen: &mut Self| {
            screen.trial.is_on |= !is_beside && primary(ui, t!("settings-try")).clicked();
        };
        page::show(page, uses, self, t!("settings"), actions, |ui, uses, screen| {
            screen.tabs(ui, uses)
        });
        if is_beside {
            self.trial.beside(ui, board.translate(vec2(-14.0, 0.0)), uses.settings);
        }
    }
}

fn general(ui: &mut Ui, settings: &mut Settings) {
    // Not a row, whose widgets go by its name and would lose the focus when that is translated.
    section(ui, t!("settings-language"));
    let languages = Language::ALL.map(|language| (Some(language), language.own_name()));
    let languages = [(None, t!("settings-language.system"))].into_iter().chain(languages);
    ui.horizontal_wrapped(|ui| form::chips(ui, &mut settings.language, languages));

    section(ui, t!("settings-sound"));
    let Sound { master, effects, music, own_sounds, opponent_sounds } = &mut settings.sound;
    form::rows! { ui;
        "settings-volume": number(master, 0..=100)
        "settings-sound-effects": number(effects, 0..=100)
        "settings-music": number(music, 0..=100)
        "settings-own-sounds": switch(own_sounds)
        "settings-opponent-sounds": switch(opponent_sounds)
    }
    section(ui, t!("settings-match"));
    form::rows! { ui;
        "settings-hold-to-restart": switch(&mut settings.hold_to_restart)
        "settings-pause-without-focus": switch(&mut settings.pause_on_focus_loss)
    }
}

fn soft_drop(ui: &mut Ui, way: &mut SoftDrop) {
    let ways = [
        (SoftDrop::Times(6), t!("settings-soft-drop.times")),
        (SoftDrop::RowEvery(Frames::whole(1)), t!("settings-soft-drop.timed")),
        (SoftDrop::Instant, t!("settings-soft-drop.instant")),
    ];
    form::variants(ui, way, ways);
    ui.end_row();
    ui.spacing_mut().item_spacing.x = 8.0;
    match way {
        SoftDrop::Times(factor) => drop(ui.add(form::slider(factor, 1..=40).suffix("×"))),
        SoftDrop::RowEvery(time) => form::frames_slider(ui, time, 10.0),
        SoftDrop::Instant => {}
    }
}

fn handling(ui: &mut Ui, handling: &mut Handling) {
    let modes = [
        (Buffering::Off, t!("off")),
        (Buffering::Hold, t!("settings-by-holding")),
        (Buffering::Tap, t!("settings-by-tapping")),
    ];
    let presets = [
        (Handling::default(), "Sparmino"),
        (Handling::TETRIO, "TETR.IO"),
        (Handling::JSTRIS, "Jstris"),
        (Handling::PUYO_PUYO, t!("welcome-puyo.name")),
        (Handling::MISAMINO, "MisaMino"),
    ];
    form::rows! { ui;
        "settings-feel": row(|ui| form::presets(ui, handling, presets, |_| t!("settings-yours")))
        "settings-das": frames(&mut handling.das, 20.0)
        "settings-arr": frames(&mut handling.arr, 5.0)
        "settings-das-cut": frames(&mut handling.das_cut, 20.0)
        "settings-cancel-charge": switch(&mut handling.cancel_charge)
        "settings-soft-drop": row(|ui| soft_drop(ui, &mut handling.soft_drop))
        "settings-soft-drop-delay": frames(&mut handling.soft_drop_delay, 20.0)
        "settings-soft-drop-first": switch(&mut handling.soft_drop_first)
        "settings-initial-rotation": choice(&mut handling.initial_rotation, modes)
        "settings-initial-hold": choice(&mut handling.initial_hold, modes)
        "settings-drop-guard": frames(&mut handling.drop_guard, 20.0)
    }
}

fn look(ui: &mut Ui, display: &mut Display) {
    pieces(ui, display, &Piece::ALL);
    let skins = [
        (Skin::Glass, t!("settings-skin.glass")),
        (Skin::Bevel, t!("settings-skin.bevel")),
        (Skin::Neon, t!("settings-skin.neon")),
        (Skin::Flat, t!("settings-skin.flat")),
    ];
    let palettes = [
        (Palette::Standard, t!("settings-palette.standard")),
        (Palette::ColourBlind, t!("settings-palette.colour-blind")),
    ];
    let qualities = [
        (None, t!("settings-quality.auto")),
        (Some(Quality::Low), t!("settings-quality.low")),
        (Some(Quality::Medium), t!("settings-quality.medium")),
        (Some(Quality::High), t!("settings-quality.high")),
    ];
    let scales = [80, 90, 100, 115, 130].map(|scale| (scale, format!("{scale}%")));
    let before = Some(display.quality).filter(|_| !display.is_quality_automatic());
    let mut quality = before;
    form::rows! { ui;
        "settings-skin": choice(&mut display.skin, skins)
        "settings-palette": choice(&mut display.palette, palettes)
        "settings-patterns": switch(&mut display.patterns)
        "settings-ghost": switch(&mut display.ghost)
        "settings-grid": switch(&mut display.grid)
        "settings-quality": choice(&mut quality, qualities)
        "settings-reduced-motion": switch(&mut display.reduced_motion)
        "settings-size": choice(&mut display.ui_scale, scales)
    }
    if quality != before {
        (display.quality, display.auto_quality) =
            (quality.unwrap_or(Quality::High), quality.is_none());
    }
    // A browser decides these itself.
    if !IS_BROWSER {
        form::rows! { ui;
            "settings-fullscreen": switch(&mut display.fullscreen)
            "settings-vsync": switch(&mut display.vsync)
            "settings-frame-cap": optional(&mut display.frame_cap, 240, Display::FRAME_CAPS)
        }
    }
    form::rows! { ui;
        "settings-panel": switch(&mut display.panel)
        "settings-overlay": switch(&mut display.overlay)
    }
}

fn files(ui: &mut Ui, uses: &mut Uses) {
    form::rows! { ui;
        "settings-backup": row(|ui| {
            if ui.button(t!("settings-backup.make")).clicked() {
                backup::back_up(uses.router);
            }
            if ui.button(t!("settings-backup.restore")).clicked() {
                chooser::open(uses.router);
            }
        })
        "settings-import": row(|ui| {
            if ui.button(t!("settings-import.open")).clicked() {
                chooser::open(uses.router);
            }
        })
        "settings-replay-limit": optional(&mut uses.settings.replay_limit_mb, 200, 1..=2000)
    }
    let names = uses.settings.tetrio_names();
    if !names.is_empty() {
        form::rows! { ui;
            "settings-tetrio-names":
                row(|ui| super::rounds::forget_buttons(ui, &names, uses.settings, uses.storage))
        }
    }
    section(ui, t!("settings-kept"));
    if IS_BROWSER {
        ui.label(t!("settings-kept.browser"));
        if !is_storage_lasting() {
            widgets::warning(ui, t!("settings-kept.risk"));
        }
        return;
    }
    note(ui, t!("settings-kept.help"));
    let folders = &uses.storage.folders;
    let folders = [
        (t!("settings"), folders.settings().with_file_name("")),
        (t!("settings-kept.replays"), folders.replays()),
        (t!("settings-kept.clips"), folders.clips()),
        (t!("settings-kept.weights"), folders.weights()),
        (t!("settings-kept.rulesets"), folders.rulesets()),
        (t!("settings-kept.openers"), folders.openers()),
    ];
    ui.horizontal_wrapped(|ui| {
        for (name, folder) in folders {
            if widgets::pressed(ui, name, folder.display().to_string()) {
                let show = move || {
                    create_folder(&folder)?;
                    window::show_folder(&folder)
                        .map_err(|error| Problem::io("problem-show", &folder, &error))
                };
                uses.storage.errand(show, |(), _| {});
            }
        }
    });
}
