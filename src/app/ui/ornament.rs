//! What menus take from the stage: the slant of its letters, and its neon lines and light.

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::theme::PINK;

/// How far a slanted edge leans for each point of height.
const LEAN: f32 = 0.2;
/// Bluer than the left seat, whose colour turns a dull green when it is this faint.
const BEAM: Color32 = Color32::from_rgb(50, 190, 255);

/// The corners of `rect`, clockwise from the top left, leaning as the display type does.
fn slanted(rect: Rect) -> [Pos2; 4] {
    let lean = Vec2::X * (LEAN * rect.height()).min(18.0);
    [rect.left_top() + lean, rect.right_top(), rect.right_bottom() - lean, rect.left_bottom()]
}

fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}

fn shaded(corners: [Pos2; 4], colours: [Color32; 4]) -> Shape {
    let mut mesh = Mesh::default();
    corners.into_iter().zip(colours).for_each(|(at, colour)| mesh.colored_vertex(at, colour));
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(0, 2, 3);
    mesh.into()
}

fn light(colour: Color32, strength: f32) -> Color32 {
    colour.gamma_multiply(strength).additive()
}

pub fn slab(painter: &Painter, rect: Rect, fill: Color32, edge: impl Into<Stroke>) {
    painter.add(Shape::convex_polygon(slanted(rect).into(), fill, edge.into()));
}

/// Light on a slab, which fades from its left end.
pub fn sheen(painter: &Painter, rect: Rect, colour: Color32, strength: f32) {
    let (lit, dark) = (light(colour, strength), Color32::TRANSPARENT);
    painter.add(shaded(slanted(rect), [lit, dark, dark, lit]));
}

/// A bar along a slab's left end.
pub fn spine(painter: &Painter, rect: Rect, width: f32, colour: Color32) {
    let ([top, .., bottom], across) = (slanted(rect), Vec2::X * width);
    let bar = vec![top, top + across, bottom + across, bottom];
    painter.add(Shape::convex_polygon(bar, colour, Stroke::NONE));
}

/// Light that spills round a slab.
pub fn halo(painter: &Painter, rect: Rect, colour: Color32, strength: f32) {
    for reach in [2.0, 4.0, 7.0] {
        slab(painter, rect.expand(reach), light(colour, 0.1 * strength), Stroke::NONE);
    }
}

/// A line that fades to the right.
pub fn rule(painter: &Painter, rect: Rect, colour: Color32) {
    let faded = colour.gamma_multiply(0.08);
    painter.add(shaded(corners(rect), [colour, faded, faded, colour]));
}

/// The lit top of a panel, as the stage's trays have it.
pub fn neon(painter: &Painter, panel: Rect, colour: Color32) {
    let (lit, dark) = (light(colour, 0.09), Color32::TRANSPARENT);
    let spill = panel.with_max_y(panel.bottom().min(panel.top() + 70.0));
    painter.add(shaded(corners(spill), [lit, dark, dark, dark]));
    rule(painter, panel.with_max_y(panel.top() + 2.0), colour);
    let cap = Rect::from_center_size(panel.left_top() + vec2(2.0, 1.0), vec2(5.0, 10.0));
    painter.rect_filled(cap, 1, colour);
}

/// The two seats' lights, slanting in from opposite corners behind a menu.
pub fn floodlights(painter: &Painter, window: Rect) {
    let (dark, lean) = (Color32::TRANSPARENT, LEAN * window.height());
    for (corner, way, colour) in
        [(window.left_top(), 1.0, BEAM), (window.right_bottom(), -1.0, PINK)]
    {
        for (from, to, strength) in [(0.0, 0.5, 0.07), (0.0, 0.2, 0.04), (0.23, 0.245, 0.05)] {
            let at = |part: f32, down: f32| {
                corner + way * vec2(part * window.width() - down * lean, down * window.height())
            };
            let lit = light(colour, strength);
            let beam = [at(from, 0.0), at(to, 0.0), at(to, 1.0), at(from, 1.0)];
            let far = if to > 0.4 { dark } else { lit };
            painter.add(shaded(beam, [lit, far, dark, dark]));
        }
    }
}

/// An arrowhead that points right if `way` is 1, and left if it is -1.
pub fn chevron(painter: &Painter, middle: Pos2, way: f32, colour: Color32) {
    let points = [(-3.0, -6.0), (3.0, 0.0), (-3.0, 6.0)].map(|(x, y)| middle + vec2(way * x, y));
    painter.add(Shape::line(points.into(), Stroke::new(2.5, colour)));
}
