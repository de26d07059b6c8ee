//! The rows that set a bot up, in match setup and in the lab.

use std::path::PathBuf;

use bevy_egui::egui::Ui;

use super::form::{self, row};
use crate::bot::{Level, Profile, Style};
use crate::config::{BotSpeed, GameSettings};
use crate::files::printable;
use crate::platform::IS_BROWSER;
use crate::players::{BotSpec, Player, ladder};

pub type SavedProfile = (PathBuf, Profile);
pub type Profiles = [SavedProfile];

/// `kinds`, and an external bot under `label` where one can be started.
pub fn with_external(
    kinds: impl IntoIterator<Item = (Player, &'static str)>,
    label: &'static str,
) -> impl Iterator<Item = (Player, &'static str)> {
    kinds.into_iter().chain((!IS_BROWSER).then(|| (Player::Foreign(String::new()), label)))
}

pub fn style(ui: &mut Ui, spec: &mut BotSpec, profiles: &Profiles) {
    let help = match profiles {
        [] => "How it likes to attack.",
        _ => "How it likes to attack, or one of your saved profiles.",
    };
    row(ui, "Style", help, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let styles = Style::ALL.map(|style| (style.name().to_owned(), Some(style), None));
        let own = profiles.iter().map(|(path, it)| (printable(&it.name, 24), None, Some(path)));
        for (name, style, file) in styles.into_iter().chain(own) {
            let style = style.unwrap_or(spec.style);
            if form::chip(ui, spec.weights.as_ref() == file && spec.style == style, &name).clicked()
            {
                *spec = spec.playing_as(style, file.cloned());
            }
        }
    });
}

pub fn level(ui: &mut Ui, spec: &mut BotSpec) {
    let mut level = spec.level.get();
    form::rows! { ui;
        "Level": "Higher levels look further ahead. Levels 0 and 1 make mistakes."
            number(&mut level, 0..=Level::MAX.get())
    }
    if level != spec.level.get() {
        spec.set_level(level);
    }
}

pub fn rung(ui: &mut Ui, player: &mut Player) {
    let help =
        "Bots by rating; go down until you win half. Or open a replay and spar against its player.";
    row(ui, "Ladder", help, |ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 6.5);
        for (spec, rating) in ladder() {
            let rung = Player::Bot(spec);
            let chip = form::chip(ui, *player == rung, &rating.to_string());
            if chip.on_hover_text(rung.name()).clicked() {
                *player = rung;
            }
        }
    });
}

pub fn speed(ui: &mut Ui, speed: &mut BotSpeed) {
    let steady = GameSettings::default().bot_speed;
    let kinds =
        [(steady, "Steady"), (BotSpeed::BY_KEYS, "By keys"), (BotSpeed::Unlimited, "Unlimited")];
    row(ui, "Bot speed", "How fast a bot plays when no person sets the pace.", |ui| {
        form::variants(ui, speed, kinds);
        if let BotSpeed::PiecesPerSecond(rate) = speed {
            ui.end_row();
            form::rate_slider(ui, rate, BotSpeed::SLOWEST..=BotSpeed::FASTEST);
        }
    });
    if let BotSpeed::Keys { delay, between } = speed {
        form::frames(ui, "Wait before a piece", "MisaMino's delay.", delay, 120.0);
        form::frames(ui, "Wait between keys", "MisaMino's move.", between, 60.0);
    }
}
