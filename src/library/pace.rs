//! How long the rest of a proof will take, going by the shares that have been done.

use std::time::Duration;

/// Shares differ a good deal, so fewer say too little.
const SHARES_TO_GO_BY: usize = 4;

#[derive(Default)]
pub struct Pace {
    /// When the first share of this run was done, and how many were done then.
    first: Option<(u64, usize)>,
    /// How many were done when last asked.
    done: Option<usize>,
}

impl Pace {
    /// `shares` are those done, and all, of the iteration that would end the proof.
    pub fn time_left(&mut self, shares: Option<(usize, usize)>, now: u64) -> Option<Duration> {
        let Some((done, all)) = shares.filter(|&(done, _)| Some(done) >= self.done) else {
            *self = Self::default();
            return None;
        };
        if self.done.replace(done).is_some_and(|before| before < done) {
            self.first.get_or_insert((now, done));
        }
        let (since, done_then) = self.first?;
        let counted = Some(done - done_then).filter(|&counted| counted >= SHARES_TO_GO_BY)?;
        Some(Duration::from_millis((now - since) * (all - done) as u64 / counted as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_goes_by_this_runs_shares_of_this_iteration_alone() {
        let mut pace = Pace::default();
        for (done, now) in [(50, 0), (51, 9_000), (54, 12_000)] {
            assert_eq!(pace.time_left(Some((done, 100)), now), None);
        }
        assert_eq!(pace.time_left(Some((55, 100)), 13_000), Some(Duration::from_secs(45)));
        assert_eq!(pace.time_left(Some((0, 64)), 14_000), None);
        assert_eq!(pace.time_left(Some((9, 64)), 15_000), None);
    }
}
