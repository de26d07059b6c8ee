//! The side panel: statistics, and the lab in which a bot is understood and changed as it plays.

mod compare;
mod keeper;
pub mod profiles;
mod subject;
mod tune;
mod weights;
mod why;

use std::task::Poll;

use super::ui::figures;
use crate::app::screen::prelude::*;
use crate::coach::Plan;
use crate::players::{BotSpec, Player};
use crate::saved::Folders;
use profiles::Origin;
use subject::{Bench, Subject};

uses! { mut settings, mut toasts, mut storage }

/// Whether a match goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Running {
    Playing,
    Paused,
    /// Stopped with no menu in the way.
    Frozen,
    /// Playing until the next lock, and then frozen.
    Stepping,
}

/// What the user wants to open from the lab.
pub enum Wish {
    /// A replay, as text.
    Watch(String),
    /// A match against this bot.
    Face(BotSpec),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Stats,
    Weights,
    Why,
    Test,
    Profiles,
}

/// All but the first need one of our bots.
const TABS: [(Tab, &str); 5] = [
    (Tab::Stats, "lab-stats"),
    (Tab::Weights, "lab-weights"),
    (Tab::Why, "lab-why"),
    (Tab::Test, "lab-test"),
    (Tab::Profiles, "lab-profiles"),
];

pub struct Lab {
    tab: Tab,
    /// For each seat that our bot plays.
    subjects: [Option<Subject>; 2],
    seat: usize,
    why: why::Why,
    comparison: compare::Comparison,
    tuner: tune::Tuner,
    saved_profiles: profiles::ProfileList,
    keeper: keeper::Keeper,
    was_used: bool,
}

