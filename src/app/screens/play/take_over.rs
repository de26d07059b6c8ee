//! Practice from a place in a recorded match, or from a board.

use std::sync::Arc;

use super::{Play, PlayKind, Uses};
use crate::app::screen::prelude::*;
use crate::app::session::TakeOver;
use crate::config::GameSettings;
use crate::replay::{Header, Index, Replay};
use crate::sim::StartPosition;

pub fn take_over(from: TakeOver, router: &mut Router) {
    let (replay, seat, live) = (from.replay.clone(), from.seat, from.script.is_none());
    Play::open(from, move |own| own.taking_over(&replay.header.setup, seat, live), router);
}

/// Against the recorded attacks, with the seat's `piece` in hand, counted from 1.
pub fn take_over_at(replay: Arc<Replay>, seat: usize, piece: u32, storage: &mut Storage) {
    let find = move || {
        let index = Index::of(&replay);
        let locks = index.moments.iter().filter(|moment| moment.seat == seat);
        let tick = locks.take(piece.saturating_sub(1) as usize).last().map_or(0, |it| it.tick);
        match index.desync.filter(|desync| desync.last_good < tick) {
            Some(desync) => Err(desync),
            None => Ok(TakeOver::at(&replay, &index, tick, seat, false)),
        }
    };
    storage.errand(find, |from, uses| take_over(from, uses.router));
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
