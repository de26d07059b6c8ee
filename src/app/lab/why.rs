//! Why this move: the bot's candidates, and the terms that set the chosen one apart.

use bevy_egui::egui::{self, Align2, Rect, RichText, Sense, Ui, pos2, vec2};

use crate::app::background::Background;
use crate::app::session::Session;
use crate::app::ui::theme::{self, GOLD, LINE, MUTED, PINK, TEAL, TEXT};
use crate::app::ui::widgets::{self, note};
use crate::app::view::diagram;
use crate::bot::{Brain, Budget, Position, Searcher, Term, Thought};
use crate::coach::Plan;
use crate::config::Display;
use crate::platform::Outlet;
use crate::rules::{Placement, Ruleset, Spin, WIDTH};
use crate::sim::Matrix;

const CANDIDATES: usize = 5;
const DIAGRAM_CELL: f32 = 13.0;

/// One decision of the bot.
struct Study {
    position: Position,
    brain: Brain,
    thought: Thought,
    played: Placement,
    matrix: Matrix,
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
    study: Option<Study>,
    /// Whether the study is of the matrix as it is now.
    current: bool,
    /// The candidate that the chosen one is compared with, counted from the second.
    rival: usize,
    hovered: Option<Term>,
}

impl Why {
    /// Keeps up with the plan of the bot in `seat`, if one is being looked at.
    pub fn follow(&mut self, session: &Session, seat: Option<usize>, in_detail: bool) {
        let rules = session.game().rules();
        let pilot = seat.and_then(|seat| {
            Some((session.hands.crew.pilots[seat].as_ref()?, session.game().seat(seat)?))
        });
        if let Some((pilot, seat)) = pilot
            && let Some((position, choice)) = pilot.plan()
            && let Some(brain) = pilot.bot().brain_at(position).as_deref()
            && self
                .study
                .as_ref()
                .is_none_or(|study| (&study.position, &study.brain) != (position, brain))
        {
            let plans = choice
                .thought
                .lines
                .iter()
                .take(CANDIDATES)
                .map(|line| Plan::new(rules, position, brain, line.clone()))
                .collect();
            let (position, brain, thought) =
                (position.clone(), brain.clone(), choice.thought.clone());
            self.study = Some(Study {
                position,
                brain,
                thought,
                played: choice.placement,
                matrix: seat.matrix().clone(),
                plans,
                others: None,
            });
        }
        let Some(study) = &mut self.study else { return };
        self.current = pilot.is_some_and(|(_, seat)| seat.matrix().stack() == study.position.stack);
        if let Some(others) = &study.others {
            study.plans.extend(others.take());
        } else if in_detail && pilot.is_some() {
            let dropped = study
                .thought
                .ranking
                .iter()
                .filter(|&&first| study.plans.iter().all(|plan| plan.first() != first));
            let dropped: Vec<Placement> =
                dropped.take(CANDIDATES - study.plans.len()).copied().collect();
            let (rules, position, mut brain) =
                (rules.clone(), study.position.clone(), study.brain.clone());
            // About the share of the search that each would have had.
            (brain.budget, brain.threads) =
                (Budget::Nodes((study.thought.nodes / CANDIDATES as u64).min(100_000)), 1);
            study.others = Some(Background::ask((rules, position, brain, dropped), follow_up));
        }
    }

    /// The plan for the matrix as it is now.
    pub fn plan(&self) -> Option<&Plan> {
        self.study.as_ref().filter(|_| self.current)?.plans.first()
    }

