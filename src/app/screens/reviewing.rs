//! Gets the review of one seat of a replay: the one that was kept, or else a new one, to be kept.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::background::Background;
use crate::coach::{Review, ReviewedMove, Study};
use crate::files::Problem;
use crate::pilot::spare_cores;
use crate::platform::Outlet;
use crate::practice::Opener;
use crate::replay::Replay;
use crate::saved::Folders;

#[derive(Serialize, Deserialize)]
enum News {
    Move(ReviewedMove),
    Whole(Review),
}

fn judge(study: Study, outlet: &Outlet<News>) {
    let review = study.review(spare_cores(), outlet.cancel, |reviewed, _, _| {
        outlet.send(News::Move(reviewed.clone()));
    });
    review.into_iter().for_each(|review| outlet.send(News::Whole(review)));
}

enum Stage {
    Reading(Background<Option<(Study, Option<Review>)>>),
    Judging(Background<Vec<News>>),
    Done,
}

pub struct Reviewing {
    pub replay: Arc<Replay>,
    pub seat: usize,
    pub study: Option<Arc<Study>>,
    /// As far as it has come.
    pub review: Review,
    folder: PathBuf,
    stage: Stage,
}

impl Reviewing {
    pub fn start(replay: Arc<Replay>, seat: usize, folders: &Folders) -> Self {
        let (played, openers, folder) = (replay.clone(), folders.openers(), folders.reviews());
        let stage = Stage::Reading(Background::nearby(move |work| {
            let study = Study::of(&played, seat, &Opener::all(&openers).value);
            let kept = Review::kept(&folder, &played, seat);
            *work.write() = Some((study, kept));
        }));
        Self {
            replay,
            seat,
            study: None,
            review: Review::default(),
            folder: folders.reviews(),
            stage,
        }
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.stage, Stage::Done)
    }

    /// Once, when the review is whole, it says whether that is kept.
    pub fn update(&mut self) -> Option<Result<(), Problem>> {
        match &self.stage {
            Stage::Reading(work) if !work.is_running() => {
                let read = work.take();
                self.stage = Stage::Done;
                let (study, kept) = read?;
                let study = self.study.insert(Arc::new(study));
                if kept.is_none() {
                    self.stage =
                        Stage::Judging(Background::start(Study::clone(study), judge, Vec::push));
                }
                self.review = kept?;
                Some(Ok(()))
            }
            Stage::Judging(work) => {
                let (is_running, news) = (work.is_running(), work.take());
                let mut kept = None;
                for news in news {
                    match news {
                        News::Move(reviewed) => self.review.moves.push(reviewed),
                        News::Whole(review) => {
                            kept = Some(review.keep(&self.folder, &self.replay, self.seat));
                            self.review = review;
                        }
                    }
                }
                if kept.is_some() || !is_running {
                    self.stage = Stage::Done;
                }
                kept
            }
            Stage::Reading(_) | Stage::Done => None,
        }
    }
}
