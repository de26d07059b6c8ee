//! What a screen says of the match that it draws.

use bevy_egui::egui::FontId;

use super::Canvas;
use super::layout::Framing;
use crate::app::ui::bot_form::shown_name;
use crate::app::ui::widgets::told_apart;
use crate::config::Display;
use crate::files::printable;
use crate::replay::SetScore;
use crate::sim::Match;

pub struct Scene<'a> {
    pub game: &'a Match,
    pub names: [&'a str; 2],
    /// The seats that people play.
    pub humans: [bool; 2],
    /// The seat whose plan is drawn in place of its ghost.
    pub planned: Option<usize>,
    /// The seat that is large on a narrow screen, if nobody plays.
    pub featured: usize,
    pub display: &'a Display,
    pub set: Option<SetScore>,
    /// A line under each name on the card that opens a round.
    pub billing: [&'a str; 2],
    /// The seconds until play goes on after a pause.
    pub resuming_in: Option<f32>,
    pub framing: Framing,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Match, names: [&'a str; 2], display: &'a Display) -> Self {
        Self {
            game,
            names,
            humans: [false; 2],
            planned: None,
            featured: 0,
            display,
            set: None,
            billing: [""; 2],
            resuming_in: None,
            framing: Framing::Whole,
        }
    }

    /// To be cut to `cells`, and still differ from the other seat's.
    pub(super) fn name(
        &self,
        seat: usize,
        canvas: &mut Canvas<'_>,
        font: &FontId,
        cells: f32,
    ) -> String {
        let names = self.names.map(|name| printable(&shown_name(name), 100).to_uppercase());
        let width = cells * canvas.cell;
        told_apart(canvas.painter(), &names[seat], &names[1 - seat], font, width)
    }

    /// The seat that gets the room if there is too little for both. Two people share it evenly.
    pub(super) fn large_seat(&self) -> Option<usize> {
        let person = self.humans.iter().position(|&is_person| is_person);
        (self.humans != [true; 2]).then(|| person.unwrap_or(self.featured))
    }
}
