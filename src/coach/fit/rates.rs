//! From one way of playing to another, in the dials' terms.

use crate::bot::{Dial, Dials, Profile, Term};
use crate::coach::Figures;
use crate::rules::WIDTH;

/// The dials that a fit turns until the bot has the person's rates.
const MATCHED: [Dial; 4] = [Dial::TSpins, Dial::Quads, Dial::Combos, Dial::PerfectClears];
/// Dials act more strongly on a bot with a person's short sight.
const GAIN: f64 = 0.6;
/// By a column's distance from the wall. The middle is what they are measured against.
const WELL_PLACES: [Term; 4] =
    [Term::WellAtEdge, Term::WellSecond, Term::WellThird, Term::WellFourth];
/// The points that make a well about e times as common.
const WELL_POINTS: f64 = 30.0;
/// The instinct that costs about a line of attack a piece.
const INSTINCT_A_LINE: f64 = 100.0;
/// Attack is not bought with less, or the bot would no longer make a person's moves.
const LEAST_INSTINCT: f64 = 45.0;

/// What a dial is about, in 100 pieces; and how much of it there is with the dial at 100.
fn rate(dial: Dial, of: &Figures) -> (f64, f64) {
    let (count, top) = match dial {
        Dial::Aggression => (of.whole.attack, 160.0),
        Dial::Caution => (of.heights, 1600.0),
        Dial::TSpins => (of.feats.t_spins, 12.0),
        Dial::TSpinTriples => (of.feats.t_spin_triples, 3.5),
        Dial::Quads => (of.feats.quads, 8.5),
        Dial::Combos => (of.feats.combos, 15.0),
        Dial::PerfectClears => (of.feats.perfect_clears, 4.0),
        Dial::Digging => (of.whole.dug, 50.0),
        Dial::AllSpins => (of.feats.all_spins, 12.0),
    };
    (of.feats.per_100(count), top)
}

/// About how far `dial` must turn for a bot that plays as `from` to play as `to`.
fn turn(dial: Dial, from: &Figures, to: &Figures) -> f64 {
    let ((from, top), (to, _)) = (rate(dial, from), rate(dial, to));
    // At −100 a fifth is left. Next to nothing, or next to the top, luck would decide.
    let room = if to > from { top - from } else { 0.8 * from }.max(top / 4.0);
    100.0 * (to - from) / room * if dial == Dial::Caution { -1.0 } else { 1.0 }
}

/// A person's `figures` as dials, on which `master`'s are 0.
pub(super) fn described(figures: &Figures, master: &Figures) -> Dials {
    let mut dials = Dials::default();
    for dial in Dial::ALL {
        dials.set(dial, turn(dial, master, figures).round() as i32);
    }
    dials
}

/// Luck alone gives them in fewer than one round of four.
pub(super) fn seeks_perfect_clears(figures: &Figures) -> bool {
    4 * figures.feats.perfect_clears >= figures.rounds.max(8)
}

/// Takes a profile that plays as `now` a `share` of the way to `wanted`.
pub(super) fn correct(profile: &mut Profile, now: &Figures, wanted: &Figures, share: f64) {
    for dial in MATCHED {
        let step = share * GAIN * turn(dial, now, wanted);
        profile.dials.set(dial, profile.dials[dial] + step.round() as i32);
    }
    if let Some(person) = &mut profile.person {
        let [now, wanted] = [now, wanted].map(|of| rate(Dial::Aggression, of).0 / 100.0);
        let instinct = f64::from(person.instinct) + share * INSTINCT_A_LINE * (now - wanted);
        person.instinct =
            instinct.clamp(LEAST_INSTINCT.min(person.instinct.into()), 100.0).round() as u8;
    }

    let lack = |is_among: &dyn Fn(usize) -> bool| {
        let [now, wanted] = [now, wanted].map(|of| {
            let columns = of.well_shares().into_iter().enumerate();
            columns.filter(|&(x, _)| is_among(x)).map(|(_, share)| share).sum::<f64>() + 0.05
        });
        share * WELL_POINTS * (wanted / now).ln()
    };
    let at = |place| lack(&|x| x.min(WIDTH - 1 - x) == place);
    let side = lack(&|x| x >= WIDTH / 2) - lack(&|x| x < WIDTH / 2);
    let places = WELL_PLACES.into_iter().enumerate();
    let places = places.map(|(place, term)| (term, at(place) - at(WELL_PLACES.len())));
    for (term, step) in places.chain([(Term::WellOnRight, side)]) {
        profile.weights.set(term, profile.weights[term] + step.round() as i32);
    }
}
