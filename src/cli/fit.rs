//! `sparmino fit`.

use std::path::{Path, PathBuf};

use super::output::{CommandResult, Failure, interrupt_flag, progress_bar, say, warn};
use super::verify::verified;
use crate::bot::{Dial, Profile};
use crate::coach::Footage;
use crate::files::{Document, Problem, exists, printable, printable_path};
use crate::replay::Replay;

const BAR_LENGTH: u16 = 100;
/// Of the players that an error lists.
const NAMED: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    /// Replays, exported sets, or TETR.IO .ttrm or .ttr files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Whose play to learn
    #[arg(long, value_name = "NAME")]
    player: String,
    /// The weights file to write. Only an earlier fit is replaced
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// A round that cannot be read is left out with a warning, unless its file has no other.
pub fn rounds_in(files: &[PathBuf]) -> Result<Vec<Replay>, Problem> {
    let mut rounds = Vec::new();
    for file in files {
        let (before, mut problems) = (rounds.len(), Vec::new());
        for round in verified(file, &[]) {
            match round {
                Ok((replay, _)) => rounds.push(replay),
                Err(problem) => problems.push(problem),
            }
        }
        if rounds.len() == before && !problems.is_empty() {
            return Err(problems.swap_remove(0));
        }
        problems.iter().for_each(warn);
    }
    Ok(rounds)
}

/// Those who play in `rounds`, as they first appear.
pub fn players_in(rounds: &[Replay]) -> Vec<String> {
    let mut players = Vec::new();
    for name in rounds.iter().flat_map(|round| round.header.names()) {
        if !players.contains(&name) {
            players.push(name);
        }
    }
    players
}

pub fn seats_of<'a>(player: &str, rounds: &'a [Replay]) -> Vec<(&'a Replay, usize)> {
    let seated = rounds.iter().filter_map(|round| Some((round, round.header.seat_named(player)?)));
    seated.filter(|(round, seat)| round.header.setup.seats[*seat].is_some()).collect()
}

pub fn fitted(footage: &Footage) -> Result<Profile, Failure> {
    footage.check_length().map_err(|cause| cause.english())?;
    let bar = progress_bar(BAR_LENGTH.into());
    let progress = |done: f32| bar.set_position((done * f32::from(BAR_LENGTH)) as u64);
    let profile = footage.fit(interrupt_flag(), progress);
    bar.finish_and_clear();
    profile.ok_or(Failure::Interrupted)
}

/// A slip such as `--out *.ttrm` must not cost a match, or weights that somebody tuned.
fn check_replaceable(out: &Path) -> Result<(), Problem> {
    if !exists(out) || Profile::load(out).is_ok_and(|old| old.person.is_some()) {
        return Ok(());
    }
    Err(Problem::new("this is there already, and is no earlier fit; choose another --out")
        .in_file(out))
}

pub fn run(Options { files, player, out }: &Options) -> CommandResult {
    check_replaceable(out)?;
    let rounds = rounds_in(files)?;
    let seats = seats_of(player, &rounds);
    if seats.is_empty() {
        let (player, mut others) = (printable(player, 40), players_in(&rounds));
        if others.len() > NAMED {
            others.splice(NAMED.., ["and others".to_owned()]);
        }
        let others = others.join(", ");
        return Err(format!("`{player}` plays in none of these rounds; they have {others}").into());
    }
    let footage = Footage::of(&seats);
    let profile = fitted(&footage)?;
    profile.save(out)?;

    let Some(person) = &profile.person else { return Ok(()) };
    let (pieces, rounds) = (footage.pieces(), footage.rounds());
    say!("{}: {}", person.name, person.figures())?;
    say!("Pieces: {pieces}; rounds: {rounds}; openers: {}", profile.openers.openers().len())?;
    let dials = Dial::ALL.map(|dial| format!("{} {:+}", dial.key(), person.dials[dial]));
    say!("Beside Master: {}", dials.join(", "))?;
    say!("Seat: bot:weights={},pps={}", printable_path(out), f64::from(person.speed))
}
