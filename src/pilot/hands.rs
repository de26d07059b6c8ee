//! All that steers a match in real time, offline or online: people's keys, and the bots.

use super::{Bot, Pilot, Tempo};
use crate::sim::{Command, Input, Key, Match, Order};

pub struct Hands {
    pub pilots: [Option<Pilot>; 2],
    pub tempo: Tempo,
    /// Keys and other commands, for the last tick of the next frame.
    pub waiting: Vec<Input>,
}

impl Hands {
    pub fn new(game: &Match, bots: [Option<Bot>; 2], tempo: Tempo) -> Self {
        let pilots = [0, 1].map(|seat| Some(Pilot::new(bots[seat].clone()?, game, seat)));
        Self { pilots, tempo, waiting: Vec::new() }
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
        self.steer(game, &mut inputs);
        inputs
    }

    pub fn think(&mut self, game: &Match) {
        self.pilots.iter_mut().flatten().for_each(|pilot| pilot.think(game));
    }

    /// Adds the bots' inputs for the next tick.
    pub fn steer(&mut self, game: &Match, inputs: &mut Vec<Input>) {
        self.think(game);
        let tempo = self.tempo;
        let mut keys = self.pilots.each_mut().map(|pilot| {
            pilot
                .as_mut()
                .map(|pilot| pilot.due_keys(game, tempo.for_pilot(pilot, game)))
                .unwrap_or_default()
        });

        // In lockstep each waits for the other, so that both lock in one tick.
        let both_play = (0..2).all(|seat| {
            self.pilots[seat].is_some() && game.seat(seat).is_some_and(|seat| !seat.is_frozen())
        });
        let drops = keys.each_ref().map(|keys| keys.last() == Some(&Key::HardDrop));
        if game.pace().order == Order::Lockstep && both_play && drops[0] != drops[1] {
            keys[usize::from(drops[1])].pop();
        }

        for (seat, (pilot, keys)) in self.pilots.iter_mut().zip(keys).enumerate() {
            let Some(pilot) = pilot else { continue };
            let tempo = tempo.for_pilot(pilot, game);
            let pace = pilot.next_pace(game, tempo).map(Command::Pace);
            inputs.extend(pace.map(|command| Input { seat, command }));
            if let (Some(&key), Some((_, due))) = (keys.last(), &mut pilot.next_key) {
                *due = game.tick() + tempo.between_keys / if key == Key::SoftDrop { 4 } else { 1 };
            }
            inputs.extend(keys.into_iter().flat_map(|key| Input::tap(seat, key)));
            inputs.extend(
                pilot.forfeit.is_some().then_some(Input { seat, command: Command::Forfeit }),
            );
        }
    }

    /// The name of the bot in `seat` and why it gave up, once.
    pub fn take_forfeit(&mut self, seat: usize) -> Option<(&str, String)> {
        let pilot = self.pilots[seat].as_mut()?;
        pilot.forfeit.take().map(|cause| (pilot.bot().name(), cause))
    }
}
