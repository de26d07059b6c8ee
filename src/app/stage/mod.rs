//! The playfield, as Bevy entities. The host publishes the match on show in the `Staging` resource;
//! each plugin here reads that and the `Cued` messages, and owns one part of the picture.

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
use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, egui};

use super::ui::theme::SEATS;
use super::view::layout::Layout;
use super::view::{Beat, Show, Spot, Sway, piece_colour};
use crate::config::{Display, Quality};
use crate::rules::{Location, Piece};
use crate::sim::{Match, Seat};

/// No two flashes of the whole picture are closer, which keeps them under three a second.
const SECONDS_BETWEEN_FLASHES: f32 = 0.4;

/// The parts of a frame, in order. They follow egui's pass, in which the screen lays itself out.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum StageStep {
    Publish,
    Cue,
    React,
    Move,
    Draw,
    Upload,
}

/// What the stage shows in this frame. The host sets the public fields in `StageStep::Publish`.
#[derive(Resource, Default)]
pub struct Staging {
    pub shown: Option<Shown>,
    /// With the quality that is in force.
    pub display: Display,
    /// The seconds by which the backdrop drifts.
    pub drift: f32,
    /// The last frame's, which also tells what show that was of.
    sway: Sway,
    /// Whether the match has been replaced or has jumped, so that nothing may be carried over.
    is_fresh: bool,
    window: Vec2,
    seconds: f32,
    time: f32,
    since_flash: f32,
}

pub struct Shown {
    /// A copy, since a screen's match has a world of its own and may be anywhere.
    pub game: Match,
    pub show: Show,
    pub spot: Spot,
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

pub fn plugin(app: &mut App) {
    let steps = (
        StageStep::Publish,
        StageStep::Cue,
        StageStep::React,
        StageStep::Move,
        StageStep::Draw,
        StageStep::Upload,
    )
        .chain();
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
        .add_systems(PostUpdate, (cue, pass_time).chain().in_set(StageStep::Cue))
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

fn cue(window: Single<&Window>, staging: ResMut<Staging>, mut beats: MessageWriter<Cued>) {
    let staging = staging.into_inner();
    staging.window = window.physical_size().as_vec2();
    let show = staging.shown.as_ref().map(|shown| &shown.show);
    let id = show.map_or(0, |show| show.id);
    staging.is_fresh = std::mem::replace(&mut staging.sway.show, id) != id;
    staging.seconds = show.map_or(staging.drift, |show| show.seconds);
    staging.time = (staging.time + staging.seconds) % 3600.0;
    staging.since_flash += staging.seconds;

    let may_flash =
        staging.since_flash >= SECONDS_BETWEEN_FLASHES && !staging.display.reduced_motion;
    for &(seat, beat) in show.iter().flat_map(|show| &show.beats) {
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
    pub fn publish(&mut self, on_show: Option<(&Match, &Show)>, spot: Option<Spot>) {
        let drawn = on_show.zip(spot).filter(|((_, show), spot)| show.id == spot.show);
        let last = self.shown.take().map(|shown| shown.game);
        self.shown = drawn.map(|((source, show), spot)| {
            let last = last.filter(|game| game.setup() == source.setup());
            let mut game = last.unwrap_or_else(|| Match::new(source.setup().clone()));
            game.restore(&source.snapshot());
            Shown { game, show: show.clone(), spot }
        });
    }

    pub fn sway(&self) -> Sway {
        self.sway
    }

    fn game(&self) -> Option<&Match> {
        Some(&self.shown.as_ref()?.game)
    }

    fn seat(&self, index: usize) -> Option<Seat<'_>> {
        self.game()?.seat(index)
    }

    fn layout(&self) -> Option<&Layout> {
        Some(&self.shown.as_ref()?.spot.layout)
    }

    /// Seconds since the match ended.
    fn ended(&self) -> Option<f32> {
        self.shown.as_ref()?.show.ended()
    }

    fn moves(&self) -> bool {
        !self.display.reduced_motion
    }

    /// Whether there is time for light that tells nothing.
    fn is_lavish(&self) -> bool {
        self.display.quality > Quality::Low
    }

    fn trimmings(&self, seat: usize) -> f32 {
        self.layout().map_or(0.0, |layout| layout.trimmings_of(seat))
    }

    /// `None` is garbage.
    fn colour(&self, piece: Option<Piece>) -> Vec3 {
        linear(piece_colour(piece, self.display.palette))
    }

    /// The side of a seat's cells in the world, whose unit is a pixel.
    fn cell_of(&self, seat: usize) -> f32 {
        self.layout().map_or(1.0, |layout| layout.cells[seat] * layout.pixels_per_point)
    }

    /// The same for the larger matrix.
    fn cell(&self) -> f32 {
        self.cell_of(0).max(self.cell_of(1))
    }

    /// Where a point of a seat at rest lies in the world.
    fn place(&self, seat: usize, cells: Vec2) -> Vec2 {
        let Some(layout) = self.layout() else { return Vec2::ZERO };
        let pixel = layout.at(seat, egui::vec2(cells.x, cells.y)) * layout.pixels_per_point;
        Vec2::new(pixel.x - self.window.x / 2.0, self.window.y / 2.0 - pixel.y)
    }

    /// How much is left, after this frame, of what dies away at `rate` a second.
    fn decay(&self, rate: f32) -> f32 {
        (-rate * self.seconds).exp()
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
