//! A rate from round to round, ready to be plotted.

use crate::coach::Sample;

/// Beyond this many rounds, a dot stands for several.
const MOST_DOTS: usize = 60;
/// A point of the line is over this part of all rounds, on either side.
const REACH: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Curve {
    /// Over all of its rounds.
    pub rate: f64,
    /// Each is a round's number, from 1, and a rate.
    pub dots: Vec<[f64; 2]>,
    /// The same, smoothed.
    pub line: Vec<[f64; 2]>,
}

impl Curve {
    /// There is one of `samples` for each round, in the order played.
    pub fn of(samples: impl IntoIterator<Item = Option<Sample>>) -> Self {
        let known = (1..).zip(samples).filter_map(|(at, sample)| Some((f64::from(at), sample?)));
        let (numbers, samples): (Vec<f64>, Vec<Sample>) = known.unzip();
        let (count, step) = (samples.len(), samples.len().div_ceil(MOST_DOTS).max(1));
        let points = |reach: usize| {
            Vec::from_iter((0..count).step_by(step).map(|first| {
                let end = count.min(first + step);
                let around = &samples[first.saturating_sub(reach)..count.min(end + reach)];
                [numbers[first].midpoint(numbers[end - 1]), Sample::rate(around)]
            }))
        };
        Self { rate: Sample::rate(&samples), dots: points(0), line: points(count.div_ceil(REACH)) }
    }
}
