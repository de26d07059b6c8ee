//! A match as one file. A set is a `Rounds` line, and then each round's replay as it is.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::files::{Problem, Version, file_stem_from, parse_ron, read_text};
use crate::replay::read::records;
use crate::replay::{MAX_BYTES, MAX_ROUNDS, Replay};
use crate::words::t;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rounds")]
struct RoundsLine {
    format: Version<1>,
    /// Tells a file that was cut short between two rounds.
    count: usize,
}

/// A file to hand to the user.
pub struct Export {
    /// Its name, without `.ron`.
    pub stem: String,
    /// All that it holds.
    pub text: String,
}

impl Export {
    /// Of one match's rounds, in order.
    pub fn of(rounds: &[Entry]) -> Result<Self, Problem> {
        let Entry { header, .. } =
            rounds.first().ok_or_else(|| Problem::new("it has no rounds"))?;
        let stem = file_stem_from(&format!(
            "{} {}",
            header.date("%Y-%m-%d %H-%M-%S"),
            header.names().join(" vs ")
        ));
        let mut text = String::new();
        if rounds.len() > 1 {
            let first = RoundsLine { format: Version::default(), count: rounds.len() };
            text = crate::replay::write::line("Rounds", &first);
        }
        for entry in rounds {
            text += read_text(&entry.path, MAX_BYTES)?.trim_end();
            text.push('\n');
        }
        Problem::check_size("problem-large-set", text.len() as u64, MAX_BYTES)?;
        Ok(Self { stem, text })
    }
}

impl Replay {
    /// Whether the text claims to be an exported set.
    pub(crate) fn is_set(text: &str) -> bool {
        records(text).next().is_some_and(|line| line.starts_with("Rounds("))
    }

    /// Reads a replay, or the rounds of an exported set. A damaged round is a problem in its place.
    #[doc(hidden)]
    pub fn rounds_from_text(text: &str) -> Result<Vec<Result<Self, Problem>>, Problem> {
        if !Self::is_set(text) {
            return Ok(vec![Ok(Self::from_text(text)?)]);
        }
        let mut parts = vec![(0, String::new())];
        for (lines_before, line) in text.split_inclusive('\n').enumerate() {
            if line.trim_start().starts_with("Header(") {
                parts.push((lines_before, String::new()));
            }
            parts.last_mut().into_iter().for_each(|(_, part)| part.push_str(line));
            if parts.len() > MAX_ROUNDS + 1 {
                return Err(Problem::new(format!("it has more than {MAX_ROUNDS} rounds")));
            }
        }
        let RoundsLine { count, .. } = parse_ron(&parts.remove(0).1, &mut Vec::new())?;
        let (found, mut set) = (parts.len(), None);
        let read = |(lines_before, part): (usize, String)| {
            let placed = |problem: Problem| Problem {
                line: Some(lines_before + problem.line.unwrap_or(1)),
                ..problem
            };
            let round = Self::from_text(&part).map_err(placed)?;
            let id = round.header.round().unzip().0.map(str::to_owned);
            if *set.get_or_insert(id.clone()) != id {
                return Err(placed(Problem::new("this round is of another set than the first")));
            }
            Ok(round)
        };
        let mut rounds: Vec<_> = parts.into_iter().map(read).collect();
        if found < count.max(1) {
            let cause = t!("problem-set-cut-short", found = found, count = count);
            rounds.push(Err(Problem::new(cause)));
        }
        Ok(rounds)
    }
}
