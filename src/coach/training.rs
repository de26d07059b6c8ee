//! A player's progress: the mistakes waiting to be retried, and the accuracy of reviewed matches.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Fault, Grade, Judge, Review, ReviewedMove, Situation, Study, Verdict};
use crate::files::{Document, OutOfRange, Version};
use crate::practice::Family;
use crate::rules::Ruleset;
use crate::sim::StartPosition;

/// These keep the file well inside the size that can be read back.
pub const MAX_DRILLS: usize = 200;
const MAX_MATCHES: usize = 5000;
/// The most drills that are added at once, the worst mistakes first.
const ADDED_AT_ONCE: usize = 10;
/// Mistakes nearer to each other than a bag are mostly one chance, missed again and again.
const LEAST_PIECES_APART: u32 = 7;
/// How many others are served before a missed drill returns.
const SOON: usize = 3;
/// The days until a drill returns, after each solve in a row. One more solve, and it has stuck.
const DAYS: [i32; 3] = [1, 3, 7];

/// The local date, as days since 1970.
pub fn today() -> i32 {
    let now = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system());
    let since = now.date().duration_since(jiff::civil::date(1970, 1, 1));
    (since.as_hours() / 24) as i32
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    pub start: StartPosition,
    pub rules: Ruleset,
    /// Whether the last try failed.
    pub missed: bool,
    #[serde(default)]
    pub opponent: Option<StartPosition>,
    /// The practice mode that it came from, whose goal it is judged by.
    #[serde(default)]
    pub mode: Option<Family>,
    #[serde(default)]
    pub fault: Option<Fault>,
    /// Solves in a row, each on a later day.
    #[serde(default)]
    pub streak: u8,
    /// The first day on which it is served, as [`today`] counts.
    #[serde(default)]
    pub due: i32,
}

fn teaches(verdict: &Verdict) -> bool {
    verdict.grade() >= Grade::Mistake
}

impl Drill {
    /// A review's mistakes that are distinct positions, the worst first, with what each cost.
    pub fn all_of(study: &Study, review: &Review) -> Vec<(f64, Self)> {
        Self::of_kind(study, review, None)
    }

    /// The same among the mistakes of one kind, which a worse one of another kind does not hide.
    pub fn of_kind(study: &Study, review: &Review, only: Option<Fault>) -> Vec<(f64, Self)> {
        let fault = |slip: &ReviewedMove| slip.verdict.reason.as_ref().map(|reason| reason.fault);
        let mut slips = Vec::from_iter(review.moves.iter().filter(|slip| Self::is_worth(slip)));
        slips.retain(|slip| only.is_none() || fault(slip) == only);
        slips.sort_by(|a, b| b.verdict.chance_lost.total_cmp(&a.verdict.chance_lost));
        let mut distinct: Vec<&ReviewedMove> = Vec::new();
        for slip in slips {
            if distinct.iter().all(|worse| worse.piece.abs_diff(slip.piece) >= LEAST_PIECES_APART) {
                distinct.push(slip);
            }
        }
        let drill = |slip| Self::of(&study.judge, &study.turn(slip)?.situation, &slip.verdict);
        distinct.into_iter().filter_map(drill).collect()
    }

    pub fn is_worth(reviewed: &ReviewedMove) -> bool {
        teaches(&reviewed.verdict)
    }

    /// The drill of one move, with what that cost, if it is worth one.
    pub fn of(judge: &Judge, situation: &Situation, verdict: &Verdict) -> Option<(f64, Self)> {
        let drill = Self {
            start: situation.to_start(),
            rules: judge.rules().clone(),
            missed: false,
            opponent: situation.opponent.as_deref().map(Situation::to_start),
            mode: judge.mode(),
            fault: verdict.reason.as_ref().map(|reason| reason.fault),
            streak: 0,
            due: 0,
        };
        teaches(verdict).then_some((verdict.chance_lost, drill))
    }

    /// `None` if its first piece has no room.
    pub fn situation(&self) -> Option<Situation> {
        let opponent = self.opponent.as_ref().and_then(|start| Situation::at(start, &self.rules));
        Some(Situation::at(&self.start, &self.rules)?.against(opponent))
    }

    pub fn judge(&self) -> Judge {
        Judge::of_mode(self.rules.clone(), self.mode)
    }

    /// The days until it returns if it is solved now; `None` if it has then stuck.
    pub fn next_wait(&self) -> Option<i32> {
        DAYS.get(usize::from(self.streak)).copied()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    pub version: Version<2>,
    /// In the order in which they will be served.
    pub drills: Vec<Drill>,
    /// By the second at which the match started.
    pub accuracy: BTreeMap<i64, f64>,
}

impl Training {
    /// Every change goes through here, since a file that is saved has the newest version's fields.
    fn upgraded(&mut self) -> &mut Self {
        self.version = Version::default();
        self
    }

    pub fn note_accuracy(&mut self, started: i64, review: &Review) {
        self.upgraded()
            .accuracy
            .extend(review.accuracy().map(|accuracy| (started, (accuracy * 10.0).round() / 10.0)));
        while self.accuracy.len() > MAX_MATCHES {
            self.accuracy.pop_first();
        }
    }

    /// Puts the dearest of `drills` first in line. Those that are here already keep their days.
    pub fn add(&mut self, mut drills: Vec<(f64, Drill)>) {
        drills.retain(|(_, new)| {
            let known = self.upgraded().drills.iter_mut().find(|drill| drill.start == new.start);
            // An older review may have named another fault, or none.
            known.map(|known| known.fault = new.fault).is_none()
        });
        drills.sort_by(|a, b| b.0.total_cmp(&a.0));
        let dearest = drills.into_iter().take(ADDED_AT_ONCE).map(|(_, drill)| drill);
        self.upgraded().drills.splice(..0, dearest);
        self.drills.truncate(MAX_DRILLS);
    }

    pub fn due(&self, today: i32) -> impl Iterator<Item = &Drill> {
        self.drills.iter().filter(move |drill| drill.due <= today)
    }

    /// Records a try at a drill. Solving one before its day changes nothing.
    pub fn answer(&mut self, drill: &Drill, solved: bool, today: i32) {
        if solved && drill.due > today {
            return;
        }
        self.upgraded().drills.retain(|other| other.start != drill.start);
        if !solved {
            let mut due = self.drills.iter().enumerate().filter(|(_, other)| other.due <= today);
            let place = due.nth(SOON).map_or(self.drills.len(), |(place, _)| place);
            let due = drill.due.min(today);
            self.drills.insert(place, Drill { missed: true, streak: 0, due, ..drill.clone() });
        } else if let Some(days) = drill.next_wait() {
            let (streak, due) = (drill.streak + 1, today + days);
            self.drills.push(Drill { missed: false, streak, due, ..drill.clone() });
        }
    }
}

impl Document for Training {
    fn validate(&self) -> Result<(), OutOfRange> {
        self.drills.iter().try_for_each(|drill| {
            drill.rules.validate()?;
            drill.opponent.iter().chain([&drill.start]).try_for_each(StartPosition::validate)
        })
    }
}
