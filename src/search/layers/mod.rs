//! The layer method: solving a board the way a person does, a tile or a pair at a time.
//!
//! Each stage takes a shortest way that leaves finished tiles alone. The current stage follows from
//! the board alone, and its first move shortens it, so following it move by move never loops.

mod corner;
mod path;
#[cfg(test)]
mod tests;

use self::corner::Cornered;
use self::path::{Area, area, shortest_path};
use super::plain_iteration::shortest_small;
use crate::puzzle::{Board, Cell, Direction, GAP, Goal, Size, Solvable, Tile};

/// With more free cells than this, a pair is fetched a tile at a time, which keeps the search small.
const ROOMY: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Rows until two are left, then those a column pair at a time, then the last 2×2.
    #[cfg(feature = "page")]
    Rows,
    /// A row, then a column, and so on, then the last 3×3 in the fewest moves.
    Peel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Tile,
    /// A row's last two tiles.
    RowPair,
    /// A column's last two tiles.
    ColumnPair,
    /// All the tiles that are left.
    Finish,
    /// Tiles that wait beside their homes until the gap leaves the corner.
    LineUp,
    /// Those that bring the gap from the corner to its home.
    LastSlides,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub aim: Aim,
    pub tiles: Vec<Tile>,
    pub moves: Vec<Direction>,
}

/// Each stage that has something to do, worked out only when asked for.
pub fn stages(problem: &Solvable, method: Method) -> impl Iterator<Item = Stage> {
    let size = problem.size();
    let cornered = Cornered::of(problem);
    let mut own_board = problem.board().clone();
    let mut board = cornered.gap_last(&own_board);
    let mut free = area(size, |_| true);
    let aims = aims(size, method).into_iter().chain([(Aim::LastSlides, Vec::new())]);
    aims.filter_map(move |(aim, homes)| {
        let moves = match (aim, cornered.last_moves_from(&own_board)) {
            (Aim::LastSlides, moves) => moves.map(<[_]>::to_vec),
            (_, Some(_)) => None,
            (Aim::Finish, None) => finish(&board, homes[0]),
            (_, None) => place(&board, free, &homes),
        }?;
        board = board.after(&moves)?;
        free &= !area(size, |cell| homes.contains(&cell));
        let moves = cornered.own_moves(&moves);
        let mut tiles = match aim {
            Aim::LastSlides => own_board.tiles_moved(&moves)?,
            _ => homes.iter().map(|&home| cornered.tile_for(home)).collect(),
        };
        tiles.sort_unstable();
        own_board = own_board.after(&moves)?;
        let has_to_wait = homes.iter().any(|&home| cornered.is_waiting_place(home));
        let aim = if has_to_wait { Aim::LineUp } else { aim };
        (!moves.is_empty()).then_some(Stage { aim, tiles, moves })
    })
}

/// A solution of any board in a few milliseconds.
pub fn quick_solution(problem: &Solvable) -> Vec<Direction> {
    let mut moves = Vec::new();
    for direction in stages(problem, Method::Peel).flat_map(|stage| stage.moves) {
        if moves.pop_if(|last| *last == direction.opposite()).is_none() {
            moves.push(direction);
        }
    }
    moves
}

/// The stages in order, each with its tiles' home cells.
fn aims(size: Size, method: Method) -> Vec<(Aim, Vec<Cell>)> {
    let mut top = 0;
    let mut left = 0;
    let mut aims = Vec::new();
    loop {
        let height = size.height() - top;
        let width = size.width() - left;
        let (last_side, row_next) = match method {
            #[cfg(feature = "page")]
            Method::Rows => (2, height > 2),
            Method::Peel => (3, height >= width),
        };
        if height.max(width) <= last_side {
            let rest = (0..size.cells() - 1)
                .filter(|&cell| size.row(cell) >= top && size.column(cell) >= left);
            aims.push((Aim::Finish, rest.collect()));
            return aims;
        }
        let (pair_aim, line): (_, Vec<_>) = if row_next {
            top += 1;
            (Aim::RowPair, (left..size.width()).map(|column| size.cell(top - 1, column)).collect())
        } else {
            left += 1;
            (Aim::ColumnPair, (top..size.height()).map(|row| size.cell(row, left - 1)).collect())
        };
        let (singles, pair) = line.split_at(line.len() - 2);
        aims.extend(singles.iter().map(|&home| (Aim::Tile, vec![home])));
        aims.push((pair_aim, pair.to_vec()));
    }
}

/// Brings home one tile, or two.
fn place(board: &Board, free: Area, homes: &[Cell]) -> Option<Vec<Direction>> {
    let tiles: Vec<(Tile, Area)> =
        homes.iter().map(|&home| (home as Tile + 1, 1 << home)).collect();
    let all_home = homes.iter().all(|&home| usize::from(board.tiles()[home]) == home + 1);
    if all_home || homes.len() == 1 || free.count_ones() <= ROOMY {
        return shortest_path(board, free, free, &tiles);
    }
    let size = board.size();
    let corner = homes[1];
    let within = |reach| {
        let apart = |cell| {
            size.row(cell)
                .abs_diff(size.row(corner))
                .max(size.column(cell).abs_diff(size.column(corner)))
        };
        free & area(size, |cell| apart(cell) <= reach)
    };
    let mut moves = shortest_path(board, free, free, &[(tiles[0].0, 1 << corner)])?;
    moves.extend(shortest_path(
        &board.after(&moves)?,
        free & !(1 << corner),
        within(3),
        &[(tiles[1].0, within(2))],
    )?);
    moves.extend(shortest_path(&board.after(&moves)?, within(3), free, &tiles)?);
    Some(moves)
}

/// Solves the rectangle from `corner` to the bottom right as a small board of its own.
fn finish(board: &Board, corner: Cell) -> Option<Vec<Direction>> {
    let size = board.size();
    let top = size.row(corner);
    let left = size.column(corner);
    let small = Size::new(size.width() - left, size.height() - top)?;
    let renumbered = |cell: Cell| {
        let tile = board.tiles()[size.cell(top + small.row(cell), left + small.column(cell))];
        if tile == GAP {
            GAP
        } else {
            let home = Cell::from(tile - 1);
            small.cell(size.row(home) - top, size.column(home) - left) as Tile + 1
        }
    };
    let rest = Board::new(small, (0..small.cells()).map(renumbered).collect()).ok()?;
    Some(shortest_small(&rest.check(Goal::GapLast).ok()?))
}
