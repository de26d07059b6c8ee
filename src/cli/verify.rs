//! `sparmino verify`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::output::{CommandResult, failed, say, say_json, unless_failed, warn};
use crate::files::{Problem, printable_path};
use crate::replay::{Replay, Summary, clock};
use crate::sim::{Match, Stats};
use crate::tetrio::{Imported, has_rounds};

#[derive(clap::Args)]
pub struct Options {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a JSON array with an object for each file
    #[arg(long)]
    json: bool,
}

/// Each round of any file of them, with its match as it ends. `names` are the user's in TETR.IO.
pub fn verified(path: &Path, names: &[String]) -> Vec<Result<(Replay, Match), Problem>> {
    let rounds = if has_rounds(path) {
        Imported::load(path, names).map_or_else(|problem| vec![Err(problem)], |all| all.rounds)
    } else {
        vec![Replay::load(path)]
    };
    let is_alone = rounds.len() == 1;
    let play = |(replay, number): (Result<Replay, Problem>, usize)| {
        let replay = replay?;
        let problem = |desync| Problem::new(desync).in_file(path);
        let game = replay.verify().map_err(problem);
        Ok((replay, game.map_err(|all| if is_alone { all } else { all.in_round(number) })?))
    };
    rounds.into_iter().zip(1..).map(play).collect()
}

pub fn run(options: &Options) -> CommandResult {
    let mut reports = Vec::new();
    let rounds = |path| verified(path, &[]).into_iter().map(move |round| (path, round));
    for (path, round) in options.files.iter().map(PathBuf::as_path).flat_map(rounds) {
        let (file, shown) = (path.to_string_lossy(), printable_path(path));
        let (replay, game) = match round {
            Ok(verified) => verified,
            Err(problem) => {
                reports.push_mut(failed(&problem))["file"] = file.into();
                continue;
            }
        };
        let (header, summary, finished) =
            (&replay.header, Summary::of(&game), replay.summary.is_some());
        if !finished {
            warn(format_args!("{shown}: the recording stops before the match ends"));
        }
        let checksum = format!("{:016x}", game.checksum());
        let seat = |seat: usize| {
            game.seat(seat).map(|own| {
                json!({ "name": header.players[seat], "stats": own.stats(), "board": own.matrix().to_rows() })
            })
        };
        reports.push(json!({
            "file": file,
            "ok": true,
            "finished": finished,
            "ticks": summary.ticks,
            "checksum": checksum,
            "winner": summary.outcome.and_then(|outcome| outcome.winner),
            "seats": [seat(0), seat(1)],
        }));
        if !options.json {
            let result = if finished { summary.result(header) } else { "Unfinished".to_owned() };
            let length = clock(game.ticks_played());
            say!("{shown}: ok. {result} after {length}, checksum {checksum}")?;
            for (seat, stats) in summary.stats.iter().enumerate() {
                let Some(Stats { pieces, attack, received, .. }) = stats else { continue };
                let name = header.player(seat);
                say!("  {name}: {pieces} pieces, {attack} attack, {received} lines received")?;
            }
        }
    }
    if options.json {
        say_json(&reports)?;
    }
    unless_failed(&reports, "files failed")
}
