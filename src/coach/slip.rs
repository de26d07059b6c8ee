//! Tells a slip of the fingers from a decision.
//!
//! A slip covers cells that a move one press away would have left open, or misses that move's quad.
//! Players also cover cells on purpose, to build a spin, so it takes more: the move is absurd, or
//! the player stops short after it.

use std::sync::LazyLock;

use super::{Fault, Grade, Judge, Judgement, Reason, Situation};
use crate::bot::{Brain, Budget, Level, Searcher, Style};
use crate::rules::{Board, Frames, Location, Piece, Placement, Ruleset, Spin, WIDTH};
use crate::words::msg;

/// How far a slip is behind the move that was meant, in the points of `AT_A_GLANCE`: without other
/// evidence, and where the player paused.
const ABSURD: i32 = 500;
const NO_BETTER: i32 = -100;
const DEADLY: i32 = i32::MIN / 2;
/// The next piece takes so many times the usual, for a player who must think again, and for one
/// who had planned both.
const PAUSE: f64 = 1.8;
const HURRY: f64 = 0.7;
/// A piece that was steered for so many times the usual went where it was meant to.
const DELIBERATE: u32 = 4;
/// The most that the move which was meant may lose, as a share of what the slip does.
const MEANT_LOSS: f64 = 0.5;
/// Two drops this close together were not both meant.
const AT_ONCE: Frames = Frames::from_millis(150);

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
    /// The drop of the piece before came twice.
    Dropped,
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

    /// In place of a strategy's `reason`, of which it keeps only that the move is deadly.
    fn reason(self, piece: Piece, meant: Vec<(i8, i8)>, reason: &Reason) -> Reason {
        let how = match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Turned => "turned",
            Self::Stuck => "stuck",
            Self::Dropped => "dropped",
        };
        let sentence = msg!("slip-reason", piece = piece.letter(), how = how);
        let deadly = reason.sentences.first().filter(|_| reason.fault == Fault::Survival).cloned();
        Reason::new(Fault::Misdrops, [sentence].into_iter().chain(deadly).collect(), meant)
    }
}

/// The open cells that a piece shuts in, or none if it clears a line.
fn covered(board: &Board, location: Location) -> u32 {
    let mut after = *board;
    if after.lock(location) != 0 {
        return 0;
    }
    after.covered(0..WIDTH).saturating_sub(board.covered(0..WIDTH))
}

/// How `played` went wrong and where it was meant to go, if it was a slip.
fn slip_of(
    rules: &Ruleset,
    situation: &Situation,
    played: Placement,
    (took, next_took): (u32, Option<u32>),
    grade: Grade,
) -> Option<(Slip, Placement)> {
    let position = &situation.position;
    let (board, mut searcher) = (&position.stack.board, Searcher::new(rules.clone()));
    let shut = covered(board, played.location);
    let has_spun = played.spin != Spin::None && { *board }.lock(played.location) != 0;
    let is_hasty = took < situation.form.period().saturating_mul(DELIBERATE);
    let near = searcher.moves(position, true).into_iter().filter_map(|meant| {
        let slip = Slip::between(board, meant.location, played.location)?;
        let is_better = shut > 0 && covered(board, meant.location) == 0 || { *board }
            .lock(meant.location)
            .count_ones()
            == 4;
        let is_stuck = slip == Slip::Stuck && !has_spun;
        (is_stuck || slip != Slip::Stuck && is_better && is_hasty).then_some((slip, meant))
    });
    let near = Vec::from_iter(near);
    let mut score = |first| {
        let thought = searcher.think_after(position, &AT_A_GLANCE, first);
        searcher.forget();
        thought.best().filter(|_| !thought.ranking.is_empty()).map_or(DEADLY, |line| line.score)
    };
    let (points, slip, meant) =
        near.into_iter().map(|(slip, meant)| (score(meant), slip, meant)).max_by_key(|it| it.0)?;
    let behind = points.saturating_sub(score(played));

    let usual = f64::from(situation.form.period());
    let pauses = next_took.is_some_and(|ticks| f64::from(ticks) >= PAUSE * usual);
    let hurries = next_took.is_some_and(|ticks| f64::from(ticks) <= HURRY * usual);
    let least = match (shut, pauses) {
        _ if hurries => 2 * ABSURD,
        (2.., true) => NO_BETTER,
        (0, false) => 2 * ABSURD,
        _ => ABSURD,
    };
    // A move that is nearly as good as its neighbour may as well have been chosen.
    let stands_out = grade >= Grade::Mistake || pauses || slip == Slip::Stuck;
    (behind >= least && stands_out).then_some((slip, meant))
}

/// Whether the piece fell unturned, sooner after the last than anyone could choose that. If it
/// fell much sooner, a key that was still held may have shifted it.
fn is_double_drop(situation: &Situation, played: Placement, took: u32) -> bool {
    let (spawn, Location { x, y, .. }) = (situation.position.current, played.location);
    let is_at = |x| Location { x, y, ..spawn }.canonical() == played.location.canonical();
    let since_last = took.saturating_add(situation.form.waited);
    let at_once = AT_ONCE.ticks().min(situation.form.period() / 2);
    is_at(spawn.x) && since_last <= at_once || is_at(x) && since_last <= at_once / 3
}

/// Gives a bad move that was a slip that for its reason, in place of a strategy's. Where the move
/// that was meant is good, that is the advice. Where it loses much the same, the fault lay in the choice.
pub(super) fn name_slip(
    judge: &Judge,
    situation: &Situation,
    ticks: (u32, Option<u32>),
    mut judgement: Judgement,
) -> Judgement {
    let Judgement { best, played, verdict } = &judgement;
    let (played, grade, lost) = (played.first(), verdict.grade(), verdict.chance_lost);
    let had_no_defence = best.explanation.loses && grade < Grade::Inaccuracy;
    let Some(reason) = judgement.verdict.reason.as_mut().filter(|_| lost > 0.0 && !had_no_defence)
    else {
        return judgement;
    };
    let piece = played.location.piece;
    if is_double_drop(situation, played, ticks.0) {
        *reason = Slip::Dropped.reason(piece, Vec::new(), reason);
    } else if let Some((slip, meant)) = slip_of(judge.rules(), situation, played, ticks, grade)
        && let Some(judged) = judge.judge(situation, meant)
        && judged.verdict.chance_lost <= MEANT_LOSS * lost
    {
        *reason = slip.reason(piece, meant.location.cells().to_vec(), reason);
        if judged.verdict.grade() <= Grade::Good {
            judgement.best = judged.played;
        }
    }
    judgement
}
