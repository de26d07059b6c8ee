//! Watching a replay, and stepping into it.

use std::sync::Arc;

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::comparison::verdict;
use super::filming::{CLIP_HELP, Filming};
use super::page;
use super::play::Origin;
use super::review::ReviewScreen;
use super::rounds::{Rounds, Wish};
use super::sparring::Sparring;
use super::timeline::{index_in_background, legend, timeline};
use super::{Play, Screen};
use crate::app::background::Background;
use crate::app::session::TakeOver;
use crate::app::shared::Shared;
use crate::app::ui::theme::{self, MUTED};
use crate::app::ui::widgets::{self, shortcut};
use crate::app::ui::{charts, figures, form};
use crate::app::view::{Scene, Show, keys_pressed};
use crate::coach::{Review, ReviewedMove, Situation, fumen_of};
use crate::replay::{Index, Playback, Replay, clock};
use crate::rules::{Location, TICKS_PER_SECOND};
use crate::sim::{EventKind, Match};

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 3;
/// Above this speed sounds would only be noise.
const FASTEST_HEARD: f32 = 2.0;
const JUMP_TICKS: u32 = 5 * TICKS_PER_SECOND;

type Step = fn(&mut Viewer, i32);

pub struct Viewer {
    playback: Playback<Arc<Replay>>,
    index: Background<Index>,
    show: Show,
    playing: bool,
    speed: usize,
    owed: f32,
    /// A seek that waits for the snapshots to get that far.
    wanted: Option<u32>,
    /// The seat that steps, take-overs and reviews are about.
    seat: usize,
    told_of_desync: bool,
    rounds: Rounds,
    /// By seat, those that have been made.
    reviews: [Option<Review>; 2],
    sparring: Option<Sparring>,
}

impl Viewer {
    pub fn new(replay: Arc<Replay>) -> Self {
        Self {
            index: index_in_background(&replay),
            seat: replay.header.main_seat(),
            playback: Playback::new(replay),
            show: Show::default(),
            playing: true,
            speed: NORMAL_SPEED,
            owed: 0.0,
            wanted: None,
            told_of_desync: false,
            rounds: Rounds::default(),
            reviews: [None, None],
            sparring: None,
        }
    }

    pub fn starting_at(mut self, tick: u32) -> Self {
        self.playback.advance_to(tick, |_| {});
        Self { show: Show::of(self.playback.game()), ..self }
    }

    pub fn paused_at(replay: Arc<Replay>, tick: u32, seat: usize) -> Self {
        Self { playing: false, wanted: Some(tick), seat, ..Self::new(replay) }
    }

    fn now(&self) -> u32 {
        self.wanted.unwrap_or_else(|| self.playback.game().tick())
    }

    fn seek(&mut self, tick: u32) {
        self.wanted = Some(tick.min(self.playback.replay().ticks()));
    }

    fn step_tick(&mut self, way: i32) {
        self.playing = false;
        self.seek(self.now().saturating_add_signed(way));
    }

    fn step_piece(&mut self, way: i32) {
        let (now, index) = (self.now(), self.index.read());
        let mut locks = index
            .moments
            .iter()
            .filter(|moment| moment.seat == self.seat)
            .map(|moment| moment.tick);
        let tick = if way > 0 {
            locks.find(|&tick| tick > now).unwrap_or(u32::MAX)
        } else {
            locks.rfind(|&tick| tick < now).unwrap_or(0)
        };
        drop(index);
        self.playing = false;
        self.seek(tick);
    }

    fn find_reviews(&mut self, shared: &Shared) {
        let (folder, replay) = (shared.folders.reviews(), self.playback.replay());
        self.reviews = [0, 1].map(|seat| Review::kept(&folder, replay, seat));
    }

    fn next_mistake(&self) -> Option<u32> {
        Some(self.reviews[self.seat].as_ref()?.mistake_after(self.now())?.1.tick)
    }

