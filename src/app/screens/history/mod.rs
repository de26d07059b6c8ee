//! Progress: answers about the player's matches over any span, and their bests in practice.

mod bests;
mod examples;
mod judging;
mod questions;
mod scope;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bests::BestsView;
use examples::Examples;
use judging::Judging;
use questions::Questions;
use scope::ScopeChoice;

use super::drills::Drills;
use super::library::scan;
use super::{page, play, rounds};
use crate::app::screen::prelude::*;
use crate::coach::progress::{Answers, Digest, PlayedRound, Scope, Yardstick};
use crate::coach::{Figures, Training};
use crate::replay::Entry;
use crate::saved::{Rating, Records};

uses! { mut settings, mut router, mut storage }

/// Of the names offered as the user's.
const MOST_NAMES: usize = 6;

/// A round of the user's, or else the players of an imported round in which they have no side yet.
type Scanned = Result<PlayedRound, Vec<String>>;

fn scanned(entry: &Entry) -> Option<Scanned> {
    if entry.header.import.is_some() && entry.header.user_seat().is_none() {
        return Some(Err(entry.header.names()));
    }
    PlayedRound::of(entry).map(Ok)
}

#[derive(Default)]
pub struct History {
    /// What an earlier scan found stays until this one ends, and so do focus and scrolling.
    scan: Option<Background<Vec<Option<Scanned>>>>,
    /// In the order played.
    rounds: Vec<PlayedRound>,
    /// How many more are too short to count.
    short: usize,
    unclaimed: Vec<Vec<String>>,
    scope: Scope,
    /// The places in `rounds` of those within the scope.
    selected: Vec<usize>,
    judging: Judging,
    /// `None` until all that is kept of the scope has been read.
    answers: Option<Answers>,
    measuring: Option<(Yardstick, Background<Figures>)>,
    accuracies: BTreeMap<i64, f64>,
    rating: Option<Rating>,
    choice: Option<ScopeChoice>,
    examples: Option<Examples>,
    bests: BestsView,
    shows_bests: bool,
}

impl History {
    fn take_in(&mut self, found: Vec<Option<Scanned>>) {
        (self.rounds, self.unclaimed) = Default::default();
        for found in found.into_iter().flatten() {
            match found {
                Ok(round) => self.rounds.push(round),
                Err(names) => self.unclaimed.push(names),
            }
        }
        let is_short = |round: &mut PlayedRound| round.pieces < PlayedRound::LEAST_PIECES;
        self.short = self.rounds.extract_if(.., is_short).count();
        self.rounds.sort_by(|a, b| a.key.cmp(&b.key));
        self.rounds.dedup_by(|a, b| a.key == b.key);
        self.select();
    }

    fn select(&mut self) {
        self.selected = self.scope.select(&self.rounds, jiff::Timestamp::now().as_second());
        self.judging.want(&Vec::from_iter(self.selected.iter().map(|&at| &self.rounds[at])));
        self.answer();
    }

    fn in_scope(&self) -> Vec<(&PlayedRound, Option<&Digest>)> {
        let rounds = self.selected.iter().map(|&at| &self.rounds[at]);
        rounds.map(|round| (round, self.judging.digest(round))).collect()
    }

    fn answer(&mut self) {
        self.answers = (!self.judging.is_reading())
            .then(|| Answers::of(&self.in_scope(), &self.accuracies, self.rating));
        let wanted = self.answers.as_ref().and_then(|answers| answers.yardstick.clone());
        if let Some(yardstick) =
            wanted.filter(|it| self.measuring.as_ref().is_none_or(|own| own.0 != *it))
        {
            let work = Background::ask(yardstick.clone(), |yardstick, outlet| {
                yardstick.measure(outlet.cancel, |figures| outlet.send(figures.clone()));
            });
            self.measuring = Some((yardstick, work));
        }
    }

