//! A slider for every weight, and the bot's style, level, speed and thinking time.

use super::subject::{Bench, Subject};
use crate::app::screen::prelude::*;
use crate::app::ui::bot_form::Profiles;
use crate::bot::{Group, Term};

/// The size of a weight's Lock button and of the value under it.
const BOX: Vec2 = vec2(66.0, 20.0);

pub fn ui(ui: &mut Ui, bench: &mut Bench, profiles: &Profiles, toasts: &mut Toasts) {
    let Bench { subject, session, .. } = bench;
    if let Some(problem) = &subject.file_problem {
        widgets::warning(ui, format_args!("{problem}. The last good values are in use."));
    }
    ui.horizontal(|ui| {
        if widgets::pressed_if(ui, subject.can_undo(), "Undo") {
            subject.undo(session);
        }
        let changed = subject.edited.weights.differences(&subject.saved.weights).count();
        let revert = ui.add_enabled(changed > 0, egui::Button::new("Revert all"));
        if revert.on_hover_text("Back to the weights as they were saved").clicked() {
            subject.edited = subject.saved.clone();
        }
        ui.label(RichText::new(format!("{changed} changed")).small().color(MUTED));
    });
    let heading =
        |name: &str| RichText::new(name.to_uppercase()).font(theme::display(15.0)).color(TEAL);
    egui::CollapsingHeader::new(heading("Style, level and speed")).show_unindented(ui, |ui| {
        let (mut spec, mut speed) =
            (subject.spec(session), session.settings.speed_of(subject.seat));
        bot_form::style(ui, &mut spec, profiles);
        bot_form::level(ui, &mut spec);
        form::rows! { ui;
            "Thinking time": "Milliseconds a move, in place of the level's nodes."
                optional(&mut spec.ms, 30, 1..=500)
        }
        if session.settings.bots_keep_time() {
            bot_form::speed(ui, &mut speed);
        }
        toasts.attempt(subject.set_spec(session, spec));
        session.set_bot_speed(subject.seat, speed);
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
        widgets::from_right(ui, |ui| {
            let locked = subject.locked.contains(&term);
            let label = RichText::new(if locked { "Locked" } else { "Lock" }).small();
            let lock = widgets::centred_button(label).selected(locked).min_size(BOX);
            if ui.add(lock).on_hover_text("The tuner leaves a locked weight as it is").clicked()
                && !subject.locked.remove(&term)
            {
                subject.locked.insert(term);
            }
            let help = format!("Back to the default, {default}");
            if value != default && widgets::pressed(ui, RichText::new("Reset").small(), help) {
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
    let foot = slider.rect.bottom();
    ui.painter().vline(x, foot - 4.0..=foot + 4.0, Stroke::new(2.0, GOLD));
    ui.add_space(6.0);
    subject.edited.weights.set(term, value);
}
