//! A match that records itself, in memory and, if asked, on disk as it goes.

use std::path::{Path, PathBuf};

use super::room::{Full, Headroom};
use super::sink::Sink;
use super::{CHECKPOINT_TICKS, Checkpoint, Header, MAX_TICKS, Note, NoteKind, Replay, Summary};
use crate::files::Problem;
use crate::sim::{Command, Cue, Event, Input, Match, Snapshot};
use crate::words::msg;

/// A match that records itself, in memory and, if asked, on disk as it goes.
pub struct Recorder {
    game: Match,
    replay: Replay,
    events: Vec<Event>,
    room: Headroom,
    sink: Option<Sink>,
    path: Option<PathBuf>,
    problem: Option<Problem>,
}

impl Recorder {
    /// Starts the header's match, in memory until [`Recorder::save_in`].
    pub fn new(header: Header) -> Self {
        Self {
            game: Match::new(header.setup.clone()),
            replay: Replay::empty(header),
            events: Vec::new(),
            room: Headroom::default(),
            sink: None,
            path: None,
            problem: None,
        }
    }

    /// The match at the present tick.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The recording so far, whose length is that of its last checkpoint.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Whether the recording has its summary, after which steps do nothing.
    pub fn is_finished(&self) -> bool {
        self.replay.summary.is_some()
    }

    /// Starts a new file in `folder` with the match so far, and keeps it up to date.
    pub fn save_in(&mut self, folder: &Path) -> Result<&Path, Problem> {
        let sink = Sink::create(folder, &self.replay)?;
        let path = self.path.insert(sink.path.clone());
        self.sink = (self.replay.summary.is_none()).then_some(sink);
        Ok(path)
    }

    /// The file that holds the whole match so far, if one does.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Why the file stopped being written, once. The match goes on in memory.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.problem.take()
    }

    /// As [`Match::step`].
    pub fn step(&mut self, inputs: &[Input]) -> &[Event] {
        self.events.clear();
        if self.make_room(inputs.iter().map(|input| input.command)) {
            self.replay.inputs.extend(inputs.iter().map(|&input| (self.game.tick(), input)));
            self.events.extend(self.game.step(inputs));
            self.after_tick();
        }
        &self.events
    }

    /// As [`Match::idle`].
    pub fn idle(&mut self, most: u32) -> &[Event] {
        self.events.clear();
        if self.make_room(std::iter::empty()) {
            let to_checkpoint = CHECKPOINT_TICKS - self.game.tick() % CHECKPOINT_TICKS;
            self.events.extend(self.game.idle(most.min(to_checkpoint)));
            self.after_tick();
        }
        &self.events
    }

    /// Plays the streams of seats that ran on their own, up to tick `until`. Each input has its
    /// tick, and each seat's are in order.
    pub(crate) fn merge(&mut self, mut inputs: Vec<(u32, Input)>, until: u32) {
        inputs.sort_by_key(|&(tick, _)| tick);
        for of_a_tick in inputs.chunk_by(|a, b| a.0 == b.0) {
            self.idle_until(of_a_tick[0].0);
            self.step(&Vec::from_iter(of_a_tick.iter().map(|&(_, input)| input)));
        }
        self.idle_until(until);
    }

    fn idle_until(&mut self, tick: u32) {
        while self.game.tick() < tick && !self.is_finished() {
            self.idle(tick - self.game.tick());
        }
    }

    /// Whether the match goes on. It ends where its file would pass the reader's limits.
    fn make_room(&mut self, inputs: impl Iterator<Item = Command> + Clone) -> bool {
        let mut taken = self.room.take(inputs.clone(), self.replay.checkpoints.len());
        if taken == Err(Full::Line) {
            self.checkpoint();
            taken = self.room.take(inputs, self.replay.checkpoints.len());
        }
        if taken.is_err() {
            self.finish();
        }
        !self.is_finished()
    }

    fn after_tick(&mut self) {
        if self.game.tick() >= MAX_TICKS || self.game.outcome().is_some() {
            self.finish();
        } else if self.game.tick().is_multiple_of(CHECKPOINT_TICKS) {
            self.checkpoint();
        }
    }

    /// Brings the recording up to the present tick.
    pub fn checkpoint(&mut self) {
        if self.game.tick() > self.replay.ticks() {
            self.room.end_line();
            self.replay
                .checkpoints
                .push(Checkpoint { tick: self.game.tick(), checksum: self.game.checksum() });
            self.write(|sink, replay| sink.append(&replay.play_line(replay.checkpoints.len() - 1)));
        }
    }

    /// Adds a note at the present tick, unless the recording is finished or has no room for it.
    pub fn note(&mut self, seat: usize, kind: NoteKind, text: &str) {
        let text = crate::files::printable(text, 4000);
        let note = Note { tick: self.game.tick(), seat, kind, text };
        if !self.is_finished() && self.room.take_note(&note) {
            self.replay.notes.push(note);
            self.write(|sink, replay| sink.append(&replay.last_note_line()));
        }
    }

    /// Notes that the player in `seat` has been shown a hint.
    pub fn note_hint(&mut self, seat: usize) {
        self.note(seat, NoteKind::Hint, &msg!("note-hint").english());
    }

    /// Notes why the bot called `name` gives up.
    pub(crate) fn note_forfeit(&mut self, seat: usize, name: &str, cause: &str) {
        self.note(
            seat,
            NoteKind::Forfeit,
            &msg!("problem-forfeits", name = name, cause = cause).english(),
        );
    }

    /// Ends the recording, whether or not anybody has lost.
    pub fn finish(&mut self) {
        if !self.is_finished() {
            self.checkpoint();
            self.replay.summary = Some(Summary::of(&self.game));
            self.write(|sink, replay| sink.append(&replay.summary_line()));
            self.sink = None;
        }
    }

    /// Continues from a snapshot of `source`, a recording of the same setup, in place of whatever
    /// was recorded here: a take-over, an undo or a redo.
    pub fn resume_from(&mut self, source: &Replay, snapshot: &Snapshot) {
        self.game.restore(snapshot);
        self.replay =
            Replay { header: self.replay.header.clone(), ..source.cut_at(snapshot.tick()) };
        self.room = Headroom::taken_by(&self.replay);
        self.write(|sink, replay| sink.replace(&replay.to_text()));
        self.checkpoint();
    }

    /// As `step`, after making ordinary seats of any that ran on their own.
    #[doc(hidden)]
    pub fn rejoin(&mut self, inputs: &[Input]) -> &[Event] {
        let is_apart = |&seat: &usize| self.game.seat(seat).is_some_and(|seat| seat.is_apart());
        let cues =
            (0..2).filter(is_apart).map(|seat| Input { seat, command: Command::Cue(Cue::Rejoin) });
        self.step(&Vec::from_iter(cues.chain(inputs.iter().copied())))
    }

    fn write(&mut self, change: impl FnOnce(&mut Sink, &Replay) -> Result<(), Problem>) {
        match self.sink.as_mut().map(|sink| change(sink, &self.replay)) {
            Some(Ok(())) => {}
            Some(Err(problem)) => {
                (self.sink, self.path, self.problem) = (None, None, Some(problem))
            }
            None => self.path = None,
        }
    }
}

impl Drop for Recorder {
    /// A match that is left keeps its last ticks, and opens as unfinished.
    fn drop(&mut self) {
        self.checkpoint();
    }
}
