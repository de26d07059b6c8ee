//! Rows of settings, each with its name and a line that explains it. All work by keyboard.

use std::ops::RangeInclusive;

use bevy_egui::egui::emath::Numeric;
use bevy_egui::egui::{self, Align, Layout, Response, Slider, SliderClamping, Ui, vec2};

use super::theme;
use super::widgets::note;
use crate::rules::{Frames, Rate};

/// Below this width a row's control goes under its name.
const NARROW: f32 = 560.0;

/// A form as a table. Each row is its name, its help, and a function of this file without those.
macro_rules! rows {
    ($ui:ident; $($name:literal: $help:literal $control:ident($($argument:tt)*))*) => {
        $($crate::app::ui::form::$control($ui, $name, $help, $($argument)*);)*
    };
}
pub(crate) use rows;

pub fn row<T>(ui: &mut Ui, name: &str, help: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    let width = ui.available_width();
    let caption = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(name);
        note(ui, help);
    };
    let result = ui.push_id(name, |ui| {
        if width < NARROW {
            ui.scope(caption);
            ui.spacing_mut().slider_width = (width - 110.0).min(240.0);
            return ui.horizontal_wrapped(control).inner;
        }
        let side_by_side = ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(width * 0.45, 0.0),
                Layout::top_down(Align::Min),
                |ui| {
                    ui.set_width(width * 0.45);
                    caption(ui);
                },
            );
            ui.vertical(|ui| ui.horizontal_wrapped(control).inner).inner
        });
        side_by_side.inner
    });
    ui.add_space(3.0);
    result.inner
}

/// Rows that are folded away at first.
pub fn more_options(ui: &mut Ui, rows: impl FnOnce(&mut Ui)) {
    let heading = egui::RichText::new("More options").font(theme::display(16.0)).color(theme::TEAL);
    egui::CollapsingHeader::new(heading).show_unindented(ui, rows);
}

/// A button for each option. Says whether the value changed.
pub fn chips<T: PartialEq, S: AsRef<str>>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, S)>,
) -> bool {
    ui.spacing_mut().item_spacing.x = 4.0;
    let mut changed = false;
    for (option, label) in options {
        if chip(ui, *value == option, label.as_ref()).clicked() && *value != option {
            (*value, changed) = (option, true);
        }
    }
    changed
}

pub fn chip(ui: &mut Ui, selected: bool, label: &str) -> Response {
    ui.add(egui::Button::new(label).selected(selected).wrap_mode(egui::TextWrapMode::Extend))
}

/// Chooses among the variants of an enum. Each comes back with the data that it last had.
pub fn variants<T: Clone + Send + Sync + 'static>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let id = ui.id();
    let memory = |variant: &T| id.with(std::mem::discriminant(variant));
    for (option, label) in options {
        let selected = memory(value) == memory(&option);
        if chip(ui, selected, label).clicked() && !selected {
            ui.data_mut(|data| {
                data.insert_temp(memory(value), value.clone());
                *value = data.get_temp(memory(&option)).unwrap_or(option);
            });
        }
    }
}

/// Chooses among presets. The user's own value stays on offer, so that trying one loses nothing.
pub fn presets<T: Clone + PartialEq + Send + Sync + 'static, S: AsRef<str>>(
    ui: &mut Ui,
    value: &mut T,
    presets: impl IntoIterator<Item = (T, S)>,
    own_label: impl Fn(&T) -> S,
) {
    let (id, mut options) = (ui.id().with("own"), Vec::from_iter(presets));
    let is_own = |value: &T| options.iter().all(|(preset, _)| preset != value);
    if is_own(value) {
        ui.data_mut(|data| data.insert_temp(id, value.clone()));
    }
    if let Some(own) = ui.data(|data| data.get_temp(id)).filter(is_own) {
        let label = own_label(&own);
        options.push((own, label));
    }
    chips(ui, value, options);
}

pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    help: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> bool {
    row(ui, name, help, |ui| chips(ui, value, options))
}

