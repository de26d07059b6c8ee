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
    fn ask_for_side(&self, ui: &mut Ui, uses: &mut Uses, is_all: bool) -> bool {
        let waiting = self.found(|found| found.as_ref().err().cloned());
        let question = match waiting.len() {
            0 => return false,
            1 => "1 imported round waits for a side. Which player is you?".to_owned(),
            rounds => format!("{rounds} imported rounds wait for a side. Which player is you?"),
        };
        let mut rounds: BTreeMap<&str, usize> = BTreeMap::new();
        waiting.iter().flatten().for_each(|name| *rounds.entry(name).or_default() += 1);
        let mut names: Vec<&str> = rounds.keys().copied().collect();
        names.sort_by_key(|name| Reverse(rounds[name]));
        let mut chosen = None;
        let offered = names.iter().take(MOST_NAMES).map(|name| (Some(*name), name));
        let offer = |ui: &mut Ui| form::chips(ui, &mut chosen, offered);
        if is_all {
            ui.add_space((ui.available_height() / 2.0 - 130.0).max(0.0));
            ui.vertical_centered(|ui| {
                widgets::title(ui, "WHOSE MATCHES ARE THESE?", 24.0);
                widgets::muted(ui, question);
                ui.add_space(12.0);
                ui.allocate_ui(vec2(260.0, 0.0), |ui| ui.vertical_centered_justified(offer));
            });
        } else {
            ui.horizontal_wrapped(|ui| {
                widgets::muted(ui, question);
                offer(ui)
            });
        }
        if let Some(name) = chosen {
            rounds::claim(name, Vec::new(), uses.settings, uses.storage);
        }
        true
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
        self.training = uses.storage.load();
        self.bests = BestsView::load(uses);
        self.scan = Some(scan(uses.storage.library(), |entry| scanned(&entry.ok()?)));
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let (matches, short) = self.matches();
        let left_out = match short {
            0 => "practice".to_owned(),
            1 => format!("practice, and 1 round of under {LEAST_PIECES} pieces"),
            _ => format!("practice, and {short} rounds of under {LEAST_PIECES} pieces"),
        };
        let count = |ui: &mut Ui, _: &mut Uses, screen: &mut Self| {
            let tabs = [(true, "Personal bests"), (false, "Matches")];
            form::chips(ui, &mut screen.shows_bests, tabs);
            if !screen.shows_bests {
                let words = format!("{} played. Not counted: {left_out}  ", matches.len());
                widgets::muted(ui, words);
            }
        };
        page::show(ui, uses, self, "Progress", count, |ui, uses, screen| {
            if screen.shows_bests {
                return screen.bests.ui(ui, uses);
            }
            let asks = !screen.is_scanning() && screen.ask_for_side(ui, uses, matches.is_empty());
            if matches.is_empty() {
                let words = [
                    if short == 0 { "No matches yet" } else { "No match is long enough yet" },
                    "What costs you most is named here, and your accuracy, speed and attack are plotted.",
                    "Play",
                ];
                if !screen.is_scanning()
                    && !asks
                    && page::nothing_yet(ui, &uses.settings.display, words)
                {
                    play::versus(uses.router);
                }
                return;
            }
            screen.habits.iter().for_each(|habits| habits.ui(ui, uses.router));
            let height = (ui.available_height() / 3.0 - 40.0).max(30.0);
            let figures: [(_, _, usize, _, Figure<'_>); 3] = [
                ("Accuracy (%)", 100.0, 1, TEAL, &|played| {
                    screen.training.accuracy.get(&played.started).copied()
                }),
                ("Pieces a second", 2.0, 2, GOLD, &|played| Some(played.speed)),
                ("Attack a minute", 20.0, 1, PINK, &|played| Some(played.attack)),
            ];
            for (name, least_top, digits, colour, figure) in figures {
                let point = |(at, played)| Some([f64::from(at), figure(played)?]);
                let points = Vec::from_iter((1..).zip(&matches).filter_map(point));
                let latest =
                    points.last().map(|[_, value]| format!("   ·   latest {value:.digits$}"));
                section(ui, &(name.to_owned() + &latest.unwrap_or_default()));
                if points.is_empty() {
                    ui.label("This chart starts once your matches have been reviewed.");
                    continue;
                }
                charts::series(name, height, matches.len().max(10), |at| format!("Match {at}"))
                    .include_y(least_top)
                    .show(ui, |plot| charts::dotted(plot, name, colour, &points));
            }
        });
    }
}
