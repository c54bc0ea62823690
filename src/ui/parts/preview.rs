//! Shows the moves that the model holds, ahead of Yew. Each tile has a layer of its own, so a new
//! transform needs neither layout nor paint.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};
use yew::NodeRef;

use crate::browser::{self, page};
use crate::puzzle::Board;

const TILES: &str = "data-tiles";

/// Shared by the app, which draws with it, and the game's board, which it draws on.
#[derive(Clone, Default)]
pub struct Preview {
    pub(super) tray: NodeRef,
    shown: Rc<RefCell<Option<Shown>>>,
}

/// With what Yew last wrote, and takes to be there still.
struct Shown {
    board: Board,
    moved: Vec<HtmlElement>,
    drawn_tiles: String,
    drawn_count: Option<(Node, usize)>,
}

impl PartialEq for Preview {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shown, &other.shown)
    }
}

impl Preview {
    /// `board` is so many `moves` on from the one that Yew has `drawn`.
    pub fn show(&self, board: &Board, moves: usize, drawn: &Board) -> Option<()> {
        let tray = self.tray.cast::<Element>()?;
        let mut shown = self.shown.borrow_mut();
        let shown = shown.get_or_insert_with(|| Shown {
            board: drawn.clone(),
            moved: Vec::new(),
            drawn_tiles: tray.get_attribute(TILES).unwrap_or_default(),
            drawn_count: count(),
        });
        let before = std::mem::replace(&mut shown.board, board.clone());
        let size = board.size();
        for (cell, &tile) in board.tiles().iter().enumerate() {
            if before.tiles().get(cell) != Some(&tile)
                && let Some(nth) = board.numbers().position(|number| number == tile)
            {
                let selector = format!(".tiles > :nth-child({})", nth + 1);
                let element: HtmlElement = tray.query_selector(&selector).ok()??.unchecked_into();
                // Just as `board.css` will have it, or the slide would begin again.
                let [x, y] = [size.column(cell), size.row(cell)].map(|part| 100 * part);
                let style = format!("transform:translate(0)translate({x}%,{y}%)");
                element.style().set_css_text(&style);
                shown.moved.push(element);
            }
        }
        shown.count_on(moves);
        tray.set_attribute(TILES, &board.to_string()).ok()
    }

    /// Leaves the page as Yew drew it, for Yew to draw again before the next frame.
    pub fn clear(&self) -> Option<()> {
        let shown = self.shown.take()?;
        shown.moved.iter().for_each(|tile| tile.style().set_css_text(""));
        shown.count_on(0);
        self.tray.cast::<Element>()?.set_attribute(TILES, &shown.drawn_tiles).ok()
    }

    pub(super) fn board(&self) -> Option<Board> {
        self.shown.borrow().as_ref().map(|shown| shown.board.clone())
    }
}

impl Shown {
    fn count_on(&self, moves: usize) {
        if let Some((text, drawn)) = &self.drawn_count {
            text.set_node_value(Some(&(drawn + moves).to_string()));
        }
    }
}

/// The text that counts the moves, and what it says. It does need layout and paint, so on a phone
/// it waits for Yew like the other counters.
fn count() -> Option<(Node, usize)> {
    if page::matches("(pointer: coarse)") {
        return None;
    }
    let text = browser::document().query_selector("[data-testid=moves]").ok()??.first_child()?;
    let moves = text.node_value()?.parse().ok()?;
    Some((text, moves))
}
