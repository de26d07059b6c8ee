//! Held keys, DAS charge and this pass's intent.

use bevy_ecs::prelude::*;

use crate::rules::{Frames, Ruleset, Turn};
use crate::sim::{Handling, Key};

/// The key pressed in this pass, if there is a piece for it to act on.
#[derive(Component, Default)]
pub struct Intent(pub Option<Key>);

/// The state of a seat's keys. Times are in thousandths of a frame, deadlines in ticks.
#[derive(Component, Clone, Debug, Default)]
pub struct KeyState {
    /// One bit a key.
    pub down: u16,
    /// The newest direction held: −1, 0 or 1.
    pub direction: i8,
    /// How long left and right have each been in charge.
    pub charge: [u32; 2],
    /// Time towards the next repeat.
    pub repeat: u32,
    pub soft_drop_held: u32,
    pub cut_until: u32,
    pub guard_until: u32,
    pub tapped_turn: Option<Turn>,
    pub tapped_hold: bool,
    /// Whether the last attempt to shift this piece failed.
    pub at_wall: bool,
}

fn side(direction: i8) -> usize {
    usize::from(direction > 0)
}

impl KeyState {
    pub fn is_down(&self, key: Key) -> bool {
        self.down >> key as u16 & 1 == 1
    }

    /// The ticks that can go by before the one in which a held key may act.
    pub fn quiet_ticks(&self, handling: &Handling) -> u32 {
        let charge_left =
            handling.das.thousandths().saturating_sub(self.charge[side(self.direction)]);
        let time_left = match charge_left {
            _ if self.is_down(Key::SoftDrop) => 0,
            _ if self.direction == 0 => return u32::MAX,
            0 => handling.arr.thousandths().saturating_sub(self.repeat),
            _ => charge_left,
        };
        time_left.saturating_sub(1) / Frames::TICK.thousandths()
    }

    /// The direction in which the piece is repeating, if it is.
    pub fn charged_direction(&self, handling: &Handling, now: u32) -> Option<i8> {
        let charged = self.charge[side(self.direction)] >= handling.das.thousandths();
        (self.direction != 0 && charged && now >= self.cut_until).then_some(self.direction)
    }

    pub fn is_soft_dropping(&self, handling: &Handling) -> bool {
        self.is_down(Key::SoftDrop) && self.soft_drop_held >= handling.soft_drop_delay.thousandths()
    }

    pub fn cut_repeat(&mut self, handling: &Handling, rules: &Ruleset, now: u32) {
        if self.at_wall || !rules.das_cut_at_wall {
            self.cut_until = now + handling.das_cut.ticks();
        }
    }

    pub fn press(&mut self, key: Key) {
        self.down |= 1 << key as u16;
        if let Some(direction) = key.direction() {
            self.direction = direction;
            self.charge[side(direction)] = 0;
            self.repeat = 0;
        } else if key == Key::SoftDrop {
            self.soft_drop_held = 0;
        }
    }

    pub fn release(&mut self, key: Key, handling: &Handling) {
        self.down &= !(1 << key as u16);
        if key.direction() == Some(self.direction) {
            let other = if key == Key::Left { Key::Right } else { Key::Left };
            self.direction = if self.is_down(other) { -self.direction } else { 0 };
            self.repeat = 0;
            if handling.cancel_charge {
                self.charge = [0; 2];
            }
        }
    }

    pub fn let_time_pass(&mut self, ticks: u32, handling: &Handling) {
        let time = ticks.saturating_mul(Frames::TICK.thousandths());
        let (das, arr) = (handling.das.thousandths(), handling.arr.thousandths());
        if self.is_down(Key::SoftDrop) {
            self.soft_drop_held = self.soft_drop_held.saturating_add(time);
        }
        if self.direction == 0 {
            return;
        }
        let charge = &mut self.charge[side(self.direction)];
        if *charge >= das {
            // A repeat that could not act, for want of a piece or in a cut, stays due but never piles up.
            self.repeat = if self.repeat >= arr { arr.max(time) } else { self.repeat + time };
        } else {
            *charge += time;
            self.repeat = charge.checked_sub(das).map_or(0, |beyond| beyond + arr);
        }
    }
}
