//! Each seat's frame: the entity that its layers hang from, on a spring, and the well and trays.

use bevy::prelude::*;
use bevy::transform::systems::StaticTransformOptimizations;
use bevy_egui::egui;

use super::layer::{self, MeshLayer, light, paint, rect};
use super::materials::LIGHT;
use super::{Cued, StageStep, Staging, centre_of, linear, seat_colour};
use crate::app::ui::theme::{GOLD, RAISED, RED, WELL};
use crate::app::view::layout::{HOLD_X, NEXT_X, ROOM, TOP, TRAY_WIDTH, tray_height};
use crate::app::view::{Beat, LONG_CHAIN, danger, is_alarming};
use crate::rules::{Spin, VISIBLE_HEIGHT, WIDTH};
use crate::sim::{EventKind, Key, Seat};

const STIFFNESS: f32 = 420.0;
const DAMPING: f32 = 24.0;
/// How far a piece that is pushed against a wall leans the frame, in cells.
const LEAN: f32 = 0.13;
const RAIL: f32 = 0.13;
/// What the frame turns about.
const PIVOT: Vec2 = Vec2::new(5.0, TOP / 2.0);

/// The seat that an entity belongs to.
#[derive(Component, Clone, Copy)]
pub struct OfSeat(pub usize);

/// Sideways, upward, and anticlockwise.
#[derive(Component, Default)]
pub struct Spring {
    offset: Vec3,
    velocity: Vec3,
    /// How much it has shrunk to keep a lost stack in the picture.
    shrunk: f32,
}

/// The parents of what moves with each seat's matrix, and of what stands beside it.
#[derive(Resource, Clone, Copy)]
pub struct SeatFrames {
    pub moving: [Entity; 2],
    pub standing: [Entity; 2],
}

#[derive(Component)]
struct Well;

#[derive(Component)]
struct Trays;

#[derive(Component)]
struct Standing;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let root = |seat| (OfSeat(seat), Transform::default(), Visibility::default());
    let moving = [0, 1].map(|seat| world.spawn((root(seat), Spring::default())).id());
    let standing = [0, 1].map(|seat| world.spawn((root(seat), Standing)).id());
    for seat in 0..2 {
        layer::spawn(app, 0.0, LIGHT, (Well, OfSeat(seat), ChildOf(moving[seat])));
        // In front of every light, so that the queue can always be read.
        layer::spawn(app, 3.0, LIGHT, (Trays, OfSeat(seat), ChildOf(standing[seat])));
    }
    app.insert_resource(SeatFrames { moving, standing })
        // Finding which of so few transforms have moved costs more than moving them all.
        .insert_resource(StaticTransformOptimizations::Disabled)
        .add_systems(PostUpdate, react.in_set(StageStep::React))
        .add_systems(PostUpdate, (swing, stand).in_set(StageStep::Move))
        .add_systems(PostUpdate, (draw_well, draw_trays).in_set(StageStep::Draw));
}

impl Spring {
    pub fn push(&mut self, impulse: Vec3) {
        self.velocity = (self.velocity + impulse)
            .clamp(Vec3::new(-16.0, -16.0, -0.7), Vec3::new(16.0, 16.0, 0.7));
    }
}

fn react(
    mut beats: MessageReader<Cued>,
    frames: Res<SeatFrames>,
    mut springs: Query<&mut Spring>,
) -> Result {
    for &Cued { seat, beat, .. } in beats.read() {
        let Beat::Event(event) = beat else { continue };
        springs.get_mut(frames.moving[seat])?.push(match event {
            EventKind::HardDropped { to, .. } => {
                Vec3::new(0.0, -6.0, (5.0 - centre_of(to).x) * 0.015)
            }
            EventKind::Rotated(location, Spin::Mini | Spin::Full) => {
                Vec3::Z * if location.x < 5 { 0.45 } else { -0.45 }
            }
            EventKind::Locked(lock) => Vec3::Y * -1.5 * lock.attack.total().min(6) as f32,
            EventKind::GarbageRose(rows) => Vec3::Y * (4.0 + rows.min(8) as f32 * 1.5),
            EventKind::Lost(_) => Vec3::new(9.0, -12.0, 0.7),
            _ => Vec3::ZERO,
        });
    }
    Ok(())
}

