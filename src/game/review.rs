//! Judging a game's steps, which are moves or taps, from the fewest left at each position.

use std::ops::Range;

use super::order::sorted_down;

/// A longer game would take too much memory to review.
pub const MOVE_LIMIT: usize = 5_000;

/// What each step cost: itself and what it left to make up for, or nothing if it led nearer. `None`
/// where the positions on either side are not both proved.
pub fn losses(distances: &[Option<usize>]) -> Vec<Option<usize>> {
    distances.windows(2).map(|pair| Some((pair[1]? + 1).saturating_sub(pair[0]?))).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Counted from 0.
    pub steps: Range<usize>,
    pub cost: usize,
}

/// The three runs that lost most, costliest first. A run ends after a few good steps in a row.
pub fn costliest(losses: &[Option<usize>]) -> Vec<Stretch> {
    const GOOD_STEPS_WITHIN: usize = 2;
    let mut stretches: Vec<Stretch> = Vec::new();
    for (index, loss) in losses.iter().enumerate() {
        let &Some(cost @ 1..) = loss else { continue };
        match stretches.last_mut().filter(|last| index - last.steps.end <= GOOD_STEPS_WITHIN) {
            Some(last) => {
                last.steps.end = index + 1;
                last.cost += cost;
            }
            None => stretches.push(Stretch { steps: index..index + 1, cost }),
        }
    }
    let mut stretches = sorted_down(stretches, |stretch| [stretch.cost as u64, 0]);
    stretches.truncate(3);
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_costliest_stretches_come_first_and_unproved_moves_are_not_judged() {
        let judged = |marks: &str| {
            marks
                .chars()
                .map(|mark| (mark != '?').then_some(2 * usize::from(mark == 'x')))
                .collect::<Vec<_>>()
        };
        assert_eq!(losses(&[None, Some(3), Some(4), Some(3)]), judged("?x."));
        // Only a tap can leave the distance as it was.
        assert_eq!(losses(&[Some(3), Some(3)]), [Some(1)]);
        let expected =
            [(4..10, 8), (18..20, 4), (0..1, 2)].map(|(steps, cost)| Stretch { steps, cost });
        assert_eq!(costliest(&judged("x...xx..xx...x???.xx")), expected);
    }
}
