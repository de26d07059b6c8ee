//! A match reviewed: grades, the advantage over time, and each moment beside the bot's line.

mod moment;
mod overview;
mod set;

use std::sync::Arc;

use moment::MoveView;
use overview::Overview;
use set::Set;

use super::drills::Drills;
use super::reviewing::Reviewing;
use super::tiles::icon;
use super::{Viewer, page, play, rounds, sheet};
use crate::app::screen::prelude::*;
use crate::coach::{Drill, Judgement, ReviewedMove, Training, Turn, fumen_of};
use crate::replay::Replay;
use crate::saved::Folders;

uses! { settings, mut toasts, mut router, mut storage }

const FOLLOW_SECONDS: f32 = 0.5;

pub struct ReviewScreen {
    work: Reviewing,
    set: Set,
    /// A piece's number. Until the player picks one, the worst move so far is shown.
    picked: Option<u32>,
    /// The piece that is on show or being fetched.
    wanted: Option<u32>,
    fetching: Option<(Turn, Background<Option<Judgement>>)>,
    moment: Option<MoveView>,
    /// The list keeps the picked move in view for a moment after a pick or a resize.
    following_for: f32,
    window: Rect,
    /// Whether the move has taken the overview's place, in a window too small for both.
    is_open: bool,
    shows_more: bool,
}

impl ReviewScreen {
    pub fn open(replay: Arc<Replay>, seat: usize, router: &mut Router) {
        Self::open_at(&[replay], 0, seat, None, router);
    }

    /// At one of a set's `rounds`, and at a piece, counted from 1.
    pub fn open_at(
        rounds: &[Arc<Replay>],
        round: usize,
        seat: usize,
        piece: Option<u32>,
        router: &mut Router,
    ) {
        let rounds = rounds.to_vec();
        router.build(move |uses: &mut Uses| {
            Some(Self {
                work: Reviewing::start(rounds.get(round)?.clone(), seat, &uses.storage.folders),
                set: Set::new(rounds, round, uses.storage),
                picked: piece,
                wanted: None,
                fetching: None,
                moment: None,
                following_for: 0.0,
                window: Rect::ZERO,
                is_open: piece.is_some(),
                shows_more: false,
            })
        });
    }

    fn turn_to(&mut self, replay: Arc<Replay>, seat: usize, folders: &Folders) {
        self.work = Reviewing::start(replay, seat, folders);
        (self.picked, self.wanted, self.fetching, self.moment) = (None, None, None, None);
    }

    /// Each seat of each match is found again at the piece where it was left.
    fn keep_place(&mut self, ui: &Ui) {
        let Reviewing { replay, seat, .. } = &self.work;
        let checksum = replay.checkpoints.last().map(|checkpoint| checkpoint.checksum);
        let id = egui::Id::new(("review", replay.header.started, checksum, seat));
        match self.picked {
            Some(piece) => _ = ui.data_mut(|data| data.insert_temp(id, piece)),
            None => self.picked = ui.data(|data| data.get_temp(id)),
        }
    }

    /// The turn on show, or one that is so many `turns` on from it.
    fn turn(&self, turns: isize) -> Option<&Turn> {
        let loss = |reviewed: &&ReviewedMove| reviewed.verdict.chance_lost.to_bits();
        let worst = || Some(self.work.review.moves.iter().rev().max_by_key(loss)?.piece);
        let (piece, all) = (self.picked.or_else(worst)?, &self.work.study.as_ref()?.turns);
        let last = all.len().checked_sub(1)?;
        let place = all.partition_point(|turn| turn.number() < piece).min(last);
        all.get(place.saturating_add_signed(turns).min(last))
    }

    fn piece(&self) -> Option<u32> {
        self.turn(0).map(Turn::number)
    }

    /// Has the judge find the lines of the move on show again.
    fn fetch(&mut self) {
        if let Some((turn, fetched)) = self.fetching.take_if(|(_, work)| !work.is_running()) {
            let found = self.work.study.clone().zip(fetched.take());
            self.moment = found.map(|(study, judgement)| MoveView::new(study, turn, judgement));
        }
        if self.fetching.is_none()
            && self.wanted != self.piece()
            && let Some((study, turn)) = self.work.study.clone().zip(self.turn(0).cloned())
        {
            (self.wanted, self.following_for) = (Some(turn.number()), FOLLOW_SECONDS);
            let work =
                Background::ask((study.judge.clone(), turn.clone()), |(judge, turn), outlet| {
                    outlet.send(turn.judged_by(&judge));
                });
            self.fetching = Some((turn, work));
        }
    }

