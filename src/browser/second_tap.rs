//! A tap that is already on its way would hit whatever has just come under the finger.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::js::{property, window};
use super::page;

const DOUBLE_TAP_MS: u32 = 500;
/// For somebody who looks at their puzzle between two taps.
const NEXT_TAP_MS: u32 = 2500;
/// In CSS pixels.
const SAME_PLACE: i32 = 24;

/// Drops the second tap of two.
pub fn ignore_after(first: &MouseEvent) {
    let place = [first.client_x(), first.client_y()];
    ignore_for(DOUBLE_TAP_MS, move |tap| {
        let distance = (tap.client_x() - place[0]).abs().max((tap.client_y() - place[1]).abs());
        // A click counts the taps, but a pointer's own events do not, nor a finger's slow ones.
        let is_uncounted = tap.type_() == "pointerdown" || property(tap, "pointerType") == "touch";
        tap.detail() > 1 || is_uncounted && distance <= SAME_PLACE
    });
}

/// Drops taps on the place of an element that is about to go.
pub fn ignore_at(id: &str) {
    let Some(place) = page::element(id).map(|it| it.get_bounding_client_rect()) else { return };
    ignore_for(NEXT_TAP_MS, move |tap| {
        (place.left()..=place.right()).contains(&tap.client_x().into())
            && (place.top()..=place.bottom()).contains(&tap.client_y().into())
    });
}

fn ignore_for(ms: u32, is_stray: impl Fn(&MouseEvent) -> bool + Clone + 'static) {
    let ignore = move |event: &Event| {
        if event.dyn_ref().is_some_and(&is_stray) {
            event.stop_propagation();
            event.prevent_default();
        }
    };
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listen = |name| EventListener::new_with_options(&window(), name, options, ignore.clone());
    let listeners = ["pointerdown", "mousedown", "click"].map(listen);
    Timeout::new(ms, move || drop(listeners)).forget();
}
