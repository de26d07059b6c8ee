//! Plots of statistics.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Color32, Sense, Ui, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, Line, LineStyle, Plot, PlotUi, Points};

use super::bot_form::shown_name;
use super::theme::{self, SEATS};
use crate::coach::progress::Curve;
use crate::files::printable;
use crate::replay::{Header, Index, Moment, clock};
use crate::rules::TICKS_PER_SECOND;

/// More points than a plot has pixels add nothing.
const MAX_POINTS: usize = 600;
const MAX_DOTS: usize = 200;

/// A plot to look at, not to pan.
fn plot<'a>(id: &str, height: f32) -> Plot<'a> {
    Plot::new(id)
        .height(height)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_background(false)
        .show_crosshair(false)
        .grid_color(theme::LINE)
        .x_grid_spacer(|input| round_marks(&input, 5.0, 1.0))
        .y_grid_spacer(|input| round_marks(&input, 3.0, 0.1))
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(20.0..=30.0)])
        .x_axis_formatter(x_labels(|value| value.to_string()))
        .y_axis_formatter(|mark, _| ((mark.value * 10.0).round() / 10.0).to_string())
        .set_margin_fraction(vec2(0.06, 0.1))
        .grid_spacing(4.0..=60.0)
        .y_axis_min_width(44.0)
        .sense(Sense::CLICK)
}

/// A plot of a score, from 0 to 100%.
pub fn score_plot<'a>(id: &str, height: f32) -> Plot<'a> {
    let per_cent = |mark: GridMark, _: &_| format!("{:.0}%", mark.value);
    plot(id, height).y_axis_formatter(per_cent).include_y(0.0).include_y(100.0)
}

/// A plot of a figure for each of `count` things that are numbered from 1.
pub fn series<'a>(id: &str, height: f32, count: usize, name: fn(f64) -> String) -> Plot<'a> {
    let plot = plot(id, height).include_y(0.0).include_x(1.0).include_x(count as f64);
    plot.x_axis_formatter(x_labels(name))
}

/// A rate over `count` rounds: faint dots, and a line that smooths them.
pub fn curve(ui: &mut Ui, name: &str, colour: Color32, count: usize, curve: &Curve) {
    let plot =
        plot(name, 104.0).include_x(1.0).include_x(count.max(5) as f64).y_axis_min_width(32.0);
    // A rate that hardly moves must look so.
    plot.include_y(0.9 * curve.rate).include_y((1.1 * curve.rate).max(0.2)).show(ui, |plot| {
        let dots = Points::new(name, curve.dots.clone()).radius(2.2);
        plot.points(dots.color(colour.gamma_multiply(0.5)));
        plot.line(line(name, colour, &curve.line));
    });
}

/// Leaves out a label that the right edge would cut.
fn x_labels(label: fn(f64) -> String) -> impl Fn(GridMark, &RangeInclusive<f64>) -> String {
    move |mark, range| {
        let fits = range.end() - mark.value > 0.05 * (range.end() - range.start());
        if fits { label(mark.value) } else { String::new() }
    }
}

/// At most about `count` grid lines, at multiples of 1, 2 or 5 times a power of ten. Nothing
/// plotted here is negative.
fn round_marks(input: &GridInput, count: f64, finest: f64) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let least = ((high - low) / (count + 1.0)).max(finest);
    let power = 10f64.powf(least.log10().floor());
    let sizes = [1.0, 2.0, 5.0].map(|factor| factor * power);
    let step_size = sizes.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power);
    let steps = (low.max(0.0) / step_size).ceil() as i64..=(high / step_size).floor() as i64;
    steps.take(20).map(|step| GridMark { value: step as f64 * step_size, step_size }).collect()
}

pub fn line<'a>(name: &str, colour: Color32, points: &[[f64; 2]]) -> Line<'a> {
    let thinned = points.iter().step_by(points.len() / MAX_POINTS + 1).chain(points.last());
    Line::new(name, Vec::from_iter(thinned.copied())).color(colour).width(2.0)
}

/// A line with a dot at each of its latest points.
pub fn dotted(plot: &mut PlotUi, name: &str, colour: Color32, points: &[[f64; 2]]) {
    plot.line(line(name, colour, points));
    let latest = points[points.len().saturating_sub(MAX_DOTS)..].to_vec();
    plot.points(Points::new(name, latest).color(colour).radius(3.0));
}

/// Names the lines of `over_time`.
pub fn legend(ui: &mut Ui, header: &Header) {
    super::arrange::line(ui, |ui| {
        for seat in (0..2).filter(|&seat| header.setup.seats[seat].is_some()) {
            let name = printable(&shown_name(&header.players[seat]), 24);
            let name = format!("{} {name}", ["—", "- -"][seat]);
            ui.label(egui::RichText::new(name).small().color(SEATS[seat]));
        }
    });
}

/// One figure of both seats over the seconds of a match. The right seat's line is dashed.
pub fn over_time(
    ui: &mut Ui,
    title: &str,
    header: &Header,
    index: &Index,
    height: f32,
    value: fn(&Moment) -> u32,
) {
    super::widgets::note(ui, title);
    plot(title, height)
        .include_y(0.0)
        .include_y(4.0)
        .include_x(0.0)
        .x_axis_formatter(x_labels(|seconds| clock(seconds as u32 * TICKS_PER_SECOND)))
        .show(ui, |plot| {
            for seat in (0..2).filter(|&seat| header.setup.seats[seat].is_some()) {
                let seconds = |moment: &Moment| {
                    f64::from(header.setup.ticks_played(moment.tick)) / f64::from(TICKS_PER_SECOND)
                };
                let own = index.moments.iter().filter(|moment| moment.seat == seat);
                let mut points = vec![[0.0; 2]];
                points.extend(own.map(|moment| [seconds(moment), value(moment).into()]));
                let end =
                    index.moments.last().map(|last| [seconds(last), points[points.len() - 1][1]]);
                points.extend(end);
                let style = [LineStyle::Solid, LineStyle::dashed_dense()][seat];
                plot.line(line(&header.player(seat), SEATS[seat], &points).style(style));
            }
        });
}
