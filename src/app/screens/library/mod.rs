//! The saved matches.

mod row;
mod toolbar;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use bevy_egui::egui::{self, Align2, RichText, Sense, Ui, vec2};

use super::{Play, Screen, Viewer, chooser, open, page};
use crate::app::background::{Background, Progress};
use crate::app::shared::Shared;
use crate::app::ui::theme::{self, MUTED, TEXT};
use crate::app::ui::{form, widgets};
use crate::files::{Problem, create_folder};
use crate::platform::{IS_BROWSER, window};
use crate::replay::{Entry, Library, Replay, SAMPLES};
use row::{COLUMNS, Row, cells, draw_row};

const ROW_HEIGHT: f32 = 30.0;
const DELETED_HELP: &str = "What you or the limit on replays deleted stays here for a day.";

/// Reads the library in the background, newest first, keeping what `keep` makes of each file.
pub fn scan<T: Send + Sync + 'static>(
    library: Library,
    keep: fn(Result<Entry, Problem>) -> T,
) -> Background<Vec<T>> {
    Background::nearby(move |progress: &Progress<Vec<T>>| {
        for path in library.files().iter().take_while(|_| !progress.cancel.load(Ordering::Relaxed))
        {
            let kept = keep(Entry::read(path));
            progress.write().push(kept);
        }
    })
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shelf {
    #[default]
    All,
    Favourites,
    Deleted,
}

#[derive(Default)]
pub struct LibraryScreen {
    scan: Option<Background<Vec<Result<Entry, Problem>>>>,
    rows: Vec<Row>,
    unreadable: Vec<Problem>,
    /// The rows that pass the filter, in order; `None` when that must be worked out again.
    listed: Option<Vec<usize>>,
    filter: String,
    shelf: Shelf,
    sort_by: usize,
    ascending: bool,
    /// The round that is watched or reviewed; the rest is done to its whole set.
    selected: Option<PathBuf>,
    new_title: Option<String>,
    /// Whether the toolbar has taken the focus since it appeared.
    greeted: bool,
    /// The matches deleted on this visit, as they are in the trash, the latest last.
    deleted: Vec<Vec<Entry>>,
}

impl LibraryScreen {
    fn list(&self) -> Vec<usize> {
        let filter = self.filter.to_lowercase();
        let passes = |row: &Row| {
            (row.is_favourite() || self.shelf != Shelf::Favourites)
                && filter.split_whitespace().all(|word| row.words.contains(word))
        };
        let mut listed: Vec<usize> =
            (0..self.rows.len()).filter(|&index| passes(&self.rows[index])).collect();
        listed.sort_by(|&a, &b| {
            if self.ascending {
                self.rows[a].compare(&self.rows[b], self.sort_by)
            } else {
                self.rows[b].compare(&self.rows[a], self.sort_by)
            }
        });
        listed
    }

    /// A round joins the row of its set.
    fn add(&mut self, entry: Entry) {
        let place = entry.header.round().and_then(|(id, _)| {
            self.rows
                .iter()
                .rposition(|row| row.header().round().is_some_and(|round| round.0 == id))
        });
        let mut rounds = place.map(|place| self.rows.swap_remove(place).rounds).unwrap_or_default();
        rounds.push(entry);
        self.rows.extend(Row::new(rounds));
        self.listed = None;
    }

    fn headings(&mut self, ui: &mut Ui) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
        for (column, cell) in cells(rect).enumerate() {
            let arrow = if column != self.sort_by {
                ""
            } else if self.ascending {
                " ↑"
            } else {
                " ↓"
            };
            let response = ui.interact(cell, ui.id().with(column), Sense::click());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Button, true, COLUMNS[column].0)
            });
            let colour =
                if response.hovered() || response.has_focus() { TEXT } else { theme::TEAL };
            ui.painter().text(
                cell.left_center(),
                Align2::LEFT_CENTER,
                format!("{}{arrow}", COLUMNS[column].0),
                theme::display(14.0),
                colour,
            );
            if response.clicked() {
                (self.ascending, self.sort_by, self.listed) =
                    (column == self.sort_by && !self.ascending, column, None);
            }
        }
    }

    fn footer(&self, ui: &mut Ui, shared: &mut Shared) {
        let state = if self.shelf == Shelf::Deleted { "deleted" } else { "saved" };
        ui.label(RichText::new(format!("{} {state}", self.rows.len())).color(MUTED));
        if !IS_BROWSER && ui.button("Show folder").clicked() {
            let folder = shared.folders.replays();
            let shown = || {
                window::show_folder(&folder).map_err(|error| Problem::io("show", &folder, &error))
            };
            shared.attempt(create_folder(&folder).and_then(|()| shown()));
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            for (text, name) in SAMPLES.into_iter().zip(["Sample: T-spins", "Sample: 4-wide"]).rev()
            {
                if ui.button(name).clicked()
                    && let Some(replay) = shared.attempt(Replay::from_text(text))
                {
                    shared.open(Viewer::new(Arc::new(replay)));
                }
            }
        });
    }

    fn table(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let listed = self.listed.take().unwrap_or_else(|| self.list());
        if !listed.iter().any(|&index| self.rows[index].has(self.selected.as_deref())) {
            self.selected = listed.first().map(|&index| self.rows[index].rounds[0].path.clone());
        }
        if listed.is_empty() && self.scan.is_none() {
            ui.label(RichText::new("No match fits the filter.").color(MUTED));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            listed.len(),
            |ui, range| {
                for row in listed[range].iter().map(|&index| &self.rows[index]) {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                    let response =
                        ui.interact(rect, egui::Id::new(&row.rounds[0].path), Sense::click());
                    response.widget_info(|| {
                        egui::WidgetInfo::labeled(egui::WidgetType::Button, true, row.label())
                    });
                    let selected = row.has(self.selected.as_deref());
                    if response.double_clicked()
                        || (response.clicked()
                            && selected
                            && !response.clicked_by(egui::PointerButton::Primary))
                    {
                        open::watch(&row.rounds[0].path, shared);
                    } else if response.clicked() {
                        (self.selected, self.new_title) = (Some(row.rounds[0].path.clone()), None);
                    }
                    if response.gained_focus() {
                        ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
                    }
                    draw_row(ui, row, &response, selected);
                }
            },
        );
        self.listed = Some(listed);
    }
}

