//! What the worker found, and the user's corrections to it.

use super::assembly::Assembly;
use super::proposal::Proposal;
use crate::game::pieces::{Jpeg, PictureId, Unaccepted};
use crate::game::touch::{Touch, swap_by};
use crate::picture::{Kind, Reading};
use crate::puzzle::{Board, Cell, Size};

pub struct Findings {
    pub straightened: Jpeg,
    /// Before any correction. Pieces have the numbers of their homes.
    pub as_read: Board,
    pub tiles: Tiles,
}

pub enum Tiles {
    Numbers(Numbers),
    Pieces(Box<Assembly>),
}

pub struct Numbers {
    pub board: Board,
    pub doubtful: Vec<Cell>,
    pub picked: Option<Cell>,
}

/// For the interface.
impl Findings {
    pub fn kind(&self) -> Kind {
        self.assembly().map_or(Kind::Numbers, |_| Kind::Pieces)
    }

    pub fn assembly(&self) -> Option<&Assembly> {
        if let Tiles::Pieces(assembly) = &self.tiles { Some(assembly) } else { None }
    }

    /// Of the board that the user swaps on.
    pub fn doubtful(&self) -> Vec<Cell> {
        match &self.tiles {
            Tiles::Numbers(numbers) => numbers.doubtful.clone(),
            Tiles::Pieces(assembly) => assembly.proposal.doubtful_homes(),
        }
    }
}

impl Findings {
    /// `None` if the reading is no board.
    pub(super) fn new(
        size: Size,
        reading: Reading,
        straightened: Jpeg,
        keepsake: Option<Jpeg>,
    ) -> Option<Self> {
        Some(match reading {
            Reading::Numbers { tiles, mut doubtful } => {
                doubtful.retain(|&cell| cell < size.cells());
                Self::of_numbers(Board::as_numbered(size, tiles).ok()?, doubtful, straightened)
            }
            Reading::Pieces(found) => {
                Self::of_pieces(Proposal::new(size, found, keepsake)?, straightened)
            }
        })
    }

    /// For checking it again.
    pub(super) fn of_stored(reading: &Unaccepted, straightened: Jpeg) -> Self {
        match reading.clone() {
            Unaccepted::Pieces(pieces, marks) => {
                Self::of_pieces(Proposal::of_stored(pieces, marks), straightened)
            }
            Unaccepted::Numbers { board, doubtful, .. } => {
                Self::of_numbers(board, doubtful, straightened)
            }
        }
    }

    /// With the picture that is to be stored under that id.
    pub(super) fn stored(
        &self,
        picture: PictureId,
        memory: Option<PictureId>,
    ) -> (Unaccepted, Jpeg) {
        let reading = match &self.tiles {
            Tiles::Numbers(Numbers { board, doubtful, .. }) => {
                Unaccepted::Numbers { picture, board: board.clone(), doubtful: doubtful.clone() }
            }
            Tiles::Pieces(assembly) => {
                let (pieces, marks) = assembly.proposal.stored(picture, memory);
                Unaccepted::Pieces(pieces, marks)
            }
        };
        (reading, self.straightened.clone())
    }

    pub(super) fn assembly_mut(&mut self) -> Option<&mut Assembly> {
        if let Tiles::Pieces(assembly) = &mut self.tiles { Some(assembly) } else { None }
    }

    /// Keeps the user's pins through a new reading, and their choice among the same pictures.
    pub(super) fn inherit(&mut self, earlier: &Proposal) {
        let Some(Assembly { proposal, .. }) = self.assembly_mut() else { return };
        if proposal.size() == earlier.size() {
            proposal.pinned = earlier.pinned.clone();
            if proposal.basis == earlier.basis {
                proposal.show(&earlier.shown.pictured);
            }
        }
    }

    pub(super) fn let_go(&mut self) {
        match &mut self.tiles {
            Tiles::Numbers(numbers) => numbers.picked = None,
            Tiles::Pieces(assembly) => assembly.let_go(),
        }
    }

    fn of_numbers(board: Board, doubtful: Vec<Cell>, straightened: Jpeg) -> Self {
        let as_read = board.clone();
        let tiles = Tiles::Numbers(Numbers { board, doubtful, picked: None });
        Self { straightened, as_read, tiles }
    }

    fn of_pieces(proposal: Proposal, straightened: Jpeg) -> Self {
        let as_read = proposal.shown.pictured.clone();
        Self { straightened, as_read, tiles: Tiles::Pieces(Assembly::new(proposal).into()) }
    }
}

impl Numbers {
    pub(super) fn swap(&mut self, touch: Touch) {
        let before = self.board.clone();
        self.picked = swap_by(&mut self.board, touch, self.picked);
        self.doubtful.retain(|&cell| self.board.tiles()[cell] == before.tiles()[cell]);
    }
}
