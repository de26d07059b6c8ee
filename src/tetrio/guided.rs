//! One player's guided seat, played alone, and the commands that it has been given.

use super::chance::Holes;
use crate::rules::{Board, Location, TICKS_PER_FRAME};
use crate::sim::{Command, Cue, EventKind, Input, Key, Match, Seat, Setup};

pub struct GuidedSeat {
    pub game: Match,
    holes: Holes,
    /// The tick at which the next command is given.
    now: u32,
    /// Each with its tick.
    pub commands: Vec<(u32, Command)>,
    /// Each attack sent: its lines, and the piece that made it, from 1.
    pub sent: Vec<(u32, u32)>,
}

impl GuidedSeat {
    pub fn new(alone: Setup, holes: Holes) -> Self {
        Self { game: Match::new(alone), holes, now: 0, commands: Vec::new(), sent: Vec::new() }
    }

    pub fn seat(&self) -> Seat<'_> {
        self.game.seat(0).expect("the first seat is taken")
    }

    pub fn board(&self) -> Board {
        *self.seat().matrix().board()
    }

    pub fn piece(&self) -> Option<Location> {
        self.seat().piece()
    }

    pub fn now(&self) -> u32 {
        self.now
    }

    /// Whatever happens within a frame stays within its ticks, where margin time stands still.
    pub fn go_to(&mut self, frame: u32, subframe: f64) {
        let within = (subframe * f64::from(TICKS_PER_FRAME)) as u32;
        self.now = self.now.max(frame * TICKS_PER_FRAME + within.min(TICKS_PER_FRAME - 1));
    }

    /// Says whether a new piece appeared.
    fn give(&mut self, command: Command) -> bool {
        while self.game.tick() < self.now && self.game.outcome().is_none() {
            self.game.idle(self.now - self.game.tick());
        }
        self.commands.push((self.now, command));
        let events = self.game.apply(&[Input { seat: 0, command }]);
        events.iter().any(|event| event.kind == EventKind::Spawned)
    }

    pub fn cue(&mut self, cue: Cue) {
        self.give(Command::Cue(cue));
    }

    /// A key that is down already acts again: two keys may be bound to one action.
    pub fn press(&mut self, key: Key) -> bool {
        self.release(key);
        self.give(Command::Press(key))
    }

    pub fn release(&mut self, key: Key) {
        if self.seat().is_down(key) {
            self.give(Command::Release(key));
        }
    }

    /// Locks the piece, by the key or by its delay, having given the holes of what will rise.
    pub fn lock(&mut self, by_key: bool) {
        let (mut board, Some(piece)) = (self.board(), self.piece()) else { return };
        board.place(board.dropped(piece));
        let clears = board.full_rows() != 0;
        let (queued, sent) = (self.seat().garbage().attacks().count(), self.seat().attacks_sent());
        let ready = self.seat().garbage().ready(self.now);
        self.give_holes(self.game.rules().garbage.rising(ready, clears));
        if by_key {
            self.press(Key::HardDrop);
        } else {
            self.cue(Cue::Lock);
        }
        if clears {
            let seat = self.game.seat(0).expect("the first seat is taken");
            let new = seat.last_attacks(seat.attacks_sent() - sent);
            self.sent.extend(new.map(|lines| (lines, seat.stats().pieces)));
            (seat.garbage().attacks().count()..queued).for_each(|_| self.holes.attack_cancelled());
        }
    }

    fn give_holes(&mut self, rows: u32) {
        let attacks: Vec<_> = self.seat().garbage().attacks().take(rows as usize).collect();
        let mut columns = Vec::new();
        for (lines, _) in attacks {
            let rising = lines.min(rows - columns.len() as u32);
            columns.extend((0..rising).map(|_| self.holes.next_row()));
            if rising == lines {
                self.holes.attack_risen();
            }
        }
        columns.truncate(crate::rules::HEIGHT);
        for run in columns.chunk_by(u8::eq) {
            self.cue(Cue::Hole { column: run[0], rows: run.len() as u8 });
        }
    }
}
