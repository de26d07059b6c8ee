//! From a weakness to its practice.

use std::sync::Arc;

use super::drills::Drills;
use super::practice::open_named;
use crate::app::screen::prelude::*;
use crate::coach::{Drill, Fault, Review, Study};
use crate::practice::Opener;
use crate::replay::Replay;

/// The mode of practice that stands in where a fault has no position worth a drill.
fn practice_for(fault: Fault) -> &'static str {
    match fault {
        Fault::Openers => "openers",
        Fault::Digging | Fault::Holes => "cheese",
        Fault::Spins | Fault::Stacking => "ultra",
        Fault::Timing | Fault::Survival => "survival",
        Fault::Chains => "4-wide",
        Fault::Finishing => "perfect-clears",
        Fault::Misdrops => "sprint",
    }
}

/// Drills the moves with `fault` in some reviewed rounds, each with its seat. Those are read off
/// the frame's thread.
pub fn drill(
    fault: Fault,
    rounds: impl Iterator<Item = (Arc<Replay>, usize)> + Send + 'static,
    storage: &mut Storage,
) {
    let folders = storage.folders.clone();
    let work = move || {
        let openers = Opener::all(&folders.openers()).value;
        let drills = rounds.filter_map(|(replay, seat)| {
            let review = Review::kept(&folders.reviews(), &replay, seat)?;
            Some(Drill::of_kind(&Study::of(&replay, seat, &openers), &review, Some(fault)))
        });
        Ok::<Vec<_>, Problem>(drills.flatten().collect())
    };
    storage.errand(work, move |drills, uses| {
        if !drills.is_empty() {
            return Drills::open(drills, Some(fault), uses.router);
        }
        if fault != Fault::Misdrops {
            uses.toasts.tell(t!("progress-practice-instead"));
        }
        open_named(practice_for(fault).to_owned(), uses.router);
    });
}
