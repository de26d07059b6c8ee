//! The page of one habit, with its lesson, moves and drill; or of one way of losing, with its rounds.

use std::path::Path;
use std::sync::Arc;

use super::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::comparison::grade_colour;
use crate::app::screens::review::ReviewScreen;
use crate::app::screens::{sheet, train};
use crate::app::view::diagram;
use crate::coach::progress::{Answers, Curve, Digest, PlayedRound};
use crate::coach::{Cause, Fault, Grade, Habit, Review, Study, Turn, Verdict};
use crate::replay::{Replay, local_date};
use crate::words::Message;

const SHOWN_AT_ONCE: usize = 12;
/// Drills come from the rounds of this many of the dearest moves.
const DRILLED: usize = 10;
const BOARD: Vec2 = vec2(80.0, 128.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Habit(Fault),
    Death(Cause),
}

struct Example {
    round: Arc<PlayedRound>,
    piece: u32,
    /// For a habit, what the move lost. For a death, how that came.
    about: Result<f64, Message>,
}

/// What only the replay and its review have of an example.
type Sight = Option<(Turn, Option<Verdict>)>;

fn sight(round: &PlayedRound, piece: u32, reviews: &Path) -> Sight {
    let replay = Replay::load(&round.path).ok()?;
    let turns = Study::of(&replay, round.seat, &[]).turns;
    let turn = turns.into_iter().take_while(|turn| turn.number() <= piece).last()?;
    let moves = Review::kept(reviews, &replay, round.seat).unwrap_or_default().moves;
    Some((turn, moves.into_iter().find(|it| it.piece == piece).map(|it| it.verdict)))
}

/// It stays as it was opened, so that nothing moves while more rounds are judged.
pub struct Examples {
    subject: Subject,
    /// With its moves for each 100 pieces.
    habit: Option<(Habit, Curve)>,
    rounds: usize,
    /// The dearest move first, or the latest loss.
    all: Vec<Example>,
    shown: usize,
    sights: Vec<Sight>,
    looking: Option<Background<Option<Sight>>>,
}

impl Examples {
    pub fn new(
        subject: Subject,
        rounds: &[(&PlayedRound, Option<&Digest>)],
        answers: &Answers,
    ) -> Self {
        let mut all = Vec::new();
        for (round, digest) in rounds.iter().rev().filter_map(|&(round, it)| Some((round, it?))) {
            let round = Arc::new(round.clone());
            let example = |piece, about| Example { round: round.clone(), piece, about };
            match subject {
                Subject::Habit(fault) => {
                    all.extend(
                        digest.flagged.with(fault).map(|it| example(it.piece, Ok(it.chance_lost))),
                    );
                }
                Subject::Death(cause) => {
                    let death = digest.death.as_ref().filter(|death| death.cause == cause);
                    all.extend(death.map(|it| example(it.piece, Err(it.sentence.clone()))));
                }
            }
        }
        let lost = |example: &Example| *example.about.as_ref().unwrap_or(&0.0);
        all.sort_by(|a, b| lost(b).total_cmp(&lost(a)));
        let habit = answers.habits.iter().find(|habit| Subject::Habit(habit.fault) == subject);
        let habit = habit.map(|habit| {
            let samples = rounds.iter().map(|&(_, it)| Some(it?.flagged.frequency(habit.fault)));
            (habit.clone(), Curve::of(samples))
        });
        let (rounds, shown) = (rounds.len(), all.len().min(SHOWN_AT_ONCE));
        Self { subject, habit, rounds, all, shown, sights: Vec::new(), looking: None }
    }

    pub fn is_busy(&self) -> bool {
        self.sights.len() < self.shown
    }

    pub fn update(&mut self, storage: &Storage) {
        if let Some(work) = self.looking.take_if(|work| !work.is_running()) {
            self.sights.push(work.take().flatten());
        }
        if self.looking.is_none() && self.is_busy() {
            let Example { round, piece, .. } = &self.all[self.sights.len()];
            let (round, piece, reviews) = (round.clone(), *piece, storage.folders.reviews());
            self.looking = Some(Background::once(move || sight(&round, piece, &reviews)));
        }
    }

