//! A person's speed, rhythm and misdrops.

use std::sync::atomic::AtomicBool;

use super::OPENER_PIECES;
use super::footage::{Footage, Move};
use crate::bot::{Brain, Level, Person, Searcher, Style};
use crate::config::BotSpeed;
use crate::pilot::is_misdrop;
use crate::rules::{Rate, TICKS_PER_SECOND};

/// A misdrop is beside one of so many best moves, and is not itself among twice as many.
const LIKELY_MOVES: usize = 3;
const JUDGED_PIECES: usize = 3000;

/// The ticks that each piece took, but the last of a round.
pub(super) fn times(footage: &Footage) -> Vec<u64> {
    let pairs = footage.rounds.iter().flat_map(|round| round.moves.windows(2));
    pairs.map(|two| u64::from(two[1].tick - two[0].tick)).collect()
}

pub(super) fn speed(times: &[u64]) -> Rate {
    let ticks = times.iter().sum::<u64>().max(1);
    let speed = times.len() as u64 * u64::from(TICKS_PER_SECOND) * 1000 / ticks;
    Rate::from_thousandths(speed.try_into().unwrap_or(u32::MAX))
        .clamp(BotSpeed::SLOWEST, BotSpeed::FASTEST)
}

/// Of at least as many times as it has beats.
pub(super) fn rhythm(mut times: Vec<u64>) -> [u32; Person::BEATS] {
    times.sort_unstable();
    let start = |beat| beat * times.len() / Person::BEATS;
    let means: [u64; Person::BEATS] = std::array::from_fn(|beat| {
        let tenth = &times[start(beat)..start(beat + 1)];
        tenth.iter().sum::<u64>() * 1000 / tenth.len() as u64
    });
    let total = means.iter().sum::<u64>().max(1);
    means.map(|mean| (mean * Person::BEATS as u64 * 1000 / total) as u32)
}

/// In a thousand pieces.
pub(super) fn misdrops(footage: &Footage, cancel: &AtomicBool) -> u32 {
    let (brain, mut judged, mut misdrops) =
        (Brain::new(Style::TSpin.profile(), Level::default()), 0, 0);
    for round in footage.latest(JUDGED_PIECES, cancel) {
        let mut searcher = Searcher::new(round.rules.clone());
        for one in round.moves.iter().skip(OPENER_PIECES) {
            judged += 1;
            misdrops += u32::from(went_astray(one, &mut searcher, &brain));
        }
    }
    misdrops * 1000 / judged.max(1)
}

fn went_astray(
    Move { position, played, .. }: &Move,
    searcher: &mut Searcher,
    brain: &Brain,
) -> bool {
    let ranking = searcher.think(position, brain).ranking;
    let best = |count| ranking.iter().take(count).copied();
    best(2 * LIKELY_MOVES).all(|good| good.location != played.location)
        && best(LIKELY_MOVES).any(|meant| is_misdrop(&position.stack.board, meant, *played))
}
