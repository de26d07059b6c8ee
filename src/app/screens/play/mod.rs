//! The screen of a live match, round after round.

mod dealing;
mod hint;
mod opponent;
mod pause;
mod progress;
mod result;
mod round;
mod set;
mod trainer;

use bevy_egui::egui::{self, Align2, Ui, vec2};
use dealing::Dealing;
use hint::Hint;
use opponent::Opponent;
pub use round::Origin;
use set::Set;
use trainer::Trainer;

use super::Screen;
use super::result_card::{self, ENDING_SECONDS, GUARD_SECONDS, QUIET_SECONDS, ResultCard};
use crate::app::controller::Signal;
use crate::app::lab::{Lab, Request};
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::theme::{self, GOLD, MUTED, TEXT};
use crate::app::view::layout::Framing;
use crate::app::view::{self, Scene, Show, numbered_ghosts};
use crate::bot::{Profile, Style};
use crate::config::{Action, GameSettings};
use crate::files::Problem;
use crate::players::{BotSpec, Player};
use crate::practice::{Family, Mode};
use crate::replay::NoteKind;
use crate::sim::{Command, EventKind, Match};

const RESTART_HOLD_SECONDS: f32 = 0.4;
const SECONDS_BETWEEN_ROUNDS: f32 = 2.6;
const PANEL_WIDTH: f32 = 320.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Playing,
    Paused,
    /// Stopped with no menu in the way, for the lab.
    Frozen,
    /// Playing until the next lock, and then frozen.
    Stepping,
}

pub struct Play {
    origin: Origin,
    session: Session,
    show: Show,
    lab: Lab,
    run: Run,
    set: Set,
    opponent: Option<Opponent>,
    /// Thinks about the player's own piece, once a hint has been asked for.
    hint: Option<Hint>,
    restart_held: Option<f32>,
    result: Option<ResultCard>,
    /// The seconds until the result takes keys.
    guard: f32,
    other_folder: String,
}

impl Play {
    /// Opens a match by the user's settings.
    pub fn start(shared: &mut Shared) {
        Self::open(Origin::Settings, shared);
    }

    /// Opens a match between two bots, with the lab showing.
    pub fn start_lab(shared: &mut Shared) {
        let bot = Player::Bot(BotSpec::new(Style::TSpin, 6));
        let game = GameSettings {
            seats: [bot.clone(), bot],
            same_pieces: false,
            rules: shared.settings.game.rules.clone(),
            ..GameSettings::default()
        };
        shared.settings.display.panel = true;
        Self::open(Origin::Lab(Box::new(game)), shared);
    }

    /// `from_memory` is for an opener; by default that follows from how well it is known.
    pub fn exercise(mode: Mode, from_memory: Option<bool>, shared: &mut Shared) {
        let mut trainer = Box::new(Trainer::new(mode, from_memory, shared));
        if trainer.is_dealt(shared) {
            Self::open(Origin::Exercise(trainer), shared);
        } else {
            shared.open(Dealing(Some(trainer)));
        }
    }

    pub fn open(origin: Origin, shared: &mut Shared) {
        Self::new(origin, shared).into_iter().for_each(|play| shared.open(play));
    }

    fn new(mut origin: Origin, shared: &mut Shared) -> Option<Self> {
        let settings = origin.settings(shared);
        let set = Set::new(&settings);
        let session = origin.session(settings, &set, shared);
        let session = shared.attempt(session)?;
        let lab = Lab::new(&session, shared, matches!(origin, Origin::Lab(_)));
        let mut play = Self {
            origin,
            session,
            show: Show::default(),
            lab,
            run: Run::Playing,
            set,
            opponent: None,
            hint: None,
            restart_held: None,
            result: None,
            guard: 0.0,
            other_folder: String::new(),
        };
        play.meet_opponent(shared);
        Some(play)
    }

    fn meet_opponent(&mut self, shared: &mut Shared) {
        self.opponent = Opponent::of(&self.session).inspect(|bot| self.set.bill(bot, shared));
    }

    /// Starts the next round, with the bots as the lab has left them.
    fn restart(&mut self, shared: &mut Shared) {
        if self.origin.trainer_mut().is_some_and(|trainer| !trainer.is_dealt(shared)) {
            return;
        }
        self.set.go_on(&self.session.settings);
        let session = self.origin.session(self.session.settings.clone(), &self.set, shared);
        let Some(session) = shared.attempt(session) else {
            return self.run = Run::Paused;
        };
        (self.session, self.run) = (session, Run::Playing);
        self.start_afresh();
        self.lab.apply(&mut self.session);
        self.meet_opponent(shared);
    }

