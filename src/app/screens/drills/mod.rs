//! Serves the player's mistakes again, one by one: those that are asked for, or Today's.

mod attempt;
mod supply;

use std::task::Poll;

use attempt::Attempt;
use supply::Supply;

use super::{page, play};
use crate::app::screen::prelude::*;
use crate::coach::{Drill, Fault, Training, today};
use crate::sim::StartPosition;

uses! { settings, mut toasts, mut router, mut storage, mut sounds }

/// Whoever stays longer on one drill has walked away.
const MOST_SECONDS_EACH: f32 = 120.0;

#[derive(Default)]
pub struct Drills {
    training: Training,
    only: Option<Fault>,
    /// Those that were asked for and are yet to be tried, which need not wait for their day.
    asked: Vec<StartPosition>,
    /// Only Today has one.
    supply: Option<Supply>,
    /// The player wants more than Today's ten minutes.
    is_overtime: bool,
    /// Today takes a new drill and a due one by turns.
    wants_new: bool,
    /// The next is to be served as soon as the supply allows.
    is_seeking: bool,
    attempt: Option<Attempt>,
    /// On the present drill, and not yet counted.
    seconds: f32,
}

/// The line under Today's door.
pub fn today_in_brief(training: &Training) -> String {
    match (training.seconds_left(today()), training.due(today()).count()) {
        (0, _) => t!("drill-done").to_owned(),
        (seconds, 0) => t!("today.new", minutes = seconds.div_ceil(60)),
        (seconds, count) => t!("today.due", minutes = seconds.div_ceil(60), count = count),
    }
}

impl Drills {
    pub fn today(router: &mut Router) {
        router.open(Self { supply: Some(Supply::default()), ..Self::default() });
    }

    /// Adds `drills` to the player's and serves them; with `only`, just those of that kind.
    pub fn open(drills: Vec<(f64, Drill)>, only: Option<Fault>, router: &mut Router) {
        let asked = drills.iter().map(|(_, drill)| drill.start.clone()).collect();
        let add = move |training: &mut Training| training.add(drills.clone());
        router.build(move |uses: &mut Uses| {
            uses.storage.amend(add).map(|_| Self { only, asked, ..Self::default() })
        });
    }

    fn drills(&self, day: i32) -> impl Iterator<Item = &Drill> {
        let is_asked = |drill: &&Drill| self.asked.contains(&drill.start);
        let due = self.training.due(day).filter(move |drill| !is_asked(drill));
        let all = self.training.drills.iter().filter(is_asked).chain(due);
        all.filter(|drill| self.only.is_none() || drill.fault == self.only)
    }

    /// `None` if the time is not limited.
    fn seconds_left(&self) -> Option<u32> {
        let left = self.training.seconds_left(today()).saturating_sub(self.seconds as u32);
        (self.supply.is_some() && !self.is_overtime).then_some(left)
    }

    fn left(&self) -> String {
        match self.seconds_left() {
            Some(0) => t!("today-last").to_owned(),
            Some(seconds) => t!("today-left", minutes = seconds.div_ceil(60)),
            None if self.is_overtime => t!("today-extra").to_owned(),
            None => t!("drill-waiting", count = self.drills(today()).count()),
        }
    }

    fn amend(&mut self, change: impl Fn(&mut Training) + Send + 'static, uses: &mut Uses) {
        change(&mut self.training);
        uses.storage.amend(change);
    }

    fn count_time(&mut self, uses: &mut Uses) {
        let (seconds, day) = (std::mem::take(&mut self.seconds).round() as u32, today());
        if self.supply.is_some() && seconds > 0 {
            self.amend(move |training| training.spend(seconds, day), uses);
        }
    }

    fn serve_next(&mut self, uses: &mut Uses) {
        self.count_time(uses);
        (self.attempt, self.is_seeking) = (None, self.seconds_left() != Some(0));
        self.seek(uses);
    }

    fn seek(&mut self, uses: &Uses) {
        let is_busy = |supply: &Supply| supply.is_reading() || supply.judged().is_some();
        if !self.is_seeking {
            return;
        }
        let attempt = |drill| Attempt::new(drill, true, uses);
        let due = || self.drills(today()).find_map(attempt);
        let new = || attempt(self.supply.as_ref()?.costliest(&self.training)?);
        let is_waiting = self.supply.as_ref().is_some_and(is_busy);
        let found = match self.wants_new {
            true if is_waiting => return,
            true => new().map(|new| (new, false)).or_else(|| Some((due()?, true))),
            false => due().map(|due| (due, true)),
        };
        match found {
            Some((attempt, was_due)) => {
                (self.attempt, self.wants_new, self.is_seeking) = (Some(attempt), was_due, false)
            }
            None if !self.wants_new => {
                self.wants_new = true;
                self.seek(uses);
            }
            None => {
                let folders = &uses.storage.folders;
                self.is_seeking = self.supply.as_mut().is_some_and(|it| it.judge_another(folders));
            }
        }
    }

