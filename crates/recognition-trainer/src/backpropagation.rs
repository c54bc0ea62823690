//! The slope of the loss by each weight.

use fifteen_recognition::training::{Matrix, Network};

use crate::subject::{Example, Subject};

/// Smaller errors teach nothing, and their products would be slow subnormal numbers.
const NEGLIGIBLE: f32 = 1e-7;

/// Gives each layer's gradient, and how wrong the answers were, both summed over the examples.
pub fn gradient<S: Subject>(
    network: &Network,
    examples: &[Example<S::Truth>],
) -> (Vec<Vec<f32>>, f32) {
    let layers = network.layers;
    let patches: Vec<&[f32]> = examples.iter().map(|example| &example.patch[..]).collect();
    let mut values = vec![patches.concat()];
    let mut unfolded = Vec::new();
    for (depth, layer) in layers.iter().enumerate() {
        unfolded.push(layer.unfold(&values[depth]));
        values.push(layer.apply(
            &unfolded[depth],
            &network.weights[depth],
            depth + 1 == layers.len(),
        ));
    }

    let outputs = &values[layers.len()];
    let width = outputs.len() / examples.len();
    let mut slopes = vec![0.0; outputs.len()];
    let answers = outputs.chunks_exact(width).zip(slopes.chunks_exact_mut(width)).zip(examples);
    let wrong = answers.map(|((output, errors), it)| S::judge(output, &it.truth, errors)).sum();
    slopes.iter_mut().filter(|error| error.abs() < NEGLIGIBLE).for_each(|error| *error = 0.0);

    let mut gradients = vec![Vec::new(); layers.len()];
    for (depth, layer) in layers.iter().enumerate().rev() {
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
    (gradients, wrong)
}
