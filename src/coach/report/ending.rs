//! Why a round was lost.

use serde::{Deserialize, Serialize};

use super::last_chance::LEAST_CHANCE;
use super::{Cause, Move, Picture, Round};
use crate::coach::{Fault, Figures, Measure, Turn, Verdict};
use crate::replay::{AttackArrival, Moment};
use crate::rules::{Stack, TICKS_PER_SECOND, WIDTH};
use crate::sim::Loss;
use crate::words::{Message, msg};

/// Rows, queued garbage included: safe, in danger above this, and at the top.
const LOW: u32 = 10;
const HIGH: u32 = 14;
const TOP: u32 = 19;
/// A cause is sought this long before the end.
const LAST_STRETCH: u32 = 15 * TICKS_PER_SECOND;
/// A round that ends within so many pieces ends in the opener.
const OPENER_PIECES: u32 = 35;
/// The lines of a spike. Its attacks are at most so many of the attacker's pieces apart, and so many ticks.
const SPIKE: u32 = 10;
const BURST_PIECES: u32 = 3;
const BURST_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// As many lines, and so many a second, leave no time to dig from a stack of so many rows or fewer.
const FLURRY: (u32, u32) = (2, 12);
const LONGEST_FLURRY: u32 = 10 * TICKS_PER_SECOND;
/// The least that a misdrop costs to be a cause: as a chance, and as a share of the chance that was left.
const DEAR_MISDROP: (f64, f64) = (0.05, 0.125);
/// With less of a chance, the round was lost before a fault, unless that is a misdrop which tops out.
const OPEN_ROUND: f64 = 0.25;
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
const STRANDED: (u32, u32) = (8, 20 * TICKS_PER_SECOND);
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
}

fn rows(turn: &Turn) -> u32 {
    turn.situation.matrix.board().height()
}

fn garbage_rows(turn: &Turn) -> u32 {
    turn.situation.position.stack.garbage_rows.count_ones()
}

/// The rows of the player's own that stand at least half full.
fn built_rows(turn: &Turn) -> u32 {
    let board = turn.situation.matrix.board();
    let filled = |y: &u32| board.columns.iter().filter(|&&column| column >> y & 1 == 1).count();
    ((0..rows(turn)).filter(|y| 2 * filled(y) >= WIDTH).count() as u32)
        .saturating_sub(garbage_rows(turn))
}

/// The empty cells under others, but for garbage holes.
fn own_holes(turn: &Turn) -> Vec<(i8, i8)> {
    let Stack { board, garbage_rows } = &turn.situation.position.stack;
    let below = |x: usize| (0..board.column_height(x)).map(move |y| (x as i8, y as i8));
    let is_hole = |&(x, y): &(i8, i8)| !board.is_solid(x, y) && garbage_rows >> y & 1 == 0;
    (0..WIDTH).flat_map(below).filter(is_hole).collect()
}

/// What a seat did in a stretch of time.
#[derive(Clone, Copy, Default)]
struct Work {
    pieces: u32,
    attack: u32,
    dug: u32,
}

/// A burst of attacks on the loser.
struct Blow<'a> {
    /// The one that it began in.
    turn: &'a Turn,
    lines: u32,
    /// The tick of its last attack.
    end: u32,
}

/// A loser who topped out.
struct Death<'a> {
    round: &'a Round<'a>,
    loser: usize,
    moves: &'a [Move<'a>],
    last: &'a Turn,
    /// The tick by which it was over.
    end: u32,
    /// The loser's and the winner's pieces a second, as the round's figures have them.
    speeds: [f64; 2],
}

