//! A room between sets: its link, who is in it, and its terms.

use bevy_egui::egui::Key;

use super::RoomScreen;
use super::room::Uses;
use crate::app::screen::prelude::*;
use crate::app::screens::page;
use crate::app::screens::setup::{self, rules::RulesForm};
use crate::app::ui::form::{choice, number, row, switch};
use crate::app::ui::rules_label;
use crate::files::printable;
use crate::online::{Host, Link, Occupant, Status, Terms};

/// The owner's changes are sent at most this often, in seconds.
const PROPOSAL_TIME: f64 = 0.2;
/// After this long without a change, the server's terms are shown again.
const DRAFT_TIME: f64 = 2.0;

#[derive(Default)]
pub struct Lobby {
    /// How others reach a room that is hosted here.
    shared_link: Option<Link>,
    pub rules: RulesForm,
    draft: Option<Draft>,
    /// For another try, after a refusal.
    password: String,
}

/// Terms as the owner has them, ahead of the server.
struct Draft {
    terms: Terms,
    is_sent: bool,
    last_sent: f64,
}

impl Lobby {
    pub fn new(host: Option<&Host>) -> Self {
        Self { shared_link: host.map(Host::shared_link), ..Self::default() }
    }
}

/// A message from the network as a sentence.
pub fn sentence(cause: &str) -> String {
    let mut letters = cause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

impl RoomScreen {
    pub(super) fn show_lobby(&mut self, ui: &mut Ui, uses: &mut Uses) {
        page::show(ui, uses, self, "Room", Self::lobby_actions, |ui, uses, screen| {
            let (headline, advice, button) = match &screen.visit.status {
                Status::Arriving => {
                    ("Connecting", screen.visit.link().without_room().to_string(), "Cancel")
                }
                Status::Gone(cause) if screen.visit.is_turned_away => {
                    return screen.refusal(ui, uses, &sentence(cause));
                }
                Status::Gone(cause) => ("Not connected", sentence(cause), "Back"),
                Status::Present | Status::Returning(_) => {
                    return widgets::scroll(ui, "room", |ui| {
                        screen.link_row(ui, uses);
                        screen.seats(ui);
                        screen.terms(ui);
                    });
                }
            };
            if page::nothing_yet(ui, &uses.settings.display, [headline, &advice, button]) {
                uses.router.back();
            }
        });
    }

    /// The protocol does not say which refusals a password would mend, so each offers the field.
    fn refusal(&mut self, ui: &mut Ui, uses: &Uses, cause: &str) {
        let (words, mut is_entered) = (["Not connected", cause, "Try again"], false);
        let is_clicked = page::nothing_yet_but(ui, &uses.settings.display, words, |ui| {
            let field = super::field(&mut self.lobby.password, "Password, if one is asked for");
            let field = ui.add(field.password(true));
            is_entered = field.lost_focus() && ui.input(|keys| keys.key_pressed(Key::Enter));
            default_focus(field);
            ui.add_space(8.0);
        });
        if is_clicked || is_entered {
            self.visit.try_again(std::mem::take(&mut self.lobby.password));
        }
    }

    fn lobby_actions(ui: &mut Ui, uses: &mut Uses, screen: &mut Self) {
        // The button stays through a drop, so that it still has the focus afterwards.
        if matches!(screen.visit.status, Status::Present | Status::Returning(_)) {
            screen.ready_button(ui, uses, "READY");
        }
        if matches!(screen.visit.status, Status::Returning(_)) {
            widgets::warning(ui, "Reconnecting…");
        }
    }

    /// For a watcher, it offers a seat that is free.
    pub(super) fn ready_button(&mut self, ui: &mut Ui, uses: &Uses, label: &str) {
        if self.visit.seat.is_some() {
            let label = if self.visit.is_ready() { "NOT READY" } else { label };
            let is_settled =
                self.lobby.draft.as_ref().is_none_or(|draft| draft.terms == *self.visit.terms());
            if default_focus(primary(ui, label)).clicked() && is_settled {
                self.toggle_ready(uses);
            }
        } else if self.visit.room.seats.contains(&None) && primary(ui, "TAKE THE SEAT").clicked() {
            self.visit.sit();
        }
    }

    fn link_row(&self, ui: &mut Ui, uses: &mut Uses) {
        let link = self.lobby.shared_link.as_ref().unwrap_or(self.visit.link());
        let help = match (self.visit.room.seats.contains(&None), &self.host) {
            (true, Some(_)) => {
                "Send it to a friend on your network. The room closes when you leave."
            }
            (true, None) => "Send it to a friend. Whoever has it can join or watch.",
            (false, _) => "Whoever has it can watch.",
        };
        row(ui, "Link", help, |ui| {
            if default_focus(ui.button("Copy link")).clicked() {
                ui.ctx().copy_text(link.to_string());
                uses.toasts.tell("Link copied");
            }
            ui.label(RichText::new(link.to_string()).color(TEAL));
        });
    }

    fn seats(&self, ui: &mut Ui) {
        let room = &self.visit.room;
        ui.add_space(4.0);
        ui.columns(2, |columns| {
            for (index, ui) in columns.iter_mut().enumerate() {
                let card = egui::Frame::new().fill(RAISED.gamma_multiply(0.55)).corner_radius(8);
                card.inner_margin(14).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    self.seat(ui, index, room.seats[index].as_ref());
                });
            }
        });
        if room.watchers > 0 {
            let you = if self.visit.seat.is_none() { ", you included" } else { "" };
            note(ui, format!("{} watching{you}", room.watchers));
        }
        ui.add_space(8.0);
    }

    fn seat(&self, ui: &mut Ui, index: usize, occupant: Option<&Occupant>) {
        let name = occupant.map_or("Free seat".to_owned(), |own| printable(&own.name, 26));
        let colour = if occupant.is_some() { SEATS[index] } else { MUTED };
        ui.horizontal(|ui| {
            widgets::headline(ui, name.to_uppercase(), 24.0, colour);
            widgets::from_right(ui, |ui| {
                let (mark, colour) = match occupant {
                    Some(own) if own.is_away => ("Reconnecting…", GOLD),
                    Some(own) if own.is_ready => ("✔ Ready", GOLD),
                    Some(_) => ("Not ready", MUTED),
                    None => ("", MUTED),
                };
                widgets::headline(ui, mark, 17.0, colour);
            });
        });
        let facts = match occupant {
            None => "Waiting for a player…".to_owned(),
            Some(_) if self.is_hosted_bot(index) => "The server's bot".to_owned(),
            Some(own) => {
                let who = match self.visit.seat {
                    Some(seat) if seat == index => "You",
                    _ if own.is_bot => "A visiting bot",
                    _ => "Player",
                };
                format!("{who}  ·  {} ms", self.visit.ping_of(index))
            }
        };
        note(ui, facts);
    }

    pub(super) fn is_hosted_bot(&self, seat: usize) -> bool {
        seat == 1 && self.visit.terms().bot.is_some()
    }

    fn terms(&mut self, ui: &mut Ui) {
        let (room, now) = (&self.visit.room, ui.input(|input| input.time));
        let seats = room.seats.each_ref();
        let names = seats.map(|seat| seat.as_ref().map_or("The other player", |own| &own.name));
        if self.visit.seat != Some(room.owner) {
            self.lobby.draft = None;
            return describe(ui, self.visit.terms(), names, room.owner);
        }
        let Lobby { draft, rules, .. } = &mut self.lobby;
        draft.take_if(|draft| draft.is_sent && now > draft.last_sent + DRAFT_TIME);
        let before = draft.as_ref().map_or(self.visit.terms(), |draft| &draft.terms);
        let mut terms = before.clone();
        edit(ui, &mut terms, rules, names, room.seats.iter().flatten().any(|own| own.is_bot));
        if terms != *before {
            let last_sent = draft.as_ref().map_or(f64::MIN, |draft| draft.last_sent);
            *draft = Some(Draft { terms, is_sent: false, last_sent });
        }
        if let Some(draft) =
            draft.as_mut().filter(|draft| !draft.is_sent && now > draft.last_sent + PROPOSAL_TIME)
        {
            (draft.is_sent, draft.last_sent) = (true, now);
            self.visit.propose(draft.terms.clone());
        }
    }
}

