//! Says what follows from a move that does not from the better one. Every figure is read off the
//! two lines, so the player can step through them and see it.

use super::{Fault, Grade, Plan, Reason, Situation};
use crate::bot::{Explanation, Step, Term};
use crate::practice::Family;
use crate::rules::{Board, Clear, Location, Piece, Spin, WIDTH};
use crate::sim::Matrix;

/// No kill is looked for on an opponent who stands lower, queued garbage included.
pub(super) const KILL_HEIGHT: u32 = 12;
/// An attack that takes more pieces than this leaves the opponent time to prepare.
pub(super) const KILL_PIECES: usize = 4;
/// The first two bags.
const OPENING_PIECES: u32 = 14;
/// A player can be asked to see so many pieces ahead.
const IN_SIGHT: usize = 4;
/// The lines of attack and rows of height by which two lines must differ to speak for themselves.
const PLAIN_GAP: i64 = 3;
const WHOLE_LINE: usize = usize::MAX;

type Cell = (i8, i8);

pub(super) fn count(number: impl TryInto<u32>, thing: &str) -> String {
    let number = number.try_into().unwrap_or(u32::MAX);
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// How far off the move at `index` of a line is.
fn away(index: usize) -> String {
    if index == 0 { "ready".to_owned() } else { format!("{} away", count(index, "piece")) }
}

/// With its article.
fn clear_name(piece: Piece, clear: Clear) -> String {
    let size = ["single", "double", "triple", "quad"][usize::from(clear.lines.clamp(1, 4)) - 1];
    match (clear.spin, piece.letter()) {
        (Spin::None, _) => format!("a {size}"),
        (Spin::Mini, letter) => format!("a mini {letter}-spin {size}"),
        (Spin::Full, letter @ ('I' | 'O' | 'L' | 'S')) => format!("an {letter}-spin {size}"),
        (Spin::Full, letter) => format!("a {letter}-spin {size}"),
    }
}

/// Such as "T in columns 2 to 4, row 1", counting from 1 at the left and at the floor.
pub fn place_in_words(location: Location) -> String {
    let columns = location.cells().map(|(x, _)| x + 1);
    let (left, right) = columns.iter().fold((i8::MAX, 0), |(a, b), &x| (a.min(x), b.max(x)));
    let (letter, row) = (location.piece.letter(), location.bottom() + 1);
    if left == right {
        format!("{letter} in column {left}, row {row}")
    } else {
        format!("{letter} in columns {left} to {right}, row {row}")
    }
}

fn is_covered(board: &Board, (x, y): Cell) -> bool {
    !board.is_solid(x, y) && board.column_height(x as usize) > y as u32
}

/// A line with its boards: one before each move, and one after the last.
struct Trace<'a> {
    plan: &'a Plan,
    boards: Vec<Board>,
}

impl<'a> Trace<'a> {
    fn new(plan: &'a Plan, matrix: &Matrix) -> Self {
        Self { plan, boards: plan.matrices(matrix).iter().map(|matrix| *matrix.board()).collect() }
    }

    fn first(&self) -> Step {
        self.plan.steps()[0]
    }

    fn last_board(&self) -> &Board {
        &self.boards[self.boards.len() - 1]
    }

    fn covers(&self, (x, y): Cell, moves: usize) -> bool {
        self.plan.row_after(y, moves).is_some_and(|y| is_covered(&self.boards[moves], (x, y)))
    }

    /// The pieces after the first that it takes until a cell of today's board is not covered.
    fn pieces_to_open(&self, cell: Cell) -> Option<usize> {
        (1..self.boards.len()).position(|moves| !self.covers(cell, moves))
    }

    /// The cells that the first move covers, and that no later piece slides or spins into.
    fn new_holes(&self) -> Vec<Cell> {
        let is_used = |cell: &Cell| {
            (1..self.plan.steps().len())
                .any(|index| self.covers(*cell, index) && self.plan.cells_now(index).contains(cell))
        };
        self.newly_covered().into_iter().filter(|cell| !is_used(cell)).collect()
    }

