//! A slow, plain model of movement and spins that shares no tables with the game.

use std::collections::BTreeSet;

use sparmino::rules::{Board, HalfTurn, Kicks, Location, Piece, Ruleset, Spin, SpinRule, Turn};
use sparmino::sim::Random;

pub type Cell = (i8, i8);
pub type Cells = [Cell; 4];

pub fn sorted(mut cells: Cells) -> Cells {
    cells.sort_unstable();
    cells
}

/// Every combination of kicks, half turn and spin rule.
pub fn movement_rules() -> Vec<Ruleset> {
    let mut all = Vec::new();
    for kicks in [Kicks::Srs, Kicks::SrsPlus] {
        for half_turn in [HalfTurn::Off, HalfTurn::NoKicks, HalfTurn::OneKick, HalfTurn::AllKicks] {
            for spins in [SpinRule::Toj, SpinRule::Corners, SpinRule::AllMini] {
                all.push(Ruleset { kicks, half_turn, spins, ..Ruleset::default() });
            }
        }
    }
    all
}

/// Rows of exactly this height, none full, with overhangs and caves.
pub fn ragged_rows(random: &mut Random, height: usize) -> Vec<String> {
    // Above the spawn, rows are sparse enough for a piece to climb among them.
    let density = 15 + random.below(40);
    let row = |y: usize| {
        let percent = if y >= 20 { density / 2 } else { density + 2 * (height - y) as u32 };
        let mut cells = [(); 10].map(|()| if random.below(100) < percent { 'G' } else { '.' });
        let gap = random.below(10) as usize;
        cells[gap] = '.';
        cells[(gap + 1 + random.below(9) as usize) % 10] = 'G';
        if y == 20 || y == 21 {
            cells[3..7].fill('.');
            cells[gap % 2 * 9] = 'G';
        }
        String::from_iter(cells)
    };
    (0..height).rev().map(row).collect()
}

/// A piece by its bounding box's lower left corner, and its quarter turns to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boxed {
    pub piece: Piece,
    pub state: usize,
    pub x: i8,
    pub y: i8,
}

impl Boxed {
    pub fn of(location: Location) -> Self {
        let origin =
            Self { piece: location.piece, state: location.orientation as usize, x: 0, y: 0 };
        let (there, here) = (sorted(location.cells())[0], sorted(origin.cells())[0]);
        origin.moved((there.0 - here.0, there.1 - here.1))
    }

    pub fn cells(self) -> Cells {
        let (last, cells) = match self.piece {
            Piece::I => (3, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Piece::O => (1, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Piece::T => (2, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Piece::L => (2, [(0, 1), (1, 1), (2, 1), (2, 2)]),
            Piece::J => (2, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Piece::S => (2, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Piece::Z => (2, [(1, 1), (2, 1), (0, 2), (1, 2)]),
        };
        cells.map(|(x, y)| {
            let (x, y) = [(x, y), (y, last - x), (last - x, last - y), (last - y, x)][self.state];
            (self.x + x, self.y + y)
        })
    }

    pub fn moved(self, (dx, dy): Cell) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    fn fits(self, board: &Board) -> bool {
        self.cells().iter().all(|&(x, y)| !board.is_solid(x, y))
    }

    /// Each place that a turn tries, in order.
    pub fn tries(self, rules: &Ruleset, turn: Turn) -> impl Iterator<Item = Self> + use<> {
        let quarters = match turn {
            Turn::Right => 1,
            Turn::Half => 2,
            Turn::Left => 3,
        };
        let turned = Self { state: (self.state + quarters) % 4, ..self };
        let count = match (turn, rules.half_turn, self.piece) {
            (Turn::Half, HalfTurn::Off, _) => 0,
            (Turn::Half, HalfTurn::NoKicks, _) | (_, _, Piece::O) => 1,
            (Turn::Half, HalfTurn::OneKick, _) | (Turn::Half, _, Piece::I) => 2,
            _ => 6,
        };
        let kicks = kick_table(rules.kicks, self.piece, (self.state, turned.state));
        [(0, 0)].iter().chain(kicks).take(count).map(move |&kick| turned.moved(kick))
    }

    pub fn turned(self, rules: &Ruleset, board: &Board, turn: Turn) -> Option<(usize, Self)> {
        self.tries(rules, turn).enumerate().find(|(_, tried)| tried.fits(board))
    }
}

fn kick_table(kicks: Kicks, piece: Piece, states: (usize, usize)) -> &'static [Cell] {
    match (piece, kicks, states) {
        (_, _, (0, 2)) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (_, _, (2, 0)) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (_, _, (1, 3)) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (_, _, (3, 1)) => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
        (Piece::I, Kicks::SrsPlus, (0, 1)) => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        (Piece::I, Kicks::SrsPlus, (1, 0)) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        (Piece::I, Kicks::SrsPlus, (1, 2)) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Piece::I, Kicks::SrsPlus, (2, 1)) => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        (Piece::I, Kicks::SrsPlus, (2, 3)) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Piece::I, Kicks::SrsPlus, (3, 2)) => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
        (Piece::I, Kicks::SrsPlus, (3, 0)) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (Piece::I, Kicks::SrsPlus, (0, 3)) => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        (Piece::I, _, (0, 1) | (3, 2)) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (Piece::I, _, (1, 0) | (2, 3)) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Piece::I, _, (1, 2) | (0, 3)) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Piece::I, _, _) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (_, _, (_, 1)) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, _, (1, _)) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (_, _, (_, 3)) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        _ => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    }
}

