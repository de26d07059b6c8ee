//! A small picture of a board at one moment.

use crate::app::screen::prelude::*;
use crate::app::view::Canvas;
use crate::coach::Picture;
use crate::rules::{Location, VISIBLE_HEIGHT, WIDTH};

/// Those above the top-out line too.
const ROWS: usize = VISIBLE_HEIGHT + 3;
/// The garbage meter's width, in cells.
const METER: f32 = 0.8;

pub fn size(cell: f32) -> Vec2 {
    vec2(WIDTH as f32 + METER, ROWS as f32) * cell
}

/// With a `piece` that is about to be placed. Without a picture it is an empty well.
pub fn paint(ui: &Ui, display: &Display, rect: Rect, shown: Option<(&Picture, Option<Location>)>) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let cell = (rect.size() / size(1.0)).min_elem() + 0.01;
    let origin = rect.left_bottom() + Vec2::X * METER * cell;
    let mut canvas = Canvas::new(&ui.painter_at(rect), display, origin, cell);
    canvas.well(ROWS);
    let Some((picture, piece)) = shown else { return };
    canvas.stack(&picture.matrix(), ROWS);
    let top_out = canvas.rect(0.0, VISIBLE_HEIGHT as f32, WIDTH as f32, 1.0 / cell);
    canvas.fill(top_out, RED.gamma_multiply(0.7));
    let incoming = picture.incoming.min(ROWS as u32) as f32;
    canvas.fill(canvas.rect(-METER, 0.0, METER - 0.25, incoming), RED);
    if let Some(piece) = piece {
        canvas.piece(piece, 0.0, canvas.colour(Some(piece.piece)));
        canvas.ghost(piece, Color32::WHITE);
    }
    for &(x, y) in &picture.cells {
        let cell = canvas.rect(x.into(), y.into(), 1.0, 1.0);
        canvas.painter().rect_stroke(cell, 0, (1.0, GOLD), egui::StrokeKind::Inside);
    }
}
