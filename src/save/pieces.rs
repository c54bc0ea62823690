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
const EARLIER: &str = "arrangement.earlier";
/// Each keeps a picture of about 150 KB.
const MOST_EARLIER: usize = 10;

/// A reading is known by its picture, and all tabs share them.
impl Storage {
    /// The one that is open.
    pub fn arrangement(&mut self) -> Option<Unaccepted> {
        self.read(ARRANGEMENT)
    }

    /// Those that were set aside, and then the one that is open.
    pub fn arrangements(&mut self) -> Vec<Unaccepted> {
        let open = self.arrangement();
        let mut all = self.earlier_arrangements();
        all.retain(|it| Some(it.picture()) != open.as_ref().map(Unaccepted::picture));
        all.extend(open);
        all
    }

    /// Any other that is open, such as another tab's, is set aside.
    pub fn save_arrangement(&mut self, reading: &Unaccepted) {
        let mut others = self.arrangements();
        others.retain(|it| it.picture() != reading.picture());
        self.save_earlier_arrangements(others);
        self.write(ARRANGEMENT, reading);
    }

    pub fn set_arrangement_aside(&mut self, picture: PictureId) {
        if self.is_open_arrangement(picture) {
            let all = self.arrangements();
            self.save_earlier_arrangements(all);
            self.remove(ARRANGEMENT);
        }
    }

    pub fn forget_arrangement(&mut self, picture: PictureId) {
        let mut earlier = self.earlier_arrangements();
        earlier.retain(|it| it.picture() != picture);
        self.save_earlier_arrangements(earlier);
        if self.is_open_arrangement(picture) {
            self.remove(ARRANGEMENT);
        }
    }

    fn is_open_arrangement(&mut self, picture: PictureId) -> bool {
        self.arrangement().is_some_and(|open| open.picture() == picture)
    }

    fn earlier_arrangements(&mut self) -> Vec<Unaccepted> {
        self.read(EARLIER).map(|Earlier(readings)| readings).unwrap_or_default()
    }

    /// The oldest make way, and those in which the user has placed a piece go last.
    fn save_earlier_arrangements(&mut self, mut readings: Vec<Unaccepted>) {
        let has_pins =
            |it: &_| matches!(it, Unaccepted::Pieces(_, marks) if !marks.pinned.is_empty());
        while readings.len() > MOST_EARLIER {
            let older = &readings[..MOST_EARLIER];
            readings.remove(older.iter().position(|it| !has_pins(it)).unwrap_or(0));
        }
        if readings == self.earlier_arrangements() {
            return;
        }
        if readings.is_empty() {
            self.remove(EARLIER);
        } else {
            self.write(EARLIER, &Earlier(readings));
        }
    }
}

/// Oldest first.
struct Earlier(Vec<Unaccepted>);

#[derive(Serialize, Deserialize)]
struct EarlierRecord {
    v: u32,
    readings: Vec<ArrangementRecord>,
}

impl Saved for Earlier {
    const VERSION: u32 = 1;
    type Record = EarlierRecord;

    fn record(&self) -> EarlierRecord {
        EarlierRecord { v: Self::VERSION, readings: self.0.iter().map(Saved::record).collect() }
    }

    fn load(record: EarlierRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        record.readings.into_iter().map(Unaccepted::load).collect::<Option<_>>().map(Self)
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
