//! Trains a network on examples that are drawn afresh.

use fifteen_recognition::training::{Layer, Network};

use crate::backpropagation::gradient;
use crate::dice::Dice;
use crate::muon::Muon;
use crate::subject::{Example, Subject};

const SEED: u64 = 15;
/// Each has its own dice, and their gradients are added in order, so the result does not depend on timing.
const THREADS: u64 = 2;
const PEAK_RATE: f32 = 0.01;
const WARM_UP_STEPS: f32 = 100.0;
/// The share of a weight that a step at the rate 1 would take away.
const DECAY: f32 = 0.02;
const STEPS_PER_REPORT: usize = 1000;

struct Source<S: Subject> {
    dice: Dice,
    pool: Vec<Example<S::Truth>>,
}

impl<S: Subject> Source<S> {
    fn batch(&mut self, subject: &S) -> Vec<Example<S::Truth>> {
        while self.pool.len() < S::POOL {
            self.pool.extend(subject.examples(&mut self.dice));
        }
        let draw = |_| self.pool.swap_remove(self.dice.whole(0..=self.pool.len() - 1));
        (0..S::EXAMPLES_PER_THREAD).map(draw).collect()
    }
}

/// Gives the weights in the form that `Network::from_bytes` reads.
pub fn train<S: Subject>(subject: &S, steps: usize) -> Vec<u8> {
    let mut network = untrained(S::LAYERS, &mut Dice::new(SEED));
    let mut optimisers: Vec<Muon> =
        S::LAYERS.iter().map(|layer| Muon::new(layer.fan_in(), layer.output.channels)).collect();
    let source = |thread| Source { dice: Dice::new(SEED + thread), pool: Vec::new() };
    let mut sources: Vec<Source<S>> = (1..=THREADS).map(source).collect();
    let mut wrong = 0.0;
    for step in 1..=steps {
        let lessons: Vec<_> = std::thread::scope(|scope| {
            let network = &network;
            let start = |source| {
                scope.spawn(move || gradient::<S>(network, &Source::batch(source, subject)))
            };
            let threads: Vec<_> = sources.iter_mut().map(start).collect();
            threads.into_iter().map(|thread| thread.join().expect("a thread failed")).collect()
        });
        let rate = PEAK_RATE * (step as f32 / WARM_UP_STEPS).min(1.0 - step as f32 / steps as f32);
        for (depth, (weights, optimiser)) in
            network.weights.iter_mut().zip(&mut optimisers).enumerate()
        {
            let slope = |at: usize| lessons.iter().map(|(gradient, _)| gradient[depth][at]).sum();
            let slopes: Vec<f32> = (0..weights.len()).map(slope).collect();
            for (weight, slope) in weights.iter_mut().zip(optimiser.direction(&slopes)) {
                *weight -= rate * (slope + DECAY * *weight);
            }
        }
        wrong += lessons.iter().map(|(_, wrong)| wrong).sum::<f32>();
        if step % STEPS_PER_REPORT == 0 {
            let seen = STEPS_PER_REPORT * S::EXAMPLES_PER_THREAD * sources.len();
            eprintln!("step {step}: {:.2}% wrong", 100.0 * wrong / seen as f32);
            wrong = 0.0;
        }
    }
    quantised(&network)
}

/// He's initialisation, which keeps values of one size from layer to layer.
fn untrained(layers: &'static [Layer], dice: &mut Dice) -> Network {
    let weights = layers.iter().map(|layer| {
        let reach = (4.0 / layer.fan_in() as f32).sqrt();
        (0..layer.fan_in() * layer.output.channels).map(|_| dice.real(-reach..reach)).collect()
    });
    Network { layers, weights: weights.collect() }
}

fn quantised(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (layer, weights) in network.layers.iter().zip(&network.weights) {
        let columns = layer.output.channels;
        let scale = |column| {
            let sizes =
                weights.iter().skip(column).step_by(columns).map(|weight: &f32| weight.abs());
            sizes.fold(f32::EPSILON, f32::max) / f32::from(i8::MAX)
        };
        let scales: Vec<f32> = (0..columns).map(scale).collect();
        bytes.extend(scales.iter().flat_map(|scale| scale.to_le_bytes()));
        let steps = weights.iter().zip(scales.iter().cycle()).map(|(weight, scale)| weight / scale);
        bytes.extend(steps.map(|step| (step.round() as i8).cast_unsigned()));
    }
    bytes
}
