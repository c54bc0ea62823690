//! Turns fingers and mice on a board into taps and drags, and makes tiles follow them.
//!
//! Cells are found from where the pointer is, not from the element under it, which may be in
//! mid-slide.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

use crate::game::drag::Drag;
use crate::game::touch::Touch;
use crate::puzzle::{Board, Cell, Direction};

struct Press {
    pointer: i32,
    cell: Cell,
    drag: Drag,
    /// The tiles that are drawn where the pointer has pushed them.
    held: Vec<HtmlElement>,
}

impl Press {
    /// The way in which the pressed tile's line can slide, and the cells of that line.
    fn line(&self, board: &Board) -> Option<(Direction, Vec<Cell>)> {
        let (way, tiles) = board.line_to_gap(*board.tiles().get(self.cell)?)?;
        let next = |&cell: &Cell| board.size().neighbour(cell, way);
        Some((way, std::iter::successors(Some(self.cell), next).take(tiles).collect()))
    }

    /// The style sheet takes the tiles on from where they are, to their old places or their new.
    fn let_go(&mut self) {
        for tile in self.held.drain(..) {
            tile.style().set_css_text("");
        }
    }
}

/// The pointers that are down. Two thumbs may overlap.
#[derive(Default)]
pub struct Presses(Vec<Press>);

impl Presses {
    pub fn press(&mut self, event: &PointerEvent, area: &Element, board: &Board) {
        self.release(event);
        if event.button() == 0 {
            // So that a drag which leaves the board still ends.
            let _ = area.set_pointer_capture(event.pointer_id());
            let cell_side = f64::from(area.client_width()) / board.size().width() as f64;
            self.0.push(Press {
                pointer: event.pointer_id(),
                cell: cell_at(event, area, board),
                drag: Drag::new(place(event), event.time_stamp(), cell_side),
                held: Vec::new(),
            });
        }
    }

    /// Draws the line under the pointer as far on as it has been pushed.
    pub fn push_line(&mut self, event: &PointerEvent, area: &Element, board: &Board) -> Option<()> {
        let press = self.press_of(event)?;
        let (way, cells) = press.line(board)?;
        if press.held.is_empty() {
            let tile_in = |cell| area.query_selector(&format!(".tile[data-cell='{cell}']")).ok()?;
            press.held = cells.iter().filter_map(tile_in).map(JsCast::unchecked_into).collect();
        }
        let [right, down] = press.drag.shift(way);
        // The content policy forbids the style attribute, but not this way to the same rules.
        let style =
            format!("transition:none;--pushed:translate({}px,{}px)", right as i32, down as i32);
        press.held.iter().for_each(|tile| tile.style().set_css_text(&style));
        Some(())
    }

    /// What a release means on a board whose tiles slide.
    pub fn slide(&mut self, event: &PointerEvent, board: &Board) -> Option<Touch> {
        let mut press = self.release(event)?;
        press.drag.move_to(place(event));
        let (way, _) = press.line(board)?;
        press.drag.slides(way, event.time_stamp()).then_some(Touch::Tap(press.cell))
    }

    /// What a release means on a board whose tiles are picked up.
    pub fn pick(&mut self, event: &PointerEvent, area: &Element, board: &Board) -> Option<Touch> {
        let from = self.release(event)?.cell;
        let to = cell_at(event, area, board);
        Some(if from == to { Touch::Tap(from) } else { Touch::Drag(from, to) })
    }

    /// What a release means on a board that only shows steps.
    pub fn steer(&mut self, event: &PointerEvent) -> Option<Touch> {
        let mut press = self.release(event)?;
        press.drag.move_to(place(event));
        Some(press.drag.swipe().map_or(Touch::Tap(press.cell), Touch::Swipe))
    }

    pub fn cancel(&mut self, event: &PointerEvent) {
        self.release(event);
    }

    /// For when the board has changed under them.
    pub fn let_go_of_tiles(&mut self) {
        self.0.iter_mut().for_each(Press::let_go);
    }

    /// A Ctrl-click on macOS opens a menu and sends no release, so a moving mouse is checked.
    pub fn follow(&mut self, event: &PointerEvent) {
        let Some(press) = self.press_of(event) else { return };
        press.drag.move_to(place(event));
        if event.buttons() & 1 == 0 && event.pointer_type() == "mouse" {
            self.release(event);
        }
    }

    fn press_of(&mut self, event: &PointerEvent) -> Option<&mut Press> {
        self.0.iter_mut().find(|press| press.pointer == event.pointer_id())
    }

    fn release(&mut self, event: &PointerEvent) -> Option<Press> {
        let nth = self.0.iter().position(|press| press.pointer == event.pointer_id())?;
        let mut press = self.0.swap_remove(nth);
        press.let_go();
        Some(press)
    }
}

fn place(event: &PointerEvent) -> [f64; 2] {
    [event.client_x(), event.client_y()].map(f64::from)
}

fn cell_at(event: &PointerEvent, area: &Element, board: &Board) -> Cell {
    let size = board.size();
    let bounds = area.get_bounding_client_rect();
    let [x, y] = place(event);
    let part = |offset: f64, length: f64, parts: usize| {
        ((offset / length * parts as f64) as usize).min(parts - 1)
    };
    size.cell(
        part(y - bounds.top(), bounds.height(), size.height()),
        part(x - bounds.left(), bounds.width(), size.width()),
    )
}

/// How far across a chart's plot a pointer is, from 0 to 1.
pub fn across_plot(event: &MouseEvent) -> Option<f64> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let plot = target.closest("svg").ok()??.get_bounding_client_rect();
    Some((f64::from(event.client_x()) - plot.left()) / plot.width())
}

/// Whether a pointer is being dragged along a chart. A finger that goes up or down is scrolling.
pub fn is_scrubbing(event: &PointerEvent) -> bool {
    let goes_sideways = event.movement_x().abs() > event.movement_y().abs();
    event.buttons() == 1 && (event.pointer_type() == "mouse" || goes_sideways)
}
