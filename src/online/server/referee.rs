//! One round on the server: it plays both streams, issues their attacks, and finds the result.

use std::collections::VecDeque;
use std::time::Duration;

use crate::online::board::LoneBoard;
use crate::online::driver::Driver;
use crate::online::message::{Ending, KeyBatch, Notice, SeatEnding};
use crate::online::tape::{self, Tape};
use crate::online::terms::{BOT_SEAT, Deal};
use crate::online::{COMMANDS_A_SECOND, RETURN_TIME, ROUND_TICKS, most_commands, ticks_in};
use crate::pilot::{Bot, Glance};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Command, Cue, Loss};
use crate::words::t;

/// How far a stream may be from the server's clock, and how long a cue may wait to be taken.
const SLACK_TICKS: u32 = TICKS_PER_SECOND;
/// A seat beyond that slack is late. It may be so for `RETURN_TIME` on end, and for this in all.
const LATE_IN_A_ROUND: Duration = Duration::from_secs(20);
/// Of the commands that a stream was allowed and did not use, it may use so many later.
const SPARE_COMMANDS: usize = COMMANDS_A_SECOND as usize * 2;
/// A stall of the server's own is charged to the players only this far.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// How long a result that is certain waits for the winner's last keys.
const LAST_KEYS_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Audience {
    All,
    Only(usize),
    AllBut(usize),
}

struct Side {
    board: LoneBoard,
    tape: Tape,
    /// Those used, and those that have lapsed.
    commands: usize,
    /// The cues that it has not taken, each with the clock when it was issued.
    owed: VecDeque<(Cue, u32)>,
    cues_taken: u32,
    late_on_end: Duration,
    late_in_all: Duration,
    is_closed: bool,
    fall: Option<(u32, Loss)>,
    cause: Option<String>,
}

/// What is kept of a round for those who missed its end.
pub struct Record {
    pub deal: Deal,
    tapes: [Tape; 2],
    pub ending: Ending,
}

impl Record {
    pub fn story(&self, seat: Option<usize>) -> Vec<Notice> {
        let mut story = opening(&self.deal, self.tapes.each_ref(), 0, seat);
        story.push(Notice::Over(self.ending.clone()));
        story
    }
}

fn opening(deal: &Deal, tapes: [&Tape; 2], clock: u32, seat: Option<usize>) -> Vec<Notice> {
    let have = seat.map_or(0, |seat| tapes[seat].until);
    let others = (0..2).filter(|&other| Some(other) != seat && tapes[other].until > 0);
    std::iter::once(Notice::Deal { deal: Box::new(deal.clone()), clock, have })
        .chain(others.map(|other| Notice::Keys(other, tapes[other].clone())))
        .collect()
}

pub struct Referee {
    pub deal: Deal,
    began: Duration,
    last_step: Duration,
    sides: [Side; 2],
    bot: Option<Driver>,
    /// The earliest fall so far, or the longest that a round may last.
    halt: u32,
    certain_since: Option<Duration>,
    /// What is to be sent, until the room takes it.
    pub notices: Vec<(Audience, Notice)>,
}

impl Referee {
    pub fn new(deal: Deal, now: Duration) -> Self {
        let setup = deal.header().setup;
        let sides = [0, 1].map(|seat| Side {
            board: LoneBoard::new(setup.clone(), seat),
            tape: Tape::default(),
            commands: 0,
            owed: VecDeque::new(),
            cues_taken: 0,
            late_on_end: Duration::ZERO,
            late_in_all: Duration::ZERO,
            is_closed: false,
            fall: None,
            cause: None,
        });
        let bot = deal.terms.bot.map(|bot| {
            Driver::new(&deal, BOT_SEAT, Some(Bot::own(&bot.spec(), bot.style.profile())))
        });
        let dealt = Notice::Deal { deal: Box::new(deal.clone()), clock: 0, have: 0 };
        Self {
            notices: vec![(Audience::All, dealt)],
            deal,
            began: now,
            last_step: now,
            sides,
            bot,
            halt: ROUND_TICKS,
            certain_since: None,
        }
    }

    pub fn clock(&self, now: Duration) -> u32 {
        ticks_in(now.saturating_sub(self.began))
    }

    /// How far it has a seat's stream.
    pub fn have(&self, seat: usize) -> u32 {
        self.sides[seat].tape.until
    }

    /// The round so far, for somebody who has just come in.
    pub fn story(&self, seat: Option<usize>, now: Duration) -> Vec<Notice> {
        let tapes = self.sides.each_ref().map(|side| &side.tape);
        let mut story = opening(&self.deal, tapes, self.clock(now), seat);
        if let Some(side) = seat.map(|seat| &self.sides[seat]) {
            let owed = side.owed.iter().zip(side.cues_taken..);
            story.extend(owed.map(|(&(cue, _), number)| Notice::Cue(number, cue)));
        }
        story.push(Notice::Halt(self.halt));
        story
    }

