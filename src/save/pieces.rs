//! What comes from a picture: a draft's pieces, and a reading that is being checked. The browser stores the
//! picture itself.

use serde::{Deserialize, Serialize};

use super::record::{Saved, known};
use super::storage::Storage;
use crate::game::draft::Draft;
use crate::game::pieces::{PictureId, Pieces, Unaccepted};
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
        let (pieces, numbers) = match self {
            Self::Pieces(pieces) => (Some(PiecesRecord::of(pieces)), None),
            Self::Numbers { picture, board, doubtful } => {
                let (picture, board) = (format!("{picture:016x}"), board.to_string());
                (None, Some(NumbersRecord { picture, board, doubtful: doubtful.clone() }))
            }
        };
        ArrangementRecord { v: Self::VERSION, pieces, numbers }
    }

    fn load(record: ArrangementRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let Some(NumbersRecord { picture, board, mut doubtful }) = record.numbers else {
            return record.pieces?.load().map(Self::Pieces);
        };
        let board = Board::from_canonical(&board)?;
        doubtful.retain(|&cell| cell < board.size().cells());
        Some(Self::Numbers { picture: u64::from_str_radix(&picture, 16).ok()?, board, doubtful })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct PiecesRecord {
    picture: String,
    pictured: String,
    alike: Vec<Vec<Cell>>,
}

impl PiecesRecord {
    pub(super) fn of(pieces: &Pieces) -> Self {
        Self {
            picture: format!("{:016x}", pieces.picture),
            pictured: pieces.pictured.to_string(),
            alike: pieces.alike.clone(),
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
            picture: u64::from_str_radix(&self.picture, 16).ok()?,
            pictured: Board::from_canonical(&self.pictured)?,
            alike: self.alike,
        })
    }
}
