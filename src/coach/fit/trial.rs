//! A bot in a person's place: rounds as long as theirs, under the attacks that they faced.

use std::sync::atomic::{AtomicBool, Ordering};

use super::footage::{Footage, Round};
use crate::arena::Table;
use crate::coach::{FigureCounter, Figures};
use crate::pilot::Bot;
use crate::rules::{Frames, Rate};
use crate::sim::{Command, Handling, Input, Pace, SeatSetup, Setup};

impl Footage {
    /// How `bot` plays about so many `pieces`, dealt from `seed`. `None` if it is stopped.
    pub fn trial(
        &self,
        bot: &Bot,
        speed: Rate,
        pieces: usize,
        seed: u32,
        stop: &AtomicBool,
    ) -> Option<Figures> {
        let (mut figures, mut dealt) = (Figures::default(), 0);
        // Each seed starts at another round, so that all get their turn.
        let rounds = self.rounds.iter().cycle().skip(seed as usize * 7 % self.rounds.len().max(1));
        for (round, game) in rounds.zip(u64::from(seed) << 32..) {
            if dealt >= pieces || stop.load(Ordering::Relaxed) {
                break;
            }
            figures += &play(round, bot, speed, game, stop);
            dealt += round.moves.len();
        }
        (!stop.load(Ordering::Relaxed)).then_some(figures)
    }
}

fn play(round: &Round, bot: &Bot, speed: Rate, seed: u64, stop: &AtomicBool) -> Figures {
    let setup = Setup {
        seed,
        rules: round.rules.clone(),
        pace: Pace { interval: [speed.period(), Frames::ZERO], ..Pace::default() },
        gravity: None,
        seats: [Some(SeatSetup { handling: Handling::BOT, start: None }), None],
        ..Setup::default()
    };
    let (mut table, mut counter) = (Table::new(setup, [Some(bot), None]), FigureCounter::default());
    let mut attacks = round.attacks.iter().peekable();
    while !table.recorder.is_finished() && (table.pieces() as usize) < round.moves.len() {
        let due = std::iter::from_fn(|| attacks.next_if(|(after, _)| *after <= table.pieces()));
        let due = due.map(|&(_, lines)| Input { seat: 0, command: Command::Garbage(lines) });
        let due: Vec<_> = due.collect();
        let events = table.step(&due, stop).to_vec();
        counter.see(table.game(), &events);
    }
    let [figures, _] = counter.figures();
    figures
}
