//! A round as a visitor has it: their own board now, the others a little late, and the recording.

use std::path::Path;
use std::time::Duration;

use crate::files::{Problem, printable};
use crate::online::board::LoneBoard;
use crate::online::driver::Driver;
use crate::online::message::{Ending, SeatEnding};
use crate::online::tape::{Stream, Tape};
use crate::online::terms::{Deal, Terms};
use crate::online::{BATCH_TICKS, ROUND_TICKS, most_commands, ticks_in};
use crate::pilot::{Bot, Glance};
use crate::replay::{Header, Recorder, SetScore};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Command, Cue, Event, EventKind, Input, Key, Loss, Match};

/// The own clock is set forward only when it is this far behind, so that jitter never touches it.
const CLOCK_TOLERANCE: u32 = BATCH_TICKS;
/// A distant board hurries when more than this is waiting to be shown; so many more double its
/// speed.
const EASY_BACKLOG: f64 = 1.5 * BATCH_TICKS as f64;
const DOUBLING_BACKLOG: f64 = TICKS_PER_SECOND as f64;
/// Beyond this it skips.
const LONGEST_BACKLOG: u32 = 3 * TICKS_PER_SECOND;

/// A board that is played elsewhere.
struct Distant {
    board: LoneBoard,
    stream: Stream,
    /// The tick on show, with its fraction.
    shown: f64,
}

impl Distant {
    fn run_to(&mut self, tick: u32) {
        self.board.play(self.stream.between(self.board.tick(), tick), tick);
        self.board.attacks.clear();
    }

    /// Each wait for keys leaves the board later, and so less likely to wait again.
    fn show_more(&mut self, ticks: f64) {
        if self.stream.until.saturating_sub(self.board.tick()) > LONGEST_BACKLOG {
            self.shown = (self.stream.until - BATCH_TICKS).into();
            self.run_to(self.shown as u32);
            self.board.events.clear();
        }
        let until = f64::from(self.stream.until);
        let speed = 1.0 + (until - self.shown - EASY_BACKLOG).max(0.0) / DOUBLING_BACKLOG;
        self.shown = until.min(self.shown + ticks * speed);
        self.run_to(self.shown as u32);
    }
}

enum SeatSource {
    Own(Box<Driver>),
    Distant(Box<Distant>),
}

impl SeatSource {
    fn board(&self) -> &LoneBoard {
        match self {
            Self::Own(driver) => &driver.board,
            Self::Distant(distant) => &distant.board,
        }
    }

    fn stream(&self) -> &Stream {
        match self {
            Self::Own(driver) => &driver.stream,
            Self::Distant(distant) => &distant.stream,
        }
    }
}

pub struct Round {
    pub(super) deal: Deal,
    sources: [SeatSource; 2],
    /// Both boards as they are to be shown.
    picture: Match,
    recorder: Recorder,
    /// The server's clock, and when it was heard.
    clock: (u32, Duration),
    updated: Duration,
    /// How far the server is known to have the own stream.
    confirmed: u32,
    has_tried_saving: bool,
    /// What has happened on show, until somebody takes it.
    pub events: Vec<Event>,
}

impl Round {
    pub(super) fn new(deal: Deal, seat: Option<usize>, bot: Option<&Bot>, now: Duration) -> Self {
        let mut header = deal.header();
        header.humans = [0, 1].map(|index| seat == Some(index) && bot.is_none());
        header.players = [0, 1].map(|index| header.player(index));
        let sources = [0, 1].map(|index| {
            if seat == Some(index) {
                return SeatSource::Own(Box::new(Driver::new(&deal, index, bot.cloned())));
            }
            let board = LoneBoard::new(header.setup.clone(), index);
            SeatSource::Distant(Box::new(Distant { board, stream: Stream::default(), shown: 0.0 }))
        });
        Self {
            deal,
            sources,
            picture: Match::new(header.setup.clone()),
            recorder: Recorder::new(header),
            clock: (0, now),
            updated: now,
            confirmed: 0,
            has_tried_saving: false,
            events: Vec::new(),
        }
    }

