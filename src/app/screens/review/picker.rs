//! Lets the player choose any placement that the keys could reach, by pointer or by buttons.

use crate::app::screen::prelude::*;
use crate::app::screens::comparison::Diagrams;
use crate::bot::Searcher;
use crate::coach::Situation;
use crate::rules::{Location, Placement, Ruleset, WIDTH};

pub struct Picker {
    /// From left to right, and each place once, with its best spin.
    moves: Vec<Placement>,
    chosen: Placement,
}

fn middle(location: Location) -> Vec2 {
    let centres = location.cells().map(|(x, y)| vec2(x.into(), y.into()) + Vec2::splat(0.5));
    centres.into_iter().fold(Vec2::ZERO, |sum, centre| sum + centre / 4.0)
}

impl Picker {
    pub fn new(rules: &Ruleset, situation: &Situation, chosen: Placement) -> Self {
        let mut moves = Searcher::new(rules.clone()).moves(&situation.position, true);
        moves.sort_by_key(|placement| (placement.location, std::cmp::Reverse(placement.spin)));
        moves.dedup_by_key(|placement| placement.location);
        Self { moves, chosen }
    }

    fn is_alike(&self, other: Location) -> bool {
        let own = self.chosen.location;
        (other.piece, other.orientation) == (own.piece, own.orientation)
    }

    /// Of the moves with the lowest `rank`, goes to the nearest to `point`.
    fn go_near(&mut self, point: Vec2, rank: impl Fn(&Self, Location) -> Option<u8>) {
        let ranked = self.moves.iter().filter_map(|&placement| {
            // A column counts for more than a row, since pieces fall.
            let apart = (middle(placement.location) - point) * vec2(1.0, 0.3);
            Some((rank(self, placement.location)?, apart.length_sq().to_bits(), placement))
        });
        self.chosen = ranked.min().map_or(self.chosen, |(.., nearest)| nearest);
    }

    fn turn(&mut self, point: Vec2) {
        let own = self.chosen.location;
        self.go_near(point, |_, other| {
            (other.piece == own.piece)
                .then(|| (other.orientation as u8 + 3 - own.orientation as u8) % 4)
        });
    }

    fn swap(&mut self) {
        let own = self.chosen.location;
        self.go_near(middle(own), |_, other| (other.piece != own.piece).then_some(0));
    }

    fn shift(&mut self, way: isize) {
        let alike: Vec<_> =
            self.moves.iter().filter(|other| self.is_alike(other.location)).collect();
        let place = alike.iter().position(|other| other.location == self.chosen.location);
        let next = place.and_then(|place| alike.get(place.checked_add_signed(way)?));
        self.chosen = next.map_or(self.chosen, |&&next| next);
    }

    /// The placement to ask about, once the player says so.
    pub fn ui(&mut self, ui: &mut Ui, boards: &Diagrams<'_>) -> Option<Placement> {
        let mut canvas = boards.bare(ui, "What about this?");
        let area = canvas.rect(0.0, 0.0, WIDTH as f32, boards.rows as f32);
        let response = ui.interact(area, ui.id().with("picker"), Sense::CLICK);
        widgets::name(&response, WidgetType::Other, "Board");
        if let Some(pointer) = response.hover_pos() {
            let point = (pointer - canvas.origin) * vec2(1.0, -1.0) / canvas.cell;
            let is_wheel = |event: &egui::Event| matches!(event, egui::Event::MouseWheel { .. });
            if response.secondary_clicked() || ui.input(|input| input.events.iter().any(is_wheel)) {
                self.turn(point);
            } else if response.clicked() || ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
                self.go_near(point, |picker, other| picker.is_alike(other).then_some(0));
            }
        }
        let location = self.chosen.location;
        canvas.piece(location, 0.0, canvas.colour(Some(location.piece)));
        canvas.ghost(location, TEXT);
        drop(canvas);

        let mut asks = response.clicked();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 7.0;
            let labels = ["←", "→", "Turn", "Hold", "Ask"];
            match labels.map(|label| ui.button(label).clicked()) {
                [true, ..] => self.shift(-1),
                [_, true, ..] => self.shift(1),
                [_, _, true, ..] => self.turn(middle(location)),
                [.., true, _] => self.swap(),
                [.., ask] => asks |= ask,
            }
        });
        asks.then_some(self.chosen)
    }
}
