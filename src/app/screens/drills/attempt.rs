//! One try at a drill, and what is said of it.

use super::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::brief::Brief;
use crate::app::screens::comparison::{Comparison, Diagrams, garbage_clock, judge_move, verdict};
use crate::app::screens::page;
use crate::app::screens::picker::Placer;
use crate::app::touch;
use crate::coach::{Drill, Idea, Judgement, Progress, Rehearsal, Situation, today};
use crate::config::GameSettings;
use crate::players::Player;
use crate::replay::Header;
use crate::sim::{EventKind, Key};

/// The last lock is left on screen for so long.
const LINGER_SECONDS: f32 = 0.5;

enum Phase {
    Playing,
    /// A hard drop is on its way.
    Dropping,
    Judging(Background<Option<Judgement>>),
    /// The idea goes on, once the next piece is there.
    Dealing,
    Ending(bool),
    /// Whether it was solved.
    Over(bool),
}

pub struct Attempt {
    pub drill: Drill,
    /// Only a first try counts.
    pub counts: bool,
    /// Whether the first try has failed.
    pub failed: bool,
    pub session: Session,
    pub show: Show,
    rehearsal: Rehearsal,
    placer: Placer,
    phase: Phase,
    idea: Option<Idea>,
    /// A hard drop that waits for the verdict on the piece before.
    owes_drop: bool,
    since_lock: f32,
    /// The move to show afterwards: the one that missed, or else the first.
    shown: Option<(Situation, Judgement)>,
    step: usize,
}

impl Attempt {
    pub fn new(drill: &Drill, counts: bool, uses: &Uses) -> Option<Self> {
        let (rehearsal, setup) = Rehearsal::of(drill, uses.settings.first_player.handling)?;
        let settings =
            GameSettings { seats: [Player::Human, Player::Nobody], ..GameSettings::default() };
        let [name, _] = uses.settings.names_in(&settings);
        let header = Header::new(setup, [name, t!("review-opponent").to_owned()]);
        let mut attempt = Self {
            drill: drill.clone(),
            counts,
            failed: false,
            session: Session::new(settings, header, [None, None], None),
            show: Show::default(),
            rehearsal,
            placer: Placer::default(),
            phase: Phase::Playing,
            idea: None,
            owes_drop: false,
            since_lock: 0.0,
            shown: None,
            step: 0,
        };
        attempt.time_garbage();
        if !attempt.rehearsal.situation.position.can_hold {
            attempt.tap(Key::Hold);
        }
        Some(attempt)
    }

    fn time_garbage(&mut self) {
        let (timed, so_far) =
            (self.rehearsal.timed(self.session.game()), self.session.replay().clone());
        self.session.recorder.resume_from(&so_far, &timed);
    }

