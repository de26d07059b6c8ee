//! The result of a set or an exercise played here.

use bevy_egui::egui::{self, RichText, Ui};

use super::Play;
use crate::app::screens::result_card;
use crate::app::shared::Shared;
use crate::app::ui::form;
use crate::app::ui::widgets::{self, default_focus};
use crate::practice::Family;

impl Play {
    fn heading(&self, ui: &mut Ui) {
        let (set, trainer) = (&self.set, self.origin.trainer());
        match trainer.and_then(|trainer| Some((trainer, trainer.verdict.as_ref()?))) {
            Some((trainer, verdict)) => result_card::heading(
                ui,
                Some(&trainer.exercise.mode.title()),
                (verdict.headline.clone(), verdict.colour),
                set.score.wins,
                RichText::new(&verdict.remark),
            ),
            None => {
                let alone = self.player().filter(|_| self.session.settings.humans().count() == 1);
                let headline = result_card::headline(self.session.replay(), alone);
                let subtitle = result_card::subtitle(&set.rounds, &set.totals, &set.billing);
                result_card::heading(ui, None, headline, set.score.wins, subtitle);
            }
        }
    }

    pub(super) fn result_card(&mut self, ui: &mut Ui, shared: &mut Shared, shown: f32) {
        let Some(mut card) = self.result.take() else { return };
        let mut again = false;
        result_card::frame(ui, shown, |ui, height| {
            self.heading(ui);
            let game = self.session.game();
            let summary = self.origin.trainer().map(|own| move |ui: &mut Ui| own.summary(ui, game));
            let summary = summary.as_ref().map(|summary| summary as &dyn Fn(&mut Ui));
            card.figures(ui, &self.set.rounds, &self.set.totals, summary, height);
            card.round_buttons(ui, &self.set.rounds, shared);
            ui.horizontal(|ui| {
                let label = if self.session.settings.is_practice() { "AGAIN" } else { "REMATCH" };
                again = default_focus(widgets::primary(ui, label)).clicked();
                if let Some(trainer) =
                    self.origin.trainer_mut().filter(|trainer| trainer.family() == Family::Openers)
                {
                    let ways = [(false, "With outlines"), (true, "From memory")];
                    form::chips(ui, &mut trainer.exercise.from_memory, ways);
                }
                self.offer_skip(shared, || ui.button("Skip puzzle"));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if ui.button("Leave").clicked() {
                        shared.back();
                    }
                });
            });
            self.rescue(ui, shared);
        });
        self.result = self.session.is_over().then_some(card);
        if again {
            self.restart(shared);
        }
    }
}
