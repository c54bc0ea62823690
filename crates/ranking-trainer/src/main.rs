//! Trains the beam search's ranking by its own play: `scripts/train`. See docs/ranking.md.
//!
//! It runs on one thread, from one seed, with arithmetic that every machine rounds alike, so the
//! same number of boards always gives the same file.

mod adam;
mod boards;
mod model;
mod play;

use std::collections::VecDeque;
use std::error::Error;

use fifteen::Metric;
use fifteen::training::Symmetry;
use fifteen::training::network::{Network, WEIGHTS};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::adam::Adam;
use crate::model::Model;
use crate::play::Lesson;

const SEED: u64 = 15;
const FIRST_RATE: f32 = 0.003;
/// The beam widens as training goes on: narrow ones are cheap, and wide ones find better paths to
/// learn.
const FIRST_WIDTH: f32 = 100.0;
const LAST_WIDTH: f32 = 700.0;
/// An untrained ranking stalls on large boards, so the first ones have at most this many cells.
const EARLY_CELLS: usize = 49;
const EARLY_BOARDS: u32 = 500;
/// One board's lessons are much alike, so each step draws from those of the last few hundred
/// boards.
const LESSONS_KEPT: usize = 100_000;
const LESSONS_PER_STEP: usize = 80;
/// About as much time goes into learning as into playing.
const STEPS_PER_BOARD: usize = 4;
const BOARDS_PER_REPORT: u32 = 1_000;

/// Totals since the last report.
#[derive(Default)]
struct Tally {
    loss: f32,
    lessons: usize,
    length: usize,
    manhattan: usize,
    stalls: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    const USAGE: &str = "usage: fifteen-ranking-trainer moves|taps BOARDS FILE";
    let [name, boards, file] = &arguments[..] else { return Err(USAGE.into()) };
    let metric = Metric::ALL.into_iter().find(|metric| metric.to_string() == *name);
    Ok(train(metric.ok_or(USAGE)?, boards.parse()?, file)?)
}

fn train(metric: Metric, boards: u32, file: &str) -> std::io::Result<()> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut model = Model::untrained(&mut random);
    let mut adam = Adam::new(WEIGHTS);
    let mut recent = VecDeque::<Lesson>::new();
    let mut tally = Tally::default();
    // In taps, the network tells the axis of the next tap from the other.
    let symmetries = if metric == Metric::Taps { Symmetry::FLIPS } else { Symmetry::COUNT };
    for board in 1..=boards {
        let done = board as f32 / boards as f32;
        let most_cells = if board <= EARLY_BOARDS { EARLY_CELLS } else { usize::MAX };
        let start =
            boards::random_problem(boards::random_size(most_cells, &mut random), &mut random);
        let width = FIRST_WIDTH + (LAST_WIDTH - FIRST_WIDTH) * done;
        let game = play::play(
            &Network::new(model.quantised()),
            metric,
            &start,
            width as usize,
            &mut random,
        );
        recent.extend(game.lessons);
        recent.drain(..recent.len().saturating_sub(LESSONS_KEPT));

        for _ in 0..STEPS_PER_BOARD {
            let mut gradient = vec![0.0; WEIGHTS];
            for _ in 0..LESSONS_PER_STEP.min(recent.len()) {
                let lesson = &recent[random.random_range(0..recent.len() as u32) as usize];
                let symmetry = Symmetry::nth(random.random_range(0..symmetries));
                tally.loss += model.learn(&lesson.image(symmetry), metric, &mut gradient);
                tally.lessons += 1;
            }
            adam.step(&mut model.weights, &gradient, FIRST_RATE * (1.0 - done));
            model.clip();
        }

        match game.length {
            Some(length) => {
                tally.length += length;
                tally.manhattan += start.manhattan();
            }
            None => tally.stalls += 1,
        }
        if board % BOARDS_PER_REPORT == 0 || board == boards {
            let Tally { loss, lessons, length, manhattan, stalls } = std::mem::take(&mut tally);
            let (loss, ratio) = (loss / lessons as f32, length as f32 / manhattan as f32);
            println!(
                "{board} boards: loss {loss:.4}, {ratio:.4} times the Manhattan distance, {stalls} stalls"
            );
            let bytes: Vec<_> = model.quantised().into_iter().flat_map(i16::to_le_bytes).collect();
            std::fs::write(file, bytes)?;
        }
    }
    Ok(())
}
