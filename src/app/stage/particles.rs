//! Sparks, shards and confetti. Each is an entity; they lie behind the blocks and under all words.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::layer::{self, MeshLayer, light};
use super::materials::LIGHT;
use super::{Cued, Passing, StageStep, Staging, centre_of, linear, seat_colour};
use crate::app::ui::theme::GOLD;
use crate::app::view::{Beat, Feat};
use crate::config::Quality;
use crate::rules::{HEIGHT, Piece, Spin, WIDTH};
use crate::sim::{EventKind, Random};

/// However much happens at once, the cost of a frame stays bounded.
const MAX_PARTICLES: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A tumbling piece of a block.
    Shard,
    /// A streak along its path.
    Spark,
    /// Twinkles as it drifts upward.
    Star,
    /// Thrown high, and slow to fall.
    Confetti,
}

/// Asks for particles at a point of a seat. `count` is for the highest quality.
#[derive(Message, Clone, Copy)]
pub struct Burst {
    pub seat: usize,
    pub kind: Kind,
    pub at: Vec2,
    pub push: Vec2,
    pub colour: Vec3,
    pub count: usize,
}

#[derive(Component)]
struct Particle {
    seat: usize,
    kind: Kind,
    position: Vec2,
    velocity: Vec2,
    colour: Vec3,
    size: f32,
}

#[derive(Component)]
struct Air(Random);

pub fn plugin(app: &mut App) {
    layer::spawn(app, 2.4, LIGHT, Air(Random::new(0, 0)));
    app.add_message::<Burst>()
        .add_systems(PostUpdate, react.in_set(StageStep::React))
        .add_systems(PostUpdate, emit.in_set(StageStep::Move))
        .add_systems(PostUpdate, fly.in_set(StageStep::Draw));
}

fn react(staging: Res<Staging>, mut beats: MessageReader<Cued>, mut bursts: MessageWriter<Burst>) {
    for &Cued { seat, beat, .. } in beats.read() {
        let mut burst = |kind, at, push, colour, count| {
            bursts.write(Burst { seat, kind, at, push, colour, count });
        };
        match beat {
            Beat::Event(EventKind::HardDropped { to, .. }) => {
                burst(
                    Kind::Star,
                    centre_of(to) + Vec2::Y * 1.5,
                    Vec2::Y * 5.0,
                    staging.colour(Some(to.piece)) * 0.5,
                    3,
                );
            }
            Beat::Event(EventKind::Rotated(at, Spin::Mini | Spin::Full)) => {
                burst(Kind::Spark, centre_of(at), Vec2::Y * 4.0, staging.colour(Some(at.piece)), 8);
            }
            Beat::Event(EventKind::Locked(lock)) if lock.rows != 0 => {
                let (at, feat) = (lock.placement.location, Feat::of(&lock));
                let colour = if feat >= Feat::LongChain {
                    linear(GOLD)
                } else {
                    staging.colour(Some(at.piece)).lerp(Vec3::ONE, 0.15)
                };
                let rows = (0..HEIGHT).filter(|y| lock.rows >> y & 1 == 1);
                for cell in
                    rows.flat_map(|y| (0..WIDTH).map(move |x| Vec2::new(x as f32, y as f32) + 0.5))
                {
                    burst(
                        Kind::Shard,
                        cell,
                        Vec2::new((cell.x - 5.0) * 4.0, 11.0),
                        colour,
                        if feat == Feat::Plain { 1 } else { 2 },
                    );
                }
                burst(
                    Kind::Spark,
                    centre_of(at),
                    Vec2::Y * 12.0,
                    colour,
                    4 * lock.attack.total().min(8) as usize,
                );
            }
            Beat::Spike(_) => {
                for x in [0.0, 10.0] {
                    burst(
                        Kind::Spark,
                        Vec2::new(x, 0.0),
                        Vec2::new(x - 5.0, 48.0),
                        seat_colour(seat),
                        45,
                    );
                }
            }
            Beat::Event(EventKind::Lost(_)) => {
                burst(Kind::Shard, Vec2::new(5.0, 20.0), Vec2::Y * 8.0, staging.colour(None), 60)
            }
            Beat::Won => {
                for (piece, x) in
                    Piece::ALL.into_iter().flat_map(|piece| [(piece, -1.0), (piece, 11.0)])
                {
                    burst(
                        Kind::Confetti,
                        Vec2::new(x, 0.0),
                        Vec2::new((5.0 - x) * 1.6, 44.0),
                        staging.colour(Some(piece)),
                        12,
                    );
                }
            }
            Beat::Event(_) => {}
        }
    }
}

