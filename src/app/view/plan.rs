//! Showing what the bot means to do: ghosts on a matrix, and small matrices of their own.

use std::collections::BTreeMap;

use bevy_egui::egui::{Align2, Color32, Sense, Ui, Vec2, vec2};

use super::Canvas;
use super::canvas::light;
use super::skin::Tile;
use crate::app::ui::theme::{self, GOLD, LINE, TEXT};
use crate::bot::Position;
use crate::coach::Plan;
use crate::config::Display;
use crate::rules::{Board, HEIGHT, Location, Piece, Placement, WIDTH};
use crate::sim::{Block, Matrix};
use crate::words::t;

/// The seconds that each move of an animated line takes, and the moves' worth that the first rests.
const MOVE_SECONDS: f32 = 0.8;
const FIRST_MOVE_REST: f32 = 3.0;

/// A plan's pieces where they will come to lie, as if no line cleared and no garbage rose.
pub fn numbered_ghosts(canvas: &mut Canvas<'_>, plan: &Plan) {
    let steps = plan.line.moves.iter().zip(&plan.explanation.steps);
    numbered(canvas, steps.map(|(placement, step)| (placement.location, step.rows, step.risen)));
}

/// The same for moves from `board` with no garbage.
pub fn numbered_moves(canvas: &mut Canvas<'_>, mut board: Board, moves: &[Placement]) {
    numbered(canvas, moves.iter().map(|step| (step.location, board.lock(step.location), 0)));
}

/// Each piece comes with the rows that it clears, and how many rise after it.
fn numbered(canvas: &mut Canvas<'_>, steps: impl Iterator<Item = (Location, u64, u32)>) {
    // For each row of the matrix as it will be, the row that it is now.
    let mut rows: Vec<Option<usize>> = (0..HEIGHT).map(Some).collect();
    for ((location, cleared, risen), number) in steps.zip(1..) {
        let colour =
            canvas.colour(Some(location.piece)).gamma_multiply(1.0 - 0.035 * number as f32);
        let now = |y: i8| rows.get(y as usize).copied().flatten().map(|row| row as f32);
        let (tint, edge) = if number == 1 { (0.6, TEXT) } else { (0.14, colour) };
        for ((x, y), block) in Block::of(location) {
            if let Some(y) = now(y) {
                canvas.sketch(x, y, block, colour.gamma_multiply(tint), edge);
            }
        }
        for (x, y) in one_cell_of_each_part(location, &rows) {
            canvas.label(vec2(f32::from(x) + 0.5, y as f32 + 0.5), &number.to_string(), 0.7, TEXT);
        }
        let kept =
            rows.iter().enumerate().filter(|&(y, _)| cleared >> y & 1 == 0).map(|(_, &row)| row);
        rows = std::iter::repeat_n(None, risen.min(HEIGHT as u32) as usize)
            .chain(kept)
            .take(HEIGHT)
            .collect();
    }
}

/// Rows that will have cleared by then split a piece into parts. The centre stands for its own.
fn one_cell_of_each_part(location: Location, rows: &[Option<usize>]) -> Vec<(i8, usize)> {
    let mut parts = BTreeMap::new();
    for (x, y) in [(location.x, location.y)].into_iter().chain(location.cells()) {
        if let Some(row) = rows.get(y as usize).copied().flatten() {
            parts.entry(row as isize - isize::from(y)).or_insert((x, row));
        }
    }
    parts.into_values().collect()
}

/// Where the bot would put the player's piece, in gold dots that no skin has.
pub fn hint(canvas: &mut Canvas<'_>, location: Location, after_hold: bool) {
    canvas.ghost(location, GOLD);
    for (x, y) in location.cells() {
        let centre = canvas.at(vec2(x.into(), y.into()) + Vec2::splat(0.5));
        let radius = 0.15 * canvas.cell;
        canvas.painter().circle_filled(centre, radius, GOLD);
    }
    beside_hold(canvas, if after_hold { t!("stage-hold-first") } else { t!("stage-hint") });
}

/// Cells that a piece is to fill, tinted so that they differ from its ghost.
pub fn outline(canvas: &mut Canvas<'_>, piece: Piece, cells: [(i8, i8); 4], is_next: bool) {
    let colour = canvas.colour(Some(piece));
    let (tint, edge) = if is_next { (0.5, TEXT) } else { (0.17, colour.gamma_multiply(0.7)) };
    for ((x, y), block) in Block::joined(piece, cells) {
        canvas.sketch(x, y.into(), block, colour.gamma_multiply(tint), edge);
    }
    // The letter tells pieces apart without their colours.
    let (x, y) = cells[1];
    let middle = vec2(x.into(), y.into()) + Vec2::splat(0.5);
    canvas.label(middle, &piece.letter().to_string(), 0.6, TEXT);
}

/// A few words under the hold tray.
pub fn beside_hold(canvas: &mut Canvas<'_>, words: &str) {
    canvas.aside(16.1, words, 0.58, 1.0, GOLD);
}

/// The first seven of `queue` in a row.
pub fn pieces(ui: &mut Ui, display: &Display, queue: &[Piece]) {
    const PITCH: f32 = 4.5;
    let cell = (ui.available_width() / (7.0 * PITCH)).min(25.0);
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), 2.6 * cell), Sense::hover());
    let mut canvas = Canvas::new(ui.painter(), display, strip.center(), cell);
    for (&piece, place) in queue.iter().zip(-3i8..=3) {
        canvas.preview(piece, vec2(f32::from(place) * PITCH, 0.0), 1.0, canvas.colour(Some(piece)));
    }
}

