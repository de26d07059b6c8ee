//! A layer is an entity whose mesh is made afresh in each frame, out of a few shapes. One mesh
//! for many shapes keeps the renderer's work the same however much happens.

use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::{NoAutoAabb, NoFrustumCulling};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::Material2d;

use super::StageStep;

/// A colour that covers what is under it.
pub fn paint(colour: Vec3, opacity: f32) -> Vec4 {
    (colour * opacity).extend(opacity)
}

/// Light that adds to what is under it. Above 1 it blooms.
pub fn light(colour: Vec3, strength: f32) -> Vec4 {
    (colour * strength.max(0.0)).extend(0.0)
}

pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(x, y, x + width, y + height)
}

#[derive(Clone, Default, PartialEq)]
struct Shapes {
    positions: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    colours: Vec<[f32; 4]>,
}

#[derive(Component, Default)]
pub struct MeshLayer {
    next: Shapes,
    shown: Shapes,
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, upload.in_set(StageStep::Upload));
}

/// An empty layer, `depth` in front of its parent.
pub fn spawn(app: &mut App, depth: f32, material: Handle<impl Material2d>, more: impl Bundle) {
    let mut unseen = MeshLayer::default();
    unseen.fill(Rect::default(), Vec4::ZERO);
    let world = app.world_mut();
    let looks = (Mesh2d(world.add_asset(unseen.next.mesh())), MeshMaterial2d(material));
    let place = (Transform::from_xyz(0.0, 0.0, depth), NoFrustumCulling, NoAutoAabb);
    world.spawn((MeshLayer::default(), looks, place, Visibility::Hidden, more));
}

fn upload(
    mut layers: Query<(&mut MeshLayer, &Mesh2d, &mut Visibility)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    for (layer, mesh, mut visibility) in &mut layers {
        let MeshLayer { next, shown } = layer.into_inner();
        let is_empty = next.positions.is_empty();
        visibility.set_if_neq(if is_empty { Visibility::Hidden } else { Visibility::Inherited });
        if !is_empty && next != shown {
            meshes.insert(mesh, next.mesh())?;
            std::mem::swap(next, shown);
        }
        next.positions.clear();
        next.uvs.clear();
        next.colours.clear();
    }
    Ok(())
}

impl Shapes {
    fn mesh(&self) -> Mesh {
        let quads = (0..self.positions.len() as u32).step_by(4);
        let indices = quads.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions.clone())
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs.clone())
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours.clone())
            .with_inserted_indices(Indices::U32(indices.collect()))
    }
}

/// Anticlockwise from the lower left.
fn corners(rect: Rect) -> [Vec2; 4] {
    [rect.min, Vec2::new(rect.max.x, rect.min.y), rect.max, Vec2::new(rect.min.x, rect.max.y)]
}

/// Under the `Light` material a shape fades with the distance of its `uv` from zero.
impl MeshLayer {
    pub fn quad(&mut self, corners: [Vec2; 4], uvs: [Vec2; 4], colours: [Vec4; 4]) {
        self.next.positions.extend(corners.map(|corner| [corner.x, corner.y, 0.0]));
        self.next.uvs.extend(uvs.map(<[f32; 2]>::from));
        self.next.colours.extend(colours.map(<[f32; 4]>::from));
    }

    pub fn textured(&mut self, rect: Rect, uv: Rect, colour: Vec4) {
        self.quad(corners(rect), corners(uv), [colour; 4]);
    }

    pub fn fill(&mut self, rect: Rect, colour: Vec4) {
        self.shade(rect, [colour; 4]);
    }

    /// Colours run anticlockwise from the lower left.
    pub fn shade(&mut self, rect: Rect, colours: [Vec4; 4]) {
        self.quad(corners(rect), [Vec2::ZERO; 4], colours);
    }

    /// A soft ellipse.
    pub fn glow(&mut self, centre: Vec2, size: Vec2, colour: Vec4) {
        self.textured(
            Rect::from_center_size(centre, size),
            Rect::new(-1.0, -1.0, 1.0, 1.0),
            colour,
        );
    }

    /// A line with soft edges, whose width and colour may change along it.
    pub fn beam(&mut self, [from, to]: [Vec2; 2], widths: [f32; 2], [start, end]: [Vec4; 2]) {
        self.ribbon(&[(from, widths[0], start), (to, widths[1], end)]);
    }

    /// A beam through several points, each with its width and colour. Its joints leave no cracks.
    pub fn ribbon(&mut self, points: &[(Vec2, f32, Vec4)]) {
        let edge = |at: usize| {
            let along = points[(at + 1).min(points.len() - 1)].0 - points[at.saturating_sub(1)].0;
            along.normalize_or_zero().perp() * points[at].1 / 2.0
        };
        for (at, &[(from, _, start), (to, _, end)]) in points.array_windows().enumerate() {
            let (near, far) = (edge(at), edge(at + 1));
            self.quad(
                [from - near, to - far, to + far, from + near],
                [-Vec2::Y, -Vec2::Y, Vec2::Y, Vec2::Y],
                [start, end, end, start],
            );
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Vec4) {
        self.arc(centre, radius, width, [0.0, TAU], [colour; 2]);
    }

    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        width: f32,
        [from, to]: [f32; 2],
        colours: [Vec4; 2],
    ) {
        let steps = ((to - from).abs() / TAU * 56.0).ceil();
        for step in 0..steps as u8 {
            let shares = [0.0, 1.0].map(|end| (f32::from(step) + end) / steps);
            let [a, b] = shares.map(|share| Vec2::from_angle(from + (to - from) * share));
            let [start, end] = shares.map(|share| colours[0].lerp(colours[1], share));
            let (inner, outer) = ((radius - width / 2.0).max(0.0), radius + width / 2.0);
            let points = [a * inner, b * inner, b * outer, a * outer].map(|point| centre + point);
            self.quad(points, [-Vec2::Y, -Vec2::Y, Vec2::Y, Vec2::Y], [start, end, end, start]);
        }
    }

    pub fn star(&mut self, centre: Vec2, size: f32, colour: Vec4) {
        for shape in [Vec2::new(1.0, 0.16), Vec2::new(0.16, 1.0), Vec2::splat(0.4)] {
            self.glow(centre, shape * size, colour);
        }
    }
}
