//! Where a round turned: a run of moves with one fault, or a hard move that alone worked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::shares::Accounts;
use super::{Move, Picture, Round};
use crate::bot::{Brain, Budget, Chance, Level, Odds, Profile, Searcher, Style};
use crate::coach::{Fault, Grade, Keying, Turn};
use crate::rules::{Placement, Ruleset};
use crate::words::{Message, msg};

/// Of each kind, a round keeps so many.
const KEPT: usize = 3;
/// Moves with one fault belong together if they are at most so many pieces apart.
const RUN_GAP: u32 = 5;
/// A smaller change of the chance turns nothing.
const LEAST_SWING: f64 = 0.04;
/// A move alone worked if every other leaves this much less.
const ONLY_MOVE_LEAD: f64 = 0.15;
/// The other moves that are tried, and the moves of a seat that they are tried against.
const RIVALS: usize = 4;
const MOST_TRIED: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Episode {
    pub seat: usize,
    /// The first and the last, counted from 1.
    pub pieces: [u32; 2],
    /// The one that mattered most, and when its turn began.
    pub piece: u32,
    pub tick: u32,
    pub played: Placement,
    /// What it did for that seat's chance.
    pub swing: f64,
    /// `None` for a good move.
    pub fault: Option<Fault>,
    pub sentence: Message,
    pub picture: Picture,
}

impl Episode {
    /// The loser's faults and the winner's good moves; both kinds of each seat if nobody won.
    pub(super) fn largest(round: &Round<'_>, accounts: &Accounts) -> Vec<Self> {
        let seats_but = |seat| (0..2).filter(move |&own| Some(own) != seat);
        let bad = seats_but(round.replay.winner()).flat_map(|seat| Self::runs(round, seat));
        let good =
            seats_but(round.loser()).flat_map(|seat| Self::only_moves(round, accounts, seat));
        let largest = |mut episodes: Vec<Self>, most| {
            episodes.sort_by(|a, b| b.swing.abs().total_cmp(&a.swing.abs()));
            episodes.truncate(most);
            episodes
        };
        largest([largest(bad.collect(), KEPT), largest(good.collect(), KEPT)].concat(), 2 * KEPT)
    }

    fn at(seat: usize, turn: &Turn, swing: f64, sentence: Message, cells: &[(i8, i8)]) -> Self {
        let (piece, tick, played) = (turn.number(), turn.tick, turn.played);
        let picture = Picture::of(turn, cells);
        Self {
            seat,
            pieces: [piece; 2],
            piece,
            tick,
            played,
            swing,
            fault: None,
            sentence,
            picture,
        }
    }

    fn runs(round: &Round<'_>, seat: usize) -> Vec<Self> {
        let mut by_fault = BTreeMap::<_, Vec<_>>::new();
        for &it in round.moves[seat].iter().filter(|it| it.verdict.grade() >= Grade::Inaccuracy) {
            if let Some(reason) = &it.verdict.reason {
                by_fault.entry(reason.fault).or_default().push(it);
            }
        }
        let is_close = |a: &Move<'_>, b: &Move<'_>| b.turn.number() - a.turn.number() <= RUN_GAP;
        let runs = by_fault.values().flat_map(|moves| moves.chunk_by(is_close));
        runs.filter_map(|run| Self::of_run(seat, run))
            .filter(|it| -it.swing >= LEAST_SWING)
            .collect()
    }

