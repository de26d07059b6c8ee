//! `sparmino tbp`.

use std::io::{BufReader, stdin, stdout};

use super::output::{CommandResult, Failure, warn};
use crate::bot::{Brain, Level, Style};
use crate::config::ruleset_named;
use crate::players::Player;

#[derive(clap::Args)]
pub struct Options {
    /// Plain `bot` is Master, and thinks for as long as the frontend waits
    #[arg(value_name = "SEAT", default_value = "bot")]
    seat: String,
    /// A preset (toj, guideline, jstris, tetrio, tetrio-classic) or a ruleset file; the protocol assumes guideline
    #[arg(long, default_value = "guideline", value_name = "NAME|FILE")]
    rules: String,
}

pub fn run(options: &Options) -> CommandResult {
    let ponders = options.seat == "bot";
    let brain = match options.seat.parse()? {
        _ if ponders => {
            let mut brain = Brain::new(Style::Master.profile(), Level::MAX);
            brain.previews = u8::MAX;
            brain
        }
        Player::Bot(spec) => spec.brain_with(spec.profile()?),
        _ => return Err(Failure::from("only a `bot` seat can be served")),
    };
    Ok(crate::tbp::serve(
        ruleset_named(&options.rules)?,
        brain,
        ponders,
        BufReader::new(stdin()),
        stdout(),
        warn,
    )?)
}
