//! A move beside the bot's line, as the review, the drills and a fumen show it.

use bevy_egui::egui::{Color32, RichText, Ui};

use crate::app::shared::Shared;
use crate::app::ui::theme::{self, GOLD, MUTED, RED, TEAL, TEXT};
use crate::app::ui::widgets;
use crate::app::view::play_through;
use crate::coach::{Grade, Judgement, Plan, Situation};
use crate::pilot::keys_from_spawn;
use crate::rules::Ruleset;

/// A line left alone plays for this long, and then lets the window sleep.
pub const LOOP_SECONDS: f32 = 30.0;

pub fn grade_colour(grade: Grade) -> Color32 {
    [TEAL, TEXT, GOLD, Color32::from_rgb(255, 148, 54), RED][grade as usize]
}

/// The verdict on a move, then the move and the bot's side by side, filling the space left.
pub fn comparison(
    ui: &mut Ui,
    shared: &Shared,
    rules: &Ruleset,
    situation: &Situation,
    judgement: &Judgement,
    time: f32,
) {
    let grade = judgement.grade();
    ui.horizontal_wrapped(|ui| {
        ui.label(
            RichText::new(grade.name().to_uppercase())
                .font(theme::display(20.0))
                .color(grade_colour(grade)),
        );
        if grade > Grade::Best {
            ui.label(format!("It {}.", judgement.reason));
            ui.label(
                RichText::new(format!("Win chance −{:.1}%", judgement.chance_lost * 100.0))
                    .color(MUTED),
            );
        }
    });
    ui.columns(2, |columns| {
        for (ui, (title, plan)) in columns
            .iter_mut()
            .zip([("Played", &judgement.played), ("The bot's line", &judgement.best)])
        {
            ui.vertical(|ui| line(ui, shared, rules, situation, (title, plan), time));
        }
    });
}

/// A plan in motion, with the keys of its first move.
pub fn line(
    ui: &mut Ui,
    shared: &Shared,
    rules: &Ruleset,
    situation: &Situation,
    (title, plan): (&str, &Plan),
    time: f32,
) {
    widgets::section(ui, title);
    let rows = (situation.matrix.board().height() as usize + 10).clamp(14, 23);
    let cell = ((ui.available_height() - 48.0) / rows as f32)
        .min((ui.available_width() - 12.0) / 10.0)
        .max(6.0);
    play_through(ui, &shared.settings.display, &situation.matrix, plan, cell, rows, time);
    let keys = keys_from_spawn(rules, &situation.position, plan.first()).unwrap_or_default();
    let runs = keys.chunk_by(|a, b| a == b).map(|run| {
        if run.len() > 1 {
            format!("{} ×{}", run[0].label(), run.len())
        } else {
            run[0].label().to_owned()
        }
    });
    ui.label(RichText::new(runs.collect::<Vec<_>>().join(", ")).size(13.5));
}
