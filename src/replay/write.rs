//! A replay as text, one RON value a line.

use serde::Serialize;

use super::{Header, Play, Replay, keys};

pub(super) fn line(name: &str, value: &impl Serialize) -> String {
    format!("{name}{}\n", ron::to_string(value).expect("records are plain data"))
}

impl Header {
    pub(super) fn to_line(&self) -> String {
        line("Header", self)
    }
}

impl Replay {
    /// The whole file, a record on each line, as [`Replay::from_text`] reads it.
    pub fn to_text(&self) -> String {
        let mut text = self.header.to_line();
        text.extend((0..self.checkpoints.len()).map(|checkpoint| self.play_line(checkpoint)));
        text.extend(self.notes.iter().map(|note| line("Note", note)));
        text + &self.summary_line()
    }

    /// The inputs that lead up to a checkpoint.
    pub(super) fn play_line(&self, checkpoint: usize) -> String {
        let start = checkpoint.checked_sub(1).map_or(0, |previous| self.checkpoints[previous].tick);
        let end = self.checkpoints[checkpoint];
        let (mut other, mut cues) = (Vec::new(), Vec::new());
        let keys = [0, 1].map(|seat| {
            let own =
                self.inputs_between(start, end.tick).iter().filter(|(_, input)| input.seat == seat);
            keys::encode(
                start,
                own.map(|&(tick, input)| (tick, input.command)),
                &mut other,
                &mut cues,
            )
        });
        let check = format!("{:016x}", end.checksum);
        line("Play", &Play { until: end.tick, keys, other, cues, check })
    }

    pub(super) fn last_note_line(&self) -> String {
        self.notes.last().map(|note| line("Note", note)).unwrap_or_default()
    }

    pub(super) fn summary_line(&self) -> String {
        self.summary.as_ref().map(|summary| line("Summary", summary)).unwrap_or_default()
    }
}
