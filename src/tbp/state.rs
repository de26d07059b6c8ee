//! The game as the protocol sees it. Both ends keep one, and move it on by the same code.

use super::message::{Progress, Randomizer, Start};
use crate::bot::{Incoming, Position};
use crate::rules::{
    Board, Chain, HEIGHT, Piece, PieceSet, Placement, Ruleset, Stack, TICKS_PER_SECOND, WIDTH,
};

const MAX_QUEUE: usize = 10_000;

fn check_queue(length: usize) -> Result<(), String> {
    if length > MAX_QUEUE {
        return Err(format!("`queue` is longer than the limit of {MAX_QUEUE} pieces"));
    }
    Ok(())
}

#[derive(Clone, Debug)]
pub struct State {
    stack: Stack,
    hold: Option<Piece>,
    /// The current piece first.
    queue: Vec<Piece>,
    chain: Chain,
    /// What may follow the queue, if pieces come in bags.
    bag: Option<PieceSet>,
    /// The lines of garbage waiting, if the bot is told of them.
    queued: Option<u32>,
    /// Its chain and time are as of the last `start`.
    progress: Progress,
}

impl State {
    pub fn of(position: &Position, tells_garbage: bool) -> Self {
        let queued = position.garbage.iter().fold(0, |all: u32, one| all.saturating_add(one.lines));
        let queue =
            [position.current.piece].into_iter().chain(position.previews.iter().copied()).collect();
        Self {
            stack: position.stack,
            hold: position.hold,
            queue,
            chain: position.chain,
            bag: Some(position.bag),
            queued: tells_garbage.then_some(queued),
            progress: Progress {
                back_to_back_chain: position.chain.back_to_back,
                pieces_placed: position.pieces_placed,
                lines_sent: position.lines_sent,
                seconds_played: position.ticks_played / TICKS_PER_SECOND,
            },
        }
    }

    pub fn from_start(start: Start) -> Result<Self, String> {
        if start.board.len() > HEIGHT || start.board.iter().any(|row| row.len() != WIDTH) {
            return Err(format!("`board` must be at most {HEIGHT} rows of {WIDTH} cells"));
        }
        check_queue(start.queue.len())?;
        let text = |row: &Vec<Option<String>>| {
            row.iter().map(|cell| if cell.is_some() { '#' } else { '.' }).collect()
        };
        let board = Board::from_rows(&start.board.iter().rev().map(text).collect::<Vec<String>>());
        let is_garbage =
            |row: &Vec<Option<String>>| row.iter().any(|cell| cell.as_deref() == Some("G"));
        let garbage_rows =
            start.board.iter().rev().fold(0, |rows, row| rows << 1 | u64::from(is_garbage(row)));
        let stack = Stack { board, garbage_rows };
        let bag = match start.randomizer {
            Some(Randomizer::SevenBag { bag_state }) if bag_state.is_empty() => {
                Some(PieceSet::FULL)
            }
            Some(Randomizer::SevenBag { bag_state }) => Some(bag_state.into_iter().collect()),
            Some(Randomizer::Unknown) | None => None,
        };
        let progress = start.progress.unwrap_or_default();
        let chain = Chain {
            combo: start.combo.try_into().unwrap_or(u16::MAX),
            back_to_back: progress.back_to_back_chain.max(start.back_to_back.into()),
        };
        let Start { hold, queue, queued, .. } = start;
        Ok(Self { stack, hold, queue, chain, bag, queued, progress })
    }

    pub fn to_start(&self) -> Start {
        let cell = |x: usize, y: usize| {
            let letter = if self.stack.garbage_rows >> y & 1 == 1 { "G" } else { "I" };
            self.stack.board.is_solid(x as i8, y as i8).then(|| letter.to_owned())
        };
        Start {
            hold: self.hold,
            queue: self.queue.clone(),
            queued: self.queued,
            progress: Some(self.progress),
            combo: self.chain.combo.into(),
            back_to_back: self.chain.back_to_back > 0,
            board: (0..HEIGHT).map(|y| (0..WIDTH).map(|x| cell(x, y)).collect()).collect(),
            randomizer: self
                .bag
                .map(|bag| Randomizer::SevenBag { bag_state: bag.iter().collect() }),
        }
    }

    /// `None` while there is no piece to place.
    pub fn position(&self, rules: &Ruleset) -> Option<Position> {
        let (&current, previews) = self.queue.split_first()?;
        let mut position = Position::new(self.stack, current, previews);
        (position.hold, position.chain, position.bag) =
            (self.hold, self.chain, self.bag.unwrap_or(PieceSet::FULL));
        position.current = position.entry_of(current, rules);
        position.pieces_placed = self.progress.pieces_placed;
        position.lines_sent = self.progress.lines_sent;
        position.ticks_played = self.progress.seconds_played.saturating_mul(TICKS_PER_SECOND);
        let waiting = self.queued.filter(|&lines| lines > 0);
        position.garbage.extend(waiting.map(|lines| Incoming { lines, pieces_away: 0 }));
        Some(position)
    }

    pub fn add_piece(&mut self, piece: Piece) -> Result<(), String> {
        check_queue(self.queue.len() + 1)?;
        self.queue.push(piece);
        self.bag = self.bag.map(|bag| bag.after_dealing(piece));
        Ok(())
    }

    /// Hold is implied by the piece's type.
    pub fn play(&mut self, placement: Placement, rules: &Ruleset) -> Result<(), String> {
        let location = placement.location;
        if !self.stack.board.fits(location) {
            return Err(format!("{location} does not fit"));
        }
        if !location.piece.take_from(&mut self.queue, &mut self.hold) {
            return Err(format!(
                "{} is neither the current piece nor the one that hold gives",
                location.piece.letter()
            ));
        }
        // Rows that were full at the start are solid garbage, which never clears.
        let solid = self.stack.board.full_rows();
        self.stack.board.place(location);
        let clear = self.stack.clear(self.stack.board.full_rows() & !solid, placement.spin);
        let attack = rules.attack.score(&mut self.chain, clear);
        // An attack that met garbage changes `queued`, and a fresh `start` then corrects this.
        let Progress { pieces_placed, lines_sent, .. } = &mut self.progress;
        *pieces_placed = pieces_placed.saturating_add(1);
        *lines_sent = lines_sent.saturating_add(attack.total());
        Ok(())
    }

    /// The pieces that must be added to make this `later`; `None` if anything else differs.
    pub fn pieces_missing_from<'a>(&self, later: &'a Self) -> Option<&'a [Piece]> {
        let essentials = |state: &Self| (state.stack.board, state.hold, state.chain, state.queued);
        later
            .queue
            .strip_prefix(self.queue.as_slice())
            .filter(|_| essentials(self) == essentials(later))
    }
}
