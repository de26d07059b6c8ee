//! The whole game without Bevy: a stack of screens, fed with buttons and time.

use std::path::Path;
use std::sync::Arc;

use bevy_egui::egui::{self, Ui};

use super::controller::{Controller, Signal, Source};
use super::screens::{self, Filming, Online, Play, RoomScreen, Sandbox, Title, Viewer};
use super::session::Session;
use super::shared::{Route, Screen, Shared};
use super::ui::{theme, widgets};
use super::view::Show;
use crate::config::{Action, Benchmark, Button, Film, Launch, Opening, Quality};
use crate::online::{Invitation, Link};
use crate::sim::Match;

const CURTAIN_SECONDS: f32 = 0.24;
const VOLUME_STEP: u8 = 10;

pub struct Model {
    pub(super) shared: Shared,
    /// Never empty: the title is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    controller: Controller,
    /// Seconds since the screen changed.
    shown_for: f32,
    /// A key has changed the screen in this frame, and must not act on the new one too.
    key_was_spent: bool,
    warned_of_loss: bool,
    themed: bool,
    pub(super) quitting: bool,
}

impl Model {
    pub fn new(launch: Launch) -> Self {
        let mut shared = Shared::new(&launch);
        let title = Title::new(matches!(launch.opening, Opening::FirstRun));
        match launch.opening {
            Opening::Title | Opening::FirstRun | Opening::Benchmark(Benchmark::Idle) => {}
            Opening::Match | Opening::Benchmark(_) => Play::start(&mut shared),
            Opening::Practice(name) => screens::open_named(&name, &mut shared),
            Opening::Replay { replay, from, film: Some(film) } => {
                shared.open(Filming::new(Arc::from(replay), from, film))
            }
            Opening::Replay { replay, from, film: None } => {
                shared.open(Viewer::new(Arc::from(replay)).starting_at(from))
            }
        }
        let mut model = Self {
            shared,
            screens: vec![Box::new(title)],
            controller: Controller::default(),
            shown_for: 0.0,
            key_was_spent: false,
            warned_of_loss: false,
            themed: false,
            quitting: false,
        };
        model.follow_route();
        model
    }

