//! Layouts that change with the room, from a phone to a wide screen.

use bevy_egui::egui::{self, Rect, Ui};

use super::{ornament, theme};

/// The part of an upright window's height that a side panel takes.
const SHEET: f32 = 0.55;

/// Whether the room here is too little for two things side by side.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < 560.0
}

pub fn is_upright(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().aspect_ratio() < 1.0
}

/// Whether the window is as low as a phone on its side.
pub fn is_short(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().height() < 480.0
}

/// A row of words, which wraps, and is not made high enough for a finger.
pub fn line<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal_wrapped(contents).inner
    });
    row.inner
}

/// As many of `count` columns side by side as have their least width, and the rest below.
pub fn columns(
    ui: &mut Ui,
    count: usize,
    least_width: f32,
    mut contents: impl FnMut(&mut Ui, usize),
) {
    let gap = ui.spacing().item_spacing.x;
    let fit = ((ui.available_width() + gap) / (least_width + gap)) as usize;
    // Rows are filled evenly: four make two and two, not three and one.
    let across = count.div_ceil(count.div_ceil(fit.max(1)).max(1)).max(1);
    // Each keeps its id, and so its focus, wherever a turned phone puts it.
    let (id, plain) = (ui.next_auto_id(), egui::Layout::top_down(egui::Align::Min));
    ui.scope(|ui| {
        for first in (0..count).step_by(across) {
            ui.columns(across, |columns| {
                for (column, index) in columns.iter_mut().zip(first..count) {
                    let own = egui::UiBuilder::new().id(id.with(index)).layout(plain);
                    column.scope_builder(own, |ui| contents(ui, index));
                }
            });
        }
    });
}

/// The main part of `area` and its side, which lies below if `area` is upright.
pub fn split(area: Rect, width: f32) -> (Rect, Rect) {
    if area.aspect_ratio() < 1.0 {
        area.split_top_bottom_at_fraction(1.0 - SHEET)
    } else {
        area.split_left_right_at_x(area.right() - width)
    }
}

/// A panel where [`split`] puts the side. What follows has the rest.
pub fn side_panel<T>(
    ui: &mut Ui,
    id: &'static str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let area = ui.available_rect_before_wrap();
    let (_, side) = split(area, width);
    let panel = if side.top() > area.top() {
        egui::Panel::bottom(id).exact_size(side.height())
    } else {
        egui::Panel::right(id).exact_size(width)
    };
    let frame = egui::Frame::new().fill(theme::GLASS).inner_margin(10);
    let shown = panel.resizable(false).frame(frame).show(ui, contents).inner;
    ornament::neon(ui.painter(), side, theme::TEAL);
    shown
}
