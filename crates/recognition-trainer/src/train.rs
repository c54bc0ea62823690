//! Trains the network on examples that are each drawn afresh and seen once.

use fifteen_recognition::training::network::{LAYERS, Network};

use crate::backpropagation::gradient;
use crate::dice::Dice;
use crate::draw::Fonts;
use crate::examples::{Example, examples};
use crate::muon::Muon;

const SEED: u64 = 15;
/// Each has its own dice, and their gradients are added in order, so the result does not depend on timing.
const THREADS: u64 = 2;
const EXAMPLES_PER_THREAD: usize = 64;
/// Examples wait in a pool of this many, so that a step sees many scenes.
const POOL: usize = 6000;
const PEAK_RATE: f32 = 0.01;
const WARM_UP_STEPS: f32 = 100.0;
/// The share of a weight that a step at the rate 1 would take away.
const DECAY: f32 = 0.02;
const STEPS_PER_REPORT: usize = 1000;

struct Source {
    dice: Dice,
    pool: Vec<Example>,
}

impl Source {
    fn batch(&mut self, fonts: &Fonts) -> Vec<Example> {
        while self.pool.len() < POOL {
            self.pool.extend(examples(&mut self.dice, fonts));
        }
        let draw = |_| self.pool.swap_remove(self.dice.whole(0..=self.pool.len() - 1));
        (0..EXAMPLES_PER_THREAD).map(draw).collect()
    }
}

/// Gives the weights in the form that `Network::from_bytes` reads.
pub fn train(fonts: &Fonts, steps: usize) -> Vec<u8> {
    let mut network = untrained(&mut Dice::new(SEED));
    let mut optimisers: Vec<Muon> =
        LAYERS.iter().map(|layer| Muon::new(layer.fan_in(), layer.output.channels)).collect();
    let source = |thread| Source { dice: Dice::new(SEED + thread), pool: Vec::new() };
    let mut sources: Vec<Source> = (1..=THREADS).map(source).collect();
    let mut misread = 0;
    for step in 1..=steps {
        let lessons: Vec<_> = std::thread::scope(|scope| {
            let network = &network;
            let start =
                |source| scope.spawn(move || gradient(network, &Source::batch(source, fonts)));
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
        misread += lessons.iter().map(|(_, misread)| misread).sum::<usize>();
        if step % STEPS_PER_REPORT == 0 {
            let seen = STEPS_PER_REPORT * EXAMPLES_PER_THREAD * sources.len();
            eprintln!("step {step}: {:.2}% misread", 100.0 * misread as f32 / seen as f32);
            misread = 0;
        }
    }
    quantised(&network)
}

/// He's initialisation, which keeps values of one size from layer to layer.
fn untrained(dice: &mut Dice) -> Network {
    let weights = LAYERS.iter().map(|layer| {
        let reach = (4.0 / layer.fan_in() as f32).sqrt();
        (0..layer.fan_in() * layer.output.channels).map(|_| dice.real(-reach..reach)).collect()
    });
    Network { weights: weights.collect() }
}

fn quantised(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (layer, weights) in LAYERS.iter().zip(&network.weights) {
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
