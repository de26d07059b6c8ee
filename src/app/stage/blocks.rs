//! The stack, the falling piece, its ghost, hold and the queue.
//!
//! Rows glide to where they now are, but in a tenth of a second, and the piece and ghost are always
//! where the match has them.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::frame::{OfSeat, SeatFrames};
use super::layer::{self, MeshLayer, light, paint, rect};
use super::materials::Glass;
use super::{Cued, Shown, StageStep, Staging, centre_of, linear};
use crate::app::ui::theme::RED;
use crate::app::view::layout::{HOLD_X, NEXT_X, PREVIEW_SCALE, ROOM, preview, tray_slot};
use crate::app::view::skin::{self, Tile};
use crate::app::view::{Beat, blocks, is_alarming};
use crate::config::Skin;
use crate::rules::{HEIGHT, Location, Piece};
use crate::sim::{Block, EventKind, Match, Order, Seat};

/// The rate at which a row closes on its place.
const GLIDE: f32 = 30.0;
/// How far the far side of a block seems to lie from its face, at the walls and upward.
const DEPTH: Vec2 = Vec2::new(0.16, 0.17);

#[derive(Component)]
struct StackLook {
    /// How far each row is still drawn from its place.
    lag: [f32; HEIGHT],
    /// The last piece to lock, and how much it still shines.
    landed: Option<(Location, f32)>,
    /// The rows that rose last, and how hot they still are.
    risen: (usize, f32),
    /// The place and colour of a clear's light.
    lamp: (Vec2, Vec3),
}

impl Default for StackLook {
    fn default() -> Self {
        Self { lag: [0.0; HEIGHT], landed: None, risen: (0, 0.0), lamp: default() }
    }
}

#[derive(Component)]
struct Previews;

/// The skin as a texture, with tiles of `side` pixels.
#[derive(Resource, Default)]
struct Painted {
    image: Handle<Image>,
    skin: Option<Skin>,
    side: usize,
}

pub fn plugin(app: &mut App) {
    let SeatFrames { moving, standing } = *app.world().resource();
    for seat in 0..2 {
        let glass = app.world_mut().add_asset::<Glass>(Glass::default());
        let stack = (StackLook::default(), OfSeat(seat), ChildOf(moving[seat]));
        layer::spawn(app, 2.0, glass.clone(), stack);
        layer::spawn(app, 3.5, glass, (Previews, OfSeat(seat), ChildOf(standing[seat])));
    }
    app.init_resource::<Painted>()
        .add_systems(PostUpdate, (settle, react).chain().in_set(StageStep::React))
        .add_systems(PostUpdate, (paint_skin, hang_lamps).chain().in_set(StageStep::Move))
        .add_systems(PostUpdate, (draw_stacks, draw_queues).in_set(StageStep::Draw));
}

fn paint_skin(
    staging: Res<Staging>,
    mut painted: ResMut<Painted>,
    mut images: ResMut<Assets<Image>>,
) {
    let side = (staging.cell().round() as usize).clamp(*skin::SIDES.start(), *skin::SIDES.end());
    let skin = Some(staging.display.skin);
    // While the matrices move aside their cells shrink from frame to frame.
    let is_settled = staging.ended().is_none();
    if staging.layout().is_none() || (painted.skin == skin && (painted.side == side || !is_settled))
    {
        return;
    }
    let picture = skin::paint(staging.display.skin, side);
    let size = Extent3d {
        width: picture.width() as u32,
        height: picture.height() as u32,
        depth_or_array_layers: 1,
    };
    // Where nothing shows the shade is white, so that filtering leaves no dark fringe.
    let texel = |pixel: &bevy_egui::egui::Color32| {
        if pixel.a() == 0 { [255, 255, 255, 0] } else { pixel.to_srgba_unmultiplied() }
    };
    let bytes = picture.pixels.iter().flat_map(texel).collect();
    let image = Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    );
    *painted = Painted { image: images.add(image), skin, side };
}

