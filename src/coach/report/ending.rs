//! Why a round was lost.

use serde::{Deserialize, Serialize};

use super::death::{
    Blow, Death, HIGH, LAST_STRETCH, LOW, Work, built_rows, garbage_rows, own_holes, rows,
};
use super::last_chance::LEAST_CHANCE;
use super::{Cause, Move, Picture, Round};
use crate::coach::{Fault, Figures, Measure, Turn, Verdict};
use crate::rules::{TICKS_PER_SECOND, VISIBLE_HEIGHT};
use crate::sim::Loss;
use crate::words::{Message, msg};

/// A round that ends within so many pieces ends in the opener.
const OPENER_PIECES: u32 = 28;
/// A spike that comes after three bags is none of the opener's.
const LAST_OPENER_SPIKE: u32 = 21;
/// The lines of a spike.
const SPIKE: u32 = 10;
/// As many lines, and so many a second, leave no time to dig from a stack of so many rows or fewer.
const FLURRY: (u32, u32) = (2, 12);
const LONGEST_FLURRY: u32 = 10 * TICKS_PER_SECOND;
/// The least that a misdrop costs to be a cause: as a chance, and as a share of the chance that was left.
const DEAR_MISDROP: (f64, f64) = (0.05, 0.125);
/// With less of a chance, the round was lost before a fault, unless that is a misdrop which tops out.
const OPEN_ROUND: f64 = 0.25;
/// Whoever gets down by more rows than this has recovered from a move.
const RECOVERY: u32 = 4;
/// A later move is worse if it gives up so many times as much.
const WORSE: f64 = 1.5;
/// The share of the chance that a blunder gives up to be a cause.
const DEAR_BLUNDER: f64 = 0.4;
/// The player's own rows that are greedy, and holes that are a mess.
const GREEDY: u32 = 9;
const MESSY: usize = 10;
/// How many times the loser's the winner's speed is, to be spoken of.
const FASTER: f64 = 1.15;
/// The same for attack in the last stretch, with its least lines: where it explains a loss, and
/// where no digging would have kept up.
const TELLING: (f64, u32) = (1.2, 12);
const OVERWHELMING: (f64, u32) = (1.7, 20);
/// A stall is one of so many last pieces. It takes so many seconds, and so many times the usual.
const STALL_PIECES: usize = 8;
const STALL: (f64, f64) = (2.5, 3.5);
/// A failed dig lasts so many pieces, and takes so many for each row.
const SLOW_DIG: (u32, u32) = (12, 5);
const LONGEST_DIG: usize = 30;
/// So many last pieces that clear nothing, beside an open way down, were waiting for an attack.
const WAITING: usize = 5;
/// Whoever stands on so many rows of garbage for so long dies of an ordinary attack.
const STRANDED: (u32, u32) = (8, LAST_STRETCH);
/// So many seconds, in which so many lines or fewer come, are time to get down.
const LULL: (u32, u32) = (10, 3);
/// Fewer rows of garbage are no reason to stop stacking.
const WORTH_DIGGING: u32 = 4;

/// How the loser lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub cause: Cause,
    pub sentence: Message,
    pub picture: Picture,
}

impl Ending {
    pub(super) fn of(round: &Round<'_>) -> Option<Self> {
        let loser = round.loser()?;
        let loss = round.replay.summary.as_ref()?.outcome?.losses[loser];
        let Some(last) = round.moves[loser].last().map(|it| it.turn) else {
            let (cause, sentence) = match loss {
                Some(Loss::Forfeit) => (Cause::Forfeit, msg!("cause-forfeit.sentence")),
                _ => (Cause::Opener, msg!("cause-opener.unplayed")),
            };
            return Some(Self { cause, sentence, picture: Picture::default() });
        };
        if loss == Some(Loss::Forfeit) {
            return Some(Self::at(last, Cause::Forfeit, msg!("cause-forfeit.sentence")));
        }
        // Garbage that waits for no lock can kill after the last one.
        let is_by_lock =
            round.replay.header.setup.rules.garbage.buffer && loss != Some(Loss::Flooded);
        let end = if is_by_lock { last.locked + 1 } else { round.replay.end_of(loser) };
        let figures = Figures::of(round.replay);
        let speeds = [loser, 1 - loser].map(|seat| Measure::Pps.of(&figures[seat]).unwrap_or(0.0));
        Some(Death { round, loser, moves: &round.moves[loser], last, end, speeds }.ending())
    }

