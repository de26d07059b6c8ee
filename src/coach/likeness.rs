//! Takes a person's likeness from their rounds.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::turns::{Turn, turns};
use crate::bot::{Brain, Level, Searcher, Style};
use crate::config::BotSpeed;
use crate::pilot::is_misdrop;
use crate::players::Likeness;
use crate::replay::Replay;
use crate::rules::{Rate, Ruleset, TICKS_PER_SECOND};

const FEWEST_PIECES: usize = 2 * Likeness::BEATS;
/// Openers leave gaps on purpose.
const OPENER_PIECES: u32 = 14;
/// A misdrop is beside one of so many best moves, and is not itself among twice as many.
const LIKELY_MOVES: usize = 3;

/// A person's moves in some rounds.
#[derive(Serialize, Deserialize)]
pub struct Footage {
    name: String,
    rounds: Vec<(Ruleset, Vec<Turn>)>,
}

impl Footage {
    /// Of whoever played each round in the seat given with it.
    pub fn of(rounds: &[(&Replay, usize)]) -> Self {
        let name = rounds.first().map(|(replay, seat)| replay.header.player(*seat));
        let moves = |&(replay, seat): &(&Replay, _)| {
            (replay.header.setup.rules.clone(), turns(replay, seat))
        };
        Self { name: name.unwrap_or_default(), rounds: rounds.iter().map(moves).collect() }
    }

    /// It searches each move, and once cancelled counts no more misdrops.
    pub fn likeness(self, cancel: &AtomicBool) -> Result<Likeness, String> {
        let (mut times, mut judged, mut misdrops) = (Vec::new(), 0, 0);
        let (mut ticks, mut pieces, mut attack) = (0, 0, 0);
        let brain = Brain::new(Style::TSpin.profile(), Level::default());
        for (rules, turns) in self.rounds {
            let (Some(first), Some(last)) = (turns.first(), turns.last()) else { continue };
            ticks += u64::from(last.tick - first.tick);
            pieces += u64::from(last.number() - first.number());
            attack += u64::from(last.situation.position.attack);
            times.extend(turns.windows(2).map(|two| u64::from(two[1].tick - two[0].tick)));
            let mut searcher = Searcher::new(rules);
            let past_opener = turns.iter().filter(|turn| turn.number() > OPENER_PIECES);
            for turn in past_opener.take_while(|_| !cancel.load(Ordering::Relaxed)) {
                judged += 1;
                misdrops += u32::from(went_astray(turn, &mut searcher, &brain));
            }
        }
        if times.len() < FEWEST_PIECES || ticks == 0 {
            return Err(format!(
                "It takes more than {FEWEST_PIECES} pieces to learn a player's ways"
            ));
        }
        let speed = (pieces * u64::from(TICKS_PER_SECOND) * 1000 / ticks).min(u32::MAX.into());
        Ok(Likeness {
            name: self.name,
            speed: Rate::from_thousandths(speed as u32).clamp(BotSpeed::SLOWEST, BotSpeed::FASTEST),
            attack: (attack * 1000 / pieces.max(1)).min(u32::MAX.into()) as u32,
            misdrops: misdrops * 1000 / judged.max(1),
            rhythm: rhythm_of(times),
        })
    }
}

fn went_astray(turn: &Turn, searcher: &mut Searcher, brain: &Brain) -> bool {
    let (position, played) = (&turn.situation.position, turn.played.canonical());
    let ranking = searcher.think(position, brain).ranking;
    let best = |count| ranking.iter().take(count).copied();
    best(2 * LIKELY_MOVES).all(|good| good.location != played.location)
        && best(LIKELY_MOVES).any(|meant| is_misdrop(&position.stack.board, meant, played))
}

fn rhythm_of(mut times: Vec<u64>) -> [u32; Likeness::BEATS] {
    times.sort_unstable();
    let start = |beat| beat * times.len() / Likeness::BEATS;
    let means: [u64; Likeness::BEATS] = std::array::from_fn(|beat| {
        let tenth = &times[start(beat)..start(beat + 1)];
        tenth.iter().sum::<u64>() * 1000 / tenth.len() as u64
    });
    let total = means.iter().sum::<u64>().max(1);
    means.map(|mean| (mean * Likeness::BEATS as u64 * 1000 / total) as u32)
}
