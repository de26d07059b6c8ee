//! `sparmino join`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::output::{
    CommandResult, Failure, interrupt_flag, remark, say, say_json, unless_interrupted, warn,
};
use crate::config::{BotSpeed, GameSettings, Launch, PaceMode, ruleset_named};
use crate::files::{create_folder, printable_path};
use crate::online::{HostedBot, Invitation, Link, News, Status, Terms, Visit};
use crate::pilot::Bot;
use crate::players::{BotSpec, Player};
use crate::replay::{Replay, SetScore, clock};
use crate::rules::Rate;
use crate::sim::Handling;
use crate::tbp::TimeLimits;

const POLL_TIME: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
pub struct Options {
    /// A room's link, or a server's address to make a room there
    #[arg(value_name = "URL")]
    link: Link,
    /// Play one match without a window: `bot:…` or `tbp:…`; `none` watches one
    #[arg(long, value_name = "SEAT", default_value = "human")]
    seat: Player,
    /// Play the server's bot, such as bot:style=ren,level=6
    #[arg(long, value_name = "SEAT")]
    against: Option<Player>,
    /// Watch, though a seat may be free
    #[arg(long, conflicts_with_all = ["seat", "against"])]
    watch: bool,
    /// The name that others see [default: yours from the settings, or the bot's]
    #[arg(long)]
    name: Option<String>,
    /// The server's password
    #[arg(long, value_name = "TEXT", env = "SPARMINO_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    /// For a new room: a preset (toj, guideline, jstris, tetrio, tetrio-classic) or a ruleset file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// For a new room: the rounds that win the match
    #[arg(long, value_name = "N")]
    first_to: Option<u8>,
    /// For a new room: the bots' pieces a second, up to 10 [default without a window: 2.5]
    #[arg(long, value_name = "RATE")]
    pps: Option<f64>,
    /// Save each round's replay in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Options {
    fn terms(&self, usual: &GameSettings) -> Result<Terms, Failure> {
        let is_for_new_room = self.against.is_some()
            || self.rules.is_some()
            || self.first_to.is_some()
            || self.pps.is_some();
        if is_for_new_room && self.link.has_room() {
            let cause = "--against, --rules, --first-to and --pps make a new room; give the server's address without # and a code";
            return Err(cause.into());
        }
        let mut terms = Terms::like(usual);
        if let Some(name) = &self.rules {
            terms.rules = ruleset_named(name)?;
        }
        if let Some(pps) = self.pps {
            terms.bot_speed = Rate::try_from(pps).map_err(|cause| format!("--pps: {cause}"))?;
        }
        terms.first_to = self.first_to.unwrap_or(terms.first_to);
        terms.bot = match &self.against {
            None => None,
            Some(Player::Bot(spec)) if *spec == BotSpec::new(spec.style, spec.level.get()) => {
                let follows = self.pps.is_none() && HostedBot::like(usual).follows;
                Some(HostedBot { style: spec.style, level: spec.level, follows })
            }
            Some(_) => {
                let cause = "--against: a server's bot has only a style and a level, as in bot:style=ren,level=6";
                return Err(cause.into());
            }
        };
        terms.validate()?;
        self.seat.check_fit(&terms.rules)?;
        Ok(terms)
    }

    fn invitation(&self, usual: &GameSettings, usual_name: &str) -> Result<Invitation, Failure> {
        let watches = self.watch || self.seat == Player::Nobody;
        if watches && !self.link.has_room() {
            return Err("to watch, give a room's link, which ends in # and a code".into());
        }
        self.save.as_deref().map_or(Ok(()), create_folder)?;
        Ok(Invitation {
            link: self.link.clone(),
            terms: self.terms(usual)?,
            watches,
            name: self.name.as_deref().unwrap_or(usual_name).to_owned(),
            password: self.password.clone().unwrap_or_default(),
            bot: Bot::of(&self.seat, TimeLimits::default())?,
            folder: self.save.clone(),
        })
    }
}

