//! Sounds, mixed by `kira`.

mod output;

use std::time::Duration;

use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};
use output::Output;

pub struct Speaker(AudioManager<Output>);

pub struct Samples(StaticSoundData);

pub struct Loop(StaticSoundHandle);

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

impl Samples {
    pub fn new(frames: &[[f32; 2]], sample_rate: u32) -> Self {
        let frames = frames.iter().map(|&[left, right]| Frame::new(left, right)).collect();
        let settings = StaticSoundSettings::default();
        Self(StaticSoundData { sample_rate, frames, settings, slice: None })
    }
}

impl Speaker {
    /// It plays on whichever device is the default, now or later.
    pub fn open() -> Option<Self> {
        let limiter = CompressorBuilder::new()
            .threshold(-6.0)
            .ratio(12.0)
            .attack_duration(Duration::from_micros(500));
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        AudioManager::new(settings).ok().map(Self)
    }

    pub fn play(&mut self, sound: &Samples, gain: f32, pan: f32) {
        // Sounds started without a device would all be heard when one comes.
        if self.0.backend_mut().is_connected() {
            // With every voice busy, one sound fewer is not missed.
            let _ = self.0.play(sound.0.volume(decibels(gain)).panning(pan));
        }
    }

    /// It starts silent.
    pub fn start_loop(&mut self, sound: &Samples) -> Option<Loop> {
        self.0.play(sound.0.loop_region(..).volume(Decibels::SILENCE)).ok().map(Loop)
    }
}

impl Loop {
    pub fn fade_to(&mut self, gain: f32, duration: Duration) {
        self.0.set_volume(decibels(gain), Tween { duration, ..Tween::default() });
    }
}
