//! Checks the report: on bots whose weakness is known, and by playing on from its advice.

use super::last_chance::Retry;
use super::{RoundReport, SetReport, Shares, Weakness};
use crate::arena::{Contest, gather};
use crate::bot::{Brain, Level, Style, Term};
use crate::coach::calibration::equals;
use crate::coach::{Fault, Study};
use crate::pilot::Bot;
use crate::players::BotSpec;
use crate::replay::{Index, Replay};
use crate::rules::{Rate, Ruleset};

/// Keeps these games apart from those that the report was tuned on.
const SEED: u64 = 0x7a11e;
const ROUNDS: u32 = 5;
const MOST_PIECES: u32 = 100;
/// The draws under which advice is checked, none of which chose it.
const DRAWS: std::ops::Range<u64> = 100..110;

/// A weakness that is given to a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plant {
    Slow,
    Misdrops,
    NeverDigs,
    WastesT,
    NeverCancels,
}

fn sound_spec() -> BotSpec {
    BotSpec { speed: Some(Rate::whole(2)), ..BotSpec::new(Style::TSpin, 3) }
}

impl Plant {
    pub const ALL: [Self; 5] =
        [Self::Slow, Self::Misdrops, Self::NeverDigs, Self::WastesT, Self::NeverCancels];

    /// What a report should name.
    pub fn weakness(self) -> Weakness {
        match self {
            Self::Slow => Weakness::Speed,
            Self::Misdrops => Weakness::Fault(Fault::Misdrops),
            Self::NeverDigs => Weakness::Fault(Fault::Digging),
            Self::WastesT => Weakness::Fault(Fault::Spins),
            Self::NeverCancels => Weakness::Fault(Fault::Timing),
        }
    }

    fn bot(self) -> Bot {
        let mut spec = sound_spec();
        let mut profile = spec.style.profile();
        // The terms at their least, at their most, and at nothing.
        let [least, most, none]: [&[Term]; 3] = match self {
            Self::Slow => {
                spec.speed = Some(Rate::from_thousandths(1400));
                [&[]; 3]
            }
            Self::Misdrops => {
                spec.slips = Some(10);
                [&[]; 3]
            }
            Self::NeverDigs => {
                [&[Term::GarbageCleared], &[], &[Term::DigDepth, Term::Cover, Term::Lids]]
            }
            Self::WastesT => [
                &[Term::MiniSpin, Term::SpinSingle, Term::SpinDouble, Term::SpinTriple],
                &[Term::WastedT],
                &[],
            ],
            Self::NeverCancels => [&[Term::Counter], &[Term::GarbageTaken], &[Term::GarbageQueued]],
        };
        for (terms, weight) in [(least, i32::MIN), (most, i32::MAX), (none, 0)] {
            terms.iter().for_each(|&term| profile.weights.set(term, weight));
        }
        Bot::own(&spec, profile)
    }

    /// The report, for this bot, of a numbered set against the same bot without the weakness.
    pub fn set(self, number: u64) -> SetReport {
        let sound = Bot::own(&sound_spec(), Style::TSpin.profile());
        let rules = Ruleset::preset("tetrio").unwrap_or_default();
        let mut contest = Contest::new([self.bot(), sound], rules, SEED + number, ROUNDS);
        contest.max_pieces = MOST_PIECES;
        // A contest's odd games are its even ones with the seats swapped.
        let rounds = gather(ROUNDS.into(), |round, stop| {
            let replay = contest.play(2 * round, stop)?.replay;
            Some(RoundReport::make(&replay, &[], [None, None], 1, stop, |_| {})?.0)
        });
        SetReport::of(rounds.iter().map(|round| (round, 0)))
    }
}

/// What is checked of one round's report.
pub struct Trial {
    pub shares: Shares,
    pub is_lost: bool,
    /// From the last chance, the share of play-outs that survive the advised move, and the played one.
    pub survival: Option<[f64; 2]>,
}

impl Trial {
    /// Another bot plays on than the one that found the last chance.
    pub fn of(replay: &Replay, report: &RoundReport) -> Self {
        let survival = report.last_chance.as_ref().and_then(|last| {
            let loser = 1 - report.winner?;
            let study = Study::of(replay, loser, &[]);
            let turn = study.turns.iter().find(|turn| turn.number() == last.piece)?;
            let retry = Retry::of(replay, &Index::of(replay), loser, turn)?;
            let brain = Brain::new(Style::TSpin.profile(), Level::clamped(5));
            Some([last.advised, last.played].map(|first| {
                let survived = DRAWS.filter(|&seed| retry.survives(first, &brain, seed)).count();
                survived as f64 / DRAWS.count() as f64
            }))
        });
        Self { shares: report.shares, is_lost: report.winner.is_some(), survival }
    }

    pub fn between_equals(games: u64) -> Vec<Self> {
        gather(games, |game, stop| {
            let contest = Contest { max_pieces: MOST_PIECES, ..equals(game) };
            let replay = contest.play(0, stop)?.replay;
            let (report, _) = RoundReport::make(&replay, &[], [None, None], 1, stop, |_| {})?;
            Some(Self::of(&replay, &report))
        })
    }
}
