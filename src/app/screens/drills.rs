//! Serves the player's mistakes again, one by one.

use super::brief::Brief;
use super::comparison::{Comparison, Diagrams, judge_move, verdict};
use super::page;
use super::picker::Placer;
use crate::app::screen::prelude::*;
use crate::app::touch;
use crate::coach::{Drill, Fault, Grade, Judgement, Situation, Training, today};
use crate::config::GameSettings;
use crate::players::Player;
use crate::replay::Header;
use crate::sim::{EventKind, StartPosition};

uses! { settings, mut router, mut storage, mut sounds }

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
    placer: Placer,
    phase: Phase,
    /// Only a first try counts.
    counts: bool,
    /// Whether the first try has failed.
    failed: bool,
    time: f32,
    step: usize,
}

impl Attempt {
    fn new(drill: &Drill, counts: bool, uses: &Uses) -> Option<Self> {
        let setup =
            Situation::setup(&drill.start, &drill.rules, uses.settings.first_player.handling);
        let settings =
            GameSettings { seats: [Player::Human, Player::Nobody], ..GameSettings::default() };
        let header = Header::new(setup, uses.settings.names_in(&settings));
        let session = Session::new(settings, header, [None, None], None);
        Some(Self {
            situation: drill.situation()?,
            drill: drill.clone(),
            session,
            show: Show::default(),
            placer: Placer::default(),
            phase: Phase::Playing,
            counts,
            failed: false,
            time: 0.0,
            step: 0,
        })
    }

    fn draw(&mut self, ui: &mut Ui, waiting: String, uses: &mut Uses) {
        let whole = ui.max_rect();
        let room = touch::controls_for_placing(ui, uses.settings, &[Action::Restart]);
        let back =
            widgets::back(&mut ui.new_child(egui::UiBuilder::new().max_rect(whole.shrink(4.0))));
        if back.clicked() {
            uses.router.back();
        }
        let rows =
            self.situation.opponent.as_ref().map(|_| self.situation.position.opponent_height);
        let opponent = rows.map(|rows| t!("drill-opponent", rows = rows));
        let words = Vec::from_iter([self.placer.help(ui).to_owned()].into_iter().chain(opponent))
            .join("\n");
        let brief = Brief {
            title: t!("drill-task").to_owned(),
            figure: waiting.clone(),
            words: (words.clone(), MUTED),
        };
        let room = brief.show(ui, whole.with_min_y(back.rect.bottom() + 4.0), room, |ui| {
            widgets::headline(ui, waiting, 16.0, TEAL);
            ui.add_space(8.0);
            note(ui, words);
        });
        let (game, is_playing) = (self.session.game(), matches!(self.phase, Phase::Playing));
        let scene = Scene::new(game, self.session.names(), &uses.settings.display);
        self.show.draw(ui, room, &scene, |_, canvas| {
            if is_playing {
                self.placer.draw(ui, canvas, game);
            }
        });
        if !touch::is_on(ui.ctx()) {
            let [restart, pause] =
                [Action::Restart, Action::Pause].map(|it| uses.settings.key_for(it));
            page::footer(ui, whole, t!("drill-keys", restart = restart, pause = pause));
        }
    }

    fn outcome(&mut self, ui: &mut Ui, uses: &Uses) {
        let Phase::Judged(judgement) = &self.phase else { return };
        let early = Some(self.drill.due.saturating_sub(today())).filter(|&days| days > 0);
        let (words, colour) = match early.or(self.drill.next_wait()) {
            _ if judgement.verdict.grade() > Grade::Good => (t!("drill-not-yet").to_owned(), RED),
            _ if self.failed => (t!("drill-solved-today").to_owned(), TEAL),
            Some(days) => (t!("drill-solved-for", days = days), TEAL),
            None => (t!("drill-stuck").to_owned(), TEAL),
        };
        let words = |ui: &mut Ui| {
            widgets::headline(ui, words, 18.0, colour);
            arrange::line(ui, |ui| verdict(ui, &judgement.verdict));
        };
        let played =
            |ui: &mut Ui, boards: &Diagrams<'_>| boards.played(ui, t!("drill-played"), judgement);
        let (display, rules) = (&uses.settings.display, &self.drill.rules);
        let (situation, lines) = (&self.situation, Some((&**judgement, &mut self.step)));
        Comparison { display, rules, situation, lines }.show(ui, words, played, |_| {});
    }
}

pub struct Drills {
    /// Leads to a match to review, when there are no drills.
    find_match: fn(&mut Router),
    training: Training,
    only: Option<Fault>,
    /// Those that were asked for and are yet to be tried, which need not wait for their day.
    asked: Vec<StartPosition>,
    attempt: Option<Attempt>,
}

impl Drills {
    pub fn new(find_match: fn(&mut Router)) -> Self {
        let (training, only, asked, attempt) = Default::default();
        Self { find_match, training, only, asked, attempt }
    }

