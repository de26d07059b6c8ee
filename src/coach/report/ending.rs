//! Why a round was lost.

use serde::{Deserialize, Serialize};

use super::{Move, Picture, Round};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::Loss;
use crate::words::{Message, msg, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Outpaced,
    OutAttacked,
    Spike,
    FailedToDig,
    Greed,
    Misdrop,
    Opener,
    /// The loser gave up or left.
    Forfeit,
}

impl Cause {
    pub const ALL: [Self; 8] = [
        Self::Outpaced,
        Self::OutAttacked,
        Self::Spike,
        Self::FailedToDig,
        Self::Greed,
        Self::Misdrop,
        Self::Opener,
        Self::Forfeit,
    ];

    pub fn name(self) -> &'static str {
        t!(match self {
            Self::Outpaced => "cause-outpaced",
            Self::OutAttacked => "cause-out-attacked",
            Self::Spike => "cause-spike",
            Self::FailedToDig => "cause-failed-to-dig",
            Self::Greed => "cause-greed",
            Self::Misdrop => "cause-misdrop",
            Self::Opener => "cause-opener",
            Self::Forfeit => "cause-forfeit",
        })
    }
}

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
        let Some(facts) = Facts::of(round, loser).filter(|_| loss != Some(Loss::Forfeit)) else {
            let picture = round.moves[loser].last().map(|it| Picture::of(it.turn, &[]));
            let sentence = msg!("cause-forfeit.sentence");
            return Some(Self {
                cause: Cause::Forfeit,
                sentence,
                picture: picture.unwrap_or_default(),
            });
        };
        let causes = [Facts::misdrop, Facts::opener, Facts::spike];
        Some(causes.iter().find_map(|cause| cause(&facts)).unwrap_or_else(|| facts.pressure()))
    }
}

struct Facts<'a> {
    round: &'a Round<'a>,
    loser: usize,
    last: Move<'a>,
    /// The loser's moves in the last seconds.
    climb: &'a [Move<'a>],
}

impl<'a> Facts<'a> {
    fn of(round: &'a Round<'a>, loser: usize) -> Option<Self> {
        let moves = &round.moves[loser];
        let last = *moves.last()?;
        let first =
            moves.partition_point(|it| it.turn.locked + 8 * TICKS_PER_SECOND < last.turn.locked);
        Some(Self { round, loser, last, climb: &moves[first..] })
    }

    fn misdrop(&self) -> Option<Ending> {
        let slip =
            self.climb.iter().find(|it| it.verdict.is_misdrop() && it.verdict.chance_lost > 0.1)?;
        let (turn, cells) = (slip.turn, slip.turn.played.location.cells());
        let sentence = msg!(
            "cause-misdrop.sentence",
            letter = turn.played.location.piece.letter(),
            piece = turn.number(),
            rows = turn.situation.matrix.board().height()
        );
        Some(Ending { cause: Cause::Misdrop, sentence, picture: Picture::of(turn, &cells) })
    }

    fn opener(&self) -> Option<Ending> {
        let form = self.last.turn.situation.form;
        let sentence =
            msg!("cause-opener.sentence", lines = form.received, pieces = form.pieces + 1);
        let picture = Picture::of(self.last.turn, &[]);
        (form.pieces < 30).then_some(Ending { cause: Cause::Opener, sentence, picture })
    }

    fn spike(&self) -> Option<Ending> {
        let within = |hit: &Move<'_>| {
            let span = hit.turn.tick..hit.turn.tick + 3 * TICKS_PER_SECOND;
            let arrivals = self.round.index.arrivals.iter();
            arrivals
                .filter(|it| it.seat == self.loser && span.contains(&it.tick))
                .map(|it| it.lines)
                .sum()
        };
        let hit = self.climb.iter().max_by_key(|hit| within(hit))?;
        let (lines, rows): (u32, _) = (within(hit), hit.turn.situation.matrix.board().height());
        let sentence = msg!("cause-spike.sentence", lines = lines, rows = rows);
        (lines >= 12).then(|| Ending {
            cause: Cause::Spike,
            sentence,
            picture: Picture::of(hit.turn, &[]),
        })
    }

    fn pressure(&self) -> Ending {
        let situation = &self.last.turn.situation;
        let [own, other] =
            [Some(situation), situation.opponent.as_deref()].map(|it| it.unwrap_or(situation).form);
        let [speed, faster] =
            [own, other].map(|it| f64::from(TICKS_PER_SECOND) / f64::from(it.period()));
        let picture = Picture::of(self.last.turn, &[]);
        if faster > 1.12 * speed {
            let [own, other] = [speed, faster].map(|it| format!("{it:.2}"));
            let sentence = msg!("cause-outpaced.sentence", own = own, other = other);
            return Ending { cause: Cause::Outpaced, sentence, picture };
        }
        let seconds = own.ticks / TICKS_PER_SECOND;
        let sentence = msg!(
            "cause-out-attacked.sentence",
            own = own.attack,
            other = other.attack,
            seconds = seconds
        );
        Ending { cause: Cause::OutAttacked, sentence, picture }
    }
}
