//! `sparmino train`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::value_parser;

use super::arena::{self, Jobs};
use super::output::{CommandResult, Failure, interrupt_flag, remark, unless_interrupted};
use crate::arena::Contest;
use crate::bot::Style;
use crate::bot::network::{Format, Network};
use crate::bot::{Level, Profile};
use crate::config::ruleset_named;
use crate::files::{Document, write_atomically};
use crate::pilot::Bot;
use crate::players::BotSpec;
use crate::rules::Ruleset;
use crate::train::chance::{Games, Student};
use crate::train::{Recipe, Trainer};

const VALIDATION_NODES: u64 = 20_000;
const PASSES: u32 = 6;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for master.ron and master.net. Training goes on from those, or if there are none
    /// from the built-in Master
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Learn the chance of winning instead, from so many games. They are kept in DIR/games, and the
    /// result is DIR/chance.net
    #[arg(long, value_name = "GAMES", value_parser = value_parser!(u64).range(2..=1_000_000),
        conflicts_with_all = ["fresh", "games", "horizon", "nodes", "rate", "rules", "validate"])]
    chance: Option<u64>,
    /// Start an empty folder with an untrained network instead
    #[arg(long)]
    fresh: bool,
    /// Rounds to play now [default: until Ctrl-C]. With --chance, passes over the games [default: 6]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// Games in each round
    #[arg(long, default_value_t = 4, value_name = "N", value_parser = value_parser!(u64).range(1..=1024))]
    games: u64,
    /// The pieces that the search of each lesson places
    #[arg(long, default_value_t = 6, value_name = "N", value_parser = value_parser!(u8).range(1..=12))]
    horizon: u8,
    /// The budget of that search
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u64).range(BotSpec::NODES))]
    nodes: u64,
    /// The learning rate, in millionths
    #[arg(long, default_value_t = 500, value_name = "N", value_parser = value_parser!(u16).range(1..=20_000))]
    rate: u16,
    /// Presets or ruleset files, through which the games take turns
    #[arg(
        long,
        default_value = "toj,tetrio,guideline,toj,tetrio",
        value_name = "NAMES",
        value_delimiter = ','
    )]
    rules: Vec<String>,
    /// Games against the built-in Master at the end, under the first rules and on fresh seeds
    #[arg(long, default_value_t = 0, value_name = "N")]
    validate: u32,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> CommandResult {
    if let Some(games) = options.chance {
        return learn_the_chance(options, games);
    }
    let recipe = Recipe {
        rules: options.rules.iter().map(|name| ruleset_named(name)).collect::<Result<_, _>>()?,
        games_per_round: options.games,
        horizon: options.horizon.into(),
        nodes: options.nodes,
        rate: f32::from(options.rate) / 1e6,
    };
    let (weights_file, network_file) =
        (options.folder.join("master.ron"), options.folder.join("master.net"));
    let mut trainer = resume(&weights_file, &network_file, options.fresh)?;
    Trainer::check(&trainer.profile, &recipe)?;

    let (jobs, interrupt) = (options.jobs.count(), interrupt_flag());
    for _ in 0..options.rounds.unwrap_or(u32::MAX) {
        let Some(progress) = trainer.round(&recipe, jobs, interrupt) else { break };
        trainer.profile.save(&weights_file)?;
        write_atomically(&network_file, trainer.network().to_bytes(Format::MASTER))?;
        remark(format_args!("round {}: {progress}", trainer.network().rounds));
    }
    unless_interrupted().inspect_err(|_| remark("run the same command to go on"))?;

    if options.validate > 0 {
        let contest = validation(&trainer, recipe.rules[0].clone(), options.validate);
        arena::print(&contest, &arena::play(&contest, jobs, interrupt, None).0, false)?;
    }
    unless_interrupted()
}

fn learn_the_chance(options: &Options, total: u64) -> CommandResult {
    let (mut games, folder) = (Games::default(), options.folder.join("games"));
    while games.count() < total {
        games.extend(total, &folder, options.jobs.count(), interrupt_flag())?;
        unless_interrupted().inspect_err(|_| remark("run the same command to go on"))?;
        remark(format_args!("{} games, {} moments", games.count(), games.moments()));
    }
    let (mut student, passes) = (Student::default(), options.rounds.unwrap_or(PASSES));
    for pass in 1..=passes {
        student.pass(&games, passes);
        unless_interrupted()?;
        let file = options.folder.join("chance.net");
        write_atomically(&file, student.network().to_bytes(Format::CHANCE))?;
        remark(format_args!("pass {pass}: {}", student.check(&games)));
    }
    Ok(())
}

fn resume(weights_file: &Path, network_file: &Path, fresh: bool) -> Result<Trainer, Failure> {
    let profile =
        if weights_file.exists() { Profile::load(weights_file)? } else { Style::Master.profile() };
    let network = match (network_file.exists(), fresh) {
        (true, _) => Network::load(Format::MASTER, network_file)?,
        (false, true) => Network::blank(Format::MASTER),
        (false, false) => Network::built_in().clone(),
    };
    Ok(Trainer::new(profile, network))
}

fn validation(trainer: &Trainer, rules: Ruleset, games: u32) -> Contest {
    let spec = BotSpec { level: Level::MAX, nodes: Some(VALIDATION_NODES), ..BotSpec::default() };
    let seat = |name: &str, profile, network: &Network| {
        let mut brain = spec.brain_with(profile);
        brain.network = Some(Arc::new(network.clone()));
        Bot::of_brain(name, brain)
    };
    let seats = [
        seat("trained", trainer.profile.clone(), trainer.network()),
        seat("built in", Style::Master.profile(), Network::built_in()),
    ];
    Contest::new(seats, rules, trainer.network().rounds.into(), games)
}
