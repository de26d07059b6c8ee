//! Attacks in flight: to the opponent's meter, where they land, or to the seat's own, where they
//! cancel. The meter itself never waits for them.

use bevy::prelude::*;

use super::frame::{SeatFrames, Spring};
use super::layer::{self, MeshLayer, light};
use super::materials::LIGHT;
use super::particles::{Burst, Kind};
use super::{Cued, Passing, StageStep, Staging, centre_of, seat_colour};
use crate::app::view::Beat;
use crate::app::view::layout::{METER_X, NEXT_X, TOP, TRAY_WIDTH};
use crate::sim::EventKind;

const FLIGHT_SECONDS: f32 = 0.34;
const IMPACT_SECONDS: f32 = 0.3;
const MAX_SHOTS: usize = 16;

#[derive(Component)]
struct Shot {
    /// Each a seat and a point of it.
    from: (usize, Vec2),
    to: (usize, Vec2),
    lines: u32,
    has_landed: bool,
}

#[derive(Component, Default)]
struct Sky {
    /// Where each seat's last piece locked.
    last_locks: [Vec2; 2],
}

pub fn plugin(app: &mut App) {
    layer::spawn(app, 1.5, LIGHT, Sky::default());
    app.add_systems(PostUpdate, (launch, land).in_set(StageStep::React))
        .add_systems(PostUpdate, draw.in_set(StageStep::Draw));
}

fn launch(
    mut commands: Commands,
    staging: Res<Staging>,
    mut beats: MessageReader<Cued>,
    mut sky: Single<&mut Sky>,
    shots: Query<&Shot>,
) {
    let mut room = MAX_SHOTS.saturating_sub(shots.iter().len());
    for &Cued { seat, beat, .. } in beats.read() {
        let (attacker, lines) = match beat {
            Beat::Event(EventKind::Locked(lock)) => {
                sky.last_locks[seat] = centre_of(lock.placement.location);
                continue;
            }
            Beat::Event(EventKind::GarbageQueued(lines)) if staging.seat(1 - seat).is_some() => {
                (1 - seat, lines)
            }
            Beat::Event(EventKind::Cancelled(lines)) => (seat, lines),
            _ => continue,
        };
        let queued = staging.seat(seat).map_or(0, |seat| seat.garbage().total()) as f32;
        let height = queued + if attacker == seat { lines as f32 / 2.0 } else { 0.0 };
        if room > 0 && staging.moves() {
            room -= 1;
            let (from, to) = (
                (attacker, sky.last_locks[attacker]),
                (seat, Vec2::new(METER_X, height.clamp(1.0, TOP))),
            );
            commands.spawn((
                Shot { from, to, lines, has_landed: false },
                Passing::lasting(FLIGHT_SECONDS + IMPACT_SECONDS),
            ));
        }
    }
}

impl Shot {
    fn cancels(&self) -> bool {
        self.from.0 == self.to.0
    }

    /// A cancel has not far to go.
    fn flight(&self) -> f32 {
        if self.cancels() { FLIGHT_SECONDS / 2.5 } else { FLIGHT_SECONDS }
    }

    fn colour(&self) -> Vec3 {
        if self.cancels() { Vec3::new(0.6, 0.85, 1.0) } else { seat_colour(self.from.0) }
    }
}

fn land(
    staging: Res<Staging>,
    frames: Res<SeatFrames>,
    mut shots: Query<(&mut Shot, &Passing)>,
    mut springs: Query<&mut Spring>,
    mut bursts: MessageWriter<Burst>,
) -> Result {
    for (mut shot, passing) in &mut shots {
        // The meter may shrink meanwhile, and an attack lands on what is left of it.
        if let Some(seat) = staging.seat(shot.to.0).filter(|_| !shot.has_landed && !shot.cancels())
        {
            let top = (seat.garbage().total() as f32).clamp(1.0, TOP);
            shot.to.1.y = top.lerp(shot.to.1.y, staging.decay(20.0));
        }
        if passing.age < shot.flight() || std::mem::replace(&mut shot.has_landed, true) {
            continue;
        }
        let ((seat, at), weight) = (shot.to, shot.lines.min(8) as f32);
        let way = if shot.from.0 <= seat { 1.0 } else { -1.0 };
        if !shot.cancels() {
            springs.get_mut(frames.moving[seat])?.push(Vec3::new(
                way * 1.6 * weight,
                0.0,
                -way * 0.03 * weight,
            ));
        }
        bursts.write(Burst {
            seat,
            kind: Kind::Spark,
            at,
            push: Vec2::new(9.0, 6.0),
            colour: shot.colour(),
            count: 8 + 3 * weight as usize,
        });
    }
    Ok(())
}

fn draw(
    staging: Res<Staging>,
    shots: Query<(&Shot, &Passing)>,
    mut sky: Single<&mut MeshLayer, With<Sky>>,
) {
    const TAIL: usize = 15;
    for (shot, passing) in &shots {
        let [from, to] = [shot.from, shot.to].map(|(seat, point)| staging.place(seat, point));
        let (colour, size) =
            (shot.colour(), staging.cell() * (1.0 + 0.32 * shot.lines.min(10) as f32));
        let lift = (from.distance(to) * 1.3).min(staging.cell() * 34.0);
        let place =
            |progress: f32| from.lerp(to, progress) + Vec2::Y * lift * progress * (1.0 - progress);
        let progress = passing.age / shot.flight();
        // It is faint where it crosses the well and the queue that the defender is reading.
        let [wall, tray] =
            [0.0, NEXT_X + TRAY_WIDTH].map(|x| staging.place(shot.to.0, Vec2::X * x).x);
        let strength = |point: Vec2| {
            let inside = (point.x - wall).min(tray - point.x) / staging.cell_of(shot.to.0);
            if shot.cancels() { 0.6 } else { 1.0 - 0.88 * inside.clamp(0.0, 1.0) }
        };
        sky.ribbon(&std::array::from_fn::<_, TAIL, _>(|step| {
            let behind = step as f32 / (TAIL - 1) as f32;
            let point = place((progress - 0.5 * behind).clamp(0.0, 1.0));
            let colour = light(colour, 3.0 * (1.0 - behind) * strength(point));
            (point, size * 0.6 * (1.0 - 0.8 * behind), colour)
        }));
        if progress < 1.0 {
            let head = place(progress);
            sky.glow(head, Vec2::splat(size * 1.5), light(colour, 3.0 * strength(head)));
            sky.star(head, size * 1.7, light(Vec3::ONE, 4.0 * strength(head)));
            continue;
        }
        let left = (1.0 - (passing.age - shot.flight()) / IMPACT_SECONDS).max(0.0);
        let reach = size * 0.7 * (1.3 - left * left);
        if shot.cancels() {
            // A cross, for lines struck out.
            for way in [Vec2::ONE, Vec2::new(1.0, -1.0)] {
                sky.beam(
                    [to - way * reach * 0.6, to + way * reach * 0.6],
                    [size * 0.3; 2],
                    [light(colour, 5.0 * left); 2],
                );
            }
        } else {
            sky.ring(to, reach, size * 0.3, light(colour, 4.0 * left));
            sky.glow(to, Vec2::splat(size * 2.0), light(colour, 2.0 * left * left));
        }
    }
}
