//! The ways into a room: by a link, on this machine, or on a server.

mod lobby;
mod playing;
mod room;

use std::io;

use bevy_egui::egui::{Button, Key, TextEdit};
pub use room::RoomScreen;

use super::page;
use crate::app::screen::prelude::*;
use crate::app::ui::form::row;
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

    fn form(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let name = field(&mut uses.settings.player_name, "Guest").char_limit(Settings::MAX_NAME);
        row(ui, "Your name", "What the others see.", |ui| ui.add(name));
        let password = field(&mut self.password, "None").password(true);
        row(ui, "Password", "Only if the server has one, or your room is to.", |ui| {
            ui.add(password)
        });
        ui.add_space(14.0);
        self.join(ui, uses);
        ui.add_space(14.0);
        if !IS_BROWSER {
            self.host(ui, uses);
            ui.add_space(14.0);
        }
        self.server(ui, uses);
    }

    fn join(&mut self, ui: &mut Ui, uses: &mut Uses) {
        section(ui, "Join a friend");
        row(ui, "Link", "Paste the link that they sent you.", |ui| {
            let field = field(&mut self.link, "http://…#…");
            let is_entered =
                ui.add(field).lost_focus() && ui.input(|keys| keys.key_pressed(Key::Enter));
            let is_given = !self.link.trim().is_empty();
            let mut button = |text| ui.add_enabled(is_given, Button::new(text));
            let (join, watch) = (button("Join"), button("Watch"));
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
                Some(_) => uses.toasts.complain(
                    "That link names no room: it lacks the # and code at its end. \
                     A server's address goes under “Use a server”.",
                ),
                None => {}
            }
        });
    }

    fn host(&self, ui: &mut Ui, uses: &mut Uses) {
        section(ui, "Invite a friend");
        let help =
            "Makes a room on your network for those who have its link, for as long as you stay.";
        if !row(ui, "On this machine", help, |ui| {
            default_focus(primary(ui, "HOST A ROOM")).clicked()
        }) {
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
        let explain = |error: io::Error| format!("This machine cannot host: {error}");
        if let Some(host) = uses.toasts.attempt(host.map_err(explain)) {
            uses.router.open(RoomScreen::new(self.invitation(host.own_link(), uses), Some(host)));
        }
    }

    fn server(&self, ui: &mut Ui, uses: &mut Uses) {
        section(ui, "Use a server");
        let help = if IS_BROWSER {
            "A machine that runs “sparmino serve”. A browser cannot host a room itself."
        } else {
            "A machine that runs “sparmino serve”."
        };
        row(ui, "Address", help, |ui| {
            ui.add(field(&mut uses.settings.server, "192.168.1.20 or https://…"));
            let is_given = !uses.settings.server.trim().is_empty();
            for (text, has_bot) in [("Make a room", false), ("Play its bot", true)] {
                if widgets::pressed_if(ui, is_given, text)
                    && let Some(link) = uses.toasts.attempt(uses.settings.server.parse::<Link>())
                {
                    let mut invitation = self.invitation(link.without_room(), uses);
                    invitation.terms.bot = has_bot.then(|| HostedBot::like(&uses.settings.game));
                    uses.router.open(RoomScreen::new(invitation, None));
                }
            }
        });
    }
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
        let form = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            widgets::scroll(ui, "online", |ui| screen.form(ui, uses));
        };
        page::show(ui, uses, self, "Online", |_, _, _| {}, form);
    }
}
