//! The parts of `sparmino bench` that check the chance of winning.

use std::path::PathBuf;

use super::output::{CommandResult, interrupt_flag, progress_bar, say, unless_interrupted};
use super::verify::verified;
use crate::coach::{Calibration, Grade, confirm_losses, equals, results_and_luck, unequals};

/// Of a bot's game, one piece in so many is judged.
const STRIDE: usize = 20;

/// The mean, and half the width of its 95% interval.
pub fn mean_of(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let values: Vec<f64> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, 1.96 * (squares / (count - 1.0) / count).sqrt())
}

fn table(heading: &str, calibration: &Calibration) -> CommandResult {
    say!("Win chance {heading}\n  predicted  observed  positions")?;
    calibration.table().into_iter().try_for_each(|(predicted, observed, count)| {
        say!("  {:>8.1}% {:>8.1}% {count:>10}", predicted * 100.0, observed * 100.0)
    })
}

/// On the rounds of `files`, or if there are none on so many games between bots.
pub fn calibration(games: u64, files: &[PathBuf]) -> CommandResult {
    if files.is_empty() {
        table("between equal bots", &Calibration::of_games(equals, games, STRIDE))?;
        return table("between unequal bots", &Calibration::of_games(unequals, games, STRIDE));
    }
    let rounds = files.iter().flat_map(|file| verified(file, &[]));
    let rounds: Vec<_> = rounds.map(|round| round.map(|it| it.0)).collect::<Result<_, _>>()?;
    let calibration = Calibration::of_rounds(&rounds);
    table(&format!("in {} rounds", calibration.seats() / 2), &calibration)?;
    say!("Brier score over the losers' last ten pieces: {:.3}", calibration.endings())?;
    say!("Correlation of one step with the next: {:+.3}", calibration.correlation())
}

/// Ctrl-C gives the figures of the games that are done.
pub fn playouts(games: u64) -> CommandResult {
    let (bar, mut moves) = (progress_bar(games), Vec::new());
    confirm_losses(games, interrupt_flag(), |confirmed| {
        moves.extend(confirmed);
        bar.inc(1);
    });
    let done = bar.position();
    bar.finish_and_clear();
    say!("Mean loss in {done} games between equal bots\n  grade       moves  stated  played out")?;
    [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].into_iter().try_for_each(|grade| {
        let graded = || moves.iter().filter(|played| played.grade == grade);
        let (stated, _) = mean_of(graded().map(|played| 100.0 * played.stated));
        let (found, margin) = mean_of(graded().map(|played| 100.0 * played.played_out));
        let (name, count) = (grade.name(), graded().count());
        say!("  {name:<10} {count:>6} {stated:>6.1}% {found:>6.1}% ± {margin:.1}")
    })?;
    unless_interrupted()
}

pub fn luck(games: u64) -> CommandResult {
    let all = results_and_luck(games);
    let (luck, margin) = mean_of(all.iter().map(|(_, luck)| *luck));
    let (_, plain) = mean_of(all.iter().map(|(result, _)| *result));
    let (_, adjusted) = mean_of(all.iter().map(|(result, luck)| result - luck));
    say!("Luck in {games} games between equal bots: {luck:+.3} ± {margin:.3} a game")?;
    say!("  results less luck have {:.0}% of the variance", 100.0 * (adjusted / plain).powi(2))
}
