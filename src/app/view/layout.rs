//! Where the parts of a match lie. Lengths within a seat are in cells, from the matrix's left wall
//! and up from its floor. The stage and the words over it both go by this.

use bevy_egui::egui::{Pos2, Rect, Vec2, lerp, pos2, vec2};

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
/// Two seats stay alike for as long as their cells have this many points, or would gain little.
const COMFORTABLE_CELL: f32 = 15.0;
/// Matrices do not move aside for a card if their cells would have fewer points than this.
const LEAST_CELL: f32 = 7.0;
/// The small matrix's cell, as a part of the large one's: at most, and when it is tucked under the hold tray.
const SMALL: f32 = 0.6;
const TUCKED: f32 = TRAY_WIDTH / 11.2;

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
    /// Each matrix's lower left corner, and the side of its cells.
    pub origins: [Pos2; 2],
    pub cells: [f32; 2],
    /// The seat that has made room for the other, and shows only its matrix.
    pub small: Option<usize>,
    /// Whether that stands where the other's figures would.
    pub is_tucked: bool,
    pub pixels_per_point: f32,
    /// How much of the trays and figures shows, from 0 to 1.
    pub trimmings: f32,
    /// The middle of the card that the matrices move aside for.
    pub card_x: f32,
}

impl Layout {
    /// The `featured` seat is the large one, if `area` is too narrow for two alike.
    pub fn new(
        area: Rect,
        taken: [bool; 2],
        featured: Option<usize>,
        framing: Framing,
        pixels_per_point: f32,
    ) -> Self {
        let blank = Self {
            area,
            origins: [area.center(); 2],
            cells: [1.0; 2],
            small: None,
            is_tucked: false,
            pixels_per_point,
            trimmings: 1.0,
            card_x: area.center().x,
        };
        let are_two = taken == [true; 2];
        let sides = if are_two { [-0.5, 0.5] } else { [0.0; 2] };
        let alike = blank.in_a_row(SEAT_SIZE.x, CORNER.x, 0.0, sides);
        let needed_gain = if alike.cell() < COMFORTABLE_CELL { 1.1 } else { 1.5 };
        let unlike = featured.filter(|_| are_two).map(|large| blank.featuring(large));
        let whole = unlike.filter(|it| it.cell() > needed_gain * alike.cell()).unwrap_or(alike);
        let (other, progress) = match framing {
            Framing::Whole => (whole, 0.0),
            Framing::Bare => (blank.in_a_row(BARE_WIDTH, BARE_CORNER, 0.0, sides), 1.0),
            Framing::Aside { card, progress } => {
                let sides = if are_two { sides } else { [-0.5; 2] };
                let mut aside = blank.in_a_row(BARE_WIDTH, BARE_CORNER, card, sides);
                // A lone matrix and the card share the middle.
                let shift = if are_two { 0.0 } else { BARE_WIDTH * aside.cell() / 2.0 };
                aside.card_x += shift;
                aside.origins.iter_mut().for_each(|origin| origin.x += shift);
                (if aside.cell() < LEAST_CELL { whole } else { aside }, progress)
            }
        };
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let snap = |length: f32| (length * pixels_per_point).round() / pixels_per_point;
        let origin = |seat: usize| whole.origins[seat].lerp(other.origins[seat], eased);
        Self {
            origins: [0, 1].map(|seat| pos2(snap(origin(seat).x), snap(origin(seat).y))),
            cells: [0, 1].map(|seat| snap(lerp(whole.cells[seat]..=other.cells[seat], eased))),
            trimmings: (1.0 - 3.0 * progress).max(0.0),
            card_x: other.card_x,
            ..if progress < 0.5 { whole } else { other }
        }
    }

    fn in_whole_pixels(&self, cell: f32) -> f32 {
        (cell * self.pixels_per_point).floor().max(1.0) / self.pixels_per_point
    }

    /// Seats of a width with a gap between them, each on its side of the middle or else in it.
    fn in_a_row(self, width: f32, corner: f32, gap: f32, sides: [f32; 2]) -> Self {
        let room = (self.area.width() - gap) / if sides == [0.0; 2] { 1.0 } else { 2.0 };
        let cell = self.in_whole_pixels((room / width).min(self.area.height() / SEAT_SIZE.y));
        let slack = if width > BARE_WIDTH { 4.0 * cell } else { 0.0 };
        let pitch = room.min(width * cell + slack) + gap;
        let origin =
            self.area.center() + vec2(corner - width / 2.0, SEAT_SIZE.y / 2.0 - CORNER.y) * cell;
        Self {
            origins: sides.map(|side| origin + Vec2::X * side * pitch),
            cells: [cell; 2],
            ..self
        }
    }

