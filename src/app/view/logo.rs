//! The logo: a T about to drop into its slot.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::Canvas;
use crate::app::ui::theme::{self, PINK, TEAL, TEXT};
use crate::config::Display;
use crate::rules::{Location, Orientation, Piece};

const MARK: Location = Location { piece: Piece::T, orientation: Orientation::South, x: 1, y: 1 };

/// Its width in cells.
const WIDTH: f32 = 16.6;

/// At the left of `area`, and as large as fits.
pub fn logo(ui: &Ui, area: Rect, display: &Display) {
    let cell = (area.width() / WIDTH).min(area.height() / 2.6).floor();
    let display = Display { patterns: false, ..display.clone() };
    let mut canvas =
        Canvas::new(ui.painter(), &display, area.left_center() + vec2(4.0, cell), cell);
    canvas.piece(MARK, 0.0, PINK);
    let mut pen = vec2(3.4, 1.0);
    for (half, colour) in [("SPAR", TEXT), ("MINO", TEAL)] {
        let written = canvas.text(pen, Align2::LEFT_CENTER, half, theme::display, 2.6, colour);
        pen.x += written.width() / canvas.cell;
    }
}
