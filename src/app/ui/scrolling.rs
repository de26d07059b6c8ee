//! Scrolling by the wheel, by a finger, and after the keyboard's focus.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Id, ScrollArea, Ui, Vec2};

use super::theme::TAP;

/// A finger that has come down on a slider or a number, which must not change if it means to scroll.
#[derive(Clone, Copy)]
enum Finger {
    Undecided(Id),
    Slides,
    Scrolls,
}

pub fn scroll(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| scrolled(ui, contents));
}

/// The inside of a vertical scroll area.
pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let moved = share_finger(ui);
    contents(ui);
    if moved != 0.0 {
        ui.scroll_with_delta_animation(Vec2::Y * moved, ScrollAnimation::none());
    }
    let focused = ui.memory(|memory| memory.focused());
    if let Some(response) = focused.and_then(|id| ui.ctx().read_response(id))
        && response.gained_focus()
        && ui.min_rect().contains_rect(response.rect)
        && !ui.input(|input| input.pointer.any_down())
    {
        ui.scroll_to_rect(response.rect.expand2(Vec2::Y * TAP), None);
    }
}

/// Keeps a finger from a low widget unless it goes sideways. Gives how far it has scrolled instead.
fn share_finger(ui: &Ui) -> f32 {
    let (context, key) = (ui.ctx(), ui.id().with("finger"));
    let (touches, pointer) = ui.input(|input| (input.any_touches(), input.pointer.clone()));
    let Some((from, to)) = pointer.press_origin().zip(pointer.latest_pos()).filter(|_| touches)
    else {
        ui.data_mut(|data| data.remove::<Finger>(key));
        return 0.0;
    };
    let mut finger = ui.data(|data| data.get_temp(key));
    if finger.is_none()
        && let Some(grabbed) = context.drag_started_id().and_then(|id| context.read_response(id))
        && grabbed.layer_id == ui.layer_id()
        && grabbed.rect.height() < 1.2 * TAP
        && ui.clip_rect().intersect(ui.max_rect().with_max_y(f32::INFINITY)).contains(from)
    {
        // A slider would jump to where its drag stops, so another's is stopped in its place.
        context.set_dragged_id(key);
        context.stop_dragging();
        finger = Some(Finger::Undecided(grabbed.id));
    }
    if let Some(Finger::Undecided(id)) = finger.filter(|_| from.distance(to) > TAP / 5.0) {
        let way = (to - from).abs();
        finger = Some(if way.x > way.y { Finger::Slides } else { Finger::Scrolls });
        if way.x > way.y {
            context.set_dragged_id(id);
        }
    }
    let Some(finger) = finger else { return 0.0 };
    ui.data_mut(|data| data.insert_temp(key, finger));
    if matches!(finger, Finger::Scrolls) { pointer.delta().y } else { 0.0 }
}