    /// In the heading, unless the window is upright.
    fn retry(&self, ui: &mut Ui, uses: &mut Uses) {
        if let Some(study) = self.work.study.as_ref().filter(|_| !self.work.is_busy())
            && self.work.review.moves.iter().any(Drill::is_worth)
            && default_focus(primary(ui, &t!("review-retry").to_uppercase())).clicked()
        {
            Drills::open(Drill::all_of(study, &self.work.review), None, uses.router);
        }
    }

    /// In a roomy window they are in the heading, from the right.
    fn seats(&mut self, ui: &mut Ui, uses: &Uses) {
        let (mut seat, header) = (self.work.seat, &self.work.replay.header);
        let changed = match sheet::is_roomy(ui) {
            _ if rounds::seats(header).count() < 2 => false,
            true => form::chips(ui, &mut seat, rounds::seats(header).rev()),
            false => form::tabs(ui, &mut seat, rounds::seats(header)),
        };
        if changed {
            self.turn_to(self.work.replay.clone(), seat, &uses.storage.folders);
        }
    }

    fn result(&self) -> Option<[f64; 2]> {
        let summary = self.work.replay.summary.as_ref().filter(|_| !self.work.is_busy())?;
        let (winner, pieces) =
            (summary.outcome?.winner?, summary.stats[self.work.seat].as_ref()?.pieces);
        Some([f64::from(pieces) + 1.0, if winner == self.work.seat { 100.0 } else { 0.0 }])
    }

    fn overview(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if std::mem::replace(&mut self.window, ui.ctx().viewport_rect()) != self.window {
            self.following_for = FOLLOW_SECONDS;
        }
        let (is_roomy, mut picked) = (sheet::is_roomy(ui), None);
        let mut summary = |ui: &mut Ui, screen: &mut Self| picked = screen.summary(ui, uses);
        let list = |ui: &mut Ui, screen: &Self, follows| screen.at_a_glance().list(ui, follows);
        let (follows, mut listed) = (self.following_for > 0.0, None);
        if is_roomy {
            summary(ui, self);
            widgets::scroll(ui, "moments", |ui| listed = list(ui, self, follows));
        } else if arrange::is_narrow(ui) {
            widgets::scroll(ui, "overview", |ui| {
                summary(ui, self);
                listed = list(ui, self, false);
            });
        } else {
            arrange::columns(ui, 2, 0.0, |ui, column| match column {
                0 => widgets::scroll(ui, "summary", |ui| summary(ui, self)),
                _ => widgets::scroll(ui, "moments", |ui| listed = list(ui, self, follows)),
            });
        }
        if let Some(piece) = picked.or(listed) {
            (self.picked, self.is_open) = (Some(piece), !is_roomy);
            // The page would open on the last move, until this one is ready.
            self.moment.take_if(|_| self.is_open && self.wanted != Some(piece));
        }
    }

