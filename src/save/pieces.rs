//! What comes from a picture: a draft's pieces, and a reading that is being checked. The browser stores the
//! picture itself.

use serde::{Deserialize, Serialize};

use super::format::{id_text, read_id};
use super::record::{Saved, known, optional};
use super::storage::Storage;
use crate::game::draft::Draft;
use crate::game::pieces::{Marks, PictureId, Pieces, Unaccepted, homes};
use crate::puzzle::{Board, Cell};

const ARRANGEMENT: &str = "arrangement";

impl Storage {
    pub fn arrangement(&mut self) -> Option<Unaccepted> {
        self.read(ARRANGEMENT)
    }

    pub fn save_arrangement(&mut self, reading: &Unaccepted) {
        self.write(ARRANGEMENT, reading);
    }

    /// One that another tab has saved since then stays.
    pub fn forget_arrangement(&mut self, picture: PictureId) {
        if self.arrangement().is_some_and(|stored| stored.picture() == picture) {
            self.remove(ARRANGEMENT);
        }
    }
}

/// It has one or the other.
#[derive(Serialize, Deserialize)]
pub struct ArrangementRecord {
    v: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pieces: Option<PiecesRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    numbers: Option<NumbersRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    marks: Option<MarksRecord>,
}

#[derive(Serialize, Deserialize)]
struct MarksRecord {
    doubtful: Vec<Cell>,
    pinned: Vec<Cell>,
    is_grid_doubtful: bool,
}

#[derive(Serialize, Deserialize)]
struct NumbersRecord {
    picture: String,
    board: String,
    doubtful: Vec<Cell>,
}

impl Saved for Unaccepted {
    const VERSION: u32 = 1;
    type Record = ArrangementRecord;

    fn record(&self) -> ArrangementRecord {
        let empty =
            ArrangementRecord { v: Self::VERSION, pieces: None, numbers: None, marks: None };
        match self.clone() {
            Self::Pieces(pieces, Marks { doubtful, pinned, is_grid_doubtful }) => {
                let marks = Some(MarksRecord { doubtful, pinned, is_grid_doubtful });
                ArrangementRecord { pieces: Some(PiecesRecord::of(&pieces)), marks, ..empty }
            }
            Self::Numbers { picture, board, doubtful } => {
                let (picture, board) = (id_text(picture), board.to_string());
                let numbers = Some(NumbersRecord { picture, board, doubtful });
                ArrangementRecord { numbers, ..empty }
            }
        }
    }

    fn load(record: ArrangementRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let Some(NumbersRecord { picture, board, doubtful }) = record.numbers else {
            let pieces = record.pieces?.load()?;
            let marks = load_marks(record.marks, &pieces.pictured);
            return Some(Self::Pieces(pieces, marks));
        };
        let board = Board::from_canonical(&board)?;
        let doubtful = cells_on(&board, doubtful);
        Some(Self::Numbers { picture: read_id(&picture)?, board, doubtful })
    }
}

/// Pieces without marks were arranged by hand, so each that has been moved stays put.
fn load_marks(record: Option<MarksRecord>, pictured: &Board) -> Marks {
    let Some(MarksRecord { doubtful, pinned, is_grid_doubtful }) = record else {
        let moved = homes(pictured).into_iter().enumerate().filter(|(cell, home)| cell != home);
        return Marks { pinned: moved.map(|(cell, _)| cell).collect(), ..Marks::default() };
    };
    let [doubtful, pinned] = [doubtful, pinned].map(|cells| cells_on(pictured, cells));
    Marks { doubtful, pinned, is_grid_doubtful }
}

fn cells_on(board: &Board, mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.retain(|&cell| cell < board.size().cells());
    cells
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct PiecesRecord {
    picture: String,
    pictured: String,
    alike: Vec<Vec<Cell>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    memory: Option<String>,
}

impl PiecesRecord {
    pub(super) fn of(pieces: &Pieces) -> Self {
        Self {
            picture: id_text(pieces.picture),
            pictured: pieces.pictured.to_string(),
            alike: pieces.alike.clone(),
            memory: pieces.memory.map(id_text),
        }
    }

    /// `None` unless they are the pieces of that board and its goal.
    pub(super) fn load_for(self, draft: &Draft) -> Option<Pieces> {
        let pieces = self.load()?;
        let target = pieces.target();
        (target == draft.target() && target.fits(&draft.board().ok()?)).then_some(pieces)
    }

    fn load(self) -> Option<Pieces> {
        Some(Pieces {
            picture: read_id(&self.picture)?,
            pictured: Board::from_canonical(&self.pictured)?,
            alike: self.alike,
            memory: optional(self.memory, |id| read_id(&id))?,
        })
    }
}
