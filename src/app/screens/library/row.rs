//! One line of the list of matches.

use std::cmp::Ordering;
use std::path::Path;

use crate::app::screen::prelude::*;
use crate::app::screens::rounds::{match_line, player};
use crate::app::screens::{open, report};
use crate::app::ui::{ornament, rules_label};
use crate::files::printable;
use crate::practice::Mode;
use crate::replay::{Entry, Header, clock, local_date};
use crate::sim::Stats;

/// The messages that name what a row says, by any of which the list can be sorted.
pub const COLUMNS: [&str; 7] = [
    "library-date",
    "library-match",
    "library-rules",
    "library-result",
    "library-length",
    "library-speed",
    "library-attack",
];

const FIRST_FIGURE: usize = 4;
const FIGURE_WIDTH: f32 = 78.0;

/// A match or a whole set, with its cells worked out once.
pub struct MatchRow {
    /// In order, and never empty.
    pub rounds: Vec<Entry>,
    cells: [String; 7],
    /// Of the result, for a user who played.
    colour: Option<Color32>,
    /// What the columns of numbers sort by.
    keys: [f64; 7],
    /// All cells in small letters, to filter by.
    pub words: String,
}

/// The score of a set that ends with `last`, and its winner if it was played out.
fn standing(last: &Entry) -> (Option<[u16; 2]>, Option<usize>) {
    let leader = |[left, right]: [u16; 2]| (left != right).then_some(usize::from(right > left));
    match (&last.header.import, &last.header.set) {
        (Some(import), _) if import.rounds > 1 => (Some(import.score), leader(import.score)),
        (_, Some(set)) => {
            let score = set.after(last.winner());
            (Some(score.wins.map(u16::from)), score.winner())
        }
        _ => (None, last.winner()),
    }
}

fn result(last: &Entry) -> (String, Option<Color32>) {
    let (header, (score, winner)) = (&last.header, standing(last));
    if header.best {
        return (t!("library-best").to_owned(), Some(GOLD));
    }
    let (user, ending) = (header.user_seat(), last.summary.as_ref().filter(|_| score.is_none()));
    let (mut words, colour) = match (winner, user, ending) {
        (Some(winner), Some(user), _) if winner == user => (t!("library-won").into(), Some(TEAL)),
        (Some(_), Some(_), _) => (t!("library-lost").to_owned(), Some(RED)),
        (Some(winner), None, _) => (t!("outcome-winner", name = player(header, winner)), None),
        (None, _, Some(summary)) => (summary.result(header), None),
        (None, _, None) => (t!("library-unfinished").to_owned(), None),
    };
    if let Some(score) = score {
        let first = user.or(winner).unwrap_or(0);
        words = t!("library-scored", result = words, own = score[first], other = score[1 - first]);
    }
    (if header.practice { t!("library-practice", result = words) } else { words }, colour)
}

impl MatchRow {
    pub fn new(mut rounds: Vec<Entry>) -> Option<Self> {
        rounds
            .sort_by_key(|entry| (entry.header.round().map(|round| round.1), entry.header.started));
        let (header, (result, colour)) = (&rounds.first()?.header, result(rounds.last()?));
        let ticks = rounds.iter().map(Entry::ticks_played).fold(0, u32::saturating_add);
        let stats = rounds.iter().filter_map(Entry::stats).cloned().reduce(|sum, stats| Stats {
            pieces: sum.pieces.saturating_add(stats.pieces),
            attack: sum.attack.saturating_add(stats.attack),
            ..sum
        });
        let own_ticks = rounds.iter().map(Entry::own_ticks).fold(0, u32::saturating_add);
        let figure = |of: fn(&Stats, u32) -> f64| stats.as_ref().map(|stats| of(stats, own_ticks));
        let (speed, attack) = (figure(Stats::pieces_per_second), figure(Stats::attack_per_minute));
        let seats = match_line(header);
        let cells = [
            local_date(header.started, t!("date-and-time")),
            if header.title.is_empty() {
                seats.clone()
            } else {
                printable(&Mode::shown_title(&header.title), 80)
            },
            rules_label(&header.setup.rules),
            result,
            stats.as_ref().map_or_else(String::new, |_| clock(ticks)),
            speed.map_or_else(String::new, |speed| format!("{speed:.2}")),
            attack.map_or_else(String::new, |attack| format!("{attack:.1}")),
        ];
        let [speed, attack] = [speed, attack].map(Option::unwrap_or_default);
        let keys = [header.started as f64, 0.0, 0.0, 0.0, ticks.into(), speed, attack];
        let words = format!("{} {seats}", cells.join(" ")).to_lowercase();
        Some(Self { rounds, cells, colour, keys, words })
    }

