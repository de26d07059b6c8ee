//! Why this move: keeps up with the bot's decision, and lists its candidates.

mod candidates;
mod contrast;

use candidates::{Candidate, Decision, sides_at};

use crate::app::screen::prelude::*;
use crate::bot::{Term, Thought};
use crate::coach::Plan;
use crate::rules::{Placement, Spin};

/// While the match runs, an answer stays up for so many pieces, so that the page does not flicker.
const PIECES_SHOWN: u32 = 2;

/// How much of a bot's thinking is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interest {
    None,
    Plan,
    Candidates,
}

#[derive(Default)]
pub struct Why {
    /// For the matrix as it is now.
    latest: Option<(Decision, Plan)>,
    /// A match that was stopped between two pieces, by its checksum and seat, as it will be at the next.
    ahead: Option<((u64, usize), Match)>,
    work: Option<(Decision, Background<Vec<Candidate>>)>,
    /// The chosen move first.
    answer: Option<(Decision, Vec<Candidate>)>,
    is_waiting: bool,
    /// The candidate that the chosen one is compared with, counted from the second.
    rival: usize,
    hovered: Option<Term>,
}

/// `game` as it will be once `seat` has a piece, if nobody presses a key.
fn at_next_piece(game: &Match, seat: usize) -> Match {
    let mut ahead = Match::new(game.setup().clone());
    ahead.restore(&game.snapshot());
    while ahead.outcome().is_none() && awaits_piece(&ahead, seat) {
        ahead.idle(u32::MAX);
    }
    ahead
}

fn awaits_piece(game: &Match, seat: usize) -> bool {
    game.seat(seat).is_some_and(|own| own.piece().is_none() && !own.is_done())
}

impl Why {
    /// Keeps up with the bot in `seat`. Stopped between two pieces, it plans for the one to come.
    pub fn follow(&mut self, session: &mut Session, seat: usize, interest: Interest, runs: bool) {
        let (now, is_stopped) = (session.recorder.game(), !runs && !session.is_over());
        let pilot = session.hands.pilots[seat].as_mut().filter(|_| interest != Interest::None);
        let Some((pilot, own)) = pilot.zip(now.seat(seat)) else {
            return *self = Self::default();
        };
        let moment = (is_stopped && awaits_piece(now, seat)).then(|| (now.checksum(), seat));
        if self.ahead.as_ref().map(|(moment, _)| *moment) != moment {
            self.ahead = moment.map(|moment| (moment, at_next_piece(now, seat)));
        }
        let game = self.ahead.as_ref().map_or(now, |(_, ahead)| ahead);
        if is_stopped {
            pilot.think(game);
        }
        match Decision::of(pilot, game, seat) {
            Some(new) if self.latest.as_ref().is_some_and(|(old, _)| old.is_same(&new)) => {}
            new => self.latest = new.and_then(|it| it.plan(game.rules()).map(|plan| (it, plan))),
        }

        let latest = self.latest.as_ref().map(|(decision, _)| decision);
        let is_latest = |decision: &Decision| latest.is_some_and(|it| it.is_same(decision));
        let is_stale = |decision: &Decision| {
            let age = own.stats().pieces.checked_sub(decision.position.pieces_placed);
            let is_recent = decision.seat == seat && age.is_some_and(|age| age <= PIECES_SHOWN);
            !is_latest(decision) && (is_stopped || !is_recent)
        };
        if let Some((decision, work)) = self.work.take_if(|(_, work)| !work.is_running()) {
            self.answer = Some((decision, work.take()));
        }
        self.answer.take_if(|(decision, _)| is_stale(decision));
        self.work.take_if(|(decision, _)| is_stopped && !is_latest(decision));
        let is_answered = self.answer.as_ref().is_some_and(|(decision, _)| is_latest(decision));
        if let Some(decision) = latest.filter(|_| interest == Interest::Candidates && !is_answered)
            && self.work.is_none()
            && let Some(sides) = sides_at(game, decision)
        {
            let question = (game.rules().clone(), decision.clone(), sides);
            self.work = Some((decision.clone(), Background::ask(question, candidates::weigh)));
        }
        let can_move = game.seat(seat).is_some_and(|own| own.piece().is_some());
        self.is_waiting = self.work.is_some() || (is_stopped && can_move && latest.is_none());
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// The plan for the matrix as it is now.
    pub fn plan(&self) -> Option<&Plan> {
        self.latest.as_ref().map(|(_, plan)| plan)
    }

    pub fn ui(&mut self, ui: &mut Ui, display: &Display) {
        let Some((decision, candidates @ [chosen, others @ ..])) =
            self.answer.as_ref().map(|(decision, candidates)| (decision, candidates.as_slice()))
        else {
            return match self.is_waiting {
                true => widgets::progress(ui, None, t!("lab-weighing")),
                false => drop(note(ui, t!("lab-no-thought"))),
            };
        };
        let (piece, depth) = (decision.position.pieces_placed + 1, chosen.plan.line.moves.len());
        let Thought { nodes, time, .. } = &decision.thought;
        let time = format!("{:.1}", time.as_secs_f64() * 1000.0);
        note(ui, t!("lab-search", piece = piece, depth = depth, nodes = nodes, time = time));
        if decision.played != chosen.plan.first() {
            widgets::small(ui, t!("lab-slips", placement = describe(decision.played)), GOLD);
        }
        let rival = self.rival.min(others.len().saturating_sub(1));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.visuals_mut().selection.bg_fill = PINK.gamma_multiply(0.25);
            ui.spacing_mut().button_padding.x = 6.0;
            for (index, candidate) in candidates.iter().enumerate() {
                if row(ui, candidate, index == 0, index == rival + 1).clicked() && index > 0 {
                    self.rival = index - 1;
                }
            }
        });
        if let Some(rival) = others.get(rival) {
            self.hovered = contrast::ui(ui, display, decision, [chosen, rival], self.hovered);
        }
    }
}

fn row(ui: &mut Ui, candidate: &Candidate, is_chosen: bool, is_rival: bool) -> Response {
    let name = match describe(candidate.plan.first()) {
        name if is_chosen => t!("lab-chosen-move", placement = name),
        name => name,
    };
    let name = RichText::new(name).size(14.0).color(if is_chosen { TEAL } else { TEXT });
    let outlook = match candidate.plan.explanation.loses {
        true => t!("lab-tops-out").to_owned(),
        false => t!("lab-wins", chance = candidate.percent()),
    };
    let row = egui::Button::selectable(is_rival, (name, egui::Atom::grow(), outlook));
    ui.add(row.truncate().min_size(vec2(ui.available_width(), theme::TAP)))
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