    /// Adds `drills` to the player's and serves them; with `only`, just those of that kind.
    pub fn open(drills: Vec<(f64, Drill)>, only: Option<Fault>, router: &mut Router) {
        let asked = drills.iter().map(|(_, drill)| drill.start.clone()).collect();
        let add = move |training: &mut Training| training.add(drills.clone());
        router.build(move |uses: &mut Uses| {
            uses.storage.amend(add).map(|_| Self { only, asked, ..Self::new(Router::back) })
        });
    }

    fn drills(&self, day: i32) -> impl Iterator<Item = &Drill> {
        let of_kind = |drill: &&Drill| self.only.is_none() || drill.fault == self.only;
        let all = self.training.drills.iter();
        let early = all.filter(move |drill| drill.due > day && self.asked.contains(&drill.start));
        self.training.due(day).chain(early).filter(of_kind)
    }

    fn waiting(&self) -> String {
        t!("drill-waiting", count = self.drills(today()).count())
    }

    fn serve_next(&mut self, uses: &Uses) {
        let next = self.drills(today()).find_map(|drill| Attempt::new(drill, true, uses));
        self.attempt = next;
    }

    fn retry(&mut self, uses: &Uses) {
        self.attempt = self.attempt.as_ref().and_then(|last| {
            Some(Attempt { failed: last.failed, ..Attempt::new(&last.drill, last.counts, uses)? })
        });
    }

    fn between_tries(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            if screen.attempt.is_some() && default_focus(primary(ui, t!("drill-next"))).clicked() {
                screen.serve_next(uses);
            } else if screen.attempt.is_some() && ui.button(t!("drill-again")).clicked() {
                screen.retry(uses);
            }
            widgets::muted(ui, screen.waiting());
        };
        page::show(
            ui,
            uses,
            self,
            t!("drill-title"),
            actions,
            |ui, uses, screen| match &mut screen.attempt {
                Some(attempt) => attempt.outcome(ui, uses),
                None => screen.none_due(ui, uses),
            },
        );
    }

    fn none_due(&self, ui: &mut Ui, uses: &mut Uses) {
        let soonest = self.drills(i32::MAX).map(|drill| drill.due.saturating_sub(today())).min();
        let (headline, advice) = match soonest {
            Some(days @ 1..) => (t!("drill-done"), t!("drill-done.advice", days = days)),
            _ => (t!("drill-none"), t!("drill-none.advice").to_owned()),
        };
        if page::nothing_yet(ui, &uses.settings.display, [headline, &advice, t!("drill-choose")]) {
            (self.find_match)(uses.router);
        }
    }
}

impl Screen for Drills {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        if self.wants_keys() { "Drill" } else { "Drills" }
    }

    fn wants_keys(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| !matches!(attempt.phase, Phase::Judged(_)))
    }

    fn is_played(&self) -> bool {
        self.attempt.is_some()
    }

    fn is_animating(&self) -> bool {
        self.wants_keys()
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.attempt.as_ref().map(|attempt| (attempt.session.game(), &attempt.show))
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.training = uses.storage.load();
        self.serve_next(uses);
    }

    fn gesture(&mut self, Gesture { action, pressed, .. }: Gesture, uses: &mut Uses) {
        match (&mut self.attempt, action.key()) {
            (Some(Attempt { session, placer, phase, .. }), Some(key)) => {
                let steers = pressed && matches!(phase, Phase::Playing) && !placer.takes(key);
                session.key(0, key, steers)
            }
            (Some(_), None) if pressed && action == Action::Restart => self.retry(uses),
            (Some(Attempt { phase: Phase::Playing, .. }), None)
                if pressed && action == Action::Pause =>
            {
                uses.router.back()
            }
            _ => {}
        }
    }

    fn update(&mut self, seconds: f32, uses: &mut Uses) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.time += seconds;
        attempt.session.events.clear();
        match &attempt.phase {
            Phase::Playing => {
                attempt.placer.play(&mut attempt.session);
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
                let Some(judgement) = work.take() else { return self.retry(uses) };
                if std::mem::take(&mut attempt.counts) {
                    attempt.failed = judgement.verdict.grade() > Grade::Good;
                    let (drill, solved, day) = (attempt.drill.clone(), !attempt.failed, today());
                    let answer =
                        move |training: &mut Training| training.answer(&drill, solved, day);
                    self.asked.retain(|start| *start != attempt.drill.start);
                    answer(&mut self.training);
                    uses.storage.amend(answer);
                }
                (attempt.phase, attempt.time) = (Phase::Judged(Box::new(judgement)), 0.0);
            }
            Phase::Judging(_) | Phase::Judged(_) => {}
        }
        let (game, events) = (attempt.session.game(), &attempt.session.events);
        attempt.show.update(seconds, game, events);
        uses.sounds.follow_match(game, &attempt.show, [true, false], &uses.settings.sound);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let (is_trying, waiting) = (self.wants_keys(), self.waiting());
        match self.attempt.as_mut().filter(|_| is_trying) {
            Some(attempt) => attempt.draw(ui, waiting, uses),
            None => self.between_tries(ui, uses),
        }
    }
}
