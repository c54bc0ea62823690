//! What the worker found, and the user's corrections to it.

use crate::game::pieces::{self, Jpeg, PictureId, Pieces, Unaccepted};
use crate::game::touch::{Touch, swap_by};
use crate::picture::{Failure, Kind, Outline, Reading};
use crate::puzzle::{Board, Cell, Size, Target};

pub struct Findings {
    pub kind: Kind,
    pub straightened: Jpeg,
    /// Before any correction. Pieces have the numbers of their homes or, unmatched, of their cells.
    pub as_read: Board,
    /// What the user swaps on. Of pieces it is the finished picture, in which each has the number of
    /// the cell that it comes from.
    pub board: Board,
    /// Of `board`.
    pub doubtful: Vec<Cell>,
    pub picked: Option<Cell>,
    pub is_matched: bool,
    /// Why a finished picture was of no use.
    pub mismatch: Option<Failure>,
    pub(super) alike: Vec<Vec<Cell>>,
}

impl Findings {
    /// The pieces where the picture has them, numbered as in `board`.
    pub fn unmoved(&self) -> Board {
        let gap = usize::from(self.board.absent_number()) - 1;
        Target::taken_out(self.board.size(), gap).board().clone()
    }

    /// Whether nobody has yet said where the pieces belong, so that there is no goal to solve for.
    pub fn lacks_goal(&self) -> bool {
        self.kind == Kind::Pieces && !self.is_matched && self.board == self.unmoved()
    }

    /// As they are arranged, be that solvable or not.
    pub(super) fn pieces(&self, picture: PictureId) -> Pieces {
        let pictured = pieces::inverse(&self.board);
        Pieces { picture, pictured, alike: self.alike.clone() }
    }

    /// `None` if the reading is no board.
    pub(super) fn new(outline: &Outline, reading: Reading, straightened: Jpeg) -> Option<Self> {
        let size = Size::new(outline.columns, outline.rows)?;
        Some(match reading {
            Reading::Numbers { tiles, mut doubtful } => {
                doubtful.retain(|&cell| cell < size.cells());
                let board = Board::as_numbered(size, tiles).ok()?;
                Self { doubtful, ..Self::plain(Kind::Numbers, board, straightened) }
            }
            Reading::Pieces { gap, alike, matched } => {
                let alike = alike.into_iter().map(Vec::from).collect();
                let mismatch = matched.clone().and_then(Result::err);
                let matched = matched.and_then(Result::ok);
                let is_matched = matched.is_some();
                let (homes, doubtful) = match matched {
                    Some(matched) => (matched.homes, matched.doubtful),
                    None => ((0..size.cells()).collect(), Vec::new()),
                };
                let doubtful = doubtful.iter().filter_map(|&it| homes.get(it).copied()).collect();
                let as_read = pieces::with_homes(size, &homes, gap)?;
                let plain = Self::plain(Kind::Pieces, as_read, straightened);
                Self { doubtful, is_matched, mismatch, alike, ..plain }
            }
        })
    }

    pub(super) fn unaccepted(&self, picture: PictureId) -> Unaccepted {
        let (board, doubtful) = (self.board.clone(), self.doubtful.clone());
        match self.kind {
            Kind::Pieces => Unaccepted::Pieces(self.pieces(picture)),
            Kind::Numbers => Unaccepted::Numbers { picture, board, doubtful },
        }
    }

    /// For checking it again.
    pub(super) fn of_stored(reading: &Unaccepted, straightened: Jpeg) -> Self {
        match reading.clone() {
            Unaccepted::Pieces(Pieces { pictured, alike, .. }) => {
                Self { alike, ..Self::plain(Kind::Pieces, pictured, straightened) }
            }
            Unaccepted::Numbers { board, doubtful, .. } => {
                Self { doubtful, ..Self::plain(Kind::Numbers, board, straightened) }
            }
        }
    }

    /// Keeps the user's arrangement through a new reading that has none of its own.
    pub(super) fn inherit(&mut self, earlier: &Self) {
        let are_pieces = [self.kind, earlier.kind] == [Kind::Pieces; 2];
        let is_users_work =
            earlier.board != pieces::inverse(&earlier.as_read) || earlier.is_matched;
        let is_same_size = self.board.size() == earlier.board.size();
        if are_pieces && is_users_work && is_same_size && !self.is_matched {
            self.board = earlier.board.clone();
        }
    }

    pub(super) fn swap(&mut self, touch: Touch) {
        let before = self.board.clone();
        self.picked = swap_by(&mut self.board, touch, self.picked);
        self.doubtful.retain(|&cell| self.board.tiles()[cell] == before.tiles()[cell]);
    }

    /// Takes another of the picture's cells for the empty one. Everything keeps its home.
    pub(super) fn move_gap(&mut self, gap: Cell) {
        let homes = pieces::homes(&pieces::inverse(&self.board));
        if let Some(pictured) = pieces::with_homes(self.board.size(), &homes, gap) {
            self.board = pieces::inverse(&pictured);
        }
    }

    fn plain(kind: Kind, as_read: Board, straightened: Jpeg) -> Self {
        Self {
            kind,
            straightened,
            board: if kind == Kind::Pieces { pieces::inverse(&as_read) } else { as_read.clone() },
            as_read,
            doubtful: Vec::new(),
            picked: None,
            is_matched: false,
            mismatch: None,
            alike: Vec::new(),
        }
    }
}
