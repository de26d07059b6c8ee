//! Sparks and shards, in the cells of one matrix.

use bevy_egui::egui::{Color32, Vec2, vec2};

use super::Canvas;
use super::atlas::Tile;
use super::canvas::light;
use crate::config::{Display, Quality};
use crate::sim::Random;

/// However much happens at once, the cost of a frame stays bounded.
const MAX_PARTICLES: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Thrown out, and falling.
    Shard,
    /// Twinkles where it is.
    Star,
    /// Drifts upward.
    Ember,
    /// Thrown high, and slow to fall.
    Confetti,
}

struct Particle {
    kind: Kind,
    position: Vec2,
    velocity: Vec2,
    colour: Color32,
    size: f32,
    age: f32,
    life: f32,
}

pub struct Particles {
    all: Vec<Particle>,
    random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self { all: Vec::new(), random: Random::new(0, 0) }
    }
}

impl Particles {
    fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.random.below(1000) as f32 / 1000.0
    }

    /// `count` is for the highest quality.
    pub fn emit(
        &mut self,
        display: &Display,
        kind: Kind,
        at: Vec2,
        push: Vec2,
        colour: Color32,
        count: usize,
    ) {
        let count = match display.quality {
            _ if display.reduced_motion => 0,
            Quality::Low => 0,
            Quality::Medium => count.div_ceil(2),
            Quality::High => count,
        };
        for _ in 0..count.min(MAX_PARTICLES - self.all.len()) {
            let (speed, size, life) = match kind {
                Kind::Shard => (7.0, 0.3, 0.6),
                Kind::Star => (2.5, 1.2, 0.5),
                Kind::Ember => (1.2, 0.45, 0.5),
                Kind::Confetti => (12.0, 0.42, 1.7),
            };
            let particle = Particle {
                kind,
                position: at + vec2(self.between(-0.5, 0.5), self.between(-0.5, 0.5)),
                velocity: push
                    + Vec2::angled(self.between(0.0, std::f32::consts::TAU))
                        * self.between(0.2, 1.0)
                        * speed,
                colour,
                size: size * self.between(0.5, 1.2),
                age: 0.0,
                life: life * self.between(0.6, 1.3),
            };
            self.all.push(particle);
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.all.retain_mut(|particle| {
            particle.velocity *= (-2.5 * seconds).exp();
            particle.velocity.y += seconds * [-22.0, 3.0, 3.0, -13.0][particle.kind as usize];
            particle.position += particle.velocity * seconds;
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    pub fn lift_embers(&mut self, rows: f32) {
        for ember in self.all.iter_mut().filter(|particle| particle.kind == Kind::Ember) {
            ember.position.y += rows;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, wanted: impl Fn(Kind) -> bool) {
        for particle in self.all.iter().filter(|particle| wanted(particle.kind)) {
            let left = 1.0 - particle.age / particle.life;
            let tile = [Tile::Solid, Tile::Star, Tile::Glow, Tile::Solid][particle.kind as usize];
            canvas.sprite(
                tile,
                particle.position,
                Vec2::splat(particle.size * left.sqrt()),
                light(particle.colour, left * 1.6),
            );
        }
    }
}
