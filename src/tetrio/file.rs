//! The JSON, in the layout of version 19 and in the one before, read into one shape.

use std::fmt;

use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::options::GameOptions;
use crate::files::{Problem, printable};
use crate::replay::{MAX_ROUNDS, MAX_TICKS};
use crate::rules::{TICKS_PER_FRAME, WIDTH};
use crate::sim::{Key, Loss};
use crate::words::t;

/// A league game's options take 4 KB. Parsed, they can take a hundred times their text.
const MAX_OPTION_BYTES: usize = 64 << 10;

/// A whole file.
pub struct Contents {
    /// Seconds since 1970, if it is dated.
    pub date: Option<i64>,
    pub players: Vec<String>,
    /// Each round's recordings, in the order of `players`.
    pub rounds: Vec<Vec<Recording>>,
}

/// One player's round.
pub struct Recording {
    pub name: String,
    pub options: GameOptions,
    /// Whether a move was taken back, which the key does only where the options allow it.
    pub undoes: bool,
    pub events: Vec<(u32, Happening)>,
    pub frames: u32,
    pub stats: FinalTotals,
    /// From the top down; only some files have it.
    pub last_board: Option<RawBoard>,
    pub loss: Option<Loss>,
}

type RawBoard = First<First<Option<String>, WIDTH>, 40>;
type Pair<T> = First<T, 2>;

/// The start of a list. The rest is only counted, so a long list of nothing takes no memory.
pub struct First<T, const MOST: usize> {
    pub kept: Vec<T>,
    count: usize,
}

impl<T, const MOST: usize> First<T, MOST> {
    fn one(item: T) -> Self {
        Self { kept: vec![item], count: 1 }
    }

    fn map<U>(self, change: impl FnMut(T) -> U) -> First<U, MOST> {
        First { kept: self.kept.into_iter().map(change).collect(), count: self.count }
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for First<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_seq(Self { kept: Vec::new(), count: 0 })
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for First<T, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        loop {
            let found = if self.count < MOST {
                items.next_element()?.map(|item| self.kept.push(item))
            } else {
                items.next_element::<IgnoredAny>()?.map(drop)
            };
            let Some(()) = found else { return Ok(self) };
            self.count += 1;
        }
    }
}

#[derive(Clone, Copy)]
pub enum Happening {
    /// `charged` means that DAS was full already.
    Key {
        key: Key,
        down: bool,
        subframe: f64,
        charged: bool,
    },
    Attack(ArrivingAttack),
    /// The attack of this number may rise once the garbage delay has passed.
    Confirm(u32),
}

#[derive(Clone, Copy, Deserialize)]
pub struct ArrivingAttack {
    #[serde(rename = "amt")]
    pub lines: u16,
    /// Its place among the sender's attacks, from 1. Version 15 has neither number.
    #[serde(rename = "iid", default)]
    pub number: u32,
    #[serde(rename = "ackiid", default)]
    pub heard: u32,
}

#[derive(Clone, Deserialize)]
pub struct FinalTotals {
    #[serde(rename = "piecesplaced")]
    pub pieces: u32,
    pub lines: u32,
    pub garbage: GarbageTotals,
}

#[derive(Clone, Deserialize)]
pub struct GarbageTotals {
    pub attack: u32,
    pub sent: u32,
    pub cleared: u32,
}

#[derive(Deserialize)]
struct RawFile<'a> {
    ts: Option<String>,
    users: Option<First<User, 1>>,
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
struct RawRounds<'a> {
    #[serde(borrow)]
    rounds: Option<AllRounds<'a>>,
}

type AllRounds<'a> = First<Pair<RawEntrant<'a>>, MAX_ROUNDS>;

#[derive(Deserialize)]
struct RawEntrant<'a> {
    username: Option<String>,
    #[serde(borrow)]
    replay: RawStream<'a>,
}

#[derive(Deserialize)]
struct OldRound<'a> {
    #[serde(borrow)]
    replays: Pair<RawStream<'a>>,
}