/// The way in which a held key pushes the piece against something.
fn pushed(seat: &Seat<'_>) -> f32 {
    let blocked = |way| {
        seat.piece().is_some_and(|piece| seat.matrix().board().stepped(piece, way, 0).is_none())
    };
    let ways = [(Key::Left, -1), (Key::Right, 1)].into_iter();
    ways.filter(|&(key, way)| seat.is_down(key) && blocked(way))
        .map(|(_, way)| f32::from(way))
        .sum()
}

fn swing(mut staging: ResMut<Staging>, mut frames: Query<(&OfSeat, &mut Spring, &mut Transform)>) {
    for (&OfSeat(index), spring, mut transform) in &mut frames {
        let Some(seat) = staging.seat(index) else { continue };
        let spring = spring.into_inner();
        let rest = Vec3::X * LEAN * pushed(&seat);
        // Short steps keep the spring stable at any frame rate.
        let steps = (staging.seconds * 240.0).ceil().max(1.0);
        for _ in 0..steps as usize {
            spring.velocity -= ((spring.offset - rest) * STIFFNESS + spring.velocity * DAMPING)
                * staging.seconds
                / steps;
            spring.offset += spring.velocity * staging.seconds / steps;
        }
        let is_still = spring.offset.length() + spring.velocity.length() < 1e-3;
        let height =
            if seat.loss().is_some() { seat.matrix().board().height() as f32 } else { 0.0 };
        let shrunk = 1.0 - ROOM / (height + 0.3).max(ROOM);
        spring.shrunk = shrunk.lerp(spring.shrunk, staging.decay(14.0));
        if staging.is_fresh || !staging.moves() {
            *spring = Spring { shrunk, ..default() };
        } else if is_still {
            (spring.offset, spring.velocity) = (Vec3::ZERO, Vec3::ZERO);
        }

        let (scale, turn) = (1.0 - spring.shrunk, Quat::from_rotation_z(spring.offset.z));
        let pivot = Vec2::new(PIVOT.x, PIVOT.y * scale);
        let corner =
            pivot + spring.offset.truncate() - (turn * PIVOT.extend(0.0)).truncate() * scale;
        transform.set_if_neq(Transform {
            translation: staging.place(index, corner).extend(1.0),
            rotation: turn,
            scale: Vec2::splat(staging.cell_of(index) * scale).extend(1.0),
        });
        staging.sway.offsets[index] = egui::vec2(spring.offset.x, spring.offset.y);
    }
}

fn stand(staging: Res<Staging>, mut frames: Query<(&OfSeat, &mut Transform), With<Standing>>) {
    for (&OfSeat(seat), mut transform) in &mut frames {
        let place = Transform::from_translation(staging.place(seat, Vec2::ZERO).extend(0.0));
        transform.set_if_neq(place.with_scale(Vec2::splat(staging.cell_of(seat)).extend(1.0)));
    }
}

fn draw_well(staging: Res<Staging>, mut wells: Query<(&OfSeat, &mut MeshLayer), With<Well>>) {
    for (&OfSeat(index), mut layer) in &mut wells {
        let Some(seat) = staging.seat(index) else { continue };
        let alarm = staging.ended().is_none() && is_alarming(&seat);
        let charged = staging.ended().is_none() && seat.chain().back_to_back > LONG_CHAIN;
        let colour = match seat.loss() {
            Some(_) => staging.colour(None) * 0.6,
            None if alarm => linear(RED),
            None if charged || staging.ended().is_some() => linear(GOLD),
            None => seat_colour(index),
        };
        if staging.is_lavish() {
            layer.glow(Vec2::new(5.0, -0.7), Vec2::new(24.0, 4.6), light(colour, 0.3));
        }
        let (top, bottom) = (paint(linear(WELL), 0.94), paint(linear(WELL) + colour * 0.008, 0.97));
        if staging.is_lavish() {
            layer.shade(rect(0.0, 0.0, 10.0, TOP), [bottom, bottom, top, top]);
            layer.shade(rect(0.0, TOP, 10.0, 3.0), [top, top, Vec4::ZERO, Vec4::ZERO]);
        }
        if staging.display.grid {
            let (line, thin) = (paint(linear(RAISED), 0.5), 1.0 / staging.cell_of(index));
            (1..WIDTH).for_each(|x| layer.fill(rect(x as f32, 0.0, thin, TOP), line));
            (1..VISIBLE_HEIGHT).for_each(|y| layer.fill(rect(0.0, y as f32, 10.0, thin), line));
        }
        if staging.ended().is_none() && danger(&seat) > 0.0 {
            let haze = light(linear(RED), 0.06 * danger(&seat));
            layer.shade(rect(0.0, TOP - 5.0, 10.0, 5.0), [Vec4::ZERO, Vec4::ZERO, haze, haze]);
        }
        layer.fill(rect(0.0, TOP, 10.0, 1.0 / staging.cell_of(index)), paint(colour, 0.25));
        rails(&mut layer, colour, if alarm { 2.6 } else { 1.7 });
        if charged && staging.moves() {
            charge(&mut layer, staging.time);
        }
    }
}

