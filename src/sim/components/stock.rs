//! The rows and attacks that a course has yet to give.

use bevy_ecs::prelude::*;

use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Goal, Matrix, Purpose, Random, Setup, Supply};

/// The most rows of cheese in the matrix at once.
const CHEESE_IN_SIGHT: u32 = 10;
/// A player's first attack takes about a bag to build.
const FIRST_ATTACK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// Downstacking, quads and T-spins, each about as often as in a match.
const ATTACK_LINES: [u32; 10] = [1, 1, 1, 2, 2, 4, 4, 5, 5, 6];
/// A burst ends once it has earned so long a pause.
const LONGEST_PAUSE: u32 = 15 * TICKS_PER_SECOND;

/// How far a seat's supply has got. Without a course there is nothing to keep.
#[derive(Component, Clone, Debug)]
pub struct Supplier(pub Option<Box<Stock>>);

#[derive(Clone, Debug)]
pub struct Stock {
    pub random: Random,
    /// Rows given so far.
    pub given: u32,
    pub hole: Option<u8>,
    /// The tick of the next attack, and the ticks of pause that this burst has earned.
    pub due: u32,
    pub owed: u32,
}

impl Supplier {
    pub fn new(setup: &Setup, seat: usize) -> Self {
        Self(setup.course.map(|_| {
            Box::new(Stock {
                random: Random::for_seat(setup.seed, seat, Purpose::Course),
                given: 0,
                hole: None,
                due: setup.countdown.ticks() + FIRST_ATTACK_TICKS,
                owed: 0,
            })
        }))
    }

    pub fn ticks_until_due(&self, setup: &Setup, now: u32) -> u32 {
        let (Some(course), Some(stock)) = (setup.course, &self.0) else { return u32::MAX };
        let attack = matches!(course.supply, Some(Supply::Attacks { .. })).then_some(stock.due);
        let end = match course.goal {
            Some(Goal::Seconds(seconds)) => {
                Some(setup.countdown.ticks() + u32::from(seconds) * TICKS_PER_SECOND)
            }
            _ => None,
        };
        attack.into_iter().chain(end).min().map_or(u32::MAX, |due| due.saturating_sub(now))
    }
}

impl Stock {
    /// The rows that rose, unless they pushed the stack out.
    pub fn top_up(&mut self, matrix: &mut Matrix, total: u32) -> Option<u32> {
        let room = CHEESE_IN_SIGHT.saturating_sub(matrix.stack().garbage_rows.count_ones());
        let rows = room.min(total.saturating_sub(self.given));
        self.given += rows;
        let rise = |_| {
            self.hole = Some(self.random.column(self.hole));
            matrix.raise(self.hole.map(usize::from))
        };
        (0..rows).all(rise).then_some(rows)
    }

    /// The lines of the attack that is due. Each earns a pause, which is put off during a burst.
    pub fn attack(&mut self, per_minute: u32) -> u32 {
        let lines = ATTACK_LINES[self.random.below(ATTACK_LINES.len() as u32) as usize];
        self.owed += lines * 60 * TICKS_PER_SECOND / per_minute;
        let goes_on = self.random.below(2) == 0 && self.owed < LONGEST_PAUSE;
        let quick = TICKS_PER_SECOND / 3 + self.random.below(TICKS_PER_SECOND / 2);
        let gap = if goes_on { quick.min(self.owed) } else { self.owed };
        (self.due, self.owed) = (self.due.saturating_add(gap.max(1)), self.owed - gap);
        lines
    }
}
