//! Bringing a match into the library, once.

use std::path::PathBuf;

use super::{Entry, Library};
use crate::files::{Problem, file_stem_from, save_as_new, write_atomically};
use crate::platform::store;
use crate::replay::sink::NAME_FORMAT;
use crate::replay::{Header, Import, Replay};

/// Every imported round has this in its name, so that a large library need not be read to find them.
const MARK: &str = "tetrio";

/// Where a round is kept.
pub struct Added {
    /// In the library's folder.
    pub path: PathBuf,
    /// False if the library had the round already.
    pub is_new: bool,
}

/// A round that the library has, with its file.
type Kept = (PathBuf, Replay);

impl Library {
    /// Saves the rounds of one match that are not here yet, and says where every round is.
    pub fn add(&self, rounds: &[Result<Replay, Problem>]) -> Vec<Result<Added, Problem>> {
        let sound: Vec<&Replay> = rounds.iter().flatten().collect();
        let _turn = self.lock();
        let kin = sound.first().map(|first| self.kin(&first.header)).unwrap_or_default();
        let may_be_here = |Entry { header, .. }: &Entry| {
            let is_alike = |round: &&Replay| round.header.setup.seed == header.setup.seed;
            header.import.is_some() || sound.iter().any(is_alike)
        };
        let load = |entry: Entry| Replay::load(&entry.path).ok().map(|kept| (entry.path, kept));
        let mut kept: Vec<Kept> = kin.into_iter().filter(may_be_here).filter_map(load).collect();
        let id = match_id(&sound, &kept);
        let add = |round: &Result<Replay, Problem>| {
            let mut round = round.clone()?;
            if let Some((import, id)) = round.header.import.as_mut().zip(id.clone()) {
                import.match_id = id;
            }
            self.add_round(round, &mut kept)
        };
        rounds.iter().map(add).collect()
    }

    fn add_round(&self, round: Replay, kept: &mut Vec<Kept>) -> Result<Added, Problem> {
        let is_twin = |(_, own): &&Kept| {
            own.header.import.as_ref().map(place) == round.header.import.as_ref().map(place)
                && is_same_game(own, &round)
        };
        if let Some((path, own)) = kept.iter().find(is_twin) {
            let is_new = own.summary.is_none() && own.ticks() < round.ticks();
            if is_new {
                let whole = Replay { header: own.header.clone(), ..round };
                super::ensure_not_recording(path)?;
                write_atomically(path, whole.to_text())?;
            }
            return Ok(Added { path: path.clone(), is_new });
        }
        let mut stem = round.header.date(NAME_FORMAT);
        if let Some(Import { match_id, round, .. }) = &round.header.import {
            let name = format!("_{MARK}-{}-{round:02}", file_stem_from(match_id));
            let unread =
                |path: PathBuf| Replay::load(&path).err().filter(|problem| problem.is_too_new);
            if let Some(problem) = self.named(format!("{name}.")).find_map(unread) {
                return Err(problem.and("problem-so-left"));
            }
            stem += &name;
        }
        let path = save_as_new(&self.folder, (&stem, "ron"), round.to_text().as_bytes())?;
        kept.push((path.clone(), round));
        Ok(Added { path, is_new: true })
    }

    /// Has other copies of the game wait with adding and pruning, until it is dropped.
    pub(super) fn lock(&self) -> impl Sized + use<> {
        store::lock_folder_of(&self.trash().folder)
    }

    fn named(&self, part: String) -> impl Iterator<Item = PathBuf> + use<> {
        let is_named = move |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().contains(&part))
        };
        self.files().into_iter().filter(is_named)
    }

    /// Every round that came from TETR.IO.
    pub fn imported(&self) -> impl Iterator<Item = Entry> + use<> {
        let entries = self.named(MARK.to_owned()).filter_map(|path| Entry::read(&path).ok());
        entries.filter(|entry| entry.header.import.is_some())
    }

    /// The matches that could be `header`'s own. The id of an import starts with its first seed.
    pub(super) fn kin(&self, header: &Header) -> Vec<Entry> {
        let files: Vec<PathBuf> = match header.import.as_ref() {
            Some(import) => {
                let id = file_stem_from(&import.match_id);
                self.named(format!("{MARK}-{}-", id.split('-').next().unwrap_or(&id))).collect()
            }
            None => self.near(header.started),
        };
        let entries = files.iter().filter_map(|path| Entry::read(path).ok());
        entries.filter(|entry| entry.header.import.is_some() == header.import.is_some()).collect()
    }
}

fn place(import: &Import) -> (&str, u16) {
    (&import.match_id, import.round)
}

/// The id that an imported match has here. Its other player's copy has another, and in a room with
/// a fixed seed another match can have the same.
fn match_id(rounds: &[&Replay], kept: &[Kept]) -> Option<String> {
    let own = &rounds.first()?.header.import.as_ref()?.match_id;
    let number = |round: &Replay| round.header.round().map(|(_, number)| number);
    // `None` if they have no round in common.
    let is_same_match = |id: &str| {
        let of_match = kept.iter().filter(|(_, kept)| kept.header.round().unzip().0 == Some(id));
        let compared = of_match.filter_map(|(_, kept)| {
            Some(is_same_game(kept, rounds.iter().find(|round| number(round) == number(kept))?))
        });
        compared.reduce(|all, same| all && same)
    };
    let known = kept.iter().filter_map(|(_, kept)| Some(kept.header.round()?.0));
    let mut known: Vec<&str> = std::iter::once(own.as_str()).chain(known).collect();
    known.dedup();
    let same = known.into_iter().find(|id| is_same_match(id) == Some(true)).map(str::to_owned);
    let mut free = std::iter::once(own.clone()).chain((2..).map(|copy| format!("{own}-{copy}")));
    same.or_else(|| free.find(|id| is_same_match(id).is_none()))
}

pub fn is_same_game(a: &Replay, b: &Replay) -> bool {
    let is_start_of = |part: &Replay, whole: &Replay| {
        part.summary.is_none() && whole.checkpoints.starts_with(&part.checkpoints)
    };
    let is_copy =
        a.checkpoints.last() == b.checkpoints.last() || is_start_of(a, b) || is_start_of(b, a);
    // Where seats run on their own, each player's clock dated a copy.
    let is_same_time = a.header.started == b.header.started || a.header.setup.apart.is_some();
    let is_shared = a.header.import.is_some() && (0..2).all(|seat| has_same_keys(a, seat, b));
    a.header.setup.seed == b.header.setup.seed
        && (is_same_time && is_copy || is_shared && !a.inputs.is_empty() && !b.inputs.is_empty())
}

/// Each player's copy stops when that player heard of the end, and may seat them the other way.
fn has_same_keys(a: &Replay, seat: usize, b: &Replay) -> bool {
    let Some(other) = b.header.seat_named(&a.header.players[seat]) else { return false };
    let until = a.end_of(seat).min(b.end_of(other));
    let keys = |replay: &Replay, seat| -> Vec<_> {
        let own = replay.inputs_between(0, until).iter().filter(|(_, input)| input.seat == seat);
        own.map(|&(tick, input)| (tick, input.command)).collect()
    };
    keys(a, seat) == keys(b, other)
}
