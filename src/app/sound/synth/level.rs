//! Measuring how loud a sound is.

use super::signal::{Filter, samples_in};

pub(super) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The power of the loudest tenth of a second, in decibels, weighted roughly as the ear does:
/// less for bass, more for treble.
pub(super) fn loudness(samples: &[f32]) -> f32 {
    let (mut bass, mut treble) = (Filter::new(100.0, 0.5), Filter::new(1500.0, 0.5));
    let weigh = |&sample: &f32| {
        let sample = bass.split(sample).high;
        (1.6 * sample - 0.6 * treble.split(sample).low).powi(2)
    };
    let powers: Vec<f32> = samples.iter().map(weigh).collect();
    let window = samples_in(0.1);
    let (mut sum, mut most) = (0.0, 0.0_f32);
    for (index, power) in powers.iter().enumerate() {
        sum += power - index.checked_sub(window).map_or(0.0, |oldest| powers[oldest]);
        most = most.max(sum);
    }
    10.0 * (most / window as f32).log10()
}

pub(super) fn gain_of(decibels: f32) -> f32 {
    10.0_f32.powf(decibels / 20.0)
}