/// Two posts, brightest at the foot, on a plinth.
fn rails(layer: &mut MeshLayer, colour: Vec3, brightness: f32) {
    let (foot, head) = (paint(colour * brightness, 1.0), paint(colour * 0.55, 1.0));
    for x in [-RAIL / 2.0, 10.0 + RAIL / 2.0] {
        layer.shade(rect(x - RAIL / 2.0, 0.0, RAIL, TOP), [foot, foot, head, head]);
        layer.beam(
            [Vec2::new(x, 0.0), Vec2::new(x, TOP)],
            [0.9, 0.4],
            [light(colour, 0.5), light(colour, 0.15)],
        );
        layer.fill(rect(x - 0.13, TOP - 0.3, 0.26, 0.5), paint(colour * brightness, 1.0));
    }
    let (near, far) = (paint(colour * 0.03, 1.0), paint(colour * 0.2, 1.0));
    let plinth = [(-0.75, -0.55), (10.75, -0.55), (10.0 + RAIL, 0.0), (-RAIL, 0.0)].map(Vec2::from);
    layer.quad(plinth, [Vec2::ZERO; 4], [near, near, far, far]);
    layer.fill(rect(-RAIL, -RAIL, 10.0 + 2.0 * RAIL, RAIL), foot);
    layer.fill(rect(-0.75, -0.6, 11.5, 0.05), paint(colour * 0.5, 1.0));
}

/// Sparks that climb the posts for as long as a long chain lasts.
fn charge(layer: &mut MeshLayer, time: f32) {
    for spark in 0..6u8 {
        let y = (time * 9.0 + f32::from(spark) * TOP / 6.0) % (TOP - 2.0);
        let x = if spark % 2 == 0 { -RAIL / 2.0 } else { 10.0 + RAIL / 2.0 };
        layer.glow(Vec2::new(x, y + 1.0), Vec2::new(0.7, 3.0), light(linear(GOLD), 4.0));
    }
}

fn draw_trays(staging: Res<Staging>, mut trays: Query<(&OfSeat, &mut MeshLayer), With<Trays>>) {
    let Some(game) = staging.game() else { return };
    for (&OfSeat(seat), mut layer) in
        trays.iter_mut().filter(|(seat, _)| game.seat(seat.0).is_some())
    {
        let opacity @ 0.01.. = staging.trimmings(seat) else { continue };
        for (x, pieces) in [(HOLD_X, game.rules().hold.into()), (NEXT_X, game.rules().previews)] {
            let height = tray_height(pieces);
            if pieces > 0 {
                let [low, high] = [0.9, 0.96].map(|dark| paint(linear(WELL), dark * opacity));
                layer.shade(rect(x, TOP - height, TRAY_WIDTH, height), [low, low, high, high]);
                let [near, far] =
                    [1.0, 0.15].map(|strength| paint(seat_colour(seat), strength * opacity));
                layer.shade(rect(x, TOP - 0.08, TRAY_WIDTH, 0.08), [near, far, far, near]);
                layer.fill(rect(x, TOP - height, TRAY_WIDTH, 0.04), far);
            }
        }
    }
}
