//! Sets what was played against what the file says.

use super::file::{Happening, Recording};
use super::guided::GuidedSeat;
use crate::files::Problem;
use crate::rules::Piece;
use crate::sim::Block;
use crate::words::t;

/// The files hold totals, not placements, so the piece named is the first by which the difference
/// shows: in an attack that the opponent received, by a top-out, or else the last.
pub fn check(
    stream: &GuidedSeat,
    own: &Recording,
    other: Option<&Recording>,
) -> Result<(), Problem> {
    let Some(difference) = difference(stream, own) else { return Ok(()) };
    let piece = first_wrong_attack(stream, other).unwrap_or(stream.seat().stats().pieces);
    Err(Problem::new(t!(
        "problem-tetrio-differs",
        name = own.name,
        piece = piece,
        cause = difference
    )))
}

fn difference(stream: &GuidedSeat, recording: &Recording) -> Option<String> {
    let (played, stored) = (stream.seat().stats(), &recording.stats);
    let totals = [
        ("pieces", played.pieces, stored.pieces),
        ("lines", played.lines, stored.lines),
        ("lines of attack", played.attack, stored.garbage.attack),
        ("lines sent", played.sent, stored.garbage.sent),
        ("garbage rows cleared", played.garbage_cleared, stored.garbage.cleared),
    ];
    if let Some((what, played, stored)) = totals.iter().find(|total| total.1 != total.2) {
        return Some(format!("it comes to {played} {what}, and the file has {stored}"));
    }
    let is_same = |(block, cell): (&Option<Block>, &Option<String>)| {
        let piece = |name: &str| name.parse::<char>().ok().and_then(Piece::from_letter);
        block.map(|block| block.piece) == cell.as_deref().map(piece)
    };
    let mut rows =
        stream.seat().matrix().rows().iter().zip(recording.last_board.as_ref()?.kept.iter().rev());
    let row = rows.position(|(played, stored)| !played.iter().zip(&stored.kept).all(is_same))?;
    Some(format!("row {} of the last board is not the file's", row + 1))
}

fn first_wrong_attack(stream: &GuidedSeat, other: Option<&Recording>) -> Option<u32> {
    other?.events.iter().find_map(|(_, event)| {
        let Happening::Attack(attack) = event else { return None };
        let &(lines, piece) = stream.sent.get(attack.number.checked_sub(1)? as usize)?;
        (lines != u32::from(attack.lines)).then_some(piece)
    })
}
