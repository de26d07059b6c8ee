//! The card that ends a set, between the boards: what it has offline and online alike.

use std::sync::Arc;

use super::filming::Filming;
use super::review::ReviewScreen;
use super::timeline::index_in_background;
use super::{Viewer, report};
use crate::app::screen::prelude::*;
use crate::app::ui::figures::Totals;
use crate::app::ui::ornament;
use crate::app::view::Spot;
use crate::app::view::layout::Framing;
use crate::coach::RoundReport;
use crate::replay::{Index, Replay, clock};
use crate::saved::Rating;

/// The ending plays for this long before the result comes, or the next round.
pub const ENDING_SECONDS: f32 = 1.6;
const SLIDE_SECONDS: f32 = 0.35;
/// The card takes no keys until it is in, and the player's hands have been still for a moment.
pub const GUARD_SECONDS: f32 = ENDING_SECONDS + SLIDE_SECONDS;
pub const QUIET_SECONDS: f32 = 0.5;

const CARD_WIDTH: f32 = 470.0;
/// In a low window, with its figures beside the rest.
const WIDE_CARD: f32 = 900.0;
const FIGURES_HEIGHT: f32 = 304.0;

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Heading,
    /// It has the room that the others leave.
    Figures,
    Buttons,
}

/// `contents` is asked for each part.
pub fn frame(ui: &mut Ui, shown: f32, mut contents: impl FnMut(&mut Ui, Part)) {
    // A hand that is still dropping pieces must not skip the result.
    shortcut(ui, egui::Key::Space);
    let (window, is_wide) = (ui.available_rect_before_wrap(), arrange::is_short(ui));
    let margin: i8 = if is_small(ui) { 8 } else { 16 };
    let room = window.size() - Vec2::splat(2.0 * f32::from(margin) + 10.0);
    let middle = Spot::of(ui.ctx()).map_or(window.center().x, |spot| spot.layout.card_x);
    let area = egui::Area::new("result".into())
        .pivot(Align2::CENTER_CENTER)
        .constrain_to(window)
        .fixed_pos((if is_wide { window.center().x } else { middle }, window.center().y));
    area.show(ui.ctx(), |ui| {
        ui.set_opacity(shown * shown);
        let card =
            theme::card().fill(theme::GLASS.to_opaque()).inner_margin(margin).show(ui, |ui| {
                ui.set_width(room.x.min(if is_wide { WIDE_CARD } else { CARD_WIDTH }));
                if is_wide {
                    ui.set_height(room.y.min(FIGURES_HEIGHT + 60.0));
                    return arrange::columns(ui, 2, 0.0, |ui, side| match side {
                        0 => widgets::scroll(ui, "result", |ui| {
                            [Part::Heading, Part::Buttons]
                                .into_iter()
                                .for_each(|it| contents(ui, it));
                        }),
                        _ => contents(ui, Part::Figures),
                    });
                }
                // The buttons' height is known only from the last frame.
                let (id, top) = (ui.id().with("buttons"), ui.cursor().top());
                contents(ui, Part::Heading);
                let buttons = ui.data(|data| data.get_temp(id)).unwrap_or(3.0 * theme::TAP);
                let left =
                    room.y - (ui.cursor().top() - top) - buttons - ui.spacing().item_spacing.y;
                let size = vec2(ui.available_width(), left.clamp(2.0 * theme::TAP, FIGURES_HEIGHT));
                ui.allocate_ui(size, |ui| contents(ui, Part::Figures));
                let buttons = ui.scope(|ui| contents(ui, Part::Buttons)).response.rect.height();
                ui.data_mut(|data| data.insert_temp(id, buttons));
            });
        ornament::neon(ui.painter(), card.response.rect, TEAL);
    });
}

fn is_small(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().size().min_elem() < 640.0
}

/// How a round ended, as the only person in it sees that.
pub fn headline(replay: &Replay, player: Option<usize>) -> (String, Color32) {
    let summary = replay.summary.as_ref();
    match (replay.winner(), player) {
        (Some(winner), Some(player)) if winner == player => (t!("result-victory").to_owned(), GOLD),
        (Some(_), Some(_)) => (t!("result-defeat").to_owned(), RED),
        (Some(winner), None) => {
            let name = bot_form::shown_name(&replay.header.player(winner));
            (t!("result-winner", name = name).to_uppercase(), SEATS[winner])
        }
        (None, _) => {
            let words = summary.map(|summary| summary.result(&replay.header));
            (words.unwrap_or_default().to_uppercase(), TEXT)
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
        .chain(how.map(|loss| t!("result-knock-out", how = loss.description())))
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
        let large = if is_small(ui) { 32.0 } else { 52.0 };
        let width = widgets::fitted(ui.painter(), &words, theme::display(large), f32::MAX).size().x;
        widgets::headline(
            ui,
            words,
            if width > ui.available_width() { 22.0 } else { large },
            colour,
        );
        if left.saturating_add(right) > 1 {
            widgets::title(ui, format!("{left} – {right}"), 0.7 * large);
        }
        ui.label(subtitle);
    });
}