    fn newly_covered(&self) -> Vec<Cell> {
        let below = |(x, top): Cell| (0..top).map(move |y| (x, y));
        let mut cells: Vec<_> = self.plan.cells_now(0).into_iter().flat_map(below).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| !self.covers(cell, 0) && self.covers(cell, 1));
        cells
    }

    /// The first move that is of a kind, with its clear in words.
    fn find(&self, is_wanted: impl Fn(Piece, &Step) -> bool) -> Option<(usize, String)> {
        let mut moves = self.plan.line.moves.iter().zip(self.plan.steps()).enumerate();
        moves.find_map(|(index, (placement, step))| {
            let piece = placement.location.piece;
            is_wanted(piece, step).then(|| (index, clear_name(piece, step.clear)))
        })
    }

    fn combo(&self) -> usize {
        self.plan.steps().iter().take_while(|step| step.clear.lines > 0).count()
    }
}

/// A move that is worse than the best.
pub(super) struct Case<'a> {
    situation: &'a Situation,
    played: Trace<'a>,
    best: Trace<'a>,
    /// The T slots before the move, and after it.
    slots: [i32; 2],
    misses_kill: bool,
    mode: Option<Family>,
}

fn blame(fault: Fault, words: String, cells: Vec<Cell>) -> Option<Reason> {
    Some(Reason { fault, words, cells })
}

