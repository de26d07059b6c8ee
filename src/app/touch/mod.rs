//! Play by touch. A screen lays out the controls, and the model turns fingers on them into the
//! gestures that keys make.

mod fingers;
mod look;
mod swipe;

use bevy_egui::egui::{Context, Id, Pos2, Rect, Sense, Ui, Vec2, WidgetType, pos2, vec2};
pub use fingers::Fingers;
pub use look::button;

use super::ui::arrange::is_upright;
use super::ui::theme::TAP;
use super::ui::widgets;
use crate::config::{Action, Place, Scheme, Settings};

const GAP: f32 = 4.0;
/// Sideways, the tools keep to a column this wide.
const TOOL_COLUMN: f32 = 156.0;
/// The share of each length that the match keeps, wherever the buttons have been put.
const LEAST_SHARE: f32 = 0.5;
/// Without touch, the tools show for this long after the mouse has moved.
const MOUSE_SECONDS: f32 = 2.0;

/// What a finger can steer by.
#[derive(Clone)]
struct Pad {
    buttons: Vec<(Action, Rect)>,
    /// Where a finger makes gestures, but for the tools.
    surface: Rect,
    tools: Vec<Rect>,
}

/// What the model and a screen tell each other during one pass.
#[derive(Clone, Default)]
struct Pass {
    is_on: bool,
    /// Whether a piece is being steered.
    is_live: bool,
    /// What the rules do not have.
    idle: Vec<Action>,
    held: Vec<Action>,
    pad: Option<Pad>,
    tapped: Option<Action>,
}

fn pass<T>(context: &Context, with: impl FnOnce(&mut Pass) -> T) -> T {
    context.data_mut(|data| with(data.get_temp_mut_or_default(Id::NULL)))
}

/// Whether the screen has been touched, or is a phone's, and no key has been pressed since.
pub fn is_on(context: &Context) -> bool {
    pass(context, |pass| pass.is_on)
}

/// Where a button lies. It stays whole in any area.
pub fn rect_of(place: Place, area: Rect) -> Rect {
    let edge = if place.x < 0 { area.right() } else { area.left() };
    let middle = pos2(edge + f32::from(place.x), area.bottom() - f32::from(place.y));
    let size = Vec2::splat(place.size.into());
    Rect::from_center_size(middle.min(area.max - size / 2.0).max(area.min + size / 2.0), size)
}

pub fn place_at(middle: Pos2, size: u16, area: Rect) -> Place {
    let edge = if middle.x > area.center().x { area.right() } else { area.left() };
    let middle = area.shrink(f32::from(size) / 2.0).clamp(middle);
    Place {
        x: (middle.x - edge).round() as i16,
        y: (area.bottom() - middle.y).round() as u16,
        size,
    }
}

/// Draws the `tools` and, for one who `steers`, the buttons. Gives the room left for the match.
pub fn controls(ui: &Ui, settings: &Settings, tools: &[Action], steers: bool) -> Rect {
    lay_out(ui, settings, tools, steers.then_some(settings.touch.scheme))
}

/// The same where a finger on the matrix places the piece, and so can make no gestures.
pub fn controls_for_placing(ui: &Ui, settings: &Settings, tools: &[Action]) -> Rect {
    lay_out(ui, settings, tools, Some(Scheme::Buttons))
}

fn lay_out(ui: &Ui, settings: &Settings, tools: &[Action], scheme: Option<Scheme>) -> Rect {
    let area = ui.available_rect_before_wrap();
    let Pass { is_on, is_live, idle, held, .. } = pass(ui.ctx(), |pass| pass.clone());
    // A match leaves its corner free for that one.
    let is_only_pause = tools == [Action::Pause];
    let tools = draw_tools(ui, area, tools, is_on);
    if !is_on && !is_upright(ui) {
        return area;
    }
    let scheme = scheme.filter(|_| is_on);
    let places = settings.touch.places(is_upright(ui)).iter();
    let places = places.filter(|_| scheme == Some(Scheme::Buttons));
    let mut buttons =
        Vec::from_iter(places.map(|(&action, &place)| (action, rect_of(place, area))));
    let in_the_way = if is_only_pause { &[] } else { &tools[..] };
    let room = room_between(ui, area, in_the_way, buttons.iter().map(|&(_, rect)| rect));
    if is_live && scheme.is_some() {
        buttons.retain(|(action, _)| !idle.contains(action));
        for &(action, rect) in &buttons {
            let response = ui.interact(rect, ui.id().with(action as u8), Sense::hover());
            widgets::name(&response, WidgetType::Button, action.label());
            button(ui.painter(), rect, action, held.contains(&action));
        }
        let surface = if scheme == Some(Scheme::Gestures) { area } else { Rect::NOTHING };
        pass(ui.ctx(), |pass| pass.pad = Some(Pad { buttons, surface, tools }));
    }
    room
}

pub fn room_between(
    ui: &Ui,
    area: Rect,
    tools: &[Rect],
    buttons: impl Iterator<Item = Rect>,
) -> Rect {
    let mut room = area;
    if is_upright(ui) {
        room.min.y = tools.iter().map(Rect::bottom).fold(area.top(), f32::max);
        room.max.y = buttons.map(|rect| rect.top() - GAP).fold(area.bottom(), f32::min);
        return room.with_max_y(room.max.y.max(room.min.y + LEAST_SHARE * area.height()));
    }
    let depth = |rect: Rect| (rect.right() - area.left()).min(area.right() - rect.left());
    let deepest = buttons.chain(tools.iter().copied()).map(depth).fold(0.0, f32::max);
    area.shrink2(vec2(deepest.min((1.0 - LEAST_SHARE) / 2.0 * area.width()), 0.0))
}

/// From the top right corner on, in as many rows as they need.
fn draw_tools(ui: &Ui, area: Rect, tools: &[Action], is_on: bool) -> Vec<Rect> {
    let has_mouse_moved = ui.input(|input| {
        input.pointer.has_pointer() && input.pointer.time_since_last_movement() < MOUSE_SECONDS
    });
    let mut painter = ui.painter().clone();
    painter.set_opacity(f32::from(is_on || has_mouse_moved));
    let width = if is_on && !is_upright(ui) { TOOL_COLUMN } else { area.width() };
    let first = area.right_top() + vec2(-GAP, GAP);
    let mut corner = first;
    let tool = |&action: &Action| {
        let size = vec2(look::tool_width(&painter, action).max(TAP), TAP);
        if corner.x - size.x < area.right() - width {
            corner = pos2(first.x, corner.y + TAP + GAP);
        }
        let rect = Rect::from_min_size(corner - vec2(size.x, 0.0), size);
        corner.x -= size.x + GAP;
        let response = ui.interact(rect, ui.id().with(("tool", action as u8)), Sense::CLICK);
        widgets::name(&response, WidgetType::Button, action.label());
        button(&painter, rect, action, response.is_pointer_button_down_on());
        if response.clicked() {
            pass(ui.ctx(), |pass| pass.tapped = Some(action));
        }
        rect
    };
    tools.iter().map(tool).collect()
}
