//! What one seat's events look like. None of it is ever drawn over the falling piece.

use std::mem::discriminant;

use bevy_egui::egui::{Color32, Vec2, vec2};

use super::marks::Mark;
use super::particles::{Kind, Particles};
use super::{Canvas, callouts, danger, piece_colour};
use crate::app::ui::theme::{GOLD, RED, TEAL};
use crate::config::Display;
use crate::rules::{Board, HEIGHT, Location, Piece, Spin, WIDTH};
use crate::sim::{EventKind, Lock, Seat};

const MAX_MARKS: usize = 48;
/// The spring that the matrix hangs on.
const STIFFNESS: f32 = 420.0;
const DAMPING: f32 = 26.0;
/// Where the garbage meter is.
pub const METER_X: f32 = -0.62;

#[derive(Default)]
pub struct Effects {
    marks: Vec<(Mark, f32)>,
    particles: Particles,
    callout: Option<(Lock, f32)>,
    /// How far the matrix is pushed from its place, in cells.
    pub offset: Vec2,
    velocity: Vec2,
    /// The meter's height and the danger, as shown; both trail the truth by a moment.
    pub meter: f32,
    pub danger: f32,
    stack_height: u32,
}

pub fn centre_of(location: Location) -> Vec2 {
    location
        .cells()
        .into_iter()
        .fold(Vec2::splat(0.5), |sum, (x, y)| sum + vec2(x.into(), y.into()) / 4.0)
}

impl Effects {
    fn mark(&mut self, mark: Mark) {
        if self.marks.len() < MAX_MARKS {
            self.marks.push((mark, 0.0));
        }
    }

    /// Removes the count of the same kind that is still showing, and gives its lines.
    fn take_count(&mut self, like: &Mark) -> u32 {
        let alike = self.marks.extract_if(.., |(mark, _)| discriminant(mark) == discriminant(like));
        alike
            .map(
                |(mark, _)| {
                    if let Mark::Cancel(lines) | Mark::Spike(lines, _) = mark { lines } else { 0 }
                },
            )
            .sum()
    }

    fn follow_stack(&mut self, rows: i8) {
        self.marks.iter_mut().for_each(|(mark, _)| mark.follow_stack(rows));
        self.particles.lift_embers(rows.into());
    }

    fn push(&mut self, display: &Display, impulse: Vec2) {
        if !display.reduced_motion {
            self.velocity = (self.velocity + impulse).clamp(Vec2::splat(-16.0), Vec2::splat(16.0));
        }
    }

    pub fn react(&mut self, kind: EventKind, display: &Display) {
        let colour = |location: Location| piece_colour(Some(location.piece), display.palette);
        match kind {
            EventKind::HardDropped { from, to } => {
                self.mark(Mark::Trail { from, to });
                self.push(display, vec2(0.0, -5.0));
                self.particles.emit(
                    display,
                    Kind::Ember,
                    centre_of(to) + vec2(0.0, 1.0),
                    vec2(0.0, 5.0),
                    colour(to),
                    5,
                );
            }
            EventKind::Rotated(location, Spin::Mini | Spin::Full) => {
                self.particles.emit(
                    display,
                    Kind::Star,
                    centre_of(location),
                    Vec2::ZERO,
                    colour(location).lerp_to_gamma(Color32::WHITE, 0.6),
                    7,
                );
            }
            EventKind::Locked(lock) => self.lock(&lock, colour(lock.placement.location), display),
            EventKind::GarbageRose(rows) => {
                self.follow_stack(rows.min(HEIGHT as u32) as i8);
                self.mark(Mark::Rise(rows));
                self.push(display, vec2(0.0, 4.0 + rows.min(8) as f32 * 1.5));
            }
            EventKind::Cancelled(lines) => {
                let earlier = self.take_count(&Mark::Cancel(0));
                self.mark(Mark::Cancel(earlier.saturating_add(lines)));
                self.particles.emit(
                    display,
                    Kind::Shard,
                    vec2(METER_X, self.meter.max(1.0)),
                    vec2(-2.0, 4.0),
                    TEAL,
                    14,
                );
            }
            EventKind::Lost(_) => {
                self.hush();
                self.push(display, vec2(9.0, -12.0));
            }
            _ => {}
        }
    }