    /// Offers another puzzle in place of this one, by `button`.
    fn offer_skip(&mut self, shared: &mut Shared, button: impl FnOnce() -> egui::Response) {
        let trainer =
            self.origin.trainer_mut().filter(|trainer| trainer.family() == Family::PerfectClears);
        if let Some(trainer) = trainer.filter(|_| button().clicked()) {
            trainer.exercise.skip();
            trainer.dealing = None;
            self.restart(shared);
        }
    }

    fn start_afresh(&mut self) {
        (self.show, self.hint, self.result, self.guard) = (Show::default(), None, None, 0.0);
    }

    fn resume(&mut self) {
        self.run = Run::Playing;
        self.session.get_ready();
    }

    /// A restart has been asked for, and waits for its pieces.
    fn is_dealing(&self) -> bool {
        self.origin.trainer().is_some_and(|trainer| trainer.dealing.is_some())
    }

    fn is_between_rounds(&self) -> bool {
        self.session.is_over() && self.result.is_none()
    }

    /// One stray key must not void a round that counts.
    fn restart_must_be_held(&self, shared: &Shared) -> bool {
        let counts = !self.session.settings.is_practice() && self.player().is_some();
        shared.settings.hold_to_restart || (counts && self.session.game().ticks_played() > 0)
    }

    /// How far the result has come in, from 0 to 1.
    fn result_shown(&self, shared: &Shared) -> f32 {
        self.result.as_ref().map_or(0.0, |_| result_card::shown(&self.show, shared))
    }

    fn player(&self) -> Option<usize> {
        self.session.settings.humans().next()
    }

    fn is_running(&self) -> bool {
        matches!(self.run, Run::Playing | Run::Stepping) && !self.session.is_over()
    }

    fn practise(&mut self, action: Action, shared: &mut Shared) {
        let Some(seat) = self.player() else { return };
        if !self.session.settings.is_practice() {
            return shared.tell(format!("{} works in practice matches", action.label()));
        }
        let jumped = match action {
            Action::Undo => self.session.undo(),
            Action::Redo => self.session.redo(),
            Action::AddGarbage if self.origin.trainer().is_some() => false,
            Action::Hint if self.origin.trainer().is_some_and(Trainer::has_answer) => {
                let trainer = self.origin.trainer_mut().filter(|_| !self.session.is_over());
                return trainer
                    .into_iter()
                    .for_each(|trainer| trainer.give_help(&mut self.session, shared));
            }
            Action::AddGarbage if self.is_running() => {
                return self.session.command(seat, Command::Garbage(1));
            }
            Action::Hint if self.is_running() && self.hint.is_none() => {
                let adviser = self.origin.trainer().map(|trainer| trainer.family().adviser());
                let adviser = adviser.unwrap_or_else(Profile::impartial_master);
                self.hint = Some(Hint::new(adviser, self.session.game(), seat));
                self.origin.trainer_mut().into_iter().for_each(|trainer| trainer.assist(shared));
                return self.session.recorder.note(seat, NoteKind::Hint, "Hint used");
            }
            _ => false,
        };
        if jumped {
            self.set.go_on(&self.session.settings);
            self.start_afresh();
            if let Some(trainer) = self.origin.trainer_mut() {
                trainer.assist(shared);
                trainer.verdict = None;
                trainer.look_at(self.session.game());
            }
        }
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) {
        if let Some(opponent) = &mut self.opponent
            && opponent.follow(&self.session)
        {
            self.set.bill(opponent, shared);
        }
        let had_problem = self.session.problem.is_some();
        self.session.advance(seconds.into());
        if let Some(problem) = self.session.problem.as_ref().filter(|_| !had_problem) {
            shared.complain(format!("{problem}. Play goes on, and the match can be saved elsewhere from the pause menu or the result."));
        }
        if self
            .origin
            .trainer_mut()
            .is_some_and(|trainer| trainer.follow(&mut self.session, shared))
        {
            self.start_afresh();
        }
        for event in
            self.session.events.iter().filter(|event| matches!(event.kind, EventKind::Locked(_)))
        {
            if Some(event.seat) == self.player() {
                self.hint = None;
            }
            if self.run == Run::Stepping {
                self.run = Run::Frozen;
            }
        }
        if self.session.is_over() {
            round::settle(
                &mut self.session,
                &self.origin,
                &mut self.set,
                self.opponent.as_ref(),
                shared,
            );
            // One solved puzzle leads straight to the next.
            let goes_on = self.origin.trainer_mut().is_some_and(|trainer| {
                trainer.settle(&self.session, shared);
                trainer.family() == Family::PerfectClears
                    && trainer.exercise.figure(self.session.game()).is_some()
            });
            if self.set.score.is_decided() && !goes_on {
                (self.result, self.guard) = (ResultCard::new(&self.set.rounds), GUARD_SECONDS);
            }
        }
    }

