//! The pitched instruments that the effects and the music share.

use std::f32::consts::TAU;

use super::signal::{Filter, Oscillator, Resonator, decay, fade, hertz, sound};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Instrument {
    Glass,
    Wood,
    Keys,
    Lead,
    Pluck,
    Bass,
    /// Two pads that drift at different rates, to be panned apart.
    LeftPad,
    RightPad,
}

impl Instrument {
    /// Struck instruments die away over `seconds`; the others are held for that long.
    pub(super) fn play(self, pitch: u8, seconds: f32) -> Vec<f32> {
        let frequency = hertz(pitch);
        match self {
            Self::Glass => struck(frequency, seconds, GLASS),
            Self::Wood => struck(frequency, seconds, WOOD),
            Self::Keys => keys(frequency, seconds),
            Self::Lead => lead(frequency, seconds),
            Self::Pluck => pluck(frequency, seconds),
            Self::Bass => bass(frequency, seconds),
            Self::LeftPad => pad(frequency, seconds, [0.9955, 1.0, 1.0031]),
            Self::RightPad => pad(frequency, seconds, [1.0048, 0.9972, 1.0005]),
        }
    }
}

/// An overtone: its ratio to the note, its level, and its share of the note's ringing time.
type Partial = (f32, f32, f32);

/// The second partial beats slowly against the first, as in a real bowl.
const GLASS: &[Partial] =
    &[(1.0, 0.75, 1.0), (1.004, 0.25, 0.9), (2.0, 0.3, 0.55), (4.01, 0.13, 0.25), (6.8, 0.06, 0.1)];
const WOOD: &[Partial] = &[(1.0, 1.0, 1.0), (2.0, 0.15, 0.5), (3.98, 0.22, 0.25)];

fn struck(frequency: f32, ring: f32, partials: &[Partial]) -> Vec<f32> {
    let resonator = |&(ratio, level, share): &Partial| {
        let overtone = frequency * ratio;
        // High notes would be shrill with all the overtones that make low ones sparkle.
        Resonator::new(overtone, level / (1.0 + (overtone / 6000.0).powi(4)), ring * share)
    };
    let mut resonators: Vec<Resonator> = partials.iter().map(resonator).collect();
    sound(ring, |_| resonators.iter_mut().map(Resonator::sample).sum())
}

/// An electric piano: a sine bent by another, less and less as it rings.
fn keys(frequency: f32, ring: f32) -> Vec<f32> {
    let mut oscillator = Oscillator::default();
    sound(ring, |time| {
        // The modulator is at twice the note, so that no sideband lands on 0 Hz.
        let bend = (0.35 + 1.1 * decay(time, 0.7)) * (2.0 * TAU * frequency * time).sin();
        let body = (TAU * frequency * time + bend).sin();
        (0.8 * body + 0.25 * oscillator.sine(2.0 * frequency)) * decay(time, ring)
    })
}

/// A round, flute-like voice whose vibrato grows on long notes.
fn lead(frequency: f32, held: f32) -> Vec<f32> {
    let (mut sine, mut saw) = (Oscillator::default(), Oscillator::starting_at(0.5));
    let mut filter = Filter::new(frequency, 0.8);
    let mut samples = sound(held + 0.12, |time| {
        let depth = 0.006 * (2.5 * time - 0.4).clamp(0.0, 1.0);
        let wavering = frequency * (1.0 + depth * (TAU * 5.3 * time).sin());
        let cutoff = 1900.0 + 2200.0 * decay(time, 0.8);
        let edge = filter.tune(cutoff).split(saw.saw(wavering)).low;
        (0.6 * sine.sine(wavering) + 0.55 * edge) * (0.55 + 0.45 * decay(time, 1.6))
    });
    fade(&mut samples, 0.012, 0.17);
    samples
}

fn pluck(frequency: f32, ring: f32) -> Vec<f32> {
    let (mut flat, mut sharp) = (Oscillator::default(), Oscillator::starting_at(0.2));
    let mut filter = Filter::new(frequency, 1.3);
    sound(ring, |time| {
        let saws = flat.saw(frequency * 0.997) + sharp.saw(frequency * 1.003);
        let cutoff = 1.5 * frequency + 3000.0 * decay(time, ring * 0.7);
        0.6 * filter.tune(cutoff).split(saws).low * decay(time, ring)
    })
}

/// A sine for weight, and a filtered saw so that small speakers have something to play.
fn bass(frequency: f32, held: f32) -> Vec<f32> {
    let (mut sine, mut saw) = (Oscillator::default(), Oscillator::starting_at(0.5));
    let mut filter = Filter::new(frequency, 1.0);
    let mut samples = sound(held, |time| {
        let cutoff = 330.0 + 800.0 * decay(time, 0.5);
        let growl = filter.tune(cutoff).split(saw.saw(frequency)).low;
        (0.4 * sine.sine(frequency) + 0.7 * growl) * (0.65 + 0.35 * decay(time, 1.0))
    });
    fade(&mut samples, 0.005, 0.04);
    samples
}

fn pad(frequency: f32, held: f32, detunings: [f32; 3]) -> Vec<f32> {
    let mut saws = [0.0, 0.21, 0.77].map(Oscillator::starting_at);
    let mut filter = Filter::new(1250.0, 0.6);
    let mut samples = sound(held * 1.2, |_| {
        let voices = saws.iter_mut().zip(detunings);
        0.5 * filter.split(voices.map(|(saw, detuning)| saw.saw(frequency * detuning)).sum()).low
    });
    fade(&mut samples, held * 0.15, held * 0.35);
    samples
}
