//! How a sparring partner keeps to a person's attack and rhythm.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::bot::{Brain, Level, Position, Profile, Style, Term};
use crate::players::Likeness;
use crate::rules::Frames;
use crate::sim::{Purpose, Random};

/// Ahead by the person's attack for this many pieces, a partner only keeps its stack tidy.
const EASES_OFF: i64 = 3;
/// From this many lines behind, it plays a level higher for each line, and attacks sooner.
const PRESSES: i64 = 2;
const HASTE: i32 = 10;

static AT_EASE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Style::Downstack.profile();
    profile.weights.set(Term::Attack, i32::MIN);
    profile
});

/// `usual`, unless the seat's attack has strayed from that of a person whom it plays like.
pub fn brain_for<'a>(
    likeness: Option<&Likeness>,
    usual: &'a Brain,
    position: &Position,
) -> Cow<'a, Brain> {
    let Some(likeness) = likeness else { return Cow::Borrowed(usual) };
    let lead_over = |pieces: i64| {
        let due = i64::from(likeness.attack) * (i64::from(position.pieces_placed) + pieces);
        i64::from(position.attack) - due / 1000
    };
    let lead = lead_over(0);
    let mut brain = usual.clone();
    if lead_over(EASES_OFF) > 0 {
        brain.profile = AT_EASE.clone();
    } else if -lead >= PRESSES {
        let level = i64::from(usual.previews) - lead - PRESSES + 1;
        brain = Brain::new(brain.profile, Level::clamped(level.min(u8::MAX.into()) as u8));
        brain.profile.weights.set(Term::EarlyAttack, HASTE);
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
