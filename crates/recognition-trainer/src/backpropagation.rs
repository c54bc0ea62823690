//! The slope of the loss by each weight.

use fifteen_recognition::training::Matrix;
use fifteen_recognition::training::network::{
    IS_NUMBER, LAYERS, Network, OUTPUTS, PLACE, TENS, UNITS, sigmoid, softmax,
};

use crate::examples::{Example, Truth};

/// The weight of a squared error in the place, beside the cross-entropy of the digits.
const PLACE_WEIGHT: f32 = 4.0;

/// Gives each layer's gradient, summed over the examples, and how many of them were misread.
pub fn gradient(network: &Network, examples: &[Example]) -> (Vec<Vec<f32>>, usize) {
    let mut values =
        vec![examples.iter().flat_map(|example| &example.patch).copied().collect::<Vec<_>>()];
    let mut unfolded = Vec::new();
    for (depth, layer) in LAYERS.iter().enumerate() {
        unfolded.push(layer.unfold(&values[depth]));
        values.push(layer.apply(
            &unfolded[depth],
            &network.weights[depth],
            depth + 1 == LAYERS.len(),
        ));
    }

    let outputs = values[LAYERS.len()].chunks_exact(OUTPUTS).zip(examples);
    let errors: Vec<_> = outputs.map(|(output, example)| errors(output, example.truth)).collect();
    let is_misread =
        |errors: &&[f32; OUTPUTS]| errors[..PLACE.start].iter().any(|error| error.abs() > 0.5);
    let misread = errors.iter().filter(is_misread).count();

    let mut slopes = errors.concat();
    let mut gradients = vec![Vec::new(); LAYERS.len()];
    for (depth, layer) in LAYERS.iter().enumerate().rev() {
        let by_output = Matrix::new(&slopes, layer.output.channels);
        gradients[depth] =
            Matrix::new(&unfolded[depth], layer.fan_in()).transposed().times(by_output);
        if depth == 0 {
            break;
        }
        let weights = Matrix::new(&network.weights[depth], layer.output.channels);
        let by_unfolded = by_output.times(weights.transposed());
        slopes = vec![0.0; values[depth].len()];
        layer.for_each_run(examples.len(), |run, from| {
            for (slope, part) in slopes[run].iter_mut().zip(&by_unfolded[from..]) {
                *slope += part;
            }
        });
        for (slope, &value) in slopes.iter_mut().zip(&values[depth]) {
            *slope = if value > 0.0 { *slope } else { 0.0 };
        }
    }
    (gradients, misread)
}

/// The slope of the loss by each output.
fn errors(output: &[f32], truth: Option<Truth>) -> [f32; OUTPUTS] {
    /// Smaller errors teach nothing, and their products would be slow subnormal numbers.
    const NEGLIGIBLE: f32 = 1e-7;
    let mut errors = [0.0; OUTPUTS];
    errors[IS_NUMBER] = sigmoid(output[IS_NUMBER]) - f32::from(truth.is_some());
    if let Some(Truth { number, place }) = truth {
        for (range, digit) in [(TENS, number / 10), (UNITS, number % 10)] {
            errors[range.clone()].copy_from_slice(&softmax(&output[range.clone()]));
            errors[range.start + digit] -= 1.0;
        }
        for (at, wanted) in PLACE.zip(place) {
            errors[at] = PLACE_WEIGHT * (output[at] - wanted).clamp(-0.3, 0.3);
        }
    }
    errors.map(|error| if error.abs() < NEGLIGIBLE { 0.0 } else { error })
}
