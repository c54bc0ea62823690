//! What the network makes of a place in a picture.

use std::sync::LazyLock;

use glam::Vec2;

use super::marks::marks;
use super::network::{IS_NUMBER, LAYERS, OUTPUTS, PLACE, TENS, UNITS, softmax};
use super::window::Window;
use crate::network::{Network, sigmoid};
use crate::pyramid::Pyramid;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(&LAYERS, include_bytes!("network.bin"))
        .expect("a test reads these same bytes")
});

/// How many marks are looked at. The network's time goes with it.
const MOST_MARKS: usize = 400;
/// A first look that is this sure of a number earns a closer one.
const WORTH_A_CLOSER_LOOK: f32 = 0.2;
/// Patches that go through the network together. More would not fit the processor's cache.
const BATCH: usize = 8;

#[derive(Clone)]
pub struct Sighting {
    /// Fitted to the number, if there is one.
    pub window: Window,
    /// The probability that there is.
    pub is_number: f32,
    tens: [f32; 10],
    units: [f32; 10],
}

impl Sighting {
    fn new(window: &Window, outputs: &[f32]) -> Self {
        let place = &outputs[PLACE];
        let offset = Vec2::from_slice(place).clamp_length_max(1.0);
        Self {
            window: window.adjusted(offset, place[2].clamp(-0.6, 0.6).exp()),
            is_number: sigmoid(outputs[IS_NUMBER]),
            tens: softmax(&outputs[TENS]),
            units: softmax(&outputs[UNITS]),
        }
    }

    /// A sighting with these probabilities of numbers, and of none for the rest.
    #[cfg(test)]
    pub fn of(centre: Vec2, numbers: &[(usize, f32)]) -> Self {
        let is_number: f32 = numbers.iter().map(|(_, probability)| probability).sum();
        let mut tens = [0.0; 10];
        let mut units = [0.0; 10];
        for &(number, probability) in numbers {
            tens[number / 10] += probability / is_number;
            units[number % 10] += probability / is_number;
        }
        Self { window: Window::upright(centre, 20.0), is_number, tens, units }
    }

    pub fn probability(&self, number: usize) -> f32 {
        self.tens
            .get(number / 10)
            .map_or(0.0, |tens| self.is_number * tens * self.units[number % 10])
    }

    pub fn is_likely(&self) -> bool {
        self.is_number > 0.5
    }

    fn coincides_with(&self, other: &Self) -> bool {
        let height = self.window.height();
        self.window.centre.distance(other.window.centre) < 0.5 * height
            && (0.7..1.4).contains(&(other.window.height() / height))
    }
}

/// Every number that stands by itself in the picture, the surest first.
pub fn sightings(picture: &Pyramid, turn: f32) -> Vec<Sighting> {
    let windows: Vec<Window> =
        marks(picture).iter().take(MOST_MARKS).map(|it| it.turned(turn)).collect();
    let glimpses = distinct(look(picture, &windows), WORTH_A_CLOSER_LOOK);
    let windows: Vec<Window> = glimpses.iter().map(|glimpse| glimpse.window).collect();
    distinct(look(picture, &windows), 0.5)
}

pub fn look(picture: &Pyramid, windows: &[Window]) -> Vec<Sighting> {
    let mut seen = Vec::new();
    for batch in windows.chunks(BATCH) {
        let mut patches = Vec::new();
        for window in batch {
            window.cut(picture, &mut patches);
        }
        let outputs = NETWORK.run(patches);
        let pairs = batch.iter().zip(outputs.chunks_exact(OUTPUTS));
        seen.extend(pairs.map(|(window, outputs)| Sighting::new(window, outputs)));
    }
    seen
}

/// Looks again where the first look says that the number really is.
pub fn look_closely(picture: &Pyramid, windows: &[Window]) -> Vec<Sighting> {
    let mut seen = look(picture, windows);
    let is_promising = |sighting: &&mut Sighting| sighting.is_number > WORTH_A_CLOSER_LOOK;
    let promising: Vec<&mut Sighting> = seen.iter_mut().filter(is_promising).collect();
    let windows: Vec<Window> = promising.iter().map(|sighting| sighting.window).collect();
    for (first, closer) in promising.into_iter().zip(look(picture, &windows)) {
        *first = closer;
    }
    seen
}

fn distinct(mut seen: Vec<Sighting>, least: f32) -> Vec<Sighting> {
    seen.retain(|sighting| sighting.is_number > least);
    seen.sort_by(|a, b| b.is_number.total_cmp(&a.is_number));
    let mut kept: Vec<Sighting> = Vec::new();
    for sighting in seen {
        if !kept.iter().any(|surer| surer.coincides_with(&sighting)) {
            kept.push(sighting);
        }
    }
    kept
}
