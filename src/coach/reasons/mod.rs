//! Says what follows from a move that does not from the better one. Every figure is read off the
//! two lines, so the player can step through them and see it.

mod sums;
mod surface;
mod trace;

use super::plan::IN_SIGHT;
use super::{Fault, Plan, Reason, Situation};
use crate::bot::{Explanation, Step, Term};
use crate::practice::Family;
use crate::rules::{Clear, Piece, Spin};
use crate::words::{Message, msg};
pub(super) use trace::Trace;

/// No kill is looked for on an opponent who stands lower, queued garbage included.
pub(super) const KILL_HEIGHT: u32 = 12;
/// An attack that takes more pieces than this leaves the opponent time to prepare.
pub(super) const KILL_PIECES: usize = 4;
/// The first two bags.
const OPENING_PIECES: u32 = 14;
/// The lines of attack and rows of height by which two lines must differ to speak for themselves.
const PLAIN_GAP: i64 = 3;
/// The least attack of a clear that is worth planning for.
const BIG_ATTACK: u32 = 3;
/// An opponent who stands this high may die of a small attack.
const BRINK: u32 = 18;
/// With a smaller chance, the move that tops out is not what lost the round.
const ALL_BUT_LOST: f64 = 0.08;
const WHOLE_LINE: usize = usize::MAX;

type Cell = (i8, i8);

fn clear_name(piece: Piece, clear: Clear) -> Message {
    let (piece, lines) = (piece.letter(), clear.lines);
    match clear.spin {
        Spin::None => msg!("coach-clear", lines = lines),
        Spin::Mini => msg!("coach-mini-spin", piece = piece, lines = lines),
        Spin::Full => msg!("coach-spin", piece = piece, lines = lines),
    }
}

fn is_big(step: &Step) -> bool {
    step.clear.is_difficult() && step.clear.spin != Spin::Mini && step.attack.total() >= BIG_ATTACK
}

fn is_alike(one: &Step, other: &Step) -> bool {
    (one.clear.spin, one.clear.lines) == (other.clear.spin, other.clear.lines)
}

/// The first attacks of the best line, where they leave the opponent no line that survives.
#[derive(Clone, Copy)]
pub(super) struct Kill {
    pub pieces: usize,
    pub lines: u32,
}

/// The garbage without which a move that tops out would have lived.
#[derive(Clone, Copy)]
pub(super) enum Killer {
    /// All that is on the way, of which none has risen yet.
    Queued(u32),
    /// What came during the turn, and rose.
    Late(u32),
}

/// What further searches found of either side's death.
#[derive(Clone, Copy, Default)]
pub(super) struct Stakes {
    pub missed_kill: Option<Kill>,
    pub killer: Option<Killer>,
}

/// A move that is worse than the best.
pub(super) struct Case<'a> {
    situation: &'a Situation,
    played: Trace<'a>,
    best: Trace<'a>,
    /// The T slots before the move, after it, and after the best.
    slots: [i32; 3],
    stakes: Stakes,
    /// Of winning, after the best.
    chance: f64,
    mode: Option<Family>,
}

fn blame(fault: Fault, words: Message, cells: Vec<Cell>) -> Option<Reason> {
    Some(Reason::new(fault, vec![words], cells))
}

