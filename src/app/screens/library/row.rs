//! One line of the table of matches.

use std::cmp::Ordering;
use std::path::Path;

use crate::app::screen::prelude::*;
use crate::app::ui::rules_label;
use crate::files::printable;
use crate::replay::{Entry, Header, clock};
use crate::sim::Stats;

/// Each column's name and share of the width.
pub const COLUMNS: [(&str, f32); 7] = [
    ("Date", 0.14),
    ("Match", 0.3),
    ("Rules", 0.1),
    ("Result", 0.22),
    ("Length", 0.07),
    ("Pieces/s", 0.08),
    ("Attack/min", 0.09),
];

const RESULT: usize = 3;

/// A match or a whole set, with its cells worked out once.
pub struct MatchRow {
    /// In order, and never empty.
    pub rounds: Vec<Entry>,
    pub cells: [String; 7],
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
        return ("Personal best".to_owned(), Some(GOLD));
    }
    let user = header.user_seat();
    let (words, colour) = match (winner, user, &last.summary) {
        (Some(winner), Some(user), _) if winner == user => ("Won".to_owned(), Some(TEAL)),
        (Some(_), Some(_), _) => ("Lost".to_owned(), Some(RED)),
        (Some(winner), None, _) => (format!("Winner: {}", header.player(winner)), None),
        (None, _, Some(summary)) if score.is_none() => (summary.result(header), None),
        (None, ..) => ("Unfinished".to_owned(), None),
    };
    let first = user.or(winner).unwrap_or(0);
    let score =
        score.map_or_else(String::new, |score| format!(" {}–{}", score[first], score[1 - first]));
    (words + &score + if header.practice { " (practice)" } else { "" }, colour)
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
        let seats = header.match_line();
        let cells = [
            header.date("%Y-%m-%d %H:%M"),
            if header.title.is_empty() { seats.clone() } else { printable(&header.title, 80) },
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
        format!("{}: {}", self.cells[1], self.cells[RESULT])
    }

    pub fn header(&self) -> &Header {
        &self.rounds[0].header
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
}

pub fn cells(row: Rect) -> impl Iterator<Item = Rect> {
    COLUMNS.into_iter().scan(row.left() + 26.0, move |left, (_, share)| {
        let start = std::mem::replace(left, *left + share * (row.width() - 26.0));
        Some(row.with_min_x(start).with_max_x(*left - 6.0))
    })
}

pub fn draw_row(ui: &Ui, row: &MatchRow, response: &Response, selected: bool) {
    let rect = response.rect;
    if selected || response.hovered() || response.has_focus() {
        let focus = ui.visuals().widgets.active.bg_stroke;
        let edge = if response.has_focus() { focus } else { Stroke::NONE };
        let fill = if selected { LINE } else { RAISED };
        ui.painter().rect(rect, 4, fill, edge, egui::StrokeKind::Inside);
    }
    if row.is_favourite() {
        let at = rect.left_center() + vec2(13.0, 0.0);
        ui.painter().text(at, Align2::CENTER_CENTER, "★", theme::body(15.0), GOLD);
    }
    for ((cell, text), column) in cells(rect).zip(&row.cells).zip(0..) {
        let usual = if column == 1 || selected { TEXT } else { MUTED };
        let colour = row.colour.filter(|_| column == RESULT).unwrap_or(usual);
        let painter = ui.painter_at(cell);
        painter.text(cell.left_center(), Align2::LEFT_CENTER, text, theme::body(14.0), colour);
    }
}