    fn go_to_mistake(&mut self, shared: &mut Shared) {
        match self.next_mistake() {
            Some(tick) => (self.playing, self.wanted) = (false, Some(tick)),
            None if self.reviews[self.seat].is_some() => {
                shared.tell("The review found no mistakes")
            }
            None => shared.tell("Review this seat to see its mistakes"),
        }
    }

    /// What the review says of the piece in play, if it was a slip and playback is paused.
    fn slip(&self) -> Option<&ReviewedMove> {
        let review = self.reviews[self.seat].as_ref().filter(|_| !self.playing)?;
        let now = review.moves.iter().rfind(|reviewed| reviewed.tick <= self.now());
        now.filter(|reviewed| reviewed.verdict.reason.is_some())
    }

    /// Where that piece is about to be put.
    fn slip_location(&self) -> Option<Location> {
        let (tick, index) = (self.slip()?.tick, self.index.read());
        let lock = index.moments.iter().find(|lock| lock.seat == self.seat && lock.tick > tick)?;
        (lock.tick > self.now()).then_some(lock.lock.placement.location)
    }

    fn toggle(&mut self) {
        if self.playback.is_at_end() && !self.playing {
            self.seek(0);
        }
        self.playing ^= true;
    }

    fn take_over(&self, live: bool, shared: &mut Shared) {
        let index = self.index.read();
        if index.desync.is_some_and(|desync| desync.last_good < self.now()) {
            return shared.complain(
                "This part of the replay does not play as recorded, so it cannot be taken over.",
            );
        }
        if !index.complete {
            return shared.tell("Still reading the replay; try again in a moment");
        }
        Play::open(
            Origin::TakeOver(Box::new(TakeOver::at(
                self.playback.replay(),
                &index,
                self.now(),
                self.seat,
                live,
            ))),
            shared,
        );
    }

    fn shortcuts(&mut self, ui: &Ui, shared: &mut Shared) {
        use egui::Key::{
            ArrowLeft, ArrowRight, Comma, End, Equals, Escape, G, Home, J, L, M, Minus, Period, S,
            Space, T,
        };
        // With a button focused, as when using a gamepad, the arrows move between buttons instead.
        let free = ui.memory(|memory| memory.focused().is_none());
        for key in [
            Space, ArrowLeft, ArrowRight, Comma, Period, J, L, Home, End, Minus, Equals, S, T, G,
            M, Escape,
        ] {
            match key {
                ArrowLeft | ArrowRight if !free => {}
                _ if !shortcut(ui, key) => {}
                Space => self.toggle(),
                ArrowLeft | ArrowRight => self.step_piece(if key == ArrowLeft { -1 } else { 1 }),
                Comma | Period => self.step_tick(if key == Comma { -1 } else { 1 }),
                J => self.seek(self.now().saturating_sub(JUMP_TICKS)),
                L => self.seek(self.now() + JUMP_TICKS),
                Home | End => self.seek(if key == Home { 0 } else { u32::MAX }),
                Minus => self.speed = self.speed.saturating_sub(1),
                Equals => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
                S => self.seat ^= usize::from(self.playback.game().seat(1 - self.seat).is_some()),
                M => self.go_to_mistake(shared),
                T | G => self.take_over(key == T, shared),
                _ => shared.back(),
            }
        }
    }

