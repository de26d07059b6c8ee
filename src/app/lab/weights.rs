//! A slider for every weight under the dials.

use super::subject::Subject;
use crate::app::screen::prelude::*;
use crate::bot::{Group, Term};
use crate::platform::IS_BROWSER;

/// The size of a weight's Lock button and of the value under it.
const BOX: Vec2 = vec2(66.0, theme::TAP);

pub fn ui(ui: &mut Ui, subject: &mut Subject) {
    let heading =
        |name: &str| RichText::new(name.to_uppercase()).font(theme::display(15.0)).color(TEAL);
    for group in Group::ALL {
        egui::CollapsingHeader::new(heading(group.name()))
            .default_open(group == Group::Attack)
            .show_unindented(ui, |ui| {
                group.terms().for_each(|term| weight(ui, subject, term));
            });
    }
}

fn weight(ui: &mut Ui, subject: &mut Subject, term: Term) {
    let (mut value, own, range) =
        (subject.edited.weights[term], subject.edited.own()[term], term.range());
    let style = bot_form::style_name(subject.edited.style);
    let help = t!("lab-term-help", help = term.help(), style = style, own = own, key = term.key());
    ui.spacing_mut().interact_size = BOX;
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let name = ui.horizontal(|ui| {
        widgets::from_right(ui, |ui| {
            // A browser has no tuner.
            if !IS_BROWSER {
                lock(ui, subject, term);
            }
            let reset = RichText::new(t!("lab-reset")).small();
            if value != own
                && widgets::pressed(ui, reset, t!("lab-reset.help", style = style, own = own))
            {
                value = own;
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
    let share = (own - range.start()) as f32 / (range.end() - range.start()) as f32;
    let x = slider.rect.left() + inset + share * (width - 2.0 * inset);
    let rail = slider.rect.center().y;
    ui.painter().vline(x, rail + 6.0..=rail + 14.0, Stroke::new(2.0, GOLD));
    ui.add_space(4.0);
    subject.edited.weights.set(term, value);
}

fn lock(ui: &mut Ui, subject: &mut Subject, term: Term) {
    let locked = subject.locked.contains(&term);
    let label = RichText::new(t!(if locked { "lab-locked" } else { "lab-lock" })).small();
    let lock = ui.add(widgets::centred_button(label).selected(locked).min_size(BOX));
    if widgets::tip(lock, t!("lab-lock.help")).clicked() && !subject.locked.remove(&term) {
        subject.locked.insert(term);
    }
}
