//! Gets the digests of the rounds that are asked about: those that were kept, and then new ones,
//! the latest round first.

use std::collections::HashMap;
use std::sync::Arc;

use crate::app::screen::prelude::*;
use crate::app::screens::reporting::Reporting;
use crate::app::screens::reviewing::Reviewing;
use crate::coach::progress::{Digest, PlayedRound};
use crate::coach::{RoundReport, Training};
use crate::replay::Replay;

/// A browser reads these within one frame.
const READ_AT_ONCE: usize = 100;

enum Knowledge {
    Unjudged,
    Judged(Box<Digest>),
    /// Its replay cannot be read.
    Failed,
}

enum Step {
    Reading(Background<Option<Result<Replay, Problem>>>),
    Reporting(Arc<Replay>, Box<Reporting>),
    /// After a report, this only reads the review that came with it.
    Reviewing(Option<Box<RoundReport>>, Box<Reviewing>),
    Keeping(Background<Option<(Digest, Result<(), Problem>)>>),
}

type Found = Vec<(String, Option<Digest>)>;

#[derive(Default)]
pub struct Judging {
    /// By a round's key.
    known: HashMap<String, Knowledge>,
    /// The latest last.
    unread: Vec<PlayedRound>,
    unjudged: Vec<PlayedRound>,
    looking: Option<Background<Option<Found>>>,
    work: Option<(PlayedRound, Step)>,
    pub problem: Option<Problem>,
}

impl Judging {
    /// Turns to `rounds`, which are in the order played.
    pub fn want(&mut self, rounds: &[&PlayedRound]) {
        self.work.take_if(|(own, _)| rounds.iter().all(|round| round.key != own.key));
        self.looking = None;
        let those = |is_one: fn(Option<&Knowledge>) -> bool| {
            let rounds = rounds.iter().filter(|round| is_one(self.known.get(&round.key)));
            Vec::from_iter(rounds.map(|&round| round.clone()))
        };
        self.unread = those(|known| known.is_none());
        self.unjudged = those(|known| matches!(known, None | Some(Knowledge::Unjudged)));
    }

    pub fn digest(&self, round: &PlayedRound) -> Option<&Digest> {
        match self.known.get(&round.key)? {
            Knowledge::Judged(digest) => Some(digest),
            Knowledge::Unjudged | Knowledge::Failed => None,
        }
    }

    /// Whether it has yet to find all that was kept.
    pub fn is_reading(&self) -> bool {
        self.looking.is_some() || !self.unread.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        self.is_reading() || self.work.is_some() || !self.unjudged.is_empty()
    }

    /// The part that is done of the round in hand.
    pub fn done(&self) -> f32 {
        match self.work.as_ref().map(|(_, step)| step) {
            None | Some(Step::Reading(_)) => 0.0,
            Some(Step::Reporting(_, work)) => work.done(),
            Some(Step::Reviewing(None, work)) => work.done(),
            Some(Step::Reviewing(..) | Step::Keeping(_)) => 1.0,
        }
    }

    /// Says whether there are new digests.
    pub fn update(&mut self, storage: &mut Storage) -> bool {
        if self.is_reading() {
            self.read(storage);
            return !self.is_reading();
        }
        let Some((round, step)) = self.work.take() else {
            self.work = self.next().map(|round| {
                let path = round.path.clone();
                (round, Step::Reading(Background::once(move || Replay::load(&path))))
            });
            return false;
        };
        let next = self.advance(&round, step, storage);
        if next.is_none() && self.digest(&round).is_none() {
            self.known.insert(round.key.clone(), Knowledge::Failed);
        }
        self.work = next.map(|step| (round, step));
        self.work.is_none()
    }

    fn read(&mut self, storage: &Storage) {
        let found = self.looking.take_if(|work| !work.is_running()).and_then(|work| work.take());
        for (key, kept) in found.unwrap_or_default() {
            let known = kept.map_or(Knowledge::Unjudged, |digest| Knowledge::Judged(digest.into()));
            self.known.insert(key, known);
        }
        if self.looking.is_none() && !self.unread.is_empty() {
            let rounds = self.unread.split_off(self.unread.len().saturating_sub(READ_AT_ONCE));
            let folder = storage.folders.reviews();
            let look = move |round: PlayedRound| (round.key.clone(), Digest::kept(&folder, &round));
            self.looking = Some(Background::once(|| rounds.into_iter().map(look).collect()));
        }
    }

    fn next(&mut self) -> Option<PlayedRound> {
        let mut latest_first = std::iter::from_fn(|| self.unjudged.pop());
        latest_first.find(|round| matches!(self.known.get(&round.key), Some(Knowledge::Unjudged)))
    }

    fn note(&mut self, kept: Option<Result<(), Problem>>) {
        self.problem = kept.and_then(Result::err).or(self.problem.take());
    }

    /// `None` once the round is done with.
    fn advance(&mut self, round: &PlayedRound, step: Step, storage: &mut Storage) -> Option<Step> {
        let folders = storage.folders.clone();
        let review = |replay, report: Option<RoundReport>| {
            let work = Reviewing::start(replay, round.seat, &folders);
            Step::Reviewing(report.map(Box::new), work.into())
        };
        match step {
            Step::Reading(work) if !work.is_running() => {
                let replay = Arc::new(work.take()?.map_err(|it| self.problem = Some(it)).ok()?);
                Some(match RoundReport::suits(&replay) {
                    true => {
                        Step::Reporting(replay.clone(), Reporting::start(replay, &folders).into())
                    }
                    false => review(replay, None),
                })
            }
            Step::Reporting(replay, mut work) => {
                self.note(work.update());
                Some(match work.is_busy() {
                    true => Step::Reporting(replay, work),
                    false => review(replay, Some(work.report?)),
                })
            }
            Step::Reviewing(report, mut work) => {
                self.note(work.update());
                if work.is_busy() {
                    return Some(Step::Reviewing(report, work));
                }
                let (Reviewing { replay, review, .. }, round) = (*work, round.clone());
                let (started, noted) = (round.started, review.clone());
                storage
                    .amend(move |training: &mut Training| training.note_accuracy(started, &noted));
                Some(Step::Keeping(Background::once(move || {
                    let digest = Digest::of(&replay, round.seat, &review, report.as_deref());
                    let kept = digest.keep(&folders.reviews(), &round);
                    (digest, kept)
                })))
            }
            Step::Keeping(work) if !work.is_running() => {
                let (digest, kept) = work.take()?;
                self.note(Some(kept));
                self.known.insert(round.key.clone(), Knowledge::Judged(digest.into()));
                None
            }
            waiting => Some(waiting),
        }
    }
}
