//! An unseen patch over the page that swallows taps for a moment.
//!
//! It is an element rather than a filter on events, so that a script which waits until a control
//! can be clicked waits for it too. The style sheet times it, and it is harmless afterwards.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::js::document;

/// How far a finger strays between two taps, in CSS pixels.
const REACH: f64 = 24.0;

/// Its left, top, width and height, in CSS pixels from the window's corner.
pub struct Area([f64; 4]);

impl Area {
    pub fn around([x, y]: [f64; 2]) -> Self {
        Self([x - REACH, y - REACH, 2.0 * REACH, 2.0 * REACH])
    }

    pub fn of(element: &Element) -> Self {
        let bounds = element.get_bounding_client_rect();
        Self([bounds.left(), bounds.top(), bounds.width(), bounds.height()])
    }

    /// The part of it that lies below an element, if there is any to speak of.
    pub fn below(&self, element: &Element) -> Option<Self> {
        let [left, top, width, height] = self.0;
        let edge = element.get_bounding_client_rect().bottom().max(top);
        let rest = top + height - edge;
        (rest > REACH).then_some(Self([left, edge, width, rest]))
    }
}

pub struct Shield {
    patch: Option<(HtmlElement, Vec<EventListener>)>,
}

impl Shield {
    /// For the second tap of two. Each tap that it takes begins it again, until the finger rests.
    pub fn brief() -> Self {
        let mut shield = Self::of_class("shield");
        if let Some((patch, listeners)) = &mut shield.patch {
            let tapped = patch.clone();
            listeners.push(EventListener::new(patch, "pointerdown", move |_| {
                // Its animation ends only if the browser has seen it without the class.
                tapped.set_class_name("");
                tapped.offset_width();
                tapped.set_class_name("shield");
            }));
        }
        shield
    }

    /// For somebody who looks at their puzzle between two taps.
    pub fn lasting() -> Self {
        Self::of_class("shield lasting")
    }

    pub fn is(element: &Element) -> bool {
        element.matches(".shield").unwrap_or(false)
    }

    pub fn cover(&self, Area(area): Area) -> Option<()> {
        let (patch, _) = self.patch.as_ref()?;
        let [left, top, width, height] = area.map(|length| length as i32);
        let style = format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px");
        patch.style().set_css_text(&style);
        // While a sheet is open, nothing outside it can be hit. One may stand over another.
        let find = |selector| document().query_selector(selector).ok().flatten();
        let sheet = find("dialog dialog[open]").or_else(|| find("dialog[open]"));
        let holder = sheet.or_else(|| document().body().map(Element::from))?;
        if patch.parent_element().as_ref() != Some(&holder) {
            holder.append_child(patch).ok()?;
        }
        Some(())
    }

    fn of_class(class: &str) -> Self {
        let patch = document().create_element("div").ok().map(|patch| {
            let _ = patch.set_attribute("class", class);
            let options = EventListenerOptions::enable_prevent_default();
            let cancel = |name| {
                EventListener::new_with_options(&patch, name, options, Event::prevent_default)
            };
            // The one would move the focus, and the other click on whatever is there by then.
            let listeners = ["mousedown", "touchend"].map(cancel);
            (patch.unchecked_into(), listeners.into())
        });
        Self { patch }
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        if let Some((patch, _)) = &self.patch
            && let Some(holder) = patch.parent_element()
        {
            // Unlike `remove`, this is known to `translation.js` as the app's own doing.
            let _ = holder.remove_child(patch);
        }
    }
}
