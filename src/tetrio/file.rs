//! The JSON, in the layout of version 19 and in the one before, read into one shape.

use std::path::Path;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::files::{Problem, printable};
use crate::replay::MAX_TICKS;
use crate::rules::TICKS_PER_FRAME;
use crate::sim::{Key, Loss};

const MAX_ROUNDS: usize = 1000;
const FOREIGN: &str = "this is not a TETR.IO replay";

/// A whole file.
pub struct Set {
    /// Seconds since 1970, if it is dated.
    pub date: Option<i64>,
    pub players: Vec<String>,
    /// Each round's recordings, in the order of `players`.
    pub rounds: Vec<Vec<Recording>>,
}

/// One player's round.
pub struct Recording {
    pub name: String,
    pub options: Map<String, Value>,
    pub events: Vec<(u32, Event)>,
    pub frames: u32,
    pub stats: Stats,
    /// From the top down; only some files have it.
    pub last_board: Option<Vec<Vec<Option<String>>>>,
    pub loss: Option<Loss>,
}

#[derive(Clone, Copy)]
pub enum Event {
    /// `charged` means that DAS was full already.
    Key {
        key: Key,
        down: bool,
        subframe: f64,
        charged: bool,
    },
    Attack(Attack),
    /// The attack of this number may rise once the garbage delay has passed.
    Confirm(u32),
}

#[derive(Clone, Copy, Deserialize)]
pub struct Attack {
    #[serde(rename = "amt")]
    pub lines: u16,
    /// Its place among the sender's attacks, from 1. Version 15 has neither number.
    #[serde(rename = "iid", default)]
    pub number: u32,
    #[serde(rename = "ackiid", default)]
    pub heard: u32,
}

#[derive(Clone, Deserialize)]
pub struct Stats {
    #[serde(rename = "piecesplaced")]
    pub pieces: u32,
    pub lines: u32,
    pub garbage: GarbageStats,
}

#[derive(Clone, Deserialize)]
pub struct GarbageStats {
    pub attack: u32,
    pub sent: u32,
    pub cleared: u32,
}

#[derive(Deserialize)]
struct File<'a> {
    ts: Option<String>,
    #[serde(default)]
    users: Vec<User>,
    user: Option<User>,
    #[serde(borrow)]
    replay: Option<&'a RawValue>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct User {
    username: Option<String>,
}

#[derive(Deserialize)]
struct Rounds<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<Entrant<'a>>>>,
}

#[derive(Deserialize)]
struct Entrant<'a> {
    username: Option<String>,
    #[serde(borrow)]
    replay: Stream<'a>,
}

#[derive(Deserialize)]
struct OldRound<'a> {
    #[serde(borrow)]
    replays: Vec<Stream<'a>>,
}

#[derive(Deserialize)]
struct Stream<'a> {
    frames: u32,
    #[serde(borrow)]
    events: Vec<RawEvent<'a>>,
    options: Option<Map<String, Value>>,
    results: Option<State>,
}

#[derive(Deserialize)]
struct RawEvent<'a> {
    frame: u32,
    #[serde(rename = "type")]
    kind: String,
    #[serde(borrow)]
    data: &'a RawValue,
}

/// What `results` and the events `full` and `end` have in common.
#[derive(Deserialize)]
struct State {
    options: Option<Map<String, Value>>,
    stats: Option<Stats>,
    game: Option<Game>,
    gameoverreason: Option<String>,
    export: Option<Box<State>>,
}

#[derive(Deserialize)]
struct Game {
    board: Vec<Vec<Option<String>>>,
    handling: Option<Value>,
}

#[derive(Deserialize)]
struct KeyData {
    key: String,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

/// A message from the server, which older files wrap once more.
#[derive(Deserialize)]
struct Message<'a> {
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// Whether the file opens with a key that TETR.IO's replays have and its settings do not.
pub fn starts_like_a_replay(path: &Path) -> bool {
    let start = crate::platform::store::read(path, 0, 1024).unwrap_or_default();
    let start = crate::files::decode(&start);
    let marks = ["\"gamemode\"", "\"users\"", "\"endcontext\"", "\"replay\""];
    start.trim_start().starts_with('{') && marks.iter().any(|mark| start.contains(mark))
}

/// Reads parts of `text`, and knows where in it they stand.
#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
}

