//! Checks the judge's mistakes by playing on from both moves.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::calibration::game_between_equals;
use super::{Grade, Judge, Situation, Study};
use crate::arena::{Contest, Table, all_cores, in_order};
use crate::bot::Style;
use crate::pilot::{Bot, keys_for};
use crate::players::BotSpec;
use crate::rules::Placement;
use crate::sim::{Input, Random};

/// From each move, with the same seeds.
const PLAYOUTS: u64 = 80;
/// A play-out that nobody has lost after so many pieces a side is given the judge's win chance.
const PIECES: u32 = 14;
const NODES: u64 = 6000;
/// Mistakes that follow each other are much the same, so a game gives only a few.
const PER_GAME: usize = 3;

/// What a mistake costs in win chance.
pub struct Confirmation {
    pub judged: f64,
    pub played_out: f64,
}

/// The chance of winning that is left after one play-out that starts with `first`.
fn play_out(judge: &Judge, situation: &Situation, first: Placement, seed: u64) -> Option<f64> {
    let spec = BotSpec { nodes: Some(NODES), ..BotSpec::new(Style::Master, u8::MAX) };
    let bot = Bot::own(&spec, spec.style.profile());
    let mut setup =
        Contest::new([bot.clone(), bot.clone()], judge.rules().clone(), seed, 1).setup(0);
    let mut random = Random::new(seed, 1);
    for (seat, side) in
        setup.seats.iter_mut().flatten().zip([situation, situation.opponent.as_deref()?])
    {
        let (mut start, bag) = (side.to_start(), side.position.bag);
        start.queue.extend(random.bag().into_iter().filter(|&piece| bag.contains(piece)));
        seat.start = Some(start);
    }
    let mut table = Table::new(setup, [Some(&bot); 2]);
    let keys = keys_for(table.game(), 0, first)?;
    table.recorder.step(&keys.into_iter().flat_map(|key| Input::tap(0, key)).collect::<Vec<_>>());
    loop {
        let game = table.game();
        if let Some(outcome) = game.outcome() {
            return Some(outcome.winner.map_or(0.5, |winner| f64::from(winner == 0)));
        }
        if table.pieces() >= PIECES
            && let Some(own) = Situation::in_match(game, 0)
            && let Some(other) = Situation::of_opponent(game, 0)
        {
            return judge.win_chance(&own.against(Some(other)));
        }
        table.step(&[], &AtomicBool::new(false));
    }
}

/// Plays out the first `count` mistakes and blunders of games from `first_game` on.
pub fn confirm_mistakes(first_game: u64, count: usize) -> Vec<Confirmation> {
    let work = |index: u64, stop: &AtomicBool| {
        let study = Study::of(&game_between_equals(first_game + index, stop)?.replay, 0, &[]);
        // A stride that no game's length shares a factor with spreads them over the game.
        let spread =
            (0..study.turns.len()).map(|step| &study.turns[step * 7919 % study.turns.len()]);
        let confirmed = spread.filter_map(|turn| {
            let judgement =
                study.judge(turn).filter(|judged| judged.verdict.grade() >= Grade::Mistake)?;
            let mean = |first| {
                let chances =
                    (0..PLAYOUTS).map(|seed| play_out(&study.judge, &turn.situation, first, seed));
                Some(chances.sum::<Option<f64>>()? / PLAYOUTS as f64)
            };
            let played_out = mean(judgement.best.first())? - mean(turn.played)?;
            Some(Confirmation { judged: judgement.verdict.chance_lost, played_out })
        });
        Some(confirmed.take(PER_GAME).collect::<Vec<_>>())
    };
    let mut all = Vec::new();
    in_order(10 * count as u64, all_cores(), &AtomicBool::new(false), work, |confirmed| {
        all.extend(confirmed);
        if all.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    all.truncate(count);
    all
}