    /// The match to show.
    pub fn game(&self) -> &Match {
        if self.is_over() { self.recorder.game() } else { &self.picture }
    }

    pub fn header(&self) -> &Header {
        &self.recorder.replay().header
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn is_over(&self) -> bool {
        self.recorder.is_finished()
    }

    /// With this round counted, once it has a winner.
    pub fn score(&self) -> SetScore {
        self.deal.score().after(self.game().winner())
    }

    pub fn terms(&self) -> &Terms {
        &self.deal.terms
    }

    pub fn own_seat(&self) -> Option<usize> {
        self.sources.iter().position(|source| matches!(source, SeatSource::Own(_)))
    }

    /// How far a seat's keys are behind the clock, in ticks.
    pub fn lag(&self, seat: usize) -> u32 {
        let source = &self.sources[seat];
        let has_ended = self.is_over() || source.board().fall.is_some();
        if has_ended {
            0
        } else {
            self.clock_at(self.updated).saturating_sub(source.stream().until)
        }
    }

    pub(super) fn driver(&mut self) -> Option<&mut Driver> {
        self.sources.iter_mut().find_map(|source| match source {
            SeatSource::Own(driver) if !self.recorder.is_finished() => Some(&mut **driver),
            _ => None,
        })
    }

    pub fn key(&mut self, key: Key, is_down: bool) {
        self.driver().into_iter().for_each(|driver| driver.key(key, is_down));
    }

    pub fn give_up(&mut self) {
        self.driver().into_iter().for_each(Driver::give_up);
    }

    fn clock_at(&self, now: Duration) -> u32 {
        self.clock.0.saturating_add(ticks_in(now.saturating_sub(self.clock.1)))
    }

    /// The server's clock was at least `clock` at `now`, and it had the own stream up to `have`.
    pub(super) fn hear_of(&mut self, clock: u32, have: u32, now: Duration) {
        if clock > self.clock_at(now).saturating_add(CLOCK_TOLERANCE) {
            self.clock = (clock, now);
        }
        self.confirmed = self.confirmed.max(have);
    }

    /// After a drop the tape starts with what is known already.
    pub(super) fn add_tape(&mut self, seat: usize, tape: &Tape) -> Result<(), String> {
        let Some(SeatSource::Distant(distant)) = self.sources.get_mut(seat) else { return Ok(()) };
        let stream = &mut distant.stream;
        if tape.from > stream.until || tape.until > ROUND_TICKS {
            return Err("its keys do not follow on from the last".to_owned());
        }
        let known = stream.until;
        stream.commands.extend(tape.commands()?.into_iter().filter(|&(tick, _)| tick >= known));
        stream.until = known.max(tape.until);
        if stream.commands.len() > most_commands(stream.until) {
            return Err("it sent too many keys".to_owned());
        }
        Ok(())
    }

    pub(super) fn update(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.updated).as_secs_f64();
        self.updated = self.updated.max(now);
        if self.is_over() {
            return;
        }
        let clock = self.clock_at(now);
        for (index, source) in self.sources.iter_mut().enumerate() {
            let board = match source {
                SeatSource::Own(driver) => {
                    driver.advance(clock, Glance::at(&self.picture, 1 - index));
                    &mut driver.board
                }
                SeatSource::Distant(distant) => {
                    distant.show_more(elapsed * f64::from(TICKS_PER_SECOND));
                    &mut distant.board
                }
            };
            self.events.append(&mut board.events);
        }
        let boards = self.sources.each_ref().map(|source| &source.board().game);
        let ahead = usize::from(boards[1].tick() > boards[0].tick());
        self.picture.piece_together(boards, self.own_seat().unwrap_or(ahead));

        // The server may yet end the own stream anywhere after what it has confirmed.
        let unconfirmed = self.own_seat().map(|_| self.confirmed);
        let ends = self.sources.iter().map(|source| source.stream().until).chain(unconfirmed);
        self.record(ends.min().unwrap_or(0), []);
    }