    fn lock(&mut self, lock: &Lock, colour: Color32, display: &Display) {
        if callouts::is_worth_naming(lock) {
            self.callout = Some((*lock, 0.0));
        }
        if lock.rows == 0 {
            // The combo is over, and so is its count.
            self.callout.iter_mut().for_each(|(shown, _)| shown.chain.combo = 0);
            return self.mark(Mark::Flash(lock.placement.location));
        }
        self.marks.retain(|(mark, _)| !matches!(mark, Mark::Flash(_)));
        self.follow_stack(-(lock.clear.lines as i8));
        if lock.attack.total() > 0 {
            let place = vec2(
                centre_of(lock.placement.location).x.clamp(2.4, 7.6),
                (self.stack_height as f32 + 5.5).min(18.2),
            );
            let earlier = self.take_count(&Mark::Spike(0, place));
            self.mark(Mark::Spike(earlier.saturating_add(lock.attack.total()), place));
        }
        let big = lock.clear.is_difficult() || lock.clear.perfect;
        self.mark(Mark::Clear {
            rows: lock.rows,
            colour: if big { colour } else { Color32::WHITE },
        });
        self.push(display, vec2(0.0, -1.5 * lock.attack.total().min(6) as f32));
        for (x, y) in (0..HEIGHT)
            .filter(|y| lock.rows >> y & 1 == 1)
            .flat_map(|y| (0..WIDTH).map(move |x| (x as f32 + 0.5, y as f32 + 0.5)))
        {
            let colour =
                if lock.clear.perfect { GOLD } else { colour.lerp_to_gamma(Color32::WHITE, 0.3) };
            self.particles.emit(
                display,
                Kind::Shard,
                vec2(x, y),
                vec2((x - 5.0) * 4.0, 9.0),
                colour,
                if big { 3 } else { 1 },
            );
        }
        if lock.clear.perfect {
            for step in 0..12u8 {
                let way = Vec2::angled(f32::from(step) / 12.0 * std::f32::consts::TAU);
                let at = vec2(5.0, 11.2) + way * vec2(4.0, 3.0);
                self.particles.emit(display, Kind::Star, at, way * 6.0, GOLD, 2);
            }
        }
    }

    /// Clears the words away, to make room for the ending's.
    pub fn hush(&mut self) {
        self.callout = None;
        self.marks.retain(|(mark, _)| !matches!(mark, Mark::Cancel(_) | Mark::Spike(..)));
    }

    pub fn celebrate(&mut self, display: &Display) {
        for (piece, step) in Piece::ALL.into_iter().cycle().zip(0..28u8) {
            let at = vec2(f32::from(step * 11 % 28) / 2.7, f32::from(step % 5) * 1.5 + 4.0);
            let push = vec2(at.x - 5.0, 20.0 + f32::from(step % 4) * 5.0);
            self.particles.emit(
                display,
                Kind::Confetti,
                at,
                push,
                piece_colour(Some(piece), display.palette),
                6,
            );
            self.particles.emit(
                display,
                Kind::Star,
                at + vec2(0.0, 5.0),
                vec2(at.x - 5.0, 2.0),
                GOLD,
                1,
            );
        }
    }

    /// An attack landing on the meter.
    pub fn hit(&mut self, lines: u32, display: &Display) {
        self.push(display, vec2(1.5 * lines.min(6) as f32, 0.0));
        self.particles.emit(
            display,
            Kind::Shard,
            vec2(METER_X, self.meter),
            vec2(-2.0, 2.0),
            RED,
            6 + 2 * lines.min(8) as usize,
        );
    }

    pub fn update(&mut self, seconds: f32, seat: &Seat<'_>) {
        let (queued, danger) = (seat.garbage().total(), danger(seat));
        self.stack_height = seat.matrix().board().height();
        self.marks.retain_mut(|(mark, age)| {
            *age += seconds;
            *age < mark.seconds()
        });
        self.callout = self
            .callout
            .map(|(lock, age)| (lock, age + seconds))
            .filter(|&(_, age)| age < callouts::SECONDS);
        self.particles.update(seconds);
        // Short steps keep the spring stable at any frame rate.
        let steps = (seconds * 240.0).ceil().max(1.0);
        for _ in 0..steps as usize {
            self.velocity -= (self.offset * STIFFNESS + self.velocity * DAMPING) * seconds / steps;
            self.offset += self.velocity * seconds / steps;
        }
        self.meter += (queued.min(20) as f32 - self.meter) * (1.0 - (-18.0 * seconds).exp());
        self.danger += (danger - self.danger) * (1.0 - (-5.0 * seconds).exp());
    }

    /// Whatever is large or lasting goes here, where it cannot hide a mino.
    pub fn draw_under_stack(&self, canvas: &mut Canvas<'_>) {
        self.marks.iter().for_each(|(mark, age)| mark.draw_under_stack(canvas, *age));
        self.particles.draw(canvas, |kind| kind != Kind::Star);
    }

    pub fn draw_over_stack(&self, canvas: &mut Canvas<'_>, board: &Board) {
        self.particles.draw(canvas, |kind| kind == Kind::Star);
        self.marks.iter().for_each(|(mark, age)| mark.draw_over_stack(canvas, *age, board));
        if let Some((lock, age)) = &self.callout {
            callouts::draw(canvas, lock, *age);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flash_and_a_trail_rise_with_their_piece() {
        let (mut effects, from) = (Effects::default(), Location::spawn(Piece::O));
        let to = Location { y: 3, ..from };
        effects.react(EventKind::HardDropped { from, to }, &Display::default());
        effects.mark(Mark::Flash(to));
        effects.react(EventKind::GarbageRose(5), &Display::default());
        assert!(matches!(
            effects.marks[..2],
            [
                (Mark::Trail { to: Location { y: 8, .. }, .. }, _),
                (Mark::Flash(Location { y: 8, .. }), _)
            ]
        ));
    }
}
