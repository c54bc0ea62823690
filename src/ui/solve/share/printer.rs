//! Makes the printout when the page is printed, by our button or the browser's, and no sooner.

use gloo_events::EventListener;
use yew::prelude::*;

use super::printout::Printout;
use super::shared::Solution;
use crate::browser::{self, page};
use crate::language::Lang;

#[derive(PartialEq, Properties)]
pub struct PrinterProps {
    pub lang: Lang,
    pub solution: Solution,
    /// How often the Print button has been pressed.
    pub requests: usize,
}

pub struct Printer {
    /// It stays after printing, since a phone's browser reports the end before it has drawn the
    /// sheets. Nor does a better solution change them meanwhile.
    printed: Option<Solution>,
    is_requested: bool,
    _before_print: EventListener,
}

impl Component for Printer {
    /// The browser is about to print.
    type Message = ();
    type Properties = PrinterProps;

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
        self.printed = Some(context.props().solution.clone());
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &PrinterProps) -> bool {
        let PrinterProps { solution, requests, .. } = context.props();
        self.printed.take_if(|printed| printed.walkthrough.start != solution.walkthrough.start);
        // Within our own call to print, the browser would not wait for Yew to draw.
        if *requests != old.requests {
            self.printed = Some(solution.clone());
            self.is_requested = true;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        match (self.printed.clone(), page::element("paper")) {
            (Some(solution), Some(paper)) => {
                create_portal(html! { <Printout {lang} {solution} /> }, paper.into())
            }
            _ => Html::default(),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.is_requested) {
            page::print();
        }
    }
}
