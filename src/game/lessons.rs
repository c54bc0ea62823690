//! The guide's practice boards.

use super::touch::{Touch, slide_by};
use crate::puzzle::{Board, Direction, Goal, Size, Tile};
use crate::search::layers::{self, Aim, Method, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Taps,
    Singles,
    RowPair,
    RowDeadEnd,
    SecondRow,
    ColumnPair,
    ColumnDeadEnd,
    Finish,
    Peel,
}

impl Lesson {
    /// Those of the layer method, in the guide's order.
    pub const METHOD: [Self; 8] = [
        Self::Singles,
        Self::RowPair,
        Self::RowDeadEnd,
        Self::SecondRow,
        Self::ColumnPair,
        Self::ColumnDeadEnd,
        Self::Finish,
        Self::Peel,
    ];

    pub fn about(aim: Aim, is_dead_end: bool) -> Self {
        match (aim, is_dead_end) {
            (Aim::RowPair, false) => Self::RowPair,
            (Aim::RowPair, true) => Self::RowDeadEnd,
            (Aim::ColumnPair, false) => Self::ColumnPair,
            (Aim::ColumnPair, true) => Self::ColumnDeadEnd,
            (Aim::Finish | Aim::LastSlides, _) => Self::Finish,
            (Aim::Tile | Aim::LineUp, _) => Self::Singles,
        }
    }

    /// As in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Taps => "taps",
            Self::Singles => "one-tile",
            Self::RowPair => "row-pair",
            Self::RowDeadEnd => "row-dead-end",
            Self::SecondRow => "next-row",
            Self::ColumnPair => "column-pair",
            Self::ColumnDeadEnd => "column-dead-end",
            Self::Finish => "last-tiles",
            Self::Peel => "peel",
        }
    }

    /// Its board; how many of the method's stages it covers; and the tiles' directions for doing
    /// just what its words say, since a search would take short cuts that they do not describe.
    fn setting(self) -> (&'static str, usize, &'static str) {
        match self {
            Self::Taps => ("1 2 3 4/0 5 6 7/9 10 11 8/13 14 15 12", usize::MAX, "LLL UU"),
            Self::Singles => ("6 9 4 8/13 1 0 2/5 14 3 11/10 7 15 12", 2, "DRURDL ULLDRURDL"),
            Self::RowPair => ("1 2 8 6/9 13 3 0/5 14 11 4/10 7 15 12", 1, "RDLU U RDD LU"),
            Self::RowDeadEnd => {
                ("1 2 4 3/9 13 0 6/5 14 11 8/10 7 15 12", 1, "DLURULD DR ULU RDD LU")
            }
            Self::SecondRow => {
                ("1 2 3 4/9 13 8 6/5 0 14 11/10 7 15 12", 3, "DRU LLDLURRDL UURDLULDRDLU U RDD LU")
            }
            Self::ColumnPair => {
                ("1 2 3 4/5 6 7 8/14 13 0 9/10 15 11 12", 2, "URRDL LLURRDL URR DL U DL")
            }
            Self::ColumnDeadEnd => {
                ("1 2 3 4/5 6 7 8/9 14 15 12/13 0 10 11", 1, "DLLUR DRU LLDRU R DL")
            }
            Self::Finish => ("1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0", 1, ""),
            Self::Peel => ("1 2 3 4/6 13 8 11/10 5 0 7/14 9 12 15", usize::MAX, ""),
        }
    }

    fn stages(self, board: &Board) -> impl Iterator<Item = Stage> + use<> {
        let method = if self == Self::Peel { Method::Peel } else { Method::Rows };
        let problem = board.check(Goal::GapLast).ok();
        problem
            .map(|problem| layers::stages(&problem, method).collect::<Vec<_>>())
            .into_iter()
            .flatten()
    }
}

/// A lesson that is being played.
#[derive(Clone)]
pub struct Practice {
    pub board: Board,
    pub moves: usize,
    pub lesson: Lesson,
    /// Each position that the lesson's words lead through, with the move to make there.
    script: Vec<(Board, Direction)>,
    /// The lesson is over when these are home.
    wanted: Vec<Tile>,
}

