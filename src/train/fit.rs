//! The regression that gives the network its linear part.

use super::Target;
use crate::bot::Weights;
use crate::bot::lesson::RIVALS;
use crate::bot::network::{LINEAR_TERMS, Network};

const SWEEPS: usize = 200;
/// Holds a term that the lessons hardly vary at the weight that it has.
const INERTIA: f64 = 20.0;

/// Moves the linear part `share` of the way to where, with the named `weights`, it best tells
/// rivals apart by itself. Together they choose which children the layers get to see. Lessons count
/// only what a plan leaves behind, so the part for a term of moves stays as it is.
pub fn fit_linear_part<'a>(
    network: &mut Network,
    weights: &Weights,
    targets: impl Iterator<Item = &'a Target>,
    share: f64,
) {
    let (terms, sums) = (LINEAR_TERMS, network.added_to(weights));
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

    let start: Vec<f64> = terms.iter().map(|&term| sums[term].into()).collect();
    let mut best = start.clone();
    for index in (0..size).cycle().take(SWEEPS * size) {
        let (equation, range) = (&equations[index], terms[index].range());
        let explained: f64 = equation.iter().zip(&best).map(|(sum, weight)| sum * weight).sum();
        let pull = equation[size] - explained + INERTIA * (start[index] - best[index]);
        best[index] = (best[index] + pull / (equation[index] + INERTIA))
            .clamp((*range.start()).into(), (*range.end()).into());
    }
    for ((linear, start), best) in network.linear.iter_mut().zip(start).zip(best) {
        *linear += (share * (best - start)).round() as i16;
    }
}