fn edit(ui: &mut Ui, terms: &mut Terms, rules: &RulesForm, names: [&str; 2], has_bots: bool) {
    if let Some(bot) = &mut terms.bot {
        let mut spec = bot.spec();
        bot_form::style(ui, &mut spec, &[]);
        bot_form::level(ui, &mut spec);
        (bot.style, bot.level) = (spec.style, spec.level);
        let help = "It places a piece after each of yours, or keeps its own speed.";
        choice(ui, "Pace", help, &mut bot.follows, [(true, "Yours"), (false, "Its own")]);
    }
    if has_bots && terms.bot.is_none_or(|bot| !bot.follows) {
        row(ui, "Bot speed", "Pieces a second.", |ui| {
            form::rate_slider(ui, &mut terms.bot_speed, Terms::BOT_SPEEDS)
        });
    }
    rules.picker(ui, &mut terms.rules, &mut terms.gravity);
    number(ui, "First to", "The rounds needed to win the set.", &mut terms.first_to, 1..=15);
    row(ui, "Handicap", "The stronger side starts on rows of garbage.", |ui| {
        let rows = terms.handicap[0].max(terms.handicap[1]);
        let offered = if rows > 0 { rows } else { Terms::MAX_HANDICAP / 3 };
        let sides = [([0, 0], "None"), ([offered, 0], names[0]), ([0, offered], names[1])];
        form::chips(ui, &mut terms.handicap, sides);
        for rows in terms.handicap.iter_mut().filter(|rows| **rows > 0) {
            ui.spacing_mut().slider_width = 130.0;
            ui.add(form::slider(rows, 1..=Terms::MAX_HANDICAP).suffix(" rows"));
        }
    });
    form::more_options(ui, |ui| {
        switch(ui, "Same pieces", "Both sides get the same sequence.", &mut terms.same_pieces);
        setup::gravity(ui, &mut terms.gravity);
    });
}

