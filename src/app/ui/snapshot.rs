//! Lays widgets out away from the window, at any size, and makes a PNG file of them.

use std::collections::HashMap;

use bevy_egui::egui::epaint::{ClippedPrimitive, ImageDelta, Primitive, Vertex};
use bevy_egui::egui::{
    self, Color32, ColorImage, Context, ImageData, Pos2, Rect, TextureId, Ui, Vec2, pos2, vec2,
};

use super::theme::NIGHT;

const PIXELS_PER_POINT: f32 = 1.5;
/// In points. Whatever lies lower is left out.
const TALLEST: f32 = 5000.0;

/// Triangles and their textures, which any thread can turn into pixels.
pub struct Snapshot {
    size: [usize; 2],
    meshes: Vec<ClippedPrimitive>,
    textures: HashMap<TextureId, ColorImage>,
}

impl Snapshot {
    /// In the letters and style of `window`, and as high as `contents` come out.
    pub fn of(window: &Context, width: f32, mut contents: impl FnMut(&mut Ui)) -> Self {
        let context = Context::default();
        context.set_fonts(window.fonts(|fonts| fonts.definitions().clone()));
        context.set_theme(egui::Theme::Dark);
        context.set_global_style(window.global_style());
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(width, TALLEST));
        let mut input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(PIXELS_PER_POINT);

        let mut height = 0.0;
        let mut output = context.run_ui(input, |ui| {
            height = ui.scope(&mut contents).response.rect.bottom().min(TALLEST);
        });
        let meshes = context.tessellate(std::mem::take(&mut output.shapes), PIXELS_PER_POINT);
        let mut textures = HashMap::new();
        for (&id, deltas) in &output.textures_delta.set {
            deltas.iter().for_each(|delta| patch(textures.entry(id).or_default(), delta));
        }
        output.textures_delta.clear();
        let size = [width, height].map(|points| (points * PIXELS_PER_POINT) as usize);
        Self { size, meshes, textures }
    }

    pub fn into_png(self) -> Result<Vec<u8>, png::EncodingError> {
        let mut picture = ColorImage::filled(self.size, NIGHT);
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(self.size[0] as f32, self.size[1] as f32));
        for ClippedPrimitive { clip_rect, primitive } in &self.meshes {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = (*clip_rect * PIXELS_PER_POINT).intersect(whole);
            for corners in mesh.triangles() {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                let scaled = corners.map(|it| Vertex { pos: it.pos * PIXELS_PER_POINT, ..it });
                fill(&mut picture, clip, scaled, texture);
            }
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        let colours = picture.pixels.iter().flat_map(|it| [it.r(), it.g(), it.b()]);
        writer.write_image_data(&Vec::from_iter(colours))?;
        writer.finish()?;
        Ok(file)
    }
}

fn patch(texture: &mut ColorImage, delta: &ImageDelta) {
    let ImageData::Color(image) = &delta.image;
    let Some([left, top]) = delta.pos else { return *texture = ColorImage::clone(image) };
    for (place, &colour) in image.pixels.iter().enumerate() {
        texture[(left + place % image.width(), top + place / image.width())] = colour;
    }
}

/// Letters and blocks are drawn at the size of their textures, so the nearest texel is exact.
fn fill(picture: &mut ColorImage, clip: Rect, corners: [Vertex; 3], texture: &ColorImage) {
    // Off the middle by a hair, so that no pixel lies on the edge that two triangles share.
    const SAMPLE: [f64; 2] = [0.501_371, 0.500_293];
    let points = corners.map(|corner| [corner.pos.x, corner.pos.y].map(f64::from));
    let span =
        |[a, b, c]: [[f64; 2]; 3]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    let (area, [a, b, c]) = (span(points), points);
    let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).intersect(clip);
    if area == 0.0 || !bounds.is_positive() {
        return;
    }
    let last_texel = pos2(texture.width() as f32, texture.height() as f32) - Vec2::splat(1.0);
    for y in bounds.top() as usize..bounds.bottom().ceil() as usize {
        for x in bounds.left() as usize..bounds.right().ceil() as usize {
            let at = [x as f64 + SAMPLE[0], y as f64 + SAMPLE[1]];
            let weights = [[at, b, c], [a, at, c], [a, b, at]].map(|it| (span(it) / area) as f32);
            if weights.iter().any(|&weight| weight < 0.0) {
                continue;
            }
            let mix = |of: &dyn Fn(&Vertex) -> f32| -> f32 {
                corners.iter().zip(weights).map(|(corner, weight)| weight * of(corner)).sum()
            };
            let uv = pos2(mix(&|it| it.uv.x), mix(&|it| it.uv.y));
            let texel = pos2(uv.x * (last_texel.x + 1.0), uv.y * (last_texel.y + 1.0));
            let texel = texel.min(last_texel);
            let [r, g, b, a] =
                [0, 1, 2, 3].map(|channel| mix(&|it| it.color[channel].into()).round() as u8);
            let colour = Color32::from_rgba_premultiplied(r, g, b, a);
            let over = colour * texture[(texel.x as usize, texel.y as usize)];
            picture[(x, y)] = picture[(x, y)].blend(over);
        }
    }
}
