//! TETR.IO's clock: when a held key repeats, how far the piece has sunk, and when it locks.
//!
//! It runs in tenths of a frame and in floating point, as TETR.IO does, which is why it cannot be
//! the simulation's. It decides only when things happen; what they do is the seat's business.

use std::collections::HashMap;

use super::file::{Happening, Recording};
use super::guided::GuidedSeat;
use super::options::{Clockwork, INSTANT};
use crate::rules::{Orientation, TICKS_PER_FRAME, Turn, VISIBLE_HEIGHT, WIDTH};
use crate::sim::{Cue, Key};

/// A piece starts this far above the bottom of its row.
const SPAWN_HEIGHT: f64 = 0.04;
/// Slices of time for which hard drop is ignored after a piece locked by itself.
const SAFE_LOCK: u32 = 7;
/// Turns beyond the renewals after which kicks no longer lift a piece and it sinks faster.
const SPARE_TURNS: u32 = 15;

#[derive(Clone, Copy, Default)]
struct Repeat {
    held: bool,
    charge: f64,
    /// Time towards the next shift.
    due: f64,
}

#[derive(Default)]
struct Descent {
    /// In rows above the spawn row, of the box that the piece turns in.
    height: f64,
    lowest: f64,
    resting: f64,
    /// Moves, and turns alone, since it was last at a new lowest row; and all its turns.
    renewals: u32,
    recent_turns: u32,
    turns: u32,
    at_wall: bool,
    forced: bool,
}

struct Clock<'a> {
    stream: &'a mut GuidedSeat,
    rules: Clockwork,
    gravity: f64,
    /// Left, then right.
    repeats: [Repeat; 2],
    side: usize,
    soft_drop: bool,
    safe_lock: u32,
    piece: Descent,
    subframe: f64,
}

/// Gives `stream` all that happened in `recording`.
pub fn play(recording: &Recording, stream: &mut GuidedSeat) {
    let options = &recording.options;
    let confirm = |&(frame, event): &(u32, Happening)| match event {
        Happening::Confirm(number) => Some((number, frame)),
        _ => None,
    };
    let confirmed: HashMap<u32, u32> = recording.events.iter().rev().filter_map(confirm).collect();
    let rules = options.clockwork;
    let mut clock = Clock {
        stream,
        rules,
        gravity: rules.gravity,
        repeats: Default::default(),
        side: 0,
        soft_drop: false,
        safe_lock: 0,
        piece: Descent::default(),
        subframe: 0.0,
    };
    clock.new_piece();
    let mut events = recording.events.iter().peekable();
    for frame in 0..=recording.frames {
        clock.subframe = 0.0;
        clock.stream.go_to(frame, 0.0);
        while let Some(&(_, event)) = events.next_if(|&&(given, _)| given == frame) {
            match event {
                Happening::Key { key, down, subframe, charged } => {
                    if subframe > clock.subframe {
                        clock.run_until(frame, subframe);
                    }
                    if down { clock.press(key, charged) } else { clock.release(key) }
                }
                Happening::Attack(attack) => {
                    let delay = options.rules.garbage.delay.ticks();
                    let ready =
                        confirmed.get(&attack.number).map(|at| at * TICKS_PER_FRAME + delay);
                    clock.stream.cue(Cue::Attack {
                        lines: attack.lines,
                        heard: if options.crossing_cancels { attack.heard } else { u32::MAX },
                        wait: ready.unwrap_or(u32::MAX).saturating_sub(clock.stream.now()),
                    });
                }
                Happening::Confirm(_) => {}
            }
        }
        // A game ends as its last frame begins, unless a piece that locks by itself ends it.
        if frame < recording.frames || clock.stream.seat().stats().pieces < recording.stats.pieces {
            clock.run_until(frame, 1.0);
        }
        if frame >= rules.gravity_margin {
            clock.gravity += rules.gravity_gain / 60.0;
        }
    }
    stream.cue(Cue::Finish(recording.loss));
}

