//! A match reviewed: grades, the advantage over time, and each moment beside the bot's line.

mod moment;
mod overview;

use std::sync::Arc;

use moment::MoveView;
use overview::Overview;

use super::drills::Drills;
use super::reviewing::Reviewing;
use super::{Viewer, page};
use crate::app::screen::prelude::*;
use crate::coach::{Drill, Grade, Judgement, Training, Turn, fumen_of};
use crate::replay::Replay;
use crate::saved::Folders;

uses! { settings, mut toasts, mut router, mut storage }

const FOLLOW_SECONDS: f32 = 0.5;

pub struct ReviewScreen {
    work: Reviewing,
    /// `None` until the player picks a move; the worst so far is shown.
    picked: Option<usize>,
    /// The move that is on show or being fetched.
    wanted: Option<usize>,
    fetching: Option<(Turn, Background<Option<Judgement>>)>,
    moment: Option<MoveView>,
    /// The list keeps the picked move in view for a moment after a pick or a resize.
    following_for: f32,
    window: Rect,
}

impl ReviewScreen {
    pub fn open(replay: Arc<Replay>, seat: usize, router: &mut Router) {
        router.build(move |uses: &mut Uses| Some(Self::new(replay, seat, &uses.storage.folders)));
    }

    fn new(replay: Arc<Replay>, seat: usize, folders: &Folders) -> Self {
        Self {
            work: Reviewing::start(replay, seat, folders),
            picked: None,
            wanted: None,
            fetching: None,
            moment: None,
            following_for: 0.0,
            window: Rect::ZERO,
        }
    }

    fn current(&self) -> usize {
        let losses = self.work.review.moves.iter().map(|reviewed| reviewed.verdict.chance_lost);
        let worst = || losses.enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1));
        let index = self.picked.or_else(|| Some(worst()?.0)).unwrap_or(0);
        index.min(self.work.review.moves.len().saturating_sub(1))
    }

    /// Has the judge find the lines of the current move again.
    fn fetch(&mut self) {
        if let Some((turn, fetched)) = self.fetching.take_if(|(_, work)| !work.is_running()) {
            let found = self.work.study.clone().zip(fetched.take());
            self.moment = found.map(|(study, judgement)| MoveView::new(study, turn, judgement));
        }
        let index = self.current();
        if self.fetching.is_none()
            && self.wanted != Some(index)
            && let Some(study) = self.work.study.clone()
            && let Some(turn) =
                self.work.review.moves.get(index).and_then(|at| study.turn(at)).cloned()
        {
            (self.wanted, self.following_for) = (Some(index), FOLLOW_SECONDS);
            let work =
                Background::ask((study.judge.clone(), turn.clone()), |(judge, turn), outlet| {
                    outlet.send(turn.judged_by(&judge));
                });
            self.fetching = Some((turn, work));
        }
    }

    fn actions(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let header = &self.work.replay.header;
        if let Some(study) = self.work.study.as_ref().filter(|_| !self.work.is_busy())
            && self.work.review.from_grade(Grade::Inaccuracy).next().is_some()
            && default_focus(primary(ui, "RETRY MY MISTAKES")).clicked()
        {
            Drills::open(Drill::all_of(study, &self.work.review), None, uses.router);
        }
        ui.add_space(16.0);
        let mut seat = self.work.seat;
        let taken = [1, 0].into_iter().filter(|&seat| header.setup.seats[seat].is_some());
        if form::chips(ui, &mut seat, taken.map(|seat| (seat, header.player(seat)))) {
            *self = Self::new(self.work.replay.clone(), seat, &uses.storage.folders);
        }
    }

    fn result(&self) -> Option<[f64; 2]> {
        let summary = self.work.replay.summary.as_ref().filter(|_| !self.work.is_busy())?;
        let (winner, pieces) =
            (summary.outcome?.winner?, summary.stats[self.work.seat].as_ref()?.pieces);
        Some([f64::from(pieces) + 1.0, if winner == self.work.seat { 100.0 } else { 0.0 }])
    }

    fn overview(&mut self, ui: &mut Ui) {
        if std::mem::replace(&mut self.window, ui.ctx().viewport_rect()) != self.window {
            self.following_for = FOLLOW_SECONDS;
        }
        let overview = Overview {
            review: &self.work.review,
            picked: self.current(),
            has_opponent: self.work.replay.header.setup.seats.iter().all(Option::is_some),
            result: self.result(),
        };
        overview.figures(ui);
        if let Some(study) = self.work.study.as_ref().filter(|_| self.work.is_busy()) {
            let done = self.work.review.moves.len() as f32 / study.turns.len() as f32;
            widgets::progress(ui, done, "The bot is studying the rest…".to_owned());
        }
        let picked = overview.graph(ui).or(overview.list(ui, self.following_for > 0.0));
        self.picked = picked.or(self.picked);
    }

    fn moment(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let current = self.current();
        let Some(moment) = &mut self.moment else { return };
        ui.horizontal(|ui| {
            for (arrow, index) in [("◀", current.saturating_sub(1)), ("▶", current + 1)] {
                self.picked = ui.button(arrow).clicked().then_some(index).or(self.picked);
            }
            ui.heading(format!("Piece {}", moment.turn.number()));
            widgets::from_right(ui, |ui| {
                if widgets::pressed(ui, "Copy fumen", "The bot's whole line") {
                    let fumen = fumen_of(&moment.turn.situation, Some(&moment.judgement.best));
                    page::copy_fumen(ui, uses.toasts, fumen);
                }
                if ui.button("Open in replay").clicked() {
                    let Reviewing { replay, seat, .. } = &self.work;
                    uses.router.open(Viewer::paused_at(replay.clone(), moment.turn.tick, *seat));
                }
                let next = self.work.review.mistake_after(self.work.review.moves[current].tick);
                if let Some((index, _)) = next
                    && widgets::pressed(ui, "Next mistake", "M") | shortcut(ui, egui::Key::M)
                {
                    self.picked = Some(index);
                }
            });
        });
        moment.ui(ui, &uses.settings.display);
    }

    fn contents(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if self.work.review.moves.is_empty() {
            let is_busy = self.work.is_busy();
            ui.label(if is_busy { "Reading the match…" } else { "This seat placed no pieces." });
            return;
        }
        let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.37);
        widgets::within(ui, left, |ui| self.overview(ui));
        let right = right.with_min_x(right.left() + 24.0);
        widgets::within(ui, right, |ui| self.moment(ui, uses));
    }
}

impl Screen for ReviewScreen {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        if self.work.is_busy() { "Reviewing" } else { "Review" }
    }

    fn is_animating(&self) -> bool {
        self.work.is_busy()
            || self.fetching.is_some()
            || self.following_for > 0.0
            || self.wanted.is_some_and(|wanted| wanted != self.current())
            || self.moment.as_ref().is_some_and(MoveView::is_busy)
    }

    fn update(&mut self, seconds: f32, uses: &mut Uses) {
        self.following_for -= seconds.min(0.1);
        if let Some(kept) = self.work.update() {
            uses.toasts.attempt(kept);
            let Reviewing { replay, seat, review, .. } = &self.work;
            if replay.header.humans[*seat] {
                let (started, review) = (replay.header.started, review.clone());
                uses.storage
                    .amend(move |training: &mut Training| training.note_accuracy(started, &review));
            }
        }
        self.fetch();
        self.moment.iter_mut().for_each(MoveView::update);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| screen.actions(ui, uses);
        page::show(ui, uses, self, "Review", actions, |ui, uses, screen| screen.contents(ui, uses));
    }
}
