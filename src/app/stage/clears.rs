//! The light of drops and clears. Each feat has a shape of its own, so that one frame tells it.
//! All of it lies behind the blocks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::frame::{OfSeat, SeatFrames};
use super::layer::{self, MeshLayer, light, paint, rect};
use super::materials::LIGHT;
use super::{Cued, Passing, StageStep, Staging, centre_of, linear, seat_colour};
use crate::app::ui::theme::{GOLD, RED, SURGE, WELL};
use crate::app::view::layout::TOP;
use crate::app::view::{Beat, Feat};
use crate::rules::{HEIGHT, Location, Piece, Spin, WIDTH};
use crate::sim::{Block, EventKind};

/// However fast a replay runs, the cost of a frame stays bounded.
const MAX_FLOURISHES: usize = 40;

#[derive(Clone, Copy)]
enum Motif {
    /// The path of a hard drop.
    Trail { rows: f32, to: Location },
    /// A bar through each cleared row, reaching so far past the walls.
    Rows { rows: u64, reach: f32 },
    /// A pillar up the well, for four lines.
    Pillar(Vec2),
    /// Arcs that wheel about a spin, out to this radius.
    Swirl(Vec2, f32),
    /// Chevrons that climb the well, for a long chain.
    Chevrons,
    /// Lightning from the floor to the top, for a surge.
    Bolts,
    /// Rays from the middle, for a perfect clear or a win.
    Sunburst,
    /// Rings for a spike or a knock-out, which stop short of the other well.
    Shockwave,
}

#[derive(Component)]
struct Flourish {
    seat: usize,
    shape: Motif,
    colour: Vec3,
}

#[derive(Component)]
struct Lights;

pub fn plugin(app: &mut App) {
    for (seat, frame) in app.world().resource::<SeatFrames>().moving.into_iter().enumerate() {
        layer::spawn(app, 1.0, LIGHT, (Lights, OfSeat(seat), ChildOf(frame)));
    }
    app.add_systems(PostUpdate, react.in_set(StageStep::React))
        .add_systems(PostUpdate, draw.in_set(StageStep::Draw));
}

/// Whether it lights up enough of the picture to count as a flash.
pub fn flashes(beat: Beat) -> bool {
    match beat {
        Beat::Event(EventKind::Locked(lock)) => lock.rows != 0 && Feat::of(&lock) > Feat::Plain,
        Beat::Event(EventKind::Lost(_)) | Beat::Spike(_) | Beat::Won => true,
        Beat::Event(_) => false,
    }
}

fn react(
    mut commands: Commands,
    staging: Res<Staging>,
    mut beats: MessageReader<Cued>,
    alive: Query<&Flourish>,
) {
    let mut room = MAX_FLOURISHES.saturating_sub(alive.iter().len());
    for &Cued { seat, beat, may_flash } in beats.read() {
        let dimming = if may_flash || !flashes(beat) && staging.moves() { 1.0 } else { 0.3 };
        let mut add = |shape, colour: Vec3, seconds| {
            if room > 0 {
                room -= 1;
                commands.spawn((
                    Flourish { seat, shape, colour: colour * dimming },
                    Passing::lasting(seconds),
                ));
            }
        };
        let own = |location: Location| staging.colour(Some(location.piece));
        match beat {
            Beat::Event(EventKind::HardDropped { from, to }) if staging.moves() => {
                add(
                    Motif::Trail { rows: f32::from(from.y - to.y).clamp(0.0, 12.0), to },
                    own(to),
                    0.2,
                );
            }
            Beat::Event(EventKind::Rotated(at, Spin::Mini | Spin::Full)) => {
                add(Motif::Swirl(centre_of(at), 2.4), own(at) * 0.5, 0.25)
            }
            Beat::Event(EventKind::Locked(lock)) if lock.rows != 0 => {
                let (at, feat) = (lock.placement.location, Feat::of(&lock));
                let colour = match feat {
                    Feat::Plain => Vec3::splat(0.35 + 0.1 * f32::from(lock.clear.lines)),
                    Feat::Quad => staging.colour(Some(Piece::I)),
                    Feat::Spin => own(at),
                    Feat::Surge => linear(SURGE),
                    Feat::LongChain | Feat::Perfect => linear(GOLD),
                };
                let worth = lock.attack.total().min(8) as f32;
                add(
                    Motif::Rows { rows: lock.rows, reach: 0.6 + worth },
                    colour,
                    0.28 + 0.035 * worth,
                );
                if lock.clear.spin != Spin::None {
                    add(Motif::Swirl(centre_of(at), 3.5 + 0.55 * worth), own(at), 0.6);
                } else if lock.clear.lines >= 4 {
                    add(Motif::Pillar(centre_of(at)), colour, 0.55);
                }
                match feat {
                    Feat::LongChain => add(Motif::Chevrons, colour, 0.7),
                    Feat::Surge => add(Motif::Bolts, colour, 0.7),
                    Feat::Perfect => add(Motif::Sunburst, colour, 1.3),
                    Feat::Plain | Feat::Quad | Feat::Spin => {}
                }
            }
            Beat::Spike(_) => add(Motif::Shockwave, seat_colour(seat), 0.9),
            Beat::Event(EventKind::Lost(_)) => add(Motif::Shockwave, linear(RED) * 1.4, 0.7),
            Beat::Won => add(Motif::Sunburst, seat_colour(seat) * 0.6, 2.4),
            Beat::Event(_) => {}
        }
    }
}

