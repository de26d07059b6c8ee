//! The saved matches.

mod row;
mod toolbar;

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use super::{Viewer, chooser, open, page, play};
use crate::app::background::Underway;
use crate::app::screen::prelude::*;
use crate::files::create_folder;
use crate::platform::{IS_BROWSER, window};
use crate::replay::{Entry, Library, Replay, SAMPLES};
use row::{COLUMNS, MatchRow, cells, draw_row};

uses! { settings, mut toasts, mut router, mut storage }

const ROW_HEIGHT: f32 = 30.0;
const DELETED_HELP: &str = "What you or the limit on replays deleted stays here for a day.";

/// Reads the library in the background, newest first, keeping what `keep` makes of each file.
pub fn scan<T: Send + Sync + 'static>(
    library: Library,
    keep: fn(Result<Entry, Problem>) -> T,
) -> Background<Vec<T>> {
    Background::nearby(move |progress: &Underway<Vec<T>>| {
        for path in library.files().iter().take_while(|_| !progress.cancel.load(Ordering::Relaxed))
        {
            let kept = keep(Entry::read(path));
            progress.write().push(kept);
        }
    })
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Listing {
    #[default]
    All,
    Favourites,
    Deleted,
}

#[derive(Default)]
pub struct LibraryScreen {
    scan: Option<Background<Vec<Result<Entry, Problem>>>>,
    rows: Vec<MatchRow>,
    unreadable: Vec<Problem>,
    /// The rows that pass the filter, in order; `None` when that must be worked out again.
    listed: Option<Vec<usize>>,
    filter: String,
    shelf: Listing,
    sort_by: usize,
    ascending: bool,
    /// The round that is watched or reviewed; the rest is done to its whole set.
    selected: Option<PathBuf>,
    new_title: Option<String>,
    /// Whether the toolbar has taken the focus since it appeared.
    greeted: bool,
    /// The matches deleted on this visit, as they are in the trash, the latest last.
    deleted: Vec<Vec<Entry>>,
    changes: Inbox<toolbar::Change>,
}

impl LibraryScreen {
    fn list(&self) -> Vec<usize> {
        let filter = self.filter.to_lowercase();
        let passes = |row: &MatchRow| {
            (row.is_favourite() || self.shelf != Listing::Favourites)
                && filter.split_whitespace().all(|word| row.words.contains(word))
        };
        let mut listed: Vec<usize> =
            (0..self.rows.len()).filter(|&index| passes(&self.rows[index])).collect();
        listed.sort_by(|&a, &b| {
            let (a, b) = if self.ascending { (a, b) } else { (b, a) };
            self.rows[a].compare(&self.rows[b], self.sort_by)
        });
        listed
    }

    /// A round joins the row of its set.
    fn add(&mut self, entry: Entry) {
        let is_of = |row: &MatchRow, id| row.header().round().is_some_and(|round| round.0 == id);
        let set = entry.header.round();
        let place = set.and_then(|(id, _)| self.rows.iter().rposition(|row| is_of(row, id)));
        let mut rounds = place.map(|place| self.rows.swap_remove(place).rounds).unwrap_or_default();
        rounds.push(entry);
        self.rows.extend(MatchRow::new(rounds));
        self.listed = None;
    }

    fn headings(&mut self, ui: &mut Ui) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
        for (column, cell) in cells(rect).enumerate() {
            let arrow = if self.ascending { " ↑" } else { " ↓" };
            let arrow = if column == self.sort_by { arrow } else { "" };
            let response = ui.interact(cell, ui.id().with(column), Sense::click());
            widgets::name(&response, WidgetType::Button, COLUMNS[column].0);
            let colour = if response.hovered() || response.has_focus() { TEXT } else { TEAL };
            let words = format!("{}{arrow}", COLUMNS[column].0);
            let at = cell.left_center();
            ui.painter().text(at, Align2::LEFT_CENTER, words, theme::display(14.0), colour);
            if response.clicked() {
                (self.ascending, self.sort_by, self.listed) =
                    (column == self.sort_by && !self.ascending, column, None);
            }
        }
    }

    fn footer(&self, ui: &mut Ui, uses: &mut Uses) {
        let state = if self.shelf == Listing::Deleted { "deleted" } else { "saved" };
        widgets::muted(ui, format!("{} {state}", self.rows.len()));
        if !IS_BROWSER && ui.button("Show folder").clicked() {
            let folder = uses.storage.folders.replays();
            let shown = || {
                window::show_folder(&folder).map_err(|error| Problem::io("show", &folder, &error))
            };
            uses.toasts.attempt(create_folder(&folder).and_then(|()| shown()));
        }
        widgets::from_right(ui, |ui| {
            for (text, name) in SAMPLES.into_iter().zip(["Sample: T-spins", "Sample: 4-wide"]).rev()
            {
                if ui.button(name).clicked() {
                    Viewer::load(|| Replay::from_text(text), uses.storage);
                }
            }
        });
    }

    fn table(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let listed = self.listed.take().unwrap_or_else(|| self.list());
        if !listed.iter().any(|&index| self.rows[index].has(self.selected.as_deref())) {
            self.selected = listed.first().map(|&index| self.rows[index].rounds[0].path.clone());
        }
        if listed.is_empty() && self.scan.is_none() {
            widgets::muted(ui, "No match fits the filter.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = egui::ScrollArea::vertical().auto_shrink(false);
        list.show_rows(ui, ROW_HEIGHT, listed.len(), |ui, range| {
            for row in listed[range].iter().map(|&index| &self.rows[index]) {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                let response =
                    ui.interact(rect, egui::Id::new(&row.rounds[0].path), Sense::click());
                widgets::name(&response, WidgetType::Button, row.label());
                let selected = row.has(self.selected.as_deref());
                let is_by_key =
                    response.clicked() && !response.clicked_by(egui::PointerButton::Primary);
                if response.double_clicked() || (selected && is_by_key) {
                    open::watch(&row.rounds[0].path, uses.storage);
                } else if response.clicked() {
                    (self.selected, self.new_title) = (Some(row.rounds[0].path.clone()), None);
                }
                if response.gained_focus() {
                    ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
                }
                draw_row(ui, row, &response, selected);
            }
        });
        self.listed = Some(listed);
    }
}

impl Screen for LibraryScreen {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Replays"
    }

    fn is_animating(&self) -> bool {
        self.scan.is_some()
    }

    fn shown(&mut self, uses: &mut Uses) {
        (self.rows, self.unreadable, self.listed) = (Vec::new(), Vec::new(), None);
        self.greeted = false;
        let library = uses.storage.library();
        library.empty_old_trash();
        let shown = if self.shelf == Listing::Deleted { library.trash() } else { library };
        self.scan = Some(scan(shown, |entry| entry));
    }

    fn update(&mut self, _: f32, _: &mut Uses) {
        while let Some(change) = self.changes.take() {
            self.follow(change);
        }
        let Some(scan) = &self.scan else { return };
        let (running, found) = (scan.is_running(), scan.take());
        for entry in found {
            match entry {
                Ok(entry) => self.add(entry),
                Err(problem) => self.unreadable.push(problem),
            }
        }
        self.scan.take_if(|_| !running);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let filters = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            if ui.button("Open a file…").clicked() {
                chooser::open(uses.router);
            }
            let typed = ui.add(widgets::field(&mut screen.filter, "Filter", 220.0)).changed();
            let before = screen.shelf;
            let shelves = [
                (Listing::Deleted, "Deleted"),
                (Listing::Favourites, "Favourites"),
                (Listing::All, "All"),
            ];
            if form::chips(ui, &mut screen.shelf, shelves) || typed {
                screen.listed = None;
            }
            if (before == Listing::Deleted) != (screen.shelf == Listing::Deleted) {
                (screen.deleted, screen.new_title) = (Vec::new(), None);
                screen.shown(uses);
            }
        };
        page::show(ui, uses, self, "Replays", filters, |ui, uses, screen| {
            ui.horizontal_wrapped(|ui| screen.toolbar(ui, uses));
            let frame =
                egui::Frame::new().inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO });
            let foot = egui::Panel::bottom("samples").resizable(false).frame(frame);
            foot.show(ui, |ui| ui.horizontal(|ui| screen.footer(ui, uses)));
            if let Some(first) = screen.unreadable.first() {
                let count = screen.unreadable.len();
                widgets::warning(ui, format_args!("Files that cannot be read: {count}. {first}"));
            }
            if screen.rows.is_empty() && screen.scan.is_none() {
                if screen.shelf == Listing::Deleted {
                    let words = ["Nothing deleted", DELETED_HELP, "All matches"];
                    if page::nothing_yet(ui, &uses.settings.display, words) {
                        screen.shelf = Listing::All;
                        screen.shown(uses);
                    }
                    return;
                }
                let words = [
                    "No matches yet",
                    "Every match that you play is saved here. Until then, there are two samples below.",
                    "Play",
                ];
                if page::nothing_yet(ui, &uses.settings.display, words) {
                    play::versus(uses.router);
                }
                return;
            }
            screen.headings(ui);
            screen.table(ui, uses);
        });
    }
}
