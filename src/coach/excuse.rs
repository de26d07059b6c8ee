//! Why a move that looks bad may have been sound. Unlike the book, an excuse is named only where it
//! is needed.

use serde::{Deserialize, Serialize};

use super::{Fault, Grade, Judgement};
use crate::words::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Excuse {
    /// It keeps to an opener, which is left too soon to be named.
    Opener,
    Spin,
    /// It is part of a spin that came at once, and leaves a cell covered for that.
    Donation,
    Tuck,
    /// The clears that follow at once open all that it covers.
    Skim,
}

impl Excuse {
    /// A move that lets garbage in, or the opponent off, has none. A tuck, a skim or a
    /// donation may be the best of a misdrop, and so excuses no large loss.
    pub(super) fn answers(self, Judgement { best, played, verdict }: &Judgement) -> bool {
        let worst = match self {
            Self::Tuck => Grade::Inaccuracy,
            Self::Donation | Self::Skim => Grade::Mistake,
            Self::Opener | Self::Spin => Grade::Blunder,
        };
        let fault = verdict.reason.as_ref().map(|reason| reason.fault);
        (Grade::Inaccuracy..=worst).contains(&verdict.grade())
            && fault != Some(Fault::Finishing)
            && (self != Self::Skim || fault == Some(Fault::Holes))
            && !best.cancels_what_rises_on(played)
    }

    /// As the book's names are kept.
    pub(super) fn english(self) -> String {
        let name = match self {
            Self::Opener => msg!("opener-start"),
            Self::Spin | Self::Donation => msg!("opener-part-of-spin"),
            Self::Tuck => msg!("opener-tuck"),
            Self::Skim => msg!("opener-skim"),
        };
        name.english()
    }
}
