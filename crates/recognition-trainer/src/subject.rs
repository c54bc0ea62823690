//! What a network is taught.

use fifteen_recognition::training::Layer;

use crate::dice::Dice;

pub struct Example<Truth> {
    pub patch: Vec<f32>,
    pub truth: Truth,
}

pub trait Subject: Sync {
    /// What the network should say of a patch.
    type Truth: Send;
    const LAYERS: &'static [Layer];
    const EXAMPLES_PER_THREAD: usize;
    /// Examples wait in a pool of this many, so that a step sees many scenes.
    const POOL: usize;

    /// The examples of one new scene.
    fn examples(&self, dice: &mut Dice) -> Vec<Example<Self::Truth>>;

    /// Sets the slope of the loss by each output, and says how wrong the answer is, from 0 to about 1.
    fn judge(output: &[f32], truth: &Self::Truth, errors: &mut [f32]) -> f32;
}