/// What a set has done to the player's rating.
pub struct RatingMove {
    pub before: Option<Rating>,
    pub now: Rating,
    /// The name of the equal who comes next, if the player wants one.
    pub next: Option<String>,
}

impl RatingMove {
    pub fn ui(&self, ui: &mut Ui) {
        let Rating { points, rounds, .. } = self.now;
        let change = self.before.map(|before| i32::from(points) - i32::from(before.points));
        let words = match change {
            Some(change) => t!("rating-moved", rating = points, change = format!("{change:+}")),
            None => t!("rating-first", rating = points),
        };
        theme::inset().inner_margin(4).show(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let colour = if change.is_some_and(i32::is_negative) { PINK } else { TEAL };
                widgets::headline(ui, words, 20.0, colour);
                if (1..Rating::PLACING).contains(&rounds) {
                    note(ui, t!("rating-placing", round = rounds, rounds = Rating::PLACING));
                }
                if let Some(name) = &self.next {
                    widgets::cut(ui, t!("rating-next", name = bot_form::shown_name(name)));
                }
            });
        });
    }
}

pub fn leave_button(ui: &mut Ui, router: &mut Router) {
    if ui.button(t!("result-leave")).clicked() {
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
    /// For the charts of a single round. A set's rounds are in its report.
    index: Option<Background<Index>>,
}

impl ResultCard {
    pub fn new(rounds: &[Arc<Replay>]) -> Option<Self> {
        let (last, earlier) = rounds.split_last()?;
        let index = earlier.is_empty().then(|| index_in_background(last));
        Some(Self { tab: Tab::Summary, index })
    }

    /// An exercise has a summary of its own, and needs no names.
    pub fn figures(
        &mut self,
        ui: &mut Ui,
        rounds: &[Arc<Replay>],
        totals: &Totals,
        own_summary: Option<impl Fn(&mut Ui)>,
    ) {
        let names = [t!("result-summary"), t!("result-table"), t!("result-charts")];
        let tabs = [Tab::Summary, Tab::Table].into_iter();
        let tabs = tabs.chain(self.index.as_ref().map(|_| Tab::Charts));
        form::tabs(ui, &mut self.tab, tabs.zip(names));
        let header = &rounds[0].header;
        if self.tab != Tab::Charts && own_summary.is_none() {
            totals.names(ui, header);
        }
        widgets::scroll(ui, "figures", |ui| match (self.tab, own_summary) {
            (Tab::Summary, Some(summary)) => summary(ui),
            (Tab::Summary, None) => totals.summary(ui),
            (Tab::Table, _) => totals.table(ui),
            (Tab::Charts, _) => {
                let Some(index) = self.index.as_ref().map(Background::read) else { return };
                ui.spacing_mut().item_spacing.y = 2.0;
                charts::legend(ui, header);
                charts::over_time(ui, t!("result-attack"), header, &index, 96.0, |it| it.attack);
                charts::over_time(ui, t!("result-height"), header, &index, 96.0, |it| it.height);
            }
        });
    }
}

/// The ways to look back. No work starts before a press.
pub fn look_back(ui: &mut Ui, rounds: &[Arc<Replay>], router: &mut Router) {
    let Some(last) = rounds.last() else { return };
    let has_report = RoundReport::suits(last);
    if has_report && widgets::door(ui, t!("report"), t!("report.help"), GOLD, 48.0).clicked() {
        report::open(rounds.to_vec(), None, router);
    }
    let names = [t!("result-watch"), t!("result-review"), t!("clip-save")];
    arrange::columns(ui, names.len(), 0.0, |ui, place| {
        let button = widgets::wide_button(ui, names[place], TEXT);
        let button = if place == 2 { widgets::tip(button, t!("clip-save.help")) } else { button };
        match (button.clicked(), place) {
            (false, _) => {}
            (true, 0) => router.open(Viewer::new(last.clone())),
            (true, 1) => ReviewScreen::open(last.clone(), last.header.main_seat(), router),
            (true, _) => Filming::clip(last.clone(), last.ticks(), router),
        }
    });
}