#[derive(Deserialize)]
struct RawStream<'a> {
    frames: u32,
    #[serde(borrow)]
    events: Vec<RawHappening<'a>>,
    options: Option<&'a RawValue>,
    results: Option<RawState<'a>>,
}

#[derive(Deserialize)]
struct RawHappening<'a> {
    frame: u32,
    #[serde(rename = "type")]
    kind: String,
    #[serde(borrow)]
    data: &'a RawValue,
}

/// What `results` and the events `full` and `end` have in common.
#[derive(Deserialize)]
struct RawState<'a> {
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    stats: Option<FinalTotals>,
    game: Option<Game<'a>>,
    gameoverreason: Option<String>,
    export: Option<Box<RawState<'a>>>,
}

#[derive(Deserialize)]
struct Game<'a> {
    board: RawBoard,
    #[serde(borrow)]
    handling: Option<&'a RawValue>,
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

/// Reads parts of `text`, and knows where in it they stand.
#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    date: Option<i64>,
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
                Problem::at(line, t!("problem-cut-short", column = column))
            } else {
                Problem::at(line, t!("problem-damaged-replay", column = column, cause = cause))
            }
        })
    }

    fn options(self, part: &'a RawValue) -> Result<Map<String, Value>, Problem> {
        if part.get().len() > MAX_OPTION_BYTES {
            let limit = MAX_OPTION_BYTES >> 10;
            return Err(Problem::new(format!(
                "its options are longer than the limit of {limit} KB"
            )));
        }
        self.parse(part.get())
    }

    fn streams(self, file: RawFile<'a>) -> Result<AllRounds<'a>, Problem> {
        let mut users = file.users.into_iter().flat_map(|users| users.kept).chain(file.user);
        let username = users.next().and_then(|user| user.username);
        let alone =
            |part| Ok(First::one(First::one(RawEntrant { username, replay: self.parse(part)? })));
        match (file.replay.map(RawValue::get), file.data.map(RawValue::get)) {
            (Some(part), _) => {
                self.parse::<RawRounds<'_>>(part)?.rounds.map_or_else(|| alone(part), Ok)
            }
            (None, Some(part)) if part.starts_with('[') => {
                let nameless = |replay| RawEntrant { username: None, replay };
                let rounds: First<OldRound<'_>, MAX_ROUNDS> = self.parse(part)?;
                Ok(rounds.map(|round| round.replays.map(nameless)))
            }
            (None, Some(part)) if file.ts.is_some() => alone(part),
            (None, _) => Err(Problem::new(t!("problem-not-tetrio-replay"))),
        }
    }

    fn recording(
        self,
        RawEntrant { username, replay }: RawEntrant<'a>,
    ) -> Result<Recording, Problem> {
        let (mut events, mut states) = (Vec::new(), Vec::from_iter(replay.results));
        let (mut frames, mut at_start, mut undoes) = (0, None, false);
        for RawHappening { frame, kind, data } in replay.events {
            if frame < frames {
                return Err(Problem::new(format!(
                    "an event goes back from frame {frames} to {frame}"
                )));
            }
            frames = frame;
            match kind.as_str() {
                "keydown" | "keyup" => {
                    let (data, down): (KeyData, _) = (self.parse(data.get())?, kind == "keydown");
                    undoes |= down && data.key == "undo";
                    events.extend(key_event(&data, down).map(|event| (frame, event)));
                }
                "ige" => events.extend(self.message(data)?.map(|event| (frame, event))),
                "full" if replay.options.is_none() && states.is_empty() && at_start.is_none() => {
                    let RawState { options, game, .. } = self.parse(data.get())?;
                    at_start = Some((options, game.and_then(|game| game.handling)));
                }
                "end" => {
                    let mut state: RawState<'_> = self.parse(data.get())?;
                    states.push(state.export.take().map_or(state, |export| *export));
                    break;
                }
                _ => {}
            }
        }
        let missing = |what| Problem::new(format!("the replay has no {what}"));
        let (at_start, handling) = at_start.unwrap_or_default();
        let at_end = states.iter().find_map(|state| state.options);
        let options = replay.options.or(at_start).or(at_end).ok_or_else(|| missing("options"))?;
        let mut options = self.options(options)?;
        if let Some(handling) = handling {
            options.insert("handling".to_owned(), self.options(handling)?.into());
        }
        let name = username.or_else(|| Some(options.get("username")?.as_str()?.to_owned()));
        let options = GameOptions::read(&options, self.date)?;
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
            undoes: undoes && options.can_undo,
            options,
            events,
        })
    }

    fn message(self, data: &'a RawValue) -> Result<Option<Happening>, Problem> {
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
        let attack: ArrivingAttack = self.parse(data.get())?;
        Ok(Some(if kind == "interaction" {
            Happening::Attack(attack)
        } else {
            Happening::Confirm(attack.number)
        }))
    }
}

