//! One answer to "what picture do these pieces make?", with the next likeliest behind it.
//!
//! A piece is known by its cell in the user's picture. The finished picture has it at its home.

use crate::game::pieces::{self, Jpeg, Marks, PictureId, Pieces};
use crate::picture::{Arrangement, Assembled, Basis, Failure};
use crate::puzzle::{Board, Cell, Size, Target};
use crate::solver::Kinds;

#[derive(Clone)]
pub struct Proposal {
    pub(super) shown: Guess,
    /// Those that "Next guess" goes round.
    others: Vec<Guess>,
    /// The pieces whose homes the user has given.
    pub(super) pinned: Vec<Cell>,
    alike: Vec<Vec<Cell>>,
    pub basis: Basis,
    pub is_grid_doubtful: bool,
    /// Why a finished picture was of no use.
    pub refusal: Option<Failure>,
    /// Another was asked for, and there is none.
    pub is_only_one: bool,
}

#[derive(Clone)]
pub(super) struct Guess {
    /// Each piece where the picture has it, with the number of its home.
    pub pictured: Board,
    doubtful: Vec<Cell>,
    /// The finished picture, as it would be remembered.
    pub keepsake: Option<Jpeg>,
}

/// For the interface.
impl Proposal {
    pub fn size(&self) -> Size {
        self.shown.pictured.size()
    }

    /// For each cell of the picture, the home of its piece.
    pub fn homes(&self) -> Vec<Cell> {
        pieces::homes(&self.shown.pictured)
    }

    /// The pieces at their homes, each with the number of the cell that it comes from.
    pub fn finished(&self) -> Board {
        pieces::inverse(&self.shown.pictured)
    }

    /// The pieces where the picture has them, numbered as in [`Self::finished`].
    pub fn unmoved(&self) -> Board {
        let pictured = &self.shown.pictured;
        Target::taken_out(pictured.size(), pictured.gap()).board().clone()
    }

    /// Of the finished picture. A doubt about the grid alone is marked at its corners.
    pub fn doubtful_homes(&self) -> Vec<Cell> {
        let size = self.size();
        match self.shown.doubtful.is_empty() && self.is_grid_doubtful {
            true => vec![0, size.width() - 1, size.cells() - size.width(), size.cells() - 1],
            false => self.homes_of(&self.shown.doubtful),
        }
    }

    pub fn pinned_homes(&self) -> Vec<Cell> {
        self.homes_of(&self.pinned)
    }

    pub fn is_solvable(&self) -> bool {
        let pictured = &self.shown.pictured;
        let kinds = Kinds::on(pictured, &self.alike);
        kinds.solvable(pictured, &Target::assumed_for(pictured)).is_some()
    }
}

impl Proposal {
    /// `None` unless it has an arrangement of a board of this size.
    pub(super) fn new(size: Size, found: Assembled, keepsake: Option<Jpeg>) -> Option<Self> {
        let guess = |Arrangement { gap, homes, doubtful }| {
            let pictured = pieces::with_homes(size, &homes, gap)?;
            Some(Guess { pictured, doubtful, keepsake: None })
        };
        let mut guesses = found.arrangements.into_iter().map(guess);
        Some(Self {
            shown: Guess { keepsake, ..guesses.next()?? },
            others: guesses.flatten().collect(),
            pinned: Vec::new(),
            alike: found.alike,
            basis: found.basis,
            is_grid_doubtful: found.is_grid_doubtful,
            refusal: found.refusal,
            is_only_one: false,
        })
    }

    pub(super) fn of_stored(pieces: Pieces, marks: Marks) -> Self {
        Self {
            shown: Guess { pictured: pieces.pictured, doubtful: marks.doubtful, keepsake: None },
            others: Vec::new(),
            pinned: marks.pinned,
            alike: pieces.alike,
            basis: pieces.memory.map_or(Basis::Pieces, |_| Basis::Remembered(0)),
            is_grid_doubtful: marks.is_grid_doubtful,
            refusal: None,
            is_only_one: false,
        }
    }

    pub(super) fn stored(&self, picture: PictureId, memory: Option<PictureId>) -> (Pieces, Marks) {
        let Guess { pictured, doubtful, .. } = self.shown.clone();
        (
            Pieces { picture, pictured, alike: self.alike.clone(), memory },
            Marks {
                doubtful,
                pinned: self.pinned.clone(),
                is_grid_doubtful: self.is_grid_doubtful,
            },
        )
    }

    /// Whether a picture of the goal leaves no doubt, and the user has had nothing to add.
    pub(super) fn is_sure_match(&self) -> bool {
        self.basis != Basis::Pieces
            && self.pinned.is_empty()
            && self.doubtful_homes().is_empty()
            && self.is_solvable()
    }

    /// Each with its home.
    pub(super) fn pins(&self) -> Vec<[Cell; 2]> {
        self.pinned.iter().zip(self.pinned_homes()).map(|(&cell, home)| [cell, home]).collect()
    }

    /// The piece at one home is pinned to another. The one that was there takes its place, loosely.
    pub(super) fn put(&mut self, from: Cell, to: Cell) {
        let mut finished = self.finished();
        finished.swap(from, to);
        let origins = pieces::homes(&finished);
        self.pinned.retain(|cell| ![origins[from], origins[to]].contains(cell));
        self.pinned.push(origins[to]);
        self.shown.doubtful.retain(|&cell| cell != origins[to]);
        self.shown.pictured = pieces::inverse(&finished);
        self.shown.keepsake = None;
        self.others.clear();
        self.is_only_one = false;
    }

    pub(super) fn release(&mut self, home: Cell) {
        let homes = self.homes();
        self.pinned.retain(|&cell| homes.get(cell) != Some(&home));
        self.is_only_one = false;
    }

    /// Says whether it had another. Only those from the pieces alone come round again, so that
    /// there is a way on from a picture of the goal that is wrong.
    pub(super) fn show_next(&mut self) -> bool {
        if self.others.is_empty() {
            return false;
        }
        let passed = std::mem::replace(&mut self.shown, self.others.remove(0));
        self.others.extend((self.basis == Basis::Pieces).then_some(passed));
        true
    }

    /// If it has that arrangement.
    pub(super) fn show(&mut self, pictured: &Board) {
        while self.others.iter().any(|guess| guess.pictured == *pictured)
            && self.shown.pictured != *pictured
        {
            self.show_next();
        }
    }

    fn homes_of(&self, cells: &[Cell]) -> Vec<Cell> {
        let homes = self.homes();
        cells.iter().filter_map(|&cell| homes.get(cell).copied()).collect()
    }
}
