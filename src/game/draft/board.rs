use std::rc::Rc;

use super::cells::Cells;
use super::goal::GoalState;
use super::text::{Text, TextKey};
use crate::game::pieces::Pieces;
use crate::notation::{self, List, Meaning, Note, ReadError, Reading};
use crate::puzzle::{Board, Cell, GAP, Goal, Size, Solvable, Target, Tile, WrongTiles};
use crate::solver::Kinds;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub source: Source,
    /// A goal that is chosen overrules one in the text, since it is the later word.
    pub goal: GoalState,
    pub remark: Option<Remark>,
}

/// Where the board comes from. A size is that of the empty grid, shown while there is no board.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Cells(Cells),
    Text(Rc<Text>, Size),
    /// A long text that is on its way from storage, with what it was said to mean.
    Awaited(TextKey, Vec<Meaning>, Size),
}

/// A change that the app made to the board, of which the user must know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    FilledLast(Tile),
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

/// What it holds.
impl Draft {
    pub fn of(source: Source) -> Self {
        Self { source, goal: GoalState::Unsaid, remark: None }
    }

    pub fn empty(size: Size) -> Self {
        Self::of(Source::Cells(Cells::empty(size)))
    }

    pub fn is_empty(&self) -> bool {
        matches!(&self.source, Source::Cells(cells) if cells.tiles.iter().all(Option::is_none))
    }

    pub fn as_text(&self) -> Option<&Rc<Text>> {
        if let Source::Text(text, _) = &self.source { Some(text) } else { None }
    }

    pub fn text(&self) -> &str {
        self.as_text().map_or("", |text| &text.written)
    }

    /// If the text holds several boards, or a solution to mark.
    pub fn list(&self) -> Option<&List> {
        let list = self.as_text()?.read.as_ref().ok();
        list.filter(|list| list.rows.len() > 1 || list.has_solutions())
    }

    pub fn grid(&self) -> Cells {
        match (&self.source, self.reading()) {
            (Source::Cells(cells), _) => cells.clone(),
            (_, Some(Ok(Reading { board, .. }))) => Cells::of(board.size(), board.tiles()),
            (_, Some(Err(ReadError::WrongTiles { size, tiles, .. }))) => Cells::of(*size, tiles),
            (Source::Text(_, size) | Source::Awaited(.., size), _) => Cells::empty(*size),
        }
    }

    pub fn size(&self) -> Size {
        self.grid().size
    }

    pub fn cells(&self) -> Vec<Option<Tile>> {
        self.grid().tiles
    }

    pub fn board(&self) -> Result<Board, WrongTiles> {
        self.grid().board()
    }

    pub fn pieces(&self) -> Option<&Pieces> {
        if let Source::Cells(cells) = &self.source { cells.pieces.as_ref() } else { None }
    }

    pub fn kinds(&self) -> Kinds {
        self.pieces().map(Pieces::kinds).unwrap_or_default()
    }

    /// What reading the text assumed.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        let mut answers = self.as_text().into_iter().flat_map(|text| &text.answers);
        let is_chosen =
            self.goal.chosen().is_some() || answers.any(|it| matches!(it, Meaning::Goal(_)));
        let is_overruled =
            move |note: &Note| is_chosen && matches!(note, Note::GoalGiven(_) | Note::TakenOut(_));
        let notes = self.reading().into_iter().flatten().flat_map(|reading| &reading.notes);
        notes.filter(move |note| !is_overruled(note))
    }

    /// Only if the user, the text or the link has named one.
    pub fn named_goal(&self) -> Option<Target> {
        let chosen = self.goal.chosen().map(|&goal| Target::of(self.size(), goal));
        chosen.or_else(|| self.texts_goal().cloned())
    }

    pub fn target(&self) -> Target {
        match (self.named_goal().filter(|goal| goal.size() == self.size()), self.board()) {
            (Some(goal), _) => goal,
            (None, Ok(board)) => Target::assumed_for(&board),
            (None, Err(_)) => Target::of(self.size(), Goal::GapLast),
        }
    }

    /// A row of a list, or of a choice, with the chosen goal if it has none of its own.
    pub fn aimed(&self, reading: &Reading) -> Result<Reading, ReadError> {
        match self.goal.chosen().filter(|_| reading.goal.is_none()) {
            Some(goal) => reading.clone().aimed_at(Target::of(reading.board.size(), *goal)),
            None => Ok(reading.clone()),
        }
    }

    pub fn verdict(&self) -> Verdict {
        if let Some(Err(error)) = self.reading() {
            return Verdict::Unread(error.clone());
        }
        let target = self.named_goal().unwrap_or_else(|| self.target());
        match self.board() {
            Ok(board) => match notation::check_fit(&board, &target) {
                Err(error) => Verdict::Unread(error),
                Ok(()) => match self.kinds().solvable(&board, &target) {
                    Some(problem) => Verdict::Solvable(problem),
                    None => Verdict::Unsolvable(board),
                },
            },
            Err(mut wrong) if wrong.repeated.contains(&GAP) && self.cells().contains(&None) => {
                wrong.repeated.remove(0);
                Verdict::Incomplete(wrong)
            }
            Err(wrong) => Verdict::Wrong(wrong),
        }
    }

    fn reading(&self) -> Option<Result<&Reading, &ReadError>> {
        self.as_text()?.reading()
    }

    fn texts_goal(&self) -> Option<&Target> {
        self.reading()?.ok()?.goal.as_ref()
    }
}

