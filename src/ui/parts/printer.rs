//! Makes the printout when the page is printed, by our button or the browser's, and no sooner.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::{self, page};
use crate::language::Lang;

pub trait Printable: Clone + PartialEq + 'static {
    fn on_paper(&self, lang: Lang) -> Html;

    /// Whether sheets that were made of this may stay, now that the page has `later`.
    fn outlasts(&self, later: &Self) -> bool {
        self == later
    }
}

#[derive(PartialEq, Properties)]
pub struct PrinterProps<T: Printable> {
    pub lang: Lang,
    pub content: T,
    /// How often the Print button has been pressed.
    pub requests: usize,
}

pub struct Printer<T> {
    /// It stays after printing, since a phone's browser reports the end before it has drawn the
    /// sheets.
    printed: Option<T>,
    is_requested: bool,
    _before_print: EventListener,
}

impl<T: Printable> Component for Printer<T> {
    /// The browser is about to print.
    type Message = ();
    type Properties = PrinterProps<T>;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let prepare = move |_: &Event| link.send_message(());
        Self {
            printed: None,
            is_requested: false,
            _before_print: EventListener::new(&browser::window(), "beforeprint", prepare),
        }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        self.printed = Some(context.props().content.clone());
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &PrinterProps<T>) -> bool {
        let PrinterProps { content, requests, .. } = context.props();
        self.printed.take_if(|printed| !printed.outlasts(content));
        // Within our own call to print, the browser would not wait for Yew to draw.
        if *requests != old.requests {
            self.printed = Some(content.clone());
            self.is_requested = true;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        match (self.printed.clone(), page::element("paper")) {
            (Some(content), Some(paper)) => create_portal(content.on_paper(lang), paper.into()),
            _ => Html::default(),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.is_requested) {
            page::print();
        }
    }
}