    fn retry(&mut self, uses: &Uses) {
        self.attempt = self.attempt.as_ref().and_then(|last| {
            let mut attempt = Attempt::new(&last.drill, last.counts, uses)?;
            attempt.failed = last.failed;
            Some(attempt)
        });
    }

    fn record(&mut self, solved: bool, uses: &mut Uses) {
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.counts) else { return };
        (attempt.counts, attempt.failed) = (false, !solved);
        let (drill, day) = (attempt.drill.clone(), today());
        self.asked.retain(|start| *start != drill.start);
        self.amend(move |training| training.answer(&drill, solved, day), uses);
    }

    fn between_tries(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            if screen.attempt.is_none() {
                return;
            }
            if default_focus(primary(ui, t!("drill-next"))).clicked() {
                screen.serve_next(uses);
            } else if ui.button(t!("drill-again")).clicked() {
                screen.retry(uses);
            }
            widgets::muted(ui, screen.left());
        };
        let title = if self.supply.is_some() { t!("today") } else { t!("drill-title") };
        page::show(ui, uses, self, title, actions, |ui, uses, screen| match &mut screen.attempt {
            Some(attempt) => attempt.outcome(ui, uses),
            None if screen.is_seeking => {
                let done = screen.supply.as_ref().and_then(Supply::judged);
                widgets::progress(ui, done, t!("today-seeking"));
            }
            None => screen.nothing_to_serve(ui, uses),
        });
    }

    fn nothing_to_serve(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let display = &uses.settings.display;
        if self.seconds_left() == Some(0) {
            if page::nothing_yet(
                ui,
                display,
                [t!("drill-done"), t!("today-over"), t!("today-more")],
            ) {
                self.is_overtime = true;
                self.serve_next(uses);
            }
            return;
        }
        let soonest = self.drills(i32::MAX).map(|drill| drill.due.saturating_sub(today())).min();
        let (headline, advice) = match soonest {
            Some(days @ 1..) => (t!("drill-done"), t!("drill-done.advice", days = days)),
            _ => (t!("drill-none"), t!("drill-none.advice").to_owned()),
        };
        if page::nothing_yet(ui, display, [headline, &advice, t!("drill-play")]) {
            play::versus(uses.router);
        }
    }
}

impl Screen for Drills {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        if self.wants_keys() { "Drill" } else { "Drills" }
    }

    fn wants_keys(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| !attempt.is_over())
    }

    fn is_played(&self) -> bool {
        self.attempt.is_some()
    }

    fn is_animating(&self) -> bool {
        self.wants_keys() || self.is_seeking
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.attempt.as_ref().map(|attempt| (attempt.session.game(), &attempt.show))
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.training = uses.storage.load();
        self.supply.iter_mut().for_each(|supply| *supply = Supply::of(uses.storage.library()));
        if self.attempt.is_none() {
            self.serve_next(uses);
        }
    }

    fn keep_work(&mut self, uses: &mut Uses) -> Poll<Result<(), Problem>> {
        self.count_time(uses);
        Poll::Ready(Ok(()))
    }

    fn gesture(&mut self, Gesture { action, pressed, .. }: Gesture, uses: &mut Uses) {
        match (&mut self.attempt, action.key()) {
            (Some(attempt), Some(key)) => attempt.key(key, pressed),
            (Some(_), None) if pressed && action == Action::Restart => self.retry(uses),
            (Some(attempt), None) if pressed && action == Action::Pause && !attempt.is_over() => {
                uses.router.back()
            }
            _ => {}
        }
    }

    fn update(&mut self, seconds: f32, uses: &mut Uses) {
        self.supply.iter_mut().for_each(|it| it.update(&uses.storage.folders, uses.toasts));
        self.seek(uses);
        let Some(attempt) = &mut self.attempt else { return };
        self.seconds = (self.seconds + seconds).min(MOST_SECONDS_EACH);
        let ending = attempt.update(seconds);
        let (game, sound) = (attempt.session.game(), &uses.settings.sound);
        uses.sounds.follow_match(game, &attempt.show, [true, false], sound);
        match ending {
            Some(Some(solved)) => self.record(solved, uses),
            Some(None) => self.retry(uses),
            None => {}
        }
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let left = self.left();
        match self.attempt.as_mut().filter(|attempt| !attempt.is_over()) {
            Some(attempt) => attempt.draw(ui, left, uses),
            None => self.between_tries(ui, uses),
        }
    }
}
