//! A board's tiles and rows. Each is a component, so that a move draws only those that it changes.

use yew::prelude::*;

use crate::language::Lang;
use crate::puzzle::{Cell, Direction, GAP, Size, Tile};

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub tile: Tile,
    pub size: Size,
    pub cell: Cell,
    pub home: Cell,
    /// The cell of a picture that it shows.
    pub piece: Cell,
    /// Its colour, if that is not wood.
    pub band: Option<usize>,
    /// Its piece looks like another.
    pub is_alike: bool,
    pub is_marked: bool,
    pub arrow: Option<Direction>,
    pub is_on_main_board: bool,
}

pub fn place_classes(size: Size, cell: Cell) -> String {
    format!("r{} c{}", size.row(cell), size.column(cell))
}

/// Which piece of a picture belongs in this cell.
pub fn piece_classes(size: Size, home: Cell) -> String {
    format!("y{} x{}", size.row(home), size.column(home))
}

#[function_component]
pub fn TileView(props: &TileProps) -> Html {
    let &TileProps { tile, size, cell, home, .. } = props;
    let class = [
        "tile ",
        &place_classes(size, cell),
        if cell == home { " home" } else { "" },
        if props.is_alike { " alike" } else { "" },
        if props.is_marked { " marked" } else { "" },
        props.arrow.map_or("", |way| [" up", " left", " right", " down"][way as usize]),
    ];
    let band = props.band.map(|band| format!(" band{band}")).unwrap_or_default();
    html! {
        <div
            class={class.concat()}
            data-cell={cell.to_string()}
            data-testid={props.is_on_main_board.then(|| format!("tile-{tile}"))}
        >
            <span class={piece_classes(size, props.piece) + &band}>{ tile }</span>
        </div>
    }
}

/// What a cell is to a screen reader and a keyboard.
#[derive(Clone, PartialEq)]
pub enum CellKind {
    Plain,
    InGrid,
    Button { picked: Vec<Tile>, doubtful: Vec<Cell>, pinned: Vec<Cell> },
}

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub lang: Lang,
    pub first_cell: Cell,
    pub tiles: Vec<Tile>,
    pub is_blind: bool,
    pub kind: CellKind,
}

#[function_component]
pub fn RowView(props: &RowProps) -> Html {
    let view = |(&tile, cell): (&Tile, Cell)| {
        let name = match tile {
            GAP => props.lang.gap().into(),
            _ if props.is_blind => props.lang.hidden_tile().into(),
            _ => tile.to_string(),
        };
        let name = match &props.kind {
            CellKind::Button { pinned, .. } if pinned.contains(&cell) => {
                props.lang.pinned_cell(&name)
            }
            CellKind::Button { doubtful, .. } if doubtful.contains(&cell) => {
                props.lang.doubtful_cell(&name)
            }
            _ => name,
        };
        let cell = cell.to_string();
        match &props.kind {
            CellKind::Plain => html! { <div role="cell" aria-label={name} /> },
            CellKind::InGrid => {
                html! { <div role="gridcell" aria-label={name} data-cell={cell} /> }
            }
            CellKind::Button { picked, .. } => html! {
                <div role="cell">
                    <button
                        aria-label={name}
                        data-cell={cell}
                        aria-pressed={picked.contains(&tile).to_string()}
                    />
                </div>
            },
        }
    };
    html! { <div role="row">{ for props.tiles.iter().zip(props.first_cell..).map(view) }</div> }
}
