//! A match on show: what its events amount to, for the stage, the words over it and the sound.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy_egui::egui::{Rect, Ui, Vec2};

use super::layout::{Framing, Layout};
use super::{Canvas, SetScore, hud, scoreboard};
use crate::config::Display;
use crate::rules::Spin;
use crate::sim::{Event, EventKind, Lock, Match};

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

/// How the stage has moved a matrix from its place, so that marks on it can follow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// In cells.
    pub offset: Vec2,
}

/// A number of lines, and the seconds since it last grew.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub lines: u32,
    pub age: f32,
}

#[derive(Default)]
pub(super) struct Words {
    pub callout: Option<(Lock, f32)>,
    pub spike: Count,
    pub blocked: Count,
}

pub struct Scene<'a> {
    pub game: &'a Match,
    pub names: [&'a str; 2],
    /// The seats that people play.
    pub humans: [bool; 2],
    /// The seat whose plan is drawn in place of its ghost.
    pub planned: Option<usize>,
    pub display: &'a Display,
    pub set: Option<&'a SetScore>,
    /// The seconds until play goes on after a pause.
    pub resuming_in: Option<f32>,
    pub framing: Framing,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Match, names: [&'a str; 2], display: &'a Display) -> Self {
        Self {
            game,
            names,
            humans: [false; 2],
            planned: None,
            display,
            set: None,
            resuming_in: None,
            framing: Framing::Whole,
        }
    }
}

pub struct Show {
    /// Tells the stage that what is in flight belongs to another show.
    pub id: u64,
    /// What the last update let pass, and what happened in it.
    pub seconds: f32,
    pub beats: Vec<(usize, Beat)>,
    /// Where it was last drawn, until the stage takes that, and the seat that shows a plan.
    pub placed: Cell<Option<(Layout, Option<usize>)>>,
    pub poses: Cell<[Pose; 2]>,
    pub(super) words: [Words; 2],
    ended: Option<f32>,
    is_broken_off: bool,
}

impl Default for Show {
    fn default() -> Self {
        static SHOWS: AtomicU64 = AtomicU64::new(1);
        Self {
            id: SHOWS.fetch_add(1, Ordering::Relaxed),
            seconds: 0.0,
            beats: Vec::new(),
            placed: Cell::default(),
            poses: Cell::default(),
            words: Default::default(),
            ended: None,
            is_broken_off: false,
        }
    }
}

impl Show {
    /// With nothing in flight, as after a seek.
    pub fn of(game: &Match) -> Self {
        Self { ended: game.outcome().map(|_| 2.0), ..Self::default() }
    }

    /// Seconds since the match ended.
    pub fn ended(&self) -> Option<f32> {
        self.ended
    }

    pub fn update(&mut self, seconds: f32, game: &Match, events: &[Event]) {
        self.seconds = seconds.min(0.25);
        self.beats.clear();
        for words in &mut self.words {
            words.callout.iter_mut().for_each(|(_, age)| *age += self.seconds);
            words.spike.age += self.seconds;
            words.blocked.age += self.seconds;
        }
        for &Event { seat, kind } in events {
            self.beats.push((seat, Beat::Event(kind)));
            let words = &mut self.words[seat];
            match kind {
                EventKind::Locked(lock) => {
                    self.beats.extend(words.lock(lock).map(|beat| (seat, beat)))
                }
                EventKind::Cancelled(lines) => words.blocked.add(lines, false),
                _ => {}
            }
        }
        if let (None, Some(outcome)) = (self.ended, game.outcome()) {
            self.beats.extend(outcome.winner.map(|winner| (winner, Beat::Won)));
            self.words = Default::default();
        }
        let has_ended = self.is_broken_off || game.outcome().is_some();
        self.ended = has_ended.then(|| self.ended.map_or(0.0, |since| since + self.seconds));
    }

    /// The match goes no further, even if it has no outcome.
    pub fn end(&mut self) {
        self.is_broken_off = true;
    }

    /// Has the stage fill `area`, and paints the words over it. `marks` may draw on each matrix.
    pub fn draw(
        &self,
        ui: &Ui,
        area: Rect,
        scene: &Scene<'_>,
        mut marks: impl FnMut(usize, &mut Canvas<'_>),
    ) {
        let taken = [0, 1].map(|seat| scene.game.seat(seat).is_some());
        let layout = Layout::new(area, taken, scene.framing, ui.pixels_per_point());
        self.placed.set(Some((layout, scene.planned)));
        let painter = ui.painter_at(area);
        for index in 0..2 {
            let Some(seat) = scene.game.seat(index) else { continue };
            let canvas = |offset| {
                Canvas::new(&painter, scene.display, layout.at(index, offset), layout.cell + 1e-3)
            };
            let hud = hud::Hud { scene, show: self, index, seat, trimmings: layout.trimmings };
            let mut moving = canvas(self.poses.get()[index].offset);
            if self.ended.is_none() {
                marks(index, &mut moving);
            }
            hud.on_matrix(&mut moving);
            drop(moving);
            hud.around_matrix(&mut canvas(Vec2::ZERO));
        }
        scoreboard::draw(&painter, &layout, scene, self.ended);
    }
}

impl Count {
    fn add(&mut self, lines: u32, goes_on: bool) {
        let earlier = if goes_on || self.age < SPIKE_GAP { self.lines } else { 0 };
        *self = Self { lines: earlier.saturating_add(lines), age: 0.0 };
    }
}

impl Words {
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