    fn of_run(seat: usize, run: &[Move<'_>]) -> Option<Self> {
        let worst = run
            .iter()
            .rev()
            .max_by(|a, b| a.verdict.chance_lost.total_cmp(&b.verdict.chance_lost))?;
        let reason = worst.verdict.reason.as_ref()?;
        let pieces = [run.first()?, run.last()?].map(|it| it.turn.number());
        // Passing up one thing several times over loses no more than there was.
        let most = run.iter().map(|it| it.verdict.chance).fold(0.0, f64::max);
        let lost = run.iter().map(|it| it.verdict.chance_lost).sum::<f64>().min(most);
        let sentence = match run.len() {
            1 => msg!("episode-move", piece = pieces[0])
                .with("reason", reason.sentences.first()?.clone()),
            moves => msg!("episode-run", first = pieces[0], last = pieces[1], moves = moves)
                .with("fault", msg!(run_words(reason.fault))),
        };
        let episode = Self::at(seat, worst.turn, -lost, sentence, &reason.cells);
        Some(Self { pieces, fault: Some(reason.fault), ..episode })
    }

    /// Sought among the hard moves that gained most.
    fn only_moves(round: &Round<'_>, accounts: &Accounts, seat: usize) -> Vec<Self> {
        let (rules, moves) = (&round.replay.header.setup.rules, &round.moves[seat]);
        let mut gains = Vec::from_iter(accounts.gains(seat));
        gains.sort_by(|a, b| b.1.total_cmp(&a.1));
        let found = gains.into_iter().filter_map(|(piece, _)| {
            let Move { turn, verdict } = *moves.iter().find(|it| it.turn.number() == piece)?;
            let is_best = verdict.grade() == Grade::Best && verdict.book.is_none();
            (is_best && is_hard(rules, turn)).then_some(turn)
        });
        let episode = |turn: &Turn| {
            let [own, next] = lead(rules, turn)?;
            let [chance, other] = [own, next].map(|it| (100.0 * f64::from(it)).round());
            let (piece, letter) = (turn.number(), turn.played.location.piece.letter());
            let sentence = msg!(
                "episode-only-move",
                piece = piece,
                letter = letter,
                chance = chance,
                other = other
            );
            Some(Self::at(seat, turn, own.above(next), sentence, &turn.played.location.cells()))
        };
        found.take(MOST_TRIED).filter_map(episode).collect()
    }
}

fn run_words(fault: Fault) -> &'static str {
    match fault {
        Fault::Openers => "episode-openers",
        Fault::Digging => "episode-digging",
        Fault::Holes => "episode-holes",
        Fault::Spins => "episode-spins",
        Fault::Timing => "episode-timing",
        Fault::Chains => "episode-chains",
        Fault::Finishing => "episode-finishing",
        Fault::Survival => "episode-survival",
        Fault::Stacking => "episode-stacking",
        Fault::Misdrops => "episode-misdrops",
    }
}

/// Hard to key, or not the move that one finds by looking at this piece alone.
fn is_hard(rules: &Ruleset, turn: &Turn) -> bool {
    let position = &turn.situation.position;
    let mut hasty = Brain::new(Style::TSpin.profile(), Level::MAX);
    hasty.horizon = 1;
    let obvious = Searcher::new(rules.clone()).think(position, &hasty).ranking;
    obvious.first() != Some(&turn.played.canonical())
        || Keying::of(rules, position, turn.played).is_some()
}

/// The chance after the played move and after the next best, if that is far behind.
fn lead(rules: &Ruleset, turn: &Turn) -> Option<[Chance; 2]> {
    let (situation, played) = (&turn.situation, turn.played.canonical());
    let mut brain = Brain::new(Profile::impartial_master(), Level::MAX);
    brain.budget = Budget::Nodes(6000);
    let ranking = Searcher::new(rules.clone()).think(&situation.position, &brain).ranking;
    let sides = [situation.side(), situation.opponent.as_ref()?.side()];
    let mut odds = Odds::new(rules, sides.each_ref(), 2);
    let (own, mut next) = (odds.after(played, usize::MAX), Chance::NONE);
    for rival in ranking.into_iter().filter(|it| it.location != played.location).take(RIVALS) {
        next = next.max(odds.after(rival, usize::MAX));
        (own.above(next) >= ONLY_MOVE_LEAD).then_some(())?;
    }
    (own.above(next) >= ONLY_MOVE_LEAD).then_some([own, next])
}
