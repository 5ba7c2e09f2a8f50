use image::{Rgb, RgbImage};
use std::collections::HashSet;

/// Pixels from the display, and questions to ask of them.
#[derive(Clone)]
pub struct Picture(pub RgbImage);

impl Picture {
    /// Reads the frame buffer that Xvfb keeps as a file, at 32 bits to a pixel.
    pub(super) fn from_xwd(bytes: &[u8]) -> Self {
        let field = |index: usize| u32::from_be_bytes(bytes[index * 4..][..4].try_into().unwrap());
        let (header, width, height, stride, palette) = (field(0), field(4), field(5), field(12), field(19));
        Self(RgbImage::from_fn(width, height, |x, y| {
            let pixel = &bytes[(header + palette * 12 + y * stride + x * 4) as usize..];
            Rgb([pixel[2], pixel[1], pixel[0]])
        }))
    }

    /// The part between a left, top, right and bottom, as a landmark gives them.
    pub fn part(&self, rect: [f32; 4]) -> Self {
        let [left, top, right, bottom] = rect.map(|edge| edge.round() as u32);
        Self(image::imageops::crop_imm(&self.0, left, top, right - left, bottom - top).to_image())
    }

    /// The share of pixels, from 0 to 1, whose red, green and blue pass `test`.
    pub fn share(&self, test: impl Fn([u8; 3]) -> bool) -> f32 {
        self.0.pixels().filter(|pixel| test(pixel.0)).count() as f32 / self.0.pixels().len() as f32
    }

    /// The mean red, green and blue.
    pub fn mean(&self) -> [f32; 3] {
        let sum = |channel: usize| self.0.pixels().map(|pixel| u64::from(pixel[channel])).sum::<u64>();
        [0, 1, 2].map(|channel| sum(channel) as f32 / self.0.pixels().len() as f32)
    }

    /// How many clearly different colours it has. A blank window has one.
    pub fn colours(&self) -> usize {
        self.0.pixels().map(|pixel| pixel.0.map(|channel| channel / 8)).collect::<HashSet<_>>().len()
    }

    /// The share of pixels, from 0 to 1, that clearly differ from those of another picture of the same size.
    pub fn difference(&self, other: &Self) -> f32 {
        assert_eq!(self.0.dimensions(), other.0.dimensions());
        let differs = |(a, b): &(&Rgb<u8>, &Rgb<u8>)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 12);
        self.0.pixels().zip(other.0.pixels()).filter(differs).count() as f32 / self.0.pixels().len() as f32
    }
}