fn draw(
    staging: Res<Staging>,
    flourishes: Query<(&Flourish, &Passing)>,
    mut layers: Query<(&OfSeat, &mut MeshLayer), With<Lights>>,
) {
    for (&OfSeat(seat), mut layer) in &mut layers {
        let shine = |layer: &mut MeshLayer, fills_well: bool| {
            let chosen = flourishes.iter().filter(|(flourish, _)| {
                flourish.seat == seat && flourish.shape.fills_well() == fills_well
            });
            let mut brightest = 0f32;
            for (flourish, passing) in chosen {
                // With reduced motion a shape stands still, and only fades.
                let left = passing.left();
                let grown = if staging.moves() { 1.0 - (left * 0.9).powi(3) } else { 0.8 };
                flourish.draw(layer, grown, left, staging.is_lavish());
                brightest = brightest.max(left);
            }
            brightest
        };
        // Light in a stack's holes would pass for blocks.
        let shadow = (4.0 * shine(&mut layer, true)).min(0.97);
        if let Some(own) = staging.seat(seat).filter(|_| shadow > 0.0) {
            for x in 0..WIDTH {
                let height = own.matrix().board().column_height(x) as f32;
                layer.fill(rect(x as f32, 0.0, 1.0, height), paint(linear(WELL), shadow));
            }
        }
        shine(&mut layer, false);
    }
}

impl Motif {
    fn fills_well(self) -> bool {
        matches!(self, Self::Chevrons | Self::Bolts | Self::Sunburst | Self::Shockwave)
    }
}

