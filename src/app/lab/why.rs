//! Why this move: the bot's candidates, and the terms that set the chosen one apart.

use crate::app::screen::prelude::*;
use crate::app::view::diagram;
use crate::bot::{Brain, Budget, Chance, Odds, Position, Searcher, Term, Thought};
use crate::coach::Plan;
use crate::pilot::side_of;
use crate::platform::Outlet;
use crate::rules::{Placement, Ruleset, Spin, WIDTH};
use crate::sim::Matrix;

const CANDIDATES: usize = 5;
const DIAGRAM_CELL: f32 = 13.0;

/// One decision of the bot.
struct Decision {
    position: Position,
    brain: Brain,
    thought: Thought,
    played: Placement,
    matrix: Matrix,
    /// Of winning, before the move. Found once it is looked at, if there is an opponent.
    chance: Option<Chance>,
    /// The chosen plan first.
    plans: Vec<Plan>,
    /// Follows up the candidates that the search dropped on the way.
    others: Option<Background<Vec<Plan>>>,
}

fn follow_up(
    (rules, position, brain, firsts): (Ruleset, Position, Brain, Vec<Placement>),
    outlet: &Outlet<Vec<Plan>>,
) {
    let lines = firsts.into_iter().filter_map(|first| {
        Searcher::new(rules.clone()).think_after(&position, &brain, first).lines.pop()
    });
    let mut plans = Vec::from_iter(lines.map(|line| Plan::new(&rules, &position, &brain, line)));
    plans.sort_by_key(|plan| (plan.explanation.loses, std::cmp::Reverse(plan.line.score)));
    outlet.send(plans);
}

#[derive(Default)]
pub struct Why {
    decision: Option<Decision>,
    /// Whether the decision is of the matrix as it is now.
    current: bool,
    /// The candidate that the chosen one is compared with, counted from the second.
    rival: usize,
    hovered: Option<Term>,
}

impl Why {
    /// Keeps up with the plan of the bot in `seat`, if one is being looked at.
    pub fn follow(&mut self, session: &Session, seat: Option<usize>, in_detail: bool) {
        let (game, rules) = (session.game(), session.game().rules());
        let chance = || {
            let [own, other] = [seat?, 1 - seat?].map(|seat| side_of(game, seat, game.tick()));
            Some(Odds::new(rules, [&own?, &other?], 1).now())
        };
        let pilot = seat.and_then(|seat| {
            Some((session.hands.pilots[seat].as_ref()?, session.game().seat(seat)?))
        });
        if let Some((pilot, seat)) = pilot
            && let Some((position, choice)) = pilot.plan()
            && let Some(brain) = pilot.bot().brain_at(position).as_deref()
            && self.decision.as_ref().map(|it| (&it.position, &it.brain)) != Some((position, brain))
        {
            let lines = choice.thought.lines.iter().take(CANDIDATES);
            let plans = lines.map(|line| Plan::new(rules, position, brain, line.clone())).collect();
            self.decision = Some(Decision {
                position: position.clone(),
                brain: brain.clone(),
                thought: choice.thought.clone(),
                played: choice.placement,
                matrix: seat.matrix().clone(),
                chance: None,
                plans,
                others: None,
            });
        }
        let Some(decision) = &mut self.decision else { return };
        self.current =
            pilot.is_some_and(|(_, seat)| seat.matrix().stack() == decision.position.stack);
        if in_detail && self.current {
            decision.chance = decision.chance.or_else(chance);
        }
        if let Some(others) = &decision.others {
            decision.plans.extend(others.take());
        } else if in_detail && pilot.is_some() {
            let is_dropped = |first: &_| decision.plans.iter().all(|plan| plan.first() != *first);
            let dropped = decision.thought.ranking.iter().copied().filter(is_dropped);
            let dropped = Vec::from_iter(dropped.take(CANDIDATES - decision.plans.len()));
            let (rules, position, mut brain) =
                (rules.clone(), decision.position.clone(), decision.brain.clone());
            // About the share of the search that each would have had.
            (brain.budget, brain.threads) =
                (Budget::Nodes((decision.thought.nodes / CANDIDATES as u64).min(100_000)), 1);
            decision.others = Some(Background::ask((rules, position, brain, dropped), follow_up));
        }
    }

    /// The plan for the matrix as it is now.
    pub fn plan(&self) -> Option<&Plan> {
        self.decision.as_ref().filter(|_| self.current)?.plans.first()
    }

