//! The hall behind everything. Each side's lights redden with its danger and flare with its attacks.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};

use super::{Cued, StageStep, Staging, linear, seat_colour};
use crate::app::ui::theme::{GOLD, RED};
use crate::app::view::{Beat, is_alarming};
use crate::sim::EventKind;

const SHADER: Handle<Shader> = uuid_handle!("6f0c1c1e-52a4-4b7e-9d0b-3a5f8e7c2d41");

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Backdrop {
    /// The colour of each side's lights, and how far they flare.
    #[uniform(0)]
    left: Vec4,
    #[uniform(0)]
    right: Vec4,
    #[uniform(0)]
    seconds: f32,
    #[uniform(0)]
    aspect: f32,
}

impl Material2d for Backdrop {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

/// The flare that each side's lights are heading for.
#[derive(Component, Default)]
struct Flare([f32; 2]);

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Backdrop>::default())
        .add_systems(PostUpdate, animate.in_set(StageStep::Move));
    load_internal_asset!(app, SHADER, "../../../assets/shaders/backdrop.wgsl", Shader::from_wgsl);
    let ([left, right], world) =
        ([0, 1].map(|seat| seat_colour(seat).extend(0.0)), app.world_mut());
    let material =
        MeshMaterial2d::<Backdrop>(world.add_asset(Backdrop { left, right, ..default() }));
    let mesh = Mesh2d(world.add_asset(Rectangle::default()));
    world.spawn((mesh, material, Transform::from_xyz(0.0, 0.0, -10.0), Flare::default()));
}

fn animate(
    staging: Res<Staging>,
    mut beats: MessageReader<Cued>,
    hall: Single<(&MeshMaterial2d<Backdrop>, &mut Flare, &mut Transform, &mut Visibility)>,
    mut materials: ResMut<Assets<Backdrop>>,
) {
    let (material, mut flare, mut transform, mut visibility) = hall.into_inner();
    for Cued { seat, beat, .. } in beats.read() {
        let strength = match beat {
            Beat::Spike(_) | Beat::Won => 1.3,
            Beat::Event(EventKind::Locked(lock)) if lock.clear.perfect => 1.0,
            Beat::Event(EventKind::Locked(lock)) => lock.attack.total().min(8) as f32 * 0.03,
            _ => 0.0,
        };
        flare.0[*seat] = flare.0[*seat].max(strength * if staging.moves() { 1.0 } else { 0.2 });
    }
    // Lights rise quickly and sink slowly, so that even a run of attacks cannot make them strobe.
    flare.0 = flare.0.map(|flare| flare * staging.decay(1.3));
    let is_shown = staging.is_lavish();
    visibility.set_if_neq(if is_shown { Visibility::Visible } else { Visibility::Hidden });
    if !is_shown {
        return;
    }
    // A little larger than the window, so that a jolt never shows its edge.
    transform.scale = (staging.window * 1.04).extend(1.0);
    let Some(mut backdrop) = materials.get_mut(material) else { return };
    let winner = staging.game().and_then(|game| game.winner());
    let follow = |side: usize, now: Vec4| {
        let seat = if staging.seat(side).is_some() { side } else { 1 - side };
        let colour = match staging.seat(seat) {
            Some(_) if winner == Some(seat) => linear(GOLD),
            Some(own) if own.loss().is_some() => Vec3::splat(0.12),
            Some(own) if is_alarming(&own) => linear(RED) * 1.4,
            _ => seat_colour(side),
        };
        let colour = colour.lerp(now.truncate(), staging.decay(4.0));
        colour.extend(flare.0[seat].lerp(now.w, staging.decay(16.0)))
    };
    (backdrop.left, backdrop.right) = (follow(0, backdrop.left), follow(1, backdrop.right));
    backdrop.seconds += if staging.moves() { staging.drift } else { 0.0 };
    backdrop.aspect = staging.window.x / staging.window.y.max(1.0);
}