    /// Leaving the room leads to the page from which it could have been entered.
    pub fn enter_room(&mut self, invitation: Invitation) {
        self.with_top(|_, shared| shared.open(Online::after(&invitation)));
        self.with_top(|_, shared| shared.open(RoomScreen::new(invitation, None)));
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the title is never removed").as_ref()
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Shared) -> T) -> T {
        let result = act(
            self.screens.last_mut().expect("the title is never removed").as_mut(),
            &mut self.shared,
        );
        self.follow_route();
        result
    }

    fn follow_route(&mut self) {
        let Some(route) = self.shared.route.take() else { return };
        self.let_go(true);
        match route {
            Route::Open(screen) => self.screens.push(screen),
            Route::Replace(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Route::Back => self.close_top(),
            Route::Quit => self.quitting = true,
        }
        self.shown_for = 0.0;
        self.shared.sounds.tension = 0.0;
        self.with_top(|screen, shared| screen.shown(shared));
    }

    /// A screen whose work cannot be saved stays, once.
    fn close_top(&mut self) {
        let [_, .., top] = self.screens.as_mut_slice() else { return };
        match top.keep_work(&mut self.shared) {
            Err(problem) if !std::mem::replace(&mut self.warned_of_loss, true) => self
                .shared
                .complain(format!("{problem}. Leave again to give up what is not saved.")),
            _ => {
                self.screens.pop();
                self.warned_of_loss = false;
            }
        }
    }

    /// Releases every key and, if asked, pauses.
    fn let_go(&mut self, pause: bool) {
        let Some(screen) = self.screens.last_mut() else { return };
        self.controller
            .release_all()
            .into_iter()
            .for_each(|signal| screen.signal(signal, &mut self.shared));
        if pause {
            screen.pause();
        }
    }

    /// The live match on screen, if there is one.
    pub fn session(&self) -> Option<&Session> {
        self.top().session()
    }

    /// The match in the picture, if there is one.
    pub fn game_on_stage(&self) -> Option<&Match> {
        self.on_stage().map(|(game, _)| game)
    }

    pub(super) fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.top().on_stage()
    }

    pub(super) fn film(&self) -> Option<&Film> {
        self.top().film()
    }

    /// A film is in no hurry, and so has the quality that the settings name.
    pub(super) fn quality(&self) -> Quality {
        if self.film().is_some() {
            self.shared.settings.display.quality
        } else {
            self.shared.quality()
        }
    }

    /// The name of the screen, for the window's title.
    pub fn place(&self) -> &'static str {
        self.top().name()
    }

    /// Whether keys belong to a player just now, and so must not reach any widget.
    pub fn wants_keys(&self) -> bool {
        self.top().wants_keys()
    }

    pub fn is_animating(&self) -> bool {
        self.top().is_animating() || self.shown_for < 1.0
    }

    /// A key, or a button of the gamepad numbered `pad`, going down or up.
    pub fn button(&mut self, button: Button, pad: Option<usize>, pressed: bool) {
        let (source, depth) = (Source { button, pad }, self.screens.len());
        let chord = self.controller.chord(button, &self.shared.settings);
        let captured = self.with_top(|screen, shared| screen.capture(chord, pressed, shared));
        let signals = if pressed {
            let session = self.screens.last().and_then(|screen| screen.session());
            self.controller.press(source, &self.shared.settings, session.map(|live| &live.settings))
        } else {
            self.controller.release(source).into_iter().collect()
        };
        for signal in signals.into_iter().filter(|signal| !(captured && signal.pressed)) {
            self.apply_everywhere(signal);
            self.with_top(|screen, shared| screen.signal(signal, shared));
        }
        self.key_was_spent |= self.screens.len() != depth;
    }

    fn apply_everywhere(&mut self, signal: Signal) {
        let settings = &mut self.shared.settings;
        match signal.action {
            _ if !signal.pressed => {}
            Action::Grid => settings.display.grid ^= true,
            Action::Overlay => settings.display.overlay ^= true,
            Action::Fullscreen => settings.display.fullscreen ^= true,
            Action::VolumeDown | Action::VolumeUp => {
                let volume = settings.sound.master;
                let volume = if signal.action == Action::VolumeUp {
                    (volume + VOLUME_STEP).min(100)
                } else {
                    volume.saturating_sub(VOLUME_STEP)
                };
                settings.sound.master = volume;
                self.shared.tell(format!("Volume {volume}%"));
            }
            _ => {}
        }
    }

    /// Remembers what a letter key is called in the user's layout.
    pub(super) fn learn_label(&mut self, button: Button, typed: &str) {
        let (label, labels) = (typed.to_uppercase(), &mut self.shared.settings.key_labels);
        if button.name().strip_prefix("Key").or_else(|| button.name().strip_prefix("Digit"))
            == Some(&label)
        {
            labels.remove(button.name());
        } else if label.chars().count() == 1
            && !label.contains(char::is_control)
            && !button.name().starts_with("Numpad")
        {
            labels.insert(button.name().to_owned(), label);
        }
    }

    pub fn lose_focus(&mut self) {
        let plays =
            self.session().is_some_and(|session| session.settings.humans().next().is_some());
        self.let_go(plays && self.shared.settings.pause_on_focus_loss);
    }

    /// A hidden tab gets no frames, so an offline match must pause whatever the settings say. It
    /// may also be thrown away without notice.
    pub(super) fn hide(&mut self) {
        self.let_go(self.session().is_some());
        for screen in &mut self.screens {
            let kept = screen.keep_work(&mut self.shared);
            self.shared.attempt(kept);
        }
        self.shared.flush();
    }

    /// Another tab has changed the files, which a menu then reads again.
    pub(super) fn reread(&mut self) {
        if self.on_stage().is_none() {
            self.with_top(|screen, shared| screen.shown(shared));
        }
    }

    /// A file dropped on the window.
    pub fn open_file(&mut self, path: &Path) {
        if self.top().takes_files() {
            self.with_top(|_, shared| screens::open_file(path, shared));
        } else {
            self.shared.tell("Files can be opened once the set is over");
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.shown_for += seconds;
        self.shared.update(seconds);
        self.screens.iter_mut().rev().skip(1).for_each(|screen| screen.update_beneath());
        self.with_top(|screen, shared| screen.update(seconds, shared));
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        if !std::mem::replace(&mut self.themed, true) {
            // The fonts can be used from the next frame on.
            theme::install(ui.ctx());
            return ui.ctx().request_repaint();
        }
        theme::fit_to_window(ui.ctx(), &self.shared.settings.display);
        if std::mem::take(&mut self.key_was_spent) || self.wants_keys() {
            widgets::withhold_keys(ui.ctx());
        }
        let pasted = ui.input(|input| {
            input.events.iter().find_map(|event| {
                if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
            })
        });
        if let Some(text) = pasted.filter(|_| !ui.ctx().text_edit_focused()) {
            self.with_top(|screen, shared| {
                let is_link = |text: &str| text.parse::<Link>().is_ok_and(|link| link.has_room());
                match screen.paste(text) {
                    Some(text) if is_link(&text) => shared.open(Online::with_link(text)),
                    Some(text) => Sandbox::open_with(text, shared),
                    None => {}
                }
            });
        }
        let (context, window) = (ui.ctx().clone(), ui.max_rect());
        let is_filming = self.film().is_some();
        let clear_of_toasts =
            if is_filming { window } else { self.shared.toasts.show(&context, window) };
        // A board must not move under a player's hands.
        let area = if self.wants_keys() { window } else { clear_of_toasts };
        let focus = ui.memory(|memory| memory.focused());
        ui.scope_builder(egui::UiBuilder::new().id_salt(self.place()).max_rect(area), |ui| {
            self.with_top(|screen, shared| screen.ui(ui, shared));
        });
        if self.shown_for < CURTAIN_SECONDS
            && !self.shared.settings.display.reduced_motion
            && !is_filming
        {
            widgets::curtain(&context, self.shown_for / CURTAIN_SECONDS);
        }
        self.shared.sounds.follow_menus(&context, focus);
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        for screen in &mut self.screens {
            if let Err(problem) = screen.keep_work(&mut self.shared) {
                eprintln!("warning: {problem}");
            }
        }
    }
}
