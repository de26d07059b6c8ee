//! How a touch screen steers, and where its buttons lie.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Action;
use crate::files::{OutOfRange, check_range};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scheme {
    Buttons,
    Gestures,
}

/// In points from a lower corner to the button's middle, since that is where thumbs start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// From the left edge or, if negative, from the right.
    pub x: i16,
    pub y: u16,
    pub size: u16,
}

impl Place {
    pub const SIZES: RangeInclusive<u16> = 40..=160;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Touch {
    pub scheme: Scheme,
    pub upright: BTreeMap<Action, Place>,
    pub sideways: BTreeMap<Action, Place>,
}

impl Touch {
    pub fn places(&self, is_upright: bool) -> &BTreeMap<Action, Place> {
        if is_upright { &self.upright } else { &self.sideways }
    }

    pub fn places_mut(&mut self, is_upright: bool) -> &mut BTreeMap<Action, Place> {
        if is_upright { &mut self.upright } else { &mut self.sideways }
    }

    pub(super) fn validate(&self) -> Result<(), OutOfRange> {
        let mut places = self.upright.values().chain(self.sideways.values());
        places.try_for_each(|place| check_range("size", place.size, Place::SIZES))
    }
}

impl Default for Touch {
    fn default() -> Self {
        let with_half_turn_at = |x, y| {
            let places = [
                (Action::Left, 41, 116, 66),
                (Action::Right, 113, 116, 66),
                (Action::SoftDrop, 77, 44, 66),
                (Action::TurnLeft, -113, 116, 66),
                (Action::TurnRight, -41, 116, 66),
                (Action::Hold, -113, 44, 66),
                (Action::HardDrop, -41, 44, 66),
                (Action::TurnHalf, x, y, 48),
            ];
            places.map(|(action, x, y, size)| (action, Place { x, y, size })).into()
        };
        Self {
            scheme: Scheme::Buttons,
            upright: with_half_turn_at(-176, 44),
            sideways: with_half_turn_at(-41, 179),
        }
    }
}
