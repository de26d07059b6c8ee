//! `sparmino import`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::output::{CommandResult, remark, say, say_json, unless_failed, warn};
use crate::config::{Autosave, Launch};
use crate::files::{Problem, printable, printable_path};
use crate::replay::{Added, Entry, Library};
use crate::tetrio::{Imported, claim, disown};

#[derive(clap::Args)]
pub struct Options {
    /// TETR.IO's .ttrm and .ttr files, or replays and sets that were exported
    #[arg(required_unless_present_any = ["me", "not_me"], value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The folder for the replays [default: your library]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A name of yours in TETR.IO, which is remembered beside any others
    #[arg(long, value_name = "NAME")]
    me: Vec<String>,
    /// Take such a name back
    #[arg(long, value_name = "NAME")]
    not_me: Vec<String>,
    /// Print a JSON array with an object for each file
    #[arg(long)]
    json: bool,
}

/// For commands that take TETR.IO's files as well as ours.
#[derive(clap::Args)]
pub struct RoundFlag {
    /// The round of a .ttrm or an exported set [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    round: Option<u16>,
}

impl RoundFlag {
    pub fn is_given(&self) -> bool {
        self.round.is_some()
    }

    /// The one asked for among a file's `rounds`.
    pub fn of<T>(&self, rounds: Vec<Result<T, Problem>>, path: &Path) -> Result<T, Problem> {
        let (count, number) = (rounds.len(), self.round.unwrap_or(1));
        if self.round.is_none() && count > 1 {
            remark(format_args!("Round 1 of {count}; --round picks another."));
        }
        // A file that is refused whole has that problem for its only round.
        if let [Err(problem)] = &rounds[..] {
            return Err(problem.clone());
        }
        let missing = || Problem::new(format!("there is no round {number} among its {count}"));
        rounds.into_iter().nth(usize::from(number) - 1).ok_or_else(|| missing().in_file(path))?
    }
}

/// What came of one file.
type FileReport = Result<Imported<Added>, Problem>;

pub fn run(options: &Options) -> CommandResult {
    let launch = Launch::for_user()?;
    launch.warnings.iter().for_each(warn);
    let own = Library { folder: launch.folders.replays() };
    let library = options.out.clone().map_or(own.clone(), |folder| Library { folder });
    let mut settings = launch.settings.clone();
    options.not_me.iter().for_each(|name| settings.set_tetrio_name(name, false));
    options.me.iter().for_each(|name| settings.set_tetrio_name(name, true));
    Autosave::new(&launch).flush(&settings)?;
    let names = settings.tetrio_names();
    let import = |path: &PathBuf| {
        let Imported { players, score, rounds } = Imported::load(path, &names)?;
        Ok(Imported { players, score, rounds: library.add(&rounds) })
    };
    let reports: Vec<FileReport> = options.files.iter().map(import).collect();
    reports.iter().flat_map(problems).for_each(|problem| remark(format_args!("error: {problem}")));
    let rounds = reports.iter().flatten().flat_map(|report| report.rounds.iter().flatten());
    let given: Vec<PathBuf> = rounds.map(|round| round.path.clone()).collect();
    for name in &options.not_me {
        disown(&own, name, &names)?;
        disown(&library, name, &names)?;
    }
    for name in options.me.iter().rev().filter(|name| !name.is_empty()) {
        if !(claim(&own, name, &given)? | claim(&library, name, &given)?) {
            let name = printable(name, 40);
            warn(format_args!(
                "`{name}` plays in none of your matches; --not-me takes a name back"
            ));
        }
    }

    let mut files = options.files.iter().zip(&reports);
    let objects = Vec::from_iter(files.clone().map(|(path, report)| to_json(path, report)));
    let said = if options.json {
        say_json(&objects)
    } else {
        files.try_for_each(|(path, report)| describe(path, report, &library.folder))
    };
    let waits = |entry: Entry| entry.header.user_seat().is_none() && given.contains(&entry.path);
    if !options.json && options.files.is_empty() {
        let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        say!("Your names in TETR.IO: {}", printable(&names, usize::MAX))?;
    } else if !options.json && library.imported().any(waits) {
        remark(format_args!("Add --me NAME once, and Sparmino will know which player is you."));
    }
    unless_failed(&objects, "files failed").and(said)
}

fn problems(report: &FileReport) -> impl Iterator<Item = &Problem> {
    let of_rounds =
        report.iter().flat_map(|report| &report.rounds).filter_map(|round| round.as_ref().err());
    report.as_ref().err().into_iter().chain(of_rounds)
}

fn describe(path: &Path, report: &FileReport, folder: &Path) -> CommandResult {
    let Ok(Imported { players, score, rounds }) = report else { return Ok(()) };
    let who = match &players[..] {
        [first, second] => format!("{first} {}-{} {second}", score[0], score[1]),
        alone => alone.concat(),
    };
    let count = |is_new| rounds.iter().flatten().filter(|round| round.is_new == is_new).count();
    let known =
        if count(false) > 0 { format!(", {} there already", count(false)) } else { String::new() };
    let (path, folder) = (printable_path(path), printable_path(folder));
    say!("{path}: {who}; {} of {} rounds saved in {folder}{known}", count(true), rounds.len())
}

fn to_json(path: &Path, report: &FileReport) -> Value {
    let file = path.display().to_string();
    let mut object = json!({ "file": file, "ok": problems(report).next().is_none() });
    if let Some(problem) = problems(report).next() {
        object["error"] = problem.to_string().into();
    }
    if let Ok(Imported { players, score, rounds }) = report {
        let round = |(round, number): (&Result<Added, Problem>, usize)| match round {
            Ok(Added { path, is_new }) => {
                json!({ "round": number, "ok": true, "replay": path.display().to_string(), "new": is_new })
            }
            Err(problem) => json!({ "round": number, "ok": false, "error": problem.to_string() }),
        };
        (object["players"], object["score"]) = (json!(players), json!(score));
        object["rounds"] = rounds.iter().zip(1..).map(round).collect();
    }
    object
}
