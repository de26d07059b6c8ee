//! All that steers a match in real time, offline or online: people's keys, and the bots.

use super::{Bot, Crew, Pilot, Tempo};
use crate::sim::{Command, Input, Key, Match};

pub struct Hands {
    pub crew: Crew,
    /// Keys and other commands, for the last tick of the next frame.
    pub waiting: Vec<Input>,
}

impl Hands {
    pub fn new(game: &Match, bots: [Option<Bot>; 2], tempo: Tempo) -> Self {
        let pilots = [0, 1].map(|seat| Some(Pilot::new(bots[seat].clone()?, game, seat)));
        Self { crew: Crew { pilots, tempo }, waiting: Vec::new() }
    }

    pub fn command(&mut self, seat: usize, command: Command) {
        self.waiting.push(Input { seat, command });
    }

    /// A key is let go only if the match has it down, or is about to.
    pub fn key(&mut self, game: &Match, seat: usize, key: Key, is_down: bool) {
        let press = Input { seat, command: Command::Press(key) };
        if is_down {
            self.waiting.push(press);
        } else if self.waiting.contains(&press)
            || game.seat(seat).is_some_and(|seat| seat.is_down(key))
        {
            self.command(seat, Command::Release(key));
        }
    }

    /// The tick at which a frame ends, if the clock says `due`. Keys have no time of their own, so
    /// they act in the frame's last tick, and a frame with keys always has one.
    pub fn end_of_frame(&self, game: &Match, due: u32) -> u32 {
        due.max(game.tick() + u32::from(!self.waiting.is_empty()))
    }

    /// The inputs for the next tick of a frame that ends at `end`.
    pub fn inputs(&mut self, game: &Match, end: u32) -> Vec<Input> {
        let is_last = game.tick() + 1 == end;
        let mut inputs = if is_last { std::mem::take(&mut self.waiting) } else { Vec::new() };
        self.crew.steer(game, &mut inputs);
        inputs
    }

    /// The name of the bot in `seat` and why it gave up, once.
    pub fn take_forfeit(&mut self, seat: usize) -> Option<(&str, String)> {
        let pilot = self.crew.pilots[seat].as_mut()?;
        pilot.forfeit.take().map(|cause| (pilot.bot().name(), cause))
    }
}
