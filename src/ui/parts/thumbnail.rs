//! A board too small to play, to tell one game from another.

use yew::prelude::*;

use crate::puzzle::{Board, GAP, Target};

/// A cell's side, in the picture's own units.
const CELL: usize = 20;

/// With a `target`, the tiles that are home are coloured.
pub fn thumbnail(board: &Board, target: Option<&Target>) -> Html {
    let size = board.size();
    let frame = format!("-1 -1 {} {}", CELL * size.width() + 2, CELL * size.height() + 2);
    html! {
        <svg class="thumbnail" viewBox={frame} aria-hidden="true">
            { tiles_of_thumbnail(board, target) }
        </svg>
    }
}

/// For a larger picture, in which a cell is 20 wide.
pub fn tiles_of_thumbnail(board: &Board, target: Option<&Target>) -> Html {
    let size = board.size();
    let tile = |(cell, &tile): (usize, &u8)| {
        let place = format!("translate({} {})", CELL * size.column(cell), CELL * size.row(cell));
        let is_home = target.is_some_and(|target| target.is_home(tile, cell));
        html! {
            <g transform={place} class={is_home.then_some("home")}>
                <rect x="1" y="1" width="18" height="18" rx="3" />
                <text x="10" y="14">{ tile }</text>
            </g>
        }
    };
    let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP);
    tiles.map(tile).collect()
}