/// The rows that a piece on these cells completes.
pub fn filled_rows(board: &Board, cells: Cells) -> usize {
    let rows = BTreeSet::from(cells.map(|(_, y)| y));
    let full = |&y: &i8| (0..10).all(|x| board.is_solid(x, y) || cells.contains(&(x, y)));
    rows.into_iter().filter(full).count()
}

/// The spin of a piece that has just turned, by the test with this index.
fn spin(rule: SpinRule, board: &Board, at: Boxed, turn: Turn, test: usize) -> Spin {
    let solid = |(x, y): Cell| board.is_solid(at.x + x, at.y + y);
    // Clockwise from the upper left, so that state n points between corners n and n + 1.
    let corners = [(0, 2), (2, 2), (2, 0), (0, 0)].map(solid);
    if at.piece == Piece::T && corners.iter().filter(|&&corner| corner).count() >= 3 {
        let full = if rule == SpinRule::Toj {
            let behind = solid([(1, 0), (0, 1), (1, 2), (2, 1)][at.state]);
            !(test > 0 && behind && filled_rows(board, at.cells()) < 2)
        } else {
            (corners[at.state] && corners[(at.state + 1) % 4]) || (turn != Turn::Half && test == 4)
        };
        return if full { Spin::Full } else { Spin::Mini };
    }
    let free = [(-1, 0), (1, 0), (0, 1), (0, -1)].iter().any(|&step| at.moved(step).fits(board));
    if rule == SpinRule::AllMini && !free { Spin::Mini } else { Spin::None }
}

/// Every way to lock, found one move at a time.
pub fn flood_fill(rules: &Ruleset, board: &Board, from: Location) -> BTreeSet<(Cells, Spin)> {
    let mut found = BTreeSet::new();
    let mut seen = [[[false; 46]; 16]; 4];
    let mut open = vec![(Boxed::of(from), None)];
    while let Some((at, turned)) = open.pop() {
        if !at.fits(board) {
            continue;
        }
        if !at.moved((0, -1)).fits(board) {
            let spin = turned.map(|(turn, test)| spin(rules.spins, board, at, turn, test));
            found.insert((sorted(at.cells()), spin.unwrap_or(Spin::None)));
        }
        if std::mem::replace(&mut seen[at.state][(at.x + 3) as usize][(at.y + 3) as usize], true) {
            continue;
        }
        open.extend([(-1, 0), (1, 0), (0, -1)].map(|step| (at.moved(step), None)));
        for turn in Turn::ALL {
            open.extend(at.turned(rules, board, turn).map(|(test, to)| (to, Some((turn, test)))));
        }
    }
    found
}
