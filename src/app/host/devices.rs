//! Keyboard, clipboard, gamepads, touches, focus and dropped files.

use bevy::input::gamepad::{GamepadConnectionEvent, GamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, WindowFocused};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::input::ModifierKeysState;
use bevy_egui::{EguiClipboard, EguiContext, EguiInput, EguiPreUpdateSet, egui};

use crate::app::Model;
use crate::config::Button;
use crate::platform::{IS_BROWSER, PageNews, window};

/// How far a stick or trigger goes to count as pressed, and how far back to count as released.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.4;

pub fn plugin(app: &mut App) {
    // A page is told of a paste by the browser.
    let paste = read_clipboard.run_if(|| !IS_BROWSER);
    let readers =
        (paste, read_keyboard, read_gamepads, read_touches, read_window, read_page).chain();
    app.add_systems(
        PreUpdate,
        readers
            .after(bevy::input::InputSystems)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// bevy_egui types a paste as text, which only a field hears. It also judges each key by the
/// modifiers at the frame's end, and so types the letter of a quick Ctrl+V.
fn read_clipboard(
    mut keys: MessageReader<KeyboardInput>,
    mut held: Local<ModifierKeysState>,
    held_at_end: Res<ModifierKeysState>,
    mut clipboard: ResMut<EguiClipboard>,
    mut egui: Query<&mut EguiInput>,
) {
    for key in keys.read() {
        let pressed = key.state.is_pressed();
        // A layout without Latin letters goes by the key's place.
        let named = bevy_to_egui_key(&key.logical_key).or(bevy_to_egui_physical_key(&key.key_code));
        let pastes = match (&key.logical_key, named) {
            (Key::Insert, _) => held.shift,
            (_, Some(egui::Key::V)) => held.to_egui_modifiers().command && !held.alt,
            _ => false,
        };
        match key.logical_key {
            Key::Shift => held.shift = pressed,
            Key::Control => held.ctrl = pressed,
            Key::Alt => held.alt = pressed,
            Key::Super | Key::Meta => held.win = pressed,
            _ => {}
        }
        if let Some(mut input) = egui.iter_mut().next().filter(|_| pastes && pressed) {
            input.events.retain(|event| !matches!(event, egui::Event::Text(_)));
            let text = clipboard.get_text().filter(|text| !text.is_empty());
            input.events.extend(text.map(egui::Event::Paste));
        }
    }
    *held = *held_at_end;
}

/// Messages keep the order of presses within a frame, which `ButtonInput` loses.
fn read_keyboard(
    mut keys: MessageReader<KeyboardInput>,
    mut model: NonSendMut<Model>,
    mut egui: Query<(&mut EguiContext, &mut EguiInput)>,
    held: Res<ButtonInput<KeyCode>>,
) {
    let Ok((mut context, mut egui_input)) = egui.single_mut() else { return };
    let typing = context.get_mut().text_edit_focused();
    let mut taken = model.wants_keys();
    let modified = held.any_pressed([
        KeyCode::ShiftLeft,
        KeyCode::ShiftRight,
        KeyCode::AltLeft,
        KeyCode::AltRight,
    ]);
    for key in keys.read().filter(|key| !key.repeat) {
        let Some(button) = Button::named(&format!("{:?}", key.key_code)) else { continue };
        if let (Key::Character(typed), true) =
            (&key.logical_key, key.state.is_pressed() && !modified)
        {
            model.learn_label(button, typed);
        }
        if !(typing && key.state.is_pressed()) {
            model.button(button, None, key.state.is_pressed());
        }
        taken |= model.wants_keys();
    }
    if taken {
        egui_input.events.retain(|event| !crate::app::ui::widgets::is_typing(event));
    }
}

#[derive(Default)]
struct Pads {
    /// In the order in which they were first used.
    order: Vec<Entity>,
    down: Vec<(usize, Button)>,
}

fn read_gamepads(
    mut events: MessageReader<GamepadEvent>,
    mut model: NonSendMut<Model>,
    mut egui: Query<&mut EguiInput>,
    mut pads: Local<Pads>,
) {
    for event in events.read() {
        let (entity, levels) = match event {
            GamepadEvent::Button(change) => (
                change.entity,
                vec![(format!("Pad{:?}", change.button), menu_key(change.button), change.value)],
            ),
            GamepadEvent::Axis(change) => {
                use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
                let (ends, keys) = match change.axis {
                    GamepadAxis::LeftStickX => {
                        (["PadStickRight", "PadStickLeft"], Some([ArrowRight, ArrowLeft]))
                    }
                    GamepadAxis::LeftStickY => {
                        (["PadStickUp", "PadStickDown"], Some([ArrowUp, ArrowDown]))
                    }
                    GamepadAxis::RightStickX => (["PadRightStickRight", "PadRightStickLeft"], None),
                    GamepadAxis::RightStickY => (["PadRightStickUp", "PadRightStickDown"], None),
                    _ => continue,
                };
                let end =
                    |end: usize, level| (ends[end].to_owned(), keys.map(|keys| keys[end]), level);
                (change.entity, vec![end(0, change.value), end(1, -change.value)])
            }
            GamepadEvent::Connection(change @ GamepadConnectionEvent { gamepad, .. }) => {
                if change.disconnected() && pads.order.contains(gamepad) {
                    *pads = Pads::default();
                    model.lose_focus();
                }
                continue;
            }
        };
        if !pads.order.contains(&entity) {
            pads.order.push(entity);
        }
        let pad = pads.order.iter().take_while(|&&known| known != entity).count();
        for (button, in_menus, level) in levels
            .iter()
            .filter_map(|(name, key, level)| Some((Button::named(name)?, *key, *level)))
        {
            let was_down = pads.down.contains(&(pad, button));
            let pressed = level > if was_down { RELEASE } else { PRESS };
            if pressed == was_down {
                continue;
            }
            pads.down.retain(|&down| down != (pad, button));
            pads.down.extend(pressed.then_some((pad, button)));
            if let Some(key) = in_menus.filter(|_| !model.wants_keys()) {
                let event = egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: default(),
                };
                egui.iter_mut().for_each(|mut input| input.events.push(event.clone()));
            }
            model.button(button, Some(pad), pressed);
        }
    }
}

/// In menus a gamepad works as these keys.
fn menu_key(button: GamepadButton) -> Option<egui::Key> {
    Some(match button {
        GamepadButton::DPadUp => egui::Key::ArrowUp,
        GamepadButton::DPadDown => egui::Key::ArrowDown,
        GamepadButton::DPadLeft => egui::Key::ArrowLeft,
        GamepadButton::DPadRight => egui::Key::ArrowRight,
        GamepadButton::South => egui::Key::Enter,
        GamepadButton::East => egui::Key::Escape,
        GamepadButton::RightTrigger => egui::Key::Tab,
        _ => return None,
    })
}

/// Before the match goes on, so that a finger acts as soon as a key would.
fn read_touches(mut model: NonSendMut<Model>, mut egui: Query<&mut EguiInput>) {
    egui.iter_mut().for_each(|mut input| input.events.retain(|event| model.feel(event)));
}

fn read_window(
    mut focus: MessageReader<WindowFocused>,
    mut focused: Local<bool>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut model: NonSendMut<Model>,
) {
    // A window that opens without the focus has not lost it.
    for change in focus.read() {
        if std::mem::replace(&mut *focused, change.focused) && !change.focused {
            model.lose_focus();
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            model.open_file(path_buf);
        }
    }
}

fn read_page(mut model: NonSendMut<Model>, mut egui: Single<&mut EguiInput>) {
    for news in window::take_news() {
        match news {
            PageNews::File(path) => model.open_file(&path),
            PageNews::Trouble(text) => model.parts.toasts.complain(text),
            PageNews::Notice(text) => model.parts.toasts.add_lasting(text),
            PageNews::TouchScreen => model.fingers.is_on = true,
            PageNews::Typed(text) => super::page::retype(text, &mut egui),
            PageNews::Hidden => model.hide(),
            PageNews::Changed => model.reread(),
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::reflect::{TypeInfo, Typed};

    use super::*;
    use crate::config::{Bindings, KeyPreset};

    /// Buttons are matched by the names of Bevy's variants, which an upgrade could change.
    #[test]
    fn bevy_names_every_button_of_the_presets() {
        let (TypeInfo::Enum(keys), TypeInfo::Enum(pad)) =
            (KeyCode::type_info(), GamepadButton::type_info())
        else {
            panic!("both are enums");
        };
        for preset in
            [KeyPreset::Guideline, KeyPreset::Wasd, KeyPreset::MisaMino, KeyPreset::SecondPlayer]
        {
            for name in
                Bindings::preset(preset).0.values().flatten().map(|chord| chord.button.name())
            {
                let on_pad = name
                    .strip_prefix("Pad")
                    .is_some_and(|name| name.starts_with("Stick") || pad.contains_variant(name));
                assert!(on_pad || keys.contains_variant(name), "{name}");
            }
        }
    }
}
