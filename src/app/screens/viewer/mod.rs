//! Watching a replay, and stepping into it.

mod controls;

use std::sync::Arc;

use super::rounds::{self, Rounds};
use super::sparring::Sparring;
use super::tiles::icon;
use super::timeline::index_in_background;
use super::{play, sheet};
use crate::app::screen::prelude::*;
use crate::app::session::TakeOver;
use crate::app::ui::figures;
use crate::app::view::keys_pressed;
use crate::coach::{Review, ReviewedMove};
use crate::replay::{Index, Playback, Replay};
use crate::rules::{Location, TICKS_PER_SECOND};
use crate::sim::EventKind;

uses! { mut settings, mut toasts, mut router, mut storage, mut sounds }

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 3;
/// Above this speed sounds would only be noise.
const FASTEST_HEARD: f32 = 2.0;
const JUMP_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Dialog {
    More,
    /// In a window that has no room for them beside the match.
    Statistics,
}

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
    dialog: Option<Dialog>,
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
            dialog: None,
        }
    }

    /// Opens the replay that `load` gives, off the frame's thread.
    pub fn load(
        load: impl FnOnce() -> Result<Replay, Problem> + Send + 'static,
        storage: &mut Storage,
    ) {
        storage.errand(load, |replay, uses| uses.router.open(Self::new(replay.into())));
    }

    pub fn starting_at(mut self, tick: u32) -> Self {
        self.playback.advance_to(tick, |_| {});
        Self { show: Show::of(self.playback.game()), ..self }
    }

    pub fn following(self, seat: usize) -> Self {
        Self { seat, ..self }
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
        let own = index.moments.iter().filter(|moment| moment.seat == self.seat);
        let mut locks = own.map(|moment| moment.tick);
        let tick = if way > 0 {
            locks.find(|&tick| tick > now).unwrap_or(u32::MAX)
        } else {
            locks.rfind(|&tick| tick < now).unwrap_or(0)
        };
        drop(index);
        self.playing = false;
        self.seek(tick);
    }

    fn find_reviews(&mut self, uses: &Uses) {
        let (folder, replay) = (uses.storage.folders.reviews(), self.playback.replay());
        self.reviews = [0, 1].map(|seat| Review::kept(&folder, replay, seat));
    }

    fn next_mistake(&self) -> Option<u32> {
        Some(self.reviews[self.seat].as_ref()?.mistake_after(self.now())?.1.tick)
    }

    fn go_to_mistake(&mut self, uses: &mut Uses) {
        match self.next_mistake() {
            Some(tick) => (self.playing, self.wanted) = (false, Some(tick)),
            None if self.reviews[self.seat].is_some() => uses.toasts.tell(t!("viewer-no-mistakes")),
            None => uses.toasts.tell(t!("viewer-not-reviewed")),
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

    fn change_speed(&mut self, way: isize) {
        self.speed = self.speed.saturating_add_signed(way).min(SPEEDS.len() - 1);
    }

    fn toggle(&mut self) {
        if self.playback.is_at_end() && !self.playing {
            self.seek(0);
        }
        self.playing ^= true;
    }

    fn take_over(&self, live: bool, uses: &mut Uses) {
        let index = self.index.read();
        if index.desync.is_some_and(|desync| desync.last_good < self.now()) {
            return uses.toasts.complain(t!("viewer-desync"));
        }
        if !index.complete {
            return uses.toasts.tell(t!("viewer-still-reading"));
        }
        let from = TakeOver::at(self.playback.replay(), &index, self.now(), self.seat, live);
        play::take_over(from, uses.router);
    }

    fn statistics(&self, ui: &mut Ui) {
        let header = &self.playback.replay().header;
        figures::statistics(ui, self.playback.game(), header);
        let (title, index) = (t!("viewer-total-attack"), self.index.read());
        charts::over_time(ui, title, header, &index, 130.0, |it| it.attack);
    }

    fn shortcuts(&mut self, ui: &Ui, uses: &mut Uses) {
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
                Minus | Equals => self.change_speed(if key == Minus { -1 } else { 1 }),
                S => self.seat ^= usize::from(self.playback.game().seat(1 - self.seat).is_some()),
                M => self.go_to_mistake(uses),
                T | G => self.take_over(key == T, uses),
                _ => uses.router.back(),
            }
        }
    }
}

