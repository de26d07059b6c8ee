//! Checks the judge's losses by playing on from both moves, to the end.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::calibration::fallible;
use super::{Grade, Situation, Study};
use crate::arena::{Contest, Table, all_cores, in_order};
use crate::bot::{Odds, Side};
use crate::pilot::{keys_for, side_of};
use crate::rules::Placement;
use crate::sim::{Input, Random};

/// One piece in so many is judged, since neighbours are much the same.
const STRIDE: usize = 2;

/// Pairs of games from an inaccuracy, whose loss is small beside the noise, and from a worse move.
const PAIRS: [u64; 2] = [48, 8];

/// What a move costs in chance of winning.
pub struct Confirmation {
    pub grade: Grade,
    pub stated: f64,
    /// By the chance [`Self::SOON`] pieces on, which varies far less than the result does.
    pub soon: f64,
    pub played_out: f64,
}

impl Confirmation {
    pub const SOON: u32 = 24;
}

/// One game that starts with `first`, between the bots that led there: the chance soon after, and
/// the result.
fn play_out(
    contest: &Contest,
    situation: &Situation,
    first: Placement,
    seed: u64,
    stop: &AtomicBool,
) -> Option<[f64; 2]> {
    let sides = [situation, situation.opponent.as_deref()?];
    let mut setup = Contest { seed, ..contest.clone() }.setup(0);
    setup.rules.garbage.start_after(situation.position.pieces_placed);
    let mut random = Random::new(seed, 1);
    for (seat, side) in setup.seats.iter_mut().flatten().zip(sides) {
        seat.start = Some(side.to_start_with_bag(&mut random));
    }
    let mut table = Table::new(setup, contest.bots.each_ref().map(Some));
    let keys = keys_for(table.game(), 0, first)?;
    // The opponent moves in the same tick, as it did in the game.
    let bot = table.seated[0].take();
    table.step(&Vec::from_iter(keys.into_iter().flat_map(|key| Input::tap(0, key))), stop);
    table.seated[0] = bot;

    table.play_until(Confirmation::SOON, stop).then_some(())?;
    let game = table.game();
    // So few pieces would misstate how well each side plays.
    let side = |seat: usize| Some(Side { form: sides[seat].form, ..side_of(game, seat, 0)? });
    let soon = (side(0).zip(side(1)).filter(|_| game.outcome().is_none()))
        .map(|(own, other)| Odds::new(game.rules(), [&own, &other], 1).now());
    table.play_out(contest.max_pieces, stop).then_some(())?;
    let result = table.game().winner().map_or(0.5, |winner| f64::from(winner == 0));
    Some([soon.map_or(result, f64::from), result])
}

/// Plays out the inaccuracies and worse in so many games between equal bots that slip, and hands
/// over each game's in order.
pub fn confirm_losses(games: u64, cancel: &AtomicBool, mut on_game: impl FnMut(Vec<Confirmation>)) {
    let work = |game: u64, stop: &AtomicBool| {
        let contest = fallible(game);
        let study = Study::of(&contest.play(0, stop)?.replay, 0, &[]);
        let confirmed = study.turns.iter().step_by(STRIDE).filter_map(|turn| {
            let judgement =
                study.judge(turn).filter(|judged| judged.verdict.grade() >= Grade::Inaccuracy)?;
            let grade = judgement.verdict.grade();
            let pairs = PAIRS[usize::from(grade > Grade::Inaccuracy)];
            let mut losses = [0.0; 2];
            for pair in 0..pairs {
                let seed = game << 32 | u64::from(turn.number()) << 8 | pair;
                let after = |first| play_out(&contest, &turn.situation, first, seed, stop);
                let (best, played) = (after(judgement.best.first())?, after(turn.played)?);
                losses = [0, 1].map(|when| losses[when] + best[when] - played[when]);
            }
            let [soon, played_out] = losses.map(|sum| sum / pairs as f64);
            Some(Confirmation { grade, stated: judgement.verdict.chance_lost, soon, played_out })
        });
        Some(confirmed.collect::<Vec<_>>()).filter(|_| !stop.load(Ordering::Relaxed))
    };
    in_order(games, all_cores(), cancel, work, |confirmed| {
        on_game(confirmed);
        ControlFlow::Continue(())
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Location, Orientation, Piece, Spin};
    use crate::sim::StartPosition;

    #[test]
    fn a_play_out_starts_with_the_move_that_it_is_given() {
        let contest = fallible(0);
        let side = |row: &str, rows: usize, garbage: &[u16]| {
            let start = StartPosition {
                rows: vec![row.to_owned(); rows],
                queue: vec![Piece::I, Piece::O, Piece::S, Piece::Z],
                garbage: garbage.to_vec(),
                ..StartPosition::default()
            };
            Situation::at(&start, &contest.rules).unwrap()
        };
        // Both stand at 18 rows. Only a quad cancels the four lines, and the opponent, who can
        // clear nothing, lasts until six of them rise.
        let (own, other) = (side("GGGGGGGGG.", 18, &[4]), side(".GGGGGGGG.", 18, &[6]));
        let situation = own.against(Some(other));
        let after = |orientation, x, y| {
            let location = Location { piece: Piece::I, orientation, x, y };
            let first = Placement { location, spin: Spin::None }.canonical();
            play_out(&contest, &situation, first, 1, &AtomicBool::new(false))
        };
        assert_eq!(after(Orientation::East, 9, 2), Some([1.0; 2]));
        // Had the opponent moved a tick later, they would have won.
        assert_eq!(after(Orientation::North, 4, 18), Some([0.5; 2]));
    }
}
