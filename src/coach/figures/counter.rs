//! Counts the figures of one round as it is played.

use std::collections::VecDeque;
use std::mem::take;

use super::{AttackSource, ClearKind, Figures, Stretch, add};
use crate::rules::{HEIGHT, Piece, Stack, WIDTH};
use crate::sim::{Event, EventKind, Lock, Match, Seat};

/// A well or a hole of so many rows takes a quad, and is clean.
const CLEAN: u32 = 4;
/// The bonuses from which a back-to-back chain counts as a surge, under any rules.
const SURGE: u32 = 4;
/// So many pieces without a clear are stacking, and so many without garbage end a dig.
const RUN: u32 = 7;
/// What the round's end cuts short counts from so many pieces stacked, or holes opened.
const CUT_STACKING: u32 = 5;
const CUT_DIGGING: u32 = 3;

/// Both seats' figures in one round.
#[derive(Clone, Default)]
pub struct FigureCounter([SeatCounter; 2]);

impl FigureCounter {
    /// Takes the events of a step, and the match as that step left it.
    pub fn see(&mut self, game: &Match, events: &[Event]) {
        for (index, counter) in self.0.iter_mut().enumerate() {
            let Some(seat) = game.seat(index) else { continue };
            for event in events.iter().filter(|event| event.seat == index) {
                match event.kind {
                    EventKind::Locked(lock) => counter.locked(&lock, game, &seat),
                    EventKind::GarbageQueued(lines) => counter.queue.push_back((lines, 0)),
                    EventKind::Cancelled(lines) => counter.unqueue(lines, false),
                    EventKind::GarbageRose(lines) => counter.unqueue(lines, true),
                    _ => {}
                }
            }
            let (figures, stats) = (&mut counter.figures, seat.stats());
            figures.rounds = 1;
            figures.whole.ticks = game.ticks_played_by(&seat);
            (figures.keys, figures.back_to_backs) = (stats.keys, stats.back_to_backs);
            figures.longest_combo = stats.longest_combo;
        }
    }

    /// By seat, as if the round ended now.
    pub fn figures(&self) -> [Figures; 2] {
        self.0.clone().map(SeatCounter::finish)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Opener,
    /// The opener has reached garbage, and lasts while its clears go on.
    FollowUp,
    Midgame,
}

#[derive(Clone, Default)]
struct SeatCounter {
    figures: Figures,
    phase: Phase,
    last_lock: u32,
    had_cheese: bool,
    /// Of each attack, the lines that wait and those that rose.
    queue: VecDeque<(u32, u32)>,
    stacking: Stretch,
    /// A dig up to its last clear of garbage, and the pieces since.
    dig: Stretch,
    since_dug: Stretch,
    holes_opened: u32,
    hole: Option<usize>,
    chain: Stretch,
    bonuses: u32,
}

impl SeatCounter {
    fn locked(&mut self, lock: &Lock, game: &Match, seat: &Seat<'_>) {
        let (now, stack) = (game.ticks_played(), seat.matrix().stack());
        let piece = Stretch {
            pieces: 1,
            ticks: now.saturating_sub(self.last_lock),
            attack: lock.attack.total(),
            lines: lock.clear.lines.into(),
            dug: lock.clear.garbage_rows.into(),
        };
        let hole = uppermost_hole(&stack);
        self.phase = match self.phase {
            Phase::Opener if piece.dug > 0 => Phase::FollowUp,
            Phase::FollowUp if piece.lines == 0 => Phase::Midgame,
            phase => phase,
        };
        if self.phase == Phase::Midgame {
            self.follow_stacking(piece);
            self.follow_dig(piece, hole.map(|(column, _)| column));
        } else {
            self.figures.opener += piece;
        }
        self.follow_chain(piece, lock.chain.back_to_back.into());
        self.count_sent(lock, game, seat);

        let figures = &mut self.figures;
        figures.whole += piece;
        figures.feats.count(
            lock.placement.location.piece,
            lock.clear,
            lock.chain.combo,
            piece.attack,
        );
        figures.t_pieces += u32::from(lock.placement.location.piece == Piece::T);
        figures.i_pieces += u32::from(lock.placement.location.piece == Piece::I);
        figures.heights += stack.board.height();
        if let Some(column) = well(&stack) {
            figures.wells[column] += 1;
        }
        if let Some(kind) = ClearKind::of(lock) {
            figures.clears[kind as usize] += 1;
            let attack = lock.attack;
            for (source, lines) in [
                (kind.source(), attack.lines - attack.from_combo),
                (AttackSource::Combos, attack.from_combo),
                (AttackSource::Surges, attack.surge),
            ] {
                add(&mut figures.sources[source as usize], lines);
            }
        }
        if piece.dug > 0 {
            figures.dig_clears += piece;
            if self.had_cheese {
                figures.cheese_clears += piece;
            }
        }
        self.had_cheese = hole.is_some_and(|(_, depth)| depth < CLEAN);
        self.last_lock = now;
    }