impl Practice {
    pub fn new(lesson: Lesson) -> Self {
        let (board, stages, script) = lesson.setting();
        let board = Board::from_canonical(board)
            .unwrap_or_else(|| Board::solved(Size::FOUR, Goal::GapLast));
        let done = board.tiles().iter().zip(1..).take_while(|&(&tile, home)| tile == home);
        let to_do = lesson.stages(&board).take(stages).flat_map(|stage| stage.tiles);
        let wanted = done.map(|(&tile, _)| tile).chain(to_do).collect();
        let mut position = board.clone();
        let make = |direction| {
            let before = position.clone();
            position.slide(direction);
            (before, direction)
        };
        let script = script.chars().filter_map(Direction::from_letter).map(make).collect();
        Self { board, moves: 0, lesson, script, wanted }
    }

    /// `None` once the lesson is over.
    pub fn stage(&self) -> Option<Stage> {
        let is_home = |&tile: &Tile| self.board.tiles()[usize::from(tile) - 1] == tile;
        self.lesson.stages(&self.board).next().filter(|_| !self.wanted.iter().all(is_home))
    }

    /// In the lesson on tapping, the tile whose tap makes the next line of moves.
    pub fn tile_to_tap(&self) -> Option<Tile> {
        let moves = self.way_on().filter(|_| self.lesson == Lesson::Taps)?;
        self.board.tiles_moved(moves.chunk_by(PartialEq::eq).next()?)?.pop()
    }

    pub fn touch(&mut self, touch: Touch) {
        self.moves += slide_by(&mut self.board, touch);
    }

    pub fn show_a_move(&mut self) {
        if let Some(&direction) = self.way_on().unwrap_or_default().first() {
            self.touch(Touch::Swipe(direction));
        }
    }

    /// By the script where the board is on it, and otherwise by the shortest way.
    fn way_on(&self) -> Option<Vec<Direction>> {
        let stage = self.stage()?;
        Some(match self.script.iter().rposition(|(board, _)| *board == self.board) {
            Some(at) => self.script[at..].iter().map(|&(_, direction)| direction).collect(),
            None => stage.moves,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every board on the way to the lesson's end.
    fn shown(mut practice: Practice) -> Vec<Board> {
        let mut boards = vec![practice.board.clone()];
        while practice.stage().is_some() {
            practice.show_a_move();
            boards.push(practice.board.clone());
            assert!(boards.len() < 100, "{:?}", practice.lesson);
        }
        boards
    }

    #[test]
    fn each_lesson_is_shown_to_its_end_even_after_a_move_of_the_readers_own() {
        for lesson in Lesson::METHOD.into_iter().chain([Lesson::Taps]) {
            assert!(shown(Practice::new(lesson)).len() > 1, "{lesson:?}");
            for direction in Direction::ALL {
                let mut practice = Practice::new(lesson);
                practice.touch(Touch::Swipe(direction));
                shown(practice);
            }
        }
    }

    #[test]
    fn the_moves_shown_pass_through_the_positions_that_the_words_describe() {
        let row_ready = [(3, 3), (4, 7), (0, 2)];
        let column_ready = [(14, 9), (10, 10), (0, 13)];
        let cases: [(Lesson, &[(Tile, usize)]); 7] = [
            (Lesson::RowPair, &row_ready),
            (Lesson::RowDeadEnd, &[(3, 3), (4, 11)]),
            (Lesson::RowDeadEnd, &row_ready),
            (Lesson::SecondRow, &[(7, 7), (8, 11), (0, 6)]),
            (Lesson::ColumnPair, &[(13, 8), (9, 9), (0, 12)]),
            (Lesson::ColumnDeadEnd, &[(14, 9), (10, 15)]),
            (Lesson::ColumnDeadEnd, &column_ready),
        ];
        for (lesson, places) in cases {
            let fits = |board: &Board| places.iter().all(|&(tile, at)| board.tiles()[at] == tile);
            assert!(shown(Practice::new(lesson)).iter().any(fits), "{lesson:?} {places:?}");
        }
    }

    #[test]
    fn the_first_lesson_rings_the_tiles_that_its_words_name() {
        let mut practice = Practice::new(Lesson::Taps);
        assert_eq!(practice.tile_to_tap(), Some(7));
        practice.touch(Touch::Tap(7));
        assert_eq!(practice.tile_to_tap(), Some(12));
    }
}
