//! The pieces of an opener, read from a fumen. Rows are counted as if none ever cleared, so a piece
//! keeps its cells in whatever order the others come.

use serde::{Deserialize, Serialize};

use crate::fumen::{self, Page};
use crate::rules::{
    Board, HEIGHT, Location, Orientation, Piece, Placement, Ruleset, Spin, WIDTH, placements,
};
use crate::words::t;

/// Five bags.
pub(super) const MAX_STEPS: usize = 35;
/// The most pieces of one kind that a page may add.
const MAX_ALIKE: usize = 4;

pub type Cells = [(i8, i8); 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShapeStep {
    pub piece: Piece,
    /// Sorted.
    pub cells: Cells,
    /// Of the fumen, counted from 1.
    pub page: usize,
    /// The steps of one stage are shown together.
    pub stage: usize,
    /// The spin that it must be, and the lines that it must clear.
    pub payoff: Option<(Spin, u32)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shape(pub Vec<ShapeStep>);

/// The rows that have been cleared so far, one bit each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cleared(u64);

impl Cleared {
    fn kept(self) -> impl Iterator<Item = i8> {
        (0..i8::MAX).filter(move |&y| self.0.checked_shr(y as u32).is_none_or(|rest| rest & 1 == 0))
    }

    pub fn cells_of(self, location: Location) -> Cells {
        let mut cells =
            location.cells().map(|(x, y)| (x, self.kept().nth(y as usize).unwrap_or(y)));
        cells.sort_unstable();
        cells
    }

    /// Where a cell is on the board now.
    pub fn locate(self, (x, y): (i8, i8)) -> (i8, i8) {
        (x, self.kept().take_while(|&row| row < y).count() as i8)
    }

    /// With the board's present rows `full` cleared too.
    pub fn and(self, full: u64) -> Self {
        let rows = self.kept().zip(0..HEIGHT).filter(|&(_, now)| full >> now & 1 == 1);
        Self(rows.fold(self.0, |all, (row, _)| all | 1u64.checked_shl(row as u32).unwrap_or(0)))
    }
}

/// How far a shape has got.
#[derive(Clone, Copy, Default)]
pub struct Build {
    board: Board,
    pub cleared: Cleared,
    /// A bit for each step.
    pub done: u64,
    pub placed: usize,
}

impl Build {
    /// `None` unless `board` is what `placed` of the shape's pieces leave.
    pub(super) fn leaving(board: Board, placed: usize, shape: &Shape) -> Option<Self> {
        let mut whole = Board::default();
        for (x, y) in shape.0.iter().flat_map(|step| step.cells) {
            whole.columns[x as usize] |= 1u64.checked_shl(y as u32)?;
        }
        let (full, filled) = (whole.full_rows(), board.columns.map(u64::count_ones));
        let gone = (4 * placed as u32).checked_sub(filled.iter().sum())? / WIDTH as u32;
        let choices = std::iter::successors(Some(full), |rows| Some(rows.checked_sub(1)? & full));
        choices.filter(|rows| rows.count_ones() == gone).find_map(|rows| {
            let cleared = Cleared(rows);
            let is_filled = |&(x, y): &(i8, i8)| {
                rows >> y & 1 == 1 || board.is_solid(x, cleared.locate((x, y)).1)
            };
            let steps =
                shape.0.iter().zip(0..).filter(|(step, _)| step.cells.iter().all(is_filled));
            let done: u64 = steps.map(|(_, index)| 1 << index).sum();
            (done.count_ones() as usize == placed).then_some(Self { board, cleared, done, placed })
        })
    }

    pub fn open_steps(self, shape: &Shape) -> impl Iterator<Item = (usize, &ShapeStep)> {
        shape.0.iter().enumerate().filter(move |(index, _)| self.done >> index & 1 == 0)
    }

    /// `None` if the shape has no such piece. Once it is whole, any piece will do.
    pub fn after(mut self, shape: &Shape, placement: Placement) -> Option<Self> {
        let (full, cells) =
            (self.board.lock(placement.location), self.cleared.cells_of(placement.location));
        let pays = |(spin, lines)| placement.spin >= spin && full.count_ones() == lines;
        let fits =
            |(_, step): &(usize, &ShapeStep)| step.cells == cells && step.payoff.is_none_or(pays);
        if self.placed < shape.0.len() {
            self.done |= 1 << self.open_steps(shape).find(fits)?.0;
        }
        Some(Self { cleared: self.cleared.and(full), placed: self.placed + 1, ..self })
    }

    /// The ways in which `piece` can make one of the open steps.
    pub fn ways_on(self, shape: &Shape, piece: Piece, rules: &Ruleset) -> Vec<(Placement, Self)> {
        let rests = |&cell: &(i8, i8)| {
            let (x, y) = self.cleared.locate(cell);
            self.board.is_solid(x, y - 1)
        };
        if !self.open_steps(shape).any(|(_, it)| it.piece == piece && it.cells.iter().any(rests)) {
            return Vec::new();
        }
        let ways = placements(rules, &self.board, rules.spawn(piece)).into_iter();
        ways.filter_map(|way| Some((way, self.after(shape, way)?))).collect()
    }
}

/// Pieces of one kind that cover exactly `cells`.
fn tile(piece: Piece, cells: &[(i8, i8)]) -> Option<Vec<Location>> {
    let Some(&(x, y)) = cells.first() else { return Some(Vec::new()) };
    let through_first = Orientation::ALL.into_iter().flat_map(|orientation| {
        piece.cells(orientation).map(|(dx, dy)| Location {
            piece,
            orientation,
            x: x - dx,
            y: y - dy,
        })
    });
    through_first.filter(|&at| at.canonical() == at).find_map(|at| {
        let rest: Vec<_> =
            cells.iter().copied().filter(|cell| !at.cells().contains(cell)).collect();
        let others = (rest.len() + 4 == cells.len()).then(|| tile(piece, &rest))??;
        Some([vec![at], others].concat())
    })
}

/// What a page draws on `board`, the T last, and then the page's own piece.
fn added_by(page: &Page, board: &Board) -> Result<Vec<Location>, String> {
    let drawn = Board::from_rows(&page.rows);
    if board.columns.iter().zip(drawn.columns).any(|(before, now)| before & !now != 0) {
        return Err(t!("problem-shape-lacks").to_owned());
    }
    let new = |wanted: char| -> Vec<(i8, i8)> {
        let cells = page.rows.iter().rev().zip(0..).flat_map(|(row, y)| {
            row.chars().zip(0..).filter(move |&(cell, _)| cell == wanted).map(move |(_, x)| (x, y))
        });
        cells.filter(|&(x, y)| !board.is_solid(x, y)).collect()
    };
    if !new('G').is_empty() {
        return Err(t!("problem-shape-grey").to_owned());
    }
    let mut added = Vec::new();
    for piece in Piece::ALL {
        let cells = new(piece.letter());
        let pieces = (cells.len() <= 4 * MAX_ALIKE).then(|| tile(piece, &cells)).flatten();
        added.extend(
            pieces.ok_or_else(|| {
                t!("problem-shape-cells", piece = piece.letter(), most = MAX_ALIKE)
            })?,
        );
    }
    added.sort_by_key(|at| at.piece == Piece::T);
    match page.piece.filter(|_| page.locks) {
        Some(own) if !drawn.fits(own) => Err(t!("problem-shape-overlaps").to_owned()),
        own => Ok(added.into_iter().chain(own).collect()),
    }
}

impl Shape {
    pub fn read(text: &str, rules: &Ruleset) -> Result<Self, String> {
        let (mut board, mut cleared) = (Board::default(), Cleared::default());
        let (mut steps, mut stage) = (Vec::<ShapeStep>::new(), 0);
        let pages = fumen::decode(text).map_err(|error| error.to_string())?;
        for (page, number) in pages.iter().zip(1..) {
            let added =
                added_by(page, &board).map_err(|cause| format!("page {number}: {cause}"))?;
            // Pages of one piece each belong together until a piece comes again.
            let repeats = |at: &Location| {
                steps.iter().any(|step| step.stage == stage && step.piece == at.piece)
            };
            stage += usize::from(added.iter().any(repeats));
            for location in added {
                let ways = placements(rules, &board, rules.spawn(location.piece));
                let here =
                    ways.iter().filter(|way| way.location.canonical() == location.canonical());
                let spin = here.map(|way| way.spin).max().unwrap_or_default();
                let full_before = board.full_rows();
                board.place(location);
                let lines = (board.full_rows() & !full_before).count_ones();
                let payoff = (spin != Spin::None && lines > 0).then_some((spin, lines));
                let cells = cleared.cells_of(location);
                steps.push(ShapeStep { piece: location.piece, cells, page: number, stage, payoff });
            }
            if steps.len() > MAX_STEPS {
                return Err(format!("page {number}: there are more than {MAX_STEPS} pieces"));
            }
            if page.locks && board.full_rows() != 0 {
                (cleared, stage) = (cleared.and(board.full_rows()), stage + 1);
                board.remove_rows(board.full_rows());
            }
        }
        if steps.is_empty() { Err(t!("problem-shape-empty").to_owned()) } else { Ok(Self(steps)) }
    }

    /// How many of `played` lie where it has a piece, before the first that does not.
    pub fn pieces_followed(&self, played: impl Iterator<Item = Placement>) -> usize {
        let (mut board, mut cleared) = (Board::default(), Cleared::default());
        let follows = |&Placement { location, .. }: &Placement| {
            let cells = board.fits(location).then(|| cleared.cells_of(location));
            let is_step = self.0.iter().any(|step| Some(step.cells) == cells);
            if is_step {
                cleared = cleared.and(board.lock(location));
            }
            is_step
        };
        played.take_while(follows).count()
    }

    pub fn mirrored(&self) -> Self {
        let mirror = |step: &ShapeStep| {
            let mut cells = step.cells.map(|(x, y)| (WIDTH as i8 - 1 - x, y));
            cells.sort_unstable();
            ShapeStep { piece: step.piece.mirrored(), cells, ..*step }
        };
        Self(self.0.iter().map(mirror).collect())
    }

    /// As rows of letters, from the top.
    pub fn first_stage(&self) -> Vec<String> {
        let steps = self.0.iter().filter(|step| step.stage == self.0[0].stage);
        let letter = |cell| {
            let step = steps.clone().find(|step| step.cells.contains(&cell));
            step.map_or('.', |step| step.piece.letter())
        };
        let top = steps.clone().flat_map(|step| step.cells).map(|(_, y)| y).max().unwrap_or(0);
        (0..=top).rev().map(|y| (0..WIDTH as i8).map(|x| letter((x, y))).collect()).collect()
    }
}
