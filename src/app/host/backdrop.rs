//! The camera, and the shader behind everything else.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};

use super::Frame;
use super::window::Awake;
use crate::app::Model;
use crate::app::ui::theme::NIGHT;
use crate::config::Quality;

const SHADER: Handle<Shader> = bevy::asset::uuid_handle!("6f0c1c1e-52a4-4b7e-9d0b-3a5f8e7c2d41");

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Backdrop {
    /// On the left and the right, from 0 to 1.
    #[uniform(0)]
    danger: Vec2,
    #[uniform(0)]
    seconds: f32,
    #[uniform(0)]
    aspect: f32,
    /// 1 to draw the squares.
    #[uniform(0)]
    detail: f32,
}

impl Material2d for Backdrop {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Backdrop>::default())
        .insert_resource(ClearColor(Color::srgb_u8(NIGHT.r(), NIGHT.g(), NIGHT.b())))
        .add_systems(Startup, spawn)
        .add_systems(Update, animate.in_set(Frame::Present));
}

fn spawn(
    mut commands: Commands,
    mut shaders: ResMut<Assets<Shader>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Backdrop>>,
) -> Result {
    shaders.insert(
        &SHADER,
        Shader::from_wgsl(include_str!("../../../assets/shaders/backdrop.wgsl"), "backdrop.wgsl"),
    )?;
    // egui smooths its own edges, so multisampling would only cost time.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(Backdrop::default())),
    ));
    Ok(())
}

fn animate(
    model: NonSend<Model>,
    awake: Res<Awake>,
    window: Single<&Window>,
    backdrop: Single<(&MeshMaterial2d<Backdrop>, &mut Transform, &mut Visibility)>,
    mut materials: ResMut<Assets<Backdrop>>,
) {
    let display = &model.shared.settings.display;
    let (material, mut transform, mut visibility) = backdrop.into_inner();
    visibility.set_if_neq(if display.quality == Quality::Low {
        Visibility::Hidden
    } else {
        Visibility::Visible
    });
    transform.scale = window.size().extend(1.0);
    if let Some(mut backdrop) =
        materials.get_mut(material).filter(|_| display.quality > Quality::Low)
    {
        let step = awake.step.min(0.1);
        // The drift eases to a halt before the window sleeps.
        let drift =
            if display.reduced_motion { 0.0 } else { step * awake.seconds_left.clamp(0.0, 1.0) };
        *backdrop = Backdrop {
            danger: backdrop.danger.lerp(model.shared.sounds.danger.into(), step * 3.0),
            seconds: backdrop.seconds + drift,
            aspect: window.width() / window.height().max(1.0),
            detail: f32::from(display.quality == Quality::High),
        };
    }
}