impl Death<'_> {
    /// The first cause that fits: one moment before a long decline, and the loser's doing before the winner's.
    fn ending(&self) -> Ending {
        let causes: [fn(&Self) -> Option<Ending>; _] = [
            Self::misdrop,
            Self::own_mess,
            Self::opener,
            Self::greed,
            Self::spike,
            Self::blunder,
            Self::flurry,
            Self::waiting,
            // No long pressure excuses digging nothing at all.
            |death| death.slow_dig(|work| work.dug == 0),
            |death| death.pressure(OVERWHELMING),
            |death| death.slow_dig(|work| work.pieces >= SLOW_DIG.1 * work.dug),
            Self::stranded,
        ];
        let found = causes.iter().find_map(|cause| cause(self));
        let mut ending = found.or_else(|| self.pressure(TELLING)).unwrap_or_else(|| self.buried());
        let speeds =
            self.speeds("cause-outpaced.besides").filter(|_| ending.cause != Cause::Outpaced);
        for besides in self.stall().into_iter().chain(speeds) {
            ending.sentence =
                msg!("reason-two-sentences").with("first", ending.sentence).with("second", besides);
        }
        ending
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

    fn work(&self, seat: usize, since: u32) -> Work {
        let locks = self.round.index.moments.iter().filter(|it| it.seat == seat);
        let within = locks.filter(|it| it.tick > since && it.tick <= self.end);
        within.fold(Work::default(), |work, Moment { lock, .. }| Work {
            pieces: work.pieces + 1,
            attack: work.attack.saturating_add(lock.attack.total()),
            dug: work.dug + u32::from(lock.clear.garbage_rows),
        })
    }

    /// The loser's and the winner's.
    fn works(&self, since: u32) -> [Work; 2] {
        [self.loser, 1 - self.loser].map(|seat| self.work(seat, since))
    }

    fn arrivals(&self, since: u32) -> impl Iterator<Item = &AttackArrival> {
        let own = self.round.index.arrivals.iter().filter(|it| it.seat == self.loser);
        own.filter(move |it| it.tick > since && it.tick <= self.end)
    }

    fn received(&self, since: u32) -> u32 {
        self.arrivals(since).fold(0, |lines, it| lines.saturating_add(it.lines))
    }

    /// The loser's moves since they last stood at `most` rows or lower, queued garbage included.
    fn since_down_to(&self, most: u32) -> &[Move<'_>] {
        let is_low =
            |it: &Move<'_>| rows(it.turn).saturating_add(it.turn.situation.queued()) <= most;
        &self.moves[self.moves.iter().rposition(is_low).unwrap_or(0)..]
    }

    fn ticks_played(&self) -> u32 {
        self.round.replay.header.setup.ticks_played(self.end).max(1)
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
            let recovers = || later.windows(2).any(|two| two.iter().all(is_back));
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
        let mut winners = self.round.index.moments.iter().filter(|it| it.seat != self.loser);
        let by_clear = winners.any(|it| it.lock.clear.perfect && it.tick <= self.end);
        let id = if by_clear { "cause-opener.perfect" } else { "cause-opener.sentence" };
        let sentence = msg!(id, lines = lines, pieces = own.pieces, own = own.attack);
        Some(Ending::at(self.last, Cause::Opener, sentence))
    }

    /// The turn that was being played at `tick`.
    fn turn_at(&self, tick: u32) -> &Turn {
        self.moves
            .iter()
            .map(|it| it.turn)
            .find(|turn| turn.locked + 1 >= tick)
            .unwrap_or(self.last)
    }

    /// The first attack from which the loser never came down: one of `least` lines or more, each
    /// part of it close on the last.
    fn blow(&self, least: u32) -> Option<Blow<'_>> {
        let winners_pace = self.ticks_played() / self.work(1 - self.loser, 0).pieces.max(1);
        let gap = (BURST_PIECES * winners_pace).min(BURST_TICKS);
        let (arrivals, high) = (Vec::from_iter(self.arrivals(0)), self.since_down_to(HIGH)[0].turn);
        arrivals.chunk_by(|a, b| b.tick - a.tick <= gap).find_map(|burst| {
            let lines = burst.iter().fold(0u32, |lines, it| lines.saturating_add(it.lines));
            let (turn, end) = (self.turn_at(burst[0].tick), burst.last()?.tick);
            let is_late = end >= high.tick && end + LAST_STRETCH >= self.end;
            (is_late && lines >= least && rows(turn).saturating_add(lines) >= TOP).then_some(Blow {
                turn,
                lines,
                end,
            })
        })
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
        let first = wait.get(WAITING - 1).filter(|turn| rows(turn) >= HIGH).and(wait.last())?;
        let sentence = msg!("cause-greed.waiting", pieces = wait.len(), rows = rows(first));
        Some(Ending::at(self.last, Cause::Greed, sentence))
    }

    fn spike(&self) -> Option<Ending> {
        let Blow { turn, lines, end } = self.blow(SPIKE)?;
        // Whoever stood at the top already was not killed by the size of it.
        (rows(turn) <= HIGH + 2 || lines > rows(turn)).then_some(())?;
        // Nor was whoever played on for long: more than half a second for each line.
        (self.end <= turn.locked.saturating_add(lines.saturating_mul(TICKS_PER_SECOND / 2)))
            .then_some(())?;
        let sentence = match self.received(end) {
            0 | 1 => msg!("cause-spike.sentence", lines = lines, rows = rows(turn)),
            more => msg!("cause-spike.finished", lines = lines, rows = rows(turn), more = more),
        };
        let picture = Picture { incoming: lines, ..Picture::of(turn, &[]) };
        Some(Ending { cause: Cause::Spike, sentence, picture })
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
        let (cause, sentence) = match self.speeds("cause-outpaced.sentence").filter(|_| is_by_speed)
        {
            Some(speeds) => (Cause::Outpaced, speeds),
            None => (
                Cause::OutAttacked,
                msg!("cause-out-attacked.sentence", own = own, other = other, seconds = seconds),
            ),
        };
        Some(Ending::at(self.last, cause, sentence))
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
