//! A board where it is played, by a person or a bot. It waits for nothing, and is never set back.

use super::board::LoneBoard;
use super::message::KeyBatch;
use super::tape::{Stream, Tape};
use super::terms::Deal;
use super::{BATCH_TICKS, ROUND_TICKS};
use crate::pilot::{Bot, Glance, Hands};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Command, Cue, Input, Key, Loss};

pub struct Driver {
    pub board: LoneBoard,
    pub stream: Stream,
    pub seat: usize,
    round: u32,
    hands: Hands,
    cues_received: u32,
    halt: u32,
    has_given_up: bool,
    /// How far the stream has been put into batches, and whether the last is among them.
    sent: (u32, bool),
}

impl Driver {
    pub fn new(deal: &Deal, seat: usize, bot: Option<Bot>) -> Self {
        let board = LoneBoard::new(deal.header().setup, seat);
        let bots = [0, 1].map(|index| bot.clone().filter(|_| index == seat));
        let hands = Hands::new(&board.game, bots, deal.terms.tempo(seat));
        Self {
            board,
            stream: Stream::default(),
            seat,
            round: deal.serial,
            hands,
            cues_received: 0,
            halt: ROUND_TICKS,
            has_given_up: false,
            sent: (0, false),
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.has_given_up || self.board.fall.is_some() || self.board.tick() >= self.halt
    }

    pub fn key(&mut self, key: Key, is_down: bool) {
        self.hands.key(&self.board.game, self.seat, key, is_down);
    }

    /// After a drop the server repeats the cues that it has not seen taken.
    pub fn cue(&mut self, number: u32, cue: Cue) {
        if number == self.cues_received && !self.has_stopped() {
            self.cues_received += 1;
            self.hands.command(self.seat, Command::Cue(cue));
        }
    }

    pub fn halt_at(&mut self, tick: u32) {
        self.halt = self.halt.min(tick);
    }

    pub fn give_up(&mut self) {
        self.has_given_up |= !self.has_stopped();
    }

    /// Its loss, unless it is known that the other seat fell before.
    pub fn loss(&self) -> Option<Loss> {
        let forfeit = self.has_given_up.then_some((self.board.tick(), Loss::Forfeit));
        self.board.fall.or(forfeit).filter(|&(tick, _)| tick <= self.halt).map(|(_, loss)| loss)
    }

    pub fn is_halted(&self) -> bool {
        self.halt < ROUND_TICKS
    }

    /// Why the bot gave up, once.
    pub fn take_forfeit(&mut self) -> Option<String> {
        self.hands.take_forfeit(self.seat).map(|(_, cause)| cause)
    }

    /// Runs to `clock`.
    pub fn advance(&mut self, clock: u32, opponent: Glance) {
        let target = self.hands.end_of_frame(&self.board.game, clock).min(self.halt);
        let steered = match &mut self.hands.pilots[self.seat] {
            Some(pilot) => {
                pilot.distant_opponent = Some(opponent);
                BATCH_TICKS
            }
            None => 1,
        };
        if !self.has_stopped() {
            self.board.run_to(target.saturating_sub(steered));
        }
        while self.board.tick() < target && !self.has_stopped() {
            self.step(target);
        }
        self.stream.until = self.board.tick();
        if self.has_stopped() {
            self.hands.waiting.clear();
        }
    }

    fn step(&mut self, end: u32) {
        let (tick, mut inputs) = (self.board.tick(), self.hands.inputs(&self.board.game, end));
        self.has_given_up |= inputs.pop_if(|input| input.command == Command::Forfeit).is_some();
        for Input { command, .. } in inputs {
            self.stream.commands.push((tick, command));
            self.board.give(command);
        }
        self.board.run_to(tick + 1);
    }

    /// Has batches go on from where the server's copy of the stream ends.
    pub fn send_from(&mut self, tick: u32) {
        self.sent = (tick.min(self.stream.until), false);
    }

    /// The next batch, if one is due.
    pub fn batch(&mut self) -> Option<KeyBatch> {
        let (from, has_ended) = self.sent;
        let is_urgent = self.has_stopped() || !self.board.attacks.is_empty();
        if has_ended || !(is_urgent || self.stream.until - from >= BATCH_TICKS) {
            return None;
        }
        self.board.attacks.clear();
        // Short enough for a message, however long the connection was down.
        let until = self.stream.until.min(from + TICKS_PER_SECOND);
        let last = self.has_stopped() && until == self.stream.until;
        self.sent = (until, last);
        let keys = Tape::of(from, self.stream.between(from, until), until).keys;
        Some(KeyBatch { round: self.round, until, keys, last })
    }
}