    fn tap(&mut self, key: Key) {
        [true, false].into_iter().for_each(|is_down| self.session.key(0, key, is_down));
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// The next piece may be steered while the last is judged, but it must not lock.
    pub fn key(&mut self, key: Key, pressed: bool) {
        let is_live = !matches!(self.phase, Phase::Ending(_) | Phase::Over(_));
        match pressed && is_live && !self.placer.takes(key) {
            true if key == Key::HardDrop => self.owes_drop = true,
            // Keys that follow a waiting drop are meant for the piece after.
            true if self.owes_drop => {}
            is_down => self.session.key(0, key, is_down),
        }
        self.drop_if_owed();
    }

    fn drop_if_owed(&mut self) {
        if matches!(self.phase, Phase::Playing) && std::mem::take(&mut self.owes_drop) {
            self.tap(Key::HardDrop);
            self.phase = Phase::Dropping;
        }
    }

    /// Once, it says whether the drill is solved; `None` within that if the move cannot be judged.
    pub fn update(&mut self, seconds: f32) -> Option<Option<bool>> {
        self.since_lock += seconds;
        self.drop_if_owed();
        if matches!(self.phase, Phase::Playing) {
            self.placer.play(&mut self.session);
        }
        self.session.events.clear();
        if !self.is_over() {
            self.session.advance(seconds.into());
        }
        self.show.update(seconds, self.session.game(), &self.session.events);
        let lock = self.session.events.iter().find_map(|event| match event.kind {
            EventKind::Locked(lock) => Some(lock.placement),
            _ => None,
        });
        match (&self.phase, lock) {
            (Phase::Playing | Phase::Dropping, Some(played)) => {
                let work = judge_move(self.drill.judge(), self.rehearsal.situation.clone(), played);
                (self.phase, self.since_lock) = (Phase::Judging(work), 0.0);
            }
            (Phase::Dropping, None) => self.phase = Phase::Playing,
            (Phase::Judging(work), _) if !work.is_running() => {
                let Some(judgement) = work.take() else { return Some(None) };
                self.weigh(judgement);
            }
            // A sound move may still end the match, as by an unlucky hole.
            (Phase::Dealing, _) if self.session.is_over() => self.phase = Phase::Ending(true),
            (Phase::Dealing, _) => {
                self.rehearsal.follow(self.session.game())?;
                self.time_garbage();
                self.phase = Phase::Playing;
            }
            (&Phase::Ending(solved), _) if self.since_lock > LINGER_SECONDS => {
                self.phase = Phase::Over(solved);
                return Some(Some(solved));
            }
            _ => {}
        }
        None
    }

    fn weigh(&mut self, judgement: Judgement) {
        let progress = self.rehearsal.weigh(&judgement);
        if self.shown.is_none() || progress == Progress::Missed {
            self.shown = Some((self.rehearsal.situation.clone(), judgement));
        }
        self.phase = match progress {
            Progress::GoesOn(idea) => {
                self.idea = Some(idea);
                Phase::Dealing
            }
            Progress::Solved | Progress::Missed => Phase::Ending(progress == Progress::Solved),
        };
    }

    /// `left` is what remains of the drills.
    pub fn draw(&mut self, ui: &mut Ui, left: String, uses: &mut Uses) {
        let whole = ui.max_rect();
        let room = touch::controls_for_placing(ui, uses.settings, &[Action::Restart]);
        let back =
            widgets::back(&mut ui.new_child(egui::UiBuilder::new().max_rect(whole.shrink(4.0))));
        if back.clicked() {
            uses.router.back();
        }
        let title = t!(match self.idea {
            None => "drill-task",
            Some(Idea::Attack) => "drill-idea-attack",
            Some(Idea::Dig) => "drill-idea-dig",
            Some(Idea::Cancel) => "drill-idea-cancel",
            Some(Idea::Combo) => "drill-idea-combo",
            Some(Idea::Stack) => "drill-idea-stack",
        });
        let clock = garbage_clock(&self.drill.rules, &self.rehearsal.situation.position.garbage);
        let help = match self.rehearsal.pieces {
            0 => self.placer.help(ui).to_owned(),
            count => t!("drill-so-far", count = count),
        };
        let lines = Vec::from_iter(clock.iter().map(|(words, _)| words.as_str()).chain([&*help]));
        let words = (lines.join("\n"), clock.first().map_or(MUTED, |_| TEXT));
        let brief = Brief { title: title.to_owned(), figure: left.clone(), words };
        let card = |ui: &mut Ui| {
            widgets::headline(ui, left, 16.0, TEAL);
            ui.add_space(8.0);
            clock.iter().for_each(|(words, colour)| widgets::headline(ui, words, 15.0, *colour));
            note(ui, help);
        };
        let (game, area) = (self.session.game(), whole.with_min_y(back.rect.bottom() + 4.0));
        let room = match game.seat(1) {
            Some(_) => brief.show_beside_two(ui, area, room, card),
            None => brief.show(ui, area, room, card),
        };
        let is_placing = !matches!(self.phase, Phase::Ending(_));
        let scene = Scene::new(game, self.session.names(), &uses.settings.display);
        self.show.draw(ui, room, &Scene { humans: [true, false], ..scene }, |seat, canvas| {
            if is_placing && seat == 0 {
                self.placer.draw(ui, canvas, game);
            }
        });
        if !touch::is_on(ui.ctx()) {
            let [restart, pause] =
                [Action::Restart, Action::Pause].map(|it| uses.settings.key_for(it));
            page::footer(ui, whole, t!("drill-keys", restart = restart, pause = pause));
        }
    }

    pub fn outcome(&mut self, ui: &mut Ui, uses: &Uses) {
        let (&Phase::Over(solved), Some((situation, judgement))) = (&self.phase, &self.shown)
        else {
            return;
        };
        let early = Some(self.drill.due.saturating_sub(today())).filter(|&days| days > 0);
        let headline = match early.or(self.drill.next_wait()) {
            _ if !solved => t!("drill-not-yet").to_owned(),
            _ if self.failed => t!("drill-solved-today").to_owned(),
            Some(days) => t!("drill-solved-for", days = days),
            None => t!("drill-stuck").to_owned(),
        };
        let words = |ui: &mut Ui| {
            widgets::headline(ui, headline, 18.0, if solved { TEAL } else { RED });
            arrange::line(ui, |ui| verdict(ui, &judgement.verdict));
            match (solved, self.rehearsal.pieces, self.drill.fault) {
                (true, count, _) => drop(note(ui, t!("drill-played-out", count = count))),
                (false, 0, Some(fault)) => drop(note(ui, fault.lesson())),
                (false, 0, None) => {}
                (false, count, _) => drop(note(ui, t!("drill-missed-after", count = count))),
            }
        };
        let played =
            |ui: &mut Ui, boards: &Diagrams<'_>| boards.played(ui, t!("drill-played"), judgement);
        let (display, rules) = (&uses.settings.display, &self.drill.rules);
        let lines = Some((judgement, &mut self.step));
        Comparison { display, rules, situation, lines }.show(ui, words, played, |_| {});
    }
}
