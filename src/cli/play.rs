//! The commands that open the window.

use std::path::PathBuf;

use super::output::{CommandResult, warn};
use crate::config::{Film, Launch, Opening, Player, ruleset_named};
use crate::files::create_folder;
use crate::replay::{Library, Replay, SAMPLES};
use crate::rules::TICKS_PER_SECOND;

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

pub fn play(options: Options) -> CommandResult {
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

#[derive(clap::Args)]
pub struct ReplayOptions {
    /// The match to watch [default: your latest, or else a sample]
    file: Option<PathBuf>,
    /// Start so many seconds in
    #[arg(long, default_value_t = 0, value_name = "SECONDS")]
    from: u16,
    /// Save the picture as PNG files in this folder, 30 to a second, and then close
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// How many seconds to save
    #[arg(long, default_value_t = 10, value_name = "SECONDS", requires = "frames")]
    seconds: u16,
}

pub fn replay(options: ReplayOptions) -> CommandResult {
    let launch = Launch::for_user()?;
    let latest = || Library { folder: launch.folders.replays() }.latest();
    let replay = Box::new(match options.file.or_else(latest) {
        Some(file) => Replay::load(&file)?,
        None => Replay::from_text(SAMPLES[0])?,
    });
    if let Some(folder) = &options.frames {
        create_folder(folder)?;
    }
    let film = options.frames.map(|folder| Film { folder, seconds: options.seconds });
    let from = u32::from(options.from) * TICKS_PER_SECOND;
    open(Launch { opening: Opening::Replay { replay, from, film }, ..launch })
}

pub fn open(launch: Launch) -> CommandResult {
    launch.warnings.iter().for_each(warn);
    #[cfg(feature = "gui")]
    return Ok(crate::app::run(launch)?);
    #[cfg(not(feature = "gui"))]
    Err("this build has no window; build it without --no-default-features".to_owned().into())
}
