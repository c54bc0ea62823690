//! How somebody's solution compares with the shortest.

use super::bounds::Bounds;
use super::proof::Proof;
use crate::puzzle::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Shortest,
    Longer {
        by: usize,
        shortest: usize,
    },
    LongerByBetween(usize, usize),
    /// It is shorter than the solver's lower bound.
    Crossed,
}

impl Standing {
    /// The solution is one more for the proof, which alone may call it shortest.
    pub fn of(solution: &[Direction], proof: &Proof) -> Self {
        let mut proof = proof.clone();
        proof.offer(solution.to_vec());
        Self::within(proof.metric().count(solution), proof.bounds())
    }

    /// `bounds` have taken in the solution of this length.
    fn within(length: usize, bounds: Bounds) -> Self {
        match bounds {
            Bounds::Proved(shortest) if shortest == length => Self::Shortest,
            Bounds::Proved(shortest) => Self::Longer { by: length - shortest, shortest },
            Bounds::Open { at_least, found } => {
                Self::LongerByBetween(length - found.unwrap_or(length), length - at_least)
            }
            Bounds::Crossed { .. } => Self::Crossed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solution_below_the_lower_bound_is_an_error_and_never_shortest() {
        assert_eq!(
            Standing::within(7, Bounds::Crossed { at_least: 9, found: 7 }),
            Standing::Crossed
        );
        let open = Bounds::Open { at_least: 9, found: Some(13) };
        assert_eq!(Standing::within(15, open), Standing::LongerByBetween(2, 6));
    }
}
