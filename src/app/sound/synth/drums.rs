//! Percussion and rushes of air.

use super::signal::{Filter, Noise, Oscillator, decay, fade, hertz, sound};

/// A drum skin, which starts sharp and settles on `pitch`.
pub(super) fn thump(pitch: u8, ring: f32) -> Vec<f32> {
    let (frequency, mut oscillator) = (hertz(pitch), Oscillator::default());
    sound(ring, |time| {
        let skin = oscillator.sine(frequency * (1.0 + 2.2 * decay(time, 0.09)));
        // Saturation adds the overtones that carry a low drum on small speakers.
        (1.6 * skin * decay(time, ring)).tanh()
    })
}

/// A burst of noise around `centre` hertz.
pub(super) fn tick(centre: f32, ring: f32) -> Vec<f32> {
    let mut breath = Breath::new(centre, 1.2);
    sound(ring, |time| 2.0 * breath.sample() * decay(time, ring))
}

pub(super) fn snare() -> Vec<f32> {
    let (mut wires, mut shell) = (Breath::new(2100.0, 0.6), Oscillator::default());
    let frequency = hertz(54);
    sound(0.3, |time| {
        let body = shell.sine(frequency * (1.0 + 0.5 * decay(time, 0.04)));
        1.7 * wires.sample() * decay(time, 0.3) + 0.55 * body * decay(time, 0.16)
    })
}

/// Air that glides between two frequencies, loudest `crest` of the way through.
pub(super) fn whoosh(from: f32, to: f32, seconds: f32, crest: f32) -> Vec<f32> {
    let mut breath = Breath::new(from, 2.0);
    let mut samples = sound(seconds, |time| {
        breath.colour.tune(from * (to / from).powf(time / seconds));
        3.0 * breath.sample()
    });
    fade(&mut samples, seconds * crest, seconds * (1.0 - crest));
    samples
}

/// A band of noise without the hiss at the very top.
struct Breath {
    noise: Noise,
    colour: Filter,
    softener: Filter,
}

impl Breath {
    fn new(centre: f32, resonance: f32) -> Self {
        let (colour, softener) = (Filter::new(centre, resonance), Filter::new(9000.0, 0.6));
        Self { noise: Noise::default(), colour, softener }
    }

    fn sample(&mut self) -> f32 {
        self.softener.split(self.colour.split(self.noise.sample()).middle).low
    }
}
