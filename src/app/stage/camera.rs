//! The camera: high range and bloom at the highest quality, and a jolt for a spike or a knock-out.

use bevy::camera::{Hdr, ScalingMode};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::post_process::bloom::{Bloom, BloomPrefilter};
use bevy::prelude::*;
use bevy::render::RenderApp;

use super::{Cued, StageStep, Staging, linear};
use crate::app::ui::theme::NIGHT;
use crate::app::view::Beat;
use crate::config::Quality;
use crate::sim::EventKind;

/// Only light beyond white blooms, so blocks stay sharp.
const BLOOM: Bloom = Bloom {
    intensity: 0.22,
    prefilter: BloomPrefilter { threshold: 1.0, threshold_softness: 0.25 },
    max_mip_dimension: 384,
    ..Bloom::OLD_SCHOOL
};
/// The most that a jolt moves the picture, in cells, and enlarges it.
const SHAKE: f32 = 0.3;
const PUNCH: f32 = 0.018;

#[derive(Component, Default)]
struct Jolt(f32);

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(LinearRgba::from_vec3(linear(NIGHT)).into()))
        .add_systems(Startup, spawn)
        .add_systems(PostUpdate, (follow_quality, jolt).in_set(StageStep::Move));
    // Text is painted after the bloom, and so stays sharp without the cost of a second camera.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.configure_sets(
            Core2d,
            Core2dSystems::PostProcess.before(bevy_egui::render::egui_pass),
        );
    }
}

fn spawn(mut commands: Commands) {
    // Shapes smooth their own edges, so multisampling would only cost time.
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        Jolt::default(),
    ));
}

fn follow_quality(
    mut commands: Commands,
    staging: Res<Staging>,
    camera: Single<(Entity, Has<Bloom>), With<Jolt>>,
) {
    let (camera, blooms) = *camera;
    match (staging.display.quality == Quality::High, blooms) {
        (true, false) => drop(commands.entity(camera).insert((Hdr, BLOOM))),
        (false, true) => drop(commands.entity(camera).remove::<(Bloom, Hdr)>()),
        _ => {}
    }
}

fn jolt(
    staging: Res<Staging>,
    mut beats: MessageReader<Cued>,
    camera: Single<(&mut Jolt, &mut Transform, &mut Projection)>,
) {
    let (mut jolt, mut transform, mut projection) = camera.into_inner();
    jolt.0 = if staging.is_fresh || jolt.0 < 0.01 { 0.0 } else { jolt.0 * staging.decay(5.0) };
    for cued in beats.read().filter(|_| staging.moves()) {
        match cued.beat {
            Beat::Spike(_) | Beat::Event(EventKind::Lost(_)) => jolt.0 = 1.0,
            Beat::Event(EventKind::GarbageRose(8..)) => jolt.0 = jolt.0.max(0.6),
            _ => {}
        }
    }
    let tremor = Vec2::new((staging.time * 71.0).sin(), (staging.time * 53.0).cos());
    transform.translation = (tremor * SHAKE * staging.cell() * jolt.0 * jolt.0).extend(0.0);
    if let Projection::Orthographic(view) = &mut *projection {
        let Vec2 { x: width, y: height } = staging.window.max(Vec2::ONE);
        (view.scaling_mode, view.scale) =
            (ScalingMode::Fixed { width, height }, 1.0 - PUNCH * jolt.0);
    }
}