    /// Plays a batch, or says which rule it breaks.
    pub fn accept(&mut self, seat: usize, batch: &KeyBatch, now: Duration) -> Result<(), String> {
        let (clock, side) = (self.clock(now), &mut self.sides[seat]);
        if batch.round != self.deal.serial || side.is_closed {
            return Ok(());
        }
        let from = side.tape.until;
        if batch.until < from {
            return Err("its clock ran backwards".to_owned());
        }
        if batch.until > clock.saturating_add(SLACK_TICKS).min(ROUND_TICKS) {
            return Err(t!("problem-clock-ahead").to_owned());
        }
        let commands =
            tape::read(&batch.keys, from..batch.until, side.owed.iter().map(|owed| owed.0))
                .map_err(|cause| format!("its keys could not be read: {cause}"))?;
        let lapsed = most_commands(from).saturating_sub(SPARE_COMMANDS);
        side.commands = side.commands.max(lapsed) + commands.len();
        if side.commands > most_commands(batch.until) {
            return Err(format!("it sent more than {COMMANDS_A_SECOND} key changes a second"));
        }

        let placed = side.board.seat().stats().pieces;
        let commands = &commands[..side.board.play(&commands, batch.until)];
        side.board.events.clear();
        let taken =
            commands.iter().filter(|(_, command)| matches!(command, Command::Cue(_))).count();
        side.cues_taken += side.owed.drain(..taken).count() as u32;
        let until = side.board.tick();
        side.tape.extend(commands, until);

        let (attacks, fall) = (std::mem::take(&mut side.board.attacks), side.board.fall);
        let follower_turns = side.board.seat().stats().pieces - placed;
        if until > from {
            let relayed = Notice::Keys(seat, Tape::of(from, commands, until));
            self.notices.push((Audience::AllBut(seat), relayed));
        }
        attacks.into_iter().for_each(|attack| self.issue(1 - seat, attack, clock));
        if self.deal.terms.follows(1 - seat) {
            (0..follower_turns).for_each(|_| self.issue(1 - seat, Cue::Turn, clock));
        }
        if batch.last || fall.is_some() {
            self.close(seat, None);
        }
        Ok(())
    }

    fn issue(&mut self, seat: usize, cue: Cue, clock: u32) {
        let side = &mut self.sides[seat];
        if side.is_closed {
            return;
        }
        let number = side.cues_taken + side.owed.len() as u32;
        side.owed.push_back((cue, clock));
        match self.bot.as_mut().filter(|bot| bot.seat == seat) {
            Some(bot) => bot.cue(number, cue),
            None => self.notices.push((Audience::Only(seat), Notice::Cue(number, cue))),
        }
    }

    /// Ends a seat's stream where it stands. Short of the halt, that is a forfeit.
    pub fn close(&mut self, seat: usize, cause: Option<&str>) {
        let side = &mut self.sides[seat];
        if std::mem::replace(&mut side.is_closed, true) {
            return;
        }
        let forfeit = (side.tape.until < self.halt).then_some((side.tape.until, Loss::Forfeit));
        side.fall = side.board.fall.or(forfeit);
        side.cause = cause.map(str::to_owned);
        if let Some((tick, _)) = side.fall.filter(|&(tick, _)| tick < self.halt) {
            self.halt = tick;
            self.bot.iter_mut().for_each(|bot| bot.halt_at(tick));
            self.notices.push((Audience::All, Notice::Halt(tick)));
        }
    }

    /// If somebody has fallen, ends the round without waiting for the other's last keys.
    pub fn wind_up(&mut self) {
        self.sides.iter_mut().for_each(|side| side.is_closed |= self.halt < ROUND_TICKS);
    }

    /// Lets time go by. Gives the seats that have used up their allowance, each with the cause.
    pub fn step(&mut self, now: Duration) -> Vec<(usize, String)> {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.last_step, now));
        let (clock, elapsed) = (self.clock(now), elapsed.min(LONGEST_STEP));
        self.play_bot(now);
        let mut overdue = Vec::new();
        for (seat, side) in self.sides.iter_mut().enumerate().filter(|(_, side)| !side.is_closed) {
            let oldest = side.owed.front().map_or(clock, |&(_, issued)| issued);
            if oldest.min(side.tape.until) + SLACK_TICKS >= clock {
                side.late_on_end = Duration::ZERO;
                continue;
            }
            side.late_on_end += elapsed;
            side.late_in_all += elapsed;
            let (limit, when) = match (side.late_on_end, side.late_in_all) {
                (on_end, _) if on_end > RETURN_TIME => (RETURN_TIME, "problem-lag"),
                (_, in_all) if in_all > LATE_IN_A_ROUND => {
                    (LATE_IN_A_ROUND, "problem-lag-in-round")
                }
                _ => continue,
            };
            overdue.push((seat, t!(when, seconds = limit.as_secs())));
        }
        if self.sides.iter().all(|side| side.is_closed || side.tape.until >= self.halt)
            && now > *self.certain_since.get_or_insert(now) + LAST_KEYS_TIME
        {
            (0..2).for_each(|seat| self.close(seat, None));
        }
        overdue
    }

    fn play_bot(&mut self, now: Duration) {
        let clock = self.clock(now);
        let Some(bot) = &mut self.bot else { return };
        let player = 1 - BOT_SEAT;
        bot.advance(clock, Glance::at(&self.sides[player].board.game, player));
        bot.board.events.clear();
        for batch in Vec::from_iter(std::iter::from_fn(|| bot.batch())) {
            if let Err(cause) = self.accept(BOT_SEAT, &batch, now) {
                self.close(BOT_SEAT, Some(&cause));
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.sides.iter().all(|side| side.is_closed)
    }

    /// Whoever fell first on their own clock loses, however late the news came.
    pub fn into_record(self) -> Record {
        let ending = self.sides.each_ref().map(|side| {
            let loss = side.fall.filter(|&(tick, _)| tick <= self.halt).map(|(_, loss)| loss);
            let cause = side.cause.clone().filter(|_| loss == Some(Loss::Forfeit));
            SeatEnding { until: side.tape.until, check: side.board.checksum(), loss, cause }
        });
        Record { deal: self.deal, tapes: self.sides.map(|side| side.tape), ending }
    }
}
