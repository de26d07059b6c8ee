//! What sounds are built from: pitch, oscillators, noise, envelopes and a filter.

use std::f32::consts::{PI, TAU};

use super::SAMPLE_RATE;

pub(super) const RATE: f32 = SAMPLE_RATE as f32;

pub(super) fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// The frequency of a MIDI note number.
pub(super) fn hertz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}

/// What is left at `time` of something that loses 60 dB in `ring` seconds.
pub(super) fn decay(time: f32, ring: f32) -> f32 {
    (-6.9 * time / ring).exp()
}

/// Samples a function of time, and fades both ends so that no sound can click.
pub(super) fn sound(seconds: f32, mut at: impl FnMut(f32) -> f32) -> Vec<f32> {
    let mut samples: Vec<f32> = (0..samples_in(seconds)).map(|n| at(n as f32 / RATE)).collect();
    fade(&mut samples, 0.0015, 0.008);
    samples
}

pub(super) fn fade(samples: &mut [f32], attack: f32, release: f32) {
    fn ramp<'a>(samples: impl Iterator<Item = &'a mut f32>, length: usize) {
        for (index, sample) in samples.take(length).enumerate() {
            let progress = index as f32 / length as f32;
            *sample *= progress * progress * (3.0 - 2.0 * progress);
        }
    }
    ramp(samples.iter_mut(), samples_in(attack));
    ramp(samples.iter_mut().rev(), samples_in(release));
}

#[derive(Default)]
pub(super) struct Oscillator {
    phase: f32,
}

impl Oscillator {
    pub(super) fn starting_at(phase: f32) -> Self {
        Self { phase }
    }

    pub(super) fn sine(&mut self, frequency: f32) -> f32 {
        (TAU * self.advance(frequency)).sin()
    }

    /// The jump is rounded over a sample on either side, which keeps aliasing out of earshot.
    pub(super) fn saw(&mut self, frequency: f32) -> f32 {
        let phase = self.advance(frequency);
        let rounding = |distance: f32| (1.0 - distance * RATE / frequency).max(0.0).powi(2);
        2.0 * phase - 1.0 + rounding(phase) - rounding(1.0 - phase)
    }

    fn advance(&mut self, frequency: f32) -> f32 {
        let phase = self.phase;
        self.phase += frequency / RATE;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
        }
        phase
    }
}

/// A dying sine: a point that turns and shrinks each sample, far cheaper than `sin` and `exp`.
pub(super) struct Resonator {
    point: (f64, f64),
    turn: (f64, f64),
}

impl Resonator {
    pub(super) fn new(frequency: f32, level: f32, ring: f32) -> Self {
        let (sin, cos) = f64::from(TAU * frequency / RATE).sin_cos();
        let shrink = f64::from(decay(RATE.recip(), ring));
        Self { point: (level.into(), 0.0), turn: (shrink * cos, shrink * sin) }
    }

    pub(super) fn sample(&mut self) -> f32 {
        let ((x, y), (cos, sin)) = (self.point, self.turn);
        self.point = (x * cos - y * sin, x * sin + y * cos);
        y as f32
    }
}

/// White noise that is the same on every run.
#[derive(Default)]
pub(super) struct Noise(u32);

impl Noise {
    pub(super) fn sample(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

/// A two-pole state-variable filter, which stays stable while it is retuned.
pub(super) struct Filter {
    tuning: f32,
    damping: f32,
    scale: f32,
    band_state: f32,
    low_state: f32,
}

pub(super) struct Bands {
    pub low: f32,
    pub middle: f32,
    pub high: f32,
}

impl Filter {
    /// A `resonance` of 0.7 is flat.
    pub(super) fn new(cutoff: f32, resonance: f32) -> Self {
        let damping = resonance.recip();
        let mut filter = Self { tuning: 0.0, damping, scale: 0.0, band_state: 0.0, low_state: 0.0 };
        filter.tune(cutoff);
        filter
    }

    pub(super) fn tune(&mut self, cutoff: f32) -> &mut Self {
        self.tuning = (PI * cutoff / RATE).tan();
        self.scale = (1.0 + self.tuning * (self.tuning + self.damping)).recip();
        self
    }

    pub(super) fn split(&mut self, input: f32) -> Bands {
        let feedback = (self.tuning + self.damping) * self.band_state + self.low_state;
        let high = (input - feedback) * self.scale;
        let band = self.band_state + self.tuning * high;
        let low = self.low_state + self.tuning * band;
        self.band_state = 2.0 * band - self.band_state;
        self.low_state = 2.0 * low - self.low_state;
        Bands { low, middle: band * self.damping, high }
    }
}
