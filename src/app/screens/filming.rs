//! A replay without its controls, while the host saves the picture.

use std::sync::Arc;

use super::viewer::recorded_scene;
use crate::app::screen::prelude::*;
use crate::config::{Film, Reel};
use crate::replay::{Playback, Replay, local_date};
use crate::rules::TICKS_PER_SECOND;

uses! { settings, mut router, storage }

const CLIP_SECONDS: u16 = 10;
/// How much of a clip comes after the moment that it is of.
const SECONDS_AFTER: u32 = 2;
const STRIP_HEIGHT: f32 = theme::TAP + 12.0;

pub struct Filming {
    playback: Playback<Arc<Replay>>,
    show: Show,
    film: Film,
    owed: f32,
    /// The seconds filmed so far, where a strip under the picture shows them.
    filmed: Option<f32>,
}

impl Filming {
    pub fn new(replay: Arc<Replay>, from: u32, film: Film) -> Self {
        let mut playback = Playback::new(replay);
        playback.advance_to(from, |_| {});
        Self { show: Show::of(playback.game()), playback, film, owed: 0.0, filmed: None }
    }

    /// A clip of what led up to `tick`, for the user's folder.
    pub fn clip(replay: Arc<Replay>, tick: u32, router: &mut Router) {
        let name = local_date(jiff::Timestamp::now().as_second(), "%Y-%m-%d_%H-%M-%S.gif");
        let from =
            tick.saturating_sub((u32::from(CLIP_SECONDS) - SECONDS_AFTER) * TICKS_PER_SECOND);
        router.build(move |uses: &mut Uses| {
            let reel = Reel::Clip(uses.storage.folders.clips().join(name));
            let film = Film { reel, seconds: CLIP_SECONDS, foot: 0 };
            Some(Self { filmed: Some(0.0), ..Self::new(replay, from, film) })
        });
    }
}

impl Screen for Filming {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Saving (Esc gives up)"
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn film(&self) -> Option<&Film> {
        Some(&self.film)
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        Some((self.playback.game(), &self.show))
    }

    fn update(&mut self, seconds: f32, _: &mut Uses) {
        self.filmed = self.filmed.map(|filmed| filmed + seconds);
        self.owed += seconds * TICKS_PER_SECOND as f32;
        let (mut events, ticks) = (Vec::new(), self.owed.round());
        self.owed -= ticks;
        self.playback
            .advance_to(self.playback.game().tick() + ticks as u32, |event| events.push(event));
        self.show.update(seconds, self.playback.game(), &events);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let mut gives_up = shortcut(ui, egui::Key::Escape);
        if let Some(filmed) = self.filmed {
            let frame = egui::Frame::new().fill(theme::SURFACE).inner_margin(6);
            let strip = egui::Panel::bottom("progress").exact_size(STRIP_HEIGHT).resizable(false);
            strip.show_separator_line(false).frame(frame).show(ui, |ui| {
                ui.horizontal(|ui| {
                    gives_up |= widgets::back(ui).clicked();
                    let done = filmed / f32::from(self.film.seconds);
                    ui.vertical(|ui| widgets::progress(ui, done, t!("clip-saving")));
                })
            });
            self.film.foot = (STRIP_HEIGHT * ui.pixels_per_point()).ceil() as u32 + 1;
        }
        if gives_up {
            uses.router.back();
        }
        let scene = recorded_scene(&self.playback, &uses.settings.display);
        self.show.draw(ui, ui.available_rect_before_wrap(), &scene, |_, _| {});
    }
}
