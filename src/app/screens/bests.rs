//! Personal bests in practice, plotted, each with its replay.

use bevy_egui::egui::{self, RichText, Ui};
use egui_plot::Points;

use super::practice::Practice;
use super::{open, page};
use crate::app::shared::Shared;
use crate::app::ui::theme::{self, GOLD, MUTED};
use crate::app::ui::{charts, form, rules_label, widgets};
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
    pub fn load(shared: &mut Shared) -> Self {
        let logbook: Logbook = shared.load(shared.folders.logbook()).unwrap_or_default();
        let modes = Mode::all(&shared.folders.openers()).value;
        let tables = modes.iter().flat_map(|mode| {
            let own = logbook.bests.iter().filter(|bests| bests.mode == mode.key);
            own.map(|bests| (mode.clone(), bests.clone()))
        });
        Self { tables: tables.collect(), shown: 0 }
    }

    pub fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if self.tables.is_empty() {
            let words = [
                "No bests yet",
                "Each run that beats your best is plotted here, with its replay.",
                "Practise",
            ];
            if page::nothing_yet(ui, &shared.settings.display, words) {
                shared.open(Practice::default());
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
        let points: Vec<[f64; 2]> = runs
            .iter()
            .zip(1..)
            .map(|(run, number)| [f64::from(number), f64::from(run.figure) / f64::from(unit)])
            .collect();
        widgets::section(ui, title);
        charts::plot("bests", ui.available_height() * 0.55)
            .include_y(0.0)
            .include_x(1.0)
            .include_x(runs.len().max(5) as f64)
            .x_axis_formatter(charts::x_labels(|number| format!("Best {number}")))
            .show(ui, |plot| {
                plot.line(charts::line(title, GOLD, &points));
                plot.points(Points::new(title, points.clone()).color(GOLD).radius(4.0));
            });
        widgets::scroll(ui, "runs", |ui| {
            egui::Grid::new("runs").min_col_width(150.0).show(ui, |ui| {
                for run in runs.iter().rev() {
                    ui.label(RichText::new(family.show(run.figure)).font(theme::display(18.0)));
                    ui.label(format!("{} pieces", run.pieces));
                    ui.label(RichText::new(local_date(run.started, "%Y-%m-%d %H:%M")).color(MUTED));
                    let replay = shared.folders.replays().join(&run.replay);
                    if run.replay.is_empty() || !exists(&replay) {
                        ui.label(RichText::new("Not in your replays").color(MUTED));
                    } else if ui.button("Watch").clicked() {
                        open::watch(&replay, shared);
                    }
                    ui.end_row();
                }
            });
        });
    }
}
