//! A board while it is being entered, when it may be incomplete or wrong.

use super::pieces::Pieces;
use crate::notation::{self, Note, ReadError, Reading};
use crate::puzzle::{Board, Cell, GAP, Goal, Size, Solvable, Target, Tile, WrongTiles};
use crate::search::plain_estimates;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub size: Size,
    /// `None` where nothing is entered. One such cell is the gap, unless another is marked as it.
    pub cells: Vec<Option<Tile>>,
    /// Only if the user, the text or the link has named one. It goes when its board does.
    pub goal: Option<Target>,
    pub text: String,
    /// What reading the text, or the link, assumed or why it failed.
    pub report: Result<Vec<Note>, ReadError>,
    pub remark: Option<Remark>,
    /// What the tiles show, if not numbers. They last while tiles are only moved about.
    pub pieces: Option<Pieces>,
}

/// A change that the app made to the board, of which the user must know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    FilledLast(Tile),
    /// Unused tiles were put where cells were empty or wrong.
    Completed,
    /// To make it solvable.
    Swapped([Tile; 2]),
    /// It is a position from a solution, for the user to correct.
    LostPlace,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Unread(ReadError),
    Incomplete(WrongTiles),
    Wrong(WrongTiles),
    Unsolvable(Board),
    Solvable(Solvable),
}

impl Draft {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            cells: vec![None; size.cells()],
            goal: None,
            text: String::new(),
            report: Ok(Vec::new()),
            remark: None,
            pieces: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// A goal that was chosen before any tile was entered is for the board to come.
    pub fn goal_for_next(&self, size: Size) -> Option<Target> {
        self.goal.as_ref().filter(|_| self.is_empty())?.resized(size)
    }

    pub fn target(&self) -> Target {
        match (&self.goal, self.board()) {
            (Some(goal), _) => goal.clone(),
            (None, Ok(board)) => Target::assumed_for(&board),
            (None, Err(_)) => Target::of(self.size, Goal::GapLast),
        }
    }

    pub fn choose_goal(&mut self, goal: Target) {
        if goal.size() != self.size {
            *self = Self::empty(goal.size());
        }
        self.goal = Some(goal);
        self.pieces = None;
        if let Ok(notes) = &mut self.report {
            notes.retain(|note| !matches!(note, Note::GoalGiven(_) | Note::TakenOut(_)));
        }
    }

    pub fn paste(&mut self, text: String) {
        self.report = Ok(Vec::new());
        if !text.trim().is_empty() {
            self.take(notation::read(&text));
        }
        self.text = text;
    }

    pub fn take(&mut self, reading: Result<Reading, ReadError>) {
        match &reading {
            Ok(Reading { board, goal, .. }) => {
                self.replace(board.size(), board.tiles(), goal.clone());
            }
            Err(ReadError::WrongTiles { size, tiles, .. }) => self.replace(*size, tiles, None),
            Err(_) => {}
        }
        self.report = reading.map(|reading| reading.notes);
    }

    pub fn take_pieces(&mut self, pieces: Pieces) {
        *self = Self::empty(pieces.pictured.size());
        self.set_board(&pieces.pictured);
        self.goal = Some(pieces.target());
        self.pieces = Some(pieces);
    }

    /// Another position of the same puzzle, so the goal stays.
    pub fn set_board(&mut self, board: &Board) {
        self.cells = board.tiles().iter().copied().map(Some).collect();
        self.forget_origin();
    }

