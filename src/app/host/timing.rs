//! How long frames take, and the overlay that shows it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::window::cap_frame_rate;
use crate::app::Model;
use crate::app::ui::theme;
use crate::platform::{Instant, ThreadClock};
use crate::words::t;

/// Milliseconds of one frame.
#[derive(Default)]
struct Sample {
    whole: f32,
    /// The main thread's own work, from reading input to handing the picture to the renderer.
    main: f32,
    /// The part of that spent in the model; the rest is Bevy's and egui's.
    model: f32,
}

#[derive(Default)]
pub struct Timing {
    began: Option<(Instant, ThreadClock)>,
    /// Of the frame that has begun.
    sample: Sample,
    had_key: bool,
    /// From a key reaching the game to its picture being handed to the display.
    key_to_picture: Option<f32>,
    samples: VecDeque<Sample>,
    keep: usize,
}

pub fn plugin(app: &mut App) {
    let frame = (end_frame.before(cap_frame_rate), begin_frame.after(cap_frame_rate));
    app.insert_non_send(Timing { keep: 240, ..default() })
        .add_systems(First, frame)
        .add_systems(Last, end_main_work);
}

fn milliseconds(time: Duration) -> f32 {
    time.as_secs_f32() * 1000.0
}

fn end_frame(mut timing: NonSendMut<Timing>, model: NonSend<Model>) {
    if let Some((began, _)) = timing.began.filter(|_| timing.had_key && model.is_animating()) {
        timing.key_to_picture = Some(milliseconds(began.elapsed()));
    }
}

fn begin_frame(mut timing: NonSendMut<Timing>, mut keys: MessageReader<KeyboardInput>) {
    if let Some((began, _)) = timing.began.replace((Instant::now(), ThreadClock::now())) {
        timing.sample.whole = milliseconds(began.elapsed());
        let sample = std::mem::take(&mut timing.sample);
        if timing.samples.len() == timing.keep {
            timing.samples.pop_front();
        }
        timing.samples.push_back(sample);
    }
    timing.had_key = keys.read().filter(|key| key.state.is_pressed()).count() > 0;
}

fn end_main_work(mut timing: NonSendMut<Timing>) {
    timing.sample.main = timing.began.map_or(0.0, |(_, began)| milliseconds(began.elapsed()));
}

impl Timing {
    /// Counts `work` as the model's.
    pub fn of_model(&mut self, work: impl FnOnce()) {
        let began = ThreadClock::now();
        work();
        self.sample.model += milliseconds(began.elapsed());
    }

    /// Forgets the frames so far, and keeps all that follow.
    pub fn start_afresh(&mut self) {
        self.samples.clear();
        self.keep = usize::MAX;
    }

    fn percentile(&self, share: f32, of: fn(&Sample) -> f32) -> f32 {
        let mut times: Vec<f32> = self.samples.iter().map(of).collect();
        times.sort_by(f32::total_cmp);
        times.get((times.len() as f32 * share) as usize).copied().unwrap_or(0.0)
    }

    pub fn report(&self) -> String {
        let rate = self.samples.len() as f32 * 1000.0
            / self.samples.iter().map(|sample| sample.whole).sum::<f32>().max(1.0);
        let line = |id, of| {
            let [usual, worst] =
                [0.5, 0.99].map(|share| format!("{:.2}", self.percentile(share, of)));
            t!(id, usual = usual, worst = worst)
        };
        [
            t!("overlay-rate", rate = rate.round()),
            line("overlay-frame", |sample| sample.whole),
            line("overlay-main", |sample| sample.main),
            line("overlay-model", |sample| sample.model),
        ]
        .join("\n")
    }
}

pub fn draw_overlay(
    mut contexts: EguiContexts,
    model: NonSend<Model>,
    timing: NonSend<Timing>,
) -> Result {
    if model.parts.settings.display.overlay {
        let delay = timing.key_to_picture.map_or_else(
            || t!("overlay-no-delay").to_owned(),
            |delay| t!("overlay-delay", delay = format!("{delay:.1}")),
        );
        let text = egui::RichText::new(format!("{}\n{delay}", timing.report()));
        let area = egui::Area::new("timing".into()).order(egui::Order::Tooltip);
        area.fixed_pos((8.0, 8.0)).interactable(false).show(contexts.ctx_mut()?, |ui| {
            let label = egui::Label::new(text.small()).extend();
            theme::card().inner_margin(8).show(ui, |ui| ui.add(label));
        });
    }
    Ok(())
}
