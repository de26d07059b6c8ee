//! A seat's commands over a stretch of time, in the replays' compact text.

use serde::{Deserialize, Serialize};

use crate::replay::keys;
use crate::sim::{Command, Cue};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tape {
    pub from: u32,
    pub until: u32,
    pub keys: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cues: Vec<Cue>,
    /// The tick of the last command, from which the next one's wait counts.
    #[serde(skip)]
    last: u32,
}

impl Tape {
    pub fn of(from: u32, commands: &[(u32, Command)], until: u32) -> Self {
        let mut tape = Self { from, last: from, ..Self::default() };
        tape.extend(commands, until);
        tape
    }

    pub fn extend(&mut self, commands: &[(u32, Command)], until: u32) {
        self.keys +=
            &keys::encode(self.last, commands.iter().copied(), &mut Vec::new(), &mut self.cues);
        self.last = commands.last().map_or(self.last, |&(tick, _)| tick);
        self.until = until;
    }

    pub fn commands(&self) -> Result<Vec<(u32, Command)>, String> {
        read(&self.keys, self.from..self.until, self.cues.iter().copied())
    }
}

/// Only keys, attacks and turns may be in a stream. Each `+` in `text` stands for the next cue.
pub fn read(
    text: &str,
    ticks: std::ops::Range<u32>,
    mut cues: impl Iterator<Item = Cue>,
) -> Result<Vec<(u32, Command)>, String> {
    let mut commands = Vec::new();
    let take = |tick, command| commands.push((tick, command));
    keys::decode(text, ticks, &mut std::iter::empty(), &mut cues, take)?;
    if commands.iter().all(|&(_, command)| is_allowed(command)) {
        Ok(commands)
    } else {
        Err("something other than a key is among the keys".to_owned())
    }
}

pub fn is_allowed(command: Command) -> bool {
    matches!(
        command,
        Command::Press(_) | Command::Release(_) | Command::Cue(Cue::Attack { .. } | Cue::Turn)
    )
}

/// A seat's commands from the start of a round, each with its tick.
#[derive(Default)]
pub struct Stream {
    pub commands: Vec<(u32, Command)>,
    pub until: u32,
}

impl Stream {
    pub fn between(&self, from: u32, until: u32) -> &[(u32, Command)] {
        let before = |tick| self.commands.partition_point(|&(given, _)| given < tick);
        &self.commands[before(from.min(until))..before(until)]
    }

    pub fn cut_at(&mut self, until: u32) {
        self.commands.retain(|&(tick, _)| tick < until);
        self.until = self.until.min(until);
    }
}
