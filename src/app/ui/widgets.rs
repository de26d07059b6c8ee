//! Menus, dialogs and small pieces of text.

use bevy_egui::egui::{
    self, Align2, Color32, Context, Response, RichText, Sense, Stroke, Ui, WidgetText, vec2,
};

use super::theme::{self, GOLD, MUTED, RAISED, TEAL, TEXT};

pub fn is_typing(event: &egui::Event) -> bool {
    matches!(
        event,
        egui::Event::Key { pressed: true, .. } | egui::Event::Text(_) | egui::Event::Paste(_)
    )
}

/// Keeps the keyboard from every widget for this frame.
pub fn withhold_keys(context: &Context) {
    context.input_mut(|input| input.events.retain(|event| !is_typing(event)));
    context.memory_mut(|memory| {
        memory.stop_text_input();
        memory.move_focus(egui::FocusDirection::None);
    });
}

/// Whether `key` was pressed outside any text field. No widget sees it afterwards.
pub fn shortcut(ui: &Ui, key: egui::Key) -> bool {
    let id = egui::Id::new("was typing");
    // Escape takes the focus from a text field before anything can ask, so last frame's counts.
    let (pass, typing) = (ui.ctx().cumulative_pass_nr(), ui.ctx().text_edit_focused());
    let last_typed = ui.data_mut(|data| {
        if typing {
            data.insert_temp(id, pass);
        }
        data.get_temp::<u64>(id)
    });
    last_typed.is_none_or(|last| pass > last + 1)
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
}

/// Gives a widget the focus whenever nothing has it, so that keys and gamepads have a start.
pub fn default_focus(response: Response) -> Response {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    response
}

/// Scrolls vertically, following the keyboard's focus.
pub fn scroll(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| {
        contents(ui);
        let focused = ui.memory(|memory| memory.focused());
        if let Some(response) = focused.and_then(|id| ui.ctx().read_response(id))
            && response.gained_focus()
            && ui.min_rect().contains_rect(response.rect)
        {
            ui.scroll_to_rect(response.rect.expand2(vec2(0.0, 40.0)), None);
        }
    });
}

/// Its text stays in the middle when it is given more room than it needs.
pub fn centred_button(text: RichText) -> egui::Button<'static> {
    egui::Button::new((egui::Atom::grow(), text, egui::Atom::grow())).gap(0.0)
}

/// The button that a screen most expects to be pressed.
pub fn primary(ui: &mut Ui, text: &str) -> Response {
    let label = RichText::new(text).font(theme::display(17.0)).color(theme::NIGHT);
    let response = ui.add(centred_button(label).fill(TEAL).min_size(vec2(110.0, 30.0)));
    if response.has_focus() || response.hovered() {
        let ring = response.rect.expand(2.0);
        ui.painter().rect_stroke(ring, 7, Stroke::new(2.0, TEXT), egui::StrokeKind::Outside);
    }
    response
}

/// One line of a large menu. Pointing at it moves the focus there, so only one is ever lit.
pub fn menu_item(ui: &mut Ui, text: &str, detail: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::click());
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, ui.is_enabled(), text));
    if response.hovered() && ui.input(|input| input.pointer.is_moving()) {
        response.request_focus();
    }
    let has_focus = ui.memory(|memory| memory.has_focus(response.id));
    let lit = ui.ctx().animate_bool_with_time(response.id, has_focus, 0.1);
    let painter = ui.painter();
    painter.rect_filled(rect, 6, RAISED.gamma_multiply(lit));
    let bar = rect.with_max_x(rect.left() + 4.0).shrink2(vec2(0.0, 8.0));
    painter.rect_filled(bar, 2, TEAL.gamma_multiply(lit));
    let start = rect.left_center() + vec2(14.0 + 6.0 * lit, 0.0);
    let (name, colour) = (text.to_uppercase(), MUTED.lerp_to_gamma(TEXT, 0.55 + 0.45 * lit));
    let label = painter.text(start, Align2::LEFT_CENTER, name, theme::display(22.0), colour);
    let detail = painter.layout_no_wrap(detail.to_owned(), theme::body(13.0), MUTED);
    let corner = rect.right_center() - detail.size() * vec2(1.0, 0.5) - vec2(14.0, 0.0);
    if corner.x > label.right() + 8.0 {
        painter.galley(corner, detail, MUTED);
    }
    response
}