impl<'a> Case<'a> {
    /// `shapes` explains the board before the move, after it, and after the best.
    pub fn new(
        situation: &'a Situation,
        plans: [&'a Plan; 2],
        shapes: [Explanation; 3],
        stakes: Stakes,
        chance: f64,
        mode: Option<Family>,
    ) -> Self {
        let [played, best] = plans.map(|plan| Trace::new(plan, &situation.matrix));
        let slots = shapes.map(|shape| {
            [Term::SlotReady, Term::SlotShape, Term::TripleReady, Term::TripleShape]
                .map(|term| shape.count(term))
                .iter()
                .sum()
        });
        Self { situation, played, best, slots, stakes, chance, mode }
    }

    pub fn reason(&self) -> Reason {
        let for_digging: [fn(&Self) -> Option<Reason>; _] =
            [|case| case.covered_garbage(1), Self::new_hole, Self::slower_dig];
        let for_attack: [fn(&Self) -> Option<Reason>; _] = [
            // The garbage that a wasted T lets in is only what follows from it.
            |case| case.wasted_piece().filter(|reason| reason.fault == Fault::Spins),
            Self::uncancelled,
            Self::spoilt_slot,
            Self::missed_clear,
            |case| case.covered_garbage(1).filter(|it| case.played.is_shallow(it.cells[0])),
            Self::new_hole,
            // Where the lines come out even, only the gap speaks against the move.
            |case| case.gap_to_mend().filter(|_| case.gap() < PLAIN_GAP),
            Self::broken_chain,
            Self::late_attack,
            Self::wasted_piece,
            Self::blocked_well,
            // A quad in sight is plainer than the combo or the digging that it is part of.
            |case| case.clear_within(IN_SIGHT).filter(|reason| reason.fault != Fault::Spins),
            |case| case.shorter_combo().filter(|_| case.attacks_less()),
            Self::slower_dig,
            // The played line may make one that is further off, just past its end.
            |case| case.clear_within(IN_SIGHT + 1),
            |case| case.covered_garbage(0),
            Self::unbuilt_slot,
            Self::gap_to_mend,
            Self::put_off,
            Self::hasty_clear,
            Self::burn,
            Self::lost_combo,
            Self::shaft,
            Self::tower,
            Self::spent_piece,
            |case| case.clear_within(WHOLE_LINE),
            Self::later_combo,
            Self::jagged,
        ];
        let causes: &[fn(&Self) -> Option<Reason>] = match self.mode {
            _ if self.wants_attack() => &for_attack,
            Some(Family::FourWide) => &[Self::shorter_combo],
            _ => &for_digging,
        };
        let mut reason = self.decisive().unwrap_or_else(|| {
            let Some(cause) = causes.iter().find_map(|cause| cause(self)) else {
                return Reason::new(Fault::Stacking, self.without_cause(), Vec::new());
            };
            let sums = self.shortfall("reason-even-so").into_iter().chain(self.price());
            let sentences = cause.sentences.into_iter().chain(sums);
            Reason::new(cause.fault, sentences.collect(), cause.cells)
        });
        let position = &self.situation.position;
        let is_opening = position.pieces_placed < OPENING_PIECES
            && position.stack.garbage_rows == 0
            && self.situation.opponent.is_some();
        if is_opening {
            reason.fault = Fault::Openers;
        }
        reason
    }

    fn wants_attack(&self) -> bool {
        matches!(self.mode, None | Some(Family::Ultra))
    }

    /// Marks the spin or quad that the best line makes with its move at `index`.
    fn blame_for_missing(&self, index: usize, words: Message) -> Option<Reason> {
        let clear = self.best.plan.steps()[index].clear;
        let is_t = self.best.plan.line.moves[index].location.piece == Piece::T;
        let fault = match clear.spin {
            _ if clear.garbage_rows > 0 && !is_t => Fault::Digging,
            Spin::None => Fault::Stacking,
            _ => Fault::Spins,
        };
        blame(fault, words, self.best.slot_now(index))
    }

    /// What outweighs any other matter.
    fn decisive(&self) -> Option<Reason> {
        let perfect = |trace: &Trace<'_>| trace.find(|_, step| step.clear.perfect);
        if self.played.plan.explanation.loses {
            let words = match (self.stakes.killer, self.played.plan.steps().len()) {
                (Some(Killer::Queued(lines)), _) => msg!("reason-no-answer", lines = lines),
                (Some(Killer::Late(lines)), _) => msg!("reason-lifted", lines = lines),
                (None, 1) if self.played.plan.explanation.is_out => msg!("reason-tops-out"),
                (None, pieces) => msg!("reason-cannot-last", pieces = pieces.max(2)),
            };
            let was_lost = (self.chance < ALL_BUT_LOST).then(|| msg!("reason-all-but-lost"));
            let holds = self.played.first().risen > 0 && self.best.first().clear.lines > 0;
            let way_out = (holds && self.best.first().risen == 0).then(|| msg!("reason-held-back"));
            let sentences = [words].into_iter().chain(way_out).chain(was_lost).collect();
            Some(Reason::new(Fault::Survival, sentences, Vec::new()))
        } else if let Some(Kill { pieces, lines }) = self.stakes.missed_kill {
            let rows = self.situation.position.opponent_height;
            let words = msg!("reason-missed-kill", lines = lines, pieces = pieces, rows = rows);
            blame(Fault::Finishing, words, Vec::new())
        } else {
            let (index, _) = perfect(&self.best).filter(|_| perfect(&self.played).is_none())?;
            let words = msg!("reason-missed-perfect-clear", pieces = index + 1);
            blame(Fault::Finishing, words, Vec::new())
        }
    }

    fn uncancelled(&self) -> Option<Reason> {
        let [risen, risen_at_best] = self.totals(|step| step.risen);
        let soon = self.played.plan.total(IN_SIGHT, |step| step.risen);
        let [cancelled, cancelled_at_best] = self.totals(|step| step.cancelled);
        let spared = risen.saturating_sub(risen_at_best).min(soon).min(cancelled_at_best);
        let least = if self.best.first().cancelled > self.played.first().cancelled { 1 } else { 2 };
        // Beside a much deeper dig, the lines that it cancels are the least of it.
        let [dug, dug_at_best] = self.totals(|step| step.clear.garbage_rows.into());
        let ready = self.best.plan.total(1, |step| step.clear.garbage_rows.into());
        let leaves_a_dig = ready > spared
            && self.played.plan.total(IN_SIGHT - 1, |step| step.clear.garbage_rows.into()) == 0;
        let is_the_point = dug_at_best < dug + 2 * spared.max(2) && !leaves_a_dig;
        (spared >= least && cancelled_at_best > cancelled && is_the_point).then_some(())?;
        // Where neither first move meets the garbage, it is the combo that cancels it.
        let is_later = self.played.first().risen == 0 && self.best.first().cancelled == 0;
        if let Some(combo) = self.shorter_combo().filter(|_| is_later) {
            return Some(Reason { fault: Fault::Timing, ..combo });
        }
        blame(Fault::Timing, msg!("reason-uncancelled", lines = spared), Vec::new())
    }

    fn spoilt_slot(&self) -> Option<Reason> {
        (self.slots[1] < self.slots[0] && !self.played.first().clear.is_difficult())
            .then_some(())?;
        let is_spin = |piece, step: &Step| piece == Piece::T && step.clear.is_difficult();
        let (index, name) = self.best.find(is_spin)?;
        self.played.find(is_spin).is_none_or(|(own, _)| own > index).then_some(())?;
        let words = msg!("reason-spoilt-slot", away = index).with("clear", name);
        blame(Fault::Spins, words, self.best.slot_now(index))
    }

    /// A big clear that was there to be taken, and that the played line loses or pays for putting far off.
    fn missed_clear(&self) -> Option<Reason> {
        let clear = self.best.first().clear;
        let is_as_big =
            |_, step: &Step| step.clear.is_difficult() && step.clear.lines >= clear.lines;
        let is_made = |(index, _): (usize, _)| index < IN_SIGHT || !self.attacks_less();
        (clear.is_difficult() && !self.played.find(is_as_big).is_some_and(is_made)).then_some(())?;
        let name = clear_name(self.best.plan.first().location.piece, clear);
        self.blame_for_missing(0, msg!("reason-passed-up").with("clear", name))
    }

    /// Where that takes more than `grace` pieces longer to open.
    fn covered_garbage(&self, grace: usize) -> Option<Reason> {
        let hole = self.situation.garbage_hole()?;
        let at_best = self.played.buries(hole, &self.best, grace)?;
        let was_covered = self.played.covers(hole, 0);
        let id = if was_covered { "reason-stacks-on-garbage" } else { "reason-covers-garbage" };
        blame(Fault::Digging, self.digging(id, hole, at_best), vec![hole])
    }

    /// What it takes to open a cell, which takes the best line `best` pieces.
    fn digging(&self, id: &'static str, cell: Cell, best: usize) -> Message {
        let (cost, pieces) = match self.played.pieces_to_open(cell) {
            Some(pieces) => (if best == 0 { "dug" } else { "slower" }, pieces),
            None => ("shut", self.played.plan.steps().len() - 1),
        };
        msg!(id, column = cell.0 + 1, cost = cost, pieces = pieces, best = best)
    }

    /// Whether the better line covers `cell` too, with its second move.
    fn best_covers_next(&self, cell: Cell) -> bool {
        self.best.plan.steps().len() > 1 && !self.best.covers(cell, 1) && self.best.covers(cell, 2)
    }

    fn new_hole(&self) -> Option<Reason> {
        let (mut holes, garbage) =
            (self.played.new_holes(), self.situation.position.stack.garbage_rows);
        holes.retain(|&cell| garbage >> cell.1 & 1 == 0 && !self.best_covers_next(cell));
        // An overhang for a T is no hole.
        (holes.len() > self.best.new_holes().len() && self.slots[1] <= self.slots[0])
            .then_some(())?;
        let mending = |&cell: &Cell| self.played.pieces_to_open(cell).unwrap_or(usize::MAX);
        let worst = holes.iter().copied().max_by_key(mending)?;
        (mending(&worst) >= 2).then_some(())?;
        let words = match self.played.is_sealed(worst) {
            true => self.digging("reason-hole", worst, 0),
            false => msg!("reason-overhang", column = worst.0 + 1),
        };
        blame(Fault::Holes, words, holes)
    }

    /// Milder than a new hole: the line soon mends it, or the best move has an overhang elsewhere.
    fn gap_to_mend(&self) -> Option<Reason> {
        let (mut gaps, at_best) = (self.played.newly_covered(), self.best.newly_covered());
        let has_new_slot = self.slots[1] > self.slots[0];
        let is_slot = |gap| has_new_slot && self.played.pieces_to_open(gap).is_some();
        gaps.retain(|&gap| !at_best.contains(&gap) && !is_slot(gap) && !self.best_covers_next(gap));
        let (column, _) = gaps.first()?;
        let words = msg!("reason-gap", column = column + 1);
        blame(Fault::Stacking, words, gaps)
    }

    fn shorter_combo(&self) -> Option<Reason> {
        let (own, longest) = (self.played.combo(), self.best.combo());
        let words = if own == 0 && longest >= 1 && self.situation.position.chain.combo >= 2 {
            msg!("reason-ends-combo", clears = longest)
        } else if longest >= 3 && longest >= self.played.longest_combo() + 2 {
            msg!("reason-shorter-combo", clears = own, best = longest)
        } else {
            return None;
        };
        blame(Fault::Chains, words, Vec::new())
    }

    /// One that starts further along the better line.
    fn later_combo(&self) -> Option<Reason> {
        let [own, best] = [&self.played, &self.best].map(Trace::longest_combo);
        (best >= own.max(1) + 2 && self.attacks_less()).then_some(())?;
        blame(Fault::Chains, msg!("reason-shorter-combo", clears = own, best = best), Vec::new())
    }

    fn broken_chain(&self) -> Option<Reason> {
        let needless = self.played.plan.breaks_chain(self.best.plan, self.situation)
            && (self.attacks_less() || !self.best.plan.burns_within(WHOLE_LINE));
        needless.then_some(())?;
        let name = clear_name(self.played.plan.first().location.piece, self.played.first().clear);
        blame(Fault::Chains, msg!("reason-breaks-back-to-back").with("clear", name), Vec::new())
    }

    /// The same attack is worth more now than later, against a high opponent.
    fn late_attack(&self) -> Option<Reason> {
        // An attack that comes a piece later is mostly there after either move.
        let (sent, at_best) = (self.played.plan.total(2, |step| step.sent), self.best.first().sent);
        let height = self.situation.position.opponent_height;
        // What went into cancelling was not held back.
        let sent = sent + self.played.plan.total(2, |step| step.cancelled);
        let least = if height >= BRINK { 2 } else { 4 };
        (at_best >= sent + least && height >= KILL_HEIGHT).then_some(())?;
        let words = msg!("reason-late-attack", lines = at_best, rows = height);
        blame(Fault::Timing, words, Vec::new())
    }

    /// A T or an I that the better line keeps for a spin or a quad.
    fn wasted_piece(&self) -> Option<Reason> {
        let spent = self.played.plan.first().location.piece;
        let is_prized = matches!(spent, Piece::T | Piece::I);
        let pays = |piece, step: &Step| piece == spent && is_prized && step.clear.is_difficult();
        let (index, name) = self.best.find(pays).filter(|it| it.0 == 0 || self.attacks_less())?;
        let kept = self.best.find(|piece, _| piece == spent)?.0 == index;
        (kept && index <= IN_SIGHT && self.played.find(pays).is_none_or(|(own, _)| own > index))
            .then_some(())?;
        let words =
            msg!("reason-wasted-piece", piece = spent.letter(), away = index).with("clear", name);
        self.blame_for_missing(index, words)
    }

    fn blocked_well(&self) -> Option<Reason> {
        let is_quad = |_, step: &Step| step.clear.lines == 4;
        let (index, _) = self.best.find(is_quad).filter(|_| self.played.find(is_quad).is_none())?;
        let well = self.best.plan.cells_now(index);
        let &(column, floor) = well.iter().min()?;
        let was_open = !self.played.covers((column, floor), 0);
        (was_open && self.played.plan.lands_over((column, floor - 1))).then_some(())?;
        let words = msg!("reason-blocked-well", column = column + 1, away = index);
        blame(Fault::Stacking, words, well)
    }

    fn slower_dig(&self) -> Option<Reason> {
        let [dug, at_best] = self.totals(|step| step.clear.garbage_rows.into());
        (at_best >= dug + 2).then_some(())?;
        let pieces = self.best.plan.steps().len();
        let words = msg!("reason-slower-dig", rows = dug, pieces = pieces, best = at_best);
        blame(Fault::Digging, words, self.situation.garbage_hole().into_iter().collect())
    }

    /// A big spin or a quad of a kind that the played line makes fewer of.
    fn clear_within(&self, pieces: usize) -> Option<Reason> {
        let (own, best) = (self.played.plan.steps(), self.best.plan.steps());
        let alike = |steps: &[Step], step| steps.iter().filter(|it| is_alike(it, step)).count();
        let is_missed = |&index: &usize| {
            is_big(&best[index]) && alike(&best[..=index], &best[index]) > alike(own, &best[index])
        };
        let index = (0..best.len().min(pieces)).find(is_missed).filter(|_| self.attacks_less())?;
        let name = clear_name(self.best.plan.line.moves[index].location.piece, best[index].clear);
        let words = msg!("reason-later-clear", away = index).with("clear", name);
        self.blame_for_missing(index, words)
    }

    /// The first big clear of each line, the played one's first, if they are of one kind.
    fn shared_clear(&self) -> Option<([usize; 2], Message)> {
        let (own, name) = self.played.find(|_, step| is_big(step))?;
        let (best, _) = self.best.find(|_, step| is_big(step))?;
        is_alike(&self.played.plan.steps()[own], &self.best.plan.steps()[best])
            .then_some(([own, best], name))
    }

    /// The better line leads into a big clear with a combo, which adds to it.
    fn lost_combo(&self) -> Option<Reason> {
        let gains = |step: &Step| if is_big(step) { step.attack.from_combo } else { 0 };
        let own = self.played.plan.steps().iter().map(gains).fold(0, u32::max);
        let (index, name) = self.best.find(|_, step| gains(step) > own)?;
        self.attacks_less().then_some(())?;
        let lines = self.best.plan.steps()[index].attack.total();
        let words = msg!("reason-lost-combo", lines = lines).with("clear", name);
        blame(Fault::Chains, words, self.best.slot_now(index))
    }

    /// Only one that was ready: a later one may be put off by the line, and not by the move.
    fn put_off(&self) -> Option<Reason> {
        let ([own, best], name) = self.shared_clear()?;
        (best == 0 && own > 0).then_some(())?;
        self.blame_for_missing(0, msg!("reason-put-off", pieces = own).with("clear", name))
    }

    fn hasty_clear(&self) -> Option<Reason> {
        let ([own, pieces], name) = self.shared_clear()?;
        (own == 0 && pieces > 0).then_some(())?;
        let words = msg!("reason-hasty", pieces = pieces).with("clear", name);
        blame(Fault::Chains, words, Vec::new())
    }

    fn unbuilt_slot(&self) -> Option<Reason> {
        let [before, played, best] = self.slots;
        (best > before.max(played) && !self.played.first().clear.is_difficult()).then_some(())?;
        blame(Fault::Spins, msg!("reason-unbuilt-slot"), self.best.plan.cells_now(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::plan::tests::{Move, plan_on};
    use crate::rules::Orientation::{East, North};

    fn ask<T>(rows: &[&str], lines: [&[Move]; 2], question: impl Fn(&Case<'_>) -> T) -> T {
        let [(situation, played), (_, best)] = lines.map(|moves| plan_on(rows, moves));
        let shapes = [(); 3].map(|()| played.explanation.clone());
        question(&Case::new(&situation, [&played, &best], shapes, Stakes::default(), 0.5, None))
    }

    #[test]
    fn advice_that_attacks_less_says_so() {
        let rows = [&["LLLLLLLLL."; 4][..], &["L.LLLLLLLL"]].concat();
        let (quad, square) = ([(Piece::I, East, 9, 3)], [(Piece::O, North, 0, 5)]);
        let price = |lines| ask(&rows, lines, |case| case.price().map(|it| it.english()));
        assert!(price([&quad, &square]).unwrap().ends_with("0 instead of 4."));
        assert_eq!(price([&square, &quad]), None);
    }

    #[test]
    fn a_hole_that_the_advice_makes_with_its_next_piece_is_not_the_reason() {
        let square = |x, y| (Piece::O, North, x, y);
        let is_blamed = |next| {
            let lines: [&[Move]; 2] = [&[square(8, 1), square(0, 1)], &[square(0, 2), next]];
            let blames = |case: &Case<'_>| [case.new_hole(), case.gap_to_mend()];
            ask(&["LLLLLLLL..", "LLLLLLLLL."], lines, blames).map(|it| it.is_some())
        };
        assert_eq!((is_blamed(square(2, 2)), is_blamed(square(8, 1))), ([true; 2], [false; 2]));
    }
}