    fn draw_match(&self, ui: &mut Ui, shared: &Shared) {
        let (area, plan) = (ui.available_rect_before_wrap(), self.lab.plan());
        let scene = Scene {
            humans: self.session.replay().header.humans,
            planned: plan.map(|(seat, _)| seat),
            set: Some(self.set.score).filter(|_| !self.session.settings.is_practice()),
            billing: self.set.billing.each_ref().map(String::as_str),
            resuming_in: self.session.resuming_in().filter(|_| self.run != Run::Paused),
            framing: result_card::framing(self.result_shown(shared)),
            ..Scene::new(self.session.game(), self.session.names(), &shared.settings.display)
        };
        self.show.draw(ui, area.with_max_y(area.bottom() - 12.0), &scene, |seat, canvas| {
            if let Some((_, plan)) = plan.filter(|&(planned, _)| planned == seat) {
                numbered_ghosts(canvas, plan);
            }
            self.origin.trainer().inspect(|trainer| trainer.marks(canvas, scene.game));
            if let Some(placement) = self.hint.as_ref().and_then(Hint::placement)
                && let Some(own) = scene.game.seat(seat).filter(|_| Some(seat) == self.player())
            {
                let location = placement.location;
                view::hint(
                    canvas,
                    location,
                    own.piece().is_some_and(|now| now.piece != location.piece),
                );
            }
        });
        if !self.session.is_over() {
            self.footer(ui, area, shared);
        }
        if let Some(trainer) = self.origin.trainer().filter(|_| scene.framing == Framing::Whole) {
            trainer.card(&mut ui.new_child(egui::UiBuilder::new()), area, scene.game, shared);
        }
    }

