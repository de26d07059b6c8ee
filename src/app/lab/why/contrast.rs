//! Two moves side by side: what comes of each, and the terms that speak for each.

use super::candidates::{Candidate, Decision, goes_by_search};
use crate::app::screen::prelude::*;
use crate::app::view::diagram;
use crate::bot::{Position, Term};
use crate::coach::Plan;
use crate::rules::{Piece, WIDTH};
use crate::sim::Matrix;

/// Of the chosen move, and of the alternative.
const COLOURS: [Color32; 2] = [TEAL, PINK];
const LINE_HEIGHT: f32 = 20.0;
/// The part of the width that names each row of the table.
const CAPTION: f32 = 0.3;

/// Marks the cells that the `lit` term counts, and gives the term under the pointer.
pub fn ui(
    ui: &mut Ui,
    display: &Display,
    decision: &Decision,
    pair: [&Candidate; 2],
    lit: Option<Term>,
) -> Option<Term> {
    ui.spacing_mut().item_spacing.y = 2.0;
    let plans = pair.map(|candidate| &candidate.plan);
    let ends = plans.map(|plan| plan.matrices(&decision.matrix).swap_remove(plan.steps().len()));
    section(ui, &t!("lab-after-pieces", count = plans[0].steps().len()));
    row(ui, "", [t!("lab-chosen"), t!("lab-alternative")]);
    row(ui, t!("lab-win-chance"), pair.map(|candidate| format!("{}%", candidate.percent())));
    let attack = |plan: &Plan| plan.total(usize::MAX, |step| step.attack.total());
    row(ui, t!("lab-attack"), plans.map(attack));
    row(ui, t!("lab-height"), ends.each_ref().map(|matrix| matrix.board().height()));
    row(ui, t!("lab-holes"), plans.map(|plan| plan.explanation.count(Term::Holes)));
    row(ui, t!("lab-keeps"), plans.map(|plan| kept(&decision.position, plan)));
    diagrams(ui, display, plans, &ends, lit);
    if pair[1].percent() > pair[0].percent() {
        note(ui, t!("lab-own-taste"));
    }
    let lit = bars(ui, plans);
    if plans[1].line.score > plans[0].line.score {
        let is_searched = goes_by_search(&decision.brain);
        note(ui, t!(if is_searched { "lab-gave-up" } else { "lab-by-habit" }));
    }
    lit
}

/// A row of the table: its caption, and what `cell` draws in the column of each move.
fn columns(ui: &mut Ui, caption: &str, mut cell: impl FnMut(&mut Ui, usize)) {
    let (width, gap) = (ui.available_width(), 6.0);
    let column = ((1.0 - CAPTION) * width / 2.0 - gap).floor();
    ui.spacing_mut().interact_size.y = LINE_HEIGHT;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        ui.vertical(|ui| {
            ui.set_width((CAPTION * width).floor());
            ui.add(egui::Label::new(RichText::new(caption).size(13.5).color(MUTED)).wrap());
        });
        for side in 0..2 {
            ui.vertical(|ui| {
                ui.set_width(column);
                cell(ui, side);
            });
        }
    });
}

fn row(ui: &mut Ui, caption: &str, values: [impl ToString; 2]) {
    columns(ui, caption, |ui, side| {
        let value = RichText::new(values[side].to_string()).size(13.5).color(COLOURS[side]);
        ui.add(egui::Label::new(value).wrap());
    });
}

/// The piece in hold once `plan` is played.
fn held_after(position: &Position, plan: &Plan) -> Option<Piece> {
    let mut queue = [position.current.piece].into_iter().chain(position.previews.iter().copied());
    plan.line.moves.iter().fold(position.hold, |hold, placement| match queue.next() {
        Some(dealt) if dealt != placement.location.piece => {
            hold.or_else(|| queue.next());
            Some(dealt)
        }
        Some(_) => hold,
        // The last known piece is the one in hold.
        None => None,
    })
}

/// What a plan has in hand at its end.
fn kept(position: &Position, plan: &Plan) -> String {
    let slots = [Term::SlotShape, Term::SlotReady, Term::TripleShape, Term::TripleReady];
    let has = |term| plan.explanation.count(term) > 0;
    let assets = [
        held_after(position, plan).map(|piece| t!("lab-keeps.hold", piece = piece.letter())),
        has(Term::BackToBack).then(|| "B2B".to_owned()),
        slots.into_iter().any(has).then(|| t!("lab-keeps.slot").to_owned()),
        has(Term::ComboAlive).then(|| t!("lab-keeps.combo").to_owned()),
    ];
    assets.into_iter().flatten().reduce(|all, it| format!("{all}, {it}")).unwrap_or("–".into())
}

