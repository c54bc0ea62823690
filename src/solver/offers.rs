//! What else a board may be meant as, when its owner has named no goal.

use crate::notation::{List, Note};
use crate::puzzle::{Board, Goal, Solvable, Target};
use crate::search::{plain_estimate, shortest_within};

/// Enough for any 3×3 board. It runs on the page, between two key presses.
const NODES_FOR_A_SMALL_BOARD: u64 = 200_000;
const NODES_FOR_A_LARGER_ONE: u64 = 10_000;

/// The boards of a list that are looked at.
const SAMPLE: usize = 40;

/// Another likely meaning of a board that names no goal, from [`List::offers`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// For a list, its first board.
    pub problem: Solvable,
    /// The tiles are counted from 0, and the goal is the usual one. Otherwise it is the goal that
    /// differs.
    pub is_from_zero: bool,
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

    fn from_zero(board: &Board) -> Option<Self> {
        Self::estimated(&board.counted_from_one(), &Target::of(board.size(), Goal::GapLast))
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
        if self.problem.goal().is_usual() { 2 * self.distance } else { 3 * self.distance + 4 }
    }
}

/// Likeliest first.
pub fn other_meanings(list: &List) -> Vec<Offer> {
    let readings: Vec<_> = list.readings().filter(|it| it.goal.is_none()).take(SAMPLE).collect();
    // A gap that has a mark of its own is no tile 0.
    let may_be_from_zero = !list.has_underscore_gap
        && readings.iter().flat_map(|it| &it.notes).all(|note| {
            !matches!(
                note,
                Note::ReadAsGap(_)
                    | Note::GapPutLast
                    | Note::GapPutAt { .. }
                    | Note::Scramble(..)
                    | Note::TakenOut(_)
            )
        });
    let boards: Vec<&Board> = readings.iter().map(|reading| &reading.board).collect();
    match boards[..] {
        [] => Vec::new(),
        [board] if list.rows.len() == 1 => offers(board, may_be_from_zero),
        _ => offers_for_all(&boards, may_be_from_zero),
    }
}

/// A meaning is offered if every board can be solved by it, and it suits them clearly better.
fn offers_for_all(boards: &[&Board], may_be_from_zero: bool) -> Vec<Offer> {
    type Meaning = fn(&Board) -> Option<Candidate>;
    let usual: Meaning = |board| Candidate::estimated(board, &Target::assumed_for(board));
    let others: [(Meaning, bool); 3] = [
        (|board| Candidate::estimated(board, &Target::of(board.size(), Goal::GapFirst)), false),
        (|board| Candidate::estimated(board, &Target::of(board.size(), Goal::Snail)), false),
        (Candidate::from_zero, true),
    ];
    let distances =
        |meaning: Meaning| boards.iter().filter_map(move |board| Some(meaning(board)?.distance));
    let are_many_unsolvable = 3 * distances(usual).count() <= 2 * boards.len();
    let is_likely = |&(meaning, is_from_zero): &(Meaning, bool)| {
        let is_nearer =
            3 * distances(meaning).sum::<usize>() + 4 < 2 * distances(usual).sum::<usize>();
        (may_be_from_zero || !is_from_zero)
            && distances(meaning).count() == boards.len()
            && (are_many_unsolvable || is_nearer)
    };
    let offer = |(meaning, is_from_zero): (Meaning, bool)| {
        Some(Offer { problem: meaning(boards[0])?.problem, is_from_zero, moves: None })
    };
    others.into_iter().filter(is_likely).filter_map(offer).collect()
}

/// Likeliest first.
pub fn offers(board: &Board, may_be_from_zero: bool) -> Vec<Offer> {
    let size = board.size();
    let candidate = |target: Target| Candidate::estimated(board, &target);
    let mut candidates: Vec<_> = [Target::of(size, Goal::GapFirst), Target::of(size, Goal::Snail)]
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
    let from_zero = Candidate::from_zero(board).filter(|_| may_be_from_zero);
    let from_zero = from_zero.filter(|it| usual_distance.is_none_or(|usual| it.distance < usual));
    let is_clearly_nearer =
        |it: &Candidate| usual_distance.is_none_or(|usual| 4 * it.distance + 6 <= 3 * usual);
    let from_zero = from_zero.map(Candidate::searched).filter(is_clearly_nearer);
    candidates.extend(from_zero);
    let offer = |candidate: Candidate| Offer {
        is_from_zero: candidate.problem.board() != board,
        moves: candidate.is_exact.then_some(candidate.distance),
        problem: candidate.problem,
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
    use crate::notation::read_list;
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
            let first = offers(&board(text), false).remove(0);
            assert_eq!(
                (goal_text(first.problem.target()).as_str(), first.moves),
                (goal, moves),
                "{text}"
            );
        }
    }

    #[test]
    fn an_ordinary_board_is_seldom_offered_another_goal() {
        let mut random = seeded(1);
        for (size, most) in [(Size::THREE, 10), (Size::FOUR, 0), (Size::FIVE, 0)] {
            let boards = (0..200).map(|_| Solvable::shuffled(size, Goal::GapLast, &mut random));
            assert!(
                boards.filter(|problem| !offers(problem.board(), false).is_empty()).count() <= most
            );
        }
        assert_eq!(offers(&board("1 2 3/4 5 6/0 7 8"), true), []);
    }

    fn offered(text: &str) -> Vec<String> {
        let offers = other_meanings(&read_list(text, &[]).unwrap());
        offers
            .iter()
            .map(|it| format!("{}>{}", it.problem.board(), goal_text(it.problem.target())))
            .collect()
    }

    #[test]
    fn tiles_counted_from_zero_are_offered_only_where_a_zero_is_written() {
        let meant = "4 1 2/7 5 0/8 6 3>gap-last".to_owned();
        assert!(offered("[3,0,1,6,4,8,7,5,2]").contains(&meant));
        assert!(!offered("3 _ 1 6 4 8 7 5 2").contains(&meant));
        assert_eq!(offered("8 6 7/2 5 4/3 0 1"), [""; 0]);
    }

    #[test]
    fn a_list_is_offered_a_goal_that_suits_all_of_its_boards() {
        let mut random = seeded(2);
        let mut list = |goal| -> String {
            (0..20)
                .map(|_| format!("{}\n", Solvable::shuffled(Size::FOUR, goal, &mut random).board()))
                .collect()
        };
        assert!(offered(&list(Goal::GapFirst))[0].ends_with(">gap-first"));
        assert_eq!(offered(&list(Goal::GapLast)), [""; 0]);
    }
}
