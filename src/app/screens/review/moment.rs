//! One move of a review beside the bot's, and the player's own ideas for it.

use std::sync::Arc;

use crate::app::screen::prelude::*;
use crate::app::screens::comparison::{Comparison, Diagrams, judge_move, verdict};
use crate::app::screens::picker::Picker;
use crate::coach::{Drill, Grade, Judgement, Study, Turn, Verdict};
use crate::rules::{Placement, TICKS_PER_SECOND};

pub struct MoveView {
    study: Arc<Study>,
    pub turn: Turn,
    pub judgement: Judgement,
    step: usize,
    picker: Option<Picker>,
    asking: Option<Background<Option<Judgement>>>,
    /// What the judge says of a move that was not played.
    idea: Option<Judgement>,
}

impl MoveView {
    pub fn new(study: Arc<Study>, turn: Turn, judgement: Judgement) -> Self {
        Self { study, turn, judgement, step: 0, picker: None, asking: None, idea: None }
    }

    pub fn is_busy(&self) -> bool {
        self.asking.is_some()
    }

    /// With what the move cost, if it is worth one.
    pub fn drill(&self) -> Option<(f64, Drill)> {
        Drill::of(&self.study.judge, &self.turn.situation, &self.judgement.verdict)
    }

    pub fn update(&mut self) {
        if let Some(answer) = self.asking.take_if(|work| !work.is_running()) {
            (self.idea, self.picker, self.step) = (answer.take(), None, 0);
        }
    }

    fn ask(&mut self, idea: Placement) {
        self.asking = Some(judge_move(self.study.judge.clone(), self.turn.situation.clone(), idea));
    }

    pub fn ui(&mut self, ui: &mut Ui, display: &Display) {
        let (judgement, title) = match &self.idea {
            Some(idea) => (idea, t!("review-idea")),
            None => (&self.judgement, t!("review-played")),
        };
        let (rules, situation) = (self.study.judge.rules(), &self.turn.situation);
        let is_picking = self.picker.is_some();
        let words = |ui: &mut Ui| match &judgement.verdict {
            _ if self.asking.is_some() => widgets::progress(ui, None, t!("review-judging")),
            _ if is_picking => drop(ui.label(Picker::help(ui.ctx()))),
            said if self.judgement.best.explanation.loses && said.reason.is_none() => {
                drop(ui.label(t!("review-no-way-out")))
            }
            said => {
                if self.idea.is_none() {
                    note(ui, timing(&self.turn, said));
                }
                arrange::line(ui, |ui| remark(ui, said, situation.opponent.is_some()));
                if let Some(departure) = &said.leaves {
                    ui.label(RichText::new(departure.sentence()).color(GOLD));
                }
                if said.reason.as_ref().is_some_and(|reason| !reason.cells.is_empty()) {
                    note(
                        ui,
                        t!(if said.is_misdrop() { "review-marks.slip" } else { "review-marks" }),
                    );
                }
            }
        };
        let (mut chosen, mut opens, mut closes) = (None, false, false);
        let left = |ui: &mut Ui, boards: &Diagrams<'_>| match &mut self.picker {
            Some(picker) => chosen = picker.ui(ui, boards),
            None => boards.played(ui, title, judgement),
        };
        let lines = (!is_picking).then_some((judgement, &mut self.step));
        Comparison { display, rules, situation, lines }.show(ui, words, left, |ui| {
            opens = !is_picking
                && widgets::pressed(ui, t!("review-what-about"), t!("review-what-about.help"));
            closes = (is_picking || self.idea.is_some())
                && ui.button(t!("review-back-to-played")).clicked();
        });
        if opens {
            self.picker = Some(Picker::new(rules, situation, judgement.played.first()));
            self.step = 0;
        } else if closes {
            (self.picker, self.asking, self.idea) = (None, None, None);
        } else if let Some(idea) = chosen {
            self.ask(idea);
        }
    }
}

/// The time that the move took beside the player's usual, and whose fault it was: mind or fingers.
fn timing(turn: &Turn, said: &Verdict) -> String {
    let [seconds, usual] = [turn.took(), turn.situation.form.period()]
        .map(|ticks| format!("{:.2}", f64::from(ticks) / f64::from(TICKS_PER_SECOND)));
    let id = match said.grade() {
        _ if said.is_misdrop() => "review-time.slip",
        Grade::Best | Grade::Good => "review-time",
        _ => "review-time.decision",
    };
    t!(id, seconds = seconds, usual = usual)
}

fn remark(ui: &mut Ui, said: &Verdict, has_opponent: bool) {
    verdict(ui, said);
    if has_opponent {
        let [before, after] =
            [said.chance, said.chance_left()].map(|it| format!("{:.0}", it * 100.0));
        let text = match said.reason {
            Some(_) => t!("review-chance-falls", before = before, after = after),
            None => t!("review-chance", chance = after),
        };
        ui.add(egui::Label::new(RichText::new(text).color(MUTED)).extend());
    }
}
