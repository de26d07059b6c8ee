//! The bot as a coach: reviews, habits, drills, and positions shared as fumen.

mod book;
mod calibration;
mod defence;
mod drill;
mod excuse;
mod figures;
mod fit;
mod grade;
mod habits;
mod intent;
mod judge;
mod keying;
mod lookout;
mod opening;
mod place;
mod plan;
mod playouts;
pub mod progress;
mod reasons;
mod rehearsal;
mod report;
mod review;
mod sharing;
mod situation;
mod slip;
mod textbook;
mod training;
mod trend;
mod turns;

pub use calibration::{Calibration, equals, results_and_luck, unequals};
pub use drill::Drill;
pub use excuse::Excuse;
pub use figures::{AttackSource, ClearKind, FigureCounter, Figures, Measure, Stretch, Topic};
pub use fit::Footage;
pub use grade::{Departure, Fault, Grade, Reason, Verdict};
pub use habits::{Flag, Flagged, Habit};
pub use judge::{Judge, Judgement};
pub use keying::Keying;
pub use lookout::{Lookout, blunder_in};
pub use opening::{OpenerRecord, Opening};
pub use place::place_in_words;
pub use plan::Plan;
pub use playouts::{Confirmation, confirm_losses};
pub use rehearsal::{Idea, Progress, Rehearsal};
pub use report::{
    Cause, Cost, Ending, Episode, Factor, LastChance, Picture, Plant, RoundReport, SetReport,
    Shares, Trial, Weakness,
};
pub use review::{Review, ReviewedMove, Study};
pub use sharing::{
    fumen_of, fumen_of_cover, fumen_of_lines, fumen_of_start, picture_of, position_on, positions_in,
};
pub use situation::Situation;
pub use training::{MAX_DRILLS, Training};

pub use crate::practice::schedule::today;
pub use trend::{Sample, Trend};
pub use turns::Turn;
