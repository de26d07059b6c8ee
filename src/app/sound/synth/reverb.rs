//! A hall: eight delay lines that feed each other, behind a chain of diffusers.

use super::signal::{Filter, Noise, RATE, decay};

/// Prime lengths, so that the echoes never line up into a pitch.
const LINE_LENGTHS: [usize; 8] = [1259, 1531, 1847, 2141, 2477, 2797, 3163, 3571];
const DIFFUSER_LENGTHS: [usize; 4] = [149, 241, 383, 587];
const DIFFUSION: f32 = 0.62;
/// The share of each echo that passes unsmoothed: treble dies first, as in a real room.
const BRIGHTNESS: f32 = 0.62;

struct Delay {
    samples: Vec<f32>,
    cursor: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], cursor: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.cursor]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.cursor] = sample;
        self.cursor = if self.cursor + 1 == self.samples.len() { 0 } else { self.cursor + 1 };
    }
}

pub(super) struct Reverb {
    hiss: Noise,
    mud_filter: Filter,
    diffusers: [Delay; 4],
    lines: [Delay; 8],
    gains: [f32; 8],
    echoes: [f32; 8],
}

impl Reverb {
    pub(super) fn new(ring: f32) -> Self {
        Self {
            hiss: Noise::default(),
            mud_filter: Filter::new(220.0, 0.7),
            diffusers: DIFFUSER_LENGTHS.map(Delay::new),
            lines: LINE_LENGTHS.map(Delay::new),
            gains: LINE_LENGTHS.map(|length| decay(length as f32 / RATE, ring)),
            echoes: [0.0; 8],
        }
    }

    /// Takes one sample and gives the hall's answer, left and right.
    pub(super) fn answer(&mut self, input: f32) -> [f32; 2] {
        // Inaudible hiss keeps the tail from decaying into subnormal floats, which are very slow.
        let mut input = self.mud_filter.split(input + 1e-12 * self.hiss.sample()).high;
        for diffuser in &mut self.diffusers {
            let stored = input + DIFFUSION * diffuser.oldest();
            input = diffuser.oldest() - DIFFUSION * stored;
            diffuser.push(stored);
        }
        for ((echo, line), gain) in self.echoes.iter_mut().zip(&self.lines).zip(self.gains) {
            *echo += BRIGHTNESS * (line.oldest() * gain - *echo);
        }
        // Reflecting the echoes about their mean mixes all the lines without adding energy.
        let twice_mean = self.echoes.iter().sum::<f32>() / 4.0;
        for (line, echo) in self.lines.iter_mut().zip(self.echoes) {
            line.push(input + echo - twice_mean);
        }
        let [a, b, c, d, e, f, g, h] = self.echoes;
        [0.4 * (a - c + e - g), 0.4 * (b - d + f - h)]
    }
}