pub fn switch(ui: &mut Ui, name: &str, help: &str, value: &mut bool) -> bool {
    choice(ui, name, help, value, [(false, "Off"), (true, "On")])
}

/// A slider that leaves a value from a file alone, even beyond its range, until it is moved.
pub fn slider<T: Numeric>(value: &mut T, range: RangeInclusive<T>) -> Slider<'_> {
    let slider = Slider::new(value, range).clamping(SliderClamping::Edits);
    slider.custom_parser(|text| typed_number(text, T::INTEGRAL))
}

/// A number with a point or a comma, in narrow or full-width signs, and perhaps its unit. Where
/// it is `whole`, either sign before three digits sets off thousands.
fn typed_number(text: &str, whole: bool) -> Option<f64> {
    let narrow = |sign| match sign {
        '！'..='～' => char::from_u32(u32::from(sign) - 0xfee0),
        '−' => Some('-'),
        _ => Some(sign).filter(|sign| !sign.is_whitespace()),
    };
    let text: String = text.chars().filter_map(narrow).collect();
    let digits = text.trim_end_matches(|sign: char| !sign.is_ascii_digit());
    let groups: Vec<&str> = digits.split([',', '.']).collect();
    let has_thousands = whole && groups[1..].iter().all(|group| group.len() == 3);
    groups.join(if has_thousands { "" } else { "." }).parse().ok()
}

pub fn number<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    help: &str,
    value: &mut T,
    range: RangeInclusive<T>,
) {
    row(ui, name, help, |ui| ui.add(slider(value, range)));
}

/// The same without a rail.
fn whole_field<T: Numeric>(value: &mut T, range: RangeInclusive<T>) -> egui::DragValue<'_> {
    let field = egui::DragValue::new(value).range(range).clamp_existing_to_range(false);
    field.custom_parser(|text| typed_number(text, true))
}

/// Several small numbers, such as an attack table.
pub fn numbers(ui: &mut Ui, values: &mut [u8]) {
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.spacing_mut().interact_size.x = 32.0;
    for value in values {
        ui.add(whole_field(value, 0..=99).speed(0.1));
    }
}

/// A value that may be off, and starts from `first` when switched on.
pub fn optional<T: Numeric + Send + Sync>(
    ui: &mut Ui,
    name: &str,
    help: &str,
    value: &mut Option<T>,
    first: T,
    range: RangeInclusive<T>,
) {
    row(ui, name, help, |ui| {
        variants(ui, value, [(None, "Off"), (Some(first), "On")]);
        if let Some(value) = value {
            ui.spacing_mut().slider_width = 130.0;
            ui.add(slider(value, range));
        }
    });
}

/// A duration, in frames and in milliseconds.
pub fn frames_slider(ui: &mut Ui, value: &mut Frames, most: f64) {
    ui.spacing_mut().interact_size.x = 72.0;
    let mut frames = f64::from(*value);
    let mut changed = ui
        .add(slider(&mut frames, 0.0..=most).step_by(0.1).fixed_decimals(2).suffix(" F"))
        .changed();
    let mut milliseconds = frames * 1000.0 / 60.0;
    let field = whole_field(&mut milliseconds, 0.0..=most * 1000.0 / 60.0);
    if ui.add(field.max_decimals(0).suffix(" ms")).changed() {
        (frames, changed) = (milliseconds * 60.0 / 1000.0, true);
    }
    if changed {
        *value = Frames::try_from(frames).unwrap_or(*value);
    }
}

pub fn frames(ui: &mut Ui, name: &str, help: &str, value: &mut Frames, most: f64) {
    row(ui, name, help, |ui| frames_slider(ui, value, most));
}

pub fn rate_slider(ui: &mut Ui, value: &mut Rate, range: RangeInclusive<Rate>) {
    let mut rate = f64::from(*value);
    let slider = slider(&mut rate, f64::from(*range.start())..=f64::from(*range.end()));
    if ui
        .add(slider.logarithmic(true).smallest_positive(0.1).max_decimals(2).suffix(" /s"))
        .changed()
    {
        *value = Rate::try_from(rate).unwrap_or(*value);
    }
}
