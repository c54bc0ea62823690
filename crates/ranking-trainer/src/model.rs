//! The network in floating point: its first weights, its loss's gradient, and its rounding to 16
//! bits.

use fifteen::training::features::Features;
use fifteen::training::network::{
    self, HIDDEN, LARGEST_WINDOW_WEIGHT, OUTPUT, SCALE, SPOTS, WEIGHTS,
};
use fifteen::{Metric, Size};
use rand::{Rng, RngExt};

use crate::play::Lesson;

const FIRST_WINDOW_WEIGHT: f32 = 0.1;
const FIRST_OUTPUT_WEIGHT: f32 = 0.1;
/// Above 1, so that from the first game the beam avoids leaving stragglers.
const FIRST_DISTANCE_POWER: f32 = 1.3;

pub struct Model {
    pub weights: Vec<f32>,
}

#[derive(Clone, Copy)]
struct Window {
    rows: [usize; SPOTS],
    /// The hidden vector, after relu.
    active: [f32; HIDDEN],
    score: f32,
}

/// A rival, as it differs from the winner. The windows that they share cancel out.
struct Contrast {
    /// Each with its index among the features' windows.
    windows: Vec<(usize, Window)>,
    terms: Vec<usize>,
    /// The rival's rank less the winner's.
    margin: f32,
}

impl Model {
    pub fn untrained(random: &mut impl Rng) -> Self {
        let mut weights = vec![0.0; WEIGHTS];
        weights[..OUTPUT].fill_with(|| FIRST_WINDOW_WEIGHT * random.random_range(-1.0..1.0));
        for unit in 0..HIDDEN {
            weights[OUTPUT + unit] =
                if unit % 2 == 0 { FIRST_OUTPUT_WEIGHT } else { -FIRST_OUTPUT_WEIGHT };
        }
        for rows in 0..Size::MAX_SIDE {
            for columns in 0..Size::MAX_SIDE {
                let distance = (rows + columns) as f32;
                weights[network::by_offset(rows, columns)] =
                    libm::powf(distance, FIRST_DISTANCE_POWER) / 2.0;
            }
        }
        Self { weights }
    }

    /// Keeps the windows' weights where the search's 16-bit sums cannot overflow.
    pub fn clip(&mut self) {
        let largest = f32::from(LARGEST_WINDOW_WEIGHT) / SCALE as f32;
        for weight in &mut self.weights[..OUTPUT] {
            *weight = weight.clamp(-largest, largest);
        }
    }

    pub fn quantised(&self) -> Vec<i16> {
        self.weights.iter().map(|weight| (weight * SCALE as f32).round_ties_even() as i16).collect()
    }

    /// Adds the gradient of the lesson's softmax loss to `gradient`, and returns the loss.
    pub fn learn(&self, lesson: &Lesson, metric: Metric, gradient: &mut [f32]) -> f32 {
        let Features { windows: own_rows, terms: own_terms } = Features::of(&lesson.winner, metric);
        let own_windows: Vec<_> = own_rows.into_iter().map(|rows| self.window(rows)).collect();
        let contrasts = lesson.rivals.each_ref().map(|rival| {
            let Features { windows: its_rows, terms } = Features::of(rival, metric);
            let mut windows = Vec::with_capacity(its_rows.len());
            for (cell, rows) in its_rows.into_iter().enumerate() {
                if rows != own_windows[cell].rows {
                    windows.push((cell, self.window(rows)));
                }
            }
            let by_windows =
                windows.iter().map(|(cell, window)| window.score - own_windows[*cell].score);
            let by_terms = terms
                .iter()
                .zip(&own_terms)
                .map(|(&its, &own)| self.weights[its] - self.weights[own]);
            Contrast { margin: by_windows.sum::<f32>() + by_terms.sum::<f32>(), windows, terms }
        });
        let least = contrasts.iter().map(|contrast| contrast.margin).fold(0.0, f32::min);
        let odds = |margin: f32| libm::expf(least - margin);
        let total = odds(0.0) + contrasts.iter().map(|contrast| odds(contrast.margin)).sum::<f32>();

        let mut own_slopes = vec![0.0; own_windows.len()];
        for contrast in &contrasts {
            let chance = odds(contrast.margin) / total;
            for (cell, window) in &contrast.windows {
                self.propagate(window, -chance, gradient);
                own_slopes[*cell] += chance;
            }
            for (&its, &own) in
                contrast.terms.iter().zip(&own_terms).filter(|(its, own)| its != own)
            {
                gradient[its] -= chance;
                gradient[own] += chance;
            }
        }
        for (window, slope) in own_windows.iter().zip(own_slopes).filter(|&(_, slope)| slope > 0.0)
        {
            self.propagate(window, slope, gradient);
        }
        libm::logf(total) - least
    }

    fn vector(&self, start: usize) -> [f32; HIDDEN] {
        *self.weights[start..].first_chunk().expect("a row lies within the weights")
    }

    #[inline(always)]
    fn window(&self, rows: [usize; SPOTS]) -> Window {
        let mut hidden = [0.0; HIDDEN];
        for row in rows {
            add(&mut hidden, self.vector(row));
        }
        let active = hidden.map(|sum| sum.max(0.0));
        let output = self.vector(OUTPUT);
        // Eight sums side by side, since the compiler may not reorder one long one.
        let mut scores = [0.0; 8];
        for unit in 0..HIDDEN {
            scores[unit % 8] += active[unit] * output[unit];
        }
        Window { rows, active, score: scores.iter().sum() }
    }

    /// `slope` is the loss's derivative by the window's score.
    fn propagate(&self, window: &Window, slope: f32, gradient: &mut [f32]) {
        let output = self.vector(OUTPUT);
        let by_hidden =
            std::array::from_fn(
                |unit| if window.active[unit] > 0.0 { slope * output[unit] } else { 0.0 },
            );
        for row in window.rows {
            add(&mut gradient[row..], by_hidden);
        }
        add(&mut gradient[OUTPUT..], window.active.map(|active| slope * active));
    }
}

#[inline(always)]
fn add(sums: &mut [f32], vector: [f32; HIDDEN]) {
    let sums: &mut [f32; HIDDEN] = sums.first_chunk_mut().expect("a row lies within the weights");
    let mut total = *sums;
    for unit in 0..HIDDEN {
        total[unit] += vector[unit];
    }
    *sums = total;
}
