//! The commands. Results go to standard output; progress and warnings go to standard error.

mod arena;
mod bench;
mod bench_chance;
mod bench_likeness;
mod bench_report;
mod bench_server;
mod bench_weights;
mod config;
mod fit;
mod import;
mod join;
mod mean;
mod output;
mod play;
mod position;
mod report;
mod review;
mod serve;
mod solve;
mod suggest;
mod tbp;
#[cfg(feature = "train")]
mod train;
mod tune;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::rules::{Instructions, Piece, perft};
use output::{CommandResult, Failure, say};

/// Beyond this the count could overflow, and would take years.
const MAX_PERFT_PIECES: usize = 10;

const EXAMPLES: &str = "\
Seats:
  human, none, bot, bot:style=ren,level=6, bot:weights=FILE, bot:ms=30, bot:nodes=50000,
  bot:ms=100,threads=2, bot:level=1,slips=20,pps=0.8, bot:quads=100,caution=-50,
  bot:opener=tki, tbp:COMMAND
  Styles are tspin, tspin+, ren, nohold, downstack, 4wide and master; levels are 0 to 10.

Examples:
  sparmino                                     open the game
  sparmino --p2 bot:style=4wide,level=8        go straight to a match
  sparmino --mode sprint                       clear 40 lines against the clock
  sparmino replay                              watch your latest match
  sparmino serve --listen 0.0.0.0              host rooms for your network
  sparmino join LINK                           play a friend online
  sparmino import league.ttrm --me NAME        bring in a TETR.IO match
  sparmino --config misamino.ini               play with MisaMino's settings
  sparmino arena bot:level=6 bot:level=4       find out which bot is stronger
  sparmino verify replays/*.ron                check that replays play as recorded

SPARMINO_HOME overrides the folders for settings and replays.";

#[derive(Parser)]
#[command(name = "sparmino", version, about, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Verb>,
    #[command(flatten)]
    play: play::Options,
}

#[derive(Subcommand)]
enum Verb {
    /// Open the game; with a seat named, go straight to the match
    Play(play::Options),
    /// Watch a recorded match
    Replay(play::ReplayOptions),
    /// Host rooms and bots for online play
    Serve(serve::Options),
    /// Enter a room by its link, or make one on a server
    Join(join::Options),
    /// Add TETR.IO's .ttrm and .ttr files, or exported replays, to your library
    Import(import::Options),
    /// Check that replays play back as recorded
    Verify(verify::Options),
    /// Play two bots against each other without a window
    Arena(arena::Options),
    /// Serve the bot over the Tetris Bot Protocol
    Tbp(tbp::Options),
    /// Count the ways to place a queue of pieces, such as IOLJ
    Perft { queue: String },
    /// Measure the speed of move generation, search, replays and review
    Bench(bench::Options),
    /// Improve a weights file by self-play
    Tune(tune::Options),
    /// Improve Master's network by self-play
    #[cfg(feature = "train")]
    Train(train::Options),
    /// Grade each placement of a match, or name what costs most across several
    Review(review::Options),
    /// Say how each round of a set was lost, what was luck, and what to train
    Report(report::Options),
    /// Make a weights file that plays like a player of some replays
    Fit(fit::Options),
    /// Ask the bot about a fumen
    Suggest(suggest::Options),
    /// Find the perfect clears of a fumen, or the chance of one
    Solve(solve::Options),
    /// Show settings or an import, or check any file that can be edited
    #[command(subcommand)]
    Config(config::ConfigCommand),
    /// Print shell completions
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> ExitCode {
    // The shells of Windows leave `*.ron` to the program.
    let cli = Cli::parse_from(wild::args_os());
    output::exit_code(match cli.command.unwrap_or(Verb::Play(cli.play)) {
        Verb::Play(options) => play::play(options),
        Verb::Replay(options) => play::replay(options),
        Verb::Serve(options) => serve::run(options),
        Verb::Join(options) => join::run(&options),
        Verb::Import(options) => import::run(&options),
        Verb::Verify(options) => verify::run(&options),
        Verb::Arena(options) => arena::run(&options),
        Verb::Tbp(options) => tbp::run(&options),
        Verb::Perft { queue } => count_leaves(&queue),
        Verb::Bench(options) => bench::run(&options),
        Verb::Tune(options) => tune::run(&options),
        #[cfg(feature = "train")]
        Verb::Train(options) => train::run(&options),
        Verb::Review(options) => review::run(&options),
        Verb::Report(options) => report::run(&options),
        Verb::Fit(options) => fit::run(&options),
        Verb::Suggest(options) => suggest::run(&options),
        Verb::Solve(options) => solve::run(&options),
        Verb::Config(command) => config::run(&command),
        Verb::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "sparmino", &mut script);
            say!("{}", String::from_utf8_lossy(&script).trim_end())
        }
    })
}

fn count_leaves(queue: &str) -> CommandResult {
    let queue = Piece::parse_queue(queue)?;
    if !(1..=MAX_PERFT_PIECES).contains(&queue.len()) {
        return Err(Failure::from(format!("the queue must have 1 to {MAX_PERFT_PIECES} pieces")));
    }
    let (leaves, seconds) = bench::timed(|| perft(&queue, Instructions::best()));
    say!("{leaves}")?;
    output::remark(format_args!(
        "{seconds:.3} s, {:.1} million leaves a second",
        leaves as f64 / seconds / 1e6
    ));
    Ok(())
}
