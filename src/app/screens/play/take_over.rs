//! Practice from a place in a recorded match, or from a board.

use super::{Play, PlayKind, Uses};
use crate::app::screen::prelude::*;
use crate::app::session::TakeOver;
use crate::config::GameSettings;
use crate::replay::Header;
use crate::sim::StartPosition;

pub fn take_over(from: TakeOver, router: &mut Router) {
    let (replay, seat, live) = (from.replay.clone(), from.seat, from.script.is_none());
    Play::open(from, move |own| own.taking_over(&replay.header.setup, seat, live), router);
}

impl PlayKind for TakeOver {
    fn header(&mut self, usual: Header, _: &mut Uses) -> Result<Header, Problem> {
        let mut header = Header::new(self.replay.header.setup.clone(), usual.players);
        if self.script.is_some() {
            header.players[1 - self.seat] = self.replay.header.player(1 - self.seat);
        }
        Ok(header)
    }

    fn began(play: &mut Play<Self>, uses: &mut Uses) {
        play.session.take_over(&play.kind, uses.settings.first_player.handling);
    }
}

pub fn position(start: StartPosition, router: &mut Router) {
    Play::open(start, GameSettings::alone, router);
}

impl PlayKind for StartPosition {
    fn header(&mut self, mut usual: Header, _: &mut Uses) -> Result<Header, Problem> {
        usual.setup.seats.iter_mut().flatten().for_each(|seat| seat.start = Some(self.clone()));
        Ok(usual)
    }
}
