//! What a screen says of the match that it draws.

use super::layout::Framing;
use crate::config::Display;
use crate::replay::SetScore;
use crate::sim::Match;

pub struct Scene<'a> {
    pub game: &'a Match,
    pub names: [&'a str; 2],
    /// The seats that people play.
    pub humans: [bool; 2],
    /// The seat whose plan is drawn in place of its ghost.
    pub planned: Option<usize>,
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
            display,
            set: None,
            billing: [""; 2],
            resuming_in: None,
            framing: Framing::Whole,
        }
    }
}
