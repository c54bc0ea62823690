//! The Adam optimiser (Kingma and Ba, 2015).

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// Keeps a weight that is hardly ever used from taking full steps on noise.
const EPSILON: f32 = 1e-3;
/// Averages below this become zero: subnormal numbers are slow.
const NEGLIGIBLE: f32 = 1e-20;

pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// The share of each average that is still its starting zero.
    mean_bias: f32,
    square_bias: f32,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self {
            means: vec![0.0; weights],
            squares: vec![0.0; weights],
            mean_bias: 1.0,
            square_bias: 1.0,
        }
    }

    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        self.mean_bias *= MEAN_DECAY;
        self.square_bias *= SQUARE_DECAY;
        let rate = rate * (1.0 - self.square_bias).sqrt() / (1.0 - self.mean_bias);
        let flushed = |value: f32| if value.abs() < NEGLIGIBLE { 0.0 } else { value };
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, &slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(averages) {
            *mean = flushed(MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * slope);
            *square = flushed(SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * slope * slope);
            *weight -= rate * *mean / (square.sqrt() + EPSILON);
        }
    }
}