    fn record(&mut self, until: u32, cues: impl IntoIterator<Item = (u32, Input)>) {
        let from = self.recorder.game().tick();
        let streams = self.sources.iter().enumerate().flat_map(|(seat, source)| {
            source
                .stream()
                .between(from, until)
                .iter()
                .map(move |&(tick, command)| (tick, Input { seat, command }))
        });
        self.recorder.merge(streams.chain(cues).collect(), until);
    }

    /// Starts the file once a piece has been placed. Tells of a failure once.
    pub(super) fn keep_saved(&mut self, folder: &Path) -> Option<Problem> {
        let game = self.recorder.game();
        let has_begun =
            (0..2).filter_map(|seat| game.seat(seat)).any(|seat| seat.stats().pieces > 0);
        if has_begun && !std::mem::replace(&mut self.has_tried_saving, true) {
            return self.recorder.save_in(folder).err();
        }
        self.recorder.take_problem()
    }

    /// Ends the round as the server did, unless a board here differs from the server's.
    pub(super) fn end(&mut self, ending: &Ending) -> Result<(), String> {
        for (seat, SeatEnding { until, check, .. }) in ending.iter().enumerate() {
            let stream = self.sources[seat].stream();
            let mut board = LoneBoard::new(self.header().setup.clone(), seat);
            board.play(stream.between(0, *until), stream.until.min(*until));
            if board.checksum() != *check
                || board.tick() != *until
                || *until < self.recorder.game().tick()
            {
                return Err(format!(
                    "its board for {} differs from this game's",
                    self.header().player(seat)
                ));
            }
        }
        for (seat, SeatEnding { until, .. }) in ending.iter().enumerate() {
            match &mut self.sources[seat] {
                SeatSource::Own(driver) => driver.stream.cut_at(*until),
                SeatSource::Distant(distant) => distant.stream.cut_at(*until),
            }
        }
        // So that a note has the same tick in everybody's replay.
        self.record(ending[0].until.min(ending[1].until), []);
        for (seat, SeatEnding { cause, .. }) in ending.iter().enumerate() {
            if let Some(cause) = cause {
                let name = self.header().player(seat);
                self.recorder.note_forfeit(seat, &name, &printable(cause, 200));
            }
        }
        self.finish(ending.each_ref().map(|seat| (seat.until, seat.loss)));
        Ok(())
    }

    /// Each seat has the end of its stream, and its loss.
    fn finish(&mut self, ends: [(u32, Option<Loss>); 2]) {
        let finish = |seat: usize| {
            (ends[seat].0, Input { seat, command: Command::Cue(Cue::Finish(ends[seat].1)) })
        };
        self.record(ends[0].0.max(ends[1].0), [0, 1].map(finish));
        self.recorder.finish();
        let lost = |seat: usize| Some(Event { seat, kind: EventKind::Lost(ends[seat].1?) });
        self.events.extend((0..2).filter_map(lost));
    }

    /// For a player who has given up and does not wait for the result: it is their loss, unless
    /// the other had fallen already.
    pub(super) fn walk_out(&mut self, has_seat: bool) {
        let Some(driver) = self.driver() else { return self.break_off() };
        let (own, mut losses) = (driver.seat, [None; 2]);
        losses[own] = driver.loss().or((!has_seat).then_some(Loss::Forfeit));
        // A board that topped out keeps its own reason.
        losses[1 - own] = (losses[own].is_none() && driver.is_halted()).then_some(Loss::Forfeit);
        self.finish([0, 1].map(|seat| (self.sources[seat].stream().until, losses[seat])));
    }

    /// Keeps all that was played, without a result. The shorter stream's board stops at its end.
    pub(super) fn break_off(&mut self) {
        let ends = self.sources.each_ref().map(|source| source.stream().until);
        let shorter = usize::from(ends[1] < ends[0]);
        let stop =
            (ends[shorter], Input { seat: shorter, command: Command::Cue(Cue::Finish(None)) });
        self.record(ends[1 - shorter], (ends[0] != ends[1]).then_some(stop));
        self.recorder.finish();
    }
}
