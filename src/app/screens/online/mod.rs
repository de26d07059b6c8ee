//! The ways into a room: by a link, on this machine, or on a server.

mod lobby;
mod playing;
mod room;

use std::io;

use bevy_egui::egui::{Button, Key, TextEdit};
pub use room::RoomScreen;

use super::page;
use crate::app::screen::prelude::*;
use crate::app::ui::ornament;
use crate::online::{Host, HostOptions, HostedBot, Invitation, Limits, Link, Terms, USUAL_PORT};
use crate::platform::IS_BROWSER;

uses! { mut settings, mut toasts, mut router, storage, given }

const FIELD_WIDTH: f32 = 340.0;
const MAX_LINK: usize = 300;

#[derive(Default)]
pub struct Online {
    link: String,
    /// Never saved.
    password: String,
    /// A link has come by itself, so Enter should join.
    is_link_new: bool,
}

impl Online {
    pub fn with_link(link: String) -> Self {
        let link = link.trim().chars().take(MAX_LINK).collect();
        Self { link, is_link_new: true, ..Self::default() }
    }

    pub fn after(Invitation { link, password, .. }: &Invitation) -> Self {
        let link = if link.has_room() { link.to_string() } else { String::new() };
        Self { link, password: password.clone(), is_link_new: false }
    }

    fn invitation(&self, link: Link, uses: &Uses) -> Invitation {
        let usual = Invitation::of(link, uses.settings, &uses.storage.folders);
        Invitation { password: self.password.clone(), ..usual }
    }

    fn ways(&mut self, ui: &mut Ui, uses: &mut Uses) {
        type Way = fn(&mut Online, &mut Ui, &mut Uses);
        let all: [Way; 3] = [Self::join, Self::server, Self::host];
        let ways = if IS_BROWSER { &all[..2] } else { &all };
        arrange::columns(ui, ways.len(), 280.0, |ui, index| {
            let card = theme::inset().show(ui, |ui| {
                ui.set_width(ui.available_width());
                ways[index](self, ui, uses);
            });
            ornament::neon(ui.painter(), card.response.rect, TEAL);
        });
        let name = field(&mut uses.settings.player_name, t!("online-name.guest"));
        let password = field(&mut self.password, t!("online-password.none"));
        form::rows! { ui;
            "online-name": row(|ui| ui.add(name.char_limit(Settings::MAX_NAME)))
            "online-password": row(|ui| ui.add(password.password(true)))
        }
    }

    fn join(&mut self, ui: &mut Ui, uses: &mut Uses) {
        heading(ui, t!("online-join"), t!("online-join.help"));
        let field = ui.add(field(&mut self.link, "http://…#…"));
        let is_entered = field.lost_focus() && ui.input(|keys| keys.key_pressed(Key::Enter));
        let is_given = !self.link.trim().is_empty();
        let labels = [t!("online-join.join"), t!("online-join.watch")];
        let [join, watch] = buttons(ui, is_given, labels);
        if std::mem::take(&mut self.is_link_new) {
            join.request_focus();
        }
        if !(join.clicked() || watch.clicked() || (is_entered && is_given)) {
            return;
        }
        match uses.toasts.attempt(self.link.parse::<Link>()) {
            Some(link) if link.has_room() => {
                let invitation =
                    Invitation { watches: watch.clicked(), ..self.invitation(link, uses) };
                uses.router.open(RoomScreen::new(invitation, None));
            }
            Some(_) => uses.toasts.complain(t!("online-join.no-room")),
            None => {}
        }
    }

    fn host(&mut self, ui: &mut Ui, uses: &mut Uses) {
        heading(ui, t!("online-host"), t!("online-host.help"));
        if !default_focus(primary(ui, t!("online-host.start"))).clicked() {
            return;
        }
        let options = HostOptions {
            password: Some(self.password.clone()).filter(|password| !password.is_empty()),
            only_room: Some(Terms::like(&uses.settings.game)),
            limits: Limits { rooms: 1, bots: 0, ..Limits::default() },
            ..HostOptions::default()
        };
        let start = |port| Host::start((uses.given.host_address, port).into(), options.clone());
        // The link names the port, so any will do.
        let host = start(USUAL_PORT).or_else(|_| start(0));
        let explain = |error: io::Error| t!("online-host.failed", cause = error);
        if let Some(host) = uses.toasts.attempt(host.map_err(explain)) {
            uses.router.open(RoomScreen::new(self.invitation(host.own_link(), uses), Some(host)));
        }
    }

    fn server(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let help = t!(if IS_BROWSER { "online-server.in-browser" } else { "online-server.help" });
        heading(ui, t!("online-server"), help);
        ui.add(field(&mut uses.settings.server, t!("online-server.example")));
        let labels = [t!("online-server.room"), t!("online-server.bot")];
        let [room, bot] = buttons(ui, !uses.settings.server.trim().is_empty(), labels);
        if (room.clicked() || bot.clicked())
            && let Some(link) = uses.toasts.attempt(uses.settings.server.parse::<Link>())
        {
            let mut invitation = self.invitation(link.without_room(), uses);
            invitation.terms.bot = bot.clicked().then(|| HostedBot::like(&uses.settings.game));
            uses.router.open(RoomScreen::new(invitation, None));
        }
    }
}

fn heading(ui: &mut Ui, title: &str, help: &str) {
    widgets::headline(ui, title.to_uppercase(), 20.0, TEAL);
    note(ui, help);
}

fn buttons(ui: &mut Ui, are_enabled: bool, labels: [&str; 2]) -> [Response; 2] {
    ui.horizontal_wrapped(|ui| labels.map(|it| ui.add_enabled(are_enabled, Button::new(it)))).inner
}

fn field<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    widgets::field(text, hint, FIELD_WIDTH).char_limit(MAX_LINK)
}

impl Screen for Online {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Online"
    }

    fn paste(&mut self, text: String) -> Option<String> {
        *self = Self { password: std::mem::take(&mut self.password), ..Self::with_link(text) };
        None
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let ways = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            widgets::scroll(ui, "online", |ui| screen.ways(ui, uses));
        };
        page::show(ui, uses, self, t!("online"), |_, _, _| {}, ways);
    }
}
