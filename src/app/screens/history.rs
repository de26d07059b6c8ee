//! The player's costliest habits, accuracy, speed and attack across matches, and their bests in practice.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy_egui::egui::{RichText, Ui, vec2};
use egui_plot::Points;

use super::bests::BestsView;
use super::habits::Habits;
use super::library::scan;
use super::{Play, Screen, page, rounds};
use crate::app::background::Background;
use crate::app::shared::Shared;
use crate::app::ui::theme::{self, GOLD, MUTED, PINK, TEAL};
use crate::app::ui::{charts, form, widgets};
use crate::coach::Training;
use crate::replay::Entry;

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

/// What a replay means here.
enum Found {
    Played(Played),
    /// An imported round in which the user has no side yet, and its players.
    Waiting(Vec<String>),
}

impl Found {
    fn of(entry: &Entry) -> Option<Self> {
        if entry.header.import.is_some() && entry.header.user_seat().is_none() {
            return Some(Self::Waiting(entry.header.names()));
        }
        Played::of(entry).map(Self::Played)
    }
}

#[derive(Default)]
pub struct History {
    scan: Option<Background<Vec<Option<Found>>>>,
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
        let mut matches = self.found(|found| match found {
            Found::Played(played) => Some(played.clone()),
            Found::Waiting(_) => None,
        });
        matches.sort_by_key(|played| played.started);
        let short = matches.extract_if(.., |played| played.pieces < LEAST_PIECES).count();
        (matches, short)
    }

    fn found<T>(&self, pick: impl Fn(&Found) -> Option<T>) -> Vec<T> {
        let all = |scan: &Background<Vec<Option<Found>>>| {
            scan.read().iter().flatten().filter_map(&pick).collect()
        };
        self.scan.as_ref().map_or_else(Vec::new, all)
    }

    /// Offers the names of the rounds that wait for a side, the commonest first. Says whether any do.
    fn ask_for_side(&mut self, ui: &mut Ui, shared: &mut Shared, is_all: bool) -> bool {
        let waiting = self.found(|found| match found {
            Found::Waiting(names) => Some(names.clone()),
            Found::Played(_) => None,
        });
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
        let mut offer = |ui: &mut Ui| {
            form::chips(
                ui,
                &mut chosen,
                names.iter().take(MOST_NAMES).map(|name| (Some(*name), name)),
            )
        };
        if is_all {
            ui.add_space((ui.available_height() / 2.0 - 130.0).max(0.0));
            ui.vertical_centered(|ui| {
                ui.label(RichText::new("WHOSE MATCHES ARE THESE?").font(theme::display(24.0)));
                ui.label(RichText::new(question).color(MUTED));
                ui.add_space(12.0);
                ui.allocate_ui(vec2(260.0, 0.0), |ui| ui.vertical_centered_justified(offer));
            });
        } else {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(question).color(MUTED));
                offer(ui)
            });
        }
        if let Some(name) = chosen {
            rounds::claim(name, &[], shared);
            self.shown(shared);
        }
        true
    }

    fn is_scanning(&self) -> bool {
        self.scan.as_ref().is_some_and(Background::is_running)
    }
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "Progress"
    }

    fn is_animating(&self) -> bool {
        !self.is_noted
    }

    fn update(&mut self, _: f32, shared: &mut Shared) {
        if self.is_noted || self.is_scanning() {
            return;
        }
        match &mut self.habits {
            Some(habits) if habits.is_busy() => habits.update(&shared.folders),
            Some(habits) => {
                let noted = shared.amend(shared.folders.training(), habits.accuracies());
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

    fn shown(&mut self, shared: &mut Shared) {
        (self.habits, self.is_noted) = (None, false);
        self.training = shared.load(shared.folders.training()).unwrap_or_default();
        self.bests = BestsView::load(shared);
        self.scan = Some(scan(shared.library(), |entry| Found::of(&entry.ok()?)));
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (matches, short) = self.matches();
        let left_out = match short {
            0 => "practice".to_owned(),
            1 => format!("practice, and 1 round of under {LEAST_PIECES} pieces"),
            _ => format!("practice, and {short} rounds of under {LEAST_PIECES} pieces"),
        };
        let count = |ui: &mut Ui, _: &mut Shared, screen: &mut Self| {
            form::chips(
                ui,
                &mut screen.shows_bests,
                [(true, "Personal bests"), (false, "Matches")],
            );
            if !screen.shows_bests {
                let words = format!("{} played. Not counted: {left_out}  ", matches.len());
                ui.label(RichText::new(words).color(MUTED));
            }
        };
        page::show(ui, shared, self, "Progress", count, |ui, shared, screen| {
            if screen.shows_bests {
                return screen.bests.ui(ui, shared);
            }
            let asks = !screen.is_scanning() && screen.ask_for_side(ui, shared, matches.is_empty());
            if matches.is_empty() {
                let words = [
                    if short == 0 { "No matches yet" } else { "No match is long enough yet" },
                    "What costs you most is named here, and your accuracy, speed and attack are plotted.",
                    "Play",
                ];
                if !screen.is_scanning()
                    && !asks
                    && page::nothing_yet(ui, &shared.settings.display, words)
                {
                    Play::start(shared);
                }
                return;
            }
            screen.habits.iter().for_each(|habits| habits.ui(ui, shared));
            let height = (ui.available_height() / 3.0 - 40.0).max(30.0);
            let figures: [(_, _, usize, _, Figure<'_>); 3] = [
                ("Accuracy (%)", 100.0, 1, TEAL, &|played| {
                    screen.training.accuracy.get(&played.started).copied()
                }),
                ("Pieces a second", 2.0, 2, GOLD, &|played| Some(played.speed)),
                ("Attack a minute", 20.0, 1, PINK, &|played| Some(played.attack)),
            ];
            for (name, least_top, digits, colour, figure) in figures {
                let points: Vec<[f64; 2]> = matches
                    .iter()
                    .zip(1..)
                    .filter_map(|(played, number)| Some([f64::from(number), figure(played)?]))
                    .collect();
                let latest =
                    points.last().map(|[_, value]| format!("   ·   latest {value:.digits$}"));
                widgets::section(ui, &(name.to_owned() + &latest.unwrap_or_default()));
                if points.is_empty() {
                    ui.label("This chart starts once your matches have been reviewed.");
                    continue;
                }
                charts::plot(name, height)
                    .include_y(0.0)
                    .include_y(least_top)
                    .include_x(1.0)
                    .x_axis_formatter(charts::x_labels(|number| format!("Match {number}")))
                    .include_x(matches.len().max(10) as f64)
                    .show(ui, |plot| {
                        plot.line(charts::line(name, colour, &points));
                        plot.points(
                            Points::new(name, points[points.len().saturating_sub(200)..].to_vec())
                                .color(colour)
                                .radius(3.0),
                        );
                    });
            }
        });
    }
}
