//! The checksum that replays store. It is defined over named fields, never over memory layout,
//! so it is the same on every machine and in every build.

use super::components::ActivePiece;
use super::{Command, Cue, Handling, Order, Pace, Seat, SoftDrop, Stats};
use crate::rules::Piece;

/// FNV-1a over 64-bit words, with the high half folded back in after each.
#[derive(Clone, Copy)]
pub(super) struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

fn piece_code(piece: Option<Piece>) -> u32 {
    piece.map_or(0, |piece| piece.letter().into())
}

impl Digest {
    pub fn add(&mut self, word: impl Into<u64>) {
        self.0 = (self.0 ^ word.into()).wrapping_mul(0x0100_0000_01b3);
        self.0 ^= self.0 >> 32;
    }

    fn add_all(&mut self, words: impl IntoIterator<Item = u32>) {
        words.into_iter().for_each(|word| self.add(word));
    }

    pub fn finish(self) -> u64 {
        self.0
    }

    pub fn commands(&mut self, tick: u32, commands: &[Option<Command>; 2]) {
        self.add(tick);
        for command in commands {
            match command {
                None => self.add_all([0]),
                Some(command) => self.command(command),
            }
        }
    }

    fn command(&mut self, command: &Command) {
        match command {
            Command::Press(key) => self.add_all([1, *key as u32]),
            Command::Release(key) => self.add_all([2, *key as u32]),
            Command::Garbage(lines) => self.add_all([3, (*lines).into()]),
            Command::Handling(handling) => self.handling(handling),
            Command::Pace(pace) => self.pace(pace),
            Command::Forfeit => self.add_all([6]),
            Command::Cue(cue) => self.cue(*cue),
        }
    }

    fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Left => self.add_all([7]),
            Cue::Right => self.add_all([8]),
            Cue::Down => self.add_all([9]),
            Cue::Floor => self.add_all([10]),
            Cue::Lock => self.add_all([11]),
            Cue::Attack { lines, heard, wait } => self.add_all([12, lines.into(), heard, wait]),
            Cue::Hole { column, rows } => self.add_all([13, column.into(), rows.into()]),
            Cue::Finish(loss) => self.add_all([14, loss.map_or(0, |loss| loss as u32 + 1)]),
            Cue::Rejoin => self.add_all([15]),
            Cue::Turn => self.add_all([16]),
        }
    }

    fn handling(&mut self, handling: &Handling) {
        let Handling { das, arr, das_cut, soft_drop_delay, drop_guard, .. } = *handling;
        self.add_all([4, handling.cancel_charge.into(), handling.soft_drop_first.into()]);
        self.add_all(
            [das, arr, das_cut, soft_drop_delay, drop_guard].map(|time| time.thousandths()),
        );
        self.add_all([handling.initial_rotation as u32, handling.initial_hold as u32]);
        self.add_all(match handling.soft_drop {
            SoftDrop::Times(factor) => [0, factor.into()],
            SoftDrop::RowEvery(time) => [1, time.thousandths()],
            SoftDrop::Instant => [2, 0],
        });
    }

    pub fn pace(&mut self, pace: &Pace) {
        self.add_all(match pace.order {
            Order::Free => [5, 0, 0],
            Order::Follow(seat) => [5, 1, seat as u32],
            Order::Turns => [5, 2, 0],
            Order::Lockstep => [5, 3, 0],
            Order::Only(seat) => [5, 4, seat as u32],
        });
        self.add_all(pace.pieces.map(u32::from));
        self.add_all(pace.interval.map(|time| time.thousandths()));
    }

    pub fn seat(&mut self, seat: &Seat<'_>) {
        let stack = seat.matrix.stack();
        stack.board.columns.into_iter().chain([stack.garbage_rows]).for_each(|word| self.add(word));
        self.active_piece(seat.active);
        self.add_all([piece_code(seat.hold.piece), seat.hold.used.into()]);
        self.add_all(seat.next.upcoming().map(|piece| piece_code(Some(piece))));
        self.add(seat.next.random.words_drawn());

        let garbage = seat.garbage;
        self.add_all(
            garbage.attacks.iter().flat_map(|attack| [attack.lines, attack.ready_at, attack.risen]),
        );
        self.add(garbage.hole.map_or(0, |hole| hole + 1));
        self.add(garbage.random.words_drawn());
        self.add_all([seat.chain().combo, seat.chain().back_to_back].map(u32::from));

        self.handling(seat.handling);
        let keys = seat.controls;
        self.add_all([
            keys.down.into(),
            (keys.direction + 1) as u32,
            keys.charge[0],
            keys.charge[1],
            keys.repeat,
        ]);
        self.add_all([
            keys.soft_drop_held,
            keys.cut_until,
            keys.guard_until,
            keys.tapped_hold.into(),
        ]);
        self.add(keys.tapped_turn.map_or(0, |turn| turn as u32 + 1));

        let allowance = seat.allowance;
        self.add_all([
            allowance.placed,
            allowance.allowed,
            allowance.started.into(),
            allowance.next_start,
        ]);
        self.add(seat.loss().map_or(0, |loss| loss as u32 + 1));
        // The other statistics follow from these locks, and stay free to be counted better.
        let Stats { pieces, lines, attack, sent, received, .. } = *seat.stats;
        self.add_all([pieces, lines, attack, sent, received]);

        // What version 1 lacked counts only where it is in use, so that its checksums hold.
        if seat.footing.apart {
            self.add_all([seat.footing.finished.into(), seat.footing.heard]);
            self.add_all(seat.footing.unheard.iter().copied());
        }
        self.add_all(garbage.given_holes.iter().map(|&hole| hole.into()));
        if let Some(stock) = &seat.supplier.0 {
            self.add_all([stock.given, stock.due, stock.owed]);
            self.add(stock.random.words_drawn());
        }
        if seat.rules.das_cut_at_wall {
            self.add(keys.at_wall);
        }
    }

    fn active_piece(&mut self, active: &ActivePiece) {
        match active {
            ActivePiece::Due { tick, from_hold } => {
                self.add_all([0, *tick, piece_code(*from_hold)])
            }
            ActivePiece::Falling(piece) => {
                let at = piece.location;
                self.add_all([
                    piece_code(Some(at.piece)),
                    at.orientation as u32,
                    at.x as u32,
                    at.y as u32,
                ]);
                self.add_all([piece.arrival as u32, piece.lowest_row as u32, piece.touched.into()]);
                self.add_all([piece.renewals.into(), piece.resting_ticks, piece.fall as u32]);
            }
            ActivePiece::Gone => self.add_all([1]),
        }
    }
}
