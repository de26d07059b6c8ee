//! A match on show: what has just happened in it, and the words over it.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy_egui::egui::{Context, Id, Rect, Ui, Vec2};

use super::beats::{Beat, Words};
use super::hud::Hud;
use super::layout::Layout;
use super::{Canvas, Scene, scoreboard};
use crate::sim::{Event, Match};

/// Where a show was drawn. It leaves egui's pass with the shapes, for the stage to fill.
#[derive(Clone, Copy)]
pub struct Spot {
    pub show: u64,
    pub layout: Layout,
    /// The seat that shows a plan.
    pub planned: Option<usize>,
}

/// By how many cells the stage has moved each of a show's matrices, so that marks can follow.
#[derive(Clone, Copy, Default)]
pub struct Sway {
    pub show: u64,
    pub offsets: [Vec2; 2],
}

impl Spot {
    /// That of this pass, if it has drawn a show.
    pub fn of(context: &Context) -> Option<Self> {
        context.data(|data| data.get_temp(Id::NULL))
    }

    /// Before each pass.
    pub fn begin(context: &Context, sway: Sway) {
        context.data_mut(|data| {
            data.remove::<Self>(Id::NULL);
            data.insert_temp(Id::NULL, sway);
        });
    }
}

#[derive(Clone)]
pub struct Show {
    /// Tells the stage that what is in flight belongs to another show.
    pub id: u64,
    /// What the last update let pass, and what happened in it.
    pub seconds: f32,
    pub beats: Vec<(usize, Beat)>,
    words: [Words; 2],
    ended: Option<f32>,
    is_broken_off: bool,
}

impl Default for Show {
    fn default() -> Self {
        static SHOWS: AtomicU64 = AtomicU64::new(1);
        Self {
            id: SHOWS.fetch_add(1, Ordering::Relaxed),
            seconds: 0.0,
            beats: Vec::new(),
            words: Default::default(),
            ended: None,
            is_broken_off: false,
        }
    }
}

impl Show {
    /// With nothing in flight, as after a seek.
    pub fn of(game: &Match) -> Self {
        Self { ended: game.outcome().map(|_| 2.0), ..Self::default() }
    }

    /// Seconds since the match ended.
    pub fn ended(&self) -> Option<f32> {
        self.ended
    }

    pub fn update(&mut self, seconds: f32, game: &Match, events: &[Event]) {
        self.seconds = seconds.min(0.25);
        self.beats.clear();
        self.words.iter_mut().for_each(|words| words.age(self.seconds));
        for &Event { seat, kind } in events {
            self.beats.push((seat, Beat::Event(kind)));
            self.beats.extend(self.words[seat].hear(kind).map(|beat| (seat, beat)));
        }
        if let (None, Some(outcome)) = (self.ended, game.outcome()) {
            self.beats.extend(outcome.winner.map(|winner| (winner, Beat::Won)));
            self.words = Default::default();
        }
        let has_ended = self.is_broken_off || game.outcome().is_some();
        self.ended = has_ended.then(|| self.ended.map_or(0.0, |since| since + self.seconds));
    }

    /// The match goes no further, even if it has no outcome.
    pub fn end(&mut self) {
        self.is_broken_off = true;
    }

    /// Has the stage fill `area`, and paints the words over it. `marks` may draw on each large matrix.
    pub fn draw(
        &self,
        ui: &Ui,
        area: Rect,
        scene: &Scene<'_>,
        mut marks: impl FnMut(usize, &mut Canvas<'_>),
    ) {
        let taken = [0, 1].map(|seat| scene.game.seat(seat).is_some());
        let layout =
            Layout::new(area, taken, scene.large_seat(), scene.framing, ui.pixels_per_point());
        let spot = Spot { show: self.id, layout, planned: scene.planned };
        ui.data_mut(|data| data.insert_temp(Id::NULL, spot));
        let sway = ui.data(|data| data.get_temp::<Sway>(Id::NULL));
        let offsets = sway.filter(|sway| sway.show == self.id).unwrap_or_default().offsets;
        let painter = ui.painter_at(area);
        for (index, swayed) in offsets.into_iter().enumerate() {
            let Some(seat) = scene.game.seat(index) else { continue };
            let canvas = |offset| {
                Canvas::new(
                    &painter,
                    scene.display,
                    layout.at(index, offset),
                    layout.cells[index] + 1e-3,
                )
            };
            let (words, ended) = (&self.words[index], self.ended);
            let hud = Hud { scene, words, ended, index, seat, layout: &layout };
            let mut moving = canvas(swayed);
            if self.ended.is_none() && layout.small != Some(index) {
                marks(index, &mut moving);
                hud.on_matrix(&mut moving);
            }
            drop(moving);
            hud.around_matrix(&mut canvas(Vec2::ZERO));
        }
        scoreboard::draw(&painter, &layout, scene, self.ended);
    }
}