    fn follow_stacking(&mut self, piece: Stretch) {
        if piece.lines == 0 { self.stacking += piece } else { self.end_stacking(RUN) }
    }

    fn end_stacking(&mut self, fewest_pieces: u32) {
        let run = take(&mut self.stacking);
        if run.pieces >= fewest_pieces {
            self.figures.stacking += run;
        }
    }

    fn follow_dig(&mut self, piece: Stretch, hole: Option<usize>) {
        self.since_dug += piece;
        if piece.dug > 0 {
            self.dig += take(&mut self.since_dug);
            self.holes_opened += u32::from(hole != self.hole);
            self.hole = hole;
        } else if self.since_dug.pieces >= RUN {
            self.end_dig(1);
        }
    }

    fn end_dig(&mut self, fewest_holes: u32) {
        if take(&mut self.holes_opened) >= fewest_holes {
            self.figures.digging += self.dig;
        }
        (self.dig, self.since_dug) = Default::default();
    }

    fn follow_chain(&mut self, piece: Stretch, clears: u32) {
        if clears > 0 {
            self.chain += piece;
            self.bonuses = clears - 1;
        } else {
            // The clear that breaks a chain sends its surge.
            self.chain += Stretch { attack: piece.attack, ..Stretch::default() };
            self.end_chain();
        }
    }

    fn end_chain(&mut self) {
        let (chain, bonuses) = (take(&mut self.chain), take(&mut self.bonuses));
        if bonuses >= SURGE {
            self.figures.surging += chain;
            self.figures.surges += 1;
            self.figures.surge_lengths += bonuses;
        }
    }

    /// An attack's first parts cancel, and the rest are sent.
    fn count_sent(&mut self, lock: &Lock, game: &Match, seat: &Seat<'_>) {
        let (rules, figures) = (&game.rules().attack, &mut self.figures);
        let left_over = seat.stats().sent.saturating_sub(figures.sent);
        let mut spent = lock.attack.total().saturating_sub(left_over);
        for part in rules.parts(lock.attack, lock.clear, rules.boost(game.ticks_played())) {
            let sent = part.saturating_sub(spent);
            spent = spent.saturating_sub(part);
            add(&mut figures.sent, sent);
            add(&mut figures.clean_sent, if sent >= CLEAN { sent } else { 0 });
        }
    }

    fn unqueue(&mut self, mut lines: u32, rose: bool) {
        add(if rose { &mut self.figures.taken } else { &mut self.figures.cancelled }, lines);
        while let Some((waiting, risen)) = self.queue.front_mut().filter(|_| lines > 0) {
            let part = lines.min(*waiting);
            (*waiting, lines) = (*waiting - part, lines - part);
            *risen += if rose { part } else { 0 };
            if *waiting == 0 {
                self.end_attack();
            }
        }
    }

    fn end_attack(&mut self) {
        if let Some((_, risen @ CLEAN..)) = self.queue.pop_front() {
            add(&mut self.figures.clean_taken, risen);
        }
    }

    fn finish(mut self) -> Figures {
        self.end_stacking(CUT_STACKING);
        self.end_dig(CUT_DIGGING);
        self.end_chain();
        self.end_attack();
        self.figures
    }
}

/// The column of the uppermost garbage's hole, and how many rows deep that is.
fn uppermost_hole(stack: &Stack) -> Option<(usize, u32)> {
    let rows = stack.garbage_rows.trailing_ones() as i8;
    let column = (0..WIDTH).find(|&x| !stack.board.is_solid(x as i8, rows - 1))?;
    let open = (0..rows).rev().take_while(|&y| !stack.board.is_solid(column as i8, y));
    Some((column, open.count() as u32))
}

/// The lowest column, if it is ready for a quad that is not all garbage.
fn well(Stack { board, garbage_rows }: &Stack) -> Option<usize> {
    let column = (0..WIDTH).min_by_key(|&x| board.column_height(x))?;
    let floor = board.column_height(column).min(HEIGHT as u32);
    let others = (0..WIDTH).filter(|&x| x != column);
    let depth = (others.fold(!0, |rows, x| rows & board.columns[x]) >> floor).trailing_ones();
    (depth >= CLEAN && (garbage_rows >> floor).trailing_ones() < depth).then_some(column)
}
