//! Plots and tables of statistics.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align2, Color32, Sense, Ui, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, Line, LineStyle, Plot};

use super::theme::{self, MUTED, SEATS, TEXT};
use crate::files::printable;
use crate::replay::{Header, Index, Moment, clock};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Handling, Match};

/// More points than a plot has pixels add nothing.
const MAX_POINTS: usize = 600;

/// Speed, attack and VS score, by which players compare themselves.
const LEADING_FIGURES: usize = 3;

/// A plot to look at, not to pan.
pub fn plot<'a>(id: &str, height: f32) -> Plot<'a> {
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
    plot(id, height).y_axis_formatter(per_cent).include_y(0.0).include_y(100.0)
}

/// Leaves out a label that the right edge would cut.
pub fn x_labels(label: fn(f64) -> String) -> impl Fn(GridMark, &RangeInclusive<f64>) -> String {
    move |mark, range| {
        let fits = range.end() - mark.value > 0.05 * (range.end() - range.start());
        if fits { label(mark.value) } else { String::new() }
    }
}

pub fn per_cent(mark: GridMark, _: &RangeInclusive<f64>) -> String {
    format!("{:.0}%", mark.value)
}

/// At most about `count` grid lines, at multiples of 1, 2 or 5 times a power of ten. Nothing
/// plotted here is negative.
fn round_marks(input: &GridInput, count: f64, finest: f64) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let least = ((high - low) / (count + 1.0)).max(finest);
    let power = 10f64.powf(least.log10().floor());
    let step_size = [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power);
    let steps = (low.max(0.0) / step_size).ceil() as i64..=(high / step_size).floor() as i64;
    steps.take(20).map(|step| GridMark { value: step as f64 * step_size, step_size }).collect()
}

pub fn line<'a>(name: &str, colour: Color32, points: &[[f64; 2]]) -> Line<'a> {
    let thinned: Vec<[f64; 2]> = points
        .iter()
        .copied()
        .step_by(points.len() / MAX_POINTS + 1)
        .chain(points.last().copied())
        .collect();
    Line::new(name, thinned).color(colour).width(2.0)
}

/// Names the lines of `over_time`.
pub fn legend(ui: &mut Ui, header: &Header) {
    ui.horizontal(|ui| {
        for seat in (0..2).filter(|&seat| header.setup.seats[seat].is_some()) {
            let name = format!("{} {}", ["—", "- -"][seat], printable(&header.players[seat], 20));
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
                points.extend(
                    index.moments.last().map(|last| [seconds(last), points[points.len() - 1][1]]),
                );
                plot.line(
                    line(&header.player(seat), SEATS[seat], &points)
                        .style([LineStyle::Solid, LineStyle::dashed_dense()][seat]),
                );
            }
        });
}

/// Every statistic of both seats, side by side.
pub fn statistics(ui: &mut Ui, game: &Match, header: &Header, row_height: f32) {
    let figures = [0, 1].map(|index| {
        game.seat(index)
            .map(|seat| seat.stats().figures(game.ticks_played(), seat.handling() != Handling::BOT))
    });
    let Some(names) = figures.iter().flatten().next() else { return };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (top, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), row_height + 4.0), Sense::hover());
        let top = top.shrink2(vec2(6.0, 0.0));
        for seat in (0..2).filter(|&seat| figures[seat].is_some()) {
            let (edge, anchor) = [
                (top.left_center(), Align2::LEFT_CENTER),
                (top.right_center(), Align2::RIGHT_CENTER),
            ][seat];
            ui.painter().text(
                edge,
                anchor,
                printable(&header.players[seat], 20),
                theme::display(14.0),
                SEATS[seat],
            );
        }
        for (row, figure) in names.iter().enumerate() {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::hover());
            let painter = ui.painter();
            if row % 2 == 0 {
                painter.rect_filled(rect, 3, ui.visuals().faint_bg_color);
            }
            let inner = rect.shrink2(vec2(6.0, 0.0));
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                figure.name,
                theme::body(13.0),
                MUTED,
            );
            for (seat, (edge, anchor)) in [
                (inner.left_center(), Align2::LEFT_CENTER),
                (inner.right_center(), Align2::RIGHT_CENTER),
            ]
            .into_iter()
            .enumerate()
            {
                if let Some(figures) = &figures[seat] {
                    painter.text(
                        edge,
                        anchor,
                        &figures[row].value,
                        if row < LEADING_FIGURES {
                            theme::display(18.0)
                        } else {
                            theme::body(14.5)
                        },
                        if row < LEADING_FIGURES { SEATS[seat] } else { TEXT },
                    );
                }
            }
            response.on_hover_text(figure.help);
        }
    });
}
