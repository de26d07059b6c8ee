//! The taps that make a placement.

use crate::bot::Position;
use crate::rules::path::find_path_after;
use crate::rules::spin::Arrival;
use crate::rules::{Board, Location, Motion, Placement, RotationSystem, Ruleset, SpinRule, Turn};
use crate::sim::{Key, Match};

/// The taps that take a seat's piece from where it is now to `goal`, ending in a hard drop.
pub fn keys_for(game: &Match, seat: usize, goal: Placement) -> Option<Vec<Key>> {
    let seat = game.seat(seat)?;
    let current = seat.piece()?;
    let swapped = seat.hold().or_else(|| seat.previews().next());
    if current.piece != goal.location.piece
        && !(seat.can_hold() && swapped == Some(goal.location.piece))
    {
        return None;
    }
    taps(
        game.rotations(),
        game.setup().rules.spins,
        seat.matrix().board(),
        (current, seat.arrival()),
        goal,
    )
}

/// The same for a position whose piece is at its spawn.
pub fn keys_from_spawn(rules: &Ruleset, position: &Position, goal: Placement) -> Option<Vec<Key>> {
    let from = (Location::spawn(position.current.piece), Arrival::Moved);
    taps(&rules.rotation_system(), rules.spins, &position.stack.board, from, goal)
}

fn taps(
    rotations: &RotationSystem,
    spins: SpinRule,
    board: &Board,
    from: (Location, Arrival),
    goal: Placement,
) -> Option<Vec<Key>> {
    let holds = from.0.piece != goal.location.piece;
    let from = if holds { (Location::spawn(goal.location.piece), Arrival::Moved) } else { from };
    let steering = find_path_after(rotations, spins, board, from, goal)?.into_iter().map(
        |motion| match motion {
            Motion::Shift(..0) | Motion::Slide(..0) => Key::Left,
            Motion::Shift(_) | Motion::Slide(_) => Key::Right,
            Motion::Turn(Turn::Right) => Key::TurnRight,
            Motion::Turn(Turn::Left) => Key::TurnLeft,
            Motion::Turn(Turn::Half) => Key::TurnHalf,
            Motion::Down => Key::SoftDrop,
            Motion::Floor => Key::FloorDrop,
        },
    );
    Some(holds.then_some(Key::Hold).into_iter().chain(steering).chain([Key::HardDrop]).collect())
}
