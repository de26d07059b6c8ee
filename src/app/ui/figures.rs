//! Statistics as players read them, of a round or a whole set.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Ui, vec2};

use super::bot_form::shown_name;
use super::theme::{self, MUTED, SEATS, TEXT, WELL};
use super::widgets::{paint_cut, tip, told_apart};
use crate::files::printable;
use crate::replay::{Header, Replay};
use crate::sim::{Handling, Match, Stats};
use crate::words::t;

/// What the seats did in one round or more.
#[derive(Clone, Default)]
pub struct Totals {
    pub ticks: u32,
    /// By seat, the part of that time for which it played.
    own_ticks: [u32; 2],
    /// Each round's, by seat.
    stats: [Vec<Stats>; 2],
    /// Finesse means nothing for a seat whose keys do not repeat.
    has_finesse: [bool; 2],
}

struct Figure {
    /// The ids of its messages.
    name: &'static str,
    help: &'static str,
    decimals: usize,
    of: fn(&Totals, usize) -> Option<f64>,
}

const fn figure(
    name: &'static str,
    help: &'static str,
    decimals: usize,
    of: fn(&Totals, usize) -> Option<f64>,
) -> Figure {
    Figure { name, help, decimals, of }
}

impl Figure {
    fn words(&self) -> [&'static str; 2] {
        [t!(self.name), t!(self.help)]
    }
}

macro_rules! count {
    ($name:literal, $help:literal, $of:expr) => {
        figure($name, $help, 0, |totals, seat| Some(totals.sum(seat, $of).into()))
    };
}

/// The first four are those by which players compare themselves.
const LEADING: usize = 4;
const FIGURES: [Figure; 24] = [
    figure("figure-pieces-a-second", "figure-pieces-a-second.help", 2, |all, seat| {
        Some(all.joined(seat).pieces_per_second(all.own_ticks[seat]))
    }),
    figure("figure-attack-a-minute", "figure-attack-a-minute.help", 1, |all, seat| {
        Some(all.joined(seat).attack_per_minute(all.own_ticks[seat]))
    }),
    figure("figure-attack-per-piece", "figure-attack-per-piece.help", 2, |all, seat| {
        Some(all.joined(seat).attack_per_piece())
    }),
    figure("figure-vs-score", "figure-vs-score.help", 1, |all, seat| {
        Some(all.joined(seat).versus_score(all.own_ticks[seat]))
    }),
    count!("figure-attack", "figure-attack.help", |stats| stats.attack),
    count!("figure-sent", "figure-sent.help", |stats| stats.sent),
    count!("figure-received", "figure-received.help", |stats| stats.received),
    figure("figure-attack-per-line", "figure-attack-per-line.help", 2, |all, seat| {
        all.ratio(seat, |stats| stats.attack, |stats| stats.lines)
    }),
    count!("figure-pieces", "figure-pieces.help", |stats| stats.pieces),
    figure("figure-keys-per-piece", "figure-keys-per-piece.help", 2, |all, seat| {
        all.ratio(seat, |stats| stats.keys, |stats| stats.pieces)
    }),
    figure("figure-finesse-faults", "figure-finesse-faults.help", 0, |all, seat| {
        all.has_finesse[seat].then(|| all.sum(seat, |stats| stats.finesse_faults).into())
    }),
    figure("figure-longest-combo", "figure-longest-combo.help", 0, |all, seat| {
        all.stats[seat].iter().map(|stats| stats.longest_combo).max().map(f64::from)
    }),
    count!("figure-combo-attack", "figure-combo-attack.help", |stats| stats.combo_attack),
    count!("figure-back-to-backs", "figure-back-to-backs.help", |stats| stats.back_to_backs),
    count!("figure-perfect-clears", "figure-perfect-clears.help", |stats| stats.perfect_clears),
    count!("figure-singles", "figure-singles.help", |stats| stats.clears[0]),
    count!("figure-doubles", "figure-doubles.help", |stats| stats.clears[1]),
    count!("figure-triples", "figure-triples.help", |stats| stats.clears[2]),
    count!("figure-quads", "figure-quads.help", |stats| stats.clears[3]),
    count!("figure-t-spin-singles", "figure-t-spin-singles.help", |stats| stats.spins[1]),
    count!("figure-t-spin-doubles", "figure-t-spin-doubles.help", |stats| stats.spins[2]),
    count!("figure-t-spin-triples", "figure-t-spin-triples.help", |stats| stats.spins[3]),
    count!("figure-mini-spins", "figure-mini-spins.help", |stats| stats.minis[1..].iter().sum()),
    count!("figure-spins-without-a-clear", "figure-spins-without-a-clear.help", |stats| stats
        .spins[0]
        + stats.minis[0]),
];

