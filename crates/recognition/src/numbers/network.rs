//! The layers of the network that reads a number, and what its outputs mean.

use std::ops::Range;

use super::window;
use crate::network::{Layer, Shape};

/// Whether the patch is centred on a number, as a logit.
pub const IS_NUMBER: usize = 0;
/// The logits of the digits. A number below ten has the tens digit 0, whether it is printed or not.
pub const TENS: Range<usize> = 1..11;
pub const UNITS: Range<usize> = 11..21;
/// The number's offset across and down in the window's axes, and the logarithm of its scale.
pub const PLACE: Range<usize> = 21..24;
pub const OUTPUTS: usize = 24;

pub const LAYERS: [Layer; 6] = {
    let patch = Shape { width: window::WIDTH, height: window::HEIGHT, channels: window::CHANNELS };
    let strokes = Layer::convolution(patch, 5, 2, 16);
    let parts = Layer::convolution(strokes.output, 3, 2, 48);
    let digits = Layer::convolution(parts.output, 3, 1, 48);
    let pairs = Layer::convolution(digits.output, 3, 2, 64);
    let hidden = Layer::dense(pairs.output, 96);
    [strokes, parts, digits, pairs, hidden, Layer::dense(hidden.output, OUTPUTS)]
};

pub fn softmax(logits: &[f32]) -> [f32; 10] {
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    let powers: [f32; 10] = std::array::from_fn(|digit| (logits[digit] - greatest).exp());
    let total: f32 = powers.iter().sum();
    powers.map(|power| power / total)
}
