//! Turns one beam search into lessons.

use fifteen::training::network::Network;
use fifteen::training::{Beam, End, Permutation, Symmetry};
use fifteen::{Direction, Metric};
use rand::{Rng, RngExt};

/// Positions drawn from each layer for the winner to be compared with.
pub const RIVALS: usize = 4;
/// The last moves before a stall are likely to be what caused it.
const DOUBTFUL_MOVES: usize = 15;

/// At one depth, the position on the way to the solution should rank ahead of others from its
/// layer.
pub struct Lesson {
    pub winner: Permutation,
    pub rivals: [Permutation; RIVALS],
}

impl Lesson {
    /// The same lesson, flipped or transposed. Without this the network learns boards by heart.
    pub fn image(&self, symmetry: Symmetry) -> Self {
        Self {
            winner: self.winner.image(symmetry),
            rivals: self.rivals.each_ref().map(|rival| rival.image(symmetry)),
        }
    }
}

pub struct Game {
    pub lessons: Vec<Lesson>,
    /// The solution's length, unless the beam stalled.
    pub length: Option<usize>,
}

pub fn play(
    network: &Network,
    metric: Metric,
    start: &Permutation,
    width: usize,
    random: &mut impl Rng,
) -> Game {
    let mut beam =
        Beam::new(network, metric, start, width, usize::MAX).expect("memory for a narrow beam");
    let mut drawn = Vec::new();
    let end = loop {
        if let Some(end) = beam.step(width).expect("memory for a narrow beam") {
            break end;
        }
        let mut pick = |count| random.random_range(0..count as u32) as usize;
        drawn.push(std::array::from_fn(|_| {
            let (position, last) = beam.sample(&mut pick);
            as_ranked(position, last, metric)
        }));
    };
    let (path, length) = match &end {
        End::Solved(path) => (&path[..], Some(metric.count(path))),
        End::Stalled(path) => (&path[..path.len().saturating_sub(DOUBTFUL_MOVES)], None),
        End::Emptied => (&[][..], None),
    };
    let mut position = start.clone();
    let lesson = |(step, rivals): (&[Direction], _)| {
        step.iter().for_each(|&direction| position.slide(direction));
        Lesson { winner: as_ranked(position.clone(), step[0], metric), rivals }
    };
    Game { lessons: metric.steps(path).zip(drawn).map(lesson).collect(), length }
}

/// In taps, the network sees a position as if the last had been along a row.
fn as_ranked(position: Permutation, last: Direction, metric: Metric) -> Permutation {
    let is_turned = metric == Metric::Taps && matches!(last, Direction::Up | Direction::Down);
    if is_turned { position.image(Symmetry::TRANSPOSED) } else { position }
}
