//! The parts of `sparmino bench` that check the chance of winning.

use std::path::PathBuf;

use super::mean::Mean;
use super::output::{CommandResult, interrupt_flag, progress_bar, say, unless_interrupted};
use super::verify::verified;
use crate::coach::{
    Calibration, Confirmation, Grade, confirm_losses, equals, results_and_luck, unequals,
};

/// Of a bot's game, one piece in so many is judged.
const STRIDE: usize = 20;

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
    say!("Mean loss in points, in {done} games between equal bots that slip")?;
    say!("  grade       moves      stated  {} pieces on  played out", Confirmation::SOON)?;
    [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].into_iter().try_for_each(|grade| {
        let graded = || moves.iter().filter(|played| played.grade == grade);
        let [stated, soon, played_out] = [0, 1, 2].map(|column| {
            Mean::of(graded().map(|it| 100.0 * [it.stated, it.soon, it.played_out][column]))
        });
        let (name, count) = (grade.name(), graded().count());
        say!("  {name:<10} {count:>6} {stated:11.1} {soon:13.1} {played_out:11.1}")
    })?;
    unless_interrupted()
}

pub fn luck(games: u64) -> CommandResult {
    let all = results_and_luck(games);
    let luck = Mean::of(all.iter().map(|(_, luck)| *luck));
    let plain = Mean::of(all.iter().map(|(result, _)| *result)).margin;
    let adjusted = Mean::of(all.iter().map(|(result, luck)| result - luck)).margin;
    say!("Luck in {games} games between equal bots: {luck:+.3} a game")?;
    say!("  results less luck have {:.0}% of the variance", 100.0 * (adjusted / plain).powi(2))
}
