//! The touch controls: explained, chosen, and laid out.

use super::demo::Demo;
use crate::app::screen::prelude::*;
use crate::app::touch::{self, place_at, rect_of};
use crate::config::{GameSettings, Place, Scheme, Touch};
use crate::players::Player;
use crate::sim::Handling;

uses! { mut settings, mut router }

const SIZE_STEP: i16 = 6;

/// The choice of buttons or gestures, and what each does.
pub fn guide(ui: &mut Ui, touch: &mut Touch) {
    let schemes =
        [(Scheme::Buttons, t!("touch-buttons")), (Scheme::Gestures, t!("touch-gestures"))];
    ui.horizontal_wrapped(|ui| form::chips(ui, &mut touch.scheme, schemes));
    let lines: [(&[Action], _, _); 5] = {
        use Action::*;
        [
            (&[Left, Right], t!("touch-move"), t!("touch-move.gesture")),
            (&[TurnLeft, TurnRight], t!("touch-turn"), t!("touch-turn.gesture")),
            (&[SoftDrop], SoftDrop.label(), t!("touch-soft-gesture")),
            (&[HardDrop], HardDrop.label(), t!("touch-hard-gesture")),
            (&[Hold], t!("touch-hold"), t!("touch-hold.gesture")),
        ]
    };
    for (actions, meaning, gesture) in lines {
        if touch.scheme == Scheme::Gestures {
            ui.add(egui::Label::new(gesture).wrap());
            continue;
        }
        ui.horizontal(|ui| {
            let (faces, _) = ui.allocate_exact_size(vec2(100.0, 48.0), Sense::hover());
            for (index, &action) in actions.iter().enumerate() {
                let corner = faces.min + vec2(52.0 * index as f32, 0.0);
                let face = Rect::from_min_size(corner, Vec2::splat(48.0));
                touch::button(ui.painter(), face, action, false);
            }
            ui.add(egui::Label::new(meaning).wrap());
        });
    }
}

/// For Settings.
pub fn rows(ui: &mut Ui, touch: &mut Touch, router: &mut Router) {
    note(ui, t!("touch-when"));
    if touch.scheme == Scheme::Buttons && ui.button(t!("touch-arrange")).clicked() {
        router.open(ButtonLayout::default());
    }
    guide(ui, touch);
}

/// The buttons as the screen is now held, to be dragged about.
struct ButtonLayout {
    chosen: Action,
    demo: Demo,
}

impl Default for ButtonLayout {
    fn default() -> Self {
        let settings =
            GameSettings { seats: [Player::Human, Player::Nobody], ..GameSettings::default() };
        Self { chosen: Action::HardDrop, demo: Demo::new(settings, ["", ""], Handling::default()) }
    }
}

impl ButtonLayout {
    fn toolbar(&self, ui: &mut Ui, uses: &mut Uses) {
        let is_upright = arrange::is_upright(ui);
        let places = uses.settings.touch.places_mut(is_upright);
        ui.horizontal_wrapped(|ui| {
            if widgets::back(ui).clicked() || shortcut(ui, egui::Key::Escape) {
                uses.router.back();
            }
            for (label, step) in
                [(t!("touch-smaller"), -SIZE_STEP), (t!("touch-larger"), SIZE_STEP)]
            {
                if ui.button(label).clicked()
                    && let Some(Place { size, .. }) = places.get_mut(&self.chosen)
                {
                    let (least, most) = Place::SIZES.into_inner();
                    *size = size.saturating_add_signed(step).clamp(least, most);
                }
            }
            if ui.button(t!("touch-reset")).clicked() {
                places.clone_from(Touch::default().places(is_upright));
            }
        });
        note(ui, t!("touch-arrange.help"));
    }
}

impl Screen for ButtonLayout {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Buttons"
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.demo.on_stage()
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let whole = ui.max_rect();
        let mut top = ui.new_child(egui::UiBuilder::new().max_rect(whole.shrink(8.0)));
        self.toolbar(&mut top, uses);
        // No button can be put over the way back.
        let area = whole.with_min_y(top.min_rect().bottom());
        let places = uses.settings.touch.places_mut(arrange::is_upright(ui));
        let room = touch::room_between(ui, area, &[], places.values().map(|&it| rect_of(it, area)));
        for (&action, place) in places {
            let id = ui.id().with(action as u8);
            let response = ui.interact(rect_of(*place, area), id, Sense::DRAG);
            widgets::name(&response, WidgetType::Button, action.label());
            if response.drag_started() {
                self.chosen = action;
            }
            let has_moved = ui.input(|input| input.pointer.is_decidedly_dragging());
            if let Some(finger) = response.interact_pointer_pos().filter(|_| has_moved) {
                *place = place_at(finger, place.size, area);
            }
            touch::button(ui.painter(), rect_of(*place, area), action, self.chosen == action);
        }
        self.demo.draw(ui, room, &uses.settings.display);
    }
}
