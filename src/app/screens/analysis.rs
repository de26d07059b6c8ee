//! A pasted fumen: to play from, or to ask the bot about.

use bevy_egui::egui::{self, Ui};

use super::comparison::{LOOP_SECONDS, begin_diagram, line};
use super::page;
use super::play::Origin;
use super::{Play, Screen};
use crate::app::background::Background;
use crate::app::shared::Shared;

use crate::app::ui::{form, widgets};
use crate::app::view::{diagram, pieces};
use crate::coach::{Judge, Plan, Situation, fumen_of, positions_in};
use crate::rules::Piece;
use crate::sim::{Matrix, StartPosition};

/// A T-spin double that is one piece from ready.
const EXAMPLE: &str = "v115@FhRpEei0RpB8CeH8AeF8JeAgWaAFLDmClcJSAVDEHB?EooRBKoAVBU+rtCaHBAA";
/// A text field lays all of its text out, so a longer paste is read but not shown.
const MAX_SHOWN: usize = 20_000;

pub struct Analysis {
    text: String,
    pages: Result<Vec<(StartPosition, String)>, String>,
    /// Counted from 1.
    page: usize,
    queue: String,
    answer: Option<(Situation, Background<Option<Plan>>)>,
    time: f32,
}

impl Analysis {
    pub fn of(text: String) -> Self {
        let pages = if text.trim().is_empty() {
            Ok(Vec::new())
        } else {
            positions_in(&text).map_err(|error| error.to_string())
        };
        let text = if text.len() > MAX_SHOWN { String::new() } else { text };
        let mut screen =
            Self { text, pages, page: 1, queue: String::new(), answer: None, time: 0.0 };
        screen.turn_page();
        screen
    }

    fn current(&self) -> Option<&(StartPosition, String)> {
        self.pages.as_ref().ok()?.get(self.page - 1)
    }

    fn turn_page(&mut self) {
        self.queue = self
            .current()
            .map(|(start, _)| start.queue.iter().map(|piece| piece.letter()).collect())
            .unwrap_or_default();
        self.answer = None;
    }

    fn form(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let field = |ui: &mut Ui, text: &mut String, hint: &str| {
            ui.add(egui::TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY))
                .changed()
        };
        if form::row(ui, "Fumen", "Paste one here or on any screen, bare or inside a link.", |ui| {
            field(ui, &mut self.text, "v115@…")
        }) {
            *self = Self::of(std::mem::take(&mut self.text));
        }
        let pages = match &self.pages {
            Ok(pages) if pages.is_empty() => {
                let words = [
                    "No board yet",
                    "A fumen is the text in which players share boards. Paste one to play from it, or to ask the bot for its line.",
                    "Try an example",
                ];
                if page::nothing_yet(ui, &shared.settings.display, words) {
                    *self = Self::of(EXAMPLE.to_owned());
                }
                return;
            }
            Ok(pages) => pages.len(),
            Err(error) => return widgets::warning(ui, error),
        };
        if pages > 1
            && form::row(ui, "Page", &format!("Of {pages}."), |ui| {
                ui.add(form::slider(&mut self.page, 1..=pages)).changed()
            })
        {
            self.turn_page();
        }
        let Some((start, comment)) = self.current().cloned() else { return };
        if form::row(
            ui,
            "Queue",
            "The pieces to come, the current one first. Random bags follow them.",
            |ui| field(ui, &mut self.queue, "TIO"),
        ) {
            self.answer = None;
        }
        // A quiz is shown as the queue above.
        if !comment.is_empty() && !comment.starts_with("#Q=") {
            widgets::note(ui, crate::files::printable(&comment, 400));
        }
        let start =
            Piece::parse_queue(self.queue.trim()).map(|queue| StartPosition { queue, ..start });
        let start = match start
            .and_then(|start| start.validate().map(|()| start).map_err(|error| error.to_string()))
        {
            Ok(start) => start,
            Err(error) => return widgets::warning(ui, error),
        };
        pieces(ui, &shared.settings.display, &start.queue);
        ui.horizontal_wrapped(|ui| {
            if widgets::primary(ui, "PLAY FROM HERE").clicked() {
                Play::open(Origin::Position(start.clone()), shared);
            }
            if ui.button("Ask the bot").clicked() {
                self.ask(&start, shared);
            }
            if let Some((situation, work)) = &self.answer
                && ui.button("Copy its line").clicked()
            {
                page::copy_fumen(ui, shared, fumen_of(situation, work.read().as_ref()));
            }
        });
    }

    fn ask(&mut self, start: &StartPosition, shared: &mut Shared) {
        let rules = &shared.settings.game.rules;
        let Some(situation) = Situation::at(start, rules) else {
            return shared.complain("The bot needs a piece in the queue, with room to spawn.");
        };
        let (judge, position) = (Judge::new(rules), situation.position.clone());
        self.answer = Some((
            situation,
            Background::start(move |progress| *progress.write() = judge.best(&position)),
        ));
        self.time = 0.0;
    }

    fn board(&self, ui: &mut Ui, shared: &Shared) {
        if let Some((situation, work)) = &self.answer
            && let Some(plan) = work.read().as_ref()
        {
            return line(
                ui,
                shared,
                &shared.settings.game.rules,
                situation,
                ("The bot's line", plan),
                self.time,
            );
        }
        let matrix = Matrix::from_rows(self.current().map_or(&[], |(start, _)| &start.rows));
        let (cell, rows) = begin_diagram(ui, "The board", &matrix);
        diagram(ui, &shared.settings.display, &matrix, cell, rows);
    }
}

impl Screen for Analysis {
    fn name(&self) -> &'static str {
        "Fumen"
    }

    fn is_animating(&self) -> bool {
        self.answer.is_some() && self.time < LOOP_SECONDS
    }

    fn update(&mut self, seconds: f32, _: &mut Shared) {
        self.time += seconds;
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        page::show(
            ui,
            shared,
            self,
            "Fumen",
            |_, _, _| {},
            |ui, shared, screen| {
                let (left, right) =
                    ui.available_rect_before_wrap().split_left_right_at_fraction(0.47);
                ui.scope_builder(egui::UiBuilder::new().max_rect(left), |ui| {
                    screen.form(ui, shared)
                });
                ui.scope_builder(
                    egui::UiBuilder::new().max_rect(right.with_min_x(right.left() + 110.0)),
                    |ui| screen.board(ui, shared),
                );
            },
        );
    }
}
