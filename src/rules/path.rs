//! The fewest presses that put a piece somewhere: the bot's keys, and the measure of finesse.

use super::spin::{Arrival, Spins};
use super::{Board, HEIGHT, Location, Placement, RotationSystem, Spin, SpinRule, Turn, WIDTH};

/// What one press does to the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// One column to the left (−1) or right (1).
    Shift(i8),
    /// A held direction: all the way to the left (−1) or right (1).
    Slide(i8),
    /// A rotation, by the first test that fits.
    Turn(Turn),
    /// One row.
    Down,
    /// Down as far as it goes, without locking.
    Floor,
}

pub(crate) const TAPS: [Motion; 7] = [
    Motion::Turn(Turn::Right),
    Motion::Turn(Turn::Left),
    Motion::Turn(Turn::Half),
    Motion::Shift(-1),
    Motion::Shift(1),
    Motion::Floor,
    Motion::Down,
];

/// A person also holds a direction. As in `TAPS`, the two drops come last.
pub(crate) const PRESSES: [Motion; 9] = {
    let [right, left, half, shift_left, shift_right, floor, down] = TAPS;
    [shift_left, shift_right, Motion::Slide(-1), Motion::Slide(1), right, left, half, floor, down]
};
const DROPS: usize = 2;

/// The shortest run of taps after which a hard drop gives `goal`, spin included.
pub fn find_path(
    rotations: &RotationSystem,
    spins: SpinRule,
    board: &Board,
    from: Location,
    goal: Placement,
) -> Option<Vec<Motion>> {
    let rotations =
        RotationSystem { spins: Spins { rule: spins, ..rotations.spins }, ..*rotations };
    shortest(&rotations, board, (from, Arrival::Moved), goal, &TAPS)
}

/// As [`find_path`], by `TAPS` or `PRESSES`, for a piece whose last move may have been a rotation.
pub(crate) fn shortest(
    rotations: &RotationSystem,
    board: &Board,
    from: (Location, Arrival),
    goal: Placement,
    motions: &[Motion],
) -> Option<Vec<Motion>> {
    let target = goal.location.canonical();
    let arrives = |location: Location, arrival| {
        let landed = board.dropped(location);
        let arrival = if landed == location { arrival } else { Arrival::Moved };
        landed.canonical() == target && rotations.spins.judge(board, landed, arrival) == goal.spin
    };
    // Most placements need no drop, and that search is a tenth of the size.
    let plain = || search(rotations, board, from, &motions[..motions.len() - DROPS], arrives);
    let plain = if goal.spin == Spin::None { plain() } else { None };
    plain.or_else(|| search(rotations, board, from, motions, arrives))
}

/// The fewest presses that reach `goal` from `spawn`, a held direction counting as one.
/// `None` if it takes a soft drop.
pub(crate) fn fewest_presses(
    rotations: &RotationSystem,
    board: &Board,
    spawn: Location,
    goal: Location,
) -> Option<usize> {
    let presses = &PRESSES[..PRESSES.len() - DROPS];
    let arrives = |location, _| board.dropped(location).canonical() == goal.canonical();
    let from = (spawn, Arrival::Moved);
    search(rotations, board, from, presses, arrives).map(|path| path.len())
}

impl Motion {
    /// Where the press leaves the piece, or `None` if it does nothing.
    pub(crate) fn apply(
        self,
        rotations: &RotationSystem,
        board: &Board,
        from: Location,
    ) -> Option<(Location, Arrival)> {
        let moved = match self {
            Self::Turn(turn) => {
                let (turned, test) = rotations.rotate(board, from, turn)?;
                return Some((turned, Arrival::by_rotation(turn, test)));
            }
            Self::Shift(dx) => board.stepped(from, dx, 0)?,
            Self::Slide(dx) => {
                let step = |&location: &Location| board.stepped(location, dx, 0);
                std::iter::successors(step(&from), step).last()?
            }
            Self::Down => board.stepped(from, 0, -1)?,
            Self::Floor => board.dropped(board.stepped(from, 0, -1)?),
        };
        Some((moved, Arrival::Moved))
    }
}

fn search(
    rotations: &RotationSystem,
    board: &Board,
    (from, arrival): (Location, Arrival),
    motions: &[Motion],
    arrives: impl Fn(Location, Arrival) -> bool,
) -> Option<Vec<Motion>> {
    const _: () = assert!(HEIGHT <= 64);
    if !board.fits(from) {
        return None;
    }
    if arrives(from, arrival) {
        return Some(Vec::new());
    }
    let mut seen = [[0u64; WIDTH]; 4];
    let mut first_visit = |location: Location| {
        let rows = &mut seen[location.orientation as usize][location.x as usize];
        let before = *rows;
        *rows |= 1 << location.y;
        *rows != before
    };
    first_visit(from);
    let mut steps: Vec<(Location, Option<(usize, Motion)>)> = Vec::with_capacity(64);
    steps.push((from, None));
    let mut next = 0;
    while let Some(&(location, _)) = steps.get(next) {
        for &motion in motions {
            let Some((moved, arrival)) = motion.apply(rotations, board, location) else { continue };
            if arrives(moved, arrival) {
                let back = std::iter::successors(Some((next, motion)), |&(step, _)| steps[step].1);
                let mut path: Vec<Motion> = back.map(|(_, motion)| motion).collect();
                path.reverse();
                return Some(path);
            }
            if first_visit(moved) {
                steps.push((moved, Some((next, motion))));
            }
        }
        next += 1;
    }
    None
}