    fn footer(&self, ui: &Ui, area: egui::Rect, shared: &Shared) {
        let practice = [Action::Undo, Action::Hint, Action::AddGarbage]
            .into_iter()
            .filter(|_| self.session.settings.is_practice() && self.player().is_some());
        let keys: Vec<String> = [Action::Pause, Action::Restart, Action::Panel]
            .into_iter()
            .chain(practice)
            .filter(|action| {
                self.origin.trainer().is_none()
                    || !matches!(action, Action::Panel | Action::AddGarbage)
            })
            .map(|action| {
                let hold = if action == Action::Restart && self.restart_must_be_held(shared) {
                    "Hold "
                } else {
                    ""
                };
                let helps = matches!(action, Action::Undo | Action::Hint);
                let cost =
                    if helps && self.origin.trainer().is_some() { " (no record)" } else { "" };
                format!("{hold}{}: {}{cost}", shared.key_for(action), action.label())
            })
            .collect();
        ui.painter().text(
            area.left_bottom() + vec2(10.0, -6.0),
            Align2::LEFT_BOTTOM,
            keys.join("     "),
            theme::body(13.0),
            MUTED,
        );
        if let Some(keys) = self.hint.as_ref().and_then(Hint::keys) {
            let corner = area.right_bottom() + vec2(-10.0, -5.0);
            ui.painter().text(
                corner,
                Align2::RIGHT_BOTTOM,
                format!("Hint: {keys}"),
                theme::body(16.0),
                GOLD,
            );
        }
        if let Some(held) = self.restart_held {
            let bar = egui::Rect::from_min_size(
                area.left_bottom() - vec2(0.0, 4.0),
                vec2(area.width() * held / RESTART_HOLD_SECONDS, 4.0),
            );
            ui.painter().rect_filled(bar, 0, GOLD);
        }
        if self.run == Run::Frozen {
            ui.painter().text(
                area.center_top() + vec2(0.0, 10.0),
                Align2::CENTER_TOP,
                "FROZEN",
                theme::display(20.0),
                TEXT,
            );
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match self.run {
            _ if self.result.is_some() => "Result",
            Run::Paused => "Paused",
            _ if self.session.is_over() => "Round over",
            _ if self.session.resuming_in().is_some()
                || self.session.game().ticks_played() == 0 =>
            {
                "Ready"
            }
            _ => "Match",
        }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn wants_keys(&self) -> bool {
        (self.is_running() || self.guard > 0.0) && self.player().is_some()
    }

    fn is_animating(&self) -> bool {
        self.is_running()
            || self.is_dealing()
            || self.lab.is_busy()
            || self.show.ended().is_some_and(|since| since < SECONDS_BETWEEN_ROUNDS + 1.0)
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        Some((self.session.game(), &self.show))
    }

    fn pause(&mut self) {
        if self.is_running() || self.is_between_rounds() {
            self.run = Run::Paused;
        }
    }

    fn keep_work(&mut self, shared: &mut Shared) -> Result<(), Problem> {
        self.lab.keep_work(shared)
    }

    fn shown(&mut self, shared: &mut Shared) {
        // Handling may have been changed on the screen above.
        for seat in 0..2 {
            let Some(handling) = self
                .session
                .settings
                .controls_of(seat)
                .map(|controls| shared.settings.controls()[controls].handling)
            else {
                continue;
            };
            if self.session.game().seat(seat).is_some_and(|seat| seat.handling() != handling) {
                self.session.command(seat, Command::Handling(handling));
            }
        }
    }

    fn signal(&mut self, Signal { controls, action, pressed }: Signal, shared: &mut Shared) {
        let seat = self.session.settings.humans().nth(controls);
        match (action, action.key().zip(seat), pressed) {
            (_, Some((key, seat)), true) if self.is_running() => {
                self.session.command(seat, Command::Press(key))
            }
            (_, Some((key, seat)), false) => self.session.release(seat, key),
            (_, Some(_), true) if self.guard > 0.0 => self.guard = self.guard.max(QUIET_SECONDS),
            (Action::Pause, _, true) if self.result.is_some() && self.guard > 0.0 => {}
            (Action::Pause, _, true) if self.result.is_some() => shared.back(),
            (Action::Pause, _, true) if self.run == Run::Paused => self.resume(),
            (Action::Pause, _, true) => self.run = Run::Paused,
            (Action::Restart, _, true)
                if self.guard > 0.0 && !self.session.settings.is_practice() => {}
            (Action::Restart, _, true)
                if !self.session.is_over() && self.restart_must_be_held(shared) =>
            {
                self.restart_held = Some(0.0)
            }
            (Action::Restart, _, true) => self.restart(shared),
            (Action::Restart, _, false) => self.restart_held = None,
            // While stopped, Tab belongs to the widgets.
            (Action::Panel, _, true) if self.is_running() && self.origin.trainer().is_none() => {
                shared.settings.display.panel ^= true
            }
            (_, _, true) if action.is_for_practice() => self.practise(action, shared),
            _ => {}
        }
    }

    fn update(&mut self, seconds: f32, shared: &mut Shared) {
        self.restart_held = self.restart_held.map(|held| held + seconds);
        let interval =
            if self.origin.trainer().is_some() { ENDING_SECONDS } else { SECONDS_BETWEEN_ROUNDS };
        let is_next_due = self.is_between_rounds()
            && self.run != Run::Paused
            && self.show.ended().is_some_and(|since| since > interval);
        if self.restart_held.take_if(|held| *held >= RESTART_HOLD_SECONDS).is_some()
            || is_next_due
            || self.is_dealing()
        {
            self.restart(shared);
        }
        self.guard -= seconds;
        if let Some((_, age)) = self.origin.trainer_mut().and_then(|trainer| trainer.slip.as_mut())
        {
            *age += seconds;
        }
        self.session.events.clear();
        if self.is_running() && !self.is_dealing() {
            self.advance(seconds, shared);
        } else if !self.session.is_over() {
            self.session.hands.crew.think(self.session.recorder.game());
        }
        let (game, events) = (self.session.game(), &self.session.events);
        self.hint.iter_mut().for_each(|hint| hint.think(game));
        self.show.update(seconds, game, events);
        let own = [0, 1].map(|seat| {
            self.player().is_none() || self.session.settings.seats[seat] == Player::Human
        });
        shared.sounds.follow_match(game, &self.show, own, &shared.settings.sound);
        self.lab.update(seconds, &mut self.session, shared);
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let result = self.result_shown(shared);
        if shared.settings.display.panel && result == 0.0 && self.origin.trainer().is_none() {
            let panel = egui::Panel::right("lab")
                .resizable(false)
                .exact_size(PANEL_WIDTH)
                .frame(egui::Frame::new().fill(theme::SURFACE).inner_margin(12));
            let running = self.is_running();
            match panel.show(ui, |ui| self.lab.ui(ui, &mut self.session, shared, running)).inner {
                Some(Request::Freeze) => self.run = Run::Frozen,
                Some(Request::Resume) => self.run = Run::Playing,
                Some(Request::Step) => self.run = Run::Stepping,
                Some(Request::Watch(replay)) => shared.open(super::Viewer::new(replay)),
                None => {}
            }
        }
        self.draw_match(ui, shared);
        if result > 0.0 {
            self.result_card(ui, shared, result);
        } else if self.run == Run::Paused {
            self.pause_menu(ui, shared);
        }
    }
}
