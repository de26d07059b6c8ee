//! The materials that layers are drawn with. Their colours are premultiplied, so one mesh can both
//! cover and add light.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::camera::DirtySpecializations;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::{
    AsBindGroup, BlendState, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{
    AlphaMode2d, Material2d, Material2dKey, Material2dPlugin, SpecializedMaterial2dPipelineCache,
};

const LIGHT_SHADER: Handle<Shader> = uuid_handle!("0b9d6a52-7c1e-4f0a-8a55-2d6c9e41b7f3");
const GLASS_SHADER: Handle<Shader> = uuid_handle!("c4e81f27-3a90-4d6b-b1e2-7f58a0d3c962");
/// The one `Light` that all its layers share.
pub const LIGHT: Handle<Light> = uuid_handle!("5a27e9d0-86b3-41c7-9f14-e03b6d8a52c1");

/// Flat colour, glows and beams.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub struct Light {
    #[uniform(0)]
    gain: Vec4,
}

/// Blocks: the skin's tiles, whose edges catch a lamp.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
pub struct Glass {
    /// Its place in the world, and its reach.
    #[uniform(0)]
    pub lamp: Vec4,
    #[uniform(0)]
    pub lamp_colour: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub skin: Option<Handle<Image>>,
}

macro_rules! premultiplied {
    ($material:ty, $shader:expr) => {
        impl Material2d for $material {
            fn fragment_shader() -> ShaderRef {
                $shader.into()
            }

            fn alpha_mode(&self) -> AlphaMode2d {
                AlphaMode2d::Blend
            }

            fn specialize(
                descriptor: &mut RenderPipelineDescriptor,
                _: &MeshVertexBufferLayoutRef,
                _: Material2dKey<Self>,
            ) -> Result<(), SpecializedMeshPipelineError> {
                let targets = descriptor.fragment.iter_mut().flat_map(|stage| &mut stage.targets);
                for target in targets.flatten() {
                    target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
                }
                Ok(())
            }
        }
    };
}

premultiplied!(Light, LIGHT_SHADER);
premultiplied!(Glass, GLASS_SHADER);

pub fn plugin(app: &mut App) {
    app.add_plugins((Material2dPlugin::<Light>::default(), Material2dPlugin::<Glass>::default()));
    load_internal_asset!(
        app,
        LIGHT_SHADER,
        "../../../assets/shaders/light.wgsl",
        Shader::from_wgsl
    );
    load_internal_asset!(
        app,
        GLASS_SHADER,
        "../../../assets/shaders/glass.wgsl",
        Shader::from_wgsl
    );
    app.add_systems(Startup, |mut lights: ResMut<Assets<Light>>| -> Result {
        Ok(lights.insert(&LIGHT, Light { gain: Vec4::ONE })?)
    });
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let forget = (forget_pipelines::<Light>, forget_pipelines::<Glass>);
        renderer.add_systems(Render, forget.in_set(RenderSystems::CreateViews));
    }
}

/// When the camera's format changes, Bevy keeps the old pipelines of a material that is out of
/// sight or not ready, and drawing with one ends the game.
fn forget_pipelines<M: Material2d>(
    dirty: Res<DirtySpecializations>,
    mut pipelines: ResMut<SpecializedMaterial2dPipelineCache<M>>,
    mut draws: ResMut<ViewSortedRenderPhases<Transparent2d>>,
) {
    for view in &dirty.views {
        pipelines.entry(view.main_entity).and_modify(|pipelines| pipelines.clear());
        draws.entry(*view).and_modify(|draws| draws.clear());
    }
}