impl Clock<'_> {
    fn run_until(&mut self, frame: u32, subframe: f64) {
        let time = subframe - std::mem::replace(&mut self.subframe, subframe);
        self.stream.go_to(frame, subframe);
        self.repeat(time);
        self.sink(time);
    }

    fn press(&mut self, key: Key, charged: bool) {
        if self.stream.piece().is_none() {
            return;
        }
        match (key, key.direction(), key.turn()) {
            (_, Some(direction), _) => {
                self.side = usize::from(direction > 0);
                let charge = if charged { self.rules.das - self.rules.das_cut } else { 0.0 };
                self.repeats[self.side] = Repeat { held: true, charge, due: self.rules.arr };
                let moves = self.has_room();
                self.stream.press(key);
                self.after_shift(moves);
            }
            (.., Some(turn)) => self.turn(key, turn),
            (Key::HardDrop, ..) if self.safe_lock > 0 => {}
            (Key::HardDrop, ..) => self.lock(true),
            _ => {
                self.soft_drop |= key == Key::SoftDrop;
                if self.stream.press(key) {
                    self.new_piece();
                }
            }
        }
    }

    fn release(&mut self, key: Key) {
        self.stream.release(key);
        self.soft_drop &= key != Key::SoftDrop;
        let Some(side) = key.direction().map(|direction| usize::from(direction > 0)) else {
            return;
        };
        (self.repeats[side].held, self.repeats[side].charge) = (false, 0.0);
        let other = &mut self.repeats[1 - side];
        if other.held {
            self.side = 1 - side;
        }
        if self.rules.cancel_charge {
            (other.charge, other.due) = (0.0, self.rules.arr);
        }
    }

    fn repeat(&mut self, time: f64) {
        let (Clockwork { das, arr, .. }, repeat) = (self.rules, &mut self.repeats[self.side]);
        if !repeat.held {
            return;
        }
        let charged_for = (time - (das - repeat.charge).max(0.0)).max(0.0);
        repeat.charge = (repeat.charge + time).min(das);
        if repeat.charge < das {
            return;
        }
        repeat.due += charged_for;
        let shifts = if arr == 0.0 { WIDTH as f64 } else { (repeat.due / arr).floor() };
        repeat.due -= arr * shifts;
        for _ in 0..(shifts as usize).min(WIDTH) {
            let moves = self.has_room();
            if moves {
                self.stream.cue([Cue::Left, Cue::Right][self.side]);
            }
            self.after_shift(moves);
            if !moves {
                return;
            }
        }
    }

    fn has_room(&self) -> bool {
        let step = |piece| self.stream.board().stepped(piece, [-1, 1][self.side], 0);
        self.stream.piece().and_then(step).is_some()
    }

    fn after_shift(&mut self, moved: bool) {
        self.piece.at_wall = !moved;
        if moved {
            self.piece.renewals += 1;
            self.slam_if_instant();
            self.renew();
        }
    }

    fn turn(&mut self, key: Key, turn: Turn) {
        let rotations = self.stream.game.rotations();
        let kick = self.stream.piece().and_then(|from| {
            let (_, test) = rotations.rotate(&self.stream.board(), from, turn)?;
            let tests = rotations.tests(from.piece, from.orientation, turn);
            Some((test > 0).then(|| f64::from(tests[test].1 - tests[0].1)))
        });
        self.stream.press(key);
        let Some(kick) = kick else { return };
        if let Some(rows) = kick {
            let (height, worn) = (self.piece.height, self.beyond_spare(self.piece.turns) > 0);
            self.piece.height = rows + if worn { height } else { height.ceil() - 0.1 };
        }
        self.count_turn();
        self.cut_charge();
        self.renew();
    }

    fn count_turn(&mut self) {
        self.piece.renewals += 1;
        self.piece.recent_turns = (self.piece.recent_turns + 1).min(63);
        self.piece.turns += 1;
    }

    fn beyond_spare(&self, turns: u32) -> u32 {
        self.rules.renewals.map_or(0, |renewals| turns.saturating_sub(renewals + SPARE_TURNS))
    }

    fn is_spent(&self) -> bool {
        self.rules.renewals.is_some_and(|renewals| self.piece.renewals >= renewals)
    }

    fn renew(&mut self) {
        if !self.is_spent() {
            self.piece.resting = 0.0;
        }
    }

    fn cut_charge(&mut self) {
        if self.piece.at_wall && self.rules.das_cut > 0.0 {
            for repeat in &mut self.repeats {
                repeat.charge = repeat.charge.min(self.rules.das - self.rules.das_cut);
                repeat.due = self.rules.arr;
            }
        }
    }

    /// The rows that the piece could fall.
    fn room_below(&self) -> Option<i8> {
        self.stream.piece().map(|piece| piece.y - self.stream.board().dropped(piece).y)
    }

    fn sink(&mut self, time: f64) {
        self.safe_lock = self.safe_lock.saturating_sub(1);
        let Some(room) = self.room_below() else { return };
        let factor = self.rules.soft_drop_factor;
        let mut rows = match (self.soft_drop, factor) {
            (false, _) => self.gravity * time,
            (true, INSTANT) => 400.0 * time,
            (true, _) => (self.gravity * time * factor).max(0.05 * factor),
        };
        if self.is_spent() && room == 0 {
            (rows, self.piece.forced) = (1.0, true);
        }
        rows += 0.5 * time * f64::from(self.beyond_spare(self.piece.recent_turns));
        if !self.fall(rows, room) {
            self.piece.resting += time;
            if self.piece.resting > self.rules.lock_delay || self.piece.forced || self.is_spent() {
                self.safe_lock = if self.rules.safe_lock { SAFE_LOCK } else { 0 };
                self.lock(false);
            }
        }
    }

    /// Sinks by `rows`, one at a time. False if the piece was stopped before that.
    fn fall(&mut self, mut rows: f64, room: i8) -> bool {
        let mut fallen = 0;
        while rows > 0.0 && fallen < room {
            let piece = &mut self.piece;
            let mut height = ((piece.height - rows.min(1.0)) * 1e6).round() / 1e6;
            // A piece is never exactly between two rows.
            if height.fract() == 0.0 {
                height -= 1e-6;
            }
            fallen += i8::from(height.floor() < piece.height.floor());
            if height < piece.lowest {
                (piece.lowest, piece.renewals, piece.recent_turns) = (height.floor(), 0, 0);
            }
            (piece.height, rows) = (height, rows - 1.0);
        }
        match fallen {
            2.. if fallen == room => self.stream.cue(Cue::Floor),
            _ => (0..fallen).for_each(|_| self.stream.cue(Cue::Down)),
        }
        rows <= 0.0
    }

    /// Gravity of more than the matrix a frame acts before anything else can.
    fn slam_if_instant(&mut self) {
        let (matrix, factor) = (VISIBLE_HEIGHT as f64, self.rules.soft_drop_factor);
        let by_key = self.soft_drop
            && self.rules.soft_drop_first
            && (factor == INSTANT || self.gravity * factor > matrix);
        if let Some(room) = self.room_below().filter(|_| by_key || self.gravity > matrix) {
            self.fall(f64::INFINITY, room);
        }
    }

    fn lock(&mut self, by_key: bool) {
        self.stream.lock(by_key);
        self.new_piece();
    }

    fn new_piece(&mut self) {
        self.cut_charge();
        let Some(piece) = self.stream.piece() else { return };
        if let Some(levels) = self.rules.levels {
            self.gravity = levels.gravity(self.stream.seat().stats().lines);
        }
        self.piece = Descent { height: SPAWN_HEIGHT, ..Descent::default() };
        if piece.orientation != Orientation::North {
            self.count_turn();
        }
        self.slam_if_instant();
    }
}