impl<'a> Reader<'a> {
    fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, Problem> {
        serde_json::from_str(part).map_err(|error| {
            let before = &self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()];
            let line = before.matches('\n').count() + error.line().max(1);
            let indent = before.len() - before.rfind('\n').map_or(0, |end| end + 1);
            let column = error.column() + if error.line() > 1 { 0 } else { indent };
            let said = error.to_string();
            let cause = said.rsplit_once(" at line ").map_or(&*said, |(cause, _)| cause);
            if error.is_eof() {
                Problem::at(line, format!("the file is cut short at column {column}"))
            } else {
                Problem::at(line, format!("the replay is damaged at column {column}: {cause}"))
            }
        })
    }

    fn streams(self, file: File<'a>) -> Result<Vec<Vec<Entrant<'a>>>, Problem> {
        let username =
            file.users.into_iter().chain(file.user).next().and_then(|user| user.username);
        let alone = |part| Ok(vec![vec![Entrant { username, replay: self.parse(part)? }]]);
        match (file.replay.map(RawValue::get), file.data.map(RawValue::get)) {
            (Some(part), _) => {
                self.parse::<Rounds<'_>>(part)?.rounds.map_or_else(|| alone(part), Ok)
            }
            (None, Some(part)) if part.starts_with('[') => {
                let nameless = |replay| Entrant { username: None, replay };
                let entrants =
                    |round: OldRound<'a>| round.replays.into_iter().map(nameless).collect();
                Ok(self.parse::<Vec<OldRound<'_>>>(part)?.into_iter().map(entrants).collect())
            }
            (None, Some(part)) if file.ts.is_some() => alone(part),
            (None, _) => Err(Problem::new(format!("{FOREIGN}: it has no `replay`"))),
        }
    }

    fn recording(self, Entrant { username, replay }: Entrant<'a>) -> Result<Recording, Problem> {
        let (mut events, mut states) = (Vec::new(), Vec::from_iter(replay.results));
        let mut frames = 0;
        for RawEvent { frame, kind, data } in replay.events {
            if frame < frames {
                return Err(Problem::new(format!(
                    "an event goes back from frame {frames} to {frame}"
                )));
            }
            frames = frame;
            match kind.as_str() {
                "keydown" | "keyup" => {
                    events.extend(
                        key_event(self.parse(data.get())?, kind == "keydown")?
                            .map(|event| (frame, event)),
                    );
                }
                "ige" => events.extend(self.message(data)?.map(|event| (frame, event))),
                "full" if replay.options.is_none() && states.is_empty() => {
                    let State { options, game, .. } = self.parse(data.get())?;
                    let handling = game.and_then(|game| game.handling);
                    let options = options.map(|mut options| {
                        options.extend(handling.map(|handling| ("handling".to_owned(), handling)));
                        options
                    });
                    states.push(State {
                        options,
                        stats: None,
                        game: None,
                        gameoverreason: None,
                        export: None,
                    });
                }
                "end" => {
                    let mut state: State = self.parse(data.get())?;
                    states.push(state.export.take().map_or(state, |export| *export));
                    break;
                }
                _ => {}
            }
        }
        let missing = |what| Problem::new(format!("the replay has no {what}"));
        let options =
            replay.options.or_else(|| states.iter_mut().find_map(|state| state.options.take()));
        let options = options.ok_or_else(|| missing("options"))?;
        let name = username.or_else(|| Some(options.get("username")?.as_str()?.to_owned()));
        let reason = states.iter().find_map(|state| state.gameoverreason.as_deref());
        Ok(Recording {
            name: printable(name.as_deref().unwrap_or("Player"), 40),
            loss: reason.and_then(loss_by),
            stats: states
                .iter_mut()
                .find_map(|state| state.stats.take())
                .ok_or_else(|| missing("results"))?,
            last_board: states.into_iter().find_map(|state| state.game).map(|game| game.board),
            frames: frames.max(replay.frames),
            options,
            events,
        })
    }

    fn message(self, data: &'a RawValue) -> Result<Option<Event>, Problem> {
        let mut message: Message<'_> = self.parse(data.get())?;
        if let (Some("ige"), Some(inner)) = (message.kind.as_deref(), message.data) {
            message = self.parse(inner.get())?;
        }
        let (Some(kind @ ("interaction" | "interaction_confirm")), Some(data)) =
            (message.kind.as_deref(), message.data)
        else {
            return Ok(None);
        };
        if self.parse::<Message<'_>>(data.get())?.kind.as_deref() != Some("garbage") {
            return Ok(None);
        }
        let attack: Attack = self.parse(data.get())?;
        Ok(Some(if kind == "interaction" {
            Event::Attack(attack)
        } else {
            Event::Confirm(attack.number)
        }))
    }
}