    /// Offers the names of the rounds that wait for a side, the commonest first. Says whether any do.
    fn ask_for_side(&self, ui: &mut Ui, uses: &mut Uses) -> bool {
        let waiting = &self.unclaimed;
        if waiting.is_empty() {
            return false;
        }
        let mut rounds: BTreeMap<&str, usize> = BTreeMap::new();
        waiting.iter().flatten().for_each(|name| *rounds.entry(name).or_default() += 1);
        let mut names: Vec<&str> = rounds.keys().copied().collect();
        names.sort_by_key(|name| Reverse(rounds[name]));
        let mut chosen = None;
        let offered = names.iter().take(MOST_NAMES).map(|name| (Some(*name), name));
        theme::inset().show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::title(ui, t!("progress-whose").to_uppercase(), 20.0);
            widgets::muted(ui, t!("progress-whose.help", count = waiting.len()));
            ui.horizontal_wrapped(|ui| form::chips(ui, &mut chosen, offered));
        });
        if let Some(name) = chosen {
            rounds::claim(name, Vec::new(), uses.settings, uses.storage);
        }
        true
    }

    /// The choice of rounds, and how they stand.
    fn heading(&mut self, ui: &mut Ui) {
        let label = scope::label(&self.scope, self.selected.first().map(|&at| &self.rounds[at]));
        arrange::columns(ui, 2, 290.0, |ui, column| {
            if column == 0 {
                let button = egui::Button::new(&label).right_text(t!("progress-change")).truncate();
                let button = ui.add(button.min_size(vec2(ui.available_width(), theme::TAP)));
                widgets::name(&button, WidgetType::Button, t!("progress-scope"));
                if button.clicked() {
                    self.choice = Some(ScopeChoice::new(&self.rounds));
                }
                return;
            }
            let Some(Answers { rounds, judged, record, .. }) = &self.answers else {
                return widgets::progress(ui, None, t!("library-reading"));
            };
            ui.spacing_mut().item_spacing.y = 2.0;
            arrange::line(ui, |ui| {
                if let Some(rating) = self.rating {
                    widgets::headline(
                        ui,
                        t!("progress-rating", points = rating.points),
                        16.0,
                        GOLD,
                    );
                }
                if *record != Default::default() {
                    ui.label(record.to_string());
                }
            });
            if self.judging.is_busy() {
                let words = t!("progress-judging", judged = judged, count = rounds);
                widgets::progress(
                    ui,
                    (*judged as f32 + self.judging.done()) / *rounds as f32,
                    words,
                );
            } else if *judged > 0 {
                widgets::done(ui, t!("progress-judged", count = judged));
            }
        });
    }

    fn overview(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if self.rounds.is_empty() && self.scan.is_some() {
            return widgets::progress(ui, None, t!("library-reading"));
        }
        let (asks, short) = (self.ask_for_side(ui, uses), self.short);
        if self.rounds.is_empty() {
            let headline = if short == 0 { t!("library-none") } else { t!("progress-too-short") };
            let words = [headline, t!("progress-none"), t!("library-none.button")];
            if !asks && page::nothing_yet(ui, &uses.settings.display, words) {
                play::versus(uses.router);
            }
            return;
        }
        self.heading(ui);
        self.judging.problem.iter().for_each(|problem| widgets::warning(ui, problem));
        let Some(answers) = &self.answers else { return };
        if answers.rounds == 0 {
            return widgets::muted(ui, t!("progress-out-of-scope"));
        }
        let rung = self.measuring.as_ref().map(|(_, work)| work.read().clone()).unwrap_or_default();
        let questions = Questions { answers, rung: &rung, is_judging: self.judging.is_busy() };
        if let Some(subject) = questions.ui(ui) {
            self.examples = Some(Examples::new(subject, &self.in_scope(), answers));
        }
        let (count, least) = (self.rounds.len(), PlayedRound::LEAST_PIECES);
        note(ui, t!("progress-counted", count = count, short = short, least = least));
    }
}

impl Screen for History {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Progress"
    }

    fn is_animating(&self) -> bool {
        self.scan.is_some()
            || self.judging.is_busy()
            || self.measuring.as_ref().is_some_and(|(_, work)| work.is_running())
            || self.examples.as_ref().is_some_and(Examples::is_busy)
    }

    fn update(&mut self, _: f32, uses: &mut Uses) {
        if let Some(scan) = self.scan.take_if(|scan| !scan.is_running()) {
            self.take_in(scan.take());
        }
        if self.judging.update(uses.storage) {
            self.answer();
        }
        self.examples.iter_mut().for_each(|examples| examples.update(uses.storage));
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.accuracies = uses.storage.load::<Training>().accuracy;
        self.rating = uses.storage.load::<Records>().rating;
        self.bests.load(uses);
        self.scan = Some(scan(uses.storage.library(), |entry| scanned(&entry.ok()?)));
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if let Some(examples) = &mut self.examples {
            if examples.ui(ui, uses) {
                self.examples = None;
            }
            return;
        }
        if let Some(choice) = &mut self.choice {
            let before = self.scope.clone();
            if choice.ui(ui, &mut self.scope, self.selected.len()) {
                self.choice = None;
            }
            if self.scope != before {
                self.select();
            }
            return;
        }
        let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            if !screen.rounds.is_empty() && ui.button(t!("progress-today")).clicked() {
                Drills::today(uses.router);
            }
        };
        let contents = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            let tabs = [(false, t!("progress-matches")), (true, t!("progress-bests"))];
            form::tabs(ui, &mut screen.shows_bests, tabs);
            match screen.shows_bests {
                true => widgets::scroll(ui, "bests", |ui| screen.bests.ui(ui, uses)),
                false => widgets::scroll(ui, "matches", |ui| screen.overview(ui, uses)),
            }
        };
        page::show(ui, uses, self, t!("progress"), actions, contents);
    }
}
