//! Keeps a recording within what the reader accepts, without writing it out to see.

use super::keys::SIGNS;
use super::read::MAX_LINE_BYTES;
use super::{MAX_BYTES, MAX_INPUTS, Note, Replay};
use crate::sim::Command;

/// The longest wait, and a letter.
const INPUT_BYTES: usize = 4;
/// A `Play` line without its inputs.
const CHECKPOINT_BYTES: usize = 90;
const LINE_BYTES: usize = MAX_LINE_BYTES - CHECKPOINT_BYTES;
/// The rest is for the header and the summary.
const FILE_BYTES: usize = MAX_BYTES as usize - 2 * MAX_LINE_BYTES;
/// Notes get only so much, so that they never end a match.
const NOTE_BYTES: usize = FILE_BYTES / 8;

/// The most that the text so far can take.
#[derive(Default)]
pub(super) struct Headroom {
    inputs: usize,
    input_bytes: usize,
    /// Of the inputs since the last checkpoint.
    line_bytes: usize,
    note_bytes: usize,
}

/// What is in the way of a tick's inputs.
#[derive(PartialEq, Eq)]
pub(super) enum Full {
    Line,
    File,
}

fn bytes_of(value: &impl serde::Serialize) -> usize {
    ron::to_string(value).map_or(0, |text| text.len()) + "Note\n".len()
}

fn input_bytes(command: Command) -> usize {
    match command {
        Command::Press(_) | Command::Release(_) => INPUT_BYTES,
        Command::Cue(cue) if SIGNS.iter().any(|&(_, signed)| signed == cue) => INPUT_BYTES,
        Command::Cue(cue) => INPUT_BYTES + bytes_of(&cue),
        other => INPUT_BYTES + bytes_of(&other),
    }
}

impl Headroom {
    /// For a recording that is about to get a checkpoint.
    pub fn taken_by(replay: &Replay) -> Self {
        Self {
            inputs: replay.inputs.len(),
            input_bytes: replay.inputs.iter().map(|(_, input)| input_bytes(input.command)).sum(),
            line_bytes: 0,
            note_bytes: replay.notes.iter().map(bytes_of).sum(),
        }
    }

    /// Counts the inputs of a tick that follows so many `checkpoints`, if they fit.
    pub fn take(
        &mut self,
        inputs: impl Iterator<Item = Command>,
        checkpoints: usize,
    ) -> Result<(), Full> {
        let (count, bytes) = inputs
            .fold((0, 0), |(count, bytes), command| (count + 1, bytes + input_bytes(command)));
        let file = self.input_bytes + bytes + checkpoints * CHECKPOINT_BYTES + NOTE_BYTES;
        if file > FILE_BYTES || self.inputs + count > MAX_INPUTS {
            return Err(Full::File);
        }
        if self.line_bytes + bytes > LINE_BYTES {
            return Err(Full::Line);
        }
        self.inputs += count;
        self.input_bytes += bytes;
        self.line_bytes += bytes;
        Ok(())
    }

    pub fn end_line(&mut self) {
        self.line_bytes = 0;
    }

    /// Counts a note, if it fits.
    pub fn take_note(&mut self, note: &Note) -> bool {
        let total = self.note_bytes + bytes_of(note);
        (total <= NOTE_BYTES).then(|| self.note_bytes = total).is_some()
    }
}
