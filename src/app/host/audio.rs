//! Plays the sounds that are due.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Frame;
use crate::app::Model;
use crate::app::background::Background;
use crate::app::sound::synth::{self, Effect, SAMPLE_RATE};
use crate::platform::{Loop, Outlet, Samples, Speaker};

const MUSIC_FADE: Duration = Duration::from_millis(600);

#[derive(Serialize, Deserialize)]
enum Rendered {
    Effect(Effect, Vec<f32>),
    /// The next part of a stem, short enough for a browser to unpack between two frames.
    Music(usize, Vec<[f32; 2]>),
}

#[derive(Default)]
struct Bank {
    effects: Vec<(Effect, Vec<f32>)>,
    stems: [Vec<[f32; 2]>; 2],
}

struct Audio {
    speaker: Speaker,
    rendering: Option<Background<Bank>>,
    effects: HashMap<Effect, Samples>,
    /// The calm and the tense stem, each with the gain that it was last given.
    stems: Vec<(Loop, f32)>,
}

pub fn plugin(app: &mut App) {
    if let Some(speaker) = Speaker::open() {
        let rendering = Background::start((), render, |bank: &mut Bank, rendered| match rendered {
            Rendered::Effect(effect, samples) => bank.effects.push((effect, samples)),
            Rendered::Music(stem, frames) => bank.stems[stem].extend(frames),
        });
        let (effects, stems) = default();
        app.insert_non_send(Audio { speaker, rendering: Some(rendering), effects, stems });
    }
    app.add_systems(Update, play.in_set(Frame::Present));
}

fn render((): (), outlet: &Outlet<Rendered>) {
    Effect::all().for_each(|effect| outlet.send(Rendered::Effect(effect, effect.render())));
    let music = synth::music();
    for (stem, frames) in [music.calm, music.tension].iter().enumerate() {
        frames.chunks(1 << 15).for_each(|part| outlet.send(Rendered::Music(stem, part.to_vec())));
    }
}

impl Audio {
    fn load_what_is_rendered(&mut self) {
        let Some(rendering) = &self.rendering else { return };
        let is_done = !rendering.is_running();
        for (effect, samples) in &rendering.read().effects[self.effects.len()..] {
            let frames = Vec::from_iter(samples.iter().map(|&sample| [sample; 2]));
            self.effects.insert(*effect, Samples::new(&frames, SAMPLE_RATE));
        }
        if let Some(rendering) = self.rendering.take_if(|_| is_done) {
            let stems = rendering.take().stems.into_iter().filter(|frames| !frames.is_empty());
            // Both are made before either starts, so that they keep time.
            let sounds = Vec::from_iter(stems.map(|frames| Samples::new(&frames, SAMPLE_RATE)));
            let loops = sounds.iter().filter_map(|sound| self.speaker.start_loop(sound));
            self.stems.extend(loops.map(|stem| (stem, 0.0)));
        }
    }
}

fn play(mut model: NonSendMut<Model>, audio: Option<NonSendMut<Audio>>) {
    let due = std::mem::take(&mut model.parts.sounds.due);
    let Some(mut audio) = audio else { return };
    audio.load_what_is_rendered();
    let Audio { speaker, effects, stems, .. } = &mut *audio;
    let volumes = model.parts.settings.sound;
    // Squared, so that a slider's middle sounds half as loud; the effects leave room for the boost.
    let gain = |volume: u8| (f32::from(volume) * f32::from(volumes.master) / 1e4).powi(2) * 2.5;
    for voice in due.iter().filter(|_| gain(volumes.effects) > 0.0) {
        if let Some(sound) = effects.get(&voice.effect) {
            speaker.play(sound, voice.gain * gain(volumes.effects), voice.pan);
        }
    }
    for ((stem, last), share) in stems.iter_mut().zip([1.0, model.parts.sounds.tension]) {
        let wanted = gain(volumes.music) * share;
        if (std::mem::replace(last, wanted) - wanted).abs() > f32::EPSILON {
            stem.fade_to(wanted, MUSIC_FADE);
        }
    }
}
