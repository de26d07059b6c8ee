//! The painted buttons of menus. None is smaller than a finger needs.

use bevy_egui::egui::{
    Align2, Color32, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::ornament::{chevron, halo, sheen, slab, spine};
use super::theme::{self, GLASS, LINE, MUTED, NIGHT, RAISED, TAP, TEAL, TEXT};
use super::widgets::{fitted, paint_cut};
use crate::words::t;

fn place(ui: &mut Ui, size: Vec2, label: &str) -> (Rect, Response) {
    let (rect, response) = ui.allocate_at_least(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), label));
    (rect, response)
}

/// A button's place, and how far the focus or the pointer has lit it, from 0 to 1.
fn allocate(ui: &mut Ui, size: Vec2, label: &str) -> (Rect, Response, f32) {
    let (rect, response) = place(ui, size, label);
    let lit = lit(&response, response.hovered());
    (rect, response, lit)
}

fn lit(response: &Response, is_pointed_at: bool) -> f32 {
    let has_focus = response.ctx.memory(|memory| memory.has_focus(response.id));
    response.ctx.animate_bool_with_time(response.id, has_focus || is_pointed_at, 0.1)
}

/// The same in a menu, where pointing moves the focus, so that only one is ever lit.
fn allocate_in_menu(ui: &mut Ui, size: Vec2, label: &str) -> (Rect, Response, f32) {
    let (rect, response) = place(ui, size, label);
    let is_pointed_at = response.hovered() && ui.input(|input| input.pointer.is_moving());
    if is_pointed_at || response.is_pointer_button_down_on() {
        response.request_focus();
    }
    let lit = lit(&response, false);
    (rect, response, lit)
}

/// The button that a screen most expects to be pressed.
pub fn primary(ui: &mut Ui, text: &str) -> Response {
    const PADDING: f32 = 48.0;
    let room = ui.max_rect().width().max(120.0) - PADDING;
    let words = fitted(ui.painter(), text, theme::display(18.0), room);
    let (rect, response, lit) =
        allocate(ui, vec2((words.size().x + PADDING).max(120.0), TAP), text);
    halo(ui.painter(), rect, TEAL, 0.4 + 0.6 * lit);
    let fill = TEAL.lerp_to_gamma(Color32::WHITE, 0.2 * lit);
    slab(ui.painter(), rect, fill, (2.0 * lit, Color32::WHITE));
    ui.painter().galley(rect.center() - words.size() / 2.0, words, NIGHT);
    response
}

/// The way back from a screen. A narrow one shows only the arrow.
pub fn back(ui: &mut Ui) -> Response {
    let (label, shows_word) = (t!("back"), ui.ctx().viewport_rect().width() >= 560.0);
    let word = fitted(ui.painter(), &label.to_uppercase(), theme::display(15.0), 120.0);
    let width = if shows_word { word.size().x + 54.0 } else { TAP + 8.0 };
    let (rect, response, lit) = allocate(ui, vec2(width, TAP), label);
    slab(ui.painter(), rect, RAISED, (1.0 + lit, LINE.lerp_to_gamma(TEAL, lit)));
    chevron(ui.painter(), rect.left_center() + vec2(23.0, 0.0), -1.0, TEAL);
    if shows_word {
        ui.painter().galley(rect.left_center() + vec2(36.0, -word.size().y / 2.0), word, TEXT);
    }
    response
}

/// A small slab, for what is beside the main way.
pub fn minor(ui: &mut Ui, text: &str, width: Option<f32>) -> Response {
    const PADDING: f32 = 32.0;
    let room = width.unwrap_or(ui.max_rect().width()) - PADDING + 8.0;
    let words = fitted(ui.painter(), text, theme::display(15.0), room);
    let size = vec2(width.unwrap_or(words.size().x + PADDING), TAP);
    let (rect, response, lit) = allocate_in_menu(ui, size, text);
    slab(ui.painter(), rect, GLASS, (1.0 + lit, LINE.lerp_to_gamma(TEAL, lit)));
    let ink = MUTED.lerp_to_gamma(TEXT, 0.6 + 0.4 * lit);
    ui.painter().galley(rect.center() - words.size() / 2.0, words, ink);
    response
}

