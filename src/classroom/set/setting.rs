//! An order while it is being met.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::dice::Dice;
use super::layers::Layers;
use super::order::{Exercise, Order, SetError};
use super::walker::Walker;
use crate::puzzle::{Board, Target};
use crate::solver::Proof;

/// No depth has this stream of the seed.
const UNSOLVABLE_STREAM: u64 = u64::MAX;

/// What a [`Setting`] needs next.
pub enum Need {
    /// To be asked again.
    Time,
    /// To hear this once it is proved, or has a shortcut.
    Search(Box<Proof>),
    Nothing(Vec<Exercise>),
}

/// Where one depth's boards come from.
enum Source {
    Listed(Vec<Board>),
    Walked(Walker),
}

pub struct Setting {
    order: Order,
    target: Target,
    /// Until each depth has its source, so that no refusal waits for a proof.
    layers: Option<Layers>,
    /// For the depths that still lack boards, the shallowest first.
    sources: VecDeque<Source>,
    taken: FxHashSet<Board>,
    exercises: Vec<Exercise>,
}

impl Setting {
    pub fn new(order: &Order) -> Result<Self, SetError> {
        let order = order.checked()?;
        let target = order.target();
        Ok(Self {
            layers: Some(Layers::new(&target)),
            sources: VecDeque::new(),
            taken: FxHashSet::default(),
            exercises: Vec::new(),
            order,
            target,
        })
    }

    /// The boards that are proved, and all that are to be.
    pub fn progress(&self) -> (usize, usize) {
        (self.exercises.len(), self.order.boards() - self.order.unsolvable)
    }

    /// Works for a moment at most.
    pub fn advance(&mut self) -> Result<Need, SetError> {
        if let Some(layers) = self.layers.take() {
            return self.list(layers).map(|()| Need::Time);
        }
        let not_proved = self.not_proved();
        let proof = match self.sources.front_mut() {
            None => return Ok(Need::Nothing(self.with_unsolvable())),
            Some(Source::Listed(boards)) => {
                let problem = boards.pop().and_then(|board| board.check_for(&self.target));
                Proof::new(problem.ok_or(not_proved)?)
            }
            Some(Source::Walked(walker)) if walker.has_given_up() => return Err(not_proved),
            Some(Source::Walked(walker)) => {
                let Some((problem, moves)) = walker.propose(&self.target) else {
                    return Ok(Need::Time);
                };
                if self.taken.contains(problem.board()) {
                    walker.note_repeat();
                    return Ok(Need::Time);
                }
                let mut proof = Proof::new(problem);
                proof.offer(moves);
                proof
            }
        };
        Ok(Need::Search(proof.into()))
    }

    /// Whether a solution of this length shows that the board is too shallow. Its search may stop.
    pub fn is_shortcut(&self, length: Option<usize>) -> bool {
        length.is_some_and(|length| length < self.depth())
    }

    /// A search that was cut short ends the order: to pass over its board would make the set
    /// depend on the machine's speed.
    pub fn hear(&mut self, proof: &Proof) -> Result<(), SetError> {
        let is_hit = proof.bounds().shortest() == Some(self.depth());
        let has_shortcut = self.is_shortcut(proof.at_most());
        match self.sources.front_mut() {
            Some(Source::Walked(walker)) if is_hit => walker.note_hit(),
            Some(Source::Walked(walker)) if has_shortcut => {
                walker.note_shortcut();
                return Ok(());
            }
            Some(Source::Listed(_)) if is_hit => {}
            _ => return Err(self.not_proved()),
        }
        let board = proof.problem().board().clone();
        self.taken.insert(board.clone());
        self.exercises.push(Exercise { board, solution: proof.best().map(Vec::from) });
        if self.exercises.len().is_multiple_of(self.order.count) {
            self.sources.pop_front();
        }
        Ok(())
    }

    pub fn not_proved(&self) -> SetError {
        SetError::NotProved { depth: self.depth() }
    }

    /// The one that is being filled.
    fn depth(&self) -> usize {
        self.order.depths.get(self.exercises.len() / self.order.count).copied().unwrap_or(0)
    }

    /// Gives the next depth its source, or lists a little further.
    fn list(&mut self, mut layers: Layers) -> Result<(), SetError> {
        let Order { size, count, seed, ref depths, .. } = self.order;
        let Some(&depth) = depths.get(self.sources.len()) else { return Ok(()) };
        let mut dice = Dice::new(seed, depth as u64);
        match layers.boards().len() {
            0 => return Err(SetError::NoSuchDepth { depth, deepest: layers.depth() - 1 }),
            boards if layers.depth() == depth && boards < count => {
                return Err(SetError::TooFew { depth: Some(depth), boards });
            }
            _ if layers.depth() == depth => {
                let mut boards = dice.choose(layers.boards(), count);
                // They are taken from the end, and a greater count should only add to a set.
                boards.reverse();
                self.sources.push_back(Source::Listed(boards));
            }
            _ if layers.is_too_wide() => {
                self.sources.push_back(Source::Walked(Walker::new(size, depth, dice)));
            }
            _ => layers.advance(),
        }
        self.layers = Some(layers);
        Ok(())
    }

    /// They stand at random places, so that a worksheet does not give them away.
    fn with_unsolvable(&mut self) -> Vec<Exercise> {
        let mut dice = Dice::new(self.order.seed, UNSOLVABLE_STREAM);
        let mut exercises = std::mem::take(&mut self.exercises);
        while exercises.len() < self.order.boards() {
            let mut board = self.target.board().clone();
            (1..board.size().cells()).for_each(|cell| board.swap(cell, dice.below(cell + 1)));
            if board.check_for(&self.target).is_none() && self.taken.insert(board.clone()) {
                let place = dice.below(exercises.len() + 1);
                exercises.insert(place, Exercise { board, solution: None });
            }
        }
        exercises
    }
}
