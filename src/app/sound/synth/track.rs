//! A stereo loop: whatever rings past its end comes round to its start.

use std::f32::consts::FRAC_PI_4;

use super::reverb::Reverb;
use super::signal::{Filter, samples_in};

const HALL_RING: f32 = 2.4;

/// How a sound sits in the mix.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// How much of it goes to the reverb.
    pub hall: f32,
}

impl Mix {
    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { gain: self.gain * factor, ..self }
    }

    pub(super) fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}

/// Each frame is left, right, and what goes to the reverb.
pub(super) struct Track(Vec<[f32; 3]>);

impl Track {
    pub(super) fn new(frames: usize) -> Self {
        Self(vec![[0.0; 3]; frames])
    }

    pub(super) fn record(&mut self, start: usize, sound: &[f32], mix: Mix) {
        let (right, left) = ((mix.pan + 1.0) * FRAC_PI_4).sin_cos();
        let gains = [left, right, mix.hall].map(|share| share * mix.gain);
        let start = start % self.0.len();
        let (before, after) = self.0.split_at_mut(start);
        let (head, wrapped) = sound.split_at(sound.len().min(after.len()));
        for (frames, samples) in [(after, head), (before, wrapped)] {
            for (frame, sample) in frames.iter_mut().zip(samples) {
                frame.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += gain * sample);
            }
        }
    }

    /// Dips what has been recorded so far, to make room for a drum at `start`.
    pub(super) fn duck(&mut self, start: usize) {
        let (fall, recovery) = (samples_in(0.008), samples_in(0.22));
        for (index, frame) in self.0[start..].iter_mut().take(recovery).enumerate() {
            let dip = (index as f32 / fall as f32).min(1.0 - index as f32 / recovery as f32);
            frame.iter_mut().for_each(|sample| *sample *= 1.0 - 0.55 * dip);
        }
    }

    /// Adds the reverb and takes out rumble.
    pub(super) fn finish(self) -> Vec<[f32; 2]> {
        let mut hall = Reverb::new(HALL_RING);
        let mut rumble = [(); 2].map(|()| Filter::new(28.0, 0.7));
        let mut play = |&[left, right, send]: &[f32; 3]| {
            let wet = hall.answer(send);
            [rumble[0].split(left + wet[0]).high, rumble[1].split(right + wet[1]).high]
        };
        // Playing the end first leaves the hall ringing as it will be when the loop comes round.
        for frame in &self.0[self.0.len() - samples_in(2.0 * HALL_RING)..] {
            play(frame);
        }
        self.0.iter().map(play).collect()
    }
}
