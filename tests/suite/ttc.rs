//! TETR.IO's exported settings.

use serde_json::{Value, json};
use sparmino::config::{Action, Controls, GameSettings, Settings, import_text};
use sparmino::rules::Frames;
use sparmino::saved::Loaded;
use sparmino::sim::{Buffering, SoftDrop};

use crate::config::read;
use crate::harness::{assert_mentions, bound};

/// The first player's controls after an import that must not warn.
fn controls(file: Value) -> Controls {
    let Loaded { value, warnings } = read(&file.to_string()).unwrap();
    assert_eq!(warnings, []);
    value.first_player
}

fn custom(keys: Value) -> Controls {
    controls(json!({ "controls": { "style": "custom", "custom": keys } }))
}

#[test]
fn a_ttc_gives_handling_and_keys() {
    let text = include_str!("../data/tetrio.ttc");
    let Loaded { value: settings, warnings } = read(text).unwrap();
    let (handling, keys) = (settings.first_player.handling, &settings.first_player.keys);
    assert_eq!(
        (handling.das, handling.arr, handling.das_cut),
        (Frames::from_thousandths(7500), Frames::ZERO, Frames::whole(1))
    );
    assert_eq!(
        (handling.soft_drop, handling.drop_guard, handling.cancel_charge),
        (SoftDrop::Instant, Frames::ZERO, true)
    );
    let action = |name: &str| keys.actions_of(name.parse().unwrap()).next();
    assert_eq!(
        ["KeyJ", "Numpad4", "KeyZ", "ArrowLeft"].map(action),
        [Some(Action::Left), Some(Action::Left), Some(Action::Hold), None]
    );
    assert_mentions(&warnings[0], &["MOUSE9"]);
    assert_eq!(settings.game, GameSettings::default());
    assert_mentions(
        read("{\"handling\":\n{\"sdf\": 99}}").unwrap_err(),
        &["line 2", "sdf", "1 to 41"],
    );
}

#[test]
fn may20g_irs_and_ihs_become_their_settings() {
    let three = |handling: Value| {
        let read = controls(json!({ "handling": handling })).handling;
        (read.soft_drop_first, read.initial_rotation, read.initial_hold)
    };
    assert_eq!(
        three(json!({ "may20g": true, "irs": "off", "ihs": "hold" })),
        (true, Buffering::Off, Buffering::Hold)
    );
    assert_eq!(
        three(json!({ "may20g": false, "irs": "Hold", "ihs": "off" })),
        (false, Buffering::Hold, Buffering::Off)
    );
    assert_eq!(three(json!({})), (true, Buffering::Tap, Buffering::Tap));
    assert_mentions(read(r#"{"handling":{"irs":"often"}}"#).unwrap_err(), &["irs", "often", "tap"]);
}

#[test]
fn gamepad_names_are_those_of_a_browsers_standard_pad() {
    let buttons = "South East West North LeftTrigger RightTrigger LeftTrigger2 RightTrigger2 \
        Select Start LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight";
    let buttons = buttons.split(' ').enumerate().map(|(at, ours)| (format!("BUTTON_{at}"), ours));
    let axes = [
        ("AXIS_0_NEG", "StickLeft"),
        ("AXIS_0_POS", "StickRight"),
        ("AXIS_1_NEG", "StickUp"),
        ("axis_1_pos", "StickDown"),
        ("AXIS_2_NEG", "RightStickLeft"),
        ("AXIS_3_POS", "RightStickDown"),
    ];
    for (theirs, ours) in buttons.chain(axes.map(|(theirs, ours)| (theirs.to_owned(), ours))) {
        let read = custom(json!({ "moveLeft": [theirs] }));
        assert_eq!(bound(&read, Action::Left), format!("Pad{ours}"));
        assert_eq!(read.keys.actions_of(read.keys.of(Action::Left)[0]).count(), 1);
    }
    let unknown = r#"{"controls":{"custom":{"hold":["BUTTON_16","AXIS_4_NEG"]}}}"#;
    assert_eq!(read(unknown).unwrap().warnings.len(), 2);
}

#[test]
fn a_bare_modifier_is_both_keys_and_an_empty_slot_is_nothing() {
    let read = custom(json!({
        "rotateCW": ["SHIFT", "", "SHIFTLEFT"],
        "rotateCCW": [null, "CONTROL"],
        "rotate180": ["ALT", "UP"],
    }));
    assert_eq!(
        [Action::TurnRight, Action::TurnLeft, Action::TurnHalf].map(|to| bound(&read, to)),
        [
            "PadEast ShiftLeft ShiftRight",
            "ControlLeft ControlRight PadSouth",
            "AltLeft AltRight ArrowUp PadNorth"
        ]
    );
}

#[test]
fn the_presets_have_all_of_their_keys() {
    for (style, action, names) in [
        ("guideline", Action::TurnLeft, "ControlLeft ControlRight KeyZ Numpad3 Numpad7 PadSouth"),
        ("guideline", Action::TurnRight, "ArrowUp KeyX Numpad1 Numpad5 Numpad9 PadEast"),
        ("guideline", Action::HardDrop, "Numpad8 PadDPadUp Space"),
        (
            "guideline",
            Action::Hold,
            "KeyC Numpad0 PadLeftTrigger PadRightTrigger ShiftLeft ShiftRight",
        ),
        ("wasd", Action::HardDrop, "KeyS Numpad5 PadDPadUp"),
        ("wasd", Action::TurnLeft, "ArrowLeft Numpad7 PadSouth"),
        ("wasd", Action::Hold, "NumpadEnter PadLeftTrigger PadRightTrigger ShiftLeft ShiftRight"),
    ] {
        assert_eq!(bound(&controls(json!({ "controls": { "style": style } })), action), names);
    }
}

#[test]
fn actions_that_tetrio_lacks_keep_their_keys() {
    let mut own = Settings::default();
    own.first_player.keys.assign(Action::Hint, vec!["F1".parse().unwrap()]);
    let read = import_text(r#"{"controls":{"style":"wasd"}}"#, &own).unwrap().value;
    assert_eq!(bound(&read.first_player, Action::Hint), "F1");
}
