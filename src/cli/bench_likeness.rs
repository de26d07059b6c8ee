//! `sparmino bench likeness`: how like a player a fitted bot is, on rounds that the fit never saw.

use std::path::PathBuf;

use super::fit::{fitted, players_in, rounds_in, seats_of};
use super::mean::Mean;
use super::output::{CommandResult, Failure, interrupt_flag, say};
use crate::bot::{Brain, Level, Profile, Style};
use crate::coach::{Figures, Footage, Measure};
use crate::pilot::Bot;
use crate::platform::ThreadClock;
use crate::players::BotSpec;
use crate::replay::Replay;

/// The usual level, and the one at which the styles' moves are most often a person's.
const LEVELS: [u8; 2] = [4, 0];
const RATES: [Measure; 4] =
    [Measure::TSpins, Measure::Quads, Measure::Combos, Measure::PerfectClears];
const PIECES: usize = 6000;
/// No trial of a fit has it.
const SEED: u32 = 2027;

pub fn run(files: &[PathBuf]) -> CommandResult {
    if files.is_empty() {
        return Err("likeness needs people's rounds; name them with --replays".into());
    }
    let rounds = rounds_in(files)?;
    players_in(&rounds).iter().try_for_each(|name| check(name, &seats_of(name, &rounds)))
}

/// Each round goes to the half that has lasted less so far.
fn halves<'a>(rounds: &[(&'a Replay, usize)]) -> [Vec<(&'a Replay, usize)>; 2] {
    let (mut halves, mut ticks) = ([Vec::new(), Vec::new()], [0; 2]);
    for &(round, seat) in rounds {
        let half = usize::from(ticks[1] < ticks[0]);
        ticks[half] += u64::from(round.ticks());
        halves[half].push((round, seat));
    }
    halves
}

fn check(name: &str, rounds: &[(&Replay, usize)]) -> CommandResult {
    let [first, second] = halves(rounds);
    let (seen, left_out) = (Footage::of(&first), Footage::of(&second));
    if seen.check_length().and(left_out.check_length()).is_err() {
        return say!("{name}: too few rounds to leave half out");
    }
    let clock = ThreadClock::now();
    let profile = fitted(&seen)?;
    say!(
        "{name}: fitted to {} pieces of {} rounds in {:.1} s of CPU; left out, {} of {}",
        seen.pieces(),
        seen.rounds(),
        clock.elapsed().as_secs_f64(),
        left_out.pieces(),
        left_out.rounds()
    )?;
    moves(&left_out, &profile)?;

    let opponent = Vec::from_iter(second.into_iter().map(|(round, seat)| (round, 1 - seat)));
    let speed = profile.person.as_ref().map(|person| person.speed).unwrap_or_default();
    let bot = Bot::own(&BotSpec::default(), profile);
    let played = left_out.trial(&bot, speed, PIECES, SEED, interrupt_flag());
    rates([
        &left_out.figures(),
        &played.ok_or(Failure::Interrupted)?,
        &Footage::of(&opponent).figures(),
    ])
}

fn moves(left_out: &Footage, profile: &Profile) -> CommandResult {
    let agreement = |profile, level| left_out.agreement(&Brain::new(profile, level));
    let count = |same: &[bool]| same.iter().filter(|&&same| same).count();
    let share = |same: &[bool]| 100.0 * count(same) as f64 / same.len() as f64;
    let own = agreement(profile.clone(), Level::default());
    say!("  the player's move is its first choice: {:.1}%", share(&own))?;
    LEVELS.into_iter().try_for_each(|level| {
        let all =
            Style::ALL.map(|style| (style, agreement(style.profile(), Level::clamped(level))));
        let Some((style, same)) = all.iter().max_by_key(|(_, same)| count(same)) else {
            return Ok(());
        };
        let gains = own.iter().zip(same).map(|(&own, &its)| f64::from(own) - f64::from(its));
        let gain = Mean::of(gains.map(|gain| 100.0 * gain));
        let (name, share) = (style.name(), share(same));
        say!("    best style at level {level}: {name}, {share:.1}%; gain {gain:+.1}")
    })
}

/// Of the player, the bot and the opponent.
fn rates(figures: [&Figures; 3]) -> CommandResult {
    let word = |is_met| if is_met { "yes" } else { "no" };
    say!("  {:<18} player     bot  opponent  nearer  within", "")?;
    for measure in RATES.into_iter().chain([Measure::App]) {
        let [player, bot, opponent] = figures.map(|it| measure.of(it).unwrap_or(0.0));
        let row = format!("  {:<18} {player:>6.2} {bot:>7.2} {opponent:>9.2}", measure.key());
        let off = (bot - player).abs();
        let [nearer, within] =
            [off < (bot - opponent).abs(), off <= (player / 4.0).max(1.0)].map(word);
        match RATES.contains(&measure) {
            true => say!("{row} {nearer:>7} {within:>7}")?,
            false => say!("{row}")?,
        }
    }
    let [player, bot, opponent] = figures.map(|it| it.well().map_or(0, |column| column + 1));
    // The share of one's wells that would have to move, to lie as the other's do.
    let [to_player, to_opponent] = [figures[0], figures[2]].map(|other| {
        let columns = figures[1].well_shares().into_iter().zip(other.well_shares());
        50.0 * columns.map(|(own, other)| (own - other).abs()).sum::<f64>()
    });
    let [nearer, within] = [to_player < to_opponent, to_player <= 25.0].map(word);
    say!("  {:<18} {player:>6} {bot:>7} {opponent:>9} {nearer:>7} {within:>7}", "well's column")?;
    say!(
        "    wells elsewhere than the player's: {to_player:.0}%; than the opponent's: {to_opponent:.0}%"
    )
}
