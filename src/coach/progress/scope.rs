//! The user's rounds, and which of them a question is about.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::replay::Entry;
use crate::rules::Ruleset;

const DAY_SECONDS: i64 = 24 * 3600;

/// What the two ends of a replay say of a round of the user's.
#[derive(Clone, Debug, Default)]
pub struct PlayedRound {
    pub path: PathBuf,
    /// Names this seat of this round, whatever becomes of its file. Keys sort in the order played.
    pub key: String,
    pub started: i64,
    /// Its place in a set.
    pub number: Option<u16>,
    pub seat: usize,
    /// As files name them. `None` if the other seat was empty.
    pub opponent: Option<String>,
    pub rules: Ruleset,
    /// `None` if nobody won.
    pub won: Option<bool>,
    pub pieces: u32,
    pub attack: u32,
    pub ticks: u32,
}

impl PlayedRound {
    /// A round of fewer pieces says nothing about speed.
    pub const LEAST_PIECES: u32 = 10;

    /// `None` for practice, an unfinished recording, and a round of bots or of other people.
    pub fn of(entry: &Entry) -> Option<Self> {
        let (header, seat) = (&entry.header, entry.header.main_seat());
        let stats = entry.stats().filter(|_| header.humans[seat] && !header.practice)?;
        let (started, seed, ticks) = (header.started, header.setup.seed, entry.own_ticks());
        let number = header.round().map(|(_, number)| number);
        let opponent = header.setup.seats[1 - seat].as_ref().map(|_| header.player(1 - seat));
        Some(Self {
            path: entry.path.clone(),
            key: format!("{started:012}-{:04}-{seed:016x}-{ticks}-{seat}", number.unwrap_or(0)),
            started,
            number,
            seat,
            won: opponent.as_ref().and(entry.winner()).map(|winner| winner == seat),
            opponent,
            rules: header.setup.rules.clone(),
            pieces: stats.pieces,
            attack: stats.attack,
            ticks,
        })
    }

    /// The last of `rounds` for each value of `name`, with how many have it, the commonest first.
    pub fn tally<'a>(
        rounds: impl IntoIterator<Item = &'a Self>,
        name: fn(&Self) -> Option<&String>,
    ) -> Vec<(&'a Self, usize)> {
        let mut counts = BTreeMap::new();
        for (name, round) in rounds.into_iter().filter_map(|round| Some((name(round)?, round))) {
            let count = counts.get(name).map_or(0, |&(_, count)| count);
            counts.insert(name, (round, count + 1));
        }
        let mut counts = Vec::from_iter(counts.into_values());
        counts.sort_by_key(|&(round, count)| Reverse((count, round.started)));
        counts
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// So many rounds.
    Latest(usize),
    /// Up to now.
    Days(u16),
    /// The first second and the last at which a round may have started.
    Between(i64, i64),
    All,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    pub span: Span,
    /// A ruleset's name.
    pub rules: Option<String>,
    pub opponent: Option<String>,
}

impl Default for Scope {
    /// Enough for a trend, and recent enough to be today's player.
    fn default() -> Self {
        Self { span: Span::Latest(50), rules: None, opponent: None }
    }
}

impl Scope {
    /// The places of those within it. `rounds` are in the order played, and `now` is in seconds.
    pub fn select(&self, rounds: &[PlayedRound], now: i64) -> Vec<usize> {
        let times = match self.span {
            Span::Days(days) => now - i64::from(days) * DAY_SECONDS..=i64::MAX,
            Span::Between(first, last) => first..=last,
            Span::Latest(_) | Span::All => i64::MIN..=i64::MAX,
        };
        let is_within = |round: &PlayedRound| {
            times.contains(&round.started)
                && self.rules.as_ref().is_none_or(|name| *name == round.rules.name)
                && (self.opponent.is_none() || self.opponent == round.opponent)
        };
        let mut places = Vec::from_iter((0..rounds.len()).filter(|&at| is_within(&rounds[at])));
        if let Span::Latest(count) = self.span {
            places.drain(..places.len().saturating_sub(count));
        }
        places
    }
}