    fn controls(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let replay = self.playback.replay().clone();
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.sharing(ui, shared);
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| match self.slip() {
                    Some(slip) => verdict(ui, &slip.verdict),
                    None => legend(ui, &replay, self.reviews.iter().any(Option::is_some)),
                });
            });
        });
        let pointed = timeline(ui, &replay, &self.index.read(), &self.reviews, self.now());
        pointed.into_iter().for_each(|tick| self.seek(tick));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let button =
                |ui: &mut Ui, text: &str, tip: &str| ui.button(text).on_hover_text(tip).clicked();
            if button(ui, "Leave", "Esc") {
                shared.back();
            }
            ui.add_space(10.0);
            let play = ui
                .add(
                    egui::Button::new(if self.playing { "Pause" } else { "Play" })
                        .min_size(vec2(64.0, 0.0)),
                )
                .on_hover_text("Space");
            if shortcut(ui, egui::Key::ArrowDown) {
                play.request_focus();
            }
            if play.clicked() {
                self.toggle();
            }
            let steps: [(_, _, Step, _); 4] = [
                ("◀ Piece", "←", Self::step_piece, -1),
                ("◀ Tick", "Comma", Self::step_tick, -1),
                ("Tick ▶", "Full stop", Self::step_tick, 1),
                ("Piece ▶", "→", Self::step_piece, 1),
            ];
            for (text, tip, step, way) in steps {
                if button(ui, text, tip) {
                    step(self, way);
                }
            }
            ui.add_space(10.0);
            ui.spacing_mut().slider_width = 90.0;
            ui.add(form::slider(&mut self.speed, 0..=SPEEDS.len() - 1).show_value(false))
                .on_hover_text("Speed: − and =");
            let time = |tick| clock(replay.header.setup.ticks_played(tick));
            ui.label(format!(
                "{}×    {} / {}",
                SPEEDS[self.speed],
                time(self.now()),
                time(replay.ticks())
            ));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.actions(ui, shared, &replay)
            });
        });
    }

    fn rounds(&mut self, ui: &mut Ui, shared: &mut Shared) {
        match self.rounds.ui(ui, &self.playback.replay().header, shared) {
            Some(Wish::Round(replay)) => {
                let rounds = std::mem::take(&mut self.rounds);
                *self =
                    Self { rounds, seat: self.seat, speed: self.speed, ..Self::new(replay.into()) };
                self.find_reviews(shared);
            }
            Some(Wish::Seat(seat)) => self.seat = seat,
            None => {}
        }
    }

    fn sharing(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if ui.button("Save clip").on_hover_text(CLIP_HELP).clicked() {
            shared.open(Filming::clip_of(self.playback.replay().clone(), self.now(), shared));
        }
        if ui.button("Copy fumen").clicked()
            && let Some(situation) = Situation::in_match(self.playback.game(), self.seat)
        {
            page::copy_fumen(ui, shared, fumen_of(&situation, None));
        }
        let replay = self.playback.replay();
        let help = format!(
            "A match against a bot with the speed, attack, hesitations and misdrops of {}",
            replay.header.player(self.seat)
        );
        if ui.button("Spar against this player").on_hover_text(help).clicked() {
            let others = self.rounds.others(&replay.header);
            self.sparring = Some(Sparring::start(replay.clone(), self.seat, others));
        }
        if self.next_mistake().is_some() && ui.button("Next mistake").on_hover_text("M").clicked() {
            self.go_to_mistake(shared);
        }
    }

    fn actions(&mut self, ui: &mut Ui, shared: &mut Shared, replay: &Arc<Replay>) {
        let has_opponent = replay.header.setup.seats.iter().all(Option::is_some);
        if ui.button("Review").clicked() {
            shared.open(ReviewScreen::new(replay.clone(), self.seat, &shared.folders));
        }
        if ui
            .button("Face its attacks")
            .on_hover_text("G: play on from here against the attacks that were recorded")
            .clicked()
        {
            self.take_over(false, shared);
        }
        if has_opponent {
            if ui
                .button("Take over")
                .on_hover_text("T: play on from here against the live bot")
                .clicked()
            {
                self.take_over(true, shared);
            }
            form::chips(ui, &mut self.seat, [(1, "Right"), (0, "Left")]);
            ui.label(RichText::new("Seat").color(MUTED));
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "Replay"
    }

    fn is_animating(&self) -> bool {
        self.playing || self.wanted.is_some() || self.index.is_running() || self.sparring.is_some()
    }

    fn pause(&mut self) {
        self.playing = false;
    }

    fn shown(&mut self, shared: &mut Shared) {
        self.rounds = Rounds::of(&self.playback.replay().header, shared);
        self.find_reviews(shared);
        if self.playback.replay().summary.is_none() && self.playing {
            shared.tell("This match is unfinished: its recording stops early");
        }
    }

    fn update(&mut self, seconds: f32, shared: &mut Shared) {
        if self.sparring.take_if(|sparring| !sparring.update(shared)).is_some() {
            self.playing = false;
        }
        let index = self.index.read();
        if let Some(desync) = index.desync.filter(|_| !self.told_of_desync) {
            self.told_of_desync = true;
            shared.complain(desync);
        }
        let reachable = |tick: &mut u32| {
            index.complete
                || index.snapshots.last().is_some_and(|snapshot| snapshot.tick() >= *tick)
        };
        let (mut events, speed) = (Vec::new(), SPEEDS[self.speed]);
        if let Some(tick) = self.wanted.take_if(reachable) {
            self.playback.seek(tick, &index.snapshots);
            self.show = Show::of(self.playback.game());
        } else if self.playing && self.wanted.is_none() {
            self.owed += seconds.min(0.25) * speed * TICKS_PER_SECOND as f32;
            self.playback.advance_to(self.playback.game().tick() + self.owed as u32, |event| {
                events.push(event)
            });
            self.owed = self.owed.fract();
            self.playing = !self.playback.is_at_end();
            if speed > FASTEST_HEARD {
                events.retain(|event| {
                    !matches!(event.kind, EventKind::HardDropped { .. } | EventKind::Rotated(..))
                });
            }
        }
        let pace = if self.playing { speed.min(FASTEST_HEARD) } else { 1.0 };
        self.show.update(seconds * pace, self.playback.game(), &events);
        if speed <= FASTEST_HEARD && (self.playing || !events.is_empty()) {
            let own = [0, 1].map(|seat| seat == self.seat);
            shared.sounds.follow_match(
                self.playback.game(),
                &self.show,
                own,
                &shared.settings.sound,
            );
        }
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let frame = egui::Frame::new().fill(theme::SURFACE).inner_margin(10);
        self.shortcuts(ui, shared);
        egui::Panel::bottom("controls")
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| self.controls(ui, shared));
        if self.playback.replay().header.round().is_some() {
            egui::Panel::top("rounds")
                .resizable(false)
                .frame(frame)
                .show(ui, |ui| self.rounds(ui, shared));
        }
        let (game, header) = (self.playback.game(), &self.playback.replay().header);
        if shared.settings.display.panel {
            egui::Panel::right("statistics").resizable(false).exact_size(310.0).frame(frame).show(
                ui,
                |ui| {
                    widgets::scroll(ui, "statistics", |ui| {
                        figures::statistics(ui, game, header);
                        charts::over_time(
                            ui,
                            "Total attack",
                            header,
                            &self.index.read(),
                            130.0,
                            |moment| moment.attack,
                        );
                    });
                },
            );
        }
        let set = header.set.as_ref().map(|set| set.after(game.winner()));
        let names = header.players.each_ref().map(String::as_str);
        let scene = Scene {
            humans: header.humans,
            set,
            ..Scene::new(game, names, &shared.settings.display)
        };
        self.show.draw(ui, ui.available_rect_before_wrap(), &scene, |seat, canvas| {
            keys_pressed(canvas, self.playback.replay(), game, seat);
            if let Some(location) = self.slip_location().filter(|_| seat == self.seat) {
                canvas.piece(location, 0.0, theme::RED.gamma_multiply(0.55));
            }
        });
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        Some((self.playback.game(), &self.show))
    }

    fn signal(&mut self, signal: crate::app::controller::Signal, shared: &mut Shared) {
        shared.settings.display.panel ^=
            signal.pressed && signal.action == crate::config::Action::Panel;
    }
}
