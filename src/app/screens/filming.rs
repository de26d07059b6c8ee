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
pub const CLIP_HELP: &str = "Saves ten seconds, up to just after this moment, as a GIF";

pub struct Filming {
    playback: Playback<Arc<Replay>>,
    show: Show,
    film: Film,
    owed: f32,
}

impl Filming {
    pub fn new(replay: Arc<Replay>, from: u32, film: Film) -> Self {
        let mut playback = Playback::new(replay);
        playback.advance_to(from, |_| {});
        Self { show: Show::of(playback.game()), playback, film, owed: 0.0 }
    }

    /// A clip of what led up to `tick`, for the user's folder.
    pub fn clip(replay: Arc<Replay>, tick: u32, router: &mut Router) {
        let name = local_date(jiff::Timestamp::now().as_second(), "%Y-%m-%d_%H-%M-%S.gif");
        let from =
            tick.saturating_sub((u32::from(CLIP_SECONDS) - SECONDS_AFTER) * TICKS_PER_SECOND);
        router.build(move |uses: &mut Uses| {
            let reel = Reel::Clip(uses.storage.folders.clips().join(name));
            Some(Self::new(replay, from, Film { reel, seconds: CLIP_SECONDS }))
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
        self.owed += seconds * TICKS_PER_SECOND as f32;
        let (mut events, ticks) = (Vec::new(), self.owed.round());
        self.owed -= ticks;
        self.playback
            .advance_to(self.playback.game().tick() + ticks as u32, |event| events.push(event));
        self.show.update(seconds, self.playback.game(), &events);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if shortcut(ui, egui::Key::Escape) {
            uses.router.back();
        }
        let scene = recorded_scene(&self.playback, &uses.settings.display);
        self.show.draw(ui, ui.max_rect(), &scene, |_, _| {});
    }
}
