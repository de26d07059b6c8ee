//! The three things that cost the player most in their latest matches, each with its drills.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::screen::prelude::*;
use crate::app::screens::drills::Drills;
use crate::app::screens::reviewing::Reviewing;
use crate::app::screens::tiles::tiles;
use crate::coach::{Drill, Fault, Habit, Review, Study, Training};
use crate::replay::Replay;
use crate::saved::Folders;

/// Enough for a trend, and recent enough to be today's player.
const ROUNDS: usize = 20;

struct ReviewedRound {
    started: i64,
    review: Review,
    study: Option<Arc<Study>>,
}

#[derive(Default)]
pub struct Habits {
    /// The latest last.
    waiting: Vec<PathBuf>,
    reading: Option<Background<Option<Result<Replay, Problem>>>>,
    work: Option<Reviewing>,
    /// The latest first.
    rounds: Vec<ReviewedRound>,
    problem: Option<Problem>,
    wanted: usize,
}

impl Habits {
    /// `files` are the player's matches in the order played. Those without a review get one.
    pub fn of(mut files: Vec<PathBuf>) -> Self {
        let waiting = files.split_off(files.len().saturating_sub(ROUNDS));
        Self { wanted: waiting.len(), waiting, ..Self::default() }
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.work.is_some() || !self.waiting.is_empty()
    }

    pub fn update(&mut self, folders: &Folders) {
        if let Some(work) = &mut self.work
            && let Some(kept) = work.update()
        {
            self.problem = kept.err().or(self.problem.take());
            let (started, review) = (work.replay.header.started, std::mem::take(&mut work.review));
            self.rounds.push(ReviewedRound { started, review, study: work.study.clone() });
        }
        self.work.take_if(|work| !work.is_busy());
        if let Some(path) = self.waiting.pop_if(|_| self.reading.is_none() && self.work.is_none()) {
            self.reading = Some(Background::once(move || Replay::load(&path)));
        }
        match self.reading.take_if(|work| !work.is_running()).and_then(|work| work.take()) {
            Some(Ok(replay)) => {
                let seat = replay.header.main_seat();
                self.work = Some(Reviewing::start(replay.into(), seat, folders));
            }
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
    }

    /// The change that notes them.
    pub fn accuracies(&self) -> impl Fn(&mut Training) + Send + use<> {
        let rounds = Vec::from_iter(self.rounds.iter().map(|it| (it.started, it.review.clone())));
        move |training| rounds.iter().for_each(|(at, review)| training.note_accuracy(*at, review))
    }

    pub fn ui(&self, ui: &mut Ui, router: &mut Router) {
        let (rounds, wanted) = (&self.rounds, self.wanted);
        section(ui, t!("progress-habits"));
        if self.is_busy() {
            let done = rounds.len() as f32 + self.work.as_ref().map_or(0.0, Reviewing::done);
            let round = wanted.min(rounds.len() + 1);
            let words = t!("progress-reviewing", round = round, count = wanted);
            widgets::progress(ui, done / wanted as f32, words);
        } else {
            widgets::done(ui, t!("progress-reviewed", count = rounds.len()));
        }
        self.problem.iter().for_each(|problem| widgets::warning(ui, problem));
        let habits =
            Habit::costliest(&rounds.iter().rev().map(|round| &round.review).collect::<Vec<_>>());
        if habits.is_empty() && !self.is_busy() {
            ui.label(t!("progress-no-habits"));
        }
        let mut chosen: Option<Fault> = None;
        tiles(ui, habits.len(), 250.0, |ui, index| {
            chosen = chosen.or(card(ui, &habits[index]).then_some(habits[index].fault));
        });
        if let Some(fault) = chosen {
            let drills = rounds.iter().filter_map(|ReviewedRound { study, review, .. }| {
                Some(Drill::of_kind(study.as_ref()?, review, Some(fault)))
            });
            Drills::open(drills.flatten().collect(), Some(fault), router);
        }
    }
}

/// Says whether its button was pressed.
fn card(ui: &mut Ui, habit: &Habit) -> bool {
    widgets::title(ui, habit.fault.name().to_uppercase(), 18.0);
    ui.label(RichText::new(habit.figure()).size(13.5));
    note(ui, habit.trend_in_words());
    ui.button(t!("progress-drill")).clicked()
}
