use std::fmt;

use rustc_hash::FxHashMap;

use super::solver::Solver;
use crate::classroom::{Grade, Marking};
use crate::language::Lang;
use crate::notation::List;
use crate::notation::moves::Notation;
use crate::puzzle::{Metric, Solvable};
use crate::solver::{Answer, Proof};

/// What [`Solver::mark`] found of one row's solution. It is shown as the page's sentences.
///
/// ```text
/// id,  board,      solution
/// Ann, 123406758,  5 8          shortest
/// Bo,  123406758,  5 7 7 8      longer, from move 2
/// Cy,  123406758,  5 6          wrong: move 2 cannot be made
/// ```
///
/// ```
/// use fifteen::{Grade, List, Metric, Solver};
///
/// let text = "id,board,solution\nAnn,123406758,5 8\nBo,123406758,5 7 7 8\nCy,123406758,5 6";
/// let list = List::read(text)?;
/// let marks: Vec<_> = Solver::new().mark(&list, Metric::Moves, None, |_| true).collect();
/// assert!(marks.iter().map(|it| it.grade()).eq([Grade::Shortest, Grade::Longer, Grade::Wrong]));
/// assert_eq!((marks[1].length(), marks[1].shortest()), (Some(4), Some(2)));
/// assert_eq!(marks[1].first_wrong_move(), Some(2));
/// # Ok::<(), fifteen::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub(crate) answer: Answer,
    pub(crate) marking: Marking,
}

impl Solver {
    /// Marks each row's [solution](crate::Row::solution), in order. Unless `notation` says whose
    /// directions they are, each is read as it fares best. A board is searched once, however many
    /// rows have it.
    ///
    /// `keep_going` is asked every few milliseconds, with the number of rows that are done. After a
    /// no, the row in hand gets what is known so far, and the iterator ends.
    pub fn mark(
        &mut self,
        list: &List,
        metric: Metric,
        notation: Option<Notation>,
        mut keep_going: impl FnMut(usize) -> bool,
    ) -> impl Iterator<Item = Mark> {
        let mut known: FxHashMap<Solvable, Proof> = FxHashMap::default();
        list.rows().iter().enumerate().map_while(move |(done, row)| {
            if !keep_going(done) {
                return None;
            }
            let mut search = |proof: Proof| {
                let proved = known.entry(proof.problem().clone());
                proved.or_insert_with(|| self.search(proof, |_| keep_going(done)).proof).clone()
            };
            let mut answer = Answer::before_search(row.reading.clone(), metric);
            let mut marking = Marking::new(row.solution().unwrap_or_default(), &answer, notation);
            if let Some(mut proof) = answer.problem().cloned().map(Proof::new) {
                marking.solution().into_iter().for_each(|moves| proof.offer(moves.to_vec()));
                answer = Answer::Searched { proof: search(proof), nodes: 0, ms: 0 };
            }
            while let Some(position) = marking.question(&answer) {
                marking.hear(&answer, &search(Proof::new(position)));
            }
            Some(Mark { answer, marking })
        })
    }
}

impl Mark {
    /// What the answer comes to.
    pub fn grade(&self) -> Grade {
        self.marking.grade(&self.answer)
    }

    /// Whether every move can be made, and the last one ends at the goal.
    pub fn solves(&self) -> bool {
        self.marking.solution().is_some()
    }

    /// The answer's, in the metric that was asked for, if it has moves that can be read.
    pub fn length(&self) -> Option<usize> {
        self.marking.length()
    }

    /// The board's shortest length in that metric, if it is proved.
    pub fn shortest(&self) -> Option<usize> {
        self.answer.shortest()
    }

    /// From 1: the move that cannot be made, or else the first that is on no shortest solution.
    pub fn first_wrong_move(&self) -> Option<usize> {
        self.marking.first_wrong_move()
    }
}

/// In English.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.comment(&self.marking, &self.answer))
    }
}
