//! The attacks that a plan expects: what a short search of the opponent's board would send.

use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::chance::BRAIN;
use super::node::Context;
use super::{Brain, Budget, Position, Searcher};
use crate::rules::Ruleset;

/// So many of the opponent's pieces are foreseen. Believing more of their line loses games.
const PIECES: usize = 3;
/// No more lines than this count as waiting for the opponent: a node's key has five bits for them.
const MOST_WAITING: u8 = 31;

static FORESEER: LazyLock<Brain> =
    LazyLock::new(|| Brain { budget: Budget::Nodes(1400), ..BRAIN.clone() });

/// What the opponent does while the bot places one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Beat {
    pub lines: u8,
    /// Whether the lines that wait for them rise, after which those cancel nothing.
    pub lets_rise: bool,
    /// Whether what the bot sends now can cancel any of this or of a later beat.
    pub counters: bool,
}

impl Beat {
    /// The lines that get past those that the bot has `sent` now, and those still `waiting` from before.
    #[inline(always)]
    pub fn arriving(self, waiting: &mut u8, sent: u32) -> u8 {
        let earlier = if self.lets_rise { 0 } else { *waiting };
        let against = sent.saturating_add(earlier.into()).min(MOST_WAITING.into()) as u8;
        let against = if self.counters { against } else { 0 };
        *waiting = against.saturating_sub(self.lines);
        self.lines.saturating_sub(against)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Forecast {
    #[default]
    Quiet,
    /// The lines that come after each piece, whatever is sent.
    Given(Vec<u8>),
    Of(Box<Opponent>),
}

/// Its board is searched only for a bot that heeds it, and then once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Opponent {
    position: Position,
    #[serde(skip)]
    foreseen: OnceLock<Foreseen>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Foreseen {
    pub beats: Vec<Beat>,
    /// The attack of the opponent's whole line, before countering. `None` if none is in sight.
    pub threat: Option<u32>,
}

impl PartialEq for Opponent {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl Eq for Opponent {}

impl Forecast {
    pub fn of(position: Position) -> Self {
        Self::Of(Box::new(Opponent { position, foreseen: OnceLock::new() }))
    }

    /// For a bot that has `placed` pieces, which sets its speed beside the opponent's.
    pub(super) fn foreseen(&self, rules: &Ruleset, placed: u32) -> Foreseen {
        match self {
            Self::Quiet => Foreseen::default(),
            Self::Given(lines) => Foreseen {
                beats: lines.iter().map(|&lines| Beat { lines, ..Beat::default() }).collect(),
                threat: None,
            },
            Self::Of(other) => {
                other.foreseen.get_or_init(|| foresee(rules, &other.position, placed)).clone()
            }
        }
    }
}

fn foresee(rules: &Ruleset, theirs: &Position, placed: u32) -> Foreseen {
    let thought = Searcher::new(rules.clone()).think(theirs, &FORESEER);
    let context = Context::new(rules, theirs, &FORESEER);
    let [own, other] = [placed, theirs.pieces_placed].map(|pieces| u64::from(pieces.max(1)));
    let quiet = Beat { counters: rules.garbage.cancel, ..Beat::default() };
    let (mut node, mut beats) = (context.root, vec![quiet; context.queue.len().max(PIECES)]);
    let moves = thought.best().into_iter().flat_map(|line| &line.moves).enumerate();
    let steps = Vec::from_iter(
        moves.map(|(depth, &it)| context.play(&mut node, it, context.queue[depth], depth)),
    );
    for (depth, step) in steps.iter().enumerate().take(PIECES) {
        let moment = (depth as u64 * own + other / 2) / other;
        let Some(beat) = beats.get_mut(moment as usize) else { break };
        beat.lines = beat.lines.saturating_add(step.sent.try_into().unwrap_or(u8::MAX));
        beat.lets_rise |= step.sent == 0 && rules.garbage.rising(1, step.clear.lines > 0) > 0;
    }
    // A last beat that counters nothing forgets what waits, so that equal plans merge again.
    beats.truncate(beats.iter().rposition(|beat| beat.lines > 0).map_or(0, |last| last + 1));
    beats.push(Beat::default());
    Foreseen { beats, threat: Some(steps.iter().map(|step| step.attack.total()).sum()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sent_lines_cancel_a_later_attack_unless_they_rise_first() {
        let beat = |lines, lets_rise| Beat { lines, lets_rise, counters: true };
        for (lets_rise, expected) in [(false, [0, 0, 1]), (true, [0, 0, 5])] {
            let mut waiting = 0;
            let beats = [(beat(2, false), 6), (beat(0, lets_rise), 0), (beat(5, false), 0)];
            assert_eq!(beats.map(|(beat, sent)| beat.arriving(&mut waiting, sent)), expected);
        }
    }
}
