//! The keys with which a person makes a placement.

use serde::{Deserialize, Serialize};

use super::keys::key_of;
use crate::bot::Position;
use crate::rules::path::{PRESSES, shortest};
use crate::rules::spin::Arrival;
use crate::rules::{Motion, Placement, Ruleset};
use crate::sim::Key;
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press {
    pub key: Key,
    /// Whether it stays down until the piece can go no further.
    pub held: bool,
}

/// The fewest presses from the spawn, ending in a hard drop. They make no finesse fault.
pub fn presses_for(rules: &Ruleset, position: &Position, goal: Placement) -> Option<Vec<Press>> {
    let (piece, tap) = (goal.location.piece, |key| Press { key, held: false });
    let (from, board) = ((position.entry_of(piece, rules), Arrival::Moved), &position.stack.board);
    let motions = shortest(&rules.rotation_system(), board, from, goal, &PRESSES)?;
    let steering = motions.into_iter().map(|motion| match motion {
        Motion::Floor => Press { key: Key::SoftDrop, held: true },
        _ => Press { key: key_of(motion), held: matches!(motion, Motion::Slide(_)) },
    });
    let hold = (position.current.piece != piece).then(|| tap(Key::Hold));
    Some(hold.into_iter().chain(steering).chain([tap(Key::HardDrop)]).collect())
}

/// The same in words, such as "hold, DAS left, rotate right, hard drop".
pub fn presses_in_words(rules: &Ruleset, position: &Position, goal: Placement) -> String {
    in_words(&presses_for(rules, position, goal).unwrap_or_default())
}

pub fn in_words(presses: &[Press]) -> String {
    let runs = presses.chunk_by(|a, b| a == b).map(|run| {
        let name = match run[0] {
            Press { key: Key::Left, held: true } => t!("key-das-left").to_owned(),
            Press { key: Key::Right, held: true } => t!("key-das-right").to_owned(),
            Press { key: Key::Left, held: false } => t!("key-tap-left").to_owned(),
            Press { key: Key::Right, held: false } => t!("key-tap-right").to_owned(),
            Press { key: Key::SoftDrop, held: false } => t!("key-down-a-row").to_owned(),
            Press { key, .. } => key.label().to_lowercase(),
        };
        if run.len() > 1 { format!("{name} ×{}", run.len()) } else { name }
    });
    runs.collect::<Vec<_>>().join(", ")
}
