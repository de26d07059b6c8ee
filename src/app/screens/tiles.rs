//! Tiles in a grid, and the square button of a sign.

use crate::app::screen::prelude::*;

/// As [`arrange::columns`], each on a ground that is as high as the highest of its row.
pub fn tiles(ui: &mut Ui, count: usize, least_width: f32, mut fill: impl FnMut(&mut Ui, usize)) {
    let (frame, mut grounds) = (theme::inset(), Vec::new());
    arrange::columns(ui, count, least_width, |ui, index| {
        let ground = ui.painter().add(egui::Shape::Noop);
        let tile = frame.fill(Color32::TRANSPARENT).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            fill(ui, index);
        });
        grounds.push((ground, tile.response.rect));
    });
    for &(ground, tile) in &grounds {
        let row = grounds.iter().filter(|(_, other)| other.top() == tile.top());
        let bottom = row.fold(tile.bottom(), |lowest, (_, other)| lowest.max(other.bottom()));
        let shape =
            egui::Shape::rect_filled(tile.with_max_y(bottom), frame.corner_radius, frame.fill);
        ui.painter().set(ground, shape);
    }
}

/// Its `name` is for a screen reader, and is its tip.
pub fn icon(ui: &mut Ui, sign: &str, name: &str) -> Response {
    let padding = std::mem::take(&mut ui.spacing_mut().button_padding);
    let button = ui.add(widgets::centred_button(RichText::new(sign).size(17.0)));
    ui.spacing_mut().button_padding = padding;
    widgets::name(&button, WidgetType::Button, name);
    widgets::tip(button, name)
}
