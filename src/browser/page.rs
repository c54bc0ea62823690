//! The address, the title, focus and keys.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, HtmlElement, HtmlInputElement, InputEvent, InputEventInit, KeyboardEvent,
};

use super::js::{call, document, navigator, object, property, window};
use crate::state::Address;

/// To be called once on arriving. It marks the history's entry, to know it on a return.
pub fn address() -> Address {
    let location = window().location();
    let history = window().history().ok();
    let is_revisited = history.as_ref().is_some_and(|it| it.state().is_ok_and(|it| it.is_truthy()));
    // Without the mark, a return only counts as a first visit.
    let _ = history.map(|history| history.replace_state(&JsValue::TRUE, ""));
    Address {
        hash: location.hash().unwrap_or_default(),
        search: location.search().unwrap_or_default(),
        is_revisited,
        scrolled: window().scroll_y().unwrap_or_default(),
    }
}

pub fn go_to(hash: &str) {
    let _ = window().location().set_hash(hash);
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

/// Changes the address without adding to the history, and without an event.
pub fn rewrite(hash: &str) {
    let _ = window().history().and_then(|history| {
        history.replace_state_with_url(&JsValue::TRUE, "", Some(&link_to(hash)))
    });
}

pub fn reload() {
    let _ = window().location().reload();
}

pub fn link_to(hash: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split(['?', '#']).next().unwrap_or_default(), hash].concat()
}

pub fn languages() -> Vec<String> {
    let all = window().navigator().languages();
    navigator("language")
        .as_string()
        .into_iter()
        .chain(all.iter().filter_map(|tag| tag.as_string()))
        .collect()
}

pub fn set_title(title: &str, language_tag: &str) {
    document().set_title(title);
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", language_tag);
    }
}

/// `boot.js` watches this, and also sets it before the page is first drawn.
pub fn set_theme(name: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-theme", name);
    }
}

/// Sets a variable of the style sheet to the picture at this address, or to none.
pub fn set_style_picture(variable: &str, address: Option<&str>) {
    let value = address.map(|address| format!("url(\"{address}\")")).unwrap_or_default();
    if let Some(root) = document().document_element() {
        let _ = root.unchecked_into::<HtmlElement>().style().set_property(variable, &value);
    }
}

pub fn print() {
    let _ = window().print();
}

pub fn is_visible() -> bool {
    !document().hidden() && property(&document(), "visibilityState") != "hidden"
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    if let Some(element) = element(id) {
        let _ = element.focus();
    }
}

pub fn is_focus_within(selector: &str) -> bool {
    document().active_element().is_some_and(|it| it.closest(selector).is_ok_and(|it| it.is_some()))
}

/// Whether the element's middle is on the screen.
pub fn is_in_view(id: &str) -> bool {
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    let bounds = element(id).map(|element| element.get_bounding_client_rect());
    bounds.is_some_and(|bounds| (0.0..height).contains(&(bounds.top() + bounds.height() / 2.0)))
}

/// Selects what the field holds, so that typing replaces it.
pub fn focus_and_select(id: &str) {
    if let Some(field) = element(id) {
        let _ = field.focus();
        field.unchecked_into::<HtmlInputElement>().select();
    }
}

pub fn show_section(id: &str) {
    if let Some(section) = element(id) {
        let _ = section.focus();
        section.scroll_into_view();
    }
}

/// For a page that has just been opened.
pub fn scroll_to(top: f64) {
    focus("main");
    window().scroll_to_with_x_and_y(0.0, top);
}

fn at_next_frame(id: String, act: fn(HtmlElement)) {
    let callback = Closure::once_into_js(move || element(&id).into_iter().for_each(act));
    let _ = window().request_animation_frame(callback.unchecked_ref());
}

pub fn open_screen_at(id: String) {
    at_next_frame(id, |element| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let _ = element.focus();
    });
}

/// Scrolls an element into view if it is not.
pub fn reveal(id: String) {
    at_next_frame(id, |element| {
        drop(call(&element, "scrollIntoView", &[object(&[("block", "nearest")])]))
    });
}

/// Like [`reveal`], but scrolls only the list that holds the element, never the page.
pub fn keep_in_list(id: String) {
    at_next_frame(id, |item| {
        let Some(list) = item.offset_parent() else { return };
        let lowest = item.offset_top() + 2 * item.offset_height() - list.client_height();
        list.set_scroll_top(
            list.scroll_top().max(lowest).min(item.offset_top() - item.offset_height()),
        );
    });
}

/// The value of the field that an event came from.
pub fn value_of(event: &Event) -> String {
    event.target().and_then(|target| property(&target, "value").as_string()).unwrap_or_default()
}

/// Empties the field that an event came from, and returns what it held.
pub fn take_value(event: &Event) -> String {
    let value = value_of(event);
    let _ = event.target().map(|field| js_sys::Reflect::set(&field, &"value".into(), &"".into()));
    value
}

/// A dialog keeps its keys, unless it shows steps, which the page's keys go through.
fn keeps_keys(target: &Element) -> bool {
    let dialog = target.closest("dialog").ok().flatten();
    target.matches("input, textarea, select").unwrap_or(false)
        || dialog.is_some_and(|dialog| dialog.query_selector(".follower").ok().flatten().is_none())
}

/// Hears the keys that no field, dialog or board has used. The handler says whether it used the key.
pub fn on_keys(handler: impl Fn(&KeyboardEvent) -> bool + 'static) -> EventListener {
    EventListener::new_with_options(
        &window(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            let in_field = target.as_ref().is_some_and(keeps_keys);
            if event.dyn_ref().is_some_and(|key: &KeyboardEvent| {
                !in_field && !key.default_prevented() && !key.alt_key() && handler(key)
            }) {
                event.prevent_default();
            }
        },
    )
}

/// Ends each composition by an input method with a plain `input` event, which not every browser
/// sends, and Yew has no listener for the end itself.
pub fn on_composed() -> EventListener {
    EventListener::new(&window(), "compositionend", |event| {
        let init = InputEventInit::new();
        init.set_bubbles(true);
        if let (Some(field), Ok(input)) =
            (event.target(), InputEvent::new_with_event_init_dict("input", &init))
        {
            let _ = field.dispatch_event(&input);
        }
    })
}

pub fn pasted_text(event: &Event) -> Option<String> {
    property(event, "clipboardData").dyn_into::<web_sys::DataTransfer>().ok()?.get_data("text").ok()
}
