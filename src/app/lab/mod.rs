//! The side panel: statistics, and the lab in which a bot is understood and changed as it plays.

mod compare;
pub mod profiles;
mod subject;
mod tune;
mod weights;
mod why;

use std::sync::Arc;

use bevy_egui::egui::{self, Ui};

use super::session::Session;
use super::shared::Shared;
use super::ui::{figures, form, widgets};
use crate::coach::Plan;
use crate::files::Problem;
use crate::players::Player;
use crate::replay::Replay;
use subject::Subject;

/// What the panel asks of the match's screen.
pub enum Request {
    Freeze,
    Resume,
    Step,
    Watch(Arc<Replay>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Stats,
    Weights,
    Why,
    Test,
    Profiles,
}

pub struct Lab {
    tab: Tab,
    /// For each seat that our bot plays.
    subjects: [Option<Subject>; 2],
    seat: usize,
    why: why::Why,
    comparison: compare::Comparison,
    tuner: tune::Tuner,
    saved_profiles: profiles::ProfileList,
}

impl Lab {
    pub fn new(session: &Session, shared: &Shared, opens_on_weights: bool) -> Self {
        let subjects = [0, 1].map(|seat| Subject::of(session, seat));
        Self {
            tab: if opens_on_weights { Tab::Weights } else { Tab::Stats },
            seat: usize::from(subjects[1].is_some()),
            subjects,
            why: why::Why::default(),
            comparison: compare::Comparison::default(),
            tuner: tune::Tuner::default(),
            saved_profiles: profiles::ProfileList::new(&shared.folders),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.comparison.is_running() || self.tuner.is_running()
    }

    /// Saves, as profiles, the weights that were tuned or edited and are in no file.
    pub fn keep_work(&self, shared: &mut Shared) -> Result<(), Problem> {
        self.tuner.keep_result(shared)?;
        let mut unsaved = self.subjects.iter().flatten().flat_map(Subject::unsaved);
        unsaved.try_for_each(|profile| profiles::keep(shared, profile, "edited"))
    }

    fn follow_moved_profile(&mut self, session: &mut Session, shared: &mut Shared) {
        let Some(moved) = self.saved_profiles.moved.take() else { return };
        self.subjects.iter_mut().flatten().for_each(|subject| subject.follow(session, &moved));
        let seats = shared.settings.game.seats.iter_mut().chain(&mut self.comparison.rival);
        for seat in seats {
            if let Player::Bot(spec) = seat {
                moved.apply(spec);
            }
        }
    }

    /// Gives the session's bots the weights and levels set here.
    pub fn apply(&mut self, session: &mut Session) {
        self.subjects.iter_mut().flatten().for_each(|subject| subject.apply(session));
    }

    pub fn update(&mut self, seconds: f32, session: &mut Session, shared: &mut Shared) {
        self.subjects
            .iter_mut()
            .flatten()
            .for_each(|subject| subject.update(seconds, session, shared));
        let shown = shared.settings.display.panel && matches!(self.tab, Tab::Weights | Tab::Why);
        self.why.follow(session, Some(self.seat).filter(|_| shown), self.tab == Tab::Why);
    }

    /// The plan to draw, and its seat.
    pub fn plan(&self) -> Option<(usize, &Plan)> {
        self.why.plan().map(|plan| (self.seat, plan))
    }

    /// While a match with a person is `running`, nothing here can be typed into.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        shared: &mut Shared,
        running: bool,
    ) -> Option<Request> {
        let mut request = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 6.5;
            let lab = [
                (Tab::Weights, "Weights"),
                (Tab::Why, "Why"),
                (Tab::Test, "Test"),
                (Tab::Profiles, "Profiles"),
            ];
            let tabs = [(Tab::Stats, "Stats")]
                .into_iter()
                .chain(lab.into_iter().filter(|_| self.subjects[self.seat].is_some()));
            if form::chips(ui, &mut self.tab, tabs) {
                self.saved_profiles.reload(&shared.folders);
            }
        });
        if self.tab != Tab::Stats {
            ui.horizontal(|ui| request = self.transport(ui, running));
        }
        ui.separator();
        let can_type = !running || session.settings.humans().next().is_none();
        widgets::scroll(ui, &format!("tab {}", self.tab as u8), |ui| {
            match (self.tab, &mut self.subjects[self.seat]) {
                (Tab::Stats, _) | (_, None) => {
                    figures::statistics(ui, session.game(), &session.replay().header)
                }
                (Tab::Weights, Some(subject)) => {
                    weights::ui(ui, subject, session, &self.saved_profiles.profiles, shared)
                }
                (Tab::Why, Some(_)) => self.why.ui(ui, &shared.settings.display),
                (Tab::Test, Some(subject)) => {
                    request = self
                        .comparison
                        .ui(ui, subject, session, &self.saved_profiles.profiles, shared, can_type)
                        .map(Request::Watch)
                        .or(request.take());
                    self.tuner.ui(ui, subject, session, shared);
                }
                (Tab::Profiles, Some(subject)) => {
                    self.saved_profiles.ui(ui, subject, session, shared, can_type)
                }
            }
        });
        self.follow_moved_profile(session, shared);
        if let Some(subject) = self.subjects[self.seat].as_mut().filter(|_| !session.is_over()) {
            subject.apply(session);
            if !ui.input(|input| input.pointer.any_down()) {
                subject.commit(session);
            }
        }
        request
    }

    fn transport(&mut self, ui: &mut Ui, running: bool) -> Option<Request> {
        let toggle = egui::Button::new(if running { "Freeze" } else { "Resume" })
            .min_size(egui::vec2(76.0, 0.0));
        let toggled = ui
            .add(toggle)
            .on_hover_text("On a frozen position, the plan follows the sliders")
            .clicked();
        let stepped = ui.button("Step").on_hover_text("Play one piece, and freeze").clicked();
        if self.subjects.iter().all(Option::is_some) {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                form::chips(ui, &mut self.seat, [(1, "Right"), (0, "Left")])
            });
        }
        let toggle = if running { Request::Freeze } else { Request::Resume };
        toggled.then_some(toggle).or(stepped.then_some(Request::Step))
    }
}
