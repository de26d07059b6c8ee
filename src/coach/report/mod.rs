//! The report of a round, for both seats: how it was lost, where the result came from, and where it turned.

mod cause;
mod death;
mod ending;
mod episodes;
mod last_chance;
mod picture;
mod set;
mod shares;
mod trials;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

pub use cause::Cause;
pub use ending::Ending;
pub use episodes::Episode;
pub use last_chance::LastChance;
pub use picture::Picture;
pub use set::{Cost, SetReport, Weakness};
pub use shares::{Factor, Shares};
pub use trials::{Plant, Trial};

use super::review::{JUDGE, keep_among_latest};
use super::{Opening, Review, Study, Turn, Verdict};
use crate::files::{Document, OutOfRange, Problem, Version, check_range};
use crate::practice::Opener;
use crate::replay::{Index, Replay};
use shares::Accounts;

/// The part of the work that is not the two reviews'.
const OWN_WORK: f32 = 0.25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundReport {
    version: Version<1>,
    judge: u32,
    /// Fit to show.
    pub players: [String; 2],
    pub winner: Option<usize>,
    /// Without the countdown.
    pub ticks: u32,
    pub pieces: [u32; 2],
    pub accuracy: [Option<f64>; 2],
    /// By seat.
    pub openings: [Vec<Opening>; 2],
    /// `None` if nobody won.
    pub ending: Option<Ending>,
    pub last_chance: Option<LastChance>,
    /// The first seat's.
    pub shares: Shares,
    /// Those that led towards the result, the largest first.
    pub episodes: Vec<Episode>,
    /// By seat, the dearest first.
    pub costs: [Vec<Cost>; 2],
    /// The first seat's chance in percent, at even steps of time.
    pub graph: Vec<u8>,
}

/// A turn, and what the review says of it.
#[derive(Clone, Copy)]
struct Move<'a> {
    turn: &'a Turn,
    verdict: &'a Verdict,
}

/// All that is known of a round before its report.
struct Round<'a> {
    replay: &'a Replay,
    index: Index,
    studies: [&'a Study; 2],
    moves: [Vec<Move<'a>>; 2],
}

impl<'a> Round<'a> {
    fn new(replay: &'a Replay, studies: [&'a Study; 2], reviews: [&'a Review; 2]) -> Self {
        let moves = [0, 1].map(|seat| {
            let judged = |turn: &'a Turn| {
                let moves = &reviews[seat].moves;
                let index = moves.binary_search_by_key(&turn.number(), |it| it.piece).ok()?;
                Some(Move { turn, verdict: &moves[index].verdict })
            };
            studies[seat].turns.iter().filter_map(judged).collect()
        });
        Self { replay, index: Index::of(replay), studies, moves }
    }

    fn loser(&self) -> Option<usize> {
        self.replay.winner().map(|winner| usize::from(winner == 0))
    }
}

impl RoundReport {
    /// Whether the round has two seats.
    pub fn suits(replay: &Replay) -> bool {
        replay.header.setup.seats.iter().all(Option::is_some)
    }

    /// Judges each seat whose review is not `kept`, and tells `progress` from 0 to 1. `None` if it was cancelled.
    pub fn make(
        replay: &Replay,
        openers: &[Opener],
        kept: [Option<Review>; 2],
        jobs: usize,
        cancel: &AtomicBool,
        mut progress: impl FnMut(f32),
    ) -> Option<(Self, [Review; 2])> {
        let studies = [0, 1].map(|seat| Study::of(replay, seat, openers));
        let unjudged = studies.iter().zip(&kept).filter(|(_, kept)| kept.is_none());
        let (all, mut done) = (unjudged.map(|(study, _)| study.turns.len()).sum::<usize>(), 0);
        let mut review = |study: &Study| {
            study.review(jobs, cancel, |_, _, _| {
                done += 1;
                progress((1.0 - OWN_WORK) * done as f32 / all as f32);
            })
        };
        let [first, second] = kept;
        let reviews =
            [first.or_else(|| review(&studies[0]))?, second.or_else(|| review(&studies[1]))?];
        let report = Self::of(replay, studies.each_ref(), reviews.each_ref(), jobs, cancel)?;
        progress(1.0);
        Some((report, reviews))
    }

    /// `None` if it was cancelled.
    pub fn of(
        replay: &Replay,
        studies: [&Study; 2],
        reviews: [&Review; 2],
        jobs: usize,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let round = Round::new(replay, studies, reviews);
        let accounts = Accounts::of(&round, jobs, cancel)?;
        let placed = |seat| round.index.moments.iter().filter(|it| it.seat == seat).count() as u32;
        Some(Self {
            version: Version::default(),
            judge: JUDGE,
            players: [0, 1].map(|seat| replay.header.player(seat)),
            winner: round.loser().map(|loser| 1 - loser),
            ticks: replay.header.setup.ticks_played(replay.ticks()),
            pieces: [0, 1].map(placed),
            accuracy: reviews.map(Review::accuracy),
            openings: studies.map(|study| study.openings.clone()),
            ending: Ending::of(&round),
            last_chance: LastChance::of(&round, cancel),
            episodes: Episode::largest(&round, &accounts),
            costs: [0, 1].map(|seat| Cost::all(&round, seat, &accounts.shares)),
            graph: accounts.graph(),
            shares: accounts.shares,
        })
        .filter(|_| !cancel.load(std::sync::atomic::Ordering::Relaxed))
    }

    /// Apart from the reviews, so that each kind has its own room.
    fn path(reviews: &Path, replay: &Replay) -> PathBuf {
        reviews.join("reports").join(format!("{}.ron", Review::name_of(replay)))
    }

    /// The one under the folder of `reviews`. A file that is damaged or by another judge is as good as none.
    pub fn kept(reviews: &Path, replay: &Replay) -> Option<Self> {
        let report =
            Self::load(&Self::path(reviews, replay)).ok().filter(|it| it.judge == JUDGE)?;
        Some(Self { players: [0, 1].map(|seat| replay.header.player(seat)), ..report })
    }

    /// Saves it, making room by dropping those of the oldest matches.
    pub fn keep(&self, reviews: &Path, replay: &Replay) -> Result<(), Problem> {
        keep_among_latest(self, &Self::path(reviews, replay))
    }
}

impl Document for RoundReport {
    fn validate(&self) -> Result<(), OutOfRange> {
        let seats = self.episodes.iter().map(|episode| episode.seat).chain(self.winner);
        seats.into_iter().try_for_each(|seat| check_range("seat", seat, 0..=1))?;
        self.graph.iter().try_for_each(|&chance| check_range("graph", chance, 0..=100))?;
        let of_episodes = self.episodes.iter().map(|episode| &episode.picture);
        let mut pictures = of_episodes
            .chain(self.ending.as_ref().map(|ending| &ending.picture))
            .chain(self.last_chance.as_ref().map(|chance| &chance.picture));
        pictures.try_for_each(Picture::validate)
    }

    /// A line for each field.
    fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new().depth_limit(1).new_line("\n");
        ron::ser::to_string_pretty(self, style).expect("documents are plain data") + "\n"
    }
}