fn emit(
    mut commands: Commands,
    staging: Res<Staging>,
    mut bursts: MessageReader<Burst>,
    mut air: Single<&mut Air>,
    alive: Query<&Particle>,
) {
    let mut room = MAX_PARTICLES.saturating_sub(alive.iter().len());
    let mut between = |least: f32, most: f32| least.lerp(most, air.0.below(1000) as f32 / 1000.0);
    let mut born = Vec::new();
    for &Burst { seat, kind, at, push, colour, count } in bursts.read() {
        let count = match staging.display.quality {
            _ if !staging.moves() => 0,
            Quality::Low => 0,
            Quality::Medium => count.div_ceil(2),
            Quality::High => count,
        };
        let (speed, size, life) = match kind {
            Kind::Shard => (8.0, 0.3, 0.65),
            Kind::Spark => (22.0, 0.22, 0.55),
            Kind::Star => (2.5, 0.9, 0.45),
            Kind::Confetti => (20.0, 0.3, 2.2),
        };
        for _ in 0..count.min(room) {
            room -= 1;
            let position = at + Vec2::new(between(-0.5, 0.5), between(-0.5, 0.5));
            let velocity = push + Vec2::from_angle(between(0.0, TAU)) * between(0.2, 1.0) * speed;
            let particle =
                Particle { seat, kind, position, velocity, colour, size: size * between(0.5, 1.2) };
            born.push((particle, Passing::lasting(life * between(0.6, 1.3))));
        }
    }
    if !born.is_empty() {
        commands.spawn_batch(born);
    }
}

fn fly(
    staging: Res<Staging>,
    mut particles: Query<(&mut Particle, &Passing)>,
    mut air: Single<&mut MeshLayer, With<Air>>,
) {
    let drag = staging.decay(2.5);
    let origins = [0, 1].map(|seat| staging.place(seat, Vec2::ZERO));
    for (particle, passing) in &mut particles {
        let Particle { seat, kind, position, velocity, colour, size } = particle.into_inner();
        *velocity = *velocity * drag
            + Vec2::Y * staging.seconds * [-26.0, -16.0, 3.0, -13.0][*kind as usize];
        *position += *velocity * staging.seconds;
        let cell = staging.cell_of(*seat);
        let (at, left) = (origins[*seat] + *position * cell, passing.left());
        let side = *size * cell * left.sqrt();
        match kind {
            Kind::Spark => air.beam(
                [at, at - *velocity * cell * 0.045],
                [side * 1.4, side * 0.4],
                [light(*colour + 0.2, 5.0 * left), Vec4::ZERO],
            ),
            Kind::Star => air.star(at, side, light(*colour + 0.2, 3.0 * left)),
            Kind::Shard | Kind::Confetti => {
                let arm = Vec2::from_angle(*size * 400.0 + passing.age * 9.0) * side * 0.75;
                let across = arm.perp() * (passing.age * 7.0 + *size * 90.0).cos();
                air.quad(
                    [at - arm, at - across, at + arm, at + across],
                    [Vec2::ZERO; 4],
                    [light(*colour, 1.8 * left); 4],
                );
            }
        }
    }
}
