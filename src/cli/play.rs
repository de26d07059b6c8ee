//! The commands that open the window.

use std::path::{Path, PathBuf};

use super::output::{Outcome, warn};
use crate::config::{Launch, Opening, Player, ruleset_named};
use crate::replay::Replay;

#[derive(clap::Args)]
pub struct Options {
    /// Sparmino's settings, a misamino.ini or a TETR.IO .ttc
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The seed of the first match
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The left seat
    #[arg(long, value_name = "SEAT")]
    p1: Option<Player>,
    /// The right seat
    #[arg(long, value_name = "SEAT")]
    p2: Option<Player>,
    /// A preset (toj, guideline, jstris, tetrio) or a ruleset file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
}

pub fn play(options: Options) -> Outcome {
    let mut launch = Launch::for_user()?;
    launch.seed = options.seed;
    if let Some(file) = &options.config {
        launch.import(file)?;
    }
    let game = &mut launch.settings.game;
    if let Some(name) = &options.rules {
        game.rules = ruleset_named(name)?;
    }
    for (seat, player) in game.seats.iter_mut().zip([options.p1, options.p2]) {
        let Some(player) = player else { continue };
        if let Player::Bot(spec) = &player {
            spec.profile()?;
        }
        *seat = player;
        launch.opening = Opening::Match;
    }
    game.validate()?;
    open(launch)
}

pub fn replay(file: &Path) -> Outcome {
    let replay = Replay::load(file)?;
    open(Launch { opening: Opening::Replay(Box::new(replay)), ..Launch::for_user()? })
}

fn open(launch: Launch) -> Outcome {
    launch.warnings.iter().for_each(warn);
    #[cfg(feature = "gui")]
    return Ok(crate::app::run(launch)?);
    #[cfg(not(feature = "gui"))]
    Err("this build has no window; build it without --no-default-features".to_owned().into())
}
