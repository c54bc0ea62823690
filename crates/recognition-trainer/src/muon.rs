//! The Muon optimiser (Jordan and others, 2024): momentum, with every singular value brought near one.

use fifteen_recognition::training::Matrix;

const MOMENTUM: f32 = 0.93;
/// Of the odd polynomial that pushes singular values towards one.
const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
const ITERATIONS: usize = 5;
/// Averages below this become zero: their products would be slow subnormal numbers.
const NEGLIGIBLE: f32 = 1e-8;

pub struct Muon {
    momentum: Vec<f32>,
    columns: usize,
}

impl Muon {
    pub fn new(rows: usize, columns: usize) -> Self {
        Self { momentum: vec![0.0; rows * columns], columns }
    }

    /// Which way the loss rises.
    pub fn direction(&mut self, gradient: &[f32]) -> Vec<f32> {
        let flushed = |value: f32| if value.abs() < NEGLIGIBLE { 0.0 } else { value };
        let ahead = self.momentum.iter_mut().zip(gradient).map(|(momentum, slope)| {
            *momentum = flushed(MOMENTUM * *momentum + slope);
            flushed(MOMENTUM * *momentum + slope)
        });
        orthogonalised(ahead.collect(), self.columns)
    }
}

/// By Newton–Schulz iteration.
fn orthogonalised(mut values: Vec<f32>, columns: usize) -> Vec<f32> {
    let norm = values.iter().map(|value| value * value).sum::<f32>().sqrt() + f32::EPSILON;
    values.iter_mut().for_each(|value| *value /= norm);
    let [linear, cubic, quintic] = COEFFICIENTS;
    for _ in 0..ITERATIONS {
        let matrix = Matrix::new(&values, columns);
        let gram = matrix.transposed().times(matrix);
        let mut factor = Matrix::new(&gram, columns).times(Matrix::new(&gram, columns));
        for (entry, gram) in factor.iter_mut().zip(gram) {
            *entry = quintic * *entry + cubic * gram;
        }
        factor.iter_mut().step_by(columns + 1).for_each(|diagonal| *diagonal += linear);
        values = matrix.times(Matrix::new(&factor, columns));
    }
    values
}
