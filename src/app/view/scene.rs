//! What a screen says of the match that it draws.

use super::layout::Framing;
use crate::app::ui::bot_form::shown_name;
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

    pub(super) fn name(&self, seat: usize) -> String {
        printable(&shown_name(self.names[seat]), 40).to_uppercase()
    }

    /// The seat that gets the room if there is too little for both. Two people share it evenly.
    pub(super) fn large_seat(&self) -> Option<usize> {
        let person = self.humans.iter().position(|&is_person| is_person);
        (self.humans != [true; 2]).then(|| person.unwrap_or(self.featured))
    }
}