impl Screen for LibraryScreen {
    fn name(&self) -> &'static str {
        "Replays"
    }

    fn is_animating(&self) -> bool {
        self.scan.is_some()
    }

    fn shown(&mut self, shared: &mut Shared) {
        (self.rows, self.unreadable, self.listed) = (Vec::new(), Vec::new(), None);
        self.greeted = false;
        let library = shared.library();
        library.empty_old_trash();
        let shown = if self.shelf == Shelf::Deleted { library.trash() } else { library };
        self.scan = Some(scan(shown, |entry| entry));
    }

    fn update(&mut self, _: f32, _: &mut Shared) {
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

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let filters = |ui: &mut Ui, shared: &mut Shared, screen: &mut Self| {
            if ui.button("Open a file…").clicked() {
                chooser::open(shared);
            }
            let typed = ui
                .add(
                    egui::TextEdit::singleline(&mut screen.filter)
                        .hint_text("Filter")
                        .desired_width(220.0),
                )
                .changed();
            let (before, shelves) = (
                screen.shelf,
                [
                    (Shelf::Deleted, "Deleted"),
                    (Shelf::Favourites, "Favourites"),
                    (Shelf::All, "All"),
                ],
            );
            if form::chips(ui, &mut screen.shelf, shelves) || typed {
                screen.listed = None;
            }
            if (before == Shelf::Deleted) != (screen.shelf == Shelf::Deleted) {
                (screen.deleted, screen.new_title) = (Vec::new(), None);
                screen.shown(shared);
            }
        };
        page::show(ui, shared, self, "Replays", filters, |ui, shared, screen| {
            ui.horizontal_wrapped(|ui| screen.toolbar(ui, shared));
            egui::Panel::bottom("samples")
                .resizable(false)
                .frame(
                    egui::Frame::new().inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO }),
                )
                .show(ui, |ui| {
                    ui.horizontal(|ui| screen.footer(ui, shared));
                });
            if let Some(first) = screen.unreadable.first() {
                let count = screen.unreadable.len();
                widgets::warning(ui, format_args!("Files that cannot be read: {count}. {first}"));
            }
            if screen.rows.is_empty() && screen.scan.is_none() {
                if screen.shelf == Shelf::Deleted {
                    let words = ["Nothing deleted", DELETED_HELP, "All matches"];
                    if page::nothing_yet(ui, &shared.settings.display, words) {
                        screen.shelf = Shelf::All;
                        screen.shown(shared);
                    }
                    return;
                }
                let words = [
                    "No matches yet",
                    "Every match that you play is saved here. Until then, there are two samples below.",
                    "Play",
                ];
                if page::nothing_yet(ui, &shared.settings.display, words) {
                    Play::start(shared);
                }
                return;
            }
            screen.headings(ui);
            screen.table(ui, shared);
        });
    }
}