impl Totals {
    pub fn of(game: &Match) -> Self {
        let mut totals = Self::default();
        totals.add(game);
        totals
    }

    pub fn add(&mut self, game: &Match) {
        self.ticks = self.ticks.saturating_add(game.ticks_played());
        for index in 0..2 {
            if let Some(seat) = game.seat(index) {
                self.add_seat(index, seat.stats(), game.ticks_played_by(&seat), seat.handling());
            }
        }
    }

    /// For a finished round in which nobody's handling changed.
    pub fn add_recorded(&mut self, replay: &Replay) {
        let setup = &replay.header.setup;
        self.ticks = self.ticks.saturating_add(setup.ticks_played(replay.ticks()));
        for index in 0..2 {
            let stats = replay.summary.as_ref().and_then(|summary| summary.stats[index].as_ref());
            if let Some((stats, seat)) = stats.zip(setup.seats[index].as_ref()) {
                let ticks = setup.ticks_played(replay.end_of(index));
                self.add_seat(index, stats, ticks, seat.handling);
            }
        }
    }

    fn add_seat(&mut self, index: usize, stats: &Stats, ticks: u32, handling: Handling) {
        self.own_ticks[index] = self.own_ticks[index].saturating_add(ticks);
        self.stats[index].push(stats.clone());
        self.has_finesse[index] = handling != Handling::BOT;
    }

    fn sum(&self, seat: usize, of: fn(&Stats) -> u32) -> u32 {
        self.stats[seat].iter().map(of).fold(0, u32::saturating_add)
    }

    fn ratio(&self, seat: usize, amount: fn(&Stats) -> u32, per: fn(&Stats) -> u32) -> Option<f64> {
        let per = self.sum(seat, per);
        (per > 0).then(|| f64::from(self.sum(seat, amount)) / f64::from(per))
    }

    /// What rates are worked out from, as if the rounds were one.
    fn joined(&self, seat: usize) -> Stats {
        Stats {
            pieces: self.sum(seat, |stats| stats.pieces),
            attack: self.sum(seat, |stats| stats.attack),
            garbage_cleared: self.sum(seat, |stats| stats.garbage_cleared),
            ..Stats::default()
        }
    }

    fn seats(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&seat| !self.stats[seat].is_empty())
    }

    pub fn names(&self, ui: &mut Ui, header: &Header) {
        let name = |seat: usize| printable(&shown_name(&header.players[seat]), 40);
        names(ui, [0, 1].map(|seat| (!self.stats[seat].is_empty()).then(|| name(seat))));
    }

    /// The few figures that matter, each over a bar that shows who led.
    pub fn summary(&self, ui: &mut Ui) {
        for figure in &FIGURES[..LEADING] {
            let row = row(ui, 38.0, figure.words(), self.values(figure, Some(27.0)));
            let (bar, _) = ui.allocate_exact_size(vec2(row.width(), 5.0), Sense::hover());
            let [left, right] = [0, 1].map(|seat| (figure.of)(self, seat).unwrap_or(0.0) as f32);
            let bar = bar.shrink2(vec2(6.0, 0.0));
            if self.seats().count() < 2 {
                continue;
            }
            ui.painter().rect_filled(bar, 2, WELL);
            if left + right > 0.0 {
                let split = bar.left() + bar.width() * left / (left + right);
                ui.painter().rect_filled(bar.with_max_x(split - 1.5), 2, SEATS[0]);
                ui.painter().rect_filled(bar.with_min_x(split + 1.5), 2, SEATS[1]);
            }
        }
    }

    /// Every figure.
    pub fn table(&self, ui: &mut Ui) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, figure) in FIGURES.iter().enumerate() {
                let values = self.values(figure, (place < LEADING).then_some(17.0));
                table_row(ui, place, figure.words(), values);
            }
        });
    }

    fn values(&self, figure: &Figure, bold: Option<f32>) -> [Option<Value>; 2] {
        [0, 1].map(|seat| {
            let words = (figure.of)(self, seat).map(|value| format!("{value:.*}", figure.decimals));
            (!self.stats[seat].is_empty()).then_some(Value { words, bold })
        })
    }
}

