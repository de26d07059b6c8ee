//! `sparmino bench`.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::output::{CommandResult, say, while_read};
use super::{bench_chance, bench_weights};
use crate::arena::all_cores;
use crate::arena::specimens::{positions, search_speed, table};
use crate::bot::{Brain, Budget, Level, Searcher, Style};
use crate::coach::Study;
use crate::config::{Benchmark, BotSpeed, Launch, Opening, Quality, Settings};
use crate::players::{BotSpec, Player};
use crate::practice::Opener;
use crate::replay::{Index, Playback, Replay};
use crate::rules::{
    ComboRule, Instructions, PerfectClear, Piece, Ruleset, TICKS_PER_SECOND, perft,
};
use crate::saved::Folders;
use crate::sim::Random;
use crate::solver::{Effort, Solver, Task};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    Movegen,
    Search,
    Threads,
    Replay,
    Review,
    /// Finds four-row perfect clears from an empty board
    Solver,
    /// Turns each dial, and measures what the bot then does (minutes)
    Dials,
    /// Drags each weight, and counts what its term counts (minutes)
    Terms,
    /// Checks the win chance on fresh games (minutes)
    Calibration,
    /// Plays on from the review's mistakes and from its advice (minutes)
    Playouts,
    /// Adds up the luck of games between equal bots (minutes)
    Luck,
    /// Checks the luck, the unexplained share and the last chance of reports (minutes)
    Report,
    /// Reports on sets of bots that have a planted weakness (minutes)
    Weaknesses,
    /// Fits a bot to each player of --replays, and checks it on rounds left out (minutes)
    Likeness,
    /// Fills a server on loopback with 1, 50 and 500 rooms (minutes)
    Server,
    /// Times frames in the real window
    Window,
    /// Measures the CPU time of an untouched menu
    Idle,
    /// Counts entities and memory over an hour of bots playing in the window
    Hour,
}

#[derive(clap::Args)]
pub struct Options {
    /// The parts to run [default: movegen, search, threads, replay and review]
    #[arg(value_name = "PART")]
    parts: Vec<Part>,
    /// The games of calibration, playouts, luck, report, dials and terms, and the sets of weaknesses [default: 1500, 200, 200, 60, 10, 8 and 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..=1_000_000))]
    games: Option<u64>,
    /// The styles of dials and terms
    #[arg(long, value_name = "STYLES", value_delimiter = ',', default_value = "tspin,master")]
    styles: Vec<Style>,
    /// Replays or TETR.IO files: for likeness, and for calibration and report in place of bots' games
    #[arg(long, value_name = "FILE", num_args = 1..)]
    replays: Vec<PathBuf>,
}

pub fn run(options: &Options) -> CommandResult {
    let usual = [Part::Movegen, Part::Search, Part::Threads, Part::Replay, Part::Review];
    let parts = if options.parts.is_empty() { &usual } else { options.parts.as_slice() };
    let has_window = |part: &&Part| matches!(part, Part::Window | Part::Idle | Part::Hour);
    if parts.iter().filter(has_window).count() > 1 {
        return Err("the window opens only once; run window, idle and hour apart".into());
    }
    parts.iter().try_for_each(|part| while_read().and_then(|()| measure(*part, options)))
}