/// One line of a menu. Its `detail` shows where there is room.
pub fn menu_item(ui: &mut Ui, text: &str, detail: &str) -> Response {
    let (rect, response, lit) = allocate_in_menu(ui, vec2(ui.available_width(), TAP + 2.0), text);
    let painter = ui.painter();
    slab(painter, rect, RAISED.gamma_multiply(0.45 + 0.55 * lit), Stroke::NONE);
    sheen(painter, rect, TEAL, 0.22 * lit);
    spine(painter, rect, 4.0, LINE.lerp_to_gamma(TEAL, lit));
    let start = rect.left_center() + vec2(20.0 + 6.0 * lit, 0.0);
    let (name, font, room) = (text.to_uppercase(), theme::display(20.0), rect.width() - 40.0);
    let label = paint_cut(painter, start, Align2::LEFT_CENTER, &name, font, TEXT, room);
    let end = rect.right_center() - vec2(18.0, 0.0);
    if let room @ 40.0.. = end.x - label.right() - 12.0 {
        paint_cut(painter, end, Align2::RIGHT_CENTER, detail, theme::body(13.0), MUTED, room);
    }
    response
}

/// A large card that opens something.
pub fn door(ui: &mut Ui, title: &str, detail: &str, colour: Color32, height: f32) -> Response {
    let (rect, response, lit) =
        allocate_in_menu(ui, vec2(ui.available_width(), height.max(TAP)), title);
    let painter = ui.painter();
    halo(painter, rect, colour, lit);
    slab(painter, rect, GLASS, (1.0 + lit, RAISED.lerp_to_gamma(colour, 0.15 + 0.85 * lit)));
    sheen(painter, rect, colour, 0.13 + 0.2 * lit);
    spine(painter, rect, 5.0, colour);
    chevron(painter, rect.right_center() - vec2(24.0 - 3.0 * lit, 0.0), 1.0, colour);

    let (indent, size) = (20.0 + height / 8.0, (0.36 * height).clamp(17.0, 38.0).round());
    let room = rect.width() - indent - 40.0;
    let name = fitted(painter, &title.to_uppercase(), theme::display(size), room);
    let more = fitted(
        painter,
        detail,
        theme::body(if height < 56.0 || room < 280.0 { 12.0 } else { 13.5 }),
        room,
    );
    let below = if detail.is_empty() { 0.0 } else { more.size().y - 2.0 };
    let corner = rect.left_center() + vec2(indent + 4.0 * lit, -(name.size().y + below) / 2.0);
    let ink = MUTED.lerp_to_gamma(TEXT, 0.2 + 0.5 * lit);
    painter.galley(corner + vec2(-2.0, name.size().y - 2.0), more, ink);
    painter.galley(corner, name, TEXT);
    response
}

/// One of a row of tabs.
pub(super) fn tab(ui: &mut Ui, width: f32, label: &str, selected: bool) -> Response {
    let (rect, response, lit) = allocate(ui, vec2(width, TAP), label);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, selected, label));
    let painter = ui.painter();
    let fill = if selected { TEAL } else { RAISED.gamma_multiply(0.6 + 0.4 * lit) };
    // Slanted neighbours lie under each other's ends.
    slab(painter, rect.expand2(vec2(3.0, 0.0)).shrink2(vec2(0.0, 2.0)), fill, (2.0 * lit, TEXT));
    let (font, ink) = (tab_font(ui), if selected { NIGHT } else { TEXT });
    paint_cut(painter, rect.center(), Align2::CENTER_CENTER, label, font, ink, width - 10.0);
    response
}

pub(super) fn tab_font(ui: &Ui) -> bevy_egui::egui::FontId {
    theme::display(if ui.max_rect().width() < 560.0 { 14.0 } else { 16.0 })
}

/// A switch, which is lit when it is on.
pub(super) fn toggle(ui: &mut Ui, label: &str, is_on: bool) -> Response {
    let (rect, response, lit) = allocate(ui, vec2(60.0, TAP), label);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_on, label));
    let on = ui.ctx().animate_bool_with_time(response.id.with("on"), is_on, 0.1);
    let track = Rect::from_center_size(rect.center(), vec2(58.0, 26.0));
    let edge = LINE.lerp_to_gamma(TEAL, on).lerp_to_gamma(TEXT, lit);
    slab(ui.painter(), track, theme::WELL.lerp_to_gamma(TEAL, 0.22 * on), (1.0 + lit, edge));
    let knob = Rect::from_min_size(track.min + vec2(4.5 + 24.0 * on, 4.0), vec2(25.0, 18.0));
    slab(ui.painter(), knob, MUTED.gamma_multiply(0.7).lerp_to_gamma(TEAL, on), Stroke::NONE);
    response
}
