//! The moment after the next frame has gone to the screen.

use wasm_bindgen::prelude::*;
use web_sys::IntersectionObserver;

use super::js::document;

type Report = Closure<dyn Fn(JsValue, JsValue)>;

/// An observer first reports in a task that follows the next frame. A timer could come before that
/// frame, and on a busy page long after it.
pub struct NextFrame(Option<(IntersectionObserver, Report)>);

impl NextFrame {
    pub fn new(then: impl Fn() + 'static) -> Self {
        let report = Report::new(move |_, observer: JsValue| {
            observer.unchecked_into::<IntersectionObserver>().disconnect();
            then();
        });
        let observer = IntersectionObserver::new(report.as_ref().unchecked_ref()).ok();
        Self(observer.map(|observer| (observer, report)))
    }

    /// It reports once, however often it is asked meanwhile. `None` if it never will.
    pub fn ask(&self) -> Option<()> {
        self.0.as_ref()?.0.observe(&document().document_element()?);
        Some(())
    }
}
