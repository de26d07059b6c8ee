//! Tune for me: runs the tuner in the background, and offers what it finds.

use egui_plot::HLine;

use super::compare::{self, Standings};
use super::profiles;
use super::subject::Bench;
use crate::app::background::Underway;
use crate::app::screen::prelude::*;
use crate::arena::{Contest, Tuning};
use crate::bot::Profile;
use crate::pilot::spare_cores;
use crate::platform::{IS_BROWSER, random_number};

const NODES: u64 = 4000;
/// The run is checked against its start so many times, with so many games each, and last with more.
const CHECKS: u32 = 10;
const CHECK_GAMES: u32 = 20;
const FINAL_GAMES: u32 = 200;
const MAX_PIECES: u32 = 400;

#[derive(Default)]
struct TuningRun {
    rounds_done: u32,
    /// `None` while it is no different from the start.
    best: Option<Profile>,
    /// Rounds, and the score against the starting weights then.
    checks: Vec<[f64; 2]>,
    validation: Standings,
}

fn rounds_between_checks(rounds: u32) -> u32 {
    rounds.div_ceil(CHECKS)
}

fn run(mut tuning: Tuning, rounds: u32, progress: &Underway<TuningRun>) {
    let check = |tuning: &Tuning, games, seed| Contest {
        max_pieces: MAX_PIECES,
        seed,
        ..tuning.validation(games)
    };
    progress.write().checks.push([0.0, 50.0]);
    while tuning.rounds_done < rounds && tuning.round(spare_cores(), progress.cancel) {
        let mut state = progress.write();
        let best = Some(tuning.result()).filter(|best| *best != tuning.start);
        (state.rounds_done, state.best) = (tuning.rounds_done, best);
        drop(state);
        if tuning.rounds_done.is_multiple_of(rounds_between_checks(rounds)) {
            let report =
                check(&tuning, CHECK_GAMES, 0).run(spare_cores(), progress.cancel, |_, _| {});
            progress.write().checks.push([tuning.rounds_done.into(), report.score() * 100.0]);
        }
    }
    let last = Contest { sequential: true, ..check(&tuning, FINAL_GAMES, 1) };
    compare::play(&last, progress.cancel, |played| progress.write().validation.add(played));
}

pub struct Tuner {
    rounds: u32,
    work: Option<Background<TuningRun>>,
}

impl Default for Tuner {
    fn default() -> Self {
        Self { rounds: 50, work: None }
    }
}

impl Tuner {
    pub fn is_running(&self) -> bool {
        self.work.as_ref().is_some_and(Background::is_running)
    }

    /// What has been found so far.
    pub fn best(&self) -> Option<Profile> {
        self.work.as_ref()?.read().best.clone()
    }

    pub fn ui(&mut self, ui: &mut Ui, bench: &mut Bench, storage: &mut Storage) {
        let Bench { subject, session, .. } = bench;
        ui.add_space(8.0);
        section(ui, t!("lab-tune-for-me"));
        if IS_BROWSER {
            note(ui, t!("lab-no-tuning"));
            return;
        }
        if let Some(work) = self.work.as_ref().filter(|work| work.is_running()) {
            let done = work.read().rounds_done;
            let stage = if done < self.rounds {
                t!("lab-round", done = done, rounds = self.rounds)
            } else {
                t!("lab-checking").to_owned()
            };
            widgets::progress(ui, done as f32 / self.rounds as f32, stage);
            if ui.button(t!("lab-stop")).clicked() {
                work.cancel();
            }
        } else {
            let help = t!("lab-rounds.help");
            form::number(ui, t!("lab-rounds"), help, &mut self.rounds, 1..=500);
            if primary(ui, t!("lab-tune")).clicked() {
                if let Some(best) = self.best() {
                    let folders = storage.folders.clone();
                    let keep = move || profiles::keep(&folders, &best, profiles::Origin::Tuned);
                    storage.errand(keep, |kept, uses| {
                        kept.into_iter()
                            .for_each(|words| uses.toasts.add_lasting(words.to_string()))
                    });
                }
                let locked: Vec<_> = subject.locked.iter().copied().collect();
                let (start, rules, rounds) =
                    (subject.edited.clone(), session.settings.rules.clone(), self.rounds);
                let tuning = Tuning::new(start, rules, &locked, NODES, random_number());
                self.work = Some(Background::nearby(move |progress| run(tuning, rounds, progress)));
            }
        }
        let Some(state) = self.work.as_ref().map(Background::read) else { return };
        note(ui, t!("lab-score-by-round"));
        if state.checks.len() == 1 && self.is_running() {
            note(ui, t!("lab-first-measured", round = rounds_between_checks(self.rounds)));
        }
        charts::score_plot("tuning", 100.0).include_x(self.rounds).show(ui, |plot| {
            plot.hline(HLine::new("", 50.0).color(LINE));
            charts::dotted(plot, t!("lab-score"), TEAL, &state.checks);
        });
        if state.validation.report.games > 0 {
            state.validation.verdict(ui);
        }
        if let Some(best) = state.best.as_ref().filter(|best| !best.plays_like(&subject.edited))
            && widgets::pressed(ui, t!("lab-use-tuned"), t!("lab-use-tuned.help"))
        {
            (subject.edited.dials, subject.edited.weights) = (best.dials, best.weights);
        }
    }
}
