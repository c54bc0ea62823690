//! Plays the parts of the picture worker, the browser's store and the user.

use std::rc::Rc;

use super::*;
use crate::game::pieces::{Jpeg, PictureId, homes};
use crate::game::touch::Touch;
use crate::picture::{Arrangement, Assembled, Basis, Failure, Reading, Reply};
use crate::puzzle::{Board, Size};
use crate::save::Remembered;
use crate::solver::Bounds;
use crate::state::Effect;
use crate::state::solve::{Action, Edit, Picture};
use crate::state::testing::{Memory, Tab};

pub const DRAFT: &str = "8 6 7/2 5 4/3 0 1";
/// As pieces, it is two moves from a goal whose gap is in the middle.
pub const PICTURED: &str = "1 2 3/4 6 9/7 8 0";
/// A wrong guess at those pieces: the one in cell 0 and the one in cell 1 have each other's homes,
/// and so have those in cells 6 and 7.
pub const MISTAKEN: &str = "2 1 3/4 6 9/8 7 0";

pub type Found = (Size, Reading);

pub fn file(bytes: usize) -> PictureFile {
    PictureFile { handle: Rc::new(()), bytes }
}

pub fn image() -> Jpeg {
    [1, 2, 3].into()
}

pub fn board_of(text: &str) -> Board {
    Board::from_canonical(text).unwrap()
}

/// What stands for the finished picture of pieces with these homes.
pub fn keepsake_of(pictured: &str) -> Jpeg {
    homes(&board_of(pictured)).into_iter().map(|home| home as u8).collect()
}

pub fn numbers(board: &Board, doubtful: &[usize]) -> Found {
    (board.size(), Reading::Numbers { tiles: board.tiles().into(), doubtful: doubtful.into() })
}

/// From the pieces alone and with no doubt, unless `change` says otherwise.
pub fn guesses_with(boards: &[&str], change: impl FnOnce(&mut Assembled)) -> Found {
    let arrangement = |text: &&str| {
        let pictured = board_of(text);
        Arrangement { gap: pictured.gap(), homes: homes(&pictured), doubtful: Vec::new() }
    };
    let mut assembled = Assembled {
        arrangements: boards.iter().map(arrangement).collect(),
        basis: Basis::Pieces,
        refusal: None,
        alike: Vec::new(),
        is_grid_doubtful: false,
    };
    change(&mut assembled);
    (board_of(boards[0]).size(), Reading::Pieces(assembled))
}

pub fn guesses(boards: &[&str]) -> Found {
    guesses_with(boards, |_| {})
}

impl Tab {
    pub(super) fn picture(&mut self, action: Picture) {
        self.solve(Action::Picture(action));
    }

    pub(super) fn check(&mut self, action: Check) {
        self.picture(Picture::Check(action));
    }

    pub(super) fn swap(&mut self, cells: [usize; 2]) {
        cells.into_iter().for_each(|cell| self.check(Check::Touch(Touch::Tap(cell))));
    }

    /// Answers every look for the remembered pictures.
    pub(super) fn recalls(&mut self, stored: &[Remembered]) {
        while self.solver().memories.are_awaited() {
            self.picture(Picture::Recall(Recall::Found(Some(stored.to_vec()))));
        }
    }

    pub(super) fn job(&mut self) -> Job {
        let stored: Vec<_> = self.solver().memories.kept().cloned().collect();
        self.recalls(&stored);
        self.model.take_picture_job().expect("a job for the worker")
    }

    pub(super) fn answer(&mut self, job: &Job, outcome: Result<Found, Failure>) {
        let outline = job.request.outline.unwrap_or(outline::GUESS);
        let outcome = outcome.map(|(size, reading)| (outline::resized(outline, size), reading));
        let keepsake = match &outcome {
            Ok((_, Reading::Pieces(found))) => found.arrangements.first(),
            _ => None,
        };
        self.check(Check::Answered(Answer {
            whole: job.request.outline.is_none().then(image),
            straightened: (outcome.is_ok() && job.request.wants_straightened).then(image),
            keepsake: keepsake.map(|it| it.homes.iter().map(|&home| home as u8).collect()),
            reply: Reply { ticket: job.request.ticket, outcome },
        }));
    }

    pub(super) fn reads(&mut self, found: Found) -> Job {
        let job = self.job();
        self.answer(&job, Ok(found));
        job
    }

    pub(super) fn scan(&self) -> &Scan {
        self.solver().scan.as_ref().expect("a picture")
    }

    pub(super) fn findings(&self) -> &Findings {
        self.scan().current().expect("a reading")
    }

    pub(super) fn proposal(&self) -> &proposal::Proposal {
        &self.findings().assembly().expect("pieces").proposal
    }

    /// The pieces where the picture has them, with the numbers of the homes that are shown.
    pub(super) fn proposed(&self) -> String {
        self.proposal().shown.pictured.to_string()
    }

    pub(super) fn draft_board(&self) -> String {
        self.solver().entry.draft.board().unwrap().to_string()
    }

    pub(super) fn bounds(&mut self) -> Bounds {
        self.work_until(|tab| !tab.solver().search().unwrap().is_running());
        self.solver().search().unwrap().proof().bounds()
    }

    pub(super) fn picture_id(&self) -> PictureId {
        self.solver().entry.draft.pieces().unwrap().picture
    }
}

/// With a draft, and a picture that the worker has yet to answer.
pub fn given_a_picture(memory: &Memory) -> Tab {
    let mut tab = Tab::open(memory, "#/solve", 1);
    tab.solve(Action::Edit(Edit::Paste(DRAFT.into())));
    tab.picture(Picture::OfBoard(file(1)));
    tab
}

pub fn having_read(found: Found) -> Tab {
    let mut tab = given_a_picture(&Memory::default());
    tab.reads(found);
    tab
}

/// As after a reload, with the browser finding every picture that is asked for.
pub fn reopened(memory: &Memory, address: &str) -> Tab {
    let mut tab = Tab::open(memory, address, 2);
    for effect in tab.effects.clone() {
        if let Effect::FindPieces(id) = effect {
            tab.picture(Picture::Found(id, Some(image())));
        }
    }
    tab
}