    pub fn ui(&mut self, ui: &mut Ui, display: &Display) {
        let Some((study, chosen)) =
            self.study.as_ref().and_then(|study| Some((study, study.plans.first()?)))
        else {
            return drop(note(ui, "The bot has not thought about a piece yet."));
        };
        note(
            ui,
            format!(
                "Depth {}   ·   {} nodes   ·   {:.1} ms",
                chosen.line.moves.len(),
                study.thought.nodes,
                study.thought.time.as_secs_f64() * 1000.0
            ),
        );
        if let Some(chance) = chosen.explanation.win_chance() {
            let points = chosen.explanation.points(Term::Network);
            note(
                ui,
                format!(
                    "Win chance {:.0}%   ·   network {points:+} of {}",
                    chance * 100.0,
                    chosen.line.score
                ),
            );
        }
        if study.played != chosen.first() {
            ui.label(
                RichText::new(format!(
                    "At this level it slips, and plays {}.",
                    describe(study.played)
                ))
                .small()
                .color(GOLD),
            );
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.visuals_mut().selection.bg_fill = PINK.gamma_multiply(0.25);
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().button_padding.y = 1.0;
        for (index, plan) in study.plans.iter().enumerate() {
            let score = if plan.explanation.loses {
                "tops out".to_owned()
            } else {
                plan.line.score.to_string()
            };
            let role = match index {
                0 => "  (chosen)",
                _ if index == self.rival + 1 => "  (alternative)",
                _ => "",
            };
            let name = RichText::new(describe(plan.first()) + role)
                .size(14.0)
                .color(if index == 0 { TEAL } else { TEXT });
            let row = egui::Button::selectable(
                index == self.rival + 1,
                (name, egui::Atom::grow(), score),
            )
            .min_size(vec2(ui.available_width(), 0.0));
            if ui.add(row).clicked() && index > 0 {
                self.rival = index - 1;
            }
        }
        let Some(rival) = study.plans.get(self.rival + 1).or(study.plans.get(1)) else { return };
        ui.add_space(4.0);
        let ends = [chosen, rival]
            .map(|plan| plan.matrices(&study.matrix).pop().unwrap_or_else(|| study.matrix.clone()));
        let rows = ends
            .iter()
            .map(|matrix| matrix.board().height() as usize + 1)
            .fold(10, usize::max)
            .min(23);
        note(ui, "The matrix at the end of each whole plan");
        ui.columns(2, |columns| {
            for ((ui, matrix), (title, colour, plan)) in columns
                .iter_mut()
                .zip(&ends)
                .zip([("Chosen", TEAL, chosen), ("Alternative", PINK, rival)])
            {
                ui.label(RichText::new(title).small().color(colour));
                let mut canvas = diagram(ui, display, matrix, DIAGRAM_CELL, rows);
                let Some(cells) = self
                    .hovered
                    .map(|term| plan.explanation.cells(term))
                    .filter(|cells| !cells.is_empty())
                else {
                    continue;
                };
                canvas.fill(
                    canvas.rect(0.0, 0.0, WIDTH as f32, rows as f32),
                    theme::NIGHT.gamma_multiply(0.55),
                );
                for (x, y) in (0..WIDTH as i8)
                    .flat_map(|x| (0..rows as i8).map(move |y| (x, y)))
                    .filter(|&(x, y)| cells.is_solid(x, y))
                {
                    canvas.fill(canvas.rect(x.into(), y.into(), 1.0, 1.0).shrink(2.0), GOLD);
                }
            }
        });
        self.hovered = bars(ui, chosen, rival);
    }
}

fn describe(placement: Placement) -> String {
    let cells = placement.location.cells();
    let (left, right) = cells
        .iter()
        .fold((i8::MAX, 0), |(left, right), &(x, _)| (left.min(x + 1), right.max(x + 1)));
    let columns =
        if left == right { format!("col. {left}") } else { format!("col. {left}–{right}") };
    let facing = ["", " 90°", " 180°", " 270°"][placement.location.orientation as usize];
    format!(
        "{}{facing}, {columns}{}",
        placement.location.piece.letter(),
        if placement.spin == Spin::None { "" } else { ", spin" }
    )
}

/// A bar for each term in which the plans differ. Gives the one under the pointer.
fn bars(ui: &mut Ui, chosen: &Plan, rival: &Plan) -> Option<Term> {
    let differences = Term::ALL
        .iter()
        .map(|&term| (term, chosen.explanation.points(term) - rival.explanation.points(term)));
    let mut differences: Vec<(Term, i32)> =
        differences.filter(|&(_, points)| points != 0).collect();
    differences.sort_by_key(|&(_, points)| -points.abs());
    let (total, longest) = (
        differences.iter().map(|(_, points)| points).sum::<i32>(),
        differences.first().map_or(1, |(_, points)| points.abs()),
    );
    widgets::section(ui, &format!("Difference {total:+}"));
    note(ui, "Bars to the right favour the chosen move.");
    if total < 0 {
        note(ui, "The bot gave up on the alternative early. Searched by itself, it scores higher.");
    }
    let mut hovered = None;
    for (term, points) in differences {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::FOCUSABLE);
        let (axis, lit) = (rect.right() - 92.0, response.hovered() || response.has_focus());
        let bar = Rect::from_two_pos(
            pos2(axis, rect.top() + 3.0),
            pos2(axis + 48.0 * points as f32 / longest as f32, rect.bottom() - 3.0),
        );
        let painter = ui.painter();
        painter.rect_filled(bar, 2, if points > 0 { TEAL } else { PINK });
        painter.vline(axis, rect.y_range(), (1.0, LINE));
        painter.text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            term.name(),
            theme::body(12.5),
            if lit { GOLD } else { MUTED },
        );
        painter.text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            format!("{points:+}"),
            theme::body(12.5),
            TEXT,
        );
        hovered = hovered.or(lit.then_some(term));
        widgets::tip_below_match(
            &response,
            format!(
                "{}: {} against {}.",
                term.help(),
                chosen.explanation.count(term),
                rival.explanation.count(term)
            ),
        );
    }
    hovered
}
