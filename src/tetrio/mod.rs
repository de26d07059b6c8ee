//! TETR.IO's `.ttrm` and `.ttr` files, turned into ordinary replays.
//!
//! The files hold keys and arriving attacks, not placements. `timing` works out what TETR.IO's
//! clock did to each piece, and tells a guided seat of the one simulation, which does the rest.

mod chance;
mod check;
mod file;
mod guided;
mod marks;
mod options;
mod round;
mod timing;

use std::path::Path;

pub use marks::{claim, disown};

use crate::files::{Problem, read_start, read_text};
use crate::replay::Replay;

pub const MAX_BYTES: u64 = 64 << 20;

/// A file's rounds, in order, whether TETR.IO saved it or Sparmino.
/// One that could not be reproduced is a problem in its place.
pub struct Imported<Kept = Replay> {
    /// One name, or two in the order of the seats.
    pub players: Vec<String>,
    pub score: [u16; 2],
    pub rounds: Vec<Result<Kept, Problem>>,
}

/// Whether the file has rounds to be imported, rather than being one replay. TETR.IO's are known by
/// their name, or by a key that its replays have and its settings do not: ours are never JSON.
pub fn has_rounds(path: &Path) -> bool {
    let (extension, start) = (path.extension().unwrap_or_default(), read_start(path));
    let marks = ["\"gamemode\"", "\"users\"", "\"endcontext\"", "\"replay\""];
    ["ttrm", "ttr"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        || start.trim_start().starts_with('{') && marks.iter().any(|mark| start.contains(mark))
        || Replay::is_set(&start)
}

impl Imported {
    /// `names` are the user's in TETR.IO. Without any, an exported round keeps its mark.
    pub fn load(path: &Path, names: &[String]) -> Result<Self, Problem> {
        let in_file = |problem: Problem| problem.in_file(path);
        let text = read_text(path, MAX_BYTES)?;
        let is_ours = Replay::looks_like(&text) || Replay::is_set(&text);
        let read = if is_ours { Self::from_export(&text) } else { Self::from_text(&text) };
        let mut imported = read.map_err(in_file)?;
        imported.rounds = imported.rounds.into_iter().map(|round| round.map_err(in_file)).collect();
        let headers = imported.rounds.iter_mut().flatten().map(|round| &mut round.header);
        for header in headers.filter(|header| header.import.is_some() && !names.is_empty()) {
            let is_own = |seat| names.iter().any(|name| header.seat_named(name) == Some(seat));
            if !header.user_seat().is_some_and(is_own) {
                header.mark_user(names);
            }
        }
        Ok(imported)
    }

    /// Reads one of TETR.IO's files.
    pub fn from_text(text: &str) -> Result<Self, Problem> {
        Ok(round::replays(&file::read(text)?))
    }

    fn from_export(text: &str) -> Result<Self, Problem> {
        Problem::check_size("problem-large-file", text.len() as u64, crate::replay::MAX_BYTES)?;
        let rounds = Replay::rounds_from_text(text)?;
        let (mut players, mut score) = (Vec::new(), [0; 2]);
        for round @ Replay { header, .. } in rounds.iter().flatten() {
            players = header.names();
            round.winner().into_iter().for_each(|seat| score[seat.min(1)] += 1);
            score = header.import.as_ref().map_or(score, |import| import.score);
        }
        Ok(Self { players, score, rounds })
    }
}
