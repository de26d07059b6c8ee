//! Says in words why one move is worse than another, from the terms in which they differ.

use crate::bot::{Explanation, Group, Term};

/// A difference in the first move's points below this is too small to blame.
const NOTABLE_POINTS: i32 = 60;

fn lines(count: i32) -> String {
    if count == 1 { "1 line".to_owned() } else { format!("{count} lines") }
}

/// `before` explains the position, `now` the played move and the best one by themselves, and
/// `later` their whole lines.
pub fn reason(before: &Explanation, now: [&Explanation; 2], later: [&Explanation; 2]) -> String {
    let more = |[played, best]: [&Explanation; 2], term| played.count(term) - best.count(term);
    if later[0].loses && !later[1].loses {
        return "tops out".to_owned();
    }
    if more(now, Term::GarbageTaken) > 0 && more(now, Term::Counter) < 0 {
        return format!("leaves {} uncountered", lines(-more(now, Term::Counter)));
    }
    let slots = |explanation: &Explanation| {
        [Term::SlotReady, Term::SlotShape, Term::TripleReady]
            .map(|term| explanation.count(term))
            .iter()
            .sum::<i32>()
    };
    let best_uses_slot = slots(now[1]) > slots(now[0]) || now[1].steps[0].clear.is_difficult();
    if slots(now[0]) < slots(before) && best_uses_slot && now[0].steps[0].clear.lines == 0 {
        return "covers your T-spin slot".to_owned();
    }
    let deficit = |[played, best]: [&Explanation; 2], group: Group| {
        group.terms().map(|term| best.points(term) - played.points(term)).sum::<i32>()
    };
    let worst = |pair: [&Explanation; 2]| {
        // What a clear earns and what its lines cost are one matter.
        let cost = |group| {
            deficit(pair, group)
                + if group == Group::Attack { deficit(pair, Group::Clears) } else { 0 }
        };
        let group = Group::ALL.into_iter().max_by_key(|&group| cost(group))?;
        let term = group.terms().max_by_key(|&term| pair[1].points(term) - pair[0].points(term))?;
        Some((cost(group), term))
    };
    let attack_lost = -more(later, Term::Attack);
    let outlook = (attack_lost > 0).then(|| {
        format!("sends {} fewer over the next {} pieces", lines(attack_lost), later[1].steps.len())
    });
    match (worst(now).filter(|&(cost, _)| cost >= NOTABLE_POINTS), outlook) {
        (Some((_, term)), Some(outlook)) if term.group() != Group::Attack => {
            format!("{}, and {outlook}", phrase(term, before, now))
        }
        (Some((_, term)), _) => phrase(term, before, now),
        (None, Some(outlook)) => outlook,
        (None, None) => worst(later)
            .map_or_else(String::new, |(_, term)| format!("later {}", phrase(term, before, later))),
    }
}

fn phrase(term: Term, before: &Explanation, [played, best]: [&Explanation; 2]) -> String {
    let covered = |explanation: &Explanation| {
        explanation.count(Term::Holes) + explanation.count(Term::Overhangs)
    };
    let (makes_hole, leaves_more) =
        (covered(played) > covered(before), covered(played) > covered(best));
    let attack_missed = best.count(Term::Attack) - played.count(Term::Attack);
    let words = match (term.group(), term) {
        (_, Term::PerfectClear | Term::NearlyEmpty) => "passes up a perfect clear",
        (Group::Attack, _) if attack_missed > 0 => {
            return format!("passes up an attack of {}", lines(attack_missed));
        }
        (Group::Attack, _) => "attacks at a worse moment",
        (_, Term::WastedT | Term::HeldT) => "spends a T without a spin",
        (_, Term::WastedI | Term::HeldI | Term::WellWithI) => "spends an I that was worth keeping",
        (Group::Clears, _) => "clears lines for too little",
        (_, Term::GarbageCleared) => "passes up a chance to dig",
        (Group::Garbage, _) => "handles the incoming garbage worse",
        (Group::Holes | Group::Surface, _) if leaves_more && makes_hole => "makes a hole",
        (Group::Holes | Group::Surface, _) if leaves_more => "passes up a chance to mend a hole",
        (Group::Holes, _) if makes_hole => "makes a hole that is harder to mend",
        (Group::Holes, _) if covered(played) > 0 => "buries a hole deeper",
        (Group::Holes | Group::Surface, _) => "roughens the surface",
        (_, Term::Notches | Term::Shafts) => "leaves a gap that few pieces fit",
        (Group::Wells, _) => "spoils the well",
        (Group::Slots, _) => "passes up a T-spin slot",
        (_, Term::Bulk | Term::Height) => "leaves less to attack with",
        (Group::Height, _) => "stacks dangerously high",
        (_, Term::BackToBack | Term::Surge) => "gives up back-to-back",
        (_, Term::ComboAlive) => "ends the combo",
        (Group::Reserves | Group::FourWide, _) => "suits the coming pieces less",
    };
    words.to_owned()
}
