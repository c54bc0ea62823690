use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Goal, Size, Solvable, Target};

/// Uniformly random solvable boards without end, none of them solved already.
///
/// ```text
/// 7 2 6
/// 1 4 _     is the first 3×3 from seed 1
/// 5 8 3
/// ```
///
/// ```
/// use fifteen::{Goal, Shuffles, Size};
///
/// let size = Size::new(3, 3).unwrap();
/// let boards = |seed| Shuffles::new(size, Goal::GapLast, seed).take(3).collect::<Vec<_>>();
/// assert_eq!(boards(1)[0].board().to_string(), "7 2 6/1 4 0/5 8 3");
/// assert_eq!(boards(7), boards(7));
/// assert_ne!(boards(7), boards(8));
/// ```
#[derive(Clone, Debug)]
pub struct Shuffles {
    target: Target,
    random: Xoshiro256PlusPlus,
}

impl Shuffles {
    /// The same seed gives the same boards, on any machine. A [`Goal::Custom`] keeps its own size.
    pub fn new(size: Size, goal: Goal, seed: u64) -> Self {
        Self { target: Target::of(size, goal), random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }
}

impl Iterator for Shuffles {
    type Item = Solvable;

    fn next(&mut self) -> Option<Solvable> {
        // The generator's own output is fixed, where `rand`'s ranges may change between versions.
        let pick = |most: usize| (self.random.next_u64() % (most as u64 + 1)) as usize;
        Some(Solvable::dealt(&self.target, pick))
    }
}

impl Solvable {
    /// A uniformly random solvable board, never the solved one.
    #[cfg(feature = "page")]
    pub(crate) fn shuffled(size: Size, goal: Goal, random: &mut impl Rng) -> Self {
        Self::shuffled_for(&Target::of(size, goal), random)
    }

    #[cfg(feature = "page")]
    pub(crate) fn shuffled_for(target: &Target, random: &mut impl Rng) -> Self {
        Self::dealt(target, |most| rand::RngExt::random_range(random, 0..=most))
    }

    /// `pick` gives a number from 0 up to its argument. The daily boards depend on every step of
    /// this.
    pub(crate) fn dealt(target: &Target, mut pick: impl FnMut(usize) -> usize) -> Self {
        loop {
            let mut board = target.board().clone();
            for cell in 1..target.size().cells() {
                board.swap(cell, pick(cell));
            }
            // Mending pairs each unsolvable arrangement with one solvable one, so the deal stays
            // uniform.
            let dealt = Self::mended(board, target);
            if !dealt.is_solved() {
                return dealt;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::puzzle::testing::seeded;

    #[test]
    fn shuffles_are_solvable_unsolved_and_uniform() {
        let size = Size::new(3, 2).unwrap();
        let mut random = seeded(1);
        let mut counts = HashMap::new();
        for _ in 0..359 * 200 {
            let dealt = Solvable::shuffled(size, Goal::GapLast, &mut random);
            assert!(dealt.board().check(Goal::GapLast).is_ok() && !dealt.is_solved());
            *counts.entry(dealt).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 359);
        let chi_squared: f64 =
            counts.values().map(|count: &f64| (count - 200.0).powi(2) / 200.0).sum();
        // 358 degrees of freedom: a fair deal passes 446 once in a thousand seeds.
        assert!(chi_squared < 446.0, "{chi_squared}");
    }
}