impl Lab {
    pub fn new(session: &Session, folders: &Folders, opens_on_weights: bool) -> Self {
        let subjects = [0, 1].map(|seat| Subject::of(session, seat));
        Self {
            tab: if opens_on_weights { Tab::Weights } else { Tab::Stats },
            seat: usize::from(subjects[1].is_some()),
            subjects,
            why: why::Why::default(),
            comparison: compare::Comparison::default(),
            tuner: tune::Tuner::default(),
            saved_profiles: profiles::ProfileList::new(folders),
            keeper: keeper::Keeper::default(),
            was_used: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.comparison.is_running() || self.tuner.is_running() || self.why.is_waiting()
    }

    /// Saves, as profiles, the weights that were tuned or edited and are in no file.
    pub fn keep_work(&mut self, uses: &mut Uses) -> Poll<Result<(), Problem>> {
        let tuned = self.tuner.best().map(|profile| (profile, Origin::Tuned));
        let edited = self.subjects.iter().flatten().flat_map(Subject::unsaved);
        let edited = edited.map(|profile| (profile.clone(), Origin::Edited));
        self.keeper.keep(tuned.into_iter().chain(edited), uses)
    }

    /// Whether anybody has worked in the panel during this round.
    pub fn was_used(&self) -> bool {
        self.was_used
    }

    fn follow_moved_profile(&mut self, session: &mut Session, uses: &mut Uses) {
        let Some(moved) = self.saved_profiles.moved.take() else { return };
        self.subjects.iter_mut().flatten().for_each(|subject| subject.follow(session, &moved));
        let seats = uses.settings.game.seats.iter_mut().chain(&mut self.comparison.rival);
        for seat in seats {
            if let Player::Bot(spec) = seat {
                moved.apply(spec);
            }
        }
    }

    /// Gives the session's bots the weights and levels set here.
    pub fn begin_round(&mut self, session: &mut Session) {
        self.was_used = false;
        self.subjects.iter_mut().flatten().for_each(|subject| subject.apply(session));
    }

    /// Another of our bots takes `seat`. With no file to read, that cannot fail.
    pub fn reseat(&mut self, session: &mut Session, seat: usize, spec: crate::players::BotSpec) {
        self.subjects[seat].iter_mut().for_each(|it| drop(it.set_spec(session, spec.clone())));
    }

    pub fn update(
        &mut self,
        seconds: f32,
        session: &mut Session,
        runs: bool,
        is_shown: bool,
        uses: &mut Uses,
    ) {
        self.saved_profiles.update(&mut self.subjects, session, uses);
        self.follow_moved_profile(session, uses);
        for subject in self.subjects.iter_mut().flatten() {
            subject.update(seconds, session, uses.toasts);
        }
        let interest = match self.tab {
            Tab::Weights if is_shown => why::Interest::Plan,
            Tab::Why if is_shown => why::Interest::Candidates,
            _ => why::Interest::None,
        };
        self.why.follow(session, self.seat, interest, runs);
    }

    /// The seat that the panel is about.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The plan to draw, and its seat.
    pub fn plan(&self) -> Option<(usize, &Plan)> {
        self.why.plan().map(|plan| (self.seat, plan))
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        run: &mut Running,
        uses: &mut Uses,
    ) -> Option<Wish> {
        let running = matches!(run, Running::Playing | Running::Stepping) && !session.is_over();
        let mut watched = None;
        let tabs = if self.subjects[self.seat].is_some() { &TABS[..] } else { &TABS[..1] };
        if form::tabs(ui, &mut self.tab, tabs.iter().map(|&(tab, label)| (tab, t!(label)))) {
            self.saved_profiles.reload(&uses.storage.folders);
        }
        if self.tab != Tab::Stats {
            ui.horizontal_wrapped(|ui| *run = self.transport(ui, running).unwrap_or(*run));
        }
        let can_type = !running || session.settings.humans().next().is_none();
        widgets::scroll(ui, &format!("tab {}", self.tab as u8), |ui| {
            let Some(subject) =
                self.subjects[self.seat].as_mut().filter(|_| self.tab != Tab::Stats)
            else {
                return figures::statistics(ui, session.game(), &session.replay().header);
            };
            let (bench, profiles) =
                (&mut Bench { subject, session, can_type }, &self.saved_profiles.profiles);
            match self.tab {
                Tab::Weights => weights::ui(ui, bench, profiles, uses.toasts),
                Tab::Test => {
                    watched = self.comparison.ui(ui, bench, profiles, uses.toasts);
                    self.tuner.ui(ui, bench, uses.storage);
                }
                Tab::Profiles => self.saved_profiles.ui(ui, bench, uses),
                Tab::Why | Tab::Stats => self.why.ui(ui, &uses.settings.display),
            }
        });
        self.follow_moved_profile(session, uses);
        if let Some(subject) = self.subjects[self.seat].as_mut().filter(|_| !session.is_over()) {
            subject.apply(session);
            if !ui.input(|input| input.pointer.any_down()) {
                subject.commit(session);
            }
        }
        self.was_used |= ui.ui_contains_pointer() && ui.input(|input| input.pointer.any_pressed());
        watched.map(Wish::Watch)
    }

    fn transport(&mut self, ui: &mut Ui, running: bool) -> Option<Running> {
        ui.spacing_mut().button_padding.x = 9.0;
        let toggle = egui::Button::new(if running { t!("lab-freeze") } else { t!("lab-resume") });
        let toggle = ui.add(toggle.min_size(vec2(76.0, theme::TAP)));
        let toggled = widgets::tip(toggle, t!("lab-freeze.help"));
        let stepped = widgets::pressed(ui, t!("lab-step"), t!("lab-step.help"));
        if self.subjects.iter().all(Option::is_some) {
            widgets::from_right(ui, |ui| {
                form::chips(ui, &mut self.seat, [(1, t!("lab-right")), (0, t!("lab-left"))])
            });
        }
        let toggle = if running { Running::Frozen } else { Running::Playing };
        toggled.clicked().then_some(toggle).or(stepped.then_some(Running::Stepping))
    }
}