fn settle(staging: Res<Staging>, mut stacks: Query<&mut StackLook>) {
    for stack in stacks.iter_mut().map(Mut::into_inner) {
        if staging.is_fresh {
            *stack = StackLook::default();
        }
        let glide = if staging.moves() { staging.decay(GLIDE) } else { 0.0 };
        stack.lag = stack.lag.map(|lag| if lag.abs() < 0.02 { 0.0 } else { lag * glide });
        stack.landed = stack
            .landed
            .map(|(at, shine)| (at, shine - 6.0 * staging.seconds))
            .filter(|&(_, shine)| shine > 0.0);
        stack.risen.1 = (stack.risen.1 - 2.5 * staging.seconds).max(0.0);
        stack.lamp.1 *= if stack.lamp.1.max_element() < 0.01 { 0.0 } else { staging.decay(4.0) };
    }
}

fn react(
    staging: Res<Staging>,
    mut beats: MessageReader<Cued>,
    mut stacks: Query<(&OfSeat, &mut StackLook)>,
) {
    for cued in beats.read() {
        let Some((_, mut stack)) = stacks.iter_mut().find(|(seat, _)| seat.0 == cued.seat) else {
            continue;
        };
        match cued.beat {
            Beat::Event(EventKind::Locked(lock)) if lock.rows == 0 => {
                stack.landed = Some((lock.placement.location, 1.0))
            }
            Beat::Event(EventKind::Locked(lock)) => {
                let location = lock.placement.location;
                let strength = if cued.may_flash {
                    0.5 + 0.3 * lock.attack.total().min(8) as f32
                } else {
                    0.3
                };
                let colour = staging.colour(Some(location.piece)).lerp(Vec3::ONE, 0.3) * strength;
                (stack.landed, stack.lamp) =
                    (None, (centre_of(location), colour.max(stack.lamp.1)));
                stack.lag = after_clear(stack.lag, lock.rows);
            }
            Beat::Event(EventKind::GarbageRose(rows)) => {
                let rows = (rows as usize).min(HEIGHT);
                stack.lag = after_rise(stack.lag, rows);
                stack.landed = stack.landed.map(|(at, shine)| (at.moved(0, rows as i8), shine));
                stack.risen = (rows, 1.0);
            }
            _ => {}
        }
        if !staging.moves() {
            stack.lag = [0.0; HEIGHT];
        }
    }
}

/// Each row that stays is at first drawn where it was.
fn after_clear(lag: [f32; HEIGHT], cleared: u64) -> [f32; HEIGHT] {
    let mut kept = (0..HEIGHT).filter(|y| cleared >> y & 1 == 0);
    std::array::from_fn(|now| kept.next().map_or(0.0, |was| lag[was] + (was - now) as f32))
}

fn after_rise(lag: [f32; HEIGHT], rows: usize) -> [f32; HEIGHT] {
    std::array::from_fn(|now| lag[now.saturating_sub(rows)] - rows as f32)
}

/// The falling piece lights the stack, unless a clear outshines it.
fn hang_lamps(
    staging: Res<Staging>,
    painted: Res<Painted>,
    stacks: Query<(&OfSeat, &StackLook, &MeshMaterial2d<Glass>)>,
    mut materials: ResMut<Assets<Glass>>,
) {
    for (&OfSeat(index), stack, material) in &stacks {
        let Some(seat) = staging.seat(index) else { continue };
        let (place, reach, colour) = match seat.piece() {
            _ if !staging.is_lavish() => (Vec2::ZERO, 1.0, Vec3::ZERO),
            Some(piece) if stack.lamp.1.max_element() < 0.1 => {
                (centre_of(piece), 6.0, staging.colour(Some(piece.piece)) * 0.7)
            }
            _ => (stack.lamp.0, 9.0, stack.lamp.1),
        };
        let glass = Glass {
            lamp: staging.place(index, place).extend(reach * staging.cell_of(index)).extend(0.0),
            lamp_colour: colour.extend(0.0),
            skin: Some(painted.image.clone()),
        };
        if materials.get(material) != Some(&glass)
            && let Some(mut old) = materials.get_mut(material)
        {
            *old = glass;
        }
    }
}

struct Brush<'a> {
    layer: &'a mut MeshLayer,
    staging: &'a Staging,
    side: usize,
}

