//! Whether a person can see that one line is ahead of another. The bot's lead often comes from its
//! fifth and sixth pieces, and says little of the first.

use crate::bot::{Step, Term};
use crate::coach::reasons::IN_SIGHT;
use crate::coach::{Plan, Situation};
use crate::rules::{Piece, WIDTH};
use crate::sim::Matrix;

/// In the half lines of `Plan::balance`: the lead over a move that shows its fault, the lead within
/// sight, and one so large that it is worth learning to see.
const PLAIN_LEAD: i64 = 8;
const NEAR_LEAD: i64 = 12;
const FAR_LEAD: i64 = 30;
/// What a line would gain by one more move, if it ends with a well ready and an I in hold.
const QUAD_IN_HAND: i64 = 16;
/// Up to this height, a line may stack as it likes.
const SAFE_HEIGHT: u32 = 17;
/// A row of garbage that so many pieces clear is there to be dug.
const AT_HAND: usize = 2;

/// In its balance, with no risk at the top that `played` does not take, at once or later. `sprint`
/// gives the best balance of any line of so many moves that starts as `played` does.
pub(super) fn is_plainly_ahead(
    advice: &Plan,
    played: &Plan,
    situation: &Situation,
    sprint: impl Fn(usize) -> Option<i64>,
) -> bool {
    let peak = |plan: &Plan, moves| {
        let matrices = plan.matrices(&situation.matrix).into_iter().skip(1).take(moves);
        matrices.map(|it| it.board().height()).fold(SAFE_HEIGHT, u32::max)
    };
    let is_as_safe = [1, usize::MAX].into_iter().all(|it| peak(advice, it) <= peak(played, it));
    let has_quad = |plan: &Plan| i64::from(plan.explanation.count(Term::WellWithI) > 0);
    let lead = advice.balance(situation)
        - played.balance(situation)
        - QUAD_IN_HAND * (has_quad(played) - has_quad(advice)).max(0);
    // What `played` makes up with one piece more is no lead, nor what only its line puts off.
    let leads_after = |moves| {
        let own = advice.balance_after(moves, situation);
        let [now, next] = [moves, moves + 1].map(|moves| played.balance_after(moves, situation));
        own >= now.max(next) + NEAR_LEAD && sprint(moves).is_none_or(|it| own >= it + PLAIN_LEAD)
    };
    let is_seen = || {
        lead >= FAR_LEAD
            || shows_a_fault(played, advice, situation)
            || lead >= NEAR_LEAD && (1..=IN_SIGHT).any(leads_after)
    };
    lead >= PLAIN_LEAD && is_as_safe && is_seen()
}

/// Whether the first move of `played` does a harm that shows at once, and that of `advice` does not,
/// or passes up a dig.
fn shows_a_fault(played: &Plan, advice: &Plan, situation: &Situation) -> bool {
    let buries = |plan: &Plan| situation.garbage_hole().is_some_and(|hole| plan.lands_over(hole));
    let breaks = |plan: &Plan| {
        let clear = plan.steps()[0].clear;
        situation.position.chain.back_to_back > 0 && clear.lines > 0 && !clear.is_difficult()
    };
    let covered = |matrix: &Matrix| matrix.board().covered(0..WIDTH);
    let covers =
        |plan: &Plan| covered(&plan.matrices(&situation.matrix)[1]) > covered(&situation.matrix);
    let harms: [&dyn Fn(&Plan) -> bool; _] = [&buries, &breaks, &covers];
    let dug = |plan: &Plan, moves| plan.total(moves, |step| step.clear.garbage_rows.into());
    harms.iter().any(|harms| harms(played) && !harms(advice))
        || squanders(played, advice)
        || dug(advice, AT_HAND) > dug(played, AT_HAND + 1)
}

/// Whether `played` gets nothing for a T or an I that `advice` keeps for a spin or a quad.
fn squanders(played: &Plan, advice: &Plan) -> bool {
    let spent = played.first().location.piece;
    let pays = |step: &Step| step.clear.is_difficult();
    let mut moves = advice.line.moves.iter().zip(advice.steps());
    let next_use = moves.find(|(placement, _)| placement.location.piece == spent);
    let own = &played.steps()[0];
    let is_idle = match spent {
        Piece::T => own.clear.lines == 0,
        Piece::I => !pays(own) && own.clear.garbage_rows == 0,
        _ => false,
    };
    is_idle && next_use.is_some_and(|(_, step)| pays(step))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::plan::tests::{Move, plan_on};
    use crate::rules::Orientation::{East, North};

    /// The well has a floor, so that its quad is no perfect clear.
    const WELL: [&str; 5] = ["LLLLLLLLL.", "LLLLLLLLL.", "LLLLLLLLL.", "LLLLLLLLL.", "L.LLLLLLLL"];
    const QUAD: Move = (Piece::I, East, 9, 3);

    /// O pieces, side by side and then on top of each other.
    fn stacking(pieces: i8) -> Vec<Move> {
        (0..pieces).map(|at| (Piece::O, North, 2 * (at % 4), 5 + 2 * (at / 4))).collect()
    }

    fn is_ahead(advice: &[Move], played: &[Move]) -> bool {
        let [(situation, advice), (_, played)] = [advice, played].map(|it| plan_on(&WELL, it));
        is_plainly_ahead(&advice, &played, &situation, |_| None)
    }

    #[test]
    fn a_quad_is_a_plain_lead_as_the_fourth_piece_and_not_as_the_fifth() {
        let quad_after = |pieces| [stacking(pieces), vec![QUAD]].concat();
        assert!(is_ahead(&quad_after(3), &stacking(5)));
        assert!(!is_ahead(&quad_after(4), &stacking(5)));
    }

    #[test]
    fn a_quad_is_no_lead_if_the_played_move_could_have_it_as_soon() {
        let lines = [[stacking(2), vec![QUAD]].concat(), stacking(5)];
        let [(situation, advice), (_, played)] = lines.map(|moves| plan_on(&WELL, &moves));
        let as_good = |moves| Some(advice.balance_after(moves, &situation));
        assert!(is_plainly_ahead(&advice, &played, &situation, |_| None));
        assert!(!is_plainly_ahead(&advice, &played, &situation, as_good));
    }

    #[test]
    fn a_quad_is_no_lead_if_it_takes_a_tower_that_the_played_line_does_without() {
        let is_ahead_on = |floor: i8| {
            let rows = [&WELL[..], &vec![WELL[4]; floor as usize]].concat();
            let lines = [[stacking(1), vec![QUAD]].concat(), vec![(Piece::I, North, 1, 5)]];
            let [(situation, advice), (_, played)] = lines.map(|mut moves| {
                moves.iter_mut().for_each(|(.., y)| *y += floor);
                plan_on(&rows, &moves)
            });
            is_plainly_ahead(&advice, &played, &situation, |_| None)
        };
        // The O reaches row 17, and then row 18, where the I lies a row lower.
        assert!(is_ahead_on(10) && !is_ahead_on(11));
    }

    #[test]
    fn a_quad_out_of_sight_counts_against_a_move_that_spends_its_i() {
        let advice = [stacking(4), vec![QUAD]].concat();
        let on_top = (0..4).map(|at| (Piece::O, North, 2 * at, 5 + i8::from(at < 2)));
        let played = Vec::from_iter([(Piece::I, North, 1, 5)].into_iter().chain(on_top));
        assert!(is_ahead(&advice, &played));
    }
}