    fn at_a_glance(&self) -> Overview<'_> {
        Overview {
            review: &self.work.review,
            picked: self.piece().unwrap_or(1),
            has_opponent: self.work.replay.header.setup.seats.iter().all(Option::is_some),
            result: self.result(),
        }
    }

    /// Gives a piece that is picked on the graph.
    fn summary(&mut self, ui: &mut Ui, uses: &mut Uses) -> Option<u32> {
        let won = self.work.replay.winner().map(|winner| winner == self.work.seat);
        self.set.ui(ui, won, uses.storage);
        if !sheet::is_roomy(ui) {
            self.seats(ui, uses);
        }
        if self.work.review.moves.is_empty() {
            match self.work.is_busy() {
                true => widgets::progress(ui, None, t!("review-reading")),
                false => drop(ui.label(t!("review-no-pieces"))),
            }
            return None;
        }
        self.at_a_glance().figures(ui);
        let studying = |ui: &mut Ui| {
            if self.work.is_busy() {
                widgets::progress(ui, self.work.done(), t!("review-studying"));
            }
        };
        if arrange::is_upright(ui) {
            // The button takes the bar's place, so that no row moves under a finger.
            ui.vertical(|ui| {
                ui.set_min_height(theme::TAP);
                studying(ui);
                self.retry(ui, uses);
            });
        } else {
            studying(ui);
        }
        self.at_a_glance().graph(ui)
    }

    /// The last move stays on show, under its own number, until the next one is ready.
    fn move_title(&self) -> String {
        let shown = self.moment.as_ref().map(|moment| moment.turn.number());
        t!("review-piece", number = shown.or(self.piece()).or(self.picked).unwrap_or(1))
    }

    /// From the right.
    fn steering(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.button(t!("viewer-more")).clicked() {
            (self.shows_more, self.picked) = (true, self.piece().or(self.picked));
        }
        // The button keeps its place without a mistake, so that the arrows never move under a click.
        let mistake = self.turn(0).and_then(|now| self.work.review.mistake_after(now.tick));
        let button = |ui: &mut Ui| widgets::pressed(ui, t!("review-next-mistake"), "M");
        let is_pressed = ui.add_enabled_ui(mistake.is_some(), button).inner;
        if let Some((_, mistake)) = mistake.filter(|_| is_pressed | shortcut(ui, egui::Key::M)) {
            self.picked = Some(mistake.piece);
        }
        let on = ("▶", t!("viewer-piece-on"), 1);
        for (arrow, name, turns) in [on, ("◀", t!("viewer-piece-back"), -1)] {
            if icon(ui, arrow, name).clicked() {
                self.picked = self.turn(turns).map(Turn::number).or(self.picked);
            }
        }
    }

    fn more(&self, ui: &mut Ui, uses: &mut Uses) -> bool {
        let Some(moment) = &self.moment else { return true };
        let Reviewing { replay, seat, .. } = &self.work;
        let takes_over = menu_item(ui, t!("viewer-take-over"), t!("viewer-face.help")).clicked();
        if takes_over {
            play::take_over_at(replay.clone(), *seat, moment.turn.number(), uses.storage);
        }
        let drill = moment.drill().filter(|_| menu_item(ui, t!("review-drill"), "").clicked());
        if let Some(drill) = drill.clone() {
            Drills::open(vec![drill], None, uses.router);
        }
        let watches = menu_item(ui, t!("review-open-replay"), "").clicked();
        if watches {
            uses.router.open(Viewer::paused_at(replay.clone(), moment.turn.tick, *seat));
        }
        let copies = menu_item(ui, t!("viewer-copy-fumen"), t!("review-whole-line")).clicked();
        if copies {
            let fumen = fumen_of(&moment.turn.situation, Some(&moment.judgement.best));
            page::copy_fumen(ui, uses.toasts, fumen);
        }
        takes_over || drill.is_some() || watches || copies
    }

    fn moment(&mut self, ui: &mut Ui, display: &Display) {
        match &mut self.moment {
            Some(moment) => moment.ui(ui, display),
            None => widgets::progress(ui, None, t!("review-judging")),
        }
    }

    fn contents(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if !sheet::is_roomy(ui) {
            return self.overview(ui, uses);
        }
        let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.34);
        widgets::within(ui, left, |ui| self.overview(ui, uses));
        if self.work.review.moves.is_empty() {
            return;
        }
        widgets::within(ui, right.with_min_x(right.left() + 24.0), |ui| {
            ui.horizontal(|ui| {
                ui.heading(self.move_title());
                widgets::from_right(ui, |ui| self.steering(ui));
            });
            self.moment(ui, &uses.settings.display);
        });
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
            || self.wanted != self.piece()
            || self.moment.as_ref().is_some_and(MoveView::is_busy)
    }

    fn shown(&mut self, _: &mut Uses) {
        self.following_for = FOLLOW_SECONDS;
    }

    fn update(&mut self, seconds: f32, uses: &mut Uses) {
        self.following_for -= seconds.min(0.1);
        if let Some(replay) = self.set.update(&self.work.replay.header) {
            // The review follows its player, who may have changed sides.
            let (seat, names) = (self.work.seat, &replay.header.players);
            let name = &self.work.replay.header.players[seat];
            let has_moved = names[seat] != *name && names[1 - seat] == *name;
            self.turn_to(replay, seat ^ usize::from(has_moved), &uses.storage.folders);
        }
        if let Some(kept) = self.work.update() {
            self.following_for = FOLLOW_SECONDS;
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
        self.keep_place(ui);
        self.is_open &= !sheet::is_roomy(ui);
        if self.shows_more {
            self.shows_more = !sheet::dialog(ui, &self.move_title(), |ui| self.more(ui, uses));
        } else if self.is_open {
            let moment = |ui: &mut Ui, screen: &mut Self| screen.moment(ui, &uses.settings.display);
            let title = self.move_title();
            self.is_open = !sheet::page(ui, self, &title, |ui, screen| screen.steering(ui), moment);
            self.following_for = if self.is_open { self.following_for } else { FOLLOW_SECONDS };
        } else {
            let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
                // The seats come first, so that they stay put when the other button appears.
                if sheet::is_roomy(ui) {
                    screen.seats(ui, uses);
                }
                if !arrange::is_upright(ui) {
                    screen.retry(ui, uses);
                }
            };
            page::show(ui, uses, self, t!("review"), actions, |ui, uses, it| it.contents(ui, uses));
        }
    }
}
