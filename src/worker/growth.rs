//! How many times more nodes each iteration of IDA* takes than the one before.

use serde::{Deserialize, Serialize};

use crate::puzzle::{GoalClass, Metric};

/// Up to here, every board is taken to grow alike.
const CELLS_THAT_GROW_ALIKE: usize = 16;
/// By so much of the way, each iteration brings a board's own growth back to the usual.
const RETURN_TO_USUAL: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    /// The inverse of what this board has shown, if that is to be gone by.
    own_inverse: Option<f32>,
}

impl Growth {
    pub fn usual(class: GoalClass) -> u64 {
        let size = class.size();
        match class.metric() {
            Metric::Moves if size.cells() > CELLS_THAT_GROW_ALIKE => 7,
            Metric::Moves => 6,
            Metric::Taps => ((size.width() - 1) * (size.height() - 1)).isqrt().max(2) as u64,
        }
    }

    /// After two iterations in a row took so many nodes. A 5×5 that grows by 11 keeps near that.
    pub fn seen(class: GoalClass, before: u64, after: u64) -> Self {
        let is_telling = class.metric() == Metric::Moves
            && class.size().cells() > CELLS_THAT_GROW_ALIKE
            && (1..after).contains(&before);
        Self { own_inverse: is_telling.then(|| before as f32 / after as f32) }
    }

    /// What so many nodes become in so many more iterations.
    pub fn grown(self, class: GoalClass, nodes: u64, iterations: usize) -> u64 {
        let usual = Self::usual(class);
        let Some(mut inverse) = self.own_inverse else {
            return nodes.saturating_mul(usual.saturating_pow(iterations as u32));
        };
        let mut nodes = nodes as f32;
        // After more, even one node has become more than can be counted.
        for _ in 0..iterations.min(u64::BITS as usize) {
            inverse += RETURN_TO_USUAL * (1.0 / usual as f32 - inverse);
            nodes /= inverse;
        }
        nodes as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Size;
    use crate::puzzle::testing::classes;

    #[test]
    fn a_large_board_keeps_most_of_its_own_growth() {
        let [small, large] = [Size::FOUR, Size::FIVE].map(|size| classes(size)[0]);
        assert_eq!(Growth::seen(small, 100, 1100).grown(small, 1000, 2), 36_000);
        assert_eq!(Growth::seen(large, 0, 1100).grown(large, 1000, 2), 49_000);
        let own = Growth::seen(large, 100, 1100);
        assert!((85_000..100_000).contains(&own.grown(large, 1000, 2)));
        assert_eq!(own.grown(large, 1, 30_000), u64::MAX);
    }
}
