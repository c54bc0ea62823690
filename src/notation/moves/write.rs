use crate::puzzle::{Board, Direction, Tile};

/// A way to write moves.
///
/// ```text
/// 1 2 3     Tiles            5 8
/// 4 _ 6     TileDirections   UL
/// 7 5 8     GapDirections    dr
/// ```
///
/// ```
/// use fifteen::{Board, Goal, Notation};
///
/// let problem = "1 2 3/4 _ 6/7 5 8".parse::<Board>()?.check(Goal::GapLast)?;
/// let moves = problem.read_moves("5 8", None)?;
/// assert_eq!(problem.board().write_moves(&moves, Notation::GapDirections).unwrap(), "dr");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `13 9 5`
    Tiles,
    /// `D3L2`, as speed-solvers write.
    TileDirections,
    /// `uuurr`, as textbooks write.
    GapDirections,
    /// The start and the board after each move, a row on each line, with empty lines between.
    Boards,
}

impl Board {
    /// These moves from this board as text, or `None` if one is impossible.
    pub fn write_moves(&self, moves: &[Direction], notation: Notation) -> Option<String> {
        self.after(moves).map(|_| write(self, moves, notation))
    }
}

pub fn write(board: &Board, moves: &[Direction], form: Notation) -> String {
    match form {
        Notation::Tiles => {
            let tiles = board.tiles_moved(moves).unwrap_or_default();
            tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
        }
        Notation::TileDirections => {
            let run = |run: &[Direction]| match run.len() {
                1 => run[0].letter().to_string(),
                count => format!("{}{count}", run[0].letter()),
            };
            moves.chunk_by(PartialEq::eq).map(run).collect()
        }
        Notation::GapDirections => {
            moves.iter().map(|way| way.opposite().letter().to_ascii_lowercase()).collect()
        }
        Notation::Boards => {
            let mut board = board.clone();
            let mut blocks = vec![block(&board)];
            for &direction in moves {
                board.slide(direction);
                blocks.push(block(&board));
            }
            blocks.join("\n\n")
        }
    }
}

fn block(board: &Board) -> String {
    let digits = board.numbers().last().unwrap_or_default().to_string().len();
    let row = |tiles: &[Tile]| {
        tiles.iter().map(|tile| format!("{tile:>digits$}")).collect::<Vec<_>>().join(" ")
    };
    board.tiles().chunks(board.size().width()).map(row).collect::<Vec<_>>().join("\n")
}
