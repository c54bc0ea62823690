//! Gives each cell a number of its own. Whether the board can be solved plays no part.

use super::sighting::Sighting;
use crate::assignment::cheapest;
use crate::statistics::mean;

/// However sure the network is, it is wrong about this often.
const ERROR_FLOOR: f32 = 0.004;
/// A cell whose number is this likely speaks neither for nor against a board.
const NEUTRAL: f32 = 0.12;
/// Some apps print the last number in the gap. The odds of that against a blank.
const GAP_SHOWS_LAST_NUMBER: f32 = 0.3;
/// Few boards have the last number and lack another. The logarithm of the odds against it.
const ONE_OUT_PENALTY: f32 = 4.0;
/// A cell is doubtful if its number is less likely than this,
const SURE: f32 = 0.6;
/// or if exchanging it with another costs less evidence than this.
const SAFE_MARGIN: f32 = 4.0;
/// The evidence of a board: the least in all, which a clear 2×2 just has, and the least for a cell.
const LEAST_EVIDENCE: f32 = 7.5;
const LEAST_EVIDENCE_PER_CELL: f32 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    /// 0 is the gap. The others run from 1 to one less than the cells, or to the cells with one left out.
    pub tiles: Vec<u8>,
    /// The cells that the user should check.
    pub doubtful: Vec<usize>,
}

pub struct Labelling {
    pub numbers: Numbers,
    /// The logarithm of the odds that these cells are a board.
    pub evidence: f32,
    numbered_share: f32,
}

/// The probability of each label in each cell.
struct Odds(Vec<Vec<f32>>);

impl Odds {
    fn new(cells: &[&Sighting]) -> Self {
        let last = cells.len();
        let of_cell = |cell: &&Sighting| {
            let blank = 1.0 - cell.is_number + cell.probability(0);
            let gap = blank + GAP_SHOWS_LAST_NUMBER * cell.probability(last);
            std::iter::once(gap).chain((1..=last).map(|number| cell.probability(number))).collect()
        };
        Self(cells.iter().map(of_cell).collect())
    }

    fn evidence(&self, cell: usize, label: usize) -> f32 {
        evidence(self.0[cell][label])
    }

    fn total(&self, labels: &[usize]) -> f32 {
        labels.iter().enumerate().map(|(cell, &label)| self.evidence(cell, label)).sum()
    }

    /// The best choice among the labels below a limit, of which the gap must be one.
    fn assigned(&self, limit: usize) -> Vec<usize> {
        const INSISTENCE: f32 = 100.0;
        let bonus = |label| if label == 0 { INSISTENCE } else { 0.0 };
        cheapest(self.0.len(), limit, |cell, label| -self.evidence(cell, label) - bonus(label))
    }

    fn is_doubtful(&self, labels: &[usize], cell: usize) -> bool {
        let label = labels[cell];
        let margin = |other: usize| {
            self.evidence(cell, label) + self.evidence(other, labels[other])
                - self.evidence(cell, labels[other])
                - self.evidence(other, label)
        };
        self.0[cell][label] < SURE
            || label == labels.len()
            || (0..labels.len()).any(|other| other != cell && margin(other) < SAFE_MARGIN)
    }
}

fn evidence(probability: f32) -> f32 {
    ((probability + ERROR_FLOOR) / NEUTRAL).ln()
}

/// No labelling of these cells has more evidence. It is much quicker to work out than the best one.
pub fn most_evidence(cells: &[&Sighting]) -> f32 {
    let odds = Odds::new(cells);
    let at_best =
        |label: usize| evidence(odds.0.iter().map(|cell| cell[label]).fold(0.0, f32::max));
    let labels: Vec<f32> = (0..=cells.len()).map(at_best).collect();
    labels.iter().sum::<f32>() - labels.iter().copied().fold(f32::MAX, f32::min)
}

impl Labelling {
    pub fn new(cells: &[&Sighting]) -> Self {
        let odds = Odds::new(cells);
        let usual = odds.assigned(cells.len());
        let one_out = odds.assigned(cells.len() + 1);
        let evidence = odds.total(&usual).max(odds.total(&one_out) - ONE_OUT_PENALTY);
        let labels = if evidence > odds.total(&usual) { one_out } else { usual };
        let numbers = Numbers {
            tiles: labels.iter().map(|&label| label as u8).collect(),
            doubtful: (0..cells.len()).filter(|&cell| odds.is_doubtful(&labels, cell)).collect(),
        };
        Self { numbers, evidence, numbered_share: mean(cells.iter().map(|cell| cell.is_number)) }
    }

    pub fn is_a_board(&self) -> bool {
        self.evidence
            > LEAST_EVIDENCE.max(LEAST_EVIDENCE_PER_CELL * self.numbers.tiles.len() as f32)
    }

    pub fn is_numbered(&self) -> bool {
        self.numbered_share > 0.5
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(cells: &[&[(usize, f32)]]) -> Numbers {
        let seen: Vec<_> = cells.iter().map(|cell| Sighting::of(glam::Vec2::ZERO, cell)).collect();
        let seen: Vec<_> = seen.iter().collect();
        let labelling = Labelling::new(&seen);
        assert!(labelling.evidence <= most_evidence(&seen) + 1e-4);
        labelling.numbers
    }

    fn numbers(tiles: &[u8], doubtful: &[usize]) -> Numbers {
        Numbers { tiles: tiles.to_vec(), doubtful: doubtful.to_vec() }
    }

    #[test]
    fn a_board_that_cannot_reach_the_usual_goal_is_read_as_it_stands() {
        assert_eq!(
            read(&[&[(2, 1.0)], &[(1, 1.0)], &[(3, 1.0)], &[]]),
            numbers(&[2, 1, 3, 0], &[])
        );
    }

    #[test]
    fn a_number_seen_twice_goes_to_the_surer_cell_and_the_other_is_doubtful() {
        let cells: [&[_]; 4] = [&[(3, 0.7), (2, 0.3)], &[(3, 1.0)], &[(0, 1.0)], &[(1, 1.0)]];
        assert_eq!(read(&cells), numbers(&[2, 3, 0, 1], &[0]));
    }

    #[test]
    fn the_last_number_is_the_gap_if_nothing_is_blank() {
        let cells: [&[_]; 4] = [&[(1, 1.0)], &[(4, 1.0)], &[(3, 1.0)], &[(2, 1.0)]];
        assert_eq!(read(&cells), numbers(&[1, 0, 3, 2], &[1]));
    }

    #[test]
    fn the_last_number_is_a_tile_if_another_was_taken_out() {
        assert_eq!(
            read(&[&[(1, 1.0)], &[], &[(3, 1.0)], &[(4, 1.0)]]),
            numbers(&[1, 0, 3, 4], &[3])
        );
    }
}