    fn at(turn: &Turn, cause: Cause, sentence: Message) -> Self {
        Self { cause, sentence, picture: Picture::of(turn, &[]) }
    }

    fn and(self, besides: Option<Message>) -> Self {
        let Some(second) = besides else { return self };
        let both = msg!("reason-two-sentences").with("first", self.sentence).with("second", second);
        Self { sentence: both, ..self }
    }
}

impl Death<'_> {
    /// The first cause that fits: one moment before a long decline, and the loser's doing before the winner's.
    fn ending(&self) -> Ending {
        let moments: [fn(&Self) -> Option<Ending>; _] = [
            Self::misdrop,
            Self::own_mess,
            Self::opener,
            Self::greed,
            Self::wasted_lull,
            Self::spike,
            Self::blunder,
            Self::flurry,
        ];
        let moment = moments.iter().find_map(|cause| cause(self));
        let ending = moment.unwrap_or_else(|| self.decline().and(self.origin()));
        let speeds =
            self.speeds("cause-outpaced.besides").filter(|_| ending.cause != Cause::Outpaced);
        ending.and(self.stall()).and(speeds)
    }

    fn decline(&self) -> Ending {
        let causes: [fn(&Self) -> Option<Ending>; _] = [
            Self::waiting,
            // No long pressure excuses digging nothing at all.
            |death| death.slow_dig(|work| work.dug == 0),
            |death| death.pressure(OVERWHELMING),
            |death| death.slow_dig(|work| work.pieces >= SLOW_DIG.1 * work.dug),
            Self::stranded,
        ];
        let found = causes.iter().find_map(|cause| cause(self));
        found.or_else(|| self.pressure(TELLING)).unwrap_or_else(|| self.buried())
    }

    /// The spike that lifted the stack into danger for good.
    fn origin(&self) -> Option<Message> {
        let blow = self.blows(SPIKE).into_iter().find(|it| rows(it.turn) <= HIGH)?;
        Some(msg!("cause-spike.origin", lines = blow.lines, piece = blow.turn.number()))
    }

    /// The longest of the loser's last pieces, if they stood still over it.
    fn stall(&self) -> Option<Message> {
        let latest = self.moves.iter().rev().take(STALL_PIECES).map(|it| it.turn);
        let turn = latest.max_by_key(|turn| turn.took())?;
        let seconds = f64::from(turn.took()) / f64::from(TICKS_PER_SECOND);
        (seconds >= STALL.0 && seconds * self.speeds[0] >= STALL.1).then(|| {
            msg!("cause-outpaced.stall", piece = turn.number(), seconds = format!("{seconds:.1}"))
        })
    }

    /// Both speeds in the sentence `id`, if the winner's was much the higher.
    fn speeds(&self, id: &'static str) -> Option<Message> {
        let [own, other] = self.speeds;
        (other >= FASTER * own)
            .then(|| msg!(id, own = format!("{own:.2}"), other = format!("{other:.2}")))
    }

    /// The first late move that `is_dear`, whose loss never came back, and after which none was worse.
    fn fatal_move(&self, is_dear: impl Fn(&Verdict) -> bool) -> Option<Move<'_>> {
        self.moves.iter().enumerate().find_map(|(index, &it)| {
            let (Verdict { chance, chance_lost, .. }, later) =
                (it.verdict, &self.moves[index + 1..]);
            let is_late = it.turn.locked + LAST_STRETCH >= self.end;
            // One high reading may be the judge's noise.
            let is_back = |it: &Move<'_>| it.verdict.chance_left() >= chance - chance_lost / 2.0;
            let is_down = |later: &Move<'_>| {
                later.turn.situation.height_with_queue() < rows(it.turn).saturating_sub(RECOVERY)
            };
            let recovers =
                || later.windows(2).any(|two| two.iter().all(is_back)) || later.iter().any(is_down);
            let is_worst = || later.iter().all(|it| it.verdict.chance_lost <= WORSE * chance_lost);
            (is_late && is_dear(it.verdict) && is_worst() && !recovers()).then_some(it)
        })
    }

    /// One that cost all of the chance, or much of it.
    fn misdrop(&self) -> Option<Ending> {
        let Move { turn, verdict } = self.fatal_move(|it| {
            let least = DEAR_MISDROP.0.max(DEAR_MISDROP.1 * it.chance);
            let was_open =
                it.chance >= if it.chance_left() <= 0.0 { LEAST_CHANCE } else { OPEN_ROUND };
            it.is_misdrop() && it.chance_lost >= least && was_open
        })?;
        let (letter, piece) = (turn.played.location.piece.letter(), turn.number());
        let sentence = match self.received(turn.tick) {
            _ if verdict.chance_left() <= 0.0 => {
                msg!("cause-misdrop.fatal", letter = letter, piece = piece, rows = rows(turn))
            }
            lines => msg!(
                "cause-misdrop.sentence",
                letter = letter,
                piece = piece,
                rows = rows(turn),
                lines = lines
            ),
        };
        let picture = Picture::of(turn, &turn.played.location.cells());
        Some(Ending { cause: Cause::Misdrop, sentence, picture })
    }

    /// One decision that threw an open round away, in the digging or in not cancelling.
    fn blunder(&self) -> Option<Ending> {
        let Move { turn, verdict } = self.fatal_move(|it| {
            it.chance >= OPEN_ROUND && it.chance_lost >= DEAR_BLUNDER * it.chance
        })?;
        // Over the top, the round was lost to what took the player there.
        (rows(turn) <= VISIBLE_HEIGHT as u32).then_some(())?;
        let is_on_garbage = garbage_rows(turn) >= WORTH_DIGGING;
        let (cause, id) = match verdict.reason.as_ref()?.fault {
            Fault::Timing => (Cause::Greed, "cause-greed.uncancelled"),
            _ if !is_on_garbage => return None,
            Fault::Survival => (Cause::FailedToDig, "cause-failed-to-dig.fatal"),
            _ => (Cause::FailedToDig, "cause-failed-to-dig.blunder"),
        };
        let (piece, letter) = (turn.number(), turn.played.location.piece.letter());
        let sentence = msg!(id, letter = letter, piece = piece, rows = rows(turn));
        Some(Ending { cause, sentence, picture: Picture::of(turn, &turn.played.location.cells()) })
    }

    /// The stack that reached the top was mostly the player's own, and full of holes.
    fn own_mess(&self) -> Option<Ending> {
        let (holes, garbage) = (own_holes(self.last), garbage_rows(self.last));
        (holes.len() >= MESSY && 2 * garbage < rows(self.last)).then_some(())?;
        let sentence =
            msg!("cause-failed-to-dig.holes", rows = rows(self.last), holes = holes.len());
        Some(Ending {
            cause: Cause::FailedToDig,
            sentence,
            picture: Picture::of(self.last, &holes),
        })
    }

    fn opener(&self) -> Option<Ending> {
        let ([own, other], lines) = (self.works(0), self.received(0));
        let began_empty = rows(self.moves[0].turn) == 0;
        (began_empty && own.pieces.max(other.pieces) <= OPENER_PIECES && lines >= SPIKE)
            .then_some(())?;
        let is_later = self.deadly_blow().is_some_and(|it| it.turn.number() > LAST_OPENER_SPIKE);
        let winners = self.round.index.moments.iter().filter(|it| it.seat != self.loser);
        let perfect = winners.filter(|it| it.lock.clear.perfect && it.tick <= self.end);
        // Over a third of the winner's attack.
        let by_clear = 3 * perfect.map(|it| it.lock.attack.total()).sum::<u32>() > other.attack;
        (by_clear || !is_later).then_some(())?;
        let id = if by_clear { "cause-opener.perfect" } else { "cause-opener.sentence" };
        let sentence = msg!(id, lines = lines, pieces = own.pieces, own = own.attack);
        Some(Ending::at(self.last, Cause::Opener, sentence))
    }

    /// A tall, clean stack of the player's own, which an ordinary attack was enough to top out.
    fn greed(&self) -> Option<Ending> {
        let (turn, lines) = self.blow(1).map_or((self.last, 0), |blow| (blow.turn, blow.lines));
        let built = built_rows(turn);
        (built >= GREEDY && built > garbage_rows(turn) && lines < 2 * built - 5).then_some(())?;
        let sentence =
            msg!("cause-greed.sentence", rows = rows(turn), built = built, lines = lines);
        Some(Ending::at(turn, Cause::Greed, sentence))
    }

    /// The way into the garbage lay open on a tall stack, and the player went on stacking.
    fn waiting(&self) -> Option<Ending> {
        let waits = |turn: &&Turn| {
            let is_open = |hole| !turn.situation.matrix.board().is_covered(hole);
            turn.lines() == 0 && turn.situation.garbage_hole().is_some_and(is_open)
        };
        let wait = Vec::from_iter(self.moves.iter().rev().map(|it| it.turn).take_while(waits));
        let first = wait.last().filter(|turn| rows(turn) > LOW)?;
        wait.get(WAITING - 1).filter(|turn| rows(turn) >= HIGH)?;
        let sentence = msg!("cause-greed.waiting", pieces = wait.len(), rows = rows(first));
        Some(Ending::at(self.last, Cause::Greed, sentence))
    }

    /// A spike that killed only because the loser had stayed high through a lull.
    fn wasted_lull(&self) -> Option<Ending> {
        let blow @ Blow { turn, lines, .. } = self.blow(SPIKE)?;
        let since = turn.tick.checked_sub(LULL.0 * TICKS_PER_SECOND)?;
        let came = self.received(since) - self.received(turn.tick);
        let dug = self.work(self.loser, since).dug - self.work(self.loser, turn.tick).dug;
        (rows(turn) >= HIGH && rows(turn) > lines && came <= LULL.1 && dug < WORTH_DIGGING)
            .then_some(())?;
        let (cause, id) = match built_rows(turn) >= garbage_rows(turn) {
            true => (Cause::Greed, "cause-greed.lull"),
            false => (Cause::FailedToDig, "cause-failed-to-dig.lull"),
        };
        let sentence = msg!(id, rows = rows(turn), seconds = LULL.0, lines = lines);
        Some(Ending { cause, sentence, picture: blow.picture() })
    }

    /// A spike that killed by its size.
    fn deadly_blow(&self) -> Option<Blow<'_>> {
        self.blow(SPIKE).filter(|&Blow { turn, lines, .. }| {
            let had_room = rows(turn) <= HIGH + 2 || lines > rows(turn);
            // Whoever plays on for more than half a second a line has survived it.
            let grace = lines.saturating_mul(TICKS_PER_SECOND / 2);
            had_room && self.end <= turn.locked.saturating_add(grace)
        })
    }

    fn spike(&self) -> Option<Ending> {
        let blow @ Blow { turn, lines, end } = self.deadly_blow()?;
        let sentence = match self.received(end) {
            0 | 1 => msg!("cause-spike.sentence", lines = lines, rows = rows(turn)),
            more => msg!("cause-spike.finished", lines = lines, rows = rows(turn), more = more),
        };
        Some(Ending { cause: Cause::Spike, sentence, picture: blow.picture() })
    }

    /// The lines of a spike came in the last few seconds, on a stack that was in no danger.
    fn flurry(&self) -> Option<Ending> {
        self.arrivals(self.end.saturating_sub(LONGEST_FLURRY)).find_map(|first| {
            let (since, rows) = (first.tick.saturating_sub(1), rows(self.turn_at(first.tick)));
            let (lines, own) = (self.received(since), self.work(self.loser, since).attack);
            let seconds = (self.end - since).div_ceil(TICKS_PER_SECOND).max(2);
            let is_flurry = lines >= SPIKE.max(FLURRY.0 * seconds) && own < lines / 2;
            (is_flurry && rows <= FLURRY.1).then_some(())?;
            let sentence = msg!(
                "cause-out-attacked.flurry",
                lines = lines,
                own = own,
                seconds = seconds,
                rows = rows
            );
            Some(Ending::at(self.last, Cause::OutAttacked, sentence))
        })
    }

    /// The winner attacked `times` as much in the last stretch, by speed or by more from each piece.
    fn pressure(&self, (times, least): (f64, u32)) -> Option<Ending> {
        let ticks = LAST_STRETCH.min(self.ticks_played());
        let [own, other] = self.works(self.end.saturating_sub(ticks)).map(|it| it.attack);
        (f64::from(other) >= times * f64::from(own) && other >= least).then_some(())?;
        let seconds = ticks.div_ceil(TICKS_PER_SECOND);
        let whole = self.works(0);
        let ratio = |figure: fn(Work) -> u32| {
            f64::from(figure(whole[1])) / f64::from(figure(whole[0]).max(1))
        };
        // Speed made at least a third of the difference in attack.
        let is_by_speed = ratio(|it| it.pieces).powi(3) >= ratio(|it| it.attack);
        let attack =
            msg!("cause-out-attacked.sentence", own = own, other = other, seconds = seconds);
        Some(match self.speeds("cause-outpaced.sentence").filter(|_| is_by_speed) {
            Some(speeds) => Ending::at(self.last, Cause::Outpaced, speeds).and(Some(attack)),
            None => Ending::at(self.last, Cause::OutAttacked, attack),
        })
    }

    /// When the last few pieces began, if they dug well. Whoever did that has not failed at it.
    fn good_dig(&self) -> Option<u32> {
        let since = self.moves.iter().rev().take(SLOW_DIG.0 as usize).next_back()?.turn.tick;
        (self.work(self.loser, since).dug >= WORTH_DIGGING).then_some(since)
    }

    /// The longest last run of pieces that lay on garbage, and whose digging `is_slow`.
    fn slow_dig(&self, is_slow: fn(Work) -> bool) -> Option<Ending> {
        self.good_dig().is_none().then_some(())?;
        let turns = self.moves.iter().rev().map(|it| it.turn);
        let on_garbage = turns.take_while(|turn| garbage_rows(turn) >= WORTH_DIGGING);
        let has_failed = |turn: &&Turn| {
            let work = self.work(self.loser, turn.tick);
            work.pieces >= SLOW_DIG.0 && is_slow(work)
        };
        Some(self.failed_dig(on_garbage.take(LONGEST_DIG).filter(has_failed).last()?))
    }

    /// Whatever the loser dug, they never got off the garbage.
    fn stranded(&self) -> Option<Ending> {
        let turns = self.moves.iter().rev().map(|it| it.turn);
        let stay = Vec::from_iter(turns.take_while(|turn| garbage_rows(turn) >= STRANDED.0));
        let ticks = self.end.checked_sub(stay.last()?.tick).filter(|&it| it >= STRANDED.1)?;
        let rows = stay.iter().map(|turn| garbage_rows(turn)).min()?;
        let sentence =
            msg!("cause-failed-to-dig.stranded", rows = rows, seconds = ticks / TICKS_PER_SECOND);
        Some(Ending::at(self.last, Cause::FailedToDig, sentence))
    }

    /// Where nothing stands out, the garbage came faster than it was dug.
    fn buried(&self) -> Ending {
        if let Some(speeds) = self.speeds("cause-outpaced.sentence") {
            return Ending::at(self.last, Cause::Outpaced, speeds);
        }
        if garbage_rows(self.last) == 0 {
            let (rows, built) = (rows(self.last), built_rows(self.last));
            let sentence = msg!("cause-greed.sentence", rows = rows, built = built, lines = 0);
            return Ending::at(self.last, Cause::Greed, sentence);
        }
        self.worn_down().unwrap_or_else(|| self.failed_dig(self.since_down_to(LOW)[0].turn))
    }

    /// The loser dug well to the end, but no faster than lines came.
    fn worn_down(&self) -> Option<Ending> {
        let since = self.good_dig()?;
        let (Work { pieces, dug, .. }, lines) =
            (self.work(self.loser, since), self.received(since));
        let sentence =
            msg!("cause-out-attacked.digging", dug = dug, pieces = pieces, lines = lines);
        (lines >= dug).then(|| Ending::at(self.last, Cause::OutAttacked, sentence))
    }

    fn failed_dig(&self, first: &Turn) -> Ending {
        let Work { pieces, dug, .. } = self.work(self.loser, first.tick);
        let (lines, left) = (self.received(first.tick), garbage_rows(self.last));
        let sentence = msg!(
            "cause-failed-to-dig.sentence",
            dug = dug,
            pieces = pieces,
            lines = lines,
            left = left
        );
        Ending::at(self.last, Cause::FailedToDig, sentence)
    }
}
