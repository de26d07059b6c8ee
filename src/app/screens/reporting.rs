//! Gets the report of one round: the one that was kept, or else a new one, to be kept with its reviews.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::screen::prelude::*;
use crate::coach::{Review, RoundReport};
use crate::pilot::spare_cores;
use crate::platform::Outlet;
use crate::practice::Opener;
use crate::replay::Replay;
use crate::saved::Folders;

/// A replay reaches a browser's worker as its file's text.
#[derive(Serialize, Deserialize)]
struct Order {
    replay: String,
    openers: Vec<Opener>,
    reviews: [Option<Review>; 2],
}

#[derive(Default, Serialize, Deserialize)]
struct Headway {
    done: f32,
    made: Option<(RoundReport, [Review; 2])>,
}

fn make(Order { replay, openers, reviews }: Order, outlet: &Outlet<Headway>) {
    let Ok(replay) = Replay::from_text(&replay) else { return };
    let tell = |done| outlet.send(Headway { done, made: None });
    let made = RoundReport::make(&replay, &openers, reviews, spare_cores(), outlet.cancel, tell);
    outlet.send(Headway { done: 1.0, made });
}

enum ReportPhase {
    Reading(Background<Option<Result<RoundReport, Order>>>),
    Judging(Background<Headway>),
    Keeping(Background<Option<Result<(), Problem>>>),
    Done,
}

pub struct Reporting {
    pub report: Option<RoundReport>,
    replay: Arc<Replay>,
    folder: PathBuf,
    phase: ReportPhase,
}

impl Reporting {
    pub fn start(replay: Arc<Replay>, folders: &Folders) -> Self {
        let (played, openers, folder) = (replay.clone(), folders.openers(), folders.reviews());
        let phase = ReportPhase::Reading(Background::once(move || {
            RoundReport::kept(&folder, &played).ok_or_else(|| Order {
                replay: played.to_text(),
                openers: Opener::all(&openers).value,
                reviews: [0, 1].map(|seat| Review::kept(&folder, &played, seat)),
            })
        }));
        Self { report: None, replay, folder: folders.reviews(), phase }
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.phase, ReportPhase::Done)
    }

    /// From 0 to 1.
    pub fn done(&self) -> f32 {
        match &self.phase {
            ReportPhase::Reading(_) => 0.0,
            ReportPhase::Judging(work) => work.read().done,
            ReportPhase::Keeping(_) | ReportPhase::Done => 1.0,
        }
    }

    /// Once, when the report is whole, it says whether that is kept.
    pub fn update(&mut self) -> Option<Result<(), Problem>> {
        match &self.phase {
            ReportPhase::Reading(work) if !work.is_running() => {
                let read = work.take();
                self.phase = ReportPhase::Done;
                match read? {
                    Ok(kept) => self.report = Some(kept),
                    Err(order) => self.phase = ReportPhase::Judging(Background::ask(order, make)),
                }
                self.report.as_ref().map(|_| Ok(()))
            }
            ReportPhase::Judging(work) if !work.is_running() => {
                let made = work.take().made;
                self.phase = ReportPhase::Done;
                let (report, reviews) = made?;
                self.report = Some(report.clone());
                let (folder, replay) = (self.folder.clone(), self.replay.clone());
                self.phase = ReportPhase::Keeping(Background::once(move || {
                    (0..2).try_for_each(|seat| reviews[seat].keep(&folder, &replay, seat))?;
                    report.keep(&folder, &replay)
                }));
                None
            }
            ReportPhase::Keeping(work) if !work.is_running() => {
                let kept = work.take();
                self.phase = ReportPhase::Done;
                kept
            }
            _ => None,
        }
    }
}
