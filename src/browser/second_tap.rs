//! The second tap of two would hit whatever the first has brought under the finger.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::js::window;

const DOUBLE_TAP_MS: u32 = 400;
/// In CSS pixels.
const SAME_PLACE: i32 = 24;

pub fn ignore_after(first: &MouseEvent) {
    let place = [first.client_x(), first.client_y()];
    let ignore = move |event: &Event| {
        let Some(tap) = event.dyn_ref::<MouseEvent>() else { return };
        let distance = (tap.client_x() - place[0]).abs().max((tap.client_y() - place[1]).abs());
        // Only a mouse event counts the taps. A board listens to the pointer.
        if event.type_() == "pointerdown" && distance <= SAME_PLACE {
            event.stop_propagation();
        } else if tap.detail() > 1 {
            event.stop_propagation();
            event.prevent_default();
        }
    };
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listen = |name| EventListener::new_with_options(&window(), name, options, ignore);
    let listeners = ["pointerdown", "mousedown", "click"].map(listen);
    Timeout::new(DOUBLE_TAP_MS, move || drop(listeners)).forget();
}
