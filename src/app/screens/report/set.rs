//! A set's rounds, with all that is known of them so far.

use std::sync::Arc;

use crate::app::screen::prelude::*;
use crate::app::screens::reporting::Reporting;
use crate::coach::{Figures, RoundReport, SetReport};
use crate::pilot::spare_cores;
use crate::replay::{Header, Replay};
use crate::saved::Folders;

pub struct Round {
    pub replay: Arc<Replay>,
    pub number: u16,
    pub figures: Option<[Figures; 2]>,
    pub report: Option<RoundReport>,
    judging: Judging,
}

enum Judging {
    Due,
    Underway(Box<Reporting>),
    Over,
}

pub struct Set {
    /// Never empty.
    pub rounds: Vec<Round>,
    /// By seat, once every round is counted.
    pub figures: Option<[Figures; 2]>,
    /// By seat, of the rounds judged so far.
    pub reports: [SetReport; 2],
    counting: Option<Background<Option<[Figures; 2]>>>,
}

impl Set {
    pub fn new(replays: Vec<Arc<Replay>>) -> Option<Self> {
        let round = |(replay, place): (Arc<Replay>, u16)| Round {
            number: replay.header.round().map_or(place, |(_, number)| number),
            replay,
            figures: None,
            report: None,
            judging: Judging::Due,
        };
        let suited = replays.into_iter().filter(|replay| RoundReport::suits(replay));
        let rounds = Vec::from_iter(suited.zip(1..).map(round));
        let reports = [0, 1].map(|_| SetReport::of([]));
        (!rounds.is_empty()).then_some(Self { rounds, figures: None, reports, counting: None })
    }

    pub fn header(&self) -> &Header {
        &self.rounds[0].replay.header
    }

    pub fn replays(&self) -> Vec<Arc<Replay>> {
        self.rounds.iter().map(|round| round.replay.clone()).collect()
    }

    /// In the order that [`SetReport`] counts them, each with its place among all rounds.
    pub fn judged(&self) -> impl Iterator<Item = (usize, &RoundReport)> {
        self.rounds.iter().enumerate().filter_map(|(place, it)| Some((place, it.report.as_ref()?)))
    }

    /// An imported match knows its score even where a round could not be played.
    pub fn score(&self) -> [u16; 2] {
        let wins = |seat| self.rounds.iter().filter(|it| it.replay.winner() == Some(seat)).count();
        self.header().import.as_ref().map_or([0, 1].map(|seat| wins(seat) as u16), |it| it.score)
    }

    pub fn is_busy(&self) -> bool {
        self.figures.is_none() || self.rounds.iter().any(|it| !matches!(it.judging, Judging::Over))
    }

    /// From 0 to 1.
    pub fn done(&self) -> f32 {
        let length = |round: &Round| round.replay.ticks() as f32;
        let done = |round: &Round| match &round.judging {
            Judging::Due => 0.0,
            Judging::Underway(work) => work.done() * length(round),
            Judging::Over => length(round),
        };
        self.rounds.iter().map(done).sum::<f32>()
            / self.rounds.iter().map(length).sum::<f32>().max(1.0)
    }

    /// Leaves the processor to another screen, until the next update.
    pub fn rest(&mut self) {
        for round in self.rounds.iter_mut().filter(|round| round.report.is_none()) {
            round.judging = Judging::Due;
        }
    }

    pub fn update(&mut self, folders: &Folders, toasts: &mut Toasts) {
        self.count();
        let judged = self.judged().count();
        // A round takes every spare core. With only one, the window's is idle enough to take another.
        let mut room = if spare_cores() > 1 { 1 } else { 2 };
        for round in &mut self.rounds {
            if matches!(round.judging, Judging::Due) && room > 0 {
                let work = Reporting::start(round.replay.clone(), folders);
                round.judging = Judging::Underway(work.into());
            }
            let Judging::Underway(work) = &mut round.judging else { continue };
            work.update().map(|kept| toasts.attempt(kept));
            round.report = round.report.take().or(work.report.take());
            if work.is_busy() { room -= 1 } else { round.judging = Judging::Over }
        }
        if self.judged().count() > judged {
            let of = |seat| SetReport::of(self.judged().map(|(_, report)| (report, seat)));
            self.reports = [of(0), of(1)];
        }
    }

    /// A round at a time, since a browser does that within the frame.
    fn count(&mut self) {
        let Some(round) = self.rounds.iter_mut().find(|round| round.figures.is_none()) else {
            let rounds = || self.rounds.iter().flat_map(|round| &round.figures);
            let sum = |seat: usize| rounds().map(|both| &both[seat]).sum();
            self.figures.get_or_insert_with(|| [sum(0), sum(1)]);
            return;
        };
        let replay = round.replay.clone();
        self.counting.get_or_insert_with(|| Background::once(move || Figures::of(&replay)));
        if let Some(counted) = self.counting.take_if(|work| !work.is_running()) {
            round.figures = Some(counted.take().unwrap_or_default());
        }
    }
}
