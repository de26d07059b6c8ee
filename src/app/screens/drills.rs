//! Serves the player's mistakes again, one by one.

use bevy_egui::egui::{self, Align2, RichText, Ui, vec2};

use super::Screen;
use super::comparison::{Boards, comparison, judge_move, verdict};
use super::page;
use crate::app::background::Background;
use crate::app::controller::Signal;
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::theme::{self, MUTED, RED, TEAL, TEXT};
use crate::app::ui::widgets;
use crate::app::view::{Scene, Show};
use crate::coach::{Drill, Fault, Grade, Judgement, Situation, Training, today};
use crate::config::{Action, GameSettings};
use crate::players::Player;
use crate::replay::Header;
use crate::sim::{Command, EventKind, Match, StartPosition};

enum Phase {
    Playing,
    Judging(Background<Option<Judgement>>),
    Judged(Box<Judgement>),
}

struct Attempt {
    drill: Drill,
    situation: Situation,
    session: Session,
    show: Show,
    phase: Phase,
    /// Only a first try counts.
    counts: bool,
    /// Whether the first try has failed.
    failed: bool,
    time: f32,
    step: usize,
}

impl Attempt {
    fn new(drill: &Drill, counts: bool, shared: &Shared) -> Option<Self> {
        let setup =
            Situation::setup(&drill.start, &drill.rules, shared.settings.first_player.handling);
        let settings =
            GameSettings { seats: [Player::Human, Player::Nobody], ..GameSettings::default() };
        let header = Header::new(setup, shared.settings.names_in(&settings));
        let session = Session::new(settings, header, [None, None], None);
        Some(Self {
            situation: drill.situation()?,
            drill: drill.clone(),
            session,
            show: Show::default(),
            phase: Phase::Playing,
            counts,
            failed: false,
            time: 0.0,
            step: 0,
        })
    }

    fn outcome(&mut self, ui: &mut Ui, shared: &Shared) {
        let Phase::Judged(judgement) = &self.phase else { return };
        let early = Some(self.drill.due.saturating_sub(today())).filter(|&days| days > 0);
        let (words, colour) = match early.or(self.drill.next_wait()) {
            _ if judgement.verdict.grade() > Grade::Good => {
                ("Not yet. This one will come back.".to_owned(), RED)
            }
            _ if self.failed => ("Solved. It will come back today.".to_owned(), TEAL),
            Some(days) => (format!("Solved. It comes back {}.", in_days(days)), TEAL),
            None => ("Solved. This one has stuck.".to_owned(), TEAL),
        };
        ui.label(RichText::new(words).font(theme::display(24.0)).color(colour));
        ui.horizontal_wrapped(|ui| verdict(ui, &judgement.verdict));
        let played = |ui: &mut Ui, boards: &Boards<'_>| boards.played(ui, "Played", judgement);
        let setting = (&shared.settings.display, &self.drill.rules);
        comparison(ui, setting, (&self.situation, judgement), &mut self.step, played, |_| {});
    }
}

pub struct Drills {
    /// Leads to a match to review, when there are no drills.
    find_match: fn(&mut Shared),
    training: Training,
    only: Option<Fault>,
    /// Those that were asked for and are yet to be tried, which need not wait for their day.
    asked: Vec<StartPosition>,
    attempt: Option<Attempt>,
}

impl Drills {
    pub fn new(find_match: fn(&mut Shared)) -> Self {
        Self {
            find_match,
            training: Training::default(),
            only: None,
            asked: Vec::new(),
            attempt: None,
        }
    }

    /// Adds `drills` to the player's and serves them; with `only`, just those of that kind.
    pub fn open(drills: Vec<(f64, Drill)>, only: Option<Fault>, shared: &mut Shared) {
        let asked = drills.iter().map(|(_, drill)| drill.start.clone()).collect();
        let add = move |training: &mut Training| training.add(drills.clone());
        if shared.amend(shared.folders.training(), add).is_some() {
            shared.open(Self { only, asked, ..Self::new(Shared::back) });
        }
    }

    fn drills(&self, day: i32) -> impl Iterator<Item = &Drill> {
        let of_kind = |drill: &&Drill| self.only.is_none() || drill.fault == self.only;
        let all = self.training.drills.iter();
        let early = all.filter(move |drill| drill.due > day && self.asked.contains(&drill.start));
        self.training.due(day).chain(early).filter(of_kind)
    }

    fn waiting(&self) -> String {
        format!("{} waiting", self.drills(today()).count())
    }

    fn serve_next(&mut self, shared: &Shared) {
        let next = self.drills(today()).find_map(|drill| Attempt::new(drill, true, shared));
        self.attempt = next;
    }

    fn retry(&mut self, shared: &Shared) {
        self.attempt = self.attempt.as_ref().and_then(|last| {
            Some(Attempt { failed: last.failed, ..Attempt::new(&last.drill, last.counts, shared)? })
        });
    }

    fn between_tries(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let actions = |ui: &mut Ui, shared: &mut Shared, screen: &mut Self| {
            if screen.attempt.is_some()
                && widgets::default_focus(widgets::primary(ui, "NEXT")).clicked()
            {
                screen.serve_next(shared);
            } else if screen.attempt.is_some() && ui.button("Try again").clicked() {
                screen.retry(shared);
            }
            ui.label(RichText::new(screen.waiting()).color(MUTED));
        };
        page::show(ui, shared, self, "Drills", actions, |ui, shared, screen| {
            match &mut screen.attempt {
                Some(attempt) => attempt.outcome(ui, shared),
                None => screen.none_due(ui, shared),
            }
        });
    }

