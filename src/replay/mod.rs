//! Recorded matches: a setup and its inputs. `docs/replays.md` describes the file.

mod index;
pub(crate) mod keys;
mod library;
mod playback;
mod read;
mod recorder;
mod room;
mod score;
mod sink;
mod stored;
mod write;

use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use index::{AttackArrival, Index, Moment};
#[cfg(feature = "gui")]
pub(crate) use library::is_same_game;
#[doc(hidden)]
pub use library::{Added, Entry, Export, Library};
pub use playback::{Desync, Playback};
pub use recorder::Recorder;
pub use score::SetScore;

use crate::files::Version;
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{self, Command, Cue, Input, Match, Outcome, Setup, Stats};
use crate::words::{self, t};

pub(crate) const MAX_BYTES: u64 = 32 << 20;
pub(crate) const MAX_TICKS: u32 = 12 * 3600 * TICKS_PER_SECOND;
pub(crate) const MAX_INPUTS: usize = 4_000_000;
pub(crate) const MAX_ROUNDS: usize = 1000;
/// The time between checksums, and the most that a killed game can lose.
pub const CHECKPOINT_TICKS: u32 = TICKS_PER_SECOND;

/// The sample matches, built in.
#[doc(hidden)]
pub const SAMPLES: [&str; 2] =
    [include_str!("../../replays/t-spin-duel.ron"), include_str!("../../replays/four-wide.ron")];

/// One round.
///
/// ```
/// use sparmino::replay::{Header, Recorder, Replay};
/// use sparmino::sim::{Input, Key, Setup};
///
/// let mut recorder = Recorder::new(Header::new(Setup::default(), ["Ann".into(), "Bo".into()]));
/// recorder.step(&Input::tap(0, Key::HardDrop));
/// recorder.finish();
/// let replay = Replay::from_text(&recorder.replay().to_text()).unwrap();
/// assert_eq!(replay.verify().unwrap().checksum(), recorder.game().checksum());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// Who played, and what the match starts from.
    pub header: Header,
    /// Each with the ticks gone by when it was given, in order.
    pub inputs: Vec<(u32, Input)>,
    /// In order of tick; the last marks the recording's end.
    pub checkpoints: Vec<Checkpoint>,
    /// In the order written.
    pub notes: Vec<Note>,
    /// `None` if the recording stopped before the match did.
    pub summary: Option<Summary>,
}

impl Replay {
    fn empty(header: Header) -> Self {
        Self {
            header,
            inputs: Vec::new(),
            checkpoints: Vec::new(),
            notes: Vec::new(),
            summary: None,
        }
    }

    /// The recording's length.
    pub fn ticks(&self) -> u32 {
        self.checkpoints.last().map_or(0, |checkpoint| checkpoint.tick)
    }

    /// `None` unless the match was played until a seat had won.
    pub fn winner(&self) -> Option<usize> {
        self.summary.as_ref()?.outcome?.winner
    }

    /// The recording as it stood at `tick`.
    fn cut_at(&self, tick: u32) -> Self {
        Self {
            header: self.header.clone(),
            inputs: self.inputs[..self.inputs_before(tick)].to_vec(),
            checkpoints: self
                .checkpoints
                .iter()
                .copied()
                .take_while(|check| check.tick <= tick)
                .collect(),
            notes: self.notes.iter().filter(|note| note.tick <= tick).cloned().collect(),
            summary: None,
        }
    }

    /// The inputs given from tick `start` up to, but not at, tick `end`.
    pub fn inputs_between(&self, start: u32, end: u32) -> &[(u32, Input)] {
        &self.inputs[self.inputs_before(start.min(end))..self.inputs_before(end)]
    }

    /// The tick at which a seat stopped playing: the recording's last, unless it ran on its own.
    pub(crate) fn end_of(&self, seat: usize) -> u32 {
        let own = self.inputs.iter().rev().filter(|(_, input)| input.seat == seat);
        let mut apart = own.take_while(|(_, input)| input.command != Command::Cue(Cue::Rejoin));
        let finish = apart.find(|(_, input)| matches!(input.command, Command::Cue(Cue::Finish(_))));
        finish.map_or(self.ticks(), |&(tick, _)| tick)
    }

    fn inputs_before(&self, tick: u32) -> usize {
        self.inputs.partition_point(|&(given, _)| given < tick)
    }
}

/// A replay's first record: who played, and what the match starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "stored::Header", into = "stored::Header")]
#[non_exhaustive]
pub struct Header {
    /// The version of the file's layout.
    pub format: Version<1>,
    /// The version of the simulation that plays it.
    pub simulation: Version<{ sim::VERSION }>,
    /// Seconds since 1970, UTC.
    pub started: i64,
    /// Names by seat, as stored; [`Header::player`] makes one fit to show.
    pub players: [String; 2],
    /// Empty unless one has been given.
    pub title: String,
    /// A favourite is never pruned from the library.
    pub favourite: bool,
    /// Nor is a run that was a personal best.
    pub best: bool,
    /// A practice match is left out of the player's history.
    pub practice: bool,
    /// The seats that people played, as opposed to bots. In an imported match, the user's.
    pub humans: [bool; 2],
    /// What the match starts from.
    pub setup: Setup,
    /// Where an imported round belongs.
    pub import: Option<Import>,
    /// Where a round of a set played here belongs.
    pub set: Option<SetRound>,
}

