//! One match between bots, run as fast as they can think.

use std::sync::atomic::AtomicBool;

use crate::bot::Position;
use crate::pilot::{Bot, Choice, SeatedBot, holds_unseen, keys_for, position_of};
use crate::replay::{Header, Recorder};
use crate::sim::{Command, Event, Input, Key, Match, Setup};

pub struct Table {
    pub recorder: Recorder,
    pub seated: [Option<SeatedBot>; 2],
    /// What each seat chose in the last step, if it moved.
    pub choices: [Option<Choice>; 2],
}

impl Table {
    pub fn new(setup: Setup, bots: [Option<&Bot>; 2]) -> Self {
        let seated =
            [0, 1].map(|seat| bots[seat].map(|bot| SeatedBot::new(bot.clone(), &setup, seat)));
        let names = bots.map(|bot| bot.map_or("Nobody", Bot::name).to_owned());
        Self { recorder: Recorder::new(Header::new(setup, names)), seated, choices: [None, None] }
    }

    pub fn game(&self) -> &Match {
        self.recorder.game()
    }

    /// The most pieces that a seat has placed.
    pub fn pieces(&self) -> u32 {
        (0..2)
            .filter_map(|seat| self.game().seat(seat))
            .map(|seat| seat.stats().pieces)
            .max()
            .unwrap_or(0)
    }

    /// Has each seat that may move tap out a whole move in one tick, after `extra`. If none may,
    /// skips to the next tick in which something happens.
    pub fn step(&mut self, extra: &[Input], stop: &AtomicBool) -> &[Event] {
        self.step_seeing(extra, stop, |_, _| {})
    }

    /// The same, where `see` may change what the bot in a seat is told.
    pub(crate) fn step_seeing(
        &mut self,
        extra: &[Input],
        stop: &AtomicBool,
        see: impl Fn(usize, &mut Position),
    ) -> &[Event] {
        let mut inputs = extra.to_vec();
        for (seat, seated) in self.seated.iter_mut().enumerate() {
            self.choices[seat] = None;
            let game = self.recorder.game();
            let Some(seated) =
                seated.as_mut().filter(|_| game.seat(seat).is_some_and(|seat| !seat.is_frozen()))
            else {
                continue;
            };
            let Some(mut position) = position_of(game, seat, seated.bot.previews()) else {
                continue;
            };
            if holds_unseen(game, seat, &seated.bot) {
                inputs.extend(Input::tap(seat, Key::Hold));
                continue;
            }
            see(seat, &mut position);
            let keys = seated.choose(&position, stop).and_then(|choice| {
                let placement = self.choices[seat].insert(choice).placement;
                keys_for(game, seat, placement)
                    .ok_or_else(|| format!("no keys lead to {}", placement.location))
            });
            match keys {
                Ok(keys) => inputs.extend(keys.into_iter().flat_map(|key| Input::tap(seat, key))),
                Err(cause) => {
                    self.recorder.note_forfeit(seat, seated.bot.name(), &cause);
                    inputs.push(Input { seat, command: Command::Forfeit });
                }
            }
        }
        if inputs.is_empty() { self.recorder.idle(u32::MAX) } else { self.recorder.step(&inputs) }
    }

    /// Plays until somebody loses or a seat has placed `max_pieces`. False if stopped before.
    pub fn play_out(&mut self, max_pieces: u32, stop: &AtomicBool) -> bool {
        let is_over = self.play_until(max_pieces, stop);
        if is_over {
            self.recorder.finish();
        }
        is_over
    }

    /// The same, but a match that nobody has lost can go on afterwards.
    pub(crate) fn play_until(&mut self, max_pieces: u32, stop: &AtomicBool) -> bool {
        while !self.recorder.is_finished() && self.pieces() < max_pieces {
            self.step(&[], stop);
            if stop.load(std::sync::atomic::Ordering::Relaxed) {
                return false;
            }
        }
        true
    }
}