fn key_event(data: &KeyData, down: bool) -> Option<Happening> {
    let key = match data.key.as_str() {
        "moveLeft" => Key::Left,
        "moveRight" => Key::Right,
        "softDrop" => Key::SoftDrop,
        "hardDrop" => Key::HardDrop,
        "rotateCW" => Key::TurnRight,
        "rotateCCW" => Key::TurnLeft,
        "rotate180" => Key::TurnHalf,
        "hold" => Key::Hold,
        _ => return None,
    };
    let subframe = data.subframe.clamp(0.0, 1.0);
    Some(Happening::Key { key, down, subframe, charged: data.hoisted })
}

fn loss_by(reason: &str) -> Option<Loss> {
    match reason {
        "winner" | "clear" | "topout_clear" => None,
        "topout" => Some(Loss::BlockOut),
        "garbagesmash" => Some(Loss::PushedOut),
        _ => Some(Loss::Forfeit),
    }
}

pub fn read(text: &str) -> Result<Contents, Problem> {
    if !text.trim_start().starts_with('{') {
        let cause =
            if text.trim().is_empty() { t!("problem-empty") } else { t!("problem-not-tetrio") };
        return Err(Problem::new(cause));
    }
    let file: RawFile<'_> = Reader { text, date: None }.parse(text)?;
    let date = file.ts.as_deref().and_then(|date| date.parse::<jiff::Timestamp>().ok());
    let reader = Reader { text, date: date.map(|date| date.as_second()) };
    let First { kept: rounds, count } = reader.streams(file)?;
    if !(1..=MAX_ROUNDS).contains(&count) {
        return Err(Problem::new(format!(
            "it has {count} rounds, and 1 to {MAX_ROUNDS} can be read"
        )));
    }
    let mut set = Contents { date: reader.date, players: Vec::new(), rounds: Vec::new() };
    for (entrants, number) in rounds.into_iter().zip(1..) {
        let recordings = entrants.map(|entrant| reader.recording(entrant));
        set.add(recordings).map_err(|problem| problem.in_round(number))?;
    }
    let longest = |round: &Vec<Recording>| round.iter().map(|one| u64::from(one.frames) + 1).max();
    if set.rounds.iter().filter_map(longest).sum::<u64>() >= (MAX_TICKS / TICKS_PER_FRAME).into() {
        return Err(Problem::new(t!("problem-long-match")));
    }
    Ok(set)
}

impl Contents {
    /// Files list a round's winner first; here each player keeps a seat.
    fn add(&mut self, recordings: Pair<Result<Recording, Problem>>) -> Result<(), Problem> {
        let First { kept, count } = recordings;
        let mut round = kept.into_iter().collect::<Result<Vec<_>, _>>()?;
        if !(1..=2).contains(&count) {
            return Err(Problem::new(t!("problem-many-players", count = count)));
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
    pub(crate) fn in_round(self, number: usize) -> Self {
        Self {
            cause: t!(
                "problem-in-round",
                number = number,
                cause = crate::words::cause(&self.cause)
            ),
            ..self
        }
    }
}
