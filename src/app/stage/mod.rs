//! The playfield, as Bevy entities. A screen says which match to show and where (`view::Show`);
//! each plugin here reads that match and its beats, and owns one part of the picture.

mod attacks;
mod backdrop;
mod blocks;
mod camera;
mod clears;
mod frame;
mod layer;
mod materials;
mod meter;
mod particles;

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, egui};

use super::Model;
use super::ui::theme::SEATS;
use super::view::layout::Layout;
use super::view::{Beat, piece_colour};
use crate::config::{Display, Quality};
use crate::rules::{Location, Piece};
use crate::sim::{Match, Seat};

/// No two flashes of the whole picture are closer, which keeps them under three a second.
const SECONDS_BETWEEN_FLASHES: f32 = 0.4;

/// The parts of a frame, in order. They follow egui's pass, in which the screen lays itself out.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Step {
    Cue,
    React,
    Move,
    Draw,
    Upload,
}

/// What holds for this frame.
#[derive(Resource, Default)]
pub struct Staging {
    /// The seconds by which the backdrop drifts. The host sets it.
    pub drift: f32,
    show: u64,
    /// Whether the match has been replaced or has jumped, so that nothing may be carried over.
    is_fresh: bool,
    /// `None` while no match is on show.
    layout: Option<Layout>,
    planned: Option<usize>,
    window: Vec2,
    seconds: f32,
    time: f32,
    ended: Option<f32>,
    /// With the quality that is in force.
    display: Display,
    since_flash: f32,
}

#[derive(Message, Clone, Copy)]
struct Cued {
    seat: usize,
    beat: Beat,
    /// Whether it may light up a large area at full strength.
    may_flash: bool,
}

/// An entity that goes when its time is up, or its show.
#[derive(Component)]
struct Passing {
    age: f32,
    seconds: f32,
}

/// The match on show.
#[derive(SystemParam)]
struct OnStage<'w> {
    model: NonSend<'w, Model>,
    staging: Res<'w, Staging>,
}

pub fn plugin(app: &mut App) {
    let steps = (Step::Cue, Step::React, Step::Move, Step::Draw, Step::Upload).chain();
    app.init_resource::<Staging>()
        .add_message::<Cued>()
        .configure_sets(
            PostUpdate,
            steps
                .after(EguiPostUpdateSet::EndPass)
                .before(TransformSystems::Propagate)
                .before(VisibilitySystems::VisibilityPropagate)
                .before(CameraUpdateSystems)
                .before(AssetEventSystems),
        )
        .add_systems(PostUpdate, (cue, pass_time).chain().in_set(Step::Cue))
        .add_plugins((
            materials::plugin,
            layer::plugin,
            camera::plugin,
            backdrop::plugin,
            frame::plugin,
            blocks::plugin,
            meter::plugin,
            clears::plugin,
            attacks::plugin,
            particles::plugin,
        ));
}

fn cue(
    model: NonSend<Model>,
    window: Single<&Window>,
    mut staging: ResMut<Staging>,
    mut beats: MessageWriter<Cued>,
) {
    staging.display = Display { quality: model.quality(), ..model.shared.settings.display.clone() };
    staging.window = window.physical_size().as_vec2();
    let show = model.on_stage().map(|(_, show)| show);
    let placed = show.and_then(|show| show.placed.take());
    (staging.layout, staging.planned) =
        (placed.map(|placed| placed.0), placed.and_then(|placed| placed.1));
    let id = show.filter(|_| placed.is_some()).map_or(0, |show| show.id);
    staging.is_fresh = std::mem::replace(&mut staging.show, id) != id;
    staging.seconds = show.map_or(staging.drift, |show| show.seconds);
    staging.ended = show.and_then(|show| show.ended());
    staging.time = (staging.time + staging.seconds) % 3600.0;
    staging.since_flash += staging.seconds;

    let may_flash =
        staging.since_flash >= SECONDS_BETWEEN_FLASHES && !staging.display.reduced_motion;
    for &(seat, beat) in show.iter().filter(|_| id != 0).flat_map(|show| &show.beats) {
        if may_flash && clears::flashes(beat) {
            staging.since_flash = 0.0;
        }
        beats.write(Cued { seat, beat, may_flash });
    }
}

fn pass_time(
    mut commands: Commands,
    staging: Res<Staging>,
    mut passing: Query<(Entity, &mut Passing)>,
) {
    for (entity, mut passing) in &mut passing {
        passing.age += staging.seconds;
        if staging.is_fresh || passing.age >= passing.seconds {
            commands.entity(entity).despawn();
        }
    }
}

impl Passing {
    fn lasting(seconds: f32) -> Self {
        Self { age: 0.0, seconds }
    }

    /// From 1 down to 0.
    fn left(&self) -> f32 {
        (1.0 - self.age / self.seconds).max(0.0)
    }
}

impl Staging {
    fn moves(&self) -> bool {
        !self.display.reduced_motion
    }

    /// Whether there is time for light that tells nothing.
    fn is_lavish(&self) -> bool {
        self.display.quality > Quality::Low
    }

    fn trimmings(&self) -> f32 {
        self.layout.map_or(0.0, |layout| layout.trimmings)
    }

    /// `None` is garbage.
    fn colour(&self, piece: Option<Piece>) -> Vec3 {
        linear(piece_colour(piece, self.display.palette))
    }

    /// A cell's side in the world, whose unit is a pixel.
    fn cell(&self) -> f32 {
        self.layout.map_or(1.0, |layout| layout.cell * layout.pixels_per_point)
    }

    /// Where a point of a seat at rest lies in the world.
    fn place(&self, seat: usize, cells: Vec2) -> Vec2 {
        let Some(layout) = self.layout else { return Vec2::ZERO };
        let pixel = layout.at(seat, egui::vec2(cells.x, cells.y)) * layout.pixels_per_point;
        Vec2::new(pixel.x - self.window.x / 2.0, self.window.y / 2.0 - pixel.y)
    }

    /// How much is left, after this frame, of what dies away at `rate` a second.
    fn decay(&self, rate: f32) -> f32 {
        (-rate * self.seconds).exp()
    }
}

impl OnStage<'_> {
    fn game(&self) -> Option<&Match> {
        self.model.on_stage().filter(|_| self.staging.layout.is_some()).map(|(game, _)| game)
    }

    fn seat(&self, index: usize) -> Option<Seat<'_>> {
        self.game()?.seat(index)
    }
}

fn linear(colour: egui::Color32) -> Vec3 {
    let colour = egui::Rgba::from(colour);
    Vec3::new(colour.r(), colour.g(), colour.b())
}

fn seat_colour(seat: usize) -> Vec3 {
    linear(SEATS[seat])
}

fn centre_of(location: Location) -> Vec2 {
    let cells = location.cells().map(|(x, y)| Vec2::new(x.into(), y.into()));
    cells.into_iter().sum::<Vec2>() / 4.0 + 0.5
}
