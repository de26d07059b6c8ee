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
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
        let names = header.players.each_ref().map(|name| printable(&shown_name(name), 100));
        for seat in self.seats() {
            let (edge, anchor) = side(rect, seat);
            let (font, room) = (theme::display(14.0), rect.width() / 2.0 - 10.0);
            let words = told_apart(ui.painter(), &names[seat], &names[1 - seat], &font, room);
            paint_cut(ui.painter(), edge, anchor, &words, font, SEATS[seat], room);
        }
    }

    /// The few figures that matter, each over a bar that shows who led.
    pub fn summary(&self, ui: &mut Ui) {
        for figure in &FIGURES[..LEADING] {
            let row = self.row(ui, figure, 38.0, 27.0);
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
                if place % 2 == 0 {
                    let stripe =
                        Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 21.0));
                    ui.painter().rect_filled(stripe, 3, ui.visuals().faint_bg_color);
                }
                self.row(ui, figure, 21.0, if place < LEADING { 17.0 } else { 0.0 });
            }
        });
    }

    /// Values of a size above zero are bold, and in their seat's colour.
    fn row(&self, ui: &mut Ui, figure: &Figure, height: f32, bold: f32) -> Rect {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        tip(response, t!(figure.help));
        if !ui.is_rect_visible(rect) {
            return rect;
        }
        let (at, room) = (rect.center(), rect.width() - 2.0 * (2.4 * bold).max(50.0));
        let (name, font) = (t!(figure.name), theme::body(13.5));
        paint_cut(ui.painter(), at, Align2::CENTER_CENTER, name, font, MUTED, room);
        for seat in self.seats() {
            let value = (figure.of)(self, seat)
                .map_or_else(|| "–".to_owned(), |value| format!("{value:.*}", figure.decimals));
            let (font, colour) = if bold > 0.0 {
                (theme::display(bold), SEATS[seat])
            } else {
                (theme::body(14.5), TEXT)
            };
            let (edge, anchor) = side(rect, seat);
            ui.painter().text(edge, anchor, value, font, colour);
        }
        rect
    }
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