pub fn recorded_scene<'a>(playback: &'a Playback<Arc<Replay>>, display: &'a Display) -> Scene<'a> {
    let (game, header) = (playback.game(), &playback.replay().header);
    let set = header.set.as_ref().map(|set| set.after(game.winner()));
    let names = header.players.each_ref().map(String::as_str);
    Scene { humans: header.humans, set, ..Scene::new(game, names, display) }
}

impl Screen for Viewer {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Replay"
    }

    fn is_animating(&self) -> bool {
        self.playing || self.wanted.is_some() || self.index.is_running() || self.sparring.is_some()
    }

    fn pause(&mut self) {
        self.playing = false;
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.rounds.look_for(&self.playback.replay().header, uses.storage);
        self.find_reviews(uses);
        if self.playback.replay().summary.is_none() && self.playing {
            uses.toasts.tell(t!("viewer-unfinished"));
        }
    }

    fn update(&mut self, seconds: f32, uses: &mut Uses) {
        self.rounds.update();
        if let Some(replay) = self.rounds.chosen.take() {
            let rounds = std::mem::take(&mut self.rounds);
            *self = Self { rounds, seat: self.seat, speed: self.speed, ..Self::new(replay.into()) };
            self.find_reviews(uses);
        }
        if self.sparring.take_if(|sparring| !sparring.update(uses.toasts, uses.storage)).is_some() {
            self.playing = false;
        }
        let index = self.index.read();
        if let Some(desync) = index.desync.filter(|_| !self.told_of_desync) {
            self.told_of_desync = true;
            uses.toasts.complain(desync);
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
            uses.sounds.follow_match(self.playback.game(), &self.show, own, &uses.settings.sound);
        }
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if let Some(dialog) = self.dialog.take() {
            let title = rounds::match_line(&self.playback.replay().header);
            let closes = sheet::dialog(ui, &title, |ui| match dialog {
                Dialog::More => self.more(ui, uses),
                Dialog::Statistics => {
                    self.statistics(ui);
                    false
                }
            });
            // One may have opened another.
            self.dialog = self.dialog.or((!closes).then_some(dialog));
            return;
        }
        self.shortcuts(ui, uses);
        self.bars(ui, uses);
        if uses.settings.display.panel && sheet::is_roomy(ui) {
            arrange::side_panel(ui, "statistics", 310.0, |ui| {
                ui.horizontal(|ui| {
                    ui.heading(t!("viewer-statistics").to_uppercase());
                    let close = widgets::from_right(ui, |ui| icon(ui, "×", t!("viewer-close")));
                    uses.settings.display.panel = !close.clicked();
                });
                widgets::scroll(ui, "statistics", |ui| self.statistics(ui));
            });
        }
        let (game, recorded) =
            (self.playback.game(), recorded_scene(&self.playback, &uses.settings.display));
        // Upright, the large board is the one that is followed, whoever played.
        let scene = Scene { humans: [false; 2], featured: self.seat, ..recorded };
        self.show.draw(ui, ui.available_rect_before_wrap(), &scene, |seat, canvas| {
            keys_pressed(canvas, self.playback.replay(), game, seat);
            if let Some(location) = self.slip_location().filter(|_| seat == self.seat) {
                canvas.piece(location, 0.0, RED.gamma_multiply(0.55));
            }
        });
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.dialog.is_none().then(|| (self.playback.game(), &self.show))
    }

    fn gesture(&mut self, gesture: Gesture, uses: &mut Uses) {
        uses.settings.display.panel ^= gesture.pressed && gesture.action == Action::Panel;
    }
}
