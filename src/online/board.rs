//! One seat of a round, in a match of its own.

use crate::sim::{Command, Cue, Event, Input, Loss, Match, Seat, Setup};

pub struct LoneBoard {
    pub game: Match,
    index: usize,
    attacks_taken: u32,
    attacks_made: u32,
    /// The tick by which it had lost, and how.
    pub fall: Option<(u32, Loss)>,
    /// What has happened, until somebody takes it.
    pub events: Vec<Event>,
    /// Its attacks as cues for the other seat, until somebody takes them.
    pub attacks: Vec<Cue>,
}

impl LoneBoard {
    pub fn new(mut setup: Setup, index: usize) -> Self {
        setup.seats[1 - index] = None;
        Self {
            game: Match::new(setup),
            index,
            attacks_taken: 0,
            attacks_made: 0,
            fall: None,
            events: Vec::new(),
            attacks: Vec::new(),
        }
    }

    pub fn tick(&self) -> u32 {
        self.game.tick()
    }

    pub fn seat(&self) -> Seat<'_> {
        self.game.seat(self.index).expect("its own seat is taken")
    }

    /// Acts at the present tick.
    pub fn give(&mut self, command: Command) {
        self.attacks_taken += u32::from(matches!(command, Command::Cue(Cue::Attack { .. })));
        self.events.extend(self.game.apply(&[Input { seat: self.index, command }]));
        self.collect_attacks();
    }

    /// Lets time go by, to `tick` or to the seat's fall.
    pub fn run_to(&mut self, tick: u32) {
        let mut loss = self.seat().loss();
        while self.tick() < tick && self.fall.is_none() {
            let most = if loss.is_some() { 1 } else { tick - self.tick() };
            self.events.extend(self.game.idle(most));
            loss = self.collect_attacks();
            self.fall = loss.map(|loss| (self.tick(), loss));
        }
    }

    /// Plays commands, each at its tick, and runs on to `until`. Those after a fall are left out;
    /// the result is how many were played.
    pub fn play(&mut self, commands: &[(u32, Command)], until: u32) -> usize {
        for (played, &(tick, command)) in commands.iter().enumerate() {
            self.run_to(tick);
            if self.fall.is_some() {
                return played;
            }
            self.give(command);
        }
        self.run_to(until);
        commands.len()
    }

    /// Must follow every pass, before an arriving attack can cross what that pass sent. Gives the
    /// seat's loss, to save reading the seat again.
    fn collect_attacks(&mut self) -> Option<Loss> {
        let seat = self.game.seat(self.index)?;
        let rules = &self.game.rules().garbage;
        // Nothing cancels against an attack whose sender has heard of everything.
        let heard = if rules.cancel { self.attacks_taken } else { u32::MAX };
        let made = seat.attacks_sent();
        self.attacks.extend(seat.last_attacks(made - self.attacks_made).map(|lines| Cue::Attack {
            lines: lines.try_into().unwrap_or(u16::MAX),
            heard,
            wait: rules.delay.ticks(),
        }));
        self.attacks_made = made;
        seat.loss()
    }

    pub fn checksum(&self) -> String {
        format!("{:016x}", self.game.checksum())
    }
}
