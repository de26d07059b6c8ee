//! How a sparring partner keeps to a person's attack and rhythm.

use std::borrow::Cow;

use crate::bot::{Brain, Level, Position, Profile, Style, Term};
use crate::config::Likeness;
use crate::rules::Frames;
use crate::sim::{Purpose, Random};

/// From this many lines ahead of the person's attack, a partner only keeps its stack tidy.
const EASES_OFF: i64 = 2;
/// From this many behind, it plays as Master, with one more preview for each further line.
const PRESSES: i64 = 2;

/// `usual`, unless the seat's attack has strayed from that of a person whom it plays like.
pub fn brain_for<'a>(
    likeness: Option<&Likeness>,
    usual: &'a Brain,
    position: &Position,
) -> Cow<'a, Brain> {
    let Some(likeness) = likeness else { return Cow::Borrowed(usual) };
    let due = i64::from(likeness.attack) * i64::from(position.pieces_placed) / 1000;
    let lead = i64::from(position.attack) - due;
    let mut brain = usual.clone();
    if lead >= EASES_OFF {
        brain.profile = Style::Downstack.profile();
        brain.profile.weights.set(Term::Attack, i32::MIN);
    } else if -lead >= PRESSES {
        let level = i64::from(usual.previews) - lead - PRESSES;
        brain = Brain::new(Profile::master(), Level::clamped(level.min(u8::MAX.into()) as u8));
    }
    Cow::Owned(brain)
}

/// The time for a seat's `piece`, where the mean is `period`. Each ten pieces go through the
/// person's rhythm in a new order, so the speed holds however short the match.
pub fn interval(likeness: &Likeness, period: Frames, seed: u64, piece: u32) -> Frames {
    let (bar, beat) = (u64::from(piece) / Likeness::BEATS as u64, piece as usize % Likeness::BEATS);
    let mut rhythm = likeness.rhythm;
    Random::for_seat(seed ^ bar << 40, 0, Purpose::Rhythm).shuffle(&mut rhythm);
    let thousandths = u64::from(period.thousandths()) * u64::from(rhythm[beat]) / 1000;
    Frames::from_thousandths(thousandths.min(Frames::MAX.thousandths().into()) as u32)
}
