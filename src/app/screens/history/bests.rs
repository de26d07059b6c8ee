//! Personal bests in practice, plotted, each with its replay.

use egui_plot::Points;

use super::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::practice::Practice;
use crate::app::screens::{open, page};
use crate::app::ui::rules_label;
use crate::files::exists;
use crate::practice::{Bests, Logbook, Mode};
use crate::replay::local_date;
use crate::rules::TICKS_PER_SECOND;

#[derive(Default)]
pub struct BestsView {
    tables: Vec<(Mode, Bests)>,
    shown: usize,
}

impl BestsView {
    pub fn load(uses: &mut Uses) -> Self {
        let logbook: Logbook = uses.storage.load();
        let modes = Mode::all(&uses.storage.folders.openers()).value;
        let tables = modes.iter().flat_map(|mode| {
            let own = logbook.bests.iter().filter(|bests| bests.mode == mode.key);
            own.map(|bests| (mode.clone(), bests.clone()))
        });
        Self { tables: tables.collect(), shown: 0 }
    }

    pub fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if self.tables.is_empty() {
            let words = [
                "No bests yet",
                "Each run that beats your best is plotted here, with its replay.",
                "Practise",
            ];
            if page::nothing_yet(ui, &uses.settings.display, words) {
                uses.router.open(Practice::default());
            }
            return;
        }
        let name = |(mode, bests): &(Mode, Bests)| {
            format!("{} · {}", mode.title(), rules_label(&bests.rules))
        };
        ui.horizontal_wrapped(|ui| {
            form::chips(ui, &mut self.shown, self.tables.iter().map(name).enumerate())
        });
        let (Mode { family, .. }, Bests { runs, .. }) = &self.tables[self.shown];
        let (unit, title) =
            if family.is_timed() { (TICKS_PER_SECOND, "Seconds") } else { (1, family.name()) };
        let figures = runs.iter().map(|run| f64::from(run.figure) / f64::from(unit));
        let points = Vec::from_iter((1..).zip(figures).map(|(at, figure)| [f64::from(at), figure]));
        section(ui, title);
        let (height, count) = (ui.available_height() * 0.55, runs.len().max(5));
        charts::series("bests", height, count, |number| format!("Best {number}")).show(
            ui,
            |plot| {
                plot.line(charts::line(title, GOLD, &points));
                plot.points(Points::new(title, points.clone()).color(GOLD).radius(4.0));
            },
        );
        widgets::scroll(ui, "runs", |ui| {
            egui::Grid::new("runs").min_col_width(150.0).show(ui, |ui| {
                for run in runs.iter().rev() {
                    widgets::title(ui, family.show(run.figure), 18.0);
                    ui.label(format!("{} pieces", run.pieces));
                    widgets::muted(ui, local_date(run.started, "%Y-%m-%d %H:%M"));
                    let replay = uses.storage.folders.replays().join(&run.replay);
                    if run.replay.is_empty() || !exists(&replay) {
                        widgets::muted(ui, "Not in your replays");
                    } else if ui.button("Watch").clicked() {
                        open::watch(&replay, uses.storage);
                    }
                    ui.end_row();
                }
            });
        });
    }
}