    /// Says whether it was left.
    pub fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) -> bool {
        let title = match self.subject {
            Subject::Habit(fault) => fault.name(),
            Subject::Death(cause) => cause.name(),
        };
        let contents =
            |ui: &mut Ui, page: &mut Self| widgets::scroll(ui, title, |ui| page.contents(ui, uses));
        sheet::page(ui, self, title, |_, _| {}, contents)
    }

    fn contents(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if let Some((habit, curve)) = &self.habit {
            arrange::columns(ui, 2, 290.0, |ui, column| {
                if column == 0 {
                    section(ui, t!("progress-lesson"));
                    ui.label(RichText::new(habit.fault.lesson()).size(16.5));
                    widgets::muted(ui, habit.figure());
                    if primary(ui, &t!("progress-drill").to_uppercase()).clicked() {
                        self.drill(habit.fault, uses.storage);
                    }
                    if habit.fault == Fault::Misdrops {
                        note(ui, t!("progress-drill-misdrops"));
                    }
                } else {
                    section(ui, t!("progress-trend"));
                    ui.label(habit.trend_in_words());
                    note(ui, t!("progress-frequency"));
                    charts::curve(ui, t!("progress-frequency"), GOLD, self.rounds, curve);
                }
            });
            section(ui, &t!("progress-moves", count = self.all.len()));
            note(ui, t!("progress-moves.help"));
        } else {
            section(ui, &t!("progress-losses", count = self.all.len()));
            note(ui, t!("progress-losses.help"));
        }
        // A short list has cards as wide as a long one's.
        arrange::columns(ui, self.shown.max(3), 300.0, |ui, index| {
            let Some(example) = self.all.get(index) else { return };
            let sight = self.sights.get(index).and_then(Option::as_ref);
            if example.card(ui, &uses.settings.display, sight).clicked() {
                example.open(uses.storage);
            }
        });
        if self.shown < self.all.len() && ui.button(t!("progress-more")).clicked() {
            self.shown = self.all.len().min(self.shown + SHOWN_AT_ONCE);
        }
    }

    fn drill(&self, fault: Fault, storage: &mut Storage) {
        let mut rounds = Vec::from_iter(self.all.iter().take(DRILLED).map(|it| it.round.clone()));
        rounds.sort_by(|a, b| a.key.cmp(&b.key));
        rounds.dedup_by(|a, b| a.key == b.key);
        let load =
            |round: Arc<PlayedRound>| Some((Replay::load(&round.path).ok()?.into(), round.seat));
        train::drill(fault, rounds.into_iter().filter_map(load), storage);
    }
}

impl Example {
    fn open(&self, storage: &mut Storage) {
        let (path, seat, piece) = (self.round.path.clone(), self.round.seat, self.piece);
        storage.errand(
            move || Replay::load(&path),
            move |replay, uses| {
                ReviewScreen::open_at(&[replay.into()], 0, seat, Some(piece), uses.router)
            },
        );
    }

    fn card(
        &self,
        ui: &mut Ui,
        display: &Display,
        sight: Option<&(Turn, Option<Verdict>)>,
    ) -> Response {
        let size = vec2(ui.available_width(), BOARD.y + 16.0);
        let response = ui.add(egui::Button::new("").min_size(size));
        let piece = t!("review-piece", number = self.piece);
        widgets::name(&response, WidgetType::Button, &piece);
        let inside = response.rect.shrink(8.0);
        let (left, right) = inside.split_left_right_at_x(inside.left() + BOARD.x + 10.0);
        let child = |ui: &mut Ui, rect, align| {
            ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(align))
        };
        if let Some((turn, _)) = sight {
            board(&mut child(ui, left, Layout::bottom_up(Align::Min)), display, turn);
        }
        let ui = &mut child(ui, right, Layout::top_down(Align::Min));
        ui.spacing_mut().item_spacing.y = 1.0;
        let (heading, colour, words) = match &self.about {
            Ok(lost) => {
                let (grade, verdict) = (Grade::of(*lost), sight.and_then(|sight| sight.1.as_ref()));
                let words = verdict.map(Verdict::headline).unwrap_or_default();
                (format!("{} · {piece}", grade.name()), grade_colour(grade), words)
            }
            Err(sentence) => (piece, RED, sentence.to_string()),
        };
        widgets::cut(
            ui,
            RichText::new(heading.to_uppercase()).font(theme::display(15.0)).color(colour),
        );
        let PlayedRound { opponent, number, started, .. } = &*self.round;
        let opponent = opponent.as_deref().map(bot_form::shown_name);
        let number = number.map(|number| t!("progress-round", number = number));
        let against = Vec::from_iter(opponent.into_iter().chain(number)).join(" · ");
        for line in [against, local_date(*started, t!("date-and-time"))] {
            widgets::cut(ui, RichText::new(line).small().color(MUTED));
        }
        let mut job = egui::text::LayoutJob::simple(words, theme::body(13.5), TEXT, right.width());
        job.wrap.max_rows = 4;
        ui.label(ui.painter().layout_job(job));
        response
    }
}

/// The stack before the move, with the piece where it was put.
fn board(ui: &mut Ui, display: &Display, turn: &Turn) {
    let (matrix, played) = (&turn.situation.matrix, turn.played.location);
    let rows = (matrix.stack().board.height() as usize + 4).max(16);
    let mut canvas = diagram(ui, display, matrix, (BOARD.y / rows as f32).floor(), rows);
    canvas.piece(played, 0.0, canvas.colour(Some(played.piece)));
    canvas.ghost(played, Color32::WHITE);
}
