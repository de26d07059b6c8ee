//! One move of a review beside the bot's, and the player's own ideas for it.

use std::sync::Arc;

use crate::app::screen::prelude::*;
use crate::app::screens::comparison::{Diagrams, comparison, judge_move, verdict};
use crate::app::screens::picker::Picker;
use crate::coach::{Judgement, Study, Turn};
use crate::rules::Placement;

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

    pub fn update(&mut self) {
        if let Some(answer) = self.asking.take_if(|work| !work.is_running()) {
            (self.idea, self.picker, self.step) = (answer.take(), None, 0);
        }
    }

    fn ask(&mut self, idea: Placement) {
        self.asking = Some(judge_move(self.study.judge.clone(), self.turn.situation.clone(), idea));
    }

    fn words(&self, ui: &mut Ui) {
        if self.picker.is_some() {
            ui.label(
                "Point at the left board and click. Right-click or the wheel turns the piece.",
            );
            return;
        }
        let said = &self.idea.as_ref().unwrap_or(&self.judgement).verdict;
        if self.judgement.best.explanation.loses && said.reason.is_none() {
            ui.label("No line survives from here.");
            return;
        }
        verdict(ui, said);
        if self.turn.situation.opponent.is_some() {
            let [before, after] = [said.chance, said.chance_left()].map(|chance| chance * 100.0);
            let text = match said.reason {
                Some(_) => format!("Win chance {before:.0}% → {after:.0}%"),
                None => format!("Win chance {after:.0}%"),
            };
            widgets::muted(ui, text.replace(' ', "\u{a0}"));
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, display: &Display) {
        // A fixed height keeps the boards still from move to move.
        let size = vec2(ui.available_width(), 50.0);
        ui.allocate_ui(size, |ui| {
            ui.set_min_size(size);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal_wrapped(|ui| self.words(ui));
        });
        let (judgement, title) = match &self.idea {
            Some(idea) => (idea, "Your idea"),
            None => (&self.judgement, "Played"),
        };
        let (rules, situation) = (self.study.judge.rules(), &self.turn.situation);
        let is_exploring = self.picker.is_some() || self.idea.is_some();
        let (mut chosen, mut opens, mut closes) = (None, false, false);
        let left = |ui: &mut Ui, boards: &Diagrams<'_>| match &mut self.picker {
            Some(picker) => chosen = picker.ui(ui, boards),
            None => boards.played(ui, title, judgement),
        };
        comparison(ui, (display, rules), (situation, judgement), &mut self.step, left, |ui| {
            opens = widgets::pressed(ui, "What about…", "Try a move of your own");
            closes = is_exploring && ui.button("Back to the move played").clicked();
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
