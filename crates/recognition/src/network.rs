//! A small convolutional network. docs/recognition.md says how one is trained.
//!
//! Values lie row by row, with the channels of a pixel together, and one patch after another. A layer is
//! one matrix product: each row holds what the kernel covers at one place, and a last 1 for the bias.

use std::ops::Range;

use crate::matrix::Matrix;

#[derive(Clone, Copy)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
}

impl Shape {
    pub const fn values(&self) -> usize {
        self.width * self.height * self.channels
    }
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub input: Shape,
    pub output: Shape,
    kernel: Shape,
    stride: usize,
    /// Across and down.
    padding: [usize; 2],
}

impl Layer {
    pub const fn convolution(input: Shape, side: usize, stride: usize, channels: usize) -> Self {
        let output = Shape { width: input.width / stride, height: input.height / stride, channels };
        let kernel = Shape { width: side, height: side, channels: input.channels };
        Self { input, output, kernel, stride, padding: [side / 2; 2] }
    }

    /// A convolution whose kernel is as wide as its input, and moves only down.
    pub const fn downwards(input: Shape, height: usize, stride: usize, channels: usize) -> Self {
        let output = Shape { width: 1, height: input.height / stride, channels };
        let kernel = Shape { height, ..input };
        Self { input, output, kernel, stride, padding: [0, (height - 1) / 2] }
    }

    pub const fn dense(input: Shape, channels: usize) -> Self {
        let output = Shape { width: 1, height: 1, channels };
        Self { input, output, kernel: input, stride: 1, padding: [0; 2] }
    }

    /// The rows of its weights, which have a column for each output channel.
    pub const fn fan_in(&self) -> usize {
        self.kernel.values() + 1
    }

    /// Calls back with each run of input values that a kernel covers, and its start in the unfolded matrix.
    pub fn for_each_run(&self, patches: usize, mut visit: impl FnMut(Range<usize>, usize)) {
        let Self { input, output, kernel, stride, padding } = *self;
        let covered = |place: usize, side: usize, extent: usize, padding: usize| {
            let start = place * stride;
            padding.saturating_sub(start)..side.min(extent + padding - start)
        };
        let places = output.width * output.height;
        for row in 0..patches * places {
            let patch = row / places;
            let x = row % output.width;
            let y = row % places / output.width;
            let columns = covered(x, kernel.width, input.width, padding[0]);
            for line in covered(y, kernel.height, input.height, padding[1]) {
                let input_y = patch * input.height + y * stride + line - padding[1];
                let input_x = x * stride + columns.start - padding[0];
                let from = (input_y * input.width + input_x) * input.channels;
                let to =
                    row * self.fan_in() + (line * kernel.width + columns.start) * input.channels;
                visit(from..from + columns.len() * input.channels, to);
            }
        }
    }

    pub fn unfold(&self, input: &[f32]) -> Vec<f32> {
        let patches = input.len() / self.input.values();
        let rows = patches * self.output.width * self.output.height;
        let mut unfolded = vec![0.0; rows * self.fan_in()];
        self.for_each_run(patches, |run, to| {
            unfolded[to..to + run.len()].copy_from_slice(&input[run]);
        });
        for row in unfolded.chunks_exact_mut(self.fan_in()) {
            row[self.fan_in() - 1] = 1.0;
        }
        unfolded
    }

    /// Every layer but the last is rectified.
    pub fn apply(&self, unfolded: &[f32], weights: &[f32], is_last: bool) -> Vec<f32> {
        let weights = Matrix::new(weights, self.output.channels);
        let mut output = Matrix::new(unfolded, self.fan_in()).times(weights);
        if !is_last {
            output.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        output
    }
}

pub struct Network {
    pub layers: &'static [Layer],
    pub weights: Vec<Vec<f32>>,
}

impl Network {
    /// For each layer: a little-endian `f32` scale for each column, then a signed byte for each weight.
    pub fn from_bytes(layers: &'static [Layer], mut bytes: &[u8]) -> Option<Self> {
        let mut weights = Vec::new();
        for layer in layers {
            let (scales, _) = bytes.split_off(..4 * layer.output.channels)?.as_chunks();
            let scales = scales.iter().map(|&scale| f32::from_le_bytes(scale)).cycle();
            let steps = bytes.split_off(..layer.fan_in() * layer.output.channels)?.iter();
            let scaled =
                steps.zip(scales).map(|(step, scale)| f32::from(step.cast_signed()) * scale);
            weights.push(scaled.collect());
        }
        bytes.is_empty().then_some(Self { layers, weights })
    }

    /// Gives the last layer's values for each patch.
    pub fn run(&self, patches: Vec<f32>) -> Vec<f32> {
        self.layers.iter().zip(&self.weights).zip(1..).fold(
            patches,
            |input, ((layer, weights), depth)| {
                layer.apply(&layer.unfold(&input), weights, depth == self.layers.len())
            },
        )
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
