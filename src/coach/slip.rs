//! Tells a slip of the fingers from a decision.
//!
//! A slip is a move that nobody would choose, one key away from a move that anybody might.

use std::sync::LazyLock;

use super::{Fault, Grade, Judgement, Reason, Turn};
use crate::bot::{Brain, Budget, Level, Searcher, Style};
use crate::rules::{Board, Location, Placement, Ruleset, WIDTH};
use crate::words::msg;

/// In the points of `AT_A_GLANCE`: the most that a move which was meant is behind the best, and the
/// least that a slip is behind the move that was meant.
const PLAUSIBLE: i32 = 350;
const ABSURD: i32 = 700;

/// Sees moves as a person does at speed: by their shape, and three pieces deep.
static AT_A_GLANCE: LazyLock<Brain> = LazyLock::new(|| {
    let mut brain = Brain::new(Style::TSpin.profile(), Level::MAX);
    (brain.budget, brain.horizon) = (Budget::Nodes(1200), 3);
    brain
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    Left,
    Right,
    Turned,
    /// A spin or tuck that did not go in.
    Stuck,
}

fn is_from_above(board: &Board, location: Location) -> bool {
    location.cells().into_iter().all(|(x, y)| board.column_height(x as usize) <= y as u32)
}

fn columns(location: Location) -> (i8, i8) {
    let span = |(left, right): (i8, i8), (x, _)| (left.min(x), right.max(x));
    location.cells().into_iter().fold((i8::MAX, 0), span)
}

impl Slip {
    /// The one wrong or missing press that makes `played` of `meant`.
    fn between(board: &Board, meant: Location, played: Location) -> Option<Self> {
        let [meant, played] = [meant, played].map(Location::canonical);
        (meant.piece == played.piece && meant != played).then_some(())?;
        let [(left, right), (meant_left, meant_right)] = [played, meant].map(columns);
        if !is_from_above(board, meant) {
            let is_near =
                meant.x.abs_diff(played.x) <= 1 && (0..=2).contains(&(played.y - meant.y));
            return is_near.then_some(Self::Stuck);
        }
        is_from_above(board, played).then_some(())?;
        if meant.orientation == played.orientation {
            return [(-1, Self::Left), (1, Self::Right)]
                .into_iter()
                .find_map(|(shift, slip)| (played.x - meant.x == shift).then_some(slip));
        }
        let last = WIDTH as i8 - 1;
        let at_one_wall = left.max(meant_left) == 0 || right.min(meant_right) == last;
        let is_centred = (left + right).abs_diff(meant_left + meant_right) <= 1;
        (meant.x == played.x || is_centred || at_one_wall).then_some(Self::Turned)
    }

    fn reason(self, meant: Location) -> Reason {
        let how = match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Turned => "turned",
            Self::Stuck => "stuck",
        };
        let sentence = msg!("slip-reason", piece = meant.piece.letter(), how = how);
        Reason::new(Fault::Misdrops, vec![sentence], meant.cells().to_vec())
    }
}

fn covered(board: &Board, location: Location) -> i32 {
    let mut board = *board;
    board.lock(location);
    board.columns.iter().map(|column| (column.count_zeros() - column.leading_zeros()) as i32).sum()
}

/// The move that was meant, if `played` was a slip.
fn slip_of(rules: &Ruleset, turn: &Turn) -> Option<(Slip, Location)> {
    let (position, played) = (&turn.situation.position, turn.played);
    let (board, mut searcher) = (&position.stack.board, Searcher::new(rules.clone()));
    let near =
        |meant: Placement| Some((Slip::between(board, meant.location, played.location)?, meant));
    let near = Vec::from_iter(searcher.moves(position, true).into_iter().filter_map(near));
    let best = searcher.think(position, &AT_A_GLANCE).best()?.score;
    let mut score = |first| {
        searcher.forget();
        let thought = searcher.think_after(position, &AT_A_GLANCE, first);
        thought
            .best()
            .filter(|_| !thought.ranking.is_empty())
            .map_or(i32::MIN / 2, |line| line.score)
    };
    let own = score(played);
    let (points, slip, meant) =
        near.into_iter().map(|(slip, meant)| (score(meant), slip, meant)).max_by_key(|it| it.0)?;
    (best - points <= PLAUSIBLE && points - own >= ABSURD).then_some((slip, meant.location))
}

/// Gives a bad move that was a slip that for its reason, in place of a strategy's.
pub(super) fn name_slip(rules: &Ruleset, turn: &Turn, mut judgement: Judgement) -> Judgement {
    if judgement.verdict.grade() >= Grade::Inaccuracy
        && let Some((slip, meant)) = slip_of(rules, turn)
    {
        judgement.verdict.reason = Some(slip.reason(meant));
    }
    judgement
}