    /// Types a number in a cell, and says whether more digits could not make it another tile.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) -> bool {
        self.forget_origin();
        self.cells[cell] = tile;
        self.pieces = None;
        let target = self.goal.clone().unwrap_or_else(|| Target::of(self.size, Goal::GapLast));
        // Later cells do not count as used, since they may be about to be typed over.
        let is_free = |number: &Tile| !self.cells[..cell].contains(&Some(*number));
        let could_grow = |tile| target.board().numbers().filter(is_free).any(|it| it / 10 == tile);
        tile.is_some_and(|tile| tile == GAP || !could_grow(tile))
    }

    /// Once `cell` is done: puts a last tile in the only later cell that is left for it, and marks
    /// the gap of a whole board, so that mending another cell cannot move it.
    pub fn settle(&mut self, cell: Cell) {
        let empty: Vec<Cell> =
            (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect();
        let has_gap = self.cells.contains(&Some(GAP));
        let last = match empty[..] {
            [last] if has_gap => Some(last),
            [gap, last] if !has_gap && gap <= cell => Some(last),
            _ => None,
        };
        if let (Some(last), &[tile]) = (last.filter(|&last| last > cell), &self.unused()[..]) {
            self.cells[last] = Some(tile);
            self.remark = Some(Remark::FilledLast(tile));
        }
        if let Ok(board) = self.board() {
            self.cells[board.gap()] = Some(GAP);
        }
    }

    pub fn unused(&self) -> Vec<Tile> {
        self.target().board().numbers().filter(|&tile| !self.cells.contains(&Some(tile))).collect()
    }

    /// Empty cells count as gaps.
    pub fn tiles(&self) -> Vec<Tile> {
        self.cells.iter().map(|tile| tile.unwrap_or(GAP)).collect()
    }

    pub fn board(&self) -> Result<Board, WrongTiles> {
        Board::as_numbered(self.size, self.tiles())
    }

    /// The board, with the unused tiles put where a cell is empty or wrong.
    pub fn completed(&self) -> Board {
        if let Ok(board) = self.board() {
            return board;
        }
        let mut board = self.target().board().clone();
        let mut placed = Vec::new();
        for (cell, tile) in self.cells.iter().enumerate() {
            let unplaced = tile.filter(|tile| !placed.contains(tile));
            if let Some(from) = unplaced.and_then(|tile| board.cell_of(tile)) {
                board.swap(from, cell);
                placed.extend(unplaced);
            }
        }
        board
    }

    pub fn verdict(&self) -> Verdict {
        if let Err(error) = &self.report {
            return Verdict::Unread(error.clone());
        }
        let target = self.target();
        match self.board() {
            Ok(board) => match (notation::check_fit(&board, &target), board.check_for(&target)) {
                (Err(error), _) => Verdict::Unread(error),
                (Ok(()), Some(problem)) => Verdict::Solvable(problem),
                (Ok(()), None) => Verdict::Unsolvable(board),
            },
            Err(mut wrong) if wrong.repeated.contains(&GAP) && self.cells.contains(&None) => {
                wrong.repeated.remove(0);
                Verdict::Incomplete(wrong)
            }
            Err(wrong) => Verdict::Wrong(wrong),
        }
    }

    fn replace(&mut self, size: Size, tiles: &[Tile], goal: Option<Target>) {
        self.goal = goal.or_else(|| self.goal_for_next(size));
        self.size = size;
        self.cells = tiles.iter().copied().map(Some).collect();
        self.remark = None;
        self.pieces = None;
    }

    fn forget_origin(&mut self) {
        self.text = String::new();
        self.report = Ok(Vec::new());
        self.remark = None;
    }
}

/// Any swap of two tiles mends an unsolvable board. This is the neighbouring pair that looks most
/// like the mistake: the one whose swap leaves the tiles nearest home.
pub fn mending_swap(board: &Board, target: &Target) -> Option<(Board, [Tile; 2])> {
    let size = board.size();
    let tiles = board.tiles();
    let pairs = (0..size.cells()).flat_map(|a| (a + 1..size.cells()).map(move |b| (a, b)));
    let swapped = |(a, b): (Cell, Cell)| {
        let mut mended = board.clone();
        mended.swap(a, b);
        Some((mended.check_for(target)?, [tiles[a].min(tiles[b]), tiles[a].max(tiles[b])]))
    };
    let neighbours =
        pairs.filter(|&(a, b)| size.distance(a, b) == 1 && tiles[a] != GAP && tiles[b] != GAP);
    let nearest = neighbours
        .filter_map(swapped)
        .min_by_key(|(mended, _)| plain_estimates(&mended.standard()));
    nearest.map(|(mended, pair)| (mended.board().clone(), pair))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{arrangements, board, solvable};

    #[test]
    fn typing_moves_on_once_a_number_can_only_be_one_tile() {
        let mut draft = Draft::empty(Size::FOUR);
        assert_eq!([2, 1, 12, 0].map(|tile| draft.set(0, Some(tile))), [true, false, true, true]);
        (10..16).zip(0..).for_each(|(tile, cell)| assert!(draft.set(cell, Some(tile))));
        assert!(draft.set(6, Some(1)));
    }

    #[test]
    fn the_last_tile_fills_itself_in_whether_the_gap_is_marked_or_skipped() {
        for gap in [None, Some(GAP)] {
            let mut draft = Draft::empty(Size::THREE);
            let typed = [8, 6, 7, 2, 5, 4, 3].map(Some).into_iter().chain([gap]);
            for (cell, tile) in typed.enumerate() {
                assert!(matches!(draft.verdict(), Verdict::Incomplete(_)));
                draft.set(cell, tile);
                draft.settle(cell);
            }
            assert_eq!(draft.verdict(), Verdict::Solvable(solvable("8 6 7/2 5 4/3 0 1")));
            assert_eq!(draft.remark, Some(Remark::FilledLast(1)));
        }
    }

    #[test]
    fn a_goal_lasts_only_as_long_as_its_board() {
        let mut draft = Draft::empty(Size::FOUR);
        draft.choose_goal(Target::snail(Size::FOUR));
        draft.paste("283164705".into());
        assert_eq!(draft.target(), Target::snail(Size::THREE));
        draft.paste("724506831 012345678".into());
        assert_eq!(draft.target().as_goal(), Some(Goal::GapFirst));
        draft.paste("724506831".into());
        assert_eq!(draft.goal, None);
    }

    #[test]
    fn every_unsolvable_board_has_a_mending_swap() {
        let fourteen_fifteen = board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
        let gap_last = Target::of(Size::FOUR, Goal::GapLast);
        assert_eq!(mending_swap(&fourteen_fifteen, &gap_last).unwrap().1, [14, 15]);
        let snail = Target::snail(Size::new(3, 2).unwrap());
        for board in arrangements(snail.size()).iter().filter(|it| it.check_for(&snail).is_none()) {
            assert!(mending_swap(board, &snail).unwrap().0.check_for(&snail).is_some());
        }
    }
}
