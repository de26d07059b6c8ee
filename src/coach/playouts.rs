//! Checks the judge's losses by playing on from both moves, to the end.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::calibration::equals;
use super::{Grade, Situation, Study};
use crate::arena::{Contest, Table, all_cores, in_order};
use crate::pilot::keys_for;
use crate::rules::Placement;
use crate::sim::{Input, Random};

/// One piece in so many is judged, since neighbours are much the same.
const STRIDE: usize = 2;

/// Pairs of games from each position. One pair says so little that each grade needs thousands.
const PAIRS: u64 = 96;

/// What a move costs in chance of winning.
pub struct Confirmation {
    pub grade: Grade,
    pub stated: f64,
    pub played_out: f64,
}

/// The result of one game that starts with `first`, between the bots that led there.
fn play_out(
    contest: &Contest,
    situation: &Situation,
    first: Placement,
    seed: u64,
    stop: &AtomicBool,
) -> Option<f64> {
    let mut setup = Contest { seed, ..contest.clone() }.setup(0);
    setup.rules.garbage.start_after(situation.position.pieces_placed);
    let mut random = Random::new(seed, 1);
    for (seat, side) in
        setup.seats.iter_mut().flatten().zip([situation, situation.opponent.as_deref()?])
    {
        seat.start = Some(side.to_start_with_bag(&mut random));
    }
    let mut table = Table::new(setup, contest.bots.each_ref().map(Some));
    let keys = keys_for(table.game(), 0, first)?;
    table.recorder.step(&keys.into_iter().flat_map(|key| Input::tap(0, key)).collect::<Vec<_>>());
    table.play_out(contest.max_pieces, stop).then_some(())?;
    Some(table.game().winner().map_or(0.5, |winner| f64::from(winner == 0)))
}

/// Plays out the inaccuracies and worse in so many games between equal bots, and hands over each
/// game's in order.
pub fn confirm_losses(games: u64, cancel: &AtomicBool, mut on_game: impl FnMut(Vec<Confirmation>)) {
    let work = |game: u64, stop: &AtomicBool| {
        let contest = equals(game);
        let study = Study::of(&contest.play(0, stop)?.replay, 0, &[]);
        let confirmed = study.turns.iter().step_by(STRIDE).filter_map(|turn| {
            let judgement =
                study.judge(turn).filter(|judged| judged.verdict.grade() >= Grade::Inaccuracy)?;
            let mean = |first| {
                let seeds =
                    (0..PAIRS).map(|pair| game << 32 | u64::from(turn.number()) << 8 | pair);
                let results =
                    seeds.map(|seed| play_out(&contest, &turn.situation, first, seed, stop));
                Some(results.sum::<Option<f64>>()? / PAIRS as f64)
            };
            Some(Confirmation {
                grade: judgement.verdict.grade(),
                stated: judgement.verdict.chance_lost,
                played_out: mean(judgement.best.first())? - mean(turn.played)?,
            })
        });
        Some(confirmed.collect::<Vec<_>>()).filter(|_| !stop.load(Ordering::Relaxed))
    };
    in_order(games, all_cores(), cancel, work, |confirmed| {
        on_game(confirmed);
        ControlFlow::Continue(())
    });
}
