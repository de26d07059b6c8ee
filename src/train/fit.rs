//! The regression that gives the named terms their weights.

use super::Target;
use crate::bot::lesson::RIVALS;
use crate::bot::{Group, Term, Weights};

const SWEEPS: usize = 200;
/// Holds a term that the lessons hardly vary at the weight that it has.
const INERTIA: f64 = 20.0;

/// The terms of what a plan leaves behind. The others say what is worth doing, and are not learnt.
fn is_learnt(term: Term) -> bool {
    match term.group() {
        Group::Attack | Group::Clears | Group::FourWide => false,
        Group::Garbage => term == Term::GarbageQueued,
        _ => !term.steers_the_search(),
    }
}

/// Moves the weights `share` of the way to those that best tell rivals apart by themselves. They
/// choose which children the network gets to see.
pub fn fit_terms<'a>(weights: &mut Weights, targets: impl Iterator<Item = &'a Target>, share: f64) {
    let terms: Vec<Term> = Term::ALL.iter().copied().filter(|&term| is_learnt(term)).collect();
    let size = terms.len();
    // The normal equations, with the right-hand side as a last column.
    let mut equations = vec![vec![0.0; size + 1]; size];
    let mut leads = vec![0.0; size + 1];
    for target in targets {
        for rival in 0..RIVALS {
            let other = (rival + 1) % RIVALS;
            let [own, others] = [rival, other].map(|rival| &target.views[rival].counts);
            for (lead, &term) in leads.iter_mut().zip(&terms) {
                *lead = f64::from(own[term as usize] - others[term as usize]);
            }
            leads[size] = f64::from(target.values[rival] - target.values[other]);
            for (equation, lead) in
                equations.iter_mut().zip(&leads).filter(|(_, lead)| **lead != 0.0)
            {
                for (sum, other) in equation.iter_mut().zip(&leads) {
                    *sum += f64::from(target.weight) * lead * other;
                }
            }
        }
    }

    let start: Vec<f64> = terms.iter().map(|&term| weights[term].into()).collect();
    let mut best = start.clone();
    for index in (0..size).cycle().take(SWEEPS * size) {
        let (equation, range) = (&equations[index], terms[index].range());
        let explained: f64 = equation.iter().zip(&best).map(|(sum, weight)| sum * weight).sum();
        let pull = equation[size] - explained + INERTIA * (start[index] - best[index]);
        best[index] = (best[index] + pull / (equation[index] + INERTIA))
            .clamp((*range.start()).into(), (*range.end()).into());
    }
    for ((&term, start), best) in terms.iter().zip(start).zip(best) {
        weights.set(term, (start + share * (best - start)).round() as i32);
    }
}
