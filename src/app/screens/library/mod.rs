//! The saved matches, and the ways to progress and to a file.

mod details;
mod row;

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use super::history::History;
use super::{Viewer, chooser, page, play, sheet};
use crate::app::background::Underway;
use crate::app::screen::prelude::*;
use crate::files::create_folder;
use crate::platform::{IS_BROWSER, window};
use crate::replay::{Entry, Library, Replay, SAMPLES};
use row::{COLUMNS, MatchRow};

uses! { settings, mut toasts, mut router, mut storage }

const ROW_HEIGHT: f32 = 54.0;
const DETAILS_WIDTH: f32 = 320.0;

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
    /// The rows are an earlier scan's. They stay until this one ends, and so do focus and scrolling.
    is_stale: bool,
    rows: Vec<MatchRow>,
    unreadable: Vec<Problem>,
    /// The rows that pass the filter, in order; `None` when that must be worked out again.
    listed: Option<Vec<usize>>,
    filter: String,
    shelf: Listing,
    sort_by: usize,
    ascending: bool,
    is_sorting: bool,
    /// A round of the chosen set.
    selected: Option<PathBuf>,
    /// Whether its details are open, in a window that has no room for them beside the list.
    is_open: bool,
    new_title: Option<String>,
    /// Whether the details have taken the focus since they appeared.
    greeted: bool,
    /// The list is owed the focus, after its details.
    has_returned: bool,
    /// The matches deleted on this visit, as they are in the trash, the latest last.
    deleted: Vec<Vec<Entry>>,
    changes: Inbox<details::Change>,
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

    fn forget_rows(&mut self) {
        (self.rows, self.unreadable, self.listed) = Default::default();
    }

    fn selected_row(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.has(self.selected.as_deref()))
    }

    fn turn_to(&mut self, shelf: Listing, uses: &mut Uses) {
        let before = std::mem::replace(&mut self.shelf, shelf);
        self.listed = None;
        if (before == Listing::Deleted) != (shelf == Listing::Deleted) {
            (self.deleted, self.new_title) = (Vec::new(), None);
            self.forget_rows();
            self.shown(uses);
        }
    }

    fn filters(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let least_width = if arrange::is_narrow(ui) { f32::INFINITY } else { 0.0 };
        arrange::columns(ui, 2, least_width, |ui, column| {
            if column == 0 {
                let mut shelf = self.shelf;
                let shelves = [
                    (Listing::All, t!("library-all")),
                    (Listing::Favourites, t!("library-favourites")),
                    (Listing::Deleted, t!("library-deleted")),
                ];
                if form::tabs(ui, &mut shelf, shelves) {
                    self.turn_to(shelf, uses);
                }
            } else if !self.rows.is_empty() {
                ui.horizontal(|ui| widgets::from_right(ui, |ui| self.filter_and_order(ui)));
            }
        });
    }

    fn filter_and_order(&mut self, ui: &mut Ui) {
        let arrow = if self.ascending { "↑" } else { "↓" };
        let order = ui.button(format!("{} {arrow}", t!(COLUMNS[self.sort_by])));
        widgets::name(&order, WidgetType::Button, t!("library-sort"));
        self.is_sorting = order.clicked();
        if ui.add(widgets::field(&mut self.filter, t!("library-filter"), f32::INFINITY)).changed() {
            self.listed = None;
        }
    }

    fn sorting(&mut self, ui: &mut Ui) {
        let before = (self.sort_by, self.ascending);
        self.is_sorting = !sheet::dialog(ui, t!("library-sort"), |ui| {
            let ways = [(false, t!("library-descending")), (true, t!("library-ascending"))];
            let columns = COLUMNS.map(|id| t!(id)).into_iter().enumerate();
            ui.horizontal_wrapped(|ui| form::chips(ui, &mut self.sort_by, columns));
            ui.separator();
            ui.horizontal_wrapped(|ui| form::chips(ui, &mut self.ascending, ways));
            primary(ui, &t!("library-done").to_uppercase()).clicked()
        });
        if before != (self.sort_by, self.ascending) {
            (self.listed, self.selected) = (None, None);
        }
    }

    /// How many there are, and what has gone wrong or can be taken back.
    fn status(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let count = self.rows.len();
        if self.scan.is_some() && !self.is_stale {
            widgets::progress(ui, None, t!("library-reading"));
        } else if !self.deleted.is_empty() {
            ui.horizontal(|ui| self.undo_delete(ui, uses));
        } else if count > 0 && self.shelf == Listing::Deleted {
            note(ui, t!("library-count-deleted", count = count));
        } else if count > 0 {
            note(ui, t!("library-count", count = count));
        }
        if let Some(first) = self.unreadable.first() {
            let file = first.file.as_ref().and_then(|file| file.file_name()).map(PathBuf::from);
            let (first, count) = (Problem { file, ..first.clone() }, self.unreadable.len());
            let words = t!("library-unreadable", count = count, first = first);
            let line = RichText::new(format!("⚠ {words}")).small().color(GOLD);
            let label = egui::Label::new(line).truncate().show_tooltip_when_elided(false);
            widgets::tip(ui.add(label), words);
        }
    }

    fn table(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let listed = self.listed.take().unwrap_or_else(|| self.list());
        if !listed.iter().any(|&index| self.rows[index].has(self.selected.as_deref())) {
            self.selected = listed.first().map(|&index| self.rows[index].rounds[0].path.clone());
        }
        if listed.is_empty() && self.scan.is_none() {
            let is_filtered = !self.filter.trim().is_empty();
            let why =
                if is_filtered { t!("library-none-fits") } else { t!("library-no-favourites") };
            widgets::muted(ui, why);
        }
        let (is_roomy, has_returned) =
            (sheet::is_roomy(ui), std::mem::take(&mut self.has_returned));
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let list = list.id_salt((self.sort_by, self.ascending, self.shelf as u8));
        // The last two rows are for what follows the matches.
        list.show_rows(ui, ROW_HEIGHT, listed.len() + 2, |ui, range| {
            for row in range.clone().filter_map(|place| Some(&self.rows[*listed.get(place)?])) {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                let first = &row.rounds[0].path;
                let response = ui.interact(rect, egui::Id::new(first), Sense::click());
                widgets::name(&response, WidgetType::Button, row.label());
                let selected = row.has(self.selected.as_deref());
                let is_by_key =
                    response.clicked() && !response.clicked_by(egui::PointerButton::Primary);
                if is_roomy && selected && (response.double_clicked() || is_by_key) {
                    row.open(uses.storage);
                } else if response.clicked() {
                    (self.selected, self.new_title) = (Some(first.clone()), None);
                    (self.is_open, self.greeted) = (!is_roomy, is_roomy);
                }
                if selected && has_returned {
                    response.request_focus();
                } else if response.gained_focus() {
                    ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
                }
                row.draw(ui, &response, selected && is_roomy);
            }
            if range.end > listed.len() {
                ui.add_space(10.0);
                ui.spacing_mut().item_spacing.y = 7.0;
                ui.horizontal_wrapped(|ui| footer(ui, uses));
            }
        });
        self.listed = Some(listed);
    }

    fn empty(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let display = &uses.settings.display;
        if self.shelf == Listing::Deleted {
            let words =
                ["library-none-deleted", "library-deleted.help", "library-none-deleted.button"];
            if page::nothing_yet(ui, display, words.map(|id| t!(id))) {
                self.turn_to(Listing::All, uses);
            }
            return;
        }
        let words = [t!("library-none"), t!("library-none.help"), t!("library-none.button")];
        if page::nothing_yet(ui, display, words) {
            play::versus(uses.router);
        }
        ui.add_space(8.0);
        let room = ui.available_rect_before_wrap();
        let middle = room.shrink2(vec2((room.width() - 330.0).max(0.0) / 2.0, 0.0));
        widgets::within(ui, middle, |ui| {
            ui.columns(2, |columns| {
                columns.iter_mut().enumerate().for_each(|(index, ui)| {
                    ui.spacing_mut().button_padding.x = 4.0;
                    ui.vertical_centered_justified(|ui| sample(ui, index, uses));
                });
            })
        });
    }

    fn contents(&mut self, ui: &mut Ui, uses: &mut Uses) {
        self.filters(ui, uses);
        if self.rows.is_empty() && self.scan.is_none() {
            self.status(ui, uses);
            return widgets::scroll(ui, "empty", |ui| self.empty(ui, uses));
        }
        let mut list = ui.available_rect_before_wrap();
        if sheet::is_roomy(ui) {
            let (_, side) = arrange::split(list, DETAILS_WIDTH);
            list.max.x = side.left() - 14.0;
            let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("details").max_rect(side));
            theme::inset().inner_margin(14).show(ui, |ui| self.details(ui, uses));
        }
        widgets::within(ui, list, |ui| {
            self.status(ui, uses);
            self.table(ui, uses);
        });
    }
}

