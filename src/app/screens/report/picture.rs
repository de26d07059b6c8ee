//! The whole page as one picture, whatever the window's size.

use super::sheet::Sheet;
use crate::app::screen::prelude::*;
use crate::app::screens::chooser;
use crate::app::ui::ornament;
use crate::app::ui::snapshot::Snapshot;

const WIDTH: f32 = 1200.0;
const MARGIN: i8 = 28;

pub fn save(mut sheet: Sheet<'_>, window: &egui::Context, storage: &mut Storage) {
    sheet.is_picture = true;
    let snapshot = Snapshot::of(window, WIDTH, |ui| {
        ornament::neon(ui.painter(), ui.max_rect(), TEAL);
        egui::Frame::new().inner_margin(MARGIN).show(ui, |ui| {
            ui.horizontal(|ui| {
                widgets::title(ui, t!("report").to_uppercase(), 26.0);
                widgets::from_right(ui, |ui| widgets::headline(ui, "Sparmino", 26.0, TEAL));
            });
            sheet.head(ui);
            sheet.result(ui);
            sheet.rounds(ui);
            sheet.styles(ui);
        });
    });
    let header = sheet.set.header();
    let stem = format!("{}-{}", header.date("%Y-%m-%d"), header.names().join("-"));
    let draw = move || snapshot.into_png().map(|contents| (stem, contents));
    chooser::hand_over(chooser::PICTURE, "png", draw, storage);
}
