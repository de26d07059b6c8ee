//! A room's round on the stage, with its menu and its result.

use super::RoomScreen;
use super::lobby::sentence;
use super::room::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::{page, result_card};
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
        let (area, header, score) =
            (ui.available_rect_before_wrap(), round.header(), round.score());
        let names = header.players.each_ref().map(String::as_str);
        let scene = Scene {
            humans: header.humans,
            set: Some(score),
            framing: result_card::framing(shown),
            ..Scene::new(round.game(), names, display)
        };
        bout.show.draw(ui, area.with_max_y(area.bottom() - 12.0), &scene, |_, _| {});
        if shown > 0.0 {
            return self.result(ui, uses, shown, score);
        }
        self.footer(ui, area, names, uses);
        if let Some(trouble) = self.trouble(round) {
            let text = ui.painter().layout_no_wrap(trouble, theme::display(17.0), NIGHT);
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
            visitors.map(|seat| format!("{}: {} ms", names[seat], self.visit.ping_of(seat)));
        let watchers = self.visit.room.watchers;
        let facts =
            Vec::from_iter(pings.chain((watchers > 0).then(|| format!("{watchers} watching"))));
        page::footer(ui, area, format!("{}: Menu", uses.settings.key_for(Action::Pause)));
        let corner = area.right_bottom() + vec2(-10.0, -6.0);
        ui.painter().text(
            corner,
            Align2::RIGHT_BOTTOM,
            facts.join("     "),
            theme::body(13.0),
            MUTED,
        );
    }

    fn trouble(&self, round: &Round) -> Option<String> {
        if matches!(self.visit.status, Status::Returning(_)) {
            return Some("Connection lost. Reconnecting…".to_owned());
        }
        let is_away =
            |seat: usize| self.visit.room.seats[seat].as_ref().is_some_and(|own| own.is_away);
        let late = (0..2).find(|&seat| round.lag(seat) > NOTICEABLE_LAG || is_away(seat))?;
        Some(format!("Waiting to hear from {}…", round.header().players[late]))
    }

    fn menu(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some((round, bout)) = self.visit.round.as_mut().zip(self.bout.as_mut()) else { return };
        widgets::dialog(ui, "menu", 380.0, |ui| {
            widgets::title(ui, "PLAY GOES ON", 30.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            let back = menu_item(ui, "Back to the match", &uses.settings.key_for(Action::Pause));
            bout.has_menu &= !default_focus(back).clicked();
            let plays = round.own_seat().is_some();
            if plays && !round.is_over() && menu_item(ui, "Give up the round", "").clicked() {
                round.give_up();
                bout.has_menu = false;
            }
            let cost = match self.host {
                Some(_) => "closes it for all",
                None if plays => "forfeits",
                None => "",
            };
            if menu_item(ui, "Leave the room", cost).clicked() {
                uses.router.back();
            }
        });
    }

    fn result(&mut self, ui: &mut Ui, uses: &mut Uses, shown: f32, score: SetScore) {
        let Some(mut bout) = self.bout.take() else { return };
        let own = self.visit.round.as_ref().and_then(Round::own_seat);
        let mut stays = !shortcut(ui, egui::Key::Escape);
        result_card::frame(ui, shown, |ui, height| {
            let Some((card, last)) = bout.result.as_mut().zip(bout.rounds.last()) else { return };
            let headline = match score.is_decided() {
                true => result_card::headline(last, own),
                false => ("SET UNFINISHED".to_owned(), TEXT),
            };
            let subtitle = result_card::subtitle(&bout.rounds, &bout.totals, &[]);
            result_card::heading(ui, None, headline, score.wins, subtitle);
            card.figures(ui, &bout.rounds, &bout.totals, None::<fn(&mut Ui)>, height);
            card.round_buttons(ui, &bout.rounds, uses.router);
            ui.horizontal(|ui| {
                if !self.visit.is_gone() {
                    self.ready_button(ui, uses, "REMATCH");
                    stays &= !ui.button("Back to the room").clicked();
                }
                result_card::leave_button(ui, uses.router);
            });
            self.prospect(ui);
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
            (Status::Returning(_), _) => return widgets::warning(ui, "Reconnecting…"),
            (_, None) => "The next set will show as soon as it starts.".to_owned(),
            (_, Some((_, None))) => "The other player has left.".to_owned(),
            (_, Some((seat, _))) if self.is_hosted_bot(seat) => String::new(),
            (_, Some((_, Some(other)))) if other.is_ready => {
                format!("{} is ready for a rematch.", other.name)
            }
            (_, Some((_, Some(other)))) if self.visit.is_ready() => {
                format!("Waiting for {}…", other.name)
            }
            _ => String::new(),
        };
        ui.label(RichText::new(news).size(13.5).color(GOLD));
    }
}
