//! A moment before a move: what the bot needs to judge it, and what is needed to show it.

use serde::{Deserialize, Serialize};

use crate::bot::{Forecast, Form, Position, Side};
use crate::pilot::{position_of, side_of};
use crate::rules::{Ruleset, WIDTH};
use crate::sim::{Handling, Match, Matrix, Random, SeatSetup, Setup, StartPosition};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Situation {
    pub position: Position,
    pub matrix: Matrix,
    pub form: Form,
    /// The part of the queued garbage that came after the turn began.
    pub came_in_turn: u32,
    /// The other side, whose own `opponent` is `None`.
    pub opponent: Option<Box<Self>>,
}

impl Situation {
    /// `None` while the seat has no piece.
    pub fn in_match(game: &Match, seat: usize) -> Option<Self> {
        // Advice must not rest on garbage that was never sent.
        let position =
            Position { forecast: Forecast::Quiet, ..position_of(game, seat, usize::MAX)? };
        Some(Self { position, ..Self::of_side(game, seat, game.tick())? })
    }

    /// The side that `seat` plays against.
    pub fn of_opponent(game: &Match, seat: usize) -> Option<Self> {
        Self::of_side(game, 1 - seat, game.tick())
    }

    /// A seat whose last piece locked at the tick `began`, with its piece put back at the spawn.
    pub(super) fn of_side(game: &Match, seat: usize, began: u32) -> Option<Self> {
        let Side { position, form } = side_of(game, seat, began)?;
        let matrix = game.seat(seat)?.matrix().clone();
        Some(Self { position, matrix, form, came_in_turn: 0, opponent: None })
    }

    pub fn side(&self) -> Side {
        Side { position: self.position.clone(), form: self.form }
    }

    pub fn against(mut self, opponent: Option<Self>) -> Self {
        self.position.opponent_height = opponent.as_ref().map_or(0, Self::height_with_queue);
        Self { opponent: opponent.map(Box::new), ..self }
    }

    /// The lines of garbage that are waiting.
    pub fn queued(&self) -> u32 {
        self.position.garbage.iter().fold(0, |lines, attack| lines.saturating_add(attack.lines))
    }

    /// The stack's rows if all of those rose.
    pub fn height_with_queue(&self) -> u32 {
        self.matrix.board().height().saturating_add(self.queued())
    }

    /// Its position with only the first `lines` of the queued garbage.
    pub(super) fn with_only(&self, lines: u32) -> Position {
        let (mut position, mut left) = (self.position.clone(), lines);
        position.garbage.retain_mut(|attack| {
            attack.lines = attack.lines.min(left);
            left -= attack.lines;
            attack.lines > 0
        });
        position
    }

    /// The gap in the highest row of garbage.
    pub(super) fn garbage_hole(&self) -> Option<(i8, i8)> {
        let stack = &self.position.stack;
        let y = stack.garbage_rows.checked_ilog2()? as i8;
        (0..WIDTH as i8).map(|x| (x, y)).find(|&(x, y)| !stack.board.is_solid(x, y))
    }

    /// Knowing no pieces but those of `start`. `None` if it has none, or the first has no room.
    pub fn at(start: &StartPosition, rules: &Ruleset) -> Option<Self> {
        let mut situation =
            Self::in_match(&Match::new(Self::setup(start, rules, Handling::BOT)), 0)?;
        situation.position.previews.truncate(start.queue.len().checked_sub(1)?);
        situation.position.bag = crate::rules::PieceSet::FULL;
        Some(Self { form: Form::USUAL, ..situation })
    }

    /// One seat alone at `start`, with all the time in the world.
    pub fn setup(start: &StartPosition, rules: &Ruleset, handling: Handling) -> Setup {
        let seat = SeatSetup { handling, start: Some(start.clone()) };
        Setup { rules: rules.clone(), gravity: None, seats: [Some(seat), None], ..Setup::default() }
    }

    /// With the rest of the bag after the previews, in an order that `random` gives.
    pub(super) fn to_start_with_bag(&self, random: &mut Random) -> StartPosition {
        let mut start = self.to_start();
        start.queue.extend(random.bag().into_iter().filter(|&it| self.position.bag.contains(it)));
        start
    }

    pub fn to_start(&self) -> StartPosition {
        let position = &self.position;
        StartPosition {
            rows: self.matrix.to_rows(),
            hold: position.hold,
            queue: [position.current.piece]
                .into_iter()
                .chain(position.previews.iter().copied())
                .collect(),
            chain: position.chain,
            garbage: position
                .garbage
                .iter()
                .map(|attack| attack.lines.try_into().unwrap_or(u16::MAX))
                .collect(),
        }
    }
}
