//! The logo and the window's icon: a T about to drop into its slot.

use bevy_egui::egui::{Align2, Color32, Sense, Ui, Vec2, vec2};

use super::Canvas;
use super::atlas::{depth, shading};
use crate::app::ui::theme::{self, PINK, SURFACE, TEAL, TEXT};
use crate::config::{Display, Skin};
use crate::rules::{Location, Orientation, Piece};
use crate::sim::Block;

const MARK: Location = Location { piece: Piece::T, orientation: Orientation::South, x: 1, y: 1 };

pub fn logo(ui: &mut Ui, display: &Display) {
    const CELL: f32 = 27.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0), Sense::hover());
    let display = Display { patterns: false, ..display.clone() };
    let mut canvas =
        Canvas::new(ui.painter(), &display, rect.left_center() + vec2(12.0, CELL), CELL);
    canvas.piece(MARK, 0.0, PINK);
    let spar = canvas.text(vec2(3.4, 1.0), Align2::LEFT_CENTER, "SPAR", theme::display, 2.6, TEXT);
    canvas.text(
        vec2(3.4 + spar.width() / canvas.cell, 1.0),
        Align2::LEFT_CENTER,
        "MINO",
        theme::display,
        2.6,
        TEAL,
    );
}

/// A square of `side` pixels, as straight RGBA.
pub fn icon(side: usize) -> Vec<u8> {
    const CELLS: f32 = 3.8;
    let pixel = |index: usize| {
        let point =
            vec2((index % side) as f32 + 0.5, (side - index / side) as f32 - 0.5) / side as f32;
        let cover = |depth: f32| (depth * side as f32 + 0.5).clamp(0.0, 1.0);
        let place = (point - Vec2::splat(0.5)) * CELLS + vec2(1.5, 1.1);
        let mut colour = SURFACE;
        if let Some(((x, y), block)) = Block::of(MARK)
            .into_iter()
            .find(|&((x, y), _)| vec2(x.into(), y.into()) == place.floor())
        {
            let (shape, within) =
                (block.links.into(), place - vec2(x.into(), y.into()) - Vec2::splat(0.5));
            let inside = depth(shape, within, Skin::Glass);
            let (body, gloss) = shading(Skin::Glass, shape, within, inside);
            let lit = Color32::BLACK
                .lerp_to_gamma(PINK, body.clamp(0.0, 1.0))
                .lerp_to_gamma(Color32::WHITE, gloss.clamp(0.0, 1.0));
            colour = colour.lerp_to_gamma(lit, cover(inside / CELLS));
        }
        let plate =
            0.2 - ((point - Vec2::splat(0.5)).abs() - Vec2::splat(0.3)).max(Vec2::ZERO).length();
        colour = colour.lerp_to_gamma(TEAL, cover(0.035 - plate));
        [colour.r(), colour.g(), colour.b(), (cover(plate) * 255.0) as u8]
    };
    (0..side * side).flat_map(pixel).collect()
}