impl Flourish {
    fn draw(&self, layer: &mut MeshLayer, grown: f32, left: f32, is_lavish: bool) {
        let shine = |strength: f32| light(self.colour, strength * left * left);
        let core = |strength: f32| {
            light(
                self.colour + Vec3::splat(0.35 * self.colour.max_element()),
                strength * left * left,
            )
        };
        match self.shape {
            Motif::Trail { rows, to } => {
                for ((x, y), _) in
                    Block::of(to).into_iter().filter(|(_, block)| block.links & Block::UP == 0)
                {
                    layer.shade(
                        rect(x.into(), f32::from(y) + 1.0, 1.0, rows),
                        [shine(0.22), shine(0.22), Vec4::ZERO, Vec4::ZERO],
                    );
                }
            }
            Motif::Rows { rows, reach } => {
                for y in (0..HEIGHT).filter(|y| rows >> y & 1 == 1).map(|y| y as f32 + 0.5) {
                    let height = 0.6 * left.powi(4);
                    layer.fill(rect(0.0, y - height / 2.0, 10.0, height), core(0.45));
                    for (wall, way) in [(0.0, -1.0), (10.0, 1.0)] {
                        let ends =
                            [wall, wall + way * (1.5 + reach * grown)].map(|x| Vec2::new(x, y));
                        layer.beam(ends, [1.7, 0.3], [core(2.0 + 0.3 * reach), Vec4::ZERO]);
                    }
                }
            }
            Motif::Pillar(foot) => {
                let ends = [
                    foot - Vec2::Y * 2.0,
                    Vec2::new(foot.x, foot.y + (TOP + 4.0 - foot.y) * grown),
                ];
                layer.beam(ends, [5.0, 3.0], [shine(1.2), Vec4::ZERO]);
                layer.beam(ends, [1.4 * left, 0.6 * left], [core(6.0), core(0.5)]);
            }
            Motif::Swirl(centre, radius) => {
                for arm in 0..3u8 {
                    let head = f32::from(arm) * TAU / 3.0 - 3.0 * grown;
                    layer.arc(
                        centre,
                        radius * grown,
                        0.25 * radius,
                        [head + 1.7, head],
                        [Vec4::ZERO, core(4.0)],
                    );
                    layer.arc(
                        centre,
                        radius * grown * 0.68,
                        0.12 * radius,
                        [head + 2.6, head + 1.2],
                        [Vec4::ZERO, shine(3.0)],
                    );
                }
            }
            Motif::Chevrons => {
                for step in 0..5u8 {
                    let tip = Vec2::new(5.0, (6.0 + 3.3 * f32::from(step)) * (0.45 + 0.6 * grown));
                    let foot = |x| (Vec2::new(x, tip.y - 2.6), 0.5, shine(0.8));
                    layer.ribbon(&[foot(0.0), (tip, 1.1, core(3.0)), foot(10.0)]);
                }
            }
            Motif::Bolts => {
                // The one in the well is gone before the next piece needs the room.
                let bolts = [(1.0, -1.2), (3.0, 11.2), (2.0, 5.0)];
                for (bolt, x) in bolts.into_iter().take(if left > 0.72 { 3 } else { 2 }) {
                    let joint = |step: u8| {
                        Vec2::new(
                            x + 1.3 * (f32::from(step * step) * 1.7 + bolt * 11.0).sin(),
                            f32::from(step) * 2.0,
                        )
                    };
                    let steps = 0..=(12.0 * (0.4 + grown).min(1.0)) as u8;
                    for (width, colour) in [(0.6, core(7.0)), (2.2, shine(0.5))] {
                        let points = steps.clone().map(|step| (joint(step), width, colour));
                        layer.ribbon(&points.collect::<Vec<_>>());
                    }
                }
            }
            Motif::Sunburst => {
                let middle = Vec2::new(5.0, 10.0);
                for ray in 0..18u8 {
                    let way = Vec2::from_angle(f32::from(ray) * TAU / 18.0 + 0.5 * grown);
                    let length = if ray % 2 == 0 { 15.0 } else { 10.0 } * grown;
                    layer.beam(
                        [middle + way * 3.2, middle + way * (3.2 + length)],
                        [0.5, 2.8],
                        [shine(2.4), Vec4::ZERO],
                    );
                }
                layer.ring(middle, 4.0 + 8.0 * grown, 0.7, core(3.0));
            }
            Motif::Shockwave => {
                let middle = Vec2::new(5.0, 11.0);
                layer.ring(middle, 15.0 * grown, 0.8, core(3.5));
                if is_lavish {
                    layer.ring(middle, 11.5 * grown, 5.0, shine(0.8));
                    layer.glow(Vec2::new(5.0, 15.0), Vec2::new(32.0 * grown, 1.6), core(3.0));
                }
                for x in [-0.4, 10.4] {
                    layer.beam(
                        [Vec2::new(x, -0.5), Vec2::new(x, TOP + 5.0)],
                        [1.3, 0.6],
                        [core(4.0), shine(0.5)],
                    );
                }
            }
        }
    }
}
