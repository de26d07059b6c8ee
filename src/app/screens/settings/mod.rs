//! The settings that outlast a match: handling, keys, look, sound and files.

mod keys;
mod trial;

use super::{backup, chooser, page};
use crate::app::screen::prelude::*;
use crate::app::ui::form::{choice, number, optional, row, switch};
use crate::app::view::pieces;
use crate::config::{Chord, Palette, Quality, Skin, Sound};
use crate::platform::{IS_BROWSER, is_storage_lasting};
use crate::rules::{Frames, Piece};
use crate::sim::{Buffering, Handling, SoftDrop};
use trial::Trial;

uses! { mut settings, mut toasts, mut router, mut storage, mut sounds }

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Handling,
    Keys,
    Look,
    Sound,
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
    pub fn at_keys() -> Self {
        Self { tab: Tab::Keys, ..Self::default() }
    }

    fn whose(&mut self, ui: &mut Ui) {
        form::rows! { ui;
            "Player": "When two people play, each has their own."
                choice(&mut self.second_player, [(false, "First player"), (true, "Second player")])
        }
    }

    fn files(ui: &mut Ui, uses: &mut Uses) {
        let help = "All your replays, records, drills and settings as one zip. Restore adds what a backup has to what is here, and deletes nothing.";
        row(ui, "Backup", help, |ui| {
            if ui.button("Back up").clicked() {
                backup::back_up(uses.router);
            }
            if ui.button("Restore").clicked() {
                chooser::open(uses.router);
            }
        });
        let help =
            "A misamino.ini, a TETR.IO .ttc, or Sparmino's settings, rules, weights or replay.";
        if row(ui, "Import", help, |ui| ui.button("Open a file…").clicked()) {
            chooser::open(uses.router);
        }
        let help = "Above this many megabytes, the oldest matches go to Deleted, in Replays, for a day. Favourites and personal bests stay.";
        optional(ui, "Limit on replays", help, &mut uses.settings.replay_limit_mb, 200, 1..=2000);
        let names = uses.settings.tetrio_names();
        if !names.is_empty() {
            let help = "They tell which player is you in an imported match.";
            row(ui, "Your names in TETR.IO", help, |ui| {
                super::rounds::forget_buttons(ui, &names, uses.settings, uses.storage)
            });
        }
        section(ui, "Where things are kept");
        if IS_BROWSER {
            ui.label("In this browser, for this site. Clearing its data deletes them.");
            if !is_storage_lasting() {
                let risk = "The browser has not agreed to keep them, and may delete them when its disk is full or you stay away. Back up now and then.";
                widgets::warning(ui, risk);
            }
            return;
        }
        let folders = &uses.storage.folders;
        for (name, path) in [
            ("Settings", folders.settings()),
            ("Replays", folders.replays()),
            ("Clips", folders.clips()),
            ("Weights", folders.weights()),
            ("Rulesets", folders.rulesets()),
            ("Openers", folders.openers()),
        ] {
            ui.add(egui::Label::new(format!("{name}: {}", path.display())).selectable(true));
        }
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
        let tabs = |ui: &mut Ui, _: &mut Uses, screen: &mut Self| {
            let tabs = [
                (Tab::Files, "Files"),
                (Tab::Sound, "Sound"),
                (Tab::Look, "Look"),
                (Tab::Keys, "Keys"),
                (Tab::Handling, "Handling"),
            ];
            if form::chips(ui, &mut screen.tab, tabs) {
                screen.keys = keys::Binder::default();
            }
        };
        let whole = ui.max_rect();
        let (form, board) = whole.split_left_right_at_x(whole.right() - trial::WIDTH);
        let page = &mut ui.new_child(egui::UiBuilder::new().max_rect(form));
        page::show(page, uses, self, "Settings", tabs, |ui, uses, screen| {
            widgets::scroll(ui, &format!("tab {}", screen.tab as u8), |ui| match screen.tab {
                Tab::Handling => {
                    screen.whose(ui);
                    let controls = uses.settings.controls_mut(screen.second_player.into());
                    ui.push_id(screen.second_player, |ui| handling(ui, &mut controls.handling));
                    restart_and_pause(ui, uses.settings);
                }
                Tab::Keys => {
                    screen.whose(ui);
                    let player = usize::from(screen.second_player);
                    ui.push_id(player, |ui| screen.keys.ui(ui, uses.settings, player));
                }
                Tab::Look => look(ui, &mut uses.settings.display),
                Tab::Sound => sound(ui, &mut uses.settings.sound),
                Tab::Files => Self::files(ui, uses),
            });
        });
        self.trial.ui(ui, board.translate(vec2(-14.0, 0.0)), uses.settings);
    }
}

fn soft_drop(ui: &mut Ui, way: &mut SoftDrop) {
    let (times, timed) = (SoftDrop::Times(6), SoftDrop::RowEvery(Frames::whole(1)));
    form::variants(
        ui,
        way,
        [(times, "Times gravity"), (timed, "Timed"), (SoftDrop::Instant, "Instant")],
    );
    ui.end_row();
    ui.spacing_mut().item_spacing.x = 8.0;
    match way {
        SoftDrop::Times(factor) => drop(ui.add(form::slider(factor, 1..=40).suffix("×"))),
        SoftDrop::RowEvery(time) => form::frames_slider(ui, time, 10.0),
        SoftDrop::Instant => {}
    }
}

