//! The row over each of the lab's pages: which bot it is about, and Freeze and Step.

use super::Running;
use crate::app::screen::prelude::*;
use crate::app::ui::ornament;
use crate::files::printable;

pub fn ui(ui: &mut Ui, session: &Session, seat: &mut usize, can_switch: bool, run: &mut Running) {
    let runs = matches!(run, Running::Playing | Running::Stepping);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        let toggle = egui::Button::new(if runs { t!("lab-freeze") } else { t!("lab-resume") });
        let toggle = ui.add(toggle.min_size(vec2(76.0, theme::TAP)));
        if widgets::tip(toggle, t!("lab-freeze.help")).clicked() {
            *run = if runs { Running::Frozen } else { Running::Playing };
        }
        if widgets::pressed(ui, t!("lab-step"), t!("lab-step.help")) {
            *run = Running::Stepping;
        }
        if name(ui, session.names()[*seat], SEATS[*seat], can_switch).clicked() {
            *seat = 1 - *seat;
        }
    });
}

/// The kind of bot over its strength, in the rest of the row.
fn name(ui: &mut Ui, name: &str, colour: Color32, can_switch: bool) -> Response {
    let name = printable(&bot_form::shown_name(name), 100);
    let sense = if can_switch { Sense::click() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), theme::TAP), sense);
    widgets::name(
        &response,
        if can_switch { WidgetType::Button } else { WidgetType::Label },
        &name,
    );
    let (painter, mut room) = (ui.painter(), rect.width() - 16.0);
    if can_switch {
        let edge = if response.hovered() || response.has_focus() { colour } else { RAISED };
        painter.rect(rect, theme::leaning(9), RAISED, (1.0, edge), egui::StrokeKind::Inside);
        for (way, from_right) in [(-1.0, 21.0), (1.0, 11.0)] {
            ornament::chevron(painter, rect.right_center() - vec2(from_right, 0.0), way, MUTED);
        }
        room -= 20.0;
    }
    let (kind, effort) = name.split_once(" · ").unwrap_or((&name, ""));
    let (start, left) = (rect.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER);
    let apart = vec2(0.0, if effort.is_empty() { 0.0 } else { 8.0 });
    widgets::paint_cut(painter, start - apart, left, kind, theme::display(14.0), colour, room);
    widgets::paint_cut(painter, start + apart, left, effort, theme::body(12.0), MUTED, room);
    if can_switch { widgets::tip(response, t!("lab-other-bot")) } else { response }
}