/// One seat's figure.
pub struct Value {
    pub words: Option<String>,
    /// The size at which it stands out, in its seat's colour.
    pub bold: Option<f32>,
}

/// Over the ends of the rows below.
pub fn names(ui: &mut Ui, names: [Option<String>; 2]) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    for (seat, name) in names.iter().enumerate() {
        let (Some(name), (edge, anchor)) = (name, side(rect, seat)) else { continue };
        let (font, room) = (theme::display(14.0), rect.width() / 2.0 - 10.0);
        let other = names[1 - seat].as_deref().unwrap_or_default();
        let words = told_apart(ui.painter(), name, other, &font, room);
        paint_cut(ui.painter(), edge, anchor, &words, font, SEATS[seat], room);
    }
}

/// Every other `place` has a stripe.
pub fn table_row(ui: &mut Ui, place: usize, words: [&str; 2], values: [Option<Value>; 2]) {
    const HEIGHT: f32 = 21.0;
    if place.is_multiple_of(2) {
        let stripe = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), HEIGHT));
        ui.painter().rect_filled(stripe, 3, ui.visuals().faint_bg_color);
    }
    row(ui, HEIGHT, words, values);
}

/// A figure's name, with each seat's value at its side.
fn row(ui: &mut Ui, height: f32, [name, help]: [&str; 2], values: [Option<Value>; 2]) -> Rect {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    tip(response, help);
    if !ui.is_rect_visible(rect) {
        return rect;
    }
    let mut widest: f32 = 0.0;
    for (seat, value) in values.iter().enumerate() {
        let Some(Value { words, bold }) = value else { continue };
        let (font, colour) =
            bold.map_or((theme::body(14.5), TEXT), |size| (theme::display(size), SEATS[seat]));
        let ((edge, anchor), words) = (side(rect, seat), words.as_deref().unwrap_or("–"));
        widest = widest.max(ui.painter().text(edge, anchor, words, font, colour).width());
    }
    let (at, room) = (rect.center(), rect.width() - 2.0 * (widest + 9.0));
    paint_cut(ui.painter(), at, Align2::CENTER_CENTER, name, theme::body(13.5), MUTED, room);
    rect
}

fn side(row: Rect, seat: usize) -> (Pos2, Align2) {
    let inner = row.shrink2(vec2(6.0, 0.0));
    [(inner.left_center(), Align2::LEFT_CENTER), (inner.right_center(), Align2::RIGHT_CENTER)][seat]
}

/// Every statistic of a match as it stands, under the seats' names.
pub fn statistics(ui: &mut Ui, game: &Match, header: &Header) {
    let totals = Totals::of(game);
    totals.names(ui, header);
    totals.table(ui);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::TICKS_PER_SECOND;

    #[test]
    fn a_sets_rates_are_over_all_its_time_and_its_combo_is_the_longest() {
        let round = |pieces, attack, longest_combo| Stats {
            pieces,
            attack,
            longest_combo,
            ..Stats::default()
        };
        let stats = [vec![round(20, 5, 7), round(100, 55, 3)], Vec::new()];
        let totals = Totals { own_ticks: [60 * TICKS_PER_SECOND, 0], stats, ..Totals::default() };
        let value =
            |name| (FIGURES.iter().find(|figure| t!(figure.name) == name).unwrap().of)(&totals, 0);
        let names = [
            "Pieces a second",
            "Attack a minute",
            "Attack per piece",
            "Longest combo",
            "Attack per line",
        ];
        assert_eq!(names.map(value), [Some(2.0), Some(60.0), Some(0.5), Some(7.0), None]);
    }
}
