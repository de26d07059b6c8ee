//! What a match's events amount to, for the stage, the words over it and the sound.

use crate::rules::Spin;
use crate::sim::{EventKind, Lock};

/// Attacks this close together are one spike, as are those of one combo.
const SPIKE_GAP: f32 = 1.2;
/// A spike of so many lines is an event, and again at each multiple.
pub const BIG_SPIKE: u32 = 10;
/// Back-to-back bonuses from which a chain counts as long.
pub const LONG_CHAIN: u16 = 4;

/// The kinds of clear that look different, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    Plain,
    Quad,
    Spin,
    LongChain,
    Surge,
    Perfect,
}

impl Feat {
    pub fn of(lock: &Lock) -> Self {
        match lock.clear {
            clear if clear.perfect => Self::Perfect,
            _ if lock.attack.surge > 0 => Self::Surge,
            _ if lock.attack.back_to_back && lock.chain.back_to_back > LONG_CHAIN => {
                Self::LongChain
            }
            clear if clear.spin != Spin::None => Self::Spin,
            clear if clear.lines >= 4 => Self::Quad,
            _ => Self::Plain,
        }
    }
}

/// Something that happened at a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Event(EventKind),
    /// Its attacks in quick succession have passed a multiple of `BIG_SPIKE`.
    Spike(u32),
    Won,
}

/// A number of lines, and the seconds since it last grew.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub lines: u32,
    pub age: f32,
}

#[derive(Clone, Default)]
pub(super) struct Words {
    pub callout: Option<(Lock, f32)>,
    pub spike: Count,
    pub blocked: Count,
}

impl Count {
    fn add(&mut self, lines: u32, goes_on: bool) {
        let earlier = if goes_on || self.age < SPIKE_GAP { self.lines } else { 0 };
        *self = Self { lines: earlier.saturating_add(lines), age: 0.0 };
    }
}

impl Words {
    pub fn age(&mut self, seconds: f32) {
        self.callout.iter_mut().for_each(|(_, age)| *age += seconds);
        self.spike.age += seconds;
        self.blocked.age += seconds;
    }

    /// Gives the spike that the event completes, if any.
    pub fn hear(&mut self, event: EventKind) -> Option<Beat> {
        match event {
            EventKind::Locked(lock) => return self.lock(lock),
            EventKind::Cancelled(lines) => self.blocked.add(lines, false),
            _ => {}
        }
        None
    }

    fn lock(&mut self, lock: Lock) -> Option<Beat> {
        if lock.clear.lines > 0 || lock.clear.spin != Spin::None {
            self.callout = Some((lock, 0.0));
        }
        if lock.clear.lines == 0 {
            // The combo is over, and so is its count.
            self.callout.iter_mut().for_each(|(shown, _)| shown.chain.combo = 0);
            return None;
        }
        let (lines, in_combo) = (lock.attack.total(), lock.chain.combo > 1);
        if !in_combo && self.spike.age >= SPIKE_GAP {
            self.spike.lines = 0;
        }
        if lines > 0 {
            self.spike.add(lines, in_combo);
        }
        let total = self.spike.lines;
        (total / BIG_SPIKE > total.saturating_sub(lines) / BIG_SPIKE).then_some(Beat::Spike(total))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Attack, Chain, Clear, Location, Piece, Placement};

    fn clear(lines: u32, combo: u16) -> Lock {
        Lock {
            placement: Placement { location: Location::spawn(Piece::T), spin: Spin::None },
            rows: 1,
            clear: Clear { lines: 1, ..Clear::default() },
            attack: Attack { lines, ..Attack::default() },
            chain: Chain { combo, back_to_back: 0 },
            finesse_faults: 0,
        }
    }

    #[test]
    fn a_spike_is_a_combo_or_attacks_close_together_and_is_an_event_at_each_ten() {
        let mut words = Words::default();
        let mut after = |seconds: f32, lines, combo| {
            words.spike.age += seconds;
            words.lock(clear(lines, combo))
        };
        assert_eq!([after(0.0, 6, 1), after(5.0, 6, 1)], [None, None]);
        assert_eq!([after(0.5, 4, 1), after(5.0, 5, 2)], [Some(Beat::Spike(10)), None]);
        assert_eq!([after(5.0, 0, 3), after(5.0, 6, 4)], [None, Some(Beat::Spike(21))]);
        assert_eq!([after(5.0, 0, 1), after(0.1, 9, 2)], [None, None]);
    }
}
