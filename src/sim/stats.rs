//! What a seat has done so far.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Lock;
use crate::rules::Spin;

/// A seat's running totals.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    /// Pieces locked.
    pub pieces: u32,
    /// Presses made while a piece was in play.
    pub keys: u32,
    /// Times that a piece went into hold.
    pub holds: u32,
    /// Presses beyond the fewest that reach each placement.
    pub finesse_faults: u32,
    /// Lines cleared, garbage included.
    pub lines: u32,
    /// The part of `lines` that was garbage.
    pub garbage_cleared: u32,
    /// Lines of attack made, before countering.
    pub attack: u32,
    /// Lines that reached the opponent's queue.
    pub sent: u32,
    /// Lines that reached this seat's queue.
    pub received: u32,
    /// The part of `attack` that combos added.
    pub combo_attack: u32,
    /// Attack made by full and mini spin clears, the combo's part aside.
    pub spin_attack: u32,
    /// The most clears in a row after the first.
    pub longest_combo: u32,
    /// Clears that left the matrix empty.
    pub perfect_clears: u32,
    /// Clears that continued a back-to-back chain.
    pub back_to_backs: u32,
    /// Clears without a spin, of one to four lines.
    pub clears: [u32; 4],
    /// Full spins that cleared none to three lines.
    pub spins: [u32; 4],
    /// Minis that cleared none to four lines.
    pub minis: [u32; 5],
}

impl Stats {
    pub(super) fn add(&mut self, lock: &Lock) {
        let Lock { clear, attack, .. } = *lock;
        let lines = usize::from(clear.lines);
        self.pieces += 1;
        self.finesse_faults += lock.finesse_faults;
        self.lines += u32::from(clear.lines);
        self.garbage_cleared += u32::from(clear.garbage_rows);
        self.attack = self.attack.saturating_add(attack.total());
        self.combo_attack = self.combo_attack.saturating_add(attack.from_combo);
        self.longest_combo = self.longest_combo.max(lock.chain.combo.saturating_sub(1).into());
        self.perfect_clears += u32::from(clear.perfect);
        self.back_to_backs += u32::from(attack.back_to_back);
        if clear.spin != Spin::None {
            self.spin_attack = self.spin_attack.saturating_add(attack.lines - attack.from_combo);
        }
        let kind = match clear.spin {
            Spin::None => lines.checked_sub(1).and_then(|index| self.clears.get_mut(index)),
            Spin::Mini => self.minis.get_mut(lines),
            Spin::Full => self.spins.get_mut(lines),
        };
        if let Some(count) = kind {
            *count += 1;
        }
    }
}