fn describe(ui: &mut Ui, terms: &Terms, names: [&str; 2], owner: usize) {
    let is_preset = crate::rules::Ruleset::presets().contains(&terms.rules);
    let rules = rules_label(&terms.rules) + if is_preset { "" } else { " (their own version)" };
    let burdened = (0..2).filter(|&seat| terms.handicap[seat] > 0);
    let handicap =
        burdened.map(|seat| format!("{} starts on {} rows", names[seat], terms.handicap[seat]));
    let gravity = terms.gravity.map_or("Off".to_owned(), |gravity| {
        let rises = if gravity.increase.thousandths() > 0 { ", rising" } else { "" };
        let rows = f64::from(gravity.speed);
        format!("{rows} {} a second{rises}", if rows == 1.0 { "row" } else { "rows" })
    });
    let handicap = handicap.reduce(|a, b| a + "; " + &b).unwrap_or_else(|| "None".to_owned());
    let pieces = if terms.same_pieces { "The same for both" } else { "Different" };
    section(ui, &format!("Terms, set by {}", names[owner]));
    egui::Grid::new("terms").min_col_width(150.0).show(ui, |ui| {
        for (name, value) in [
            ("Rules", rules),
            ("First to", terms.first_to.to_string()),
            ("Handicap", handicap),
            ("Pieces", pieces.to_owned()),
            ("Gravity", gravity),
        ] {
            widgets::muted(ui, name);
            ui.label(value);
            ui.end_row();
        }
    });
}
