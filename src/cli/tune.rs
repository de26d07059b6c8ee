//! `sparmino tune`.

use std::path::PathBuf;

use clap::value_parser;

use super::arena::{self, Jobs};
use super::output::{
    CommandResult, Failure, interrupt_flag, progress_bar, remark, unless_interrupted,
};
use crate::arena::Tuning;
use crate::bot::{Profile, Style, Term};
use crate::config::ruleset_named;
use crate::files::{Document, printable_path};
use crate::players::BotSpec;

#[derive(clap::Args)]
pub struct Options {
    /// The weights to start from: a file or a style
    #[arg(value_name = "FILE|STYLE", default_value = "tspin")]
    start: String,
    /// Where the result goes. The checkpoint is kept beside it, and the same command resumes from it
    #[arg(long, value_name = "FILE", default_value = "tuned.ron")]
    out: PathBuf,
    /// Rounds of about 36 games, those already played included
    #[arg(long, default_value_t = 300, value_name = "N")]
    rounds: u32,
    /// The budget of each move
    #[arg(long, default_value_t = 8000, value_name = "N", value_parser = value_parser!(u64).range(BotSpec::NODES))]
    nodes: u64,
    /// Terms to leave as they are, such as holes,attack
    #[arg(long, value_name = "TERMS", value_delimiter = ',', value_parser = term)]
    lock: Vec<Term>,
    /// Games against the starting weights at the end, on fresh seeds
    #[arg(long, default_value_t = 400, value_name = "N")]
    validate: u32,
    #[arg(long, default_value = "toj", value_name = "NAME|FILE")]
    rules: String,
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
    /// Print the validation as JSON
    #[arg(long)]
    json: bool,
}

fn term(key: &str) -> Result<Term, String> {
    Term::from_key(key.trim()).ok_or_else(|| format!("unknown term `{key}`"))
}

pub fn run(options: &Options) -> CommandResult {
    let start = match options.start.parse::<Style>() {
        Ok(style) => style.profile(),
        Err(_) => Profile::load(options.start.as_ref())?,
    };
    let checkpoint = options.out.with_extension("checkpoint.ron");
    let mut tuning = Tuning::new(
        start,
        ruleset_named(&options.rules)?,
        &options.lock,
        options.nodes,
        options.seed,
    );
    if checkpoint.exists() {
        let saved = Tuning::load(&checkpoint)?;
        if !saved.continues(&tuning) {
            let file = printable_path(&checkpoint);
            return Err(Failure::from(format!(
                "{file} belongs to a run with other weights, rules, locks, nodes or seed; remove it or choose another --out"
            )));
        }
        remark(format_args!(
            "resuming after round {} from {}",
            saved.rounds_done,
            printable_path(&checkpoint)
        ));
        tuning = saved;
    }
    // Only what this run wrote may be written over. If it was killed, that may be a round behind.
    let is_ours = || {
        checkpoint.exists()
            && Profile::load(&options.out).is_ok_and(|out| tuning.has_lately_given(&out))
    };
    if options.out.exists() && !is_ours() {
        return Err(Failure::from(format!(
            "{} exists already, and is not as this run left it; move it or choose another --out",
            printable_path(&options.out)
        )));
    }

    let (jobs, interrupt) = (options.jobs.count(), interrupt_flag());
    let bar = progress_bar(options.rounds.into());
    loop {
        tuning.save(&checkpoint)?;
        tuning.result().save(&options.out)?;
        bar.set_position(tuning.rounds_done.into());
        if tuning.rounds_done >= options.rounds || !tuning.round(jobs, interrupt) {
            break;
        }
    }
    bar.finish_and_clear();
    remark(format_args!(
        "the weights after round {} are in {}",
        tuning.rounds_done,
        printable_path(&options.out)
    ));
    unless_interrupted().inspect_err(|_| remark("run the same command to go on"))?;

    if options.validate > 0 {
        let contest = tuning.validation(options.validate);
        arena::print(&contest, &arena::play(&contest, jobs, interrupt, None).0, options.json)?;
    }
    unless_interrupted()
}