pub fn run(options: &Options) -> CommandResult {
    if options.seat == Player::Human {
        if options.json {
            return Err("--json is for a match without a window; add --seat".into());
        }
        let launch = Launch::for_user()?;
        let mut invitation =
            options.invitation(&launch.settings.game, &launch.settings.player_name)?;
        invitation.folder.get_or_insert_with(|| launch.folders.replays());
        return super::play::open_in(launch, Some(invitation));
    }
    let usual = GameSettings {
        pace: PaceMode::Free,
        bot_speed: BotSpeed::PiecesPerSecond(Rate::from_thousandths(2500)),
        // Two equal bots with the same pieces would mirror each other for ever.
        same_pieces: false,
        ..GameSettings::default()
    };
    let invitation = options.invitation(&usual, &options.seat.name())?;
    let (mut played, mut visit) = (JoinedSet::default(), Visit::new(invitation));
    let ended = played.play(&mut visit, options);
    let unsaved = visit.unsaved_rounds;
    drop(visit);
    if !played.rounds.is_empty() {
        played.report(options.json)?;
    }
    ended?;
    match unsaved {
        0 => Ok(()),
        1 => Err("a round was not saved".into()),
        _ => Err(format!("{unsaved} rounds were not saved").into()),
    }
}

#[derive(Default)]
struct JoinedSet {
    seat: Option<usize>,
    rounds: Vec<(Arc<Replay>, Option<PathBuf>)>,
}

impl JoinedSet {
    /// Until the first set that it sees has ended.
    fn play(&mut self, visit: &mut Visit, options: &Options) -> CommandResult {
        interrupt_flag();
        let (mut has_arrived, mut asked) = (false, None);
        loop {
            visit.poll();
            let interrupted = unless_interrupted().inspect_err(|_| visit.leave());
            self.take_news(visit);
            interrupted?;
            match &visit.status {
                Status::Gone(cause) => return Err(cause.clone().into()),
                Status::Present if visit.room.seats != [None, None] || visit.room.watchers > 0 => {}
                _ => {
                    asked = None;
                    std::thread::sleep(POLL_TIME);
                    continue;
                }
            }
            if !std::mem::replace(&mut has_arrived, true) {
                self.seat = visit.seat;
                if options.seat.is_bot() && self.seat.is_none() {
                    return Err("both seats of that room are taken".into());
                }
                remark(format_args!("Room: {}", visit.link()));
            }
            let is_in_round = visit.round.as_ref().is_some_and(|round| !round.is_over());
            if !visit.room.is_playing && !is_in_round {
                if !self.rounds.is_empty() {
                    return Ok(());
                }
                if visit.seat != self.seat {
                    return Err("the seat was lost while the connection was down".into());
                }
                // New terms take the ready mark away.
                if asked.replace(visit.revision()) != Some(visit.revision()) {
                    options.seat.check_fit(&visit.terms().rules)?;
                    visit.get_ready(Handling::BOT);
                }
            }
            std::thread::sleep(POLL_TIME);
        }
    }

    fn take_news(&mut self, visit: &mut Visit) {
        visit.round.iter_mut().for_each(|round| round.events.clear());
        for news in visit.take_news() {
            match news {
                News::Began => {}
                News::Remark(text) => warn(text),
                News::Ended { replay, file } => {
                    replay.notes.iter().for_each(|note| warn(&note.text));
                    self.rounds.push((replay, file));
                }
            }
        }
    }

    fn report(&self, as_json: bool) -> CommandResult {
        let header = &self.rounds[self.rounds.len() - 1].0.header;
        let first =
            self.rounds[0].0.header.set.as_ref().map_or(SetScore::new(1), |set| set.after(None));
        let winners = self.rounds.iter().map(|(replay, _)| replay.winner());
        let SetScore { wins, first_to, .. } = winners.fold(first, SetScore::after);
        if as_json {
            let rounds = self.rounds.iter().map(|(replay, file)| {
                json!({
                    "winner": replay.winner(),
                    "ticks": replay.ticks(),
                    "checksum": replay.checkpoints.last().map(|last| format!("{:016x}", last.checksum)),
                    "stats": replay.summary.as_ref().map(|summary| &summary.stats),
                    "replay": file.as_ref().map(|file| file.to_string_lossy()),
                })
            });
            return say_json(&json!({
                "seat": self.seat,
                "players": header.players,
                "score": wins,
                "winner": wins.iter().position(|&wins| wins >= first_to),
                "rounds": Vec::from_iter(rounds),
            }));
        }
        for (replay, file) in &self.rounds {
            let result = replay.summary.as_ref().map(|summary| summary.result(&replay.header));
            let length = clock(replay.header.setup.ticks_played(replay.ticks()));
            let saved = file.as_ref().map(|file| format!(", saved as {}", printable_path(file)));
            say!("{} after {length}{}", result.unwrap_or_default(), saved.unwrap_or_default())?;
        }
        say!("{} {}–{} {}", header.player(0), wins[0], wins[1], header.player(1))
    }
}