fn handling(ui: &mut Ui, handling: &mut Handling) {
    let modes =
        [(Buffering::Off, "Off"), (Buffering::Hold, "By holding"), (Buffering::Tap, "By tapping")];
    let presets = [(Handling::default(), "Sparmino")]
        .into_iter()
        .chain(Handling::PRESETS.map(|(name, preset)| (preset, name)));
    form::rows! { ui;
        "Feel": "Sets everything below as that game has it."
            row(|ui| form::presets(ui, handling, presets, |_| "Yours"))
        "DAS": "How long a direction is held before it repeats."
            frames(&mut handling.das, 20.0)
        "ARR": "The time between repeats. Zero slides to the wall."
            frames(&mut handling.arr, 5.0)
        "DAS cut delay": "A pause in repeating after a rotation or a new piece."
            frames(&mut handling.das_cut, 20.0)
        "Cancel charge": "Going back to a direction that is still held starts its DAS again."
            switch(&mut handling.cancel_charge)
        "Soft drop": "A multiple of gravity, a time for each row, or straight to the floor."
            row(|ui| soft_drop(ui, &mut handling.soft_drop))
        "Soft drop delay": "How long soft drop is held before it repeats."
            frames(&mut handling.soft_drop_delay, 20.0)
        "Soft drop first": "Soft drop acts before sideways movement, so a sliding piece falls into gaps."
            switch(&mut handling.soft_drop_first)
        "Initial rotation": "Turns a piece as it spawns."
            choice(&mut handling.initial_rotation, modes)
        "Initial hold": "Holds a piece as it spawns."
            choice(&mut handling.initial_hold, modes)
        "Hard drop guard": "How long hard drop is ignored after a piece locked by itself."
            frames(&mut handling.drop_guard, 20.0)
    }
}

fn restart_and_pause(ui: &mut Ui, settings: &mut Settings) {
    form::rows! { ui;
        "Hold to restart": "The restart key must be held in practice too, as it must in a round that counts."
            switch(&mut settings.hold_to_restart)
        "Pause without focus": "The match pauses when the window loses the keyboard."
            switch(&mut settings.pause_on_focus_loss)
    }
}

fn look(ui: &mut Ui, display: &mut Display) {
    pieces(ui, display, &Piece::ALL);
    let skins = [
        (Skin::Glass, "Glass"),
        (Skin::Bevel, "Bevel"),
        (Skin::Neon, "Neon"),
        (Skin::Flat, "Flat"),
    ];
    let palettes = [(Palette::Standard, "Standard"), (Palette::ColourBlind, "Colour-blind")];
    let scales = [(80, "80%"), (90, "90%"), (100, "100%"), (115, "115%"), (130, "130%")];
    form::rows! { ui;
        "Skin": "How minos are shaded."
            choice(&mut display.skin, skins)
        "Palette": "The colour-blind palette also sets pieces apart by lightness."
            choice(&mut display.palette, palettes)
        "Patterns": "Marks each kind of piece with a pattern of its own."
            switch(&mut display.patterns)
        "Ghost": "Shows where the piece would land."
            switch(&mut display.ghost)
        "Grid": "Lines between the cells."
            switch(&mut display.grid)
    }
    let qualities = [
        (None, "Auto"),
        (Some(Quality::Low), "Low"),
        (Some(Quality::Medium), "Medium"),
        (Some(Quality::High), "High"),
    ];
    let mut quality = Some(display.quality).filter(|_| !display.is_quality_automatic());
    let help = "Medium adds the hall and particles, High adds bloom. Auto is High with a graphics card, else Low.";
    if choice(ui, "Effects", help, &mut quality, qualities) {
        (display.quality, display.auto_quality) =
            (quality.unwrap_or(Quality::High), quality.is_none());
    }
    form::rows! { ui;
        "Reduced motion": "Nothing shakes, flies or drifts, and flashes are faint."
            switch(&mut display.reduced_motion)
        "Interface size": "The size of menus and the side panel."
            choice(&mut display.ui_scale, scales)
    }
    // A browser decides these itself.
    if !IS_BROWSER {
        form::rows! { ui;
            "Fullscreen": "Fills the screen."
                switch(&mut display.fullscreen)
            "Vsync": "Off shows a key press sooner, but the picture may tear."
                switch(&mut display.vsync)
            "Frame cap": "The most frames drawn in a second."
                optional(&mut display.frame_cap, 240, Display::FRAME_CAPS)
        }
    }
    form::rows! { ui;
        "Side panel": "Statistics and the bot's weights beside the match."
            switch(&mut display.panel)
        "Timing overlay": "Frame time, and the delay from a key to its picture."
            switch(&mut display.overlay)
    }
}

fn sound(ui: &mut Ui, sound: &mut Sound) {
    number(ui, "Volume", "Everything.", &mut sound.master, 0..=100);
    number(ui, "Effects", "Moves, clears and menus.", &mut sound.effects, 0..=100);
    number(ui, "Music", "It tightens when you are in danger.", &mut sound.music, 0..=100);
    switch(ui, "Your sounds", "The sounds of your own matrix.", &mut sound.own_sounds);
    let help = "Quieter than yours, and from its side.";
    switch(ui, "Opponent's sounds", help, &mut sound.opponent_sounds);
}
