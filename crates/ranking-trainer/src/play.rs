//! Turns one beam search into lessons.

use fifteen::training::network::Network;
use fifteen::training::{Beam, End, Permutation, Symmetry};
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
    pub moves: Option<usize>,
}

pub fn play(network: &Network, start: &Permutation, width: usize, random: &mut impl Rng) -> Game {
    let mut beam = Beam::new(network, start, width, usize::MAX).expect("memory for a narrow beam");
    let mut drawn = Vec::new();
    let end = loop {
        if let Some(end) = beam.step(width).expect("memory for a narrow beam") {
            break end;
        }
        let mut pick = |count| random.random_range(0..count as u32) as usize;
        drawn.push(std::array::from_fn(|_| beam.sample(&mut pick)));
    };
    let (path, moves) = match &end {
        End::Solved(path) => (&path[..], Some(path.len())),
        End::Stalled(path) => (&path[..path.len().saturating_sub(DOUBTFUL_MOVES)], None),
        End::Emptied => (&[][..], None),
    };
    let mut position = start.clone();
    let lesson = |(&direction, rivals)| {
        position.slide(direction);
        Lesson { winner: position.clone(), rivals }
    };
    Game { lessons: path.iter().zip(drawn).map(lesson).collect(), moves }
}
