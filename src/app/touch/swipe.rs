//! One finger's gestures: a drag moves the piece, a tap turns it, and a flick drops or holds it.

use bevy_egui::egui::{Pos2, Rect};

use crate::config::Action;

/// How far a finger goes for each column, and how far up or down to mean it.
const COLUMN: f32 = 22.0;
const REACH: f32 = 40.0;
/// A finger that lifts within this long of going down has flicked.
const FLICK_SECONDS: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Resting,
    Shifting,
    /// For so many seconds.
    Lowering(f32),
    Spent,
}

pub struct Swipe {
    /// Where its last step ended.
    from: Pos2,
    turn: Action,
    phase: Phase,
}

impl Swipe {
    pub fn new(from: Pos2, surface: Rect) -> Self {
        let turn = if from.x < surface.center().x { Action::TurnLeft } else { Action::TurnRight };
        Self { from, turn, phase: Phase::Resting }
    }

    pub fn age(&mut self, seconds: f32) {
        if let Phase::Lowering(since) = &mut self.phase {
            *since += seconds;
        }
    }

    /// A flick must not soft drop on its way, which would spoil a spin or the lock delay.
    pub fn held(&self) -> Option<Action> {
        matches!(self.phase, Phase::Lowering(FLICK_SECONDS..)).then_some(Action::SoftDrop)
    }

    /// The taps that this move makes.
    pub fn go(&mut self, to: Pos2) -> Vec<Action> {
        let way = to - self.from;
        let columns = (way.x / COLUMN).trunc();
        match self.phase {
            Phase::Spent => {}
            _ if way.x.abs() > way.y.abs() && columns != 0.0 => {
                (self.from.x, self.from.y) = (self.from.x + columns * COLUMN, to.y);
                self.phase = Phase::Shifting;
                let action = if columns < 0.0 { Action::Left } else { Action::Right };
                return vec![action; columns.abs() as usize];
            }
            Phase::Lowering(_) if way.y.abs() > way.x.abs() => self.from = to,
            _ if way.y >= REACH => (self.from, self.phase) = (to, Phase::Lowering(0.0)),
            _ if way.y <= -REACH => {
                self.phase = Phase::Spent;
                return vec![Action::Hold];
            }
            _ => {}
        }
        Vec::new()
    }

    /// The tap that lifting the finger makes.
    pub fn end(&self) -> Option<Action> {
        match self.phase {
            Phase::Resting => Some(self.turn),
            Phase::Lowering(..FLICK_SECONDS) => Some(Action::HardDrop),
            _ => None,
        }
    }
}
