//! A seeded monkey presses, clicks, resizes and drops focus.

use std::collections::BTreeSet;

use egui_kittest::kittest::Queryable;
use sparmino::app::egui::{self, accesskit::Role};
use sparmino::replay::Replay;
use sparmino::sim::Random;

use super::Game;
use crate::chance::pick;

const KEYS: [&str; 14] = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowDown",
    "Space",
    "Space",
    "Space",
    "X",
    "C",
    "Backspace",
    "H",
    "F3",
    "Tab",
    "ControlLeft",
    "Y",
];
const MENU_KEYS: [egui::Key; 7] = [
    egui::Key::ArrowDown,
    egui::Key::ArrowRight,
    egui::Key::Enter,
    egui::Key::T,
    egui::Key::G,
    egui::Key::End,
    egui::Key::Escape,
];

#[test]
fn nothing_panics_and_every_recording_verifies() {
    let mut visited = BTreeSet::new();
    for seed in 0..6 {
        let (mut game, mut random) = (Game::at_title(), Random::new(seed, 0));
        for _ in 0..1200 {
            match random.below(40) {
                0 => game.resize(egui::vec2(
                    (360 + random.below(1400)) as f32,
                    (360 + random.below(800)) as f32,
                )),
                1 => game.model().lose_focus(),
                2 => game.tap("Escape"),
                3..=5 => game.wait(1.0),
                6..=9 => game.ui.key_press(pick(&mut random, &MENU_KEYS)),
                10..=17 => {
                    let widgets: Vec<_> = game
                        .ui
                        .query_all_by_role(Role::Button)
                        .chain(game.ui.query_all_by_role(Role::Slider))
                        .collect();
                    widgets
                        .get(random.below(widgets.len().max(1) as u32) as usize)
                        .into_iter()
                        .for_each(|widget| widget.click());
                }
                _ => game.set(pick(&mut random, &KEYS), random.below(2) == 0),
            }
            game.frame();
            visited.insert(game.model().place());
        }
        for path in game.library().files() {
            assert!(Replay::load(&path).unwrap().verify().is_ok(), "seed {seed}");
        }
    }
    assert!(visited.len() >= 9, "{visited:?}");
}
