//! What a player in a seat can see.

use crate::bot::{Incoming, Position};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::Match;

/// The position of a seat that has a piece, for someone who looks at up to `previews` of the next.
pub fn position_of(game: &Match, seat: usize, previews: usize) -> Option<Position> {
    let own = game.seat(seat)?;
    let current = own.piece()?;
    let previews: Vec<_> = own.previews().take(previews).collect();
    let mut position = Position::new(own.matrix().stack(), current.piece, &previews);
    position.current = current;
    position.hold = own.hold();
    position.can_hold = own.can_hold();
    position.bag = own.bag_after(previews.len());
    position.chain = own.chain();
    position.pieces_placed = own.stats().pieces;
    position.lines_sent = own.stats().sent;
    position.attack = own.stats().attack;
    position.ticks_played = game.ticks_played();

    let ticks_per_piece = match own.stats().pieces {
        0 => TICKS_PER_SECOND,
        pieces => (game.ticks_played() / pieces).max(1),
    };
    let incoming = |(lines, ready_at): (u32, u32)| Incoming {
        lines,
        pieces_away: ready_at.saturating_sub(game.tick()).div_ceil(ticks_per_piece),
    };
    position.garbage = own.garbage().attacks().map(incoming).collect();
    position.opponent_height = height_of(game, 1 - seat);
    Some(position)
}

/// A seat's stack with its queued garbage; nothing for an empty seat.
pub fn height_of(game: &Match, seat: usize) -> u32 {
    game.seat(seat)
        .map_or(0, |seat| seat.matrix().board().height().saturating_add(seat.garbage().total()))
}
