//! What a player in a seat can see.

use crate::bot::{Form, Incoming, Position, Side};
use crate::rules::{Clear, Frames, Piece, SoFar, TICKS_PER_SECOND};
use crate::sim::{Match, Seat};

/// A combo this long is expected to go on, a line for each piece, down to the last few rows.
const TELLING_COMBO: u16 = 2;
const RESIDUE_ROWS: u32 = 2;
const FORESEEN_CLEARS: u32 = 7;

/// The position of a seat that has a piece, for someone who looks at up to `previews` of the next.
pub fn position_of(game: &Match, seat: usize, previews: usize) -> Option<Position> {
    let own = game.seat(seat)?;
    let current = own.piece()?;
    let previews: Vec<_> = own.previews().take(previews).collect();
    let mut position = position_with(game, &own, current.piece, &previews, previews.len());
    (position.current, position.can_hold) = (current, own.can_hold());
    let ticks_per_piece = match own.stats().pieces {
        0 => TICKS_PER_SECOND,
        pieces => (game.ticks_played() / pieces).max(1),
    };
    position.garbage = incoming(&own, game.tick(), ticks_per_piece);
    Glance::at(game, 1 - seat).tell(&mut position);
    Some(position)
}

/// A seat whose last piece locked at the tick `began`, with its piece put back at the spawn. Between
/// two pieces it has the next. `None` if that cannot be seen.
pub fn side_of(game: &Match, seat: usize, began: u32) -> Option<Side> {
    let own = game.seat(seat)?;
    let pieces: Vec<_> = own.piece().map(|at| at.piece).into_iter().chain(own.previews()).collect();
    let (&current, previews) = pieces.split_first()?;
    let mut position = position_with(game, &own, current, previews, usize::MAX);
    position.current = position.entry_of(current, game.rules());
    let (stats, ticks) = (own.stats(), game.setup().ticks_played(began));
    let form = Form {
        pieces: stats.pieces,
        ticks,
        attack: stats.attack,
        received: stats.received,
        dug: stats.garbage_cleared,
        burns: stats.clears[..3].iter().sum(),
        waited: game.ticks_played().saturating_sub(ticks),
        is_steady: game.pace().interval[seat] > Frames::ZERO,
    };
    position.garbage = incoming(&own, game.tick().saturating_add(form.ticks_left()), form.period());
    Some(Side { position, form })
}

/// A seat's queued attacks, if its piece locks at the tick `lock` and each after it takes `period`.
pub(crate) fn incoming(own: &Seat<'_>, lock: u32, period: u32) -> Vec<Incoming> {
    let incoming = |(lines, ready_at): (u32, u32)| Incoming {
        lines,
        pieces_away: ready_at.saturating_sub(lock).div_ceil(period),
    };
    own.garbage().attacks().map(incoming).collect()
}

/// All but the garbage and the opponent, for someone who has counted `seen` previews out of the bag.
fn position_with(
    game: &Match,
    own: &Seat<'_>,
    current: Piece,
    previews: &[Piece],
    seen: usize,
) -> Position {
    let mut position = Position::new(own.matrix().stack(), current, previews);
    position.hold = own.hold();
    position.bag = own.bag_after(seen);
    position.chain = own.chain();
    position.pieces_placed = own.stats().pieces;
    position.lines_sent = own.stats().sent;
    position.attack = own.stats().attack;
    position.ticks_played = game.ticks_played();
    position
}

/// What a glance at the other side tells.
#[derive(Clone, Debug, Default)]
pub struct Glance {
    /// Its stack with its queued garbage.
    height: u32,
    pieces_placed: u32,
    /// The lines that each of its next pieces will send, if its combo goes on.
    forecast: Vec<u32>,
}

impl Glance {
    /// Tells nothing if the seat is empty.
    pub fn at(game: &Match, seat: usize) -> Self {
        let Some(other) = game.seat(seat) else { return Self::default() };
        let (stack, mut queued) = (other.matrix().board().height(), other.garbage().total());
        let height = stack.saturating_add(queued);
        let (rules, mut chain) = (game.rules(), other.chain());
        let clears = match chain.combo {
            ..TELLING_COMBO => 0,
            _ => stack.saturating_sub(RESIDUE_ROWS).min(FORESEEN_CLEARS),
        };
        let single = Clear { lines: 1, ..Clear::default() };
        let boost = rules.attack.boost(game.ticks_played());
        let mut before = SoFar { pieces: other.stats().pieces, sent: other.stats().sent };
        let sent = |_| {
            let (attack, earlier) =
                (rules.attack.score_boosted(&mut chain, single, boost), before.sent);
            for lines in rules.attack.parts(attack, single, boost) {
                let (cancelled, sent) = rules.garbage.counter(lines, queued, before);
                (queued, before.sent) = (queued - cancelled, before.sent.saturating_add(sent));
            }
            before.pieces += 1;
            before.sent - earlier
        };
        Self {
            height,
            pieces_placed: other.stats().pieces,
            forecast: (0..clears).map(sent).collect(),
        }
    }

    /// Puts it into `position`, where time is counted in that side's own pieces.
    pub fn tell(&self, position: &mut Position) {
        position.opponent_height = self.height;
        position.arriving = vec![0; FORESEEN_CLEARS as usize];
        let [own, other] =
            [position.pieces_placed, self.pieces_placed].map(|pieces| u64::from(pieces.max(1)));
        for (piece, &lines) in (0..).zip(&self.forecast) {
            let moment = (piece * own + other / 2) / other;
            if let Some(arriving) = position.arriving.get_mut(moment as usize) {
                *arriving = arriving.saturating_add(lines.try_into().unwrap_or(u8::MAX));
            }
        }
    }
}
