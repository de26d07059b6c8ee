//! Reading a replay, which may be cut short, damaged or hostile.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::{
    Checkpoint, Header, MAX_BYTES, MAX_INPUTS, MAX_TICKS, Note, Play, Replay, Summary, keys,
};
use crate::files::{Problem, parse_ron, read_text};
use crate::sim::Input;
use crate::words::t;

pub(super) const MAX_LINE_BYTES: usize = 1 << 20;

fn record<T: DeserializeOwned>(line: &str) -> Result<T, Problem> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Problem::new(format!(
            "the line is longer than the limit of {} MB",
            MAX_LINE_BYTES >> 20
        )));
    }
    parse_ron(line, &mut Vec::new()).map_err(|problem| Problem { line: None, ..problem })
}

/// The lines that hold a record.
pub(super) fn records(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| is_record(line))
}

fn is_record(line: &str) -> bool {
    !line.is_empty() && !line.starts_with("//")
}

impl Header {
    pub(super) fn from_line(line: &str) -> Result<Self, Problem> {
        if line.starts_with("Rounds(") {
            return Err(Problem::new(t!("problem-whole-set")));
        }
        if !line.starts_with("Header") {
            return Err(Problem::new(t!("problem-no-replay")));
        }
        let header: Self = record(line)?;
        header.setup.validate().map_err(Problem::new)?;
        Ok(header)
    }
}

impl Summary {
    pub(super) fn from_line(line: &str) -> Result<Self, Problem> {
        record(line)
    }
}

impl Replay {
    /// Whether `text` claims to be a replay.
    pub(crate) fn looks_like(text: &str) -> bool {
        records(text).next().is_some_and(|line| line.starts_with("Header"))
    }

    /// Reads a file of at most 32 MB as [`Replay::from_text`] does, without playing it.
    pub fn load(path: &Path) -> Result<Self, Problem> {
        Self::from_text(&read_text(path, MAX_BYTES)?).map_err(|problem| problem.in_file(path))
    }

    /// A last line that was cut short is left out; any other damage is an error.
    pub fn from_text(text: &str) -> Result<Self, Problem> {
        crate::platform::toil::note("the parse of a replay");
        let numbered = text.lines().map(str::trim).zip(1..);
        let mut lines = numbered.filter(|(line, _)| is_record(line)).peekable();
        let (first, number) = lines.next().ok_or_else(|| Problem::new(t!("problem-empty")))?;
        let header = Header::from_line(first).map_err(|problem| problem.on_line(number))?;
        let mut replay = Self::empty(header);
        while let Some((line, number)) = lines.next() {
            match replay.add_line(line) {
                Ok(()) => {}
                Err(_)
                    if lines.peek().is_none() && replay.summary.is_none() && is_cut_short(line) => {
                }
                Err(problem) => return Err(problem.on_line(number)),
            }
        }
        Ok(replay)
    }

    /// [`Replay::end_of`] each seat, from only the last lines of a replay's `text`.
    pub(super) fn ends_in(text: &str, header: &Header) -> Option<[u32; 2]> {
        let plays: Vec<&str> = records(text).filter(|line| line.starts_with("Play")).collect();
        // The line before says when this one starts.
        let first = plays.iter().position(|line| line.contains("Finish("))?.saturating_sub(1);
        let mut end = Self::empty(header.clone());
        plays[first..].iter().try_for_each(|line| end.add_line(line)).ok()?;
        Some([0, 1].map(|seat| end.end_of(seat)))
    }

    fn add_line(&mut self, line: &str) -> Result<(), Problem> {
        match line.split('(').next().unwrap_or_default().trim_end() {
            _ if self.summary.is_some() => Err(Problem::new("nothing may follow the summary")),
            "Play" => self.add_play(record(line)?).map_err(Problem::new),
            "Note" => {
                let note: Note = record(line)?;
                self.notes.push(Note { seat: note.seat.min(1), ..note });
                Ok(())
            }
            "Summary" => {
                let summary = Summary::from_line(line)?;
                if summary.ticks != self.ticks() {
                    let (claimed, found) = (summary.ticks, self.ticks());
                    return Err(Problem::new(format!(
                        "the match lasted {claimed} ticks, but its inputs end at {found}"
                    )));
                }
                self.summary = Some(summary);
                Ok(())
            }
            _ => Err(Problem::new("expected `Play(`, `Note(` or `Summary(`")),
        }
    }

    fn add_play(&mut self, play: Play) -> Result<(), String> {
        let ticks = self.ticks()..play.until;
        if ticks.is_empty() {
            return Err(format!("tick {} does not come after tick {}", ticks.end, ticks.start));
        }
        if ticks.end > MAX_TICKS {
            return Err(t!("problem-long-match").to_owned());
        }
        let checksum = u64::from_str_radix(&play.check, 16)
            .map_err(|_| "`check` is not 16 hexadecimal digits")?;
        let (mut other, mut cues) = (play.other.into_iter(), play.cues.into_iter());
        let mut inputs = Vec::new();
        for (seat, text) in play.keys.iter().enumerate() {
            let take = |tick, command| inputs.push((tick, Input { seat, command }));
            keys::decode(text, ticks.clone(), &mut other, &mut cues, take)?;
        }
        if other.next().is_some() {
            return Err("an entry in `other` has no `*`".to_owned());
        }
        if cues.next().is_some() {
            return Err("an entry in `cues` has no `+`".to_owned());
        }
        if self.inputs.len() + inputs.len() > MAX_INPUTS {
            return Err(format!("the match has more than the limit of {MAX_INPUTS} inputs"));
        }
        inputs.sort_by_key(|&(tick, _)| tick);
        self.inputs.append(&mut inputs);
        self.checkpoints.push(Checkpoint { tick: ticks.end, checksum });
        Ok(())
    }
}

/// Whether the line stops before its brackets close, as a write that was interrupted does.
fn is_cut_short(line: &str) -> bool {
    let count = |bracket| line.matches(bracket).count();
    line.len() <= MAX_LINE_BYTES && (!line.ends_with(')') || count('(') > count(')'))
}