    /// For a screen reader.
    pub fn label(&self) -> String {
        format!("{}: {}", self.cells[1], self.cells[3])
    }

    pub fn header(&self) -> &Header {
        &self.rounds[0].header
    }

    pub fn has_report(&self) -> bool {
        self.header().setup.seats.iter().all(Option::is_some)
    }

    pub fn open(&self, storage: &mut Storage) {
        let open = if self.has_report() { report::open_saved } else { open::watch };
        open(&self.rounds[0].path, storage);
    }

    pub fn is_favourite(&self) -> bool {
        self.rounds.iter().any(|entry| entry.header.favourite)
    }

    pub fn has(&self, path: Option<&Path>) -> bool {
        self.rounds.iter().any(|entry| Some(entry.path.as_path()) == path)
    }

    pub fn compare(&self, other: &Self, column: usize) -> Ordering {
        self.keys[column]
            .total_cmp(&other.keys[column])
            .then_with(|| self.cells[column].cmp(&other.cells[column]))
    }

    /// Each figure's name and value; none for a match that has no summary.
    fn figures(&self) -> impl DoubleEndedIterator<Item = (&'static str, &String)> {
        let all = COLUMNS.into_iter().zip(&self.cells).skip(FIRST_FIGURE);
        all.filter(|(_, value)| !value.is_empty()).map(|(name, value)| (t!(name), value))
    }

    /// All that it says, with nothing cut.
    pub fn describe(&self, ui: &mut Ui) {
        let [date, title, rules, result, ..] = &self.cells;
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::title(ui, title, 20.0);
        widgets::headline(ui, result, 17.0, self.colour.unwrap_or(MUTED));
        note(ui, format!("{date} · {rules}"));
        ui.add_space(6.0);
        ui.columns(3, |columns| {
            for (ui, (name, value)) in columns.iter_mut().zip(self.figures()) {
                widgets::cut(ui, RichText::new(value).font(theme::display(24.0)));
                widgets::cut(ui, RichText::new(name).small().color(MUTED));
            }
        });
    }

    pub fn draw(&self, ui: &Ui, response: &Response, selected: bool) {
        let (rect, painter) = (response.rect.shrink2(vec2(0.0, 2.0)), ui.painter());
        let is_lit = selected || response.hovered();
        let edge = if response.has_focus() { Stroke::new(2.0, TEAL) } else { Stroke::NONE };
        let fill = RAISED.gamma_multiply(if is_lit { 1.0 } else { 0.45 });
        ornament::slab(painter, rect.shrink(1.0), fill, edge);
        ornament::sheen(painter, rect, TEAL, if selected { 0.16 } else { 0.0 });
        ornament::spine(painter, rect, 4.0, self.colour.unwrap_or(LINE));

        let mut room = rect.shrink2(vec2(20.0, 0.0));
        let [upper, lower] = [-9.0, 11.0].map(|down| rect.center().y + down);
        let write = |x: f32, y: f32, anchor, text: &str, font, colour, width: f32| {
            widgets::paint_cut(painter, pos2(x, y), anchor, text, font, colour, width).width()
        };
        let (left, right, small) = (Align2::LEFT_CENTER, Align2::RIGHT_CENTER, theme::body(12.5));
        for (name, value) in self.figures().rev().filter(|_| rect.width() >= 560.0) {
            write(room.right(), upper, right, value, theme::display(16.0), TEXT, FIGURE_WIDTH);
            write(room.right(), lower, right, name, small.clone(), MUTED, FIGURE_WIDTH - 4.0);
            room.max.x -= FIGURE_WIDTH;
        }
        let [date, title, rules, result, ..] = &self.cells;
        let title = if self.is_favourite() { &format!("★ {title}") } else { title };
        write(room.left(), upper, left, title, theme::body(15.0), TEXT, room.width());
        let (bold, colour) = (theme::display(13.5), self.colour.unwrap_or(TEXT));
        room.min.x +=
            10.0 + write(room.left(), lower, left, result, bold, colour, room.width() * 0.6);
        write(room.left(), lower, left, &format!("{date} · {rules}"), small, MUTED, room.width());
    }
}
