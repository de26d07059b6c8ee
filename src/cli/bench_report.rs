//! The parts of `sparmino bench` that check the report.

use std::path::{Path, PathBuf};

use super::bench::timed;
use super::mean::Mean;
use super::output::{CommandResult, Failure, say};
use super::report::judged;
use super::verify::verified;
use crate::arena::all_cores;
use crate::coach::{Figures, Plant, RoundReport, Trial};
use crate::files::printable_path;
use crate::practice::Opener;

pub fn weaknesses(sets: u64) -> CommandResult {
    say!("Sets in which the report names a bot's planted weakness first")?;
    Plant::ALL.into_iter().try_for_each(|plant| {
        let firsts = (0..sets).map(|set| plant.set(set).costs.first().map(|cost| cost.weakness));
        let mut wrong = Vec::from_iter(firsts.filter(|&first| first != Some(plant.weakness())));
        wrong.sort_unstable();
        let others = Vec::from_iter(wrong.iter().map(|it| it.map_or("nothing", |it| it.name())));
        let (name, named) = (format!("{plant:?}"), sets - wrong.len() as u64);
        say!("{}", format!("  {name:<13} {named:>3} of {sets}   {}", others.join("; ")).trim_end())
    })
}

/// On the rounds of `files`, or if there are none on so many games between equal bots.
pub fn reports(games: u64, files: &[PathBuf]) -> CommandResult {
    let mut trials = if files.is_empty() { Trial::between_equals(games) } else { Vec::new() };
    for file in files {
        trials.extend(timed_set(file)?);
    }
    say!("Reports of {} rounds", trials.len())?;
    let luck = Mean::of(trials.iter().map(|trial| trial.shares.luck()));
    say!("  the first seat's mean luck     {luck:+.3}")?;
    let left = Mean::of(trials.iter().map(|trial| trial.shares.unexplained.abs()));
    say!("  mean share left unexplained     {left:.3}")?;
    let survivals = Vec::from_iter(trials.iter().filter_map(|trial| trial.survival));
    let losses = trials.iter().filter(|trial| trial.is_lost).count();
    say!("  losses with a last chance       {} of {losses}", survivals.len())?;
    ["advised", "played"].into_iter().enumerate().try_for_each(|(index, name)| {
        let share = Mean::of(survivals.iter().map(|shares| 100.0 * shares[index]));
        say!("  {:<31} {share:.0}", format!("the {name} move survives, %"))
    })
}

fn timed_set(file: &Path) -> Result<Vec<Trial>, Failure> {
    let (rounds, figures_take) = timed(|| {
        let rounds = verified(file, &[]).into_iter().map(|round| round.map(|it| it.0));
        let mut rounds = rounds.collect::<Result<Vec<_>, _>>()?;
        rounds.retain(RoundReport::suits);
        let figures = rounds.iter().flat_map(Figures::of);
        let pieces: u32 = figures.map(|figures| figures.whole.pieces).sum();
        Ok::<_, Failure>((rounds, pieces))
    });
    let ((rounds, pieces), openers) = (rounds?, Opener::built_in());
    let (reports, rest_takes) = timed(|| {
        rounds
            .iter()
            .map(|round| judged(round, &openers, all_cores()))
            .collect::<Result<Vec<_>, _>>()
    });
    let (reports, all_takes) = (reports?, figures_take + rest_takes);
    say!(
        "{}: {} rounds, {pieces} pieces; the figures {figures_take:.2} s, everything {all_takes:.1} s",
        printable_path(file),
        rounds.len()
    )?;
    Ok(rounds.iter().zip(&reports).map(|(round, report)| Trial::of(round, report)).collect())
}
