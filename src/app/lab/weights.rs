//! A slider for every weight, and the bot's style, level, speed and thinking time.

use std::path::PathBuf;

use bevy_egui::egui::{self, Align, Layout, RichText, Stroke, Ui};

use super::subject::Subject;
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::theme::{self, GOLD, MUTED, TEAL};
use crate::app::ui::{bot_form, form, widgets};
use crate::bot::{Group, Profile, Term};

/// The size of a weight's Lock button and of the value under it.
const BOX: egui::Vec2 = egui::vec2(66.0, 20.0);

pub fn ui(
    ui: &mut Ui,
    subject: &mut Subject,
    session: &mut Session,
    profiles: &[(PathBuf, Profile)],
    shared: &mut Shared,
) {
    if let Some(problem) = &subject.file_problem {
        widgets::warning(ui, format_args!("{problem}. The last good values are in use."));
    }
    ui.horizontal(|ui| {
        if ui.add_enabled(subject.can_undo(), egui::Button::new("Undo")).clicked() {
            subject.undo(session);
        }
        let changed = subject.edited.weights.differences(&subject.saved.weights).count();
        if ui
            .add_enabled(changed > 0, egui::Button::new("Revert all"))
            .on_hover_text("Back to the weights as they were saved")
            .clicked()
        {
            subject.edited = subject.saved.clone();
        }
        ui.label(RichText::new(format!("{changed} changed")).small().color(MUTED));
    });
    let heading =
        |name: &str| RichText::new(name.to_uppercase()).font(theme::display(15.0)).color(TEAL);
    egui::CollapsingHeader::new(heading("Style, level and speed")).show_unindented(ui, |ui| {
        let (mut spec, mut speed) = (subject.spec(session), session.settings.bot_speed);
        bot_form::style(ui, &mut spec, profiles);
        bot_form::level(ui, &mut spec);
        form::optional(
            ui,
            "Thinking time",
            "Milliseconds a move, in place of the level's nodes.",
            &mut spec.ms,
            30,
            1..=500,
        );
        if session.settings.bots_keep_time() {
            bot_form::speed(ui, &mut speed);
        }
        shared.attempt(subject.set_spec(session, spec));
        session.set_bot_speed(speed);
    });
    for group in Group::ALL {
        egui::CollapsingHeader::new(heading(group.name()))
            .default_open(group == Group::Attack)
            .show_unindented(ui, |ui| {
                group.terms().for_each(|term| weight(ui, subject, term));
            });
    }
}

fn weight(ui: &mut Ui, subject: &mut Subject, term: Term) {
    let (mut value, default, range) =
        (subject.edited.weights[term], term.default_weight(), term.range());
    let help = format!("{}.\nDefault {default}. In files: {}", term.help(), term.key());
    ui.spacing_mut().interact_size = BOX;
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().button_padding.y = 0.0;
    let name = ui.horizontal(|ui| {
        let name = ui.label(term.name());
        widgets::tip_below_match(&name, help.clone());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let locked = subject.locked.contains(&term);
            let lock = widgets::centred_button(
                RichText::new(if locked { "Locked" } else { "Lock" }).small(),
            )
            .selected(locked)
            .min_size(BOX);
            if ui.add(lock).on_hover_text("The tuner leaves a locked weight as it is").clicked()
                && !subject.locked.remove(&term)
            {
                subject.locked.insert(term);
            }
            if value != default
                && ui
                    .button(RichText::new("Reset").small())
                    .on_hover_text(format!("Back to the default, {default}"))
                    .clicked()
            {
                value = default;
            }
        });
        name
    });
    let width = (ui.available_width() - BOX.x - ui.spacing().item_spacing.x).floor();
    ui.spacing_mut().slider_width = width;
    let slider =
        ui.add(form::slider(&mut value, range.clone()).smart_aim(false)).labelled_by(name.inner.id);
    widgets::tip_below_match(&slider, help);
    // The handle's centre stops short of the rail's ends.
    let inset = slider.rect.height() / 2.5 * 0.45;
    let share = (default - range.start()) as f32 / (range.end() - range.start()) as f32;
    let x = slider.rect.left() + inset + share * (width - 2.0 * inset);
    ui.painter().vline(
        x,
        slider.rect.bottom() - 4.0..=slider.rect.bottom() + 4.0,
        Stroke::new(2.0, GOLD),
    );
    ui.add_space(6.0);
    subject.edited.weights.set(term, value);
}
