//! What a lone matrix asks of the player: on a card beside it, or in a few words where that has no room.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};

use crate::app::screen::prelude::*;

const CARD_WIDTH: f32 = 250.0;
/// With less room than this beside the matrix, the words go above it.
const LEAST_WIDTH: f32 = 150.0;
/// Half the width of a seat, as a share of its height.
const HALF_SEAT: f32 = 0.4;
const ROW: f32 = 18.0;
const MARGIN: f32 = 8.0;

/// The few words.
pub struct Brief {
    pub title: String,
    pub figure: String,
    pub words: (String, Color32),
}

impl Brief {
    /// In `area`, around the `room` of the match. Gives what is left of that, whatever the words.
    pub fn show(self, ui: &mut Ui, area: Rect, room: Rect, card: impl FnOnce(&mut Ui)) -> Rect {
        let right = room.center().x - (room.height() * HALF_SEAT).min(room.width() / 2.0);
        self.show_left_of(right, ui, area, room, card)
    }

    /// Two matrices leave no room by themselves, so they are moved over.
    pub fn show_beside_two(
        self,
        ui: &mut Ui,
        area: Rect,
        room: Rect,
        card: impl FnOnce(&mut Ui),
    ) -> Rect {
        let width = match arrange::is_short(ui) {
            _ if arrange::is_upright(ui) => {
                return self.show_left_of(area.left(), ui, area, room, card);
            }
            true => LEAST_WIDTH + 3.0 * MARGIN,
            false => CARD_WIDTH,
        };
        let right = room.left().max(area.left() + width + MARGIN);
        self.show_left_of(right, ui, area, room.with_min_x(right), card)
    }

    fn show_left_of(
        self,
        right: f32,
        ui: &mut Ui,
        area: Rect,
        room: Rect,
        card: impl FnOnce(&mut Ui),
    ) -> Rect {
        let beside = area.with_max_x(right);
        if beside.width() < LEAST_WIDTH {
            // Under the row of tools.
            let top = room.top().max(area.top()).max(ui.max_rect().top() + theme::TAP + MARGIN);
            let (above, below) = room.with_min_y(top).split_top_bottom_at_y(top + 4.0 * ROW);
            self.paint(ui, above.shrink2(vec2(MARGIN, 0.0)), false);
            return below;
        }
        if beside.width() < CARD_WIDTH || arrange::is_short(ui) {
            self.paint(ui, beside.shrink(MARGIN).with_max_y(beside.top() + 9.0 * ROW), true);
        } else {
            let left = (right - CARD_WIDTH - 40.0).max(area.left() + MARGIN);
            let place = beside.with_min_x(left).with_min_y(area.top().max(room.top() + 78.0));
            let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(place));
            theme::card().inner_margin(14).show(&mut ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.spacing_mut().interact_size.y = 22.0;
                widgets::title(ui, self.title, 20.0);
                card(ui);
            });
        }
        room
    }

    fn paint(self, ui: &Ui, mut place: Rect, is_column: bool) {
        let paint = |at, anchor, text: &str, colour, width| {
            widgets::paint_cut(ui.painter(), at, anchor, text, theme::display(16.0), colour, width)
        };
        let (at, anchor) = match is_column {
            true => (place.left_top() + vec2(0.0, ROW + 2.0), Align2::LEFT_TOP),
            false => (place.right_top(), Align2::RIGHT_TOP),
        };
        let figure = paint(at, anchor, &self.figure, TEAL, place.width());
        let width = place.width() - if is_column { 0.0 } else { figure.width() + MARGIN };
        let title = paint(place.left_top(), Align2::LEFT_TOP, &self.title, TEXT, width);
        place.min.y = title.bottom().max(figure.bottom());
        let (words, colour) = self.words;
        let max_rows = (place.height() / 16.0) as usize;
        let wrap = TextWrapping { max_width: place.width(), max_rows, ..TextWrapping::default() };
        let job = LayoutJob { wrap, ..LayoutJob::simple(words, theme::body(12.5), colour, 0.0) };
        ui.painter().galley(place.min, ui.painter().layout_job(job), colour);
    }
}
