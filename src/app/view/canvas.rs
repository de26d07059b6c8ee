//! Painting in the coordinates of a matrix: cells from its left wall and up from its floor.

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use super::layout::{WORDS_EDGE, preview};
use super::skin::{Atlas, Tile};
use crate::app::ui::{theme, widgets};
use crate::config::{Display, Palette, Skin};
use crate::rules::{Location, Piece, WIDTH};
use crate::sim::{Block, Matrix};

/// `None` is garbage.
pub fn piece_colour(piece: Option<Piece>, palette: Palette) -> Color32 {
    // In the order I, O, T, L, J, S, Z. The second set also differs in lightness.
    let colours: [u32; 7] = match palette {
        Palette::Standard => [0x35d7f2, 0xffd23f, 0xc55cf5, 0xff9436, 0x4d7cff, 0x5be36b, 0xff5267],
        Palette::ColourBlind => {
            [0x8fd6ff, 0xfff566, 0xde9ece, 0xf5981c, 0x2a60eb, 0x12b088, 0xd9480f]
        }
    };
    let [_, red, green, blue] =
        piece.map_or(0x77819f, |piece| colours[piece as usize]).to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// Those of the lowest `rows`, each after its column and row.
pub fn blocks(matrix: &Matrix, rows: usize) -> impl Iterator<Item = (usize, usize, Block)> + Clone {
    let cells = matrix.rows().as_flattened().iter().take(rows * WIDTH).enumerate();
    cells.filter_map(|(place, block)| Some((place % WIDTH, place / WIDTH, (*block)?)))
}

/// Light that adds to what is under it.
pub fn light(colour: Color32, strength: f32) -> Color32 {
    colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

/// Gathers quads into one mesh, which is painted when it is dropped or something else is drawn.
pub struct Canvas<'a> {
    painter: Painter,
    pub display: &'a Display,
    atlas: Atlas,
    mesh: Mesh,
    /// Where the floor meets the left wall.
    pub origin: Pos2,
    pub cell: f32,
}

impl<'a> Canvas<'a> {
    /// The cell size and origin are rounded to whole pixels.
    pub fn new(painter: &Painter, display: &'a Display, origin: Pos2, cell: f32) -> Self {
        let scale = painter.pixels_per_point();
        let pixels = (cell * scale).floor().max(1.0);
        let atlas = Atlas::get(painter.ctx(), display.skin, pixels as usize);
        let mesh = Mesh::with_texture(atlas.texture.id());
        Self {
            painter: painter.clone(),
            display,
            atlas,
            mesh,
            origin: (origin * scale).round() / scale,
            cell: pixels / scale,
        }
    }

    pub fn at(&self, point: Vec2) -> Pos2 {
        self.origin + vec2(point.x, -point.y) * self.cell
    }

    /// The rectangle with its lower left corner at (`x`, `y`).
    pub fn rect(&self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_max(self.at(vec2(x, y + height)), self.at(vec2(x + width, y)))
    }

    pub(super) fn tile(&mut self, tile: Tile, rect: Rect, colour: Color32) {
        self.mesh.add_rect_with_uv(rect, self.atlas.uv(tile), colour);
    }

    /// Makes all that is drawn from now on fainter.
    pub fn fade(&mut self, opacity: f32) {
        self.painter();
        self.painter.multiply_opacity(opacity);
    }

    pub fn fill(&mut self, rect: Rect, colour: Color32) {
        let uv = Rect::from_pos(self.atlas.uv(Tile::Solid).center());
        self.mesh.add_rect_with_uv(rect, uv, colour);
    }

    pub fn colour(&self, piece: Option<Piece>) -> Color32 {
        piece_colour(piece, self.display.palette)
    }

    pub(super) fn block(&mut self, rect: Rect, block: Block, colour: Color32) {
        self.tile(Tile::Body(block), rect, colour);
        let opacity = f32::from(colour.a()) / 255.0;
        let gloss = Color32::WHITE.gamma_multiply(opacity * (0.4 + 0.6 * colour.intensity()));
        self.tile(Tile::Gloss(block), rect, gloss);
        if let Some(piece) = block.piece.filter(|_| self.display.patterns) {
            let ink = if self.display.skin == Skin::Neon { Color32::WHITE } else { Color32::BLACK };
            self.tile(Tile::Pattern(piece), rect, ink.gamma_multiply(0.6 * opacity));
        }
    }

    /// A piece, `lift` rows above where it is.
    pub fn piece(&mut self, location: Location, lift: f32, colour: Color32) {
        for ((x, y), block) in Block::of(location) {
            self.block(self.rect(x.into(), f32::from(y) + lift, 1.0, 1.0), block, colour);
        }
    }

    /// One cell of a piece that is not there yet: a tint of `body` inside an `edge`.
    pub(super) fn sketch(&mut self, x: i8, y: f32, block: Block, body: Color32, edge: Color32) {
        let rect = self.rect(x.into(), y, 1.0, 1.0);
        self.tile(Tile::Body(block), rect, body);
        self.tile(Tile::Outline(block), rect, edge);
    }

    pub fn ghost(&mut self, location: Location, colour: Color32) {
        for ((x, y), block) in Block::of(location) {
            self.tile(Tile::Outline(block), self.rect(x.into(), y.into(), 1.0, 1.0), colour);
        }
    }

    /// A piece as the queue shows it, centred on a point.
    pub fn preview(&mut self, piece: Piece, centre: Vec2, scale: f32, colour: Color32) {
        for (corner, block) in preview(piece, centre, scale) {
            self.block(self.rect(corner.x, corner.y, scale, scale), block, colour);
        }
    }

    /// The dark ground of a matrix `rows` high, with its grid.
    pub fn well(&mut self, rows: usize) {
        let area = self.rect(0.0, 0.0, WIDTH as f32, rows as f32);
        self.fill(area, theme::WELL.gamma_multiply(0.92));
        if self.display.grid {
            let (colour, thin) = (
                theme::RAISED.gamma_multiply(0.6),
                1.0 / (self.cell * self.painter.pixels_per_point()),
            );
            (1..WIDTH).for_each(|x| self.fill(self.rect(x as f32, 0.0, thin, rows as f32), colour));
            (1..rows).for_each(|y| self.fill(self.rect(0.0, y as f32, WIDTH as f32, thin), colour));
        }
    }

    /// The lowest `rows` of a matrix.
    pub fn stack(&mut self, matrix: &Matrix, rows: usize) {
        for (x, y, block) in blocks(matrix, rows) {
            self.block(self.rect(x as f32, y as f32, 1.0, 1.0), block, self.colour(block.piece));
        }
    }

    /// The painter, with all quads so far under whatever is drawn next.
    pub fn painter(&mut self) -> &Painter {
        if !self.mesh.is_empty() {
            let next = Mesh::with_texture(self.mesh.texture_id);
            self.painter.add(std::mem::replace(&mut self.mesh, next));
        }
        &self.painter
    }

    pub fn outline(&mut self, rect: Rect, width: f32, colour: Color32) {
        let stroke = Stroke::new(width * self.cell, colour);
        self.painter().rect_stroke(rect, 2, stroke, StrokeKind::Outside);
    }

    /// Text `size` cells high.
    pub fn text(
        &mut self,
        point: Vec2,
        anchor: Align2,
        text: &str,
        font: fn(f32) -> FontId,
        size: f32,
        colour: Color32,
    ) -> Rect {
        let (position, font) = (self.at(point), font(self.font_size(size)));
        let painter = self.painter();
        // Without its colour, so that fading does not lay it out again.
        let galley = painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
        let rect = anchor.anchor_size(position, galley.size());
        painter.galley(rect.min, galley, colour);
        rect
    }

    /// Display text, centred on a point.
    pub fn label(&mut self, middle: Vec2, text: &str, size: f32, colour: Color32) {
        self.text(middle, Align2::CENTER_CENTER, text, theme::display, size, colour);
    }

    /// A shout, centred on a point.
    pub fn banner(&mut self, middle: Vec2, text: &str, size: f32, zoom: f32, colour: Color32) {
        self.shout(middle, Align2::CENTER_CENTER, text, size, zoom, colour);
    }

    /// Text no wider than `width` cells, centred on a point.
    pub fn cut(&mut self, middle: Vec2, text: &str, font: FontId, width: f32, colour: Color32) {
        let (at, width) = (self.at(middle), width * self.cell);
        widgets::paint_cut(self.painter(), at, Align2::CENTER_CENTER, text, font, colour, width);
    }

    /// A shout that ends beside the matrix, or reaches into it rather than out of the picture.
    pub fn aside(&mut self, y: f32, text: &str, size: f32, zoom: f32, colour: Color32) {
        let font = theme::display(self.font_size(size));
        let words = self.painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
        let end = self.painter.clip_rect().left() + 2.0 + words.size().x * zoom;
        let edge = WORDS_EDGE.max((end - self.origin.x) / self.cell);
        self.shout(vec2(edge, y), Align2::RIGHT_CENTER, text, size, zoom, colour);
    }

    /// In whole points, so that few sizes of glyph are needed, and never too small to read.
    pub fn font_size(&self, cells: f32) -> f32 {
        (cells * self.cell).round().max(theme::LEAST_TEXT)
    }

    /// Numbers that change in every frame, each ending at its point. They are put together from
    /// single signs, which stay in egui's cache, since shaping text is slow.
    pub fn numbers(&mut self, numbers: &[(Vec2, String)], size: f32, colour: Color32) {
        const SIGNS: &str = "0123456789.";
        let font = theme::display(self.font_size(size));
        let painter = self.painter().clone();
        let lay_out = |sign: char| painter.layout_no_wrap(sign.into(), font.clone(), colour);
        let signs: Vec<_> = SIGNS.chars().map(lay_out).collect();
        for (point, number) in numbers {
            let mut end = self.at(*point);
            for galley in number.chars().rev().filter_map(|sign| signs.get(SIGNS.find(sign)?)) {
                end.x -= galley.size().x;
                painter.galley(end - Vec2::Y * galley.size().y / 2.0, galley.clone(), colour);
            }
        }
    }

    /// Display text with a dark edge, enlarged by `zoom` without needing glyphs of a new size.
    pub fn shout(
        &mut self,
        point: Vec2,
        anchor: Align2,
        text: &str,
        size: f32,
        zoom: f32,
        colour: Color32,
    ) {
        let (position, font) = (self.at(point), theme::display(self.font_size(size)));
        let (drop, zoom) = (Vec2::splat(0.06 * font.size), zoom.max(theme::LEAST_TEXT / font.size));
        let dark = theme::NIGHT.gamma_multiply(f32::from(colour.a()) / 255.0);
        let painter = self.painter();
        let galley = painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
        for (offset, colour) in [(drop, dark), (drop * -0.6, dark), (Vec2::ZERO, colour)] {
            let corner = anchor.anchor_size(Pos2::ZERO, galley.size()).min + offset;
            let mut shape = Shape::galley(corner, galley.clone(), colour);
            shape.transform(TSTransform::new(position.to_vec2(), zoom));
            painter.add(shape);
        }
    }
}

impl Drop for Canvas<'_> {
    fn drop(&mut self) {
        self.painter();
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Context, LayerId, Rgba};

    use super::*;

    /// What is left of linear red, green and blue without each kind of cone (Machado and others, 2009).
    const DICHROMATS: [[[f32; 3]; 3]; 3] = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    /// The least difference in any channel that tells each two pieces apart for every dichromat.
    fn least_contrast(palette: Palette) -> u8 {
        let contrasts = DICHROMATS.iter().flat_map(|eye| {
            let seen = Piece::ALL.map(|piece| {
                let colour = Rgba::from(piece_colour(Some(piece), palette));
                let [r, g, b] = eye.map(|row| (0..3).map(|at| row[at] * colour[at]).sum());
                Color32::from(Rgba::from_rgb(r, g, b))
            });
            let pairs = (0..7).flat_map(|first| (0..first).map(move |second| (first, second)));
            pairs.filter_map(move |(a, b)| (0..3).map(|at| seen[a][at].abs_diff(seen[b][at])).max())
        });
        contrasts.min().unwrap()
    }

    #[test]
    fn the_colour_blind_palette_keeps_every_two_pieces_a_tenth_of_the_scale_apart() {
        let [standard, colour_blind] =
            [Palette::Standard, Palette::ColourBlind].map(least_contrast);
        assert!(colour_blind > 25 && colour_blind > standard, "{colour_blind} and {standard}");
    }

    #[test]
    fn with_patterns_on_each_piece_bears_its_own() {
        let painter = Painter::new(Context::default(), LayerId::background(), Rect::EVERYTHING);
        for piece in Piece::ALL {
            for patterns in [false, true] {
                let display = Display { patterns, ..Display::default() };
                let mut canvas = Canvas::new(&painter, &display, Pos2::ZERO, 24.0);
                canvas.piece(Location::spawn(piece), 0.0, Color32::RED);
                let corner = canvas.atlas.uv(Tile::Pattern(piece)).min;
                let marks = canvas.mesh.vertices.iter().filter(|vertex| vertex.uv == corner);
                assert_eq!(marks.count(), if patterns { 4 } else { 0 });
            }
        }
    }
}
