//! Personal bests in practice, plotted, each with its replay.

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
    pub fn load(&mut self, uses: &mut Uses) {
        let logbook: Logbook = uses.storage.load();
        let modes = Mode::all(&uses.storage.folders.openers()).value;
        let tables = modes.iter().flat_map(|mode| {
            let own = logbook.bests.iter().filter(|bests| bests.mode == mode.key);
            own.map(|bests| (mode.clone(), bests.clone()))
        });
        self.tables = tables.collect();
        self.shown = self.shown.min(self.tables.len().saturating_sub(1));
    }

    pub fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if self.tables.is_empty() {
            let words = [t!("bests-none"), t!("bests-none.help"), t!("bests-none.button")];
            if page::nothing_yet(ui, &uses.settings.display, words) {
                uses.router.open(Practice::default());
            }
            return;
        }
        let rules_differ = self.tables.iter().any(|(_, it)| it.rules != self.tables[0].1.rules);
        let name = |(mode, bests): &(Mode, Bests)| match rules_differ {
            true => format!("{} · {}", mode.title(), rules_label(&bests.rules)),
            false => mode.title(),
        };
        ui.horizontal_wrapped(|ui| {
            form::chips(ui, &mut self.shown, self.tables.iter().map(name).enumerate())
        });
        let (Mode { family, .. }, Bests { runs, .. }) = &self.tables[self.shown];
        let (unit, title) = if family.is_timed() {
            (TICKS_PER_SECOND, t!("bests-seconds"))
        } else {
            (1, family.name())
        };
        let figures = runs.iter().map(|run| f64::from(run.figure) / f64::from(unit));
        let points = Vec::from_iter((1..).zip(figures).map(|(at, figure)| [f64::from(at), figure]));
        let height = (ui.available_height() - 40.0).clamp(150.0, 400.0);
        let height = if arrange::is_narrow(ui) { 170.0 } else { height };
        arrange::columns(ui, 2, 290.0, |ui, column| {
            if column == 0 {
                section(ui, title);
                charts::series("bests", height, runs.len().max(5), |number| number.to_string())
                    .show(ui, |plot| charts::dotted(plot, title, GOLD, &points));
                return;
            }
            section(ui, t!("progress-bests"));
            for run in runs.iter().rev() {
                let replay = uses.storage.folders.replays().join(&run.replay);
                let is_kept = !run.replay.is_empty() && exists(&replay);
                let date = local_date(run.started, t!("date-and-time"));
                let about = t!("bests-run", count = run.pieces, date = date);
                if row(ui, family.show(run.figure), about, is_kept) {
                    open::watch(&replay, uses.storage);
                }
            }
        });
    }
}

/// Says whether its replay was asked for.
fn row(ui: &mut Ui, figure: String, about: String, has_replay: bool) -> bool {
    let contents = |ui: &mut Ui| {
        let watch = ui.add_enabled(has_replay, egui::Button::new(t!("library-watch")));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::title(ui, figure, 18.0);
            note(ui, about);
            if !has_replay {
                note(ui, t!("bests-no-replay"));
            }
        });
        watch.clicked()
    };
    let shown = theme::inset()
        .inner_margin(6)
        .show(ui, |ui| ui.horizontal(|ui| widgets::from_right(ui, contents)).inner);
    shown.inner
}