/// How it changes.
impl Draft {
    pub fn choose_goal(&mut self, goal: Goal) {
        if let Source::Cells(cells) = &mut self.source {
            cells.pieces = None;
            let size = Target::of(cells.size, goal).size();
            if size != cells.size {
                *cells = Cells::empty(size);
            }
        }
        self.goal = GoalState::Fresh(goal);
    }

    pub fn paste(&mut self, written: &str) {
        let before = self.clone();
        let edited = before.as_text().filter(|text| text.is_edited_in(written));
        let answers = edited.map(|text| text.answers_for(written)).unwrap_or_default();
        self.remark = None;
        if written.is_empty() {
            self.source = Source::Cells(Cells::empty(before.size()));
            return;
        }
        self.source = Source::Text(Text::new(written.into(), answers).into(), before.size());
        let is_first_key = before.is_empty() && written.chars().count() == 1;
        if edited.is_none() && !is_first_key && !self.grid().are_like(&before.grid()) {
            self.goal.meet_new_board();
        }
        self.heed_texts_goal(&before);
    }

    /// Says what the text means. With no meanings, it takes back what was said.
    pub fn answer(&mut self, meanings: &[Meaning]) {
        let before = self.clone();
        if let Source::Text(text, _) = &mut self.source {
            let mut answers = text.answers.clone();
            answers.retain(|answer| !meanings.contains(answer) && !meanings.is_empty());
            answers.extend(meanings);
            *text = Text::new(text.written.clone(), answers).into();
        }
        self.heed_texts_goal(&before);
    }

    pub fn clear(&mut self) {
        self.source = Source::Cells(Cells::empty(self.size()));
        self.goal = GoalState::Unsaid;
        self.remark = None;
    }

    /// If they are this board's pieces with other homes, each stays where it has been moved to.
    pub fn take_pieces(&mut self, pieces: Pieces) {
        let position = self.pieces().zip(self.board().ok());
        let moved = position.and_then(|(before, board)| pieces.renumbered(&board, before));
        let board = moved.as_ref().unwrap_or(&pieces.pictured);
        let cells = Cells::of(board.size(), board.tiles());
        self.goal = GoalState::Chosen(pieces.target().board().into());
        self.source = Source::Cells(Cells { pieces: Some(pieces), ..cells });
        self.remark = None;
    }

    /// Another position of the same puzzle, so the goal and the pieces stay.
    pub fn set_board(&mut self, board: &Board) {
        self.change_cells(|cells| cells.tiles = Cells::of(board.size(), board.tiles()).tiles);
    }

    /// Moves its own tiles about. A lost place is still being corrected after that.
    pub fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Option<Tile>>)) {
        let remark = self.remark.filter(|&remark| remark == Remark::LostPlace);
        self.change_cells(|cells| change(&mut cells.tiles));
        self.remark = remark;
    }

    /// A board that is not the user's puzzle, and so does not have its pieces.
    pub fn deal(&mut self, board: &Board) {
        self.change_cells(|cells| *cells = Cells::of(board.size(), board.tiles()));
    }

    /// Types a number in a cell, and says whether more digits could not make it another tile.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) -> bool {
        self.change_cells(|cells| (cells.tiles[cell], cells.pieces) = (tile, None));
        let target = self.named_goal().unwrap_or_else(|| Target::of(self.size(), Goal::GapLast));
        tile.is_some() && !self.grid().could_grow(cell, &target)
    }

    /// To be called once `cell` is done.
    pub fn settle(&mut self, cell: Cell) {
        let target = self.target();
        if let Source::Cells(cells) = &mut self.source {
            self.remark = cells.settle(cell, &target).map(Remark::FilledLast).or(self.remark);
        }
    }

    /// The text goes, and its goal stays.
    fn change_cells(&mut self, change: impl FnOnce(&mut Cells)) {
        if let (Some(goal), None) = (self.texts_goal(), self.goal.chosen()) {
            self.goal = GoalState::Chosen(goal.goal());
        }
        let mut cells = self.grid();
        change(&mut cells);
        self.source = Source::Cells(cells);
        self.remark = None;
    }

    /// A goal that the text has just come to name is later than the one that was chosen.
    fn heed_texts_goal(&mut self, before: &Self) {
        let named = self.texts_goal().filter(|&goal| Some(goal) != before.texts_goal());
        if named.is_some_and(|goal| self.named_goal().as_ref() != Some(goal)) {
            self.goal.drop_goal();
        }
    }
}
