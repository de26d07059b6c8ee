//! The moment before an opener or a puzzle, while its pieces are being found.

use bevy_egui::egui::Ui;

use super::trainer::Trainer;
use super::{Origin, Play};
use crate::app::shared::{Route, Screen, Shared};

pub struct Dealing(pub Option<Box<Trainer>>);

impl Screen for Dealing {
    fn name(&self) -> &'static str {
        "Dealing"
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn update(&mut self, _: f32, shared: &mut Shared) {
        if let Some(trainer) = self.0.take_if(|trainer| trainer.is_dealt(shared)) {
            let play = Play::new(Origin::Exercise(trainer), shared);
            shared.route = Some(play.map_or(Route::Back, |play| Route::Replace(Box::new(play))));
        }
    }

    fn ui(&mut self, _: &mut Ui, _: &mut Shared) {}
}
