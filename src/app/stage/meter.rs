//! The garbage meter, in a black lane of its own. Lines that may rise are solid and white-hot at
//! the core, so that they show against the red of danger; lines that must still wait are hollow.

use bevy::prelude::*;

use super::frame::{OfSeat, SeatFrames};
use super::layer::{self, MeshLayer, light, paint, rect};
use super::materials::LIGHT;
use super::{StageStep, Staging, linear};
use crate::app::ui::theme::{GOLD, LINE};
use crate::app::view::layout::{METER_WIDTH, METER_X, TOP};
use crate::rules::VISIBLE_HEIGHT;

const EMBER: Vec3 = Vec3::new(1.0, 0.16, 0.02);
const INSET: f32 = 0.12;

#[derive(Component)]
struct Meter;

pub fn plugin(app: &mut App) {
    for (seat, frame) in app.world().resource::<SeatFrames>().moving.into_iter().enumerate() {
        layer::spawn(app, 5.0, LIGHT, (Meter, OfSeat(seat), ChildOf(frame)));
    }
    app.add_systems(PostUpdate, draw.in_set(StageStep::Draw));
}

fn draw(staging: Res<Staging>, mut meters: Query<(&OfSeat, &mut MeshLayer), With<Meter>>) {
    let Some(game) = staging.game().filter(|_| staging.ended().is_none()) else { return };
    let left = METER_X - METER_WIDTH / 2.0;
    for (&OfSeat(index), mut layer) in &mut meters {
        let Some(seat) = game.seat(index) else { continue };
        layer.fill(rect(left, 0.0, METER_WIDTH, TOP), paint(Vec3::ZERO, 0.92));
        for mark in (4..=VISIBLE_HEIGHT).step_by(4) {
            layer.fill(rect(left, mark as f32 - 0.04, METER_WIDTH, 0.04), paint(linear(LINE), 1.0));
        }
        let mut row = 0;
        for (lines, ready_at) in seat.garbage().attacks().take(VISIBLE_HEIGHT) {
            for line in 0..(lines as usize).min(VISIBLE_HEIGHT - row) {
                // A wider gap tells one attack, and so one hole, from the next.
                let gap = if line == 0 { 0.22 } else { 0.07 };
                let segment =
                    rect(left + INSET, row as f32 + gap, METER_WIDTH - 2.0 * INSET, 1.0 - gap);
                if ready_at <= game.tick() {
                    layer.fill(segment, paint(EMBER * 1.5, 1.0));
                    layer.glow(
                        segment.center(),
                        Vec2::new(0.5, 0.95),
                        light(Vec3::new(1.0, 0.8, 0.45), 0.9),
                    );
                } else {
                    layer.fill(segment, paint(linear(GOLD), 1.0));
                    layer.fill(segment.inflate(-0.1), paint(linear(GOLD) * 0.16, 1.0));
                }
                row += 1;
            }
        }
    }
}
