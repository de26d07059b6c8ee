//! The ways into a room: by a link, on this machine, or on a server.

mod lobby;
mod playing;
mod room;

use std::io;

use bevy_egui::egui::{Button, Key, TextEdit, Ui};
pub use room::RoomScreen;

use super::{Screen, page};
use crate::app::shared::Shared;
use crate::app::ui::form::row;
use crate::app::ui::widgets::{self, default_focus, primary, section};
use crate::config::Settings;
use crate::online::{Host, HostOptions, HostedBot, Invitation, Limits, Link, Terms, USUAL_PORT};
use crate::platform::IS_BROWSER;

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
        Self {
            link: link.trim().chars().take(MAX_LINK).collect(),
            is_link_new: true,
            ..Self::default()
        }
    }

    pub fn after(Invitation { link, password, .. }: &Invitation) -> Self {
        let link = if link.has_room() { link.to_string() } else { String::new() };
        Self { link, password: password.clone(), is_link_new: false }
    }

    fn invitation(&self, link: Link, shared: &Shared) -> Invitation {
        let usual = Invitation::of(link, &shared.settings, &shared.folders);
        Invitation { password: self.password.clone(), ..usual }
    }

    fn join(&mut self, ui: &mut Ui, shared: &mut Shared) {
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
            match shared.attempt(self.link.parse::<Link>()) {
                Some(link) if link.has_room() => {
                    let watches = watch.clicked();
                    shared.open(RoomScreen::new(
                        Invitation { watches, ..self.invitation(link, shared) },
                        None,
                    ));
                }
                Some(_) => shared.complain(
                    "That link names no room: it lacks the # and code at its end. \
                     A server's address goes under “Use a server”.",
                ),
                None => {}
            }
        });
    }

    fn host(&self, ui: &mut Ui, shared: &mut Shared) {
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
            only_room: Some(Terms::like(&shared.settings.game)),
            limits: Limits { rooms: 1, bots: 0, ..Limits::default() },
            ..HostOptions::default()
        };
        let start = |port| Host::start((shared.host_address, port).into(), options.clone());
        // The link names the port, so any will do.
        let host = start(USUAL_PORT).or_else(|_| start(0));
        let explain = |error: io::Error| format!("This machine cannot host: {error}");
        if let Some(host) = shared.attempt(host.map_err(explain)) {
            shared.open(RoomScreen::new(self.invitation(host.own_link(), shared), Some(host)));
        }
    }

    fn server(&self, ui: &mut Ui, shared: &mut Shared) {
        section(ui, "Use a server");
        let help = if IS_BROWSER {
            "A machine that runs “sparmino serve”. A browser cannot host a room itself."
        } else {
            "A machine that runs “sparmino serve”."
        };
        row(ui, "Address", help, |ui| {
            ui.add(field(&mut shared.settings.server, "192.168.1.20 or https://…"));
            let is_given = !shared.settings.server.trim().is_empty();
            for (text, has_bot) in [("Make a room", false), ("Play its bot", true)] {
                if ui.add_enabled(is_given, Button::new(text)).clicked()
                    && let Some(link) = shared.attempt(shared.settings.server.parse::<Link>())
                {
                    let mut invitation = self.invitation(link.without_room(), shared);
                    invitation.terms.bot = has_bot.then(|| HostedBot::like(&shared.settings.game));
                    shared.open(RoomScreen::new(invitation, None));
                }
            }
        });
    }
}

fn field<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text).hint_text(hint).char_limit(MAX_LINK).desired_width(FIELD_WIDTH)
}

impl Screen for Online {
    fn name(&self) -> &'static str {
        "Online"
    }

    fn paste(&mut self, text: String) -> Option<String> {
        *self = Self { password: std::mem::take(&mut self.password), ..Self::with_link(text) };
        None
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        page::show(
            ui,
            shared,
            self,
            "Online",
            |_, _, _| {},
            |ui, shared, screen| {
                widgets::scroll(ui, "online", |ui| {
                    row(ui, "Your name", "What the others see.", |ui| {
                        ui.add(
                            field(&mut shared.settings.player_name, "Guest")
                                .char_limit(Settings::MAX_NAME),
                        )
                    });
                    row(ui, "Password", "Only if the server has one, or your room is to.", |ui| {
                        ui.add(field(&mut screen.password, "None").password(true))
                    });
                    ui.add_space(14.0);
                    screen.join(ui, shared);
                    ui.add_space(14.0);
                    if !IS_BROWSER {
                        screen.host(ui, shared);
                        ui.add_space(14.0);
                    }
                    screen.server(ui, shared);
                });
            },
        );
    }
}
