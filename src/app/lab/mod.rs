//! The side panel: statistics, and the lab in which a bot is understood and changed as it plays.

mod compare;
mod dials;
mod header;
mod keeper;
mod meters;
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
use crate::replay::Header;
use crate::saved::Folders;
use dials::Choice;
use profiles::{Origin, Then};
pub use subject::yardstick;
use subject::{Bench, Subject};
use why::Interest;

uses! { mut settings, mut toasts, mut storage }

/// With less room than this, the meters scroll away with the weights.
const HEIGHT_TO_PIN_METERS: f32 = 480.0;

/// Whether a match goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Running {
    Playing,
    Paused,
    /// Stopped with no menu in the way.
    Frozen,
    /// Playing until the bot's next lock, and then frozen.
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
enum Page {
    Stats,
    Dials,
    Why,
    Bots,
    // These lie one step in from the dials.
    Weights,
    Test,
    Save,
}

/// All but the first need one of our bots.
const TABS: [(Page, &str); 4] = [
    (Page::Stats, "lab-stats"),
    (Page::Dials, "lab-dials"),
    (Page::Why, "lab-why"),
    (Page::Bots, "lab-bots"),
];

impl Page {
    fn tab(self) -> Self {
        if TABS.iter().any(|&(tab, _)| tab == self) { self } else { Self::Dials }
    }
}

pub struct Lab {
    page: Page,
    /// For each seat that our bot plays.
    subjects: [Option<Subject>; 2],
    seat: usize,
    meters: meters::Meters,
    why: why::Why,
    comparison: compare::Comparison,
    tuner: tune::Tuner,
    saved_profiles: profiles::ProfileList,
    keeper: keeper::Keeper,
    wish: Option<Wish>,
    was_used: bool,
}

impl Lab {
    pub fn new(session: &Session, folders: &Folders, opens_on_dials: bool) -> Self {
        let subjects = [0, 1].map(|seat| Subject::of(session, seat));
        Self {
            page: if opens_on_dials { Page::Dials } else { Page::Stats },
            seat: usize::from(subjects[1].is_some()),
            subjects,
            meters: meters::Meters::default(),
            why: why::Why::default(),
            comparison: compare::Comparison::default(),
            tuner: tune::Tuner::default(),
            saved_profiles: profiles::ProfileList::new(folders),
            keeper: keeper::Keeper::default(),
            wish: None,
            was_used: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        let is_testing = self.comparison.is_running() || self.tuner.is_running();
        is_testing || self.meters.is_busy() || self.why.is_waiting()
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

    /// Gives a new round's bots the weights and levels set here.
    pub fn begin_round(&mut self, session: &mut Session) {
        self.was_used = false;
        self.subjects.iter_mut().flatten().for_each(|subject| subject.begin_round(session));
    }

    /// Another of our bots takes `seat`. With no file to read, that cannot fail.
    pub fn reseat(&mut self, session: &mut Session, seat: usize, spec: BotSpec) {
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
        match self.saved_profiles.update(&mut self.subjects, session, uses) {
            Some((spec, Then::Face)) => self.wish = Some(Wish::Face(spec)),
            Some((_, Then::Stay)) if self.page == Page::Save => self.page = Page::Dials,
            _ => {}
        }
        self.follow_moved_profile(session, uses);
        for subject in self.subjects.iter_mut().flatten() {
            subject.update(seconds, session, uses.toasts);
        }
        let page = Some(self.page).filter(|_| is_shown);
        let is_edited_here = matches!(page, Some(Page::Dials | Page::Weights));
        match self.subjects[self.seat].as_ref().filter(|_| is_edited_here) {
            Some(subject) => self.meters.follow(seconds, subject, session),
            None => self.meters.rest(),
        }
        let interest = match page {
            Some(Page::Why) => Interest::Candidates,
            _ if is_edited_here => Interest::Plan,
            _ => Interest::None,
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
        let is_pointed_at = ui.rect_contains_pointer(ui.max_rect());
        self.was_used |= is_pointed_at && ui.input(|input| input.pointer.any_pressed());
        let tabs = if self.subjects[self.seat].is_some() { &TABS[..] } else { &TABS[..1] };
        let mut tab = self.page.tab();
        if form::tabs(ui, &mut tab, tabs.iter().map(|&(tab, label)| (tab, t!(label)))) {
            self.page = tab;
            self.saved_profiles.reload(&uses.storage.folders);
        }
        if self.page == Page::Stats {
            let players = session.names().map(str::to_owned);
            let header = Header { players, ..session.replay().header.clone() };
            widgets::scroll(ui, "stats", |ui| figures::statistics(ui, session.game(), &header));
        } else {
            let can_switch = self.subjects.iter().all(Option::is_some);
            header::ui(ui, session, &mut self.seat, can_switch, run);
            let runs = matches!(run, Running::Playing | Running::Stepping) && !session.is_over();
            self.bots_page(ui, session, runs, uses);
        }
        self.follow_moved_profile(session, uses);
        for subject in self.subjects.iter_mut().flatten() {
            subject.apply(session);
            if !session.is_over() && !ui.input(|input| input.pointer.any_down()) {
                self.was_used |= subject.commit(session);
            }
        }
        self.wish.take().inspect(|_| self.meters.rest())
    }

    /// The page that is open, if it is about one bot.
    fn bots_page(&mut self, ui: &mut Ui, session: &mut Session, runs: bool, uses: &mut Uses) {
        let Some(subject) = &mut self.subjects[self.seat] else { return };
        let can_type = !runs || session.settings.humans().next().is_none();
        let (bench, page) = (&mut Bench { subject, session, can_type }, self.page);
        let pins_meters = page == Page::Weights && ui.available_height() > HEIGHT_TO_PIN_METERS;
        let mut way_back = |ui: &mut Ui, bench: &mut Bench| {
            ui.horizontal_wrapped(|ui| {
                if widgets::back(ui).clicked() {
                    self.page = Page::Dials;
                }
                if page == Page::Weights {
                    dials::undoing(ui, bench);
                }
            });
            if page == Page::Weights {
                self.meters.table(ui, bench);
            }
        };
        if pins_meters {
            way_back(ui, bench);
        }
        let mut choice = None;
        widgets::scroll(ui, &format!("page {}", page as u8), |ui| {
            if page != page.tab() && !pins_meters {
                way_back(ui, bench);
            }
            if let Some(problem) = &bench.subject.file_problem {
                widgets::warning(ui, t!("lab-last-good", cause = problem));
            }
            match page {
                Page::Dials => choice = dials::ui(ui, bench, &self.meters),
                Page::Weights => weights::ui(ui, bench.subject),
                Page::Test => {
                    let profiles = &self.saved_profiles.profiles;
                    let watched = self.comparison.ui(ui, bench, profiles, uses.toasts);
                    self.wish = watched.map(Wish::Watch);
                    self.tuner.ui(ui, bench, uses.storage);
                }
                Page::Save => self.saved_profiles.saving(ui, bench, uses.storage),
                Page::Bots => self.saved_profiles.ui(ui, bench, uses),
                Page::Why | Page::Stats => self.why.ui(ui, &uses.settings.display),
            }
        });
        match choice {
            Some(Choice::Open(page)) => self.page = page,
            Some(Choice::Face) if bench.subject.is_edited() => {
                self.saved_profiles.save_as_new(bench.subject, Then::Face, uses.storage)
            }
            Some(Choice::Face) => self.wish = Some(Wish::Face(bench.spec())),
            None => {}
        }
    }
}