fn measure(part: Part, options: &Options) -> CommandResult {
    let games = |usual| options.games.unwrap_or(usual);
    match part {
        Part::Movegen => movegen(),
        Part::Search => search(),
        Part::Threads => threads(),
        Part::Replay => replays(),
        Part::Review => review(),
        Part::Solver => solver(),
        Part::Likeness => super::bench_likeness::run(&options.replays),
        Part::Server => super::bench_server::run(),
        Part::Dials => bench_weights::dials(games(10), &options.styles),
        Part::Terms => bench_weights::terms(games(8), &options.styles),
        Part::Luck => bench_chance::luck(games(200)),
        Part::Report => super::bench_report::reports(games(60), &options.replays),
        Part::Weaknesses => super::bench_report::weaknesses(games(10)),
        Part::Playouts => bench_chance::playouts(games(200)),
        Part::Calibration => bench_chance::calibration(games(1500), &options.replays),
        Part::Window => {
            window(Benchmark::Frames, "Window at the lowest quality, two bots at level 10")
        }
        Part::Idle => window(Benchmark::Idle, "The title menu"),
        Part::Hour => window(Benchmark::Hour, "Window with every effect, two bots at level 4"),
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

fn paths() -> [(String, Instructions); 2] {
    [("vector", Instructions::best()), ("portable", Instructions::portable())]
        .map(|(path, instructions)| (format!("{path} ({})", instructions.name()), instructions))
}

fn movegen() -> CommandResult {
    say!("Move generation, perft IOLJSZ, best of 5")?;
    let queue = [Piece::I, Piece::O, Piece::L, Piece::J, Piece::S, Piece::Z];
    paths().into_iter().try_for_each(|(path, instructions)| {
        let runs = (0..5).map(|_| timed(|| perft(&queue, instructions)));
        let (leaves, seconds) =
            runs.fold((0, f64::MAX), |best, run| if run.1 < best.1 { run } else { best });
        say!(
            "  {path:<18} {:>7.1} million leaves a second   {leaves} leaves",
            leaves as f64 / seconds / 1e6
        )
    })
}

fn search() -> CommandResult {
    say!("Search, level 10 on 300 positions")?;
    paths().into_iter().try_for_each(|(path, instructions)| {
        let (nodes, seconds) = search_speed(instructions);
        say!(
            "  {path:<18} {:>7.1} million nodes a second    signature {nodes}",
            nodes as f64 / seconds / 1e6
        )
    })
}

fn threads() -> CommandResult {
    say!("Threads, 1,000,000 nodes on 10 positions, best of 5 for each")?;
    let mut brain = Brain::new(Style::TSpin.profile(), Level::MAX);
    brain.budget = Budget::Nodes(1_000_000);
    let mut searcher = Searcher::new(Ruleset::default());
    let [mut one, mut two] = [0.0; 2];
    for position in positions(30).iter().step_by(3) {
        for (threads, total) in [(1, &mut one), (2, &mut two)] {
            brain.threads = threads;
            *total += (0..5)
                .map(|_| timed(|| searcher.think(position, &brain)).1)
                .fold(f64::MAX, f64::min);
        }
    }
    say!("  one {one:.2} s, two {two:.2} s: {:.2} times as fast", one / two)
}

/// Two bots whose clears send nothing, so that the match lasts.
fn long_replay(minutes: u32) -> Replay {
    let spec = BotSpec { nodes: Some(500), ..BotSpec::new(Style::Downstack, 2) };
    let mut table = table(&spec, 0, |rules| {
        let attack = &mut rules.attack;
        (attack.lines, attack.spin, attack.mini) = ([0; 4], [0; 3], [0; 4]);
        (attack.combo, attack.perfect_clear) = (ComboRule::Table(vec![0]), PerfectClear::Adds(0));
    });
    while !table.recorder.is_finished() && table.game().tick() < minutes * 60 * TICKS_PER_SECOND {
        table.step(&[], &AtomicBool::new(false));
    }
    table.recorder.finish();
    table.recorder.replay().clone()
}

fn replays() -> CommandResult {
    say!("Replays of two bots at 2.5 pieces a second")?;
    for minutes in [30, 300] {
        let text = long_replay(minutes).to_text();
        let (replay, reading) = timed(|| Replay::from_text(&text));
        let replay = replay?;
        let (verdict, verifying) = timed(|| replay.verify().map(drop));
        verdict.map_err(|desync| desync.to_string())?;
        let (index, indexing) = timed(|| Index::of(&replay));
        let (mut playback, mut random) = (Playback::new(&replay), Random::new(0, 0));
        let seeks = (0..1000)
            .map(|_| timed(|| playback.seek(random.below(replay.ticks()), &index.snapshots)).1);
        let worst_seek = seeks.fold(0.0, f64::max);
        let length = Duration::from_secs((replay.ticks() / TICKS_PER_SECOND).into());
        let memory = size_of_val(&replay.inputs[..])
            + size_of_val(&index.snapshots[..])
            + size_of_val(&index.moments[..]);
        say!(
            "  {:>3} minutes, {:>4} kB: read in {:.0} ms, snapshots in {:.0} ms, worst seek {:.2} ms, verified at {:.0} times real time, {:.1} MB in memory",
            length.as_secs() / 60,
            text.len() / 1000,
            reading * 1e3,
            indexing * 1e3,
            worst_seek * 1e3,
            length.as_secs_f64() / verifying,
            memory as f64 / 1e6,
        )?;
    }
    Ok(())
}

/// The first 300 pieces of a player who errs about as often as a person.
fn review() -> CommandResult {
    const PIECES: usize = 300;
    let replays = (0..).step_by(2).map(|game| {
        let mut table = table(&BotSpec::new(Style::TSpin, 2), game, |_| {});
        table.play_out(PIECES as u32, &AtomicBool::new(false));
        (table.pieces() as usize >= PIECES).then(|| table.recorder.replay().clone())
    });
    let Some(replay) = replays.flatten().next() else { return Ok(()) };
    let (started, mut first) = (Instant::now(), None);
    let study = Study::of(&replay, 0, &Opener::built_in());
    study.review(all_cores(), &AtomicBool::new(false), |_, _, _| {
        _ = first.get_or_insert(started.elapsed())
    });
    say!(
        "Review on {} threads\n  {} pieces in {:.1} s, the first after {:.2} s",
        all_cores(),
        study.turns.len(),
        started.elapsed().as_secs_f64(),
        first.unwrap_or_default().as_secs_f64()
    )
}

fn solver() -> CommandResult {
    const QUEUES: usize = 2000;
    say!("Solver, one four-row clear from an empty board, {QUEUES} queues of 11 pieces")?;
    let (rules, mut random, mut solved) = (Ruleset::default(), Random::new(0, 0), 0);
    let mut times: Vec<f64> = (0..QUEUES)
        .map(|_| {
            let queue = [random.bag(), random.bag()].concat();
            let task = Task::new(Default::default(), None, &queue[..11]);
            let (found, seconds) =
                timed(|| Solver::new(&rules).first(&task, 4, &mut Effort::unlimited()));
            solved += usize::from(matches!(found, Ok(Some(_))));
            seconds * 1e3
        })
        .collect();
    times.sort_by(f64::total_cmp);
    let [median, ninth, worst] = [QUEUES / 2, QUEUES * 9 / 10, QUEUES - 1].map(|rank| times[rank]);
    say!("  median {median:.3} ms, 90% within {ninth:.2} ms, worst {worst:.1} ms; {solved} solved")
}

fn window(benchmark: Benchmark, heading: &str) -> CommandResult {
    say!("{heading}")?;
    let home = tempfile::tempdir()?;
    let mut launch = Launch::in_folders(Folders::within(home.path()));
    let Settings { game, display, .. } = &mut launch.settings;
    let bot = if benchmark == Benchmark::Frames {
        (display.quality, display.vsync) = (Quality::Low, false);
        BotSpec::new(Style::Ren, Level::MAX.get())
    } else {
        display.auto_quality = benchmark == Benchmark::Idle;
        BotSpec::default()
    };
    game.seats = [Player::Bot(bot.clone()), Player::Bot(bot)];
    game.same_pieces = false;
    game.bot_speed = BotSpeed::PiecesPerSecond(crate::rules::Rate::whole(3));
    super::play::open(Launch { seed: Some(0), opening: Opening::Benchmark(benchmark), ..launch })
}
