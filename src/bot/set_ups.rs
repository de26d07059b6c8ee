//! A reward that takes more pieces to earn than a plan holds would move nothing by itself. So when
//! it is raised it also pays for what leads to it, as `assets/weights/set-ups.ron` says.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::keyed::Changes;
use super::{Term, Weights};
use crate::files::parse_ron;

const RISE: i32 = 1000;

static SET_UPS: LazyLock<Vec<(Term, Changes)>> = LazyLock::new(|| {
    let text = include_str!("../../assets/weights/set-ups.ron");
    let table: BTreeMap<String, Changes> =
        parse_ron(text, &mut Vec::new()).expect("the built-in set-ups are valid");
    Term::ALL.iter().filter_map(|&term| Some((term, *table.get(term.key())?))).collect()
});

/// What the rewards of `weights` add to other terms. None of those is such a reward itself, so
/// taking it away again gives the weights back.
pub(super) fn paid(weights: &Weights, own: &Weights) -> Changes {
    let mut paid = Changes::NONE;
    for (reward, set_ups) in SET_UPS.iter().filter(|(term, _)| weights[*term] > own[*term]) {
        for (paid, share) in paid.0.iter_mut().zip(set_ups.0) {
            *paid += (weights[*reward] - own[*reward]) * share / RISE;
        }
    }
    paid
}