    pub fn ui(&mut self, ui: &mut Ui, display: &Display) {
        let nothing_yet = |ui: &mut Ui| drop(note(ui, t!("lab-no-thought")));
        let Some(decision @ Decision { plans, .. }) = &self.decision else {
            return nothing_yet(ui);
        };
        let Some(chosen) = plans.first() else { return nothing_yet(ui) };
        let (depth, Thought { nodes, time, .. }) = (chosen.line.moves.len(), &decision.thought);
        let time = time.as_secs_f64() * 1000.0;
        note(ui, t!("lab-search", depth = depth, nodes = nodes, time = format!("{time:.1}")));
        if let Some(chance) = decision.chance {
            note(ui, t!("lab-chance", chance = (f64::from(chance) * 100.0).round()));
        }
        if decision.brain.profile.weights[Term::Network] != 0 {
            let points = format!("{:+}", chosen.explanation.points(Term::Network));
            note(ui, t!("lab-network", points = points, score = chosen.line.score));
        }
        if decision.played != chosen.first() {
            let played = describe(decision.played);
            widgets::small(ui, t!("lab-slips", placement = played), GOLD);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.visuals_mut().selection.bg_fill = PINK.gamma_multiply(0.25);
        ui.spacing_mut().button_padding.x = 6.0;
        for (index, plan) in decision.plans.iter().enumerate() {
            let score = if plan.explanation.loses {
                t!("lab-tops-out").to_owned()
            } else {
                plan.line.score.to_string()
            };
            let name = match describe(plan.first()) {
                name if index == 0 => t!("lab-chosen-move", placement = name),
                name if index == self.rival + 1 => t!("lab-alternative-move", placement = name),
                name => name,
            };
            let colour = if index == 0 { TEAL } else { TEXT };
            let name = RichText::new(name).size(14.0).color(colour);
            let row = egui::Button::selectable(
                index == self.rival + 1,
                (name, egui::Atom::grow(), score),
            );
            if ui.add(row.truncate().min_size(vec2(ui.available_width(), theme::TAP))).clicked()
                && index > 0
            {
                self.rival = index - 1;
            }
        }
        let Some(rival) = decision.plans.get(self.rival + 1).or(decision.plans.get(1)) else {
            return;
        };
        ui.add_space(4.0);
        let ends = [chosen, rival].map(|plan| {
            plan.matrices(&decision.matrix).pop().unwrap_or_else(|| decision.matrix.clone())
        });
        let heights = ends.iter().map(|matrix| matrix.board().height() as usize + 1);
        let rows = heights.fold(10, usize::max).min(23);
        note(ui, t!("lab-ends"));
        ui.columns(2, |columns| {
            let sides = [(t!("lab-chosen"), TEAL, chosen), (t!("lab-alternative"), PINK, rival)];
            for ((ui, matrix), (title, colour, plan)) in columns.iter_mut().zip(&ends).zip(sides) {
                widgets::small(ui, title, colour);
                let mut canvas = diagram(ui, display, matrix, DIAGRAM_CELL, rows);
                let cells = self.hovered.map(|term| plan.explanation.cells(term));
                let Some(cells) = cells.filter(|cells| !cells.is_empty()) else { continue };
                let whole = canvas.rect(0.0, 0.0, WIDTH as f32, rows as f32);
                canvas.fill(whole, theme::NIGHT.gamma_multiply(0.55));
                let all = (0..WIDTH as i8).flat_map(|x| (0..rows as i8).map(move |y| (x, y)));
                for (x, y) in all.filter(|&(x, y)| cells.is_solid(x, y)) {
                    canvas.fill(canvas.rect(x.into(), y.into(), 1.0, 1.0).shrink(2.0), GOLD);
                }
            }
        });
        self.hovered = bars(ui, chosen, rival);
    }
}

fn describe(placement: Placement) -> String {
    let columns = placement.location.cells().map(|(x, _)| x + 1);
    let (left, right) =
        (columns.into_iter().fold(i8::MAX, i8::min), columns.into_iter().fold(0, i8::max));
    let columns = if left == right { left.to_string() } else { format!("{left}–{right}") };
    let facing = ["", " 90°", " 180°", " 270°"][placement.location.orientation as usize];
    let piece = format!("{}{facing}", placement.location.piece.letter());
    let id = if placement.spin == Spin::None { "lab-placement" } else { "lab-spin" };
    t!(id, piece = piece, columns = columns)
}

/// A bar for each term in which the plans differ. Gives the one under the pointer.
fn bars(ui: &mut Ui, chosen: &Plan, rival: &Plan) -> Option<Term> {
    let lead = |term| chosen.explanation.points(term) - rival.explanation.points(term);
    let mut differences = Vec::from_iter(Term::ALL.iter().map(|&term| (term, lead(term))));
    differences.retain(|&(_, points)| points != 0);
    differences.sort_by_key(|&(_, points)| -points.abs());
    let total: i32 = differences.iter().map(|(_, points)| points).sum();
    let longest = differences.first().map_or(1, |(_, points)| points.abs());
    section(ui, &t!("lab-difference", points = format!("{total:+}")));
    note(ui, t!("lab-bars"));
    if total < 0 {
        note(ui, t!("lab-gave-up"));
    }
    let mut hovered = None;
    for (term, points) in differences {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::FOCUSABLE);
        let (axis, lit) =
            (rect.right() - 92.0, response.contains_pointer() || response.has_focus());
        let tip = axis + 48.0 * points as f32 / longest as f32;
        let bar = Rect::from_two_pos(pos2(axis, rect.top() + 5.0), pos2(tip, rect.bottom() - 5.0));
        let painter = ui.painter();
        painter.rect_filled(bar, 2, if points > 0 { TEAL } else { PINK });
        painter.vline(axis, rect.y_range(), (1.0, LINE));
        let colour = if lit { GOLD } else { MUTED };
        let (at, font) = (rect.left_center(), theme::body(12.5));
        let room = bar.left() - at.x - 4.0;
        widgets::paint_cut(painter, at, Align2::LEFT_CENTER, term.name(), font, colour, room);
        let words = format!("{points:+}");
        painter.text(rect.right_center(), Align2::RIGHT_CENTER, words, theme::body(12.5), TEXT);
        hovered = hovered.or(lit.then_some(term));
        let [ours, theirs] = [chosen, rival].map(|plan| plan.explanation.count(term));
        widgets::tip_below_match(
            &response,
            t!("lab-counts", help = term.help(), ours = ours, theirs = theirs),
        );
    }
    hovered
}
