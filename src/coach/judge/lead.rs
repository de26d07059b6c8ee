//! Whether a person can see that one line is ahead of another. The bot's lead often comes from its
//! fifth and sixth pieces, and says little of the first.

use crate::bot::Term;
use crate::coach::plan::IN_SIGHT;
use crate::coach::reasons::Trace;
use crate::coach::{Plan, Situation};
use crate::rules::{Piece, Spin, VISIBLE_HEIGHT};

/// In the half lines of `Plan::balance`: the lead over a move that shows its fault, and the lead
/// within sight over one that does not.
const PLAIN_LEAD: i64 = 8;
const NEAR_LEAD: i64 = 12;
/// What a line would gain by one more move, if it ends with a well ready and an I in hold.
const QUAD_IN_HAND: i64 = 16;
/// Up to this height, a line may stack as it likes.
const SAFE_HEIGHT: u32 = 17;
/// A row of garbage that so many pieces clear is there to be dug.
const AT_HAND: usize = 2;

fn traces<'a>(advice: &'a Plan, played: &'a Plan, situation: &Situation) -> [Trace<'a>; 2] {
    [advice, played].map(|plan| Trace::new(plan, &situation.matrix))
}

/// Whether `advice` goes no higher past the row `safe` than `played` does, at once or later.
fn is_as_safe([advice, played]: &[Trace<'_>; 2], safe: u32) -> bool {
    let peak = |line: &Trace<'_>, moves| {
        line.boards.iter().skip(1).take(moves).map(|it| it.height()).fold(safe, u32::max)
    };
    [1, usize::MAX].into_iter().all(|moves| peak(advice, moves) <= peak(played, moves))
}

/// For `advice` that spares a cell.
pub(super) fn is_worth_its_risk(advice: &Plan, played: &Plan, situation: &Situation) -> bool {
    let is_far_ahead = advice.balance(situation) >= played.balance(situation) + PLAIN_LEAD;
    let safe = if is_far_ahead { VISIBLE_HEIGHT as u32 } else { SAFE_HEIGHT };
    is_as_safe(&traces(advice, played, situation), safe)
}

/// In its balance, and as safely, and not by a perfect clear that is out of sight. `sprint` gives
/// the best balance of any line of so many moves that starts as `played` does.
pub(super) fn is_plainly_ahead(
    advice: &Plan,
    played: &Plan,
    situation: &Situation,
    sprint: impl Fn(usize) -> Option<i64>,
) -> bool {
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
    let both = traces(advice, played, situation);
    let is_seen =
        || shows_a_fault(&both, situation) || lead >= NEAR_LEAD && (1..=IN_SIGHT).any(leads_after);
    let is_far_fetched = advice.steps().iter().skip(IN_SIGHT).any(|step| step.clear.perfect);
    let is_ugly = both[0].alone_covers(&both[1]) && !advice.roofs_a_spin();
    lead >= if is_ugly { NEAR_LEAD } else { PLAIN_LEAD }
        && !is_far_fetched
        && is_as_safe(&both, SAFE_HEIGHT)
        && is_seen()
}

/// Whether the played first move does a harm that shows at once, and that the advice avoids, or
/// passes up a dig. A move that digs or spins is worth some harm.
fn shows_a_fault([other, own]: &[Trace<'_>; 2], situation: &Situation) -> bool {
    let (advice, played) = (other.plan, own.plan);
    let clear = played.steps()[0].clear;
    let earns = clear.garbage_rows > 0 || clear.is_difficult();
    let buries = |hole| {
        !advice.lands_over(hole) && own.is_shallow(hole) && own.buries(hole, other, 1).is_some()
    };
    let dug = |plan: &Plan, moves| plan.total(moves, |step| step.clear.garbage_rows.into());
    let harms = situation.garbage_hole().is_some_and(buries)
        || played.breaks_chain(advice, situation)
        || own.alone_covers(other);
    !earns && (harms || squanders(played, advice) || dug(advice, AT_HAND) > dug(played, IN_SIGHT))
}

/// Whether `played` gets nothing for a T or an I that `advice` keeps for a spin or a quad in sight,
/// or one piece further for more than a single.
fn squanders(played: &Plan, advice: &Plan) -> bool {
    let spent = played.first().location.piece;
    let mut moves = advice.line.moves.iter().take(IN_SIGHT + 1);
    let next_use = moves.position(|placement| placement.location.piece == spent);
    let pays = |at: usize| {
        let clear = advice.steps()[at].clear;
        clear.is_difficult() && clear.spin != Spin::Mini && (at < IN_SIGHT || clear.lines > 1)
    };
    let is_idle = spent == Piece::I || spent == Piece::T && played.steps()[0].clear.lines == 0;
    is_idle && next_use.is_some_and(pays)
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

    #[test]
    fn passing_up_a_dig_is_a_fault_that_shows() {
        let rows = ["GGGGGG....", "GGGGGGGGG.", "G.GGGGGGGG"];
        let (dig, aside) = ((Piece::I, North, 7, 2), (Piece::O, North, 0, 3));
        let shows = |played: &[Move], advice: &[Move]| {
            let [(situation, played), (_, advice)] = [played, advice].map(|it| plan_on(&rows, it));
            shows_a_fault(&traces(&advice, &played, &situation), &situation)
        };
        assert!(shows(&[aside], &[dig]) && !shows(&[dig], &[aside]));
    }
}
