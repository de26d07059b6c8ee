//! Lets the player put a piece in any place that the keys could reach, by finger or mouse.

use super::comparison::Diagrams;
use crate::app::screen::prelude::*;
use crate::app::touch;
use crate::app::view::Canvas;
use crate::bot::{Position, Searcher};
use crate::coach::Situation;
use crate::pilot::position_of;
use crate::rules::{Board, Location, Placement, Ruleset, Spin, VISIBLE_HEIGHT, WIDTH};
use crate::sim::Key;

pub struct Picker {
    /// From left to right, and each place once, with its best spin.
    moves: Vec<Placement>,
    chosen: Placement,
}

fn middle(location: Location) -> Vec2 {
    let centres = location.cells().map(|(x, y)| vec2(x.into(), y.into()) + Vec2::splat(0.5));
    centres.into_iter().fold(Vec2::ZERO, |sum, centre| sum + centre / 4.0)
}

fn covers(location: Location, point: Vec2) -> bool {
    location.cells().contains(&(point.x.floor() as i8, point.y.floor() as i8))
}

/// The part of a matrix that can be pointed at, and the cell in which the pointer is.
fn sense(ui: &Ui, canvas: &Canvas<'_>, rows: usize) -> (Response, Option<Vec2>) {
    let area = canvas.rect(0.0, 0.0, WIDTH as f32, rows as f32);
    let response = ui.interact(area, ui.id().with("picker"), Sense::CLICK | Sense::DRAG);
    widgets::name(&response, WidgetType::Other, t!("place-board"));
    let pointer = response.interact_pointer_pos().or(response.hover_pos());
    (response, pointer.map(|pointer| (pointer - canvas.origin) * vec2(1.0, -1.0) / canvas.cell))
}

impl Picker {
    pub fn new(rules: &Ruleset, situation: &Situation, chosen: Placement) -> Self {
        Self::among(rules, &situation.position, chosen)
    }

    fn among(rules: &Ruleset, position: &Position, chosen: Placement) -> Self {
        let mut moves = Searcher::new(rules.clone()).moves(position, true);
        moves.sort_by_key(|placement| (placement.location, std::cmp::Reverse(placement.spin)));
        moves.dedup_by_key(|placement| placement.location);
        Self { moves, chosen }
    }

    pub fn help(context: &egui::Context) -> String {
        if touch::is_on(context) { t!("place-finger") } else { t!("place-mouse") }.to_owned()
    }

    fn is_alike(&self, other: Location) -> bool {
        let own = self.chosen.location;
        (other.piece, other.orientation) == (own.piece, own.orientation)
    }

    /// Of the moves with the lowest `rank`, goes to the nearest to `point`.
    fn go_near(&mut self, point: Vec2, rank: impl Fn(&Self, Location) -> Option<u8>) {
        let ranked = self.moves.iter().filter_map(|&placement| {
            let location = placement.location;
            // A column counts for more than a row, since pieces fall.
            let apart = ((middle(location) - point) * vec2(1.0, 0.3)).length_sq();
            Some((rank(self, location)?, !covers(location, point), apart.to_bits(), placement))
        });
        self.chosen = ranked.min().map_or(self.chosen, |(.., nearest)| nearest);
    }

    /// Clockwise by `quarters`, or on to the next way up that the piece has a place in.
    fn turn(&mut self, point: Vec2, quarters: u8) {
        let own = self.chosen.location;
        self.go_near(point, |_, other| {
            let turned = other.orientation as u8 + 4 - own.orientation as u8;
            (other.piece == own.piece).then_some(match quarters {
                3 => (7 - turned) % 4,
                _ => (turned + 4 - quarters) % 4,
            })
        });
    }

    fn shift(&mut self, way: isize) {
        let alike: Vec<_> =
            self.moves.iter().filter(|other| self.is_alike(other.location)).collect();
        let place = alike.iter().position(|other| other.location == self.chosen.location);
        let next = place.and_then(|place| alike.get(place.checked_add_signed(way)?));
        self.chosen = next.map_or(self.chosen, |&&next| next);
    }

    fn steer(&mut self, key: Key) {
        let own = self.chosen.location;
        match key {
            Key::Left => self.shift(-1),
            Key::Right => self.shift(1),
            Key::TurnRight => self.turn(middle(own), 1),
            Key::TurnHalf => self.turn(middle(own), 2),
            Key::TurnLeft => self.turn(middle(own), 3),
            Key::Hold => {
                self.go_near(middle(own), |_, other| (other.piece != own.piece).then_some(0))
            }
            Key::SoftDrop | Key::FloorDrop | Key::HardDrop => {}
        }
    }

