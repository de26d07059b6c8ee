//! The commands that open the window.

use std::path::{Path, PathBuf};

use super::output::{CommandResult, warn};
use crate::config::{Film, Launch, Opening, Reel, ruleset_named};
use crate::files::{Problem, check_range, create_folder};
use crate::online::Invitation;
use crate::players::Player;
use crate::practice::{Activity, Opener};
use crate::replay::{Library, Replay, SAMPLES, clock};
use crate::rules::TICKS_PER_SECOND;
use crate::tetrio::{self, Imported};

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
    /// A preset (toj, guideline, jstris, tetrio, tetrio-classic) or a ruleset file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// Go straight to practice: sprint, ultra, cheese, survival, 4-wide, openers, perfect-clears or
    /// sandbox; one kind of them, such as sprint-20; or an opener, such as tki
    #[arg(long, value_name = "NAME", conflicts_with_all = ["p1", "p2"])]
    mode: Option<String>,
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
    for (seat, player) in [options.p1, options.p2].into_iter().enumerate() {
        let Some(player) = player else { continue };
        if let Player::Bot(spec) = &player {
            spec.profile()?;
        }
        game.seat(seat, player);
        launch.opening = Opening::Match;
    }
    game.validate()?;
    if let Some(name) = options.mode {
        let openers = launch.folders.openers();
        // The one that is asked for may be among those that cannot be read.
        let explain = |_: &Problem| Opener::all(&openers).warnings.iter().for_each(warn);
        Activity::named(&name, &openers).inspect_err(explain)?;
        launch.opening = Opening::Practice(name);
    }
    open(launch)
}

#[derive(clap::Args)]
pub struct ReplayOptions {
    /// The match to watch, or a TETR.IO .ttrm or .ttr to import [default: your latest, or else a sample]
    file: Option<PathBuf>,
    #[command(flatten)]
    round: super::import::RoundFlag,
    /// Start at this time on the match's clock, such as 75, 1:15 or 12.5
    #[arg(long, value_name = "TIME", value_parser = ticks_on_clock)]
    from: Option<u32>,
    /// Save the picture as PNG files in this folder, 30 to a second, and then close
    #[arg(long, value_name = "DIR", group = "film")]
    frames: Option<PathBuf>,
    /// Save the picture as a GIF that a chat will take, under 0.8 MB a second, and then close
    #[arg(long, value_name = "OUT.gif", group = "film")]
    clip: Option<PathBuf>,
    /// How many seconds to save
    #[arg(long, default_value_t = 10, value_name = "SECONDS", requires = "film")]
    seconds: u16,
}

/// Seconds, `m:ss` or `h:mm:ss`, each of which may end in a fraction.
fn ticks_on_clock(time: &str) -> Result<u32, String> {
    let parts: Vec<&str> = time.trim().split(':').collect();
    let seconds = parts.iter().enumerate().try_fold(0.0, |above, (place, part)| {
        let is_last = place + 1 == parts.len();
        let is_plain = part.chars().all(|sign| sign.is_ascii_digit() || (sign == '.' && is_last));
        let value = part.parse::<f64>().ok().filter(|&value| place == 0 || value < 60.0)?;
        (is_plain && place < 3).then_some(above * 60.0 + value)
    });
    let seconds = seconds.ok_or("give seconds or m:ss, such as 75, 1:15 or 12.5")?;
    Ok((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
}

/// The tick at which the match's clock, which starts after the countdown, shows `played`.
fn tick_at(replay: &Replay, played: u32) -> u32 {
    let setup = &replay.header.setup;
    let length = setup.ticks_played(replay.ticks());
    if played > length {
        warn(format_args!("--from is past the end of the match, at {}", clock(length)));
    }
    setup.countdown.ticks() + played.min(length)
}

/// The name must say GIF, so that a slip cannot write over a replay.
fn check_clip(file: &Path, seconds: u16) -> Result<(), Problem> {
    if !file.extension().is_some_and(|end| end.eq_ignore_ascii_case("gif")) {
        return Err(Problem::new("the name of a clip must end in .gif").in_file(file));
    }
    check_range("--seconds", seconds, 1..=Film::LONGEST_CLIP).map_err(Problem::new)
}

pub fn replay(options: ReplayOptions) -> CommandResult {
    let mut launch = Launch::for_user()?;
    let library = Library { folder: launch.folders.replays() };
    let replay = Box::new(match options.file.or_else(|| library.latest()) {
        Some(file) if tetrio::has_rounds(&file) => {
            let rounds = Imported::load(&file, &launch.settings.tetrio_names())?.rounds;
            launch.warnings.extend(library.add(&rounds).into_iter().filter_map(Result::err));
            options.round.of(rounds, &file)?
        }
        Some(file) => Replay::load(&file)?,
        None => Replay::from_text(SAMPLES[0])?,
    });
    if let Some(folder) = &options.frames {
        create_folder(folder)?;
    }
    if let Some(file) = &options.clip {
        check_clip(file, options.seconds)?;
    }
    let reel = options.frames.map(Reel::Pictures).or(options.clip.map(Reel::Clip));
    let film = reel.map(|reel| Film { reel, seconds: options.seconds, foot: 0 });
    let from = options.from.map_or(0, |played| tick_at(&replay, played));
    open(Launch { opening: Opening::Replay { replay, from, film }, ..launch })
}

pub fn open(launch: Launch) -> CommandResult {
    open_in(launch, None)
}

/// With an invitation, the window opens in that room.
#[cfg_attr(not(feature = "gui"), expect(unused_variables))]
pub fn open_in(launch: Launch, room: Option<Invitation>) -> CommandResult {
    launch.warnings.iter().for_each(warn);
    #[cfg(feature = "gui")]
    {
        crate::platform::leave_own_console();
        super::output::on_interrupt(crate::platform::window::close);
        Ok(crate::app::run(launch, room).inspect_err(|cause| crate::platform::alert(cause))?)
    }
    #[cfg(not(feature = "gui"))]
    Err("this build has no window; build it without --no-default-features".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_takes_seconds_fractions_and_the_clocks_own_form() {
        let times = ["0", "75", "1:15", "0:07.5", "12.25", ".5", "1:00:01", "90:00"];
        let quarter_seconds = [0, 300, 300, 30, 49, 2, 14_404, 21_600];
        assert_eq!(times.map(ticks_on_clock), quarter_seconds.map(|count| Ok(count * 60)));
        for time in ["", "-1", "1:60", "1:", "1.5:00", "1:2:3:4", "nan", "1e3", "1,5"] {
            assert!(ticks_on_clock(time).is_err(), "{time}");
        }
    }

    #[test]
    fn from_does_not_count_the_countdown() {
        let mut replay = Replay::from_text(SAMPLES[0]).unwrap();
        replay.header.setup.countdown = crate::rules::Frames::whole(150);
        let tick = tick_at(&replay, ticks_on_clock("0:10").unwrap());
        assert_eq!(tick, 2400 + 600);
        assert_eq!(tick_at(&replay, u32::MAX), replay.ticks());
    }
}
