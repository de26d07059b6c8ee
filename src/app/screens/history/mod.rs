//! The player's costliest habits, accuracy, speed and attack across matches, and their bests in practice.

mod bests;
mod habits;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use bests::BestsView;
use habits::Habits;

use super::library::scan;
use super::{page, play, rounds};
use crate::app::screen::prelude::*;
use crate::coach::Training;
use crate::replay::Entry;
use crate::saved::Records;

uses! { mut settings, mut router, mut storage }

/// A match of fewer pieces says nothing about speed.
const LEAST_PIECES: u32 = 10;
/// Of the names offered as the user's.
const MOST_NAMES: usize = 6;

#[derive(Clone)]
struct Played {
    path: PathBuf,
    started: i64,
    pieces: u32,
    speed: f64,
    attack: f64,
}

type Figure<'a> = &'a dyn Fn(&Played) -> Option<f64>;

impl Played {
    fn of(entry: &Entry) -> Option<Self> {
        let header = &entry.header;
        let stats =
            entry.stats().filter(|_| header.humans[header.main_seat()] && !header.practice)?;
        Some(Self {
            path: entry.path.clone(),
            started: header.started,
            pieces: stats.pieces,
            speed: stats.pieces_per_second(entry.own_ticks()),
            attack: stats.attack_per_minute(entry.own_ticks()),
        })
    }
}

/// A match of the user's, or else the players of an imported round in which they have no side yet.
type Scanned = Result<Played, Vec<String>>;

fn scanned(entry: &Entry) -> Option<Scanned> {
    if entry.header.import.is_some() && entry.header.user_seat().is_none() {
        return Some(Err(entry.header.names()));
    }
    Played::of(entry).map(Ok)
}

#[derive(Default)]
pub struct History {
    scan: Option<Background<Vec<Option<Scanned>>>>,
    habits: Option<Habits>,
    /// Whether the accuracies that the habits' reviews found have been saved.
    is_noted: bool,
    training: Training,
    records: Records,
    bests: BestsView,
    shows_bests: bool,
}

impl History {
    /// In the order played, and how many more are too short to count.
    fn matches(&self) -> (Vec<Played>, usize) {
        let mut matches = self.found(|found| found.as_ref().ok().cloned());
        matches.sort_by_key(|played| played.started);
        let short = matches.extract_if(.., |played| played.pieces < LEAST_PIECES).count();
        (matches, short)
    }

    fn found<T>(&self, pick: impl Fn(&Scanned) -> Option<T>) -> Vec<T> {
        let scan = self.scan.as_ref().map(Background::read);
        scan.iter().flat_map(|scan| scan.iter().flatten()).filter_map(pick).collect()
    }

    /// Offers the names of the rounds that wait for a side, the commonest first. Says whether any do.
    fn ask_for_side(&self, ui: &mut Ui, uses: &mut Uses) -> bool {
        let waiting = self.found(|found| found.as_ref().err().cloned());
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

    fn plots(&self, ui: &mut Ui, matches: &[Played]) {
        let figures: [(_, _, usize, _, Figure<'_>); 3] = [
            (t!("progress-accuracy"), 100.0, 1, TEAL, &|played| {
                self.training.accuracy.get(&played.started).copied()
            }),
            (t!("progress-speed"), 2.0, 2, GOLD, &|played| Some(played.speed)),
            (t!("progress-attack"), 20.0, 1, PINK, &|played| Some(played.attack)),
        ];
        let height = (ui.available_height() - 90.0).clamp(130.0, 300.0);
        arrange::columns(ui, figures.len(), 280.0, |ui, index| {
            let (name, least_top, digits, colour, figure) = figures[index];
            let point = |(at, played)| Some([f64::from(at), figure(played)?]);
            let points = Vec::from_iter((1..).zip(matches).filter_map(point));
            ui.horizontal(|ui| {
                let latest = points.last().map(|[_, value]| format!("{value:.digits$}"));
                widgets::headline(ui, latest.unwrap_or("–".to_owned()), 26.0, colour);
                widgets::cut(ui, name);
            });
            if points.is_empty() {
                note(ui, t!("progress-unreviewed"));
                return;
            }
            charts::series(name, height, matches.len().max(10), |at| at.to_string())
                .include_y(least_top)
                .show(ui, |plot| charts::dotted(plot, name, colour, &points));
        });
    }

    fn overview(&self, ui: &mut Ui, uses: &mut Uses) {
        if self.is_scanning() {
            return widgets::progress(ui, None, t!("library-reading"));
        }
        let (matches, short) = self.matches();
        let asks = self.ask_for_side(ui, uses);
        if matches.is_empty() {
            let headline = if short == 0 { t!("library-none") } else { t!("progress-too-short") };
            let words = [headline, t!("progress-none"), t!("library-none.button")];
            if !asks && page::nothing_yet(ui, &uses.settings.display, words) {
                play::versus(uses.router);
            }
            return;
        }
        if let Some(rating) = &self.records.rating {
            let points = format!("{:.0}", rating.points);
            widgets::headline(ui, t!("progress-rating", points = points), 24.0, GOLD);
        }
        self.habits.iter().for_each(|habits| habits.ui(ui, uses.router));
        section(ui, t!("progress-by-round"));
        let count = matches.len();
        note(ui, t!("progress-counted", count = count, short = short, least = LEAST_PIECES));
        self.plots(ui, &matches);
    }

    fn is_scanning(&self) -> bool {
        self.scan.as_ref().is_some_and(Background::is_running)
    }
}

impl Screen for History {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Progress"
    }

    fn is_animating(&self) -> bool {
        !self.is_noted
    }

    fn update(&mut self, _: f32, uses: &mut Uses) {
        if self.is_noted || self.is_scanning() {
            return;
        }
        match &mut self.habits {
            Some(habits) if habits.is_busy() => habits.update(&uses.storage.folders),
            Some(habits) => {
                let noted = uses.storage.amend(habits.accuracies());
                (self.training, self.is_noted) = (noted.unwrap_or_default(), true);
            }
            None => {
                let files: Vec<_> =
                    self.matches().0.into_iter().map(|played| played.path).collect();
                self.is_noted = files.is_empty();
                self.habits = (!self.is_noted).then(|| Habits::of(files));
            }
        }
    }

    fn shown(&mut self, uses: &mut Uses) {
        (self.habits, self.is_noted) = (None, false);
        (self.training, self.records) = (uses.storage.load(), uses.storage.load());
        self.bests.load(uses);
        self.scan = Some(scan(uses.storage.library(), |entry| scanned(&entry.ok()?)));
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let contents = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            let tabs = [(false, t!("progress-matches")), (true, t!("progress-bests"))];
            form::tabs(ui, &mut screen.shows_bests, tabs);
            match screen.shows_bests {
                true => widgets::scroll(ui, "bests", |ui| screen.bests.ui(ui, uses)),
                false => widgets::scroll(ui, "matches", |ui| screen.overview(ui, uses)),
            }
        };
        page::show(ui, uses, self, t!("progress"), |_, _, _| {}, contents);
    }
}
