//! Packs pictures into a GIF of a bounded size. A frame holds only the pixels that have changed
//! enough, and "enough" rises for a frame that would be too large.

use std::error::Error;

use bevy::image::Image;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

const LARGEST: [u32; 2] = [640, 360];
/// With the first frame's allowance, ten seconds stay under 8 MB.
const BYTES_PER_FRAME: usize = 29_000;
const FIRST_FRAME_BYTES: usize = 400_000;
/// A change in a channel that does not show.
const LEAST_TOLERANCE: u8 = 5;
const UNCHANGED: u8 = 255;

type Pixel = [u8; 4];

pub struct Clip {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    /// The pixels as they were when each was last written; empty before the first frame.
    written: Vec<Pixel>,
    bytes_left: usize,
}

impl Clip {
    pub const FRAMES_PER_SECOND: u32 = 25;

    /// The first picture starts the clip, and gives it its shape. Its `foot` is left out.
    pub fn add(clip: &mut Option<Self>, image: Image, foot: u32) -> Result<(), Box<dyn Error>> {
        let mut picture = image.try_into_dynamic()?;
        let picture = picture.crop(0, 0, u32::MAX, picture.height().saturating_sub(foot).max(1));
        let (small, clip) = match clip {
            Some(clip) => (picture.thumbnail_exact(clip.size[0].into(), clip.size[1].into()), clip),
            None => {
                let small = picture.thumbnail(LARGEST[0], LARGEST[1]);
                let size = [small.width().try_into()?, small.height().try_into()?];
                (small, clip.insert(Self::new(size)?))
            }
        };
        let pixels: Vec<Pixel> =
            small.to_rgb8().pixels().map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
        Ok(clip.push(&pixels)?)
    }

    fn new(size: [u16; 2]) -> Result<Self, gif::EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), size[0], size[1], &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, size, written: Vec::new(), bytes_left: FIRST_FRAME_BYTES })
    }

    fn push(&mut self, pixels: &[Pixel]) -> Result<(), gif::EncodingError> {
        self.bytes_left += BYTES_PER_FRAME;
        let mut tolerance = LEAST_TOLERANCE;
        let (frame, changed) = loop {
            let is_same = |at: usize| {
                self.written.get(at).is_some_and(|old| {
                    (0..3).all(|part| old[part].abs_diff(pixels[at][part]) <= tolerance)
                })
            };
            let changed: Vec<usize> = (0..pixels.len()).filter(|&at| !is_same(at)).collect();
            let frame = self.frame(pixels, &changed);
            if size_of_frame(&frame) <= self.bytes_left || tolerance == u8::MAX {
                break (frame, changed);
            }
            tolerance = tolerance.saturating_mul(2);
        };
        self.written.resize(pixels.len(), Pixel::default());
        changed.into_iter().for_each(|at| self.written[at] = pixels[at]);
        self.bytes_left = self.bytes_left.saturating_sub(size_of_frame(&frame));
        self.encoder.write_lzw_pre_encoded_frame(&frame)
    }

    fn frame(&self, pixels: &[Pixel], changed: &[usize]) -> Frame<'static> {
        // The quantiser learns poorly from few pixels, so a small change is shown to it many times.
        let lessons = (0..30_000).filter_map(|lesson| changed.get(lesson * changed.len() / 30_000));
        let lessons: Vec<u8> = lessons.flat_map(|&at| pixels[at]).chain(pixels[0]).collect();
        let colours = NeuQuant::new(1, UNCHANGED.into(), &lessons);
        let mut indices = vec![UNCHANGED; pixels.len()];
        changed.iter().for_each(|&at| indices[at] = colours.index_of(&pixels[at]) as u8);
        let mut frame = Frame {
            width: self.size[0],
            height: self.size[1],
            delay: (100 / Self::FRAMES_PER_SECOND) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some([colours.color_map_rgb(), vec![0; 3]].concat()),
            buffer: indices.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    }

    pub fn into_bytes(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.encoder.into_inner()
    }
}

/// With its palette, its headers and the length before each block.
fn size_of_frame(frame: &Frame<'_>) -> usize {
    frame.buffer.len() * 256 / 255 + 800
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Random;

    #[test]
    fn even_noise_keeps_within_the_allowance_and_loses_no_frame() {
        const FRAMES: usize = 5;
        let (mut clip, mut random) = (Clip::new([640, 360]).unwrap(), Random::new(1, 0));
        for _ in 0..FRAMES {
            let grey = |_| [random.below(256) as u8; 3];
            let noise: Vec<Pixel> =
                (0..640 * 360).map(grey).map(|[r, g, b]| [r, g, b, 255]).collect();
            clip.push(&noise).unwrap();
        }
        let bytes = clip.into_bytes().unwrap();
        assert!(bytes.len() <= FIRST_FRAME_BYTES + FRAMES * BYTES_PER_FRAME, "{}", bytes.len());
        assert_eq!(
            gif::Decoder::new(bytes.as_slice()).unwrap().into_iter().flatten().count(),
            FRAMES
        );
    }
}