/// A card in the middle of `area`, over a veil.
pub fn dialog(ui: &mut Ui, id: &'static str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let area = ui.available_rect_before_wrap();
    ui.painter().rect_filled(area, 0, theme::NIGHT.gamma_multiply(0.72));
    let middle = egui::Area::new(id.into()).pivot(Align2::CENTER_CENTER).fixed_pos(area.center());
    middle.show(ui.ctx(), |ui| {
        theme::card().fill(theme::SURFACE).show(ui, |ui| {
            ui.set_width(width.min(area.width() - 60.0));
            let height = area.height() - 60.0;
            let list = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            list.show(ui, contents);
        });
    });
}

/// Large letters.
pub fn title(ui: &mut Ui, text: impl Into<String>, size: f32) {
    ui.label(RichText::new(text).font(theme::display(size)));
}

pub fn headline(ui: &mut Ui, text: impl Into<String>, size: f32, colour: Color32) {
    ui.label(RichText::new(text).font(theme::display(size)).color(colour));
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).color(MUTED));
}

pub fn small(ui: &mut Ui, text: impl Into<String>, colour: Color32) {
    ui.label(RichText::new(text).small().color(colour));
}

/// A button with a tip.
pub fn pressed(ui: &mut Ui, label: impl Into<WidgetText>, tip: impl Into<WidgetText>) -> bool {
    ui.button(label.into()).on_hover_text(tip).clicked()
}

pub fn pressed_if(ui: &mut Ui, is_enabled: bool, label: &str) -> bool {
    ui.add_enabled(is_enabled, egui::Button::new(label)).clicked()
}

pub fn field<'a>(text: &'a mut String, hint: &str, width: f32) -> egui::TextEdit<'a> {
    egui::TextEdit::singleline(text).hint_text(hint).desired_width(width)
}

/// Names a painted widget for a screen reader.
pub fn name(response: &Response, kind: egui::WidgetType, label: impl ToString) {
    response.widget_info(|| egui::WidgetInfo::labeled(kind, true, label.to_string()));
}

/// Fills the rest of a row from its right end.
pub fn from_right<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), contents).inner
}

pub fn within<T>(ui: &mut Ui, area: egui::Rect, contents: impl FnOnce(&mut Ui) -> T) {
    ui.scope_builder(egui::UiBuilder::new().max_rect(area), contents);
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title.to_uppercase()).font(theme::display(15.0)).color(TEAL));
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).small().color(MUTED)).wrap())
}

pub fn warning(ui: &mut Ui, text: impl std::fmt::Display) {
    ui.label(RichText::new(format!("⚠ {text}")).size(13.5).color(GOLD));
}

/// A key, drawn as its cap.
pub fn key_cap(ui: &mut Ui, label: &str) {
    let cap = egui::Frame::new()
        .fill(RAISED)
        .stroke(Stroke::new(1.0, theme::LINE))
        .corner_radius(4)
        .inner_margin(egui::Margin::symmetric(7, 1));
    cap.show(ui, |ui| ui.add(egui::Label::new(RichText::new(label).size(14.0)).extend()));
}

pub fn progress(ui: &mut Ui, done: f32, text: String) {
    note(ui, text);
    ui.add(egui::ProgressBar::new(done).desired_height(8.0).corner_radius(2));
}

/// Help for a widget of the side panel. It lies under the matrices, so that it hides neither the
/// panel nor the plan.
pub fn tip_below_match(response: &Response, text: String) {
    if !response.hovered() && !response.dragged() {
        return;
    }
    let window = response.ctx.viewport_rect();
    let area = egui::Area::new("tip".into()).order(egui::Order::Tooltip).interactable(false);
    area.anchor(Align2::LEFT_BOTTOM, (8.0, -6.0)).fade_in(false).show(&response.ctx, |ui| {
        theme::card().fill(theme::SURFACE).corner_radius(6).inner_margin(8).show(ui, |ui| {
            ui.set_width(window.width() - 360.0);
            ui.label(text);
        });
    });
}

/// A dark curtain that has been drawn aside so far, from 0 to 1.
pub fn curtain(context: &Context, drawn: f32) {
    let window = context.viewport_rect();
    let painter =
        context.layer_painter(egui::LayerId::new(egui::Order::Foreground, "curtain".into()));
    let slant = window.height() / 4.0;
    let edge = (window.width() + slant) * (1.0 - (1.0 - drawn).powi(2));
    let [top, bottom] =
        [window.left_top() + vec2(edge, 0.0), window.left_bottom() + vec2(edge - slant, 0.0)];
    let corners = vec![top, window.right_top() + vec2(slant, 0.0), window.right_bottom(), bottom];
    painter.add(egui::Shape::convex_polygon(corners, theme::NIGHT, Stroke::NONE));
    painter.line_segment([top, bottom], Stroke::new(3.0, TEAL));
}