impl Brush<'_> {
    /// Nothing is drawn below the floor, so that garbage slides out of it.
    fn tile(&mut self, tile: Tile, mut area: Rect, colour: Vec4) {
        let uv = tile.uv(self.side);
        let hidden = (-area.min.y / area.height()).max(0.0);
        if hidden < 1.0 {
            area.min.y = area.min.y.max(0.0);
            let uv = Rect {
                min: Vec2::new(uv.min.x, uv.max.y.lerp(uv.min.y, hidden)),
                max: Vec2::new(uv.max.x, uv.min.y),
            };
            self.layer.textured(area, uv, colour);
        }
    }

    fn block(&mut self, area: Rect, block: Block, colour: Vec3, opacity: f32) {
        self.tile(Tile::Body(block), area, paint(colour, opacity));
        self.tile(
            Tile::Gloss(block),
            area,
            light(
                colour.lerp(Vec3::ONE, 0.6),
                opacity * (0.15 + 0.6 * colour.max_element().min(1.0)),
            ),
        );
        if let Some(piece) = block.piece.filter(|_| self.staging.display.patterns) {
            let ink = if self.staging.display.skin == Skin::Neon { Vec3::ONE } else { Vec3::ZERO };
            self.tile(Tile::Pattern(piece), area, paint(ink, 0.85 * opacity));
        }
    }

    /// The top of a block, and the side that faces the middle of the well, where they are open.
    fn depth(&mut self, area: Rect, colour: Vec3, is_open: impl Fn(i8, i8) -> bool) {
        if !self.staging.is_lavish() || self.staging.display.skin == Skin::Flat || area.min.y < 0.0
        {
            return;
        }
        // A face runs on into its neighbour's.
        let inset = |dx, dy| if is_open(dx, dy) { 0.03 } else { 0.0 };
        let area = Rect {
            min: area.min + Vec2::new(inset(-1, 0), inset(0, -1)),
            max: area.max - Vec2::new(inset(1, 0), inset(0, 1)),
        };
        let solid = Tile::Solid.uv(self.side).center();
        let far = |point: Vec2| point + Vec2::new((5.0 - point.x) / 5.0, 1.0) * DEPTH;
        let mut face = |from: Vec2, to: Vec2, shade: f32| {
            let [near, distant] = [shade, shade * 0.35].map(|shade| paint(colour * shade, 1.0));
            self.layer.quad(
                [from, to, far(to), far(from)],
                [Vec2::new(solid.x, solid.y); 4],
                [near, near, distant, distant],
            );
        };
        if is_open(0, 1) {
            face(Vec2::new(area.min.x, area.max.y), area.max, 0.42);
        }
        let (way, x) = if area.center().x < 5.0 { (1, area.max.x) } else { (-1, area.min.x) };
        if is_open(way, 0) {
            face(Vec2::new(x, area.min.y), Vec2::new(x, area.max.y), 0.17);
        }
    }

    fn piece(&mut self, location: Location, colour: Vec3) {
        let cells = location.cells();
        for (x, y) in cells {
            self.depth(cell(x, y), colour, |dx, dy| !cells.contains(&(x + dx, y + dy)));
        }
        Block::of(location)
            .into_iter()
            .for_each(|((x, y), block)| self.block(cell(x, y), block, colour, 1.0));
    }

    fn preview(&mut self, piece: Piece, x: f32, place: usize, colour: Vec3, opacity: f32) {
        for (corner, block) in preview(piece, tray_slot(x, place), PREVIEW_SCALE) {
            let area = rect(corner.x, corner.y, PREVIEW_SCALE, PREVIEW_SCALE);
            self.block(area, block, colour, opacity);
        }
    }

    fn stack(&mut self, seat: &Seat<'_>, stack: &StackLook) {
        let (staging, board) = (self.staging, seat.matrix().board());
        let lost = staging.ended().filter(|_| seat.loss().is_some());
        let rows = if lost.is_some() { HEIGHT } else { ROOM.ceil() as usize };
        let blocks = blocks(seat.matrix(), rows.min(board.height() as usize));
        let look = |x: usize, y: usize, block: Block| {
            let mut colour = staging.colour(block.piece);
            if y < stack.risen.0 {
                colour = colour.lerp(linear(RED) * 1.3, stack.risen.1 * 0.8);
            }
            // A lost stack turns to stone from the floor up.
            let stone = lost.map_or(0.0, |since| (since * 8.0 - y as f32 * 0.14).clamp(0.0, 1.0));
            (
                rect(x as f32, y as f32 + stack.lag[y], 1.0, 1.0),
                colour.lerp(staging.colour(None) * 0.4 + colour * 0.05, stone),
            )
        };
        for (x, y, block) in blocks.clone() {
            let (area, colour) = look(x, y, block);
            self.depth(area, colour, |dx, dy| !board.is_solid(x as i8 + dx, y as i8 + dy));
        }
        for (x, y, block) in blocks {
            let (area, colour) = look(x, y, block);
            self.block(area, block, colour, 1.0);
        }
        for (location, shine) in stack.landed.iter().filter(|_| lost.is_none()) {
            for ((x, y), block) in Block::of(*location) {
                let lag = stack.lag.get(y as usize).unwrap_or(&0.0);
                self.tile(
                    Tile::Body(block),
                    rect(x.into(), f32::from(y) + lag, 1.0, 1.0),
                    light(Vec3::ONE, shine * shine * 0.7),
                );
            }
        }
    }

    fn falling(&mut self, game: &Match, seat: &Seat<'_>, shows_plan: bool) {
        if let Some(next) = seat.previews().next().filter(|_| is_alarming(seat)) {
            for (x, y) in game.rules().spawn(next).cells() {
                self.tile(Tile::Cross, cell(x, y), paint(linear(RED) * 1.5, 1.0));
            }
        }
        let Some(piece) = seat.piece() else { return };
        let colour = self.staging.colour(Some(piece.piece));
        if seat.is_frozen() {
            // A bot that only keeps its speed is frozen most of the time, and must not flicker.
            let waits = matches!(game.pace().order, Order::Turns | Order::Only(_));
            return self.piece(piece, colour * if waits { 0.45 } else { 1.15 });
        }
        if self.staging.display.ghost && !shows_plan {
            for ((x, y), block) in Block::of(seat.matrix().board().dropped(piece)) {
                self.tile(Tile::Ghost(block), cell(x, y), paint(colour.lerp(Vec3::ONE, 0.1), 0.8));
            }
        }
        // It pales as its lock delay runs out.
        let delay =
            game.setup().gravity.map_or(u32::MAX, |gravity| gravity.lock_delay.ticks().max(1));
        let spent = (seat.resting_ticks() as f32 / delay as f32).min(1.0);
        self.piece(piece, colour.lerp(Vec3::ONE, 0.02 + 0.35 * spent) * 1.15);
    }
}

