//! The taps that make a placement.

use super::Bot;
use crate::bot::Position;
use crate::rules::path::{TAPS, shortest};
use crate::rules::spin::Arrival;
use crate::rules::{
    Board, Location, Motion, Placement, RotationSystem, Ruleset, Turn, VISIBLE_HEIGHT,
};
use crate::sim::{Key, Match, Seat};

/// The taps that take a seat's piece from where it is now to `goal`, ending in a hard drop.
pub fn keys_for(game: &Match, seat: usize, goal: Placement) -> Option<Vec<Key>> {
    let own = game.seat(seat)?;
    let (current, board, rules) = (own.piece()?, own.matrix().board(), game.rules());
    let piece = goal.location.piece;
    let holds = current.piece != piece;
    if holds && !(own.can_hold() && own.hold().or_else(|| own.previews().next()) == Some(piece)) {
        return None;
    }
    let from = if holds {
        (rules.entry(board, piece, own.chain())?, Arrival::Moved)
    } else {
        (current, own.arrival())
    };
    taps(game.rotations(), board, holds, from, goal)
}

/// The same for a position whose piece is at its spawn.
pub fn keys_from_spawn(rules: &Ruleset, position: &Position, goal: Placement) -> Option<Vec<Key>> {
    let holds = position.current.piece != goal.location.piece;
    let from = (position.entry_of(goal.location.piece, rules), Arrival::Moved);
    taps(&rules.rotation_system(), &position.stack.board, holds, from, goal)
}

fn taps(
    rotations: &RotationSystem,
    board: &Board,
    holds: bool,
    from: (Location, Arrival),
    goal: Placement,
) -> Option<Vec<Key>> {
    let motions = shortest(rotations, board, from, goal, &TAPS)?;
    let steering = motions.into_iter().map(key_of);
    Some(holds.then_some(Key::Hold).into_iter().chain(steering).chain([Key::HardDrop]).collect())
}

pub(super) fn key_of(motion: Motion) -> Key {
    match motion {
        Motion::Shift(..0) | Motion::Slide(..0) => Key::Left,
        Motion::Shift(_) | Motion::Slide(_) => Key::Right,
        Motion::Turn(Turn::Right) => Key::TurnRight,
        Motion::Turn(Turn::Left) => Key::TurnLeft,
        Motion::Turn(Turn::Half) => Key::TurnHalf,
        Motion::Down => Key::SoftDrop,
        Motion::Floor => Key::FloorDrop,
    }
}

/// Whether a bot should press hold before it thinks. With no previews a search cannot see what an
/// empty hold would give, so it would never begin to use it.
pub fn holds_unseen(game: &Match, seat: usize, bot: &Bot) -> bool {
    let has_room = |own: &Seat<'_>| own.matrix().board().height() < VISIBLE_HEIGHT as u32;
    game.rules().previews == 0
        && game.rules().hold
        && bot.brain().is_some_and(|brain| brain.profile.hold)
        && game
            .seat(seat)
            .is_some_and(|own| own.hold().is_none() && own.can_hold() && has_room(&own))
}