/// A round's place in a set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetRound {
    /// The same in every round of the set.
    pub id: String,
    /// Counted from 1.
    pub round: u16,
    /// The wins that take the set.
    pub first_to: u8,
    /// By seat, before this round.
    pub wins: [u8; 2],
}

/// An imported round's place in its match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Import {
    /// The same in every round of the match, whenever it is imported.
    pub match_id: String,
    /// Counted from 1.
    pub round: u16,
    /// How many the whole match has.
    pub rounds: u16,
    /// The rounds that each seat won in the whole match.
    pub score: [u16; 2],
}

impl Header {
    /// For a match that starts now.
    pub fn new(setup: Setup, players: [String; 2]) -> Self {
        Self {
            format: Version::default(),
            simulation: Version::default(),
            started: jiff::Timestamp::now().as_second(),
            players,
            title: String::new(),
            favourite: false,
            best: false,
            practice: false,
            humans: [false; 2],
            setup,
            import: None,
            set: None,
        }
    }

    /// The start in local time, in a `strftime` format.
    pub(crate) fn date(&self, format: &str) -> String {
        local_date(self.started, format)
    }

    /// The seat that a person played, or else the first that is taken.
    pub fn main_seat(&self) -> usize {
        usize::from(
            self.setup.seats[0].is_none()
                || (self.humans == [false, true] && self.setup.seats[1].is_some()),
        )
    }

    /// What the rounds of one set or imported match share, and this one's number among them.
    #[doc(hidden)]
    pub fn round(&self) -> Option<(&str, u16)> {
        let imported = self.import.as_ref().map(|import| (import.match_id.as_str(), import.round));
        imported.or(self.set.as_ref().map(|set| (set.id.as_str(), set.round)))
    }

    /// Who played, fit to show; for an imported match with its score.
    #[doc(hidden)]
    pub fn match_line(&self) -> String {
        let names = self.names();
        match &self.import {
            Some(Import { score: [left, right], .. }) if names.len() == 2 => {
                format!("{} ({left}–{right})", names.join(" vs "))
            }
            _ => names.join(" vs "),
        }
    }

    /// Those of the seats that are taken, fit to show.
    pub(crate) fn names(&self) -> Vec<String> {
        let taken = (0..2).filter(|&seat| self.setup.seats[seat].is_some());
        taken.map(|seat| self.player(seat)).collect()
    }

    /// A seat's name, fit to show.
    pub fn player(&self, seat: usize) -> String {
        crate::files::printable(&self.players[seat], 40)
    }
}

/// The match's checksum after `tick` ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// Counted from the start, countdown included.
    pub tick: u32,
    /// As [`Match::checksum`] gave it.
    pub checksum: u64,
}

/// Something that happened beside the match. Playback ignores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The ticks gone by when it was made, countdown included.
    pub tick: u32,
    /// The seat that it concerns, 0 or 1.
    pub seat: usize,
    /// What it reports.
    pub kind: NoteKind,
    /// For people to read; a recorder cuts it after 4,000 characters.
    pub text: String,
}

/// What a note reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum NoteKind {
    /// A bot's weights were changed.
    Weights,
    /// The player asked for a hint.
    Hint,
    /// Play was taken over from a replay here.
    TakeOver,
    /// A bot gave up, and the text says why.
    Forfeit,
}

/// A finished replay's last record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The match's length, countdown included.
    pub ticks: u32,
    /// `None` if the match was ended with nobody out.
    pub outcome: Option<Outcome>,
    /// By seat; `None` for an empty one.
    pub stats: [Option<Stats>; 2],
}

impl Note {
    /// Its text in the reader's language, and safe to show.
    pub fn shown(&self) -> String {
        words::reworded("note-", &words::cause(crate::files::printable(&self.text, 400)))
    }
}

impl Summary {
    /// The match as it stands, ended or not.
    pub fn of(game: &Match) -> Self {
        let stats = [0, 1].map(|seat| game.seat(seat).map(|seat| seat.stats().clone()));
        Self { ticks: game.tick(), outcome: game.outcome(), stats }
    }

    /// How it ended, in a few words.
    pub fn result(&self, header: &Header) -> String {
        match self.outcome {
            Some(Outcome { winner: Some(seat), .. }) => {
                t!("outcome-winner", name = header.player(seat.min(1)))
            }
            Some(Outcome { losses: [Some(_), Some(_)], .. }) => t!("outcome-draw").to_owned(),
            Some(Outcome { losses: [None, None], .. }) => t!("outcome-finished").to_owned(),
            Some(_) => t!("outcome-topped-out").to_owned(),
            None => t!("outcome-none").to_owned(),
        }
    }
}

/// The `Play` line of a file: the inputs up to a checkpoint.
#[derive(Serialize, Deserialize)]
struct Play {
    until: u32,
    keys: [String; 2],
    /// The commands that `*` stands for in `keys`, seat 0's first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other: Vec<Command>,
    /// The same for `+`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cues: Vec<Cue>,
    check: String,
}

/// A length of time as `m:ss`.
#[doc(hidden)]
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Seconds since 1970 in local time, in a `strftime` format.
pub(crate) fn local_date(seconds: i64, format: &str) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    moment.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
}
