//! Keeps a tap that is already on its way from whatever has just come under the finger.
//!
//! For a moment after each tap, its place is watched. If something else comes there, or the control
//! itself comes to mean something else, a [`Shield`] covers it. So Hint, Undo and the board can be
//! tapped as fast as one likes, and no control has to say what kind it is.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::clock::steady;
use super::js::{document, window};
use super::page;
use super::shield::{Area, Shield};

const WATCHED_MS: u64 = 500;

const BOARD: &str = ".tray";
const BUTTONS: &str = "a, button";
/// A second tap would switch one back.
const SWITCHES: &str = "label, summary";
/// A sheet's backdrop closes it.
const CONTROLS: &str = "a, button, label, summary, dialog";
/// A second tap in one selects a word, or goes on dragging.
const FIELDS: &str = "textarea, select, input:not([type=checkbox], [type=file])";

struct Tap {
    place: [f64; 2],
    at: u64,
    control: Element,
    /// What the control said before it was tapped.
    meaning: Option<String>,
    /// Where it was, if it is a board.
    board: Option<Area>,
    shield: Option<Shield>,
    /// See [`keep_from`].
    shield_of_next: Option<Shield>,
}

thread_local! {
    static LAST_TAP: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

pub fn listeners() -> [EventListener; 6] {
    let before_the_page = |name, listener: fn(&Event)| {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), name, options, listener)
    };
    [
        before_the_page("pointerdown", note),
        before_the_page("click", note),
        before_the_page("keydown", |_| LAST_TAP.set(None)),
        before_the_page("input", |event| {
            if target_of(event).is_some_and(|target| is(&target, FIELDS)) {
                LAST_TAP.set(None);
            }
        }),
        before_the_page("scroll", |_| look()),
        EventListener::new(&window(), "click", |_| look()),
    ]
}

/// To be called whenever the page has changed.
pub fn look() {
    LAST_TAP.with_borrow_mut(|tap| {
        if let Some(tap) = tap.as_mut().filter(|tap| steady() < tap.at + WATCHED_MS)
            && let Some(area) = tap.area_at_risk()
        {
            tap.shield.get_or_insert_with(Shield::brief).cover(area);
        }
    });
}

/// For a tap that takes away the element which the finger will go to next.
pub fn keep_from(id: &str) {
    LAST_TAP.with_borrow_mut(|tap| {
        if let Some((tap, element)) = tap.as_mut().zip(page::element(id)) {
            tap.shield_of_next.insert(Shield::lasting()).cover(Area::of(&element));
        }
    });
}

impl Tap {
    /// Where a second tap would now do something that the first did not.
    fn area_at_risk(&self) -> Option<Area> {
        // This comes first, since it spares the browser a layout.
        if !self.control.is_connected() {
            return Some(Area::around(self.place));
        }
        // A board shrinks for the card of a win, while a quick finger may be bound for any tile.
        if let Some(given_up) = self.board.as_ref().and_then(|was| was.below(&self.control)) {
            return Some(given_up);
        }
        let [x, y] = self.place.map(|part| part as f32);
        if document().element_from_point(x, y).and_then(control_of).as_ref() != Some(&self.control)
        {
            return Some(Area::around(self.place));
        }
        let has_changed = is(&self.control, SWITCHES) || meaning(&self.control) != self.meaning;
        has_changed.then(|| Area::of(&self.control))
    }
}

/// A board acts on a pointer's own events, and everything else on the click that follows them.
fn note(event: &Event) {
    let pointer = event.unchecked_ref::<MouseEvent>();
    let is_click = event.type_() == "click";
    let is_from_a_key = is_click && pointer.detail() == 0;
    let Some(target) = target_of(event).filter(|it| !is_from_a_key && !Shield::is(it)) else {
        return;
    };
    let control = control_of(target).filter(|control| is_click || is(control, BOARD));
    LAST_TAP.set(control.map(|control| Tap {
        place: [pointer.client_x(), pointer.client_y()].map(f64::from),
        at: steady(),
        meaning: meaning(&control),
        board: is(&control, BOARD).then(|| Area::of(&control)),
        control,
        shield: None,
        shield_of_next: None,
    }));
}

fn control_of(element: Element) -> Option<Element> {
    let within = |selector| element.closest(selector).ok().flatten();
    within(BOARD).or_else(|| within(CONTROLS)).filter(|_| !is(&element, FIELDS))
}

/// Yew reuses a button for the one that takes its place, so its attributes and its words count.
fn meaning(control: &Element) -> Option<String> {
    let empty = is(control, BUTTONS).then(|| control.clone_node().ok())??;
    Some(empty.unchecked_into::<Element>().outer_html() + &control.text_content()?)
}

fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}