fn diagrams(
    ui: &mut Ui,
    display: &Display,
    plans: [&Plan; 2],
    ends: &[Matrix; 2],
    lit: Option<Term>,
) {
    let heights = ends.iter().map(|matrix| matrix.board().height() as usize + 1);
    let rows = heights.fold(10, usize::max).min(23);
    columns(ui, t!("lab-ends"), |ui, side| {
        let cell = (ui.available_width() / WIDTH as f32).floor().min(13.0);
        let mut canvas = diagram(ui, display, &ends[side], cell, rows);
        let cells = lit.map(|term| plans[side].explanation.cells(term));
        let Some(cells) = cells.filter(|cells| !cells.is_empty()) else { return };
        let whole = canvas.rect(0.0, 0.0, WIDTH as f32, rows as f32);
        canvas.fill(whole, theme::NIGHT.gamma_multiply(0.55));
        let all = (0..WIDTH as i8).flat_map(|x| (0..rows as i8).map(move |y| (x, y)));
        for (x, y) in all.filter(|&(x, y)| cells.is_solid(x, y)) {
            canvas.fill(canvas.rect(x.into(), y.into(), 1.0, 1.0).shrink(1.5), GOLD);
        }
    });
}

/// Under each move, a bar for each term that favours it. Gives the one under the pointer.
fn bars(ui: &mut Ui, plans: [&Plan; 2]) -> Option<Term> {
    let lead = |term| plans[0].explanation.points(term) - plans[1].explanation.points(term);
    let mut leads = Vec::from_iter(Term::ALL.iter().map(|&term| (term, lead(term))));
    leads.sort_by_key(|&(_, points)| -points.abs());
    let longest = leads[0].1.abs();
    let mut lit = None;
    if longest == 0 {
        note(ui, t!("lab-alike"));
        return None;
    }
    for (side, sign, id) in [(0, 1, "lab-for-chosen"), (1, -1, "lab-for-alternative")] {
        let own = leads.iter().map(|&(term, lead)| (term, sign * lead)).filter(|it| it.1 > 0);
        let total: i32 = own.clone().map(|(_, points)| points).sum();
        ui.add_space(6.0);
        widgets::headline(ui, t!(id, points = total), 15.0, COLOURS[side]);
        for (term, points) in own {
            let counts = plans.map(|plan| plan.explanation.count(term));
            let is_lit = bar(ui, term, counts, points, points as f32 / longest as f32, side);
            lit = lit.or(is_lit.then_some(term));
        }
    }
    lit
}

/// True if it is pointed at.
fn bar(ui: &mut Ui, term: Term, counts: [i32; 2], points: i32, length: f32, side: usize) -> bool {
    let size = vec2(ui.available_width(), LINE_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::FOCUSABLE);
    widgets::name(&response, WidgetType::Label, format!("{} {points:+}", term.name()));
    let is_lit = response.contains_pointer() || response.has_focus();
    let (painter, font) = (ui.painter(), theme::body(12.5));
    let at = |from_right: f32| rect.right_center() - vec2(from_right, 0.0);
    let (start, colour) = (rect.left_center(), if is_lit { GOLD } else { TEXT });
    let room = rect.width() - 146.0;
    widgets::paint_cut(
        painter,
        start,
        Align2::LEFT_CENTER,
        term.name(),
        font.clone(),
        colour,
        room,
    );
    // What the other terms count is nothing that one could see.
    if !term.steers_the_search() {
        for (side, from_right) in [(0, 118.0), (1, 90.0)] {
            let (count, colour) = (counts[side].to_string(), COLOURS[side]);
            painter.text(at(from_right), Align2::RIGHT_CENTER, count, font.clone(), colour);
        }
    }
    let track = Rect::from_min_size(at(82.0) - vec2(0.0, 5.0), vec2(1.0 + 42.0 * length, 10.0));
    painter.rect_filled(track, 2, COLOURS[side]);
    painter.text(at(0.0), Align2::RIGHT_CENTER, format!("{points:+}"), font, MUTED);
    let help = match term.steers_the_search() {
        true => term.help().to_owned(),
        false => t!("lab-counts", help = term.help(), ours = counts[0], theirs = counts[1]),
    };
    widgets::tip_below_match(&response, help);
    is_lit
}