    /// A finger hides the place that it points at, so only a mouse's click settles on it: true then.
    fn follow(&mut self, ui: &Ui, response: &Response, point: Vec2) -> bool {
        let by_finger = touch::is_on(ui.ctx());
        let is_wheel = |event: &egui::Event| matches!(event, egui::Event::MouseWheel { .. });
        let (has_wheeled, has_moved) = ui.input(|input| {
            (input.events.iter().any(is_wheel), input.pointer.delta() != Vec2::ZERO)
        });
        let is_tapped = by_finger && response.clicked() && covers(self.chosen.location, point);
        if is_tapped || has_wheeled || response.secondary_clicked() {
            self.turn(point, 1);
        } else if response.clicked() || response.dragged() || (has_moved && !by_finger) {
            self.go_near(point, |picker, other| picker.is_alike(other).then_some(0));
        }
        response.clicked() && !by_finger
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let location = self.chosen.location;
        canvas.piece(location, 0.0, canvas.colour(Some(location.piece)));
        canvas.ghost(location, TEXT);
    }

    /// On a diagram. Gives the placement to ask about, once the player says so.
    pub fn ui(&mut self, ui: &mut Ui, boards: &Diagrams<'_>) -> Option<Placement> {
        let mut canvas = boards.bare(ui, t!("place-what-about"));
        let (response, point) = sense(ui, &canvas, boards.rows);
        let mut asks = point.is_some_and(|point| self.follow(ui, &response, point));
        self.draw(&mut canvas);
        drop(canvas);

        let is_roomy = ui.available_width() > 260.0;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 5.0;
            let shifts = [("←", Key::Left), ("→", Key::Right)].into_iter().filter(|_| is_roomy);
            let others = [(t!("place-turn"), Key::TurnRight), (t!("place-hold"), Key::Hold)];
            for (label, key) in shifts.chain(others) {
                if form::chip(ui, false, label).clicked() {
                    self.steer(key);
                }
            }
            asks |= form::chip(ui, false, t!("place-ask")).clicked();
        });
        asks.then_some(self.chosen)
    }
}

/// A picker on a live match of one seat and no gravity. It waits until the matrix is pointed at.
#[derive(Default)]
pub struct Placer {
    /// With the piece and the board that it is for.
    picker: Option<((Location, Board), Picker)>,
    by_finger: bool,
    /// After one click, the mouse carries each piece until a key is pressed.
    has_mouse: bool,
    is_settled: bool,
}

impl Placer {
    pub fn help(&self, ui: &Ui) -> &'static str {
        match (&self.picker, touch::is_on(ui.ctx())) {
            (_, true) => t!("place-live-finger"),
            (None, false) => t!("place-live-mouse"),
            (Some(_), false) => t!("place-mouse"),
        }
    }

    fn pick_up(game: &Match, point: Vec2) -> Option<Picker> {
        let position = position_of(game, 0, 1)?;
        let now = position.current;
        let mut picker =
            Picker::among(game.rules(), &position, Placement { location: now, spin: Spin::None });
        picker.go_near(point, |picker, other| {
            (other.piece == now.piece).then_some(u8::from(!picker.is_alike(other)))
        });
        Some(picker)
    }

    pub fn draw(&mut self, ui: &Ui, canvas: &mut Canvas<'_>, game: &Match) {
        let (response, point) = sense(ui, canvas, VISIBLE_HEIGHT);
        self.by_finger = touch::is_on(ui.ctx());
        let now = game.seat(0).and_then(|own| Some((own.piece()?, *own.matrix().board())));
        self.picker.take_if(|(then, _)| Some(*then) != now);
        let is_grasped = response.clicked() || response.dragged();
        self.has_mouse = (self.has_mouse || is_grasped) && !self.by_finger;
        match (&mut self.picker, point) {
            (Some((_, picker)), Some(point)) => {
                self.is_settled |= picker.follow(ui, &response, point)
            }
            (None, Some(point)) if is_grasped || self.has_mouse => {
                self.picker = now.zip(Self::pick_up(game, point))
            }
            _ => {}
        }
        self.picker.iter().for_each(|(_, picker)| picker.draw(canvas));
    }

    /// Whether it takes the press of `key`. The buttons go on from where a finger has left the
    /// piece, but a keyboard takes it back from the mouse.
    pub fn takes(&mut self, key: Key) -> bool {
        self.picker.take_if(|_| !self.by_finger);
        self.has_mouse = false;
        let Some((_, picker)) = &mut self.picker else { return false };
        picker.steer(key);
        self.is_settled |= key == Key::HardDrop;
        true
    }

    /// Plays the placement that the player has settled on.
    pub fn play(&mut self, session: &mut Session) {
        if let (true, Some((_, picker))) = (std::mem::take(&mut self.is_settled), &self.picker) {
            session.place(0, picker.chosen);
        }
    }
}