    /// One seat as large as it would be alone. The other's matrix goes beside it, above it or
    /// under its hold tray, wherever it can be largest.
    fn featuring(self, large: usize) -> Self {
        const NAME_ROOM: f32 = 12.0;
        let mut layout = self.in_a_row(SEAT_SIZE.x, CORNER.x, 0.0, [0.0; 2]);
        let (cell, mut own) = (layout.cell(), layout.origins[large]);
        let spare = self.area.size() - SEAT_SIZE * cell - Vec2::Y * NAME_ROOM;
        let fit = (spare / vec2(BARE_WIDTH, SEAT_SIZE.y)).min(Vec2::splat(SMALL * cell));
        let small = self.in_whole_pixels(fit.max_elem().max(TUCKED * cell));
        layout.is_tucked = fit.max_elem() < TUCKED * cell;
        let offset = if layout.is_tucked {
            vec2(HOLD_X * cell + 1.1 * small, 0.0)
        } else if fit.x >= fit.y && large == 1 {
            // Each keeps its side, as the lab names them by it.
            own.x += BARE_WIDTH * small / 2.0;
            vec2(-CORNER.x * cell - (BARE_WIDTH - BARE_CORNER) * small, 0.0)
        } else if fit.x >= fit.y {
            own.x -= BARE_WIDTH * small / 2.0;
            vec2((SEAT_SIZE.x - CORNER.x) * cell + BARE_CORNER * small, 0.0)
        } else {
            own.y += (SEAT_SIZE.y * small + NAME_ROOM) / 2.0;
            let rise = (SEAT_SIZE.y - CORNER.y) * cell + CORNER.y * small + NAME_ROOM;
            vec2(5.0 * (cell - small), -rise)
        };
        (layout.origins[large], layout.origins[1 - large]) = (own, own + offset);
        (layout.cells[1 - large], layout.small) = (small, Some(1 - large));
        layout
    }

    /// That of the larger matrix.
    pub fn cell(&self) -> f32 {
        self.cells[0].max(self.cells[1])
    }

    pub fn trimmings_of(&self, seat: usize) -> f32 {
        if self.small == Some(seat) { 0.0 } else { self.trimmings }
    }

    pub fn at(&self, seat: usize, cells: Vec2) -> Pos2 {
        self.origins[seat] + vec2(cells.x, -cells.y) * self.cells[seat]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matrix(layout: &Layout, seat: usize) -> Rect {
        Rect::from_two_pos(layout.at(seat, Vec2::ZERO), layout.at(seat, vec2(10.0, ROOM)))
    }

    #[test]
    fn the_matrices_stay_in_the_area_and_clear_of_a_card() {
        for size in [vec2(1280.0, 720.0), vec2(960.0, 720.0), vec2(2560.0, 720.0)] {
            for taken in [[true, true], [true, false]] {
                let area = Rect::from_min_size(Pos2::ZERO, size);
                let aside = Framing::Aside { card: 520.0, progress: 1.0 };
                let layout = Layout::new(area, taken, Some(0), aside, 1.0);
                let middle = Pos2::new(layout.card_x, area.center().y);
                let card = Rect::from_center_size(middle, vec2(520.0, size.y));
                let mut all = card;
                for seat in (0..2).filter(|&seat| taken[seat]) {
                    let matrix = matrix(&layout, seat);
                    assert!(!card.intersects(matrix), "{size} {matrix}");
                    all = all.union(matrix);
                }
                assert!(area.contains_rect(all), "{size} {all}");
                assert!((all.center().x - area.center().x).abs() < layout.cell(), "{size} {all}");
            }
        }
    }

    #[test]
    fn on_a_phone_ones_own_matrix_is_as_large_as_it_would_be_alone_and_the_other_is_clear_of_it() {
        let phones = [(360, 430), (360, 640), (390, 620), (390, 844), (520, 390), (768, 1024)];
        for (size, own) in phones.into_iter().flat_map(|size| [(size, 0), (size, 1)]) {
            let area = Rect::from_min_size(Pos2::ZERO, vec2(size.0 as f32, size.1 as f32));
            let [both, alone] = [[true; 2], [true, false]]
                .map(|taken| Layout::new(area, taken, Some(own), Framing::Whole, 2.0));
            assert_eq!((both.cells[own], both.small), (alone.cell(), Some(1 - own)), "{size:?}");
            let corners = [vec2(METER_X, 0.0), vec2(NEXT_X + TRAY_WIDTH, ROOM)];
            let played = Rect::from_points(&corners.map(|corner| both.at(own, corner)));
            let other = matrix(&both, 1 - own);
            let [left, right] = both.origins;
            assert!(both.is_tucked || left.y != right.y || left.x < right.x, "{size:?}");
            assert!(
                area.contains_rect(played.union(other)) && !played.intersects(other),
                "{size:?}"
            );
        }
    }
}
