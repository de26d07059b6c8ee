//! Where the parts of a match lie. Lengths within a seat are in cells, from the matrix's left wall
//! and up from its floor. The stage and the words over it both go by this.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::{Location, Piece, VISIBLE_HEIGHT};
use crate::sim::Block;

pub const TOP: f32 = VISIBLE_HEIGHT as f32;
/// The rows that fit in the picture, those above the frame included.
pub const ROOM: f32 = TOP + 2.8;
/// The middle of the garbage meter, and its width.
pub const METER_X: f32 = -0.68;
pub const METER_WIDTH: f32 = 0.8;
/// The right edge of the words beside a matrix, clear of the meter.
pub const WORDS_EDGE: f32 = -1.6;
pub const TRAY_WIDTH: f32 = 3.7;
pub const HOLD_X: f32 = -1.35 - TRAY_WIDTH;
pub const NEXT_X: f32 = 10.45;
pub const PREVIEW_SCALE: f32 = 0.75;
const PREVIEW_PITCH: f32 = 2.3;

/// The cells that a seat takes up, and where its matrix's corner lies among them.
const SEAT_SIZE: Vec2 = vec2(19.9, 25.4);
const CORNER: Vec2 = vec2(5.4, 2.2);
/// The same without trays and figures.
const BARE_WIDTH: f32 = 12.4;
const BARE_CORNER: f32 = 1.2;

pub fn tray_height(pieces: u8) -> f32 {
    1.1 + PREVIEW_PITCH * f32::from(pieces)
}

/// The middle of a place in the tray at `x`.
pub fn tray_slot(x: f32, place: usize) -> Vec2 {
    vec2(x + TRAY_WIDTH / 2.0, TOP - 2.1 - place as f32 * PREVIEW_PITCH)
}

/// The corners and blocks of a piece as the queue shows it, centred on a point.
pub fn preview(piece: Piece, centre: Vec2, scale: f32) -> [(Vec2, Block); 4] {
    // From the corner of its centre cell.
    let middle = match piece {
        Piece::I => vec2(1.0, 0.5),
        Piece::O => vec2(1.0, 1.0),
        _ => vec2(0.5, 1.0),
    };
    let blocks = Block::of(Location { x: 0, y: 0, ..Location::spawn(piece) });
    blocks.map(|((x, y), block)| (centre + (vec2(x.into(), y.into()) - middle) * scale, block))
}

/// How a screen wants its match set out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Framing {
    #[default]
    Whole,
    /// The matrices alone.
    Bare,
    /// The matrices moving aside for a card of this width, from 0 to 1.
    Aside { card: f32, progress: f32 },
}

/// In egui's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub area: Rect,
    /// Each matrix's lower left corner.
    pub origins: [Pos2; 2],
    pub cell: f32,
    pub pixels_per_point: f32,
    /// How much of the trays and figures shows, from 0 to 1.
    pub trimmings: f32,
    /// The middle of the card that the matrices move aside for.
    pub card_x: f32,
}

impl Layout {
    pub fn new(area: Rect, taken: [bool; 2], framing: Framing, pixels_per_point: f32) -> Self {
        let seats = if taken == [true; 2] { 2.0 } else { 1.0 };
        let sides = if taken == [true; 2] { [-0.5, 0.5] } else { [0.0; 2] };
        // A cell's size and each matrix's left edge, for seats of a width with a gap between them.
        let fit = |width: f32, corner: f32, gap: f32, seats: f32, sides: [f32; 2]| {
            let cell = ((area.width() - gap) / (width * seats)).min(area.height() / SEAT_SIZE.y);
            let cell = (cell * pixels_per_point).floor().max(1.0) / pixels_per_point;
            let slack = if width > BARE_WIDTH { 4.0 * cell } else { 0.0 };
            let pitch = ((area.width() - gap) / seats).min(width * cell + slack) + gap;
            (cell, sides.map(|side| area.center().x + side * pitch + (corner - width / 2.0) * cell))
        };
        let whole = fit(SEAT_SIZE.x, CORNER.x, 0.0, seats, sides);
        let mut card_x = area.center().x;
        let (other, progress) = match framing {
            Framing::Whole => (whole, 0.0),
            Framing::Bare => (fit(BARE_WIDTH, BARE_CORNER, 0.0, seats, sides), 1.0),
            Framing::Aside { card, progress } => {
                let sides = if taken == [true; 2] { sides } else { [-0.5; 2] };
                let (cell, edges) = fit(BARE_WIDTH, BARE_CORNER, card, 2.0, sides);
                // A lone matrix and the card share the middle.
                let shift = (2.0 - seats) * BARE_WIDTH * cell / 2.0;
                card_x += shift;
                ((cell, edges.map(|edge| edge + shift)), progress)
            }
        };
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let between = |from: f32, to: f32| from + (to - from) * eased;
        let snap = |length: f32| (length * pixels_per_point).round() / pixels_per_point;
        let cell = snap(between(whole.0, other.0));
        let floor = snap(area.center().y + (SEAT_SIZE.y / 2.0 - CORNER.y) * cell);
        Self {
            area,
            origins: [0, 1]
                .map(|seat| Pos2::new(snap(between(whole.1[seat], other.1[seat])), floor)),
            cell,
            pixels_per_point,
            trimmings: (1.0 - 3.0 * progress).max(0.0),
            card_x,
        }
    }

    pub fn at(&self, seat: usize, cells: Vec2) -> Pos2 {
        self.origins[seat] + vec2(cells.x, -cells.y) * self.cell
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_matrices_stay_in_the_area_and_clear_of_a_card() {
        for size in [vec2(1280.0, 720.0), vec2(960.0, 720.0), vec2(2560.0, 720.0)] {
            for taken in [[true, true], [true, false]] {
                let area = Rect::from_min_size(Pos2::ZERO, size);
                let layout =
                    Layout::new(area, taken, Framing::Aside { card: 520.0, progress: 1.0 }, 1.0);
                let middle = Pos2::new(layout.card_x, area.center().y);
                let card = Rect::from_center_size(middle, vec2(520.0, size.y));
                let mut all = card;
                for seat in (0..2).filter(|&seat| taken[seat]) {
                    let matrix = Rect::from_two_pos(
                        layout.at(seat, Vec2::ZERO),
                        layout.at(seat, vec2(10.0, ROOM)),
                    );
                    assert!(!card.intersects(matrix), "{size} {matrix}");
                    all = all.union(matrix);
                }
                assert!(area.contains_rect(all), "{size} {all}");
                assert!((all.center().x - area.center().x).abs() < layout.cell, "{size} {all}");
            }
        }
    }
}
