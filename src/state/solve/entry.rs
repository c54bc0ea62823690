//! The ways to enter a board.

use rand::Rng;

use super::typing::{Typed, Typing};
use crate::game::draft::{Draft, GoalState, Remark};
use crate::game::pieces::Pieces;
use crate::game::touch::{Touch, slide_by, swap_by};
use crate::notation::Meaning;
use crate::puzzle::{Board, Cell, Direction, Goal, Size, Solvable, Target, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Type,
    Swap,
    Slide,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Paste(String),
    Pieces(Pieces),
    Size(Size),
    /// What the text means.
    Answer(Vec<Meaning>),
    Goal(Goal),
    /// Another position of the same puzzle, and why it is there.
    Board(Board, Option<Remark>),
    Typed(Cell, Typed),
    /// From the pad. `None` erases.
    Place(Option<Tile>),
    Touch(Touch),
    Scramble,
    Example,
    Clear,
}

pub struct Entry {
    pub draft: Draft,
    pub mode: Mode,
    /// The first of two cells that are to change places.
    pub picked: Option<Cell>,
    pub typing: Typing,
    /// What was entered at other sizes, so that a slip of the finger loses nothing.
    other_sizes: Vec<Draft>,
}

impl Entry {
    /// Where the pad's next tile goes: the cell that was tapped, or the first empty one.
    pub fn pad_cursor(&self) -> Option<Cell> {
        let first_empty = || self.draft.cells().iter().position(Option::is_none);
        self.typing.cursor.or_else(first_empty)
    }

    /// The pad fills a board, and on a full one it corrects the cell that was tapped.
    pub fn needs_pad(&self) -> bool {
        self.mode == Mode::Type && (self.picked.is_some() || self.draft.board().is_err())
    }

    /// Whether this is the last cell of a whole board, and nothing more is to be typed in it.
    pub fn is_typed_up_to(&self, cell: Cell) -> bool {
        cell + 1 == self.draft.size().cells()
            && self.draft.board().is_ok()
            && !self.typing.has_just_come_to(cell)
    }

    pub(super) fn focus(&mut self, cell: Cell) {
        self.typing.focus(cell);
        self.picked.take_if(|picked| *picked != cell);
    }

    /// A filled cell is picked, for any tile to take its place. Another tap lets it go.
    pub(super) fn tap(&mut self, cell: Cell) {
        self.typing.focus(cell);
        let is_filled = matches!(self.draft.cells().get(cell), Some(Some(_)));
        self.picked = (is_filled && self.picked != Some(cell)).then_some(cell);
    }

    pub(super) fn new(draft: Draft) -> Self {
        let typing = Typing::default();
        Self { draft, mode: Mode::Type, picked: None, typing, other_sizes: Vec::new() }
    }

    pub(super) fn show(&mut self, draft: Draft) {
        self.draft = draft;
        self.choose_mode(self.mode);
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.mode = self.fitting_mode();
        self.picked = None;
        self.typing = Typing::default();
    }

    /// Returns the cell that typing moves on to, if any.
    pub(super) fn edit(&mut self, edit: Edit, random: &mut impl Rng) -> Option<Cell> {
        let picked = self.picked.take();
        let target = self.draft.target();
        match edit {
            Edit::Typed(cell, typed) => return self.typing.take(typed, cell, &mut self.draft),
            Edit::Place(tile) => self.place(tile, picked),
            Edit::Paste(text) => self.draft.paste(&text),
            Edit::Answer(meanings) => self.draft.answer(&meanings),
            Edit::Pieces(pieces) => self.draft.take_pieces(pieces),
            Edit::Size(size) => self.resize(size),
            Edit::Goal(goal) => self.draft.choose_goal(goal),
            Edit::Board(board, remark) => {
                self.draft.set_board(&board);
                self.draft.remark = remark;
            }
            Edit::Touch(touch) => self.touch(touch, picked),
            Edit::Scramble => self.draft.deal(Solvable::shuffled_for(&target, random).board()),
            Edit::Example => self.draft.deal(&example(&target)),
            Edit::Clear => self.draft.clear(),
        }
        self.typing = Typing::default();
        self.mode = self.fitting_mode();
        None
    }

    /// Only a whole board has tiles to move, and pieces cannot be typed.
    fn fitting_mode(&self) -> Mode {
        match self.mode {
            _ if self.draft.board().is_err() => Mode::Type,
            Mode::Type if self.draft.pieces().is_some() => Mode::Swap,
            mode => mode,
        }
    }

    fn place(&mut self, tile: Option<Tile>, picked: Option<Cell>) {
        let Some(cell) = self.pad_cursor() else { return };
        let cells = self.draft.cells();
        match tile {
            // Unless a cell was picked for it, this is a double tap.
            Some(_) if cells.contains(&tile) => {
                let from = cells.iter().position(|&other| other == tile);
                if let Some(from) = from.filter(|&from| from != cell && picked.is_some()) {
                    self.draft.rearrange(|tiles| tiles.swap(from, cell));
                }
            }
            Some(_) => {
                self.draft.set(cell, tile);
                self.draft.settle(cell);
            }
            None => {
                let last_filled = cells[..=cell].iter().rposition(Option::is_some);
                if let Some(cell) = last_filled {
                    self.draft.set(cell, None);
                }
            }
        }
    }

    fn resize(&mut self, size: Size) {
        if size == self.draft.size() {
            return;
        }
        let is_worth_keeping = |draft: &Draft| draft.size() == size && !draft.is_empty();
        let next = match self.other_sizes.iter().position(is_worth_keeping) {
            Some(index) => self.other_sizes.remove(index),
            // A goal that was just chosen is for the board to come.
            None => match &self.draft.goal {
                GoalState::Fresh(goal) if goal.is_named() => {
                    Draft { goal: GoalState::Fresh(*goal), ..Draft::empty(size) }
                }
                _ => Draft::empty(size),
            },
        };
        self.other_sizes.insert(0, std::mem::replace(&mut self.draft, next));
    }

    fn touch(&mut self, touch: Touch, picked: Option<Cell>) {
        let Ok(before) = self.draft.board() else { return };
        let mut board = before.clone();
        if self.mode == Mode::Swap {
            self.picked = swap_by(&mut board, touch, picked);
        } else {
            slide_by(&mut board, touch);
        }
        if board != before {
            self.draft
                .rearrange(|tiles| *tiles = board.tiles().iter().copied().map(Some).collect());
        }
    }
}

fn example(target: &Target) -> Board {
    let text = match target.size() {
        Size::THREE => "8 6 7/2 5 4/3 0 1",
        Size::FOUR => "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12",
        Size::FIVE => "6 1 3 9 4/11 2 13 8 5/12 7 0 15 10/21 16 18 14 19/22 17 23 24 20",
        _ => "",
    };
    let known = Board::from_canonical(text).filter(|board| Target::assumed_for(board) == *target);
    known.unwrap_or_else(|| {
        // For any other goal, a few turns of the gap.
        use Direction::{Down, Left, Right, Up};

        let mut board = target.board().clone();
        for direction in [Down, Down, Right, Right, Up, Left, Up, Right, Down, Left, Left, Up] {
            board.slide(direction);
        }
        board
    })
}
