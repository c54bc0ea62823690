//! Turns a mouse that hovers over a board, or a finger that traces it, into taps.

use js_sys::{Array, Function};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::clock::stamp_of;
use super::js::property;
use crate::game::speed::hover::{Grid, Trail};
use crate::game::touch::Touch;
use crate::puzzle::Size;

#[derive(Default)]
pub struct Hover {
    /// The one that steers.
    pointer: Option<i32>,
    trail: Trail,
    clicked_at: Option<u64>,
    has_just_left: bool,
}

impl Hover {
    /// A tap for each cell that the pointer has entered, with the steady time at which it did.
    pub fn follow(
        &mut self,
        event: &PointerEvent,
        cells: &Element,
        size: Size,
    ) -> Vec<(Touch, u64)> {
        let pointer = Some(event.pointer_id());
        let is_finger = event.pointer_type() == "touch";
        match event.type_().as_str() {
            // A new trail enters the cell that it begins on, so a click or a tap still slides.
            "pointerdown" if event.button() == 0 => {
                *self = Self { pointer, clicked_at: Some(stamp_of(event)), ..Self::default() };
            }
            "pointermove" if pointer == self.pointer => {}
            // A finger steers only if it came down on the board.
            "pointermove" if !is_finger => *self = Self { pointer, ..Self::default() },
            "pointerup" | "pointercancel" if is_finger => {
                self.pointer.take_if(|&mut steering| steering == event.pointer_id());
                return Vec::new();
            }
            _ => return Vec::new(),
        }
        let bounds = cells.get_bounding_client_rect();
        let top_left = [bounds.left(), bounds.top()];
        let grid = Grid { size, top_left, extent: [bounds.width(), bounds.height()] };
        let was_on_board = self.trail.is_on(grid);
        let mut taps = Vec::new();
        for sample in samples(event) {
            let at = stamp_of(&sample);
            let entered = self.trail.reach(place(&sample), at as f64, grid);
            taps.extend(entered.into_iter().map(|cell| (Touch::Tap(cell), at)));
        }
        // The trail goes on meanwhile, so that nothing is swept when steering resumes.
        if event.type_() == "pointermove" && (event.ctrl_key() || is_over_a_sheet(event)) {
            return Vec::new();
        }
        self.has_just_left = (was_on_board || !taps.is_empty()) && !self.trail.is_on(grid);
        taps
    }

    /// It says so once.
    pub fn has_just_left(&mut self) -> bool {
        std::mem::take(&mut self.has_just_left)
    }

    /// The steady time at which the pointer last came down on the board.
    pub fn clicked_at(&self) -> Option<u64> {
        self.clicked_at
    }
}

/// The browser sends one event a frame, which holds all that the device has reported since the
/// last. It has them only on a secure page.
fn samples(event: &PointerEvent) -> Vec<PointerEvent> {
    let list = property(event, "getCoalescedEvents").dyn_into::<Function>().ok();
    let samples = list.and_then(|list| list.call0(event).ok()).map(JsCast::unchecked_into::<Array>);
    match samples.filter(|samples| samples.length() > 0) {
        Some(samples) => samples.iter().map(JsCast::unchecked_into).collect(),
        None => vec![event.clone()],
    }
}

/// `web-sys` would cut it to whole pixels.
fn place(event: &PointerEvent) -> [f64; 2] {
    ["clientX", "clientY"].map(|name| property(event, name).as_f64().unwrap_or_default())
}

fn is_over_a_sheet(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest("dialog").is_ok_and(|sheet| sheet.is_some()))
}
