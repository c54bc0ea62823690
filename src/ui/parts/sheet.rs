//! A dialog over the page. The browser keeps focus inside it, and closes it on Escape or Back.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{Icon, icon_button};
use crate::language::Lang;

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub lang: Lang,
    pub title: &'static str,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[derive(Default)]
pub struct Sheet {
    dialog: NodeRef,
}

impl Sheet {
    /// Closes the one that holds this element, as its own button would.
    pub fn close_around(element: &Element) {
        if let Ok(Some(dialog)) = element.closest("dialog") {
            dialog.unchecked_into::<HtmlDialogElement>().close();
        }
    }
}

impl Component for Sheet {
    type Message = ();
    type Properties = SheetProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let SheetProps { lang, title, on_close, children } = context.props();
        // Closing it through the browser gives focus back to what opened it.
        let dialog = self.dialog.clone();
        let close = Callback::from(move |_: MouseEvent| {
            dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
        });
        let close_from_outside = {
            let (close, dialog) = (close.clone(), self.dialog.clone());
            move |event: MouseEvent| {
                let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
                if target == dialog.cast() {
                    close.emit(event);
                }
            }
        };
        html! {
            <dialog
                class="sheet"
                ref={&self.dialog}
                aria-label={*title}
                onclose={on_close.reform(drop)}
                onclick={close_from_outside}
            >
                <div class="card stack">
                    <div class="headline">
                        <h2>{ *title }</h2>
                        { icon_button(Icon::Close, lang.dismiss(), true, close) }
                    </div>
                    { children.clone() }
                </div>
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>().filter(|_| is_first) {
            let _ = dialog.show_modal();
        }
    }

    /// One that is taken away while it is open, as by Back, gives the focus back too.
    fn destroy(&mut self, _: &Context<Self>) {
        self.dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
    }
}