fn cell(x: i8, y: i8) -> Rect {
    rect(x.into(), y.into(), 1.0, 1.0)
}

fn draw_stacks(
    staging: Res<Staging>,
    painted: Res<Painted>,
    mut stacks: Query<(&OfSeat, &StackLook, &mut MeshLayer)>,
) {
    let Some(Shown { game, spot, .. }) = &staging.shown else { return };
    for (&OfSeat(index), stack, mut layer) in &mut stacks {
        let Some(seat) = game.seat(index) else { continue };
        let mut brush = Brush { layer: &mut layer, staging: &staging, side: painted.side };
        brush.stack(&seat, stack);
        if staging.ended().is_none() {
            brush.falling(game, &seat, spot.planned == Some(index));
        }
    }
}

fn draw_queues(
    staging: Res<Staging>,
    painted: Res<Painted>,
    mut queues: Query<(&OfSeat, &mut MeshLayer), With<Previews>>,
) {
    for (&OfSeat(index), mut layer) in &mut queues {
        let (Some(seat), opacity @ 0.01..) = (staging.seat(index), staging.trimmings(index)) else {
            continue;
        };
        let mut brush = Brush { layer: &mut layer, staging: &staging, side: painted.side };
        if let Some(piece) = seat.hold() {
            let colour = if seat.can_hold() {
                staging.colour(Some(piece))
            } else {
                staging.colour(None) * 0.5
            };
            brush.preview(piece, HOLD_X, 0, colour, opacity);
        }
        for (place, piece) in seat.previews().enumerate() {
            brush.preview(piece, NEXT_X, place, staging.colour(Some(piece)), opacity);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_set_out_from_where_they_were() {
        assert_eq!(after_clear([0.0; HEIGHT], 0b1010)[..4], [0.0, 1.0, 2.0, 2.0]);
        assert_eq!(after_rise(after_clear([0.0; HEIGHT], 0b10), 2)[..4], [-2.0, -2.0, -2.0, -1.0]);
    }
}
