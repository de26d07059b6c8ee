//! A room's round on the stage, with its menu and its result.

use super::RoomScreen;
use super::lobby::{name_of, sentence};
use super::room::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::page;
use crate::app::screens::result_card::{self, Part};
use crate::app::touch;
use crate::app::ui::theme::NIGHT;
use crate::online::{Round, Status};
use crate::replay::SetScore;
use crate::rules::TICKS_PER_SECOND;

/// A board whose keys are this late is said to be waited for.
const NOTICEABLE_LAG: u32 = 3 * TICKS_PER_SECOND / 2;

impl RoomScreen {
    pub(super) fn show_round(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some((round, bout)) = self.round() else { return };
        let display = &uses.settings.display;
        let shown = bout.result.as_ref().map_or(0.0, |_| result_card::shown(&bout.show, display));
        let area = match shown {
            0.0 => touch::controls(ui, uses.settings, &[Action::Pause], round.own_seat().is_some()),
            _ => ui.available_rect_before_wrap(),
        };
        let (header, score) = (round.header(), round.score());
        let names = [0, 1].map(|seat| match &header.players[seat] {
            name if self.is_hosted_bot(seat) => bot_form::shown_name(name),
            name => name.clone(),
        });
        let names = names.each_ref().map(String::as_str);
        let scene = Scene {
            humans: round.own_seat().map_or(header.humans, |own| [own == 0, own == 1]),
            set: Some(score),
            framing: result_card::framing(shown),
            ..Scene::new(round.game(), names, display)
        };
        bout.show.draw(ui, area.with_max_y(area.bottom() - 12.0), &scene, |_, _| {});
        if shown > 0.0 {
            return self.result(ui, uses, shown, score);
        }
        self.footer(ui, area, names, uses);
        if let Some(trouble) = self.trouble(round, names) {
            let text =
                widgets::fitted(ui.painter(), &trouble, theme::display(16.0), area.width() - 30.0);
            let place = Align2::CENTER_BOTTOM
                .anchor_size(area.center_bottom() - vec2(0.0, 5.0), text.size());
            ui.painter().rect_filled(place.expand2(vec2(12.0, 3.0)), 6, GOLD);
            ui.painter().galley(place.min, text, NIGHT);
        }
        if bout.has_menu {
            self.menu(ui, uses);
        }
    }

    fn footer(&self, ui: &Ui, area: Rect, names: [&str; 2], uses: &Uses) {
        let visitors = (0..2).filter(|&seat| !self.is_hosted_bot(seat));
        let pings =
            visitors.map(|seat| t!("room-ping", name = names[seat], ms = self.visit.ping_of(seat)));
        let watchers = self.visit.room.watchers;
        let watching = (watchers > 0).then(|| t!("room-watching", count = watchers));
        let key = t!("room-menu.key", key = uses.settings.key_for(Action::Pause));
        let key = (!touch::is_on(ui.ctx())).then_some(key);
        let facts = Vec::from_iter(key.into_iter().chain(pings).chain(watching));
        page::footer(ui, area, facts.join("     "));
    }

    fn trouble(&self, round: &Round, names: [&str; 2]) -> Option<String> {
        if matches!(self.visit.status, Status::Returning(_)) {
            return Some(t!("room-lost").to_owned());
        }
        let is_away =
            |seat: usize| self.visit.room.seats[seat].as_ref().is_some_and(|own| own.is_away);
        let late = (0..2).find(|&seat| round.lag(seat) > NOTICEABLE_LAG || is_away(seat))?;
        Some(t!("room-late", name = names[late]))
    }

    fn menu(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some((round, bout)) = self.visit.round.as_mut().zip(self.bout.as_mut()) else { return };
        widgets::dialog(ui, "menu", 380.0, |ui| {
            widgets::title(ui, t!("room-menu"), 30.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            let key = (!touch::is_on(ui.ctx())).then(|| uses.settings.key_for(Action::Pause));
            let back = menu_item(ui, t!("room-menu.back"), &key.unwrap_or_default());
            bout.has_menu &= !default_focus(back).clicked();
            let plays = round.own_seat().is_some();
            if plays && !round.is_over() && menu_item(ui, t!("room-menu.give-up"), "").clicked() {
                round.give_up();
                bout.has_menu = false;
            }
            let cost = match self.host {
                Some(_) => t!("room-menu.closes"),
                None if plays => t!("room-menu.forfeits"),
                None => "",
            };
            if menu_item(ui, t!("room-menu.leave"), "").clicked() {
                uses.router.back();
            }
            note(ui, cost);
        });
    }

    fn result(&mut self, ui: &mut Ui, uses: &mut Uses, shown: f32, score: SetScore) {
        let Some(mut bout) = self.bout.take() else { return };
        let own = self.visit.round.as_ref().and_then(Round::own_seat);
        let mut stays = !shortcut(ui, egui::Key::Escape);
        result_card::frame(ui, shown, |ui, part| {
            let Some((card, last)) = bout.result.as_mut().zip(bout.rounds.last()) else { return };
            match part {
                Part::Heading => {
                    let headline = match score.is_decided() {
                        true => result_card::headline(last, own),
                        false => (t!("room-unfinished").to_owned(), TEXT),
                    };
                    let subtitle = result_card::subtitle(&bout.rounds, &bout.totals, &[]);
                    result_card::heading(ui, None, headline, score.wins, subtitle);
                }
                Part::Figures => card.figures(ui, &bout.rounds, &bout.totals, None::<fn(&mut Ui)>),
                Part::Buttons => {
                    result_card::look_back(ui, &bout.rounds, uses.router);
                    ui.horizontal_wrapped(|ui| {
                        if !self.visit.is_gone() {
                            self.ready_button(ui, uses, t!("result-rematch"));
                            stays &= !ui.button(t!("room-back")).clicked();
                        }
                        result_card::leave_button(ui, uses.router);
                    });
                    self.prospect(ui);
                }
            }
        });
        // The terms must be seen before they are agreed to.
        let has_new_terms =
            self.visit.round.as_ref().is_some_and(|round| round.terms() != self.visit.terms());
        self.bout = (stays && !has_new_terms).then_some(bout);
    }

    /// What stands between now and the next set.
    fn prospect(&self, ui: &mut Ui) {
        let other = self.visit.seat.map(|seat| (1 - seat, &self.visit.room.seats[1 - seat]));
        let news = match (&self.visit.status, other) {
            (Status::Gone(cause), _) => return widgets::warning(ui, sentence(cause)),
            (Status::Returning(_), _) => return widgets::warning(ui, t!("room-reconnecting")),
            (_, None) => t!("room-next.watching").to_owned(),
            (_, Some((_, None))) => t!("room-next.left").to_owned(),
            (_, Some((seat, _))) if self.is_hosted_bot(seat) => return,
            (_, Some((_, Some(other)))) if other.is_ready => {
                t!("room-next.ready", name = name_of(other))
            }
            (_, Some((_, Some(other)))) if self.visit.is_ready() => {
                t!("room-next.waiting", name = name_of(other))
            }
            _ => return,
        };
        ui.label(RichText::new(news).size(13.5).color(GOLD));
    }
}