fn key_event(data: KeyData, down: bool) -> Result<Option<Event>, Problem> {
    let key = match data.key.as_str() {
        "moveLeft" => Key::Left,
        "moveRight" => Key::Right,
        "softDrop" => Key::SoftDrop,
        "hardDrop" => Key::HardDrop,
        "rotateCW" => Key::TurnRight,
        "rotateCCW" => Key::TurnLeft,
        "rotate180" => Key::TurnHalf,
        "hold" => Key::Hold,
        "undo" | "redo" => return Err(Problem::new("a game that uses `undo` cannot be played")),
        _ => return Ok(None),
    };
    let subframe = data.subframe.clamp(0.0, 1.0);
    Ok(Some(Event::Key { key, down, subframe, charged: data.hoisted }))
}

fn loss_by(reason: &str) -> Option<Loss> {
    match reason {
        "winner" | "clear" | "topout_clear" => None,
        "topout" => Some(Loss::BlockOut),
        "garbagesmash" => Some(Loss::PushedOut),
        _ => Some(Loss::Forfeit),
    }
}

pub fn read(text: &str) -> Result<Set, Problem> {
    if !text.trim_start().starts_with('{') {
        let cause = if text.trim().is_empty() { "the file is empty" } else { FOREIGN };
        return Err(Problem::new(cause));
    }
    let reader = Reader { text };
    let file: File<'_> = reader.parse(text)?;
    let date = file.ts.as_deref().and_then(|date| date.parse::<jiff::Timestamp>().ok());
    let streams = reader.streams(file)?;
    if !(1..=MAX_ROUNDS).contains(&streams.len()) {
        let count = streams.len();
        return Err(Problem::new(format!(
            "it has {count} rounds, and 1 to {MAX_ROUNDS} can be read"
        )));
    }
    let mut set =
        Set { date: date.map(|date| date.as_second()), players: Vec::new(), rounds: Vec::new() };
    for (entrants, number) in streams.into_iter().zip(1..) {
        let recordings = entrants.into_iter().map(|entrant| reader.recording(entrant)).collect();
        set.add(recordings).map_err(|problem| problem.in_round(number))?;
    }
    let longest = |round: &Vec<Recording>| round.iter().map(|one| u64::from(one.frames) + 1).max();
    if set.rounds.iter().filter_map(longest).sum::<u64>() >= (MAX_TICKS / TICKS_PER_FRAME).into() {
        return Err(Problem::new("the match is longer than the limit of 12 hours"));
    }
    Ok(set)
}

impl Set {
    /// Files list a round's winner first; here each player keeps a seat.
    fn add(&mut self, recordings: Result<Vec<Recording>, Problem>) -> Result<(), Problem> {
        let mut round = recordings?;
        if !(1..=2).contains(&round.len()) {
            let count = round.len();
            return Err(Problem::new(format!(
                "it has {count} players, and only one or two can be played"
            )));
        }
        if self.rounds.is_empty() {
            self.players = round.iter().map(|recording| recording.name.clone()).collect();
        } else if round[0].name != self.players[0] {
            round.reverse();
        }
        if !round.iter().map(|recording| &recording.name).eq(&self.players) {
            return Err(Problem::new("its players are not those of the first round"));
        }
        self.rounds.push(round);
        Ok(())
    }

    pub fn score(&self) -> [u16; 2] {
        let won = |round: &[Recording], seat: usize| {
            round.len() == 2 && round[seat].loss.is_none() && round[1 - seat].loss.is_some()
        };
        [0, 1].map(|seat| self.rounds.iter().filter(|round| won(round, seat)).count() as u16)
    }
}

impl Problem {
    pub(super) fn in_round(self, number: usize) -> Self {
        Self { cause: format!("round {number}: {}", self.cause), ..self }
    }
}
