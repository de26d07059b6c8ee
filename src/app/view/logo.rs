//! The logo: a T about to drop into its slot.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::Canvas;
use crate::app::ui::theme::{self, PINK, TEAL, TEXT};
use crate::config::Display;
use crate::rules::{Location, Orientation, Piece};

const MARK: Location = Location { piece: Piece::T, orientation: Orientation::South, x: 1, y: 1 };

pub fn logo(ui: &mut Ui, display: &Display) {
    const CELL: f32 = 27.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0), Sense::hover());
    let display = Display { patterns: false, ..display.clone() };
    let mut canvas =
        Canvas::new(ui.painter(), &display, rect.left_center() + vec2(12.0, CELL), CELL);
    canvas.piece(MARK, 0.0, PINK);
    let mut pen = vec2(3.4, 1.0);
    for (half, colour) in [("SPAR", TEXT), ("MINO", TEAL)] {
        let written = canvas.text(pen, Align2::LEFT_CENTER, half, theme::display, 2.6, colour);
        pen.x += written.width() / canvas.cell;
    }
}
