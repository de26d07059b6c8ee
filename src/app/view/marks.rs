//! The light and numbers that an event leaves on a matrix for a moment.

use bevy_egui::egui::{Align2, Color32, Vec2, vec2};

use super::atlas::Tile;
use super::canvas::light;
use super::{Canvas, callouts};
use crate::app::ui::theme::{GOLD, RED};
use crate::rules::{Board, HEIGHT, Location, WIDTH};
use crate::sim::Block;

pub enum Mark {
    Trail {
        from: Location,
        to: Location,
    },
    Flash(Location),
    Clear {
        rows: u64,
        colour: Color32,
    },
    Rise(u32),
    Cancel(u32),
    /// The lines of attacks in quick succession, and the place of their number.
    Spike(u32, Vec2),
}

fn middles(rows: u64) -> impl Iterator<Item = f32> {
    (0..HEIGHT).filter(move |y| rows >> y & 1 == 1).map(|y| y as f32 + 0.5)
}

impl Mark {
    pub fn seconds(&self) -> f32 {
        match self {
            Self::Trail { .. } | Self::Flash(_) => 0.22,
            Self::Clear { .. } | Self::Rise(_) => 0.34,
            Self::Cancel(_) | Self::Spike(..) => 1.1,
        }
    }

    /// Keeps it on its piece, which has moved up by `rows`.
    pub fn follow_stack(&mut self, rows: i8) {
        if let Self::Trail { to: location, .. } | Self::Flash(location) = self {
            location.y = location.y.saturating_add(rows).clamp(-1, HEIGHT as i8);
        }
    }

    /// The share of its time that is left, and how strongly it may flash.
    fn fading(&self, canvas: &Canvas<'_>, age: f32) -> (f32, f32) {
        let left = 1.0 - age / self.seconds();
        (left, left * if canvas.display.reduced_motion { 0.4 } else { 1.0 })
    }

    pub fn draw_under_stack(&self, canvas: &mut Canvas<'_>, age: f32) {
        let (left, strength) = self.fading(canvas, age);
        match *self {
            Self::Trail { from, to } => {
                let glow = light(canvas.colour(Some(to.piece)), 0.4 * left);
                let length = f32::from(from.y - to.y).clamp(0.0, 12.0);
                let tops =
                    Block::of(to).into_iter().filter(|(_, block)| block.links & Block::UP == 0);
                for ((x, y), _) in tops {
                    let streak = canvas.rect(x.into(), f32::from(y) + 1.0, 1.0, length);
                    canvas
                        .gradient(streak, [Color32::TRANSPARENT, Color32::TRANSPARENT, glow, glow]);
                }
            }
            Self::Clear { rows, colour } => {
                for y in middles(rows) {
                    let (size, glow) =
                        (vec2(26.0 - 8.0 * left, 3.0), light(colour, 0.5 * strength));
                    canvas.sprite(Tile::Glow, vec2(5.0, y), size, glow);
                    let beam = light(colour.lerp_to_gamma(Color32::WHITE, 0.4), 0.6 * strength);
                    canvas.sprite(Tile::Solid, vec2(5.0, y), vec2(10.0, 0.7 * left.powi(3)), beam);
                    for wall in [-0.3, 10.3] {
                        canvas.sprite(
                            Tile::Glow,
                            vec2(wall, y),
                            vec2(5.0, 2.0),
                            light(colour, strength),
                        );
                    }
                }
            }
            _ => {}
        }
    }

    pub fn draw_over_stack(&self, canvas: &mut Canvas<'_>, age: f32, board: &Board) {
        let (left, strength) = self.fading(canvas, age);
        let words = (left * 3.0).min(1.0);
        match *self {
            Self::Flash(location) => {
                for ((x, y), block) in Block::of(location) {
                    let cell = canvas.rect(x.into(), y.into(), 1.0, 1.0);
                    canvas.tile(Tile::Body(block), cell, light(Color32::WHITE, 0.5 * strength));
                }
            }
            Self::Rise(rows) => {
                let cells =
                    (0..rows.min(20) as i8).flat_map(|y| (0..WIDTH as i8).map(move |x| (x, y)));
                for (x, y) in cells.filter(|&(x, y)| board.is_solid(x, y)) {
                    canvas.fill(
                        canvas.rect(x.into(), y.into(), 1.0, 1.0),
                        light(RED, 0.45 * strength),
                    );
                }
            }
            Self::Cancel(lines) => callouts::draw_cancel(canvas, lines, age, words),
            // It gives way to a stack that reaches it.
            Self::Spike(lines, place) if place.y > board.height() as f32 + 0.9 => {
                let drift = if canvas.display.reduced_motion { 0.0 } else { 0.7 * age };
                let colour = Color32::WHITE.lerp_to_gamma(GOLD, (lines as f32 / 8.0).min(1.0));
                let zoom = callouts::pop(canvas, age) * (0.6 + 0.035 * lines.min(12) as f32);
                canvas.shout(
                    place + vec2(0.0, drift),
                    Align2::CENTER_CENTER,
                    &format!("+{lines}"),
                    2.0,
                    zoom,
                    colour.gamma_multiply(words),
                );
            }
            Self::Trail { .. } | Self::Clear { .. } | Self::Spike(..) => {}
        }
    }
}