impl<'a> Case<'a> {
    /// `shapes` explains the board before the move and after it.
    pub fn new(
        situation: &'a Situation,
        plans: [&'a Plan; 2],
        shapes: [Explanation; 2],
        misses_kill: bool,
        mode: Option<Family>,
    ) -> Self {
        let [played, best] = plans.map(|plan| Trace::new(plan, &situation.matrix));
        let slots = shapes.map(|shape| {
            [Term::SlotReady, Term::SlotShape, Term::TripleReady, Term::TripleShape]
                .map(|term| shape.count(term))
                .iter()
                .sum()
        });
        Self { situation, played, best, slots, misses_kill, mode }
    }

    /// With the worst grade that it can carry: a move is not blamed for more than can be shown.
    pub fn reason(&self) -> (Reason, Grade) {
        let for_digging = [Self::covered_garbage, Self::new_hole, Self::slower_dig];
        let for_attack = [
            Self::uncancelled,
            Self::spoilt_slot,
            Self::missed_clear,
            Self::covered_garbage,
            Self::new_hole,
            Self::broken_chain,
            Self::late_attack,
            Self::wasted_piece,
            Self::blocked_well,
            Self::slower_dig,
            Self::later_clear,
            Self::gap_to_mend,
        ];
        let causes: &[fn(&Self) -> Option<Reason>] = match self.mode {
            _ if self.wants_attack() => &for_attack,
            Some(Family::FourWide) => &[Self::shorter_combo],
            _ => &for_digging,
        };
        let is_plain = self.gap() >= PLAIN_GAP;
        let cause = causes.iter().find_map(|cause| cause(self));
        let (mut reason, worst) = match (self.decisive(), cause, self.outcome()) {
            (Some(decisive), ..) => (decisive, Grade::Blunder),
            (None, Some(mut cause), outcome) => {
                cause
                    .words
                    .extend(outcome.map(|outcome| format!(". Even with best play it {outcome}")));
                let shows = is_plain
                    || matches!(cause.fault, Fault::Holes | Fault::Digging | Fault::Timing);
                (cause, if shows { Grade::Blunder } else { Grade::Inaccuracy })
            }
            (None, None, outcome) => {
                let pieces = count(self.played.plan.steps().len(), "piece");
                let words = match outcome.filter(|_| is_plain) {
                    Some(outcome) => format!("{outcome}. That is over {pieces}, with best play"),
                    None => format!("{} after {pieces}", self.worse_shape()),
                };
                let reason = Reason { fault: Fault::Stacking, words, cells: Vec::new() };
                (reason, if is_plain { Grade::Blunder } else { Grade::Good })
            }
        };
        let position = &self.situation.position;
        let is_opening = position.pieces_placed < OPENING_PIECES
            && position.stack.garbage_rows == 0
            && self.situation.opponent.is_some();
        if is_opening {
            reason.fault = Fault::Openers;
        }
        (reason, worst)
    }

    fn end_heights(&self) -> [u32; 2] {
        [&self.played, &self.best].map(|line| line.last_board().height())
    }

    /// The attack that the played line lacks, and the height that it has more.
    fn gap(&self) -> i64 {
        let [attack, at_best] = self.totals(|step| step.attack.total()).map(i64::from);
        let [height, lowest] = self.end_heights().map(i64::from);
        (at_best - attack) * i64::from(self.wants_attack()) + height - lowest
    }

    /// A figure of each whole line, the played one's first.
    fn totals(&self, figure: fn(&Step) -> u32) -> [u32; 2] {
        [&self.played, &self.best].map(|trace| trace.plan.total(WHOLE_LINE, figure))
    }

    fn wants_attack(&self) -> bool {
        matches!(self.mode, None | Some(Family::Ultra))
    }

    fn attacks_less(&self) -> bool {
        let [played, best] = self.totals(|step| step.attack.total());
        played < best && self.wants_attack()
    }

    /// Marks the spin or quad that the best line makes with its move at `index`.
    fn blame_for_missing(&self, index: usize, words: String) -> Option<Reason> {
        let is_quad = self.best.plan.steps()[index].clear.spin == Spin::None;
        let fault = if is_quad { Fault::Stacking } else { Fault::Spins };
        blame(fault, words, self.best.plan.cells_now(index))
    }

    /// What outweighs any other matter.
    fn decisive(&self) -> Option<Reason> {
        let perfect = |trace: &Trace<'_>| trace.find(|_, step| step.clear.perfect);
        if self.played.plan.explanation.loses {
            let (pieces, queued) = (self.played.plan.steps().len(), self.situation.queued());
            let words =
                if queued > 0 && self.played.first().risen == 0 && !self.played.first().fatal {
                    format!("leaves no answer to the {} on the way", count(queued, "line"))
                } else if pieces == 1 {
                    "tops out".to_owned()
                } else {
                    format!("leaves no way to last more than {pieces} pieces")
                };
            blame(Fault::Survival, words, Vec::new())
        } else if self.misses_kill {
            let sent = self.best.plan.total(KILL_PIECES, |step| step.sent);
            let last =
                self.best.plan.steps().iter().take(KILL_PIECES).rposition(|step| step.sent > 0)?;
            let words = format!(
                "misses a kill: {} within {}, on an opponent who stands {} high with their garbage",
                count(sent, "line"),
                count(last + 1, "piece"),
                count(self.situation.position.opponent_height, "row"),
            );
            blame(Fault::Finishing, words, Vec::new())
        } else {
            let (index, _) = perfect(&self.best).filter(|_| perfect(&self.played).is_none())?;
            let words = format!("misses a perfect clear in {}", count(index + 1, "piece"));
            blame(Fault::Finishing, words, Vec::new())
        }
    }

    fn uncancelled(&self) -> Option<Reason> {
        let [risen, risen_at_best] = self.totals(|step| step.risen);
        let spared = risen.saturating_sub(risen_at_best).min(self.played.first().risen);
        let [cancelled, cancelled_at_best] = self.totals(|step| step.cancelled);
        (spared >= 2 && cancelled_at_best > cancelled).then_some(())?;
        let words = format!("lets {} rise that could have been cancelled", count(spared, "line"));
        blame(Fault::Timing, words, Vec::new())
    }

    fn spoilt_slot(&self) -> Option<Reason> {
        (self.slots[1] < self.slots[0] && !self.played.first().clear.is_difficult())
            .then_some(())?;
        let is_spin = |piece, step: &Step| piece == Piece::T && step.clear.is_difficult();
        let (index, name) = self.best.find(is_spin)?;
        self.played.find(is_spin).is_none_or(|(own, _)| own > index).then_some(())?;
        let words = format!("spoils your slot for {name}, which was {}", away(index));
        blame(Fault::Spins, words, self.best.plan.cells_now(index))
    }

    /// A big clear that was there to be taken, and that the played line loses or pays for putting off.
    fn missed_clear(&self) -> Option<Reason> {
        let clear = self.best.first().clear;
        let is_as_big =
            |_, step: &Step| step.clear.is_difficult() && step.clear.lines >= clear.lines;
        let is_made = |(index, _): (usize, _)| index == 0 || !self.attacks_less();
        (clear.is_difficult() && !self.played.find(is_as_big).is_some_and(is_made)).then_some(())?;
        let name = clear_name(self.best.plan.first().location.piece, clear);
        self.blame_for_missing(0, format!("passes up {name}"))
    }

    /// The gap in the highest row of garbage.
    fn garbage_hole(&self) -> Option<Cell> {
        let stack = &self.situation.position.stack;
        let y = stack.garbage_rows.checked_ilog2()? as i8;
        (0..WIDTH as i8).map(|x| (x, y)).find(|&(x, y)| !stack.board.is_solid(x, y))
    }

    fn covered_garbage(&self) -> Option<Reason> {
        let hole = self.garbage_hole()?;
        let lands_on = |&(x, y): &Cell| {
            x == hole.0 && y > hole.1 && self.played.plan.row_after(y, 1).is_some()
        };
        self.played.plan.cells_now(0).iter().any(lands_on).then_some(())?;
        let (at_best, column) = (self.best.pieces_to_open(hole)?, hole.0 + 1);
        let verb = if self.played.covers(hole, 0) { "stacks on" } else { "covers" };
        let cost = match self.played.pieces_to_open(hole) {
            Some(pieces) if pieces <= at_best + 1 => return None,
            Some(pieces) if at_best == 0 => format!("costs {} to dig", count(pieces, "piece")),
            Some(pieces) => format!("takes {pieces} pieces to open instead of {at_best}"),
            None => self.still_shut(),
        };
        let words = format!("{verb} the garbage hole in column {column}, which {cost}");
        blame(Fault::Digging, words, vec![hole])
    }

    fn still_shut(&self) -> String {
        format!("is still shut {} later", count(self.played.plan.steps().len() - 1, "piece"))
    }

    fn new_hole(&self) -> Option<Reason> {
        let holes = self.played.new_holes();
        // An overhang for a T is no hole.
        (holes.len() > self.best.new_holes().len() && self.slots[1] <= self.slots[0])
            .then_some(())?;
        let mending = |&cell: &Cell| self.played.pieces_to_open(cell).unwrap_or(usize::MAX);
        let worst = holes.iter().copied().max_by_key(mending)?;
        let cost = match self.played.pieces_to_open(worst) {
            Some(..2) => return None,
            Some(pieces) => format!("costs {pieces} pieces to dig"),
            None => self.still_shut(),
        };
        blame(Fault::Holes, format!("makes a hole in column {}, which {cost}", worst.0 + 1), holes)
    }

    /// Milder than a new hole: the line soon mends it, or the best move has an overhang elsewhere.
    fn gap_to_mend(&self) -> Option<Reason> {
        let (mut gaps, at_best) = (self.played.newly_covered(), self.best.newly_covered());
        let has_new_slot = self.slots[1] > self.slots[0];
        let is_slot = |gap| has_new_slot && self.played.pieces_to_open(gap).is_some();
        gaps.retain(|&gap| !at_best.contains(&gap) && !is_slot(gap));
        let (column, _) = gaps.first()?;
        let words = format!("covers a gap in column {}, which must then be mended", column + 1);
        blame(Fault::Stacking, words, gaps)
    }

    fn shorter_combo(&self) -> Option<Reason> {
        let (own, longest) = (self.played.combo(), self.best.combo());
        let words = if own == 0 && longest >= 1 && self.situation.position.chain.combo >= 2 {
            format!("ends a combo that had {} left in it", count(longest, "more clear"))
        } else if longest >= 3 && longest >= own + 2 {
            format!("gets {own} of the {longest} clears in a row that were there")
        } else {
            return None;
        };
        blame(Fault::Chains, words, Vec::new())
    }

    fn broken_chain(&self) -> Option<Reason> {
        let breaks = |step: &Step| step.clear.lines > 0 && !step.clear.is_difficult();
        let needless = self.situation.position.chain.back_to_back > 0
            && breaks(&self.played.first())
            && !breaks(&self.best.first())
            && (self.attacks_less() || !self.best.plan.steps().iter().any(breaks));
        if needless {
            let name =
                clear_name(self.played.plan.first().location.piece, self.played.first().clear);
            let words = format!("breaks back-to-back with {name}");
            return blame(Fault::Chains, words, Vec::new());
        }
        self.shorter_combo().filter(|_| self.attacks_less())
    }

    /// The same attack is worth more now than later, against a high opponent.
    fn late_attack(&self) -> Option<Reason> {
        let [sent, at_best] =
            [&self.played, &self.best].map(|line| line.plan.total(2, |step| step.sent));
        let height = self.situation.position.opponent_height;
        (at_best >= sent + 4 && height >= KILL_HEIGHT).then_some(())?;
        let words = format!(
            "holds back {at_best} lines that two pieces could send, to an opponent {height} rows high with their garbage"
        );
        blame(Fault::Timing, words, Vec::new())
    }

    /// A T or an I that the better line keeps for a spin or a quad.
    fn wasted_piece(&self) -> Option<Reason> {
        let spent = self.played.plan.first().location.piece;
        let pays = |piece, step: &Step| piece == spent && step.clear.is_difficult();
        let (index, name) = self.best.find(pays).filter(|_| self.attacks_less())?;
        let kept = self.best.find(|piece, _| piece == spent)?.0 == index;
        (kept && index <= IN_SIGHT && self.played.find(pays).is_none_or(|(own, _)| own > index))
            .then_some(())?;
        let words = format!("spends the {}, with {name} {}", spent.letter(), away(index));
        self.blame_for_missing(index, words)
    }

    fn blocked_well(&self) -> Option<Reason> {
        let is_quad = |_, step: &Step| step.clear.lines == 4;
        let (index, _) = self.best.find(is_quad).filter(|_| self.played.find(is_quad).is_none())?;
        let well = self.best.plan.cells_now(index);
        let &(column, floor) = well.iter().min()?;
        let blocks = |&(x, y): &Cell| x == column && y >= floor;
        self.played.plan.cells_now(0).iter().any(blocks).then_some(())?;
        let words = format!("blocks column {}, with a quad {}", column + 1, away(index));
        blame(Fault::Stacking, words, well)
    }

    fn slower_dig(&self) -> Option<Reason> {
        let [dug, at_best] = self.totals(|step| step.clear.garbage_rows.into());
        (at_best >= dug + 2).then_some(())?;
        let pieces = self.best.plan.steps().len();
        let dug = if dug == 0 { "no rows".to_owned() } else { count(dug, "row") };
        let words = format!("digs {dug} of garbage in {pieces} pieces, where {at_best} could go");
        blame(Fault::Digging, words, self.garbage_hole().into_iter().collect())
    }

    /// A spin or quad in sight, of a kind that the played line never makes.
    fn later_clear(&self) -> Option<Reason> {
        let kind = |step: &Step| (step.clear.spin, step.clear.lines);
        let is_missed = |_, step: &Step| {
            let is_made = self.played.plan.steps().iter().any(|own| kind(own) == kind(step));
            step.clear.is_difficult() && step.clear.lines >= 2 && !is_made
        };
        let (index, name) = self.best.find(is_missed)?;
        (index <= IN_SIGHT && self.attacks_less()).then_some(())?;
        let words = format!("misses {name} that was {}", away(index));
        self.blame_for_missing(index, words)
    }

    /// How the whole line falls short.
    fn outcome(&self) -> Option<String> {
        let [attack, at_best] = self.totals(|step| step.attack.total());
        let ([height, lowest], [risen, least_risen]) =
            (self.end_heights(), self.totals(|step| step.risen));
        let parts = [
            self.attacks_less().then(|| format!("attacks for {attack} instead of {at_best}")),
            (risen >= least_risen + 2)
                .then(|| format!("takes {} more lines of garbage", risen - least_risen)),
            (height >= lowest + 2).then(|| format!("ends {} rows higher", height - lowest)),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        match parts.split_last()? {
            (only, []) => Some(only.clone()),
            (last, others) => Some(format!("{} and {last}", others.join(", "))),
        }
    }

    /// For lines that do as much, and differ in what they leave.
    fn worse_shape(&self) -> String {
        let more = |terms: &[Term]| {
            let [played, best] = [&self.played, &self.best].map(|line| &line.plan.explanation);
            terms.iter().map(|&term| played.count(term) - best.count(term)).sum::<i32>()
        };
        match more(&[Term::Holes]) {
            holes @ 1.. => format!("leaves {} covered", count(holes, "more cell")),
            _ if self.wants_attack() => "leaves a stack with less to attack from".to_owned(),
            _ => "leaves a rougher stack".to_owned(),
        }
    }
}
