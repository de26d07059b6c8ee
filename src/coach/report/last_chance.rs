//! The loser's last move that could have saved the round, found by playing on from it.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{Move, Picture, Round};
use crate::bot::{Brain, Budget, Level, Profile, Searcher, Step};
use crate::coach::{Grade, Judgement, Situation, Turn};
use crate::pilot::{incoming, keys_for, position_of};
use crate::replay::{Index, Playback, Replay};
use crate::rules::{Placement, Ruleset, TICKS_PER_SECOND};
use crate::sim::{Command, Handling, Input, Loss, Match, Random, Setup, StartPosition};
use crate::words::{Message, msg};

/// What counts as having survived: so long after the move, and so long past the real end.
const SURVIVAL: u32 = 10 * TICKS_PER_SECOND;
const PAST_THE_END: u32 = 2 * TICKS_PER_SECOND;
/// No last chance is sought earlier than this before the end, nor among more moves.
const SOUGHT_WITHIN: u32 = 20 * TICKS_PER_SECOND;
const MOST_TRIED: usize = 24;
/// A move that leaves less was no chance to speak of.
pub(super) const LEAST_CHANCE: f64 = 0.08;
/// Advice must survive under so many draws of the unseen pieces and holes.
const DRAWS: u64 = 4;
/// A play-out ends after so many pieces, however fast they come.
const MOST_PIECES: u32 = 120;
/// The pieces after the advice in which its point is looked for.
const IN_SIGHT: usize = 3;
const BIG_COUNTER: u32 = 4;
/// Where so many lines follow soon, they are the point, and not the first clear.
const COMBO_LINES: u32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastChance {
    /// The loser's, counted from 1.
    pub piece: u32,
    /// When its turn began.
    pub tick: u32,
    pub advised: Placement,
    pub played: Placement,
    /// Of winning, after the advised move.
    pub chance: f64,
    pub sentence: Message,
    pub picture: Picture,
}

impl LastChance {
    pub(super) fn of(round: &Round<'_>, cancel: &AtomicBool) -> Option<Self> {
        let loser = round.loser()?;
        let loss = round.replay.summary.as_ref()?.outcome?.losses[loser];
        (loss != Some(Loss::Forfeit)).then_some(())?;
        // It plans no further than a person does.
        let mut brain = Brain::new(Profile::impartial_master(), Level::MAX);
        (brain.budget, brain.horizon) = (Budget::Nodes(1500), 4);

        let end = round.replay.end_of(loser);
        let saves = |&Move { turn, verdict }: &Move<'_>| {
            let judgement = round.studies[loser].judge(turn)?;
            let advised = judgement.best.first();
            let is_other = advised.canonical() != turn.played.canonical();
            (is_other && !judgement.best.explanation.loses).then_some(())?;
            let retry = Retry::of(round.replay, &round.index, loser, turn)?;
            let always_survives =
                |first| (0..DRAWS).all(|seed| retry.survives(first, &brain, seed));
            let is_worse = || verdict.grade() >= Grade::Inaccuracy || !always_survives(turn.played);
            (always_survives(advised) && is_worse()).then(|| Self {
                piece: turn.number(),
                tick: turn.tick,
                advised,
                played: turn.played,
                chance: verdict.chance,
                sentence: sentence(turn, &judgement),
                picture: Picture::of(turn, &advised.location.cells()),
            })
        };
        let latest = round.moves[loser].iter().rev();
        latest
            .take_while(|it| it.turn.tick + SOUGHT_WITHIN >= end && !cancel.load(Ordering::Relaxed))
            .filter(|it| it.verdict.reason.is_some() && it.verdict.chance >= LEAST_CHANCE)
            .take(MOST_TRIED)
            .find_map(saves)
    }
}