    fn none_due(&self, ui: &mut Ui, shared: &mut Shared) {
        let soonest = self.drills(i32::MAX).map(|drill| drill.due.saturating_sub(today())).min();
        let (headline, advice) = match soonest {
            Some(days @ 1..) => (
                "Done for today",
                format!("Each drill returns until it sticks. The next comes back {}.", in_days(days)),
            ),
            _ => (
                "No drills are waiting",
                "Review one of your matches and choose “Retry my mistakes”. Each mistake comes back here until it sticks.".to_owned(),
            ),
        };
        if page::nothing_yet(ui, &shared.settings.display, [headline, &advice, "Choose a match"]) {
            (self.find_match)(shared);
        }
    }
}

fn in_days(days: i32) -> String {
    if days == 1 { "tomorrow".to_owned() } else { format!("in {days} days") }
}

impl Screen for Drills {
    fn name(&self) -> &'static str {
        if self.wants_keys() { "Drill" } else { "Drills" }
    }

    fn wants_keys(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| !matches!(attempt.phase, Phase::Judged(_)))
    }

    fn is_animating(&self) -> bool {
        self.wants_keys()
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.attempt.as_ref().map(|attempt| (attempt.session.game(), &attempt.show))
    }

    fn shown(&mut self, shared: &mut Shared) {
        self.training = shared.load(shared.folders.training()).unwrap_or_default();
        self.serve_next(shared);
    }

    fn signal(&mut self, Signal { action, pressed, .. }: Signal, shared: &mut Shared) {
        match (&mut self.attempt, action.key()) {
            (Some(Attempt { session, phase: Phase::Playing, .. }), Some(key)) if pressed => {
                session.command(0, Command::Press(key))
            }
            (Some(attempt), Some(key)) => attempt.session.release(0, key),
            (Some(_), None) if pressed && action == Action::Restart => self.retry(shared),
            (Some(Attempt { phase: Phase::Playing, .. }), None)
                if pressed && action == Action::Pause =>
            {
                shared.back()
            }
            _ => {}
        }
    }

    fn update(&mut self, seconds: f32, shared: &mut Shared) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.time += seconds;
        attempt.session.events.clear();
        match &attempt.phase {
            Phase::Playing => {
                attempt.session.advance(seconds.into());
                let lock = attempt.session.events.iter().find_map(|event| {
                    if let EventKind::Locked(lock) = event.kind { Some(lock) } else { None }
                });
                if let Some(lock) = lock {
                    let (judge, situation) = (attempt.drill.judge(), attempt.situation.clone());
                    let work = judge_move(judge, situation, lock.placement);
                    (attempt.phase, attempt.time) = (Phase::Judging(work), 0.0);
                }
            }
            // The lock is left on screen for a moment.
            Phase::Judging(work) if !work.is_running() && attempt.time > 0.5 => {
                let Some(judgement) = work.take() else { return self.retry(shared) };
                if std::mem::take(&mut attempt.counts) {
                    attempt.failed = judgement.verdict.grade() > Grade::Good;
                    let (drill, solved, day) = (attempt.drill.clone(), !attempt.failed, today());
                    let answer =
                        move |training: &mut Training| training.answer(&drill, solved, day);
                    self.asked.retain(|start| *start != attempt.drill.start);
                    answer(&mut self.training);
                    shared.amend(shared.folders.training(), answer);
                }
                (attempt.phase, attempt.time) = (Phase::Judged(Box::new(judgement)), 0.0);
            }
            Phase::Judging(_) | Phase::Judged(_) => {}
        }
        let (game, events) = (attempt.session.game(), &attempt.session.events);
        attempt.show.update(seconds, game, events);
        shared.sounds.follow_match(game, &attempt.show, [true, false], &shared.settings.sound);
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(attempt) = self.attempt.as_ref().filter(|_| self.wants_keys()) else {
            return self.between_tries(ui, shared);
        };
        let area: egui::Rect = ui.max_rect();
        let scene =
            Scene::new(attempt.session.game(), attempt.session.names(), &shared.settings.display);
        attempt.show.draw(ui, area, &scene, |_, _| {});
        let corner = area.left_top() + vec2(28.0, 22.0);
        ui.painter().text(
            corner,
            Align2::LEFT_TOP,
            "FIND A BETTER MOVE",
            theme::display(26.0),
            TEXT,
        );
        let opponent = attempt.situation.opponent.as_ref().map(|_| {
            format!("Opponent: {} rows high\n", attempt.situation.position.opponent_height)
        });
        let help = format!(
            "{}{}\n{}: start over\n{}: leave",
            opponent.unwrap_or_default(),
            self.waiting(),
            shared.key_for(Action::Restart),
            shared.key_for(Action::Pause)
        );
        ui.painter().text(
            corner + vec2(0.0, 38.0),
            Align2::LEFT_TOP,
            help,
            theme::body(15.0),
            MUTED,
        );
    }
}
