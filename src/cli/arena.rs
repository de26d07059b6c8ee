//! `sparmino arena`.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::value_parser;
use serde_json::json;

use super::output::{
    CommandResult, Failure, interrupt_flag, progress_bar, say, say_json, unless_interrupted, warn,
};
use crate::arena::{Contest, Report, Score, all_cores};
use crate::config::{Settings, ruleset_named};
use crate::files::{Problem, create_folder, printable, save_new};
use crate::pilot::Bot;
use crate::players::Player;
use crate::replay::NoteKind;
use crate::tbp::TimeLimits;

#[derive(clap::Args)]
pub struct Options {
    /// The seat whose score is reported
    #[arg(value_name = "SEAT")]
    first: Player,
    /// Its opponent
    #[arg(value_name = "SEAT")]
    second: Player,
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// A preset (toj, guideline, jstris, tetrio, tetrio-classic) or a ruleset file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// Take the rules and gravity from settings or a misamino.ini
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Call a game drawn after so many pieces a side
    #[arg(long, default_value_t = Contest::DEFAULT_MAX_PIECES, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    max_pieces: u32,
    #[command(flatten)]
    jobs: Jobs,
    /// Stop as soon as it is clear which side is better
    #[arg(long)]
    sequential: bool,
    /// The CPU time that a tbp: seat gets for each move
    #[arg(long, default_value_t = 20, value_name = "MS", value_parser = value_parser!(u64).range(0..=60_000))]
    tbp_ms: u64,
    /// How long a tbp: seat may take to answer before it forfeits
    #[arg(long, default_value_t = 10_000, value_name = "MS", value_parser = value_parser!(u64).range(1..=600_000))]
    tbp_timeout: u64,
    /// Save every game as a replay in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Jobs {
    /// Threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.jobs.map_or_else(all_cores, usize::from)
    }
}

pub fn run(options: &Options) -> CommandResult {
    let game = super::config::imported(options.config.as_deref(), Settings::default())?.game;
    let rules = options.rules.as_deref().map_or(Ok(game.rules), ruleset_named)?;
    [&options.first, &options.second].iter().try_for_each(|seat| seat.check_fit(&rules))?;
    let limits = TimeLimits {
        allowance: Duration::from_millis(options.tbp_ms),
        metered: true,
        patience: Duration::from_millis(options.tbp_timeout),
    };
    let seat = |player| {
        Bot::of(player, limits)?
            .ok_or_else(|| Failure::from("both seats of the arena must be bots"))
    };
    let contest = Contest {
        gravity: game.gravity,
        max_pieces: options.max_pieces,
        sequential: options.sequential,
        ..Contest::new(
            [seat(&options.first)?, seat(&options.second)?],
            rules,
            options.seed,
            options.games,
        )
    };
    if let Some(folder) = &options.save {
        create_folder(folder)?;
    }
    let (report, saved) =
        play(&contest, options.jobs.count(), interrupt_flag(), options.save.as_deref());
    print(&contest, &report, options.json)?;
    saved?;
    unless_interrupted()
}

/// Runs a contest under a progress bar. A failure to save does not stop it.
pub fn play(
    contest: &Contest,
    jobs: usize,
    cancel: &AtomicBool,
    folder: Option<&Path>,
) -> (Report, Result<(), Problem>) {
    let bar = progress_bar(contest.games.into());
    let mut saved = Ok(());
    let report = contest.run(jobs, cancel, |report, game| {
        for note in game.replay.notes.iter().filter(|note| note.kind == NoteKind::Forfeit) {
            bar.suspend(|| warn(format_args!("game {}: {}", report.games, note.text)));
        }
        if let (Some(folder), Ok(())) = (folder, &saved) {
            saved = save_new(folder, &format!("game-{:04}", report.games), &game.replay.to_text())
                .map(drop);
        }
        bar.set_message(format!("score {:.1}%", report.score() * 100.0));
        bar.inc(1);
    });
    bar.finish_and_clear();
    (report, saved)
}

pub fn print(contest: &Contest, report: &Report, as_json: bool) -> CommandResult {
    let (score, interval) = (report.score(), report.pairs.interval());
    let seats = contest.bots.iter().zip(&report.seats);
    if as_json {
        let seats = seats.map(|(bot, seat)| {
            json!({
                "name": bot.name(),
                "wins": seat.wins,
                "forfeits": seat.forfeits,
                "pieces": seat.pieces,
                "attack": seat.attack,
                "attack_per_piece": seat.attack_per_piece(),
                "cpu_ms_per_move": seat.cpu_ms_per_move(),
                "nodes_per_move": seat.nodes_per_move(),
            })
        });
        return say_json(&json!({
            "games": report.games,
            "draws": report.draws(),
            "score": score,
            "interval": interval,
            "elo": Score::elo(score),
            "verdict": report.pairs.verdict(),
            "seats": seats.collect::<Vec<_>>(),
        }));
    }
    say!(
        "{:<28} {:>6} {:>9} {:>13} {:>12} {:>11}",
        "seat",
        "wins",
        "pieces",
        "attack/piece",
        "CPU ms/move",
        "nodes/move"
    )?;
    for (bot, seat) in seats {
        let (attack, cpu, nodes) =
            (seat.attack_per_piece(), seat.cpu_ms_per_move(), seat.nodes_per_move());
        say!(
            "{:<28} {:>6} {:>9} {attack:>13.3} {cpu:>12.2} {nodes:>11}",
            printable(bot.name(), 100),
            seat.wins,
            seat.pieces
        )?;
    }
    let elo = Score::elo(score).map_or(String::new(), |elo| format!(", Elo {elo:+.0}"));
    let [low, high] = interval.map(|bound| bound * 100.0);
    say!(
        "{} games, {} drawn. Score {:.1}% (95% interval {low:.1}% to {high:.1}%){elo}",
        report.games,
        report.draws(),
        score * 100.0
    )?;
    if contest.sequential {
        say!("Sequential test of the first seat: {}", report.pairs.verdict().words())?;
    }
    Ok(())
}
