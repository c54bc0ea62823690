//! Other goals that a board may be meant for, when its owner has named none.

use crate::puzzle::{Board, Goal, Solvable, Target};
use crate::search::{plain_estimate, shortest_within};

/// Enough for any 3×3 board. It runs on the page, between two key presses.
const NODES_FOR_A_SMALL_BOARD: u64 = 200_000;
const NODES_FOR_A_LARGER_ONE: u64 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub target: Target,
    /// The fewest moves to it, where a moment's search finds them.
    pub moves: Option<usize>,
}

struct Candidate {
    problem: Solvable,
    /// The fewest moves, or failing that an estimate.
    distance: usize,
    is_exact: bool,
}

impl Candidate {
    fn estimated(board: &Board, target: &Target) -> Option<Self> {
        let problem = board.check_for(target)?;
        Some(Self { distance: plain_estimate(&problem.standard()), problem, is_exact: false })
    }

    fn searched(self) -> Self {
        let is_small = self.problem.size().cells() <= 9;
        let nodes = if is_small { NODES_FOR_A_SMALL_BOARD } else { NODES_FOR_A_LARGER_ONE };
        match shortest_within(&self.problem, nodes) {
            Some(moves) => Self { distance: moves.len(), is_exact: true, ..self },
            None => self,
        }
    }

    fn is_much_nearer_than(&self, distance: usize) -> bool {
        2 * self.distance + 4 <= distance
    }

    /// Lower is likelier. Gap-first is by far the commonest, so the others must be clearly nearer.
    fn unlikeliness(&self) -> usize {
        match self.problem.target().as_goal() {
            Some(_) => 2 * self.distance,
            None => 3 * self.distance + 4,
        }
    }
}

/// Likeliest first.
pub fn offers(board: &Board) -> Vec<Offer> {
    let size = board.size();
    let candidate = |target: Target| Candidate::estimated(board, &target);
    let mut candidates: Vec<_> = [Target::of(size, Goal::GapFirst), Target::snail(size)]
        .into_iter()
        .flat_map(candidate)
        .collect();
    let in_order = (1..size.cells() - 1).filter_map(|home| candidate(Target::in_order(size, home)));
    let nearest_in_order = in_order.min_by_key(|candidate| candidate.distance);

    let gap_last = candidate(Target::of(size, Goal::GapLast));
    let usual_distance = match gap_last {
        Some(usual) if size.cells() <= 9 => Some(usual.searched().distance),
        usual => usual.map(|usual| usual.distance),
    };
    // With so many homes to choose from, one would be fairly near by chance.
    let by_chance = size.cells() * (size.width() + size.height()) / 3;
    let is_near = |candidate: &Candidate| {
        candidate.is_much_nearer_than(usual_distance.unwrap_or(by_chance))
            || usual_distance.is_none() && candidates_are_further(&candidates, candidate)
    };
    let nearest_in_order = nearest_in_order.filter(is_near);
    candidates.extend(nearest_in_order);

    let is_worth_offering =
        |candidate: &Candidate| usual_distance.is_none_or(|it| candidate.is_much_nearer_than(it));
    let searched = candidates.into_iter().filter(is_worth_offering).map(Candidate::searched);
    let mut candidates: Vec<_> = searched.filter(is_worth_offering).collect();
    candidates.sort_by_key(Candidate::unlikeliness);
    let offer = |candidate: Candidate| Offer {
        target: candidate.problem.target().clone(),
        moves: candidate.is_exact.then_some(candidate.distance),
    };
    candidates.into_iter().map(offer).collect()
}

fn candidates_are_further(candidates: &[Candidate], than: &Candidate) -> bool {
    candidates.iter().all(|other| other.unlikeliness() > than.unlikeliness())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::link::goal_text;
    use crate::puzzle::Size;
    use crate::puzzle::testing::{board, seeded};

    #[test]
    fn the_likeliest_goal_comes_first() {
        for (text, goal, moves) in [
            (
                "1 2 3 7/4 5 6 0/8 9 10 11/12 13 14 15",
                "1 2 3 0/4 5 6 7/8 9 10 11/12 13 14 15",
                Some(1),
            ),
            ("2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5", Some(5)),
            ("2 0 4/1 3 6/8 7 5", "1 2 3/8 0 4/7 6 5", Some(9)),
            ("1 2 5/3 4 0/6 7 8", "gap-first", Some(3)),
            ("3 1 2/4 5 8/6 0 7", "gap-first", Some(5)),
            ("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", "gap-first", None),
        ] {
            let first = offers(&board(text)).remove(0);
            assert_eq!((goal_text(&first.target).as_str(), first.moves), (goal, moves), "{text}");
        }
    }

    #[test]
    fn an_ordinary_board_is_seldom_offered_another_goal() {
        let mut random = seeded(1);
        for (size, most) in [(Size::THREE, 10), (Size::FOUR, 0), (Size::FIVE, 0)] {
            let boards = (0..200).map(|_| Solvable::shuffled(size, Goal::GapLast, &mut random));
            assert!(boards.filter(|problem| !offers(problem.board()).is_empty()).count() <= most);
        }
        assert_eq!(offers(&board("1 2 3/4 5 6/0 7 8")), []);
    }
}