/// Hold, the piece to place and the previews, in a row under their names.
pub fn trays(ui: &mut Ui, display: &Display, position: &Position) {
    const PITCH: f32 = 4.6;
    let (hold, now) = (Vec::from_iter(position.hold), [position.current.piece]);
    let trays =
        [("stage-hold", &hold[..]), ("stage-now", &now), ("stage-next", &position.previews)];
    let cell = (ui.available_width() / 42.0).clamp(5.0, 13.0);
    for (name, pieces) in trays.into_iter().filter(|it| it.0 == "stage-hold" || !it.1.is_empty()) {
        let name = ui.painter().layout_no_wrap(t!(name).into(), theme::display(12.0), theme::MUTED);
        let width = (pieces.len().max(1) as f32 * PITCH * cell).max(name.size().x + 8.0);
        let (rect, _) = ui.allocate_exact_size(vec2(width, 3.0 * cell + 16.0), Sense::hover());
        ui.painter().rect_filled(rect, 4, theme::WELL);
        ui.painter().galley(rect.left_top() + vec2(4.0, 1.0), name, theme::MUTED);
        let mut canvas = Canvas::new(ui.painter(), display, rect.left_bottom(), cell);
        for (&piece, place) in pieces.iter().zip(0u8..) {
            let centre = vec2((f32::from(place) + 0.5) * PITCH, 1.5);
            canvas.preview(piece, centre, 1.0, canvas.colour(Some(piece)));
        }
    }
}

/// Draws the lowest `rows` of a matrix in the layout, and gives the canvas to draw more on.
pub fn diagram<'a>(
    ui: &mut Ui,
    display: &'a Display,
    matrix: &Matrix,
    cell: f32,
    rows: usize,
) -> Canvas<'a> {
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH as f32, rows as f32) * cell, Sense::hover());
    let mut canvas =
        Canvas::new(&ui.painter_at(rect.expand(2.0)), display, rect.left_bottom(), cell);
    canvas.well(rows);
    canvas.outline(canvas.rect(0.0, 0.0, WIDTH as f32, rows as f32), 1.0 / cell, LINE);
    canvas.stack(matrix, rows);
    canvas
}

/// Outlines what is left of the plan's first piece after `played` moves.
fn outline_first_move(canvas: &mut Canvas<'_>, plan: &Plan, played: usize) {
    for ((x, y), block) in Block::of(plan.first().location) {
        if let Some(y) = plan.row_after(y, played) {
            let cell = canvas.rect(x.into(), y as f32, 1.0, 1.0);
            canvas.tile(Tile::Outline(block), cell, Color32::WHITE);
            canvas.tile(Tile::Star, cell.shrink(0.2 * canvas.cell), Color32::WHITE);
        }
    }
}

/// A plan played out move by move on a loop, `time` seconds in.
pub fn play_through(
    ui: &mut Ui,
    display: &Display,
    matrix: &Matrix,
    plan: &Plan,
    cell: f32,
    rows: usize,
    time: f32,
) {
    let moves = &plan.line.moves;
    // The first move is the one that matters, so it rests for longer.
    let beats = (moves.len() + 1) as f32 + FIRST_MOVE_REST;
    let beat = if display.reduced_motion { 1.0 } else { time / MOVE_SECONDS % beats };
    let index = (beat - FIRST_MOVE_REST).max(0.0) as usize;
    let progress = if index == 0 { beat.min(1.0) } else { beat.fract() };
    line_at(ui, display, matrix, plan, (cell, rows), (index, progress));
}

/// A plan at the move of that index, so far from 0 to 1 through it. Past the last, what it leaves.
pub fn line_at<'a>(
    ui: &mut Ui,
    display: &'a Display,
    matrix: &Matrix,
    plan: &Plan,
    (cell, rows): (f32, usize),
    (index, progress): (usize, f32),
) -> Canvas<'a> {
    let moves = &plan.line.moves;
    let mut canvas =
        diagram(ui, display, &plan.matrices(matrix)[index.min(moves.len())], cell, rows);
    if index > 0 {
        outline_first_move(&mut canvas, plan, index);
    }
    let (Some(placement), Some(step)) = (moves.get(index), plan.explanation.steps.get(index))
    else {
        return canvas;
    };
    let (location, landed) = (placement.location, (progress * 4.0).min(1.0));
    let colour = canvas.colour(Some(location.piece));
    canvas.piece(location, 1.5 * (1.0 - landed).powi(2), colour.gamma_multiply(landed));
    if landed >= 1.0 {
        if index == 0 {
            outline_first_move(&mut canvas, plan, 0);
        }
        for y in (0..rows).filter(|y| step.rows >> y & 1 == 1) {
            canvas.fill(
                canvas.rect(0.0, y as f32, WIDTH as f32, 1.0),
                light(Color32::WHITE, 0.4 * (progress - 0.25)),
            );
        }
    }
    let (number, moves) = (index + 1, moves.len());
    let words = match step.attack.total() {
        0 => t!("stage-step", number = number, moves = moves),
        lines => t!("stage-step.sends", number = number, moves = moves, lines = lines),
    };
    canvas.shout(vec2(0.3, rows as f32 - 0.2), Align2::LEFT_TOP, &words, 14.0 / cell, 1.0, TEXT);
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Orientation;

    #[test]
    fn a_piece_split_by_rows_that_will_clear_is_numbered_on_each_part() {
        let t = Location { piece: Piece::T, orientation: Orientation::North, x: 4, y: 0 };
        assert_eq!(one_cell_of_each_part(t, &[Some(2), Some(3)]), [(4, 2)]);
        assert_eq!(one_cell_of_each_part(t, &[Some(2), Some(7)]), [(4, 2), (4, 7)]);
        assert_eq!(one_cell_of_each_part(t, &[None, Some(0)]), [(4, 0)]);
    }
}