fn sentence(turn: &Turn, Judgement { best, played, verdict }: &Judgement) -> Message {
    let [first, own] = [best, played].map(|plan| plan.steps()[0]);
    let soon = |figure: fn(&Step) -> u32| best.total(1 + IN_SIGHT, figure);
    let is_swap = best.first().location.piece != turn.played.location.piece;
    let elsewhere = (if is_swap { "swap" } else { "place" }, 0);
    let (point, lines) = if verdict.is_misdrop() {
        ("misdrop", 0)
    } else if best.steps().iter().any(|step| step.clear.perfect) {
        ("perfect", 0)
    } else if first.cancelled >= 2 {
        ("cancel", first.cancelled)
    } else if first.clear.lines == 0 && played.explanation.loses && played.steps().len() <= 2 {
        elsewhere
    } else if first.clear.garbage_rows > own.clear.garbage_rows {
        ("dig", 0)
    } else if first.clear.lines > 0 && first.risen < own.risen {
        ("hold", 0)
    } else if first.clear.lines > own.clear.lines
        && soon(|step| step.clear.lines.into()) < COMBO_LINES
    {
        ("clear", first.clear.lines.into())
    } else if soon(|step| step.cancelled) >= BIG_COUNTER {
        ("counter", soon(|step| step.cancelled))
    } else if own.clear.garbage_rows == 0 && soon(|step| step.clear.garbage_rows.into()) > 0 {
        ("open", 0)
    } else if soon(|step| step.clear.lines.into()) > 1 {
        ("prepare", soon(|step| step.clear.lines.into()))
    } else {
        elsewhere
    };
    let moved = if verdict.is_misdrop() { turn.played } else { best.first() };
    let letter = moved.location.piece.letter();
    msg!("chance-last", piece = turn.number(), letter = letter, point = point, lines = lines)
}

/// A turn played again alone, at the player's speed, under the attacks that really came.
pub(super) struct Retry<'a> {
    rules: Ruleset,
    situation: &'a Situation,
    /// The tick and lines of each. The clock starts early enough to queue those that were waiting.
    attacks: Vec<(u32, u32)>,
    first_lock: u32,
    end: u32,
}

impl<'a> Retry<'a> {
    pub fn of(replay: &Replay, index: &Index, seat: usize, turn: &'a Turn) -> Option<Self> {
        let mut rules = replay.header.setup.rules.clone();
        rules.garbage.start_after(turn.situation.position.pieces_placed);
        let delay = rules.garbage.delay.ticks();
        let own_time = |tick: u32| (tick + delay).saturating_sub(turn.tick);

        let mut playback = Playback::new(replay);
        playback.seek(turn.tick, &index.snapshots);
        let queued = playback.game().seat(seat)?.garbage().attacks();
        let queued =
            queued.map(|(lines, ready)| (ready.saturating_sub(turn.tick).min(delay), lines));
        let later = index.arrivals.iter().filter(|it| it.seat == seat && it.tick > turn.tick);
        Some(Self {
            attacks: queued.chain(later.map(|it| (own_time(it.tick), it.lines))).collect(),
            rules,
            situation: &turn.situation,
            first_lock: own_time(turn.locked),
            end: own_time((turn.locked + SURVIVAL).max(replay.end_of(seat) + PAST_THE_END)),
        })
    }

    /// `brain` plays all that follows `first`. The `seed` deals the unseen pieces, and the holes.
    pub fn survives(&self, first: Placement, brain: &Brain, seed: u64) -> bool {
        let start = self.situation.to_start_with_bag(&mut Random::new(seed, 1));
        let start = StartPosition { garbage: Vec::new(), ..start };
        let setup = Setup { seed, ..Situation::setup(&start, &self.rules, Handling::BOT) };
        let (mut game, mut searcher) = (Match::new(setup), Searcher::new(self.rules.clone()));
        let (period, mut attacks) = (self.situation.form.period(), &self.attacks[..]);
        let (mut due, mut placed) = (self.first_lock, 0);
        while game.outcome().is_none() && game.tick() < self.end && placed < MOST_PIECES {
            let now = game.tick();
            if let [(tick, lines), rest @ ..] = attacks
                && *tick <= now
            {
                let command = Command::Garbage((*lines).try_into().unwrap_or(u16::MAX));
                game.apply(&[Input { seat: 0, command }]);
                attacks = rest;
            } else if let Some(mut position) =
                position_of(&game, 0, usize::MAX).filter(|_| due <= now)
            {
                position.garbage =
                    game.seat(0).map_or(Vec::new(), |own| incoming(&own, now, period));
                let choice = match placed {
                    0 => Some(first),
                    _ => searcher.think(&position, brain).best().map(|line| line.moves[0]),
                };
                let Some(keys) = choice.and_then(|choice| keys_for(&game, 0, choice)) else {
                    return false;
                };
                choice.into_iter().for_each(|choice| searcher.advance(choice));
                game.step(&Vec::from_iter(keys.into_iter().flat_map(|key| Input::tap(0, key))));
                (due, placed) = (now + period, placed + 1);
            } else {
                let next = attacks.first().map_or(due, |&(tick, _)| tick.min(due));
                game.idle(next.saturating_sub(now));
            }
        }
        game.outcome().is_none()
    }
}
