//! A slider for every weight, and the bot's style, level, speed and thinking time.

use super::subject::{Bench, Subject};
use crate::app::screen::prelude::*;
use crate::app::ui::bot_form::Profiles;
use crate::bot::{Group, Term};

/// The size of a weight's Lock button and of the value under it.
const BOX: Vec2 = vec2(66.0, theme::TAP);

pub fn ui(ui: &mut Ui, bench: &mut Bench, profiles: &Profiles, toasts: &mut Toasts) {
    let Bench { subject, session, .. } = bench;
    if let Some(problem) = &subject.file_problem {
        widgets::warning(ui, t!("lab-last-good", cause = problem));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        if widgets::pressed_if(ui, subject.can_undo(), t!("lab-undo")) {
            subject.undo(session);
        }
        let changed = subject.edited.weights.differences(&subject.saved.weights).count();
        let revert = ui.add_enabled(changed > 0, egui::Button::new(t!("lab-revert")));
        if widgets::tip(revert, t!("lab-revert.help")).clicked() {
            subject.edited = subject.saved.clone();
        }
        ui.label(RichText::new(t!("lab-changed", count = changed)).small().color(MUTED));
    });
    let heading =
        |name: &str| RichText::new(name.to_uppercase()).font(theme::display(15.0)).color(TEAL);
    egui::CollapsingHeader::new(heading(t!("lab-style"))).show_unindented(ui, |ui| {
        let (mut spec, mut speed) =
            (subject.spec(session), session.settings.speed_of(subject.seat));
        bot_form::style(ui, &mut spec, profiles);
        bot_form::level(ui, &mut spec);
        form::rows! { ui;
            "lab-thinking-time": optional(&mut spec.ms, 30, 1..=500)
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
    let help = t!("lab-term-help", help = term.help(), default = default, key = term.key());
    ui.spacing_mut().interact_size = BOX;
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let name = ui.horizontal(|ui| {
        widgets::from_right(ui, |ui| {
            let locked = subject.locked.contains(&term);
            let label = RichText::new(t!(if locked { "lab-locked" } else { "lab-lock" })).small();
            let lock = ui.add(widgets::centred_button(label).selected(locked).min_size(BOX));
            if widgets::tip(lock, t!("lab-lock.help")).clicked() && !subject.locked.remove(&term) {
                subject.locked.insert(term);
            }
            let reset = RichText::new(t!("lab-reset")).small();
            if value != default
                && widgets::pressed(ui, reset, t!("lab-reset.help", default = default))
            {
                value = default;
            }
            let name = egui::Label::new(RichText::new(term.name()).font(theme::display(15.0)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name.wrap())).inner
        })
    });
    widgets::tip_below_match(&name.inner, help.clone());
    let width = (ui.available_width() - BOX.x - ui.spacing().item_spacing.x).floor();
    ui.spacing_mut().slider_width = width;
    let slider =
        ui.add(form::slider(&mut value, range.clone()).smart_aim(false)).labelled_by(name.inner.id);
    widgets::tip_below_match(&slider, help);
    // The handle's centre stops short of the rail's ends.
    let inset = slider.rect.height() / 2.5 * 0.45;
    let share = (default - range.start()) as f32 / (range.end() - range.start()) as f32;
    let x = slider.rect.left() + inset + share * (width - 2.0 * inset);
    let rail = slider.rect.center().y;
    ui.painter().vline(x, rail + 6.0..=rail + 14.0, Stroke::new(2.0, GOLD));
    ui.add_space(4.0);
    subject.edited.weights.set(term, value);
}
