//! Binding keys and gamepad buttons.

use super::Uses;
use crate::app::screen::prelude::*;
use crate::app::ui::widgets::warning;
use crate::config::{Bindings, Chord, Controls, KeyPreset};
use crate::sim::Key;

#[derive(Default)]
pub struct Binder {
    /// The action that the next press is bound to.
    listening: Option<Action>,
    /// Ctrl is down: it is bound by itself if it comes up before another key goes down.
    control_is_down: bool,
}

impl Binder {
    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    pub fn capture(&mut self, chord: Chord, pressed: bool, player: usize, uses: &mut Uses) -> bool {
        let Some(action) = self.listening else { return false };
        let binds = if chord.button.is_control() {
            std::mem::replace(&mut self.control_is_down, pressed) && !pressed
        } else {
            pressed
        };
        if binds {
            if chord.button.name() != "Escape" || action == Action::Pause {
                bind(uses, player, action, chord);
            }
            *self = Self::default();
        }
        true
    }

    pub fn ui(&mut self, ui: &mut Ui, settings: &mut Settings, player: usize) {
        let presets = [
            (KeyPreset::Guideline, t!("preset-guideline")),
            (KeyPreset::Wasd, "WASD"),
            (KeyPreset::MisaMino, "MisaMino"),
            (KeyPreset::SecondPlayer, "IJKL"),
        ];
        let presets = presets.map(|(preset, name)| {
            (Bindings::preset(preset).completed_by(Controls::usual_keys(player)), name)
        });
        let keys = &mut settings.controls_mut(player).keys;
        form::rows! { ui;
            "settings-layout": row(|ui| form::presets(ui, keys, presets, |_| t!("settings-yours")))
        }
        note(ui, t!("settings-keys.help"));
        for action in Action::all().filter(|action| player == 0 || action.key().is_some()) {
            ui.push_id(action as u8, |ui| {
                form::row(ui, action.label(), "", |ui| self.action(ui, settings, player, action))
            });
        }
    }

    fn action(&mut self, ui: &mut Ui, settings: &mut Settings, player: usize, action: Action) {
        let listening = self.listening == Some(action);
        let label = if listening { t!("settings-press-key") } else { t!("settings-add-key") };
        if form::chip(ui, listening, label).clicked() {
            self.listening = (!listening).then_some(action);
        }
        let mut conflicts = Vec::new();
        for chord in settings.controls()[player].keys.of(action).to_vec() {
            let known = conflicts.len();
            conflicts.extend(conflicts_of(settings, player, action, chord));
            let text = RichText::new(format!("{}  ×", settings.key_label(chord)));
            if ui.button(if conflicts.len() > known { text.color(GOLD) } else { text }).clicked() {
                unbind(settings, player, action, chord);
            }
        }
        if conflicts.is_empty() && action.key().is_some_and(|key| key != Key::FloorDrop) {
            let own = settings.controls()[player].keys.of(action);
            conflicts.extend(
                own.iter().all(|key| key.button.is_pad()).then(|| t!("settings-no-key").into()),
            );
        }
        conflicts.dedup();
        for conflict in conflicts {
            warning(ui, conflict);
        }
    }
}

/// A key does one thing, so it leaves whatever it did before.
fn bind(uses: &mut Uses, player: usize, action: Action, chord: Chord) {
    for (owner, other) in rivals(uses.settings, player, action, chord) {
        unbind(uses.settings, owner, other, chord);
        let (label, old) = (uses.settings.key_label(chord), name(owner, other, player));
        uses.toasts.add_lasting(t!("settings-key-taken", key = label, action = old));
    }
    let own = uses.settings.controls_mut(player).keys.0.entry(action).or_default();
    own.extend(Some(chord).filter(|chord| !own.contains(chord)));
}

fn unbind(settings: &mut Settings, player: usize, action: Action, chord: Chord) {
    let keys = &mut settings.controls_mut(player).keys;
    keys.0.entry(action).or_default().retain(|&bound| bound != chord);
}

/// The other actions that have `chord`, and whose they are. Each player has a gamepad of their own.
fn rivals(
    settings: &Settings,
    player: usize,
    action: Action,
    chord: Chord,
) -> Vec<(usize, Action)> {
    let owners = (0..2).filter(|&owner| owner == player || !chord.button.is_pad());
    let of =
        |owner: usize| settings.controls()[owner].keys.actions_of(chord).map(move |it| (owner, it));
    owners.flat_map(of).filter(|&other| other != (player, action)).collect()
}

/// As `player` would call it.
fn name(owner: usize, action: Action, player: usize) -> String {
    let is_theirs = owner != player && action.key().is_some();
    let action = action.label().to_lowercase();
    match (is_theirs, owner) {
        (false, _) => action,
        (true, 0) => t!("settings-action-of-first", action = action),
        (true, _) => t!("settings-action-of-second", action = action),
    }
}

/// What is in the way when `player` presses `chord` for `action`. A file or a layout can still
/// give one key to two actions.
fn conflicts_of(settings: &Settings, player: usize, action: Action, chord: Chord) -> Vec<String> {
    let (label, mut conflicts) = (settings.key_label(chord), Vec::new());
    for (owner, other) in rivals(settings, player, action, chord) {
        let rank = |owner, action: Action| (action.key().is_none(), owner, action);
        let (name, loses) = (name(owner, other, player), rank(owner, other) < rank(player, action));
        conflicts.push(match (loses, owner == player) {
            (true, true) => t!("settings-key-lost", key = label, action = name),
            (true, false) => t!("settings-key-lost.with-two", key = label, action = name),
            (false, _) => t!("settings-key-shared", key = label, action = name),
        });
    }
    for (owner, Controls { keys, .. }) in settings.controls().into_iter().enumerate() {
        if chord.control
            && let Some((other, _)) = keys.busy_control_keys().next()
        {
            conflicts.push(t!("settings-control-busy", action = name(owner, other, player)));
        }
        if chord.button.is_control()
            && let Some((other, shortcut)) = keys.shortcuts().next()
        {
            let shortcut = settings.key_label(shortcut);
            conflicts.push(t!(
                "settings-control-begins",
                shortcut = shortcut,
                action = name(owner, other, player)
            ));
        }
    }
    conflicts
}
