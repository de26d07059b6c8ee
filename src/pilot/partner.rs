//! How a sparring partner keeps to a person's rhythm.

use crate::bot::Person;
use crate::rules::Frames;
use crate::sim::{Purpose, Random};

/// The time for a seat's `piece`, where the mean is `period`. Each ten pieces go through the
/// person's rhythm in a new order, so the speed holds however short the match.
pub fn interval(person: &Person, period: Frames, seed: u64, piece: u32) -> Frames {
    let (bar, beat) = (u64::from(piece) / Person::BEATS as u64, piece as usize % Person::BEATS);
    let mut rhythm = person.rhythm;
    Random::for_seat(seed ^ bar << 40, 0, Purpose::Rhythm).shuffle(&mut rhythm);
    let thousandths = u64::from(period.thousandths()) * u64::from(rhythm[beat]) / 1000;
    Frames::from_thousandths(thousandths.min(Frames::MAX.thousandths().into()) as u32)
}
