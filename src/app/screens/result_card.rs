//! The card that ends a set, between the boards: what it has offline and online alike.

use std::sync::Arc;

use super::filming::Filming;
use super::review::ReviewScreen;
use super::timeline::index_in_background;
use super::{Viewer, rounds};
use crate::app::screen::prelude::*;
use crate::app::ui::figures::Totals;
use crate::app::view::Spot;
use crate::app::view::layout::Framing;
use crate::replay::{Index, Replay, clock};

/// The ending plays for this long before the result comes, or the next round.
pub const ENDING_SECONDS: f32 = 1.6;
const SLIDE_SECONDS: f32 = 0.35;
/// The card takes no keys until it is in, and the player's hands have been still for a moment.
pub const GUARD_SECONDS: f32 = ENDING_SECONDS + SLIDE_SECONDS;
pub const QUIET_SECONDS: f32 = 0.5;

const CARD_WIDTH: f32 = 470.0;
/// What the card needs beside its figures.
const CHROME_HEIGHT: f32 = 340.0;
const FIGURES_HEIGHT: f32 = 264.0;

/// How far the card has come in, from 0 to 1.
pub fn shown(show: &Show, display: &Display) -> f32 {
    let progress = ((show.ended().unwrap_or(0.0) - ENDING_SECONDS) / SLIDE_SECONDS).clamp(0.0, 1.0);
    if display.reduced_motion { progress.ceil() } else { progress }
}

pub fn framing(shown: f32) -> Framing {
    match shown {
        0.0 => Framing::Whole,
        progress => Framing::Aside { card: CARD_WIDTH + 70.0, progress },
    }
}

/// `contents` is told the height that the figures may take.
pub fn frame(ui: &mut Ui, shown: f32, contents: impl FnOnce(&mut Ui, f32)) {
    // A hand that is still dropping pieces must not skip the result.
    shortcut(ui, egui::Key::Space);
    let window = ui.available_rect_before_wrap();
    let middle = Spot::of(ui.ctx()).map_or(window.center().x, |spot| spot.layout.card_x);
    let area = egui::Area::new("result".into())
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos((middle, window.center().y));
    area.show(ui.ctx(), |ui| {
        ui.set_opacity(shown * shown);
        theme::card().show(ui, |ui| {
            ui.set_width(CARD_WIDTH);
            contents(ui, (window.height() - CHROME_HEIGHT).clamp(80.0, FIGURES_HEIGHT));
        });
    });
}

/// How a round ended, as the only person in it sees that.
pub fn headline(replay: &Replay, player: Option<usize>) -> (String, Color32) {
    let summary = replay.summary.as_ref();
    match (replay.winner(), player) {
        (Some(winner), Some(player)) if winner == player => ("VICTORY".to_owned(), GOLD),
        (Some(_), Some(_)) => ("DEFEAT".to_owned(), RED),
        (winner, _) => {
            let words = summary.map(|summary| summary.result(&replay.header));
            (words.unwrap_or_default().to_uppercase(), winner.map_or(TEXT, |seat| SEATS[seat]))
        }
    }
}

/// The set's length, how a single round was lost, and then `more`.
pub fn subtitle(rounds: &[Arc<Replay>], totals: &Totals, more: &[String]) -> RichText {
    let how = match rounds {
        [only] => only.summary.as_ref().and_then(|summary| summary.outcome),
        _ => None,
    };
    let how = how.and_then(|outcome| outcome.losses.into_iter().flatten().next());
    let parts = [clock(totals.ticks)]
        .into_iter()
        .chain(how.map(|loss| format!("K.O.: {}", loss.description())))
        .chain(more.iter().filter(|line| !line.is_empty()).cloned());
    RichText::new(parts.collect::<Vec<_>>().join("  ·  ")).size(13.5).color(MUTED)
}

pub fn heading(
    ui: &mut Ui,
    mode: Option<&str>,
    (words, colour): (String, Color32),
    [left, right]: [u8; 2],
    subtitle: RichText,
) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        mode.inspect(|title| section(ui, title));
        let size = if words.chars().count() > 14 { 26.0 } else { 52.0 };
        widgets::headline(ui, words, size, colour);
        if left.saturating_add(right) > 1 {
            widgets::title(ui, format!("{left} – {right}"), 38.0);
        }
        ui.label(subtitle);
    });
}

pub fn leave_button(ui: &mut Ui, router: &mut Router) {
    if widgets::from_right(ui, |ui| ui.button("Leave")).clicked() {
        router.back();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Summary,
    Table,
    Charts,
}

pub struct ResultCard {
    tab: Tab,
    /// The round that the charts and buttons are about.
    round: usize,
    index: Background<Index>,
}

impl ResultCard {
    /// Of the last of `rounds`.
    pub fn new(rounds: &[Arc<Replay>]) -> Option<Self> {
        let index = index_in_background(rounds.last()?);
        Some(Self { tab: Tab::Summary, index, round: rounds.len() - 1 })
    }

    /// An exercise has a summary of its own, and needs no names.
    pub fn figures(
        &mut self,
        ui: &mut Ui,
        rounds: &[Arc<Replay>],
        totals: &Totals,
        own_summary: Option<impl Fn(&mut Ui)>,
        height: f32,
    ) {
        ui.horizontal(|ui| {
            ui.add_space(CARD_WIDTH / 2.0 - 110.0);
            let tabs = [(Tab::Summary, "Summary"), (Tab::Table, "Table"), (Tab::Charts, "Charts")];
            form::chips(ui, &mut self.tab, tabs);
        });
        let header = &rounds[self.round].header;
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            if self.tab != Tab::Charts && own_summary.is_none() {
                totals.names(ui, header);
            }
            widgets::scroll(ui, "figures", |ui| match (self.tab, own_summary) {
                (Tab::Summary, Some(summary)) => summary(ui),
                (Tab::Summary, None) => totals.summary(ui),
                (Tab::Table, _) => totals.table(ui),
                (Tab::Charts, _) => {
                    let index = self.index.read();
                    ui.spacing_mut().item_spacing.y = 2.0;
                    charts::legend(ui, header);
                    charts::over_time(ui, "Total attack", header, &index, 96.0, |it| it.attack);
                    charts::over_time(ui, "Stack height", header, &index, 96.0, |it| it.height);
                }
            });
        });
    }

    pub fn round_buttons(&mut self, ui: &mut Ui, rounds: &[Arc<Replay>], router: &mut Router) {
        if rounds.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                widgets::muted(ui, "Round");
                let numbers = rounds.iter().zip(1..).map(|(round, place)| {
                    (round.header.round().map_or(place, |(_, number)| number), round.winner())
                });
                if let Some(round) = rounds::buttons(ui, &Vec::from_iter(numbers), self.round) {
                    (self.round, self.index) = (round, index_in_background(&rounds[round]));
                }
            });
        }
        let replay = &rounds[self.round];
        ui.columns(3, |columns| {
            let mut button = |place: usize, text: &str| {
                let size = vec2(columns[place].available_width(), 28.0);
                columns[place].add_sized(size, widgets::centred_button(text.into()))
            };
            if button(0, "Watch replay").clicked() {
                router.open(Viewer::new(replay.clone()));
            }
            if button(1, "Review").clicked() {
                ReviewScreen::open(replay.clone(), replay.header.main_seat(), router);
            }
            if button(2, "Save clip").on_hover_text("Saves the last ten seconds as a GIF").clicked()
            {
                Filming::clip(replay.clone(), replay.ticks(), router);
            }
        });
        ui.add_space(4.0);
    }
}
