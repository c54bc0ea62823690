use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Spreads neighbouring streams far apart among the seeds.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// Random numbers that are the same on every machine.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Each depth has a stream of its own, so its boards do not depend on the other depths.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ stream.wrapping_mul(STRIDE)))
    }

    /// The generator's own output is fixed, where `rand`'s ranges may change between versions.
    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    /// So many different items, each choice as likely as any other.
    pub fn choose<T: Clone>(&mut self, items: &[T], count: usize) -> Vec<T> {
        let mut left: Vec<&T> = items.iter().collect();
        (0..count).map(|_| left.swap_remove(self.below(left.len())).clone()).collect()
    }
}