fn sample(ui: &mut Ui, index: usize, uses: &mut Uses) {
    if ui.button(t!(["library-sample-spins", "library-sample-wide"][index])).clicked() {
        Viewer::load(move || Replay::from_text(SAMPLES[index]), uses.storage);
    }
}

fn footer(ui: &mut Ui, uses: &mut Uses) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    (0..SAMPLES.len()).for_each(|index| sample(ui, index, uses));
    if !IS_BROWSER && ui.button(t!("library-show-folder")).clicked() {
        let folder = uses.storage.folders.replays();
        let shown = || {
            window::show_folder(&folder)
                .map_err(|error| Problem::io("problem-show", &folder, &error))
        };
        uses.toasts.attempt(create_folder(&folder).and_then(|()| shown()));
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
        self.is_stale = !self.rows.is_empty();
        self.unreadable.retain(|_| self.is_stale);
        let library = uses.storage.library();
        library.empty_old_trash();
        let shown = if self.shelf == Listing::Deleted { library.trash() } else { library };
        self.scan = Some(scan(shown, |entry| entry));
    }

    fn update(&mut self, _: f32, uses: &mut Uses) {
        while let Some(change) = self.changes.take() {
            self.follow(change);
            // The scan may have read the files as they were before.
            if self.scan.is_some() {
                self.shown(uses);
            }
        }
        let Some(scan) = &self.scan else { return };
        let running = scan.is_running();
        if running && self.is_stale {
            return;
        }
        let found = scan.take();
        if std::mem::take(&mut self.is_stale) {
            self.forget_rows();
        }
        for entry in found {
            match entry {
                Ok(entry) => self.add(entry),
                Err(problem) => self.unreadable.push(problem),
            }
        }
        self.scan.take_if(|_| !running);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if self.is_sorting {
            return self.sorting(ui);
        }
        self.is_open &= !sheet::is_roomy(ui) && self.selected_row().is_some();
        if self.is_open {
            let details = |ui: &mut Ui, screen: &mut Self| screen.details(ui, uses);
            self.has_returned = sheet::page(ui, self, t!("library-match"), |_, _| {}, details);
            self.is_open = !self.has_returned;
            return;
        }
        let actions = |ui: &mut Ui, uses: &mut Uses, _: &mut Self| {
            if widgets::pressed(ui, t!("library-open"), t!("library-open.help")) {
                chooser::open(uses.router);
            }
            if widgets::pressed(ui, t!("progress"), t!("progress.help")) {
                uses.router.open(History::default());
            }
        };
        page::show(ui, uses, self, t!("library"), actions, |ui, uses, it| it.contents(ui, uses));
    }
}
