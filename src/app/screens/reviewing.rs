//! Gets the review of one seat of a replay: the one that was kept, or else a new one, to be kept.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::screen::prelude::*;
use crate::coach::{Review, ReviewedMove, Study};
use crate::pilot::spare_cores;
use crate::platform::Outlet;
use crate::practice::Opener;
use crate::replay::Replay;
use crate::saved::Folders;

#[derive(Serialize, Deserialize)]
enum ReviewNews {
    Move(ReviewedMove),
    Whole(Review),
}

fn judge(study: Study, outlet: &Outlet<ReviewNews>) {
    let review = study.review(spare_cores(), outlet.cancel, |reviewed, _, _| {
        outlet.send(ReviewNews::Move(reviewed.clone()));
    });
    review.into_iter().for_each(|review| outlet.send(ReviewNews::Whole(review)));
}

enum ReviewPhase {
    Reading(Background<Option<(Study, Option<Review>)>>),
    Judging(Background<Vec<ReviewNews>>),
    Keeping(Background<Option<Result<(), Problem>>>),
    Done,
}

pub struct Reviewing {
    pub replay: Arc<Replay>,
    pub seat: usize,
    pub study: Option<Arc<Study>>,
    /// As far as it has come.
    pub review: Review,
    folder: PathBuf,
    phase: ReviewPhase,
}

impl Reviewing {
    pub fn start(replay: Arc<Replay>, seat: usize, folders: &Folders) -> Self {
        let (played, openers, folder) = (replay.clone(), folders.openers(), folders.reviews());
        let phase = ReviewPhase::Reading(Background::once(move || {
            let study = Study::of(&played, seat, &Opener::all(&openers).value);
            (study, Review::kept(&folder, &played, seat))
        }));
        let (review, folder) = (Review::default(), folders.reviews());
        Self { replay, seat, study: None, review, folder, phase }
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.phase, ReviewPhase::Done)
    }

    /// The part of the moves that have been judged.
    pub fn done(&self) -> f32 {
        let turns = self.study.as_ref().map_or(0, |study| study.turns.len());
        self.review.moves.len() as f32 / turns.max(1) as f32
    }

    /// Once, when the review is whole, it says whether that is kept.
    pub fn update(&mut self) -> Option<Result<(), Problem>> {
        match &self.phase {
            ReviewPhase::Reading(work) if !work.is_running() => {
                let read = work.take();
                self.phase = ReviewPhase::Done;
                let (study, kept) = read?;
                let study = self.study.insert(Arc::new(study));
                if kept.is_none() {
                    let work = Background::start(Study::clone(study), judge, Vec::push);
                    self.phase = ReviewPhase::Judging(work);
                }
                self.review = kept?;
                Some(Ok(()))
            }
            ReviewPhase::Judging(work) => {
                let (is_running, news) = (work.is_running(), work.take());
                if !is_running {
                    self.phase = ReviewPhase::Done;
                }
                for news in news {
                    match news {
                        ReviewNews::Move(reviewed) => self.review.moves.push(reviewed),
                        ReviewNews::Whole(review) => {
                            self.review = review.clone();
                            let (folder, replay, seat) =
                                (self.folder.clone(), self.replay.clone(), self.seat);
                            let keep = move || review.keep(&folder, &replay, seat);
                            self.phase = ReviewPhase::Keeping(Background::once(keep));
                        }
                    }
                }
                None
            }
            ReviewPhase::Keeping(work) if !work.is_running() => {
                let kept = work.take();
                self.phase = ReviewPhase::Done;
                kept
            }
            ReviewPhase::Reading(_) | ReviewPhase::Keeping(_) | ReviewPhase::Done => None,
        }
    }
}
